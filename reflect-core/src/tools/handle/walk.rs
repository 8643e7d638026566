//! Walking from a handle's root to its place, through the locks on the way.
//!
//! Each lock is first taken for reading. If something further on turns out to need exclusive
//! access, the walk backs out to the last lock, takes that for writing, and goes on from there.

use std::sync::Arc;

use super::link::{self, Getter, Link};
use crate::base::cycles::Ancestors;
use crate::base::limits::MAX_WRAPPERS;
use crate::tools::path::step::{is_wrapper, too_many_wrappers};
use crate::tools::place::{Place, behind_reference};
use crate::{Error, ErrorKind, Kind, Passing, Type, Value};

/// How many locks, weak pointers and getters a way may pass. The walk recurses at each of them, by
/// about 2 KiB in a debug build, and Windows gives the main thread a stack of 1 MiB.
const MAX_HELD: usize = 256;

thread_local! {
    /// The locks that handles hold on this thread. To wait for one of them would never end.
    static HELD: Ancestors<Place> = const { Ancestors::new() };
}

/// What is to be done at the place.
#[derive(Clone, Copy)]
pub(super) enum Goal<'n> {
    /// Only see that it is there.
    Find,
    Read,
    Write,
    /// Look up the method of this name.
    FindMethod(&'n str),
    /// Call the method of this name.
    Call(&'n str),
}

/// How the last lock on the way is held.
#[derive(Clone, Copy, PartialEq)]
enum Lock {
    /// There is none, or the way from it has passed a shared reference, so it cannot help.
    None,
    Read,
    Write,
}

/// How far a walk has come.
#[derive(Clone, Copy)]
struct Progress {
    /// The position of the next link.
    link: usize,
    /// How many wrappers have been opened since the last link.
    wrappers: usize,
    /// How many guards and results of getters are being kept.
    held: usize,
    lock: Lock,
}

enum Halt {
    Failed(Error),
    /// The last lock is held for reading, and must be taken for writing.
    NeedsWriteLock,
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

/// Why a walk did not arrive.
pub(super) struct Failure {
    pub(super) cause: Error,
    /// How many links lead to the place that could not be reached.
    pub(super) links: usize,
}

/// Follows `links` from `root`, which is an `Arc`. On success, it has called `visit` once.
pub(super) fn walk(
    root: Value<'_>,
    links: &[Arc<Link>],
    goal: Goal<'_>,
    visit: &mut dyn FnMut(Value<'_>),
) -> Result<(), Failure> {
    let mut walk = Walk {
        links,
        goal,
        visit,
        current_link: 0,
    };
    // A method is looked for from the `Arc` on, since it may take that as its receiver.
    let root = match walk.method_name(0) {
        Some(_) => root,
        None => root.indirect(),
    };
    let start = Progress {
        link: 0,
        wrappers: 0,
        held: 0,
        lock: Lock::None,
    };
    walk.advance(root, start).map_err(|halt| match halt {
        Halt::Failed(cause) => Failure {
            cause,
            links: links.len().min(walk.current_link + 1),
        },
        Halt::NeedsWriteLock => {
            unreachable!("only a walk under a lock asks, and that lock retries")
        }
    })
}

struct Walk<'w> {
    links: &'w [Arc<Link>],
    goal: Goal<'w>,
    visit: &'w mut dyn FnMut(Value<'_>),
    /// The position of the link that is being followed, for an error.
    current_link: usize,
}

impl<'w> Walk<'w> {
    fn link(&self, position: usize) -> Option<&'w Link> {
        self.links.get(position).map(|link| &**link)
    }

    /// The name of the method that is needed at this position, if any.
    fn method_name(&self, position: usize) -> Option<&'w str> {
        match (self.link(position), self.goal) {
            (Some(Link::Getter(getter)), _) => Some(&getter.name),
            (None, Goal::FindMethod(name) | Goal::Call(name)) => Some(name),
            _ => None,
        }
    }

    /// Whether a value must be opened before the link at `position` is followed, or at the end.
    fn must_open(&self, value: &Value<'_>, position: usize) -> bool {
        if !is_wrapper(value.kind()) {
            return false;
        }
        if let Some(name) = self.method_name(position) {
            return link::find_method(value.ty(), name).is_none();
        }
        match (self.link(position), self.goal) {
            (None, Goal::Find) => false,
            (None | Some(Link::Elem), _) => leads_to_cell(value.ty()),
            _ => true,
        }
    }

    /// Goes on to the end. It recurses only where it must keep a guard or a getter's result.
    fn advance(&mut self, mut value: Value<'_>, mut progress: Progress) -> Result<(), Halt> {
        if progress.held > MAX_HELD {
            return Err(too_much_held().into());
        }
        // Each recursive call below keeps one more guard or getter's result on the stack.
        progress.held += 1;
        loop {
            self.current_link = progress.link;
            if self.must_open(&value, progress.link) {
                if progress.wrappers == MAX_WRAPPERS {
                    return Err(too_many_wrappers(value.ty()).into());
                }
                progress.wrappers += 1;
            } else {
                let Some(link) = self.link(progress.link) else {
                    return self.arrive(value, progress.lock);
                };
                progress.link += 1;
                progress.wrappers = 0;
                match link {
                    Link::Step(step) => {
                        value = link::exported_part(value, step)?;
                        continue;
                    }
                    Link::Key(key) => {
                        value = link::entry(value, key)?;
                        continue;
                    }
                    Link::Getter(getter) => return self.through_getter(value, getter, progress),
                    Link::Elem => {}
                }
            }
            match value.kind() {
                Kind::Cell if !value.can_addr() => return self.through_lock(&value, progress),
                Kind::Pointer if value.ty().is_weak() => {
                    return self.through_weak(&value, progress);
                }
                Kind::Pointer if value.ty().may_share() => progress.lock = Lock::None,
                _ => {}
            }
            value = value.elem()?;
        }
    }

    fn through_weak(&mut self, weak: &Value<'_>, mut progress: Progress) -> Result<(), Halt> {
        progress.lock = Lock::None;
        self.advance(weak.borrow()?.value(), progress)
    }

    fn through_lock(&mut self, cell: &Value<'_>, progress: Progress) -> Result<(), Halt> {
        HELD.with(|held| {
            let Some(_entered) = held.enter(Place::of(cell)) else {
                return Err(reentered(cell.ty()).into());
            };
            match self.hold(cell, Lock::Read, progress) {
                Err(Halt::NeedsWriteLock) => self.hold(cell, Lock::Write, progress),
                outcome => outcome,
            }
        })
    }

    /// Takes a lock, and goes on inside it.
    fn hold(&mut self, cell: &Value<'_>, lock: Lock, progress: Progress) -> Result<(), Halt> {
        let guard = match lock {
            Lock::Write => cell.lock_mut(),
            _ => cell.lock(),
        };
        match guard {
            Ok(mut guard) => self.advance(guard.value_mut(), Progress { lock, ..progress }),
            // A `Cell` or an atomic lends no more than a copy, unless it is reached through `&mut`.
            Err(refusal)
                if refusal.kind() == ErrorKind::Unaddressable && progress.lock == Lock::Read =>
            {
                Err(Halt::NeedsWriteLock)
            }
            Err(refusal) => Err(refusal.into()),
        }
    }

    fn through_getter(
        &mut self,
        receiver: Value<'_>,
        getter: &Getter,
        mut progress: Progress,
    ) -> Result<(), Halt> {
        let method = link::method(&receiver, &getter.name)?;
        Getter::check(&method)?;
        match (method.receiver(), progress.lock) {
            (Passing::Mut, Lock::Read) => return Err(Halt::NeedsWriteLock),
            (Passing::Mut, _) => {}
            _ => progress.lock = Lock::None,
        }
        let mut result = getter.call(receiver)?;
        let result = result.value_mut();
        // The place of a returned `Option<&T>` is the `T`, and that of an `&Option<T>` the `Option`.
        // Both are of kind `Option`, and only the first `may_share`.
        let target = if result.kind() == Kind::Option && result.ty().may_share() {
            result.elem()?
        } else {
            behind_reference(result)
        };
        self.advance(target, progress)
    }

    fn arrive(&mut self, place: Value<'_>, lock: Lock) -> Result<(), Halt> {
        let is_exclusive = match self.goal {
            Goal::Find | Goal::Read | Goal::FindMethod(_) => false,
            Goal::Write => true,
            Goal::Call(name) => link::method(&place, name)?.receiver() == Passing::Mut,
        };
        if !is_exclusive {
            (self.visit)(place.view());
            return Ok(());
        }
        let is_refused = match self.goal {
            Goal::Write => !place.can_addr(),
            // A call asks about the lock and not about `can_addr`, because a `Box` in an interface
            // is not addressable and still runs `&mut self` methods.
            _ => lock == Lock::None,
        };
        if lock == Lock::Read {
            return Err(Halt::NeedsWriteLock);
        }
        if is_refused {
            return Err(shared(place.ty()).into());
        }
        (self.visit)(place);
        Ok(())
    }
}

/// Whether this is a cell or a lock, or pointers in a row that end at one.
fn leads_to_cell(mut ty: Type) -> bool {
    for _ in 0..MAX_WRAPPERS {
        match ty.elem() {
            Some(target) if ty.kind() == Kind::Pointer => ty = target,
            _ => break,
        }
    }
    ty.kind() == Kind::Cell
}

#[cold]
fn reentered(lock: Type) -> Error {
    let message = format!(
        "a handle on this thread already holds this `{lock}`; finish that use first, or step \
         from the value that it lends"
    );
    Error::new(ErrorKind::Borrowed, message)
}

#[cold]
fn too_much_held() -> Error {
    let message = format!(
        "a handle's way may pass at most {MAX_HELD} locks, weak pointers and getters; make a new \
         handle from an `Arc` further along"
    );
    Error::new(ErrorKind::Unsupported, message)
}

#[cold]
fn shared(ty: Type) -> Error {
    let message = format!(
        "this `{ty}` is shared, so it cannot change; it must lie in a `Mutex` or an `RwLock`, \
         with no `Arc` or `&` between them"
    );
    Error::new(ErrorKind::Unaddressable, message)
}
