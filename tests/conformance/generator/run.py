"""Runs each half of a program in target/conformance/, where its sources stay for study."""

import json
import os
import shutil
import subprocess
from pathlib import Path

TESTS = Path(__file__).resolve().parent.parent
ROOT = TESTS.parent.parent
SCRATCH = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")).resolve() / "conformance"

MANIFEST = """\
[package]
name = "conformance"
edition = "2024"

# The drivers ask about JSON only with this feature.
[features]
default = ["full"]
full = []

[dependencies]
gotype = {{ path = {gotype}, features = ["serde"] }}
serde_json = "1"

[profile.dev]
debug = false

[workspace]
"""

MAIN = """\
mod drivers;
mod seed;

fn fact(question: String, answer: impl std::fmt::Display) {
    println!("{question} => {answer}");
}

fn main() {
    seed::ask();
}
"""


def go_version() -> str:
    return _output(["go", "env", "GOVERSION"], TESTS / "go")[0]


def go_facts(source: str) -> list[str]:
    folder = SCRATCH / "go"
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(TESTS / "go", folder)
    (folder / "seed.go").write_text(source, "utf-8")
    return _output(["go", "run", "."], folder)


def rust_facts(source: str) -> list[str]:
    folder = SCRATCH / "rust"
    shutil.copytree(TESTS / "drivers", folder / "src/drivers", dirs_exist_ok=True)
    shutil.copyfile(ROOT / "Cargo.lock", folder / "Cargo.lock")
    gotype = json.dumps(str(ROOT / "reflect-core"), ensure_ascii=False)
    (folder / "Cargo.toml").write_text(MANIFEST.format(gotype=gotype), "utf-8")
    (folder / "src/main.rs").write_text(MAIN, "utf-8")
    (folder / "src/seed.rs").write_text(source, "utf-8")
    return _output(["cargo", "run", "--quiet", "--target-dir", "target"], folder)


def _output(command: list[str], folder: Path) -> list[str]:
    """The lines that a command prints. Its errors go straight to the terminal."""
    done = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, encoding="utf-8", check=True)
    # `splitlines` would also split at characters that a fact may hold.
    return [line for line in done.stdout.split("\n") if line]
