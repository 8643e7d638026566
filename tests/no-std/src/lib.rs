//! Uses every macro, the registry and the main tools, with only `core` and `alloc`.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::pin::pin;
use core::task::{Context, Poll, Waker};
use core::time::Duration;

use gotype::prelude::*;
use gotype::{Result, view_of};

#[derive(Clone, Default)]
struct Pin(u8);

#[derive(GoType, Default)]
struct Sensor {
    #[go(tag(unit = "mV"))]
    pub reading: u16,
    pub period: Duration,
    pub limits: BTreeMap<String, u16>,
    pub pin: Option<Pin>,
    faults: Vec<Fault>,
}

#[derive(GoType)]
enum Fault {
    Stuck { at: u16 },
}

#[derive(GoType)]
struct Frame<'a> {
    pub payload: &'a [u8],
}

#[derive(GoType, Clone)]
struct Pair<T>(pub T, pub T);

#[go_methods]
impl Sensor {
    pub fn read(&self) -> u16 {
        self.reading
    }

    pub fn limit(&mut self, name: impl Into<String>, to: u16) {
        self.limits.insert(name.into(), to);
    }

    pub async fn settle(&self) -> u16 {
        self.reading + 1
    }
}

#[go_interface]
trait Readable {
    fn read(&self) -> u16;
}

/// Panics if any answer is wrong.
pub fn check() -> Result<()> {
    let ty = Type::lookup("Sensor")?;
    assert_eq!(ty.field(0).unwrap().tag().get("unit"), "mV");
    assert!(Type::of::<dyn Readable>().implementors().eq([ty]));

    let mut sensor = ty.zero()?.assert::<Sensor>()?;
    value_of(&mut sensor).path("reading")?.set_uint(7)?;
    value_of(&mut sensor).path("period")?.set_parsed("1m30s")?;
    value_of(&mut sensor)
        .path("pin")?
        .set(Any::opaque(Some(Pin(3))))?;
    value_of(&mut sensor).call_method("limit", args!["high", 9u16])?;
    assert_eq!(sensor.period, Duration::from_secs(90));
    assert_eq!(sensor.pin.as_ref().unwrap().0, 3);
    assert_eq!(sensor.limits["high"], 9);
    assert_eq!(Any::from(&sensor).assert_iface::<dyn Readable>()?.read(), 7);

    sensor.faults.push(Fault::Stuck { at: 4 });
    let faults = value_of(&sensor).path("faults")?;
    assert_eq!(faults.to_string(), "[Stuck { at: 4 }]");
    let typo = value_of(&sensor).field_by_name("raeding").unwrap_err();
    assert!(typo.to_string().contains("did you mean `reading`?"));

    let call = pin!(value_of(&sensor).call_async("settle", args![])?);
    let Poll::Ready(settled) = call.poll(&mut Context::from_waker(Waker::noop())) else {
        panic!("the method does not wait");
    };
    assert_eq!(settled.assert::<u16>()?, 8);

    let bytes = [1, 2];
    assert_eq!(view_of(&Frame { payload: &bytes }).field(0)?.len()?, 2);
    let pair = Pair(Box::new(1u8), Box::new(2));
    assert!(deep_equal(
        value_of(&pair),
        value_of(&pair).to_any()?.value()
    ));
    Ok(())
}
