//! The shapes of method that `#[go_methods]` takes.

use std::borrow::Cow;
use std::rc::Rc;

use gotype::prelude::*;

use crate::{method_names, returned, text};

#[derive(GoType, Clone, Copy, PartialEq, Debug)]
struct Point(pub i32, pub i32);

#[go_methods]
#[allow(clippy::needless_arbitrary_self_type, clippy::toplevel_ref_arg)]
impl Point {
    pub const ORIGIN: Self = Self(0, 0);

    pub const fn new(x: i32) -> Self {
        Self(x, Self::ORIGIN.1)
    }

    pub fn patterns(
        &self,
        (a, b): (i32, i32),
        Self(c, _): Self,
        &d: &i32,
        _: u8,
        mut e: i32,
        ref f: i32,
    ) -> i32 {
        e += f;
        a + b + c + d + e
    }

    pub fn flipped(mut self) -> Self {
        (self.0, self.1) = (self.1, self.0);
        self
    }

    pub fn spelled_out(self: &mut Self, others: &[Self]) -> Option<Box<Self>> {
        *self = *others.first()?;
        Some(Box::new(*self))
    }

    pub extern "C" fn foreign(&self, by: f64) -> f64 {
        f64::from(self.0) * by
    }

    pub fn never(&self) -> ! {
        panic!("as asked")
    }

    #[track_caller]
    pub fn tracked(&self) -> bool {
        std::panic::Location::caller().line() > 0
    }
}

#[test]
fn parameters_may_be_patterns() {
    let method = Type::of::<Point>().method_by_name("patterns").unwrap();
    assert_eq!(
        method
            .params()
            .map(|param| param.name())
            .collect::<Vec<_>>(),
        ["_", "_", "_", "_", "e", "f"]
    );
    assert_eq!(
        returned::<i32>(method.call(
            value_of(&Point::ORIGIN),
            args![(1, 2), Point(4, 0), &8, 0u8, 16, 32]
        )),
        63
    );
}

#[test]
fn self_may_be_anywhere() {
    assert_eq!(
        returned::<Point>(
            Type::of::<Point>()
                .func_by_name("new")
                .unwrap()
                .call(args![1])
        ),
        Point(1, 0)
    );
    let mut point = Point(1, 2);
    assert_eq!(
        returned::<Point>(value_of(&point).call_method("flipped", args![])),
        Point(2, 1)
    );
    let boxed: Option<Box<Point>> =
        returned(value_of(&mut point).call_method("spelled_out", args![vec![Point(5, 6)]]));
    assert_eq!((boxed, point), (Some(Box::new(Point(5, 6))), Point(5, 6)));
}

#[test]
fn qualifiers_do_not_matter() {
    assert_eq!(
        returned::<f64>(value_of(&Point(3, 0)).call_method("foreign", args![0.5])),
        1.5
    );
    assert!(returned::<bool>(
        value_of(&Point::ORIGIN).call_method("tracked", args![])
    ));
    let panic =
        std::panic::catch_unwind(|| drop(value_of(&Point::ORIGIN).call_method("never", args![])));
    assert_eq!(panic.unwrap_err().downcast_ref(), Some(&"as asked"));
}

type Text<'a> = &'a str;
type Forever = &'static str;
type Fallible<T> = Result<T, std::io::Error>;

#[derive(GoType)]
struct Book(String);

type Alias = Book;

#[go_methods]
#[allow(mismatched_lifetime_syntaxes, clippy::needless_lifetimes)]
impl Alias {
    pub fn named<'a>(&'a self) -> &'a str {
        &self.0
    }

    pub fn hidden(&self, _other: Text) -> Text {
        &self.0
    }

    pub fn either<'a, 'b: 'a>(&'a self, other: Text<'b>) -> Text<'a> {
        if other.is_empty() { &self.0 } else { other }
    }

    pub fn free<'a>(&self) -> &'a str {
        "free"
    }

    pub fn forever(&self, text: Forever) -> Forever {
        text
    }

    pub fn trim(text: &str) -> &str {
        text.trim()
    }

    pub fn checked(&self) -> Fallible<Cow<'_, str>> {
        Ok(Cow::Borrowed(&self.0))
    }
}

#[test]
fn lifetimes_may_be_named_or_hidden() {
    let (book, local) = (Book("own".into()), String::from(" lent"));
    let call = |name| value_of(&book).call_method(name, args![local.as_str()]);
    assert_eq!(text(value_of(&book).call_method("named", args![])), "own");
    assert_eq!(
        (text(call("hidden")), text(call("either"))),
        ("own".into(), " lent".into())
    );
    assert_eq!(
        returned::<&str>(value_of(&book).call_method("free", args![])),
        "free"
    );
    assert_eq!(
        text(
            Type::of::<Book>()
                .func_by_name("trim")
                .unwrap()
                .call(args![&local])
        ),
        "lent"
    );
    assert!(
        value_of(&book)
            .call_method("checked", args![])
            .unwrap()
            .into_result()
            .is_ok()
    );
    assert_eq!(call("forever").unwrap_err().kind(), ErrorKind::TypeMismatch);
    assert_eq!(
        returned::<&str>(value_of(&book).call_method("forever", args![Any::new("a")])),
        "a"
    );
}

#[test]
fn sixteen_parameters_arrive_in_order() {
    macro_rules! wide {
        ($($name:ident)*) => {
            #[derive(GoType)]
            struct Wide;
            #[go_methods]
            #[allow(clippy::too_many_arguments)]
            impl Wide {
                pub fn list(&self, $($name: usize),*) -> Vec<usize> { vec![$($name),*] }
            }
        };
    }
    wide!(a b c d e f g h i j k l m n o p);
    let arguments: Vec<_> = (0..16usize).map(Any::new).collect();
    assert_eq!(
        returned::<Vec<usize>>(value_of(&Wide).call_method("list", arguments)),
        Vec::from_iter(0..16)
    );
}

#[test]
fn what_cannot_be_called_does_not_stop_the_rest() {
    #[derive(GoType)]
    struct Mixed(Vec<u8>);
    #[go_methods]
    #[allow(dead_code)]
    impl Mixed {
        pub fn visit(&self, visitor: &mut dyn FnMut(&u8)) {
            self.0.iter().for_each(visitor);
        }

        pub fn items<'a>(
            &'a self,
            keep: fn(&&u8) -> bool,
        ) -> Box<dyn Iterator<Item = &'a u8> + 'a> {
            Box::new(self.0.iter().filter(keep))
        }

        pub fn count(&self) -> usize {
            self.0.len()
        }

        #[go(skip)]
        pub async fn skipped(&self) {}

        fn generic<T>(&self, _: T, _: impl Copy) {}
        fn consuming(self) {}
        fn shared(self: Rc<Self>) {}
        async fn later(&self) {}
    }
    assert_eq!(method_names::<Mixed>(), ["count", "items", "visit"]);
    assert_eq!(
        returned::<usize>(value_of(&Mixed(vec![0])).call_method("count", args![])),
        1
    );
    assert!(
        value_of(&Mixed(vec![0]))
            .call_method("visit", args![0u8])
            .is_err()
    );
}
