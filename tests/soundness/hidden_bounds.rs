//! Rule 12: a hidden bound does not let a default body take a borrow to be `'static`.

use std::pin::Pin;

use gotype::Result;
use gotype::prelude::*;

use crate::support::refusal;

macro_rules! this {
    () => {
        Self
    };
}

#[go_interface]
trait Plugin {
    /// Given `&mut self`, a body with this bound could move the `Iface` to a `static`.
    fn is_static(&self) -> bool
    where
        this!(): Sized + 'static,
    {
        (self as &dyn std::any::Any).is::<Iface<'static, dyn Plugin>>()
    }
}

#[go_interface]
trait Extension: Plugin {}

trait Lasting<'a>: Sized + 'static {}

impl<T: 'static> Lasting<'_> for T {}

#[go_interface]
trait Hooked {
    /// It is written as `#[async_trait]` writes a method, but for the bound on `Self`.
    #[allow(dead_code, reason = "it must not be called")]
    fn hook<'life0, 'async_trait>(&'life0 self) -> Pin<Box<dyn Future<Output = ()> + 'async_trait>>
    where
        'life0: 'async_trait,
        Self: Lasting<'async_trait>,
    {
        panic!("this body takes `Self` to be `'static`")
    }
}

#[derive(GoType)]
struct Host(String);

#[go_methods]
impl Host {
    pub fn plugin(&self) -> Option<Iface<'_, dyn Plugin>> {
        Any::from(&self.0).assert_iface().ok()
    }

    pub fn hooked(&self) -> Option<Iface<'_, dyn Hooked>> {
        Any::from(&self.0).assert_iface().ok()
    }

    pub fn extension(&self) -> Option<Iface<'_, dyn Extension>> {
        Any::from(&self.0).assert_iface().ok()
    }
}

#[test]
fn a_bounded_default_body_does_not_run_on_a_borrow() -> Result<()> {
    let host = Host("text".into());
    for getter in ["plugin", "extension"] {
        let result = value_of(&host).call_method(getter, args![])?;
        let answer = result.value().elem()?.call_method("is_static", args![]);
        assert_eq!(refusal(answer), ErrorKind::Unsupported);
    }
    Ok(())
}

#[test]
fn a_bounded_default_body_runs_on_an_owned_value() -> Result<()> {
    let plugin = Any::new(Host("text".into())).assert_iface::<dyn Plugin>()?;
    let answer = value_of(&plugin).call_method("is_static", args![])?;
    assert!(answer.assert::<bool>()?);
    Ok(())
}

#[test]
fn a_bound_that_names_the_futures_lifetime_is_not_overlooked() -> Result<()> {
    let host = Host("text".into());
    let result = value_of(&host).call_method("hooked", args![])?;
    let call = result.value().elem()?.call_async_local("hook", args![]);
    assert_eq!(refusal(call), ErrorKind::NotFound);
    Ok(())
}
