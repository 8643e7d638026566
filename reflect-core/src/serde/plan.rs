//! What is worked out once for a type and a tag key.
//!
//! Plans point to each other, so only the first type of a document, and the content of an interface, is looked up.
//! Each link is made on first use, which lets a type contain itself.

use std::collections::HashMap;
use std::sync::{OnceLock, PoisonError, RwLock};

use super::record::{Choices, Record};
use crate::{Kind, Type};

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
    /// Any other pointer but `Weak`. It is replaced whole.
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
            Kind::Pointer if ty.may_share() && ty.underlying().to_string().starts_with("Weak<") => Self::Weak,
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
        let new = || &*Box::leak(Box::new(Self { key: key.into(), known: RwLock::default(), next: OnceLock::new() }));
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
        if let Some(plan) = self.known.read().unwrap_or_else(PoisonError::into_inner).get(&key) {
            return plan;
        }
        let plan = Plan::new(self, ty, quoted);
        let mut known = self.known.write().unwrap_or_else(PoisonError::into_inner);
        known.entry(key).or_insert_with(|| Box::leak(Box::new(plan)))
    }
}

/// How to write and read one type.
pub(super) struct Plan {
    pub(super) form: Form,
    pub(super) ty: Type,
    pub(super) plans: &'static Plans,
    /// Whether a pointer, a cell or an `Option` counts as a level. A named one must, since it may contain itself.
    pub(super) nests: bool,
    quoted: bool,
    elem: OnceLock<&'static Plan>,
    key: OnceLock<&'static Plan>,
    record: OnceLock<Record>,
    choices: OnceLock<Choices>,
    has_zero: OnceLock<bool>,
    appends_in_place: OnceLock<bool>,
}

impl Plan {
    fn new(plans: &'static Plans, ty: Type, quoted: bool) -> Self {
        let kind = ty.kind();
        let quotable = kind.is_int()
            || kind.is_uint()
            || kind.is_float()
            || matches!(kind, Kind::Bool | Kind::String | Kind::Opaque);
        Self {
            form: if quoted && quotable { Form::Quoted } else { Form::of(ty) },
            ty,
            plans,
            nests: ty.underlying() != ty,
            quoted: quoted && matches!(kind, Kind::Option | Kind::Pointer),
            elem: OnceLock::new(),
            key: OnceLock::new(),
            record: OnceLock::new(),
            choices: OnceLock::new(),
            has_zero: OnceLock::new(),
            appends_in_place: OnceLock::new(),
        }
    }

    /// The plan of a container's content, in its owned form, which is written as the borrowed one is.
    #[inline]
    pub(super) fn elem(&self) -> &'static Plan {
        let content = || self.ty.elem().expect("only containers are asked for their content").owned();
        self.elem.get_or_init(|| self.plans.get_quoted(content(), self.quoted))
    }

    #[inline]
    pub(super) fn key(&self) -> &'static Plan {
        self.key.get_or_init(|| self.plans.get(self.ty.key().expect("only maps are asked for their keys")))
    }

    #[inline]
    pub(super) fn record(&self) -> &Record {
        self.record.get_or_init(|| Record::of_struct(self.plans, self.ty))
    }

    #[inline]
    pub(super) fn choices(&self) -> &Choices {
        self.choices.get_or_init(|| Choices::new(self.plans, self.ty))
    }

    #[inline]
    pub(super) fn has_zero(&self) -> bool {
        *self.has_zero.get_or_init(|| self.ty.zero().is_ok())
    }

    /// Whether a list's next element can be added as a zero, and then be filled.
    #[inline]
    pub(super) fn appends_in_place(&self) -> bool {
        *self.appends_in_place.get_or_init(|| self.form == Form::List && !self.ty.may_share() && self.elem().has_zero())
    }
}
