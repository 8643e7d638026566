//! Handles in minijinja's templates.

use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex};

use gotype::{GoType, Handle};
use gotype_bridges::minijinja::value;
use minijinja::{Environment, UndefinedBehavior, Value, context};

use crate::shop::{assert_contains, assert_no_secret, item, locked_shop, poison};

fn try_render(source: &str, context: Value) -> Result<String, minijinja::Error> {
    Environment::new().render_str(source, context)
}

#[track_caller]
fn render(source: &str) -> String {
    try_render(source, value(Handle::new(locked_shop()))).unwrap()
}

#[track_caller]
fn failure(source: &str) -> String {
    let outcome = try_render(source, value(Handle::new(locked_shop())));
    format!("{:#}", outcome.unwrap_err())
}

#[test]
fn fields_and_collections_are_read() {
    for (source, expected) in [
        ("{{ name }} {{ revision }} {{ calls }}", "Tea & Co 7 0"),
        ("{{ items[0].count + 1 }} {{ items[-1].name }}", "3 jam"),
        ("{{ items | length }} {{ items[2] is defined }}", "2 False"),
        (
            "{{ items | map(attribute='name') | join(',') }}",
            "<tea>,jam",
        ),
        ("{{ (items | reverse | first).name }}", "jam"),
        ("{{ (items | sort(attribute='count'))[0].name }}", "jam"),
        ("{% for i in items %}{{ loop.revindex }}{% endfor %}", "21"),
        (
            "{{ items[1:] | length }} {{ items[0].note is none }}",
            "1 True",
        ),
        (
            "{{ prices['a.b'] }} {{ prices.jam }} {{ prices.ham is defined }}",
            "1.5 3.0 False",
        ),
        (
            "{% for k, v in prices | items %}{{ k }}={{ v }} {% endfor %}",
            "a.b=1.5 jam=3.0 ",
        ),
        (
            "{{ aisles[7][0] }} {{ aisles[300] is defined }} {{ 7 in aisles }}",
            "tea False True",
        ),
        (
            "{{ labels | join('+') }} {{ 'fair' in labels }}",
            "fair+local True",
        ),
        (
            "{{ featured.name }} {{ till.count }} {{ extra.name }}",
            "scone 9 gift",
        ),
        (
            "{{ former is none }} {{ timeout }} {{ serial }}",
            "True 1.5s 18446744073709551615",
        ),
        ("{% set x, y = position %}{{ x }}{{ y }}", "-3n"),
        (
            "{{ items[0] == items[0] }} {{ items[0] == items[1] }}",
            "True False",
        ),
        ("{% for i in range(2) %}{{ i }}{% endfor %}", "01"),
    ] {
        assert_eq!(render(source), expected, "{source}");
    }
}

#[test]
fn enums_look_as_serde_writes_them() {
    assert_eq!(render("{{ deliveries[0] == 'Collect' }}"), "True");
    assert_eq!(render("{{ deliveries[1].Post }}"), "first class");
    assert_eq!(render("{{ deliveries[2].Courier.days }}"), "2");
    assert_eq!(render("{{ deliveries[2].Post is defined }}"), "False");
    assert_eq!(
        render("{{ deliveries | tojson }}"),
        r#"["Collect", {"Post": "first class"}, {"Courier": {"name": "Zip", "days": 2}}]"#
    );
}

