//! A template over 10,000 rows, through a handle and through serde.

use std::rc::Rc;
use std::sync::Arc;

use gotype::{GoType, Handle};
use minijinja::{Environment, Value};
use serde::Serialize;

use crate::Row;

#[derive(GoType, Serialize)]
struct Report {
    pub rows: Vec<Entry>,
}

#[derive(GoType, Serialize)]
struct Entry {
    pub id: u32,
    pub name: String,
    pub price: f64,
    pub in_stock: bool,
}

/// It reads every field, which is the worst case for reading lazily.
const LINE: &str = "{{ row.id }} {{ row.name }} {{ row.price }} {{ row.in_stock }}\n";

pub fn rows() -> Vec<Row> {
    let first_ten =
        format!("{{% for i in range(10) %}}{{% set row = rows[i] %}}{LINE}{{% endfor %}}");
    let all = format!("{{% for row in rows %}}{LINE}{{% endfor %}}");
    vec![
        row("template_10_of_10000", first_ten, 0.1),
        row("template_all_10000", all, 1.0),
    ]
}

fn row(name: &str, source: String, target: f64) -> Row {
    let entry = |id| Entry {
        id,
        name: format!("item {id}"),
        price: f64::from(id) / 4.0,
        in_stock: id % 3 == 0,
    };
    let report = Arc::new(Report {
        rows: (0..10_000).map(entry).collect(),
    });
    let mut templates = Environment::new();
    templates.add_template_owned("report.html", source).unwrap();
    let render = Rc::new(move |context: Value| {
        let template = templates.get_template("report.html").unwrap();
        template.render(context).unwrap()
    });
    let (our_render, our_report) = (render.clone(), report.clone());
    Row {
        name: name.to_owned(),
        ours: Box::new(move || {
            our_render(gotype_bridges::minijinja::value(Handle::new(
                our_report.clone(),
            )))
        }),
        theirs: Box::new(move || render(Value::from(minijinja::value::Serde(&*report)))),
        target,
    }
}
