//! Layered configuration: defaults, then a TOML or JSON file, then environment variables, then
//! `--set`, and last validation from tags. The other modules work on any type.
//!
//! ```text
//! cargo run --example config -- --file examples/config/shop.toml
//! SHOP_SERVER__PORT=9000 cargo run --example config -- --file examples/config/shop.json --set log.level=debug
//! cargo run --example config -- --set server.workers=0 --set log.level=loud
//! ```
//!
//! The last one fails, and lists everything that is wrong.

mod layers;
mod setting;
mod validate;

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::{CommandFactory, Parser};
use gotype::{GoType, value_of};

#[derive(GoType)]
#[go(export)]
struct Config {
    #[go(tag(validate = "required,max=40"))]
    name: String,
    server: Server,
    database: Database,
    log: Log,
}

#[derive(GoType)]
#[go(export)]
struct Server {
    host: IpAddr,
    #[go(tag(validate = "min=1"))]
    port: u16,
    #[go(tag(validate = "min=1,max=64"))]
    workers: u32,
    #[go(tag(config = ",string"))]
    timeout: Duration,
    #[go(tag(validate = "max=3"))]
    origins: Vec<String>,
}

#[derive(GoType, Default)]
#[go(export)]
struct Database {
    #[go(tag(validate = "required"))]
    user: String,
    #[go(redact, tag(validate = "required,min=8"))]
    password: String,
    #[go(redact, tag(validate = "min=1000,max=9999"))]
    pin: Option<u16>,
    replicas: Vec<Replica>,
}

#[derive(GoType)]
#[go(export)]
struct Replica {
    #[go(tag(validate = "required"))]
    host: String,
    #[go(tag(validate = "required"))]
    port: u16,
}

#[derive(GoType)]
#[go(export)]
struct Log {
    #[go(tag(validate = "oneof=debug info warn error"))]
    level: String,
    #[go(tag(validate = "min=0,max=1"))]
    sample: f64,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            name: "shop".into(),
            server: Server {
                host: Ipv4Addr::LOCALHOST.into(),
                port: 8080,
                workers: 4,
                timeout: Duration::from_secs(10),
                origins: Vec::new(),
            },
            database: Database::default(),
            log: Log {
                level: "info".into(),
                sample: 1.0,
            },
        }
    }
}

/// Prints the configuration that the defaults, files, `SHOP_` variables and settings give.
#[derive(Parser)]
#[command(name = "config")]
struct Arguments {
    /// Merges a TOML or a JSON file
    #[arg(long = "file", value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Sets one value, as in `server.port=9000`
    #[arg(long = "set", value_name = "PATH=VALUE")]
    settings: Vec<String>,
}

fn load(arguments: Arguments) -> Result<Config> {
    let mut config = Config::default();
    for file in arguments.files {
        layers::file(value_of(&mut config), &file).with_context(|| file.display().to_string())?;
    }
    layers::environment(value_of(&mut config), "SHOP_")?;
    for (index, setting) in arguments.settings.iter().enumerate() {
        let source = || format!("--set number {}", index + 1);
        let parts = setting.split_once('=').context("expected PATH=VALUE");
        let (path, text) = parts.with_context(source)?;
        setting::set(value_of(&mut config), path, text).with_context(source)?;
    }
    let failures = validate::validate(value_of(&config));
    ensure!(
        failures.is_empty(),
        "the configuration is invalid\n  {}",
        failures.join("\n  ")
    );
    Ok(config)
}

fn run() -> Result<()> {
    let output = match Arguments::try_parse() {
        Ok(arguments) => format!("{:#}\n", value_of(&load(arguments)?)),
        Err(help) if !help.use_stderr() => help.to_string(),
        // clap's own message quotes the argument, which may be a secret in the wrong place.
        Err(error) => bail!("{}\n{}", error.kind(), Arguments::command().render_usage()),
    };
    match io::stdout().write_all(output.as_bytes()) {
        // The reader has all that it wants, as with `| head`.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => Ok(written?),
    }
}

fn main() -> ExitCode {
    if let Err(error) = run() {
        eprintln!("error: {error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
