//! Satisfying an interface by structure, and calling through it.

use std::fmt::Debug;
use std::rc::Rc;

use gotype::Result;
use gotype::prelude::*;

#[go_interface]
trait Speaker {
    fn language(&self) -> &str;
}

#[go_interface]
trait Coder: Speaker + Debug {
    fn code(&mut self, lines: u32) -> u32;
    fn sign(&self, out: &mut String, prefix: &str);
    fn level(&self) -> String {
        format!("junior in {}", self.language())
    }
}

#[go_interface]
trait Eternal {
    fn language(&self) -> &'static str;
}

#[go_interface]
trait Counter {
    fn language(&self) -> usize;
}

#[go_interface]
trait Restless {
    fn language(&mut self) -> &str;
}

#[go_interface]
trait Empty {}

#[derive(GoType, Clone, Debug, Default)]
struct Gopher {
    pub written: u32,
}

#[go_methods]
impl Gopher {
    pub fn language(&self) -> &str {
        "Go"
    }
    pub fn code(&mut self, lines: u32) -> u32 {
        self.written += lines;
        self.written
    }
    pub fn sign(&self, out: &mut String, prefix: &str) {
        *out = format!("{prefix}{}", self.written);
    }
}

#[derive(GoType, Debug)]
struct Crab(pub String);

#[go_methods]
impl Crab {
    pub fn language(&self) -> &str {
        &self.0
    }
    pub fn code(&self, lines: u32) -> u32 {
        lines / 2
    }
    pub fn sign(&self, _: &mut String, _: &str) {}
    pub fn level(&self) -> String {
        "senior".into()
    }
}

mod shy {
    #[gotype::go_interface]
    pub trait Neighbour {
        fn language(&self) -> &str;
    }

    #[derive(gotype::GoType)]
    pub struct Shy;

    #[gotype::go_methods]
    impl Shy {
        fn language(&self) -> &str {
            "whisper"
        }
    }
}

#[derive(GoType)]
struct Team {
    pub lead: Iface<'static, dyn Speaker>,
    pub members: Vec<Iface<'static, dyn Speaker>>,
    pub note: Any<'static>,
}

#[go_methods]
impl Team {
    pub fn hire(&mut self, member: Iface<'static, dyn Speaker>) {
        self.members.push(member);
    }
    pub fn interview(&self, mut candidate: Iface<'_, dyn Coder>) -> u32 {
        candidate.code(10)
    }
    pub fn ask(&self, candidate: &Iface<'static, dyn Speaker>) -> String {
        candidate.language().into()
    }
    pub fn recruit(&self) -> Iface<'static, dyn Speaker> {
        Any::new(Crab("Rust".into())).assert_iface().unwrap()
    }
}

fn team() -> Team {
    Team {
        lead: Any::new(Gopher::default()).assert_iface().unwrap(),
        members: vec![],
        note: Any::nil(),
    }
}

