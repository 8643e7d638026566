//! An owned name for a part of a shared object.

mod link;
mod walk;

use std::fmt;
use std::sync::Arc;

use link::{Getter, Link};
use walk::{Failure, Goal};

use super::path::{MAX_STEPS, spell, too_many_steps};
use crate::base::limits::clip;
use crate::{Any, Error, GoType, Method, Path, Result, Step, SyncAny, Value, value_of};

/// A part of a shared object, for scripts, templates and inspectors. It is cheap to clone, and is
/// `Send + Sync`.
///
/// A handle keeps the object alive, and remembers the way to its part but no pointer. Each use
/// walks that way again, and holds the locks on it only until the use ends. It reaches only
/// exported fields.
///
/// ```
/// use std::sync::{Arc, RwLock};
/// use gotype::{GoType, Handle};
///
/// #[derive(GoType)]
/// struct Shop {
///     pub stock: Vec<u32>,
/// }
///
/// let shop = Handle::new(Arc::new(RwLock::new(Shop { stock: vec![1] })));
/// let first = shop.path("stock[0]")?;
/// first.write(|mut count| count.set_uint(5))?;
/// assert_eq!(first.read(|count| count.uint())?, 5);
/// # Ok::<(), gotype::Error>(())
/// ```
///
/// # Locks
///
/// A use waits for each lock on its way. It takes them for reading, except the last where it must
/// write. A handle to a lock, or to a pointer to one, stands for the lock's content.
///
/// A lock that a handle already holds on the same thread is an error, and is not waited for. A
/// handle cannot know of a guard that your own code holds, so release those first.
///
/// # Errors of the way
///
/// Any step or use can fail with `OutOfRange`, `NotFound` or `Nil` if the place is gone, `Poisoned`,
/// or `Borrowed` for re-entry. [`Error::path`] is then the way as far as the step that failed,
/// unless that passes a getter. A way has at most 1,024 steps, and passes at most 256 locks, weak
/// pointers and getters.
#[derive(Clone)]
pub struct Handle {
    root: Arc<dyn Root>,
    links: Arc<[Arc<Link>]>,
}

/// An `Arc` of any type.
trait Root: Send + Sync {
    fn pointer(&self) -> Value<'_>;
}

impl<T: GoType + Send + Sync> Root for Arc<T> {
    fn pointer(&self) -> Value<'_> {
        value_of(self)
    }
}

impl Handle {
    /// A handle to the whole of an object.
    pub fn new<T: GoType + Send + Sync>(root: Arc<T>) -> Self {
        Self {
            root: Arc::new(root),
            links: Arc::new([]),
        }
    }

    /// The part at a path, in the grammar of [`Value::path`].
    ///
    /// ```
    /// let rows = gotype::Handle::new(std::sync::Arc::new(vec![(1u8, "one")]));
    /// assert_eq!(rows.path("[0].1")?.to_string(), "one");
    /// assert_eq!(rows.index(0)?.field("1")?.to_string(), "one");
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `Parse`, and those of [`step`](Self::step).
    pub fn path(&self, path: &str) -> Result<Self> {
        self.extend(Path::parse(path)?.steps().cloned().map(Link::Step))
    }

    /// The part that one step leads to, through any pointers, options, interfaces and locks.
    ///
    /// # Errors
    /// `Unexported`; `WrongKind`; those [of the way](Self#errors-of-the-way). The error for a
    /// misspelt field suggests only exported ones.
    pub fn step(&self, step: Step<'_>) -> Result<Self> {
        self.extend([Link::Step(step.into_owned())])
    }

    /// The field called `name`, which may be promoted. The name is never read as a path.
    ///
    /// # Errors
    /// Those of [`step`](Self::step).
    pub fn field(&self, name: &str) -> Result<Self> {
        self.step(Step::Field(name.into()))
    }

    /// Whatever is at this position of a list or a tuple when the handle is used.
    ///
    /// # Errors
    /// Those of [`step`](Self::step).
    pub fn index(&self, index: usize) -> Result<Self> {
        self.step(Step::Index(index))
    }

