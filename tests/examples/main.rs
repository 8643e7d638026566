//! Runs each program in `examples/` and checks what it prints.

mod console;
mod plugins;
mod run;
mod tour;
