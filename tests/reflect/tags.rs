//! Struct tags, from the derive and from text.

use gotype::{GoType, StructTag, Type};

#[derive(GoType)]
struct Row {
    #[go(tag = r#"json:"id,omitempty" db:"uid""#)]
    pub raw: u8,
    #[go(tag(json = "id,omitempty", db = "uid"))]
    pub listed: u8,
    #[go(tag(note = "say \"hé\"\\\n", empty = ""))]
    pub escaped: u8,
    pub bare: u8,
}

fn tag(field: &str) -> StructTag<'static> {
    Type::of::<Row>().field_by_name(field).unwrap().tag()
}

#[test]
fn both_spellings_make_the_same_tag() {
    assert_eq!(tag("raw"), tag("listed"));
    assert_eq!(tag("listed").to_string(), r#"json:"id,omitempty" db:"uid""#);
    assert_eq!(
        (tag("raw").get("json"), tag("listed").get("db")),
        ("id,omitempty".into(), "uid".into())
    );
}

#[test]
fn an_empty_value_is_not_an_absent_one() {
    assert_eq!(tag("escaped").lookup("empty").as_deref(), Some(""));
    assert_eq!(
        (tag("escaped").lookup("json"), tag("escaped").get("json")),
        (None, "".into())
    );
    assert_eq!((tag("bare").as_str(), tag("bare").lookup("")), ("", None));
    assert_eq!(
        [
            tag("raw").lookup("jso"),
            tag("raw").lookup("json2"),
            tag("raw").lookup("JSON")
        ],
        [None, None, None]
    );
}

#[test]
fn a_compiled_tag_reads_as_its_text_does() {
    assert_eq!(tag("escaped").get("note"), "say \"hé\"\\\n");
    assert_eq!(
        StructTag::new(tag("escaped").as_str()).get("note"),
        "say \"hé\"\\\n"
    );
}

#[test]
fn text_follows_the_grammar_of_go() {
    let cases = [
        (r#"k:"v""#, Some("v")),
        (r#"   a:"1"   k:"v"  "#, Some("v")),
        (r#"a:"1"k:"v""#, Some("v")),
        (r#"k:"first" k:"second""#, Some("first")),
        (r#"k:"v" then nonsense"#, Some("v")),
        (r#"a:"\q" k:"v""#, Some("v")),
        (r#"k:"\x41\101\u00e9\U0001F600\t\\\"""#, Some("AAé😀\t\\\"")),
        (r#"k:"\xc3\xa9""#, Some("é")),
        (r#"k:"\xff""#, Some("\u{fffd}")),
        (r#"nonsense k:"v""#, None),
        ("a:\"1\"\tk:\"v\"", None),
        (r#"k: "v""#, None),
        (r#"k:v"#, None),
        (r#"k:"v"#, None),
        (r#"k:"\q""#, None),
        (r#"k:"\'""#, None),
        (r#"k:"\400""#, None),
        (r#"k:"\ud800""#, None),
        ("k:\"a\nb\"", None),
    ];
    for (text, expected) in cases {
        assert_eq!(
            StructTag::new(text).lookup("k").as_deref(),
            expected,
            "{text}"
        );
    }
}
