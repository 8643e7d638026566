//! Facts about method sets, calls and interfaces.

use super::*;

/// The three ways to call by name.
pub const ROUTES: [&str; 3] = [
    "call_method",
    "Value::method_by_name",
    "Type::method_by_name",
];

pub const ARGUMENT_LISTS: [&str; 5] = ["none", "i64", "i32", "str", "i64,bool"];

pub fn methods_facts<T: GoType>(label: &str, fresh: fn() -> T, names: &[&str]) {
    for (r, root) in ROOTS.into_iter().enumerate() {
        let ty = root_of(&mut fresh(), root).ty();
        fact(format!("methods {root}{label} listed"), method_names(ty));
        fact(format!("methods {root}{label} by index"), indexed_names(ty));
        for (i, &name) in names.iter().enumerate() {
            let route = ROUTES[(r + i) % ROUTES.len()];
            let mut x = fresh();
            let mut accepted = Vec::new();
            for arguments in ARGUMENT_LISTS {
                if let Some(result) = call_by_name(root_of(&mut x, root), route, name, arguments) {
                    accepted.push(format!("{arguments}->{result}"));
                }
            }
            let changed = changes(value_of(&fresh()), value_of(&x));
            let answer = format!("{} {changed}", list(accepted));
            fact(format!("methods {root}{label} {route} {name}"), answer);
        }
    }
}

/// Asks for one method too many, which must not be there.
pub fn indexed_names(ty: Type) -> String {
    let methods = (0..=ty.num_method()).filter_map(|i| ty.method(i));
    format!(
        "{} {}",
        ty.num_method(),
        list(methods.map(|method| method.name().to_string()))
    )
}

pub fn call_by_name(
    receiver: Value<'_>,
    route: &str,
    name: &str,
    arguments: &str,
) -> Option<String> {
    macro_rules! call {
        ($($argument:tt)*) => {
            match route {
                "call_method" => any_text(receiver.call_method(name, args![$($argument)*]).ok()?),
                "Value::method_by_name" => {
                    any_text(receiver.method_by_name(name).ok()?.call(args![$($argument)*]).ok()?)
                }
                _ => {
                    let method = receiver.ty().method_by_name(name)?;
                    any_text(method.call(receiver, args![$($argument)*]).ok()?)
                }
            }
        };
    }
    Some(match arguments {
        "i64" => call!(7_i64),
        "i32" => call!(7_i32),
        "str" => call!("hi"),
        "i64,bool" => call!(7_i64, true),
        _ => call!(),
    })
}

pub fn any_text(result: Any<'_>) -> String {
    if let Some(text) = result.downcast_ref::<String>() {
        text.result_text()
    } else if let Some(number) = result.downcast_ref::<i64>() {
        number.result_text()
    } else if let Some(pair) = result.downcast_ref::<(String, i64)>() {
        pair.result_text()
    } else if result.is_nil() || result.downcast_ref::<()>().is_some() {
        ().result_text()
    } else {
        format!("(a value of type {})", result.ty())
    }
}

pub type InterfaceRow = (&'static str, Type, fn(Any<'_>) -> Option<Vec<String>>);

pub fn listing_facts(label: &str, ty: Type) {
    fact(format!("implements dyn {label} listed"), method_names(ty));
}

pub fn interface_facts(interfaces: &[InterfaceRow], label: &str, ty: Type) {
    for &(name, interface, _) in interfaces {
        fact(
            format!("implements dyn {label} {name}"),
            ty.implements(interface),
        );
    }
}

pub fn implements_facts<T: GoType>(interfaces: &[InterfaceRow], label: &str, fresh: fn() -> T) {
    for root in ROOTS {
        let ty = if root == "&" {
            Type::of::<T>()
        } else {
            Type::of::<T>().pointer_to()
        };
        for &(name, interface, use_it) in interfaces {
            let mut x = fresh();
            let results = use_it(if root == "&" {
                Any::from(&x)
            } else {
                Any::from(&mut x)
            });
            let mut asserted = "refused".to_string();
            if let Some(results) = results {
                let changed = changes(value_of(&fresh()), value_of(&x));
                asserted = format!("{} {changed}", list(results));
            }
            let answer = format!("{} {asserted}", ty.implements(interface));
            fact(format!("implements {root}{label} {name}"), answer);
        }
    }
}
