//! The one error type.

use core::fmt::{self, Display};
use core::panic::{RefUnwindSafe, UnwindSafe};

use super::explain::MissingField;
use crate::Type;
use crate::base::prelude::*;

/// The result of an operation that can be misused.
pub type Result<T, E = Error> = core::result::Result<T, E>;

/// Why an operation was refused.
///
/// ```
/// let error = gotype::value_of(&[1u8]).index(5).unwrap_err();
/// assert_eq!(error.kind(), gotype::ErrorKind::OutOfRange);
/// ```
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

/// A refused operation. Its message names the operation, the types, the cause and, where there is one,
/// the fix.
///
/// An error holds the facts, and writes its message only when it is shown. One that a program expects
/// and passes over, such as a field that is not there, is therefore cheap.
///
/// ```
/// use gotype::{ErrorKind, Type, value_of};
///
/// let mut pair = (1u8, 2u8);
/// let error = value_of(&mut pair).field(0)?.set("one").unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::TypeMismatch);
/// assert_eq!(error.expected(), Some(Type::of::<u8>()));
/// assert_eq!(error.actual(), Some(Type::of::<str>()));
/// # Ok::<(), gotype::Error>(())
/// ```
pub struct Error(Repr);

/// Both pointers are thin, so that a `Result` of a number is no larger than the error.
enum Repr {
    Owned(Box<Report>),
    /// A refusal that is always the same, such as a failed assertion, is made only once.
    Cached(&'static Error),
}

struct Report {
    kind: ErrorKind,
    /// Few errors have any, and the others stay small.
    details: Option<Box<Details>>,
    expected: Option<Type>,
    actual: Option<Type>,
    wording: Wording,
}

enum Wording {
    /// Programs probe for fields, so these facts are kept with no allocation of their own.
    MissingField(MissingField),
    Other(Box<dyn Message>),
}

#[derive(Clone, Default)]
struct Details {
    path: Option<String>,
    source: Option<Error>,
}

/// Writes a message. That of the error's source, if there is one, follows after a colon.
pub(crate) trait Message:
    Fn(&mut fmt::Formatter<'_>) -> fmt::Result + Send + Sync + 'static
{
}

impl<F: Fn(&mut fmt::Formatter<'_>) -> fmt::Result + Send + Sync + 'static> Message for F {}

// A message only reads what it has captured.
impl UnwindSafe for Error {}
impl RefUnwindSafe for Error {}

impl Error {
    /// Makes an error, for tools and for the closure of [`Type::build`](crate::Type::build).
    #[cold]
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        let message = message.into();
        Self::lazy(kind, move |f| f.write_str(&message))
    }

    /// An error whose message is written each time that it is shown.
    #[inline]
    pub(crate) fn lazy(
        kind: ErrorKind,
        message: impl Fn(&mut fmt::Formatter<'_>) -> fmt::Result + Send + Sync + 'static,
    ) -> Self {
        Self::worded(kind, Wording::Other(Box::new(message)))
    }

    #[inline]
    pub(crate) fn missing_field(facts: MissingField) -> Self {
        Self::worded(ErrorKind::NotFound, Wording::MissingField(facts))
    }

    #[inline]
    fn worded(kind: ErrorKind, wording: Wording) -> Self {
        Self(Repr::Owned(Box::new(Report {
            kind,
            details: None,
            expected: None,
            actual: None,
            wording,
        })))
    }

    #[inline]
    pub(crate) fn cached(error: &'static Error) -> Self {
        Self(Repr::Cached(error))
    }

    /// The category of the cause.
    pub fn kind(&self) -> ErrorKind {
        self.report().kind
    }

    /// The type that the operation needed, if it was given a value of another.
    pub fn expected(&self) -> Option<Type> {
        self.report().expected
    }

    /// The type that the operation met, if the refusal is about a type or a kind.
    pub fn actual(&self) -> Option<Type> {
        self.report().actual
    }

    /// Where in a value the operation failed, in the grammar of [`Value::path`](crate::Value::path).
    ///
    /// ```
    /// let error = gotype::value_of(&[[1u8]]).path("[0][5].name").unwrap_err();
    /// assert_eq!(error.path(), Some("[0][5]"));
    /// ```
    pub fn path(&self) -> Option<&str> {
        self.report().details.as_ref()?.path.as_deref()
    }

    /// The same error, as the cause of a larger operation's failure.
    ///
    /// The result keeps the kind, the types and the path. Its message is `operation`, a colon and this
    /// error's message, and this error is its [`source`](std::error::Error::source).
    ///
    /// ```
    /// use gotype::{Error, ErrorKind};
    ///
    /// let error = Error::new(ErrorKind::Parse, "not a port").context("cannot start").at_path("port");
    /// assert_eq!(error.to_string(), "cannot start: not a port");
    /// assert_eq!((error.kind(), error.path()), (ErrorKind::Parse, Some("port")));
    /// ```
    #[cold]
    #[must_use]
    pub fn context(self, operation: impl Display) -> Self {
        Self::new(self.kind(), operation.to_string()).caused_by(self)
    }

    /// The same error, noting where in a value it arose. The message does not change.
    #[cold]
    #[must_use]
    pub fn at_path(mut self, path: impl Into<String>) -> Self {
        self.report_mut().details.get_or_insert_default().path = Some(path.into());
        self
    }

    /// Makes `cause` the source, and takes over its kind, its types and its path.
    pub(crate) fn caused_by(mut self, cause: Error) -> Self {
        let report = self.report_mut();
        report.kind = cause.kind();
        report.expected = cause.expected();
        report.actual = cause.actual();
        report.details = Some(Box::new(Details {
            path: cause.path().map(str::to_owned),
            source: Some(cause),
        }));
        self
    }

    pub(crate) fn expecting(mut self, expected: Type) -> Self {
        self.report_mut().expected = Some(expected);
        self
    }

    pub(crate) fn found(mut self, actual: Type) -> Self {
        self.report_mut().actual = Some(actual);
        self
    }

    fn cause(&self) -> Option<&Error> {
        self.report().details.as_ref()?.source.as_ref()
    }

    fn report(&self) -> &Report {
        match &self.0 {
            Repr::Owned(report) => report,
            Repr::Cached(error) => error.report(),
        }
    }

    #[inline]
    fn report_mut(&mut self) -> &mut Report {
        if let Repr::Cached(error) = self.0 {
            *self = error.with_message(move |f| error.report().fmt(f));
        }
        match &mut self.0 {
            Repr::Owned(report) => report,
            Repr::Cached(_) => unreachable!("it was just replaced"),
        }
    }

    /// A copy of all but the message.
    fn with_message(&self, message: impl Message) -> Self {
        let report = self.report();
        Self(Repr::Owned(Box::new(Report {
            kind: report.kind,
            details: report.details.clone(),
            expected: report.expected,
            actual: report.actual,
            wording: Wording::Other(Box::new(message)),
        })))
    }
}

impl Clone for Error {
    fn clone(&self) -> Self {
        match &self.0 {
            Repr::Cached(error) => Self::cached(error),
            Repr::Owned(report) => {
                let message = report.to_string();
                self.with_message(move |f| f.write_str(&message))
            }
        }
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.wording {
            Wording::MissingField(facts) => facts.fmt(f),
            Wording::Other(message) => message(f),
        }
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.report())?;
        for cause in core::iter::successors(self.cause(), |error| error.cause()) {
            write!(f, ": {}", cause.report())?;
        }
        Ok(())
    }
}

/// Reads well from `unwrap` and from a `main` that returns it.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {self}", self.kind())
    }
}

impl core::error::Error for Error {
    fn source(&self) -> Option<&(dyn core::error::Error + 'static)> {
        Some(self.cause()?)
    }
}

/// Builds an [`Error`] of a kind from a format string. The variables that it names move into the
/// error, and its arguments are evaluated only when the message is shown.
macro_rules! error {
    ($kind:ident, $($format:tt)*) => {
        $crate::Error::lazy($crate::ErrorKind::$kind, move |f| write!(f, $($format)*))
    };
}
pub(crate) use error;
