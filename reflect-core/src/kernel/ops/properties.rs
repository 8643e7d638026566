//! Facts about a type that follow from its parts.

use crate::base::kind::Kind;
use crate::base::platform::HashSet;
use crate::kernel::model::*;
use crate::kernel::table::Cache;

impl Desc {
    /// The records of a type's fields: its own, or those of its variants.
    pub(crate) fn records(&'static self) -> impl Iterator<Item = &'static Record> {
        let variants = match self.shape {
            Shape::Variants(variants) => variants.list,
            _ => &[],
        };
        let own = variants.is_empty().then_some(&self.record);
        variants.iter().map(|variant| &variant.record).chain(own)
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
                .flat_map(Record::fields)
                .map(FieldDesc::ty)
                .collect(),
        }
    }

    /// Which of `SEND` and `SYNC` the type is known to be.
    pub(crate) fn threads(&'static self) -> TypeFlags {
        const BOTH: TypeFlags = TypeFlags::THREAD_SAFE;
        if !self.has(TypeFlags::INHERITS_THREADS) {
            return self.flags.only(BOTH).with(self.inferred().threads);
        }
        // This ends: a type can contain itself only through a derived type, and those do not inherit.
        let common = self
            .parts()
            .into_iter()
            .fold(BOTH, |common, part| common.only(part.threads()));
        let shares = match self.shape {
            Shape::Pointer(ops) => ops.edge == Edge::Shared,
            Shape::List(ops) => ops.frozen,
            Shape::Cell(_) => true,
            _ => false,
        };
        common.when(!shares || common == BOTH)
    }

    /// Whether the type is `Sync` and holds no cell or reference count, so that its own code may run on
    /// an unexported value: safety rule 6.
    pub(crate) fn is_inert(&'static self) -> bool {
        static ANSWERS: Cache<bool> = Cache::new();
        *ANSWERS.get_or((self.address(), 0), || {
            let mut seen = HashSet::new();
            let mut pending = vec![(self, false)];
            while let Some((desc, in_sync_type)) = pending.pop() {
                let is_sync = in_sync_type || desc.threads().has(TypeFlags::SYNC);
                if seen.insert((desc.id, desc.kind, is_sync)) {
                    if !desc.is_only_its_parts(is_sync) {
                        return false;
                    }
                    pending.extend(desc.parts().into_iter().map(|part| (part, is_sync)));
                }
            }
            true
        })
    }

    /// Whether the type is inert if its parts are. What has no size holds no cell, but may still be
    /// there to keep the type from being `Sync`, so it passes only if `is_sync` is known.
    fn is_only_its_parts(&'static self, is_sync: bool) -> bool {
        let is_complete = |record: &Record| record.has(RecordFlags::COMPLETE);
        if let Some((own, inner)) = &self.extra().wraps {
            return is_complete(own) && inner.is_only_its_parts(is_sync);
        }
        match self.shape {
            Shape::Text(_) | Shape::Option(_) => true,
            Shape::List(ops) => !ops.custom,
            Shape::Map(ops) => {
                !ops.custom && ((ops.inert_hasher)() || is_sync && ops.stateless_hasher)
            }
            Shape::Pointer(ops) => ops.edge == Edge::Owned,
            Shape::Plain if self.kind == Kind::Opaque => self.has(TypeFlags::INERT),
            Shape::Plain | Shape::Variants(_) => {
                let is_marker = !self.has(TypeFlags::DERIVED) && self.parts().is_empty();
                self.records().all(is_complete) && (is_sync || !is_marker)
            }
            _ => false,
        }
    }
}
