"""Writes a seed's types and questions in both languages. The drivers in go/ and drivers/ answer them."""

from . import write_go, write_rust
from .dice import Dice
from .literals import literal, populate
from .model import Code, go_name
from .sections import SECTIONS, Context, constructor
from .universe import Universe

GO_HEADER = """\
package main

import (
\t"fmt"
\t"reflect"
)
"""

RUST_HEADER = """\
//! Generated from seed {seed}, together with the Go program that printed `seed{seed}.txt`. Change neither by hand.

#![allow(unused, clippy::all, reason = "generated code, which is odd on purpose")]

use crate::drivers::*;
"""


def program(seed: int) -> Code:
    universe = Universe(seed)
    items = [Code(GO_HEADER, RUST_HEADER.format(seed=seed)), *_declarations(seed, universe)]
    calls = []
    for name, build in SECTIONS.items():
        part = build(Context(universe, Dice(seed, name)))
        items += part.declarations
        calls += part.calls
    items.append(_ask(calls))
    return Code("\n".join(item.go for item in items), "\n".join(item.rust for item in items))


def _declarations(seed: int, universe: Universe) -> list[Code]:
    """Each type, with its methods and a function that makes a value of it."""
    items = []
    dice = Dice(seed, "constructors")
    for ty in universe.types:
        items.append(Code(write_go.declaration(ty), write_rust.declaration(ty)))
        if ty.methods:
            items.append(Code(write_go.methods(ty), write_rust.methods(ty)))
        name, value = constructor(ty), literal(ty, populate(ty, dice))
        go = f"func {name.go}() {go_name(ty)} {{\n\treturn {value.go}\n}}\n"
        rust = f"fn {name.rust}() -> {ty.name} {{\n    {value.rust}\n}}\n"
        items.append(Code(go, rust))
    return items


def _ask(calls: list[Code]) -> Code:
    go = "".join(f"\t\t{call.go}\n" for call in calls)
    rust = "".join(f"    {call.rust};\n" for call in calls)
    return Code(f"func init() {{\n\task = func() {{\n{go}\t}}\n}}\n", f"pub fn ask() {{\n{rust}}}\n")
