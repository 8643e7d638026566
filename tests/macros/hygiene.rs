//! Generated code depends on no name in the user's scope, and on no particular scope.

use gotype::prelude::*;

use crate::{field_names, method_names, returned};

/// One use of everything that generates code, with `check` to run it.
macro_rules! everything {
    () => {
        #[derive(::gotype::GoType)]
        pub struct Plain {
            pub number: ::core::primitive::u8,
            #[go(opaque)]
            pub hidden: ::core::primitive::u8,
        }

        #[derive(::gotype::GoType)]
        #[go(transparent)]
        pub struct Wrapper(pub Plain);

        #[derive(::gotype::GoType)]
        #[go(methods, send, sync)]
        #[repr(u8)]
        pub enum Generic<T> {
            Nothing = 3,
            Set(::std::collections::HashSet<T>),
        }

        ::gotype::register!(Generic<::core::primitive::u8>);

        #[::gotype::go_methods]
        impl Plain {
            #[cfg(test)]
            pub fn plus(&self, other: ::core::primitive::u8) -> ::core::primitive::u8 {
                self.number + other
            }
        }

        #[::gotype::go_methods]
        impl<T> Generic<T> {
            pub fn same(&self, value: T) -> T {
                value
            }
        }

        #[::gotype::go_methods]
        impl Wrapper {
            pub async fn later(self: ::std::sync::Arc<Self>) {}
        }

        #[::gotype::go_interface]
        #[allow(async_fn_in_trait)]
        pub trait Waiter {
            async fn wait(&self);
            fn rest(&self) -> impl ::core::future::Future<Output = ()> {
                async {}
            }
        }

        #[::gotype::go_interface]
        pub trait Adder {
            fn plus(&self, other: ::core::primitive::u8) -> ::core::primitive::u8;
        }

        #[::gotype::go_interface]
        pub trait Stepper: Adder {
            fn step(&self) -> ::core::primitive::u8 {
                self.plus(1)
            }
        }

        #[test]
        fn works() {
            let [plain] = ::gotype::args![Plain { number: 1, hidden: 0 }];
            let stepped = ::gotype::type_switch!(plain, {
                nil => 0,
                _: Wrapper => 0,
                stepper: dyn Stepper => stepper.step(),
                _ => 0,
            });
            ::core::assert_eq!(stepped, 2);
            let generic = ::gotype::value_of(&Generic::<()>::Nothing);
            ::core::assert_eq!(generic.variant().unwrap().discriminant(), 3);
            ::core::assert!(generic.view().call_method("same", ::gotype::args![()]).is_ok());
            ::core::assert!(generic.call_method("same", ::gotype::args![]).is_err());
        }
    };
}

#[no_implicit_prelude]
mod without_the_prelude {
    everything!();
}

#[allow(dead_code, non_camel_case_types, non_upper_case_globals, unused_macros)]
mod with_every_name_shadowed {
    macro_rules! shadow {
        ($($name:ident)*) => { $(struct $name;)* };
    }
    shadow!(Option Some None Result Ok Err Box Vec String Sized Copy Clone Default Send Sync Fn Into PartialEq);
    shadow!(GoType Any Iface Type Desc Probe Block TypeId PhantomData any none);
    shadow!(u8 u16 u32 u64 usize isize i128 bool str core std gotype inventory linkme);

    macro_rules! unreachable {
        () => {};
    }
    macro_rules! module_path {
        () => {};
    }
    macro_rules! offset_of {
        () => {};
    }

    /// Methods that every type has, and that win over those taking `&self`.
    trait Everywhere: ::core::marker::Sized {
        fn result(self) {}
        fn param(self) {}
        fn field(self) {}
        fn write(self) {}
        fn cast(self) {}
    }
    impl<T> Everywhere for T {}

    everything!();
}

