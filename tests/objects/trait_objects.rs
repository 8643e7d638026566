//! `Box`, `Rc` and `Arc` of a `dyn` type that extends `Reflect`.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use gotype::prelude::*;
use gotype::{Reflect, register, view_of};

trait Shape: Reflect {
    fn area(&self) -> f64;
}

#[derive(GoType, Clone, Default)]
struct Square {
    pub side: f64,
}

#[go_methods]
impl Square {
    pub fn grow(&mut self) {
        self.side += 1.0;
    }
}

/// It is neither `Clone`, `Send` nor `Sync`.
#[derive(GoType, Default)]
struct Blot {
    pub size: Rc<Cell<f64>>,
    secret: u8,
}

/// It is not registered as a `Shape`.
#[derive(GoType, Clone)]
struct Dot;

impl Shape for Square {
    fn area(&self) -> f64 {
        self.side * self.side
    }
}

impl Shape for Blot {
    fn area(&self) -> f64 {
        self.size.get()
    }
}

impl Shape for Dot {
    fn area(&self) -> f64 {
        0.0
    }
}

register!(Square as dyn Shape, Blot as dyn Shape);

#[derive(GoType)]
struct Scene {
    pub boxed: Box<dyn Shape>,
    pub shared: Arc<dyn Shape + Send + Sync>,
    pub named: BTreeMap<String, Option<Rc<dyn Shape>>>,
    hidden: Box<dyn Shape>,
}

#[go_methods]
impl Scene {
    pub fn replace(&mut self, shape: Box<dyn Shape>) -> Box<dyn Shape> {
        std::mem::replace(&mut self.boxed, shape)
    }

    pub fn measure(&self, shape: &dyn Shape) -> f64 {
        shape.area()
    }

    pub fn erase(&self, shape: &mut Box<dyn Shape>) {
        *shape = Box::new(Dot);
    }

    pub fn enlarge(&self, shape: &mut dyn Shape) {
        shape.reflect_mut().call_method("grow", args![]).unwrap();
    }
}

fn square(side: f64) -> Square {
    Square { side }
}

fn scene() -> Scene {
    let named: Rc<dyn Shape> = Rc::new(square(3.0));
    Scene {
        boxed: Box::new(square(1.0)),
        shared: Arc::new(square(2.0)),
        named: BTreeMap::from([("a".to_owned(), Some(named))]),
        hidden: Box::new(Blot::default()),
    }
}

fn at<'a>(scene: &'a mut Scene, path: &str) -> Value<'a> {
    value_of(scene).path(path).unwrap()
}

#[test]
fn the_pointer_is_an_interface_that_shows_its_concrete_value() {
    let mut scene = scene();
    for name in ["boxed", "shared"] {
        let object = at(&mut scene, name);
        assert_eq!(object.kind(), Kind::Interface);
        assert!(object.ty().is_trait_object() && !object.is_nil());
        assert_eq!(object.elem().unwrap().ty(), Type::of::<Square>());
    }
    assert_eq!(at(&mut scene, "boxed").ty().to_string(), "Box<dyn Shape>");
    assert_eq!(at(&mut scene, "named.a.side").float().unwrap(), 3.0);
    assert_eq!(
        at(&mut scene, "named").to_string(),
        r#"{"a": Some(Square { side: 3.0 })}"#
    );
    assert_eq!(scene.boxed.reflect().ty(), Type::of::<Square>());
}

#[test]
fn a_trait_that_does_not_extend_reflect_stays_opaque() {
    #[derive(GoType)]
    struct Holder(pub Box<dyn std::fmt::Debug>);

    assert_eq!(
        Type::of::<Holder>().field(0).unwrap().ty().kind(),
        Kind::Opaque
    );
}

#[test]
fn only_a_box_that_is_not_shared_leads_to_an_addressable_value() {
    let mut scene = scene();
    at(&mut scene, "boxed.side").set_float(4.0).unwrap();
    at(&mut scene, "boxed")
        .call_method("grow", args![])
        .unwrap();
    assert_eq!(scene.boxed.area(), 25.0);

    assert!(!value_of(&scene).path("boxed.side").unwrap().can_addr());
    assert!(!at(&mut scene, "shared.side").can_addr());
    assert!(!at(&mut scene, "named.a.side").can_addr());
    let refusal = at(&mut scene, "shared")
        .call_method("grow", args![])
        .unwrap_err();
    assert_eq!(refusal.kind(), ErrorKind::Unaddressable);
}

