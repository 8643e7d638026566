//! Methods and functions.

use core::fmt;
use core::hash::{Hash, Hasher};

use super::{Param, Type};
use crate::base::prelude::*;
use crate::kernel::dispatch::{Candidate, Exported, MethodSet};
use crate::kernel::model::{Desc, Edge, MethodDesc, MethodFlags, Shape, Signature, TypeFlags};
use crate::kernel::table::Cache;
use crate::reflect::call::with_arguments;
use crate::{Any, Call, Kind, LocalCall, Passing, Result, StructTag, Value};

impl Signature {
    /// The result, or the output if that is a future.
    pub(crate) fn output(&self) -> &'static Desc {
        self.future.map_or(self.result, |future| future.output)
    }

    /// What comes before `fn`.
    pub(super) fn qualifier(&self) -> &'static str {
        if self.is_async_fn() { "async " } else { "" }
    }
}

/// The type of the `Any` that a call gives.
pub(super) fn result_of(signature: &Signature) -> Type {
    match signature.output().as_borrow() {
        Some(borrow) if borrow.edge == Edge::Owned => Type((borrow.elem)()).pointer_to(),
        Some(borrow) => Type((borrow.elem)()),
        None => Type(signature.output()),
    }
}

fn leads_to_reference(result: &'static Desc) -> bool {
    match result.shape() {
        Shape::Option(ops) => ops.elem.as_borrow().is_some(),
        Shape::Variants(variants) if result.has(TypeFlags::RESULT) => {
            leads_to_reference(variants.list()[0].record.fields()[0].ty())
        }
        _ => result.as_borrow().is_some(),
    }
}

/// The end of a signature, from its arrow on.
pub(super) fn spell_result(signature: &Signature, show: impl Fn(Type) -> String) -> String {
    let result = match signature.is_async_fn() {
        true => Type(signature.output()),
        false => Type(signature.result),
    };
    if result == Type::of::<()>() {
        String::new()
    } else {
        format!(" -> {}", show(result))
    }
}

/// As it was written: `fn greet(&self, greeting: &str) -> String`.
impl fmt::Display for MethodDesc {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let receiver = if self.has(MethodFlags::MUTABLE) {
            "&mut self"
        } else if self.has(MethodFlags::TAKES_ARC) {
            "self: Arc<Self>"
        } else if self.has(MethodFlags::BY_VALUE) {
            "self"
        } else {
            "&self"
        };
        let params = Param::list(self.signature, self.param_names()).map(|param| param.to_string());
        let params: Vec<String> = self
            .has(MethodFlags::HAS_RECEIVER)
            .then(|| receiver.into())
            .into_iter()
            .chain(params)
            .collect();
        write!(
            f,
            "{}fn {}({}){}",
            self.signature.qualifier(),
            self.name().text(),
            params.join(", "),
            spell_result(self.signature, |ty| ty.to_string())
        )
    }
}

/// An exported method, not bound to a value: Go's `reflect.Method`. It prints as its signature.
///
/// ```
/// use gotype::prelude::*;
///
/// #[derive(GoType)]
/// struct Counter(u32);
///
/// #[go_methods]
/// impl Counter {
///     pub fn new() -> Self { Self(0) }
///     pub fn add(&mut self, step: u32) -> u32 { self.0 += step; self.0 }
/// }
///
/// let add = Type::of::<Counter>().pointer_to().method_by_name("add").unwrap();
/// assert_eq!(add.to_string(), "fn add(&mut self, step: u32) -> u32");
///
/// let mut counter = Counter::new();
/// assert_eq!(add.call(value_of(&mut counter), args![2u32])?.assert::<u32>()?, 2);
/// # Ok::<(), gotype::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Method {
    exported: Exported,
    /// The type whose method set it was taken from.
    owner: Type,
}

/// An exported function of a type that takes no `self`, such as `new`. It prints as its signature.
///
/// ```
/// use gotype::prelude::*;
///
/// #[derive(GoType)]
/// struct Counter(u32);
///
/// #[go_methods]
/// impl Counter {
///     pub fn new() -> Self { Self(0) }
///     pub fn add(&mut self, step: u32) -> u32 { self.0 += step; self.0 }
/// }
///
/// let new = Type::of::<Counter>().func_by_name("new").unwrap();
/// assert_eq!(new.call(args![])?.assert::<Counter>()?.0, 0);
/// # Ok::<(), gotype::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Function {
    exported: Exported,
}

