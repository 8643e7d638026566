//! Shorthands for declarations.

/// Declares a `Composite` whose parts are the given types. It is a `GoType` when they are, and
/// otherwise a field of this type is still opened down to them.
macro_rules! container {
    ([$($generics:tt)*] $ty:ty, parts($($part:ident),*) $(, $lookups:tt)?) => {
        impl<$($generics)*> crate::impls::walk::Container for $ty where $($part: 'static),* {
            type Parts = parts!($(Own<$part>),*);
        }

        declare!([$($generics)*] $ty, parts($($part),*) $(, $lookups)?);
    };
}

/// Declares a generic type that holds other types: its parts.
///
/// `T as D` says that `T` is a part, and names its description for the builder. The type is a
/// `GoType` when each part is one. Any lookups by a borrowed key follow in braces.
macro_rules! composite {
    (
        [$($generics:tt)*] $ty:ty, $($part:ident as $description:ident),+ => $builder:expr
        $(, { $($items:tt)* })?
    ) => {
        impl<$($generics)*, $($description),+> Composite<parts!($($description),+)> for $ty
        where
            $($part: 'static, $description: Describe<Of = $part>,)+
        {
            const BUILDER: Builder<Self> = $builder;
        }

        container!([$($generics)*] $ty, parts($($part),+) $(, { $($items)* })?);
    };
}

/// Declares types that show no structure, with every trait that they have.
///
/// Each is `Type, "module" "Name"`, then any further calls on its builder, and then any lookups.
macro_rules! opaque {
    ($($ty:ty, $package:literal $name:literal $(.$method:ident($($argument:expr)?))* $(, $lookups:tt)?;)*) => {$(
        declare!(static $ty = probed!(opaque $ty).named(packed_names!($name), $package)$(.$method($($argument)?))* $(, $lookups)?);
    )*};
}

/// Writes trait methods of one line. `<Q: K>` stands for a borrowed form `Q` of the key `K`.
macro_rules! forward {
    ($(fn $name:ident$(<$Q:ident: $key:ty>)?($($params:tt)*) $(-> $result:ty)? = $body:expr;)*) => {$(
        #[inline]
        fn $name$(<$Q: ?Sized + ::core::hash::Hash + Ord>)?($($params)*) $(-> $result)?
        $(where $key: ::core::borrow::Borrow<$Q>)?
        {
            $body
        }
    )*};
}

/// The items of `List` for a type that dereferences to a mutable slice.
macro_rules! like_a_slice {
    () => {
        const CONTIGUOUS: bool = true;

        forward! {
            fn len(&self) -> usize = self.len();
            fn get(&self, index: usize) -> Option<&Self::Item> = self[..].get(index);
            fn get_mut(&mut self, index: usize) -> Option<&mut Self::Item> = self[..].get_mut(index);
            fn iter(&self) -> impl Iterator<Item = &Self::Item> = self[..].iter();
            fn iter_mut(&mut self) -> impl Iterator<Item = &mut Self::Item> = self[..].iter_mut();
            fn swap(&mut self, a: usize, b: usize) = self[..].swap(a, b);
            fn truncate(&mut self, len: usize) = self.truncate(len);
            fn capacity(&self) -> usize = self.capacity();
            fn as_slice(&self) -> Option<&[Self::Item]> = Some(self);
            fn as_mut_slice(&mut self) -> Option<&mut [Self::Item]> = Some(self);
        }
    };
}

/// Implements `Keyed` for a map from `K` to `V` with the standard library's method names, and
/// declares it. `$remove` gives the key and the value.
macro_rules! map {
    ([$($generics:tt)*] $ty:ty, $remove:ident, |$map:ident, $key:ident, $value:ident| $insert:expr) => {
        impl<$($generics)*> Keyed for $ty {
            type Key = K;
            type Value = V;

            forward! {
                fn len(&self) -> usize = self.len();
                fn iter(&self) -> impl Iterator<Item = (&K, &V)> = self.iter();
                fn iter_mut(&mut self) -> impl Iterator<Item = (&K, &mut V)> = self.iter_mut();
                fn get(&self, key: &K) -> Option<&V> = self.get(key);
                fn get_mut(&mut self, key: &K) -> Option<&mut V> = self.get_mut(key);
                fn remove(&mut self, key: &K) -> Option<V> =
                    self.$remove(key).map(crate::impls::keys::without_key);
                fn clear(&mut self) = self.clear();
                fn get_borrowed<Q: K>(&self, key: &Q) -> Option<&V> = self.get(key);
                fn get_borrowed_mut<Q: K>(&mut self, key: &Q) -> Option<&mut V> = self.get_mut(key);
                fn remove_borrowed<Q: K>(&mut self, key: &Q) -> Option<V> =
                    self.$remove(key).map(crate::impls::keys::without_key);
            }

            fn insert<E>(
                &mut self,
                $key: K,
                value: impl FnOnce() -> Result<V, E>,
            ) -> Result<Option<&mut V>, E> {
                let ($map, $value) = (self, value()?);
                Ok(Some($insert))
            }
        }

        composite!([$($generics)*] $ty, K as Key, V as Value => Builder::<Self>::new().keyed::<Key, Value>());
    };
}

/// The same, for a set of `T`.
macro_rules! set {
    ([$($generics:tt)*] $ty:ty, $take:ident) => {
        impl<$($generics)*> Keyed for $ty {
            type Key = T;
            type Value = T;

            const IS_SET: bool = true;

            forward! {
                fn len(&self) -> usize = self.len();
                fn iter(&self) -> impl Iterator<Item = (&T, &T)> =
                    self.iter().map(|member| (member, member));
                fn get(&self, member: &T) -> Option<&T> = self.get(member);
                fn remove(&mut self, member: &T) -> Option<T> = self.$take(member);
                fn clear(&mut self) = self.clear();
                fn get_borrowed<Q: T>(&self, member: &Q) -> Option<&T> = self.get(member);
                fn remove_borrowed<Q: T>(&mut self, member: &Q) -> Option<T> = self.$take(member);
            }

            fn insert<E>(
                &mut self,
                member: T,
                _: impl FnOnce() -> Result<T, E>,
            ) -> Result<Option<&mut T>, E> {
                self.insert(member);
                Ok(None)
            }
        }

        composite!([$($generics)*] $ty, T as D => Builder::<Self>::new().keyed::<D, D>());
    };
}

/// Declares a lock, given its methods that wait and that try, for reading and for writing.
///
/// A function `acquire` must be in scope to choose between each pair. `$checked` takes the result of
/// `get_mut`.
#[cfg(feature = "std")]
macro_rules! lock {
    ($lock:ident, $read:ident $try_read:ident, $write:ident $try_write:ident, $checked:expr) => {
        impl<T: 'static> SharedCell for $lock<T> {
            type Content = T;

            forward! {
                fn new(content: T) -> Self = Self::new(content);
                fn get_mut(&mut self) -> Result<&mut T, Denied> = $checked(self.get_mut());
                fn read(&self, wait: bool) -> Result<impl Deref<Target = T>, Denied> =
                    acquire(wait, || self.$read(), || self.$try_read());
                fn write(&self, wait: bool) -> Result<impl DerefMut<Target = T>, Denied> =
                    acquire(wait, || self.$write(), || self.$try_write());
            }
        }

        composite!([T] $lock<T>, T as D => Builder::<Self>::new().cell::<Builtin, D>());
    };
}

