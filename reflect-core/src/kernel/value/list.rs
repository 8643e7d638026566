//! Arrays, slices and sequences.

use std::ops::{Bound, RangeBounds};

use std::mem::take;

use super::Value;
use crate::error::error;
use crate::kernel::assign::prepare;
use crate::kernel::bits::Step;
use crate::kernel::construct::gather;
use crate::kernel::desc::{Desc, PLAIN, Shape};
use crate::kernel::ops::{Erased, Grow, ListOps, Span};
use crate::kernel::raw::{Ptr, Raw};
use crate::kernel::settle::settle;
use crate::kernel::words::fetch;
use crate::{Any, GoType, Kind, Operand, Result, explain};

const LIST: &str = "an array or a slice";

/// The elements of a list or the members of a set, each given once.
struct Elements<'a> {
    /// Every element is like this one but for its address. While `left` is not 0, that is the next one's.
    next: Value<'a>,
    left: usize,
    stride: usize,
    scattered: Option<Erased<Ptr>>,
}

impl<'a> Iterator for Elements<'a> {
    type Item = Value<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Value<'a>> {
        let ptr = match self.left.checked_sub(1) {
            Some(left) => {
                self.left = left;
                let ptr = self.next.ptr;
                // SAFETY: this is inside the list, or just past its end.
                self.next.ptr = unsafe { ptr.add(self.stride) };
                ptr
            }
            None => self.scattered.as_mut()?.next()?,
        };
        Some(Value { ptr, ..self.next })
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.scattered
            .as_ref()
            .map_or((self.left, Some(self.left)), |rest| rest.size_hint())
    }
}

