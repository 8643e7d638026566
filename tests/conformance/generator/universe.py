"""The random types, methods and interfaces that most sections question.

The pools of names are small, so that shadowing and ties are common.
"""

import itertools
from dataclasses import replace

from . import model as m
from .dice import Dice
from .tags import field_tag

METHOD_NAMES = ("area", "get", "get2", "get_a", "geta", "run", "zap", "hush", "peek")
FIELD_NAMES = ("id", "id2", "left", "name", "size_x", "cache", "inner")
UNEXPORTED = frozenset({"hush", "peek", "cache", "inner"})

# The drivers try every list of parameters that appears here.
SIGNATURES = (
    m.Signature((), (m.STRING,)),
    m.Signature((m.I64,), (m.STRING,)),
    m.Signature((m.I32,), (m.STRING,)),
    m.Signature((m.STRING,), (m.STRING,)),
    m.Signature((m.I64,), (m.I64,)),
    m.Signature((m.I64, m.BOOL), (m.STRING, m.I64)),
    m.Signature((), ()),
)

STRUCTS = 16
INTERFACES = 8
MAX_WEIGHT = 30


class Universe:
    def __init__(self, seed: int) -> None:
        self._dice = dice = Dice(seed, "universe")
        self._serials = itertools.count(1)
        self._usual_signature = {name: dice.pick(SIGNATURES) for name in METHOD_NAMES}
        # No type gives these a pointer receiver, so an interface may declare them `&self`.
        self._never_pointer = dice.some(METHOD_NAMES, 3, 3)
        self._newtypes: list[m.Newtype] = []
        self._structs: list[m.Struct] = []
        self.interfaces: list[m.Interface] = []

        self._add_newtypes()
        for _ in range(2):
            self._add_struct([])
        self._add_diamond()
        while len(self._structs) < STRUCTS:
            self._add_struct(self._to_embed())
        while len(self.interfaces) < INTERFACES:
            self._add_interface()

    @property
    def types(self) -> list[m.Named]:
        return [*self._newtypes, *self._structs]

    def _add_newtypes(self) -> None:
        dice = self._dice
        inners: list[m.Scalar | m.Slice] = [m.I64, dice.pick(m.INTEGERS), m.STRING]
        inners += [m.Slice(dice.pick([m.I64, m.STRING])), dice.pick([m.BOOL, m.F32, m.F64])]
        for i, inner in enumerate(inners):
            exported = dice.chance(0.7)
            methods = () if inner in (m.BOOL, m.F32, m.F64) else self._methods(set())
            name = f"{'N' if exported else 'U'}{i}"
            self._newtypes.append(m.Newtype(name, inner, exported, methods))

    def _add_diamond(self) -> None:
        base = self._dice.pick(self._structs)
        if self._dice.chance(0.5):
            base = self._add_struct([base], most_fields=1)
        left, right = (self._add_struct([base], most_fields=1) for _ in range(2))
        self._add_struct([left, right], most_fields=1)

    def _to_embed(self) -> list[m.Named]:
        chosen: list[m.Named] = []
        room = MAX_WEIGHT - 4
        for _ in range(self._dice.pick([0, 1, 1, 2, 2, 2, 3])):
            fitting = [ty for ty in self.types if ty not in chosen and m.weight(ty) <= room]
            if fitting:
                chosen.append(self._dice.pick(fitting[-4:] if self._dice.chance(0.4) else fitting))
                room -= m.weight(chosen[-1])
        return chosen

    def _add_struct(self, embeds: list[m.Named], most_fields: int = 3) -> m.Struct:
        dice = self._dice
        fields = [m.embedded(ty) for ty in embeds]
        for name, exported in self._field_names(embeds, most_fields):
            if all(name != field.name for field in fields):
                room = MAX_WEIGHT - sum(m.weight(field.type) for field in fields)
                fields.append(m.Field(name, self._field_type(room), exported))
        taken = {field.name for field in fields}
        methods = self._methods(taken) if not embeds or dice.chance(0.65) else ()
        if methods:
            fields.append(m.Field(m.STATE, m.I64, exported=False))
        fields = [
            replace(f, tag=field_tag(dice) if dice.chance(0.6) else None, unusual=dice.chance(0.2))
            for f in dice.shuffled(fields)
        ]
        exported = dice.chance(0.7)
        name = f"{'S' if exported else 'H'}{len(self._structs)}"
        self._structs.append(m.Struct(name, tuple(fields), exported, methods))
        return self._structs[-1]

    def _field_names(self, embeds: list[m.Named], most: int) -> list[tuple[str, bool]]:
        """Each with whether it is exported. Some clash with methods, or with embedded fields."""
        dice = self._dice
        names = dice.some(FIELD_NAMES, 0 if dice.chance(0.15) else 1, most)
        if dice.chance(0.5):
            inherited = [method.name for ty in embeds for method in ty.methods]
            names.append(dice.pick(inherited if inherited and dice.chance(0.5) else METHOD_NAMES))
        chosen = [(name, name not in UNEXPORTED) for name in names]
        if dice.chance(0.1):
            namesake = dice.pick(self.types)
            chosen.append((namesake.name.lower(), namesake.exported))
        return chosen

    def _field_type(self, room: int) -> m.Type:
        dice = self._dice
        scalar = dice.pick([*m.NUMBERS, m.BOOL, m.BOOL, m.STRING, m.STRING, m.STRING])
        choices: list[m.Type] = [scalar] * 5
        choices += [dice.pick(self._newtypes), m.Slice(dice.pick([m.I64, m.STRING]))]
        if self._structs:
            nested = dice.pick(self._structs)
            choices += [nested, m.Slice(nested) if dice.chance(0.5) else nested]
        chosen = dice.pick(choices)
        return chosen if m.weight(chosen) <= min(room, 10) else scalar

    def _methods(self, taken: set[str]) -> tuple[m.Method, ...]:
        dice, usual = self._dice, self._usual_signature
        return tuple(
            m.Method(
                name,
                exported=name not in UNEXPORTED,
                pointer=name not in self._never_pointer and dice.chance(0.6),
                signature=usual[name] if dice.chance(0.8) else dice.pick(SIGNATURES),
                serial=next(self._serials),
                block=dice.between(0, 2),
            )
            for name in dice.some([name for name in METHOD_NAMES if name not in taken], 2, 4)
        )

    def _add_interface(self) -> None:
        """Modelled on a type or on an earlier interface, so that some types satisfy it."""
        dice = self._dice
        if self.interfaces and dice.chance(0.35):
            models = list(dice.pick(self.interfaces).methods)
        else:
            tree = m.embedding_tree(dice.pick([ty for ty in self.types if ty.methods]))
            models = list({method.name: method for ty in tree for method in ty.methods}.values())
        methods = [
            replace(
                method,
                pointer=method.name not in self._never_pointer,
                signature=dice.pick(SIGNATURES) if dice.chance(0.1) else method.signature,
            )
            for method in dice.some(models, 0 if dice.chance(0.08) else 1, 3)
        ]
        self.interfaces.append(m.Interface(f"I{len(self.interfaces)}", tuple(methods)))