#[test]
fn a_counted_pointer_is_written_through_only_while_it_is_the_only_one() {
    let mut scene = scene();
    let other = Arc::clone(&scene.shared);
    assert!(at(&mut scene, "shared").unique_elem().is_none());
    drop(other);

    let target = at(&mut scene, "shared").unique_elem().unwrap();
    target.field(0).unwrap().set_float(5.0).unwrap();
    assert_eq!(scene.shared.area(), 25.0);
    assert!(
        value_of(&scene)
            .path("shared")
            .unwrap()
            .unique_elem()
            .is_none()
    );
}

#[test]
fn what_is_unexported_or_redacted_stays_so() {
    #[derive(GoType)]
    struct Vault(#[go(redact)] pub Box<dyn Shape>);

    let mut scene = scene();
    let concrete = at(&mut scene, "hidden").elem().unwrap();
    assert!(concrete.downcast_ref::<Blot>().is_none() && !concrete.can_set());
    assert!(
        at(&mut scene, "hidden.size")
            .elem()
            .unwrap()
            .borrow()
            .is_err()
    );
    assert!(at(&mut scene, "hidden").to_any().is_err());

    scene.boxed = Box::new(Blot::default());
    let refusal = at(&mut scene, "boxed.secret").set_uint(1).unwrap_err();
    assert_eq!(refusal.kind(), ErrorKind::Unexported);

    let vault = Vault(Box::new(square(1.0)));
    assert!(value_of(&vault).path("0.side").unwrap().is_redacted());
}

#[test]
fn objects_are_equal_if_their_concrete_types_and_values_are() {
    let is_equal = |shape: Box<dyn Shape>| {
        let other = Scene {
            boxed: shape,
            ..scene()
        };
        let first = scene();
        let [a, b] = [&first, &other].map(|scene| value_of(scene).field(0).unwrap());
        deep_equal(a, b)
    };
    assert!(is_equal(Box::new(square(1.0))));
    assert!(!is_equal(Box::new(square(2.0))) && !is_equal(Box::new(Dot)));
}

#[test]
fn a_cycle_through_an_object_is_seen() {
    trait Link: Reflect {}
    #[derive(GoType)]
    struct Node(pub RefCell<Option<Rc<dyn Link>>>);
    impl Link for Node {}

    let [a, b] = [(); 2].map(|()| {
        let node = Rc::new(Node(RefCell::new(None)));
        *node.0.borrow_mut() = Some(node.clone());
        node
    });
    assert_eq!(value_of(&*a).to_string(), "Node(Some(<cycle>))");
    assert!(deep_equal(value_of(&*a), value_of(&*b)));
    a.0.take();
    b.0.take();
}

#[test]
fn a_registered_type_is_made_into_an_object_by_name() {
    let made = |name| Type::lookup(name).unwrap().zero().unwrap();
    let shape = made("Square")
        .into_dyn::<dyn Shape + Send + Sync>()
        .unwrap();
    assert_eq!(shape.reflect().ty(), Type::of::<Square>());
    assert!(made("Blot").into_dyn::<dyn Shape>().is_ok());
    assert!(made("Blot").into_dyn::<dyn Shape + Send>().is_err());
    assert!(made("Blot").into_dyn::<dyn Shape + Sync>().is_err());

    let refusal = made("Dot").into_dyn::<dyn Shape>().err().unwrap();
    assert_eq!(refusal.kind(), ErrorKind::TypeMismatch);
    assert_eq!(
        refusal.to_string(),
        "cannot make a `Dot` into a `Box<dyn Shape>`: it is not registered as one, or lacks its \
         `Send` or `Sync`; write `register!(Dot as dyn ...)`, or use one of `Blot`, `Square`"
    );

    let object = Type::of::<Scene>().field(0).unwrap().ty();
    assert!(
        object
            .implementors()
            .eq([Type::of::<Blot>(), Type::of::<Square>()])
    );
}

#[test]
fn into_dyn_clones_a_borrow_and_refuses_what_it_may_not_take() {
    let kind = |any: Any<'_>| any.into_dyn::<dyn Shape>().err().map(|error| error.kind());
    assert_eq!(
        Any::from(&square(2.0))
            .into_dyn::<dyn Shape>()
            .unwrap()
            .area(),
        4.0
    );
    assert_eq!(
        kind(Any::from(&Blot::default())),
        Some(ErrorKind::Unsupported)
    );
    assert_eq!(kind(Any::nil()), Some(ErrorKind::Nil));

    let mut scene = Scene {
        hidden: Box::new(square(1.0)),
        ..scene()
    };
    let [unexported] = args![at(&mut scene, "hidden").elem().unwrap()];
    assert_eq!(kind(unexported), Some(ErrorKind::Unexported));
}

#[test]
fn a_registered_type_is_assigned_and_passed_as_an_object() {
    let mut scene = scene();
    at(&mut scene, "boxed").set(square(2.0)).unwrap();
    at(&mut scene, "shared")
        .set(Any::from(&square(3.0)))
        .unwrap();
    assert!(at(&mut scene, "shared").set(Blot::default()).is_err());
    assert!(at(&mut scene, "boxed").set(Dot).is_err());
    assert_eq!((scene.boxed.area(), scene.shared.area()), (4.0, 9.0));

    let old = value_of(&mut scene)
        .call_method("replace", args![square(5.0)])
        .unwrap();
    assert_eq!(old.value().to_string(), "Square { side: 2.0 }");
    assert_eq!(old.into_dyn::<dyn Shape>().unwrap().area(), 4.0);
    assert_eq!(scene.boxed.area(), 25.0);
}

#[test]
fn a_copy_never_stands_in_for_an_object_that_a_method_changes() {
    let (scene, mut lent) = (scene(), square(2.0));
    let area = value_of(&scene)
        .call_method("measure", args![&lent])
        .unwrap();
    assert_eq!(area.assert::<f64>().unwrap(), 4.0);
    for name in ["erase", "enlarge"] {
        let refusal = value_of(&scene)
            .call_method(name, args![&mut lent])
            .unwrap_err();
        assert_eq!(refusal.kind(), ErrorKind::TypeMismatch);
    }
}

#[test]
fn a_box_is_cloned_only_if_its_value_is_clone_and_registered() {
    let copy = |shape: Box<dyn Shape>| {
        let scene = Scene {
            boxed: shape,
            ..scene()
        };
        let copy = value_of(&scene).field(0).unwrap().to_any();
        copy.ok()
            .map(|copy| copy.into_dyn::<dyn Shape>().unwrap().area())
    };
    assert_eq!(copy(Box::new(square(2.0))), Some(4.0));
    assert_eq!(copy(Box::<Blot>::default()), None);
    assert_eq!(copy(Box::new(Dot)), None);
}

#[test]
fn an_object_is_seen_inside_a_view() {
    #[derive(GoType)]
    struct Selection<'a>(pub &'a [Box<dyn Shape>]);

    let shapes: [Box<dyn Shape>; 1] = [Box::new(Dot)];
    assert_eq!(view_of(&Selection(&shapes)).to_string(), "Selection([Dot])");
}

