//! The fields of structs, tuples and variants.

use crate::base::drop_order::drop_before_return;
use crate::kernel::model::Record;
use crate::kernel::ops::FieldValues;
use crate::kernel::tricks::load_result;
use crate::reflect::explain::{self, Wanted};
use crate::reflect::promoted_fields::{self, Lookup};
use crate::{Kind, Result, StructField, Type, Value, Variant};

/// # Structs, tuples and enums
impl<'a> Value<'a> {
    /// Field `index` of a struct, a tuple or an enum's active variant. Pointers are looked through.
    ///
    /// ```
    /// assert_eq!(gotype::value_of(&(1u8, "one")).field(1)?.str()?, "one");
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `OutOfRange`; `WrongKind`.
    #[doc(alias = "Field")]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn field(self, index: usize) -> Result<Self> {
        match self.own_field(index) {
            Ok(field) => Ok(field),
            Err(this) => load_result(|| this.distant_field(index)),
        }
    }

    /// A field of a variant, or of what a pointer leads to.
    #[inline(never)]
    fn distant_field(mut self, index: usize) -> Result<Self> {
        if self.kind() == Kind::Pointer {
            self = self.behind_pointers();
        }
        let ty = Type::new(self.desc());
        let mut fields = self.fields_for("`field`")?;
        let record = fields.record();
        match fields.nth(index) {
            Some((_, field)) => Ok(field),
            None => Err(explain::no_field_at(ty, record, index)),
        }
    }

    /// The field called `name`, which may be promoted from an embedded field. Pointers are looked
    /// through.
    ///
    /// ```
    /// #[derive(gotype::GoType)]
    /// struct User {
    ///     pub name: String,
    /// }
    ///
    /// let user = User { name: "Ada".into() };
    /// assert_eq!(gotype::value_of(&user).field_by_name("name")?.str()?, "Ada");
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `NotFound`, with the nearest name; `Ambiguous` if embedded fields tie; `WrongKind`.
    #[doc(alias = "FieldByName")]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn field_by_name(self, name: &str) -> Result<Self> {
        match self.own_field_named(name) {
            Ok(field) => Ok(field),
            Err(this) => load_result(|| this.promoted_field(name)),
        }
    }

    #[inline(never)]
    fn promoted_field(self, name: &str) -> Result<Self> {
        let desc = self.desc();
        if !desc.record().is_indexed() {
            return self.distant_field_by_name(name);
        }
        match promoted_fields::fields(desc).look_up(name) {
            Some(Lookup::Found(_, Some(shortcut))) => Ok(self.take_shortcut(shortcut)),
            Some(_) => self.distant_field_by_name(name),
            None => Err(explain::no_field(Type::new(desc), desc.record(), name)),
        }
    }

    /// A field of a variant, of a built-in type, or behind a pointer.
    #[inline(never)]
    fn distant_field_by_name(self, name: &str) -> Result<Self> {
        let this = self.behind_pointers();
        let ty = Type::new(this.desc());
        let record = this.view().fields_for("`field_by_name`")?.record();
        let own = match record.is_indexed() {
            true => record.find(name),
            false => record.iter().find(|field| field.name() == name),
        };
        if let Some(field) = own {
            return this.field(field.index());
        }
        let promoted = promoted_fields::fields(ty.desc());
        match (promoted.get(name), promoted.look_up(name)) {
            (Some(reached), _) => this.field_by_index(reached.index()),
            (None, Some(_)) => Err(explain::tied_field(ty, name)),
            (None, None) => Err(explain::no_field(ty, record, name)),
        }
    }

    /// The one shallowest field, promoted or not, whose name `matches` accepts.
    ///
    /// # Errors
    /// `NotFound` if there is none, or there are several; `WrongKind`.
    #[doc(alias = "FieldByNameFunc")]
    pub fn field_by_name_func(self, matches: impl FnMut(&str) -> bool) -> Result<Self> {
        drop_before_return(matches, |matches| self.matching_field(matches))
    }

    fn matching_field(self, matches: &mut dyn FnMut(&str) -> bool) -> Result<Self> {
        let this = self.behind_pointers();
        let ty = this.ty();
        let record: &'static Record = this.view().fields_for("`field_by_name_func`")?.record();
        let found = if this.kind() == Kind::Enum {
            let mut all = record.iter().filter(|field| matches(field.name()));
            all.next()
                .filter(|_| all.next().is_none())
                .map(StructField::new)
        } else {
            ty.field_by_name_func(matches)
        };
        let found = found.ok_or_else(|| explain::no_matching_field(ty))?;
        this.field_by_index(found.index())
    }

    /// A nested field, by the index at each level, as [`StructField::index`] gives it.
    ///
    /// # Errors
    /// Those of [`field`](Self::field).
    #[doc(alias = "FieldByIndex", alias = "FieldByIndexErr")]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn field_by_index(self, index: &[usize]) -> Result<Self> {
        let mut this = self;
        for &index in index {
            this = this.field(index)?;
        }
        Ok(this)
    }

    /// The number of fields of a struct, a tuple or an enum's active variant, behind any pointers;
    /// otherwise 0.
    #[doc(alias = "NumField")]
    #[inline]
    pub fn num_field(&self) -> usize {
        match self.desc().record().fields().len() {
            0 => self
                .view()
                .behind_pointers()
                .any_fields()
                .map_or(0, |fields| fields.len()),
            count => count,
        }
    }

    /// Each field of a struct, a tuple or an enum's active variant, with its value. All may be
    /// addressable at once. Pointers are looked through.
    ///
    /// ```
    /// let mut size = (640u32, 480u32);
    /// for (_, mut side) in gotype::value_of(&mut size).fields()? {
    ///     side.set_uint(side.uint()? * 2)?;
    /// }
    /// assert_eq!(size, (1280, 960));
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `WrongKind`.
    #[doc(alias = "Fields")]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn fields(
        self,
    ) -> Result<impl ExactSizeIterator<Item = (StructField, Value<'a>)> + use<'a>> {
        let fields = if self.desc().record().fields().is_empty() {
            match self.any_fields() {
                Ok(fields) => fields,
                Err(this) => load_result(|| this.distant_fields())?,
            }
        } else {
            self.own_fields()
        };
        Ok(fields.map(|(field, value)| (StructField::new(field), value)))
    }

    #[inline(never)]
    fn distant_fields(self) -> Result<FieldValues<'a>> {
        self.behind_pointers().fields_for("`fields`")
    }

    #[inline(always)]
    fn fields_for(self, operation: &'static str) -> Result<FieldValues<'a>> {
        self.any_fields()
            .map_err(|this| explain::wrong_kind(this.subject(), operation, Wanted::Fields))
    }

    /// The active variant of an enum. Pointers are looked through.
    ///
    /// ```
    /// let outcome: Result<u8, String> = Ok(7);
    /// let value = gotype::value_of(&outcome);
    /// assert_eq!(value.variant()?.name(), "Ok");
    /// assert_eq!(value.field(0)?.uint()?, 7);
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `WrongKind`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn variant(&self) -> Result<Variant> {
        match self.own_variant() {
            Some(variant) => Ok(variant),
            None => self.view().distant_variant(),
        }
    }

    #[inline(always)]
    fn own_variant(&self) -> Option<Variant> {
        let (variants, index) = self
            .active_variant()
            .filter(|_| self.kind() == Kind::Enum)?;
        Some(Variant::new(
            Type::new(self.desc()),
            index,
            variants.list().get(index)?,
        ))
    }

    #[inline(never)]
    fn distant_variant(self) -> Result<Variant> {
        let this = self.behind_pointers();
        this.own_variant()
            .ok_or_else(|| explain::wrong_kind(this.subject(), "`variant`", Wanted::Enum))
    }
}
