use std::collections::BTreeMap;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

use gotype::{GoType, value_of};

use crate::run::{Outcome, assert_mentions, example, run};

#[path = "../../examples/config/validate.rs"]
mod validate;

const TOML: &str = include_str!("../../examples/config/shop.toml");
const JSON: &str = include_str!("../../examples/config/shop.json");

const LOADED: &str = r#"Config {
    name: "corner shop",
    server: Server {
        host: 0.0.0.0,
        port: 8443,
        workers: 4,
        timeout: 30s,
        origins: [
            "https://shop.example",
        ],
    },
    database: Database {
        user: "shop",
        password: <redacted>,
        pin: <redacted>,
        replicas: [
            Replica {
                host: "replica.example",
                port: 5432,
            },
        ],
    },
    log: Log {
        level: "warn",
        sample: 1.0,
    },
}
"#;

/// Runs the example on the sample file, with these variables and these `--set`s.
fn layered(variables: &[(&str, &str)], settings: &[&str]) -> Outcome {
    let mut command = example("config");
    command
        .envs(variables.iter().copied())
        .args(settings.iter().flat_map(|setting| ["--set", setting]));
    run(command.args(["--file", "examples/config/shop.toml"]), "")
}

/// Runs the example on a file with this extension and content.
fn load(extension: &str, content: impl AsRef<[u8]>) -> Outcome {
    static NEXT: AtomicUsize = AtomicUsize::new(0);
    let name = format!(
        "config-{}-{}.{extension}",
        std::process::id(),
        NEXT.fetch_add(1, Ordering::Relaxed)
    );
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&path, content).unwrap();
    let mut outcome = run(example("config").arg("--file").arg(&path), "");
    std::fs::remove_file(&path).unwrap();
    outcome.stderr = outcome.stderr.replace(path.to_str().unwrap(), "FILE");
    outcome
}

#[test]
fn a_file_overrides_only_the_defaults_that_it_mentions() {
    assert_eq!(load("toml", TOML).success(), LOADED);
    assert_eq!(load("json", JSON).success(), LOADED);
}

#[test]
fn variables_override_the_file_and_flags_override_both() {
    let variables = [
        ("SHOP_SERVER__PORT", "9000"),
        ("SHOP_LOG__LEVEL", "error"),
        ("SHOP_DATABASE__REPLICAS__0__PORT", "6000"),
        ("SHOPPING", "ignored"),
    ];
    let settings = [
        "log.level=info",
        "log.level=debug",
        "name=a=b",
        "server.origins=x, y",
        "database.pin=1234",
    ];
    let expected = (LOADED
        .replace("8443", "9000")
        .replace("5432", "6000")
        .replace("warn", "debug"))
    .replace("corner shop", "a=b")
    .replace("\"https://shop.example\",", "\"x\",\n            \"y\",");
    assert_eq!(layered(&variables, &settings).success(), expected);
    assert_mentions(
        &layered(&[], &["server.origins="]).success(),
        &["origins: [],"],
    );
}

#[test]
fn options_take_their_values_either_way_and_paths_any_case() {
    let arguments = [
        "--file=examples/config/shop.toml",
        "--set=name=A=b",
        "--set",
        "Server.Port=9000",
    ];
    let expected = LOADED.replace("corner shop", "A=b").replace("8443", "9000");
    assert_eq!(
        run(example("config").args(arguments), "").success(),
        expected
    );
    for help in ["--help", "-h"] {
        assert_mentions(
            &run(example("config").arg(help), "").success(),
            &["Usage: config"],
        );
    }
}

#[test]
fn a_file_is_read_strictly() {
    for (extension, text, cause) in [
        (
            "toml",
            "[server]\nport = 1\nPort = 2",
            "server: unknown field `Port`",
        ),
        (
            "json",
            r#"{"server": {"port": 1, "port": 2}}"#,
            "server: repeated field `port`",
        ),
        (
            "toml",
            "[[database.replicas]]\nhost = 'a'",
            "database.replicas[0]: missing field `port`",
        ),
    ] {
        assert_mentions(&load(extension, text).failure(), &["FILE", cause]);
    }
}

#[test]
fn a_list_is_not_a_section() {
    for text in ["server = ['1.1.1.1', 1]", "[[server]]\nport = 1"] {
        assert_mentions(
            &load("toml", text).failure(),
            &["server: invalid type: sequence, expected the fields of Server"],
        );
    }
}

