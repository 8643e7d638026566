//! Layered configuration: defaults, then a TOML or JSON file, then environment variables, then `--set`, and last
//! validation from tags. `layers.rs` and `validate.rs` work on any type.
//!
//! ```text
//! cargo run --example config -- --file examples/config/shop.toml
//! SHOP_SERVER__PORT=9000 cargo run --example config -- --file examples/config/shop.json --set log.level=debug
//! cargo run --example config -- --set server.workers=0 --set log.level=loud
//! ```
//!
//! The last one fails, and lists everything that is wrong.

mod layers;
mod validate;

use std::net::{IpAddr, Ipv4Addr};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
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

const USAGE: &str = "usage: config [--file FILE]... [--set PATH=VALUE]...";

#[derive(Default)]
struct Arguments {
    help: bool,
    files: Vec<PathBuf>,
    settings: Vec<(String, String)>,
}

/// No message quotes an argument, which may be a secret in the wrong place.
fn arguments() -> Result<Arguments> {
    let mut parsed = Arguments::default();
    let mut arguments = std::env::args_os().enumerate().skip(1);
    while let Some((position, argument)) = arguments.next() {
        let argument = argument
            .to_str()
            .with_context(|| format!("argument {position} is not UTF-8"))?;
        let joined = argument
            .split_once('=')
            .map(|(flag, value)| (flag, Some((position, value.into()))));
        match joined.unwrap_or_else(|| (argument, arguments.next())) {
            ("--help" | "-h", _) => {
                return Ok(Arguments {
                    help: true,
                    ..parsed
                });
            }
            ("--file", Some((_, file))) => parsed.files.push(file.into()),
            ("--set", Some((position, setting))) => {
                let (path, text) = (setting.to_str().and_then(|setting| setting.split_once('=')))
                    .with_context(|| {
                    format!("argument {position} must be PATH=VALUE, in UTF-8")
                })?;
                parsed.settings.push((path.into(), text.into()));
            }
            _ => bail!("argument {position} is not an option with its value\n{USAGE}"),
        }
    }
    Ok(parsed)
}

fn load(
    Arguments {
        files, settings, ..
    }: Arguments,
) -> Result<Config> {
    let mut config = Config::default();
    for file in files {
        layers::file(value_of(&mut config), &file).with_context(|| file.display().to_string())?;
    }
    layers::environment(value_of(&mut config), "SHOP_")?;
    for (path, text) in settings {
        layers::set(value_of(&mut config), &path, &text)
            .with_context(|| format!("--set {path}"))?;
    }
    let failures = validate::validate(value_of(&config));
    ensure!(
        failures.is_empty(),
        "the configuration is invalid\n  {}",
        failures.join("\n  ")
    );
    Ok(config)
}

fn run(arguments: Arguments) -> Result<String> {
    Ok(if arguments.help {
        USAGE.into()
    } else {
        format!("{:#}", value_of(&load(arguments)?))
    })
}

fn main() -> ExitCode {
    match arguments().and_then(run) {
        Ok(output) => {
            println!("{output}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
