//! Code that exists only to steer the optimiser. Each function could be replaced by the plain
//! expression that its comment names, and the program would do the same.
//!
//! Each says what a row of the benchmark loses without it. One that is worth less than 10% goes.

use core::mem::{MaybeUninit, forget};

/// Marks the path that calls it as the less likely, so that the other runs straight through. It
/// stands in for `std::hint::cold_path`, which Rust 1.91 lacks.
///
/// Without it, `field_name_get` takes 10% more instructions.
#[cold]
#[inline(always)]
pub const fn cold_path() {}

/// `produce()`, for a function that returns through memory.
///
/// A plain move loads 16 bytes at a time, and the processor stalls if those were just stored 8 at a
/// time, as a callee stores its result. Volatile loads are never merged.
///
/// Without it, `method_handle_call` takes twice the time, though only 6% more instructions.
#[inline(always)]
pub fn load_result<T>(produce: impl FnOnce() -> T) -> T {
    let result = produce();
    // SAFETY: the original is forgotten.
    let copy = unsafe { copy_by_words(&result) };
    forget(result);
    copy
}

/// # Safety
/// As for `ptr::read`: only one of the two values may be used or dropped.
#[inline(always)]
unsafe fn copy_by_words<T>(source: &T) -> T {
    type Word = MaybeUninit<*const ()>;
    const { assert!(align_of::<T>() >= align_of::<Word>() && size_of::<T>() <= size_of::<[Word; 14]>()) };
    let mut copy = MaybeUninit::<T>::uninit();
    let from = core::ptr::from_ref(source).cast::<Word>();
    let to = copy.as_mut_ptr().cast::<Word>();
    // The optimiser would turn a loop back into one wide move.
    macro_rules! copy_words {
        ($($index:literal)*) => {$(
            if $index < size_of::<T>() / size_of::<Word>() {
                let from = from.wrapping_add($index);
                // SAFETY: the word is inside the source and aligned, and a `Word` takes any bytes.
                let word = unsafe { from.read_volatile() };
                // SAFETY: the copy has the layout of the source.
                unsafe { to.wrapping_add($index).write(word) };
            }
        )*};
    }
    copy_words!(0 1 2 3 4 5 6 7 8 9 10 11 12 13);
    // SAFETY: every word was copied.
    unsafe { copy.assume_init() }
}
