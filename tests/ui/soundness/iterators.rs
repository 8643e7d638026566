//! Neither a returned iterator nor its items outlive what they borrow: rule 3.

use gotype::prelude::*;

#[derive(GoType)]
struct Line(String);

#[go_methods]
impl Line {
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.0.split(' ')
    }
}

fn iterator_outlives_receiver() -> gotype::Result<()> {
    let line = Line("a b".into());
    let mut words = Any::from(&line).into_call("words", args![])?;
    drop(line);
    words.next_item().map(drop)
}

fn item_outlives_iterator(mut words: Any<'_>) -> gotype::Result<()> {
    let word = words.next_item()?;
    drop(words);
    drop(word);
    Ok(())
}

fn main() {}
