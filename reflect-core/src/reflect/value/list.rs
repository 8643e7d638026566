//! Arrays, slices and sequences.

use core::mem::take;
use core::ops::{Bound, Range, RangeBounds};

use crate::base::drop_order::{drop_before_return, try_collect};
use crate::base::prelude::*;
use crate::base::slots::with_slots;
use crate::kernel::model::{Element, Lazy, ListOps, TypeFlags};
use crate::kernel::ops::{Elements, Settable};
use crate::kernel::tricks::load_result;
use crate::reflect::assign::assign;
use crate::reflect::error::error;
use crate::reflect::explain::{self, Wanted};
use crate::{Any, GoType, Kind, Operand, Result, Type, Value, Variant};

/// # Lists
///
/// These give `WrongKind` for a value that is not what they name, and `Unexported` for a
/// [container of your own](crate::container) behind an unexported field. Those that change a list also
/// need it to be [settable](Self::can_set).
impl<'a> Value<'a> {
    fn list_for(&self, operation: &'static str) -> Result<&'static ListOps> {
        self.list()
            .ok_or_else(|| explain::unopened(self.subject(), operation, Wanted::List))
    }

    /// The number of elements, entries or members, or the bytes of a string.
    ///
    /// ```
    /// assert_eq!(gotype::value_of(&[1u8, 2, 3]).len()?, 3);
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `WrongKind` for a value that has no length.
    #[doc(alias = "Len")]
    #[inline]
    pub fn len(&self) -> Result<usize> {
        match self.list_len() {
            Some(len) => Ok(len),
            None => self.view().other_len(),
        }
    }

    #[inline(never)]
    fn other_len(self) -> Result<usize> {
        let (len, wanted) = match self.kind() {
            Kind::Map | Kind::Set => (self.map_len(), Wanted::MapOrSet),
            _ => (self.view().own_text().map(str::len), Wanted::Length),
        };
        len.ok_or_else(|| explain::unopened(self.subject(), "`len`", wanted))
    }

    /// Whether [`len`](Self::len) is 0.
    ///
    /// # Errors
    /// Those of [`len`](Self::len).
    #[inline]
    pub fn is_empty(&self) -> Result<bool> {
        self.len().map(|len| len == 0)
    }

    /// How many elements a list holds without allocating.
    ///
    /// # Errors
    /// `WrongKind` for a value that is not a list.
    #[doc(alias = "Cap")]
    pub fn cap(&self) -> Result<usize> {
        self.list_for("`cap`")?;
        self.list_capacity().map_or_else(|| self.len(), Ok)
    }

    /// Element `index` of an array or a slice, or a byte of a string, which is never addressable.
    ///
    /// ```
    /// assert_eq!(gotype::value_of(&[10u8, 20]).index(1)?.uint()?, 20);
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `OutOfRange`.
    #[doc(alias = "Index")]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn index(self, index: usize) -> Result<Self> {
        match self.adjacent_element(|_| index) {
            Ok(element) => Ok(element),
            Err(this) => load_result(|| this.distant_index(index)),
        }
    }

    #[inline(never)]
    fn distant_index(self, index: usize) -> Result<Self> {
        if self.kind() == Kind::String {
            return self.text_bytes()?.index(index);
        }
        self.list_for("`index`")?;
        let (subject, len) = (self.subject(), self.len()?);
        self.scattered_element(index)
            .ok_or_else(|| explain::out_of_range(subject, index, len))
    }

    fn text_bytes(self) -> Result<Self> {
        let (this, text) = self.share();
        Ok(this.lend_part(text.into_str()?.as_bytes()))
    }

