//! How a type is written and read, worked out once for each type and tag key.
//!
//! Plans point to each other, so only the first type of a document and the content of an interface
//! are looked up. Each link is made on first use, which lets a type contain itself.
//!
//! Nothing here runs a user's code, so the locks of the cache are never held while it runs.

use std::collections::{BTreeMap, HashSet};
use std::sync::{OnceLock, PoisonError, RwLock};

use super::enum_plan::EnumPlan;
use super::method_plan::MethodPlan;
use super::struct_plan::{StructForm, StructPlan};
use crate::base::limits::MAX_WRAPPERS;
use crate::{Error, Kind, Method, StructField, Style, Type};

/// Which part of serde's data model a type maps to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Bool,
    I8,
    I16,
    I32,
    I64,
    I128,
    U8,
    U16,
    U32,
    U64,
    U128,
    F32,
    F64,
    Char,
    Str,
    /// Inside a string: an opaque type with no serde of its own, or by the option `string`.
    Quoted,
    /// By its own `Serialize` and `Deserialize`.
    Own,
    Option,
    /// A pointer whose target can be changed in place.
    Boxed,
    /// Any other pointer but `Weak`.
    Shared,
    /// A `Weak`, a `OnceLock` or a `OnceCell`: it is opened under a guard, and may be nil.
    Weak,
    Cell,
    Array,
    List,
    Set,
    Map,
    /// A struct or a tuple.
    Struct,
    Enum,
    Interface,
    /// A function or a channel.
    Unsupported,
}

impl Form {
    /// Whether this is a `bool`, a number, a `char` or a string. Those are declared first.
    #[inline]
    pub(super) fn is_scalar(self) -> bool {
        self as u8 <= Self::Str as u8
    }

    pub(super) fn of(ty: Type) -> Self {
        if ty.has_own_serde() {
            return Self::Own;
        }
        match ty.kind() {
            Kind::Bool => Self::Bool,
            Kind::Int8 => Self::I8,
            Kind::Int16 => Self::I16,
            Kind::Int32 => Self::I32,
            Kind::Int64 | Kind::Int => Self::I64,
            Kind::Int128 => Self::I128,
            Kind::Uint8 => Self::U8,
            Kind::Uint16 => Self::U16,
            Kind::Uint32 => Self::U32,
            Kind::Uint64 | Kind::Uint => Self::U64,
            Kind::Uint128 => Self::U128,
            Kind::Float32 => Self::F32,
            Kind::Float64 => Self::F64,
            Kind::Char => Self::Char,
            Kind::String => Self::Str,
            Kind::Opaque => Self::Quoted,
            Kind::Option => Self::Option,
            Kind::Pointer if ty.is_weak() => Self::Weak,
            Kind::Pointer if ty.may_share() || ty.elem().is_some_and(is_unsized) => Self::Shared,
            Kind::Pointer => Self::Boxed,
            Kind::Cell if ty.is_once() => Self::Weak,
            Kind::Cell => Self::Cell,
            Kind::Array => Self::Array,
            Kind::Slice => Self::List,
            Kind::Set => Self::Set,
            Kind::Map => Self::Map,
            Kind::Struct | Kind::Tuple => Self::Struct,
            Kind::Enum => Self::Enum,
            Kind::Interface | Kind::Invalid => Self::Interface,
            _ => Self::Unsupported,
        }
    }
}

pub(super) fn is_unsized(ty: Type) -> bool {
    ty.owned() != ty
}

/// The one field of a struct such as `struct Id(pub u64)`, which is written as that field is.
pub(super) fn newtype_field(ty: Type) -> Option<StructField> {
    let is_newtype =
        ty.kind() == Kind::Struct && ty.style() == Some(Style::Tuple) && ty.num_field() == 1;
    ty.field(0)
        .filter(|field| is_newtype && field.is_exported())
}

