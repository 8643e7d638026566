//! Safety rule 16: no borrow of a type with lifetime parameters passes for `'static`.

use std::borrow::Cow;
use std::fmt;

use gotype::{Any, GoType, Value, value_of, view_of};

#[derive(GoType, Clone)]
struct Token<'a> {
    pub text: &'a str,
}

fn a_view_outlives_its_value() -> Value<'static> {
    let token = Token { text: "" };
    view_of(&token)
}

fn text_outlives_its_borrow(token: &Token<'_>) -> &'static str {
    view_of(token).field(0).unwrap().into_str().unwrap()
}

fn another_instance_is_taken_for_the_static_one(token: &mut Token<'_>) {
    value_of(token);
}

fn another_instance_is_owned(text: &str) {
    Any::new(Token { text });
}

// A view would run this impl on every instance.
#[derive(GoType)]
struct Shown<'a>(pub &'a str);

impl fmt::Display for Shown<'static> {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        Ok(())
    }
}

#[derive(GoType)]
#[go(opaque)]
struct Debugged<'a>(&'a str);

impl fmt::Debug for Debugged<'static> {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        Ok(())
    }
}

// The view of `Tagged` describes its `T` as an ordinary type.
#[derive(GoType)]
struct Tagged<'a, T>(pub &'a str, pub T);

fn a_type_argument_borrows(tagged: &Tagged<'_, Token<'_>>) {
    view_of(tagged);
}

type Nested<'a> = Tagged<'a, Token<'a>>;

#[derive(GoType)]
struct BehindAlias<'a>(pub Nested<'a>);

type Tokens<'a> = Cow<'a, [Token<'a>]>;

#[derive(GoType)]
struct CowBehindAlias<'a>(pub Tokens<'a>);

// The alias swaps the part that borrows with the one that does not.
type Swapped<A, B> = Result<B, A>;

#[derive(GoType)]
struct Misleading<'a>(pub Swapped<&'a str, &'static str>);

fn main() {}
