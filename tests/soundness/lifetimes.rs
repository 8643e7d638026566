//! Rules 3 and 8: a borrow never passes for a `'static` type, and a signature matches only with its lifetimes.

use std::borrow::Cow;
use std::cell::Cell;

use gotype::ErrorKind::{MissingMethod, TypeMismatch};
use gotype::Result;
use gotype::prelude::*;

use crate::support::refusal;

type Alias<'a> = &'a str;

#[derive(GoType, Default)]
struct Book {
    pub title: String,
    pub shelf: &'static str,
    pub pages: &'static [u8],
    pub note: Any<'static>,
    pub calls: Cell<u32>,
}

#[go_methods]
#[allow(clippy::needless_lifetimes, reason = "each spelling is a case")]
impl Book {
    pub fn shelve(&mut self, shelf: &'static str) {
        self.shelf = shelf;
    }

    pub fn shelve_alias(&mut self, shelf: Alias<'static>) {
        self.shelf = shelf;
    }

    pub fn annotate(&mut self, note: Any<'static>) {
        self.note = note;
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn maybe(&self) -> Option<&str> {
        Some(&self.title)
    }

    pub fn fallible(&self) -> std::result::Result<&str, String> {
        Ok(&self.title)
    }

    pub fn cow(&self) -> Cow<'_, str> {
        Cow::Borrowed(&self.title)
    }

    pub fn any(&self) -> Any<'_> {
        Any::from(&self.title)
    }

    pub fn id<'s>(&self, s: &'s str) -> &'s str {
        self.calls.set(self.calls.get() + 1);
        s
    }

    pub fn id_alias<'s>(&self, s: Alias<'s>) -> Alias<'s> {
        self.id(s)
    }

    pub fn either<'s>(&'s self, s: &'s str) -> &'s str {
        self.id(s)
    }

    pub fn id_some<'s>(&self, s: &'s str) -> Option<&'s str> {
        Some(self.id(s))
    }

    pub fn first(s: &str) -> &str {
        &s[..1]
    }

    pub fn look_up(&self, _key: &str) -> &str {
        &self.title
    }
}

fn book() -> Book {
    Book {
        title: "Dune".into(),
        shelf: "top",
        ..Book::default()
    }
}

