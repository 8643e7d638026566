//! Printing any value.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::fmt::{self, Debug, Display, Formatter};

use crate::{Any, ErrorKind, Iface, Kind, Style, SyncAny, Type, Value};

/// How many levels print before the rest is `..`.
const DEEPEST: usize = 64;

/// How often a shared value prints again inside one that is itself printing again, before such values are `..`. The
/// ways through a graph can outnumber its nodes exponentially.
const MOST_REPEATS: usize = 10_000;

/// What one print has shown of values that may be shared.
#[derive(Default)]
struct Shared {
    shown: RefCell<HashSet<(usize, Type)>>,
    repeats: Cell<usize>,
}

/// A value, and those around it that are being printed.
struct Node<'v> {
    value: Value<'v>,
    parent: Option<&'v Node<'v>>,
    depth: usize,
    shared: &'v Shared,
    /// It is, or lies inside, a shared value that has been printed before.
    repeated: bool,
}

impl<'v> Node<'v> {
    fn child(&'v self, value: Value<'v>) -> Self {
        Self {
            value,
            parent: Some(self),
            depth: self.depth + 1,
            shared: self.shared,
            repeated: self.repeated,
        }
    }

    fn may_be_shared(&self) -> bool {
        self.parent
            .is_some_and(|parent| parent.value.ty().may_share())
    }

    /// Notes that a shared value is being printed, or gives `None` if it has been repeated enough.
    fn visit(&'v self) -> Option<Self> {
        let place = (self.value.address(), self.value.ty());
        let again = self.may_be_shared() && !self.shared.shown.borrow_mut().insert(place);
        if again
            && self.repeated
            && self.shared.repeats.replace(self.shared.repeats.get() + 1) >= MOST_REPEATS
        {
            return None;
        }
        Some(Self {
            value: self.value.view(),
            repeated: self.repeated || again,
            ..*self
        })
    }

    /// Whether this value is already being printed. A part has its owner's address, but never its type.
    fn is_cycle(&self) -> bool {
        let place = |value: &Value<'_>| (value.address(), value.ty());
        let mut around = std::iter::successors(self.parent, |node| node.parent);
        self.may_be_shared()
            && around.any(|node| {
                place(&node.value) == place(&self.value)
                    && node.value.len().ok() == self.value.len().ok()
            })
    }

    fn fields(&self, name: &str, style: Option<Style>, f: &mut Formatter<'_>) -> fmt::Result {
        let fields = self.value.view().fields().map_err(|_| fmt::Error)?;
        if style == Some(Style::Named) {
            return fields
                .fold(&mut f.debug_struct(name), |out, (field, value)| {
                    out.field(field.name(), &self.child(value))
                })
                .finish();
        }
        if name.is_empty() && fields.len() == 0 {
            return f.write_str("()");
        }
        fields
            .fold(&mut f.debug_tuple(name), |out, (_, value)| {
                out.field(&self.child(value))
            })
            .finish()
    }

    /// The content of a cell or a `Weak`.
    fn guarded(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.value.borrow() {
            Ok(guard) => self.child(guard.value()).fmt(f),
            Err(refusal) => f.write_str(match refusal.kind() {
                ErrorKind::Borrowed => "<borrowed>",
                ErrorKind::Poisoned => "<poisoned>",
                ErrorKind::Nil => "<dropped>",
                _ => return sealed(self.value.ty(), f),
            }),
        }
    }

    /// A value that holds others, or `None` if it cannot be opened.
    fn composite(&self, f: &mut Formatter<'_>) -> Option<fmt::Result> {
        let (value, ty) = (self.value.view(), self.value.ty());
        Some(match value.kind() {
            Kind::Struct | Kind::Tuple => self.fields(base_name(ty.underlying()), ty.style(), f),
            Kind::Enum => value
                .variant()
                .map(|variant| self.fields(variant.name(), Some(variant.style()), f))
                .ok()?,
            Kind::Array | Kind::Slice => {
                let elements = value.iter().ok()?;
                f.debug_list()
                    .entries(elements.map(|element| self.child(element)))
                    .finish()
            }
            Kind::Set => {
                let members = value.iter().ok()?;
                f.debug_set()
                    .entries(members.map(|member| self.child(member)))
                    .finish()
            }
            Kind::Map => {
                let entries = value.entries().ok()?;
                f.debug_map()
                    .entries(entries.map(|(key, value)| (self.child(key), self.child(value))))
                    .finish()
            }
            Kind::Option if value.is_nil() => f.write_str("None"),
            Kind::Option => f
                .debug_tuple("Some")
                .field(&self.child(value.elem().ok()?))
                .finish(),
            Kind::Interface if value.is_nil() => f.write_str("nil"),
            Kind::Pointer | Kind::Interface => match value.elem() {
                Ok(content) => self.child(content).fmt(f),
                Err(_) => self.guarded(f),
            },
            Kind::Cell => self.guarded(f),
            _ => return None,
        })
    }
}

