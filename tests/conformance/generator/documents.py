"""The types of the `json` section: no floats and no bytes, whose spellings differ."""

import re
from dataclasses import replace

from . import model as m
from .dice import Dice
from .tags import paired

FIELD_NAMES = ("id", "left", "name", "note", "size_x", "cache")
UNEXPORTED = "cache"
JSON_NAMES = (*FIELD_NAMES[:3], "userID", "a-b", "$ref", "größe", "-")
OPTIONS = ("", "", ",omitempty", ",omitempty", ",string", ",omitempty,string", ",string,omitempty")
SCALARS = (*m.INTEGERS, *[m.BOOL] * 3, *[m.STRING] * 4)
STRUCTS = 10
MAX_WEIGHT = 24


def document_types(dice: Dice) -> list[m.Named]:
    types: list[m.Named] = [m.Newtype("J0", m.I32), m.Newtype("K1", m.STRING, exported=False)]
    for _ in range(STRUCTS):
        fields = [m.embedded(ty) for ty in _to_embed(dice, types)]
        fields += [m.Field(name, _field_type(dice, types), name != UNEXPORTED) for name in dice.some(FIELD_NAMES, 1, 4)]
        json_names = dice.shuffled(JSON_NAMES)
        tagged = [replace(field, tag=_tag(dice, field, json_names.pop())) for field in fields]
        exported = dice.chance(0.7)
        name = f"{'J' if exported else 'K'}{len(types)}"
        types.append(m.Struct(name, tuple(dice.shuffled(tagged)), exported))
    return types


def _to_embed(dice: Dice, types: list[m.Named]) -> list[m.Named]:
    """No struct that itself embeds is reached twice: encoding/json misses the ties below it."""
    while True:
        chosen = dice.some(types, 0, 3)
        reached = [inner for ty in chosen for inner in m.embedding_tree(ty)]
        embedders = [ty.name for ty in reached if any(f.embedded for f in m.fields_of(ty))]
        if len(embedders) == len(set(embedders)) and sum(map(m.weight, chosen)) <= MAX_WEIGHT:
            return chosen


def _field_type(dice: Dice, types: list[m.Named]) -> m.Type:
    scalar = dice.pick(SCALARS)
    named = dice.pick([ty for ty in types if m.weight(ty) <= 6])
    elems: list[m.Type] = [m.I64, m.STRING, named]
    return dice.pick([scalar, scalar, scalar, named, m.Nullable(scalar), m.Slice(dice.pick(elems))])


def _tag(dice: Dice, field: m.Field, json_name: str) -> m.Tag | None:
    if dice.chance(0.65 if field.embedded else 0.25):
        return None
    options = dice.pick(OPTIONS[:4] if isinstance(field.type, m.Nullable) else OPTIONS)
    value = "-" if dice.chance(0.08) else dice.pick([json_name, json_name, ""]) + options
    pairs = [("json", value)] if dice.chance(0.93) else []
    if not pairs or dice.chance(0.2):
        pairs.insert(0, ("db", "other,omitempty"))
    tag = paired(pairs)
    return tag if dice.chance(0.5) else m.Tag(tag.text)


def capitalised(ty: m.Named) -> m.Named:
    """For Go, where a name in a tag must be capitalised to clash with the name of a field."""

    def retag(field: m.Field) -> m.Field:
        if field.tag is None:
            return field
        text = re.sub(r'(?<=json:")[a-z]', lambda letter: letter[0].upper(), field.tag.text)
        return replace(field, tag=m.Tag(text))

    return replace(ty, fields=tuple(map(retag, ty.fields))) if isinstance(ty, m.Struct) else ty
