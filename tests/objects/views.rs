//! Types with lifetime parameters: the `'static` instance, and `view_of` for any other.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ffi::CStr;
use std::fmt;
use std::marker::PhantomData;
use std::rc::Rc;

use gotype::prelude::*;
use gotype::view_of;

#[derive(GoType, Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Token<'a> {
    Word { text: &'a str, line: u32 },
    End,
}

impl fmt::Display for Token<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Word { text, .. } => f.write_str(text),
            Self::End => f.write_str("the end"),
        }
    }
}

fn word(text: &str) -> Token<'_> {
    Token::Word { text, line: 7 }
}

#[derive(GoType, Debug, PartialEq)]
struct Lexer<'a> {
    pub tokens: Vec<Token<'a>>,
}

#[go_methods]
impl<'a> Lexer<'a> {
    pub fn last(&self) -> Option<Token<'a>> {
        self.tokens.last().cloned()
    }
}

#[derive(GoType, Clone, Debug, PartialEq)]
struct Settings {
    pub depth: u8,
}

#[go_methods]
impl Settings {
    pub fn twice(&self) -> u8 {
        self.depth * 2
    }
}

#[test]
fn a_view_is_walked_and_printed() {
    let source = String::from("local");
    let lexer = Lexer {
        tokens: vec![word(&source), Token::End],
    };
    let at = |path| view_of(&lexer).path(path).unwrap();
    assert_eq!(at("tokens[0].line").uint().unwrap(), 7);
    assert_eq!(at("tokens[0].text").str().unwrap(), "local");
    assert_eq!(at("tokens[1]").variant().unwrap().name(), "End");
    assert_eq!(
        at("tokens[1]").own_display().unwrap().to_string(),
        "the end"
    );
    assert_eq!(view_of(&lexer).to_string(), format!("{lexer:?}"));
    assert_eq!(view_of(&lexer.tokens).len().unwrap(), 2);
    assert_eq!(view_of(&lexer.tokens[1..]).to_string(), "[End]");
}

