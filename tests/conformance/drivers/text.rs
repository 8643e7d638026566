//! How values and results are written in a fact.

use super::*;

pub fn list(items: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", items.into_iter().collect::<Vec<_>>().join(" "))
}

pub fn quote(text: &str) -> String {
    let mut out = String::new();
    for c in text.chars() {
        match c {
            '"' | '\\' => out.extend(['\\', c]),
            ' '..='~' => out.push(c),
            _ => out += &format!("\\u{{{:x}}}", c as u32),
        }
    }
    format!("\"{out}\"")
}

pub fn kind_name(kind: Kind) -> &'static str {
    match kind {
        Kind::Bool => "bool",
        Kind::Int => "int",
        Kind::Int8 => "int8",
        Kind::Int16 => "int16",
        Kind::Int32 => "int32",
        Kind::Int64 => "int64",
        Kind::Uint => "uint",
        Kind::Uint8 => "uint8",
        Kind::Uint16 => "uint16",
        Kind::Uint32 => "uint32",
        Kind::Uint64 => "uint64",
        Kind::Float32 => "float32",
        Kind::Float64 => "float64",
        Kind::String => "string",
        Kind::Slice => "slice",
        Kind::Struct => "struct",
        _ => "unexpected",
    }
}

/// The two ways to start from a value x: as x, and as a pointer to x.
pub const ROOTS: [&str; 2] = ["&", "&mut "];

pub fn root_of<'a, T: GoType>(x: &'a mut T, root: &str) -> Value<'a> {
    if root == "&" {
        value_of(&*x)
    } else {
        value_of(x)
    }
}

pub fn is_int(kind: Kind) -> bool {
    matches!(
        kind,
        Kind::Int | Kind::Int8 | Kind::Int16 | Kind::Int32 | Kind::Int64
    )
}

pub fn is_uint(kind: Kind) -> bool {
    matches!(
        kind,
        Kind::Uint | Kind::Uint8 | Kind::Uint16 | Kind::Uint32 | Kind::Uint64
    )
}

/// A scalar's value, or a container's size. Floats are written as their bits.
pub fn brief(v: &Value<'_>) -> String {
    match v.kind() {
        Kind::Bool => v.bool().unwrap().to_string(),
        _ if is_int(v.kind()) => v.int().unwrap().to_string(),
        _ if is_uint(v.kind()) => v.uint().unwrap().to_string(),
        Kind::Float32 | Kind::Float64 => format!("{:#x}", v.float().unwrap().to_bits()),
        Kind::String => quote(v.str().unwrap()),
        Kind::Slice => format!("len({})", v.len().unwrap()),
        Kind::Struct => format!("fields({})", v.ty().num_field()),
        _ => "unexpected".to_string(),
    }
}

pub fn child(v: Value<'_>, i: usize) -> Value<'_> {
    if matches!(v.kind(), Kind::Struct) {
        v.field(i).unwrap()
    } else {
        v.index(i).unwrap()
    }
}

pub struct Node {
    pub path: String,
    pub steps: Vec<usize>,
    pub text: String,
}

/// Lists `v` and everything in it.
pub fn nodes(v: Value<'_>, path: &str, steps: &[usize]) -> Vec<Node> {
    let mut out = vec![Node {
        path: path.to_string(),
        steps: steps.to_vec(),
        text: brief(&v),
    }];
    let suffixes: Vec<String> = match v.kind() {
        Kind::Struct => v
            .ty()
            .fields()
            .map(|field| format!(".{}", field.name()))
            .collect(),
        Kind::Slice => (0..v.len().unwrap()).map(|i| format!("[{i}]")).collect(),
        _ => Vec::new(),
    };
    for (i, suffix) in suffixes.iter().enumerate() {
        out.extend(nodes(
            child(v.view(), i),
            &format!("{path}{suffix}"),
            &[steps, &[i]].concat(),
        ));
    }
    out
}

/// Lists the parts of `after` that differ from `before`.
pub fn changes(before: Value<'_>, after: Value<'_>) -> String {
    let old = nodes(before, "x", &[]);
    let mut out = Vec::new();
    for n in nodes(after, "x", &[]) {
        if !old.iter().any(|o| o.path == n.path && o.text == n.text) {
            out.push(format!("{}={}", n.path, n.text));
        }
    }
    format!("changed {}", list(out))
}

pub trait ResultText {
    fn result_text(&self) -> String;
}

impl ResultText for () {
    fn result_text(&self) -> String {
        "()".to_string()
    }
}

impl ResultText for String {
    fn result_text(&self) -> String {
        format!("({self})")
    }
}

impl ResultText for i64 {
    fn result_text(&self) -> String {
        format!("({self})")
    }
}

impl ResultText for (String, i64) {
    fn result_text(&self) -> String {
        format!("({}, {})", self.0, self.1)
    }
}

pub fn method_names(ty: Type) -> String {
    let names = list(ty.methods().map(|method| method.name().to_string()));
    format!("{} {names}", ty.num_method())
}
