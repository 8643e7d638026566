//! The one error type.

use std::fmt;

/// The result of an operation that can be misused.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why an operation was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The operation needs exclusive access, and the value was not reached through `&mut`.
    Unaddressable,
    /// A field or a method is not exported.
    Unexported,
    /// The operation does not apply to this [`Kind`](crate::Kind).
    WrongKind,
    /// A value has another type than the one needed.
    TypeMismatch,
    /// Nothing has this name or key.
    NotFound,
    /// Several things have this name.
    Ambiguous,
    /// An index or a range is out of bounds.
    OutOfRange,
    /// A number does not fit its type.
    Overflow,
    /// The operation met `None`, a nil interface or a dangling `Weak`.
    Nil,
    /// A call has too many or too few arguments.
    ArgCount,
    /// A type does not satisfy an interface.
    MissingMethod,
    /// The type lacks what the operation needs, such as `Clone`, `Default` or `FromStr`.
    Unsupported,
    /// Text, such as a path or a number, is malformed.
    Parse,
    /// A cell is already borrowed or locked.
    Borrowed,
    /// A lock is poisoned.
    Poisoned,
    /// The other end of a channel is gone.
    Closed,
    /// Values of this type cannot be compared with `==`.
    Uncomparable,
}

/// A refused operation. Its message names the operation, the types, the cause and, where there is one, the fix.
#[derive(Clone)]
pub struct Error(Repr);

#[derive(Clone)]
enum Repr {
    Owned(Box<Report>),
    /// A failed assertion is explained once and then costs no allocation.
    Cached(&'static Report),
}

#[derive(Clone)]
pub(crate) struct Report {
    pub(crate) kind: ErrorKind,
    pub(crate) message: String,
    pub(crate) path: Option<String>,
}

impl Error {
    /// Makes an error, for tools and for the closure of [`Type::build`](crate::Type::build).
    #[cold]
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self(Repr::Owned(Box::new(Report {
            kind,
            message: message.into(),
            path: None,
        })))
    }

    pub(crate) fn cached(report: &'static Report) -> Self {
        Self(Repr::Cached(report))
    }

    /// The category of the cause.
    pub fn kind(&self) -> ErrorKind {
        self.report().kind
    }

    /// The same error, as the cause of a larger operation's failure.
    #[cold]
    pub fn context(self, operation: impl fmt::Display) -> Self {
        let outer = Self::new(self.kind(), format!("{operation}: {self}"));
        match self.path() {
            Some(path) => outer.at_path(path),
            None => outer,
        }
    }

    /// The same error, noting where in a value it arose. The message does not change.
    #[cold]
    pub fn at_path(self, path: impl Into<String>) -> Self {
        let mut report = self.report().clone();
        report.path = Some(path.into());
        Self(Repr::Owned(Box::new(report)))
    }

    /// Where in a value the operation failed, in the grammar of [`Value::path`](crate::Value::path).
    pub fn path(&self) -> Option<&str> {
        self.report().path.as_deref()
    }

    fn report(&self) -> &Report {
        match &self.0 {
            Repr::Owned(report) => report,
            Repr::Cached(report) => report,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.report().message)
    }
}

/// Reads well from `unwrap` and from a `main` that returns it.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {self}", self.kind())
    }
}

impl std::error::Error for Error {}

/// Builds an [`Error`] of a kind from a format string, out of line.
macro_rules! error {
    ($kind:ident, $($format:tt)*) => {
        $crate::error::formatted($crate::ErrorKind::$kind, format_args!($($format)*))
    };
}
pub(crate) use error;

#[cold]
#[inline(never)]
pub(crate) fn formatted(kind: ErrorKind, message: fmt::Arguments<'_>) -> Error {
    Error::new(kind, message.to_string())
}
