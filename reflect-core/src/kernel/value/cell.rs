//! Cells, locks and weak pointers, which lend their content only under a guard.

use std::cell::RefCell;
use std::collections::HashMap;
use std::marker::PhantomData;

use super::{Subject, Value};
use crate::error::error;
use crate::kernel::bits::{Bits, Step};
use crate::kernel::desc::{Desc, Shape};
use crate::kernel::ops::{CellOps, Opened, Refusal, Request, Target};
use crate::kernel::raw::Raw;
use crate::kernel::settle::settle;
use crate::{Any, Error, Result, Type, explain};

/// Keeps a cell borrowed, a lock held or a `Weak` alive, and lends the content as a [`Value`].
#[must_use = "the cell is released when the guard is dropped"]
pub struct Guard<'a> {
    /// Invariant: while `hold` lives, `content` is a `desc` with the access of `bits`. With no `content`, `hold` is
    /// itself a copy of it.
    hold: Any<'static>,
    content: Option<Raw>,
    desc: &'static Desc,
    bits: Bits,
    borrow: PhantomData<&'a ()>,
}

/// This makes the borrow checker keep the cell alive until `hold` has been dropped.
impl Drop for Guard<'_> {
    fn drop(&mut self) {}
}

impl Guard<'_> {
    /// The content, for reading.
    pub fn value(&self) -> Value<'_> {
        // SAFETY: by the invariant, for as long as `self` is borrowed.
        unsafe {
            Value::new(
                self.desc,
                self.content.unwrap_or_else(|| self.hold.raw()),
                self.bits.viewed(),
            )
        }
    }

    /// The content, which is addressable if the guard was taken for writing.
    pub fn value_mut(&mut self) -> Value<'_> {
        Value {
            bits: self.bits,
            ..self.value()
        }
    }
}

impl std::fmt::Debug for Guard<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Debug::fmt(&self.value(), f)
    }
}

#[cold]
fn refused(subject: Subject, refusal: Refusal) -> Error {
    match refusal {
        Refusal::Borrowed => error!(
            Borrowed,
            "cannot borrow {subject}: it is already borrowed or locked"
        ),
        Refusal::Poisoned => error!(
            Poisoned,
            "cannot open {subject}: a thread panicked while it held the lock"
        ),
        Refusal::CopyOnly => error!(
            Unaddressable,
            "cannot borrow {subject}: a `Cell` or an atomic lends only a copy, and only of a `Copy` value; reach it \
             through `&mut` and call `elem`"
        ),
    }
}

impl<'a> Value<'a> {
    pub(super) fn open_exclusive(self, ops: &'static CellOps) -> Result<Self> {
        if !self.can_interface() && !ops.synchronised {
            return Err(explain::unexported(self.subject(), "open"));
        }
        if !self.can_addr() {
            return Err(explain::needs_guard(self.subject()));
        }
        // SAFETY: the entry is of this value's type, which is exclusively ours, and `self` is given up.
        let content =
            unsafe { (ops.get_mut)(self.ptr).map(|ptr| self.child(ops.elem, ptr, Step::Part)) };
        content.map_err(|refusal| refused(self.subject(), refusal))
    }

    fn guard(&self, request: Request) -> Result<Guard<'_>> {
        let this = self.view().behind_pointers();
        let subject = this.subject();
        let (desc, content, hold) = match this.shape() {
            Shape::Cell(ops) if this.can_interface() || ops.synchronised && !request.write => {
                // SAFETY: the entry is of this value's type, which stays borrowed for as long as the guard lives.
                match unsafe { (ops.open)(this.ptr, request) }
                    .map_err(|refusal| refused(subject, refusal))?
                {
                    Opened::Locked(content, guard) => (ops.elem, Some(Raw::thin(content)), guard),
                    Opened::Copied(copy) => (ops.elem, None, copy),
                }
            }
            Shape::Pointer(ops) if this.can_interface() => {
                let (Target::Weak(upgrade), false) = (ops.target, request.write) else {
                    return Err(explain::unaddressable(subject, "write through"));
                };
                // SAFETY: the entry is of this value's type, which is exported.
                let (content, strong) =
                    unsafe { upgrade(this.ptr) }.ok_or_else(|| explain::nil(subject))?;
                ((ops.elem)(), Some(content), strong)
            }
            Shape::Cell(_) | Shape::Pointer(_) => return Err(explain::unexported(subject, "open")),
            _ => {
                return Err(explain::wrong_kind(
                    subject,
                    "`borrow`",
                    "a cell, a lock or a `Weak`",
                ));
            }
        };
        Ok(Guard {
            hold,
            content,
            desc,
            bits: this.bits.guarded(desc.kind, request.write),
            borrow: PhantomData,
        })
    }

    /// Borrows the content of a cell or a lock for reading, or upgrades a `Weak`. A `Cell` or an atomic lends a copy.
    /// Pointers are looked through.
    ///
    /// # Errors
    /// `Borrowed` if that would have to wait; `Poisoned`; `Nil` for a dangling `Weak`; `Unexported` for an unexported
    /// `Cell`, `RefCell` or `Weak`, which may be another thread's.
    #[allow(
        clippy::should_implement_trait,
        reason = "it is named after `RefCell::borrow`"
    )]
    pub fn borrow(&self) -> Result<Guard<'_>> {
        self.guard(Request {
            write: false,
            wait: false,
        })
    }

    /// Borrows the content of an exported `RefCell`, `Mutex` or `RwLock` for writing. It need not be addressable.
    pub fn borrow_mut(&self) -> Result<Guard<'_>> {
        self.guard(Request {
            write: true,
            wait: false,
        })
    }

    /// As [`borrow`](Self::borrow), but waits for a lock. If this thread holds it, that may never end.
    pub fn lock(&self) -> Result<Guard<'_>> {
        self.guard(Request {
            write: false,
            wait: true,
        })
    }

    /// As [`borrow_mut`](Self::borrow_mut), but waits for a lock. If this thread holds it, that may never end.
    pub fn lock_mut(&self) -> Result<Guard<'_>> {
        self.guard(Request {
            write: true,
            wait: true,
        })
    }
}

