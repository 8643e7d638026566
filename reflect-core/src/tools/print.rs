//! Printing any value.

use std::cell::{Cell, RefCell};
use std::fmt::{self, Debug, Display, Formatter};

use super::place::Place;
use crate::base::cycles::{Ancestors, Visited};
use crate::base::limits::MAX_WRAPPERS;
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
    ancestors: Ancestors<Place>,
    /// The shared values that have been printed.
    visited: RefCell<Visited<Place>>,
    repeats: Cell<usize>,
}

impl Printer {
    fn debug(&self, value: &Value<'_>, f: &mut Formatter<'_>) -> fmt::Result {
        let root = Node {
            value: value.view(),
            printer: self,
            depth: 0,
            is_shared: false,
            is_repeated: Cell::new(false),
        };
        root.fmt(f)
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

    fn hides(&self, value: &Value<'_>) -> bool {
        value.is_redacted() || self.hides_unexported && !value.can_interface()
    }
}

/// A value, at its place in a print.
struct Node<'v> {
    value: Value<'v>,
    printer: &'v Printer,
    depth: usize,
    /// Whether others may lead to it too, beside its parent.
    is_shared: bool,
    /// Whether it is, or lies inside, a shared value that has been printed before.
    is_repeated: Cell<bool>,
}

impl<'v> Node<'v> {
    fn child(&self, value: Value<'v>) -> Self {
        Self {
            value,
            printer: self.printer,
            depth: self.depth + 1,
            is_shared: self.value.ty().may_share(),
            is_repeated: self.is_repeated.clone(),
        }
    }

    /// Notes that the value is being printed, and says whether it has been repeated too often.
    fn is_over_repeat_limit(&self, place: Place) -> bool {
        if !self.is_shared || self.printer.visited.borrow_mut().insert(place) {
            return false;
        }
        let is_inside_repeat = self.is_repeated.replace(true);
        if is_inside_repeat {
            self.printer.repeats.update(|repeats| repeats + 1);
        }
        is_inside_repeat && self.printer.repeats.get() > MAX_REPEATS
    }

    /// Prints a value that holds others. It is an error if the value cannot be opened.
    fn composite(&self, f: &mut Formatter<'_>) -> Result<fmt::Result> {
        let value = self.value.view();
        let ty = value.ty();
        Ok(match value.kind() {
            Kind::Struct | Kind::Tuple => self.record(base_name(ty.underlying()), ty.style(), f)?,
            Kind::Enum => {
                let variant = value.variant()?;
                self.record(variant.name(), Some(variant.style()), f)?
            }
            Kind::Array | Kind::Slice => {
                let elements = value.iter()?.map(|element| self.child(element));
                f.debug_list().entries(elements).finish()
            }
            Kind::Set => {
                let members = value.iter()?.map(|member| self.child(member));
                f.debug_set().entries(members).finish()
            }
            Kind::Map => {
                let entries = value.entries()?;
                let entries = entries.map(|(key, value)| (self.child(key), self.child(value)));
                f.debug_map().entries(entries).finish()
            }
            Kind::Option if value.is_nil() => f.write_str("None"),
            Kind::Option => {
                let content = self.child(value.elem()?);
                f.debug_tuple("Some").field(&content).finish()
            }
            Kind::Interface if value.is_nil() => f.write_str("nil"),
            Kind::Pointer if ty.is_weak() => self.guarded(f),
            Kind::Pointer | Kind::Interface => self.child(value.elem()?).fmt(f),
            Kind::Cell => self.guarded(f),
            _ => placeholder(ty, f),
        })
    }

    /// Prints a struct, a tuple or a variant.
    fn record(
        &self,
        name: &str,
        style: Option<Style>,
        f: &mut Formatter<'_>,
    ) -> Result<fmt::Result> {
        let value = self.value.view();
        Ok(if self.printer.hides_unexported {
            self.fields(name, style, exported_fields(value)?.into_iter(), f)
        } else {
            self.fields(name, style, value.fields()?, f)
        })
    }

    fn fields(
        &self,
        name: &str,
        style: Option<Style>,
        fields: impl ExactSizeIterator<Item = (StructField, Value<'v>)>,
        f: &mut Formatter<'_>,
    ) -> fmt::Result {
        if style == Some(Style::Named) {
            let mut output = f.debug_struct(name);
            for (field, value) in fields {
                output.field(field.name(), &self.child(value));
            }
            return output.finish();
        }
        if name.is_empty() && fields.len() == 0 {
            return f.write_str("()");
        }
        let mut output = f.debug_tuple(name);
        for (_, value) in fields {
            output.field(&self.child(value));
        }
        output.finish()
    }

    /// Prints the content of a cell or a `Weak`.
    fn guarded(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.value.borrow() {
            Ok(guard) => self.child(guard.value()).fmt(f),
            Err(refusal) => match refusal.kind() {
                ErrorKind::Borrowed => f.write_str("<borrowed>"),
                ErrorKind::Poisoned => f.write_str("<poisoned>"),
                ErrorKind::Nil => f.write_str("<dropped>"),
                _ => placeholder(self.value.ty(), f),
            },
        }
    }
}

impl Debug for Node<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.printer.hides(&self.value) {
            return f.write_str("<redacted>");
        }
        if let Some(printed) = scalar(&self.value, Notation::Debug, f) {
            return printed;
        }
        if self.depth >= MAX_DEPTH {
            return f.write_str("..");
        }
        let place = Place::of(&self.value);
        let entered = self.printer.ancestors.enter(place);
        if entered.is_none() && self.is_shared {
            return f.write_str("<cycle>");
        }
        if self.is_over_repeat_limit(place) {
            return f.write_str("..");
        }
        self.composite(f)
            .unwrap_or_else(|_| placeholder(self.value.ty(), f))
    }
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

/// What lies behind any pointers and interfaces, if they can all be opened.
fn behind_pointers(mut value: Value<'_>) -> Option<Value<'_>> {
    for _ in 0..=MAX_WRAPPERS {
        if !matches!(value.kind(), Kind::Pointer | Kind::Interface) {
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
        kind if kind.is_int() => notation.write(value.int128().ok()?, f),
        kind if kind.is_uint() => notation.write(value.uint128().ok()?, f),
        Kind::Complex64 => {
            let (re, im) = value.complex().ok()?;
            write!(f, "{}{:+}i", re as f32, im as f32)
        }
        Kind::Complex128 => {
            let (re, im) = value.complex().ok()?;
            write!(f, "{re}{im:+}i")
        }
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
