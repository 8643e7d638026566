//! The rules of the derive, one function each.

use syn::Data;

use super::model::{FORMS, Model};
use crate::errors::Errors;
use crate::tokens::last_segment;

/// A field's index has 16 bits, and the name index stores it plus one.
const MOST_FIELDS: usize = 65_535;

pub(super) fn run(model: &Model<'_>, errors: &mut Errors) {
    let rules = [
        no_union,
        no_lifetimes,
        not_packed,
        sized,
        one_form,
        transparent,
        hidden_fields,
        skip_alone,
        embed,
        methods,
        few_fields,
    ];
    for rule in rules {
        rule(model, errors);
    }
}

fn no_union(model: &Model<'_>, errors: &mut Errors) {
    if let Data::Union(data) = &model.input.data {
        let message = "a union cannot be reflected, because its active field is not known; hold it in a `#[go(opaque)]` field";
        errors.on(data.union_token, message);
    }
}

fn no_lifetimes(model: &Model<'_>, errors: &mut Errors) {
    for param in model.input.generics.lifetimes() {
        let message = "reflected types are `'static`, so they take no lifetime parameter; own the data, as with `String` for `&str`";
        errors.on(&param.lifetime, message);
    }
}

fn not_packed(model: &Model<'_>, errors: &mut Errors) {
    if let Some(packed) = model
        .repr()
        .iter()
        .find(|word| *word == "packed")
        .filter(|_| !model.options.has("opaque"))
    {
        errors.on(
            packed,
            "the fields of a packed struct cannot be borrowed; remove `packed`, or mark the type `#[go(opaque)]`",
        );
    }
}

fn sized(model: &Model<'_>, errors: &mut Errors) {
    if let Some(tail) = model.unsized_tail() {
        errors.on(
            tail,
            "a reflected type has a size, and this field has none; put it in a `Box`",
        );
    }
}

fn one_form(model: &Model<'_>, errors: &mut Errors) {
    let mut forms = model
        .options
        .keys()
        .iter()
        .filter(|key| FORMS.iter().any(|form| *key == form));
    if let Some(first) = forms.next() {
        forms.for_each(|other| {
            errors.on(
                other,
                format!("a type cannot be both `{first}` and `{other}`; keep one"),
            )
        });
    }
}

fn transparent(model: &Model<'_>, errors: &mut Errors) {
    let Some(key) = model.options.get("transparent") else {
        return;
    };
    if model.all_fields().any(|field| field.options.has_unknown()) {
        return;
    }
    let [field] = model.record.shown().collect::<Vec<_>>()[..] else {
        return errors
            .on(key, "`transparent` needs a struct with exactly one field; skip any marker with `#[go(skip)]`");
    };
    if !field.exported {
        let message = "the field of a `transparent` type can be set and built, but this one is not exported; make it `pub`, \
                       mark it `#[go(export)]`, or remove `transparent`";
        errors.on(field.syntax, message);
    }
    for key in field
        .options
        .keys()
        .iter()
        .filter(|key| *key != "export" && *key != "opaque")
    {
        errors.on(key, format!("a `transparent` type shows no field, so `{key}` would be lost; put it on the field that holds this type"));
    }
}

fn hidden_fields(model: &Model<'_>, errors: &mut Errors) {
    let Some(form) = model.form().filter(|form| *form != "transparent") else {
        return;
    };
    for key in model.all_fields().flat_map(|field| field.options.keys()) {
        errors.on(
            key,
            format!("a `#[go({form})]` type shows no fields, so `{key}` has no effect; remove it"),
        );
    }
}

fn skip_alone(model: &Model<'_>, errors: &mut Errors) {
    for field in model.all_fields() {
        field.options.is_skipped("field", errors);
    }
}

fn embed(model: &Model<'_>, errors: &mut Errors) {
    for field in model.all_fields() {
        let Some(key) = field.options.get("embed") else {
            continue;
        };
        if !model.variants.is_empty() {
            errors.on(key, "only a struct can embed a field; remove `embed`");
        } else if field.options.has("opaque") {
            errors.on(
                key,
                "an opaque field has nothing to promote; remove `embed` or `opaque`",
            );
        } else if last_segment(&field.syntax.ty)
            .is_some_and(|last| last.ident == "Option" && !last.arguments.is_empty())
        {
            errors.on(
                &field.syntax.ty,
                "an `Option` cannot be embedded; embed the value itself, or a `Box`, `Rc` or `Arc` of it",
            );
        }
    }
}

fn methods(model: &Model<'_>, errors: &mut Errors) {
    if let Some(key) = model.options.get("methods").filter(|_| !model.is_generic()) {
        errors.on(
            key,
            "only a generic type needs `methods`; remove it, and `#[go_methods]` blocks are found by themselves",
        );
    }
}

fn few_fields(model: &Model<'_>, errors: &mut Errors) {
    if model
        .records()
        .any(|record| record.fields.len() > MOST_FIELDS)
    {
        errors.on(
            &model.input.ident,
            format!("gotype takes up to {MOST_FIELDS} fields; split the type"),
        );
    }
}
