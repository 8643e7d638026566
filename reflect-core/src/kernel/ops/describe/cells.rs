//! The table of a cell, a lock or an atomic.

use alloc::rc::Rc;
use core::cell::Cell;
use core::marker::PhantomData;

use super::*;
use crate::base::containers::{Denied, SharedCell};
use crate::base::kind::Kind;

impl<C: Trusted> Builder<C> {
    /// Gives a library's cell the kind `Cell`.
    pub(crate) const fn cell<Via: 'static, D: Describe<Of = C::Content>>(self) -> Self
    where
        C: SharedCell<Via>,
    {
        let table = &const {
            let synchronised = C::FACTS.has(Facts::SYNCHRONISED);
            Entries::<C, Via, D>::table(Entries::<C, Via, D>::open, synchronised)
        };
        self.shaped(Kind::Cell, Shape::Cell(table), C::FLAGS)
    }
}

impl<C: 'static> Builder<C> {
    /// The same, for a lock whose methods are a user's.
    pub(crate) const fn custom_cell<Via: 'static, D: Describe<Of = C::Content>>(self) -> Self
    where
        C: SharedCell<Via>,
    {
        let table =
            &const { Entries::<C, Via, D>::table(Entries::<C, Via, D>::open_untrusted, false) };
        self.shaped(Kind::Cell, Shape::Cell(table), TypeFlags::NONE)
    }
}

struct Entries<C, Via, D>(PhantomData<(C, Via, D)>);

impl<C: SharedCell<Via>, Via: 'static, D: Describe<Of = C::Content>> Entries<C, Via, D> {
    const fn table(open: OpenFn, synchronised: bool) -> CellOps {
        CellOps {
            elem: D::DESC,
            synchronised,
            is_once: C::IS_ONCE,
            get_mut: Self::get_mut,
            open,
            wrap: Self::wrap,
        }
    }

    unsafe fn get_mut(cell: Exclusive<'_>) -> Result<Ptr, Refusal> {
        // SAFETY: the cell is a `C`.
        Ok(exclusive_ptr(unsafe { cell.cast::<C>() }.get_mut()?))
    }

    unsafe fn open(cell: Shared<'_>, request: Request) -> Result<Opened, Refusal> {
        // SAFETY: the cell is a `C`. Only the guard keeps this borrow, and the caller ends it in time.
        let cell: &'static C = unsafe { cell.ptr().cast().as_ref() };
        if request.write {
            let mut guard = cell.write(request.wait)?;
            return Ok(locked(exclusive_ptr::<D::Of>(&mut guard), guard));
        }
        if let Some(copy) = cell.load() {
            return Ok(Opened::Copied(Any::described::<D>(copy)));
        }
        let guard = cell.read(request.wait)?;
        Ok(locked(shared_ptr::<D::Of>(&guard), guard))
    }

    /// A user's guard may hold the content inside itself, so it goes on the heap before it is asked.
    /// Moving an `Rc`, unlike a `Box`, makes no claim on what it points to.
    unsafe fn open_untrusted(cell: Shared<'_>, request: Request) -> Result<Opened, Refusal> {
        // SAFETY: the cell is a `C`. Only the guard keeps this borrow, and the caller ends it in time.
        let cell: &'static C = unsafe { cell.ptr().cast().as_ref() };
        if request.write {
            let mut guard = Rc::new(cell.write(request.wait)?);
            let only = Rc::get_mut(&mut guard).expect("it has just been made");
            return Ok(locked(exclusive_ptr::<D::Of>(&mut **only), guard));
        }
        let guard = Rc::new(cell.read(request.wait)?);
        Ok(locked(shared_ptr::<D::Of>(&**guard), guard))
    }

    unsafe fn wrap(content: Assignable, out: Uninit<'_>) {
        let cell = C::new(content.take());
        // SAFETY: `out` is for a `C`.
        unsafe { out.write(cell) }
    }
}

fn locked<Guard: 'static>(content: Ptr, guard: Guard) -> Opened {
    Opened::Locked(content, Any::described::<Foreign<Guard>>(guard))
}

impl From<Denied> for Refusal {
    fn from(denied: Denied) -> Self {
        match denied {
            Denied::Borrowed => Self::Borrowed,
            Denied::Poisoned => Self::Poisoned,
            Denied::CopyOnly => Self::CopyOnly,
            Denied::Empty => Self::Dangling,
            Denied::ReadOnly => Self::Shared,
        }
    }
}

/// `Cell::get`, if the content's descriptor knows that it is `Copy`.
pub fn copy_from_cell<D: Describe<Of: Sized>>(cell: &Cell<D::Of>) -> Option<D::Of> {
    // SAFETY: the content is `Copy`, and no other thread can reach a `Cell`.
    D::DESC
        .has(TypeFlags::COPY)
        .then(|| unsafe { cell.as_ptr().read() })
}
