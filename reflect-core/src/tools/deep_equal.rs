//! Go's `reflect.DeepEqual`.

use std::collections::HashSet;

use crate::{Borrows, ErrorKind, Kind, Type, Value};

/// How deep one comparison recurses before it leaves the rest for later.
const DEEPEST: u32 = 64;
/// How many shared targets are compared before they start to be remembered. Small values never allocate.
const UNTRACKED: u32 = 64;

/// Whether two values have one type and the same content, all the way down, unexported fields included.
///
/// As in Go, it ends on cycles, a pointer, a list or a map is equal to itself even if it holds NaN, and functions are
/// never equal. Depth costs no stack. Skipped fields are not compared, and opaque values are by their `PartialEq`.
///
/// What cannot be looked into, such as an unexported cell, is left to the `PartialEq` of the nearest exported value
/// around it. Without one, and for a cell that is locked, the values are unequal unless they are the same one.
///
/// ```
/// use gotype::{deep_equal, value_of};
///
/// assert!(deep_equal(value_of(&vec![Some(1)]), value_of(&vec![Some(1)])));
/// assert!(!deep_equal(value_of(&1u8), value_of(&1i8)));
/// ```
#[doc(alias = "DeepEqual")]
pub fn deep_equal(a: Value<'_>, b: Value<'_>) -> bool {
    a.ty() == b.ty()
        && Borrows::scope(|borrows| {
            let mut walk = Walk {
                borrows,
                later: Vec::new(),
                shared: 0,
                seen: None,
            };
            let mut verdict = walk.compare(a.view(), b.view(), 0);
            while let (Ok(()), Some((a, b))) = (verdict, walk.later.pop()) {
                verdict = walk.compare_any(a, b, 0);
            }
            verdict.is_ok()
        })
}

#[derive(Clone, Copy, PartialEq)]
enum Unequal {
    Different,
    /// Some part could not be looked into.
    Unknown,
}

type Verdict = Result<(), Unequal>;

#[inline(always)]
fn verdict(equal: bool) -> Verdict {
    if equal {
        Ok(())
    } else {
        Err(Unequal::Different)
    }
}

#[inline(always)]
fn reads<T: PartialEq>(a: crate::Result<T>, b: crate::Result<T>) -> Verdict {
    verdict(matches!((a, b), (Ok(a), Ok(b)) if a == b))
}

fn unknown<T>(_: T) -> Unequal {
    Unequal::Unknown
}

struct Walk<'s, 'env> {
    borrows: &'s Borrows<'s, 'env>,
    later: Vec<(Value<'s>, Value<'s>)>,
    shared: u32,
    /// Pairs that are being compared or are equal.
    seen: Option<HashSet<(usize, usize, Type)>>,
}

