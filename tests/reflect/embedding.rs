//! Promoted fields and methods.

use std::rc::Rc;
use std::sync::Arc;

use gotype::Result;
use gotype::prelude::*;

#[go_interface]
trait Identified {
    fn ident(&self) -> u32;
}

#[go_interface]
trait Bumper {
    fn bump(&mut self) -> u32;
}

#[derive(GoType, Default)]
struct Base {
    pub id: u32,
    secret: u8,
}

#[go_methods]
impl Base {
    pub fn new(id: u32) -> Self {
        Self { id, secret: 0 }
    }
    pub fn ident(&self) -> u32 {
        self.id
    }
    pub fn bump(&mut self) -> u32 {
        self.id += 1;
        self.id
    }
}

/// Embeds one type, at an offset.
macro_rules! embedders {
    ($($name:ident: $base:ty;)*) => {$(
        #[derive(GoType, Default)]
        #[repr(C)]
        struct $name {
            pub pad: u64,
            #[go(embed)]
            pub base: $base,
        }
    )*};
}
embedders! { ByValue: Base; ByBox: Box<Base>; ByRc: Rc<Base>; ByArc: Arc<Base>; Deep: Box<ByBox>; }

#[derive(GoType, Default)]
struct Private {
    #[go(embed)]
    base: Base,
}

#[derive(GoType, Default)]
struct Shadowing {
    #[go(embed)]
    pub base: Base,
    pub ident: bool,
}

#[go_methods]
impl Shadowing {
    pub fn bump(&self) -> u32 {
        99
    }
}

#[derive(GoType, Default)]
struct Tied {
    #[go(embed)]
    pub left: ByValue,
    #[go(embed)]
    pub right: ByBox,
}

#[derive(GoType, Default)]
struct Uneven {
    #[go(embed)]
    pub far: ByValue,
    #[go(embed)]
    pub near: Base,
}

#[derive(GoType)]
struct Wrapper {
    #[go(embed)]
    pub inner: Iface<'static, dyn Identified>,
}

fn methods(ty: Type) -> Vec<&'static str> {
    ty.methods().map(|method| method.name()).collect()
}

fn check_exclusive<T: GoType + Default>() -> Result<()> {
    let mut outer = T::default();
    value_of(&mut outer).field_by_name("id")?.set_uint(5)?;
    assert_eq!(
        value_of(&mut outer)
            .call_method("bump", args![])?
            .assert::<u32>()?,
        6
    );
    assert_eq!(
        Any::from(&mut outer).assert_iface::<dyn Bumper>()?.bump(),
        7
    );
    assert_eq!(
        Any::from(&outer).assert_iface::<dyn Identified>()?.ident(),
        7
    );
    refused!(value_of(&outer).call_method("bump", args![]), Unaddressable);
    refused!(
        Any::from(&outer).assert_iface::<dyn Bumper>(),
        MissingMethod
    );
    refused!(
        value_of(&mut outer).field_by_name("secret")?.set_uint(1),
        Unexported
    );
    assert_eq!(methods(Type::of::<T>().pointer_to()), ["bump", "ident"]);
    assert_eq!(Any::new(outer).assert_iface::<dyn Identified>()?.ident(), 7);
    Ok(())
}

#[test]
fn an_owned_field_promotes_everything() -> Result<()> {
    check_exclusive::<ByValue>()?;
    check_exclusive::<ByBox>()?;
    check_exclusive::<Deep>()?;
    check_exclusive::<Private>()
}

fn check_shared<T: GoType>(mut outer: T) -> Result<()> {
    assert_eq!(value_of(&outer).field_by_name("id")?.uint()?, 3);
    assert_eq!(
        value_of(&outer)
            .call_method("ident", args![])?
            .assert::<u32>()?,
        3
    );
    assert_eq!(
        Any::from(&outer).assert_iface::<dyn Identified>()?.ident(),
        3
    );
    assert_eq!(methods(Type::of::<T>().pointer_to()), ["ident"]);
    refused!(
        value_of(&mut outer).field_by_name("id")?.set_uint(1),
        Unaddressable
    );
    refused!(
        value_of(&mut outer).call_method("bump", args![]),
        Unaddressable
    );
    refused!(
        Any::from(&mut outer).assert_iface::<dyn Bumper>(),
        MissingMethod
    );
    Ok(())
}

#[test]
fn a_shared_field_promotes_only_reading() -> Result<()> {
    check_shared(ByRc {
        pad: 0,
        base: Rc::new(Base::new(3)),
    })?;
    check_shared(ByArc {
        pad: 0,
        base: Arc::new(Base::new(3)),
    })?;
    refused!(
        value_of(&mut ByRc::default()).call_method("bump", args![]),
        Unaddressable,
        "cannot call `ByRc.bump`: it takes `&mut self`, and is embedded through a shared pointer"
    );
    Ok(())
}

