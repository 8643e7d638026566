//! Types, tags, addressability and calls by name: the main job.

use gotype::{Any, ErrorKind, GoType, Kind, Result, Type, args, go_methods, type_of, value_of};

#[derive(GoType, Clone, Debug, PartialEq)]
pub struct User {
    #[go(tag = r#"json:"name" db:"user_name""#)]
    pub name: String,
    #[go(tag(json = "age,omitempty"))]
    pub age: u8,
    pub scores: Vec<i64>,
    pin: i32,
}

#[go_methods]
impl User {
    pub fn get_name(&self) -> &str {
        &self.name
    }
    pub fn rename(&mut self, name: String) {
        self.name = name;
    }
    fn pin(&self) -> i32 {
        self.pin
    }
}

mod elsewhere {
    #[gotype::go_methods]
    impl super::User {
        pub fn add(&self, a: i64, b: i64) -> i64 {
            a + b + i64::from(self.age)
        }
        pub fn greet(&self, greeting: &str, out: &mut String) {
            out.push_str(&format!("{greeting}, {}", self.name));
        }
    }
}

#[derive(GoType)]
#[go(transparent)]
pub struct Names(pub Vec<String>);

#[go_methods]
impl Names {
    pub fn count(&self) -> usize {
        self.0.len()
    }
}

fn user() -> User {
    User {
        name: "nino".into(),
        age: 27,
        scores: vec![1, 3, 5],
        pin: 1234,
    }
}

fn refusal<T>(result: Result<T>) -> ErrorKind {
    result.err().expect("this should have been refused").kind()
}

#[test]
fn metadata() -> Result<()> {
    type Alias = User;
    let t = Type::of::<User>();
    assert_eq!(
        (t.name(), t.kind(), t.size(), t.align()),
        ("User", Kind::Struct, size_of::<User>(), align_of::<User>())
    );
    assert_eq!(t.pkg_path(), module_path!());
    assert_eq!(t, Type::of::<Alias>());
    assert_eq!(t, type_of(&user()));
    assert_eq!(t.pointer_to(), type_of(&mut user()));
    assert_eq!(t, Type::lookup(&format!("{}::User", module_path!()))?);
    assert_eq!(refusal(Type::lookup("NoSuchType")), ErrorKind::NotFound);

    let fields: Vec<_> = t.fields().map(|f| (f.name(), f.is_exported())).collect();
    assert_eq!(
        fields,
        [
            ("name", true),
            ("age", true),
            ("scores", true),
            ("pin", false)
        ]
    );
    let age = t.field_by_name("age").unwrap();
    assert_eq!(
        (age.offset(), age.ty().bits()),
        (Some(std::mem::offset_of!(User, age)), Some(8))
    );
    assert_eq!(age.tag().as_str(), r#"json:"age,omitempty""#);
    assert_eq!(t.field(0).unwrap().tag().get("db"), "user_name");
    assert!(age.tag().lookup("db").is_none());

    let names = Type::of::<Names>();
    assert_eq!(
        (names.name(), names.kind(), names.elem()),
        ("Names", Kind::Slice, Some(Type::of::<String>()))
    );
    assert_ne!(names, Type::of::<Vec<String>>());
    Ok(())
}

#[test]
fn addressability() -> Result<()> {
    let mut text = String::from("old");
    assert_eq!(
        refusal(value_of(&text).set_string("new")),
        ErrorKind::Unaddressable
    );
    assert_eq!(
        refusal(value_of(&mut text).set_string("new")),
        ErrorKind::Unaddressable
    );
    value_of(&mut text).elem()?.set_string("new")?;
    assert_eq!(text, "new");

    let mut u = user();
    let mut v = value_of(&mut u).elem()?;
    v.reborrow().field_by_name("age")?.set_uint(28)?;
    v.reborrow().field_by_name("scores")?.index(1)?.set_int(4)?;
    assert_eq!(
        refusal(v.reborrow().field_by_name("age")?.set_uint(256)),
        ErrorKind::Overflow
    );
    assert_eq!(
        refusal(v.reborrow().field_by_name("age")?.set_string("x")),
        ErrorKind::WrongKind
    );
    assert_eq!(
        refusal(v.reborrow().field_by_name("age")?.set(1.5f64)),
        ErrorKind::TypeMismatch
    );
    assert_eq!(
        refusal(v.view().field_by_name("age")?.set_uint(1)),
        ErrorKind::Unaddressable
    );
    assert_eq!(
        refusal(v.view().field_by_name("scores")?.index(3)),
        ErrorKind::OutOfRange
    );
    assert_eq!(refusal(v.view().field_by_name("nmae")), ErrorKind::NotFound);

    let mut pin = v.field_by_name("pin")?;
    assert_eq!(
        (pin.int()?, pin.can_addr(), pin.can_set()),
        (1234, true, false)
    );
    assert_eq!(refusal(pin.set_int(0)), ErrorKind::Unexported);
    assert_eq!(refusal(pin.interface()), ErrorKind::Unexported);
    assert_eq!(
        u,
        User {
            age: 28,
            scores: vec![1, 4, 5],
            ..user()
        }
    );

    // A view of a pointer must not lead back to something addressable.
    assert!(!value_of(&mut u).view().elem()?.can_addr());

    value_of(&mut u).elem()?.set(User { pin: 1, ..user() })?;
    assert_eq!(u.pin(), 1);
    assert_eq!(value_of(&u).interface()?.downcast_ref::<User>(), Some(&u));
    Ok(())
}

#[test]
fn methods() -> Result<()> {
    let names = |t: Type| t.methods().map(|m| m.name()).collect::<Vec<_>>();
    let t = Type::of::<User>();
    assert_eq!(names(t), ["add", "get_name", "greet"]);
    assert_eq!(
        names(t.pointer_to()),
        ["add", "get_name", "greet", "rename"]
    );

    let mut u = user();
    assert_eq!(
        value_of(&u)
            .method_by_name("add")?
            .call(args![1i64, 2i64])?
            .assert::<i64>()?,
        30
    );
    assert_eq!(
        t.method_by_name("add")
            .unwrap()
            .call(value_of(&u), args![2i64, 2i64])?
            .assert::<i64>()?,
        31
    );
    let built_at_run_time: Vec<Any> = (3..5i64).map(Any::new).collect();
    assert_eq!(
        value_of(&u)
            .call_method("add", built_at_run_time)?
            .assert::<i64>()?,
        34
    );
    value_of(&mut u).call_method("rename", args!["tom"])?;
    assert_eq!(
        value_of(&u)
            .call_method("get_name", args![])?
            .value()
            .str()?,
        "tom"
    );
    let mut out = String::new();
    value_of(&u).call_method("greet", args![&String::from("hi"), &mut out])?;
    assert_eq!(out, "hi, tom");
    assert_eq!(
        Any::new(Names(vec![out]))
            .value()
            .call_method("count", args![])?
            .assert::<usize>()?,
        1
    );

    assert_eq!(
        refusal(value_of(&u).call_method("rename", args!["x"])),
        ErrorKind::Unaddressable
    );
    assert_eq!(
        refusal(value_of(&u).call_method("pin", args![])),
        ErrorKind::Unexported
    );
    assert_eq!(
        refusal(value_of(&u).call_method("add", args![1i64])),
        ErrorKind::ArgCount
    );
    assert_eq!(
        refusal(value_of(&u).call_method("add", args![1i64, "two"])),
        ErrorKind::TypeMismatch
    );
    Ok(())
}