macro_rules! shared_methods {
    ($($handle:ident),*) => {$(
        impl $handle {
            fn desc(&self) -> &'static MethodDesc {
                self.exported.entry().desc
            }

            /// The name, without any `r#`.
            #[doc(alias = "Name")]
            #[inline]
            pub fn name(&self) -> &'static str {
                self.exported.entry().name
            }

            /// The parameters, not counting any receiver.
            pub fn params(&self) -> impl ExactSizeIterator<Item = Param> + use<> {
                Param::of_method(self.desc())
            }

            /// The type of the result: `T` for `T` and `&T`, the pointer to `T` for `&mut T`, and `()` for none.
            /// For an async one, it is that of the future's output.
            pub fn result(&self) -> Type {
                result_of(self.desc().signature)
            }

            /// Whether it is marked `#[go(variadic)]`, so that trailing arguments are gathered into its last parameter.
            pub fn is_variadic(&self) -> bool {
                self.desc().has(MethodFlags::VARIADIC)
            }

            /// Whether a call by name can pass each of its parameters and carry its result. Where not,
            /// the call's error says which type is in the way.
            pub fn is_callable(&self) -> bool {
                let signature = self.desc().signature;
                signature.callable && !(signature.must_await() && self.exported.entry().consumes())
            }

            /// Whether it returns a future, which `call_async` awaits: it is an `async fn`, or returns an
            /// `impl Future` or a `Pin<Box<dyn Future>>`.
            pub fn is_async(&self) -> bool {
                self.desc().signature.future.is_some()
            }

            /// Whether it is async and its future is not known to be `Send`, so that it needs
            /// `call_async_local`.
            pub fn is_local(&self) -> bool {
                self.is_async() && !self.desc().returns_send()
            }

            /// The tag.
            pub fn tag(&self) -> StructTag<'static> {
                StructTag::compiled(self.desc().name().tag())
            }

            /// The doc comment.
            pub fn doc(&self) -> &'static str {
                self.desc().name().doc()
            }
        }

        impl fmt::Display for $handle {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(self.desc(), f)
            }
        }

        impl fmt::Debug for $handle {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        }
    )*};
}
shared_methods!(Method, Function);

impl Method {
    /// Its type, of kind `Func`. As in Go, the receiver is the first input, unless it is an interface's method.
    #[doc(alias = "Type")]
    pub fn ty(&self) -> Type {
        Type::of_method(
            self.desc(),
            (self.owner.kind() != Kind::Interface).then_some(self.owner.0),
        )
    }

    /// The result as it is written after `->`. For a method that returns a future and is not an
    /// `async fn`, that is the future and not its output.
    pub(crate) fn written_result(&self) -> Type {
        match self.desc().signature {
            signature if signature.is_async_fn() => Type(signature.output()),
            signature => Type(signature.result),
        }
    }

    /// How it takes `self`. By value, a type that is not `Copy` needs [`Any::into_call`].
    pub fn receiver(&self) -> Passing {
        match self.desc() {
            desc if desc.has(MethodFlags::MUTABLE) => Passing::Mut,
            desc if desc.has(MethodFlags::BY_VALUE) => Passing::Value,
            _ => Passing::Ref,
        }
    }

    /// Whether it takes `self` of a type that is not `Copy`, so that only [`Any::into_call`] can call it.
    pub fn consumes_receiver(&self) -> bool {
        self.exported.entry().consumes()
    }

    /// Whether it takes `self: Arc<Self>` or `self: &Arc<Self>`, so that its receiver must be that `Arc`.
    pub fn needs_arc(&self) -> bool {
        self.desc().has(MethodFlags::TAKES_ARC)
    }

    /// Whether it returns a `&T` or a `&mut T`, on its own or in an `Option` or a `Result`.
    /// `Handle::getter` can step through such a method.
    pub fn returns_reference(&self) -> bool {
        leads_to_reference(self.desc().signature.result)
    }

    /// Calls it on `receiver`, as [`Value::call_async`] does but with no lookup.
    ///
    /// # Errors
    /// `TypeMismatch` for a receiver of another type; those of [`Value::call_async`].
    #[inline(always)]
    pub fn call_async<'a>(
        &self,
        receiver: Value<'a>,
        arguments: impl AsMut<[Any<'a>]>,
    ) -> Result<Call<'a>> {
        Call::start(self.exported.on(receiver), arguments)
    }

    /// Calls it on `receiver`, as [`Value::call_async_local`] does but with no lookup.
    ///
    /// # Errors
    /// Those of [`call`](Self::call).
    #[inline(always)]
    pub fn call_async_local<'a>(
        &self,
        receiver: Value<'a>,
        arguments: impl AsMut<[Any<'a>]>,
    ) -> Result<LocalCall<'a>> {
        LocalCall::start(self.exported.on(receiver), arguments)
    }

    /// Calls it on `receiver`, as [`Value::call_method`] does but with no lookup.
    ///
    /// # Errors
    /// `TypeMismatch` for a receiver of another type; those of [`Value::call_method`].
    #[doc(alias = "Func")]
    #[inline(always)]
    pub fn call<'a>(
        &self,
        receiver: Value<'a>,
        arguments: impl AsMut<[Any<'a>]>,
    ) -> Result<Any<'a>> {
        with_arguments(
            arguments,
            #[inline(always)]
            |arguments| self.exported.on(receiver)?.call(arguments),
        )
    }
}

/// Two methods are equal when they have one name in the method set of one type. As in Go, those of `T` and of `&mut T`
/// differ, since their receivers do.
impl PartialEq for Method {
    fn eq(&self, other: &Self) -> bool {
        self.owner == other.owner && self.name() == other.name()
    }
}

impl Eq for Method {}

