//! The declarative macros.

/// The arguments of a call: an array of [`Any`](crate::Any), with no heap.
///
/// Each is an [`Operand`](crate::Operand): a value, which moves; a `&` or a `&mut`, which is lent; an `Any`; or a
/// `Value`.
///
/// ```
/// let add: fn(i64, i64) -> i64 = |a, b| a + b;
/// let sum = gotype::value_of(&add).call(gotype::args![1i64, &2i64])?;
/// assert_eq!(sum.assert::<i64>()?, 3);
/// # Ok::<(), gotype::Error>(())
/// ```
#[macro_export]
macro_rules! args {
    () => {
        ::core::convert::identity::<[$crate::Any<'_>; 0]>([])
    };
    ($($argument:expr),+ $(,)?) => {
        [$($crate::Operand::__into_any($argument)),+]
    };
}

/// Makes instances of generic types known to [`Type::lookup`](crate::Type::lookup) and
/// [`Type::all`](crate::Type::all). Each also gets the methods whose bounds it meets, such as `T: Ord`,
/// which generic code cannot find.
///
/// ```
/// #[derive(gotype::GoType)]
/// struct Pair<T>(pub T, pub T);
///
/// gotype::register!(Pair<u8>);
///
/// assert_eq!(gotype::Type::lookup("Pair<u8>")?, gotype::Type::of::<Pair<u8>>());
/// # Ok::<(), gotype::Error>(())
/// ```
///
/// `register!(Circle as dyn Shape)` also lets a `Circle` become a `Box`, an `Rc` or an `Arc` of that
/// trait object, by [`Any::into_dyn`](crate::Any::into_dyn), by [`set`](crate::Value::set) or as an
/// argument. It covers the forms with `Send` and `Sync` too, where the type has them.
#[macro_export]
macro_rules! register {
    ($($ty:ty $(as dyn $interface:path)?),+ $(,)?) => {$(
        $($crate::__register_dyn!($ty, $interface);)?
        $crate::__submit!($crate::__private::Registration::Type(<$ty as $crate::Described>::__DESC));
        $crate::__submit!($crate::__private::Registration::Search(
            ::core::any::TypeId::of::<$ty>(),
            $crate::__search_instance!($ty),
        ));
    )+};
}

/// Go's type switch, on an [`Any`](crate::Any), an [`Iface`](crate::Iface) or any other [`Operand`](crate::Operand).
///
/// The first arm that matches runs. As in a `match`, an arm ends with a comma unless it is a block. The last is the
/// default, and is required.
///
/// | Arm | Matches | Binds |
/// |---|---|---|
/// | `nil` | Nil | |
/// | `x: T` | A `T`, or a borrow of one | `&T` |
/// | `x: dyn I` | A value that satisfies the interface | `Iface<dyn I>` |
/// | `_`, `x` | Anything | The `Any` |
///
/// ```
/// use gotype::{Any, type_switch};
///
/// fn describe(any: Any<'_>) -> String {
///     type_switch!(any, {
///         nil => "nothing".to_string(),
///         n: i64 => format!("the number {n}"),
///         text: str => format!("{} bytes", text.len()),
///         other => format!("some {}", other.ty()),
///     })
/// }
///
/// assert_eq!(describe(Any::new(7i64)), "the number 7");
/// assert_eq!(describe(Any::new(true)), "some bool");
/// ```
#[macro_export]
macro_rules! type_switch {
    ($value:expr, { $($arms:tt)* }) => {
        match $crate::Operand::__into_any($value) {
            __go_any => $crate::__type_switch!(__go_any; $($arms)*),
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __type_switch {
    (@interface $any:ident; $binding:pat, $interface:path, $body:expr, $($rest:tt)*) => {
        match $any.into_iface::<dyn $interface>() {
            ::core::result::Result::Ok($binding) => $body,
            ::core::result::Result::Err($any) => $crate::__type_switch!($any; $($rest)*),
        }
    };
    ($any:ident; nil => $body:expr, $($rest:tt)*) => {
        match $any.is_nil() {
            true => $body,
            false => $crate::__type_switch!($any; $($rest)*),
        }
    };
    ($any:ident; nil => $body:block $($rest:tt)*) => { $crate::__type_switch!($any; nil => $body, $($rest)*) };
    ($any:ident; nil => $body:expr) => { $crate::__type_switch!($any;) };
    ($any:ident; mut $name:ident : dyn $interface:path => $body:expr, $($rest:tt)*) => {
        $crate::__type_switch!(@interface $any; mut $name, $interface, $body, $($rest)*)
    };
    ($any:ident; mut $name:ident : dyn $interface:path => $body:block $($rest:tt)*) => {
        $crate::__type_switch!(@interface $any; mut $name, $interface, $body, $($rest)*)
    };
    ($any:ident; $binding:tt : dyn $interface:path => $body:expr, $($rest:tt)*) => {
        $crate::__type_switch!(@interface $any; $binding, $interface, $body, $($rest)*)
    };
    ($any:ident; $binding:tt : dyn $interface:path => $body:block $($rest:tt)*) => {
        $crate::__type_switch!(@interface $any; $binding, $interface, $body, $($rest)*)
    };
    ($any:ident; $binding:tt : $ty:ty => $body:expr, $($rest:tt)*) => {
        match $any.downcast_ref::<$ty>() {
            ::core::option::Option::Some($binding) => $body,
            ::core::option::Option::None => $crate::__type_switch!($any; $($rest)*),
        }
    };
    ($any:ident; $binding:tt : $ty:ty => $body:block $($rest:tt)*) => {
        $crate::__type_switch!($any; $binding: $ty => $body, $($rest)*)
    };
    ($any:ident; $binding:pat => $body:expr $(,)?) => {
        match $any {
            $binding => $body,
        }
    };
    ($any:ident; $($rest:tt)*) => {
        ::core::compile_error!(
            "each arm of `type_switch!` is `nil`, `x: Type` or `x: dyn Interface`, and ends with a comma; \
             the last is a default, `_ => ...`"
        )
    };
}