#[test]
fn a_view_has_a_type_of_its_own() {
    let ty = view_of(&Token::End).ty();
    assert!(ty.holds_borrow() && !Type::of::<Token<'static>>().holds_borrow());
    assert_ne!(ty, Type::of::<Token<'static>>());
    assert_eq!(ty.pkg_path(), module_path!());
    assert!(ty.name().starts_with("Token"));
    assert!(ty.zero().is_err());
}

#[test]
fn the_static_instance_is_an_ordinary_type() {
    let ty = Type::lookup("Lexer").unwrap();
    let mut lexer: Lexer<'static> = ty.zero().unwrap().assert().unwrap();
    let mut tokens = value_of(&mut lexer).field(0).unwrap();
    tokens.append(word("old")).unwrap();
    tokens
        .path("[0].text")
        .unwrap()
        .set(Any::new("new"))
        .unwrap();
    assert_eq!(lexer.tokens, [word("new")]);

    let last = value_of(&lexer).call_method("last", args![]).unwrap();
    assert_eq!(last.assert::<Option<Token>>().unwrap(), Some(word("new")));
    assert!(view_of(&lexer).call_method("last", args![]).is_err());
}

#[test]
fn a_part_without_a_lifetime_is_an_ordinary_shared_value() {
    #[derive(GoType)]
    struct Job<'a> {
        pub settings: &'a Settings,
        pub hits: &'a RefCell<u8>,
        pub count: &'a mut u8,
    }

    let (settings, hits, mut count) = (Settings { depth: 4 }, RefCell::new(0), 0);
    let job = Job {
        settings: &settings,
        hits: &hits,
        count: &mut count,
    };
    let target = |index| view_of(&job).field(index).unwrap().elem().unwrap();
    assert_eq!(target(0).downcast_ref(), Some(&settings));
    let twice = target(0).call_method("twice", args![]).unwrap();
    assert_eq!(twice.assert::<u8>().unwrap(), 8);

    target(1)
        .borrow_mut()
        .unwrap()
        .value_mut()
        .set_uint(3)
        .unwrap();
    assert_eq!(*hits.borrow(), 3);
    assert_eq!(
        target(2).set_uint(1).unwrap_err().kind(),
        ErrorKind::Unaddressable
    );
}

#[test]
fn several_lifetimes_stand_beside_type_and_const_parameters() {
    #[derive(GoType, Clone, Debug)]
    struct Join<'a, 'b: 'a, T: 'a, const N: usize>
    where
        T: Copy,
        'b: 'a,
    {
        pub rows: &'a [T],
        pub names: [&'b str; N],
        pub rest: Option<Box<Self>>,
        pub again: Option<&'a Join<'a, 'b, T, N>>,
    }

    let (rows, name) = (vec![1u8, 2], String::from("n"));
    let last = Join {
        rows: &rows[1..],
        names: [&name],
        rest: None,
        again: None,
    };
    let join = Join {
        rows: &rows,
        names: [&name],
        rest: Some(Box::new(last.clone())),
        again: Some(&last),
    };
    assert_eq!(view_of(&join).to_string(), format!("{join:?}"));
    assert_eq!(view_of(&join).field(0).unwrap().bytes().unwrap(), [1, 2]);
    assert!(view_of(&join).ty().type_args().eq([Type::of::<u8>()]));
    assert_eq!(Type::of::<Join<'static, 'static, u8, 1>>().num_field(), 4);
}

#[test]
fn the_standard_containers_are_opened() {
    #[derive(GoType, Debug)]
    struct All<'a> {
        pub pair: (u8, &'a str),
        pub shared: Rc<[Token<'a>]>,
        pub outcome: Result<Token<'a>, String>,
        pub text: Cow<'a, str>,
        pub bytes: Cow<'a, [u8]>,
        pub names: BTreeMap<&'a str, Token<'a>>,
        pub seen: BTreeSet<Token<'a>>,
        pub nested: &'a [&'a [&'a str]],
    }

    let source = String::from("x");
    let all = All {
        pair: (1, &source),
        shared: Rc::new([word(&source)]),
        outcome: Ok(Token::End),
        text: Cow::Borrowed(&source),
        bytes: Cow::Borrowed(source.as_bytes()),
        names: BTreeMap::from([(&*source, word(&source))]),
        seen: BTreeSet::from([word(&source)]),
        nested: &[&[&source]],
    };
    assert_eq!(view_of(&all).to_string(), format!("{all:?}"));
    assert_eq!(
        view_of(&all).path("names.x.line").unwrap().uint().unwrap(),
        7
    );
}

#[test]
fn anything_else_that_mentions_a_lifetime_is_opaque() {
    type Slot<'a> = Cell<&'a str>;
    #[derive(GoType)]
    struct Wrapper<T>(pub T);
    #[derive(GoType)]
    struct Tagged<'a, T>(pub &'a str, pub T);
    #[derive(GoType)]
    struct Closed<'a> {
        pub cell: Cell<&'a str>,
        pub alias: Slot<'a>,
        pub sink: fn(&'a str),
        pub object: &'a dyn fmt::Debug,
        pub boxed: Box<dyn fmt::Debug + 'a>,
        pub foreign: std::str::Chars<'a>,
        pub no_size: &'a CStr,
        pub generic: Wrapper<&'a str>,
        pub both: Tagged<'a, Token<'a>>,
        #[go(opaque)]
        pub asked: &'a str,
    }

    let source = String::from("x");
    let closed = Closed {
        cell: Cell::new(&source),
        alias: Cell::new(&source),
        sink: |_| (),
        object: &source,
        boxed: Box::new(&source),
        foreign: source.chars(),
        no_size: c"x",
        generic: Wrapper(&source),
        both: Tagged(&source, Token::End),
        asked: &source,
    };
    for (field, value) in view_of(&closed).fields().unwrap() {
        assert_eq!(value.kind(), Kind::Opaque, "{}", field.name());
        assert!(value.ty().holds_borrow() && value.own_display().is_none());
        assert!(value.to_any().is_err() && value.borrow().is_err());
    }
}

#[test]
fn a_container_is_known_by_its_type_and_not_by_its_name() {
    type Vec<T> = Cell<T>;
    type Words<'a> = std::vec::Vec<&'a str>;
    #[derive(GoType)]
    struct Disguised<'a>(pub Vec<&'a str>, pub Words<'a>);

    let value = Disguised(Cell::new(""), vec![]);
    let kinds = view_of(&value).ty().fields().map(|field| field.ty().kind());
    assert!(kinds.eq([Kind::Opaque, Kind::Slice]));
}

#[test]
fn views_are_compared_by_their_content() {
    #[derive(GoType)]
    struct Index<'a> {
        pub lines: HashMap<Token<'a>, u8>,
        marker: PhantomData<&'a mut ()>,
    }
    fn index(text: &str, line: u8) -> Index<'_> {
        Index {
            lines: HashMap::from([(word(text), line), (Token::End, 0)]),
            marker: PhantomData,
        }
    }

    let (a, b) = (String::from("x"), String::from("x"));
    let is_equal = |other| deep_equal(view_of(&index(&a, 1)), view_of(&other));
    assert!(is_equal(index(&b, 1)));
    assert!(!is_equal(index(&b, 2)) && !is_equal(index("y", 1)));

    // The key's own `Eq` would be given a short borrow and a `'static` one as the same type.
    let index = index(&a, 1);
    let lookup = view_of(&index).field(0).unwrap().map_index(Token::End);
    assert_eq!(lookup.unwrap_err().kind(), ErrorKind::TypeMismatch);
}

#[test]
fn the_other_forms_of_type_take_lifetimes() {
    #[derive(GoType)]
    #[go(transparent)]
    struct Name<'a>(pub &'a str);
    #[derive(GoType, Debug)]
    #[go(opaque)]
    struct Secret<'a>(#[expect(dead_code)] &'a str);
    #[derive(GoType)]
    struct Context<'a> {
        #[go(embed)]
        pub settings: &'a Settings,
    }
    /// Its bound names a lifetime, so it has a static instance and no view.
    #[derive(GoType)]
    struct Parsed<'a, T: From<&'a str>>(pub &'a str, pub T);

    let source = String::from("x");
    assert_eq!(view_of(&Name(&source)).str().unwrap(), "x");
    assert_eq!(view_of(&Secret(&source)).to_string(), r#"Secret("x")"#);
    assert_eq!(Type::of::<Parsed<'static, String>>().num_field(), 2);

    let settings = Settings { depth: 2 };
    let context = Context {
        settings: &settings,
    };
    assert_eq!(view_of(&context).path("depth").unwrap().uint().unwrap(), 2);
    let twice = view_of(&context).call_method("twice", args![]).unwrap();
    assert_eq!(twice.assert::<u8>().unwrap(), 4);
}

#[test]
fn bounds_and_keys_may_stand_beside_lifetimes() {
    #[derive(GoType)]
    struct Lent<'a, T: ?Sized>(pub &'a T);
    #[derive(GoType)]
    struct Either<'a, T: Clone>(pub Cow<'a, [T]>, pub HashMap<&'a T, T>);
    #[derive(GoType, Clone)]
    #[go(clone, bound = "Lent<'a, T>: GoType, T: GoType")]
    struct Claimed<'a, T>(pub &'a T);
    #[derive(GoType)]
    struct Items<'a, I: Iterator>(pub &'a [I::Item]);

    let items = vec![1u8];
    assert_eq!(view_of(&Lent(&items[..])).to_string(), "Lent([1])");
    assert_eq!(view_of(&Claimed(&items[0])).to_string(), "Claimed(1)");
    let either = Either(Cow::Borrowed(&items), HashMap::from([(&items[0], 2)]));
    assert_eq!(view_of(&either).to_string(), "Either([1], {1: 2})");
    let range = Items::<std::ops::Range<u8>>(&items);
    assert_eq!(view_of(&range).to_string(), "Items([1])");
}

