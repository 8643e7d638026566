//! Doc comments in every spelling.

use gotype::prelude::*;

#[test]
fn a_doc_comment_may_come_from_a_macro() {
    /// A carton.
    #[doc = concat!("Holds up to ", stringify!(12), " eggs.")]
    #[derive(GoType)]
    #[go(tag(size = "12"))]
    struct Carton<T> {
        #[doc = include_str!("doc_comments.rs")]
        #[go(tag(json = "first"))]
        first: T,
        /// Plain.
        second: u8,
        #[doc = stringify!(Last)]
        third: u8,
    }

    let carton = Type::of::<Carton<u8>>();
    assert_eq!(carton.doc(), "A carton.\nHolds up to 12 eggs.");
    assert_eq!(carton.tag().as_str(), r#"size:"12""#);
    let docs: Vec<_> = carton.fields().map(|field| field.doc()).collect();
    let file = include_str!("doc_comments.rs").trim();
    assert_eq!(docs, [file, "Plain.", "Last"]);
    assert_eq!(carton.field(0).unwrap().tag().get("json"), "first");
    assert_eq!(carton.field_by_name("third").unwrap().doc(), "Last");
}

#[test]
fn so_may_that_of_a_variant_a_method_or_an_interface() {
    macro_rules! documented {
        ($doc:expr) => {
            #[derive(GoType)]
            enum Lamp {
                #[doc = $doc]
                On,
            }
            #[go_methods]
            impl Lamp {
                #[doc = $doc]
                pub fn dim(&self, _by: u8) {}
            }
            #[go_interface]
            #[doc = $doc]
            trait Dimmer {
                #[doc = $doc]
                fn dim(&self, _by: u8) {}
            }
        };
    }
    documented!(concat!("Made ", "up."));

    let dimmer = Type::of::<dyn Dimmer>();
    let docs = [
        value_of(&Lamp::On).variant().unwrap().doc(),
        Type::of::<Lamp>().method(0).unwrap().doc(),
        dimmer.doc(),
        dimmer.method(0).unwrap().doc(),
    ];
    assert_eq!(docs, ["Made up."; 4]);
}

#[test]
fn a_block_comment_loses_its_margin() {
    #[derive(GoType)]
    #[rustfmt::skip]
    struct Styles {
        /**
         * Starred.
         *
         *     code
         * * bullet
         */
        starred: u8,
        /** First.
            Second.
        */
        indented: u8,
        /** One line. */
        short: u8,
        #[doc = "List:\n * one\n * two"]
        string: u8,
    }

    let docs: Vec<_> = Type::of::<Styles>().fields().map(|it| it.doc()).collect();
    let expected = [
        "Starred.\n\n    code\n* bullet",
        "First.\nSecond.",
        "One line.",
        "List:\n * one\n * two",
    ];
    assert_eq!(docs, expected);
}
