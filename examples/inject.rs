//! Injects services by interface, and tests one with a mock. No service names the trait that it satisfies.
//!
//! ```text
//! cargo run --example inject
//! cargo test --example inject
//! ```

use std::io::{self, Write};

use gotype::prelude::*;

#[go_interface]
trait Clock {
    fn hour(&self) -> u8;
}

#[go_interface(proxy)]
trait Mailer {
    fn send(&self, to: &str, text: &str) -> Result<(), String>;
}

#[derive(GoType)]
struct FixedClock(u8);

#[go_methods]
impl FixedClock {
    pub fn hour(&self) -> u8 {
        self.0
    }
}

#[derive(GoType)]
struct Console;

#[go_methods]
impl Console {
    pub fn send(&self, to: &str, text: &str) -> Result<(), String> {
        match writeln!(io::stdout(), "To {to}: {text}") {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.to_string()),
            _ => Ok(()),
        }
    }
}

/// Its fields say what it needs.
#[derive(GoType)]
struct Signup {
    pub clock: Iface<'static, dyn Clock>,
    pub mailer: Iface<'static, dyn Mailer>,
}

impl Signup {
    fn welcome(&self, user: &str) -> Result<(), String> {
        let time = if self.clock.hour() < 12 {
            "morning"
        } else {
            "day"
        };
        self.mailer.send(user, &format!("Good {time}, and welcome"))
    }
}

/// Builds a `T`, and gives each of its fields the first service that satisfies that field's interface.
fn inject<T: GoType>(mut services: Vec<Any<'static>>) -> gotype::Result<T> {
    let built = Type::of::<T>().build(|field| {
        let satisfies = |service: &Any<'_>| service.ty().implements(field.ty());
        let Some(position) = services.iter().position(satisfies) else {
            let message = format!("no service satisfies `{}`", field.ty());
            return Err(gotype::Error::new(ErrorKind::NotFound, message));
        };
        Ok(services.remove(position))
    });
    built?.assert()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let signup: Signup = inject(vec![Any::new(Console), Any::new(FixedClock(9))])?;
    Ok(signup.welcome("ada@example.com")?)
}

#[test]
fn a_user_is_greeted_by_the_hour_and_told_of_a_failure() {
    let mock = Iface::<dyn Mailer>::from_fn(|_, arguments| {
        assert_eq!(arguments[1].downcast_ref(), Some("Good day, and welcome"));
        Any::new(Err::<(), _>(format!("{} is unknown", arguments[0])))
    });
    let signup: Signup = inject(vec![mock.into_any(), Any::new(FixedClock(15))]).unwrap();
    assert_eq!(signup.welcome("bob"), Err("bob is unknown".into()));
}
