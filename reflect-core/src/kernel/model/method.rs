//! Methods and interfaces, as plain data.
//!
//! A method is a function pointer and a [`Signature`], which it shares with every method of the
//! same parameters and result. `dispatch` finds methods and calls them.
//!
//! The layers above may read these types. Each has a field that only the kernel can name and is
//! handed out only by shared reference, so they can neither make nor change one.

use alloc::collections::BTreeMap;
use core::any::TypeId;
use core::task::{Context, Poll};

use super::*;
use crate::base::flags;
use crate::base::kind::Passing;

/// A function pointer with its type erased.
#[derive(Clone, Copy)]
pub struct Code(unsafe fn());

impl Code {
    /// # Safety
    /// `F` is a function pointer.
    pub const unsafe fn erase<F: Copy>(function: F) -> Self {
        // SAFETY: all function pointers have one layout.
        Self(unsafe { core::mem::transmute_copy(&function) })
    }

    /// # Safety
    /// `F` is a function pointer type as which the erased function may be called.
    #[inline(always)]
    pub unsafe fn restore<F: Copy>(self) -> F {
        // SAFETY: all function pointers have one layout, and the caller vouches for the type.
        unsafe { core::mem::transmute_copy(&self.0) }
    }
}

/// A parameter's type, and how it is taken.
pub struct ParamDesc {
    pub ty: &'static Desc,
    pub passing: Passing,
    /// It is an `Any<'_>` or an `Iface<'_, _>`, which takes a borrow as it is.
    pub takes_borrow: bool,
    /// An `Any` of type `ty` that has these flags is *ready*: it can be passed as it is.
    pub(in crate::kernel) needs: Storage,
}

