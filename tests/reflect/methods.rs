//! Method sets, signatures and receivers.

use std::rc::Rc;
use std::sync::Arc;

use gotype::prelude::*;
use gotype::{Passing, Result};

#[derive(GoType, Default)]
struct User {
    pub name: String,
}

#[go_methods]
impl User {
    pub fn new(name: &str) -> Self {
        Self { name: name.into() }
    }
    /// Changes the name.
    #[go(tag(rpc = "setName"))]
    pub fn rename(&mut self, name: String) {
        self.name = name;
    }
    pub fn name(&self) -> &str {
        &self.name
    }
    fn secret(&self) -> u8 {
        7
    }
    #[go(export)]
    fn r#loop(&self) -> u8 {
        self.secret()
    }
    #[go(skip)]
    pub fn into_name(self) -> String {
        self.name
    }
}

mod elsewhere {
    #[gotype::go_methods]
    impl super::User {
        pub fn greet(&self, greeting: &str, out: &mut String) -> (usize, bool) {
            *out = format!("{greeting}, {}", self.name);
            (out.len(), true)
        }
    }
}

trait Describe {
    fn describe(&self) -> String;
}

#[go_methods]
#[go(export)]
impl Describe for User {
    fn describe(&self) -> String {
        format!("user {}", self.name)
    }
}

#[derive(GoType, Clone, Copy)]
#[go(transparent)]
struct Celsius(pub f64);

#[go_methods]
impl Celsius {
    pub fn doubled(self) -> f64 {
        self.0 * 2.0
    }
}

#[derive(GoType)]
struct Bare;

#[derive(GoType)]
struct Account {
    owner: User,
}

fn names(ty: Type) -> Vec<&'static str> {
    ty.methods().map(|method| method.name()).collect()
}

#[test]
fn blocks_merge_into_two_sorted_sets() {
    let user = Type::of::<User>();
    for shared in [
        user,
        Type::of::<Rc<User>>(),
        Type::of::<Arc<User>>(),
        Type::of::<&'static User>(),
    ] {
        assert_eq!(
            names(shared),
            ["describe", "greet", "loop", "name"],
            "{shared}"
        );
        assert!(shared.method_by_name("rename").is_none());
    }
    for pointer in [user.pointer_to(), Type::of::<Box<User>>()] {
        assert_eq!(
            names(pointer),
            ["describe", "greet", "loop", "name", "rename"],
            "{pointer}"
        );
    }
    assert_eq!(
        (user.num_method(), user.method(1).unwrap().name()),
        (4, "greet")
    );
    assert!(user.method(4).is_none() && user.method_by_name("secret").is_none());
    assert_eq!(Type::of::<Option<User>>().num_method(), 0);
}

#[test]
fn a_method_has_its_signature_tag_and_doc() {
    let pointer = Type::of::<User>().pointer_to();
    let rename = pointer.method_by_name("rename").unwrap();
    assert_eq!(
        (rename.receiver(), rename.result()),
        (Passing::Mut, Type::of::<()>())
    );
    assert_eq!(
        (rename.doc(), rename.tag().get("rpc").as_ref()),
        ("Changes the name.", "setName")
    );
    assert_eq!(rename.to_string(), "fn rename(&mut self, name: String)");
    assert_eq!(
        (rename.ty().to_string().as_str(), rename.ty().num_out()),
        ("fn(&mut User, String)", 0)
    );

    let greet = Type::of::<User>().method_by_name("greet").unwrap();
    let (text, out) = (Type::of::<str>(), Type::of::<String>().pointer_to());
    let params: Vec<_> = greet
        .params()
        .map(|param| (param.name(), param.ty(), param.passing()))
        .collect();
    assert_eq!(
        params,
        [("greeting", text, Passing::Ref), ("out", out, Passing::Mut)]
    );
    assert_eq!(greet.ty().kind(), Kind::Func);
    assert_eq!(
        greet.ty().inputs().collect::<Vec<_>>(),
        [Type::of::<User>(), text, out]
    );
    assert_eq!(
        greet.ty().outputs().collect::<Vec<_>>(),
        [Type::of::<usize>(), Type::of::<bool>()]
    );
    assert_eq!(
        greet.ty().to_string(),
        "fn(&User, &str, &mut String) -> (usize, bool)"
    );
}

#[test]
fn there_are_three_ways_to_call() -> Result<()> {
    let mut user = User::new("a");
    value_of(&mut user).call_method("rename", args!["b"])?;
    assert_eq!(user.name, "b");
    let mut bound = value_of(&mut user).method_by_name("rename")?;
    assert_eq!(
        (bound.kind(), bound.ty().to_string().as_str()),
        (Kind::Func, "fn(String)")
    );
    bound.reborrow().call(args!["c"])?;
    refused!(bound.view().call(args!["x"]), Unaddressable);
    bound.call(args!["d"])?;
    assert_eq!(
        value_of(&user)
            .method(0)?
            .call(args![])?
            .assert::<String>()?,
        "user d"
    );
    type_of(&mut user)
        .method_by_name("rename")
        .unwrap()
        .call(value_of(&mut user), args!["e"])?;
    assert_eq!(user.into_name(), "e");
    Ok(())
}

