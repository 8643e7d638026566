//! An example whose reader has left, as with `| head`, ends quietly.

use std::io::Write;

use crate::run::example;

#[test]
fn no_example_complains_of_a_closed_pipe() {
    let request = r#"{"jsonrpc": "2.0", "method": "sum", "params": [1], "id": 1}"#;
    for (name, arguments, input) in [
        ("tour", &[][..], ""),
        ("plugins", &[], ""),
        ("inject", &[], ""),
        ("config", &["--file", "examples/config/shop.toml"], ""),
        ("config", &["--help"], ""),
        ("console", &[], "get player\n"),
        ("rpc", &[], request),
    ] {
        let (stdin, mut typed) = std::io::pipe().unwrap();
        typed.write_all(input.as_bytes()).unwrap();
        let (reader, stdout) = std::io::pipe().unwrap();
        drop((typed, reader));

        let mut command = example(name);
        command.args(arguments).stdin(stdin).stdout(stdout);
        let output = command.output().unwrap();
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert_eq!((output.status.code(), &*complaint), (Some(0), ""), "{name}");
    }
}
