//! Threads that race on the first use of each table. The types here are used nowhere else, so each use is a first one.

use std::process::Command;
use std::sync::Barrier;

use gotype::Result;
use gotype::prelude::*;

use crate::support::{Adder, Getter, refusal};

const THREADS: usize = 4;

/// Runs each step on every thread at once. A thread that fails keeps meeting the others, so that none hangs.
fn race(steps: &[fn() -> Result<()>]) {
    // Miri is slow, and needs few attempts, since it notices a race that merely could have happened.
    let most = if cfg!(miri) { 2 } else { usize::MAX };
    let steps = &steps[..steps.len().min(most)];
    let barrier = Barrier::new(THREADS);
    let run = || {
        let attempt = |step: &fn() -> Result<()>| {
            barrier.wait();
            std::panic::catch_unwind(|| step().unwrap()).is_err()
        };
        assert_eq!(
            steps.iter().map(attempt).filter(|&failed| failed).count(),
            0
        );
    };
    std::thread::scope(|scope| (0..THREADS).for_each(|_| drop(scope.spawn(run))));
}

/// A step for each of 32 types, told apart by a number from `$from` on.
macro_rules! steps {
    ($step:ident, $from:literal) => {
        steps!(@ $step, $from, 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31)
    };
    (@ $step:ident, $from:literal, $($n:literal)*) => { &[$($step::<{ $from | $n }>),*] };
}

#[derive(GoType)]
#[go(methods)]
struct Fresh<const N: u8> {
    pub n: u8,
}

#[go_methods]
impl<const N: u8> Fresh<N> {
    pub fn get(&self) -> u8 {
        N
    }

    pub fn add(&mut self, more: u8) -> u8 {
        self.n += more;
        self.n
    }
}

#[derive(GoType)]
struct Outer<const N: u8> {
    pub before: u64,
    #[go(embed)]
    pub fresh: Box<Fresh<N>>,
}

#[go_interface]
trait Absent {
    fn absent(&self);
}

#[test]
fn itabs_and_their_failures() {
    fn step<const N: u8>() -> Result<()> {
        let mut fresh = Fresh::<N> { n: 1 };
        assert_eq!(Any::from(&fresh).assert_iface::<dyn Getter>()?.get(), N);
        assert_eq!(
            refusal(Any::from(&fresh).assert_iface::<dyn Adder>()),
            ErrorKind::MissingMethod
        );
        assert_eq!(
            Any::from(&mut fresh).assert_iface::<dyn Adder>()?.add(N),
            N + 1
        );
        let message = Any::from(&fresh)
            .assert_iface::<dyn Absent>()
            .err()
            .unwrap()
            .to_string();
        assert!(message.contains(&format!("Fresh<{N}>")), "{message}");
        Ok(())
    }
    race(steps!(step, 32));
}

#[test]
fn method_sets_and_pointer_types() {
    fn step<const N: u8>() -> Result<()> {
        assert_eq!(
            value_of(&Fresh::<N> { n: 0 })
                .call_method("get", args![])?
                .assert::<u8>()?,
            N
        );
        let ty = Type::of::<Fresh<N>>();
        assert_eq!(
            (
                ty.num_method(),
                ty.pointer_to().num_method(),
                ty.pointer_to().elem()
            ),
            (1, 2, Some(ty))
        );
        Ok(())
    }
    race(steps!(step, 64));
}

#[test]
fn promotion() {
    fn step<const N: u8>() -> Result<()> {
        let mut outer = Outer::<N> {
            before: 0,
            fresh: Box::new(Fresh { n: 0 }),
        };
        value_of(&mut outer).field_by_name("n")?.set_uint(1)?;
        assert_eq!(
            value_of(&mut outer)
                .call_method("add", args![N])?
                .assert::<u8>()?,
            N + 1
        );
        assert_eq!(Any::from(&outer).assert_iface::<dyn Getter>()?.get(), N);
        Ok(())
    }
    race(steps!(step, 96));
}

#[derive(GoType)]
struct RacedFor;

#[go_methods]
impl RacedFor {
    pub fn get(&self) -> u8 {
        1
    }
}

/// Starts this binary again, through the emulator that `GOTYPE_TEST_RUNNER` names, if any.
fn this_program() -> Command {
    let program = std::env::current_exe().unwrap();
    let Some(runner) = std::env::var_os("GOTYPE_TEST_RUNNER") else {
        return Command::new(program);
    };
    let mut command = Command::new(runner);
    command.arg(program);
    command
}

/// The registry is read once in a process, so only a test that runs alone in one can race on that.
#[test]
fn the_registry() {
    const ALONE: &str = "GOTYPE_TEST_RUNS_ALONE";
    // Miri cannot start a process.
    if cfg!(miri) || std::env::var_os(ALONE).is_some() {
        return race(&[|| {
            assert_eq!(Type::lookup("RacedFor")?, Type::of::<RacedFor>());
            assert_eq!(
                value_of(&RacedFor)
                    .call_method("get", args![])?
                    .assert::<u8>()?,
                1
            );
            assert_eq!(
                Type::of::<dyn Getter>()
                    .implementors()
                    .filter(|ty| ty.name() == "RacedFor")
                    .count(),
                1
            );
            Ok(())
        }]);
    }
    for _ in 0..8 {
        let output = this_program()
            .args(["--exact", "races::the_registry"])
            .env(ALONE, "1")
            .output()
            .unwrap();
        assert!(
            output.status.success() && output.stdout.windows(8).any(|text| text == b"1 passed"),
            "{output:?}"
        );
    }
}
