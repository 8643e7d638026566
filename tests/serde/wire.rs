//! The wire model says what the encoder writes and what a strict decoder takes.

use std::collections::{BTreeMap, HashSet};
use std::num::NonZero;
use std::time::Duration;

use gotype::serde::wire::{WireField, WireForm, WireParam, WireType};
use gotype::{GoType, Type, go_methods, value_of};

use crate::{encode, strictly};

fn wire<T: GoType>() -> WireType {
    WireType::of(Type::of::<T>(), "json")
}

#[derive(GoType, Debug, Default)]
struct Stamp {
    /// How often it was saved.
    pub revision: u8,
}

#[derive(GoType, Debug, Default)]
#[go(export)]
struct Page {
    #[go(tag(json = "title"))]
    name: String,
    #[go(embed, redact)]
    stamp: Box<Stamp>,
    #[go(tag(json = "-"))]
    cache: u8,
    parent: Option<Box<Page>>,
    #[go(tag(json = ",omitempty,string"))]
    views: u64,
    #[go(tag(json = ",default"))]
    links: BTreeMap<String, [u8; 2]>,
    wait: Duration,
}

fn page_fields() -> Vec<WireField> {
    match wire::<Page>().form() {
        WireForm::Struct(fields) => fields,
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_fields_are_those_that_are_written_and_the_required_ones_are_required() {
    let page = Page {
        views: 1,
        ..Page::default()
    };
    let written = serde_json::to_value(encode(&page)).unwrap();
    let written = written.as_object().unwrap();
    assert_eq!(written.len(), page_fields().len());

    let mut required = Vec::new();
    for field in page_fields() {
        let mut document = written.clone();
        document.remove(field.name()).unwrap();
        let read = strictly::<Page>(&serde_json::to_string(&document).unwrap());
        assert_eq!(read.is_err(), field.is_required(), "{field:?}");
        required.extend(field.is_required().then(|| field.name()));
    }
    assert_eq!(required, ["title", "revision", "wait"]);
}

#[test]
fn a_field_leads_to_its_declaration_and_its_value() {
    let (fields, mut page) = (page_fields(), Page::default());
    let (revision, views) = (fields[1], fields[3]);
    assert_eq!(revision.field().doc(), "How often it was saved.");
    assert!(revision.is_redacted() && !views.is_redacted());
    let place = value_of(&mut page).field_by_index(revision.index());
    place.unwrap().set_uint(7).unwrap();
    assert_eq!(page.stamp.revision, 7);

    assert!(views.omits_empty() && !views.omits_zero());
    assert!(matches!(views.wire_type().form(), WireForm::Quoted));
    assert_ne!(views.wire_type(), wire::<u64>());
}

#[test]
fn a_recursive_type_comes_back_to_an_equal_wire_type() {
    let WireForm::Option(boxed) = page_fields()[2].wire_type().form() else {
        panic!("`parent` is an `Option`");
    };
    let WireForm::Wrapper(page) = boxed.form() else {
        panic!("it holds a `Box`");
    };
    assert!(HashSet::from([wire::<Page>()]).contains(&page));
    assert_ne!(page, WireType::of(Type::of::<Page>(), "toml"));
}

#[test]
fn integers_have_their_ranges() {
    let range = |wire: WireType| match wire.form() {
        WireForm::Integer {
            min, max, nonzero, ..
        } => (min, max, nonzero),
        other => panic!("{other:?}"),
    };
    assert_eq!(range(wire::<i8>()), (-128, 127, false));
    assert_eq!(range(wire::<NonZero<u16>>()), (0, 65535, true));
    assert_eq!(range(wire::<i128>()), (i128::MIN, i128::MAX as u128, false));
    assert_eq!(range(wire::<u128>()), (0, u128::MAX, false));
}

#[test]
fn variants_have_their_names_and_forms() {
    #[derive(GoType)]
    enum Shape {
        #[go(tag(json = "none"))]
        Empty,
        #[go(tag(json = "-"))]
        Hidden,
        Circle(u8),
        Line(u8, u8),
        Rect {
            side: u8,
        },
    }
    assert_eq!(
        match wire::<Shape>().form() {
            WireForm::Enum(variants) => variants
                .iter()
                .map(|variant| format!("{} {:?}", variant.name(), variant.form()))
                .collect::<Vec<_>>(),
            other => panic!("{other:?}"),
        },
        [
            "none Unit",
            r#"Circle Wrapper(WireType(u8, "json"))"#,
            "Line Tuple([WireField(0: u8), WireField(1: u8)])",
            "Rect Struct([WireField(side: u8)])",
        ]
    );
}

#[go_methods]
impl Page {
    #[go(variadic)]
    pub fn find(&self, _text: &str, _near: Option<&Stamp>, _pages: &[u8]) {}
}

#[test]
fn parameters_have_the_types_that_are_read() {
    let method = Type::of::<Page>().method_by_name("find").unwrap();
    let describe =
        |param: &WireParam| (param.wire_type(), param.is_required(), param.is_nullable());
    let params: Vec<_> = WireParam::of(&method, "json")
        .iter()
        .map(describe)
        .collect();
    assert_eq!(
        params,
        [
            (wire::<String>(), true, false),
            (wire::<Stamp>(), false, true),
            (wire::<Vec<u8>>(), false, false),
        ]
    );
}