#[test]
fn methods_are_called() {
    for (source, expected) in [
        (
            "{{ total() }} {{ items[0].label() }} {{ till.label() }}",
            "2 <tea> x2 coin x9",
        ),
        ("{{ greet('a') }} {{ greet('b', 2) }}", "<a> <b><b>"),
        (
            "{{ greet(times=2, name='c') }} {{ greet('d', none) }}",
            "<c><c> <d>",
        ),
        ("{{ longer('a', 'bb') }} {{ longer('a') }}", "bb a"),
        (
            "{{ sum() }} {{ sum(200, 100) }} {{ reserve(2) }}",
            "0 300 2",
        ),
        ("{{ describe(items[1], 'Collect') }}", "jam x0 by Collect"),
        (
            "{{ describe({'name': 'x', 'count': 1}, {'Post': 'p'}) }}",
            r#"x x1 by Post("p")"#,
        ),
        (
            "{{ find('jam').label() }} {{ find('ham') is none }}",
            "jam x0 True",
        ),
        (
            "{% for i in in_stock() %}{{ i.label() }}{% endfor %}",
            "<tea> x2",
        ),
        ("{{ staff()[0].name }} {{ hire('Bo').name }}", "Ada Bo"),
        ("{{ sample().label() }} {{ local() | sum }}", "sample x1 3"),
    ] {
        assert_eq!(render(source), expected, "{source}");
    }
}

#[test]
fn a_method_that_returns_borrowed_text_runs_once() {
    let shop = locked_shop();
    let page = try_render("{{ counted_name() }}", value(Handle::new(shop.clone())));
    assert_eq!(page.unwrap(), "Tea & Co");
    assert_eq!(shop.read().unwrap().calls.load(Ordering::Relaxed), 1);
}

#[test]
fn a_refused_call_says_why() {
    for (source, expected) in [
        ("{{ items[0].lable() }}", "did you mean `label`?"),
        ("{{ items[0].restock(1) }}", "only calls `&self` methods"),
        ("{{ add(items[0]) }}", "only calls `&self` methods"),
        ("{{ sum(256) }}", "no `u8` is exactly 256"),
        ("{{ sum(1.5) }}", "no `u8` is exactly 1.5"),
        ("{{ greet() }}", "parameter `name`: the argument is missing"),
        ("{{ greet(nothing) }}", "no Rust value stands for undefined"),
        ("{{ greet('a', 1, 2) }}", "too many arguments"),
        ("{{ greet('a', name='b') }}", "`name` is given twice"),
        ("{{ greet('a', tmies=1) }}", "did you mean `times`?"),
        (
            "{{ describe(items[0], 'Colect') }}",
            "did you mean `Collect`?",
        ),
        ("{{ discount(true) }}", "only the program may give it"),
        ("{{ bump(1) }}", "only a copy"),
        ("{{ parse('x') }}", "`parse` failed: invalid digit"),
        ("{{ reserve(3) }}", "too many"),
    ] {
        assert_contains(&failure(source), expected);
    }
}

#[test]
fn text_is_escaped_wherever_it_comes_from() {
    let html = |source| {
        let context = value(Handle::new(locked_shop()));
        let page = Environment::new().render_named_str("a.html", source, context);
        page.unwrap()
    };
    assert_eq!(html("{{ items[0].name }}"), "&lt;tea&gt;");
    assert_eq!(html("{{ greet('b') }}"), "&lt;b&gt;");
    assert_contains(&html("{{ items }}"), "&lt;tea&gt;");
}

#[test]
fn unexported_and_redacted_parts_do_not_exist() {
    for name in [
        "pin",
        "token",
        "vault",
        "code",
        "audit",
        "unlock",
        "clerks[0].password",
    ] {
        assert_eq!(
            render(&format!("{{{{ {name} is defined }}}}")),
            "False",
            "{name}"
        );
    }
    assert_eq!(render("{{ clerks[0] | list }}"), "['name']");

    let whole = |source| {
        let shop = value(Handle::new(locked_shop()));
        try_render(source, context! { shop }).unwrap_or_else(|error| format!("{error:#}"))
    };
    for source in [
        "{{ shop }}",
        "{{ shop | pprint }}",
        "{{ shop | tojson }}",
        "{{ shop | items | list }}",
        "{{ debug() }}",
        "{{ shop.staff() }} {{ shop.hire('Bo') }}",
        "{{ shop.reserve(3) }}",
        "{{ shop.reveal() }}",
        "{{ shop.unlock() }}",
    ] {
        assert_no_secret(&whole(source));
    }
    assert_contains(&whole("{{ shop }}"), "Ada");
    assert!(!whole("{{ shop.unlok() }}").contains("did you mean"));

    let token = Handle::new(locked_shop()).field("token").unwrap();
    let outcome = try_render("{{ token }}", context! { token => value(token) });
    assert_contains(&outcome.unwrap_err().to_string(), "redacted");
}