/// Calls a function on a receiver and on one ready argument for each parameter. An argument that
/// moves is left nil. The caller shortens the result's lifetime.
pub type Invoke = unsafe fn(Code, Ptr, *mut Any<'static>) -> Any<'static>;

/// The parameters and the result of a function whose first argument, which is not listed, is a thin
/// reference.
pub struct Signature {
    pub params: &'static [ParamDesc],
    pub result: &'static Desc,
    /// The result borrows from the receiver or from an argument.
    pub borrows: bool,
    /// Every type can be passed as an `Any`.
    pub callable: bool,
    /// The result is a future. `borrows` and `callable` are then of its output.
    pub future: Option<&'static FutureOps>,
    pub(in crate::kernel) invoke: Invoke,
}

impl Signature {
    /// Whether the result is a future that may borrow, and so can be kept only in a `Task`.
    #[inline]
    pub const fn must_await(&self) -> bool {
        matches!(
            self.future,
            Some(FutureOps {
                form: FutureForm::Erased | FutureForm::Borrowing,
                ..
            })
        )
    }

    /// Whether it is that of an `async fn`, or of one that returns an `impl Future`.
    pub fn is_async_fn(&self) -> bool {
        self.future
            .is_some_and(|future| future.form == FutureForm::Erased)
    }
}

/// The future that an async method returns.
pub struct FutureOps {
    pub output: &'static Desc,
    pub form: FutureForm,
    /// Polls the future, which is lent exclusively. The caller shortens the output's lifetime.
    pub(in crate::kernel) poll: unsafe fn(Ptr, &mut Context<'_>) -> Poll<Any<'static>>,
}

/// How a method returns its future.
#[derive(Clone, Copy, PartialEq)]
pub enum FutureForm {
    /// With no name for its type. gotype boxes it, and it may borrow from every argument.
    Erased,
    /// In a box that borrows.
    Borrowing,
    /// In a box that is `'static`.
    Static,
}

flags! {
    /// What the macros declare about a method or an associated function.
    MethodFlags(u16) {
        /// It is `pub`, is marked `#[go(export)]`, or belongs to an interface.
        EXPORTED = 0;
        /// It takes `self` in some form.
        HAS_RECEIVER = 1;
        /// The receiver is `&mut self`.
        MUTABLE = 2;
        /// The receiver is `self`.
        BY_VALUE = 3;
        /// It is marked `#[go(variadic)]`.
        VARIADIC = 4;
        /// It is an interface's, and has a default body.
        OPTIONAL = 5;
        /// It takes `self` of a type that is not `Copy`. Its function's receiver is an `Any` that
        /// owns the value.
        CONSUMING = 6;
        /// The receiver is `Arc<Self>` or `&Arc<Self>`, and its function takes the second.
        TAKES_ARC = 8;
        /// What it returns is `Send`. For an interface's `async fn`, that is true of an `Iface`.
        RETURNS_SEND = 9;
        /// It is an interface's, and says that its future is `Send`.
        WANTS_SEND = 10;
        /// It is marked `#[go(local)]`, or is an interface's and says `?Send`.
        LOCAL = 11;
        /// Its signature is that of one instance of the method, and is not as written.
        ADAPTED = 12;
        /// It is `ADAPTED`, and the method is also reflected as it is written, for interfaces.
        STAND_IN = 13;
    }
}

/// Go's `method`.
pub struct MethodDesc {
    /// The parameters' names, separated by spaces and after two bytes of length; then the method's
    /// packed name.
    pub(in crate::kernel) text: Cursor,
    pub(crate) code: Code,
    pub(crate) signature: &'static Signature,
    /// Of a function pointer type that has every lifetime of the signature, but not the type of its
    /// receiver: safety rule 8.
    pub(crate) id: TypeId,
    /// A bit for each parameter from which the result may borrow.
    pub(crate) lenders: u16,
    pub(crate) flags: MethodFlags,
}

impl MethodDesc {
    /// Whether any of these flags is set.
    #[inline]
    pub(crate) const fn has(&self, flags: MethodFlags) -> bool {
        self.flags.has(flags)
    }

    /// Whether the result may borrow from the parameter at `index`.
    pub(crate) fn borrows_from(&self, index: usize) -> bool {
        self.lenders >> index & 1 != 0
    }

    pub(crate) fn param_names(&self) -> &'static str {
        let mut text = self.text;
        // SAFETY: the text starts with their length and with them.
        unsafe { text.counted_str(2) }
    }

    pub(crate) fn name(&self) -> PackedName {
        // SAFETY: the text starts with the parameters' names and their length.
        let after_params = unsafe { self.text.skip(2 + self.param_names().len()) };
        // SAFETY: the packed name follows them.
        unsafe { PackedName::at(after_params) }
    }
}

/// A method that is written in a block, but is skipped or cannot be reflected.
#[derive(Clone, Copy)]
pub struct Unreflected {
    /// Its name. A macro call in a trait's `impl` has that of the macro, with the `!`.
    pub name: &'static str,
    /// Why it is left out, as a clause: "an `unsafe` method cannot be reflected".
    pub reason: &'static str,
    /// What its author can do. It is empty for a method that is left out on purpose.
    pub fix: &'static str,
    /// Only `EXPORTED` and `HAS_RECEIVER` count.
    pub flags: MethodFlags,
}

impl Unreflected {
    /// Whether it stands for whatever methods a macro call makes.
    pub(crate) fn is_macro_call(&self) -> bool {
        self.name.ends_with('!')
    }
}

/// The methods of one `impl` block or one interface. Invariant: their receivers are an `owner`.
pub struct Block {
    pub(crate) owner: TypeId,
    /// The id of `Arc<owner>`.
    pub(in crate::kernel) arc: TypeId,
    pub(crate) pkg_path: &'static str,
    /// Tells apart crates of one name: two versions, or a library and its binary.
    crate_digest: u32,
    /// The last segment of the trait's path, unless the methods are inherent.
    pub(crate) trait_name: Option<&'static str>,
    pub(crate) methods: &'static [MethodDesc],
    pub(crate) unreflected: &'static [Unreflected],
}

/// Blocks, each under an id of its own, since several searches may find the same one.
pub type FoundBlocks = BTreeMap<TypeId, &'static Block>;

/// Adds those blocks of a type whose bounds hold. Their owners are checked before use.
pub type BlockSearch = fn(&mut FoundBlocks);

impl Block {
    /// # Safety
    /// The receiver of each method is a `T`.
    pub const unsafe fn new<T: 'static>(
        pkg_path: &'static str,
        crate_digest: u32,
        trait_name: Option<&'static str>,
        methods: &'static [MethodDesc],
        unreflected: &'static [Unreflected],
    ) -> Self {
        Self {
            owner: TypeId::of::<T>(),
            arc: TypeId::of::<alloc::sync::Arc<T>>(),
            pkg_path,
            crate_digest,
            trait_name,
            methods,
            unreflected,
        }
    }

    pub(crate) fn shares_module(&self, other: &Self) -> bool {
        self.pkg_path == other.pkg_path && self.crate_digest == other.crate_digest
    }
}

