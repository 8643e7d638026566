//! A first look: fields and tags, a refused set and an accepted one, and calls by name.
//!
//! ```text
//! cargo run --example tour
//! ```

use gotype::prelude::*;

#[derive(GoType)]
struct User {
    #[go(tag(json = "user_name"))]
    pub name: String,
    #[go(tag(json = "age,omitempty"))]
    pub age: u8,
    #[go(redact)]
    pin: u16,
}

#[go_methods]
impl User {
    pub fn greet(&self, greeting: &str) -> String {
        format!("{greeting}, {}!", self.name)
    }

    pub fn birthday(&mut self) -> u8 {
        self.age += 1;
        self.age
    }
}

fn main() -> gotype::Result<()> {
    let mut user = User {
        name: "Ada".into(),
        age: 36,
        pin: 1234,
    };

    println!("Fields and tags");
    for (field, value) in value_of(&user).fields()? {
        println!(
            "  {}: {} = {value:?}, json tag {:?}",
            field.name(),
            field.ty(),
            field.tag().get("json")
        );
    }

    // As in Go, a set needs a pointer (`&mut`) and an exported (`pub`) field.
    println!("\nSets");
    report(value_of(&user).field_by_name("name")?.set_string("Grace"));
    report(value_of(&mut user).field_by_name("pin")?.set_uint(0));
    report(value_of(&mut user).field_by_name("age")?.set_uint(300));
    report(
        value_of(&mut user)
            .field_by_name("name")?
            .set_string("Grace"),
    );
    println!("  now {}", value_of(&user));

    println!("\nMethods");
    for method in type_of(&mut user).methods() {
        println!("  {method}");
    }

    println!("\nCalls by name");
    println!(
        "  greet: {}",
        value_of(&user).call_method("greet", args!["Hello"])?
    );
    let age: u8 = value_of(&mut user)
        .call_method("birthday", args![])?
        .assert()?;
    println!("  birthday: {age}");
    report(value_of(&user).call_method("gret", args!["Hello"]));
    report(value_of(&user).call_method("greet", args![7]));
    Ok(())
}

fn report<T>(outcome: gotype::Result<T>) {
    match outcome {
        Ok(_) => println!("  accepted"),
        Err(error) => println!("  refused: {error}"),
    }
}