impl<'a> Value<'a> {
    /// The table of a list that may be opened.
    #[inline(always)]
    fn list(&self) -> Option<&'static ListOps> {
        let Shape::List(ops) = self.shape() else {
            return None;
        };
        (!ops.custom || self.can_interface()).then_some(ops)
    }

    #[inline(always)]
    fn list_for(&self, operation: &str) -> Result<&'static ListOps> {
        self.list()
            .ok_or_else(|| explain::unopened(self.subject(), operation, LIST))
    }

    /// Whether this list's elements are exclusively ours.
    #[inline(always)]
    fn owns_elements(&self, ops: &ListOps) -> bool {
        self.is_unique() && matches!(ops.step, Step::Part)
    }

    /// The result is good for writing if the elements are exclusively ours, so this needs `&mut self`.
    #[inline(always)]
    fn span(&mut self, ops: &ListOps) -> Span {
        // SAFETY: `ops` came from `list`, and is told the truth.
        unsafe { (ops.span)(self.raw(), self.owns_elements(ops)) }
    }

    /// The number of elements, entries or members, or the bytes of a string.
    #[doc(alias = "Len")]
    #[inline]
    pub fn len(&self) -> Result<usize> {
        match self.list() {
            Some(ops) => Ok(self.view().span(ops).len),
            None => self.view().other_len(),
        }
    }

    #[inline(never)]
    fn other_len(self) -> Result<usize> {
        match self.kind() {
            Kind::Map | Kind::Set => self.map_len(),
            Kind::String => self.str().map(str::len),
            _ => Err(explain::unopened(
                self.subject(),
                "`len`",
                "a string or a container",
            )),
        }
    }

    /// Whether [`len`](Self::len) is 0.
    #[inline]
    pub fn is_empty(&self) -> Result<bool> {
        self.len().map(|len| len == 0)
    }

    /// How many elements a list holds without allocating.
    #[doc(alias = "Cap")]
    pub fn cap(&self) -> Result<usize> {
        // SAFETY: the entry is of this value's type.
        self.list_for("`cap`")?.grow.as_ref().map_or_else(
            || self.len(),
            |grow| Ok(unsafe { (grow.capacity)(self.ptr) }),
        )
    }

    /// Element `index` of an array or a slice, or a byte of a string, which is never addressable.
    #[doc(alias = "Index")]
    #[inline(always)]
    pub fn index(mut self, index: usize) -> Result<Self> {
        if let Some(ops) = self.list()
            && let Span {
                start: Some(start),
                len,
                elem,
            } = self.span(ops)
            && index < len
        {
            // SAFETY: the element is in the span, and `self` is given up.
            return Ok(unsafe { self.child(elem, start.add(index * elem.size), ops.step()) });
        }
        fetch(|| self.moved().distant_index(index))
    }

    #[inline(never)]
    fn distant_index(self, index: usize) -> Result<Self> {
        let subject = self.subject();
        if self.kind() == Kind::String {
            return self.text_bytes()?.index(index);
        }
        let (ops, len) = (self.list_for("`index`")?, self.len()?);
        // SAFETY: the entry is of this value's type and is told the truth, and `self` is given up.
        let found = ops.scattered.as_ref().and_then(|scattered| unsafe {
            (scattered.get)(self.ptr, index, self.owns_elements(ops))
                .map(|ptr| self.child((ops.elem)(), ptr, ops.step()))
        });
        found.ok_or_else(|| explain::out_of_range(subject, &index, len))
    }

    fn text_bytes(self) -> Result<Self> {
        let bytes = self.str()?.as_bytes().into();
        // SAFETY: the text stays as it is while the value is borrowed.
        Ok(unsafe { self.frozen::<[u8]>(bytes) })
    }

    /// The elements of an array or a slice, or the members of a set. All elements may be addressable at once.
    #[doc(alias = "Seq")]
    #[inline(always)]
    pub fn iter(mut self) -> Result<impl Iterator<Item = Value<'a>> + use<'a>> {
        if let Some(ops) = self.list()
            && let Span {
                start: Some(start),
                len,
                elem,
            } = self.span(ops)
        {
            // SAFETY: `Elements` gives each element of the span once, and `self` is given up.
            let next = unsafe { self.child(elem, start, ops.step()) };
            return Ok(Elements {
                next,
                left: len,
                stride: elem.size,
                scattered: None,
            });
        }
        let (next, scattered) = self.moved().scattered()?;
        Ok(Elements {
            next: next.moved(),
            left: 0,
            stride: 0,
            scattered: Some(scattered),
        })
    }

    /// A pattern for the elements, whose address is not used, and their addresses.
    #[inline(never)]
    fn scattered(self) -> Result<(Self, Erased<Ptr>)> {
        // SAFETY: the entries are of this value's type, give each element once, and `self` is given up.
        unsafe {
            if self.kind() == Kind::Set {
                let ops = self.map_for("`iter`")?;
                let members = (ops.iter)(self.ptr, false).map(|(member, _)| member);
                return Ok((
                    self.child((ops.key)(), self.ptr, Step::Frozen),
                    Box::new(members),
                ));
            }
            let wrong =
                || explain::unopened(self.subject(), "`iter`", "an array, a slice or a set");
            let ops = self.list().ok_or_else(wrong)?;
            let elements =
                (ops.scattered.as_ref().ok_or_else(wrong)?.iter)(self.ptr, self.owns_elements(ops));
            Ok((self.child((ops.elem)(), self.ptr, ops.step()), elements))
        }
    }

    /// A part of a list, as a `[T]` that shares its elements, or a part of a string, by bytes, as a `str`.
    ///
    /// # Errors
    /// `OutOfRange`, also for a cut inside a character; `Unsupported` if the elements do not lie side by side.
    #[doc(alias = "Slice")]
    pub fn slice(mut self, range: impl RangeBounds<usize>) -> Result<Self> {
        let (subject, bounds) = (
            self.subject(),
            (range.start_bound().cloned(), range.end_bound().cloned()),
        );
        drop(range);
        let len = if self.kind() == Kind::String {
            self.len()?
        } else {
            self.list_for("`slice`").and(self.len())?
        };
        let from = match bounds.0 {
            Bound::Included(from) => from,
            Bound::Excluded(before) => before.saturating_add(1),
            Bound::Unbounded => 0,
        };
        let to = match bounds.1 {
            Bound::Included(last) => last.saturating_add(1),
            Bound::Excluded(to) => to,
            Bound::Unbounded => len,
        };
        if from > to || to > len {
            return Err(explain::bad_range(subject, from..to, len));
        }
        let Some(ops) = self.list() else {
            let cut = || {
                error!(
                    OutOfRange,
                    "cannot slice {subject} at {from}..{to}: that cuts a character in two"
                )
            };
            let part = self.str()?.get(from..to).ok_or_else(cut)?.into();
            // SAFETY: the text stays as it is while the value is borrowed.
            return Ok(unsafe { self.frozen::<str>(part) });
        };
        match (self.span(ops), ops.slice) {
            // SAFETY: the part is inside the span, and `self` is given up.
            (
                Span {
                    start: Some(start),
                    len,
                    elem,
                },
                Some(slice),
            ) if to <= len => unsafe {
                Ok(self.any_child(
                    slice(),
                    Raw {
                        ptr: start.add(from * elem.size),
                        len: to - from,
                    },
                    ops.step(),
                ))
            },
            _ => Err(error!(
                Unsupported,
                "cannot slice {subject}: its elements do not form a `[T]`; use `iter`"
            )),
        }
    }

    /// The whole list as a `[T]`, with no error made if it is not one.
    pub(in crate::kernel) fn into_slice(mut self, slice: &'static Desc) -> Option<Self> {
        let ops = self
            .list()
            .filter(|ops| ops.slice.is_some_and(|own| own().same(slice)))?;
        let span = self.span(ops);
        // SAFETY: it is the whole span, and `self` is given up.
        Some(unsafe {
            self.any_child(
                slice,
                Raw {
                    ptr: span.start?,
                    len: span.len,
                },
                ops.step(),
            )
        })
    }

    /// Reads a list of `u8` whose elements lie side by side.
    #[doc(alias = "Bytes")]
    pub fn bytes(&self) -> Result<&[u8]> {
        let wrong = || explain::unopened(self.subject(), "`bytes`", "a contiguous list of `u8`");
        let bytes = self
            .view()
            .into_slice(<[u8]>::__TYPE_DESC)
            .ok_or_else(wrong)?;
        // SAFETY: it is a `[u8]`, readable for as long as `self` is borrowed.
        Ok(unsafe { bytes.raw().to_slice().as_ref() })
    }

    /// The memory of a value that is nothing but integers, `bool`s and `char`s with no padding, or of a contiguous list
    /// of such values. Two values of one type are equal exactly when these bytes are, and their lengths.
    ///
    /// The layout is the compiler's, so the bytes are for comparing and hashing, not for storing.
    #[inline(always)]
    pub fn plain_bytes(&self) -> Option<&[u8]> {
        let (start, len) = match self.list() {
            Some(ops) => match self.view().span(ops) {
                Span {
                    start: Some(start),
                    len,
                    elem,
                } if elem.is(PLAIN) => (start, len * elem.size),
                _ => return None,
            },
            None if self.desc.is(PLAIN) && self.kind() != Kind::Pointer => {
                (self.ptr, self.desc.size)
            }
            None => return None,
        };
        // SAFETY: every byte is initialised and outside any cell, and is readable for as long as `self` is borrowed.
        Some(unsafe { std::slice::from_raw_parts(start.as_ptr(), len) })
    }

    /// The entries of a list that can be set and can change its length.
    #[inline]
    fn growable(&self, operation: &str) -> Result<(&'static ListOps, &'static Grow)> {
        self.check_settable(operation)?;
        let grow = self.list().and_then(|ops| Some((ops, ops.grow.as_ref()?)));
        grow.ok_or_else(|| explain::not_growable(self.subject(), operation))
    }

    /// Adds an element at the end of a list, or a member to a set, by the rules of [`set`](Self::set).
    #[doc(alias = "Append")]
    #[inline]
    pub fn append(&mut self, new: impl Operand) -> Result<()> {
        self.reborrow().push(new.__into_any())
    }

    fn push(mut self, new: Any<'_>) -> Result<()> {
        settle(new, |new| {
            if self.kind() == Kind::Set {
                return self.insert(new, None, "add to").map(drop);
            }
            let (ops, grow) = self.growable("append to")?;
            let new = prepare(take(new), (ops.elem)())
                .map_err(|cause| explain::during(cause, "append to", self.subject()))?;
            // SAFETY: the list can be set, and the element is prepared.
            unsafe { (grow.push)(self.ptr, Some(new)) }
        })
    }

    /// Adds a [zero](crate::Type::zero) element at the end of a list, and gives it, to be filled in place.
    #[inline]
    pub fn append_zero(&mut self) -> Result<Value<'_>> {
        let (ops, grow) = self.growable("append to")?;
        // SAFETY: the list can be set.
        unsafe { (grow.push)(self.ptr, None) }
            .map_err(|cause| explain::during(cause, "append to", self.subject()))?;
        match self.span(ops) {
            Span {
                start: Some(start),
                len: len @ 1..,
                elem,
            } => {
                // SAFETY: the element is in the span, and `self` is borrowed for as long as it is.
                Ok(unsafe { self.child(elem, start.add((len - 1) * elem.size), ops.step()) })
            }
            span => self.reborrow().distant_index(span.len.wrapping_sub(1)),
        }
    }

    /// Drops the elements of a list from `len` on, if it has any.
    #[doc(alias = "SetLen")]
    #[inline]
    pub fn truncate(&mut self, len: usize) -> Result<()> {
        let (_, grow) = self.growable("truncate")?;
        // SAFETY: the list can be set.
        unsafe { (grow.truncate)(self.ptr, len) };
        Ok(())
    }

    /// Exchanges two elements of a list.
    #[doc(alias = "Swapper")]
    pub fn swap(&mut self, a: usize, b: usize) -> Result<()> {
        self.check_settable("swap in")?;
        let ops = self.list_for("`swap`")?;
        let span = self.span(ops);
        if a.max(b) >= span.len {
            return Err(explain::out_of_range(self.subject(), &a.max(b), span.len));
        }
        // SAFETY: the list can be set, and both elements are in it; two elements do not overlap.
        unsafe {
            match (&ops.scattered, span.start, span.elem.size) {
                (Some(scattered), ..) => (scattered.swap)(self.ptr, a, b),
                _ if !self.owns_elements(ops) => {
                    return Err(explain::frozen_elements(self.subject(), "swap in"));
                }
                (_, Some(start), size) if a != b => {
                    std::ptr::swap_nonoverlapping(
                        start.add(a * size).as_ptr(),
                        start.add(b * size).as_ptr(),
                        size,
                    );
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Clones the elements of another list, or the bytes of a string, over this list's, until either ends. Gives
    /// their number. If a clone is refused, nothing has changed.
    #[doc(alias = "Copy")]
    pub fn copy(&mut self, source: impl Operand) -> Result<usize> {
        settle(source.__into_any(), |source| {
            self.check_settable("copy to")?;
            let (ops, subject) = (self.list_for("`copy`")?, self.subject());
            if !self.owns_elements(ops) {
                return Err(explain::frozen_elements(subject, "copy to"));
            }
            let clone_all = || {
                let source = source.operand().target();
                let source = if source.kind() == Kind::String {
                    source.text_bytes()?
                } else {
                    source
                };
                source.check_passable()?;
                if !(source.list_for("`copy`")?.elem)().same((ops.elem)()) {
                    return Err(explain::mismatch(source.ty(), subject.ty()));
                }
                gather(
                    source
                        .iter()?
                        .take(self.len()?)
                        .map(|element| element.to_any()),
                )
            };
            let clones = clone_all().map_err(|cause| explain::during(cause, "copy to", subject))?;
            let count = clones.len();
            self.reborrow()
                .iter()?
                .zip(clones)
                .try_for_each(|(mut element, clone)| element.set(clone))?;
            Ok(count)
        })
    }

    /// Takes an element out of a list, and closes the gap.
    pub(super) fn remove_at(&mut self, index: Value<'_>) -> Result<Option<Any<'static>>> {
        let (_, grow) = self.growable("remove from")?;
        let position = match index.kind() {
            kind if kind.is_int() => usize::try_from(index.int128()?).ok(),
            kind if kind.is_uint() => usize::try_from(index.uint128()?).ok(),
            _ => {
                return Err(error!(
                    TypeMismatch,
                    "cannot remove from {}: `{}` is not an index",
                    self.subject(),
                    index.ty()
                ));
            }
        };
        let len = self.len()?;
        let position = position
            .filter(|&at| at < len)
            .ok_or_else(|| explain::out_of_range(self.subject(), &index, len))?;
        (position + 1..len).try_for_each(|at| self.swap(at - 1, at))?;
        // SAFETY: the list can be set.
        Ok(unsafe { (grow.pop)(self.ptr) })
    }
}
