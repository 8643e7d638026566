//! Cells, locks and weak pointers, which lend their content only under a guard.

use core::fmt;

use crate::kernel::model::Request;
use crate::reflect::explain;
use crate::{Borrows, Guard, Result, Value};

/// # Cells, locks and weak pointers
impl Value<'_> {
    /// Borrows the content of a cell or a lock for reading, or upgrades a `Weak`. A `Cell` or an atomic
    /// lends a copy. Pointers are looked through.
    ///
    /// ```
    /// let shared = std::sync::Arc::new(std::sync::Mutex::new(5u8));
    /// let value = gotype::value_of(&shared);
    /// value.borrow_mut()?.value_mut().set_uint(6)?;
    /// assert_eq!(value.borrow()?.value().uint()?, 6);
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `Borrowed` if that would have to wait; `Poisoned`; `Nil` for a dangling `Weak`; `Unexported` for
    /// an unexported `Cell`, `RefCell` or `Weak`, which may be another thread's.
    #[allow(
        clippy::should_implement_trait,
        reason = "it is named after `RefCell::borrow`"
    )]
    pub fn borrow(&self) -> Result<Guard<'_>> {
        self.open(Request {
            write: false,
            wait: false,
        })
    }

    /// Borrows the content of an exported `RefCell`, `Mutex` or `RwLock` for writing. It need not be
    /// addressable.
    ///
    /// # Errors
    /// Those of [`borrow`](Self::borrow); `Unaddressable` for a `Cell`, an atomic or a `Weak`.
    pub fn borrow_mut(&self) -> Result<Guard<'_>> {
        self.open(Request {
            write: true,
            wait: false,
        })
    }

    /// As [`borrow`](Self::borrow), but waits for a lock. If this thread holds it, that may never end.
    ///
    /// # Errors
    /// Those of [`borrow`](Self::borrow), but `Borrowed` only for a `RefCell`.
    pub fn lock(&self) -> Result<Guard<'_>> {
        self.open(Request {
            write: false,
            wait: true,
        })
    }

    /// As [`borrow_mut`](Self::borrow_mut), but waits for a lock. If this thread holds it, that may
    /// never end.
    ///
    /// # Errors
    /// Those of [`borrow_mut`](Self::borrow_mut), but `Borrowed` only for a `RefCell`.
    pub fn lock_mut(&self) -> Result<Guard<'_>> {
        self.open(Request {
            write: true,
            wait: true,
        })
    }

    fn open(&self, request: Request) -> Result<Guard<'_>> {
        let cell = self.view().behind_pointers();
        let subject = cell.subject();
        cell.guard(request)
            .map_err(|refusal| explain::unopened_cell(subject, refusal))
    }
}

impl fmt::Debug for Guard<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.value(), f)
    }
}

impl<'scope> Borrows<'scope, '_> {
    /// As [`Value::borrow`], but the content is lent until the scope ends. A cell can be opened any
    /// number of times.
    ///
    /// # Errors
    /// Those of [`Value::borrow`].
    pub fn open(&self, cell: Value<'scope>) -> Result<Value<'scope>> {
        let cell = cell.behind_pointers();
        let subject = cell.subject();
        self.hold(cell)
            .map_err(|refusal| explain::unopened_cell(subject, refusal))
    }
}

impl fmt::Debug for Borrows<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Borrows")
            .field("held", &self.count())
            .finish()
    }
}
