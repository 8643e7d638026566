//! Moving a value out of memory one word at a time.
//!
//! A plain move loads 16 bytes at a time, and the processor stalls if those were just stored 8 at a time, as a callee
//! stores its result. That stall would double the time of a call by name. Volatile loads are never merged.

use std::mem::MaybeUninit;

/// The value that `produce` returns through memory.
#[inline(always)]
pub(super) fn fetch<T>(produce: impl FnOnce() -> T) -> T {
    type Word = MaybeUninit<usize>;
    const { assert!(align_of::<T>() >= align_of::<Word>() && size_of::<T>() <= 8 * size_of::<Word>()) };
    // Wrapping the result in anything would copy it, and the loads would then read that copy.
    let source = produce();
    let mut copy = MaybeUninit::<T>::uninit();
    let (from, to) = (
        (&raw const source).cast::<Word>(),
        copy.as_mut_ptr().cast::<Word>(),
    );
    macro_rules! words {
        ($($at:literal)*) => {$(
            if $at < size_of::<T>() / size_of::<Word>() {
                // SAFETY: the word is inside both and aligned, and `MaybeUninit` keeps any bytes as they are.
                unsafe { to.add($at).write(from.add($at).read_volatile()) };
            }
        )*};
    }
    words!(0 1 2 3 4 5 6 7);
    std::mem::forget(source);
    // SAFETY: every word was copied, and the source was not dropped.
    unsafe { copy.assume_init() }
}
