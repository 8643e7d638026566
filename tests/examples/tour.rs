use crate::run::{assert_mentions, example, run};

#[test]
fn shows_fields_sets_and_calls() {
    let output = run(&mut example("tour"), "").success();
    let (refusals, rest): (Vec<&str>, Vec<&str>) = output
        .lines()
        .partition(|line| line.starts_with("  refused: "));
    let expected = r#"Fields and tags
  name: String = "Ada", json tag "user_name"
  age: u8 = 36, json tag "age,omitempty"
  pin: u16 = <redacted>, json tag ""

Sets
  accepted
  now User { name: "Grace", age: 36, pin: <redacted> }

Methods
  fn birthday(&mut self) -> u8
  fn greet(&self, greeting: &str) -> String

Calls by name
  greet: Hello, Grace!
  birthday: 37"#;
    assert_eq!(rest.join("\n"), expected);

    let [shared, private, overflow, misspelt, mistyped] = refusals[..] else {
        panic!("{refusals:#?}")
    };
    assert_mentions(shared, &["`User.name`", "&mut"]);
    assert_mentions(private, &["`User.pin`", "not exported"]);
    assert_mentions(overflow, &["300", "u8"]);
    assert_mentions(misspelt, &["did you mean `greet`?"]);
    assert_mentions(mistyped, &["greeting", "i32", "str"]);
}
