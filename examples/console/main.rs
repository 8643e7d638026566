//! A prompt on a live object, with `get`, `set`, `call`, `methods` and tab completion. `console.rs` works on any type.
//!
//! ```text
//! cargo run --example console
//! printf 'set player.name Grace\ncall player.heal 5\nget player\n' | cargo run --example console
//! ```

mod console;
mod game;

use std::io::{ErrorKind, IsTerminal, Write, stdin, stdout};
use std::process::ExitCode;

use console::{Console, HELP};
use gotype::value_of;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Editor};

fn main() -> rustyline::Result<ExitCode> {
    match run() {
        // The reader has all that it wants, as with `| head`.
        Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::BrokenPipe => {
            Ok(ExitCode::SUCCESS)
        }
        outcome => outcome,
    }
}

fn run() -> rustyline::Result<ExitCode> {
    let mut game = game::Game::new();

    let config = Config::builder()
        .auto_add_history(true)
        .completion_type(CompletionType::List)
        .build();
    let mut editor = Editor::<Console, DefaultHistory>::with_config(config)?;
    editor.set_helper(Some(Console::new(value_of(&mut game))));

    let interactive = stdin().is_terminal();
    if interactive {
        writeln!(stdout(), "{HELP}\nTab completes.")?;
    }
    let mut status = ExitCode::SUCCESS;
    loop {
        let reply = match editor.readline(if interactive { "> " } else { "" }) {
            Ok(line) => match line.trim_start_matches('\u{feff}').trim() {
                "quit" => return Ok(status),
                line => editor
                    .helper_mut()
                    .expect("the helper was set above")
                    .run(line),
            },
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                Err("the line is not UTF-8".into())
            }
            Err(ReadlineError::Interrupted) => continue,
            Err(ReadlineError::Eof) => return Ok(status),
            Err(error) => return Err(error),
        };
        match reply {
            Ok(reply) if reply.is_empty() => {}
            Ok(reply) => writeln!(stdout(), "{reply}")?,
            Err(error) => {
                eprintln!("error: {error}");
                if !interactive {
                    status = ExitCode::FAILURE;
                }
            }
        }
    }
}
