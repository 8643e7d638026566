//! Opaque types that hold a `&'static str`, and so are not `DeserializeOwned`.

use gotype::prelude::*;

type Rows = Vec<(&'static str, serde_json::Value)>;

#[derive(GoType)]
struct Table(#[go(opaque)] pub Rows);

#[go_methods]
impl Table {
    pub fn replace(&mut self, rows: Rows) {
        self.0 = rows;
    }
}

#[test]
fn such_a_type_builds_and_is_never_lent_the_input() {
    let rows = Type::of::<Table>().field(0).unwrap().ty();
    let read = |text: &str| {
        let mut input = serde_json::Deserializer::from_str(text);
        rows.own_deserialize(&mut input).unwrap()
    };
    assert_eq!(read("[]").unwrap().downcast_ref(), Some(&Rows::new()));
    let message = read(r#"[["a", 1]]"#).unwrap_err().to_string();
    assert!(message.contains("expected a borrowed string"), "{message}");
}
