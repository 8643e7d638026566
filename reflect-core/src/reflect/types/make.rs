//! Making values of a type, and recognising the zero one.

use super::{StructField, Type};
use crate::base::drop_order::{drop_before_return, try_fill};
use crate::base::limits::{MAX_QUOTED_CHARS, MAX_WRAPPERS, clip, clip_at};
use crate::kernel::model::{Record, Shape, Text, TypeFlags};
use crate::reflect::assign::assign;
use crate::reflect::error::error;
use crate::reflect::{explain, make};
use crate::{Any, Error, ErrorKind, Kind, Operand, Result, Value, deep_equal};

/// How many characters of a parser's explanation are quoted, since it may repeat the whole text.
const MAX_EXPLANATION_CHARS: usize = 4 * MAX_QUOTED_CHARS;

impl Type {
    /// The zero value: the type's `Default` where it has one, and otherwise a zero for each field.
    ///
    /// ```
    /// let zero = gotype::Type::of::<(u8, Option<String>)>().zero()?;
    /// assert_eq!(zero.assert::<(u8, Option<String>)>()?, (0, None));
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// For a type with no `Default`: `Unsupported` if it is an enum or is opaque, and `Unexported` or `Unsupported` if
    /// it may not be [built](Self::build).
    #[doc(alias = "Zero", alias = "New", alias = "MakeSlice", alias = "MakeMap")]
    pub fn zero(self) -> Result<Any<'static>> {
        make::zero(self.0)
            .map_err(|cause| cause.context(format_args!("cannot make a zero `{self}`")))
    }

    /// Makes a struct or a tuple from a value for each field, each assigned as by [`Value::set`].
    ///
    /// ```
    /// #[derive(gotype::GoType)]
    /// struct Limits {
    ///     #[go(tag(default = "3"))]
    ///     pub retries: u8,
    /// }
    ///
    /// let ty = gotype::Type::of::<Limits>();
    /// let made = ty.build(|field| field.ty().parse(&field.tag().get("default")))?;
    /// assert_eq!(made.assert::<Limits>()?.retries, 3);
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `Unexported` or `Unsupported` unless the type could be written as a literal in another crate: it is exhaustive,
    /// and every field is exported and not skipped. Any error from `value`, unchanged; earlier fields are then dropped.
    pub fn build<'p>(
        self,
        value: impl FnMut(StructField) -> Result<Any<'p>>,
    ) -> Result<Any<'static>> {
        if !matches!(self.kind(), Kind::Struct | Kind::Tuple) {
            drop(value);
            let fix = if self.kind() == Kind::Enum {
                "; build one of its `variants`"
            } else {
                ""
            };
            return Err(error!(
                WrongKind,
                "cannot build `{self}` field by field: its kind is {}{fix}",
                self.kind()
            ));
        }
        self.build_record(self.record(), 0, value)
    }

    pub(super) fn build_record<'p>(
        self,
        record: &'static Record,
        variant: usize,
        value: impl FnMut(StructField) -> Result<Any<'p>>,
    ) -> Result<Any<'static>> {
        let field = |index| {
            record
                .get(index)
                .map(StructField::new)
                .expect("the kernel asks for each field")
        };
        let blame = |index, cause: Error| {
            cause.context(format_args!(
                "cannot build `{self}`: field `{}`",
                field(index).name()
            ))
        };
        drop_before_return(value, |value| {
            make::build(self.0, variant, &mut |index| value(field(index)), &blame)
        })
    }

    /// Makes an array, a list or a set, or a `Box`, `Rc` or `Arc` of a slice, from its elements.
    ///
    /// ```
    /// let list = gotype::Type::of::<Vec<String>>().collect(["a", "b"])?;
    /// assert_eq!(list.assert::<Vec<String>>()?, ["a", "b"]);
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `OutOfRange` unless an array is given exactly its length; those of [`Value::append`].
    pub fn collect(self, elements: impl IntoIterator<Item: Operand>) -> Result<Any<'static>> {
        drop_before_return(elements.into_iter(), |elements| {
            match (self.kind(), self.len(), self.elem()) {
                (Kind::Array, Some(len), _) => {
                    let miscount = |how: &'static str| {
                        error!(
                            OutOfRange,
                            "cannot make `{self}` from {how} than {len} elements"
                        )
                    };
                    let mut next = |_| {
                        elements
                            .next()
                            .map(Operand::__into_any)
                            .ok_or_else(|| miscount("fewer"))
                    };
                    let blame = |index, cause: Error| {
                        cause.context(format_args!("cannot make `{self}`: element {index}"))
                    };
                    let array = make::build(self.0, 0, &mut next, &blame)?;
                    try_fill(array, |_| {
                        if elements.next().is_some() {
                            Err(miscount("more"))
                        } else {
                            Ok(())
                        }
                    })
                }
                (Kind::Pointer, _, Some(slice))
                    if slice.kind() == Kind::Slice && slice.owned() != slice =>
                {
                    self.wrap(fill(slice.owned(), elements)?)
                }
                (Kind::Slice | Kind::Set, ..) => fill(self.owned(), elements),
                (kind, ..) => Err(error!(
                    WrongKind,
                    "cannot make `{self}` from elements: its kind is {kind}"
                )),
            }
        })
    }

    /// Makes a `Some`, a cell, a `Box`, an `Rc`, an `Arc` or a `Cow` from its content, or a `#[go(transparent)]` type
    /// of another kind from its underlying value. The content is assigned as by [`Value::set`].
    ///
    /// ```
    /// let some = gotype::Type::of::<Option<u8>>().wrap(7u8)?;
    /// assert_eq!(some.assert::<Option<u8>>()?, Some(7));
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `WrongKind` for any other type; those of [`Value::set`], for the content.
    pub fn wrap(self, content: impl Operand) -> Result<Any<'static>> {
        let content = content.__into_any();
        let wrapped = match self.kind() {
            Kind::Option | Kind::Pointer | Kind::Cell => make::wrap(self.0, content),
            _ if self.underlying() != self => self.underlying_to_self(content),
            _ => make::wrap(self.0, content),
        };
        wrapped.map_err(|cause| cause.context(format_args!("cannot make `{self}`")))
    }

    /// Reads a value from text, with the type's `FromStr`.
    ///
    /// An enum without one takes the name of a variant that has no fields. An `Option`, a pointer and a cell parse
    /// their content. A `Duration` reads as in Go, `1h30m` or `2.5s`, and a `SystemTime` as in RFC 3339.
    ///
    /// ```
    /// use std::time::Duration;
    ///
    /// let timeout = gotype::Type::of::<Duration>().parse("1m30s")?;
    /// assert_eq!(timeout.assert::<Duration>()?, Duration::from_secs(90));
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `Parse`; `Overflow` for a number that does not fit; `Unsupported` if the type has no text form.
    pub fn parse(self, text: &str) -> Result<Any<'static>> {
        self.parse_inside(text, 0)
    }

    /// `wrappers` counts the options, pointers and cells around this type.
    fn parse_inside(self, text: &str, wrappers: usize) -> Result<Any<'static>> {
        let refuse = |kind, why: &dyn core::fmt::Display| {
            let text = clip(text);
            Error::new(kind, format!("cannot parse {text:?} as `{self}`: {why}"))
        };
        if let Some(parsed) = self.0.owned().parse(text) {
            if self.is_too_large(text, parsed.as_ref().ok()) {
                drop(parsed);
                let message = format!("{} does not fit in `{self}`", clip(text));
                return Err(Error::new(ErrorKind::Overflow, message));
            }
            return parsed.map_err(|why| match why.as_str() {
                "" => refuse(ErrorKind::Parse, &"invalid text"),
                why => refuse(ErrorKind::Parse, &clip_at(why, MAX_EXPLANATION_CHARS)),
            });
        }
        match (self.kind(), self.elem(), self.0.shape()) {
            (Kind::Option | Kind::Pointer | Kind::Cell, Some(_), _) if wrappers == MAX_WRAPPERS => {
                let why = format!(
                    "it lies inside more than {MAX_WRAPPERS} options, pointers and cells, which is \
                     the limit"
                );
                Err(refuse(ErrorKind::Unsupported, &why))
            }
            (Kind::Option | Kind::Pointer | Kind::Cell, Some(content), _) => {
                self.wrap(content.parse_inside(text, wrappers + 1)?)
            }
            (.., Shape::Text(Text::Cow)) => self.underlying_to_self(Any::from(text)),
            (Kind::Enum, ..) => match self.variant_by_name(text) {
                Some(variant) if variant.fields().len() == 0 => variant.build(|_| Ok(Any::nil())),
                Some(_) => Err(refuse(ErrorKind::Parse, &"that variant has fields")),
                None => Err(refuse(ErrorKind::Parse, &explain::no_variant(self, text))),
            },
            _ => {
                let unknown = explain::unknown_trait(self, "FromStr");
                let why = unknown.as_deref().unwrap_or("the type has no `FromStr`");
                Err(refuse(ErrorKind::Unsupported, &why))
            }
        }
    }

    /// Whether `text` is a number beyond this type's range, given what its `FromStr` made of it.
    fn is_too_large(self, text: &str, parsed: Option<&Any<'_>>) -> bool {
        if self.0.has(TypeFlags::DERIVED) && self.0.hooks().parse.is_some() {
            return false;
        }
        let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
        match parsed {
            // The standard library rounds a finite number that is too large to infinity.
            Some(number) => {
                self.kind().is_float()
                    && number.value().float().is_ok_and(f64::is_infinite)
                    && !digits.starts_with(['i', 'I'])
            }
            None => {
                self.kind().is_integer()
                    && !digits.is_empty()
                    && digits.bytes().all(|byte| byte.is_ascii_digit())
            }
        }
    }

    /// Assigns a value to the underlying type, and gives the result this type's name.
    fn underlying_to_self(self, value: Any<'_>) -> Result<Any<'static>> {
        make::rename(assign(value, self.0.underlying())?.into_any(), self.0)
    }
}

