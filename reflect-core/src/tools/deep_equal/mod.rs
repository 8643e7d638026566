//! Go's `reflect.DeepEqual`.
//!
//! Parts that are nothing but data go to [`Value::data_eq`], which is several times as fast.
//!
//! The walk recurses, which is fast and allocates nothing. When it gets too deep it unwinds, and
//! each level on the way out writes down what it had left to do as [`Task`]s. Those then run in the
//! order that the recursion would have taken, so depth does not change the answer.

mod depth;
mod maps;

use depth::DepthGauge;

use super::place::{Place, is_unsized};
use crate::base::cycles::Visited;
use crate::base::prelude::*;
use crate::base::text::same_text;
use crate::{Borrows, Error, ErrorKind, Kind, Value};

/// How deep the walk recurses before it unwinds.
const MAX_RECURSION: u32 = 64;

/// How many shared pairs are compared before any is remembered, so that small values allocate
/// nothing.
const UNTRACKED_PAIRS: u32 = 64;

/// The most values that are passed over between two tries of [`Value::data_eq`].
const MAX_PAUSE: u32 = 64;

/// Whether two values have one type and the same content, all the way down, unexported fields
/// included.
///
/// As in Go, it ends on cycles, a pointer, a list or a map is equal to itself even if it holds NaN,
/// and functions are never equal. Depth costs no stack, except in a type's own code. Skipped fields
/// are not compared, and opaque values are by their `PartialEq`.
///
/// What cannot be looked into, such as an unexported cell, is left to the `PartialEq` of the
/// nearest exported value around it. That may recurse, so it is run only on a value that shows no
/// cycle and at most 4,096 levels. Failing that, and for a cell that is locked, the values are
/// unequal unless they are the same one.
///
/// ```
/// use gotype::{deep_equal, value_of};
///
/// assert!(deep_equal(value_of(&vec![Some(1)]), value_of(&vec![Some(1)])));
/// assert!(!deep_equal(value_of(&1u8), value_of(&1i8)));
/// ```
#[doc(alias = "DeepEqual")]
#[must_use]
pub fn deep_equal(a: Value<'_>, b: Value<'_>) -> bool {
    if let Some(equal) = a.data_eq(&b) {
        return equal;
    }
    if a.ty() != b.ty() {
        return false;
    }
    if a.kind() != b.kind() {
        return equal_with_opaque(a, b);
    }
    compare_roots(a, b, 0).is_ok()
}

/// Compares two values of one type, of which only one is opaque.
#[cold]
fn equal_with_opaque(a: Value<'_>, b: Value<'_>) -> bool {
    if let Some(equal) = a.own_eq(&b) {
        return equal;
    }
    let (a_type, b_type) = (a.ty(), b.ty());
    let (a, b) = (a.described_by(b_type), b.described_by(a_type));
    a.kind() == b.kind() && compare_roots(a, b, 0).is_ok()
}

/// Compares two values of one type, in a new walk.
#[inline]
fn compare_roots(a: Value<'_>, b: Value<'_>, nested_trials: u32) -> Verdict {
    Borrows::scope(|borrows| {
        let mut walk = Walk {
            borrows,
            postponed: Vec::new(),
            shared_pairs: 0,
            visited: Visited::default(),
            gauge: DepthGauge::default(),
            nested_trials,
            failed_tries: 1,
            pause: 1,
        };
        match walk.compare(a.view(), b.view(), 0) {
            Err(Stop::Postponed) => walk.run_postponed(),
            verdict => verdict,
        }
    })
}

/// Why a comparison did not find its values equal.
#[derive(Clone, Copy, PartialEq)]
enum Stop {
    Different,
    /// Some part could not be looked into.
    Unknown,
    /// The recursion got too deep. What is left to do is in [`Walk::postponed`].
    Postponed,
}

type Verdict = Result<(), Stop>;

#[inline]
fn equal_if(condition: bool) -> Verdict {
    if condition {
        Ok(())
    } else {
        Err(Stop::Different)
    }
}

