//! Finding types by name, and by what they implement.

use gotype::Result;
use gotype::prelude::*;

#[go_interface]
trait Plugin {
    fn plug(&mut self) -> &'static str;
}

#[derive(GoType, Default)]
struct Zipper;

#[go_methods]
impl Zipper {
    pub fn plug(&mut self) -> &'static str {
        "zip"
    }
}

#[derive(GoType)]
struct Archiver {
    #[go(embed)]
    pub zipper: Zipper,
}

#[derive(GoType)]
#[go(no_register)]
struct Unlisted {
    #[go(embed)]
    pub zipper: Zipper,
}

#[derive(GoType)]
struct Couple<T>(pub T, pub T);

gotype::register!(Couple<u8>);

#[derive(GoType)]
struct Twin;

mod inner {
    #[derive(gotype::GoType)]
    pub struct Twin;
}

#[test]
fn a_type_is_found_by_its_path_or_a_unique_name() -> Result<()> {
    assert_eq!(
        [
            Type::lookup("Zipper")?,
            Type::lookup("reflect::registry::Zipper")?
        ],
        [Type::of::<Zipper>(); 2]
    );
    assert_eq!(
        Type::lookup("reflect::registry::inner::Twin")?,
        Type::of::<inner::Twin>()
    );
    assert_eq!(Type::lookup("Plugin")?, Type::of::<dyn Plugin>());
    assert_eq!(Type::lookup("Couple<u8>")?, Type::of::<Couple<u8>>());
    refused!(
        Type::lookup("Twin"),
        Ambiguous,
        "the type name `Twin` is ambiguous between `reflect::registry::Twin`, `reflect::registry::inner::Twin`; use \
         the full path"
    );
    refused!(
        Type::lookup("Zippre"),
        NotFound,
        "no type `Zippre` is registered; did you mean `Zipper`?"
    );
    for name in ["Unlisted", "Couple<u16>", "elsewhere::Zipper", ""] {
        refused!(Type::lookup(name), NotFound);
    }
    Ok(())
}

#[test]
fn a_repeated_lookup_gives_the_same_answer() -> Result<()> {
    for _ in 0..2 {
        assert_eq!(Type::lookup("reflect::registry::Twin")?, Type::of::<Twin>());
        assert_eq!(
            Type::lookup("reflect::registry::inner::Twin")?,
            Type::of::<inner::Twin>()
        );
        assert_eq!(
            [Type::lookup("Couple<u8>")?, Type::lookup("Couple< u8 >")?],
            [Type::of::<Couple<u8>>(); 2]
        );
        refused!(Type::lookup("Twin"), Ambiguous);
    }
    Ok(())
}

#[test]
fn all_types_are_listed_once_and_in_order() {
    let here: Vec<_> = Type::all()
        .filter(|ty| ty.pkg_path() == module_path!())
        .map(Type::name)
        .collect();
    assert_eq!(
        here,
        ["Archiver", "Couple<u8>", "Plugin", "Twin", "U", "Zipper"]
    );
    assert!(
        Type::all().is_sorted_by_key(|ty| ty.pkg_path().split("::").take(2).collect::<Vec<_>>())
    );
}

#[test]
fn implementors_are_found_made_and_called() -> Result<()> {
    let found: Vec<Type> = Type::of::<dyn Plugin>().implementors().collect();
    assert_eq!(found, [Type::of::<Archiver>(), Type::of::<Zipper>()]);
    for ty in found {
        assert_eq!(
            ty.zero()?
                .into_pointer()?
                .assert_iface::<dyn Plugin>()?
                .plug(),
            "zip"
        );
    }
    assert!(
        Type::of::<Unlisted>()
            .pointer_to()
            .implements(Type::of::<dyn Plugin>())
    );
    assert_eq!(Type::of::<Zipper>().implementors().count(), 0);
    Ok(())
}

#[test]
fn a_suggestion_keeps_most_of_the_name() {
    #[derive(GoType)]
    struct U;

    assert_eq!(Type::lookup("U").unwrap(), Type::of::<U>());
    assert!(
        !Type::lookup("u8")
            .unwrap_err()
            .to_string()
            .contains("did you mean")
    );
    let meant = ["u", "i8", "ag", "x"].map(|name| gotype::nearest(name, ["U", "u8", "age"]));
    assert_eq!(meant, [Some("U"), None, Some("age"), None]);
}

mod r#type {
    #[derive(gotype::GoType)]
    pub struct Face;
}

#[test]
fn a_path_is_found_with_or_without_raw_prefixes() -> Result<()> {
    for path in ["type::Face", "r#type::Face", "r#type::r#Face"] {
        let found = Type::lookup(&format!("{}::{path}", module_path!()))?;
        assert_eq!(found, Type::of::<r#type::Face>());
    }
    Ok(())
}

#[test]
fn a_long_name_is_clipped_in_a_message() {
    let name = "x".repeat(100_000);
    let errors = [
        Type::lookup(&name).unwrap_err(),
        Type::lookup(&format!("{name}::Zipper<{name}>")).unwrap_err(),
        value_of(&Zipper).call_method(&name, args![]).unwrap_err(),
        value_of(&Zipper).method_by_name(&name).unwrap_err(),
        Any::nil().value().call_method(&name, args![]).unwrap_err(),
    ];
    for error in errors {
        let message = error.to_string();
        assert!(message.len() < 1000, "{} bytes", message.len());
        assert!(message.contains("cut at 128 characters"), "{message}");
    }
}