#[test]
fn validation_reports_every_failure_with_its_path() {
    let settings = [
        "name=",
        "server.port=0",
        "server.workers=65",
        "server.origins=a,b,c,d",
        "database.password=sésame!",
        "database.pin=999",
        "database.replicas[0].host=",
        "log.level=loud",
        "log.sample=NaN",
    ];
    let expected = r#"error: the configuration is invalid
  name: is required
  server.port: must be at least 1, but is 0
  server.workers: must be at most 64, but is 65
  server.origins: must have at most 3 elements, but is ["a", "b", "c", "d"]
  database.password: must have at least 8 characters, but is <redacted>
  database.pin: must be at least 1000, but is <redacted>
  database.replicas[0].host: is required
  log.level: must be one of debug, info, warn, error, but is "loud"
  log.sample: must be at least 0, but is NaN
"#;
    assert_eq!(layered(&[], &settings).failure(), expected);
}

#[test]
fn bounds_are_inclusive() {
    let settings = [
        "server.port=1",
        "server.workers=64",
        "database.password=12345678",
        "log.sample=0",
    ];
    assert_mentions(
        &layered(&[], &settings).success(),
        &["port: 1,", "workers: 64,", "sample: 0.0,"],
    );
}

#[test]
fn validation_works_on_other_types_and_names_a_bad_rule() {
    #[derive(GoType)]
    #[go(export)]
    struct Limit {
        #[go(tag(validate = "min=-1"))]
        floor: Box<i8>,
        #[go(redact, tag(validate = "oneof=1 2"))]
        allowed: u8,
        #[go(tag(validate = "required"))]
        absent: Option<u8>,
        #[go(tag(validate = "mni=1"))]
        misspelt: u8,
        #[go(tag(validate = "min=1"))]
        flag: bool,
    }
    let limit = Limit {
        floor: Box::new(-2),
        allowed: 2,
        absent: None,
        misspelt: 1,
        flag: true,
    };
    let expected = [
        r#"["a"].floor: must be at least -1, but is -2"#,
        r#"["a"].absent: is required"#,
        r#"["a"].misspelt: `mni=1` is not a rule for `u8`"#,
        r#"["a"].flag: `min=1` is not a rule for `bool`"#,
    ];
    assert_eq!(
        validate::validate(value_of(&BTreeMap::from([("a", Some(limit))]))),
        expected
    );
}

