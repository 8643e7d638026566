//! The tables, in Markdown.

use crate::harness::Row;

const SYSTEMS: [&str; 5] = ["gotype", "bevy_reflect", "facet", "go", "plain"];

enum Target {
    /// At least this many times as fast as that system.
    Faster(f64, &'static str),
    /// At most this many times that system's time.
    Within(f64, &'static str),
}

fn target(op: &str) -> Option<Target> {
    use Target::{Faster, Within};
    Some(match op {
        "method_name_call" => Faster(15.0, "bevy_reflect"),
        "method_handle_call" => Faster(20.0, "bevy_reflect"),
        "field_index_get" => Faster(1.3, "facet"),
        "field_name_get" | "fields_names_tags" => Faster(1.2, "bevy_reflect"),
        "field_name_miss" => Within(8.0, "bevy_reflect"),
        "field_name_set" => Faster(1.3, "bevy_reflect"),
        "deep_walk_1000" | "structs_walk" => Faster(2.5, "facet"),
        "tree_walk" => Faster(2.0, "bevy_reflect"),
        "tree_equal" => Faster(3.0, "bevy_reflect"),
        "tree_encode" => Within(1.4, "plain"),
        "tree_decode" => Within(1.5, "plain"),
        "tree_print" => Within(1.0, "plain"),
        "path_string" | "assert_iface_miss" => Faster(2.0, "bevy_reflect"),
        "assert_iface_hit" | "deep_equal" => Faster(4.0, "bevy_reflect"),
        "implements_hit" => Faster(1.5, "bevy_reflect"),
        "async_name_call" | "async_name_call_owned" => Within(3.0, "plain"),
        "iface_call" => Within(1.3, "plain"),
        "json_ser_1000" | "structs_encode" => Within(1.2, "plain"),
        "json_de_1000" | "structs_decode" => Within(1.3, "plain"),
        _ => return None,
    })
}

fn cell(row: Option<&Row>) -> String {
    let Some(row) = row else { return String::new() };
    let time = match row.ns {
        ..100.0 => format!("{:.1} ns", row.ns),
        ..10_000.0 => format!("{:.0} ns", row.ns),
        _ => format!("{:.0} µs", row.ns / 1000.0),
    };
    if row.allocs == 0 {
        time
    } else {
        format!("{time} ({})", row.allocs)
    }
}

fn find<'r>(rows: &'r [Row], op: &str, system: &str) -> Option<&'r Row> {
    rows.iter().find(|row| row.op == op && row.system == system)
}

pub fn peers(rows: &[Row]) {
    println!(
        "| Operation | {} | Ratio | Target |\n|{}",
        SYSTEMS.join(" | "),
        "---|".repeat(SYSTEMS.len() + 3)
    );
    for ours in rows.iter().filter(|row| row.system == "gotype") {
        let verdict = |met| if met { "met" } else { "**missed**" };
        let judged = target(&ours.op).and_then(|target| match target {
            Target::Faster(least, peer) => {
                let ratio = find(rows, &ours.op, peer)?.ns / ours.ns;
                Some(format!(
                    "{ratio:.2}× as fast as {peer} | {least}×, {}",
                    verdict(ratio >= least)
                ))
            }
            Target::Within(most, peer) => {
                let ratio = ours.ns / find(rows, &ours.op, peer)?.ns;
                Some(format!(
                    "{ratio:.2}× the time of {peer} | {most}×, {}",
                    verdict(ratio <= most)
                ))
            }
        });
        let beside_plain = || {
            let ratio = ours.ns / find(rows, &ours.op, "plain")?.ns;
            Some(format!("{ratio:.2}× the time of plain |"))
        };
        let cells = SYSTEMS
            .map(|system| cell(find(rows, &ours.op, system)))
            .join(" | ");
        println!(
            "| `{}` | {cells} | {} |",
            ours.op,
            judged.or_else(beside_plain).unwrap_or_else(|| "|".into())
        );
    }
}

pub fn growth(rows: &[Row]) {
    println!(
        "\n| What grows: from, to | From | To | Time | Bytes allocated |\n|---|---|---|---|---|"
    );
    for base in rows.iter().filter(|row| row.system == "base") {
        let Some(grown) = find(rows, &base.op, "grown") else {
            continue;
        };
        let bytes = if grown.bytes == 0 {
            String::new()
        } else {
            format!("{}, {}", base.bytes, grown.bytes)
        };
        println!(
            "| {} | {} | {} | {:.2}× | {bytes} |",
            base.op,
            cell(Some(base)),
            cell(Some(grown)),
            grown.ns / base.ns
        );
    }
}
