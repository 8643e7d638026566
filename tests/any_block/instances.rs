//! Generic methods, and parameters and results that are an `impl Trait`.

use std::borrow::{Borrow, Cow};
use std::collections::HashMap;
use std::fmt::Display;
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use gotype::Result;
use gotype::prelude::*;

use crate::{refusal, returned, unreflected_names};

trait Mine {}

#[derive(GoType, Default)]
struct Notes(Vec<String>, HashMap<String, u8>);

#[go_methods]
impl Notes {
    pub fn named(name: impl Into<String>) -> Self {
        Self(vec![name.into()], HashMap::new())
    }

    pub fn add(&mut self, note: impl Into<String>) -> usize {
        self.0.push(note.into());
        self.0.len()
    }

    pub fn has<Q: AsRef<str>>(&self, note: Q) -> bool {
        self.0.iter().any(|own| own == note.as_ref())
    }

    pub fn is_text<P>(&self, path: P) -> bool
    where
        P: AsRef<Path> + Send + 'static,
    {
        path.as_ref().extension().is_some_and(|it| it == "txt")
    }

    pub fn size(&self, bytes: &(impl AsRef<[u8]> + ?Sized)) -> usize {
        bytes.as_ref().len()
    }

    pub fn extend(&mut self, more: impl IntoIterator<Item = impl Into<String>>) {
        self.0.extend(more.into_iter().map(Into::into));
    }

    pub fn longest<I>(&self, notes: I) -> usize
    where
        I: IntoIterator,
        I::Item: AsRef<str>,
    {
        let lengths = notes.into_iter().map(|note| note.as_ref().len());
        lengths.max().unwrap_or(0)
    }

    pub fn sum(&self, terms: impl Iterator<Item = u8>) -> u8 {
        terms.sum()
    }

    pub fn count(&self, test: impl Fn(&str) -> bool) -> usize {
        self.0.iter().filter(|note| test(note)).count()
    }

    pub fn each<F: FnMut(usize) + Send>(&self, visit: F) {
        self.0.iter().map(String::len).for_each(visit);
    }

    pub fn rank<Q: ?Sized + Hash + Eq>(&self, note: &Q) -> Option<&u8>
    where
        String: Borrow<Q>,
    {
        self.1.get(note)
    }

    pub fn narrow<T>(&self, number: T) -> bool
    where
        u8: TryFrom<T>,
    {
        u8::try_from(number).is_ok()
    }

    pub fn echo<'t>(&self, text: impl Into<Cow<'t, str>>) -> Cow<'t, str> {
        text.into()
    }

    pub fn label(&self, prefix: impl Display) -> impl Display {
        format!("{prefix}{}", self.0.len())
    }

    #[go(with(T = u8))]
    pub fn first<T: FromStr>(&self) -> Result<T, T::Err> {
        self.0[0].parse()
    }

    #[go(with(N = 2))]
    pub fn repeat<const N: usize>(&self, with: impl Into<u8>) -> [u8; N] {
        [with.into(); N]
    }

    #[go(with(T = u8))]
    pub fn widen<T: Into<u64>>(&self, number: T) -> u64 {
        number.into()
    }

    pub fn copied(&self, _: impl Into<String> + Copy) {}

    pub fn mine(&self, _: impl Display + Mine) {}
}

#[test]
fn conversions_take_the_owned_type() -> Result<()> {
    let named = Type::of::<Notes>().func_by_name("named").unwrap();
    assert_eq!(named.to_string(), "fn named(name: String) -> Notes");
    let mut notes: Notes = returned(named.call(args!["a"]));
    let added = value_of(&mut notes).call_method("add", args![String::from("b")]);
    assert_eq!(returned::<usize>(added), 2);

    let call = |name, argument| value_of(&notes).call_method(name, [argument]);
    assert!(returned::<bool>(call("has", Any::from("b"))));
    let path = PathBuf::from("a.txt");
    assert!(returned::<bool>(call("is_text", Any::new(path))));
    assert_eq!(returned::<usize>(call("size", Any::new(vec![1u8, 2]))), 2);
    assert!(returned::<bool>(call("narrow", Any::new(3u8))));
    assert!(call("rank", Any::from("a"))?.value().is_nil());
    assert_eq!(call("echo", Any::from("a"))?.value().str()?, "a");
    assert_eq!(returned::<String>(call("label", Any::from("#"))), "#2");
    Ok(())
}

#[test]
fn iterators_are_passed_as_lists() -> Result<()> {
    let mut notes = Notes::default();
    let texts = || vec![String::from("a"), String::from("abc")];
    value_of(&mut notes).call_method("extend", args![texts()])?;
    assert_eq!(notes.0, texts());
    let longest = value_of(&notes).call_method("longest", args![texts()]);
    assert_eq!(returned::<usize>(longest), 3);
    let sum = value_of(&notes).call_method("sum", args![vec![1u8, 2]]);
    assert_eq!(returned::<u8>(sum), 3);
    Ok(())
}

#[test]
fn closures_are_passed_in_a_box() -> Result<()> {
    let notes = Notes::named("abc");
    let test: Box<dyn Fn(&str) -> bool> = Box::new(|note| note == "abc");
    let count = value_of(&notes).call_method("count", args![test]);
    assert_eq!(returned::<usize>(count), 1);

    let (sender, lengths) = std::sync::mpsc::channel();
    let visit: Box<dyn FnMut(usize) + Send> = Box::new(move |it| sender.send(it).unwrap());
    value_of(&notes).call_method("each", args![visit])?;
    assert!(lengths.iter().eq([3]));
    Ok(())
}

#[test]
fn with_chooses_the_instance() -> Result<()> {
    let notes = Notes::named("7");
    let first = value_of(&notes).call_method("first", args![])?;
    assert_eq!(first.into_result().unwrap().assert::<u8>()?, 7);
    let repeated = value_of(&notes).call_method("repeat", args![4u8]);
    assert_eq!(returned::<[u8; 2]>(repeated), [4, 4]);
    let widen = Type::of::<Notes>().method_by_name("widen").unwrap();
    assert_eq!(widen.to_string(), "fn widen(&self, number: u8) -> u64");
    Ok(())
}

#[test]
fn a_wrong_guess_compiles_and_is_listed() {
    assert_eq!(unreflected_names::<Notes>(), ["copied", "mine"]);
    let notes = Notes::default();
    assert_eq!(
        refusal(
            value_of(&notes).call_method("mine", args!["a"]),
            ErrorKind::Unsupported
        ),
        "cannot call `Notes.mine`: it was tried with the parameters `(String)`, which are not known \
         to meet its bounds; name its type parameters, and choose them with `#[go(with(T = ...))]`"
    );
}

#[test]
fn an_instance_satisfies_no_interface_and_lets_no_default_body_run() {
    #[go_interface]
    trait Has {
        fn has(&self, _note: String) -> bool {
            false
        }
    }

    let asserted = Any::new(Notes::default()).assert_iface::<dyn Has>();
    let message = refusal(asserted, ErrorKind::MissingMethod);
    assert!(message.contains("can only be called by name"), "{message}");
}

#[test]
fn a_strict_block_reflects_all_that_can_be() {
    #[derive(GoType)]
    struct Greeter;
    #[go_methods(strict)]
    impl Greeter {
        pub fn greet(self, name: impl AsRef<str>) -> String {
            format!("hello, {}", name.as_ref())
        }
    }

    let greeting = Any::new(Greeter).into_call("greet", args!["Ada"]);
    assert_eq!(returned::<String>(greeting), "hello, Ada");
}