/// A type's name with no arguments, as serde's derive gives it.
pub(super) fn bare_name(ty: Type) -> &'static str {
    ty.name().split('<').next().unwrap_or_default()
}

/// Whether the option `string` applies to the type itself.
fn is_quotable(ty: Type) -> bool {
    let form = Form::of(ty);
    ty.kind() == Kind::Opaque || (form.is_scalar() && form != Form::Char)
}

/// Whether the option `string` applies to what the type wraps.
fn wraps_quotable(ty: Type) -> bool {
    let content = |ty: &Type| match ty.kind() {
        _ if ty.has_own_serde() => None,
        Kind::Option | Kind::Pointer | Kind::Cell => ty.elem(),
        _ => newtype_field(*ty).map(|field| field.ty()),
    };
    std::iter::successors(content(&ty), content)
        .take(MAX_WRAPPERS)
        .any(is_quotable)
}

/// The fields of a struct, or of all the variants of an enum.
pub(super) fn all_fields(ty: Type) -> impl Iterator<Item = StructField> {
    ty.fields()
        .chain(ty.variants().flat_map(|variant| variant.fields()))
}

/// Whether `is_wanted` accepts the type, or any type inside it.
fn contains(root: Type, is_wanted: impl Fn(Type) -> bool) -> bool {
    let mut pending = vec![root];
    let mut seen = HashSet::new();
    while let Some(ty) = pending.pop() {
        if is_wanted(ty) {
            return true;
        }
        let field_types = all_fields(ty).map(|field| field.ty());
        let parts = field_types.chain(ty.elem()).chain(ty.key());
        pending.extend(parts.filter(|part| seen.insert(part.cache_key())));
    }
    false
}

/// Plans that are kept until the program ends.
struct PlanTable<K, P: 'static>(RwLock<BTreeMap<K, &'static P>>);

impl<K: Ord, P> PlanTable<K, P> {
    fn new() -> Self {
        Self(RwLock::default())
    }

    /// `make` runs outside the lock, so it may ask for other plans. Of two that race, the first stays.
    fn get_or(&self, key: K, make: impl FnOnce() -> P) -> &'static P {
        let plans = self.0.read().unwrap_or_else(PoisonError::into_inner);
        if let Some(plan) = plans.get(&key) {
            return plan;
        }
        drop(plans);

        let plan = make();
        let mut plans = self.0.write().unwrap_or_else(PoisonError::into_inner);
        plans
            .entry(key)
            .or_insert_with(|| Box::leak(Box::new(plan)))
    }
}

/// Every plan for one tag key.
pub(super) struct PlanCache {
    pub(super) tag_key: Box<str>,
    /// By the type's cache key, and by whether the field has the option `string`.
    types: PlanTable<(usize, bool), TypePlan>,
    /// By the cache key of the method's type.
    methods: PlanTable<usize, MethodPlan>,
    /// The cache of the next tag key, in a list that only grows.
    next: OnceLock<&'static PlanCache>,
}

