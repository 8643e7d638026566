//! Commands and completion for any value.

use std::error::Error;

use gotype::prelude::*;
use rustyline::completion::Completer;

pub const HELP: &str = "\
get [PATH]                       print a value
set PATH VALUE                   change it, or add a key; quote a value that has spaces, as in JSON
call [PATH.]METHOD [ARGUMENT]... call a method
methods [PATH]                   list the methods
quit                             leave, as Ctrl-D does";

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

pub struct Console<'a> {
    root: Value<'a>,
}

impl<'a> Console<'a> {
    /// `root` is `value_of(&mut object)`, or `value_of(&object)` for a console that cannot change it.
    pub fn new(root: Value<'a>) -> Self {
        Self { root }
    }

    /// Runs one command, and gives what to print.
    pub fn run(&mut self, line: &str) -> Result<String> {
        // A space at the end starts another word, unless it is inside quotes.
        if split(&format!("{line} ")).last() != Some("") {
            return Err("a quote is not closed".into());
        }
        let words: Vec<&str> = split(line).filter(|word| !word.is_empty()).collect();
        let path = words.get(1).copied().unwrap_or_default();
        match words[..] {
            [] => Ok(String::new()),
            ["help"] => Ok(HELP.into()),
            ["get"] | ["get", _] => Ok(format!("{:#?}", self.root.view().path(path)?)),
            ["set", _, word] => {
                let new = parse(self.type_at(path)?, word)?;
                self.root.reborrow().path_or_insert(path)?.set(new)?;
                Ok(String::new())
            }
            ["call", _, ref arguments @ ..] => self.call(path, arguments),
            ["methods"] | ["methods", _] => {
                let methods = methods(content(self.root.view().path(path)?).ty());
                Ok(methods
                    .map(|method| format!("{method}  // {}", method.doc()))
                    .collect::<Vec<_>>()
                    .join("\n"))
            }
            _ => Err(format!("expected one of\n{HELP}").into()),
        }
    }

    /// A path may lead to a new key, or through `None`. That part is tried on a zero, so that a mistake adds nothing.
    fn type_at(&mut self, path: &str) -> gotype::Result<Type> {
        let mut existing = |end| {
            self.root
                .reborrow()
                .path(&path[..end])
                .map(|value| value.ty())
        };
        existing(path.len()).or_else(|error| {
            let known = [0]
                .into_iter()
                .chain(steps(path))
                .map_while(|at| Some((at, existing(at).ok()?)))
                .last();
            let rest = |(at, ty): (usize, Type)| {
                Some(
                    ty.zero()
                        .ok()?
                        .value_mut()
                        .path_or_insert(&path[at..])
                        .ok()?
                        .ty(),
                )
            };
            known.and_then(rest).ok_or(error)
        })
    }

    fn call(&mut self, path: &str, words: &[&str]) -> Result<String> {
        let (path, name) = path.rsplit_once('.').unwrap_or(("", path));
        let receiver = content(self.root.reborrow().path(path)?);
        let mut arguments = Vec::new();
        // If there is no such method, `call_method` says so and suggests the nearest.
        if let Some(method) = methods(receiver.ty()).find(|method| method.name() == name) {
            if words.len() != method.params().len() {
                return Err(format!("wrong number of arguments for `{method}`").into());
            }
            for (param, word) in method.params().zip(words) {
                arguments.push(
                    parse(param.ty(), word)
                        .map_err(|error| format!("`{}`: {error}", param.name()))?,
                );
            }
        }
        let result = receiver.call_method(name, arguments)?.into_result()?;
        Ok(if result.ty() == Type::of::<()>() {
            String::new()
        } else {
            format!("{result:#?}")
        })
    }

