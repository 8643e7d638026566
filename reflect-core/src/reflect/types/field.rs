//! Fields, and a type's questions about them.

use core::fmt;
use core::hash::{Hash, Hasher};

use super::Type;
use crate::kernel::model::{FieldRef, Record, RecordFlags, Shape, ValueFlags};
use crate::kernel::table::Cache;
use crate::reflect::promoted_fields::{self, Reached};
use crate::{Kind, StructTag, Style};

/// A field of a struct, a tuple or a variant: Go's `reflect.StructField`.
///
/// ```
/// #[derive(gotype::GoType)]
/// struct User {
///     /// What others see.
///     #[go(tag(json = "user_name"))]
///     pub name: String,
///     pin: u16,
/// }
///
/// let name = gotype::Type::of::<User>().field_by_name("name").unwrap();
/// assert_eq!(name.tag().get("json"), "user_name");
/// assert_eq!(name.doc(), "What others see.");
/// assert!(name.is_exported());
/// ```
#[derive(Clone, Copy)]
pub struct StructField {
    field: FieldRef,
    /// The indices that lead to it, if there are several.
    path: Option<&'static [usize]>,
}

impl StructField {
    #[inline(always)]
    pub(crate) fn new(field: FieldRef) -> Self {
        Self { field, path: None }
    }

    pub(crate) fn promoted(field: FieldRef, path: &'static [usize]) -> Self {
        Self {
            field,
            path: Some(path),
        }
    }

    /// The field's name, without any `r#`; in a tuple, its position.
    #[doc(alias = "Name")]
    #[inline(always)]
    pub fn name(&self) -> &'static str {
        self.field.name()
    }

    /// The field's type.
    #[doc(alias = "Type")]
    #[inline(always)]
    pub fn ty(&self) -> Type {
        Type::new(self.field.desc().ty())
    }

    /// The field's position in bytes in the struct that declares it. A variant's fields have none.
    #[doc(alias = "Offset")]
    pub fn offset(&self) -> Option<usize> {
        let is_in_variant = self.field.record().has(RecordFlags::VARIANT);
        (!is_in_variant).then_some(self.field.desc().offset() as usize)
    }

    /// The indices that lead to the field, for `field_by_index`: one, or for a promoted field several.
    #[doc(alias = "Index")]
    pub fn index(&self) -> &'static [usize] {
        static FIRST: [usize; 64] = {
            let (mut indices, mut i) = ([0; 64], 0);
            while i < indices.len() {
                (indices[i], i) = (i, i + 1);
            }
            indices
        };
        static LATER: Cache<usize> = Cache::new();
        let own = self.field.index();
        self.path.unwrap_or_else(|| {
            core::slice::from_ref(
                FIRST
                    .get(own)
                    .unwrap_or_else(|| LATER.get_or((own, 0), || own)),
            )
        })
    }

    /// Whether the field is `pub` or marked `#[go(export)]`. A variant's fields always are.
    #[doc(alias = "IsExported")]
    #[inline(always)]
    pub fn is_exported(&self) -> bool {
        self.field.desc().is_exported()
    }

    /// Whether the field is marked `#[go(embed)]`.
    #[doc(alias = "Anonymous")]
    #[inline]
    pub fn is_anonymous(&self) -> bool {
        self.field.desc().is_embedded()
    }

    /// Whether the field is marked `#[go(redact)]`.
    #[inline]
    pub fn is_redacted(&self) -> bool {
        self.field.desc().access().get().has(ValueFlags::REDACTED)
    }

    /// For an unexported field, the module that declares it; as in Go, empty for an exported one.
    #[doc(alias = "PkgPath")]
    pub fn pkg_path(&self) -> &'static str {
        if self.is_exported() {
            ""
        } else {
            self.field.record().pkg_path()
        }
    }

    /// The field's doc comment.
    pub fn doc(&self) -> &'static str {
        self.field.packed_name().doc()
    }

    /// The field's tag.
    #[doc(alias = "Tag")]
    #[inline(always)]
    pub fn tag(&self) -> StructTag<'static> {
        StructTag::compiled(self.field.packed_name().tag())
    }
}

impl fmt::Debug for StructField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut out = f.debug_struct("StructField");
        out.field("name", &self.name())
            .field("ty", &self.ty())
            .field("index", &self.index())
            .finish_non_exhaustive()
    }
}

