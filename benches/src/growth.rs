//! How gotype's costs grow. Each operation has a `base` case and a `grown` one that differs in one way.

use std::hint::black_box as bb;
use std::sync::Barrier;
use std::time::Instant;

use gotype::{Any, GoType, Type, Value, args, deep_equal, value_of};
use subject::growth::*;

use crate::harness::{Row, Suite, is_wanted, leak};
use crate::systems::gotype::{from_json, sum, to_json};

fn read(value: Value<'_>, name: &str) -> i64 {
    value.field_by_name(name).unwrap().int().unwrap()
}

fn call(value: Value<'_>, name: &str) -> i64 {
    value
        .call_method(name, args![bb(7i64)])
        .unwrap()
        .assert()
        .unwrap()
}

fn dispatch(any: Any<'_>) -> i64 {
    any.assert_iface::<dyn Caller>().unwrap().call_003(bb(7))
}

fn fresh<T: GoType + Default>() -> &'static Any<'static> {
    leak(Any::new(T::default()))
}

/// Goes round 256 values, so that both cases of a pair do the same bookkeeping.
fn cycle<T: Copy>(item: impl Fn(usize) -> T) -> impl FnMut() -> T {
    let (items, mut at): ([T; 256], u8) = (std::array::from_fn(item), 0);
    move || {
        at = at.wrapping_add(1);
        bb(items[usize::from(at)])
    }
}

pub fn add(suite: &mut Suite) {
    for (system, any, members) in [
        ("base", fresh::<Narrow>(), 8),
        ("grown", fresh::<Wide>(), 200),
    ] {
        let names = |prefix: &'static str, used: usize| {
            cycle(move |i| leak(format!("{prefix}{:03}", i % used)).as_str())
        };
        let (mut field, mut few, mut all) = (
            names("field", members),
            names("call_", 8),
            names("call_", members),
        );
        let (mut pointer, wide) = (
            cycle(move |i| WIDE_CALLS[i % members]),
            &*leak(Wide::default()),
        );
        suite
            .system(system)
            .case("Field by name: 8, 200 fields", 0, move || {
                read(bb(any).value(), field())
            });
        suite.case("Call by name: 8, 200 methods, 8 in use", 7, move || {
            call(bb(any).value(), few())
        });
        suite.case("Call by name: 8, 200 methods, all in use", 7, move || {
            call(bb(any).value(), all())
        });
        suite.case("Plain function pointer: 8, 200 in use", 7, move || {
            pointer()(bb(wide), bb(7))
        });
    }
    let kinds = &*leak(sixteen_kinds());
    for (system, count) in [("base", 1), ("grown", 16)] {
        let [mut a, mut b] = [(); 2].map(|()| cycle(move |i| &kinds[i % count]));
        suite
            .system(system)
            .case("Call by name: 1, 16 types", 7, move || {
                call(a().value(), bb("call_003"))
            });
        suite.case("Assert and call: 1, 16 types", 7, move || {
            dispatch(b().view())
        });
    }
    let plain = fresh::<Narrow>();
    let generic = [
        "Field by name: plain, generic",
        "Call by name: plain, generic",
        "Assert and call: plain, generic",
    ];
    let promoted = [
        "Field by name: direct, promoted",
        "Call by name: direct, promoted",
        "Assert and call: direct, promoted",
    ];
    for (ops, other) in [
        (generic, fresh::<Generic<u8>>()),
        (promoted, fresh::<Outer>()),
    ] {
        for (system, any) in [("base", plain), ("grown", other)] {
            suite
                .system(system)
                .case(ops[0], 0, move || read(bb(any).value(), bb("field003")));
            suite.case(ops[1], 7, move || call(bb(any).value(), bb("call_003")));
            suite.case(ops[2], 7, move || dispatch(bb(any).view()));
        }
    }
    if suite.may_want("10,000 structs") {
        add_lengths(suite);
    }
}