    /// A map's value for `key`, or a set's member. Text is read as in a path, and any other key is
    /// [coerced](Value::coerce) to the type of the keys. It may be a [`SyncAny`].
    ///
    /// ```
    /// let names = std::collections::BTreeMap::from([(80u16, "http")]);
    /// let names = gotype::Handle::new(std::sync::Arc::new(names));
    /// assert_eq!(names.key(80i64)?.to_string(), "http");
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`step`](Self::step) and of `coerce`.
    pub fn key(&self, key: impl GoType + Send + Sync) -> Result<Self> {
        let key = SyncAny::new(key);
        if let Ok(text) = key.value().str() {
            return self.step(Step::Key(text.into()));
        }
        self.extend([Link::Key(key)])
    }

    /// The content of an `Option`, an interface or a pointer.
    ///
    /// # Errors
    /// `Nil`; `WrongKind`; those [of the way](Self#errors-of-the-way).
    pub fn elem(&self) -> Result<Self> {
        self.extend([Link::Elem])
    }

    /// The place that a method [returns a reference](Method::returns_reference) to.
    ///
    /// The method is called now, and again once or more at each use, so it should have no other
    /// effect. A write needs a method that returns `&mut T`, or a lock further on.
    ///
    /// ```
    /// use gotype::{Handle, prelude::*};
    /// use std::sync::{Arc, Mutex};
    ///
    /// #[derive(GoType)]
    /// struct Till(u32);
    ///
    /// #[go_methods]
    /// impl Till {
    ///     pub fn total(&mut self) -> &mut u32 { &mut self.0 }
    /// }
    ///
    /// let till = Arc::new(Mutex::new(Till(0)));
    /// let total = Handle::new(till.clone()).getter("total", [])?;
    /// total.write(|mut total| total.set_uint(5))?;
    /// assert_eq!(till.lock().unwrap().0, 5);
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `Unsupported`, before any call, for a method that returns no reference; `Nil` for `None`;
    /// `NotFound` for `Err`; those of [`call`](Self::call).
    pub fn getter(&self, name: &str, arguments: impl IntoIterator<Item = SyncAny>) -> Result<Self> {
        self.extend([Link::Getter(Getter {
            name: name.to_owned(),
            arguments: arguments.into_iter().collect(),
        })])
    }

    /// Lends the place for reading. Like any [`Value`], it shows its unexported fields too.
    /// Behind a `#[go(redact)]` field it is [redacted](Value::is_redacted), and so is what its
    /// methods return.
    ///
    /// # Errors
    /// Those [of the way](Self#errors-of-the-way), or that of `read`, unchanged.
    pub fn read<R>(&self, read: impl FnOnce(Value<'_>) -> Result<R>) -> Result<R> {
        self.visit(Goal::Read, read)
    }

    /// Lends the place as an addressable value.
    ///
    /// ```
    /// use gotype::{ErrorKind, Handle};
    /// use std::sync::{Arc, Mutex};
    ///
    /// let locked = Handle::new(Arc::new(Mutex::new(1u8)));
    /// locked.write(|mut count| count.set_uint(2))?;
    /// assert_eq!(locked.read(|count| count.uint())?, 2);
    ///
    /// let refusal = Handle::new(Arc::new(1u8)).write(|mut count| count.set_uint(2));
    /// assert_eq!(refusal.unwrap_err().kind(), ErrorKind::Unaddressable);
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `Unaddressable` if no lock makes the place exclusive; those
    /// [of the way](Self#errors-of-the-way); or that of `write`, unchanged.
    pub fn write<R>(&self, write: impl FnOnce(Value<'_>) -> Result<R>) -> Result<R> {
        self.visit(Goal::Write, write)
    }

    /// The exported method that [`call`](Self::call) would call, with its parameters.
    ///
    /// # Errors
    /// `NotFound`, with the nearest name; `Unexported`; `Ambiguous`; those
    /// [of the way](Self#errors-of-the-way).
    pub fn method(&self, name: &str) -> Result<Method> {
        self.visit(Goal::FindMethod(name), |place| link::method(&place, name))
    }

    /// Calls an exported method, through any pointers, options, interfaces and locks. The last lock
    /// is taken for writing only if the method takes `&mut self`. A result that borrows is cloned.
    ///
    /// ```
    /// use gotype::{Handle, prelude::*};
    /// use std::sync::{Arc, Mutex};
    ///
    /// #[derive(GoType)]
    /// struct Till(u32);
    ///
    /// #[go_methods]
    /// impl Till {
    ///     pub fn add(&mut self, price: u32) -> u32 { self.0 += price; self.0 }
    /// }
    ///
    /// let till = Handle::new(Arc::new(Mutex::new(Till(2))));
    /// assert_eq!(till.call("add", args![3u32])?.assert::<u32>()?, 5);
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`call_with`](Self::call_with), and those of [`Any::into_owned`], which come after
    /// the method has run.
    pub fn call<'a>(
        &self,
        name: &str,
        arguments: impl IntoIterator<Item = Any<'a>>,
    ) -> Result<Any<'static>> {
        self.call_with(name, arguments, |result| result.into_owned())
    }

    /// As [`call`](Self::call), but gives the result to `read` while the locks are still held, so
    /// that it need not be cloned.
    ///
    /// # Errors
    /// `Unaddressable` for a `&mut self` method where [`write`](Self::write) is refused; those of
    /// [`Value::call_method`] and [of the way](Self#errors-of-the-way); or that of `read`.
    pub fn call_with<'a, R>(
        &self,
        name: &str,
        arguments: impl IntoIterator<Item = Any<'a>>,
        read: impl FnOnce(Any<'_>) -> Result<R>,
    ) -> Result<R> {
        let arguments: Vec<Any<'a>> = arguments.into_iter().collect();
        self.visit(Goal::Call(name), |receiver| {
            read(link::call(receiver, name, arguments)?)
        })
    }

    /// A handle that goes on from this one, once its place has been found.
    fn extend(&self, more: impl IntoIterator<Item = Link>) -> Result<Self> {
        let links = self.links.iter().cloned();
        let longer = Self {
            root: self.root.clone(),
            links: links.chain(more.into_iter().map(Arc::new)).collect(),
        };
        if longer.links.len() > MAX_STEPS {
            return Err(too_many_steps(&spell(&*longer.links)));
        }
        longer.visit(Goal::Find, |_| Ok(()))?;
        Ok(longer)
    }

    fn visit<R>(&self, goal: Goal<'_>, visit: impl FnOnce(Value<'_>) -> Result<R>) -> Result<R> {
        // The walk takes an `FnMut`, so that it is compiled once and not for each closure.
        let mut visit = Some(visit);
        let mut outcome = None;
        walk::walk(self.root.pointer(), &self.links, goal, &mut |place| {
            outcome = visit.take().map(|visit| visit(place));
        })
        .map_err(|failure| self.explain(goal, failure))?;
        outcome.expect("a walk that succeeds visits its place once")
    }

    #[cold]
    fn explain(&self, goal: Goal<'_>, Failure { cause, links }: Failure) -> Error {
        let operation = match goal {
            Goal::Find | Goal::FindMethod(_) => "reach".to_owned(),
            Goal::Read => "read".to_owned(),
            Goal::Write => "write to".to_owned(),
            Goal::Call(name) => format!("call `{}` on", clip(name)),
        };
        let way = spell(&*self.links);
        let place = match way.as_str() {
            "" => "the root of a handle".to_owned(),
            way => format!("`{}`", clip(way)),
        };
        let error = cause.context(format_args!("cannot {operation} {place}"));
        let followed = &self.links[..links];
        if followed
            .iter()
            .any(|link| matches!(**link, Link::Getter(_)))
        {
            return error;
        }
        error.at_path(spell(followed))
    }
}

/// Prints the place as [`Value::display_exported`] does, with no unexported field and no redacted
/// value. A place that cannot be read prints as `<the error>`.
impl fmt::Display for Handle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.read(|place| Ok(fmt::Display::fmt(&place.display_exported(), f)))
            .unwrap_or_else(|error| write!(f, "<{error}>"))
    }
}

/// Prints the way to the place, and takes no lock.
impl fmt::Debug for Handle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Handle").field(&spell(&*self.links)).finish()
    }
}
