//! Reaching and changing the elements of arrays, slices and sequences.

use core::ops::Range;

use super::Settable;
use crate::base::kind::Kind;
use crate::kernel::model::*;

/// The elements of a list or the members of a set, each given once.
pub struct Elements<'a> {
    /// Every element is like this one but for its address. Invariant: `adjacent` elements lie side by
    /// side from its address on. If there are none, it need not point to a value.
    next: Value<'a>,
    adjacent: usize,
    stride: usize,
    scattered: Option<Erased<'a, Ptr>>,
}

impl<'a> Iterator for Elements<'a> {
    type Item = Value<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Value<'a>> {
        let mut ptr = self.next.ptr;
        if self.adjacent == 0 {
            ptr = self.scattered.as_mut()?.next()?;
        } else {
            self.adjacent -= 1;
            // SAFETY: this is inside the list, or just past its end.
            self.next.ptr = unsafe { ptr.add(self.stride) };
        }
        Some(Value { ptr, ..self.next })
    }

    #[inline]
    fn nth(&mut self, index: usize) -> Option<Value<'a>> {
        if let Some(rest) = &mut self.scattered {
            return rest.nth(index).map(|ptr| Value { ptr, ..self.next });
        }
        let skipped = index.min(self.adjacent);
        self.adjacent -= skipped;
        // SAFETY: this is inside the list, or just past its end.
        self.next.ptr = unsafe { self.next.ptr.add(skipped * self.stride) };
        self.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        match &self.scattered {
            Some(rest) => rest.size_hint(),
            None => (self.adjacent, Some(self.adjacent)),
        }
    }
}

#[inline(always)]
fn edge(ops: &ListOps) -> Edge {
    if ops.frozen { Edge::Frozen } else { Edge::Part }
}