/// Declares `OnceCell` or `OnceLock`.
macro_rules! once {
    ($cell:ident) => {
        impl<T: 'static> SharedCell for $cell<T> {
            type Content = T;

            const IS_ONCE: bool = true;

            forward! {
                fn new(content: T) -> Self = Self::from(content);
                fn get_mut(&mut self) -> Result<&mut T, Denied> = self.get_mut().ok_or(Denied::Empty);
                fn read(&self, _: bool) -> Result<impl Deref<Target = T>, Denied> =
                    self.get().ok_or(Denied::Empty);
                fn write(&self, _: bool) -> Result<impl DerefMut<Target = T>, Denied> =
                    Err::<&mut T, _>(Denied::ReadOnly);
            }
        }

        composite!([T] $cell<T>, T as D => {
            Builder::<Self>::new().cell::<Builtin, D>().defaulted().clone_by(|cell| match cell.get() {
                Some(content) => clone_value::<D>(content).map(Self::from),
                None => Ok(Self::new()),
            })
        });
    };
}

/// Implements the public trait `Sequence` for a built-in `List`.
macro_rules! public_sequence {
    ([$($generics:tt)*] $ty:ty, $item:ty) => {
        impl<$($generics)*> crate::container::Sequence for $ty {
            type Item = $item;

            const ADDRESSABLE: bool = <Self as List>::ADDRESSABLE;

            forward! {
                fn len(&self) -> usize = <Self as List>::len(self);
                fn get(&self, index: usize) -> Option<&$item> = <Self as List>::get(self, index);
                fn get_mut(&mut self, index: usize) -> Option<&mut $item> =
                    <Self as List>::get_mut(self, index);
                fn iter(&self) -> impl Iterator<Item = &$item> = <Self as List>::iter(self);
                fn iter_mut(&mut self) -> impl Iterator<Item = &mut $item> =
                    <Self as List>::iter_mut(self);
                fn push(&mut self, item: $item) = <Self as List>::push(self, item);
                fn pop(&mut self) -> Option<$item> = <Self as List>::pop(self);
                fn swap(&mut self, a: usize, b: usize) = <Self as List>::swap(self, a, b);
                fn capacity(&self) -> usize = <Self as List>::capacity(self);
                fn as_slice(&self) -> Option<&[$item]> = <Self as List>::as_slice(self);
                fn as_mut_slice(&mut self) -> Option<&mut [$item]> =
                    <Self as List>::as_mut_slice(self);
            }
        }
    };
}

