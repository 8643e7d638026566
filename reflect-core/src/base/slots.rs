//! Room for the fields of one value while it is being put together.

use crate::base::prelude::*;

/// Runs `operation` with `len` empty slots. They are on the stack unless there are many.
///
/// What is left in them is dropped before the result is returned: safety rule 9.
#[inline(always)]
pub(crate) fn with_slots<T, R>(len: usize, operation: impl FnOnce(&mut [Option<T>]) -> R) -> R {
    const FEW: usize = 4;
    const SEVERAL: usize = 12;

    let result;
    {
        let (mut few, mut several, mut many);
        let slots = if len <= FEW {
            few = [const { None }; FEW];
            &mut few[..len]
        } else if len <= SEVERAL {
            several = [const { None }; SEVERAL];
            &mut several[..len]
        } else {
            many = Vec::new();
            many.resize_with(len, || None);
            &mut many[..]
        };
        result = operation(slots);
    }
    result
}
