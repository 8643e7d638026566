//! Runs each program in `examples/` and checks what it prints.

mod closed_output;
mod config;
mod console;
mod inject;
mod plugins;
mod rpc;
mod run;
mod tour;
