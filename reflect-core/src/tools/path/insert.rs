//! Following a path, and filling in what is absent on the way.
//!
//! The first absent value is made whole, with the rest of the path in it, before it is attached.
//! So a failure leaves nothing behind.

use super::Path;
use super::step::{self, IfAbsent, is_wrapper, key_for, too_many_wrappers};
use crate::base::limits::MAX_WRAPPERS;
use crate::{Any, Kind, Result, Value};

impl Path {
    /// Follows the path, as [`Value::path_or_insert`] does.
    ///
    /// # Errors
    /// The error of the step that failed.
    pub fn get_or_insert<'a>(&self, mut value: Value<'a>) -> Result<Value<'a>> {
        for (position, (step, _)) in self.steps.iter().enumerate() {
            value = self.unwrap_filling_options(value, position)?;
            if value.kind() == Kind::Map {
                self.fill_entry(&mut value, position)?;
            }
            value = step::part(value, step).map_err(|cause| self.blame(position, cause))?;
        }
        Ok(value)
    }

    /// Looks through the wrappers before the step at `position`.
    fn unwrap_filling_options<'a>(
        &self,
        mut value: Value<'a>,
        position: usize,
    ) -> Result<Value<'a>> {
        let blame = |cause| self.blame(position, cause);
        let mut wrappers = 0;
        while is_wrapper(value.kind()) {
            if wrappers == MAX_WRAPPERS {
                return Err(blame(too_many_wrappers(value.ty())));
            }
            wrappers += 1;
            if (value.kind() == Kind::Option || value.ty().is_once()) && value.is_nil() {
                let content = zero_element(&value).map_err(blame)?;
                let content = self.insert_rest(content, position)?;
                let some = value.ty().wrap(content).map_err(blame)?;
                value.set(some).map_err(blame)?;
            }
            value = value.elem().map_err(blame)?;
        }
        Ok(value)
    }

    /// Adds the entry that the step at `position` names, if the map lacks it.
    fn fill_entry(&self, map: &mut Value<'_>, position: usize) -> Result<()> {
        let blame = |cause| self.blame(position, cause);
        let key = key_for(map, &self.steps[position].0).map_err(blame)?;
        let outcome = match self.value_to_add(map, &key, position) {
            Ok(Some(value)) => return map.set_map_index(key, value).map_err(blame),
            Ok(None) => Ok(()),
            Err(cause) => Err(cause),
        };
        // Rust leaks a result that is being returned if a destructor panics, so the key goes first.
        drop(key);
        outcome
    }

    /// The value to add for `key`, or `None` if the map has one.
    fn value_to_add(
        &self,
        map: &Value<'_>,
        key: &Any<'_>,
        position: usize,
    ) -> Result<Option<Any<'static>>> {
        let blame = |cause| self.blame(position, cause);
        if map.contains(key.view()).map_err(blame)? {
            return Ok(None);
        }
        let value = zero_element(map).map_err(blame)?;
        self.insert_rest(value, position + 1).map(Some)
    }

    /// Inserts the steps from `first` on into a new value.
    fn insert_rest(&self, mut new: Any<'static>, first: usize) -> Result<Any<'static>> {
        if let Err(cause) = self.follow(new.value_mut(), first, IfAbsent::Insert) {
            // As in `fill_entry`, the user's value is dropped before the error is returned.
            drop(new);
            return Err(cause);
        }
        Ok(new)
    }
}

/// A zero for the content of an `Option`, or for a value of a map.
fn zero_element(container: &Value<'_>) -> Result<Any<'static>> {
    let ty = container.ty();
    ty.elem().unwrap_or(ty).zero()
}