    /// Where the last word of `line` starts, and what it could become.
    pub fn completions(&self, line: &str) -> (usize, Vec<String>) {
        let mut words: Vec<&str> = split(line).collect();
        let word = words.pop().unwrap_or_default();
        words.retain(|word| !word.is_empty());
        let mut candidates = match words[..] {
            [] => ["call", "get", "help", "methods", "quit", "set"]
                .map(String::from)
                .into(),
            [command @ ("get" | "set" | "call" | "methods")] => self.paths(word, command == "call"),
            ["set", path] => self
                .root
                .view()
                .path(path)
                .map(|target| literals(target.ty()))
                .unwrap_or_default(),
            _ => Vec::new(),
        };
        candidates.retain(|candidate| candidate.starts_with(word));
        candidates.sort();
        (line.len() - word.len(), candidates)
    }

    /// The paths one step below the finished part of `word`.
    fn paths(&self, word: &str, with_methods: bool) -> Vec<String> {
        let parent = &word[..steps(word).last().unwrap_or(0)];
        let Ok(value) = self.root.view().path(parent).map(content) else {
            return Vec::new();
        };
        let dot = if parent.is_empty() { "" } else { "." };

        let fields = value
            .ty()
            .visible_fields()
            .filter(|field| field.is_exported())
            .map(|field| field.name());
        let methods = methods(value.ty())
            .filter(|_| with_methods)
            .map(|method| method.name());
        let mut paths: Vec<String> = fields
            .chain(methods)
            .map(|name| format!("{parent}{dot}{name}"))
            .collect();
        match value.kind() {
            _ if value.is_redacted() => {}
            Kind::Slice | Kind::Array => {
                paths.extend((0..value.len().unwrap_or(0)).map(|i| format!("{parent}[{i}]")))
            }
            Kind::Map => paths.extend(
                value
                    .entries()
                    .into_iter()
                    .flatten()
                    .map(|(key, _)| format!("{parent}[{key:?}]")),
            ),
            _ => {}
        }
        paths
    }
}

/// What lies behind any pointers and options.
fn content(value: Value<'_>) -> Value<'_> {
    if matches!(value.kind(), Kind::Pointer | Kind::Option) && value.view().elem().is_ok() {
        return content(value.elem().expect("the view of it opened"));
    }
    value
}

/// As in Go, the pointer's method set is the whole one.
fn methods(ty: Type) -> impl Iterator<Item = gotype::Method> {
    ty.pointer_to().methods()
}

/// The values of a type that has few.
fn literals(ty: Type) -> Vec<String> {
    match ty.kind() {
        Kind::Bool => vec!["false".into(), "true".into()],
        Kind::Option => vec!["None".into()],
        _ => ty.variants().map(|variant| variant.name().into()).collect(),
    }
}

/// A bare `None` empties an `Option`.
fn parse(ty: Type, word: &str) -> Result<Any<'static>> {
    Ok(match word {
        "None" if ty.kind() == Kind::Option => Any::nil(),
        _ if word.starts_with('"') => ty.parse(&serde_json::from_str::<String>(word)?)?,
        _ => ty.parse(word)?,
    })
}

/// Where each step of a path but the first starts.
fn steps(path: &str) -> impl Iterator<Item = usize> {
    path.match_indices(unquoted(|c| matches!(c, '.' | '[')))
        .map(|(at, _)| at)
}

/// Splits at each space that is not between double quotes.
fn split(line: &str) -> impl Iterator<Item = &str> {
    line.split(unquoted(char::is_whitespace))
}

/// A pattern for the characters that `wanted` accepts and that are not between double quotes.
fn unquoted(wanted: impl Fn(char) -> bool) -> impl FnMut(char) -> bool {
    let (mut quoted, mut escaped) = (false, false);
    move |c| {
        quoted ^= c == '"' && !escaped;
        escaped = quoted && c == '\\' && !escaped;
        !quoted && wanted(c)
    }
}

impl Completer for Console<'_> {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        at: usize,
        _: &rustyline::Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(self.completions(&line[..at]))
    }
}

impl rustyline::hint::Hinter for Console<'_> {
    type Hint = String;
}
impl rustyline::highlight::Highlighter for Console<'_> {}
impl rustyline::validate::Validator for Console<'_> {}
impl rustyline::Helper for Console<'_> {}
