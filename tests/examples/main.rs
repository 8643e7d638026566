//! Runs each program in `examples/` and checks what it prints.

mod config;
mod console;
mod plugins;
mod rpc;
mod run;
mod tour;
