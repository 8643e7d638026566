"""Declarations in Rust. Each function mirrors its namesake in write_go."""

from . import model as m
from .literals import text

ARGUMENTS = {m.I64: "7", m.I32: "7", m.STRING: '"hi"', m.BOOL: "true"}


def declaration(ty: m.Named, clone: bool = False) -> str:
    derive = f"#[derive(gotype::GoType{', Clone' if clone else ''})]\n"
    if isinstance(ty, m.Newtype):
        return f"{derive}#[go(transparent)]\npub struct {ty.name}(pub {m.spell(ty.inner).rust});\n"
    # Where it can, `#[go(export)]` moves from a field to its struct.
    export_all = all(f.exported for f in ty.fields) and any(f.unusual for f in ty.fields)
    fields = "".join(f"    {_field(field, export_all)},\n" for field in ty.fields)
    export = "#[go(export)]\n" if export_all else ""
    return f"{derive}{export}pub struct {ty.name} {{\n{fields}}}\n"


def _field(field: m.Field, export_all: bool) -> str:
    words = ["#[go(embed)]"] if field.embedded else []
    if field.tag:
        words.append(_tag(field.tag))
    if field.exported and not export_all:
        words.append("#[go(export)]" if field.unusual else "pub")
    if not field.exported and field.unusual:
        words.append("pub(crate)")
    return " ".join([*words, f"{field.name}: {m.spell(field.type).rust}"])


def _tag(tag: m.Tag) -> str:
    if tag.pairs:
        pairs = ", ".join(f"{key} = {text(value).rust}" for key, value in tag.pairs)
        return f"#[go(tag({pairs}))]"
    spelled = text(tag.text).rust if '"#' in tag.text else f'r#"{tag.text}"#'
    return f"#[go(tag = {spelled})]"


def methods(ty: m.Named) -> str:
    blocks = []
    for number in sorted({method.block for method in ty.methods}):
        members = [method for method in ty.methods if method.block == number]
        items = "".join(_method(ty, method) for method in members)
        block = f"#[gotype::go_methods]\nimpl {ty.name} {{\n{items}}}\n"
        # An unexported method must stay in the module of the interfaces that it satisfies.
        if number == 2 and all(method.exported for method in members):
            block = f"mod more_{ty.name.lower()} {{\nuse super::{ty.name};\n{block}}}\n"
        blocks.append(block)
    return "\n".join(blocks)


def _method(ty: m.Named, method: m.Method) -> str:
    """It changes its receiver if it can, and returns its own name, arguments and state."""
    change, state = _state(ty)
    params = ",".join(f"{{a{i}}}" for i in range(len(method.signature.params)))
    result = {
        m.STRING: f'format!("{ty.name}.{method.name}({params})@{{}}", {state})',
        m.I64: f"({state} as i64).wrapping_add({method.serial}_000_000)",
    }
    body = [change + ";"] if method.pointer else []
    if method.signature.results:
        body.append(_tuple([result[ty] for ty in method.signature.results]))
    return f"    {'pub ' if method.exported else ''}{_head(method)} {{ {' '.join(body)} }}\n"


def _state(ty: m.Named) -> tuple[str, str]:
    """A statement that changes the receiver, and a number that shows it."""
    if isinstance(ty, m.Struct):
        return f"self.{m.STATE} += 1000", f"self.{m.STATE}"
    if isinstance(ty.inner, m.Slice):
        return "self.0.clear()", "self.0.len()"
    if ty.inner == m.STRING:
        return "self.0.push('+')", "self.0.len()"
    return "self.0 = self.0.wrapping_add(1)", "self.0"


def _head(method: m.Method) -> str:
    params = ["&mut self" if method.pointer else "&self"]
    for i, ty in enumerate(method.signature.params):
        params.append(f"a{i}: {'&str' if ty == m.STRING else ty.rust}")
    results = [ty.rust for ty in method.signature.results]
    return f"fn {method.name}({', '.join(params)})" + (f" -> {_tuple(results)}" if results else "")


def _tuple(items: list[str]) -> str:
    return items[0] if len(items) == 1 else f"({', '.join(items)})"


def interface(it: m.Interface, then: m.Interface) -> str:
    """The interface, and a function that asserts to it, calls every method and asserts again."""
    heads = "".join(f"    {_head(method)};\n" for method in it.methods)
    calls = ""
    for method in it.methods:
        arguments = ["&mut it" if method.pointer else "&it"]
        arguments += [ARGUMENTS[p] for p in method.signature.params]
        calls += f"    out.push({it.name}::{method.name}({', '.join(arguments)}).result_text());\n"
    return f"""#[gotype::go_interface]
pub trait {it.name} {{
{heads}}}

fn use_{it.name.lower()}(x: gotype::Any<'_>) -> Option<Vec<String>> {{
    let mut it = x.assert_iface::<dyn {it.name}>().ok()?;
    let mut out = Vec::new();
{calls}    out.push(format!("{then.name}:{{}}", it.assert_iface::<dyn {then.name}>().is_ok()));
    Some(out)
}}
"""
