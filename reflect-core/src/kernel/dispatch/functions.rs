//! Function pointers and boxed closures: up to 8 parameters by value, or up to 2 of which any is a
//! reference.

#![allow(coherence_leak_check, reason = "`fn(&T)` is not `fn(T)`")]

use alloc::rc::Rc;
use alloc::sync::Arc;
use core::any::TypeId;
use core::marker::PhantomData;

use super::signature::{ByMut, ByRef, ByValue, Pass, Prototype};
use crate::base::kind::Kind;
use crate::kernel::model::*;
use crate::kernel::ops::describe::{Builder, declare, each_prefix};

/// A nameless method that calls its receiver.
///
/// # Safety
/// `Receiver` is a reference to the function type, and is `&mut` only if `flags` says so. The result
/// borrows nothing, and `call` accepts borrows of any lifetime.
const unsafe fn call_method<Receiver, S: Prototype>(
    call: S::Fn<Receiver>,
    flags: MethodFlags,
) -> MethodDesc {
    // SAFETY: six zeros are an empty list of parameters and an empty name. No interface has this id.
    unsafe { MethodDesc::new::<_, S>(&|| PhantomData, call, &[0; 6], TypeId::of::<()>(), 0, flags) }
}

/// The `make` of a closure type that is behind this pointer.
macro_rules! maker {
    (fn $($name:ident)*) => { None };
    ($pointer:ident $($name:ident)*) => {
        Some(|body| {
            #[allow(non_snake_case)]
            let closure: Self = $pointer::new(move |$($name),*| body(vec![$($name.__into_any()),*]).take());
            Any::described::<Own<Self>>(closure)
        })
    };
}

/// Declares each type, given its pointer, its receiver, its method's flags, its own flags, and any hook.
macro_rules! function {
    (
        $generics:tt [$($name:ident: $pass:ident),*] $pointer:tt:
        $ty:ty, $receiver:ty, $method_flag:ident, [$($flag:ident)*] $($hook:ident)?
    ) => {
        declare!($generics $ty = {
            let ops = &FuncOps {
                call: || &const {
                    #[allow(non_snake_case)]
                    let call: fn($receiver, $(<$pass<Own<$name>> as Pass>::Of),*) -> R =
                        |function, $($name),*| function($($name),*);
                    // SAFETY: the lists below give each type its receiver, and `R` is `'static`. A
                    // reference in the parameters of a function type has any lifetime.
                    unsafe { call_method::<$receiver, (Own<R>, $($pass<Own<$name>>,)*)>(call, MethodFlags::$method_flag) }
                },
                make: maker!($pointer $($name)*),
            };
            // SAFETY: the table's method takes this type.
            let builder = unsafe { Builder::new().shape(Kind::Func, Shape::Func(ops)) };
            // SAFETY: the lists below give each type only the traits that it has.
            unsafe { builder.flags(TypeFlags::NONE$(.with(TypeFlags::$flag))*) }$(.$hook())?
        });
    };
}

/// Declares every function type that has these parameters.
macro_rules! functions {
    ($generics:tt $passes:tt $params:tt) => {
        function!($generics $passes fn: fn $params -> R, &Self, NONE, [COPY THREAD_SAFE]);
        function!($generics $passes Box: Box<dyn Fn $params -> R>, &Self, NONE, []);
        function!($generics $passes Box: Box<dyn Fn $params -> R + Send>, &Self, NONE, [SEND]);
        function!($generics $passes Box: Box<dyn Fn $params -> R + Send + Sync>, &Self, NONE, [THREAD_SAFE]);
        function!($generics $passes Box: Box<dyn FnMut $params -> R>, &mut Self, MUTABLE, []);
        function!($generics $passes Box: Box<dyn FnMut $params -> R + Send>, &mut Self, MUTABLE, [SEND]);
        function!($generics $passes Box: Box<dyn FnMut $params -> R + Send + Sync>, &mut Self, MUTABLE, [THREAD_SAFE]);
        function!($generics $passes Rc: Rc<dyn Fn $params -> R>, &Self, NONE, [] cloned);
        function!($generics $passes Arc: Arc<dyn Fn $params -> R>, &Self, NONE, [] cloned);
        function!($generics $passes Arc: Arc<dyn Fn $params -> R + Send + Sync>, &Self, NONE, [THREAD_SAFE] cloned);
    };
}

macro_rules! by_value {
    ($($P:ident $index:tt)*) => {
        functions!([R: GoType, $($P: GoType),*] [$($P: ByValue),*] ($($P),*));
    };
}
each_prefix!(by_value [] A 0 B 1 C 2 D 3 E 4 F 5 G 6 H 7);

/// `A` is the parameter that is surely a reference.
macro_rules! with_reference {
    ($reference:ty, $pass:ident) => {
        functions!([R: GoType, A: ?Sized + GoType] [A: $pass] ($reference));
        functions!([R: GoType, A: ?Sized + GoType, B: GoType] [A: $pass, B: ByValue] ($reference, B));
        functions!([R: GoType, A: ?Sized + GoType, B: GoType] [B: ByValue, A: $pass] (B, $reference));
        functions!([R: GoType, A: ?Sized + GoType, B: ?Sized + GoType] [A: $pass, B: ByRef] ($reference, &B));
        functions!([R: GoType, A: ?Sized + GoType, B: ?Sized + GoType] [A: $pass, B: ByMut] ($reference, &mut B));
    };
}
with_reference!(&A, ByRef);
with_reference!(&mut A, ByMut);