#[test]
fn a_promoted_field_has_the_indices_that_lead_to_it() -> Result<()> {
    let ty = Type::of::<Deep>();
    let visible: Vec<_> = ty
        .visible_fields()
        .map(|field| (field.name(), field.index().to_vec()))
        .collect();
    assert_eq!(
        visible,
        [
            ("pad", vec![0]),
            ("base", vec![1]),
            ("id", vec![1, 1, 0]),
            ("secret", vec![1, 1, 1])
        ]
    );
    assert_eq!(ty.field_by_index(&[1, 1, 0]).unwrap().name(), "id");
    assert_eq!(
        ty.field_by_name_func(|name| name.eq_ignore_ascii_case("ID")),
        ty.field_by_name("id")
    );
    assert!(
        ty.field(1).unwrap().is_anonymous()
            && ty.num_field() == 2
            && ty.func_by_name("new").is_none()
    );

    let mut deep = Deep::default();
    value_of(&mut deep)
        .field_by_index(&[1, 1, 0])?
        .set_uint(4)?;
    assert_eq!(
        value_of(&deep)
            .field_by_name_func(|name| name == "id")?
            .uint()?,
        4
    );
    refused!(
        value_of(&deep).field_by_name("secert"),
        NotFound,
        "`Deep` has no field `secert`; did you mean `secret`?"
    );
    Ok(())
}

#[test]
fn a_private_embedded_field_cannot_itself_be_set() -> Result<()> {
    refused!(
        value_of(&mut Private::default())
            .field_by_name("base")?
            .set(Base::new(1)),
        Unexported
    );
    Ok(())
}

#[test]
fn the_shallowest_name_wins() -> Result<()> {
    let mut uneven = Uneven::default();
    value_of(&mut uneven).field_by_name("id")?.set_uint(1)?;
    value_of(&mut uneven).call_method("bump", args![])?;
    assert_eq!((uneven.near.id, uneven.far.base.id), (2, 0));

    let shadowing = Shadowing::default();
    assert_eq!(
        value_of(&shadowing)
            .call_method("bump", args![])?
            .assert::<u32>()?,
        99
    );
    assert_eq!(methods(Type::of::<Shadowing>()), ["bump"]);
    refused!(
        value_of(&shadowing).call_method("ident", args![]),
        NotFound,
        "`Shadowing` has no method `ident`; that is a field, so use `field_by_name`"
    );
    refused!(
        Any::from(&shadowing).assert_iface::<dyn Identified>(),
        MissingMethod
    );
    Ok(())
}

#[test]
fn a_tie_hides_both() -> Result<()> {
    let (tied, ty) = (Tied::default(), Type::of::<Tied>());
    assert_eq!(
        ty.visible_fields()
            .map(|field| field.name())
            .collect::<Vec<_>>(),
        ["left", "right"]
    );
    assert_eq!(
        (ty.field_by_name("id"), ty.pointer_to().num_method()),
        (None, 0)
    );
    refused!(
        value_of(&tied).field_by_name("id"),
        Ambiguous,
        "the field `id` of `Tied` is ambiguous: embedded fields tie for it, through `left` and `right`; name one first"
    );
    refused!(value_of(&tied).field_by_name("pad"), Ambiguous);
    refused!(
        value_of(&tied).call_method("ident", args![]),
        Ambiguous,
        "the method `ident` of `Tied` is ambiguous: two embedded fields or two traits have it"
    );
    refused!(
        Any::from(&tied).assert_iface::<dyn Identified>(),
        MissingMethod,
        "cannot assert `Tied` to `Identified`: missing method `ident` (`fn ident(&self) -> u32`); two embedded fields \
         or two traits tie for it"
    );
    assert_eq!(value_of(&tied).path("left.id")?.uint()?, 0);
    Ok(())
}

#[test]
fn an_embedded_interface_promotes_its_methods() -> Result<()> {
    let wrapper = Wrapper {
        inner: Any::new(Base::new(8)).assert_iface()?,
    };
    assert_eq!(methods(Type::of::<Wrapper>()), ["ident"]);
    assert_eq!(
        value_of(&wrapper)
            .call_method("ident", args![])?
            .assert::<u32>()?,
        8
    );
    assert_eq!(
        Any::new(wrapper).assert_iface::<dyn Identified>()?.ident(),
        8
    );
    Ok(())
}