#[inline(always)]
fn equal_reads<T: PartialEq>(a: Option<T>, b: Option<T>) -> Verdict {
    equal_if(a.is_some() && a == b)
}

#[inline(always)]
fn equal_texts(a: &Value<'_>, b: &Value<'_>) -> Verdict {
    let texts = a.str().ok().zip(b.str().ok());
    equal_if(texts.is_some_and(|(a, b)| same_text(a, b)))
}

/// Compares two values of one type by their memory, if that decides it.
#[inline(always)]
fn compare_bytes(a: &Value<'_>, b: &Value<'_>) -> Option<Verdict> {
    // No bytes say nothing of the length of a list whose elements have no size.
    let a_bytes = a.plain_bytes().filter(|bytes| !bytes.is_empty())?;
    Some(equal_if(a_bytes == b.plain_bytes()?))
}

fn unknown(_: Error) -> Stop {
    Stop::Unknown
}

/// Work that is left of a comparison.
enum Task<'s> {
    Compare(Value<'s>, Value<'s>),
    /// Two values that lie outside their owners, for [`Walk::targets`].
    CompareTargets {
        a: Value<'s>,
        b: Value<'s>,
        is_shared: bool,
    },
    /// An element or a key that the other value lacks.
    Differ,
    /// Follows the fields of two records. Their own `PartialEq` decides if a field is unknown.
    LeaveRecords(Value<'s>, Value<'s>),
    /// Follows the parts of a shared pair, which does not count as equal if a part is unknown.
    LeaveShared(Box<(Place, Place)>),
}

struct Walk<'s, 'env> {
    borrows: &'s Borrows<'s, 'env>,
    /// What the last unwinding left to do, the innermost first.
    postponed: Vec<Task<'s>>,
    shared_pairs: u32,
    /// Shared pairs that are being compared, or are equal.
    visited: Visited<(Place, Place)>,
    gauge: DepthGauge,
    /// How many walks are waiting for this one, to learn whether two keys are equal.
    nested_trials: u32,
    /// How often [`Value::data_eq`] has not decided, up to [`MAX_PAUSE`].
    failed_tries: u32,
    /// How many values are still to be passed over before it is tried again.
    pause: u32,
}

