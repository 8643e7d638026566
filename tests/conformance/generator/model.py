"""Types as both languages see them.

Names are kept in Rust's spelling. Go's differs only in the case of the first letter, and no name
is exported in one place and unexported in another, so names clash and sort alike on both sides.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple


class Code(NamedTuple):
    """The same thing, written in each language."""

    go: str
    rust: str


@dataclass(frozen=True)
class Scalar:
    go: str
    rust: str
    family: Literal["bool", "int", "uint", "float", "char", "string"]
    bits: int = 0

    @property
    def is_integer(self) -> bool:
        return self.family in ("int", "uint")

    @property
    def limits(self) -> tuple[int, int]:
        low = -(1 << self.bits - 1) if self.family == "int" else 0
        return low, low + (1 << self.bits) - 1


BOOL = Scalar("bool", "bool", "bool")
CHAR = Scalar("rune", "char", "char")
STRING = Scalar("string", "String", "string")
I8, I16, I32, I64 = (Scalar(f"int{n}", f"i{n}", "int", n) for n in (8, 16, 32, 64))
U8, U16, U32, U64 = (Scalar(f"uint{n}", f"u{n}", "uint", n) for n in (8, 16, 32, 64))
F32, F64 = (Scalar(f"float{n}", f"f{n}", "float", n) for n in (32, 64))
ISIZE, USIZE = Scalar("int", "isize", "int", 64), Scalar("uint", "usize", "uint", 64)
INTEGERS = (I8, I16, I32, I64, ISIZE, U8, U16, U32, U64, USIZE)
NUMBERS = (*INTEGERS, F32, F64)


@dataclass(frozen=True)
class Slice:
    elem: Type


@dataclass(frozen=True)
class Nullable:
    """Go's pointer that may be nil: Rust's Option."""

    elem: Scalar


@dataclass(frozen=True)
class Tag:
    text: str
    pairs: tuple[tuple[str, str], ...] = ()
    """When given, Rust spells the tag `tag(key = "value", …)`."""


@dataclass(frozen=True)
class Field:
    name: str
    type: Type
    exported: bool = True
    embedded: bool = False
    tag: Tag | None = None
    unusual: bool = False
    """Rust says `#[go(export)]` for `pub`, or `pub(crate)` for nothing."""


@dataclass(frozen=True)
class Signature:
    params: tuple[Scalar, ...]
    results: tuple[Scalar, ...]


@dataclass(frozen=True)
class Method:
    name: str
    exported: bool
    pointer: bool
    signature: Signature
    serial: int = 0
    """Tells the methods that return only a number apart."""
    block: int = 0
    """Which of its type's impl blocks holds it."""


@dataclass(frozen=True)
class Newtype:
    name: str
    inner: Scalar | Slice
    exported: bool = True
    methods: tuple[Method, ...] = ()


@dataclass(frozen=True)
class Struct:
    name: str
    fields: tuple[Field, ...]
    exported: bool = True
    methods: tuple[Method, ...] = ()


@dataclass(frozen=True)
class Interface:
    name: str
    methods: tuple[Method, ...]


Named = Newtype | Struct
Type = Scalar | Slice | Nullable | Newtype | Struct

STATE = "state"
"""The field that a struct's methods report, and that its pointer methods change."""


def go_name(item: Named | Field | Method) -> str:
    first = item.name[0].upper() if item.exported else item.name[0].lower()
    return first + item.name[1:]


def spell(ty: Type) -> Code:
    if isinstance(ty, Scalar):
        return Code(ty.go, ty.rust)
    if isinstance(ty, Slice):
        elem = spell(ty.elem)
        return Code(f"[]{elem.go}", f"Vec<{elem.rust}>")
    if isinstance(ty, Nullable):
        return Code(f"*{ty.elem.go}", f"Option<{ty.elem.rust}>")
    return Code(go_name(ty), ty.name)


def embedded(ty: Named) -> Field:
    """The field that embeds ty: Go takes its name and its visibility from the type."""
    return Field(ty.name.lower(), ty, ty.exported, embedded=True)


def fields_of(ty: Type) -> tuple[Field, ...]:
    return ty.fields if isinstance(ty, Struct) else ()


def embedding_tree(ty: Named) -> Iterator[Named]:
    """The type and all that it embeds, once per path."""
    yield ty
    for field in fields_of(ty):
        if field.embedded and isinstance(field.type, (Newtype, Struct)):
            yield from embedding_tree(field.type)


def weight(ty: Type) -> int:
    """About how many values one value of this type holds."""
    if isinstance(ty, Slice):
        return 1 + 2 * weight(ty.elem)
    return 1 + sum(weight(field.type) for field in fields_of(ty))
