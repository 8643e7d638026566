//! Structural interfaces, the four kinds of assertion, nil, and embedding.

use gotype::{Any, ErrorKind, GoType, Result, Type, args, go_interface, go_methods, value_of};

#[go_interface]
pub trait Coder {
    fn language(&self) -> &str;
    fn code(&mut self, lines: u32) -> u32;
}

#[go_interface]
pub trait Speaker {
    fn language(&self) -> &str;
}

/// The same name as `Speaker`'s method, but a longer borrow.
#[go_interface]
pub trait Eternal {
    fn language(&self) -> &'static str;
}

#[derive(GoType)]
pub struct Gopher {
    pub language: String,
    pub written: u32,
}

#[go_methods]
impl Gopher {
    pub fn language(&self) -> &str {
        &self.language
    }
    pub fn code(&mut self, lines: u32) -> u32 {
        self.written += lines;
        self.written
    }
}

#[derive(GoType)]
#[repr(C)]
pub struct Lead {
    pub team: u64,
    #[go(embed)]
    pub gopher: Gopher,
}

fn gopher() -> Gopher {
    Gopher {
        language: "Go".into(),
        written: 0,
    }
}

#[test]
fn method_sets() {
    let (t, coder, speaker) = (
        Type::of::<Gopher>(),
        Type::of::<dyn Coder>(),
        Type::of::<dyn Speaker>(),
    );
    assert!(t.implements(speaker) && !t.implements(coder));
    assert!(t.pointer_to().implements(coder) && t.pointer_to().assignable_to(coder));
    assert!(coder.implements(speaker) && !speaker.implements(coder));
    assert!(!t.pointer_to().implements(Type::of::<dyn Eternal>()));
}

#[test]
fn assertions() -> Result<()> {
    assert_eq!(Any::new(1i8).assert::<i8>()?, 1);
    assert_eq!(
        Any::new(1i8).assert::<u8>().unwrap_err().kind(),
        ErrorKind::TypeMismatch
    );

    let mut g = gopher();
    let mut coder = Any::from(&mut g).assert_iface::<dyn Coder>()?;
    assert_eq!((coder.code(2), coder.code(3)), (2, 5));
    assert_eq!(coder.downcast_ref::<Gopher>().map(|g| g.written), Some(5));
    assert_eq!(coder.assert_iface::<dyn Speaker>()?.language(), "Go");

    // The second failure comes from the cache, and must explain itself as well as the first.
    for _ in 0..2 {
        let error = Any::from(&g)
            .assert_iface::<dyn Coder>()
            .expect_err("`code` takes &mut self");
        assert_eq!(error.kind(), ErrorKind::MissingMethod);
        assert!(error.to_string().contains("code"), "{error}");
    }

    let mut boxed: Box<dyn Coder> =
        Box::new(Any::new(Box::new(gopher())).assert_iface::<dyn Coder>()?);
    assert_eq!(boxed.code(7), 7);
    Ok(())
}

#[test]
fn nil() {
    assert!(Any::nil().is_nil());
    assert_eq!(
        Any::nil()
            .assert_iface::<dyn Speaker>()
            .err()
            .map(|e| e.kind()),
        Some(ErrorKind::Nil)
    );
    let typed_nil = Any::new(None::<Box<Gopher>>);
    assert!(!typed_nil.is_nil() && typed_nil.value().is_nil());
}

#[test]
fn embedding() -> Result<()> {
    assert_eq!(
        Type::of::<Lead>().field_by_name("written").unwrap().index(),
        [1, 1]
    );
    let mut lead = Lead {
        team: 9,
        gopher: gopher(),
    };
    value_of(&mut lead).call_method("code", args![1u32])?;
    assert_eq!(Any::from(&mut lead).assert_iface::<dyn Coder>()?.code(2), 3);
    assert_eq!(
        (lead.team, value_of(&lead).field_by_name("written")?.uint()?),
        (9, 3)
    );
    Ok(())
}