#[test]
fn items_may_be_local_to_a_function() {
    type Byte = u8;
    #[derive(GoType)]
    struct OnlyHere(pub Byte);
    #[go_methods]
    impl OnlyHere {
        fn get(&self) -> Byte {
            self.0
        }
    }
    #[go_interface]
    trait Getter {
        fn get(&self) -> Byte;
    }
    assert_eq!(Type::lookup("OnlyHere").unwrap(), Type::of::<OnlyHere>());
    assert_eq!(
        Any::new(OnlyHere(4))
            .assert_iface::<dyn Getter>()
            .unwrap()
            .get(),
        4
    );
}

#[test]
fn every_part_may_be_a_macro_fragment() {
    macro_rules! list {
        ($element:ty) => { Vec<$element> };
    }
    macro_rules! record {
        (
            $(#[$outer:meta])* $name:ident $owner:ty, $interface:ident, $life:lifetime, $text:ty,
            $($(#[$inner:meta])* $vis:vis $field:ident: $ty:ty = $key:meta, $tag:literal, $body:block;)*
        ) => {
            #[derive(GoType)]
            $(#[$outer])*
            struct $name {
                $($(#[$inner])* #[go($key, tag(db = $tag))] $vis $field: $ty,)*
            }
            #[go_methods]
            impl $owner {
                $($(#[$inner])* $vis fn $field(&self) -> $ty $body)*
                pub fn echo<$life>(&self, text: &$life $text) -> &$life $text { text }
            }
            #[go_interface]
            trait $interface {
                $($(#[$inner])* fn $field(&self) -> $ty $body)*
                fn echo<$life>(&self, text: &$life $text) -> &$life $text;
            }
        };
    }
    record! {
        /// A row.
        #[go(tag = r#"table:"rows""#)]
        Row Row, RowLike, 'a, str,
        #[cfg(not(test))] pub gone: Missing = export, "", { Missing };
        /// The key.
        pub id: u8 = redact, "row_id", { 1 };
        pub(crate) list: list!(u8) = opaque, "items", { vec![2] };
    }
    #[derive(GoType)]
    struct Many<T>(pub list!(T));

    let (row, id) = (Type::of::<Row>(), Type::of::<Row>().field(0).unwrap());
    assert_eq!(
        (row.doc(), row.tag().as_str()),
        ("A row.", r#"table:"rows""#)
    );
    assert_eq!(
        (id.doc(), id.tag().as_str(), id.is_redacted()),
        ("The key.", r#"db:"row_id""#, true)
    );
    assert_eq!(
        row.fields()
            .map(|field| field.is_exported())
            .collect::<Vec<_>>(),
        [true, false]
    );
    assert_eq!(method_names::<Row>(), ["echo", "id"]);
    let like = Any::new(Row {
        id: 0,
        list: vec![],
    })
    .assert_iface::<dyn RowLike>()
    .unwrap();
    assert_eq!((like.id(), like.list(), like.echo("a")), (1, vec![2], "a"));
    assert_eq!(
        Type::of::<Many<u8>>().field(0).unwrap().ty(),
        Type::of::<Vec<u8>>()
    );
}

pub(crate) mod facade {
    pub(crate) use gotype as reflect;

    pub(crate) mod glob {
        pub(crate) use gotype::*;
    }
}

#[test]
fn the_crate_may_be_reached_through_a_facade() {
    #[derive(facade::reflect::GoType)]
    #[go(crate = facade::reflect)]
    struct Behind(pub u8);
    #[facade::reflect::go_methods(crate = "crate::hygiene::facade::glob")]
    impl Behind {
        #[cfg(test)]
        pub fn get(&self) -> u8 {
            self.0
        }
    }
    macro_rules! interface {
        ($name:ident) => {
            #[go_interface]
            #[go(crate = $crate::hygiene::facade::reflect)]
            trait $name {
                #[cfg(test)]
                fn get(&self) -> u8;
            }
        };
    }
    interface!(Getter);

    assert_eq!(field_names::<Behind>(), ["0"]);
    assert_eq!(
        returned::<u8>(value_of(&Behind(1)).call_method("get", args![])),
        1
    );
    assert!(Type::of::<Behind>().implements(Type::of::<dyn Getter>()));
}
