"""What each section declares, and the calls that it makes to its driver."""

from collections.abc import Callable
from dataclasses import dataclass, field

from . import model as m
from . import tags, write_go, write_rust
from .conversions import convertible_types, is_defined
from .dice import Dice
from .documents import capitalised, document_types
from .literals import commas, literal, populate, text, texts
from .model import Code
from .universe import METHOD_NAMES, Universe

# The tables that `_table` declares, as arguments.
INTERFACES = Code("interfaces()", "&interfaces()")
TARGETS = Code("targets()", "&targets()")


@dataclass
class Part:
    calls: list[Code]
    declarations: list[Code] = field(default_factory=list)


@dataclass
class Context:
    universe: Universe
    dice: Dice


def _call(name: str, *arguments: Code) -> Code:
    """Calls `name_facts` in Rust, `nameFacts` in Go."""
    go, rust = commas(arguments)
    return Code(f"{name}Facts({go})", f"{name}_facts({rust})")


def _type_of(name: Code) -> Code:
    return Code(f"reflect.TypeFor[{name.go}]()", f"gotype::Type::of::<{name.rust}>()")


def constructor(ty: m.Named) -> Code:
    return Code(f"new{ty.name}", f"new_{ty.name.lower()}")


def _table(name: str, row_type: Code, rows: list[Code]) -> Code:
    """A function that returns the rows."""
    go = "".join(f"\t\t{{{row.go}}},\n" for row in rows)
    rust = "".join(f"        ({row.rust}),\n" for row in rows)
    return Code(
        f"func {name}() []{row_type.go} {{\n\treturn []{row_type.go}{{\n{go}\t}}\n}}\n",
        f"fn {name}() -> Vec<{row_type.rust}> {{\n    vec![\n{rust}    ]\n}}\n",
    )


def _fields(c: Context) -> Part:
    calls = []
    for ty in c.universe.types:
        loose = [f.name for f in m.fields_of(ty) if f.tag and not tags.has_one_spelling(f.tag)]
        arguments = text(ty.name), _type_of(m.spell(ty)), texts(tags.QUERIES), texts(loose)
        calls.append(_call("fields", *arguments))
    return Part(calls)


def _tags(c: Context) -> Part:
    distinct = dict.fromkeys(["", " ", *(tags.arbitrary_tag(c.dice) for _ in range(200))])
    return Part([_call("tags", texts(list(distinct)), texts(tags.QUERIES))])


def _set(c: Context) -> Part:
    return Part([_call("set", text(ty.name), constructor(ty)) for ty in c.universe.types])


def _methods(c: Context) -> Part:
    calls = []
    for ty in c.universe.types:
        declared = {method.name for inner in m.embedding_tree(ty) for method in inner.methods}
        names = c.dice.shuffled(sorted({*declared, c.dice.pick(METHOD_NAMES)}))
        calls.append(_call("methods", text(ty.name), constructor(ty), _member_names(ty, names)))
    return Part(calls)


def _promote(c: Context) -> Part:
    calls = []
    for ty in c.universe.types:
        if isinstance(ty, m.Struct):
            declared = {f.name for inner in m.embedding_tree(ty) for f in m.fields_of(inner)}
            names = _member_names(ty, sorted({*declared, c.dice.pick(METHOD_NAMES)}))
            calls.append(_call("promote", text(ty.name), constructor(ty), names))
    return Part(calls)


def _member_names(ty: m.Named, names: list[str]) -> Code:
    """The names as each language spells them; one that the type lacks may stay as it is."""
    spelling = {
        member.name: m.go_name(member)
        for inner in m.embedding_tree(ty)
        for members in (inner.methods, m.fields_of(inner))
        for member in members
    }
    return Code(texts([spelling.get(name, name) for name in names]).go, texts(names).rust)


def _implements(c: Context) -> Part:
    part, rows = Part([]), []
    for it in c.universe.interfaces:
        then = c.dice.pick([other for other in c.universe.interfaces if other != it])
        part.declarations.append(Code(write_go.interface(it, then), write_rust.interface(it, then)))
        ty = _type_of(Code(it.name, f"dyn {it.name}"))
        rows.append(commas([text(it.name), ty, Code(f"use{it.name}", f"use_{it.name.lower()}")]))
        part.calls.append(_call("interface", INTERFACES, text(it.name), ty))
        # Rust has no way to declare that a trait's method is unexported.
        if all(method.exported for method in it.methods):
            part.calls.append(_call("listing", text(it.name), ty))
    part.declarations.append(_table("interfaces", Code("interfaceRow", "InterfaceRow"), rows))
    part.calls += [_call("implements", INTERFACES, text(ty.name), constructor(ty)) for ty in c.universe.types]
    return part


def _convert(c: Context) -> Part:
    part, rows = Part([]), []
    types = convertible_types(c.dice)
    for ty in types:
        label = text(m.spell(ty).rust)
        if isinstance(ty, (m.Newtype, m.Struct)):
            rust = write_rust.declaration(ty, clone=True)
            part.declarations.append(Code(write_go.declaration(ty), rust))
        rows.append(commas([label, _type_of(m.spell(ty))]))
        part.calls.append(_call("relation", TARGETS, rows[-1]))
        samples = [populate(ty, c.dice, 0.05) for _ in range(3 if ty in (m.F64, m.STRING) else 1)]
        for data in {repr(data): data for data in samples}.values():
            go, rust = literal(ty, data)
            value = Code(f"reflect.ValueOf({go})", f"gotype::value_of(&{rust})")
            skipped = [m.spell(target).rust for target in types if not is_defined(data, target)]
            part.calls.append(_call("convert", TARGETS, label, value, texts(skipped)))
    part.declarations.append(_table("targets", Code("targetRow", "TargetRow"), rows))
    return part


def _json(c: Context) -> Part:
    part = Part([])
    for ty in document_types(c.dice):
        go = write_go.declaration(capitalised(ty))
        part.declarations.append(Code(go, write_rust.declaration(ty)))
        for i, zeros in enumerate((0.0, 0.3, 0.6, 1.0)):
            go, rust = literal(ty, populate(ty, c.dice, zeros))
            value = Code(go, f"gotype::value_of(&{rust})")
            part.calls.append(_call("json", text(f"{ty.name} #{i}"), value))
    return part


SECTIONS: dict[str, Callable[[Context], Part]] = {
    "fields": _fields,
    "tags": _tags,
    "set": _set,
    "methods": _methods,
    "promote": _promote,
    "implements": _implements,
    "convert": _convert,
    "json": _json,
}
