//! The parameters of methods and functions.

use core::fmt;
use core::hash::{Hash, Hasher};

use super::Type;
use crate::Passing;
use crate::base::prelude::*;
use crate::kernel::model::{MethodDesc, ParamDesc, Signature};

/// A parameter of a method or a function.
///
/// ```
/// # use gotype::prelude::*;
/// # #[derive(GoType)]
/// # struct Counter(u32);
/// # #[go_methods]
/// # impl Counter {
/// #     pub fn new() -> Self { Self(0) }
/// #     pub fn add(&mut self, step: u32) -> u32 { self.0 += step; self.0 }
/// # }
/// // pub fn add(&mut self, step: u32) -> u32
/// let add = Type::of::<Counter>().pointer_to().method_by_name("add").unwrap();
/// let step = add.params().next().unwrap();
/// assert_eq!((step.name(), step.ty()), ("step", Type::of::<u32>()));
/// ```
#[derive(Clone, Copy)]
pub struct Param {
    name: &'static str,
    desc: &'static ParamDesc,
    is_injected: bool,
}

impl Param {
    /// `names` are separated by spaces.
    pub(crate) fn list(
        signature: &'static Signature,
        names: &'static str,
    ) -> impl ExactSizeIterator<Item = Self> {
        let mut names = names.split(' ');
        signature.params.iter().map(move |desc| Self {
            name: names.next().unwrap_or_default(),
            desc,
            is_injected: false,
        })
    }

    /// The parameters of a method, with their names and marks.
    pub(super) fn of_method(method: &'static MethodDesc) -> impl ExactSizeIterator<Item = Self> {
        // The macro records a `1` or a `0` for each parameter, under a key that no tag can have.
        let marks = method.name().tag().lookup("injected parameters");
        let marks = marks.unwrap_or_default().as_bytes();
        let params = Self::list(method.signature, method.param_names()).enumerate();
        params.map(move |(index, param)| Self {
            is_injected: marks.get(index) == Some(&b'1'),
            ..param
        })
    }

    /// The parameter's name; `_` if it is a pattern.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The type to pass: `T` for `T`, `&T` and `Option<&T>`, and the pointer to `T` for `&mut T`.
    pub fn ty(&self) -> Type {
        if self.passing() == Passing::Mut {
            Type(self.desc.ty).pointer_to()
        } else {
            Type(self.desc.ty)
        }
    }

    /// How it is taken.
    pub fn passing(&self) -> Passing {
        self.desc.passing
    }

    /// Whether it is marked `#[go(inject)]`: the program gives it, and it never comes from input.
    ///
    /// A call takes it like any other argument. The mark is for whatever makes arguments from data.
    pub fn is_injected(&self) -> bool {
        self.is_injected
    }
}

/// As it was written: `greeting: &str`.
impl fmt::Display for Param {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let separator = if self.name.is_empty() { "" } else { ": " };
        write!(
            f,
            "{}{separator}{}",
            self.name,
            self.spell(|ty| ty.to_string())
        )
    }
}

impl fmt::Debug for Param {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Param {
    /// All that tells one parameter from another.
    fn identity(&self) -> (&'static str, Type, Passing, bool) {
        (self.name, self.ty(), self.passing(), self.is_injected)
    }
}

/// Two parameters are equal when they are written alike, whichever methods they belong to.
impl PartialEq for Param {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Param {}

impl Hash for Param {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}