/// Implements the public trait `Map` for a built-in map from `K` to `V`.
macro_rules! public_map {
    ([$($generics:tt)*] $ty:ty) => {
        impl<$($generics)*> crate::container::Map for $ty {
            type Key = K;
            type Value = V;

            forward! {
                fn len(&self) -> usize = self.len();
                fn iter(&self) -> impl Iterator<Item = (&K, &V)> = self.iter();
                fn iter_mut(&mut self) -> impl Iterator<Item = (&K, &mut V)> = self.iter_mut();
                fn get(&self, key: &K) -> Option<&V> = self.get(key);
                fn get_mut(&mut self, key: &K) -> Option<&mut V> = self.get_mut(key);
                fn remove(&mut self, key: &K) -> Option<V> = <Self as Keyed>::remove(self, key);
                fn clear(&mut self) = self.clear();
                fn get_borrowed<Q: K>(&self, key: &Q) -> Option<&V> = self.get(key);
                fn get_borrowed_mut<Q: K>(&mut self, key: &Q) -> Option<&mut V> = self.get_mut(key);
                fn remove_borrowed<Q: K>(&mut self, key: &Q) -> Option<V> =
                    <Self as Keyed>::remove_borrowed(self, key);
            }

            fn insert(&mut self, key: K, value: V) -> &mut V {
                let value = || Ok::<V, ::core::convert::Infallible>(value);
                let Ok(inserted) = <Self as Keyed>::insert(self, key, value);
                inserted.expect("a map gives its new value")
            }
        }
    };
}

/// Implements the public trait `Set` for a built-in set of `T`.
macro_rules! public_set {
    ([$($generics:tt)*] $ty:ty) => {
        impl<$($generics)*> crate::container::Set for $ty {
            type Item = T;

            forward! {
                fn len(&self) -> usize = self.len();
                fn iter(&self) -> impl Iterator<Item = &T> = self.iter();
                fn get(&self, item: &T) -> Option<&T> = self.get(item);
                fn insert(&mut self, item: T) = _ = self.insert(item);
                fn take(&mut self, item: &T) -> Option<T> = <Self as Keyed>::remove(self, item);
                fn clear(&mut self) = self.clear();
                fn get_borrowed<Q: T>(&self, item: &Q) -> Option<&T> = self.get(item);
                fn take_borrowed<Q: T>(&mut self, item: &Q) -> Option<T> =
                    <Self as Keyed>::remove_borrowed(self, item);
            }
        }
    };
}