#[cfg(feature = "full")]
#[test]
fn the_concrete_value_is_encoded_and_nothing_is_decoded() {
    use gotype::serde::{Decoder, Encode};

    let mut scene = scene();
    let json = serde_json::to_string(&Encode::new(value_of(&scene), "json")).unwrap();
    assert_eq!(
        json,
        r#"{"boxed":{"side":1.0},"shared":{"side":2.0},"named":{"a":{"side":3.0}}}"#
    );

    let input = serde_json::json!({"boxed": {"side": 9.0}});
    let refusal = Decoder::new("json")
        .decode_into(value_of(&mut scene), input)
        .unwrap_err();
    assert!(
        refusal
            .to_string()
            .contains("the input does not name a type"),
        "{refusal}"
    );
    assert_eq!(scene.boxed.area(), 1.0);
}

#[cfg(feature = "full")]
#[test]
fn a_diff_enters_an_object_or_replaces_it() {
    trait Label: Reflect {}
    impl Label for Square {}
    impl Label for String {}
    register!(Square as dyn Label, String as dyn Label);
    #[derive(GoType)]
    struct Sign(pub Box<dyn Label>);

    for old in [
        Box::new(square(7.0)) as Box<dyn Label>,
        Box::new(String::new()),
    ] {
        let (mut old, new) = (Sign(old), Sign(Box::new(square(1.0))));
        let diff = gotype::diff(value_of(&old), value_of(&new)).unwrap();
        assert_eq!(diff.len(), 1);
        diff.apply(value_of(&mut old)).unwrap();
        assert_eq!(old.0.reflect().to_string(), "Square { side: 1.0 }");
    }
}

#[cfg(feature = "full")]
#[test]
fn objects_and_interfaces_in_a_row_count_towards_the_depth_limit() {
    #[derive(GoType)]
    struct Packer;
    #[go_methods]
    impl Packer {
        pub fn pack(&self, value: Any<'static>) -> Box<dyn Reflect> {
            Box::new(value)
        }
    }

    let encode_nested = |levels| {
        let mut nested = Any::new(1u8);
        for _ in 0..levels {
            nested = value_of(&Packer).call_method("pack", [nested]).unwrap();
        }
        serde_json::to_string(&gotype::serde::Encode::new(nested.value(), "json"))
    };
    assert_eq!(encode_nested(3).unwrap(), "1");
    assert!(encode_nested(200).is_err());
}