fn base_name(ty: Type) -> &'static str {
    ty.name().split('<').next().unwrap_or_default()
}

fn sealed(ty: Type, f: &mut Formatter<'_>) -> fmt::Result {
    write!(f, "<{ty}>")
}

/// A value with no parts, as `Debug` or as `Display` has it; `None` for any other.
fn scalar(value: &Value<'_>, plain: bool, f: &mut Formatter<'_>) -> Option<fmt::Result> {
    let mut show = |shown: &dyn Shown| {
        if plain {
            Display::fmt(shown, f)
        } else {
            Debug::fmt(shown, f)
        }
    };
    Some(match value.kind() {
        Kind::Invalid => f.pad("nil"),
        Kind::Bool => show(&value.bool().ok()?),
        Kind::Char => show(&value.char().ok()?),
        Kind::String => show(&value.str().ok()?),
        Kind::Float32 => show(&(value.float().ok()? as f32)),
        Kind::Float64 => show(&value.float().ok()?),
        kind if kind.is_int() => show(&value.int128().ok()?),
        kind if kind.is_uint() => show(&value.uint128().ok()?),
        Kind::Complex64 => value
            .complex()
            .map(|(re, im)| write!(f, "{}{:+}i", re as f32, im as f32))
            .ok()?,
        Kind::Complex128 => value
            .complex()
            .map(|(re, im)| write!(f, "{re}{im:+}i"))
            .ok()?,
        Kind::Opaque => match (value.own_display(), value.own_debug()) {
            (Some(own), _) => Display::fmt(&own, f),
            (_, Some(own)) => own.fmt(f),
            _ => sealed(value.ty(), f),
        },
        _ => return None,
    })
}

trait Shown: Debug + Display {}
impl<T: Debug + Display> Shown for T {}

impl Debug for Node<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.value.is_redacted() {
            return f.write_str("<redacted>");
        }
        if let Some(done) = scalar(&self.value, false, f) {
            return done;
        }
        if self.depth >= DEEPEST {
            return f.write_str("..");
        }
        if self.is_cycle() {
            return f.write_str("<cycle>");
        }
        match self.visit() {
            Some(node) => node
                .composite(f)
                .unwrap_or_else(|| sealed(self.value.ty(), f)),
            None => f.write_str(".."),
        }
    }
}

/// Prints as `#[derive(Debug)]` would, and with `{:#?}` over several lines. Pointers, cells and transparent types
/// print as their content, and opaque values by their own `Display` or `Debug`.
///
/// A `#[go(redact)]` field prints as `<redacted>`, a cycle as `<cycle>`, what lies more than 64 levels deep as `..`, and
/// what cannot be opened as `<its type>`. A shared value prints each time that it is met, but once shared values have
/// been repeated inside one another 10,000 times, further such repeats print as `..`.
impl Debug for Value<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Node {
            value: self.view(),
            parent: None,
            depth: 0,
            shared: &Shared::default(),
            repeated: false,
        }
        .fmt(f)
    }
}

/// As `Debug`, with `{:#}` for several lines, but a string, a `char` or a number prints plainly if it is on its own
/// or behind only pointers and interfaces.
impl Display for Value<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let open = |value: &Value<'_>| matches!(value.kind(), Kind::Pointer | Kind::Interface);
        let content = (0..DEEPEST).try_fold(self.view(), |value, _| {
            if open(&value) {
                value.elem()
            } else {
                Ok(value)
            }
        });
        let plain = content
            .ok()
            .filter(|content| !content.is_redacted())
            .and_then(|content| scalar(&content, true, f));
        plain.unwrap_or_else(|| Debug::fmt(self, f))
    }
}

macro_rules! print_as_value {
    ($format:ident: $([$($generics:tt)*] $ty:ty, |$this:ident| $value:expr;)*) => {$(
        impl<$($generics)*> $format for $ty {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                let $this = self;
                $format::fmt(&$value, f)
            }
        }
    )*};
}

print_as_value! { Debug:
    [] Any<'_>, |any| any.value();
    [] SyncAny, |any| any.value();
    [I: ?Sized] Iface<'_, I>, |iface| Iface::as_any(iface).value();
}
print_as_value! { Display:
    [] Any<'_>, |any| any.value();
    [] SyncAny, |any| any.value();
}
