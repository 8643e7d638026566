//! Calls with arguments from data, and their results.

use std::path::Path;
use std::rc::Rc;

use gotype::serde::{CallError, Decoder, Encode};
use gotype::{Any, ErrorKind, GoType, Type, Value, go_methods, value_of};

use crate::{message, reader};

#[derive(GoType, Clone)]
struct Item {
    #[go(tag(json = "n"))]
    pub name: String,
}

#[derive(GoType, Default)]
struct Shop {
    items: Vec<Item>,
}

#[go_methods]
impl Shop {
    pub fn add(&mut self, item: Item, copies: Option<u8>) -> usize {
        self.items.extend(vec![item; copies.unwrap_or(1).into()]);
        self.items.len()
    }

    pub fn find(&self, name: &str) -> Option<&Item> {
        self.items.iter().find(|item| item.name == name)
    }

    pub fn all(&self) -> Vec<&Item> {
        self.items.iter().collect()
    }

    pub fn first(&mut self) -> &mut Item {
        &mut self.items[0]
    }

    pub fn names(&self) -> Vec<(&str, &Item)> {
        self.items
            .iter()
            .map(|item| (item.name.as_str(), item))
            .collect()
    }

    pub fn title(&self) -> std::borrow::Cow<'_, str> {
        self.items[0].name.as_str().into()
    }

    pub fn check(&self, name: &str) -> Result<&str, std::io::Error> {
        self.find(name)
            .map(|item| item.name.as_str())
            .ok_or_else(|| std::io::Error::other("sold out"))
    }

    pub fn describe(
        &self,
        numbers: &[u8],
        path: &Path,
        log: &mut Vec<u8>,
        note: Option<&str>,
    ) -> String {
        format!("{numbers:?} {} {log:?} {note:?}", path.display())
    }

    #[go(variadic)]
    pub fn sum(&self, scale: i64, terms: &[i64]) -> i64 {
        scale * terms.iter().sum::<i64>()
    }

    #[go(variadic)]
    pub fn count(&self, things: Vec<Any<'static>>) -> usize {
        things.len()
    }

    pub fn trim<'t>(&self, text: &'t str) -> &'t str {
        text.trim()
    }

    pub fn join(&self, words: &[&str]) -> String {
        words.concat()
    }

    pub fn close(&self) {}
}

fn shop() -> Shop {
    Shop {
        items: vec![Item { name: "tea".into() }],
    }
}

fn try_call(
    receiver: Value<'_>,
    name: &str,
    json: &str,
) -> Result<String, CallError<serde_json::Error>> {
    let result = Decoder::new("json").call(receiver, name, &mut reader(json))?;
    Ok(serde_json::to_string(&Encode::new(result.value(), "json")).unwrap())
}

fn call(name: &str, json: &str) -> String {
    try_call(value_of(&mut shop()), name, json).unwrap_or_else(message)
}