impl Hash for Method {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.owner, self.name()).hash(state);
    }
}

/// Two functions are equal when they have one name and belong to one type.
impl PartialEq for Function {
    fn eq(&self, other: &Self) -> bool {
        self.exported
            .entry()
            .owner
            .same(other.exported.entry().owner)
            && self.name() == other.name()
    }
}

impl Eq for Function {}

impl Hash for Function {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (Type(self.exported.entry().owner), self.name()).hash(state);
    }
}

impl Function {
    /// Its type, of kind `Func`.
    pub fn ty(&self) -> Type {
        Type::of_method(self.desc(), None)
    }

    /// Calls it, as [`Value::call_async`] calls a method.
    ///
    /// # Errors
    /// Those of [`Value::call_async`] that do not concern the receiver.
    pub fn call_async<'a>(&self, arguments: impl AsMut<[Any<'a>]>) -> Result<Call<'a>> {
        Call::start(Ok(self.exported.without_receiver()), arguments)
    }

    /// Calls it, as [`Value::call_async_local`] calls a method.
    ///
    /// # Errors
    /// Those of [`call`](Self::call).
    pub fn call_async_local<'a>(&self, arguments: impl AsMut<[Any<'a>]>) -> Result<LocalCall<'a>> {
        LocalCall::start(Ok(self.exported.without_receiver()), arguments)
    }

    /// Calls it, as [`Value::call_method`] calls a method.
    ///
    /// # Errors
    /// Those of [`Value::call_method`] that concern the arguments.
    #[inline]
    pub fn call<'a>(&self, arguments: impl AsMut<[Any<'a>]>) -> Result<Any<'a>> {
        with_arguments(
            arguments,
            #[inline(always)]
            |arguments| self.exported.without_receiver().call(arguments),
        )
    }
}

impl Type {
    /// The type of a method, with `receiver` as its first input if that is given.
    pub(crate) fn of_method(method: &'static MethodDesc, receiver: Option<&'static Desc>) -> Type {
        static PARTS: Cache<(&MethodDesc, Option<&Desc>)> = Cache::new();
        static TYPES: Cache<Desc> = Cache::new();
        let key = (
            core::ptr::from_ref(method).addr(),
            receiver.map_or(0, Desc::address),
        );
        Type(TYPES.get_or(key, || {
            Desc::synthetic(
                Kind::Func,
                Shape::Method(PARTS.get_or(key, || (method, receiver))),
            )
        }))
    }

    /// The method set behind any pointers, and whether its `&mut self` methods are this type's too.
    pub(super) fn method_set(self) -> (&'static MethodSet, bool) {
        let candidate = Candidate::new(self.0);
        (
            candidate.set,
            candidate.is_pointer() && !candidate.route.is_shared,
        )
    }

    fn exported_methods(self) -> &'static [Exported] {
        match self.method_set() {
            (set, true) => &set.of_pointer,
            (set, false) => &set.of_value,
        }
    }

    fn own_method(self, exported: Exported) -> Method {
        Method {
            exported,
            owner: self,
        }
    }

    /// The exported methods, promoted ones included, sorted by name.
    ///
    /// As in Go, `T` has those that take `&self`, and `&mut T` and `Box<T>` also those that take `&mut self`. `Rc<T>`,
    /// `Arc<T>` and `&'static T` have `T`'s.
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
    /// // `Counter` has one method, `add`, which takes `&mut self`.
    /// assert_eq!(Type::of::<Counter>().methods().len(), 0);
    /// let names: Vec<_> = Type::of::<Counter>().pointer_to().methods().map(|m| m.name()).collect();
    /// assert_eq!(names, ["add"]);
    /// ```
    #[doc(alias = "Methods")]
    pub fn methods(self) -> impl ExactSizeIterator<Item = Method> {
        let methods = self.exported_methods().iter();
        methods.map(move |&exported| self.own_method(exported))
    }

    /// The number of [`methods`](Self::methods).
    #[doc(alias = "NumMethod")]
    pub fn num_method(self) -> usize {
        self.exported_methods().len()
    }

    /// The method at `index` in [`methods`](Self::methods).
    #[doc(alias = "Method")]
    pub fn method(self, index: usize) -> Option<Method> {
        Some(self.own_method(*self.exported_methods().get(index)?))
    }

    /// The method called `name` in [`methods`](Self::methods).
    #[doc(alias = "MethodByName")]
    pub fn method_by_name(self, name: &str) -> Option<Method> {
        let (set, with_mut) = self.method_set();
        set.get(name)
            .filter(|exported| with_mut || !exported.entry().needs_pointer())
            .map(|exported| self.own_method(exported))
    }

    /// The exported functions that take no `self`, sorted by name. They are not promoted.
    pub fn funcs(self) -> impl Iterator<Item = Function> {
        MethodSet::of(self.0)
            .functions
            .iter()
            .map(|&exported| Function { exported })
    }

    /// The function called `name` in [`funcs`](Self::funcs).
    pub fn func_by_name(self, name: &str) -> Option<Function> {
        self.funcs().find(|function| function.name() == name)
    }
}
