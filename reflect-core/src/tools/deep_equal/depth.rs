//! Measuring how deep a value nests, before its own `PartialEq` recurses through it.

use crate::base::cycles::Visited;
use crate::base::prelude::*;
use crate::tools::place::Place;
use crate::{Borrows, Kind, Result, Value};

/// How many levels deep a value may nest for its own `PartialEq` to be run.
///
/// A derived one takes a few stack frames for each level, and a new thread has 2 MiB of stack.
const MAX_DEPTH: usize = 4096;

/// Measures the parts of values that reflection can see.
#[derive(Default)]
pub(super) struct DepthGauge {
    /// The last value that was measured, and its depth. The next is often the one around it.
    last: Option<(Place, usize)>,
}

impl DepthGauge {
    /// Whether the value is within the limit. A cycle is not.
    pub(super) fn is_shallow(&mut self, value: &Value<'_>) -> bool {
        // The scope is its own, so that no lock taken here is held while the `PartialEq` runs.
        let depth = Borrows::scope(|borrows| self.measure(value.view(), borrows));
        self.last = Some((Place::of(value), depth));
        depth <= MAX_DEPTH
    }

    /// Counts the levels, breadth first, until they end or pass the limit.
    fn measure<'s>(&self, value: Value<'s>, borrows: &Borrows<'s, '_>) -> usize {
        let mut level = vec![value];
        let mut levels = 0;
        let mut deepest_known = 0;
        while !level.is_empty() && levels <= MAX_DEPTH {
            let mut next = Vec::new();
            let mut visited = Visited::default();
            for value in level {
                let place = Place::of(&value);
                match self.last {
                    Some((last, depth)) if last == place => deepest_known = levels + depth,
                    // What cannot be opened adds no level.
                    _ if visited.insert(place) => _ = push_parts(value, borrows, &mut next),
                    _ => {}
                }
            }
            level = next;
            levels += 1;
        }
        levels.max(deepest_known)
    }
}

/// Adds the parts that a derived `PartialEq` would recurse into.
fn push_parts<'s>(
    value: Value<'s>,
    borrows: &Borrows<'s, '_>,
    parts: &mut Vec<Value<'s>>,
) -> Result<()> {
    if value.is_nil() || value.ty().is_weak() || value.plain_bytes().is_some() {
        return Ok(());
    }
    match value.kind() {
        Kind::Struct | Kind::Tuple | Kind::Enum => {
            parts.extend(value.fields()?.map(|(_, field)| field));
        }
        Kind::Array | Kind::Slice | Kind::Set => parts.extend(value.iter()?),
        Kind::Map => parts.extend(value.entries()?.flat_map(|(key, value)| [key, value])),
        Kind::Pointer | Kind::Option => parts.push(value.elem()?),
        Kind::Cell => parts.push(borrows.open(value)?),
        _ => {}
    }
    Ok(())
}