#[test]
fn arguments_go_by_position_or_by_name() {
    assert_eq!(call("add", r#"[{"n":"jam"},2]"#), "3");
    assert_eq!(
        call("add", r#"{"copies":2,"other":0,"Item":{"n":"jam"}}"#),
        "3"
    );
    assert_eq!(
        ["[]", "{}", "null"].map(|none| call("close", none)),
        ["null"; 3]
    );
}

#[test]
fn options_may_be_left_out() {
    assert_eq!(
        [r#"[{}]"#, r#"[{},null]"#, r#"{"item":{}}"#].map(|json| call("add", json)),
        ["2"; 3]
    );
}

#[test]
fn references_are_lent_owned_values() {
    assert_eq!(
        call("describe", r#"[[1],"/a",[2],"n"]"#),
        r#""[1] /a [2] Some(\"n\")""#
    );
    assert_eq!(call("describe", r#"[[],"b",[],null]"#), r#""[] b [] None""#);
    assert_eq!(call("describe", r#"[[],"b",[]]"#), r#""[] b [] None""#);
}

#[test]
fn a_variadic_method_takes_the_rest() {
    assert_eq!(
        ["[2]", "[2,3]", "[2,3,4]"].map(|json| call("sum", json)),
        ["0", "6", "14"]
    );
    assert_eq!(
        [r#"{"scale":2,"terms":[3,4]}"#, r#"{"scale":2}"#].map(|json| call("sum", json)),
        ["14", "0"]
    );
    assert_eq!(
        ["[[1,2]]", r#"[1,null,"a"]"#, r#"{"things":[1,2]}"#].map(|json| call("count", json)),
        ["1", "3", "2"]
    );
}

#[test]
fn results_that_borrow_are_encoded() {
    assert_eq!(
        [r#"["tea"]"#, r#"["jam"]"#].map(|json| call("find", json)),
        [r#"{"n":"tea"}"#, "null"]
    );
    assert_eq!(call("all", "[]"), r#"[{"n":"tea"}]"#);
    assert_eq!(call("first", "[]"), r#"{"n":"tea"}"#);
    assert_eq!(call("names", "[]"), r#"[["tea",{"n":"tea"}]]"#);
    assert_eq!(call("title", "[]"), r#""tea""#);
    assert_eq!(
        [r#"["tea"]"#, r#"["jam"]"#].map(|json| call("check", json)),
        [r#"{"Ok":"tea"}"#, r#"{"Err":"sold out"}"#]
    );
}

#[test]
fn a_result_that_borrows_from_an_argument_needs_the_arguments_kept() {
    let error = call("trim", r#"[" a "]"#);
    assert!(
        error.contains("argument 1 (`text`): the result may borrow from it"),
        "{error}"
    );

    let (shop, method) = (shop(), Type::of::<Shop>().method_by_name("trim").unwrap());
    let arguments = Decoder::new("json")
        .arguments(&method, &mut reader(r#"[" a "]"#))
        .unwrap();
    let result = method
        .call(
            value_of(&shop),
            arguments.iter().map(Any::view).collect::<Vec<_>>(),
        )
        .unwrap();
    assert_eq!(result.downcast_ref::<str>(), Some("a"));
}

#[test]
fn wrong_arguments_are_named_and_nothing_runs() {
    let (mut shop, signature) = (
        shop(),
        "`fn add(&mut self, item: Item, copies: Option<u8>) -> usize`",
    );
    for (json, expected) in [
        (
            r#"[{"n":1}]"#,
            "item.n: invalid type: integer `1`, expected String".to_owned(),
        ),
        (
            r#"{"item":{},"copies":300}"#,
            "copies: 300 does not fit in u8".to_owned(),
        ),
        ("[]", format!("missing argument `item` of {signature}")),
        (
            "[{},1,2]",
            format!("too many arguments: {signature} takes 2"),
        ),
        (
            "1",
            format!(
                "invalid type: integer `1`, expected a sequence or a map of the arguments of {signature}"
            ),
        ),
    ] {
        let Err(CallError::Arguments(error)) = try_call(value_of(&mut shop), "add", json) else {
            panic!("{json}")
        };
        assert_eq!(message(error), expected);
    }
    assert_eq!(shop.items.len(), 1);
    assert_eq!(
        call("sum", "[1,2,true]"),
        "invalid arguments: terms[1]: invalid type: boolean `true`, expected i64"
    );

    let strict = Decoder::new("json").deny_unknown_fields();
    let error = strict
        .call(value_of(&shop), "find", &mut reader(r#"{"nmae":""}"#))
        .unwrap_err();
    assert_eq!(
        message(error),
        "invalid arguments: unknown parameter `nmae` of `find`; did you mean `name`?"
    );
}

#[test]
fn the_method_is_found_before_the_input_is_read() {
    let kind = |receiver, name| match try_call(receiver, name, "!") {
        Err(CallError::Method(error)) => error.kind(),
        other => panic!("{other:?}"),
    };
    let shop = shop();
    assert_eq!(kind(value_of(&shop), "fnid"), ErrorKind::NotFound);
    assert_eq!(kind(value_of(&shop), "add"), ErrorKind::Unaddressable);
}

#[test]
fn receivers_are_found_behind_pointers() {
    assert_eq!(
        try_call(value_of(&mut Box::new(shop())), "add", "[{}]").unwrap(),
        "2"
    );
    assert_eq!(
        try_call(value_of(&mut shop()).elem().unwrap(), "add", "[{}]").unwrap(),
        "2"
    );
    assert_eq!(
        try_call(value_of(&Rc::new(Box::new(shop()))), "sum", "[1,2]").unwrap(),
        "2"
    );
}

#[test]
fn other_formats_carry_arguments_too() {
    let (shop, decoder) = (shop(), Decoder::new("json"));
    let bytes = postcard::to_stdvec(&(2i64, vec![3i64, 4])).unwrap();
    let sum = decoder
        .call(
            value_of(&shop),
            "sum",
            &mut postcard::Deserializer::from_bytes(&bytes),
        )
        .unwrap();
    assert_eq!(sum.assert::<i64>().unwrap(), 14);
    let bytes = postcard::to_stdvec(&(vec![1u8], "p", vec![2u8], Some("n"))).unwrap();
    let text = decoder
        .call(
            value_of(&shop),
            "describe",
            &mut postcard::Deserializer::from_bytes(&bytes),
        )
        .unwrap();
    assert_eq!(text.assert::<String>().unwrap(), r#"[1] p [2] Some("n")"#);
    let sum = decoder.call(
        value_of(&shop),
        "sum",
        toml::Deserializer::parse("scale = 2\nterms = [5]").unwrap(),
    );
    assert_eq!(sum.unwrap().assert::<i64>().unwrap(), 10);
}

#[test]
fn a_list_of_borrowed_text_is_refused() {
    assert_eq!(
        call("join", r#"[["a"]]"#),
        "invalid arguments: words[0]: cannot decode `&'static str`: nothing would own the text; use `String`"
    );
}
