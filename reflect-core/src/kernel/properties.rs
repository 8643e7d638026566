//! Facts about a type that follow from its parts.

use std::any::TypeId;

use super::bits::Step;
use super::cache::Cache;
use super::desc::{Desc, INERT, INHERITS, SEND, SYNC, Shape};
use super::ops::Target;
use super::record::Record;
use crate::Kind;

impl Desc {
    /// The records of a type's fields: its own, or those of its variants.
    pub(crate) fn records(&'static self) -> impl Iterator<Item = &'static Record> {
        let variants = if let Shape::Variants(variants) = self.shape {
            variants.list
        } else {
            &[]
        };
        variants
            .iter()
            .map(|variant| &variant.record)
            .chain(variants.is_empty().then_some(&self.record))
    }

    /// The types that a value of this type shows inside itself.
    pub(crate) fn parts(&'static self) -> Vec<&'static Desc> {
        match self.shape {
            Shape::List(ops) => vec![(ops.elem)()],
            Shape::Map(ops) => vec![(ops.key)(), (ops.value)()],
            Shape::Option(ops) => vec![ops.elem],
            Shape::Pointer(ops) => vec![(ops.elem)()],
            Shape::Cell(ops) => vec![ops.elem],
            Shape::Chan(ops) => vec![(ops.elem)()],
            _ => self
                .records()
                .flat_map(|record| record.fields)
                .map(|field| field.ty())
                .collect(),
        }
    }
}

/// Which of `SEND` and `SYNC` a type is known to be.
pub(crate) fn threads(desc: &'static Desc) -> u16 {
    const BOTH: u16 = SEND | SYNC;
    if !desc.is(INHERITS) {
        return desc.traits & BOTH;
    }
    // This ends: a type can only contain itself through a derived type, and those do not inherit.
    let common = desc
        .parts()
        .into_iter()
        .fold(BOTH, |common, part| common & threads(part));
    let owns = match desc.shape {
        Shape::Pointer(ops) => matches!(ops.step, Step::Owned),
        Shape::List(ops) => matches!(ops.step, Step::Part),
        Shape::Cell(_) => false,
        _ => true,
    };
    if owns || common == BOTH { common } else { 0 }
}

/// Whether no value of this type can hold a cell or a reference count, so that any code may read it: safety rule 6.
pub(crate) fn is_inert(desc: &'static Desc) -> bool {
    static INERT_TYPES: Cache<bool> = Cache::new();

    fn check(desc: &'static Desc, seen: &mut Vec<(TypeId, Kind)>) -> bool {
        if seen.contains(&(desc.id, desc.kind)) {
            return true;
        }
        seen.push((desc.id, desc.kind));
        let shows_all = desc.layers().all(|layer| layer.identity().complete)
            && match desc.shape {
                Shape::Cell(_) | Shape::Func(_) | Shape::Chan(_) | Shape::Interface(_) => false,
                Shape::List(ops) => !ops.custom,
                Shape::Map(ops) => !ops.custom && (ops.inert_hasher)(),
                Shape::Pointer(ops) => {
                    matches!((ops.step, ops.target), (Step::Owned, Target::Direct(_)))
                }
                _ if desc.kind == Kind::Opaque => desc.underlying().is(INERT),
                _ => desc.records().all(|record| record.complete),
            };
        shows_all && desc.parts().into_iter().all(|part| check(part, seen))
    }

    *INERT_TYPES.get_or((desc.address(), 0), || check(desc, &mut Vec::new()))
}
