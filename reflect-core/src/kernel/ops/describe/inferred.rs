//! The traits that an instance of a generic type can prove. `base::proofs` says how.

use core::marker::PhantomData;

use super::*;
use crate::base::proofs::*;

impl<T: ?Sized + GoType> Proves for T {
    #[inline]
    fn prove<W: Witness<T>>(witness: &mut W) {
        T::__prove(witness);
    }
}

/// Notes the fact `F`, if it is proved.
struct Note<'i, F>(&'i mut Inferred, PhantomData<F>);

impl<T, F: Fact> Witness<T> for Note<'_, F> {
    type Fact = F;

    fn if_clone(&mut self)
    where
        T: Clone,
    {
        self.0.clone = Some(hooks::clone::<T>);
    }

    fn if_default(&mut self)
    where
        T: Default,
    {
        self.0.default = Some(hooks::default::<T>);
    }

    fn if_eq(&mut self)
    where
        T: PartialEq,
    {
        self.0.eq = Some(hooks::eq::<T>);
    }

    fn if_send(&mut self)
    where
        T: Send,
    {
        self.0.threads = self.0.threads.with(TypeFlags::SEND);
    }

    fn if_thread_safe(&mut self)
    where
        T: Send + Sync,
    {
        self.0.threads = TypeFlags::THREAD_SAFE;
    }
}

/// Adds the fact `F`, if it follows from the same fact about the one parameter of `G`.
pub fn infer_by_one<G: Generic<B = (), C = (), D = ()>, F: Fact>(found: &mut Inferred) {
    F::by_one::<G, _>(&mut Note::<F>(found, PhantomData));
}

/// The same, for a type with several parameters.
pub fn infer_by_several<G: Generic, F: Fact>(found: &mut Inferred) {
    F::by_several::<G, _>(&mut Note::<F>(found, PhantomData));
}

impl Extra {
    /// Adds the ways to find a generic type's traits.
    pub const fn inferring(self, infer: &'static [fn(&mut Inferred)]) -> Self {
        Self { infer, ..self }
    }
}

impl Desc {
    /// The traits that are proved at run time. Only an instance of a generic type has any.
    pub(crate) fn inferred(&self) -> Inferred {
        let mut found = Inferred {
            clone: None,
            default: None,
            eq: None,
            threads: TypeFlags::NONE,
        };
        for infer in self.extra().infer {
            infer(&mut found);
        }
        found
    }

    /// The type's own `Clone`.
    #[inline]
    pub(crate) fn clone_hook(&self) -> Option<CloneFn> {
        self.hooks.clone.or_else(|| self.inferred().clone)
    }

    /// The type's own `PartialEq`.
    pub(crate) fn eq_hook(&self) -> Option<EqFn> {
        self.hooks.eq.or_else(|| self.inferred().eq)
    }
}
