use gotype::value_of;
use rustyline::completion::Completer;
use rustyline::history::DefaultHistory;

use crate::run::{assert_mentions, example, run};

#[path = "../../examples/console/console.rs"]
mod commands;
#[path = "../../examples/console/game.rs"]
mod game;

fn session(input: &str) -> String {
    run(&mut example("console"), input).success()
}

#[test]
fn runs_the_documented_commands() {
    let output = session("set player.name Grace\ncall player.heal 5\nget player\n");
    assert_eq!(
        output,
        "85\nCreature {\n    name: \"Grace\",\n    health: 85,\n}\n"
    );
    assert_mentions(
        &session("get"),
        &["Game {", "difficulty: Normal", "spawned: 1"],
    );
    assert_mentions(
        &session("help"),
        &[
            "get [PATH]",
            "set PATH VALUE",
            "call [PATH.]METHOD",
            "methods [PATH]",
        ],
    );
}

#[test]
fn sets_whatever_parses() {
    for (path, text, shown) in [
        ("difficulty", "Hard", "Hard"),
        ("paused", "true", "true"),
        ("tick", "1.5s", "1.5s"),
        ("monsters[0].name", r#""giant  rat""#, r#""giant  rat""#),
        ("player.name", r#""""#, r#""""#),
        ("player.name", r#""a \"b c\" \\""#, r#""a \"b c\" \\""#),
        ("player.name", "None", r#""None""#),
        ("companion", "None", "None"),
        ("inventory.gold", "7", "7"),
        ("inventory.torch", "2", "2"),
        (r#"inventory["a \" b"]"#, "4", "4"),
        (r#"inventory["magic rope"]"#, "3", "3"),
    ] {
        assert_eq!(
            session(&format!("set {path} {text}\nget {path}\n")),
            format!("{shown}\n")
        );
    }
}

#[test]
fn calls_change_the_live_object() {
    let input = "call spawn \"cave troll\" 0\r\n\r\n  call \t monsters[1].is_alive \r\nget spawned\r\ncall spend 5";
    assert_eq!(session(input), "false\n2\n7\n");
    assert_eq!(
        session("call companion.heal 1\nget companion.health"),
        "21\n21\n"
    );
}

#[test]
fn a_path_through_none_makes_a_value() {
    assert_eq!(
        session(
            "set companion None\nset companion.health 3\nget companion.health\nget companion.name"
        ),
        "3\n\"\"\n"
    );
}

#[test]
fn reads_past_a_bom_and_a_line_that_is_not_text_until_quit() {
    assert_eq!(
        session("\u{feff}get paused\r\n quit\r\nget tick\n"),
        "false\n"
    );
    let outcome = run(&mut example("console"), b"get \xff\nget paused\n");
    assert_eq!(
        (outcome.code, &*outcome.stdout, &*outcome.stderr),
        (Some(1), "false\n", "error: the line is not UTF-8\n")
    );
}

#[test]
fn lists_methods_with_their_docs() {
    let expected = "\
fn heal(&mut self, points: u8) -> u8  // Restores health, and gives the new level.
fn is_alive(&self) -> bool  // Whether any health is left.
";
    assert_eq!(session("methods player"), expected);
    assert_mentions(
        &session("methods"),
        &["fn spawn(&mut self, name: String, health: u8)", "fn spend("],
    );
}

#[test]
fn a_mistake_is_explained_and_changes_nothing() {
    let untouched = session("get");
    for (line, cause) in [
        ("get player.helth", "did you mean `health`?"),
        ("get monsters[", "malformed path"),
        ("set monsters[4].health 1", "`[4]`"),
        ("set player.health 300", "300 does not fit"),
        ("set difficulty Hrad", "did you mean `Hard`?"),
        ("set spawned 0", "not exported"),
        ("set player.name \"Ada", "a quote is not closed"),
        (
            "set player.name Ada Lovelace",
            "quote a value that has spaces",
        ),
        (r#"set player.name "Ada\""#, "a quote is not closed"),
        (r#"set player.name "\q""#, "invalid escape"),
        ("set inventory.torch many", "cannot parse \"many\""),
        ("call spwan rat 1", "did you mean `spawn`?"),
        ("call spawn rat", "wrong number of arguments for `fn spawn("),
        ("call spawn rat many", "`health`: cannot parse \"many\""),
        ("call spend 13", "only 12 gold is left"),
        ("dance", "expected one of"),
    ] {
        let outcome = run(&mut example("console"), format!("{line}\nget\n"));
        assert_mentions(&outcome.stderr, &[cause]);
        assert_eq!(
            (outcome.code, &outcome.stdout),
            (Some(1), &untouched),
            "{line}"
        );
    }
}

#[test]
fn a_console_on_a_shared_borrow_only_reads() {
    let game = game::Game::new();
    let mut console = commands::Console::new(value_of(&game));
    assert_eq!(console.run("call player.is_alive").unwrap(), "true");
    for line in ["set paused true", "call player.heal 1"] {
        assert_mentions(&console.run(line).unwrap_err().to_string(), &["&mut"]);
    }
}

/// Presses Tab at the `|`.
fn complete(line: &str) -> (usize, Vec<String>) {
    let (mut game, history) = (game::Game::new(), DefaultHistory::new());
    let console = commands::Console::new(value_of(&mut game));
    console
        .complete(
            &line.replace('|', ""),
            line.find('|').unwrap(),
            &rustyline::Context::new(&history),
        )
        .unwrap()
}

#[test]
fn completes_from_the_type_tables() {
    let cases: &[(&str, usize, &[&str])] = &[
        ("|", 0, &["call", "get", "help", "methods", "quit", "set"]),
        ("  me|", 2, &["methods"]),
        (
            "get |",
            4,
            &[
                "companion",
                "difficulty",
                "inventory",
                "monsters",
                "paused",
                "player",
                "tick",
            ],
        ),
        ("set  p| 5", 5, &["paused", "player"]),
        ("get player.|", 4, &["player.health", "player.name"]),
        ("get monsters[|", 4, &["monsters[0]"]),
        ("get monsters[0].n|", 4, &["monsters[0].name"]),
        (
            "get inventory[|",
            4,
            &[r#"inventory["gold"]"#, r#"inventory["magic rope"]"#],
        ),
        (
            "get inventory[\"magic r|",
            4,
            &[r#"inventory["magic rope"]"#],
        ),
        (
            "call companion.|",
            5,
            &[
                "companion.heal",
                "companion.health",
                "companion.is_alive",
                "companion.name",
            ],
        ),
        ("call sp|", 5, &["spawn", "spend"]),
        ("call player.hea|", 5, &["player.heal", "player.health"]),
        ("set difficulty |", 15, &["Easy", "Hard", "Normal"]),
        ("set paused t|", 11, &["true"]),
        ("get sp|", 4, &[]),
        ("get nothing.|", 4, &[]),
        ("get\u{a0}é|", 5, &[]),
        ("dance |", 6, &[]),
    ];
    for &(line, start, expected) in cases {
        assert_eq!(
            complete(line),
            (start, expected.iter().map(|&word| word.into()).collect()),
            "{line}"
        );
    }
}
