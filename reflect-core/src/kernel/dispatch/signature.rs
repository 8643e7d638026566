//! Making a [`Signature`] from types. Its one function moves arguments out of `Any`s and calls.

use core::any::TypeId;
use core::marker::PhantomData;

use crate::base::kind::{Kind, Passing};
use crate::kernel::model::*;
use crate::kernel::ops::describe::each_prefix;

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
    ($(
        $(#[$doc:meta])*
        $name:ident<$($bound:ident)?> for $of:ty: $passing:ident, $takes_borrow:literal, $take:ident;
    )*) => {$(
        $(#[$doc])*
        pub struct $name<D>(PhantomData<D>);

        // SAFETY: a ready argument is what the function in `take` asks for.
        unsafe impl<D: Describe<$(Of: $bound)?>> Pass for $name<D> {
            type Of = $of;
            const PARAM: ParamDesc = param(D::DESC, Passing::$passing, $takes_borrow);
            const KNOWN: bool = D::KNOWN;

            #[inline(always)]
            unsafe fn take(argument: &mut Any<'static>) -> $of {
                // SAFETY: the argument is ready for this way of passing.
                unsafe { $take::<D>(argument) }
            }
        }
    )*};
}

passes! {
    /// `T`.
    ByValue<Sized> for D::Of: Value, false, move_out;
    /// `Any<'_>` or `Iface<'_, _>`.
    ByInterface<Sized> for D::Of: Value, true, move_out;
    /// `&T`.
    ByRef<> for &'static D::Of: Ref, false, borrow;
    /// `&mut T`.
    ByMut<> for &'static mut D::Of: Mut, false, borrow_mut;
    /// `Option<&T>`.
    ByOptionalRef<> for Option<&'static D::Of>: OptionalRef, false, borrow_unless_nil;
}

const fn param(ty: &'static Desc, passing: Passing, takes_borrow: bool) -> ParamDesc {
    let needs = match passing {
        // Only a `Frame` knows whether an interface accepts an argument.
        _ if ty.has(TypeFlags::INTERFACE_VALUE) => Storage::NEVER,
        Passing::Value => Storage::OWNED,
        Passing::Mut => Storage::of(ValueFlags::ADDRESSABLE),
        Passing::Ref | Passing::OptionalRef => Storage::NONE,
    };
    ParamDesc {
        ty,
        passing,
        takes_borrow,
        needs,
    }
}

/// # Safety
/// The argument owns a `D::Of`, or if that is an interface is content that it accepts.
#[inline(always)]
unsafe fn move_out<D: Describe<Of: Sized>>(argument: &mut Any<'static>) -> D::Of {
    let value = core::mem::take(argument);
    if const { D::DESC.has(TypeFlags::INTERFACE_VALUE) } {
        let target = D::DESC;
        return Assignable { value, target }.take();
    }
    // SAFETY: it owns a `D::Of`.
    unsafe { value.into_inner() }
}

/// # Safety
/// The argument is a `D::Of`, and stays where it is while the result is used.
#[inline(always)]
unsafe fn borrow<D: Describe>(argument: &Any<'_>) -> &'static D::Of {
    // SAFETY: it is a `D::Of`, which any `Any` may read.
    unsafe { D::join(argument.raw()).as_ref() }
}

/// # Safety
/// As for `borrow`, and the argument is addressable.
#[inline(always)]
unsafe fn borrow_mut<D: Describe>(argument: &mut Any<'_>) -> &'static mut D::Of {
    // SAFETY: it is a `D::Of` that nothing else reaches.
    unsafe { D::join(argument.raw()).as_mut() }
}

/// # Safety
/// As for `borrow`, unless the argument is nil.
#[inline(always)]
unsafe fn borrow_unless_nil<D: Describe>(argument: &Any<'_>) -> Option<&'static D::Of> {
    // SAFETY: it is not nil, so it is a `D::Of`.
    (argument.desc.kind != Kind::Invalid).then(|| unsafe { borrow::<D>(argument) })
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

macro_rules! prototype {
    ($($P:ident $index:tt)*) => {
        // SAFETY: `invoke` passes each parameter as `Pass` says, and the receiver as a `Ptr`, which
        // is passed exactly as a thin reference is.
        unsafe impl<R: Describe<Of: Sized>, $($P: Pass),*> Prototype for (R, $($P,)*) {
            type Fn<Receiver> = fn(Receiver, $($P::Of),*) -> R::Of;
            const SIGNATURE: &'static Signature = &Signature {
                params: &[$($P::PARAM),*],
                result: R::AS_RESULT,
                borrows: R::HOLDS_BORROW,
                callable: R::KNOWN $(&& $P::KNOWN)*,
                future: R::FUTURE,
                invoke: |code, receiver, _arguments| {
                    // SAFETY: the caller of an `Invoke` gives a function of this signature.
                    let function: Self::Fn<Ptr> = unsafe { code.restore() };
                    R::deliver(function(receiver, $({
                        // SAFETY: that caller has an argument for each parameter, and lends them.
                        let argument = unsafe { &mut *_arguments.wrapping_add($index) };
                        // SAFETY: each is ready, and the caller shortens the result's lifetime.
                        unsafe { $P::take(argument) }
                    }),*))
                },
            };
        }
    };
}

/// The most parameters that a method may have. gotype-derive has the same limit.
pub const MAX_PARAMS: usize = 16;

each_prefix!(prototype [] A 0 B 1 C 2 D 3 E 4 F 5 G 6 H 7 I 8 J 9 K 10 L 11 M 12 N 13 O 14 P 15);

impl MethodDesc {
    /// `_classify` is never called: its type says how the compiler classified each parameter and
    /// the result. The compiler then checks `function` against those types.
    ///
    /// # Safety
    /// `Receiver` is `&Self`, `&mut Self`, `&Arc<Self>`, `ErasedSelf` or `&()`, as `flags` says.
    /// `text`, `id` and `lenders` are what the fields of those names ask for.
    pub const unsafe fn new<Receiver, S: Prototype>(
        _classify: &impl Fn() -> PhantomData<S>,
        function: S::Fn<Receiver>,
        text: &'static [u8],
        mut id: TypeId,
        lenders: u16,
        mut flags: MethodFlags,
    ) -> Self {
        let signature = S::SIGNATURE;
        let may_borrow = signature.borrows || !signature.callable || signature.must_await();
        if flags.has(MethodFlags::CONSUMING) || flags.has(MethodFlags::BY_VALUE) && may_borrow {
            // The receiver is then an `Any`, or an elided lifetime is a parameter's where `id` says
            // that it is the receiver's. No interface has such a method.
            id = TypeId::of::<Self>();
        }
        if matches!(signature.result.kind, Kind::Opaque)
            && signature.result.has(TypeFlags::HOLDS_BORROW)
        {
            // The flag was found with `'static` for each lifetime, and a user's type may be `Send`
            // only then.
            flags = flags.without(MethodFlags::RETURNS_SEND);
        }
        assert!(
            !flags.has(MethodFlags::VARIADIC)
                || matches!(
                    signature.params,
                    [
                        ..,
                        ParamDesc {
                            ty: Desc {
                                kind: Kind::Slice,
                                ..
                            },
                            passing: Passing::Value | Passing::Ref,
                            ..
                        }
                    ]
                ),
            "the last parameter of a `#[go(variadic)]` method must be a `Vec<T>` or a `&[T]`"
        );
        Self {
            text: Cursor::new(text),
            // SAFETY: every `Prototype::Fn` is a function pointer.
            code: unsafe { Code::erase(function) },
            signature,
            id,
            lenders: if signature.borrows { lenders } else { 0 },
            flags,
        }
    }
}