/// Holds read guards until a scope ends, so that a loop can walk through any number of cells without recursion.
///
/// ```
/// use std::cell::RefCell;
///
/// let nested = RefCell::new(RefCell::new(5));
/// let five = gotype::Borrows::scope(|borrows| borrows.open(borrows.open(gotype::value_of(&nested))?)?.int())?;
/// assert_eq!(five, 5);
/// # Ok::<(), gotype::Error>(())
/// ```
pub struct Borrows<'scope, 'env: 'scope> {
    held: &'scope RefCell<Held>,
    /// Both lifetimes are invariant, as those of `std::thread::Scope` are.
    lifetimes: PhantomData<(&'scope mut &'scope (), &'env mut &'env ())>,
}

/// Invariant: a guard borrows only from `'scope` and from earlier guards. Each is boxed, since it may hold a copy.
#[derive(Default)]
struct Held {
    guards: Vec<std::rc::Rc<Guard<'static>>>,
    /// Where each cell's guard is, by the cell's address and type.
    positions: Option<HashMap<(usize, Type), usize>>,
}

impl Drop for Held {
    fn drop(&mut self) {
        // A `Vec` drops from the front, even if one element panics.
        self.guards.reverse();
    }
}

impl<'env> Borrows<'_, 'env> {
    /// Runs `body`, then releases every guard that it took.
    #[inline]
    pub fn scope<R>(body: impl for<'scope> FnOnce(&'scope Borrows<'scope, 'env>) -> R) -> R {
        settle(RefCell::default(), |held| {
            body(&Borrows {
                held,
                lifetimes: PhantomData,
            })
        })
    }
}

impl<'scope> Borrows<'scope, '_> {
    /// As [`Value::borrow`], but the content is lent until the scope ends. A cell can be opened any number of times.
    pub fn open(&self, cell: Value<'scope>) -> Result<Value<'scope>> {
        let cell = cell.behind_pointers();
        let key = (cell.address(), cell.ty());
        let known = self
            .held
            .borrow()
            .positions
            .as_ref()
            .and_then(|positions| positions.get(&key).copied());
        let lock = matches!(cell.shape(), Shape::Cell(ops) if ops.synchronised);
        let position = match known {
            Some(position) if lock || cell.can_interface() => position,
            _ => {
                // SAFETY: the cell is borrowed for `'scope`, which outlasts `Held`, or is lent by an earlier guard.
                let guard =
                    unsafe { std::mem::transmute::<Guard<'_>, Guard<'static>>(cell.borrow()?) };
                let held = &mut *self.held.borrow_mut();
                if cell.kind() == crate::Kind::Cell {
                    held.positions
                        .get_or_insert_default()
                        .insert(key, held.guards.len());
                }
                held.guards.push(guard.into());
                held.guards.len() - 1
            }
        };
        let held = self.held.borrow();
        let content = held.guards[position].value();
        // SAFETY: the guard neither moves nor ends before the scope does.
        Ok(unsafe {
            Value {
                bits: cell.bits.guarded(content.kind(), false),
                ..content
            }
            .stretch()
        })
    }
}

impl std::fmt::Debug for Borrows<'_, '_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Borrows")
            .field("held", &self.held.borrow().guards.len())
            .finish()
    }
}