impl<'s> Walk<'s, '_> {
    /// Compares two values of one type. It is inlined, so that a scalar costs no call, except in a
    /// debug build, where each copy would take stack.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn compare(&mut self, a: Value<'s>, b: Value<'s>, depth: u32) -> Verdict {
        match a.kind() {
            Kind::Bool => equal_reads(a.bool().ok(), b.bool().ok()),
            Kind::Int | Kind::Int8 | Kind::Int16 | Kind::Int32 | Kind::Int64 => {
                equal_reads(a.int().ok(), b.int().ok())
            }
            Kind::Uint | Kind::Uint8 | Kind::Uint16 | Kind::Uint32 | Kind::Uint64 => {
                equal_reads(a.uint().ok(), b.uint().ok())
            }
            Kind::Float32 | Kind::Float64 => equal_reads(a.float().ok(), b.float().ok()),
            Kind::String => equal_texts(&a, &b),
            _ => self.compare_parts(a.share().0, b.share().0, depth),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn compare_parts(&mut self, a: Value<'s>, b: Value<'s>, depth: u32) -> Verdict {
        if let Some(equal) = self.try_as_data(&a, &b) {
            return equal_if(equal);
        }
        match a.kind() {
            _ if depth > MAX_RECURSION => self.postpone(a, b),
            Kind::Enum => self.records(a, b, depth + 1),
            Kind::Struct | Kind::Tuple => match compare_bytes(&a, &b) {
                Some(verdict) => verdict,
                None => self.records(a, b, depth + 1),
            },
            Kind::Array | Kind::Slice => match compare_bytes(&a, &b) {
                Some(verdict) => verdict,
                None => self.lists(a.ty().may_share(), a, b, depth + 1),
            },
            Kind::Option => self.options(a, b, depth + 1),
            Kind::Pointer => self.pointers(a, b, depth + 1),
            _ => self.others(a, b, depth + 1),
        }
    }

    /// A try that fails has read some parts for nothing, and those would be read again at each level
    /// below. So the more tries fail, the fewer are made.
    #[inline]
    fn try_as_data(&mut self, a: &Value<'_>, b: &Value<'_>) -> Option<bool> {
        if self.pause > 0 {
            self.pause -= 1;
            return None;
        }
        let equal = a.data_eq(b);
        if equal.is_none() {
            self.pause = self.failed_tries;
            self.failed_tries = MAX_PAUSE.min(self.failed_tries + 1);
        }
        equal
    }

    #[cold]
    fn postpone(&mut self, a: Value<'s>, b: Value<'s>) -> Verdict {
        self.postponed.push(Task::Compare(a, b));
        Err(Stop::Postponed)
    }

    /// Compares two structs, tuples or enums.
    #[inline(never)]
    fn records(&mut self, a: Value<'s>, b: Value<'s>, depth: u32) -> Verdict {
        if a.kind() == Kind::Enum {
            let index = a.variant().map_err(unknown)?.index();
            equal_if(index == b.variant().map_err(unknown)?.index())?;
        }
        let (a, whole_a) = a.share();
        let (b, whole_b) = b.share();
        let mut a_fields = a.fields().map_err(unknown)?;
        let mut b_fields = b.fields().map_err(unknown)?;
        while let Some((_, a)) = a_fields.next()
            && let Some((_, b)) = b_fields.next()
        {
            if let Err(stop) = self.compare(a, b, depth) {
                return self.stop_in_record(stop, whole_a, whole_b, a_fields.len());
            }
        }
        Ok(())
    }

    /// The verdict on two records, after one field has stopped the walk with `left` more to go.
    #[cold]
    fn stop_in_record(&mut self, stop: Stop, a: Value<'s>, b: Value<'s>, left: usize) -> Verdict {
        match stop {
            Stop::Different => Err(Stop::Different),
            Stop::Unknown => self.ask_own_eq(a, b),
            Stop::Postponed => {
                let first = a.num_field() - left;
                self.postpone_fields(a, b, first)
            }
        }
    }

    /// Leaves the fields from `first` on for later.
    #[cold]
    fn postpone_fields(&mut self, a: Value<'s>, b: Value<'s>, first: usize) -> Verdict {
        let (a, whole_a) = a.share();
        let (b, whole_b) = b.share();
        let a_fields = a.fields().map_err(unknown)?;
        let b_fields = b.fields().map_err(unknown)?;
        for ((_, a), (_, b)) in a_fields.zip(b_fields).skip(first) {
            self.postponed.push(Task::Compare(a, b));
        }
        self.postponed.push(Task::LeaveRecords(whole_a, whole_b));
        Err(Stop::Postponed)
    }

    /// Lets the type's own `PartialEq` decide about two records that have an unknown part.
    #[cold]
    fn ask_own_eq(&mut self, a: Value<'s>, b: Value<'s>) -> Verdict {
        // It recurses no deeper than the shallower value. Whatever lies around these is deeper yet.
        equal_if(self.gauge.is_shallow(&a) || self.gauge.is_shallow(&b))?;
        a.own_eq(&b).map_or(Err(Stop::Unknown), equal_if)
    }

    /// Compares two lists. The elements of a slice lie outside it, and others may lead to them if it
    /// `is_shared`.
    #[inline(never)]
    fn lists(&mut self, is_shared: bool, a: Value<'s>, b: Value<'s>, depth: u32) -> Verdict {
        let is_array = a.kind() == Kind::Array;
        let mut a_elements = a.iter().map_err(unknown)?;
        let mut b_elements = b.iter().map_err(unknown)?;
        let task = |pair| match pair {
            (None, None) => None,
            (Some(a), Some(b)) if is_array => Some(Task::Compare(a, b)),
            (Some(a), Some(b)) => Some(Task::CompareTargets { a, b, is_shared }),
            _ => Some(Task::Differ),
        };
        loop {
            let verdict = match (a_elements.next(), b_elements.next()) {
                (None, None) => return Ok(()),
                (Some(a), Some(b)) if !is_array && a.address() == b.address() => Ok(()),
                (Some(a), Some(b)) if !is_array && is_shared => self.compare_once(a, b, depth),
                (Some(a), Some(b)) => self.compare(a, b, depth),
                _ => Err(Stop::Different),
            };
            if verdict == Err(Stop::Postponed) {
                while let Some(task) = task((a_elements.next(), b_elements.next())) {
                    self.postponed.push(task);
                }
            }
            verdict?;
        }
    }

    /// Compares two `Option`s.
    #[inline(never)]
    fn options(&mut self, a: Value<'s>, b: Value<'s>, depth: u32) -> Verdict {
        match (a.is_nil(), b.is_nil()) {
            (false, false) if a.ty().may_share() => self.others(a, b, depth),
            (false, false) => self.compare(
                a.elem().map_err(unknown)?,
                b.elem().map_err(unknown)?,
                depth,
            ),
            (a_is_nil, b_is_nil) => equal_if(a_is_nil && b_is_nil),
        }
    }

    /// Compares two pointers.
    #[inline(never)]
    fn pointers(&mut self, a: Value<'s>, b: Value<'s>, depth: u32) -> Verdict {
        let ty = a.ty();
        if ty.may_share() || ty.is_weak() {
            return self.others(a, b, depth);
        }
        let a = a.elem().map_err(unknown)?;
        let b = b.elem().map_err(unknown)?;
        if is_unsized(a.ty()) {
            self.unsized_targets(a, b, false, depth)
        } else if a.address() == b.address() {
            Ok(())
        } else {
            self.compare(a, b, depth)
        }
    }

    /// Compares two values of a rarer kind. It is not inlined, to keep the
    /// frames of those small.
    #[inline(never)]
    fn others(&mut self, a: Value<'s>, b: Value<'s>, depth: u32) -> Verdict {
        let is_shared = a.ty().may_share();
        let is_same = a.address() == b.address();
        match a.kind() {
            _ if a.is_nil() || b.is_nil() => equal_if(a.is_nil() && b.is_nil()),
            Kind::Char => equal_reads(a.char().ok(), b.char().ok()),
            Kind::Int128 => equal_reads(a.int128().ok(), b.int128().ok()),
            Kind::Uint128 => equal_reads(a.uint128().ok(), b.uint128().ok()),
            Kind::Complex64 | Kind::Complex128 => equal_reads(a.complex().ok(), b.complex().ok()),
            Kind::Func => Err(Stop::Different),
            Kind::Map | Kind::Set if is_same => Ok(()),
            Kind::Map | Kind::Set => self.maps(a, b, depth),
            Kind::Option | Kind::Interface => {
                let a = a.elem().map_err(unknown)?;
                let b = b.elem().map_err(unknown)?;
                equal_if(a.ty() == b.ty())?;
                if is_unsized(a.ty()) {
                    self.unsized_targets(a, b, is_shared, depth)
                } else if is_shared {
                    self.compare_once(a, b, depth)
                } else {
                    self.compare(a, b, depth)
                }
            }
            kind @ (Kind::Pointer | Kind::Cell) => match (self.open(a), self.open(b)) {
                (Ok(a), Ok(b)) if kind == Kind::Cell => self.compare(a, b, depth),
                (Ok(a), Ok(b)) if is_unsized(a.ty()) => {
                    self.unsized_targets(a, b, is_shared, depth)
                }
                (Ok(a), Ok(b)) => self.targets(a, b, is_shared, depth),
                _ if is_same => Ok(()),
                (Err(stop), _) | (_, Err(stop)) => Err(stop),
            },
            _ => match a.own_eq(&b) {
                Some(equal) => equal_if(equal),
                None if is_same => Ok(()),
                None => Err(Stop::Unknown),
            },
        }
    }

    /// The target of a pointer, or the content of a cell.
    fn open(&self, value: Value<'s>) -> Result<Value<'s>, Stop> {
        let opened = if value.kind() == Kind::Pointer && !value.ty().is_weak() {
            value.elem()
        } else {
            self.borrows.open(value)
        };
        opened.map_err(|refusal| match refusal.kind() {
            ErrorKind::Borrowed | ErrorKind::Poisoned => Stop::Different,
            _ => Stop::Unknown,
        })
    }

    /// Compares what two pointers or slices lead to. As in Go, one such value equals itself.
    #[inline]
    fn targets(&mut self, a: Value<'s>, b: Value<'s>, is_shared: bool, depth: u32) -> Verdict {
        if a.address() == b.address() {
            Ok(())
        } else if is_shared {
            self.compare_once(a, b, depth)
        } else {
            self.compare(a, b, depth)
        }
    }

    /// Compares two `[T]`s, `str`s or the like, which may start at one address and yet differ.
    fn unsized_targets(
        &mut self,
        a: Value<'s>,
        b: Value<'s>,
        is_shared: bool,
        depth: u32,
    ) -> Verdict {
        if a.kind() == Kind::Slice {
            equal_reads(a.len().ok(), b.len().ok())?;
            if a.plain_bytes().is_none() {
                return self.lists(is_shared, a, b, depth);
            }
        }
        self.compare(a, b, depth)
    }

    /// Compares a pair that others may lead to as well, unless it has been met before.
    fn compare_once(&mut self, a: Value<'s>, b: Value<'s>, depth: u32) -> Verdict {
        if self.shared_pairs < UNTRACKED_PAIRS {
            self.shared_pairs += 1;
            return self.compare(a, b, depth);
        }
        let pair = (Place::of(&a), Place::of(&b));
        if !self.visited.insert(pair) {
            return Ok(());
        }
        let verdict = self.compare(a, b, depth);
        match verdict {
            Err(Stop::Unknown) => self.visited.remove(&pair),
            Err(Stop::Postponed) => self.postponed.push(Task::LeaveShared(Box::new(pair))),
            _ => {}
        }
        verdict
    }

    #[inline]
    fn run(&mut self, task: Task<'s>, depth: u32) -> Verdict {
        match task {
            Task::Compare(a, b) => self.compare(a, b, depth),
            Task::CompareTargets { a, b, is_shared } => self.targets(a, b, is_shared, depth),
            Task::Differ => Err(Stop::Different),
            Task::LeaveRecords(..) | Task::LeaveShared(..) => Ok(()),
        }
    }

    /// Runs tasks until one fails. If that one is postponed, so are the rest.
    fn run_all(&mut self, mut tasks: impl Iterator<Item = Task<'s>>, depth: u32) -> Verdict {
        let verdict = tasks.try_for_each(|task| self.run(task, depth));
        if verdict == Err(Stop::Postponed) {
            self.postponed.extend(tasks);
        }
        verdict
    }

    /// Finishes a comparison that has been postponed.
    #[cold]
    fn run_postponed(&mut self) -> Verdict {
        // The next task is the last.
        let mut stack = Vec::new();
        let mut verdict = Err(Stop::Postponed);
        loop {
            match verdict {
                Err(Stop::Different) => return verdict,
                Err(Stop::Postponed) => stack.extend(self.postponed.drain(..).rev()),
                Ok(()) | Err(Stop::Unknown) => {}
            }
            let Some(task) = stack.pop() else {
                return verdict;
            };
            verdict = match verdict {
                Err(Stop::Unknown) => self.skip(task),
                _ => self.run(task, 0),
            };
        }
    }

    /// Passes over a task, on the way out from an unknown part to a record that can decide.
    fn skip(&mut self, task: Task<'s>) -> Verdict {
        match task {
            Task::LeaveRecords(a, b) => return self.ask_own_eq(a, b),
            Task::LeaveShared(pair) => self.visited.remove(&pair),
            _ => {}
        }
        Err(Stop::Unknown)
    }
}