#[test]
fn a_static_field_is_not_set_from_a_local() -> Result<()> {
    let (mut book, local) = (book(), String::from("local"));
    let mut shelf = value_of(&mut book).field_by_name("shelf")?;
    assert_eq!(refusal(shelf.set(local.as_str())), TypeMismatch);
    assert_eq!(refusal(shelf.set(&local)), TypeMismatch);
    assert_eq!(refusal(shelf.set(local.clone())), TypeMismatch);
    assert_eq!(refusal(shelf.set_string(&local)), TypeMismatch);
    assert_eq!(
        refusal(value_of(&local).convert(Type::of::<&'static str>())),
        TypeMismatch
    );
    assert!(Type::of::<&'static str>().parse(&local).is_err());
    assert_eq!(
        refusal(
            value_of(&mut book)
                .field_by_name("pages")?
                .set(local.as_bytes())
        ),
        TypeMismatch
    );
    assert_eq!(
        refusal(
            value_of(&mut (&0u8,))
                .field(0)?
                .set(Any::from(&local.as_bytes()[0]))
        ),
        TypeMismatch
    );
    assert_eq!(book.shelf, "top");

    value_of(&mut book)
        .field_by_name("shelf")?
        .set(Any::new("bottom"))?;
    assert_eq!(book.shelf, "bottom");
    Ok(())
}

#[test]
fn a_static_parameter_is_not_given_a_local() -> Result<()> {
    let (mut book, local) = (book(), String::from("local"));
    for name in ["shelve", "shelve_alias"] {
        for argument in args![local.as_str(), &local, local.clone()] {
            assert_eq!(
                refusal(value_of(&mut book).call_method(name, [argument])),
                TypeMismatch
            );
        }
        assert_eq!(book.shelf, "top");
        value_of(&mut book).call_method(name, args![Any::new("top")])?;
    }
    Ok(())
}

#[test]
fn a_stored_interface_owns_a_copy_of_a_borrow() -> Result<()> {
    let (mut by_set, mut by_call, mut local) = (book(), book(), String::from("local"));
    value_of(&mut by_set)
        .field_by_name("note")?
        .set(&mut local)?;
    value_of(&mut by_call).call_method("annotate", args![local.as_str()])?;
    local.make_ascii_uppercase();
    drop(local);
    assert_eq!(by_set.note.downcast_ref::<String>().unwrap(), "local");
    assert_eq!(by_call.note.value().str()?, "local");
    Ok(())
}

/// Tries every way of getting a `T` out of the result of the method `name`.
#[track_caller]
fn assert_not_static<T: GoType>(name: &str, mut place: T) -> Result<()> {
    let book = book();
    let call = || value_of(&book).call_method(name, args![]);
    assert_ne!(call()?.ty(), Type::of::<T>());
    assert_eq!(refusal(call()?.assert::<T>()), TypeMismatch);
    assert!(call()?.downcast::<T>().is_err());
    assert!(call()?.downcast_ref::<T>().is_none());
    assert!(call()?.downcast_mut::<T>().is_none());
    assert!(call()?.value().into_ref::<T>().is_err());
    // A `Cow` can own a copy of the text.
    if name != "cow" {
        assert!(call()?.value().convert(Type::of::<T>()).is_err());
        assert!(value_of(&mut place).elem()?.set(call()?).is_err());
    }
    Ok(())
}

#[test]
fn a_returned_borrow_is_not_its_static_type() -> Result<()> {
    assert_not_static::<&'static str>("title", "")?;
    assert_not_static::<Option<&'static str>>("maybe", None)?;
    assert_not_static::<std::result::Result<&'static str, String>>("fallible", Ok(""))?;
    assert_not_static::<Cow<'static, str>>("cow", "".into())
}

#[test]
fn a_part_of_a_returned_borrow_is_not_static_either() -> Result<()> {
    let book = book();
    let maybe = value_of(&book).call_method("maybe", args![])?;
    assert_eq!(maybe.value().elem()?.str()?, "Dune");
    assert!(
        maybe
            .value()
            .elem()?
            .downcast_ref::<&'static str>()
            .is_none()
    );
    let fallible = value_of(&book).call_method("fallible", args![])?;
    assert!(
        fallible
            .value()
            .field(0)?
            .downcast_ref::<&'static str>()
            .is_none()
    );
    assert_eq!(
        refusal(fallible.into_result().unwrap().assert::<&'static str>()),
        TypeMismatch
    );
    Ok(())
}

#[test]
fn an_owned_copy_of_a_result_outlives_the_receiver() -> Result<()> {
    for name in ["title", "cow", "any"] {
        let mut book = book();
        let owned = value_of(&book).call_method(name, args![])?.into_owned()?;
        let asserted = value_of(&book)
            .call_method(name, args![])?
            .assert::<Any<'static>>()?;
        book.title.make_ascii_uppercase();
        drop(book);
        assert_eq!(
            (owned.value().str()?, asserted.value().str()?),
            ("Dune", "Dune"),
            "{name}"
        );
    }
    assert!(
        value_of(&book())
            .call_method("maybe", args![])?
            .into_owned()
            .is_err()
    );
    Ok(())
}

#[test]
fn an_owned_argument_is_not_lent_if_the_result_may_borrow_it() -> Result<()> {
    let (book, local) = (book(), String::from("local"));
    for name in ["id", "id_alias", "either", "id_some"] {
        let mut arguments = args![local.clone()];
        assert_eq!(
            refusal(value_of(&book).call_method(name, &mut arguments[..])),
            TypeMismatch,
            "{name}"
        );
        assert_eq!(arguments[0].value().str()?, "local");
    }
    assert_eq!(book.calls.get(), 0);
    let first = Type::of::<Book>().func_by_name("first").unwrap();
    assert_eq!(refusal(first.call(args![local.clone()])), TypeMismatch);

    assert_eq!(first.call(args![&local])?.value().str()?, "l");
    assert_eq!(
        value_of(&book)
            .call_method("id", args![&local])?
            .value()
            .str()?,
        "local"
    );
    assert_eq!(
        value_of(&book)
            .call_method("look_up", args![local.clone()])?
            .value()
            .str()?,
        "Dune"
    );
    Ok(())
}

#[test]
fn a_lent_mutable_argument_cannot_be_used_beside_the_result() -> Result<()> {
    let (book, mut local) = (book(), String::from("local"));
    let mut arguments = args![&mut local];
    let result = value_of(&book).call_method("id", &mut arguments[..])?;
    assert!(
        arguments[0].is_nil(),
        "it could free the text that the result borrows"
    );
    assert_eq!(result.value().str()?, "local");
    Ok(())
}

#[go_interface]
trait StaticTitle {
    fn title(&self) -> &'static str;
}

#[go_interface]
trait LentTitle {
    fn title(&self) -> Alias<'_>;
}

#[go_interface]
trait ShelvesAnything {
    fn shelve(&mut self, shelf: &str);
}

#[go_interface]
trait IdOfSelf {
    fn id(&self, s: &str) -> &str;
}

#[go_interface]
trait IdRenamed {
    fn id<'other>(&self, text: &'other str) -> &'other str;
}

#[go_interface]
trait LooksUpInKey {
    fn look_up<'k>(&self, key: &'k str) -> &'k str;
}

#[go_interface]
trait StaticAny {
    fn any(&self) -> Any<'static>;
}

#[test]
fn a_signature_matches_only_with_its_lifetimes() {
    let mut book = book();
    assert_eq!(
        refusal(Any::from(&book).assert_iface::<dyn StaticTitle>()),
        MissingMethod
    );
    assert_eq!(
        refusal(Any::from(&mut book).assert_iface::<dyn ShelvesAnything>()),
        MissingMethod
    );
    assert_eq!(
        refusal(Any::from(&book).assert_iface::<dyn IdOfSelf>()),
        MissingMethod
    );
    assert_eq!(
        refusal(Any::from(&book).assert_iface::<dyn LooksUpInKey>()),
        MissingMethod
    );
    assert_eq!(
        refusal(Any::from(&book).assert_iface::<dyn StaticAny>()),
        MissingMethod
    );
    assert!(!Type::of::<dyn LentTitle>().implements(Type::of::<dyn StaticTitle>()));
}

#[test]
fn the_names_of_lifetimes_and_aliases_do_not_count() -> Result<()> {
    let book = book();
    assert_eq!(
        Any::from(&book).assert_iface::<dyn LentTitle>()?.title(),
        "Dune"
    );
    assert_eq!(
        Any::from(&book).assert_iface::<dyn IdRenamed>()?.id("text"),
        "text"
    );
    Ok(())
}

#[test]
fn a_raw_lifetime_is_the_same_lifetime() -> Result<()> {
    #[derive(GoType)]
    struct Echo;

    #[go_methods]
    #[rustfmt::skip]
    impl Echo {
        pub fn echo<'a>(&'r#a self, text: &'a str) -> &'r#a str { text }
        pub fn other<'r#fn>(&self, text: &'r#fn str) -> &'r#fn str { text }
    }

    for name in ["echo", "other"] {
        assert_eq!(
            refusal(value_of(&Echo).call_method(name, args![String::from("owned")])),
            TypeMismatch
        );
        assert_eq!(
            value_of(&Echo)
                .call_method(name, args!["lent"])?
                .value()
                .str()?,
            "lent"
        );
    }
    Ok(())
}
