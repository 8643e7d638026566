//! Printing any value.

mod output;

use core::cell::{Cell, RefCell};
use core::fmt::{self, Debug, Display, Formatter};

use self::output::{Output, Part};
use super::place::Place;
use crate::base::cycles::Visited;
use crate::base::limits::MAX_WRAPPERS;
use crate::base::prelude::*;
use crate::{Any, ErrorKind, Iface, Kind, Result, StructField, Style, SyncAny, Type, Value};

/// How many levels print before the rest is `..`.
const MAX_DEPTH: usize = 64;

/// How often a shared value prints again inside one that is itself printing again, before such
/// values are `..`. There can be exponentially more ways through a graph than it has nodes.
const MAX_REPEATS: usize = 10_000;

/// The state of one print.
#[derive(Default)]
struct Printer {
    hides_unexported: bool,
    /// The shared values that have been printed.
    visited: RefCell<Visited<Place>>,
    repeats: Cell<usize>,
}

impl Printer {
    fn debug(&self, value: &Value<'_>, f: &mut Formatter<'_>) -> fmt::Result {
        let above_root = Parent {
            printer: self,
            owner: None,
            depth: 0,
            shares_parts: false,
            is_repeated: false,
        };
        above_root.node(value.view()).fmt(f)
    }

    fn display(&self, value: &Value<'_>, f: &mut Formatter<'_>) -> fmt::Result {
        if let Some(content) = behind_pointers(value.view())
            && !self.hides(&content)
            && let Some(printed) = scalar(&content, Notation::Display, f)
        {
            return printed;
        }
        self.debug(value, f)
    }

    /// Counts a repeat inside a repeat, and says whether it is within the limit.
    fn count_repeat(&self) -> bool {
        self.repeats.update(|repeats| repeats + 1);
        self.repeats.get() <= MAX_REPEATS
    }

    #[inline]
    fn hides(&self, value: &Value<'_>) -> bool {
        value.is_redacted() || self.hides_unexported && !value.can_interface()
    }
}

/// A value, at its place in a print.
struct Node<'v> {
    value: Value<'v>,
    parent: &'v Parent<'v>,
}

/// What the parts of one value have in common.
struct Parent<'v> {
    printer: &'v Printer,
    /// The value that has these parts, or `None` above the root.
    owner: Option<&'v Node<'v>>,
    depth: usize,
    /// Whether others may lead to the parts too, beside their owner.
    shares_parts: bool,
    /// Whether the owner is, or lies inside, a shared value that has been printed before.
    is_repeated: bool,
}

impl Part for Node<'_> {
    #[inline]
    fn print(&self, output: &mut Output<'_, '_>) -> fmt::Result {
        let value = &self.value;
        if self.parent.printer.hides(value) {
            return output.write("<redacted>");
        }
        match value.kind() {
            Kind::String => match value.str() {
                Ok(text) => output.quoted(text),
                Err(_) => placeholder(value.ty(), output.formatter()?),
            },
            kind if has_parts(kind) && !is_json(value) => self.print_composite(output),
            _ => {
                let f = output.formatter()?;
                scalar(value, Notation::Debug, f).unwrap_or_else(|| placeholder(value.ty(), f))
            }
        }
    }
}

impl Debug for Node<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Output::print(self, f)
    }
}

impl Node<'_> {
    /// Prints a value that holds others, unless that would go round a cycle or past a limit.
    fn print_composite(&self, output: &mut Output<'_, '_>) -> fmt::Result {
        let Parent { printer, depth, .. } = *self.parent;
        let mut is_repeated = self.parent.is_repeated;
        if depth >= MAX_DEPTH {
            return output.write("..");
        }
        if self.parent.shares_parts {
            let place = Place::of(&self.value);
            if self.is_inside(place) {
                return output.write("<cycle>");
            }
            if !printer.visited.borrow_mut().insert(place) {
                if is_repeated && !printer.count_repeat() {
                    return output.write("..");
                }
                is_repeated = true;
            }
        }
        let ty = self.value.ty();
        let parts = Parent {
            printer,
            owner: Some(self),
            depth: depth + 1,
            shares_parts: ty.may_share(),
            is_repeated,
        };
        parts
            .print_parts(self.value.view(), output)
            .unwrap_or_else(|_| placeholder(ty, output.formatter()?))
    }

    fn is_inside(&self, place: Place) -> bool {
        core::iter::successors(self.parent.owner, |node| node.parent.owner)
            .any(|ancestor| Place::of(&ancestor.value) == place)
    }
}

