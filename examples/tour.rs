//! A first look: fields and tags, a refused set and an accepted one, and calls by name.
//!
//! ```text
//! cargo run --example tour
//! ```

use std::error::Error;
use std::io::{self, Write};

use gotype::prelude::*;

#[derive(GoType)]
struct User {
    #[go(tag(json = "user_name"))]
    pub name: String,
    #[go(tag(json = "age,omitempty"))]
    pub age: u8,
    #[go(redact)]
    pin: u16,
}

#[go_methods]
impl User {
    pub fn greet(&self, greeting: &str) -> String {
        format!("{greeting}, {}!", self.name)
    }

    pub fn birthday(&mut self) -> u8 {
        self.age += 1;
        self.age
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    match tour(&mut io::stdout()) {
        // The reader has all that it wants, as with `| head`.
        Err(error) if is_broken_pipe(&*error) => Ok(()),
        outcome => outcome,
    }
}

fn tour(out: &mut impl Write) -> Result<(), Box<dyn Error>> {
    let mut user = User {
        name: "Ada".into(),
        age: 36,
        pin: 1234,
    };

    writeln!(out, "Fields and tags")?;
    for (field, value) in value_of(&user).fields()? {
        let (name, ty, tag) = (field.name(), field.ty(), field.tag().get("json"));
        writeln!(out, "  {name}: {ty} = {value:?}, json tag {tag:?}")?;
    }

    // As in Go, a set needs a pointer (`&mut`) and an exported (`pub`) field.
    writeln!(out, "\nSets")?;
    let mut shared_name = value_of(&user).field_by_name("name")?;
    report(out, shared_name.set_string("Grace"))?;
    report(out, value_of(&mut user).field_by_name("pin")?.set_uint(0))?;
    report(out, value_of(&mut user).field_by_name("age")?.set_uint(300))?;
    let mut name = value_of(&mut user).field_by_name("name")?;
    report(out, name.set_string("Grace"))?;
    writeln!(out, "  now {}", value_of(&user))?;

    writeln!(out, "\nMethods")?;
    for method in type_of(&mut user).methods() {
        writeln!(out, "  {method}")?;
    }

    writeln!(out, "\nCalls by name")?;
    let greeting = value_of(&user).call_method("greet", args!["Hello"])?;
    writeln!(out, "  greet: {}", greeting.assert::<String>()?)?;
    let age = value_of(&mut user).call_method("birthday", args![])?;
    writeln!(out, "  birthday: {}", age.assert::<u8>()?)?;
    report(out, value_of(&user).call_method("gret", args!["Hello"]))?;
    report(out, value_of(&user).call_method("greet", args![7]))?;
    Ok(())
}

fn report<T>(out: &mut impl Write, outcome: gotype::Result<T>) -> io::Result<()> {
    match outcome {
        Ok(_) => writeln!(out, "  accepted"),
        Err(error) => writeln!(out, "  refused: {error}"),
    }
}

fn is_broken_pipe(error: &(dyn Error + 'static)) -> bool {
    let kind = error.downcast_ref().map(io::Error::kind);
    kind == Some(io::ErrorKind::BrokenPipe)
}
