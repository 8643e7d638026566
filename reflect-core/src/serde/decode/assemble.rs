//! Putting a struct or a variant together from fields that were read on their own.

use super::shared::{behind, copy, enclose};
use crate::serde::record::{Field, Record, embedded_struct};
use crate::{Any, Error, ErrorKind, Kind, Result, StructField, Type, Value};

/// The fields of a flattened record, each with its value if the input had one.
///
/// A `route` is the indices that lead to an embedded struct.
pub(super) struct Parts(Vec<(&'static Field, Option<Any<'static>>)>);

impl Parts {
    pub(super) fn new(record: &'static Record, values: Vec<Option<Any<'static>>>) -> Self {
        let mut values = values.into_iter();
        Self(
            record
                .fields
                .iter()
                .map(|field| (field, values.next().flatten()))
                .collect(),
        )
    }

    /// The value for a field of the struct at `route`.
    pub(super) fn field(&mut self, field: StructField, route: &[usize]) -> Result<Any<'static>> {
        let route = [route, field.index()].concat();
        match self.0.iter_mut().find(|(known, _)| known.is_under(&route)) {
            Some((known, value)) if known.rest.len() < route.len() => {
                let missing = || {
                    Error::new(
                        ErrorKind::NotFound,
                        format!("missing field `{}`", known.name),
                    )
                };
                value
                    .take()
                    .or_else(|| field.ty().zero().ok())
                    .ok_or_else(missing)
            }
            Some(_) => self.embedded(field.ty(), &route),
            None => field.ty().zero().map_err(|cause| {
                Error::new(
                    cause.kind(),
                    format!(
                        "the field `{}` is left out, so it needs a zero: {cause}",
                        field.name()
                    ),
                )
            }),
        }
    }

    /// A new value for the embedded field at `route`.
    fn embedded(&mut self, ty: Type, route: &[usize]) -> Result<Any<'static>> {
        if let (Kind::Pointer, Some(target)) = (ty.kind(), ty.elem()) {
            return ty.wrap(self.embedded(target, route)?);
        }
        let Ok(mut zero) = ty.zero() else {
            return ty.build(|field| self.field(field, route));
        };
        self.apply(zero.value_mut(), route)?;
        Ok(zero)
    }

    /// Sets the fields of the struct at `route` that the input had.
    fn apply(&mut self, target: Value<'_>, route: &[usize]) -> Result<()> {
        for (field, mut place) in target.fields()? {
            let route = [route, field.index()].concat();
            let shared = || embedded_struct(field.ty()).is_some_and(|(_, shared)| shared);
            match self
                .0
                .iter()
                .find(|(known, value)| value.is_some() && known.is_under(&route))
            {
                Some((known, _)) if known.rest.len() < route.len() => {
                    place.set(self.field(field, &route[..route.len() - 1])?)?;
                }
                Some(_) if shared() => {
                    let mut content = copy(behind(place.view())?, field.ty(), true)?;
                    self.apply(content.value_mut(), &route)?;
                    place.set(enclose(field.ty(), content)?)?;
                }
                Some(_) => self.apply(place, &route)?,
                None => {}
            }
        }
        Ok(())
    }
}
