//! A lock of one's own, through `container::Lock`.

use std::cell::Cell;
use std::ops::{Deref, DerefMut};

use gotype::Result;
use gotype::container::Lock;
use gotype::prelude::*;

/// Its guard moves the content into itself, so a pointer to that is lost if the guard moves.
#[derive(GoType)]
#[go(lock)]
struct Checkout<T>(Cell<Option<T>>);

struct Loan<'a, T> {
    from: &'a Checkout<T>,
    content: Option<T>,
}

impl<T> Deref for Loan<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.content.as_ref().unwrap()
    }
}

impl<T> DerefMut for Loan<'_, T> {
    fn deref_mut(&mut self) -> &mut T {
        self.content.as_mut().unwrap()
    }
}

impl<T> Drop for Loan<'_, T> {
    fn drop(&mut self) {
        self.from.0.set(self.content.take());
    }
}

impl<T: GoType> Lock for Checkout<T> {
    type Content = T;

    fn new(content: T) -> Self {
        Self(Some(content).into())
    }

    fn get_mut(&mut self) -> &mut T {
        self.0.get_mut().as_mut().unwrap()
    }

    fn read(&self, wait: bool) -> Option<impl Deref<Target = T>> {
        self.write(wait)
    }

    fn write(&self, _: bool) -> Option<impl DerefMut<Target = T>> {
        let content = Some(self.0.take()?);
        Some(Loan {
            from: self,
            content,
        })
    }
}

#[test]
fn it_is_a_cell_whose_guard_may_move() -> Result<()> {
    let mut lock = Checkout::new(1u64);
    let value = value_of(&lock);
    assert_eq!(
        (value.kind(), value.ty().elem()),
        (Kind::Cell, Some(Type::of::<u64>()))
    );
    let mut moved = vec![value.borrow_mut()?];
    moved[0].value_mut().set_uint(2)?;
    refused!(value.borrow(), Borrowed);
    drop(moved);
    let moved = Box::new(value.borrow()?);
    assert_eq!(moved.value().uint()?, 2);
    drop(moved);

    value_of(&mut lock).elem()?.elem()?.set_uint(3)?;
    assert_eq!(*lock.get_mut(), 3);
    assert_eq!(Type::of::<Checkout<u64>>().parse("4")?.to_string(), "4");
    Ok(())
}

#[test]
fn its_code_does_not_run_behind_an_unexported_field() -> Result<()> {
    #[derive(GoType)]
    struct Owner(Checkout<u8>);

    let mut owner = Owner(Checkout::new(1));
    refused!(value_of(&owner).field(0)?.borrow(), Unexported);
    refused!(value_of(&mut owner).field(0)?.elem(), Unexported);
    assert_eq!(value_of(&owner).to_string(), "Owner(<Checkout<u8>>)");
    Ok(())
}
