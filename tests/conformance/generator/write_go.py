"""Declarations in Go. Each function mirrors its namesake in write_rust."""

from . import model as m
from .literals import text

ARGUMENTS = {m.I64: "7", m.I32: "7", m.STRING: '"hi"', m.BOOL: "true"}


def declaration(ty: m.Named) -> str:
    if isinstance(ty, m.Newtype):
        return f"type {m.go_name(ty)} {m.spell(ty.inner).go}\n"
    fields = "".join(f"\t{_field(field)}\n" for field in ty.fields)
    return f"type {m.go_name(ty)} struct {{\n{fields}}}\n"


def _field(field: m.Field) -> str:
    name = "" if field.embedded else m.go_name(field) + " "
    tag = " " + text(field.tag.text).go if field.tag else ""
    return name + m.spell(field.type).go + tag


def methods(ty: m.Named) -> str:
    return "\n".join(_method(ty, method) for method in ty.methods)


def _method(ty: m.Named, method: m.Method) -> str:
    """It changes its receiver if it can, and returns its own name, arguments and state."""
    change, state = _state(ty, "(*r)" if method.pointer else "r")
    params = range(len(method.signature.params))
    template = f"{ty.name}.{method.name}({','.join('%v' for _ in params)})@%v"
    result = {
        m.STRING: f'fmt.Sprintf("{template}", {"".join(f"a{i}, " for i in params)}{state})',
        m.I64: f"int64({state}) + {method.serial}_000_000",
    }
    body = [change] if method.pointer else []
    if method.signature.results:
        body.append("return " + ", ".join(result[ty] for ty in method.signature.results))
    receiver = ("*" if method.pointer else "") + m.go_name(ty)
    return f"func (r {receiver}) {_head(method)} {{ {'; '.join(body)} }}\n"


def _state(ty: m.Named, receiver: str) -> tuple[str, str]:
    """A statement that changes the receiver, and a number that shows it."""
    if isinstance(ty, m.Struct):
        return f"r.{m.STATE} += 1000", f"r.{m.STATE}"
    if isinstance(ty.inner, m.Slice):
        return "*r = (*r)[:0]", f"len({receiver})"
    if ty.inner == m.STRING:
        return '*r += "+"', f"len({receiver})"
    return "*r += 1", receiver


def _head(method: m.Method) -> str:
    params = ", ".join(f"a{i} {ty.go}" for i, ty in enumerate(method.signature.params))
    results = ", ".join(ty.go for ty in method.signature.results)
    return f"{m.go_name(method)}({params}) ({results})"


def interface(it: m.Interface, then: m.Interface) -> str:
    """The interface, and a function that asserts to it, calls every method and asserts again."""
    heads = "".join(f"\t{_head(method)}\n" for method in it.methods)
    calls = ""
    for method in it.methods:
        call = f"it.{m.go_name(method)}({', '.join(ARGUMENTS[p] for p in method.signature.params)})"
        if not method.signature.results:
            calls += f"\t{call}\n"
            call = ""
        calls += f"\tout = append(out, resultText({call}))\n"
    return f"""type {it.name} interface {{
{heads}}}

func use{it.name}(x any) (out []string, ok bool) {{
\tit, ok := x.({it.name})
\tif !ok {{
\t\treturn nil, false
\t}}
{calls}\t_, again := any(it).({then.name})
\treturn append(out, fmt.Sprintf("{then.name}:%v", again)), true
}}
"""
