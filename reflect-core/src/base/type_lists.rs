//! Macros over lists of types.

/// The list `(A, (B, ()))`, in which the parts of a composite are given.
macro_rules! parts {
    () => { () };
    ($first:ty $(, $rest:ty)*) => { ($first, parts!($($rest),*)) };
}
pub(crate) use parts;

/// Calls a macro on every prefix of a list of type names and indices, the empty one included.
macro_rules! each_prefix {
    ($with:ident [$($done:tt)*]) => { $with!($($done)*); };
    ($with:ident [$($done:tt)*] $next:ident $index:tt $($rest:tt)*) => {
        $with!($($done)*);
        each_prefix!($with [$($done)* $next $index] $($rest)*);
    };
}
pub(crate) use each_prefix;
