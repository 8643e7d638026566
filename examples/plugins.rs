//! Finds every type that satisfies an interface, builds one by name, and calls it. There is no list of plugins to
//! keep, and no plugin names the trait.
//!
//! ```text
//! cargo run --example plugins
//! cargo run --example plugins -- Number first second
//! ```

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use gotype::prelude::*;

#[go_interface]
trait Filter {
    fn apply(&mut self, line: &str) -> String;
}

/// These could as well be in other crates.
mod filters {
    use gotype::{GoType, go_methods};

    /// Writes each line in capitals.
    #[derive(GoType)]
    pub struct Shout;

    #[go_methods]
    impl Shout {
        pub fn apply(&self, line: &str) -> String {
            line.to_uppercase()
        }
    }

    /// Numbers the lines.
    #[derive(GoType, Default)]
    pub struct Number {
        seen: usize,
    }

    #[go_methods]
    impl Number {
        pub fn apply(&mut self, line: &str) -> String {
            self.seen += 1;
            format!("{}. {line}", self.seen)
        }
    }

    /// Not a filter: its `apply` has another signature.
    #[derive(GoType)]
    pub struct Length;

    #[go_methods]
    impl Length {
        pub fn apply(&self, line: &str) -> usize {
            line.len()
        }
    }
}

/// Makes the zero value of the type with this name. As in Go, it takes a pointer to have the `&mut self` methods.
fn load(name: &str) -> gotype::Result<Iface<'static, dyn Filter>> {
    Type::lookup(name)?.zero()?.into_pointer()?.assert_iface()
}

fn run(name: &str, lines: &[impl AsRef<str>]) -> Result<(), Box<dyn Error>> {
    let mut filter = load(name)?;
    for line in lines {
        writeln!(io::stdout(), "{}", filter.apply(line.as_ref()))?;
    }
    Ok(())
}

fn show_all() -> Result<(), Box<dyn Error>> {
    for ty in Type::of::<dyn Filter>().implementors() {
        writeln!(io::stdout(), "# {ty}: {}", ty.doc())?;
        run(ty.name(), &["hello", "world"])?;
    }
    Ok(())
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let outcome = match arguments.split_first() {
        Some((name, lines)) => run(name, lines),
        None => show_all(),
    };
    let Err(error) = outcome else {
        return ExitCode::SUCCESS;
    };
    if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) {
        // The reader has all that it wants, as with `| head`.
        return ExitCode::SUCCESS;
    }
    eprintln!("error: {error}");
    ExitCode::FAILURE
}