#[test]
fn an_unknown_key_names_the_nearest() {
    for (outcome, source) in [
        (load("toml", "[server]\nprot = 1"), "FILE"),
        (load("json", r#"{"server": {"prot": 1}}"#), "FILE"),
        (
            layered(&[("SHOP_SERVER__PROT", "1")], &[]),
            "SHOP_SERVER__PROT",
        ),
        (layered(&[], &["server.prot=1"]), "--set number 1"),
    ] {
        assert_mentions(
            &outcome.failure(),
            &[source, "server", "did you mean `port`?"],
        );
    }
}

#[test]
fn a_bad_value_is_named_with_its_source() {
    let toml = TOML.replace("5432", "70000");
    assert_mentions(
        &load("toml", toml).failure(),
        &["FILE", "database.replicas[0].port", "70000"],
    );
    assert_mentions(
        &load("json", JSON.replace("0.0.0.0", "here")).failure(),
        &["FILE", "server.host", "line 3"],
    );
    assert_mentions(
        &layered(&[("SHOP_SERVER__PORT", "http")], &[]).failure(),
        &["SHOP_SERVER__PORT", "http", "u16"],
    );
    assert_mentions(
        &layered(&[], &["server.port=70000"]).failure(),
        &["--set number 1: server.port", "70000 does not fit"],
    );
}

#[test]
fn no_error_quotes_a_secret() {
    let arguments = |arguments: &[&str]| run(example("config").args(arguments), "");
    for (outcome, place) in [
        (load("toml", "[database]\npassword = \"s7531"), "line 2"),
        (
            load("toml", "[database]\npassword = s7531"),
            "line 2 column 12",
        ),
        (
            load("toml", "[database]\npassword = 7531"),
            "database.password",
        ),
        (
            load("toml", "[database]\npasword = \"s7531\""),
            "did you mean `password`?",
        ),
        (
            load(
                "toml",
                "[database]\npassword = \"s7531\"\npassword = \"s7531\"",
            ),
            "line 3",
        ),
        (load("toml", "[database]\npin = 753199"), "database.pin"),
        (
            load(
                "toml",
                "[database]\npin = 753199999999999999999999999999999999999999999",
            ),
            "database.pin",
        ),
        (
            load("toml", "database = { password = \"s7531\", user = 1 }"),
            "database.user",
        ),
        (
            load("json", r#"{"database": {"password": 7531}}"#),
            "database.password",
        ),
        (
            load("json", r#"{"database": {"pin": "s7531"}}"#),
            "database.pin",
        ),
        (
            load("json", r#"{"database": {"password": s7531}}"#),
            "line 1",
        ),
        (
            layered(&[("SHOP_DATABASE__PIN", "s7531")], &[]),
            "SHOP_DATABASE__PIN",
        ),
        (
            layered(&[("SHOP_DATABASE__PASWORD", "s7531")], &[]),
            "did you mean `password`?",
        ),
        (
            layered(&[("SHOP_DATABASE", "shop:s7531@host")], &[]),
            "is a section",
        ),
        (
            layered(&[], &["database.replicas=shop:s7531@host"]),
            "is a section",
        ),
        (layered(&[], &["database.pin=753199"]), "database.pin"),
        (
            layered(&[], &["database.password=s7531"]),
            "database.password",
        ),
        (
            layered(&[], &["database.password:s7531"]),
            "--set number 1: expected PATH=VALUE",
        ),
        (
            arguments(&["--set", "database.password=", "s7531"]),
            "unexpected argument",
        ),
        (
            layered(&[], &["database.password:s7531=="]),
            "expected a path",
        ),
        (
            layered(&[], &["database.password.s7531=="]),
            "database.password: the path goes on",
        ),
        (
            layered(&[], &["database.passwords7531x=="]),
            "database: unknown setting",
        ),
        (
            layered(&[], &["database.replicas[7531]=="]),
            "an index below 1",
        ),
        (
            layered(&[], &["s7531=="]),
            "the configuration: unknown setting",
        ),
        (
            arguments(&["--set=database.password=s7531"]),
            "database.password",
        ),
        (arguments(&["--sett=database.password=s7531"]), "Usage"),
        (
            load("json", r#"{"database": "postgres://u:s7531@h/db"}"#),
            "database: not a valid `Database`",
        ),
        (
            load("toml", "database = 'postgres://u:s7531@h/db'"),
            "database: not a valid `Database`",
        ),
        (
            load("json", r#""postgres://u:s7531@h/db""#),
            "not a valid `Config`",
        ),
    ] {
        let message = outcome.failure();
        assert_mentions(&message, &[place]);
        assert!(!message.contains("7531"), "{message}");
    }
}

#[test]
fn files_load_alike_however_they_were_saved() {
    for (extension, text) in [("toml", TOML), ("json", JSON)] {
        for saved in [
            text.replace('\n', "\r\n"),
            format!("\u{feff}{text}"),
            format!("\n\n{}", text.replace('\n', " \t\n\n")),
            text.trim_end().into(),
        ] {
            assert_eq!(load(extension, &saved).success(), LOADED, "{saved}");
        }
        assert_eq!(load(&extension.to_uppercase(), text).success(), LOADED);
    }
}

#[test]
fn an_empty_file_is_like_none() {
    let expected = "error: the configuration is invalid\n  database.user: is required\n  database.password: is required\n";
    assert_eq!(run(&mut example("config"), "").failure(), expected);
    for extension in ["toml", "json"] {
        for text in ["", "\r\n", "\u{feff}"] {
            assert_eq!(load(extension, text).failure(), expected);
        }
    }
}

#[test]
fn a_file_that_cannot_load_says_why() {
    let utf16: Vec<u8> = format!("\u{feff}{TOML}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_mentions(&load("toml", utf16).failure(), &["FILE", "UTF-8"]);
    assert_mentions(
        &load("yaml", "name: shop").failure(),
        &["FILE", "`.toml` or `.json`"],
    );
    assert_mentions(
        &load("json", format!("{JSON}{JSON}")).failure(),
        &["FILE", "trailing characters", "line 11"],
    );
    assert_mentions(
        &load("json", r#"{"name": "shop",}"#).failure(),
        &["FILE", "trailing commas", "line 1 column 17"],
    );
    assert_mentions(
        &run(example("config").args(["--file", "absent.toml"]), "").failure(),
        &["absent.toml", "os error"],
    );
}
