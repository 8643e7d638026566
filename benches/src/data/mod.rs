//! Ordinary code on ordinary data. Each system's code is written as its own guide would write it,
//! with no attribute or shape that is chosen for speed.

#[cfg(feature = "peers")]
mod bevy;
#[cfg(feature = "peers")]
mod facet;
mod gotype;
mod plain;
#[cfg(feature = "sql")]
mod sql;

use serde::Serialize;
use subject::data::{boxes, maps, tree};

use crate::harness::{Suite, leak};

/// One value to work on, and the right answers.
struct Workload<T: 'static> {
    name: &'static str,
    make: fn() -> T,
    value: &'static T,
    /// An equal value, in other memory.
    twin: &'static T,
    /// What serde's derive writes.
    json: &'static str,
    /// The sum of every number in it, with floats truncated.
    sum: i64,
}

impl<T> Workload<T> {
    fn new(name: &'static str, make: fn() -> T) -> Self
    where
        T: Serialize,
    {
        Self::with_json(name, make, serde_json::to_string(&make()).unwrap())
    }

    fn with_json(name: &'static str, make: fn() -> T, json: String) -> Self {
        Self {
            name,
            make,
            value: leak(make()),
            twin: leak(make()),
            sum: sum_of_json(&serde_json::from_str(&json).unwrap()),
            json: leak(json),
        }
    }

    /// The name of an operation on this value.
    fn op(&self, verb: &str) -> &'static str {
        leak(format!("{}_{verb}", self.name))
    }
}

fn sum_of_json(json: &serde_json::Value) -> i64 {
    match json {
        serde_json::Value::Array(elements) => elements.iter().map(sum_of_json).sum(),
        serde_json::Value::Object(entries) => entries.values().map(sum_of_json).sum(),
        other => other.as_f64().unwrap_or(0.0) as i64,
    }
}

/// Adds the cases of one workload for each of the systems.
macro_rules! add {
    ($suite:ident, $name:literal, $make:expr, $($peer:ident),*) => {
        if $suite.may_want($name) {
            let workload = Workload::new($name, $make);
            gotype::add($suite, &workload);
            gotype::add_print($suite, &workload);
            plain::add($suite, &workload);
            $(#[cfg(feature = "peers")] $peer::add($suite, &workload);)*
        }
    };
}

pub fn add(suite: &mut Suite) {
    add!(suite, "structs", subject::many, bevy, facet);
    add!(suite, "tree", tree, bevy, facet);
    add!(suite, "maps", maps, bevy, facet);
    add!(suite, "boxes", boxes, facet);
    #[cfg(feature = "sql")]
    if suite.may_want("sql") {
        sql::add(suite);
    }
}
