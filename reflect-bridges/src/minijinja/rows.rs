//! Looping over a list, and reading ahead where its elements are structs.
//!
//! A lazy read walks from the handle's root, which costs more than the read itself. So a loop copies
//! the small fields of the next few rows in one walk. Everything else in a row is still read lazily.

use std::ops::Range;
use std::sync::Arc;

use gotype::{Kind, StructField, Type};
use minijinja::Value;

use super::{Reflected, or_invalid};
use crate::live::{Object, Shape, small_scalar};

/// The most rows that are read in one walk. A loop starts with one, and doubles that.
const MAX_ROWS_AHEAD: usize = 64;

/// The copied fields of some rows that follow each other.
struct Batch {
    rows: Range<usize>,
    names: Vec<&'static str>,
    /// For each row, a value for each name, unless that must be read lazily.
    values: Vec<Option<Value>>,
}

/// The fields of one row that were read ahead.
pub(super) struct CopiedFields {
    batch: Arc<Batch>,
    /// The position of the row's first value.
    start: usize,
}

impl CopiedFields {
    pub(super) fn get(&self, name: &str) -> Option<Value> {
        let position = self.batch.names.iter().position(|known| *known == name)?;
        self.batch.values[self.start + position].clone()
    }
}

/// The elements of a list or a tuple.
pub(super) struct Elements {
    list: Object,
    remaining: Range<usize>,
    /// The type of the elements, if they are structs.
    row_type: Option<Type>,
    /// The fields to read ahead.
    fields: Vec<StructField>,
    batch: Option<Arc<Batch>>,
}

impl Elements {
    pub(super) fn new(list: &Object) -> gotype::Result<Self> {
        let row_type = list.ty().elem().filter(|ty| ty.kind() == Kind::Struct);
        let fields = row_type.into_iter().flat_map(|row| row.fields());
        Ok(Self {
            remaining: 0..list.len()?,
            row_type,
            fields: fields.filter(may_be_small_scalar).collect(),
            batch: None,
            list: list.with_own_handle()?,
        })
    }

    /// The copies for the row at `index`. If it cannot be read, the lazy reads will say why.
    fn copied_fields(&mut self, index: usize) -> Option<CopiedFields> {
        let earlier = self.batch.as_ref().map_or(0..0, |batch| batch.rows.clone());
        if !earlier.contains(&index) {
            let count = (2 * earlier.len()).clamp(1, MAX_ROWS_AHEAD);
            let rows = index..self.remaining.end.min(index + count);
            self.batch = self.read_batch(rows).ok().map(Arc::new);
        }
        let batch = self.batch.clone()?;
        let start = (index - batch.rows.start) * batch.names.len();
        Some(CopiedFields { batch, start })
    }

    fn read_batch(&self, rows: Range<usize>) -> gotype::Result<Batch> {
        let mut values = Vec::with_capacity(rows.len() * self.fields.len());
        self.list.read(|list| {
            for index in rows.clone() {
                let row = list.view().index(index)?;
                for field in &self.fields {
                    values.push(small_scalar(row.view().field(field.index()[0])?));
                }
            }
            Ok(())
        })?;
        Ok(Batch {
            rows,
            names: self.fields.iter().map(StructField::name).collect(),
            values,
        })
    }
}

fn may_be_small_scalar(field: &StructField) -> bool {
    let kind = field.ty().kind();
    let is_number = kind.is_int() || kind.is_uint() || kind.is_float();
    let is_scalar = is_number || matches!(kind, Kind::Bool | Kind::Char | Kind::String);
    is_scalar && field.is_exported() && !field.is_redacted()
}

impl Iterator for Elements {
    type Item = Value;

    fn next(&mut self) -> Option<Value> {
        let index = self.remaining.next()?;
        let Some(row) = self.row_type else {
            return Some(or_invalid(self.list.element(index)));
        };
        let object = self.list.at(index, Shape::Record, row);
        let copied = self.copied_fields(index);
        Some(Value::from_object(Reflected { object, copied }))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.remaining.size_hint()
    }
}

impl DoubleEndedIterator for Elements {
    fn next_back(&mut self) -> Option<Value> {
        let index = self.remaining.next_back()?;
        Some(or_invalid(self.list.element(index)))
    }
}
