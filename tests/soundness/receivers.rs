//! A call by name runs a default body with the `Self` that it really has, and an interface value
//! that borrows never passes for a `'static` one.

use std::any::type_name;

use gotype::Result;
use gotype::prelude::*;

use crate::support::refusal;

/// The usual helper for downcasting, which holds only for `'static` types.
trait AsAny {
    fn as_std_any(&self) -> &dyn std::any::Any;
}

impl<T: std::any::Any> AsAny for T {
    fn as_std_any(&self) -> &dyn std::any::Any {
        self
    }
}

#[go_interface]
trait Plugin: AsAny {
    fn size(&self) -> usize;

    fn is_plain_plugin(&self) -> bool {
        self.as_std_any().is::<Iface<'static, dyn Plugin>>()
    }
}

#[go_interface]
trait SentPlugin: Plugin + Send {}

#[go_interface]
trait Plain: Send + std::fmt::Debug {
    fn own_name(&self) -> &'static str {
        type_name::<Self>()
    }
}

#[go_interface]
trait Middle: Plain {}

#[go_interface]
trait Last: Middle {}

#[go_interface]
trait Lasting: Plain + 'static {}

#[derive(GoType)]
struct Host(String);

#[go_methods]
impl Host {
    pub fn size(&self) -> usize {
        self.0.len()
    }

    pub fn any(&self) -> Option<Any<'_>> {
        Some(Any::from(&self.0))
    }

    pub fn checked(&self) -> std::result::Result<Any<'_>, String> {
        Ok(Any::from(&self.0))
    }

    pub fn plugin(&self) -> Option<Iface<'_, dyn SentPlugin>> {
        Any::from(self).assert_iface().ok()
    }

    pub fn last(&self) -> Option<Iface<'_, dyn Last>> {
        Any::from(self).assert_iface().ok()
    }

    pub fn lasting(&self) -> Option<Iface<'_, dyn Lasting>> {
        Any::from(self).assert_iface().ok()
    }
}

fn host() -> Host {
    Host("text".into())
}

#[test]
fn an_inherited_default_body_sees_the_real_interface() -> Result<()> {
    #[derive(GoType)]
    struct Outer(#[go(embed)] Iface<'static, dyn SentPlugin>);

    let ask = |value: Value<'_>| {
        value
            .call_method("is_plain_plugin", args![])?
            .assert::<bool>()
    };
    let plain = Any::new(host()).assert_iface::<dyn Plugin>()?;
    let sent = Any::new(host()).assert_iface::<dyn SentPlugin>()?;
    assert!(ask(value_of(&plain))?);
    assert!(!ask(value_of(&sent))?);
    assert!(!ask(value_of(&Outer(sent)))?);

    let last = Any::new(host()).assert_iface::<dyn Last>()?;
    let name = value_of(&last).call_method("own_name", args![])?;
    assert_eq!(name.assert::<&str>()?, last.own_name());
    Ok(())
}

#[test]
fn a_default_body_that_may_need_static_does_not_run_on_a_borrow() -> Result<()> {
    let host = host();
    let call = |getter, method| {
        let result = value_of(&host).call_method(getter, args![])?;
        let iface = result.value().elem()?;
        iface.call_method(method, args![])?.into_owned()
    };
    assert_eq!(
        refusal(call("plugin", "is_plain_plugin")),
        ErrorKind::Unsupported
    );
    assert_eq!(refusal(call("lasting", "own_name")), ErrorKind::Unsupported);
    assert_eq!(call("plugin", "size")?.assert::<usize>()?, 4);
    assert!(call("last", "own_name")?.assert::<&str>()?.contains("Last"));
    Ok(())
}

#[test]
fn a_returned_interface_value_that_borrows_is_not_static() -> Result<()> {
    let host = host();
    let call = |name| value_of(&host).call_method(name, args![]);

    let any = call("any")?;
    let inner = any.value().elem()?;
    assert!(inner.downcast_ref::<Any<'static>>().is_none());
    assert_eq!(inner.kind(), Kind::Interface);
    assert_eq!(inner.view().elem()?.str()?, "text");
    assert_eq!(inner.to_any()?.assert::<String>()?, "text");

    let checked = call("checked")?;
    assert!(
        checked
            .value()
            .field(0)?
            .downcast_ref::<Any<'static>>()
            .is_none()
    );
    assert_eq!(checked.into_result().unwrap().value().str()?, "text");

    let last = call("last")?;
    assert!(
        last.value()
            .elem()?
            .into_ref::<Iface<'static, dyn Last>>()
            .is_err()
    );
    Ok(())
}