fn add_lengths(suite: &mut Suite) {
    for (system, copies) in [("base", 1), ("grown", 10)] {
        let [data, twin] = [(); 2].map(|()| {
            &*leak(
                (0..copies)
                    .flat_map(|_| subject::many())
                    .collect::<Vec<_>>(),
            )
        });
        suite.system(system).large_case(
            "Walk: 1,000, 10,000 structs",
            subject::SUM * copies,
            move || sum(value_of(bb(data))),
        );
        suite.large_case("deep_equal: 1,000, 10,000 structs", true, move || {
            deep_equal(value_of(bb(data)), value_of(bb(twin)))
        });
        let text = &*leak(serde_json::to_string(data).unwrap());
        suite.large_case(
            "JSON encode: 1,000, 10,000 structs",
            text.clone().into_bytes(),
            move || to_json(value_of(bb(data))),
        );
        suite.large_case(
            "JSON decode: 1,000, 10,000 structs",
            serde_json::from_str(text).unwrap(),
            move || from_json(bb(text)),
        );
    }
}

/// A hit among 10 itabs, then among 10,000. The table is global, so this must run before anything else uses it.
pub fn itab_table(filters: &[String], mut measure: impl FnMut(Suite)) {
    const OP: &str = "Assertion: 10, 10,000 itabs";
    if !is_wanted(filters, OP, "base") && !is_wanted(filters, OP, "grown") {
        return;
    }
    let interface = Type::of::<dyn Caller>();
    // Pointers to pointers and so on, of every registered type, are as many distinct types as we like.
    let deeper = |types: &Vec<Type>| Some(types.iter().map(|ty| ty.pointer_to()).collect());
    let mut pointers = std::iter::successors(Some(Type::all().collect()), deeper)
        .skip(2)
        .flatten();
    // The eight types that are asked about are the last to be added, so they have the longest probes.
    for (system, fillers, kinds) in [("base", 2, 0..8), ("grown", 9_982, 8..16)] {
        assert!(
            pointers
                .by_ref()
                .take(fillers)
                .all(|ty| !ty.implements(interface))
        );
        let anys = &leak(sixteen_kinds())[kinds];
        let (mut suite, mut any) = (Suite::new(filters), cycle(|i| &anys[i % anys.len()]));
        let assert = move || any().view().into_iface::<dyn Caller>().is_ok();
        suite.system(system).case(OP, true, assert);
        measure(suite);
    }
}

/// The time of one call on each thread, while 1 and then 2 threads make calls on one type.
pub fn threads(filters: &[String]) -> Vec<Row> {
    const OP: &str = "Call by name, assert and call: 1, 2 threads";
    const CALLS: i64 = 100_000;
    let batch = |start: &Barrier| {
        let narrow = Narrow::default();
        start.wait();
        let clock = Instant::now();
        let total: i64 = (0..CALLS)
            .map(|_| call(bb(value_of(&narrow)), bb("call_003")) + dispatch(bb(Any::from(&narrow))))
            .sum();
        assert_eq!(total, 14 * CALLS);
        (clock, Instant::now())
    };
    // From the first start to the last end, so that threads that take turns do not look quick.
    let together = |count: usize| {
        let start = Barrier::new(count);
        let spans: Vec<_> = std::thread::scope(|scope| {
            let workers: Vec<_> = (0..count).map(|_| scope.spawn(|| batch(&start))).collect();
            workers
                .into_iter()
                .map(|worker| worker.join().unwrap())
                .collect()
        });
        spans.iter().map(|span| span.1).max().unwrap()
            - spans.iter().map(|span| span.0).min().unwrap()
    };
    let row = |(system, count)| {
        let best = (0..200).map(|_| together(count)).min().unwrap();
        Row {
            op: OP.into(),
            system,
            ns: best.as_nanos() as f64 / CALLS as f64,
            allocs: 0,
            bytes: 0,
        }
    };
    [("base", 1), ("grown", 2)]
        .into_iter()
        .filter(|(system, _)| is_wanted(filters, OP, system))
        .map(row)
        .collect()
}
