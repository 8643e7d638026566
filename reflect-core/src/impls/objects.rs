//! `Box`, `Rc` and `Arc` of a trait object whose trait extends [`Reflect`].

use alloc::rc::Rc;
use alloc::sync::Arc;
use core::any::{Any as StdAny, TypeId};

use super::prelude::*;
use crate::base::platform::HashMap;
use crate::kernel::codegen::{Registration, entries};
use crate::kernel::dispatch::linked;
use crate::kernel::model::{Adoption, Any, Borrowed, Foreign, Refusal, Value};
use crate::kernel::ops::ObjectPointer;
use crate::kernel::table::Cache;

mod sealed {
    #[diagnostic::on_unimplemented(
        message = "`{Self}` cannot be reflected, because it does not implement `GoType`",
        note = "add `#[derive(GoType)]` to it, and it implements `Reflect` too"
    )]
    pub trait Sealed {}

    #[diagnostic::do_not_recommend]
    impl<T: crate::GoType> Sealed for T {}
}

/// Lets reflection see into a trait object. Every [`GoType`] implements it, and nothing else can.
///
/// If a trait extends it, a `Box`, an `Rc` or an `Arc` of its `dyn` type in a field or a signature is
/// of kind [`Interface`](crate::Kind::Interface), and [`elem`](Value::elem) gives the concrete value.
///
/// ```
/// use gotype::{GoType, Reflect, value_of};
///
/// trait Shape: Reflect {}
///
/// #[derive(GoType)]
/// struct Square {
///     pub side: f64,
/// }
/// impl Shape for Square {}
///
/// #[derive(GoType)]
/// struct Scene {
///     pub shape: Box<dyn Shape>,
/// }
///
/// let mut scene = Scene { shape: Box::new(Square { side: 1.0 }) };
/// value_of(&mut scene).path("shape.side")?.set_float(2.0)?;
/// assert_eq!(scene.shape.reflect().to_string(), "Square { side: 2.0 }");
/// # Ok::<(), gotype::Error>(())
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be reflected, because it does not implement `GoType`",
    note = "add `#[derive(GoType)]` to it, and it implements `Reflect` too"
)]
pub trait Reflect: sealed::Sealed + 'static {
    /// The concrete value, as `value_of(&x)` gives it.
    fn reflect(&self) -> Value<'_>;

    /// The pointer to the concrete value, as `value_of(&mut x)` gives it.
    fn reflect_mut(&mut self) -> Value<'_>;
}

#[diagnostic::do_not_recommend]
impl<T: GoType> Reflect for T {
    fn reflect(&self) -> Value<'_> {
        Value::of_ref::<Own<T>>(self)
    }

    fn reflect_mut(&mut self) -> Value<'_> {
        Value::of_mut::<Own<T>>(self)
    }
}

