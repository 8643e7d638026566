//! Function pointers and boxed closures: up to 8 parameters by value, or up to 2 of which any is a reference.

#![allow(
    coherence_leak_check,
    reason = "`fn(&T)` and `fn(T)` are distinct on purpose"
)]

use std::rc::Rc;
use std::sync::Arc;

use super::{composite, go_type};
use crate::kernel::desc::{COPY, SEND, SYNC, Shape};
use crate::kernel::hooks::Probe;
use crate::kernel::ops::{Code, FuncOps};
use crate::kernel::signature::{ByMut, ByRef, ByValue, Prototype, each_prefix};
use crate::kernel::traits::Own;
use crate::{GoType, Kind};

macro_rules! callable {
    ([$($generics:tt)*] [$($name:ident $pass:ty),*] $ty:ty, $receiver:ty, $needs_mut:literal, $traits:expr, $clone:expr) => {
        go_type!([R: GoType, $($generics)*] $ty = &composite::<Self>(
            Kind::Func,
            Shape::Func(&const {
                #[allow(non_snake_case)]
                let entry: <(Own<R>, $($pass,)*) as Prototype>::Fn<$receiver> = |function, $($name),*| function($($name),*);
                let signature = || <(Own<R>, $($pass,)*) as Prototype>::SIGNATURE;
                // SAFETY: it is a function pointer.
                FuncOps { signature, entry: unsafe { Code::erase(entry) }, needs_mut: $needs_mut }
            }),
            $clone,
            None,
        ).with($traits));
    };
}

macro_rules! callables {
    ($generics:tt $passes:tt ($($param:ty),*)) => {
        callable!($generics $passes fn($($param),*) -> R, &'static Self, false, COPY | SEND | SYNC, None);
        callable!($generics $passes Box<dyn Fn($($param),*) -> R>, &'static Self, false, 0, None);
        callable!($generics $passes Box<dyn Fn($($param),*) -> R + Send>, &'static Self, false, SEND, None);
        callable!($generics $passes Box<dyn Fn($($param),*) -> R + Send + Sync>, &'static Self, false, SEND | SYNC, None);
        callable!($generics $passes Box<dyn FnMut($($param),*) -> R>, &'static mut Self, true, 0, None);
        callable!($generics $passes Box<dyn FnMut($($param),*) -> R + Send>, &'static mut Self, true, SEND, None);
        callable!($generics $passes Box<dyn FnMut($($param),*) -> R + Send + Sync>, &'static mut Self, true, SEND | SYNC, None);
        callable!($generics $passes Rc<dyn Fn($($param),*) -> R>, &'static Self, false, 0, Probe::<Self>::CLONE);
        callable!($generics $passes Arc<dyn Fn($($param),*) -> R>, &'static Self, false, 0, Probe::<Self>::CLONE);
        callable!($generics $passes Arc<dyn Fn($($param),*) -> R + Send + Sync>, &'static Self, false, SEND | SYNC, Probe::<Self>::CLONE);
    };
}

macro_rules! by_value {
    ($($P:ident $index:tt)*) => { callables!([$($P: GoType),*] [$($P ByValue<Own<$P>>),*] ($($P),*)); };
}
each_prefix!(by_value [] A 0 B 1 C 2 D 3 E 4 F 5 G 6 H 7);

macro_rules! with_references {
    ($($reference:ty, $pass:ident;)*) => {$(
        callables!([A: ?Sized + GoType] [A $pass<Own<A>>] ($reference));
        callables!([A: ?Sized + GoType, B: GoType] [A $pass<Own<A>>, B ByValue<Own<B>>] ($reference, B));
        callables!([A: ?Sized + GoType, B: GoType] [B ByValue<Own<B>>, A $pass<Own<A>>] (B, $reference));
        callables!([A: ?Sized + GoType, B: ?Sized + GoType] [A $pass<Own<A>>, B ByRef<Own<B>>] ($reference, &B));
        callables!([A: ?Sized + GoType, B: ?Sized + GoType] [A $pass<Own<A>>, B ByMut<Own<B>>] ($reference, &mut B));
    )*};
}
with_references! { &A, ByRef; &mut A, ByMut; }