#[test]
fn strict_templates_refuse_a_hidden_field() {
    let mut templates = Environment::new();
    templates.set_undefined_behavior(UndefinedBehavior::Strict);
    let outcome = templates.render_str("{{ pin }}", value(Handle::new(locked_shop())));
    assert_eq!(
        outcome.unwrap_err().kind(),
        minijinja::ErrorKind::UndefinedError
    );
}

#[test]
fn one_value_shows_each_change() {
    let shop = locked_shop();
    let context = value(Handle::new(shop.clone()));
    let count = || try_render("{{ items | length }}", context.clone()).unwrap();
    assert_eq!(count(), "2");
    shop.write().unwrap().items.push(item("ham", 1));
    assert_eq!(count(), "3");
}

#[test]
fn only_what_is_used_is_read() {
    let rows = Arc::new(vec![Mutex::new(1u8), Mutex::new(2)]);
    let _held = rows[1].lock().unwrap();
    let context = context! { rows => value(Handle::new(rows.clone())) };
    assert_eq!(
        try_render("{{ rows[0] }} of {{ rows | length }}", context).unwrap(),
        "1 of 2"
    );
}

#[test]
fn a_place_that_cannot_be_read_fails_the_template() {
    let shop = locked_shop();
    let items = value(Handle::new(shop.clone()).field("items").unwrap());
    poison(&shop);
    for source in ["{{ items[0] }}", "{% for item in items %}{% endfor %}"] {
        let outcome = try_render(source, context! { items => items.clone() });
        assert_contains(&outcome.unwrap_err().to_string(), "a thread panicked");
    }
    assert!(try_render("{{ name }}", value(Handle::new(shop))).is_err());
}

#[test]
fn a_cycle_ends() {
    #[derive(GoType)]
    struct Node {
        pub id: u8,
        pub next: std::sync::Weak<Node>,
    }

    let node = Arc::new_cyclic(|next| Node {
        id: 1,
        next: next.clone(),
    });
    let context = context! { node => value(Handle::new(node)) };
    let render = |source| try_render(source, context.clone());
    assert_eq!(render("{{ node.next.next.id }}").unwrap(), "1");
    assert_contains(&render("{{ node }}").unwrap(), "<cycle>");
    let endless = render("{{ node | tojson }}").unwrap_err();
    assert_contains(&endless.to_string(), "cannot serialize");
}

#[test]
fn a_loop_that_reads_ahead_sees_what_an_index_sees() {
    #[derive(GoType)]
    #[allow(dead_code, reason = "the private field is there to be hidden")]
    struct Row {
        pin: u8,
        pub id: usize,
        #[go(redact)]
        pub token: u8,
        pub text: String,
        pub parts: Vec<usize>,
    }

    let row = |id| Row {
        pin: 1,
        id,
        token: 2,
        text: "x".repeat(id),
        parts: vec![id],
    };
    let pages: Vec<Vec<Row>> = vec![vec![], (0..300).map(row).collect()];
    let pages = context!(pages => value(Handle::new(Arc::new(pages))));
    let line = "{{ row.pin }}{{ row.token }}{{ row.id }} {{ row.text }} {{ row.parts[0] }},";
    let line_of = |id| format!("{id} {} {id},", "x".repeat(id));
    for (rows, expected) in [
        ("pages[1]", (0..300).map(line_of).collect::<String>()),
        ("pages[1][70:73]", (70..73).map(line_of).collect()),
        ("pages[1] | reverse", (0..300).rev().map(line_of).collect()),
        ("pages[0]", String::new()),
    ] {
        let source = format!("{{% for row in {rows} %}}{line}{{% endfor %}}");
        assert_eq!(try_render(&source, pages.clone()).unwrap(), expected);
    }
}
