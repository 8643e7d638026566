//! Names, docs and the spelling of attributes.

use gotype::prelude::*;

use crate::{field_names, method_names, returned};

#[test]
fn raw_identifiers_lose_their_prefix() {
    #[derive(GoType)]
    #[allow(non_camel_case_types)]
    struct r#struct<r#as> {
        #[go(tag(r#type = "a", type2 = "b"))]
        pub r#match: r#as,
    }
    #[derive(GoType)]
    #[allow(non_camel_case_types)]
    enum r#enum {
        r#true { r#in: u8 },
    }
    #[go_methods]
    impl r#enum {
        pub fn r#loop(&self, r#fn: u8) -> u8 {
            r#fn
        }

        pub fn m(&self) -> u8 {
            2
        }
    }
    #[go_interface]
    #[allow(non_camel_case_types)]
    trait r#trait {
        // `m` sorts after `loop`, but before `r#loop`.
        fn m(&self) -> u8;
        fn r#loop(&self, r#fn: u8) -> u8;
    }

    assert_eq!(field_names::<r#struct<u8>>(), ["match"]);
    assert_eq!(
        Type::of::<r#struct<u8>>()
            .field(0)
            .unwrap()
            .tag()
            .get("type"),
        "a"
    );
    assert_eq!(
        (
            Type::of::<r#enum>().name(),
            Type::of::<dyn r#trait>().name()
        ),
        ("enum", "trait")
    );
    assert_eq!(method_names::<r#enum>(), ["loop", "m"]);
    let value = r#enum::r#true { r#in: 1 };
    assert_eq!(value_of(&value).variant().unwrap().name(), "true");
    assert_eq!(
        value_of(&value)
            .field_by_name("in")
            .unwrap()
            .uint()
            .unwrap(),
        1
    );
    assert_eq!(
        returned::<u8>(value_of(&value).call_method("loop", args![3u8])),
        3
    );
    assert_eq!(
        Type::of::<r#enum>()
            .method(0)
            .unwrap()
            .params()
            .next()
            .unwrap()
            .name(),
        "fn"
    );
    let iface = Any::new(value).assert_iface::<dyn r#trait>().unwrap();
    assert_eq!((iface.r#loop(4), iface.m()), (4, 2));
}

/// The derive hashes each name, and the lookup hashes it again with code of its own.
#[test]
fn names_of_every_length_are_found() {
    macro_rules! check {
        ($($name:ident)*) => {
            #[derive(GoType)]
            struct Lengths { $($name: u8),* }
            for (index, name) in [$(stringify!($name)),*].into_iter().enumerate() {
                let find = |name: &str| Type::of::<Lengths>().field_by_name(name).map(|field| field.index());
                assert_eq!(find(name), Some(&[index][..]), "{name}");
                assert_eq!(find(&format!("{name}_")), None, "{name}_");
            }
        };
    }
    check! {
        a ab abc abcd abcde abcdef abcdefg abcdefgh abcdefghi abcdefghij abcdefghijk abcdefghijkl abcdefghijklm
        abcdefghijklmn abcdefghijklmno abcdefghijklmnop abcdefghijklmnopq abcdefghijklmnopqrstuvw
        abcdefghijklmnopqrstuvwx abcdefghijklmnopqrstuvwxy aa aaa aaaa aaaaa aaaaaaaa aaaaaaaaa aaaaaaaaaaaaaaaa
        größe 名前
    }
}

#[test]
fn keys_may_share_an_attribute_or_not() {
    #[derive(GoType)]
    struct Spellings {
        #[go(export, redact, tag = r#"json:"a" x-y:"\"""#)]
        together: u8,
        #[go(export)]
        #[go()]
        #[go(redact)]
        #[go(tag(json = "a", "x-y" = "\""))]
        apart: u8,
    }
    for field in Type::of::<Spellings>().fields() {
        assert!(field.is_exported() && field.is_redacted());
        assert_eq!(field.tag().as_str(), r#"json:"a" x-y:"\"""#);
    }
}

#[test]
fn only_pub_is_exported() {
    #[derive(GoType)]
    struct Seen(
        pub u8,
        pub(crate) u8,
        pub(super) u8,
        pub(in crate::names) u8,
        u8,
        pub (u8, u8),
    );
    let exported: Vec<_> = Type::of::<Seen>()
        .fields()
        .map(|field| field.is_exported())
        .collect();
    assert_eq!(exported, [true, false, false, false, false, true]);
}

#[test]
fn docs_keep_their_lines() {
    /// First.
    ///
    /// - item
    ///   continued
    #[doc(alias = "Other")]
    #[doc = "Last."]
    #[derive(GoType)]
    struct Documented;
    assert_eq!(
        Type::of::<Documented>().doc(),
        "First.\n\n- item\n  continued\nLast."
    );
}