#[test]
fn an_interface_is_a_type_with_sorted_methods() {
    let coder = Type::of::<dyn Coder>();
    assert_eq!(
        (coder.kind(), coder.name(), coder.to_string().as_str()),
        (Kind::Interface, "Coder", "dyn Coder")
    );
    assert_eq!(
        coder
            .methods()
            .map(|method| method.name())
            .collect::<Vec<_>>(),
        ["code", "language", "level", "sign"]
    );
    assert_eq!(coder.method(0).unwrap().ty().to_string(), "fn(u32) -> u32");
    assert_eq!(coder, Type::of::<Iface<'static, dyn Coder>>());
}

#[test]
fn method_sets_decide_what_implements() {
    let (gopher, speaker, coder) = (
        Type::of::<Gopher>(),
        Type::of::<dyn Speaker>(),
        Type::of::<dyn Coder>(),
    );
    let rows = [
        (gopher, true, false),
        (gopher.pointer_to(), true, true),
        (Type::of::<Box<Gopher>>(), true, true),
        (Type::of::<Rc<Gopher>>(), true, false),
        (Type::of::<Option<Gopher>>(), false, false),
        (Type::of::<Crab>(), true, true),
        (Type::of::<u8>(), false, false),
        (speaker, true, false),
        (coder, true, true),
    ];
    for (ty, speaks, codes) in rows {
        assert_eq!(
            (ty.implements(speaker), ty.implements(coder)),
            (speaks, codes),
            "{ty}"
        );
        assert_eq!(
            (ty.assignable_to(speaker), ty.convertible_to(coder)),
            (speaks, codes),
            "{ty}"
        );
        assert!(
            ty.implements(Type::of::<dyn Empty>()) && ty.assignable_to(Type::of::<Any>()),
            "{ty}"
        );
    }
    assert!(!gopher.implements(gopher));
    assert!(
        gopher.implements(Type::of::<dyn Restless>())
            && !Type::of::<dyn Restless>().implements(speaker)
    );
}

#[test]
fn calls_reach_the_value() -> Result<()> {
    let (mut gopher, mut out) = (Gopher::default(), String::new());
    let mut coder = Any::from(&mut gopher).assert_iface::<dyn Coder>()?;
    assert_eq!(
        (coder.code(2), coder.code(3), coder.language()),
        (2, 5, "Go")
    );
    coder.sign(&mut out, "lines: ");
    assert_eq!(format!("{coder:?}"), "Gopher { written: 5 }");
    drop(coder);
    assert_eq!((gopher.written, out.as_str()), (5, "lines: 5"));
    Ok(())
}

#[test]
fn a_default_body_runs_only_where_the_type_has_no_such_method() -> Result<()> {
    let coders: [Box<dyn Coder>; 2] = [
        Box::new(Any::new(Box::new(Gopher::default())).assert_iface::<dyn Coder>()?),
        Box::new(Any::new(Crab("Rust".into())).assert_iface::<dyn Coder>()?),
    ];
    assert_eq!(
        coders.map(|coder| coder.level()),
        ["junior in Go", "senior"]
    );
    Ok(())
}

#[test]
fn an_unexported_method_satisfies_only_its_own_module() -> Result<()> {
    use shy::Neighbour;
    assert_eq!(
        Any::new(shy::Shy)
            .assert_iface::<dyn Neighbour>()?
            .language(),
        "whisper"
    );
    refused!(
        Any::new(shy::Shy).assert_iface::<dyn Speaker>(),
        MissingMethod,
        "cannot assert `Shy` to `Speaker`: method `language` is not exported, so it satisfies only interfaces of \
         `reflect::interfaces::shy`; make it `pub` or mark it `#[go(export)]`"
    );
    Ok(())
}

#[test]
fn a_failure_names_the_method_and_the_cause_also_from_the_cache() {
    let mut gopher = Gopher::default();
    assert!(Any::from(&mut gopher).assert_iface::<dyn Coder>().is_ok());
    for _ in 0..2 {
        refused!(
            Any::new(7u8).assert_iface::<dyn Speaker>(),
            MissingMethod,
            "cannot assert `u8` to `Speaker`: missing method `language` (`fn language(&self) -> &str`)"
        );
        refused!(
            Any::from(&gopher).assert_iface::<dyn Counter>(),
            MissingMethod,
            "cannot assert `Gopher` to `Counter`: method `language` has another signature: found `fn language(&self) \
             -> &str`, expected `fn language(&self) -> usize`"
        );
        refused!(
            Any::from(&gopher).assert_iface::<dyn Eternal>(),
            MissingMethod,
            "cannot assert `Gopher` to `Eternal`: method `language` has another signature: found `fn language(&self) \
             -> &str`, expected `fn language(&self) -> &'static str`"
        );
        refused!(
            Any::from(&gopher).assert_iface::<dyn Coder>(),
            MissingMethod,
            "cannot assert `Gopher` to `Coder`: method `code` needs `&mut self`; assert `Any::from(&mut x)` or an \
             owned `Box` of it"
        );
        refused!(
            Any::from(&mut gopher).view().assert_iface::<dyn Coder>(),
            MissingMethod,
            "cannot assert `&mut Gopher` to `Coder`: method `code` needs `&mut self`, and the value is shared"
        );
        refused!(
            Any::new(Rc::new(gopher.clone())).assert_iface::<dyn Coder>(),
            MissingMethod
        );
        refused!(
            Any::new(Some(gopher.clone())).assert_iface::<dyn Speaker>(),
            MissingMethod,
            "cannot assert `Option<Gopher>` to `Speaker`: missing method `language` (`fn language(&self) -> &str`); \
             assert what is inside the `Option`"
        );
        refused!(
            Any::nil().assert_iface::<dyn Empty>(),
            Nil,
            "cannot assert nil to `Empty`"
        );
    }
}

#[test]
fn an_interface_field_is_opened_set_and_called() -> Result<()> {
    let mut team = team();
    let mut lead = value_of(&mut team).field_by_name("lead")?;
    assert_eq!(
        (lead.kind(), lead.view().elem()?.ty()),
        (Kind::Interface, Type::of::<Gopher>())
    );
    assert_eq!(
        lead.view()
            .call_method("language", args![])?
            .value()
            .str()?,
        "Go"
    );
    refused!(
        lead.view().call_method("sign", args![]),
        NotFound,
        "`dyn Speaker` has no method `sign`; it has `language`"
    );
    refused!(
        lead.set(7u8),
        MissingMethod,
        "cannot set `Team.lead`: cannot assert `u8` to `Speaker`: missing method `language` (`fn language(&self) -> \
         &str`)"
    );
    refused!(lead.set(Any::nil()), Nil);
    lead.set(Crab("Rust".into()))?;
    value_of(&mut team)
        .field_by_name("members")?
        .append(&Gopher::default())?;
    assert_eq!(
        (team.lead.language(), team.members[0].language()),
        ("Rust", "Go")
    );
    Ok(())
}

#[test]
fn an_any_field_holds_anything_or_nil() -> Result<()> {
    let mut team = team();
    let mut note = value_of(&mut team).field_by_name("note")?;
    assert!(note.is_nil() && note.is_zero());
    refused!(
        note.view().elem(),
        Nil,
        "cannot open `Team.note`: it is nil"
    );
    note.set("text")?;
    assert_eq!(note.view().interface()?.ty(), Type::of::<String>());
    note.set(vec![1u8])?;
    assert_eq!(note.view().path("[0]")?.uint()?, 1);
    note.set_zero()?;
    assert!(team.note.is_nil());
    Ok(())
}

#[test]
fn interfaces_are_parameters_and_results() -> Result<()> {
    let (mut team, mut gopher) = (team(), Gopher::default());
    value_of(&mut team).call_method("hire", args![Crab("C".into())])?;
    assert_eq!(team.members[0].language(), "C");
    assert_eq!(
        value_of(&team)
            .call_method("interview", args![&mut gopher])?
            .assert::<u32>()?,
        10
    );
    assert_eq!(gopher.written, 10);
    refused!(
        value_of(&team).call_method("interview", args![&gopher]),
        MissingMethod,
        "cannot call `Team.interview`: argument 1 (`candidate`): cannot assert `Gopher` to `Coder`: method `code` \
         needs `&mut self`; assert `Any::from(&mut x)` or an owned `Box` of it"
    );
    assert_eq!(
        value_of(&team)
            .call_method("ask", args![&gopher])?
            .assert::<String>()?,
        "Go"
    );
    assert_eq!(
        value_of(&team)
            .call_method("recruit", args![])?
            .assert::<Crab>()?
            .0,
        "Rust"
    );
    Ok(())
}

#[test]
fn a_method_of_an_interface_runs_on_any_implementor() -> Result<()> {
    let language = Type::of::<dyn Speaker>().method(0).unwrap();
    assert_eq!(
        language
            .call(value_of(&Gopher::default()), args![])?
            .value()
            .str()?,
        "Go"
    );
    assert_eq!(
        language
            .call(value_of(&team().lead), args![])?
            .value()
            .str()?,
        "Go"
    );
    refused!(language.call(value_of(&1u8), args![]), MissingMethod);
    Ok(())
}

#[go_interface]
trait Labelled {
    fn label(&self) -> &'static str {
        "default"
    }
}

