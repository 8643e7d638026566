//! Handles in rhai's scripts.

use std::sync::atomic::Ordering;
use std::sync::{Arc, RwLock};
use std::time::Duration;

use gotype::Handle;
use rhai::{Dynamic, Engine, Scope};

use crate::shop::{
    Delivery, Shop, assert_contains, assert_no_secret, item, locked_shop, poison, shop,
};

/// Runs a script on `shop`, and gives its value or its error as text.
fn run_on(shop: Handle, script: &str) -> Result<String, String> {
    let mut engine = Engine::new();
    gotype_bridges::rhai::register(&mut engine);
    let mut scope = Scope::new();
    scope.push_dynamic("shop", gotype_bridges::rhai::value(shop));
    let outcome = engine.eval_with_scope::<Dynamic>(&mut scope, script);
    outcome
        .map(|value| value.to_string())
        .map_err(|error| error.to_string())
}

fn run(script: &str) -> Result<String, String> {
    run_on(Handle::new(locked_shop()), script)
}

/// The shop as a script leaves it.
#[track_caller]
fn after(script: &str) -> Shop {
    let shop = locked_shop();
    run_on(Handle::new(shop.clone()), script).unwrap();
    RwLock::into_inner(Arc::into_inner(shop).unwrap()).unwrap()
}

