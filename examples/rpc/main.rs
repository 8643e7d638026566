//! A JSON-RPC 2.0 server on standard input and output, with one request or batch on each line of at most 1 MiB.
//! `server.rs` exposes the exported methods of any value, and lists them as `rpc.methods`.
//!
//! ```text
//! echo '{"jsonrpc": "2.0", "method": "subtract", "params": [42, 23], "id": 1}' | cargo run --example rpc
//! echo '{"jsonrpc": "2.0", "method": "rpc.methods", "id": 2}' | cargo run --example rpc
//! ```

mod server;

use std::io;

use gotype::{GoType, go_methods, value_of};

#[derive(GoType, Default)]
struct Calculator {
    memory: Vec<i32>,
}

#[derive(GoType)]
struct Division {
    pub quotient: u64,
    #[go(tag(json = "remainder,omitempty"))]
    pub rest: u64,
}

#[go_methods]
impl Calculator {
    /// Takes one number from another.
    pub fn subtract(&self, minuend: i32, subtrahend: i32) -> i64 {
        i64::from(minuend) - i64::from(subtrahend)
    }

    /// Adds any number of numbers.
    #[go(variadic)]
    pub fn sum(&self, numbers: Vec<i32>) -> i64 {
        numbers.into_iter().map(i64::from).sum()
    }

    /// Divides whole numbers.
    pub fn divide(&self, dividend: u64, divisor: u64) -> Result<Division, String> {
        let quotient = dividend.checked_div(divisor).ok_or("division by zero")?;
        Ok(Division {
            quotient,
            rest: dividend % divisor,
        })
    }

    /// Replaces the numbers in memory.
    #[go(variadic)]
    pub fn update(&mut self, numbers: Vec<i32>) {
        self.forget();
        self.memory.extend(numbers);
    }

    /// Gives a number from memory. Past the end it panics, which the server survives.
    pub fn recall(&self, index: usize) -> i32 {
        self.memory[index]
    }

    /// Gives a greeting and its length.
    pub fn get_data(&self) -> (String, usize) {
        ("hello".into(), 5)
    }

    /// Not `pub`, so no client can call it.
    fn forget(&mut self) {
        self.memory.clear();
    }
}

fn main() -> io::Result<()> {
    let mut calculator = Calculator::default();
    let (input, output) = (io::stdin().lock(), io::stdout().lock());
    match server::serve(value_of(&mut calculator), input, output) {
        // The client has left.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome,
    }
}
