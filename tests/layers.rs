//! The layers of gotype's source point one way, as `docs/architecture.md` says.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// Each folder, and the folders that it may name beside its own. All may name `base`.
const LAYERS: [(&str, &[&str]); 6] = [
    ("base", &[]),
    ("kernel", &[]),
    ("impls", &["kernel"]),
    ("reflect", &["kernel", "impls"]),
    ("tools", &[]),
    ("serde", &[]),
];

/// The folders of the kernel. Each may name only those before it.
const KERNEL: [&str; 5] = ["table", "model", "ops", "dispatch", "codegen"];

/// The public types that have private methods too.
const PUBLIC_TYPES: [&str; 9] = [
    "Any",
    "Borrows",
    "Error",
    "Iface",
    "Method",
    "Param",
    "StructField",
    "Type",
    "Value",
];

/// Private methods that share their name with a method of the standard library.
const ALSO_IN_STD: [&str; 6] = ["count", "load", "map", "new", "push", "store"];

/// The one private method that a tool may call. In public it would open `#[go(opaque)]` fields.
const ONLY_FOR_DEEP_EQUAL: &str = "described_by";

/// Each Rust file under a folder of gotype's source, with its code and without its comments.
fn sources(folder: impl AsRef<Path>) -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("reflect-core/src");
    let mut found = Vec::new();
    for entry in fs::read_dir(root.join(folder)).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            found.extend(sources(path));
        } else {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.lines().filter(|line| !line.trim().starts_with("//"));
            found.push((path, code.collect::<Vec<_>>().join("\n")));
        }
    }
    assert!(!found.is_empty());
    found
}

/// Whether the code has a path through the module `name`.
fn names_module(code: &str, name: &str) -> bool {
    // `serde::` alone is the outside crate.
    if name == "serde" {
        return code.contains("crate::serde");
    }
    code.match_indices(&format!("{name}::"))
        .any(|(start, _)| !code[..start].ends_with(is_in_a_name))
}

fn is_in_a_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The name of the function that a line declares, if it declares one.
fn declared_function(line: &str) -> Option<&str> {
    let (_, rest) = line.split_once("fn ")?;
    rest.split(|letter| !is_in_a_name(letter)).next()
}

/// The methods of public types that only gotype can call.
fn private_methods() -> BTreeSet<String> {
    let mut private = BTreeSet::new();
    let mut public = BTreeSet::new();
    for (_, code) in ["kernel", "impls", "reflect"].into_iter().flat_map(sources) {
        let mut is_of_public_type = false;
        for line in code.lines() {
            if line.starts_with("impl") {
                let mut words = line.split(|letter| !is_in_a_name(letter));
                is_of_public_type = words.any(|word| PUBLIC_TYPES.contains(&word));
            }
            let name = declared_function(line).map(str::to_owned);
            if line.trim().starts_with("pub ") {
                public.extend(name);
            } else if is_of_public_type && line.starts_with("    pub(crate) ") {
                private.extend(name);
            }
        }
    }
    &private - &public
}

#[test]
fn each_layer_names_only_those_below_it() {
    for (layer, allowed) in LAYERS {
        for (path, code) in sources(layer) {
            for (other, _) in LAYERS {
                let is_allowed = other == layer || other == "base" || allowed.contains(&other);
                assert!(
                    is_allowed || !names_module(&code, other),
                    "{path:?} names `{other}`"
                );
            }
        }
    }
}

#[test]
fn each_folder_of_the_kernel_names_only_those_below_it() {
    for (level, folder) in KERNEL.iter().enumerate() {
        for (path, code) in sources(format!("kernel/{folder}")) {
            for above in &KERNEL[level + 1..] {
                let paths = [format!("kernel::{above}"), format!("super::{above}")];
                assert!(
                    !paths.iter().any(|upward| code.contains(upward)),
                    "{path:?} names `{above}`"
                );
            }
        }
    }
}

#[test]
fn tools_and_serde_call_only_public_methods() {
    let private = private_methods();
    assert!(private.contains("own_fields"), "{private:?}");
    for layer in ["tools", "serde"] {
        let files = sources(layer);
        let lines = files.iter().flat_map(|(_, code)| code.lines());
        let own: BTreeSet<&str> = lines.filter_map(declared_function).collect();
        for name in private.iter().map(String::as_str) {
            if own.contains(name) || ALSO_IN_STD.contains(&name) {
                continue;
            }
            for (path, code) in &files {
                if name == ONLY_FOR_DEEP_EQUAL && path.iter().any(|part| part == "deep_equal") {
                    continue;
                }
                let calls = [format!(".{name}("), format!(".{name}::<")];
                assert!(
                    !calls.iter().any(|call| code.contains(call)),
                    "{path:?} calls the private method `{name}`"
                );
            }
        }
    }
}

#[test]
fn only_the_kernel_has_unsafe_code() {
    for (layer, _) in LAYERS.into_iter().filter(|(layer, _)| *layer != "kernel") {
        for (path, code) in sources(layer) {
            assert!(
                !code.contains("allow(unsafe_code"),
                "{path:?} lifts the lint"
            );
        }
    }
}
