//! Cells, locks and weak pointers, which lend their content only under a guard: safety rule 5.

use alloc::rc::Rc;
use core::any::TypeId;
use core::cell::RefCell;
use core::marker::PhantomData;

use crate::base::drop_order::drop_before_return;
use crate::base::platform::HashMap;
use crate::kernel::model::*;

/// Keeps a cell borrowed, a lock held or a `Weak` alive, and lends the content as a [`Value`].
///
/// ```
/// let cell = std::cell::RefCell::new(1u8);
/// let value = gotype::value_of(&cell);
/// let mut guard = value.borrow_mut()?;
/// guard.value_mut().set_uint(2)?;
/// assert!(cell.try_borrow().is_err());
/// drop(guard);
/// assert_eq!(*cell.borrow(), 2);
/// # Ok::<(), gotype::Error>(())
/// ```
#[must_use = "the cell is released when the guard is dropped"]
pub struct Guard<'a> {
    /// Invariant: while `hold` lives, `content` is a `desc` that may be used with `access`. With no
    /// `content`, `hold` is itself a copy of it.
    hold: Any<'static>,
    content: Option<Raw>,
    desc: &'static Desc,
    access: Access,
    borrow: PhantomData<&'a ()>,
}

/// This makes the borrow checker keep the cell alive until `hold` has been dropped.
impl Drop for Guard<'_> {
    fn drop(&mut self) {}
}

impl Guard<'_> {
    /// The content, for reading.
    pub fn value(&self) -> Value<'_> {
        let content = self.content.unwrap_or_else(|| self.hold.raw());
        // SAFETY: by the invariant, for as long as `self` is borrowed.
        unsafe {
            Value::new(
                self.desc,
                content,
                self.access.without(ValueFlags::EXCLUSIVE),
            )
        }
    }

    /// The content, which is addressable if the guard was taken for writing.
    pub fn value_mut(&mut self) -> Value<'_> {
        Value {
            access: self.access,
            ..self.value()
        }
    }
}

impl<'a> Value<'a> {
    /// The table of a cell that may be opened for reading. One that is unexported must be a lock or an
    /// atomic: safety rule 6.
    fn cell(&self) -> Result<&'static CellOps, Refusal> {
        match self.shape() {
            Shape::Cell(ops) if self.can_interface() || ops.synchronised => Ok(ops),
            Shape::Cell(_) => Err(Refusal::Unexported),
            _ => Err(Refusal::WrongKind),
        }
    }

    /// The content of an addressable cell, which needs no guard.
    pub(crate) fn cell_content(mut self) -> Result<Self, Refusal> {
        let ops = self.cell()?;
        let is_addressable = self.access.has(ValueFlags::ADDRESSABLE);
        let Place::Exclusive(cell) = self.reborrow().into_place(is_addressable) else {
            return Err(Refusal::Shared);
        };
        // SAFETY: the entry is of this value's type.
        let content = unsafe { (ops.get_mut)(cell) }?;
        // SAFETY: the content was taken exclusively, and `self` is given up.
        Ok(unsafe { self.child(ops.elem, content, Edge::Part) })
    }

    /// Opens a cell or upgrades a `Weak`.
    pub(crate) fn guard(self, request: Request) -> Result<Guard<'a>, Refusal> {
        let (desc, content, hold) = match self.shape() {
            // The counts of an unexported `Weak` may be another thread's.
            Shape::Pointer(_) if !self.can_interface() => return Err(Refusal::Unexported),
            Shape::Pointer(ops) => {
                let (Target::Weak(upgrade), false) = (ops.target, request.write) else {
                    return Err(Refusal::Shared);
                };
                // SAFETY: the entry is of this value's type.
                let (content, strong) =
                    unsafe { upgrade(self.shared()) }.ok_or(Refusal::Dangling)?;
                ((ops.elem)(), Some(content), strong)
            }
            _ => {
                let ops = self.cell()?;
                if request.write && !self.can_interface() {
                    return Err(Refusal::Unexported);
                }
                // SAFETY: the entry is of this value's type, which stays borrowed while the guard lives.
                match unsafe { (ops.open)(self.shared(), request) }? {
                    Opened::Locked(content, guard) => (ops.elem, Some(Raw::thin(content)), guard),
                    Opened::Copied(copy) => (ops.elem, None, copy),
                }
            }
        };
        Ok(Guard {
            hold,
            content,
            desc,
            access: self.access.guarded(desc.kind, request.write),
            borrow: PhantomData,
        })
    }
}

/// Holds read guards until a scope ends, so that a loop can walk through any number of cells without
/// recursion.
///
/// ```
/// use std::cell::RefCell;
///
/// let nested = RefCell::new(RefCell::new(5));
/// let five = gotype::Borrows::scope(|borrows| {
///     let inner = borrows.open(gotype::value_of(&nested))?;
///     borrows.open(inner)?.int()
/// })?;
/// assert_eq!(five, 5);
/// # Ok::<(), gotype::Error>(())
/// ```
pub struct Borrows<'scope, 'env: 'scope> {
    held: &'scope RefCell<Held>,
    /// Both lifetimes are invariant, as those of `std::thread::Scope` are.
    lifetimes: PhantomData<(&'scope mut &'scope (), &'env mut &'env ())>,
}

#[derive(Default)]
struct Held {
    /// Invariant: a guard borrows only from `'scope` and from earlier guards. Each is on the heap,
    /// since it may hold a copy that must not move.
    guards: Vec<Rc<Guard<'static>>>,
    /// Where each cell's guard is, by the cell's address and type.
    positions: Option<HashMap<(Ptr, TypeId), usize>>,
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
        drop_before_return(RefCell::default(), |held| {
            body(&Borrows {
                held,
                lifetimes: PhantomData,
            })
        })
    }
}

impl<'scope> Borrows<'scope, '_> {
    pub(crate) fn count(&self) -> usize {
        self.held.borrow().guards.len()
    }

    /// Opens a cell for reading, unless it is open already, and keeps the guard.
    pub(crate) fn hold(&self, cell: Value<'scope>) -> Result<Value<'scope>, Refusal> {
        let access = cell.access;
        let key = cell.cell().is_ok().then_some((cell.ptr, cell.desc.id));
        let known = || self.held.borrow().positions.as_ref()?.get(&key?).copied();
        let position = match known() {
            Some(position) => position,
            None => {
                // SAFETY: the cell is borrowed for `'scope`, which outlasts `Held`, or is lent by an
                // earlier guard.
                let cell = unsafe { cell.with_lifetime() };
                let guard = cell.guard(Request {
                    write: false,
                    wait: false,
                })?;
                let held = &mut *self.held.borrow_mut();
                if let Some(key) = key {
                    held.positions
                        .get_or_insert_default()
                        .insert(key, held.guards.len());
                }
                held.guards.push(Rc::new(guard));
                held.guards.len() - 1
            }
        };
        let held = self.held.borrow();
        let mut content = held.guards[position].value();
        content.access = access.guarded(content.desc.kind, false);
        // SAFETY: the guard neither moves nor ends before the scope does.
        Ok(unsafe { content.with_lifetime() })
    }
}