impl<'a> Value<'a> {
    /// The table of a list that may be opened: safety rule 6.
    #[inline(always)]
    pub(crate) fn list(&self) -> Option<&'static ListOps> {
        match self.shape() {
            Shape::List(ops) if !ops.custom || self.can_interface() => Some(ops),
            _ => None,
        }
    }

    /// Where the elements are, with the access that `edge` gives them.
    #[inline(always)]
    pub(super) fn span(&mut self) -> Option<(Span, Edge)> {
        let ops = self.list()?;
        let len = self.raw().len;
        let list = self.reborrow().into_place(!ops.frozen);
        // SAFETY: the entry is of this value's type, and a `[T]` has that length.
        let span = unsafe { (ops.span)(list, len) };
        Some((span, edge(ops)))
    }

    #[inline(always)]
    pub(crate) fn list_len(&self) -> Option<usize> {
        Some(self.view().span()?.0.len)
    }

    /// The capacity of a list that can grow.
    pub(crate) fn list_capacity(&self) -> Option<usize> {
        let grow = self.list()?.grow.as_ref()?;
        // SAFETY: the entry is of this value's type.
        Some(unsafe { (grow.capacity)(self.shared()) })
    }

    /// The element of a contiguous list whose index `choose` gives, from the length; or else the
    /// value back.
    #[inline(always)]
    pub(crate) fn adjacent_element(
        mut self,
        choose: impl FnOnce(usize) -> usize,
    ) -> Result<Self, Self> {
        if let Some((
            Span {
                start: Some(start),
                len,
                elem,
            },
            edge,
        )) = self.span()
            && let index = choose(len)
            && index < len
        {
            // SAFETY: the element is in the span.
            let ptr = unsafe { start.add(index * elem.size) };
            // SAFETY: the span was taken with this access, and `self` is given up.
            return Ok(unsafe { self.child(elem, ptr, edge) });
        }
        Err(self)
    }

    /// An element of a list that is not contiguous.
    pub(crate) fn scattered_element(mut self, index: usize) -> Option<Self> {
        let ops = self.list()?;
        // SAFETY: the entry is of this value's type.
        let ptr = unsafe {
            (ops.scattered.as_ref()?.get)(self.reborrow().into_place(!ops.frozen), index)
        }?;
        // SAFETY: the element was taken with this access, and `self` is given up.
        Some(unsafe { self.child((ops.elem)(), ptr, edge(ops)) })
    }

    /// The elements of a contiguous list, or else the value back.
    #[inline(always)]
    pub(crate) fn adjacent_elements(mut self) -> Result<Elements<'a>, Self> {
        let Some((
            Span {
                start: Some(start),
                len,
                elem,
            },
            edge,
        )) = self.span()
        else {
            return Err(self);
        };
        Ok(Elements {
            // SAFETY: the span was taken with this access, and `self` is given up.
            next: unsafe { self.child(elem, start, edge) },
            adjacent: len,
            stride: elem.size,
            scattered: None,
        })
    }

    /// The elements of a list that is not contiguous, or the members of a set.
    pub(crate) fn scattered_elements(self) -> Option<Elements<'a>> {
        let pattern = Value { ..self };
        let (elem, edge, addresses): (_, _, Erased<'a, Ptr>) = if self.access.kind() == Kind::Set {
            let ops = self.map()?;
            // SAFETY: the entry is of this value's type.
            let members = unsafe { (ops.iter)(self.into_place(false)) };
            (
                ops.key,
                Edge::Frozen,
                Box::new(members.map(|(member, _)| member)),
            )
        } else {
            let ops = self.list()?;
            // SAFETY: the entry is of this value's type.
            let elements = unsafe { (ops.scattered.as_ref()?.iter)(self.into_place(!ops.frozen)) };
            (ops.elem, edge(ops), elements)
        };
        Some(Elements {
            // SAFETY: the address is replaced before use, by those that were taken with this access.
            next: unsafe { pattern.child(elem(), pattern.ptr, edge) },
            adjacent: 0,
            stride: 0,
            scattered: Some(addresses),
        })
    }

    /// The elements of a contiguous list in the range that `choose` gives, from the length, as a `[T]`.
    pub(crate) fn subslice(mut self, choose: impl FnOnce(usize) -> Range<usize>) -> Option<Self> {
        let slice = self.list()?.slice?;
        let (span, edge) = self.span()?;
        let range = Some(choose(span.len)).filter(|range| range.end <= span.len)?;
        let len = range.end.checked_sub(range.start)?;
        // SAFETY: the range is inside the span.
        let ptr = unsafe { span.start?.add(range.start * span.elem.size) };
        // SAFETY: the span was taken with this access, and `self` is given up.
        Some(unsafe { self.wide_child(slice(), Raw { ptr, len }, edge) })
    }

    /// The whole list as a `[T]`, if that is the type `slice`.
    pub(crate) fn into_slice(self, slice: &'static Desc) -> Option<Self> {
        self.subslice(|len| 0..len)
            .filter(|whole| whole.desc.same(slice))
    }

    /// The memory of a `PLAIN` value, or of a contiguous list of such values.
    #[inline(always)]
    pub(crate) fn plain_memory(&self) -> Option<&[u8]> {
        let (start, count, desc) = match self.view().span() {
            Some((span, _)) => (span.start?, span.len, span.elem),
            None => (self.ptr, 1, self.desc),
        };
        let is_plain = desc.has(TypeFlags::PLAIN) && !self.access.has(ValueFlags::POINTER);
        // SAFETY: every byte is initialised and outside any cell, and `self` keeps it readable.
        is_plain.then(|| unsafe { core::slice::from_raw_parts(start.as_ptr(), count * desc.size) })
    }
}

/// None of these changes a value that is not a list which allows it.
impl Settable<'_> {
    #[inline(always)]
    fn grow(&self) -> Option<&'static GrowOps> {
        self.0.list()?.grow.as_ref()
    }

    /// Adds an element at the end.
    #[inline]
    pub fn push(&mut self, element: Element<'_>) -> Result<(), Refusal> {
        let grow = self.grow().ok_or(Refusal::WrongKind)?;
        // SAFETY: the entry is of this value's type.
        unsafe { (grow.push)(self.exclusive(), element) }
    }

    #[inline]
    pub fn truncate(&mut self, len: usize) {
        if let Some(grow) = self.grow() {
            // SAFETY: the entry is of this value's type.
            unsafe { (grow.truncate)(self.exclusive(), len) };
        }
    }

    pub fn remove_at(&mut self, index: usize) -> Option<Any<'static>> {
        // SAFETY: the entry is of this value's type.
        unsafe { (self.grow()?.remove)(self.exclusive(), index) }
    }

    /// Exchanges two elements, which are in bounds.
    pub fn swap(&mut self, a: usize, b: usize) -> Option<()> {
        if let Some(scattered) = &self.0.list()?.scattered {
            // SAFETY: the entry is of this value's type.
            unsafe { (scattered.swap)(self.exclusive(), a, b) };
            return Some(());
        }
        let mut elements = self.0.reborrow().adjacent_elements().ok()?;
        let mut first = Settable::new(elements.nth(a.min(b))?)?;
        if a != b {
            let second = Settable::new(elements.nth(a.abs_diff(b) - 1)?)?;
            first.exchange(second);
        }
        Some(())
    }
}
