#!/usr/bin/env python3
"""Writes each seed's random types in Go and in Rust, and asks both the same questions. Needs Go 1.26 on PATH."""

import argparse
import subprocess
import sys

from generator import run
from generator.compare import compare
from generator.program import program

MISMATCHES_SHOWN = 10


def check(seed: int) -> None:
    source = program(seed)
    total, mismatches = compare(run.go_facts(source.go), run.rust_facts(source.rust))
    print(f"seed {seed}: {total - len(mismatches)} of {total} facts agree with Go", flush=True)
    for question, go, rust in mismatches[:MISMATCHES_SHOWN]:
        print(f"{question}\n    Go:   {go}\n    Rust: {rust}")
    if mismatches or not total:
        sys.exit(f"seed {seed} failed; its sources are in {run.SCRATCH}")


def record(seed: int) -> None:
    source = program(seed)
    lines = [f"# Seed {seed}, as {run.go_version()} printed it.", *run.go_facts(source.go)]
    (run.TESTS / f"seed{seed}.txt").write_text("\n".join(lines) + "\n", "utf-8", newline="\n")
    (run.TESTS / f"seed{seed}.rs").write_text(source.rust, "utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "command",
        choices=["check", "record"],
        help="check: run both halves and compare them; record: write seedN.rs and seedN.txt for `cargo test`",
    )
    parser.add_argument("seeds", type=int, nargs="+", metavar="SEED")
    arguments = parser.parse_args()

    command = check if arguments.command == "check" else record
    for seed in arguments.seeds:
        try:
            command(seed)
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(f"seed {seed}: {error}")


if __name__ == "__main__":
    main()