/// A method as one type has it. Invariant: `route` leads from an `owner` to the method's receiver.
///
/// All that a direct call reads comes first, in one cache line, and so repeats a little of `desc`
/// and of `route`.
#[repr(C, align(64))]
pub struct MethodEntry {
    pub owner: &'static Desc,
    /// The number of parameters, if ready arguments can go straight to `invoke` with the receiver
    /// at `offset`. Otherwise a number of arguments that no call has.
    pub direct_arity: usize,
    pub params: &'static [ParamDesc],
    pub offset: usize,
    pub(in crate::kernel) invoke: Invoke,
    pub code: Code,
    /// What a value needs in order to run it: nothing, `ADDRESSABLE`, or `UNIQUE` where a pointer
    /// on the way grants the `&mut`. It is `NEVER` for a method that consumes its receiver or takes
    /// an `Arc`.
    pub requires: ValueFlags,
    pub desc: &'static MethodDesc,
    pub name: &'static str,
    pub block: &'static Block,
    pub route: Route,
    /// What a call by name runs in its place.
    pub stand_in: Option<&'static MethodEntry>,
}

/// The methods of an interface and of its supertraits, all for one type of receiver.
///
/// A default body can learn its `Self`, through a supertrait such as `AsAny`. So a supertrait's
/// methods are compiled again for the `Iface` of each interface that extends it: safety rule 12.
pub struct MethodTree {
    /// The id of the interface's `dyn` type.
    pub interface: TypeId,
    /// The interface's own methods, sorted by name. It is `unsafe` because their flags are true only
    /// of an `Iface`, so the block must not be given to any other type.
    pub block: unsafe fn() -> &'static Block,
    /// One for each supertrait, which is `None` if that is not an interface.
    pub supertraits: &'static [Option<&'static MethodTree>],
}

/// Go's `interfacetype`. A value of an interface starts with its content, which is an `Any`.
pub struct InterfaceOps {
    /// Whether the interface with this descriptor may hold the content.
    pub(crate) accepts: fn(&Any<'_>, &'static Desc) -> bool,
    /// Writes a value of the interface with this descriptor, which accepts the content.
    pub(in crate::kernel) store: unsafe fn(Any<'static>, &'static Desc, Uninit<'_>),
    /// The methods, as the interface's own `Iface` has them. `Any` and `SyncAny` have no trait.
    pub(crate) methods: Option<&'static MethodTree>,
    /// The `Iface` type of each supertrait, whether that is an interface or not.
    pub(crate) supertraits: &'static [Lazy],
    /// The trait has a bound such as `'static`, or one of its optional methods may have.
    pub(crate) has_lifetime_bound: bool,
    /// `SEND` and `SYNC`, if its values must be.
    pub(crate) threads: TypeFlags,
}

/// A function pointer or a closure.
pub struct FuncOps {
    /// A nameless method of the type, which calls the value.
    pub(in crate::kernel) call: fn() -> &'static MethodDesc,
    /// Makes a closure of the type. A function pointer has no room for the body.
    pub make: Option<fn(FuncBody) -> Any<'static>>,
}

/// Takes a closure's arguments, and gives its result.
pub type FuncBody = Box<dyn Fn(Vec<Any<'_>>) -> Assignable + Send + Sync>;

impl FuncOps {
    pub fn signature(&self) -> &'static Signature {
        (self.call)().signature
    }
}
