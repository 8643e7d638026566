//! Comparing values that are nothing but data.

use crate::base::text::same_text;
use crate::kernel::model::{Scalar, TypeFlags};
use crate::kernel::ops::Pair;
use crate::{Kind, Type, Value};

/// How many structs, lists and other wrappers may nest. Each takes a stack frame.
const MAX_DEPTH: u32 = 64;

/// Why two values were not found equal.
enum Stop {
    Different,
    Undecided,
}

type Verdict = Result<(), Stop>;

/// # Comparing
impl Value<'_> {
    /// What [`deep_equal`](crate::deep_equal) would say, if it can be found without running a user's
    /// code, taking a lock or tracking cycles.
    ///
    /// That covers numbers and text, and the structs, tuples, enums, options, boxes, arrays and
    /// `Vec`s of them, up to 64 levels deep. It also covers maps and sets that list the same strings
    /// or integers as keys, in the same order. `None` says nothing about the values: it is the answer
    /// on meeting any other part, and may be for any two.
    ///
    /// ```
    /// use gotype::value_of;
    /// use std::sync::Mutex;
    ///
    /// let pairs = [(1u8, Some("one")), (1, None)];
    /// let (first, second) = (value_of(&pairs).index(0)?, value_of(&pairs).index(1)?);
    /// assert_eq!(first.data_eq(&second), Some(false));
    ///
    /// let locked = Mutex::new(1u8);
    /// assert_eq!(value_of(&locked).data_eq(&value_of(&locked)), None);
    /// # Ok::<(), gotype::Error>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn data_eq(&self, other: &Value<'_>) -> Option<bool> {
        match compare_roots(Pair::new(self.view(), other.view())?, 0) {
            Ok(()) => Some(true),
            Err(Stop::Different) => Some(false),
            Err(Stop::Undecided) => None,
        }
    }
}

#[inline(always)]
fn equal_if(condition: bool) -> Verdict {
    condition.then_some(()).ok_or(Stop::Different)
}

/// It is inlined, so that a number or a string costs no call.
#[cfg_attr(not(debug_assertions), inline(always))]
fn compare(pair: Pair<'_>, depth: u32) -> Verdict {
    match pair.kind() {
        Kind::Bool => scalars::<bool>(pair),
        Kind::Char => scalars::<char>(pair),
        Kind::Int => scalars::<isize>(pair),
        Kind::Int8 => scalars::<i8>(pair),
        Kind::Int16 => scalars::<i16>(pair),
        Kind::Int32 => scalars::<i32>(pair),
        Kind::Int64 => scalars::<i64>(pair),
        Kind::Int128 => scalars::<i128>(pair),
        Kind::Uint => scalars::<usize>(pair),
        Kind::Uint8 => scalars::<u8>(pair),
        Kind::Uint16 => scalars::<u16>(pair),
        Kind::Uint32 => scalars::<u32>(pair),
        Kind::Uint64 => scalars::<u64>(pair),
        Kind::Uint128 => scalars::<u128>(pair),
        Kind::Float32 => scalars::<f32>(pair),
        Kind::Float64 => scalars::<f64>(pair),
        Kind::String => texts(pair.values()),
        Kind::Struct | Kind::Tuple | Kind::Enum => records(pair, depth),
        Kind::Array | Kind::Slice => lists(pair, depth),
        Kind::Option => options(pair, depth),
        Kind::Pointer => pointers(pair, depth),
        Kind::Map | Kind::Set => maps(pair, depth),
        _ => Err(Stop::Undecided),
    }
}

/// Keeps [`compare`] out of the caller's code.
#[inline(never)]
fn compare_roots(pair: Pair<'_>, depth: u32) -> Verdict {
    compare(pair, depth)
}

#[inline(always)]
fn descend(depth: u32) -> Result<u32, Stop> {
    (depth < MAX_DEPTH)
        .then_some(depth + 1)
        .ok_or(Stop::Undecided)
}

