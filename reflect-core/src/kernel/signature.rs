//! Methods and their signatures.
//!
//! A method is data: a function pointer, and a [`Signature`] that it shares with every method of the same parameters
//! and result. The signature's one function moves arguments out of `Any`s and makes the call.

use std::any::TypeId;
use std::marker::PhantomData;

use super::bits::{ADDR, OWNED};
use super::construct::take;
use super::declared_flags::MethodFlags;
use super::desc::{Desc, HOLDER};
use super::label::{Cursor, Label};
use super::ops::Code;
use super::raw::Ptr;
use super::traits::Describe;
use crate::{Any, Kind, Passing};

/// A parameter's type, and how it is taken.
pub struct ParamDesc {
    pub(crate) ty: &'static Desc,
    pub(crate) passing: Passing,
    /// It is an `Any<'_>` or an `Iface<'_, _>`, which takes a borrow as it is.
    pub(crate) lent_holder: bool,
    /// An `Any` of type `ty` that has these flags is ready to be passed.
    pub(super) needs: u32,
}

/// Flags that no `Any` has.
const NEVER: u32 = 1 << 31;

impl ParamDesc {
    const fn new(ty: &'static Desc, passing: Passing) -> Self {
        let needs = match passing {
            _ if ty.is(HOLDER) => NEVER,
            Passing::Value => OWNED,
            Passing::Mut => ADDR,
            Passing::Ref | Passing::OptionalRef => 0,
        };
        Self {
            ty,
            passing,
            lent_holder: false,
            needs,
        }
    }
}

/// The parameters and the result of a function whose first argument, not listed, is a thin reference.
pub struct Signature {
    pub(crate) params: &'static [ParamDesc],
    pub(crate) result: &'static Desc,
    /// The result borrows from the receiver or from an argument.
    pub(crate) borrows: bool,
    /// Every type can be passed as an `Any`.
    pub(crate) callable: bool,
    /// Calls a function of this signature, on a receiver and on one ready argument for each parameter. An argument
    /// that moves is left nil. The result's lifetime is the caller's to shorten.
    pub(super) call: Call,
}

