//! Values that count their drops, and whose own code panics on demand. All state belongs to the test's thread.

use std::cell::Cell;
use std::hash::{Hash, Hasher};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use gotype::prelude::*;

/// The kind of error that an operation must give.
#[track_caller]
pub fn refusal<T>(result: gotype::Result<T>) -> ErrorKind {
    result.err().expect("the operation must be refused").kind()
}

/// A piece of a user's code that reflection runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hook {
    Clone,
    Default,
    Drop,
    Hash,
    Method,
}

thread_local! {
    static LIVE: Cell<isize> = const { Cell::new(0) };
    static FUSE: Cell<Option<(Hook, u8)>> = const { Cell::new(None) };
}

struct Planned;

/// Panics, once and silently, if [`with_fuse`] asks for it.
pub fn trip(hook: Hook) {
    if let Some((armed, spared)) = FUSE.get().filter(|fuse| fuse.0 == hook) {
        FUSE.set(spared.checked_sub(1).map(|spared| (armed, spared)));
        if spared == 0 {
            resume_unwind(Box::new(Planned));
        }
    }
}

pub fn disarm(hook: Hook) {
    FUSE.set(FUSE.get().filter(|fuse| fuse.0 != hook));
}

/// Runs `body`, in which the hook panics after it was spared that many times. Gives `None` if it did.
pub fn with_fuse<R>(fuse: Option<(Hook, u8)>, body: impl FnOnce() -> R) -> Option<R> {
    FUSE.set(fuse);
    let result = catch_unwind(AssertUnwindSafe(body));
    FUSE.set(None);
    match result {
        Err(panic) if !panic.is::<Planned>() => resume_unwind(panic),
        result => result.ok(),
    }
}

#[track_caller]
pub fn panics_in<R>(hook: Hook, spared: u8, body: impl FnOnce() -> R) {
    assert!(
        with_fuse(Some((hook, spared)), body).is_none(),
        "`{hook:?}` must run, and its panic must come through"
    );
}

/// How many [`Token`]s were made and not dropped.
pub fn live() -> isize {
    LIVE.get()
}

/// Runs `body`, which must drop every [`Token`] that it makes.
#[track_caller]
pub fn balanced(body: impl FnOnce() -> gotype::Result<()>) {
    let before = live();
    body().unwrap();
    assert_eq!(live(), before, "more means a leak, and fewer a double drop");
}

#[derive(Debug, PartialEq, Eq)]
pub struct Token(());

impl Token {
    pub fn new() -> Self {
        LIVE.set(LIVE.get() + 1);
        Self(())
    }
}

impl Clone for Token {
    fn clone(&self) -> Self {
        trip(Hook::Clone);
        Self::new()
    }
}

impl Drop for Token {
    fn drop(&mut self) {
        LIVE.set(LIVE.get() - 1);
    }
}

/// A map key whose `Hash` can panic.
#[derive(GoType, Clone, Debug, PartialEq, Eq)]
pub struct Key(pub u8, #[go(skip)] Token);

impl Key {
    pub fn new(n: u8) -> Self {
        Self(n, Token::new())
    }
}

impl Hash for Key {
    fn hash<H: Hasher>(&self, state: &mut H) {
        trip(Hook::Hash);
        self.0.hash(state);
    }
}

/// A counted value with a number, in one of four layouts. Its `Clone`, `Default`, `Drop` and methods can panic.
pub trait Item: GoType + Clone + Default {
    fn new(n: u8) -> Self;
    /// The number, or `None` if the type has no room for one. Checks the value's alignment and its padding.
    fn number(&self) -> Option<u8>;
}

macro_rules! items {
    ($($(#[$attribute:meta])* $name:ident { $($n:ident)? } $padding:ty = $fill:expr;)*) => {$(
        $(#[$attribute])*
        #[derive(GoType, Clone, Debug, PartialEq)]
        pub struct $name {
            $(pub $n: u8,)?
            #[go(skip)]
            padding: $padding,
            #[go(skip)]
            token: Token,
        }

        impl Item for $name {
            fn new(_n: u8) -> Self {
                Self { $($n: _n,)? padding: $fill, token: Token::new() }
            }

            fn number(&self) -> Option<u8> {
                assert!(std::hint::black_box(std::ptr::from_ref(self)).is_aligned());
                assert_eq!(self.padding, $fill);
                None $(.or(Some(self.$n)))?
            }
        }

        impl Default for $name {
            fn default() -> Self {
                trip(Hook::Default);
                Self::new(0)
            }
        }

        impl Drop for $name {
            fn drop(&mut self) {
                trip(Hook::Drop);
            }
        }

        #[go_methods]
        impl $name {
            pub fn get(&self) -> u8 {
                trip(Hook::Method);
                self.number().unwrap_or(0)
            }

            pub fn add(&mut self, _more: u8) -> u8 {
                trip(Hook::Method);
                $(self.$n = self.$n.wrapping_add(_more);)?
                self.number().unwrap_or(0)
            }

            pub fn absorb(&mut self, other: $name) -> u8 {
                self.add(other.get())
            }
        }
    )*};
}

items! {
    /// Zero-sized, and yet over-aligned.
    #[repr(align(32))]
    Empty {} [u8; 0] = [0u8; 0];
    /// Inline in an `Any`, with a heap part for the sanitizer to watch.
    Small { n } Box<u8> = Box::new(0xA5u8);
    #[repr(align(128))]
    Aligned { n } Box<u8> = Box::new(0xA5u8);
    Large { n } [u64; 100] = [0xA5A5_5A5Au64; 100];
}

/// Makes a test of a generic function for each [`Item`].
macro_rules! for_each_item {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            $crate::support::for_each_item!(@ $test: zero_sized Empty, small Small, over_aligned Aligned, large Large);
        }
    )*};
    (@ $test:ident: $($name:ident $item:ident),*) => {$(
        #[test]
        fn $name() {
            $crate::support::balanced(super::$test::<$crate::support::$item>);
        }
    )*};
}
pub(crate) use for_each_item;

#[go_interface]
pub trait Getter {
    fn get(&self) -> u8;
}

#[go_interface]
pub trait Adder {
    fn add(&mut self, more: u8) -> u8;
}