mod overriding {
    #[derive(gotype::GoType)]
    pub struct Unseen;

    #[gotype::go_methods]
    impl super::Labelled for Unseen {
        fn label(&self) -> &'static str {
            "own"
        }
    }

    #[derive(gotype::GoType)]
    pub struct Unrelated;

    #[gotype::go_methods]
    impl Unrelated {
        fn label(&self) -> &'static str {
            "private"
        }
    }
}

#[test]
fn a_default_body_does_not_replace_an_unexported_override() -> Result<()> {
    refused!(
        Any::new(overriding::Unseen).assert_iface::<dyn Labelled>(),
        MissingMethod,
        "cannot assert `Unseen` to `Labelled`: method `label` is not exported, so it satisfies only interfaces of \
         `reflect::interfaces::overriding`; mark it or its block `#[go(export)]`"
    );
    assert_eq!(
        Any::new(overriding::Unrelated)
            .assert_iface::<dyn Labelled>()?
            .label(),
        "default"
    );
    Ok(())
}

#[test]
fn a_plain_impl_is_told_to_list_its_methods() {
    #[go_interface]
    trait Quiet {
        fn hush(&self);
    }

    #[derive(GoType)]
    struct Mouse;

    impl Quiet for Mouse {
        fn hush(&self) {}
    }

    refused!(
        Any::from(&mut Mouse).assert_iface::<dyn Quiet>(),
        MissingMethod,
        "cannot assert `&mut Mouse` to `Quiet`: missing method `hush` (`fn hush(&self)`); mark its `impl` block \
         `#[go_methods]`"
    );
}