/// A list or a set of exactly these elements, whatever the `Default` of a transparent one may hold.
fn fill(ty: Type, elements: &mut impl Iterator<Item: Operand>) -> Result<Any<'static>> {
    let empty = Type(ty.0.constructible().map_err(explain::refused)?).zero()?;
    let list = try_fill(empty, |list| {
        elements.try_for_each(|element| list.value_mut().append(element))
    })?;
    make::rename(list, ty.0)
}

/// # Text and zero values
impl Value<'_> {
    /// Sets the value from text, which is read as by [`Type::parse`].
    ///
    /// ```
    /// let mut port = None::<u16>;
    /// gotype::value_of(&mut port).elem()?.set_parsed("8080")?;
    /// assert_eq!(port, Some(8080));
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`set`](Self::set) and of `parse`. For a `#[go(redact)]` field, the message leaves the text out.
    pub fn set_parsed(&mut self, text: &str) -> Result<()> {
        let (subject, ty) = (self.subject(), self.ty());
        if !self.can_set() {
            return Err(explain::unsettable(subject, "set"));
        }
        let parsed = ty.parse(text).map_err(|cause| match self.is_redacted() {
            true => Error::new(cause.kind(), format!("the text cannot be read as `{ty}`")),
            false => cause,
        });
        self.set(parsed.map_err(|cause| explain::during(cause, "set", subject))?)
    }

    /// Whether the value equals its type's [zero](Type::zero). A type that has none is judged by its fields, if it has
    /// any, and is otherwise never zero. What [`deep_equal`] cannot look into, such as an unexported cell, is not zero.
    #[doc(alias = "IsZero")]
    #[must_use]
    pub fn is_zero(&self) -> bool {
        let desc = self.desc();
        let equals_zero = || {
            desc.zero()
                .is_ok_and(|zero| deep_equal(self.view(), zero.into_any().value()))
        };
        match self.kind() {
            Kind::Pointer if self.ty().is_synthetic() => false,
            _ if desc.has(TypeFlags::DERIVED) && desc.hooks().default.is_some() => equals_zero(),
            _ if self.ty().underlying() != self.ty() => self.view().underlying().is_zero(),
            Kind::Invalid | Kind::Option | Kind::Interface => self.is_nil(),
            Kind::Bool => self.bool().is_ok_and(|set| !set),
            Kind::String | Kind::Slice | Kind::Map | Kind::Set => self.is_empty().unwrap_or(false),
            Kind::Array => self
                .view()
                .iter()
                .is_ok_and(|mut all| all.all(|element| element.is_zero())),
            Kind::Struct | Kind::Tuple => self
                .view()
                .fields()
                .is_ok_and(|mut all| all.all(|field| field.1.is_zero())),
            _ if desc.has(TypeFlags::NONZERO) => false,
            kind if kind.is_int() => self.int().is_ok_and(|n| n == 0),
            kind if kind.is_uint() => self.uint().is_ok_and(|n| n == 0),
            kind if kind.is_float() => self.float().is_ok_and(|x| x == 0.0),
            _ => equals_zero(),
        }
    }
}
