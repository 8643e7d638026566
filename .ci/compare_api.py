"""Fails if an item in one listing of cargo-public-api is missing from another.

Usage: compare_api.py RELEASED CURRENT RESPELLED

The tool's own `diff` compares text, and so reports changes that no program can see. This removes those first.
"""

import difflib
import re
import sys
from pathlib import Path

NEGATIVE_IMPL = re.compile(r"^impl.* !core::")
UNSTABLE_IMPL = re.compile(r"^impl.* core::marker::(Freeze|UnsafeUnpin|StructuralPartialEq) for ")


def hide_private_modules(item: str, public_modules: set[str]) -> str:
    """A sealed trait has no public path, so the tool prints its private one. Keeps only its name."""

    def shorten(path: re.Match[str]) -> str:
        module = path[1].removesuffix("::")
        return path[0] if module in public_modules else f"(private)::{path[2]}"

    return re.sub(r"\b(gotype::(?:[a-z_0-9]+::)+)([A-Z]\w*)", shorten, item)


def elide_lifetimes(item: str) -> str:
    """Writes `'_` for a lifetime that ties nothing together, so that a method can move to another `impl` block."""
    declared = re.match(r"impl<('\w+)(>|, )", item)
    if declared and len(re.findall(rf"{declared[1]}\b", item)) == 2:
        item = ("impl" if declared[2] == ">" else "impl<") + item[declared.end() :]
    for lifetime in set(re.findall(r"'\w+", item)) - {"'static"}:
        elided, uses = re.subn(rf"{lifetime}\b", "'_", item)
        if uses == 1:
            item = elided
    return item


def split_outside_brackets(text: str, separator: str) -> list[str]:
    """Splits at each separator that no bracket encloses."""
    parts: list[str] = []
    for piece in text.split(separator):
        last = parts[-1].replace("->", "") if parts else ""
        if sum(map(last.count, "<([")) > sum(map(last.count, ">)]")):
            parts[-1] += separator + piece
        else:
            parts.append(piece)
    return parts


def gather_bounds(item: str) -> str:
    """Moves the `where` clause of an `impl` into its parameters, and sorts those and their bounds."""
    if not item.startswith("impl<"):
        return item
    header, _, clause = item.partition(" where ")
    generics, *rest = split_outside_brackets(header, " ")
    declared = split_outside_brackets(generics.removeprefix("impl<").removesuffix(">"), ", ")
    bounds: dict[str, set[str]] = {}
    for predicate in declared + (split_outside_brackets(clause, ", ") if clause else []):
        name, _, listed = predicate.partition(": ")
        bounds.setdefault(name, set()).update(split_outside_brackets(listed, " + ") if listed else [])
    params = []
    for name, own in sorted(bounds.items()):
        # Every `GoType` is `'static`.
        implied = {"'static"} if "gotype::GoType" in own else set()
        params.append(f"{name}: {' + '.join(sorted(own - implied))}" if own else name)
    return f"impl<{', '.join(params)}> {' '.join(rest)}"


def hide_private_layout(item: str) -> str:
    """Drops the `repr` and the tuple of a struct. A public field has a line of its own."""
    if "pub struct " not in item:
        return item
    item = re.sub(r"#\[repr\(\w+\)\] ", "", item)
    return re.sub(r"\(_(, _)*\)", "", item)


def read_api(path: str) -> set[str]:
    items = Path(path).read_text("utf-8").splitlines()
    public_modules = {item.removeprefix("pub mod ") for item in items if item.startswith("pub mod ")}
    return {
        gather_bounds(hide_private_layout(elide_lifetimes(hide_private_modules(item, public_modules))))
        for item in items
        if not NEGATIVE_IMPL.match(item) and not UNSTABLE_IMPL.match(item)
    }


def read_respelled(path: str) -> dict[str, str]:
    lines = Path(path).read_text("utf-8").splitlines()
    pairs = (line.split(" => ") for line in lines if line and not line.startswith("#"))
    return {old: new for old, new in pairs}


def main(released_path: str, current_path: str, respelled_path: str) -> None:
    released, current = read_api(released_path), read_api(current_path)
    if not released:
        sys.exit(f"FAILED: {released_path} lists no item")
    respelled = read_respelled(respelled_path)
    added = current - released
    # A function that has become `const` is still the function that it was.
    offered = current | {item.replace("pub const fn ", "pub fn ") for item in current}
    missing = sorted(item for item in released - offered if respelled.get(item) not in offered)
    for item in missing:
        print(f"missing: {item}")
        for nearest in difflib.get_close_matches(item, added, n=1, cutoff=0.8):
            print(f"nearest: {nearest}")
    if missing:
        sys.exit(f"FAILED: {len(missing)} released items are missing. If one is only respelled, see {respelled_path}")
    print(f"ok: all {len(released)} released items are there, and {len(added)} are new")


if __name__ == "__main__":
    main(*sys.argv[1:])
