//! Facts about conversions, and about JSON.

use super::*;

pub type TargetRow = (&'static str, Type);

pub fn relation_facts(targets: &[TargetRow], label: &str, ty: Type) {
    let (mut assignable, mut convertible) = (Vec::new(), Vec::new());
    for &(name, target) in targets {
        if ty.assignable_to(target) {
            assignable.push(name.to_string());
        }
        if ty.convertible_to(target) {
            convertible.push(name.to_string());
        }
    }
    fact(format!("convert {label} assignable_to"), list(assignable));
    fact(format!("convert {label} convertible_to"), list(convertible));
}

/// Go does not define the result of converting `v` to the targets named in `skipped`.
pub fn convert_facts(targets: &[TargetRow], label: &str, v: Value<'_>, skipped: &[&str]) {
    let question = format!("convert {label} {}", whole(v.view()));
    let mut accepted = Vec::new();
    for &(name, target) in targets {
        if skipped.contains(&name) {
            continue;
        }
        let Ok(result) = v.convert(target) else {
            continue;
        };
        accepted.push(name.to_string());
        let mut answer = format!(
            "{} {}",
            kind_name(result.value().kind()),
            whole(result.value())
        );
        if result.ty() != target {
            answer += " of another type";
        }
        fact(format!("{question} to {name}"), answer);
    }
    fact(format!("{question} accepted by"), list(accepted));
}

pub fn whole(v: Value<'_>) -> String {
    let count = match v.kind() {
        Kind::Struct => v.ty().num_field(),
        Kind::Slice => v.len().unwrap(),
        Kind::Char => {
            let boxed = v.interface().unwrap();
            return u32::from(*boxed.downcast_ref::<char>().expect("a char")).to_string();
        }
        _ => return brief(&v),
    };
    list((0..count).map(|i| whole(child(v.view(), i))))
}

#[cfg(feature = "full")]
pub fn json_facts(label: &str, x: Value<'_>) {
    let encoded = serde_json::to_string(&gotype::serde::Encode::new(x, "json"));
    fact(
        format!("json {label}"),
        encoded.unwrap_or_else(|error| quote(&error.to_string())),
    );
}

/// JSON needs gotype's `serde` feature. Without it, `check` leaves out Go's facts about JSON too.
#[cfg(not(feature = "full"))]
pub fn json_facts(_label: &str, _x: Value<'_>) {}
