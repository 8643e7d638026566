//! Runs gotype, its peers, plain Rust and, if `go` is installed, Go on the same work, and prints the ratios.
//!
//! Arguments keep only the cases that one of them selects: see [`harness::is_wanted`]. With
//! `REPEAT=n`, each of those runs `n` times and nothing is printed, which suits a profiler.
//! `COUNT=1` is for `.ci/instructions`: see [`Suite::count`].

mod awaited;
mod data;
mod growth;
mod harness;
mod report;
mod systems {
    #[cfg(feature = "peers")]
    pub mod bevy;
    #[cfg(feature = "peers")]
    pub mod facet;
    pub mod gotype;
    pub mod plain;
}

use std::error::Error;
use std::process::{Command, Stdio};

use harness::{Row, Suite};

/// Go's rows; none if it is not installed.
fn go() -> Result<Vec<Row>, Box<dyn Error>> {
    let mut command = Command::new("go");
    command
        .args(["run", "."])
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/go"))
        .stderr(Stdio::inherit());
    let output = match command.output() {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => return Ok(Vec::new()),
        other => other?,
    };
    if !output.status.success() {
        return Err("the Go benchmark failed".into());
    }
    let row = |line: &str| {
        let [op, _, ns, allocs] = line.split('\t').collect::<Vec<_>>()[..] else {
            return Err(line.into());
        };
        Ok(Row {
            op: op.into(),
            system: "go",
            ns: ns.parse()?,
            allocs: allocs.parse()?,
            bytes: 0,
        })
    };
    String::from_utf8(output.stdout)?.lines().map(row).collect()
}

/// Every case but those that `growth` has to run apart.
fn suite(filters: &[String]) -> Suite {
    let mut suite = Suite::new(filters);
    data::add(&mut suite);
    systems::gotype::add(suite.system("gotype"));
    systems::plain::add(suite.system("plain"));
    #[cfg(feature = "peers")]
    systems::bevy::add(suite.system("bevy_reflect"));
    #[cfg(feature = "peers")]
    systems::facet::add(suite.system("facet"));
    awaited::add(&mut suite);
    growth::add(&mut suite);
    suite
}

fn main() -> Result<(), Box<dyn Error>> {
    let filters: Vec<String> = std::env::args().skip(1).collect();
    if let Ok(count) = std::env::var("REPEAT") {
        suite(&filters).repeat(count.parse()?);
        return Ok(());
    }
    if std::env::var_os("COUNT").is_some() {
        growth::itab_table(&filters, Suite::count);
        suite(&filters).count();
        return Ok(());
    }
    let mut rows = Vec::new();
    growth::itab_table(&filters, |suite| rows.extend(suite.run()));
    rows.extend(suite(&filters).run());
    rows.extend(growth::threads(&filters));
    if filters.is_empty() {
        rows.extend(go()?);
    }
    report::peers(&rows);
    report::growth(&rows);
    Ok(())
}
