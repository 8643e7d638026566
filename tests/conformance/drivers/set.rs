//! Facts about flags, and what a write changes.

use super::*;

pub fn set_facts<T: GoType>(label: &str, fresh: fn() -> T) {
    fact(
        format!("set &mut {label} the pointer"),
        flags(&value_of(&mut fresh())),
    );
    for root in ROOTS {
        for n in nodes(value_of(&fresh()), "x", &[]) {
            // Only in Go are a slice's elements addressable when the slice is not.
            if root == "&" && n.path.contains('[') {
                continue;
            }
            let mut x = fresh();
            let outcome = set_at(root_of(&mut x, root), &n.steps);
            let changed = changes(value_of(&fresh()), value_of(&x));
            fact(
                format!("set {root}{label} {}", n.path),
                format!("{outcome} {changed}"),
            );
        }
    }
}

pub fn flags(v: &Value<'_>) -> String {
    let all = [
        ("addr", v.can_addr()),
        ("set", v.can_set()),
        ("interface", v.can_interface()),
    ];
    format!(
        "can {}",
        list(
            all.iter()
                .filter(|flag| flag.1)
                .map(|flag| flag.0.to_string())
        )
    )
}

pub fn set_at(mut v: Value<'_>, steps: &[usize]) -> String {
    if matches!(v.kind(), Kind::Pointer) {
        v = v.elem().unwrap();
    }
    for &i in steps {
        v = child(v, i);
    }
    let before = format!("{} {}", brief(&v), flags(&v));
    let written = match v.kind() {
        Kind::Bool => {
            let old = v.bool().unwrap();
            v.set_bool(!old)
        }
        _ if is_int(v.kind()) => v.set_int(-111),
        _ if is_uint(v.kind()) => v.set_uint(222),
        Kind::Float32 | Kind::Float64 => v.set_float(6.25),
        Kind::String => v.set_string("new"),
        Kind::Slice if v.ty().elem() == Some(Type::of::<i64>()) => v.append(5_i64),
        _ => return before,
    };
    let Err(error) = written else {
        return format!("{before} ok");
    };
    match error.kind() {
        // Either reason would be right.
        _ if !v.can_addr() && !v.can_interface() => format!("{before} refused"),
        ErrorKind::Unexported => format!("{before} Unexported"),
        ErrorKind::Unaddressable => format!("{before} Unaddressable"),
        _ => format!("{before} {}", quote(&error.to_string())),
    }
}