#[inline(always)]
fn pair_of<'a>(a: Value<'a>, b: Value<'a>) -> Result<Pair<'a>, Stop> {
    Pair::new(a, b).ok_or(Stop::Undecided)
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn scalars<T: Scalar>(pair: Pair<'_>) -> Verdict {
    let [a, b] = pair.values();
    equal_if(a.load::<T>() == b.load::<T>())
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn texts([a, b]: [Value<'_>; 2]) -> Verdict {
    let (a, b) = a.own_text().zip(b.own_text()).ok_or(Stop::Undecided)?;
    equal_if(same_text(a, b))
}

#[inline(never)]
fn records(pair: Pair<'_>, depth: u32) -> Verdict {
    let depth = descend(depth)?;
    for field in pair.fields().ok_or(Stop::Different)? {
        compare(field, depth)?;
    }
    Ok(())
}

#[inline(never)]
fn lists(pair: Pair<'_>, depth: u32) -> Verdict {
    let depth = descend(depth)?;
    let [a, b] = pair.values();
    let ops = a.list().ok_or(Stop::Undecided)?;
    let elem = (ops.elem)();
    // No bytes would say nothing of the length of a list whose elements have no size.
    if elem.has(TypeFlags::PLAIN) && elem.size() > 0 {
        let (a, b) = a
            .plain_memory()
            .zip(b.plain_memory())
            .ok_or(Stop::Undecided)?;
        return equal_if(a == b);
    }
    if ops.frozen {
        // Others may lead to the elements as well.
        return Err(Stop::Undecided);
    }
    let (elements, have_same_length) = pair.elements().ok_or(Stop::Undecided)?;
    for element in elements {
        // As in Go, a slice equals itself even if it holds NaN.
        let [a, b] = element.values();
        if a.address() == b.address() && pair.kind() == Kind::Slice {
            break;
        }
        compare(element, depth)?;
    }
    // This comes last, since an undecided element leaves all to a `PartialEq` further out.
    equal_if(have_same_length)
}

#[inline(never)]
fn options(pair: Pair<'_>, depth: u32) -> Verdict {
    let [a, b] = pair.values();
    match (a.option_content(), b.option_content()) {
        (Some(a), Some(b)) => compare(pair_of(a, b)?, descend(depth)?),
        (a, b) => equal_if(a.is_none() && b.is_none()),
    }
}

#[inline(never)]
fn pointers(pair: Pair<'_>, depth: u32) -> Verdict {
    let [a, b] = pair.values();
    let may_share = Type::new(a.desc()).may_share() || a.desc().as_borrow().is_some();
    let (Ok(a), Ok(b)) = (a.deref(), b.deref()) else {
        return Err(Stop::Undecided);
    };
    if a.kind() == Kind::String {
        return texts([a, b]);
    }
    if may_share {
        return Err(Stop::Undecided);
    }
    let is_same = a.address() == b.address();
    let targets = pair_of(a, b)?;
    // As in Go, a pointer equals itself.
    if is_same {
        return Ok(());
    }
    compare(targets, descend(depth)?)
}

/// Compares two maps or sets entry by entry, for as long as their keys agree.
#[inline(never)]
fn maps(pair: Pair<'_>, depth: u32) -> Verdict {
    let depth = descend(depth)?;
    let [a, b] = pair.values();
    let key_type = (a.map().ok_or(Stop::Undecided)?.key)();
    // The `Eq` of any other key is a user's, and may not agree with its parts.
    if !key_type.has(TypeFlags::BASIC) {
        return Err(Stop::Undecided);
    }
    // As in Go, a map equals itself.
    if a.address() == b.address() {
        return Ok(());
    }
    equal_if(a.map_len() == b.map_len())?;
    let (a, b) = a
        .map_entries()
        .zip(b.map_entries())
        .ok_or(Stop::Undecided)?;
    for ((a_key, a_value), (b_key, b_value)) in a.zip(b) {
        // Another key at this position may only mean another order.
        compare(pair_of(a_key, b_key)?, depth).or(Err(Stop::Undecided))?;
        if pair.kind() == Kind::Map {
            compare(pair_of(a_value, b_value)?, depth)?;
        }
    }
    Ok(())
}