    /// The elements of an array or a slice, or the members of a set. All elements may be addressable
    /// at once.
    ///
    /// ```
    /// let mut numbers = vec![1i32, 2, 3];
    /// for mut number in gotype::value_of(&mut numbers).elem()?.iter()? {
    ///     number.set_int(-number.int()?)?;
    /// }
    /// assert_eq!(numbers, [-1, -2, -3]);
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `WrongKind`. For a map, use [`entries`](Self::entries).
    #[doc(alias = "Seq")]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn iter(self) -> Result<impl Iterator<Item = Value<'a>> + use<'a>> {
        match self.adjacent_elements() {
            Ok(elements) => Ok(elements),
            Err(this) => load_result(|| this.other_elements()),
        }
    }

    #[inline(never)]
    fn other_elements(self) -> Result<Elements<'a>> {
        let subject = self.subject();
        self.scattered_elements()
            .ok_or_else(|| explain::unopened(subject, "`iter`", Wanted::ListOrSet))
    }

    /// A part of a list, as a `[T]` that shares its elements, or a part of a string, by bytes, as a
    /// `str`.
    ///
    /// ```
    /// assert_eq!(gotype::value_of(&[1u8, 2, 3]).slice(1..)?.bytes()?, [2, 3]);
    /// assert_eq!(gotype::value_of("gotype").slice(..2)?.str()?, "go");
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `OutOfRange`, also for a cut inside a character; `Unsupported` if the elements do not lie side
    /// by side.
    #[doc(alias = "Slice")]
    pub fn slice(self, range: impl RangeBounds<usize>) -> Result<Self> {
        let bounds = (range.start_bound().cloned(), range.end_bound().cloned());
        drop(range);
        let subject = self.subject();
        let is_text = self.kind() == Kind::String;
        if !is_text {
            self.list_for("`slice`")?;
        }
        let len = self.len()?;
        let Range { start, end } = resolve(bounds, len);
        if start > end || end > len {
            return Err(explain::bad_range(subject, start..end, len));
        }
        if !is_text {
            return self.subslice(|_| start..end).ok_or_else(|| {
                error!(
                    Unsupported,
                    "cannot slice {subject}: its elements do not form a `[T]`; use `iter`"
                )
            });
        }
        let (this, text) = self.share();
        match text.into_str()?.get(start..end) {
            Some(part) => Ok(this.lend_part(part)),
            None => Err(error!(
                OutOfRange,
                "cannot slice {subject} at {start}..{end}: that cuts a character in two"
            )),
        }
    }

    /// Reads a list of `u8` whose elements lie side by side.
    ///
    /// # Errors
    /// `WrongKind` for any other value.
    #[doc(alias = "Bytes")]
    pub fn bytes(&self) -> Result<&[u8]> {
        let is_bytes = self.view().into_slice(<[u8]>::__TYPE_DESC).is_some();
        self.plain_memory()
            .filter(|_| is_bytes)
            .ok_or_else(|| explain::unopened(self.subject(), "`bytes`", Wanted::Bytes))
    }

    /// The memory of a value that is nothing but integers, `bool`s and `char`s with no padding, or of a
    /// contiguous list of such values. Two values of one type are equal exactly when these bytes are,
    /// and their lengths.
    ///
    /// The layout is the compiler's, so the bytes are for comparing and hashing, not for storing.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn plain_bytes(&self) -> Option<&[u8]> {
        self.plain_memory()
    }

    /// A list that can be set and can change its length, and the type of its elements.
    #[inline(always)]
    fn growable(&mut self, operation: &'static str) -> Result<(Settable<'_>, Lazy)> {
        let subject = self.subject();
        let ops = self.list().filter(|ops| ops.grow.is_some());
        let list = self.settable(operation)?;
        let ops = ops.ok_or_else(|| explain::not_growable(subject, operation))?;
        Ok((list, ops.elem))
    }

    /// Adds an element at the end of a list, or a member to a set, by the rules of [`set`](Self::set).
    ///
    /// ```
    /// let mut names: Vec<String> = Vec::new();
    /// gotype::value_of(&mut names).elem()?.append("Ada")?;
    /// assert_eq!(names, ["Ada"]);
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`set`](Self::set). A list of fixed length is refused too.
    #[doc(alias = "Append")]
    #[inline]
    pub fn append(&mut self, new: impl Operand) -> Result<()> {
        self.reborrow().append_any(new.__into_any())
    }

    fn append_any(mut self, new: Any<'_>) -> Result<()> {
        drop_before_return(new, |new| {
            if self.kind() == Kind::Set {
                return self.insert(new, None, "add to").map(drop);
            }
            let subject = self.subject();
            let (mut list, elem) = self.growable("append to")?;
            let new = assign(take(new), elem())
                .map_err(|cause| explain::during(cause, "append to", subject))?;
            list.push(Element::Whole(Some(new)))
                .map_err(explain::refused)
        })
    }

    /// Adds a [zero](crate::Type::zero) element at the end of a list, and gives it, to be filled in
    /// place.
    ///
    /// # Errors
    /// Those of [`truncate`](Self::truncate) and of [`Type::zero`].
    #[inline]
    pub fn append_zero(&mut self) -> Result<Value<'_>> {
        let subject = self.subject();
        let (mut list, _) = self.growable("append to")?;
        list.push(Element::Whole(None))
            .map_err(|refusal| explain::during(explain::refused(refusal), "append to", subject))?;
        self.last_element()
    }

    #[inline(always)]
    fn last_element(&mut self) -> Result<Value<'_>> {
        let mut last = None;
        match self
            .reborrow()
            .adjacent_element(|len| *last.insert(len.wrapping_sub(1)))
        {
            Ok(element) => Ok(element),
            Err(list) => {
                let last = last.unwrap_or(list.len()?.wrapping_sub(1));
                list.distant_index(last)
            }
        }
    }

    /// Adds a variant with [zero](crate::Type::zero) fields at the end of a list of its enum, and gives
    /// it, to be filled in place. The enum itself needs no zero.
    ///
    /// ```
    /// use gotype::prelude::*;
    ///
    /// #[derive(GoType, Debug, PartialEq)]
    /// enum Token {
    ///     Word { text: String },
    /// }
    ///
    /// let mut tokens = Vec::<Token>::new();
    /// let word = Type::of::<Token>().variant_by_name("Word").unwrap();
    /// value_of(&mut tokens).elem()?.append_variant(word)?.field(0)?.set("if")?;
    /// assert_eq!(tokens, [Token::Word { text: "if".into() }]);
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `TypeMismatch` if the elements are not of the variant's enum; those of [`Variant::build`], and
    /// of [`Type::zero`] for a field. The list is then as it was.
    #[inline]
    pub fn append_variant(&mut self, variant: Variant) -> Result<Value<'_>> {
        let subject = self.subject();
        let (list, elem) = self.growable("append to")?;
        push_variant(list, Type::new(elem()), variant)
            .map_err(|cause| explain::during(cause, "append to", subject))?;
        self.last_element()
    }

    /// Drops the elements of a list from `len` on, if it has any.
    ///
    /// # Errors
    /// `Unexported` or `Unaddressable` if the list [cannot be set](Self::can_set). A list of fixed
    /// length is refused too.
    #[doc(alias = "SetLen")]
    #[inline]
    pub fn truncate(&mut self, len: usize) -> Result<()> {
        let (mut list, _) = self.growable("truncate")?;
        list.truncate(len);
        Ok(())
    }

    /// Exchanges two elements of a list.
    ///
    /// # Errors
    /// `OutOfRange`.
    #[doc(alias = "Swapper")]
    pub fn swap(&mut self, a: usize, b: usize) -> Result<()> {
        let subject = self.subject();
        self.settable("swap in")?;
        self.list_for("`swap`")?;
        let len = self.len()?;
        if a.max(b) >= len {
            return Err(explain::out_of_range(subject, a.max(b), len));
        }
        let swapped = self.settable("swap in")?.swap(a, b);
        swapped.ok_or_else(|| explain::frozen_elements(subject, "swap in"))
    }

    /// Clones the elements of another list, or the bytes of a string, over this list's, until either
    /// ends. Gives their number. If a clone is refused, nothing has changed.
    ///
    /// # Errors
    /// `TypeMismatch` for elements of another type; those of [`set`](Self::set).
    #[doc(alias = "Copy")]
    pub fn copy(&mut self, source: impl Operand) -> Result<usize> {
        drop_before_return(source.__into_any(), |source| {
            let subject = self.subject();
            self.settable("copy to")?;
            if self.list_for("`copy`")?.frozen {
                return Err(explain::frozen_elements(subject, "copy to"));
            }
            let clones = self
                .clones_of(source.operand().target())
                .map_err(|cause| explain::during(cause, "copy to", subject))?;
            let count = clones.len();
            self.reborrow()
                .iter()?
                .zip(clones)
                .try_for_each(|(mut element, clone)| element.set(clone))?;
            Ok(count)
        })
    }

    /// As many of the source's elements as this list has room for.
    fn clones_of(&self, mut source: Value<'_>) -> Result<Vec<Any<'static>>> {
        if source.kind() == Kind::String {
            source = source.text_bytes()?;
        }
        source.check_passable()?;
        let elem = |list: &Value<'_>| list.list_for("`copy`").map(|ops| (ops.elem)());
        if !elem(&source)?.same(elem(self)?) {
            return Err(explain::mismatch(source.ty(), self.ty()));
        }
        let elements = source.iter()?.take(self.len()?);
        try_collect(elements.map(|element| element.to_any()))
    }

    /// Takes an element out of a list, and closes the gap.
    pub(super) fn remove_element(&mut self, index: Value<'_>) -> Result<Option<Any<'static>>> {
        let subject = self.subject();
        self.growable("remove from")?;
        let position = match index.kind() {
            kind if kind.is_int() => usize::try_from(index.int128()?).ok(),
            kind if kind.is_uint() => usize::try_from(index.uint128()?).ok(),
            _ => {
                let ty = index.ty();
                let error = error!(
                    TypeMismatch,
                    "cannot remove from {subject}: `{ty}` is not an index"
                );
                return Err(error.found(ty));
            }
        };
        let len = self.len()?;
        let Some(position) = position.filter(|&position| position < len) else {
            return Err(explain::out_of_range(subject, format!("{index:?}"), len));
        };
        Ok(self.settable("remove from")?.remove_at(position))
    }
}

/// Adds a variant with zero fields to a list whose elements are of type `elem`.
#[inline]
fn push_variant(mut list: Settable<'_>, elem: Type, variant: Variant) -> Result<()> {
    // The list's own descriptor of the enum decides, since another may know other things.
    let Some(variant) = elem.variant(variant.index()).filter(|own| *own == variant) else {
        return Err(explain::mismatch(variant.owner(), elem));
    };
    let cannot_fail =
        |ty: Type| ty.desc().has(TypeFlags::ZEROED) || ty.desc().hooks().default.is_some();
    if variant.fields().all(|field| cannot_fail(field.ty())) {
        let element = Element::Variant(variant.index(), &mut []);
        return list.push(element).map_err(explain::refused);
    }
    // A zero that may be refused has to be made before the variant is started.
    with_slots(variant.fields().len(), |zeros| {
        for (slot, field) in zeros.iter_mut().zip(variant.fields()) {
            *slot = Some(field.ty().desc().zero().map_err(explain::refused)?);
        }
        list.push(Element::Variant(variant.index(), zeros))
            .map_err(explain::refused)
    })
}

/// The range that the bounds name in a list of this length. It may be out of bounds.
fn resolve((start, end): (Bound<usize>, Bound<usize>), len: usize) -> Range<usize> {
    let start = match start {
        Bound::Included(start) => start,
        Bound::Excluded(before) => before.saturating_add(1),
        Bound::Unbounded => 0,
    };
    let end = match end {
        Bound::Included(last) => last.saturating_add(1),
        Bound::Excluded(end) => end,
        Bound::Unbounded => len,
    };
    start..end
}
