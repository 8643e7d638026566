//! The shapes of trait that `#[go_interface]` takes.

use std::fmt::Debug;

use gotype::prelude::*;

use crate::returned;

#[derive(GoType, Debug)]
struct File(String);

#[go_methods]
impl File {
    pub fn name(&self) -> &str {
        &self.0
    }

    pub fn read(&self) -> usize {
        self.0.len()
    }

    pub fn write(&mut self, text: &str) {
        self.0 += text;
    }

    #[allow(clippy::wrong_self_convention)]
    pub fn into_any(&self) -> u8 {
        1
    }

    pub fn pick<'x>(&self, _: &str, second: &'x str) -> &'x str {
        second
    }

    pub fn fail(&self) -> ! {
        panic!("as asked")
    }

    pub extern "C" fn code(&self) -> i32 {
        7
    }
}

fn names<I: ?Sized + gotype::Interface>() -> Vec<&'static str> {
    Type::of::<I>()
        .methods()
        .map(|method| method.name())
        .collect()
}

mod io {
    #[gotype::go_interface]
    pub(super) trait Named {
        fn name(&self) -> &str;
    }
}

use io::Named;

#[test]
fn a_diamond_has_each_method_once() {
    #[go_interface]
    trait Reader: io::Named {
        fn read(&self) -> usize;
    }
    #[go_interface]
    trait Writer: Named {
        fn write(&mut self, text: &str);
    }
    #[go_interface]
    trait Both: Reader + Writer {}

    assert_eq!(names::<dyn Both>(), ["name", "read", "write"]);
    let mut both = Any::new(Box::new(File("a".into())))
        .assert_iface::<dyn Both>()
        .unwrap();
    both.write("b");
    assert_eq!((both.name(), both.read()), ("ab", 2));
    assert_eq!((&both as &dyn Named).name(), "ab");
}

#[test]
fn supertraits_that_iface_already_has_are_not_interfaces() {
    trait Everything {}
    impl<T: ?Sized> Everything for T {}
    #[go_interface]
    trait Service: Named + Everything + Send + std::marker::Sync + Debug + 'static {}
    #[go_interface]
    trait Empty {}

    let service = Any::new(File("a".into()))
        .assert_iface::<dyn Service>()
        .unwrap();
    assert_eq!(
        std::thread::spawn(move || service.name().len())
            .join()
            .unwrap(),
        1
    );
    assert!(Type::of::<u8>().implements(Type::of::<dyn Empty>()));
}

#[go_interface]
trait Hash {
    fn read(&self) -> usize;
}

#[test]
fn an_interface_may_have_a_standard_traits_name() {
    #[go_interface]
    trait NamedHash: self::Hash + Named {}
    assert_eq!(names::<dyn NamedHash>(), ["name", "read"]);
}

#[test]
fn a_default_body_runs_only_where_the_method_is_absent() {
    #[go_interface]
    trait Report: Named {
        fn read(&self) -> usize {
            0
        }

        fn pad(&self, (left, right): (char, char), mut times: usize, _: bool) -> String {
            if times == 0 {
                return self.name().into();
            }
            times -= 1;
            format!("{left}{}{right}", self.pad((left, right), times, true))
        }

        fn first<'a>(&mut self, words: &[&'a str]) -> Option<&'a str> {
            words.first().copied()
        }
    }
    let mut report = Any::new(File("a".into()))
        .assert_iface::<dyn Report>()
        .unwrap();
    assert_eq!(
        (report.read(), report.pad(('<', '>'), 2, false)),
        (1, "<<a>>".into())
    );
    assert_eq!(report.first(&["x", "y"]), Some("x"));
    assert_eq!(
        returned::<String>(value_of(&report).call_method("pad", args![('[', ']'), 1usize, true])),
        "[a]"
    );
}

#[test]
#[allow(clippy::wrong_self_convention)]
fn a_default_body_calls_the_traits_methods_and_not_those_of_iface() {
    #[go_interface]
    trait Clashing {
        fn into_any(&self) -> u8;

        fn twice(&self) -> u8 {
            self.into_any() * 2
        }
    }
    assert_eq!(
        Any::new(File(String::new()))
            .assert_iface::<dyn Clashing>()
            .unwrap()
            .twice(),
        2
    );
}

#[test]
fn helpers_are_left_out() {
    #[go_interface]
    trait Helped {
        fn read(&self) -> usize;

        fn map<T>(self, change: impl Fn(usize) -> T) -> T
        where
            Self: Sized,
        {
            change(self.read())
        }

        #[go(skip)]
        fn name(&self) -> &str {
            "skipped"
        }
    }
    assert_eq!(names::<dyn Helped>(), ["read"]);
    let helped = Any::new(File("abc".into()))
        .assert_iface::<dyn Helped>()
        .unwrap();
    assert_eq!(helped.name(), "skipped");
    assert_eq!(helped.map(|n| n + 1), 4);
}

#[test]
fn unusual_signatures_are_forwarded() {
    #[go_interface]
    trait Unusual {
        fn pick<'a>(&self, _: &str, second: &'a str) -> &'a str;
        fn fail(&self) -> !;
        extern "C" fn code(&self) -> i32;
    }
    let unusual = Any::new(File(String::new()))
        .assert_iface::<dyn Unusual>()
        .unwrap();
    let second = unusual.pick(&String::from("a"), "b");
    assert_eq!((second, unusual.code()), ("b", 7));
    assert!(std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| unusual.fail())).is_err());
}

#[test]
fn an_interface_may_mention_itself_and_be_implemented_by_hand() {
    #[go_interface]
    trait Chain {
        fn next(&self) -> Option<Iface<'static, dyn Chain>>;
    }
    #[derive(GoType)]
    struct Countdown(u8);
    #[go_methods]
    impl Chain for Countdown {
        fn next(&self) -> Option<Iface<'static, dyn Chain>> {
            Any::new(Self(self.0.checked_sub(1)?)).assert_iface().ok()
        }
    }
    assert_eq!(
        std::iter::successors(Countdown(3).next(), Chain::next).count(),
        3
    );
}