impl<'s> Walk<'s, '_> {
    /// Compares two values of one type.
    #[inline(always)]
    fn compare(&mut self, a: Value<'s>, b: Value<'s>, depth: u32) -> Verdict {
        match a.kind() {
            Kind::Int64 => reads(a.int(), b.int()),
            Kind::Uint32 | Kind::Uint64 | Kind::Uint => reads(a.uint(), b.uint()),
            Kind::Float32 | Kind::Float64 => reads(a.float(), b.float()),
            Kind::Bool => reads(a.bool(), b.bool()),
            Kind::String => reads(a.str(), b.str()),
            _ => match a
                .plain_bytes()
                .filter(|bytes| !bytes.is_empty())
                .and_then(|a| Some(a == b.plain_bytes()?))
            {
                Some(equal) => verdict(equal),
                None => self.compare_any(a, b, depth),
            },
        }
    }

    /// Any other scalar is plain, and never gets here.
    fn compare_any(&mut self, a: Value<'s>, b: Value<'s>, depth: u32) -> Verdict {
        match a.kind() {
            Kind::Invalid => Ok(()),
            Kind::Complex64 | Kind::Complex128 => reads(a.complex(), b.complex()),
            Kind::Func => Err(Unequal::Different),
            _ if depth > DEEPEST => {
                self.later.push((a, b));
                Ok(())
            }
            Kind::Struct | Kind::Tuple | Kind::Enum => self.records(a, b, depth + 1),
            Kind::Array | Kind::Slice => self.lists(a, b, depth + 1),
            _ => self.others(a, b, depth + 1),
        }
    }

    #[inline]
    fn records(&mut self, a: Value<'s>, b: Value<'s>, depth: u32) -> Verdict {
        if a.kind() == Kind::Enum {
            reads(a.variant(), b.variant())?;
        }
        let ((a, whole_a), (b, whole_b)) = (a.share(), b.share());
        for ((_, a), (_, b)) in a
            .fields()
            .map_err(unknown)?
            .zip(b.fields().map_err(unknown)?)
        {
            match self.compare(a, b, depth) {
                Ok(()) => {}
                Err(Unequal::Unknown) => {
                    return whole_a
                        .own_eq(&whole_b)
                        .map_or(Err(Unequal::Unknown), verdict);
                }
                different => return different,
            }
        }
        Ok(())
    }

    #[inline]
    fn lists(&mut self, a: Value<'s>, b: Value<'s>, depth: u32) -> Verdict {
        let (array, shared) = (a.kind() == Kind::Array, a.ty().may_share());
        let (mut a, mut b) = (a.iter().map_err(unknown)?, b.iter().map_err(unknown)?);
        loop {
            match (a.next(), b.next()) {
                (Some(a), Some(b))
                    if !array
                        && (a.address() == b.address() || shared && self.has_seen(&a, &b)) => {}
                (Some(a), Some(b)) => self.compare(a, b, depth)?,
                (a, b) => return verdict(a.is_none() && b.is_none()),
            }
        }
    }

    /// Notes a pair of values that others may lead to as well.
    fn has_seen(&mut self, a: &Value<'_>, b: &Value<'_>) -> bool {
        self.shared = self.shared.saturating_add(1);
        // The length tells apart two slices that start at one address, so those are remembered by their elements.
        let sized = a.ty().owned() == a.ty();
        self.shared > UNTRACKED
            && sized
            && !self
                .seen
                .get_or_insert_default()
                .insert((a.address(), b.address(), a.ty()))
    }

    #[inline(never)]
    fn others(&mut self, a: Value<'s>, b: Value<'s>, depth: u32) -> Verdict {
        let (kind, shared, same) = (a.kind(), a.ty().may_share(), a.address() == b.address());
        let (a, b) = match kind {
            _ if a.is_nil() || b.is_nil() => return verdict(a.is_nil() && b.is_nil()),
            Kind::Map | Kind::Set if same || shared && self.has_seen(&a, &b) => return Ok(()),
            Kind::Map | Kind::Set => return self.maps(a, b, depth),
            Kind::Option | Kind::Interface => {
                (a.elem().map_err(unknown)?, b.elem().map_err(unknown)?)
            }
            Kind::Pointer | Kind::Cell => match (self.open(a), self.open(b)) {
                (Ok(a), Ok(b)) => (a, b),
                _ if same => return Ok(()),
                (Err(why), _) | (_, Err(why)) => return Err(why),
            },
            _ => {
                return a
                    .own_eq(&b)
                    .map_or(if same { Ok(()) } else { Err(Unequal::Unknown) }, verdict);
            }
        };
        verdict(kind != Kind::Interface || a.ty() == b.ty())?;
        if a.ty().owned() != a.ty() && a.kind() != Kind::Opaque {
            reads(a.len(), b.len())?;
            // The elements of a shared slice are remembered one by one.
            if a.kind() == Kind::Slice && shared {
                let mut pairs = a.iter().map_err(unknown)?.zip(b.iter().map_err(unknown)?);
                return pairs.try_for_each(|(a, b)| self.targets(a, b, true, depth));
            }
            return self.compare(a, b, depth);
        }
        if kind == Kind::Pointer && a.kind() != Kind::Opaque {
            return self.targets(a, b, shared, depth);
        }
        if shared && self.has_seen(&a, &b) {
            Ok(())
        } else {
            self.compare(a, b, depth)
        }
    }

    /// Compares what two pointers point to.
    fn targets(&mut self, a: Value<'s>, b: Value<'s>, shared: bool, depth: u32) -> Verdict {
        if a.address() == b.address() || shared && self.has_seen(&a, &b) {
            Ok(())
        } else {
            self.compare(a, b, depth)
        }
    }

    fn open(&self, value: Value<'s>) -> Result<Value<'s>, Unequal> {
        let (value, again) = value.share();
        let direct = (value.kind() == Kind::Pointer)
            .then(|| value.elem().ok())
            .flatten();
        direct
            .map_or_else(|| self.borrows.open(again), Ok)
            .map_err(|refusal| match refusal.kind() {
                ErrorKind::Borrowed | ErrorKind::Poisoned => Unequal::Different,
                _ => Unequal::Unknown,
            })
    }

    fn maps(&mut self, a: Value<'s>, mut b: Value<'s>, depth: u32) -> Verdict {
        verdict(a.len().map_err(unknown)? == b.len().map_err(unknown)?)?;
        let is_set = a.kind() == Kind::Set;
        for (key, value) in a.entries().map_err(unknown)? {
            let (map, rest) = b.share();
            let (scan, rest) = rest.share();
            b = rest;
            let twin = match map.map_index(key.view()) {
                Ok(twin) => Some(twin),
                // An unexported map may refuse to hash, but still lists its entries.
                Err(refusal) if refusal.kind() == ErrorKind::Unexported => scan
                    .entries()
                    .map_err(unknown)?
                    .find(|entry| deep_equal(key.view(), entry.0.view()))
                    .map(|entry| entry.1),
                Err(_) => None,
            };
            let twin = twin.ok_or(Unequal::Different)?;
            if !is_set {
                self.compare(value, twin, depth)?;
            }
        }
        Ok(())
    }
}
