//! What [`Encode`](super::Encode) writes and a [`Decoder`](super::Decoder) reads, described without
//! a value: names, flattening, omission and the form of enums.
//!
//! These are views of the plans that the encoder and the decoder themselves follow, so a schema or
//! a form that is made from them cannot disagree with the data.
//!
//! ```
//! use gotype::serde::wire::{WireForm, WireType};
//! use gotype::{GoType, Type};
//!
//! #[derive(GoType)]
//! struct Item {
//!     #[go(tag(json = "label"))]
//!     pub name: String,
//!     pub note: Option<String>,
//! }
//!
//! let WireForm::Struct(fields) = WireType::of(Type::of::<Item>(), "json").form() else {
//!     unreachable!("`Item` has named fields");
//! };
//! let keys: Vec<_> = fields.iter().map(|field| (field.name(), field.is_required())).collect();
//! assert_eq!(keys, [("label", true), ("note", false)]);
//! ```

use std::fmt;
use std::hash::{Hash, Hasher};

use super::checks::check_strict;
use super::decode::may_be_absent;
use super::enum_plan::VariantPlan;
use super::plan::{Form, PlanCache, TypePlan};
use super::struct_plan::{FieldPlan, StructForm, StructPlan};
use crate::{Kind, Method, Param, Passing, Result, StructField, Type, Variant};

/// A type as it is written under one tag key.
///
/// Two are equal when they are of one type that is written in one way, so a `WireType` can key the
/// definitions of a recursive schema.
///
/// ```
/// #[derive(gotype::GoType)]
/// struct Server {
///     #[go(tag(json = "listen_port"))]
///     pub port: u16,
/// }
///
/// use gotype::serde::wire::{WireForm, WireType};
///
/// let wire = WireType::of(gotype::Type::of::<Server>(), "json");
/// let WireForm::Struct(fields) = wire.form() else { unreachable!() };
/// assert_eq!(fields[0].name(), "listen_port");
/// ```
#[derive(Clone, Copy)]
pub struct WireType(&'static TypePlan);

/// What a value is written as, in the terms of serde's data model.
///
/// ```
/// use gotype::serde::wire::{WireForm, WireType};
///
/// let ports = WireType::of(gotype::Type::of::<Vec<u16>>(), "json");
/// let WireForm::List(port) = ports.form() else { unreachable!() };
/// assert!(matches!(port.form(), WireForm::Integer { min: 0, max: 65535, .. }));
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum WireForm {
    /// `true` or `false`.
    Bool,
    /// An integer from `min` to `max`, both included.
    #[non_exhaustive]
    Integer {
        /// The least value.
        min: i128,
        /// The greatest value.
        max: u128,
        /// Whether 0 is refused, as it is for a `NonZero`.
        nonzero: bool,
    },
    /// A number. One that is finite and greater in magnitude than `max` does not fit.
    #[non_exhaustive]
    Float {
        /// The greatest finite value.
        max: f64,
    },
    /// A string of one character.
    Char,
    /// Any string.
    String,
    /// A string that holds a value of the [type](WireType::ty). By the option `string` that is a
    /// number, a `bool` or a JSON string; for an opaque type it is the text form.
    Quoted,
    /// Whatever the type's own `Serialize` writes. For a `#[go(serde)]` type,
    /// [`Type::serde_attributes`] tells more.
    Own,
    /// Null, or the content: an `Option` or a `Weak`.
    Option(WireType),
    /// The content alone: a pointer, a cell, a newtype struct or a newtype variant.
    Wrapper(WireType),
    /// A sequence of exactly this many elements.
    Array(WireType, usize),
    /// A sequence of any length.
    List(WireType),
    /// A sequence of any length, in which a repeated member counts once.
    Set(WireType),
    /// A map, with the types of its keys and of its values.
    Map(WireType, WireType),
    /// `()` or a unit struct, which JSON writes as null, or a variant that is only its name.
    Unit,
    /// A sequence with one element for each of these fields.
    Tuple(Vec<WireField>),
    /// These fields under their names, with embedded structs flattened.
    Struct(Vec<WireField>),
    /// One of these variants, externally tagged: its name alone if its form is [`Unit`](Self::Unit),
    /// and otherwise a map from its name to its form.
    Enum(Vec<WireVariant>),
    /// Null, or whatever value an interface holds.
    Dynamic,
    /// Nothing: writing or reading it is an error. That is so for a function, a channel, and a
    /// newtype struct whose field is left out.
    Unsupported,
}

impl WireType {
    /// How `ty` is written by the tags called `key`.
    pub fn of(ty: Type, key: &str) -> Self {
        Self(PlanCache::of(key).get(ty))
    }

    /// The type that is written.
    pub fn ty(self) -> Type {
        self.0.ty
    }

    /// What it is written as.
    pub fn form(self) -> WireForm {
        let plan = self.0;
        let content = || Self(plan.elem());
        match plan.form {
            Form::Bool => WireForm::Bool,
            Form::I8 | Form::I16 | Form::I32 | Form::I64 | Form::I128 => integer_form(plan.ty),
            Form::U8 | Form::U16 | Form::U32 | Form::U64 | Form::U128 => integer_form(plan.ty),
            Form::F32 => WireForm::Float {
                max: f32::MAX.into(),
            },
            Form::F64 => WireForm::Float { max: f64::MAX },
            Form::Char => WireForm::Char,
            Form::Str => WireForm::String,
            Form::Quoted => WireForm::Quoted,
            Form::Own => WireForm::Own,
            Form::Option | Form::Weak => WireForm::Option(content()),
            Form::Boxed | Form::Shared | Form::Cell => WireForm::Wrapper(content()),
            Form::Array => WireForm::Array(content(), plan.ty.len().unwrap_or(0)),
            Form::List => WireForm::List(content()),
            Form::Set => WireForm::Set(content()),
            Form::Map => WireForm::Map(Self(plan.key()), content()),
            Form::Struct if plan.as_struct().form == StructForm::EmptyNewtype => {
                WireForm::Unsupported
            }
            Form::Struct => struct_form(plan.as_struct()),
            Form::Enum => WireForm::Enum(plan.as_enum().written().map(WireVariant).collect()),
            Form::Interface => WireForm::Dynamic,
            Form::Unsupported => WireForm::Unsupported,
        }
    }

    /// Checks that strict mode takes the type and all that is written inside it.
    ///
    /// # Errors
    /// `Unsupported`, with the message that [`Encode::strict`](super::Encode::strict) would give.
    pub fn check_strict(self) -> Result<()> {
        check_strict(self.0)
    }

    /// What makes two `WireType`s equal. The plan's address would not do: a type may have several
    /// descriptors, and each gets a plan of its own.
    fn identity(self) -> (Type, Kind, u8, bool, &'static str) {
        let plan = self.0;
        let (ty, form) = (plan.ty, plan.form as u8);
        (
            ty,
            ty.kind(),
            form,
            plan.quotes_content,
            &plan.cache.tag_key,
        )
    }
}

impl PartialEq for WireType {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for WireType {}

impl Hash for WireType {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

impl fmt::Debug for WireType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "WireType({}, {:?})", self.0.ty, self.0.cache.tag_key)
    }
}

