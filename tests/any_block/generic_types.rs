//! The methods of generic types that have no `#[go(methods)]`.

use std::marker::PhantomData;

use gotype::prelude::*;

use crate::{method_names, refusal, returned, unreflected_names};

#[derive(GoType)]
struct Page<T> {
    pub items: Vec<T>,
}

#[go_methods]
impl<T> Page<T> {
    pub fn size(&self) -> usize {
        self.items.len()
    }

    pub fn push(&mut self, item: impl Into<T>) {
        self.items.push(item.into());
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.items.iter()
    }

    pub fn into_items(self) -> Vec<T> {
        self.items
    }

    pub fn largest(&self) -> Option<&T>
    where
        T: Ord,
    {
        self.items.iter().max()
    }
}

#[go_methods(part = 2)]
impl<T: std::fmt::Display> Page<T> {
    pub fn heading(&self) -> String {
        self.items[0].to_string()
    }
}

#[derive(GoType)]
struct Socket;

gotype::register!(Page<i16>, Page<f32>);

#[test]
fn methods_are_found_with_no_key() {
    let mut page = Page {
        items: Vec::<Socket>::new(),
    };
    value_of(&mut page)
        .call_method("push", args![Socket])
        .unwrap();
    let mut items = value_of(&page).call_method("iter", args![]).unwrap();
    assert!(items.next_item().unwrap().unwrap().ty() == Type::of::<Socket>());
    drop(items);
    let items: Vec<Socket> = returned(Any::new(page).into_call("into_items", args![]));
    assert_eq!(items.len(), 1);
}

#[test]
fn a_method_whose_bound_is_missed_is_absent() {
    let always = ["into_items", "iter", "push", "size"];
    assert_eq!(method_names::<Page<Socket>>(), always);
    assert_eq!(unreflected_names::<Page<Socket>>(), ["largest"]);
    let page = Page {
        items: vec![Socket],
    };
    assert_eq!(
        refusal(
            value_of(&page).call_method("largest", args![]),
            ErrorKind::Unsupported
        ),
        "cannot call `Page<Socket>.largest`: it needs `T: Ord, T: GoType`, which is not known of \
         this instance of the type; if that does hold, name the instance in `register!`"
    );
}

#[test]
fn a_registered_instance_has_every_method_whose_bounds_it_meets() {
    assert_eq!(
        method_names::<Page<i16>>(),
        ["heading", "into_items", "iter", "largest", "push", "size"]
    );
    assert!(unreflected_names::<Page<i16>>().is_empty());
    assert_eq!(
        method_names::<Page<f32>>(),
        ["heading", "into_items", "iter", "push", "size"]
    );
    let page = Page { items: vec![5i16] };
    let heading = value_of(&page).call_method("heading", args![]);
    assert_eq!(returned::<String>(heading), "5");
}

#[test]
fn a_parameter_that_is_no_go_type_keeps_the_methods_that_do_not_name_it() {
    struct Alien;
    #[derive(GoType)]
    struct Id<T>(u8, PhantomData<T>);
    #[go_methods]
    impl<T> Id<T> {
        pub fn get(&self) -> u8 {
            self.0
        }
    }

    let id = Id::<Alien>(4, PhantomData);
    assert_eq!(returned::<u8>(value_of(&id).call_method("get", args![])), 4);
}

#[test]
fn parameters_prove_clone_with_no_registration() {
    #[derive(GoType, Clone)]
    #[go(clone)]
    struct Pair<A, B>(pub A, pub std::rc::Rc<B>);
    #[go_methods]
    impl<A: Clone, B> Pair<A, B> {
        pub fn left(&self) -> A {
            self.0.clone()
        }
    }
    #[derive(GoType)]
    struct Slot<T>(pub Option<T>);
    #[go_methods]
    impl<T> Slot<T> {
        pub fn fill(&mut self, value: &T)
        where
            T: Clone,
        {
            self.0 = Some(value.clone());
        }
    }
    #[go_methods(part = 7)]
    impl<T: Clone> Slot<T> {
        pub fn copy(&self) -> Option<T> {
            self.0.clone()
        }
    }

    assert_eq!(method_names::<Slot<Vec<String>>>(), ["copy", "fill"]);
    assert_eq!(
        method_names::<Slot<std::rc::Rc<Socket>>>(),
        ["copy", "fill"]
    );
    assert!(method_names::<Slot<Socket>>().is_empty());
    assert_eq!(unreflected_names::<Slot<Socket>>(), ["fill"]);

    let pair = Pair(4u8, std::rc::Rc::new(String::new()));
    let left = value_of(&pair).call_method("left", args![]);
    assert_eq!(returned::<u8>(left), 4);
}

#[test]
fn a_field_may_name_an_associated_type_that_resolves() {
    #[derive(GoType)]
    struct Rest<T>(pub Option<T>, pub <Vec<T> as IntoIterator>::IntoIter);
    #[derive(GoType)]
    struct Two<A, B>(pub A, pub <Vec<B> as IntoIterator>::Item);
    #[go_methods]
    impl<A, B> Two<A, B> {
        pub fn size(&self) -> usize {
            2
        }
    }

    let second = |ty: Type| ty.field(1).unwrap().ty().kind();
    assert_eq!(second(Type::of::<Rest<u8>>()), Kind::Opaque);
    assert_eq!(second(Type::of::<Two<u8, bool>>()), Kind::Bool);
    assert_eq!(method_names::<Two<u8, bool>>(), ["size"]);
}
