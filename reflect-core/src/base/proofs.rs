//! How a generic type finds its traits, which it cannot ask the compiler about.
//!
//! `Page<T>` is `Clone` only if `T` is, and generic code cannot ask whether it is. But each concrete
//! type knows. So `T` *proves* the fact to a [`Witness`], by calling a method that has the bound
//! `T: Clone`. Inside that method the compiler can see that `Page<T>: Clone`.
//!
//! A proof can be missed, as it is for `impl<T: Clone + Ord> Clone for Page<T>`. It cannot be false.

#![allow(missing_docs, reason = "each item is named after its trait")]

use core::marker::PhantomData;

/// A type that can prove its traits. Every `GoType` is one.
pub trait Proves {
    /// Calls the witness's method for its fact, perhaps twice, if that is known to hold.
    fn prove<W: Witness<Self>>(witness: &mut W);
}

/// Asks at compile time which facts hold of `T`: an inherent constant, where it applies, shadows that
/// of [`Unproved`].
pub struct Known<T: ?Sized>(PhantomData<T>);

#[derive(Default)]
pub struct Yes;
#[derive(Default)]
pub struct No;

/// An answer of [`Known`], about the fact `F`.
pub trait Proof<T: ?Sized, F>: Default {
    #[inline]
    fn show<W: Witness<T>>(self, _witness: &mut W) {}
}

impl<T: ?Sized, F> Proof<T, F> for No {}

/// The witness of one parameter of `G`, for a witness `W` of `G` itself. The constant says which.
struct Step<'w, G, W, F, const PARAMETER: char>(&'w mut W, PhantomData<(G, F)>);

/// Has one parameter of `G` prove the fact to its `Step`.
macro_rules! ask {
    ($parameter:ident $step:literal, $fact:ty, $witness:expr) => {
        G::$parameter::prove(&mut Step::<G, W, $fact, $step>($witness, PhantomData))
    };
}

/// Makes a `Step` a witness. What the steps before it have proved is given as bounds on `G`.
macro_rules! step {
    (
        $parameter:ident $step:literal, $fact:ident $method:ident [$($bound:tt)*],
        [$($proved:tt)*], |$witness:ident| $next:expr
    ) => {
        impl<G: Generic<$($proved)*>, W: Witness<G>> Witness<G::$parameter>
            for Step<'_, G, W, $fact, $step>
        {
            type Fact = $fact;

            #[inline]
            fn $method(&mut self)
            where
                G::$parameter: $($bound)*,
            {
                let $witness = &mut *self.0;
                $next
            }
        }
    };
}

macro_rules! facts {
    ($($fact:ident $method:ident $constant:ident [$($bound:tt)*];)*) => {
        /// Is told that one fact holds of `T`.
        pub trait Witness<T: ?Sized>: Sized {
            /// The fact. The methods of the others are not called.
            type Fact: Fact;

            $(fn $method(&mut self) where T: $($bound)* {})*

            /// Is shown the ways to the methods that `T` has now that each of its parameters is
            /// `Clone`. This layer cannot name their type.
            #[inline]
            fn if_methods(&mut self, _gates: &dyn core::any::Any) {}
        }

        /// A type whose traits follow from those of up to four parameters. The rest are `()`.
        pub trait Generic: Sized {
            type A: ?Sized + Proves;
            type B: ?Sized + Proves;
            type C: ?Sized + Proves;
            type D: ?Sized + Proves;

            $(
                /// Proves the fact, if it holds now that it does of each parameter.
                fn $method<W: Witness<Self>>(_witness: &mut W)
                where
                    Self::A: $($bound)*,
                    Self::B: $($bound)*,
                    Self::C: $($bound)*,
                    Self::D: $($bound)*,
                {}
            )*
        }

        /// The answers of [`Known`] about every fact, as a tuple.
        pub trait Proofs<T: ?Sized> {
            $(type $fact: Proof<T, $fact>;)*
        }

        #[allow(non_camel_case_types)]
        impl<T: ?Sized, $($method: Proof<T, $fact>),*> Proofs<T> for ($($method,)*) {
            $(type $fact = $method;)*
        }

        /// Shows the witness the answer of [`Known`] that is about its fact.
        #[allow(non_camel_case_types)]
        #[inline]
        pub fn show_known<T: ?Sized, W: Witness<T>, $($method: Proof<T, $fact>),*>(
            witness: &mut W,
            $($method: $method),*
        ) {
            W::Fact::show(witness, ($($method,)*));
        }

        /// The answers for a type of which the fact is not known.
        pub trait Unproved {
            $(const $constant: No = No;)*
        }

        $(
            pub struct $fact;

            impl<T: ?Sized + $($bound)*> Known<T> {
                pub const $constant: Yes = Yes;
            }

            impl<T: ?Sized + $($bound)*> Proof<T, $fact> for Yes {
                #[inline]
                fn show<W: Witness<T>>(self, witness: &mut W) {
                    witness.$method();
                }
            }

            impl Fact for $fact {
                #[inline]
                fn show<T: ?Sized, W: Witness<T>, P: Proofs<T>>(witness: &mut W, _: P) {
                    P::$fact::default().show(witness);
                }

                #[inline]
                fn by_one<G: Generic<B = (), C = (), D = ()>, W: Witness<G>>(witness: &mut W) {
                    ask!(A '1', Self, witness);
                }

                #[inline]
                fn by_several<G: Generic, W: Witness<G>>(witness: &mut W) {
                    ask!(A 'A', Self, witness);
                }
            }

            step!(A '1', $fact $method [$($bound)*], [B = (), C = (), D = ()],
                |witness| G::$method(witness));
            step!(A 'A', $fact $method [$($bound)*], [],
                |witness| ask!(B 'B', $fact, witness));
            step!(B 'B', $fact $method [$($bound)*], [A: $($bound)*],
                |witness| ask!(C 'C', $fact, witness));
            step!(C 'C', $fact $method [$($bound)*], [A: $($bound)*, B: $($bound)*],
                |witness| ask!(D 'D', $fact, witness));
            step!(D 'D', $fact $method [$($bound)*], [A: $($bound)*, B: $($bound)*, C: $($bound)*],
                |witness| G::$method(witness));
        )*
    };
}

