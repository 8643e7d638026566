//! The example `service`, as a process of its own.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde_json::Value as Json;

use super::post;

/// Builds the example, if `cargo test` has not, and gives its path.
fn executable() -> String {
    let target = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).parent();
    let output = Command::new(env!("CARGO"))
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .args(["build", "--example=service", "--all-features"])
        .args(["--message-format=json-render-diagnostics", "--target-dir"])
        .args(target)
        .args((!cfg!(debug_assertions)).then_some("--release"))
        .stderr(Stdio::inherit())
        .output()
        .unwrap();
    let mut messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Json>();
    let path = messages.find_map(|message| Some(message.ok()?["executable"].as_str()?.to_owned()));
    path.expect("the example builds")
}

struct KilledOnDrop(Child);

impl Drop for KilledOnDrop {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

#[tokio::test]
async fn the_curl_lines_that_it_prints_are_answered() {
    let service = Command::new(executable()).stdout(Stdio::piped()).spawn();
    let mut service = KilledOnDrop(service.unwrap());
    let mut lines = BufReader::new(service.0.stdout.take().unwrap()).lines();

    let mut results = Vec::new();
    for line in lines.by_ref().skip(1).take(2) {
        let line = line.unwrap();
        let url = line.split(' ').nth(1).unwrap();
        let address = url.strip_prefix("http://").unwrap().parse().unwrap();
        let body = line.split_once(" -d ").unwrap().1.trim_matches('\'');
        results.push(post(address, body).await["result"].take());
    }
    assert_eq!(results[0], 2);
    assert_eq!(results[1]["methods"][1]["name"], "list");
}