/// Boxes an owned value of one concrete type as the `dyn` type `D`.
pub struct Maker<D: ?Sized>(pub fn(Any<'static>) -> Option<Box<D>>);

/// `Box::new`, for generated code, which cannot count on the name `Box`.
pub fn boxed<T>(value: T) -> Box<T> {
    Box::new(value)
}

/// A [`Maker`] of any `dyn` type.
pub type AnyMaker = &'static (dyn StdAny + Sync);

/// What `register!(T as dyn Trait)` submits.
pub struct Implementation {
    /// The id of `T`.
    pub concrete: TypeId,
    /// One for the trait alone, and one for each set of auto traits that `T` has.
    pub makers: [Option<AnyMaker>; 4],
}

/// How to box the type with this id as a `D`, if that is registered.
pub(crate) fn maker<D: ?Sized + 'static>(concrete: TypeId) -> Option<&'static Maker<D>> {
    static INDEXES: Cache<HashMap<TypeId, Vec<AnyMaker>>> = Cache::new();
    let index = INDEXES.get_or((linked::generation(), 0), index_makers);
    let mut makers = index.get(&concrete)?.iter();
    makers.find_map(|&maker| (maker as &dyn StdAny).downcast_ref())
}

fn index_makers() -> HashMap<TypeId, Vec<AnyMaker>> {
    let mut index = HashMap::<_, Vec<_>>::new();
    for entry in entries() {
        if let Registration::Other(entry) = *entry
            && let Some(found) = (entry as &dyn StdAny).downcast_ref::<Implementation>()
        {
            let makers = found.makers.iter().flatten();
            index.entry(found.concrete).or_default().extend(makers);
        }
    }
    index
}

/// Boxes an owned value as a `D`, if its type is registered as one.
pub(crate) fn box_as<D: ?Sized + 'static>(value: Any<'static>) -> Option<Box<D>> {
    maker::<D>(value.desc().id())?.0(value)
}

/// A `Box` is cloned if the concrete value is `Clone`, and its type is registered.
fn clone_object<D: ?Sized + Reflect>(object: &D) -> Result<Box<D>, Refusal> {
    let concrete = D::reflect(object);
    let refusal = Refusal::NoClone(Foreign::<Box<D>>::DESC);
    maker::<D>(concrete.desc().id()).ok_or(refusal)?;
    box_as(concrete.owned_copy()?).ok_or(refusal)
}

/// Stands for the parts of a pointer to a trait object, which has none that are known.
pub struct Dynamic;

impl crate::kernel::ops::describe::Parts for Dynamic {}

macro_rules! object_pointers {
    ($($pointer:ident: |$this:ident, $unshare:pat_param| $unique:expr, $hook:ident($($clone:expr)?);)*) => {$(
        impl<D: ?Sized + Reflect> ObjectPointer for $pointer<D> {
            const ADOPTION: Adoption = Adoption {
                accepts: |concrete| maker::<D>(concrete.id()).is_some(),
                adopt: |value| Some(Any::described::<Foreign<Self>>(box_as::<D>(value)?.into())),
            };

            fn target(this: Borrowed<'_, Self>, $unshare: bool) -> Value<'_> {
                match this {
                    Borrowed::Shared(pointer) => D::reflect(pointer),
                    Borrowed::Exclusive($this) => $unique,
                }
            }
        }

        impl<D: ?Sized + Reflect> Composite<Dynamic> for $pointer<D> {
            const BUILDER: Builder<Self> = Builder::<Self>::new().object().$hook($($clone)?);
        }
    )*};
}

/// The target of an `Rc` or an `Arc` that is borrowed exclusively.
fn counted_target<P: SharedPointer<Target: Reflect>>(pointer: &mut P, unshare: bool) -> Value<'_> {
    if !unshare || pointer.get_mut().is_none() {
        return P::Target::reflect(pointer);
    }
    let target = pointer
        .get_mut()
        .expect("no other pointer can have been made");
    P::Target::reflect_mut(target)
}

object_pointers! {
    Box: |boxed, _| D::reflect_mut(boxed), clone_by(|boxed| clone_object::<D>(boxed));
    Rc: |pointer, unshare| counted_target(pointer, unshare), cloned();
    Arc: |pointer, unshare| counted_target(pointer, unshare), cloned();
}

/// Registers a type as an implementation of a trait, and of its `Send` and `Sync` forms where the type
/// has those. Each form is an inherent constant whose bounds ask for them. Where the bounds do not
/// hold, the name finds the constant of the trait `__GoShut` instead, which is `None`.
#[doc(hidden)]
#[macro_export]
macro_rules! __register_dyn {
    (@form $form:literal $interface:path $(, $auto:ident)*) => {
        impl<__GoConcrete> __GoGate<__GoConcrete, $form>
        where
            __GoConcrete: $crate::GoType + $interface $(+ ::core::marker::$auto)*,
        {
            const MAKER: ::core::option::Option<$crate::__private::AnyMaker> =
                ::core::option::Option::Some(&const {
                    $crate::__private::Maker::<dyn $interface $(+ ::core::marker::$auto)*>(|any| {
                        let concrete = any.downcast::<__GoConcrete>().ok()?;
                        ::core::option::Option::Some($crate::__private::boxed::<__GoConcrete>(concrete))
                    })
                });
        }
    };
    ($ty:ty, $interface:path) => {
        #[allow(dead_code)]
        const _: () = {
            struct __GoGate<T, const FORM: ::core::primitive::u8>(T);
            trait __GoShut {
                const MAKER: ::core::option::Option<$crate::__private::AnyMaker> =
                    ::core::option::Option::None;
            }
            // The trait alone has no fallback, so that a type which lacks it is an error.
            impl<T> __GoShut for __GoGate<T, 1> {}
            impl<T> __GoShut for __GoGate<T, 2> {}
            impl<T> __GoShut for __GoGate<T, 3> {}
            $crate::__register_dyn!(@form 0 $interface);
            $crate::__register_dyn!(@form 1 $interface, Send);
            $crate::__register_dyn!(@form 2 $interface, Sync);
            $crate::__register_dyn!(@form 3 $interface, Send, Sync);
            $crate::__submit!($crate::__private::Registration::Other(&const {
                $crate::__private::Implementation {
                    concrete: ::core::any::TypeId::of::<$ty>(),
                    makers: [
                        __GoGate::<$ty, 0>::MAKER,
                        __GoGate::<$ty, 1>::MAKER,
                        __GoGate::<$ty, 2>::MAKER,
                        __GoGate::<$ty, 3>::MAKER,
                    ],
                }
            }));
        };
    };
}
