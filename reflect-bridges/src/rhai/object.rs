//! The object that a script holds: reading, assigning and iterating its parts.

use std::fmt;
use std::sync::Arc;

use gotype::{Error, Result};
use rhai::{Dynamic, INT};

use super::convert::{is_same, reflected};
use super::{ScriptResult, to_error};
use crate::live::{Object, Shape, build};

#[derive(Clone)]
pub(super) struct Reflected {
    /// The object, or why its place could not be read.
    object: Arc<Result<Object>>,
    origin: Option<Box<Origin>>,
}

/// The object and the key that another object was read from.
#[derive(Clone)]
struct Origin {
    parent: Arc<Result<Object>>,
    key: Dynamic,
}

impl Reflected {
    pub(super) fn new(object: Object) -> Self {
        Self {
            object: Arc::new(Ok(object)),
            origin: None,
        }
    }

    pub(super) fn unreadable(error: Error) -> Self {
        Self {
            object: Arc::new(Err(error)),
            origin: None,
        }
    }

    pub(super) fn object(&self) -> Result<&Object> {
        Result::as_ref(&self.object).map_err(Error::clone)
    }

    pub(super) fn is_same_object(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.object, &other.object)
    }

    pub(super) fn get(&self, key: Dynamic) -> Result<Dynamic> {
        let object = self.object()?;
        let absolute_key = from_start(object, &key)?;
        let mut part = match object.get(&absolute_key)? {
            Some(part) => part,
            // A missing key gives `()`, as in rhai's own maps. If this were an error, rhai would pass
            // over it, and run `map[key] -= 1` as `map[key] = 1`.
            None if object.shape() == Shape::Map => Dynamic::UNIT,
            None => return Err(object.no_part(&absolute_key)),
        };
        if let Some(mut part) = part.write_lock::<Self>() {
            let parent = self.object.clone();
            part.origin = Some(Box::new(Origin { parent, key }));
        }
        Ok(part)
    }

    pub(super) fn set(&self, key: Dynamic, new: &Dynamic) -> Result<()> {
        let object = self.object()?;
        if self.is_write_back(&key, new)? {
            return Ok(());
        }
        // The new value is made before any lock is taken for writing, since it may be read from
        // another part of the same object.
        if object.shape() == Shape::Map {
            let ty = object.ty();
            let key = build(&key, ty.key().unwrap_or(ty))?;
            let new = build(new, ty.elem().unwrap_or(ty))?;
            return object.write(|mut map| map.set_map_index(key, new));
        }
        let part = object.part(&from_start(object, &key)?)?;
        let new = build(new, part.read(|place| Ok(place.ty()))?)?;
        part.write(|mut place| place.set(new))
    }

    /// Whether `new` is what the part already is.
    ///
    /// Rhai takes what it reads for a copy. So after `a.b.c = 1`, and even after some reads, it
    /// assigns `b` back to `a`. That must neither clone `b`, nor need `a` to be writable.
    fn is_write_back(&self, key: &Dynamic, new: &Dynamic) -> Result<bool> {
        if let Some(new) = reflected(new) {
            return Ok(new.origin.is_some_and(|origin| {
                Arc::ptr_eq(&origin.parent, &self.object) && is_same(&origin.key, key)
            }));
        }
        let object = self.object()?;
        let current = object.get(&from_start(object, key)?)?;
        Ok(current.is_some_and(|current| is_same(&current, new)))
    }

    /// The elements of a list or a tuple, and the keys of anything else.
    fn items(self) -> Result<Box<dyn Iterator<Item = Result<Dynamic>>>> {
        let object = self.object()?.clone();
        Ok(match object.shape() {
            Shape::List | Shape::Tuple => {
                Box::new((0..object.len()?).map(move |index| object.element(index)))
            }
            _ => Box::new(object.keys()?.into_iter().map(Ok)),
        })
    }
}

/// Turns a negative position in a list, which counts from its end, into one from its start.
pub(super) fn from_start(object: &Object, key: &Dynamic) -> Result<Dynamic> {
    if let (Shape::List | Shape::Tuple, Ok(index @ ..0)) = (object.shape(), key.as_int()) {
        let len = INT::try_from(object.len()?).unwrap_or(INT::MAX);
        if index + len >= 0 {
            return Ok(Dynamic::from_int(index + len));
        }
    }
    Ok(key.clone())
}

impl IntoIterator for Reflected {
    type Item = ScriptResult<Dynamic>;
    type IntoIter = Box<dyn Iterator<Item = Self::Item>>;

    fn into_iter(self) -> Self::IntoIter {
        match self.items() {
            Ok(items) => Box::new(items.map(|item| item.map_err(to_error))),
            Err(error) => Box::new(std::iter::once(Err(to_error(error)))),
        }
    }
}

impl fmt::Display for Reflected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &*self.object {
            Ok(object) => object.fmt(f),
            Err(error) => write!(f, "<{error}>"),
        }
    }
}