#[cfg(feature = "full")]
#[test]
fn a_view_is_encoded_as_its_static_instance_is() {
    use gotype::serde::Encode;

    #[derive(GoType, serde::Serialize)]
    #[go(serde)]
    struct Renamed<'a> {
        #[serde(rename = "n")]
        pub name: &'a str,
    }
    #[derive(GoType)]
    struct Request<'a> {
        #[go(tag(json = "to"))]
        pub path: &'a str,
        #[go(tag(json = ",omitempty"))]
        pub query: Option<&'a str>,
        pub settings: Option<&'a Settings>,
        pub body: &'a [u8],
        pub headers: BTreeMap<&'a str, Cow<'a, str>>,
        pub tokens: Vec<Token<'a>>,
        pub own: Renamed<'a>,
        pub marker: PhantomData<&'a ()>,
    }

    let request = Request {
        path: "/",
        query: None,
        settings: Some(&Settings { depth: 1 }),
        body: b"hi",
        headers: BTreeMap::from([("a", Cow::Borrowed("b"))]),
        tokens: vec![word("x"), Token::End],
        own: Renamed { name: "r" },
        marker: PhantomData,
    };
    let json = |value| serde_json::to_string(&Encode::new(value, "json")).unwrap();
    assert!(json(view_of(&request)).contains(r#""own":{"n":"r"}"#));
    assert_eq!(json(view_of(&request)), json(value_of(&request)));
}