// The derive and the macros below list these too.
facts! {
    IsClone if_clone CLONE [Clone];
    IsDefault if_default DEFAULT [Default];
    IsEq if_eq EQ [PartialEq];
    IsSend if_send SEND [Send];
    IsThreadSafe if_thread_safe THREAD_SAFE [Send + Sync];
}

impl<T: ?Sized> Unproved for Known<T> {}

/// A trait that can be proved, with the ways to prove it.
pub trait Fact {
    /// From what the compiler knows already.
    fn show<T: ?Sized, W: Witness<T>, P: Proofs<T>>(witness: &mut W, known: P);

    /// From the same fact about the one parameter. This makes far less code than `by_several`.
    fn by_one<G: Generic<B = (), C = (), D = ()>, W: Witness<G>>(witness: &mut W);

    /// From the same fact about each parameter.
    fn by_several<G: Generic, W: Witness<G>>(witness: &mut W);
}

/// Shows a witness what the compiler knows of `Self`. [`Unproved`] must be in scope.
#[doc(hidden)]
#[macro_export]
macro_rules! __show_known {
    ($witness:ident) => {
        $crate::__private::proofs::show_known::<Self, _, _, _, _, _, _>(
            $witness,
            $crate::__private::proofs::Known::<Self>::CLONE,
            $crate::__private::proofs::Known::<Self>::DEFAULT,
            $crate::__private::proofs::Known::<Self>::EQ,
            $crate::__private::proofs::Known::<Self>::SEND,
            $crate::__private::proofs::Known::<Self>::THREAD_SAFE,
        )
    };
}

/// Writes `GoType::__prove` for a built-in type. One that is given parameters must be [`Generic`]
/// over them. The derive writes the same for its own types.
macro_rules! prove {
    ($($parameter:ident)*) => {
        fn __prove<W: $crate::base::proofs::Witness<Self>>(witness: &mut W) {
            #[allow(unused_imports, reason = "a type may have every trait")]
            use $crate::base::proofs::{Fact as _, Known, Proof, Unproved as _};
            $crate::__show_known!(witness);
            $crate::base::proofs::prove!(@by witness $($parameter)*);
        }
    };
    (@by $witness:ident) => {};
    (@by $witness:ident $only:ident) => { W::Fact::by_one::<Self, W>($witness) };
    (@by $witness:ident $($several:ident)+) => { W::Fact::by_several::<Self, W>($witness) };
}
pub(crate) use prove;

/// Writes the items of an impl of [`Generic`], over the first four of these parameters.
macro_rules! generic_over {
    (@items $all:tt $a:tt $b:tt $c:tt $d:tt $($rest:tt)*) => {
        type A = $a;
        type B = $b;
        type C = $c;
        type D = $d;
        $crate::base::proofs::generic_over!(@fact $all IsClone if_clone CLONE [Clone]);
        $crate::base::proofs::generic_over!(@fact $all IsDefault if_default DEFAULT [Default]);
        $crate::base::proofs::generic_over!(@fact $all IsEq if_eq EQ [PartialEq]);
        $crate::base::proofs::generic_over!(@fact $all IsSend if_send SEND [Send]);
        $crate::base::proofs::generic_over!(@fact $all IsThreadSafe if_thread_safe THREAD_SAFE [Send + Sync]);
    };
    (@fact [$a:tt $b:tt $c:tt $d:tt $($rest:tt)*] $fact:ident $method:ident $constant:ident [$($bound:tt)*]) => {
        fn $method<W: $crate::base::proofs::Witness<Self>>(witness: &mut W)
        where
            $a: $($bound)*,
            $b: $($bound)*,
            $c: $($bound)*,
            $d: $($bound)*,
        {
            #[allow(unused_imports, reason = "a type may have every trait")]
            use $crate::base::proofs::{Fact as _, Known, Proof, Unproved as _};
            Proof::<Self, $crate::base::proofs::$fact>::show(Known::<Self>::$constant, witness);
        }
    };
    ($($parameter:ident)*) => {
        $crate::base::proofs::generic_over!(@items [$($parameter)* () () () ()] $($parameter)* () () () ());
    };
}
pub(crate) use generic_over;