pub(super) type Call = unsafe fn(Code, Ptr, *mut Any<'static>) -> Any<'static>;

/// A way to take a parameter.
///
/// # Safety
/// `take` makes a valid `Of` from an argument that is ready for `PARAM`.
pub unsafe trait Pass: 'static {
    /// The parameter's type, with `'static` for every lifetime.
    type Of: 'static;
    /// What the caller must supply.
    const PARAM: ParamDesc;
    /// Whether that is possible at all.
    const KNOWN: bool;

    /// # Safety
    /// The argument is ready, and the result is not used after the argument's borrows end.
    unsafe fn take(argument: &mut Any<'static>) -> Self::Of;
}

macro_rules! passes {
    ($($(#[$doc:meta])* $name:ident [$($sized:tt)*] $of:ty, $param:expr, |$argument:ident| $take:expr;)*) => {$(
        $(#[$doc])*
        pub struct $name<D>(PhantomData<D>);

        // SAFETY: a ready argument is a prepared value, a borrow with the right access, or for an optional one nil.
        unsafe impl<D: Describe<$($sized)*>> Pass for $name<D> {
            type Of = $of;
            const PARAM: ParamDesc = $param;
            const KNOWN: bool = D::KNOWN;

            #[inline(always)]
            unsafe fn take($argument: &mut Any<'static>) -> $of {
                // SAFETY: as above.
                unsafe { $take }
            }
        }
    )*};
}

passes! {
    /// `T`.
    ByValue [Of: Sized] D::Of, ParamDesc::new(D::DESC, Passing::Value), |any| take::<D>(std::mem::take(any));
    /// `Any<'_>` or `Iface<'_, _>`.
    ByHolder [Of: Sized] D::Of, ParamDesc { lent_holder: true, ..ParamDesc::new(D::DESC, Passing::Value) },
        |any| take::<D>(std::mem::take(any));
    /// `&T`.
    ByRef [] &'static D::Of, ParamDesc::new(D::DESC, Passing::Ref), |any| D::join(any.raw()).as_ref();
    /// `&mut T`.
    ByMut [] &'static mut D::Of, ParamDesc::new(D::DESC, Passing::Mut), |any| D::join(any.raw()).as_mut();
    /// `Option<&T>`.
    ByOptionalRef [] Option<&'static D::Of>, ParamDesc::new(D::DESC, Passing::OptionalRef),
        |any| (!any.is_nil()).then(|| D::join(any.raw()).as_ref());
}

/// A tuple of a result and of parameters.
///
/// # Safety
/// `SIGNATURE` is true of `Fn`, whatever the thin reference that is its receiver.
pub unsafe trait Prototype {
    /// The function pointer.
    type Fn<Receiver>: Copy;
    /// Its description.
    const SIGNATURE: &'static Signature;
}

/// Calls a macro on every prefix of a list of type names and indices, the empty one included.
macro_rules! each_prefix {
    ($with:ident [$($done:tt)*]) => { $with!($($done)*); };
    ($with:ident [$($done:tt)*] $next:ident $at:tt $($rest:tt)*) => {
        $with!($($done)*);
        each_prefix!($with [$($done)* $next $at] $($rest)*);
    };
}
pub(super) use each_prefix;

macro_rules! prototype {
    ($($P:ident $at:tt)*) => {
        // SAFETY: `call` passes the receiver as a `Ptr`, which is passed exactly as a thin reference is.
        unsafe impl<R: Describe<Of: Sized>, $($P: Pass),*> Prototype for (R, $($P,)*) {
            type Fn<Receiver> = fn(Receiver, $($P::Of),*) -> R::Of;
            const SIGNATURE: &'static Signature = &Signature {
                params: &[$($P::PARAM),*],
                result: R::AS_RESULT,
                borrows: R::BORROWS,
                callable: R::KNOWN $(&& $P::KNOWN)*,
                // SAFETY: by the documentation of `call`.
                call: |code, receiver, _arguments| unsafe {
                    let function: Self::Fn<Ptr> = std::mem::transmute_copy(&code);
                    R::deliver(function(receiver, $($P::take(&mut *_arguments.add($at))),*))
                },
            };
        }
    };
}

/// The most parameters that a method may have. gotype-derive has the same limit.
pub(crate) const MOST_PARAMS: usize = 16;

each_prefix!(prototype [] A 0 B 1 C 2 D 3 E 4 F 5 G 6 H 7 I 8 J 9 K 10 L 11 M 12 N 13 O 14 P 15);

/// Go's `method`.
pub struct MethodDesc {
    /// A length and the parameters' names, separated by spaces; then the method's label.
    text: Cursor,
    pub(super) code: Code,
    pub(crate) signature: &'static Signature,
    /// Of a function pointer type that has every lifetime of the signature, but not its receiver's type: rule 8.
    pub(crate) id: TypeId,
    /// A bit for each parameter from which the result may borrow.
    pub(super) tied: u16,
    flags: MethodFlags,
}

macro_rules! method_flags {
    ($($(#[$doc:meta])* $name:ident = $flag:ident;)*) => {$(
        $(#[$doc])*
        #[inline]
        pub(crate) const fn $name(&self) -> bool {
            self.flags.has(MethodFlags::$flag)
        }
    )*};
}

impl MethodDesc {
    /// `pick` is never called: its type says how the compiler classified each parameter and the result. The compiler
    /// then checks `function` against those types.
    ///
    /// # Safety
    /// `Receiver` is `&Self`, `&mut Self` or `&()`, as `flags` says, and `text`, `id` and `tied` are true.
    pub const unsafe fn new<Receiver, S: Prototype>(
        _pick: &impl Fn() -> PhantomData<S>,
        function: S::Fn<Receiver>,
        text: &'static [u8],
        id: TypeId,
        tied: u16,
        flags: MethodFlags,
    ) -> Self {
        let signature = S::SIGNATURE;
        let tied = if signature.borrows { tied } else { 0 };
        // SAFETY: it is a function pointer.
        let code = unsafe { Code::erase(function) };
        let mut this = Self {
            text: Cursor::new(text),
            code,
            signature,
            id,
            tied,
            flags,
        };
        if this.by_value() && (signature.borrows || !signature.callable) {
            // An elided lifetime is then a parameter's, where `id` says the receiver's. No interface has such a method.
            this.id = TypeId::of::<Self>();
        }
        assert!(
            !this.is_variadic()
                || matches!(signature.params, [.., last]
                    if matches!((last.ty.kind, last.passing), (Kind::Slice, Passing::Value | Passing::Ref))),
            "the last parameter of a `#[go(variadic)]` method must be a `Vec<T>` or a `&[T]`"
        );
        this
    }

    method_flags! {
        is_exported = EXPORTED;
        has_receiver = HAS_RECEIVER;
        /// The receiver is `&mut self`.
        needs_mut = MUTABLE;
        /// The receiver is `self`.
        by_value = BY_VALUE;
        is_variadic = VARIADIC;
        /// It is an interface's, and has a default body.
        is_optional = OPTIONAL;
        /// It consumes a type that is not `Copy`, and must never be called.
        is_left_out = CONSUMING;
    }

    pub(crate) fn param_names(&self) -> &'static str {
        // SAFETY: the text starts as a label does.
        unsafe { Label::at(self.text) }.name()
    }

    pub(crate) fn label(&self) -> Label {
        // SAFETY: the label follows the parameters' names.
        unsafe { Label::at(self.text.skip(2 + self.param_names().len())) }
    }

    pub(crate) fn name(&self) -> &'static str {
        self.label().name()
    }
}

/// A method that is written in a block, but is skipped or cannot be reflected.
#[derive(Clone, Copy)]
pub struct Unreflected {
    /// Its name.
    pub name: &'static str,
    /// Why it is left out, as a clause: "an `async` method cannot be reflected".
    pub reason: &'static str,
    /// Only `EXPORTED` and `HAS_RECEIVER` are given.
    pub flags: MethodFlags,
}

/// The methods of one `impl` block or one interface. Invariant: their receivers are of the type `owner`.
pub struct Block {
    pub(crate) owner: TypeId,
    pub(crate) pkg_path: &'static str,
    /// Tells apart crates of one name: two versions, or a library and its binary.
    krate: u32,
    pub(crate) of_trait: bool,
    /// The last segment of the trait's path.
    pub(crate) trait_name: Option<&'static str>,
    pub(crate) methods: &'static [MethodDesc],
    unreflected: &'static [Unreflected],
}

impl Block {
    /// # Safety
    /// The invariant holds for `T`.
    pub const unsafe fn new<T: 'static>(
        pkg_path: &'static str,
        krate: u32,
        trait_name: Option<&'static str>,
        methods: &'static [MethodDesc],
        unreflected: &'static [Unreflected],
    ) -> Self {
        Self {
            owner: TypeId::of::<T>(),
            pkg_path,
            krate,
            of_trait: trait_name.is_some(),
            trait_name,
            methods,
            unreflected,
        }
    }

    /// The methods that the macro left out, and those that the compiler found to consume `self`.
    pub(crate) fn unreflected(&self) -> impl Iterator<Item = Unreflected> {
        let consuming = self.methods.iter().filter(|method| method.is_left_out());
        let consuming = consuming.map(|method| Unreflected {
            name: method.name(),
            reason: "it consumes `self`, and the type is not `Copy`",
            flags: method.flags,
        });
        self.unreflected.iter().copied().chain(consuming)
    }

    pub(crate) fn shares_module(&self, other: &Self) -> bool {
        (self.pkg_path, self.krate) == (other.pkg_path, other.krate)
    }
}

/// The methods of a generic type, which cannot be registered at link time.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is marked `#[go(methods)]`, but no `#[go_methods]` block applies to it",
    note = "add one generic `#[go_methods]` block whose bounds this type meets, or remove `#[go(methods)]`"
)]
pub trait Methods: ExpectsMethods {
    /// The block, whose owner is checked before use. The bound lets its signatures describe `Self`.
    fn block() -> &'static Block
    where
        Self: crate::GoType;
}

/// A generic type marked `#[go(methods)]`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is generic, so its methods cannot be found at link time",
    note = "add `#[go(methods)]` to the type, beside `#[derive(GoType)]`"
)]
pub trait ExpectsMethods {}

/// The type of a `self` that can be called through a reference.
#[diagnostic::on_unimplemented(
    message = "this method consumes `self`, and `{Self}` is not `Copy`, so it cannot be reflected",
    note = "take `&self` or `&mut self`, or mark the method `#[go(skip)]`"
)]
pub trait CopiedReceiver {
    /// Makes the bound checked.
    const CHECK: MethodFlags = MethodFlags::NONE;
}

#[diagnostic::do_not_recommend]
impl<T: Copy> CopiedReceiver for T {}
