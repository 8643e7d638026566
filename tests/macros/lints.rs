//! Generated code raises no lint. The test is that this compiles, under `cargo clippy` too.

#![forbid(unsafe_code)]
#![deny(
    warnings,
    missing_docs,
    unused,
    rust_2018_idioms,
    unreachable_pub,
    unused_qualifications,
    unused_results
)]
#![deny(
    unused_lifetimes,
    trivial_casts,
    trivial_numeric_casts,
    let_underscore_drop,
    redundant_lifetimes
)]
#![deny(clippy::pedantic, clippy::nursery)]

use std::collections::HashMap;

use gotype::prelude::*;

#[derive(GoType, Clone, Copy)]
struct Unit;

#[derive(GoType, Clone, Copy)]
enum Never {}

#[derive(GoType)]
#[repr(u8)]
enum Shape {
    Dot = 1,
    Line(u8, #[go(opaque)] u8),
    Group { members: Vec<Self> },
    Impossible(Never, u8),
}

#[derive(GoType)]
#[go(transparent)]
struct Id(pub u32);

#[derive(GoType)]
struct Node {
    #[go(embed)]
    id: Id,
    next: Option<Box<Self>>,
    _reserved: (),
    #[expect(clippy::type_complexity, reason = "the derive repeats this type")]
    table: HashMap<(u8, u8), Vec<Option<Box<(String, Vec<(u8, u8)>, [Vec<u8>; 2])>>>>,
}

#[derive(GoType, Clone)]
#[go(methods, clone)]
struct Pair<T, const N: usize>([T; N], Option<Box<Self>>)
where
    T: Copy;

gotype::register!(Pair<u8, 2>);

#[derive(GoType)]
#[expect(non_camel_case_types)]
struct lower<t>(t);

#[go_methods]
impl Unit {
    pub(crate) const fn new() -> Self {
        Self
    }

    #[go(export)]
    #[must_use]
    const fn copied(self) -> Self {
        self
    }

    fn stop(code: u8) -> ! {
        panic!("{code}")
    }

    const fn absurd(never: Never, _also: u8) -> u8 {
        match never {}
    }
}

#[go_methods(export)]
impl Node {
    #[go(variadic)]
    const fn longer<'a>(&'a self, first: &'a str, rest: &[u8]) -> &'a str {
        if self.next.is_some() || rest.is_empty() {
            first
        } else {
            ""
        }
    }

    #[expect(elided_lifetimes_in_paths)]
    fn show(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}", self.table.len())
    }
}

#[go_methods(export)]
impl<T: Copy, const N: usize> Pair<T, N> {
    const fn first(&self) -> T {
        self.0[0]
    }
}

#[go_interface]
trait First {
    fn first(&self) -> u8;
}

#[go_interface]
#[expect(non_snake_case)]
trait Second: First + Send {
    #[must_use]
    fn Second(&self, _unused: u8) -> u8 {
        self.first() + 1
    }

    #[expect(unused_variables)]
    fn ignore(&mut self, value: &str) {}
}

#[derive(GoType)]
#[deprecated]
struct Old {
    field: u8,
}

#[derive(GoType)]
enum Aging {
    #[deprecated]
    Variant,
    Current {
        #[deprecated]
        field: u8,
    },
}

#[go_methods]
#[expect(deprecated)]
impl Old {
    #[deprecated]
    const fn method(&self) -> u8 {
        self.field
    }
}

#[go_interface]
#[deprecated]
trait Retired {
    #[deprecated]
    fn method(&self) -> u8;

    #[expect(deprecated)]
    fn other(&self) -> u8 {
        self.method()
    }
}

#[test]
#[expect(deprecated)]
fn the_items_work() {
    let [old] = args![Old { field: 1 }];
    let found = type_switch!(old, {
        nil => 0,
        _: Shape => 0,
        _: Aging => 0,
        _: lower<u8> => 0,
        mut second: dyn Second => {
            second.ignore("");
            second.Second(0)
        }
        retired: dyn Retired => retired.other(),
        _ => 0,
    });
    assert_eq!(found, 1);
    assert!(
        value_of(&Unit::new())
            .call_method("copied", args![])
            .is_ok()
    );
}

#[derive(GoType)]
struct Clock;

#[go_methods(export)]
impl Clock {
    async fn tick(&self, label: &str) -> usize {
        std::future::ready(label.len()).await
    }

    async fn rest(self: std::sync::Arc<Self>, label: impl Into<String> + Send) {
        drop(std::future::ready(label.into()).await);
    }
}

#[go_interface]
trait Ticking: Send + Sync {
    async fn tick(&self, label: &str) -> usize;

    async fn twice(&self) {
        let _count = self.tick("").await;
    }

    fn soon(&self) -> impl Future<Output = ()> + Send;
}

#[go_interface]
#[async_trait::async_trait]
trait BoxedTicking: Send + Sync {
    async fn tick(&self, label: &str) -> usize;

    async fn twice(&self) {
        let _count = self.tick("").await;
    }
}