impl PlanCache {
    pub(super) fn of(tag_key: &str) -> &'static Self {
        static FIRST: OnceLock<&PlanCache> = OnceLock::new();
        let new = || {
            &*Box::leak(Box::new(Self {
                tag_key: tag_key.into(),
                types: PlanTable::new(),
                methods: PlanTable::new(),
                next: OnceLock::new(),
            }))
        };
        let mut cache = *FIRST.get_or_init(new);
        while *cache.tag_key != *tag_key {
            cache = cache.next.get_or_init(new);
        }
        cache
    }

    pub(super) fn get(&'static self, ty: Type) -> &'static TypePlan {
        self.get_quoted(ty, false)
    }

    /// `quoted` says whether the option `string` is given.
    pub(super) fn get_quoted(&'static self, ty: Type, quoted: bool) -> &'static TypePlan {
        let key = (ty.cache_key(), quoted);
        self.types.get_or(key, || TypePlan::new(self, ty, quoted))
    }

    pub(super) fn method(&'static self, method: &Method) -> &'static MethodPlan {
        let key = method.ty().cache_key();
        self.methods.get_or(key, || MethodPlan::new(self, method))
    }
}

/// How to write and read one type.
pub(super) struct TypePlan {
    pub(super) form: Form,
    pub(super) ty: Type,
    pub(super) cache: &'static PlanCache,
    /// Whether a pointer, a cell or an `Option` counts toward the nesting limit. A named one must,
    /// since it may contain itself.
    pub(super) counts_as_level: bool,
    /// Whether the option `string` applies to the type's content.
    pub(super) quotes_content: bool,
    /// Whether this is a list whose new last element can be changed in place.
    pub(super) is_plain_list: bool,
    /// The answers of other modules' questions about the type.
    pub(super) has_zero: OnceLock<bool>,
    pub(super) strict_fault: OnceLock<Option<Error>>,
    pub(super) no_readable_value: OnceLock<Option<Error>>,
    elem: OnceLock<&'static TypePlan>,
    key: OnceLock<&'static TypePlan>,
    as_struct: OnceLock<StructPlan>,
    as_enum: OnceLock<EnumPlan>,
    holds_secret: OnceLock<bool>,
}

impl TypePlan {
    fn new(cache: &'static PlanCache, ty: Type, quoted: bool) -> Self {
        let form = if quoted && is_quotable(ty) {
            Form::Quoted
        } else {
            Form::of(ty)
        };
        Self {
            form,
            ty,
            cache,
            counts_as_level: ty.underlying() != ty,
            quotes_content: quoted && wraps_quotable(ty),
            is_plain_list: form == Form::List && !ty.may_share(),
            has_zero: OnceLock::new(),
            strict_fault: OnceLock::new(),
            no_readable_value: OnceLock::new(),
            elem: OnceLock::new(),
            key: OnceLock::new(),
            as_struct: OnceLock::new(),
            as_enum: OnceLock::new(),
            holds_secret: OnceLock::new(),
        }
    }

    /// The plan of a container's content. It is of the owned form, which is written as the
    /// borrowed one is.
    #[inline]
    pub(super) fn elem(&self) -> &'static TypePlan {
        self.elem.get_or_init(|| {
            let content = self.ty.elem().expect("the plan is of a container");
            self.cache.get_quoted(content.owned(), self.quotes_content)
        })
    }

    /// The plan of a map's keys.
    #[inline]
    pub(super) fn key(&self) -> &'static TypePlan {
        self.key.get_or_init(|| {
            let key = self.ty.key().expect("the plan is of a map");
            self.cache.get(key)
        })
    }

    #[inline]
    pub(super) fn as_struct(&self) -> &StructPlan {
        self.as_struct
            .get_or_init(|| StructPlan::of_type(self.cache, self.ty, self.quotes_content))
    }

    #[inline]
    pub(super) fn as_enum(&self) -> &EnumPlan {
        self.as_enum
            .get_or_init(|| EnumPlan::new(self.cache, self.ty))
    }

    /// Whether there is a `#[go(redact)]` field anywhere inside.
    pub(super) fn holds_secret(&self) -> bool {
        let has_redacted_field = |ty| all_fields(ty).any(|field| field.is_redacted());
        *self
            .holds_secret
            .get_or_init(|| contains(self.ty, has_redacted_field))
    }

    /// Whether the type is written as one string with a number, a `bool` or a JSON string inside.
    pub(super) fn is_quoted_literal(&self) -> bool {
        match self.form {
            Form::Quoted => self.ty.kind() != Kind::Opaque,
            _ if !self.quotes_content => false,
            Form::Boxed | Form::Shared | Form::Cell => self.elem().is_quoted_literal(),
            Form::Struct => {
                let plan = self.as_struct();
                plan.form == StructForm::Newtype && plan.fields[0].plan.is_quoted_literal()
            }
            _ => false,
        }
    }
}
