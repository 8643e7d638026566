"""Random values of a type, and their literals in both languages."""

import itertools
import struct
from collections.abc import Iterator, Sequence

from .dice import Dice
from .model import CHAR, STATE, U8, Code, Newtype, Nullable, Scalar, Slice, Type, go_name, spell

Data = bool | int | float | str | Sequence["Data"] | None

# None holds a character that encoding/json escapes and serde_json does not.
WORDS = ("a", "go", "two words", "héllo", "世界", "crab🦀", 'say "hi"', "back\\slash", "tab\tnl\n")
CODE_POINTS = (0, 65, 0xE9, 0x4E16, 0xD800, 0x1F980, 0x110000, 2**32 + 65)
FLOATS = (0.1, 0.99, -0.75, 1.5, -2.5, 127.9, 255.5, -128.9, 16777217.0, 3e9, -1e15, 1e19, 1e30)


def populate(ty: Type, dice: Dice, zeros: float = 0.15) -> Data:
    """A value in which about `zeros` of the parts are empty, and no two states are equal."""
    return _populate(ty, dice, zeros, itertools.count(1))


def _populate(ty: Type, dice: Dice, zeros: float, states: Iterator[int]) -> Data:
    if isinstance(ty, Scalar):
        return _scalar(ty, dice, dice.chance(zeros))
    if isinstance(ty, Newtype):
        return _populate(ty.inner, dice, zeros, states)
    if isinstance(ty, Nullable):
        return None if dice.chance(zeros) else _populate(ty.elem, dice, zeros, states)
    if isinstance(ty, Slice):
        if dice.chance(zeros):
            return []
        if ty.elem in (U8, CHAR):
            word = dice.pick(WORDS)
            return list(word.encode() if ty.elem == U8 else map(ord, word))
        return [_populate(ty.elem, dice, zeros, states) for _ in range(dice.between(1, 2))]
    return [next(states) if field.name == STATE else _populate(field.type, dice, zeros, states) for field in ty.fields]


def _scalar(ty: Scalar, dice: Dice, zero: bool) -> Data:
    if ty.family == "bool":
        return not zero
    if ty.family == "string":
        return "" if zero else dice.pick(WORDS)
    if ty.family == "float":
        exact = 0.0 if zero else dice.pick(FLOATS)
        return exact if ty.bits == 64 else float(struct.unpack("f", struct.pack("f", exact))[0])
    low, high = ty.limits
    small = dice.between(max(low, -99), 99)
    code_point = dice.pick([point for point in CODE_POINTS if point <= high])
    return 0 if zero else dice.pick([low or 1, high, dice.between(low, high), small, code_point])


def text(value: str) -> Code:
    """A string literal; in Rust, a &str."""

    def escaped(by_number: str) -> str:
        plain = value.replace("\\", "\\\\").replace('"', '\\"')
        return "".join(by_number.format(ord(c)) if c < " " or "\x7f" <= c <= "\xa0" else c for c in plain)

    return Code('"' + escaped("\\u{:04x}") + '"', '"' + escaped("\\u{{{:x}}}") + '"')


def texts(values: Sequence[str]) -> Code:
    items = commas([text(value) for value in values])
    return Code(f"[]string{{{items.go}}}", f"&[{items.rust}]")


def commas(items: Sequence[Code]) -> Code:
    return Code(", ".join(item.go for item in items), ", ".join(item.rust for item in items))


def literal(ty: Type, data: Data) -> Code:
    go, rust = spell(ty)
    if isinstance(ty, Scalar):
        return _scalar_literal(ty, data)
    if isinstance(ty, Newtype):
        inner = literal(ty.inner, data)
        return Code(f"{go}({inner.go})", f"{rust}({inner.rust})")
    if isinstance(ty, Nullable):
        if data is None:
            return Code("nil", "None")
        inner = literal(ty.elem, data)
        return Code(f"pointerTo({inner.go})", f"Some({inner.rust})")
    assert isinstance(data, list)
    if isinstance(ty, Slice):
        items = commas([literal(ty.elem, item) for item in data])
        return Code(f"{go}{{{items.go}}}", f"vec![{items.rust}]" if data else f"<{rust}>::new()")
    parts = [(f, literal(f.type, item)) for f, item in zip(ty.fields, data, strict=True)]
    items = commas([Code(f"{go_name(f)}: {v.go}", f"{f.name}: {v.rust}") for f, v in parts])
    return Code(f"{go}{{{items.go}}}", f"{rust} {{ {items.rust} }}")


def _scalar_literal(ty: Scalar, data: Data) -> Code:
    if isinstance(data, bool):
        return Code(str(data).lower(), str(data).lower())
    if isinstance(data, str):
        quoted = text(data)
        return Code(quoted.go, f"String::from({quoted.rust})")
    rust = f"'\\u{{{data:x}}}'" if ty == CHAR else f"{data!r}_{ty.rust}"
    return Code(f"{ty.go}({data!r})", rust)
