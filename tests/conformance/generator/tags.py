"""Random struct tags: well-formed ones for fields, and arbitrary ones for StructTag."""

import json
import re

from .dice import Dice
from .model import Tag

IDENTIFIER_KEYS = ("a", "ab", "db", "x_y")
KEYS = (*IDENTIFIER_KEYS, "a-b", "ключ")
QUERIES = (*KEYS, "b", "A", "")

PLAIN = ("id", "x", "7", ",", "omitempty", " ", ":", "a:", "-", "'", "`", "#", "{}")
UNICODE = ("é", "世界", "🦀")
MULTIBYTE_ESCAPES = (r"\xc3\xa9", r"\344\270\226")
ESCAPES = (
    r"\"",
    r"\\",
    r"\t",
    r"\n",
    r"\r",
    r"\a",
    r"\b",
    r"\f",
    r"\v",
    r"\x41",
    r"\x00",
    r"\101",
    r"\u00e9",
    r"\u4E16",
    r"\U0001f980",
    *MULTIBYTE_ESCAPES,
)
BAD_ESCAPES = (
    r"\q",
    r"\'",
    r"\0",
    r"\8",
    r"\x4",
    r"\xg1",
    r"\x+1",
    r"\400",
    r"\u12",
    r"\u{e9}",
    r"\ud800",
    r"\U00110000",
)
NOISE = ('"', '"', ":", " ", "\\", "\t", "\n", "\x7f", "\x85", "\xa0", ",", "b", "'")


def field_tag(dice: Dice) -> Tag:
    if dice.chance(0.5):
        keys = dice.some(KEYS, 1, 3)
        parts = [f'{key}:"{"".join(dice.some(PLAIN + UNICODE + ESCAPES, 0, 3))}"' for key in keys]
        return Tag(dice.pick([" ", " ", "  "]).join(parts))
    atoms = PLAIN if dice.chance(0.5) else (*PLAIN[:4], *UNICODE, '"', "\\", "\t", "\n")
    keys = dice.some(IDENTIFIER_KEYS, 1, 3)
    return paired([(key, "".join(dice.some(atoms, 0, 3))) for key in keys])


def paired(pairs: list[tuple[str, str]]) -> Tag:
    """The tag that Rust spells `tag(key = "value", …)`."""
    parts = [f"{key}:{json.dumps(value, ensure_ascii=False)}" for key, value in pairs]
    return Tag(" ".join(parts), tuple(pairs))


def has_one_spelling(tag: Tag) -> bool:
    """False where the macro chooses how to escape a value, so that only lookups can agree."""
    return not tag.pairs or (tag.text.isascii() and "\\" not in tag.text)


def arbitrary_tag(dice: Dice) -> str:
    while True:
        atoms = [atom for _ in range(dice.between(1, 3)) for atom in _entry(dice)]
        for _ in range(dice.pick([0, 0, 1, 1, 2])):
            at = dice.between(0, len(atoms) - 1)
            atoms[at] = dice.pick(["", dice.pick(NOISE), dice.pick(NOISE) + atoms[at]])
        tag = "".join(atoms)
        if _unquotes_to_utf8(tag):
            return tag


def _entry(dice: Dice) -> list[str]:
    value = dice.some(PLAIN + UNICODE + ESCAPES, 0, 3)
    if dice.chance(0.15):
        value.insert(dice.between(0, len(value)), dice.pick(BAD_ESCAPES))
    return [dice.pick(KEYS), ":", '"', *value, '"', dice.pick([" ", " ", " ", "  ", ""])]


def _unquotes_to_utf8(tag: str) -> bool:
    """Errs towards False: a byte above 127 may be escaped only as part of a whole character."""
    for escape in MULTIBYTE_ESCAPES:
        tag = re.sub(r"(?<!\\)" + re.escape(escape), "_", tag)
    return not re.search(r"\\(x[89a-fA-F][0-9a-fA-F]|[23][0-7][0-7])", tag)