fn integer_form(ty: Type) -> WireForm {
    let unused_bits = 128 - 8 * ty.size();
    let (min, max) = if ty.kind().is_int() {
        (i128::MIN >> unused_bits, u128::MAX >> (unused_bits + 1))
    } else {
        (0, u128::MAX >> unused_bits)
    };
    let nonzero = ty.underlying().parse("0").is_err();
    WireForm::Integer { min, max, nonzero }
}

fn struct_form(plan: &'static StructPlan) -> WireForm {
    let is_named = plan.form == StructForm::Named;
    let fields = plan.fields.iter().map(|plan| WireField { plan, is_named });
    match plan.form {
        StructForm::Named => WireForm::Struct(fields.collect()),
        StructForm::Positional => WireForm::Tuple(fields.collect()),
        StructForm::Newtype => WireForm::Wrapper(WireType(plan.fields[0].plan)),
        StructForm::Unit | StructForm::EmptyNewtype => WireForm::Unit,
    }
}

/// A field that is written.
///
/// ```
/// use gotype::serde::wire::{WireForm, WireType};
///
/// #[derive(gotype::GoType)]
/// struct Item {
///     #[go(tag(json = "n,omitempty"))]
///     pub count: u8,
/// }
///
/// let item = WireType::of(gotype::Type::of::<Item>(), "json");
/// let WireForm::Struct(fields) = item.form() else { unreachable!() };
/// assert_eq!((fields[0].name(), fields[0].field().name()), ("n", "count"));
/// assert!(fields[0].omits_empty() && !fields[0].is_required());
/// ```
#[derive(Clone, Copy)]
pub struct WireField {
    plan: &'static FieldPlan,
    /// The options that let a field be absent have no effect in a tuple.
    is_named: bool,
}

