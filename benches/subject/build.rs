//! Writes the types that are too long or too many to write by hand.

use std::fmt::Write;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut out = String::new();
    let kinds = (0..16).map(|i| (format!("Kind{i}"), 8));
    for (name, members) in [("Narrow".into(), 8), ("Wide".into(), 200)]
        .into_iter()
        .chain(kinds)
    {
        let fields: String = (0..members)
            .map(|i| format!("pub field{i:03}: i64,"))
            .collect();
        let method =
            |i| format!("pub fn call_{i:03}(&self, a: i64) -> i64 {{ self.field{i:03} + a }}");
        let methods: String = (0..members).map(method).collect();
        writeln!(
            out,
            "#[derive(Default, GoType)] pub struct {name} {{ {fields} }} #[go_methods] impl {name} {{ {methods} }}"
        )?;
    }
    let pointers: String = (0..200).map(|i| format!("Wide::call_{i:03},")).collect();
    writeln!(
        out,
        "pub static WIDE_CALLS: [fn(&Wide, i64) -> i64; 200] = [{pointers}];"
    )?;
    let values: String = (0..16)
        .map(|i| format!("Any::new(Kind{i}::default()),"))
        .collect();
    writeln!(
        out,
        "pub fn sixteen_kinds() -> [Any<'static>; 16] {{ [{values}] }}"
    )?;
    Ok(std::fs::write(
        std::path::Path::new(&std::env::var("OUT_DIR")?).join("wide.rs"),
        out,
    )?)
}
