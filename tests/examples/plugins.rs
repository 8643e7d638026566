use crate::run::{assert_mentions, example, run};

#[test]
fn finds_the_types_that_satisfy_the_interface() {
    let expected = "\
# Number: Numbers the lines.
1. hello
2. world
# Shout: Writes each line in capitals.
HELLO
WORLD
";
    assert_eq!(run(&mut example("plugins"), "").success(), expected);
}

#[test]
fn builds_one_by_name() {
    assert_eq!(
        run(example("plugins").args(["Number", "first", "second"]), "").success(),
        "1. first\n2. second\n"
    );
    assert_eq!(
        run(
            example("plugins").args(["plugins::filters::Shout", "hi"]),
            ""
        )
        .success(),
        "HI\n"
    );
}

#[test]
fn says_why_a_name_is_no_plugin() {
    assert_mentions(
        &run(example("plugins").arg("Shuot"), "").failure(),
        &["did you mean `Shout`?"],
    );
    assert_mentions(
        &run(example("plugins").arg("Length"), "").failure(),
        &["apply", "-> usize", "-> String"],
    );
}