#[test]
fn parts_are_read() {
    for (script, expected) in [
        ("shop.name + shop.revision + shop.tag", "Tea & Co7open"),
        ("shop.items[0].count + shop.items[-1].count", "2"),
        ("shop.items[0].note ?? `none`", "none"),
        (r#"shop.prices["a.b"] + shop.prices.jam"#, "4.5"),
        ("shop.prices.ham == ()", "true"),
        ("shop.aisles[7][0] + shop.position[1]", "tean"),
        (
            "shop.featured.name + shop.till.name + shop.extra.name",
            "sconecoingift",
        ),
        (
            "shop.timeout + ` ` + shop.serial",
            "1.5s 18446744073709551615",
        ),
        (
            "shop.deliveries[0] + shop.deliveries[2].Courier.days",
            "Collect2",
        ),
        (
            "[shop.items.len(), shop.labels.is_empty(), shop.aisles.keys()]",
            "[2, false, [7]]",
        ),
        (
            r#"["fair" in shop.labels, 8 in shop.aisles, "tea" in shop.aisles[7]]"#,
            "[true, false, true]",
        ),
        (
            r#"["Post" in shop.deliveries[1], "Post" in shop.deliveries[2]]"#,
            "[true, false]",
        ),
        (
            "let all = ``; for item in shop.items { all += item.name } all",
            "<tea>jam",
        ),
        (
            "let all = ``; for label in shop.labels { all += label } all",
            "fairlocal",
        ),
        (
            "let sum = 0.0; for key in shop.prices { sum += shop.prices[key] } sum",
            "4.5",
        ),
        (
            "let count = || shop.items.len(); count.call() + shop.total()",
            "4",
        ),
        (
            "`${shop.items[1]}`",
            r#"Item { name: "jam", count: 0, note: None }"#,
        ),
    ] {
        assert_eq!(run(script).as_deref(), Ok(expected), "{script}");
    }
}

#[test]
fn assignments_reach_the_value() {
    let shop = after(
        r#"
        shop.name += "!";
        shop.tag = "shut";
        shop.revision = 8;
        shop.items[0].count += 3;
        shop.items[-1].note = "sticky";
        shop.clerks[0].name.make_upper();
        shop.prices.ham = 2;
        shop.aisles[8] = ["a", "b"];
        shop.featured = ();
        shop.till.count -= 1;
        shop.position = [1, 'e'];
        shop.timeout = "2m";
        shop.serial = shop.serial;
        shop.calls = 5;
        shop.extra = #{ a: [1] };
        shop.deliveries[0] = #{ Courier: #{ name: "Van", days: 1 } };
        shop.deliveries[1].Post = "second class";
        shop.deliveries[2].Courier.days = 9;
        "#,
    );
    assert_eq!((&*shop.name, &*shop.tag), ("Tea & Co!", "shut"));
    assert_eq!(shop.items[0].count, 5);
    assert_eq!(shop.items[1].note.as_deref(), Some("sticky"));
    assert_eq!(shop.clerks[0].name, "ADA");
    assert_eq!(shop.prices["ham"], 2.0);
    assert_eq!(shop.aisles[&8], ["a", "b"]);
    assert_eq!(shop.featured, None);
    assert_eq!(shop.till.unwrap().lock().unwrap().count, 8);
    assert_eq!(shop.position, (1, 'e'));
    assert_eq!(shop.timeout, Duration::from_secs(120));
    assert_eq!(shop.calls.into_inner(), 5);
    assert_eq!(shop.extra.to_string(), r#"{"a": [1]}"#);
    let courier = |name: &str, days| Delivery::Courier {
        name: name.into(),
        days,
    };
    let post = Delivery::Post("second class".into());
    assert_eq!(
        shop.deliveries,
        [courier("Van", 1), post, courier("Zip", 9)]
    );
}

#[test]
fn a_variable_names_the_place_and_a_copy_does_not() {
    let shop = after("for item in shop.items { item.count += 1 }");
    assert_eq!(shop.items, [item("<tea>", 3), item("jam", 1)]);

    let shop = after(
        "let first = shop.items[0].copy();
         first.count = 7;
         shop.items[0] = shop.items[1];
         shop.items[1] = first;",
    );
    assert_eq!(shop.items, [item("jam", 0), item("<tea>", 7)]);
}

#[test]
fn collections_grow_and_shrink() {
    let shop = after(
        r#"
        shop.items.push(#{ name: "ham", count: 1 });
        shop.items.remove(0);
        shop.labels.insert("new");
        shop.labels.remove("fair");
        shop.prices.remove("jam");
        shop.aisles[7].clear();
        "#,
    );
    assert_eq!(shop.items, [item("jam", 0), item("ham", 1)]);
    assert!(shop.labels.iter().eq(["local", "new"]));
    assert!(shop.prices.keys().eq(["a.b"]));
    assert!(shop.aisles[&7].is_empty());
}

#[test]
fn methods_are_called() {
    let shop = after(
        r#"
        shop.items[0].restock(1);
        shop.till.restock(1);
        let sample = shop.sample();
        sample.restock(4);
        sample.name = shop.greet("x");
        shop.add(sample);
        shop.add(shop.items[0]);
        "#,
    );
    let expected = [
        item("<tea>", 3),
        item("jam", 0),
        item("<x>", 5),
        item("<tea>", 3),
    ];
    assert_eq!(shop.items, expected);
    assert_eq!(shop.till.unwrap().lock().unwrap().count, 10);
    assert_eq!(run("shop.sum(1, 2.0, 3)").unwrap(), "6");
    assert_eq!(
        run("shop.staff()[0].name + shop.local()[1]").unwrap(),
        "Ada2"
    );
}

#[test]
fn a_method_runs_once_even_if_rhai_has_one_of_its_name() {
    let shop = after("shop.take(); shop.take(); try { shop.take() } catch {}");
    assert_eq!(
        (shop.items.len(), shop.calls.load(Ordering::Relaxed)),
        (0, 3)
    );
}

#[test]
fn a_write_through_a_returned_reference_arrives_or_is_refused() {
    let shop = after("let jam = shop.item_mut(1); jam.count = 6;");
    assert_eq!(shop.items[1].count, 6);

    let shop = after("let blank = shop.add_blank(); blank.name + blank.count");
    assert_eq!(shop.items.len(), 3);

    for script in [
        "let blank = shop.add_blank(); blank.count = 1",
        "let jam = shop.find(`jam`); jam.count = 1",
        "for item in shop.in_stock() { item.count = 1 }",
    ] {
        assert_contains(&run(script).unwrap_err(), "cannot change");
    }
}

#[test]
fn what_would_lose_data_is_refused_and_changes_nothing() {
    for (script, expected) in [
        ("shop.items[0].count = 300", "no `u8` is exactly 300"),
        ("shop.items[0].count -= 3", "no `u8` is exactly -1"),
        ("shop.items[0].count = 1.5", "no `u8` is exactly 1.5"),
        ("shop.items[0].count = `1`", "no `u8` stands for a `String`"),
        ("shop.items[0].count = ()", "nil"),
        ("shop.name = 65", "no `String` stands for"),
        ("shop.name = || 1", "no Rust value stands for"),
        ("shop.prices.jam = 9007199254740993", "no `f64` is exactly"),
        ("shop.prices.ham -= 1", "-"),
        ("shop.aisles[256] = []", "no `u8` is exactly 256"),
        (r#"shop.aisles = #{ "1": [], "01": [] }"#, "would keep 1"),
        ("shop.labels = [`a`, `a`]", "would keep 1"),
        ("shop.position = [1]", "a list of length 2"),
        ("shop.items[2] = shop.items[0]", "2"),
        (
            "shop.items = [#{ name: `a` }]",
            "the field `count` is missing",
        ),
        (
            "shop.add(#{ name: `a`, cuont: 1 })",
            "did you mean `count`?",
        ),
        ("shop.deliveries[0] = `Post`", "has fields"),
        ("shop.deliveries[1].Courier.days = 1", "is a `Post`"),
        ("shop.clerks.push(#{ name: `a` })", "hidden fields"),
        ("shop.items[0].restock(-1)", "parameter `more`"),
        ("shop.nmae", "did you mean `name`?"),
        ("shop.nmae = 1", "did you mean `name`?"),
        ("shop.discount(true)", "only the program may give it"),
        ("shop.totla()", "did you mean `total`?"),
        ("shop.items.psuh(1)", "did you mean `push`?"),
        ("shop.parse(`x`)", "invalid digit"),
    ] {
        let shop = Handle::new(locked_shop());
        let before = shop.to_string();
        assert_contains(&run_on(shop.clone(), script).expect_err(script), expected);
        assert_eq!(shop.to_string(), before, "{script}");
    }
}

#[test]
fn input_past_the_depth_limit_is_refused() {
    let script = "let deep = []; for i in 0..200 { deep = [deep] } shop.extra = deep";
    assert_contains(&run(script).unwrap_err(), "the limit is 128 levels");
}

#[test]
fn unexported_and_redacted_parts_do_not_exist() {
    for name in ["pin", "token", "vault", "code", "audit"] {
        let expected = format!("`Shop` has no field `{name}` (");
        assert_contains(&run(&format!("shop.{name}")).unwrap_err(), &expected);
        assert_contains(&run(&format!("shop.{name} = 1")).unwrap_err(), &expected);
        assert_eq!(run(&format!("`{name}` in shop")).unwrap(), "false");
    }
    for script in [
        "shop.tokn",
        "shop.pinn",
        "shop.unlok()",
        "shop.unlock()",
        "shop.revael()",
    ] {
        assert!(
            !run(script).unwrap_err().contains("did you mean"),
            "{script}"
        );
    }
    for script in [
        "shop.to_string()",
        "shop.to_debug()",
        "[shop].to_string()",
        "shop.clerks[0].keys()",
        "shop.staff().to_string() + shop.hire(`Bo`)",
        "shop.reserve(3)",
        "shop.reveal()",
    ] {
        assert_no_secret(&run(script).unwrap_or_else(|error| error));
    }
}

#[test]
fn a_value_with_no_lock_is_read_only() {
    let shop = Handle::new(Arc::new(shop()));
    let read = "shop.items[0].name.to_debug() + shop.items[0].label() + shop.items.len()";
    assert_eq!(run_on(shop.clone(), read).unwrap(), r#""<tea>"<tea> x22"#);
    for script in [
        "shop.name = `a`",
        "shop.items[0].restock(1)",
        "shop.items.clear()",
    ] {
        assert_contains(&run_on(shop.clone(), script).unwrap_err(), "cannot change");
    }
    assert_eq!(
        run_on(shop, "shop.till.count = 1; shop.till.count").unwrap(),
        "1"
    );
}

#[test]
fn a_place_that_is_gone_is_an_error() {
    for script in [
        "let jam = shop.items[1]; shop.items.clear(); jam.name",
        "let scone = shop.featured; shop.featured = (); scone.name",
        "let van = shop.deliveries[2].Courier; shop.deliveries[2] = #{ Post: `a` }; van[0]",
    ] {
        assert!(run(script).is_err(), "{script}");
    }
    let shop = locked_shop();
    poison(&shop);
    assert_contains(
        &run_on(Handle::new(shop), "shop.name").unwrap_err(),
        "a thread panicked",
    );
}

#[test]
fn scripts_on_many_threads_lose_no_call() {
    let shop = locked_shop();
    let script = "for i in 0..50 { shop.items[1].restock(1); shop.aisles[7].push(`x`) }";
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| run_on(Handle::new(shop.clone()), script).unwrap());
        }
    });
    let shop = shop.read().unwrap();
    assert_eq!((shop.items[1].count, shop.aisles[&7].len()), (200, 201));
}