impl PartialEq for StructField {
    fn eq(&self, other: &Self) -> bool {
        let owner = |field: &Self| {
            (
                field.field.record().pkg_path(),
                field.field.record().name().text(),
            )
        };
        (self.name(), self.ty(), self.index(), owner(self))
            == (other.name(), other.ty(), other.index(), owner(other))
    }
}

impl Eq for StructField {}

impl Hash for StructField {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.name(), self.ty(), self.index()).hash(state);
    }
}

impl Type {
    /// The fields of a struct or a tuple.
    #[inline(always)]
    pub(crate) fn record(self) -> &'static Record {
        match self.0.shape() {
            Shape::Variants(only) if self.kind() == Kind::Struct => &only.list()[0].record,
            _ => self.0.record(),
        }
    }

    /// How a struct's or a tuple's fields are written.
    pub fn style(self) -> Option<Style> {
        matches!(self.kind(), Kind::Struct | Kind::Tuple).then(|| self.record().style())
    }

    /// The number of fields of a struct or a tuple, skipped ones left out.
    #[doc(alias = "NumField")]
    #[inline]
    pub fn num_field(self) -> usize {
        self.record().fields().len()
    }

    /// Field `index` of a struct or a tuple.
    #[doc(alias = "Field")]
    #[inline]
    pub fn field(self, index: usize) -> Option<StructField> {
        self.record().get(index).map(StructField::new)
    }

    /// The fields of a struct or a tuple, in the order of declaration.
    ///
    /// ```
    /// # #[derive(gotype::GoType)]
    /// # struct User {
    /// #     /// What others see.
    /// #     #[go(tag(json = "user_name"))]
    /// #     pub name: String,
    /// #     pin: u16,
    /// # }
    /// // struct User { pub name: String, pin: u16 }
    /// let fields = gotype::Type::of::<User>().fields();
    /// let listed: Vec<_> = fields.map(|field| format!("{}: {}", field.name(), field.ty())).collect();
    /// assert_eq!(listed, ["name: String", "pin: u16"]);
    /// ```
    #[doc(alias = "Fields")]
    #[inline(always)]
    pub fn fields(self) -> impl ExactSizeIterator<Item = StructField> {
        self.record().iter().map(StructField::new)
    }

    /// The field called `name`, which may be promoted. The shallowest wins, and a tie hides all.
    ///
    /// ```
    /// let range = gotype::Type::of::<std::ops::Range<u8>>();
    /// assert_eq!(range.field_by_name("end").unwrap().index(), [1]);
    /// assert!(range.field_by_name("step").is_none());
    /// ```
    #[doc(alias = "FieldByName")]
    #[inline]
    pub fn field_by_name(self, name: &str) -> Option<StructField> {
        let record = self.record();
        let own = if record.is_indexed() {
            record.find(name)
        } else {
            record.iter().find(|field| field.name() == name)
        };
        let own = own.map(StructField::new);
        own.or_else(|| {
            promoted_fields::fields(self.0)
                .get(name)
                .map(Reached::public)
        })
    }

    /// The one shallowest field, promoted or not, whose name `matches` accepts.
    #[doc(alias = "FieldByNameFunc")]
    pub fn field_by_name_func(self, matches: impl FnMut(&str) -> bool) -> Option<StructField> {
        if let [only] = promoted_fields::fields(self.0).shallowest(matches)[..] {
            Some(only.public())
        } else {
            None
        }
    }

    /// A nested field, by the index at each level. Pointers on the way are looked through.
    #[doc(alias = "FieldByIndex")]
    pub fn field_by_index(self, index: &[usize]) -> Option<StructField> {
        let (&first, rest) = index.split_first()?;
        rest.iter().try_fold(self.field(first)?, |outer, &i| {
            let mut ty = outer.ty();
            while let Some(pointer) = ty.0.plain_pointer() {
                ty = Type((pointer.elem)());
            }
            ty.field(i)
        })
    }

    /// Every field that [`field_by_name`](Self::field_by_name) finds, each embedded field before those that it promotes.
    ///
    /// ```
    /// #[derive(gotype::GoType)]
    /// struct Booking {
    ///     #[go(embed)]
    ///     pub days: std::ops::Range<u8>,
    /// }
    ///
    /// let names = gotype::Type::of::<Booking>().visible_fields().map(|field| field.name());
    /// assert!(names.eq(["days", "start", "end"]));
    /// ```
    #[doc(alias = "VisibleFields")]
    pub fn visible_fields(self) -> impl ExactSizeIterator<Item = StructField> {
        promoted_fields::fields(self.0)
            .visible()
            .map(Reached::public)
    }
}