impl WireField {
    /// The key that it is written under.
    pub fn name(&self) -> &'static str {
        self.plan.name
    }

    /// How its value is written, with the option `string` applied.
    pub fn wire_type(&self) -> WireType {
        WireType(self.plan.plan)
    }

    /// The field as it is declared, which has its Rust name, its doc comment and its tag.
    pub fn field(&self) -> StructField {
        self.plan.declared
    }

    /// The indices that lead to it, for [`Value::field_by_index`](crate::Value::field_by_index).
    /// There are several if it is flattened from an embedded struct.
    pub fn index(&self) -> &'static [usize] {
        &self.plan.path
    }

    /// Whether a [strict](super::Decoder::strict) decoder refuses a new value that lacks it.
    pub fn is_required(&self) -> bool {
        !self.is_named || !may_be_absent(self.plan)
    }

    /// Whether `omitempty` applies to it.
    pub fn omits_empty(&self) -> bool {
        self.is_named && self.plan.omission.if_empty
    }

    /// Whether `omitzero` applies to it.
    pub fn omits_zero(&self) -> bool {
        self.is_named && self.plan.omission.if_zero
    }

    /// Whether it, or an embedded field on the way to it, is marked `#[go(redact)]`.
    pub fn is_redacted(&self) -> bool {
        self.plan.is_redacted
    }
}

impl fmt::Debug for WireField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "WireField({}: {})", self.name(), self.plan.plan.ty)
    }
}

/// A variant that is written.
///
/// ```
/// use gotype::serde::wire::{WireForm, WireType};
///
/// #[derive(gotype::GoType)]
/// enum Light {
///     #[go(tag(json = "off"))]
///     Off,
/// }
///
/// let light = WireType::of(gotype::Type::of::<Light>(), "json");
/// let WireForm::Enum(variants) = light.form() else { unreachable!() };
/// assert_eq!((variants[0].name(), variants[0].variant().name()), ("off", "Off"));
/// ```
#[derive(Clone, Copy)]
pub struct WireVariant(&'static VariantPlan);

impl WireVariant {
    /// The name that it is written under.
    pub fn name(&self) -> &'static str {
        self.0.payload.name
    }

    /// The variant as it is declared.
    pub fn variant(&self) -> Variant {
        self.0.variant
    }

    /// What its fields are written as: `Unit`, `Wrapper`, `Tuple` or `Struct`.
    pub fn form(&self) -> WireForm {
        struct_form(&self.0.payload)
    }
}

impl fmt::Debug for WireVariant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "WireVariant({})", self.name())
    }
}

/// A parameter that [`Decoder::arguments`](super::Decoder::arguments) reads from the input.
///
/// ```
/// use gotype::{prelude::*, serde::wire::WireParam};
///
/// #[derive(GoType)]
/// struct Index;
///
/// #[go_methods]
/// impl Index {
///     pub fn find(&self, _word: &str, _limit: Option<u8>) {}
/// }
///
/// let params = WireParam::of(&Type::of::<Index>().method_by_name("find").unwrap(), "json");
/// assert_eq!(params[0].wire_type().ty(), Type::of::<String>());
/// assert!(params[0].is_required() && !params[1].is_required());
/// ```
#[derive(Clone, Copy)]
pub struct WireParam {
    pub(super) param: Param,
    /// The position among all the method's parameters.
    pub(super) index: usize,
    pub(super) plan: &'static TypePlan,
    pub(super) is_variadic: bool,
}

impl WireParam {
    /// The parameters of `method` that come from the input, in order, by the tags called `key`.
    /// Those marked `#[go(inject)]` do not.
    pub fn of(method: &Method, key: &str) -> Vec<Self> {
        PlanCache::of(key).method(method).params.to_vec()
    }

    /// The parameter as it is declared, which has its name.
    pub fn param(&self) -> Param {
        self.param
    }

    /// How its argument is written: as a `String` for `&str`, and as a `T` for `Option<&T>`. For a
    /// variadic parameter this is the whole list.
    pub fn wire_type(&self) -> WireType {
        WireType(self.plan)
    }

    /// Whether it is an `Option<T>` or an `Option<&T>`, so that the argument may be null.
    pub fn is_nullable(&self) -> bool {
        self.param.passing() == Passing::OptionalRef || self.plan.ty.kind() == Kind::Option
    }

    /// Whether the input must give it. A nullable or a variadic parameter may be left out.
    pub fn is_required(&self) -> bool {
        !self.is_nullable() && !self.is_variadic
    }
}

impl fmt::Debug for WireParam {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "WireParam({})", self.param)
    }
}
