//! Facts about fields, tags and promotion.

use super::*;

/// Lists the keys that the tag has, with their values.
pub fn lookups(tag: StructTag<'_>, keys: &[&str]) -> String {
    let mut out = Vec::new();
    for &key in keys {
        let found = tag.lookup(key);
        if let Some(value) = &found {
            out.push(format!("{}={}", quote(key), quote(value)));
        }
        if tag.get(key) != found.unwrap_or_default() {
            out.push(format!("get({})={}", quote(key), quote(&tag.get(key))));
        }
    }
    list(out)
}

/// The fields named in `loose` have tags whose exact text is not specified.
pub fn fields_facts(label: &str, ty: Type, keys: &[&str], loose: &[&str]) {
    fact(
        format!("fields {label}"),
        format!("{} {}", ty.name(), shape(ty)),
    );
    if !matches!(ty.kind(), Kind::Struct) {
        return;
    }
    let names = list(ty.fields().map(|field| field.name().to_string()));
    fact(
        format!("fields {label} names"),
        format!("{} {names}", ty.num_field()),
    );
    for i in 0..ty.num_field() {
        let field = ty.field(i).expect("a field below num_field");
        let (name, shape) = (field.name(), shape(field.ty()));
        let index = list(field.index().iter().map(usize::to_string));
        let (exported, anonymous) = (field.is_exported(), field.is_anonymous());
        let question = format!("fields {label} field({i})");
        fact(
            question.clone(),
            format!("{name} {shape} index={index} exported={exported} anonymous={anonymous}"),
        );
        fact(format!("{question} lookups"), lookups(field.tag(), keys));
        if !loose.contains(&name) {
            fact(format!("{question} tag"), quote(field.tag().as_str()));
        }
    }
}

pub fn shape(ty: Type) -> String {
    match ty.kind() {
        Kind::Slice => format!("slice of {}", shape(ty.elem().expect("an element type"))),
        Kind::Struct => format!("struct {}", ty.name()),
        kind => kind_name(kind).to_string(),
    }
}

pub fn tags_facts(tags: &[&str], keys: &[&str]) {
    for &tag in tags {
        fact(
            format!("tags {}", quote(tag)),
            lookups(StructTag::new(tag), keys),
        );
    }
}

pub fn promote_facts<T: GoType>(label: &str, fresh: fn() -> T, names: &[&str]) {
    let ty = Type::of::<T>();
    fact(format!("promote {label} visible_fields"), visible(ty));
    for &name in names {
        fact(
            format!("promote {label} Type::field_by_name {name}"),
            field_named(ty, name),
        );
        let answer = value_named(value_of(&mut fresh()), name);
        fact(
            format!("promote {label} Value::field_by_name {name}"),
            answer,
        );
    }
}

pub fn visible(ty: Type) -> String {
    list(ty.visible_fields().map(|field| located(&field)))
}

pub fn located(field: &StructField) -> String {
    format!(
        "{}{}",
        field.name(),
        list(field.index().iter().map(usize::to_string))
    )
}

pub fn field_named(ty: Type, name: &str) -> String {
    let Some(field) = ty.field_by_name(name) else {
        return "none".to_string();
    };
    let again = ty
        .field_by_index(field.index())
        .map_or("none", |again| again.name());
    format!(
        "{} exported={} by_index={again}",
        located(&field),
        field.is_exported()
    )
}

pub fn value_named(pointer: Value<'_>, name: &str) -> String {
    let Ok(v) = pointer.elem().unwrap().field_by_name(name) else {
        return "none".to_string();
    };
    format!("{} can_set={}", brief(&v), v.can_set())
}