impl<'v> Parent<'v> {
    #[inline]
    fn node(&'v self, value: Value<'v>) -> Node<'v> {
        Node {
            value,
            parent: self,
        }
    }

    /// Prints the parts of `value`. It is an error if the value cannot be opened.
    #[inline]
    fn print_parts(&'v self, value: Value<'v>, output: &mut Output<'_, '_>) -> Result<fmt::Result> {
        let ty = value.ty();
        let node = |part| self.node(part);
        Ok(match value.kind() {
            Kind::Struct | Kind::Tuple => {
                self.print_record(value, base_name(ty.underlying()), ty.style(), output)?
            }
            Kind::Enum => {
                let variant = value.variant()?;
                self.print_record(value, variant.name(), Some(variant.style()), output)?
            }
            Kind::Array | Kind::Slice => output.list(value.iter()?.map(node)),
            Kind::Set => output.set(value.iter()?.map(node)),
            Kind::Map => output.map(
                value
                    .entries()?
                    .map(|(key, value)| (node(key), node(value))),
            ),
            Kind::Option if value.is_nil() => output.write("None"),
            Kind::Option => output.tuple("Some", core::iter::once(node(value.elem()?))),
            Kind::Cell if value.is_nil() => output.write("<unset>"),
            Kind::Interface if value.is_nil() => output.write("nil"),
            Kind::Pointer | Kind::Interface if !ty.is_weak() => node(value.elem()?).print(output),
            _ => self.print_guarded(value, output)?,
        })
    }

    /// Prints a struct, a tuple or a variant.
    fn print_record(
        &'v self,
        value: Value<'v>,
        name: &str,
        style: Option<Style>,
        output: &mut Output<'_, '_>,
    ) -> Result<fmt::Result> {
        Ok(if self.printer.hides_unexported {
            self.print_fields(exported_fields(value)?.into_iter(), name, style, output)
        } else {
            self.print_fields(value.fields()?, name, style, output)
        })
    }

    fn print_fields(
        &'v self,
        fields: impl ExactSizeIterator<Item = (StructField, Value<'v>)>,
        name: &str,
        style: Option<Style>,
        output: &mut Output<'_, '_>,
    ) -> fmt::Result {
        if style == Some(Style::Named) {
            let fields = fields.map(|(field, value)| (field.name(), self.node(value)));
            output.named(name, fields)
        } else {
            output.tuple(name, fields.map(|(_, value)| self.node(value)))
        }
    }

    /// Prints the content of a cell or a `Weak`.
    fn print_guarded(&self, value: Value<'_>, output: &mut Output<'_, '_>) -> Result<fmt::Result> {
        Ok(match value.borrow() {
            Ok(guard) => self.node(guard.value()).print(output),
            Err(refusal) => output.write(match refusal.kind() {
                ErrorKind::Borrowed => "<borrowed>",
                ErrorKind::Poisoned => "<poisoned>",
                ErrorKind::Nil => "<dropped>",
                _ => return Err(refusal),
            }),
        })
    }
}

fn has_parts(kind: Kind) -> bool {
    use Kind::{Array, Cell, Enum, Interface, Map, Option, Pointer, Set, Slice, Struct, Tuple};
    matches!(
        kind,
        Struct | Tuple | Enum | Array | Slice | Set | Map | Option | Pointer | Interface | Cell
    )
}

/// The exported fields of a struct, a tuple or the active variant, with those that an unexported
/// embedded field promotes.
fn exported_fields(mut record: Value<'_>) -> Result<Vec<(StructField, Value<'_>)>> {
    if record.kind() == Kind::Enum {
        return Ok(record.fields()?.collect());
    }
    let ty = record.ty();
    let mut exported = Vec::new();
    for field in ty.visible_fields() {
        let index = field.index();
        // The fields of an exported embedded field are shown inside it.
        let is_shown_inside = (1..index.len())
            .filter_map(|len| ty.field_by_index(&index[..len]))
            .any(|embedded| embedded.is_exported());
        if field.is_exported() && !is_shown_inside {
            let parent;
            (parent, record) = record.share();
            exported.push((field, parent.field_by_index(index)?));
        }
    }
    Ok(exported)
}

/// A type's name without its type arguments.
fn base_name(ty: Type) -> &'static str {
    ty.name().split('<').next().unwrap_or_default()
}

/// Stands for a value that cannot be opened.
fn placeholder(ty: Type, f: &mut Formatter<'_>) -> fmt::Result {
    write!(f, "<{ty}>")
}

/// Whether this is a `serde_json::Value`, which prints as JSON.
#[inline]
fn is_json(value: &Value<'_>) -> bool {
    value.kind() == Kind::Interface && value.ty().pkg_path() == "serde_json"
}

