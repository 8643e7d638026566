//! What is worked out once for a type and a tag key.
//!
//! Plans point to each other, so only the first type of a document, and the content of an interface, is looked up.
//! Each link is made on first use, which lets a type contain itself.

use std::collections::{HashMap, HashSet};
use std::sync::{OnceLock, PoisonError, RwLock};

use super::record::{Choices, Layout, Record};
use crate::{Kind, StructField, Style, Type};

/// How a type is written.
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
    /// A pointer whose target can be changed where it is.
    Boxed,
    /// Any other pointer but `Weak`.
    Shared,
    Weak,
    Cell,
    Array,
    List,
    Set,
    Map,
    /// A struct or a tuple.
    Record,
    Enum,
    Interface,
    /// A function or a channel.
    Unsupported,
}

impl Form {
    /// Those that are listed first.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn is_scalar(self) -> bool {
        self as u8 <= Self::Str as u8
    }

    pub(super) fn of(ty: Type) -> Self {
        match ty.kind() {
            _ if ty.has_own_serde() => Self::Own,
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
            Kind::Cell => Self::Cell,
            Kind::Array => Self::Array,
            Kind::Slice => Self::List,
            Kind::Set => Self::Set,
            Kind::Map => Self::Map,
            Kind::Struct | Kind::Tuple => Self::Record,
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

/// Whether the option `string` applies to the type itself.
fn is_quotable(ty: Type) -> bool {
    let kind = ty.kind();
    kind.is_int()
        || kind.is_uint()
        || kind.is_float()
        || matches!(kind, Kind::Bool | Kind::String | Kind::Opaque)
}

/// Whether the option `string` applies to what the type wraps. A type may wrap itself.
fn wraps_quotable(ty: Type) -> bool {
    let inner = |ty: &Type| match ty.kind() {
        Kind::Option | Kind::Pointer | Kind::Cell => ty.elem(),
        _ => newtype_field(*ty).map(|field| field.ty()),
    };
    std::iter::successors(inner(&ty), inner)
        .take(64)
        .any(is_quotable)
}

fn all_fields(ty: Type) -> impl Iterator<Item = StructField> {
    ty.fields()
        .chain(ty.variants().flat_map(|variant| variant.fields()))
}

/// Whether `wanted` accepts the type, or any type inside it.
fn contains(ty: Type, wanted: impl Fn(Type) -> bool) -> bool {
    let (mut pending, mut seen) = (vec![ty], HashSet::new());
    while let Some(ty) = pending.pop() {
        if wanted(ty) {
            return true;
        }
        let parts = all_fields(ty)
            .map(|field| field.ty())
            .chain(ty.elem())
            .chain(ty.key());
        pending.extend(parts.filter(|part| seen.insert((*part, part.kind()))));
    }
    false
}

/// What a new value starts from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Start {
    /// It has no zero, and is put together from its parts.
    Parts,
    Zero,
    /// A zero that may hold a pointer such as `Arc`, which is treated otherwise than one in a value that exists.
    SharingZero,
}

/// An opaque field's type equals the same type seen in full, so the key has what tells them apart; then `quoted`.
type PlanKey = (Type, Kind, bool, bool);

/// Every plan for one tag key.
pub(super) struct Plans {
    pub(super) key: Box<str>,
    known: RwLock<HashMap<PlanKey, &'static Plan>>,
    /// The next key's, in a list that only grows.
    next: OnceLock<&'static Plans>,
}

impl Plans {
    pub(super) fn of(key: &str) -> &'static Self {
        static FIRST: OnceLock<&Plans> = OnceLock::new();
        let new = || {
            &*Box::leak(Box::new(Self {
                key: key.into(),
                known: RwLock::default(),
                next: OnceLock::new(),
            }))
        };
        let mut plans = *FIRST.get_or_init(new);
        while *plans.key != *key {
            plans = plans.next.get_or_init(new);
        }
        plans
    }

    pub(super) fn get(&'static self, ty: Type) -> &'static Plan {
        self.get_quoted(ty, false)
    }

    /// `quoted` is the option `string`.
    pub(super) fn get_quoted(&'static self, ty: Type, quoted: bool) -> &'static Plan {
        let key = (ty, ty.kind(), ty.has_own_serde(), quoted);
        if let Some(plan) = self
            .known
            .read()
            .unwrap_or_else(PoisonError::into_inner)
            .get(&key)
        {
            return plan;
        }
        let plan = Plan::new(self, ty, quoted);
        let mut known = self.known.write().unwrap_or_else(PoisonError::into_inner);
        known
            .entry(key)
            .or_insert_with(|| Box::leak(Box::new(plan)))
    }
}

/// How to write and read one type.
pub(super) struct Plan {
    pub(super) form: Form,
    pub(super) ty: Type,
    pub(super) plans: &'static Plans,
    /// Whether a pointer, a cell or an `Option` counts as a level. A named one must, since it may contain itself.
    pub(super) nests: bool,
    /// Whether the option `string` applies to its content.
    pub(super) quoted: bool,
    elem: OnceLock<&'static Plan>,
    key: OnceLock<&'static Plan>,
    record: OnceLock<Record>,
    choices: OnceLock<Choices>,
    start: OnceLock<Start>,
    holds_secret: OnceLock<bool>,
    appends_in_place: OnceLock<bool>,
}

impl Plan {
    fn new(plans: &'static Plans, ty: Type, quoted: bool) -> Self {
        Self {
            form: if quoted && is_quotable(ty) {
                Form::Quoted
            } else {
                Form::of(ty)
            },
            ty,
            plans,
            nests: ty.underlying() != ty,
            quoted: quoted && wraps_quotable(ty),
            elem: OnceLock::new(),
            key: OnceLock::new(),
            record: OnceLock::new(),
            choices: OnceLock::new(),
            start: OnceLock::new(),
            holds_secret: OnceLock::new(),
            appends_in_place: OnceLock::new(),
        }
    }

    /// The plan of a container's content, in its owned form, which is written as the borrowed one is.
    #[inline]
    pub(super) fn elem(&self) -> &'static Plan {
        let content = || {
            self.ty
                .elem()
                .expect("only containers are asked for their content")
                .owned()
        };
        self.elem
            .get_or_init(|| self.plans.get_quoted(content(), self.quoted))
    }

    #[inline]
    pub(super) fn key(&self) -> &'static Plan {
        self.key.get_or_init(|| {
            self.plans
                .get(self.ty.key().expect("only maps are asked for their keys"))
        })
    }

    #[inline]
    pub(super) fn record(&self) -> &Record {
        self.record
            .get_or_init(|| Record::of_struct(self.plans, self.ty, self.quoted))
    }

    #[inline]
    pub(super) fn choices(&self) -> &Choices {
        self.choices
            .get_or_init(|| Choices::new(self.plans, self.ty))
    }

    #[inline]
    pub(super) fn start(&self) -> Start {
        let shares = |ty: Type| Form::of(ty) == Form::Shared && !ty.elem().is_some_and(is_unsized);
        *self.start.get_or_init(|| match self.ty.zero() {
            Err(_) => Start::Parts,
            Ok(_) if contains(self.ty, shares) => Start::SharingZero,
            Ok(_) => Start::Zero,
        })
    }

    /// Whether there is a `#[go(redact)]` field anywhere inside.
    pub(super) fn holds_secret(&self) -> bool {
        *self.holds_secret.get_or_init(|| {
            contains(self.ty, |ty| {
                all_fields(ty).any(|field| field.is_redacted())
            })
        })
    }

    /// Whether all that is written is one string, with a number, a `bool` or a JSON string inside it.
    pub(super) fn is_quoted_literal(&self) -> bool {
        match self.form {
            Form::Quoted => self.ty.kind() != Kind::Opaque,
            _ if !self.quoted => false,
            Form::Boxed | Form::Shared | Form::Cell => self.elem().is_quoted_literal(),
            Form::Record => {
                self.record().layout == Layout::Newtype
                    && self.record().fields[0].plan.is_quoted_literal()
            }
            _ => false,
        }
    }

    /// Whether a list's next element can be added as a zero, and then be filled.
    #[inline]
    pub(super) fn appends_in_place(&self) -> bool {
        *self.appends_in_place.get_or_init(|| {
            self.form == Form::List && !self.ty.may_share() && self.elem().start() == Start::Zero
        })
    }
}
