#!/usr/bin/env python3
"""What it costs to build 200 derived structs of 8 fields. Usage: buildcost.py [SYSTEM... | sqlparser]

Times are CPU seconds of `cargo build -j1` with incremental compilation off, the least of two rebuilds. Bytes are of a
stripped release binary, less that of one type. The generated crates go under $CARGO_TARGET_DIR or benches/target.

With `sqlparser`, it gives the time that the derive adds to `cargo check` of that crate, beside serde's two derives.
"""

import json
import os
import random
import resource
import subprocess
import sys
from dataclasses import dataclass, replace
from pathlib import Path

HERE = Path(__file__).resolve().parent
TYPES, REPEATS, METHODS = 200, 2, 4
FIELD_TYPES = ["u32", "i64", "i64", "f32", "f64", "bool", "String", "Vec<i64>"]
PARAM_TYPES = ["u32", "i64", "f64", "bool", "String", "&str"]


@dataclass(frozen=True)
class System:
    dependencies: str
    derive: str
    bound: str
    reach: str
    """The body of `fn reach<T>(v: T)`, which keeps T's code alive."""
    methods: str | None = None
    """If the types have methods, the attribute on their `impl` blocks."""


GOTYPE = System(
    f"gotype = {{ path = {json.dumps(str(HERE.parent / 'reflect-core'), ensure_ascii=False)} }}",
    "gotype::GoType",
    "gotype::GoType",
    "black_box(gotype::value_of(&v));",
)
SYSTEMS = {
    "none": System("", "", "std::any::Any", "black_box(&v as &dyn std::any::Any);"),
    "gotype": GOTYPE,
    "facet": System(
        'facet = "=0.50.0-rc.7"\nfacet-reflect = "=0.50.0-rc.7"',
        "facet::Facet",
        "facet::Facet<'static>",
        "black_box(facet_reflect::Peek::new(&v));",
    ),
    "bevy_reflect": System(
        'bevy_reflect = { version = "=0.20.1", default-features = false,'
        ' features = ["std", "functions", "auto_register_inventory"] }',
        "bevy_reflect::Reflect",
        "bevy_reflect::Reflect + bevy_reflect::GetTypeRegistration",
        "black_box((&v as &dyn bevy_reflect::Reflect, T::get_type_registration()));",
    ),
    "gotype+methods": replace(GOTYPE, methods="#[gotype::go_methods]"),
}


def impl_block(attribute: str, index: int, rng: random.Random) -> str:
    def method(j: int) -> str:
        params = "".join(f", p{k}: {rng.choice(PARAM_TYPES)}" for k in range(rng.randrange(3)))
        return f"pub fn method{j}_{index}(&self{params}) -> i64 {{ {index * METHODS + j} }}"

    return f"{attribute} impl S{index} {{ {' '.join(map(method, range(METHODS)))} }}"


def source(system: System, count: int) -> str:
    """Field names and types vary, so that the optimiser cannot merge two structs' code."""
    rng, method_rng = random.Random(1), random.Random(2)
    out = ["#![allow(warnings)]", "use std::hint::black_box;"]
    for i in range(count):
        types = [rng.choice(FIELD_TYPES) for _ in range(7)]
        types.append(f"S{i - 1}" if i % 4 else "i64")  # nested up to four deep
        fields = ", ".join(f"field{j}_{i}: {t}" for j, t in enumerate(types))
        out.append(f"#[derive(Default, {system.derive})] struct S{i} {{ {fields} }}")
        if system.methods is not None:
            out.append(impl_block(system.methods, i, method_rng))
    reach = f"let v = black_box(T::default()); {system.reach}"
    out.append(f"#[inline(never)] fn reach<T: Default + {system.bound}>() {{ {reach} }}")
    out += ["fn main() {", *(f"    reach::<S{i}>();" for i in range(count)), "}"]
    return "\n".join(out) + "\n"


@dataclass(frozen=True)
class Cost:
    dependencies: int
    debug: float
    release: float
    bytes_for_one: int
    bytes_per_type: int