#[test]
fn a_mut_method_needs_a_receiver_that_is_not_shared() -> Result<()> {
    let mut user = User::new("a");
    value_of(&mut user)
        .elem()?
        .call_method("rename", args!["addressable"])?;
    refused!(
        value_of(&user).call_method("rename", args!["x"]),
        Unaddressable,
        "cannot call `User.rename`: it takes `&mut self`, and this `User` is shared; start from `value_of(&mut x)`"
    );
    refused!(
        value_of(&mut user).view().call_method("rename", args!["x"]),
        Unaddressable
    );
    assert_eq!(user.name, "addressable");

    let mut boxed = Box::new(user);
    value_of(&mut boxed).call_method("rename", args!["boxed"])?;
    refused!(
        value_of(&boxed).call_method("rename", args!["x"]),
        Unaddressable
    );
    let mut counted = Rc::<User>::from(boxed);
    refused!(
        value_of(&mut counted).call_method("rename", args!["x"]),
        Unaddressable
    );
    assert_eq!(
        value_of(&counted)
            .call_method("name", args![])?
            .value()
            .str()?,
        "boxed"
    );
    Ok(())
}

#[test]
fn a_copy_type_may_take_self() -> Result<()> {
    assert_eq!(
        Type::of::<Celsius>().method(0).unwrap().receiver(),
        Passing::Value
    );
    assert_eq!(
        value_of(&Celsius(2.5))
            .call_method("doubled", args![])?
            .assert::<f64>()?,
        5.0
    );
    refused!(
        value_of(&2.5f64).call_method("doubled", args![]),
        NotFound,
        "`f64` has no method `doubled`"
    );
    Ok(())
}

#[test]
fn functions_without_a_receiver_are_apart() -> Result<()> {
    let new = Type::of::<User>().func_by_name("new").unwrap();
    assert_eq!(
        (new.to_string().as_str(), new.ty().num_in()),
        ("fn new(name: &str) -> User", 1)
    );
    assert_eq!(new.call(args!["made"])?.assert::<User>()?.name, "made");
    assert_eq!(Type::of::<User>().funcs().count(), 1);
    assert!(Type::of::<User>().func_by_name("name").is_none());
    refused!(
        new.call(args![]),
        ArgCount,
        "cannot call `User::new`: it takes 1 argument (name: &str), but was given 0"
    );
    Ok(())
}

#[test]
fn a_refusal_says_what_to_do() -> Result<()> {
    let user = User::default();
    refused!(
        value_of(&user).call_method("gret", args![]),
        NotFound,
        "`User` has no method `gret`; did you mean `greet`?"
    );
    refused!(
        value_of(&user).call_method("secret", args![]),
        Unexported,
        "cannot call `User.secret`: the method is not exported; make it `pub` or mark it `#[go(export)]`"
    );
    refused!(
        value_of(&user).call_method("new", args![]),
        NotFound,
        "`User` has no method `new`; that function takes no `self`, so use `func_by_name`"
    );
    refused!(value_of(&user).call_method("into_name", args![]), NotFound);
    refused!(
        value_of(&user).method(4),
        OutOfRange,
        "`User` has no method at index 4; `num_method` is 4"
    );
    refused!(
        value_of(&Bare).call_method("run", args![]),
        NotFound,
        "`Bare` has no method `run`; mark its `impl` block `#[go_methods]`"
    );
    refused!(
        Any::nil().value().call_method("run", args![]),
        Nil,
        "cannot call `run` on nil"
    );
    refused!(
        value_of(&user).method(0)?.interface(),
        Unsupported,
        "the bound method `User.describe` can be called, but not passed on"
    );
    refused!(
        Type::of::<User>()
            .method(0)
            .unwrap()
            .call(value_of(&Bare), args![]),
        TypeMismatch,
        "cannot call `User.describe`: the receiver: expected `User`, found `Bare`"
    );
    refused!(
        value_of(&Account { owner: user })
            .field(0)?
            .call_method("name", args![]),
        Unexported,
        "cannot call `name` on `Account.owner`: the field is not exported; make it `pub` or mark it `#[go(export)]`"
    );
    refused!(
        value_of(&Some(User::default())).call_method("name", args![]),
        NotFound,
        "`Option<User>` has no method `name`; `elem()` gives what is inside"
    );
    Ok(())
}

#[test]
fn methods_are_equal_by_type_and_name() {
    let ty = Type::of::<User>();
    let name = ty.method_by_name("name").unwrap();
    assert_eq!(
        ty.methods()
            .filter(|method| *method == name)
            .collect::<Vec<_>>(),
        [name]
    );
    assert_ne!(name, ty.method_by_name("greet").unwrap());
    assert_ne!(name, ty.pointer_to().method_by_name("name").unwrap());
}

#[test]
fn a_parameter_says_whether_it_is_injected() {
    #[derive(GoType)]
    struct Api;
    #[go_methods]
    impl Api {
        pub fn add(&self, left: u8, #[go(inject)] right: u8) -> u8 {
            left + right
        }
    }
    let add = Type::of::<Api>().method_by_name("add").unwrap();
    let marks: Vec<_> = add.params().map(|param| param.is_injected()).collect();
    assert_eq!(marks, [false, true]);
    assert_eq!(add.tag().as_str(), "");
}