/// What lies behind any pointers and interfaces, if they can all be opened.
fn behind_pointers(mut value: Value<'_>) -> Option<Value<'_>> {
    for _ in 0..=MAX_WRAPPERS {
        if !matches!(value.kind(), Kind::Pointer | Kind::Interface) || is_json(&value) {
            return Some(value);
        }
        value = value.elem().ok()?;
    }
    None
}

/// Which of the two formatting traits a scalar prints by.
#[derive(Clone, Copy)]
enum Notation {
    Debug,
    Display,
}

impl Notation {
    fn write(self, scalar: impl Debug + Display, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Debug => Debug::fmt(&scalar, f),
            Self::Display => Display::fmt(&scalar, f),
        }
    }
}

/// Prints a value that has no parts, and gives `None` for any other.
fn scalar(value: &Value<'_>, notation: Notation, f: &mut Formatter<'_>) -> Option<fmt::Result> {
    Some(match value.kind() {
        Kind::Invalid => f.pad("nil"),
        Kind::Bool => notation.write(value.bool().ok()?, f),
        Kind::Char => notation.write(value.char().ok()?, f),
        Kind::String => notation.write(value.str().ok()?, f),
        Kind::Float32 => notation.write(value.float().ok()? as f32, f),
        Kind::Float64 => notation.write(value.float().ok()?, f),
        Kind::Int128 => notation.write(value.int128().ok()?, f),
        Kind::Uint128 => notation.write(value.uint128().ok()?, f),
        kind if kind.is_int() => notation.write(value.int().ok()?, f),
        kind if kind.is_uint() => notation.write(value.uint().ok()?, f),
        Kind::Complex64 => {
            let (re, im) = value.complex().ok()?;
            write!(f, "{}{:+}i", re as f32, im as f32)
        }
        Kind::Complex128 => {
            let (re, im) = value.complex().ok()?;
            write!(f, "{re}{im:+}i")
        }
        Kind::Interface if is_json(value) => Display::fmt(&value.own_display()?, f),
        Kind::Opaque => match (value.own_display(), value.own_debug()) {
            (Some(own), _) => Display::fmt(&own, f),
            (_, Some(own)) => own.fmt(f),
            _ => placeholder(value.ty(), f),
        },
        _ => return None,
    })
}

/// Prints as `#[derive(Debug)]` would, and with `{:#?}` over several lines. Pointers, cells and
/// transparent types print as their content, and opaque values by their own `Display` or `Debug`.
///
/// A `#[go(redact)]` field prints as `<redacted>`, a cycle as `<cycle>`, what lies more than 64
/// levels deep as `..`, and what cannot be opened as `<its type>`. A shared value prints each time
/// that it is met, but once shared values have been repeated inside one another 10,000 times,
/// further such repeats print as `..`.
impl Debug for Value<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Printer::default().debug(self, f)
    }
}

/// As `Debug`, with `{:#}` for several lines, but a string, a `char` or a number prints plainly if
/// it is on its own or behind only pointers and interfaces.
impl Display for Value<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Printer::default().display(self, f)
    }
}

/// # Printing
impl Value<'_> {
    /// The value as it prints, but with every unexported field left out, for text that a template
    /// or a script may see. The exported fields of an unexported embedded field stay.
    ///
    /// A value that is itself unexported prints as `<redacted>`.
    ///
    /// ```
    /// #[derive(gotype::GoType)]
    /// struct Item {
    ///     pub count: u8,
    ///     cost: u8,
    /// }
    ///
    /// let item = Item { count: 2, cost: 5 };
    /// assert_eq!(gotype::value_of(&item).display_exported().to_string(), "Item { count: 2 }");
    /// ```
    #[must_use]
    pub fn display_exported(&self) -> impl Display + Debug {
        Exported(self.view())
    }
}

struct Exported<'v>(Value<'v>);

impl Exported<'_> {
    fn printer() -> Printer {
        Printer {
            hides_unexported: true,
            ..Printer::default()
        }
    }
}

impl Debug for Exported<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Self::printer().debug(&self.0, f)
    }
}

impl Display for Exported<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Self::printer().display(&self.0, f)
    }
}

impl Debug for Any<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Debug::fmt(&self.value(), f)
    }
}

impl Display for Any<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Display::fmt(&self.value(), f)
    }
}

impl Debug for SyncAny {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Debug::fmt(&self.value(), f)
    }
}

impl Display for SyncAny {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Display::fmt(&self.value(), f)
    }
}

impl<I: ?Sized> Debug for Iface<'_, I> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Debug::fmt(&Iface::as_any(self).value(), f)
    }
}