def child_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(name: str, root: Path) -> Cost:
    system, crate = SYSTEMS[name], root / "buildcost" / name.split("+")[0]
    (crate / "src").mkdir(parents=True, exist_ok=True)
    (crate / "Cargo.toml").write_text(
        '[package]\nname = "subject"\nversion = "0.0.0"\nedition = "2024"\n[workspace]\n'
        f"[profile.release]\nstrip = true\n[dependencies]\n{system.dependencies}\n",
        "utf-8",
    )
    env = {**os.environ, "CARGO_TARGET_DIR": str(crate / "target"), "CARGO_INCREMENTAL": "0"}
    binary = crate / "target/release/subject"

    def cargo(*args: str) -> str:
        command = ["cargo", *args, "-q"]
        return subprocess.run(command, cwd=crate, env=env, check=True, text=True, stdout=subprocess.PIPE).stdout

    def build(count: int, *flags: str) -> float:
        (crate / "src/main.rs").write_text(source(system, count), "utf-8")
        before = child_seconds()
        cargo("build", "-j1", *flags)
        return child_seconds() - before

    build(1)
    tree = cargo("tree", "--edges=normal,build", "--prefix=none")
    dependencies = len({tuple(line.split()[:2]) for line in tree.splitlines()}) - 1
    debug = min(build(TYPES) for _ in range(REPEATS))
    build(1, "--release")
    small = binary.stat().st_size
    release = min(build(TYPES, "--release") for _ in range(REPEATS))
    subprocess.run([binary], check=True)
    return Cost(dependencies, debug, release, small, (binary.stat().st_size - small) // (TYPES - 1))


def check_sqlparser(feature: str) -> float:
    def check() -> float:
        (HERE / "sql-reflected/src/lib.rs").touch()
        command = ["cargo", "check", "-q", "-p", "sql-reflected", "--features", feature]
        before = child_seconds()
        subprocess.run(command, cwd=HERE, env={**os.environ, "CARGO_INCREMENTAL": "0"}, check=True)
        return child_seconds() - before

    check()  # Builds the dependencies.
    return min(check() for _ in range(REPEATS))


def report_sqlparser() -> None:
    alone, ours, serde = (check_sqlparser(feature) for feature in ("std", "gotype", "serde"))
    print(f"Checking sqlparser takes {alone:.1f} s, {ours:.1f} s with gotype's derive and {serde:.1f} s with serde's.")
    print(f"gotype adds {(ours - alone) / (serde - alone):.2f} of what serde adds.")


def main() -> None:
    if sys.argv[1:] == ["sqlparser"]:
        return report_sqlparser()
    root = Path(os.environ.get("CARGO_TARGET_DIR", HERE / "target")).resolve()
    costs: dict[str, Cost] = {}
    print("| System | Crates | Debug rebuild | Release rebuild | Bytes, one type | Bytes per type |")
    print("|---|---|---|---|---|---|", flush=True)
    for name in sys.argv[1:] or SYSTEMS:
        cost = costs[name] = measure(name, root)
        times = f"{cost.debug:.2f} s | {cost.release:.2f} s"
        print(f"| {name} | {cost.dependencies} | {times} | {cost.bytes_for_one} | {cost.bytes_per_type} |", flush=True)
    ours, facet, methods = (costs.get(name) for name in ("gotype", "facet", "gotype+methods"))
    if ours and facet:
        size, time = ours.bytes_per_type / facet.bytes_per_type, ours.debug / facet.debug
        print(f"\nAgainst facet: {size:.2f} of the bytes per type, {time:.2f} of the debug rebuild.")
    if ours and methods:
        size = (methods.bytes_per_type - ours.bytes_per_type) / METHODS
        time = (methods.debug - ours.debug) * 1000 / (TYPES * METHODS)
        print(f"Each reflected method: {size:.0f} bytes, {time:.1f} ms of the debug rebuild.")


if __name__ == "__main__":
    main()
