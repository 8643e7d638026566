//! The rules of the derive, one function each.

use syn::Data;

use super::model::Model;
use crate::attributes::Form;
use crate::errors::Errors;
use crate::tokens::last_segment;

/// A field's index has 16 bits, and the table of names stores it plus one.
const MOST_FIELDS: usize = 65_535;

pub(super) fn run(model: &Model<'_>, errors: &mut Errors) {
    not_a_union(model, errors);
    not_packed(model, errors);
    sized(model, errors);
    one_form(model, errors);
    no_serde_choice_if_opaque(model, errors);
    transparent_has_one_plain_field(model, errors);
    no_keys_on_hidden_fields(model, errors);
    skip_stands_alone(model, errors);
    embedding_is_possible(model, errors);
    methods_only_if_generic(model, errors);
    few_enough_fields(model, errors);
    buildable_takes_effect(model, errors);
}

fn not_a_union(model: &Model<'_>, errors: &mut Errors) {
    if let Data::Union(data) = &model.input.data {
        let message = "a union cannot be reflected, because its active field is not known; hold it \
                       in a `#[go(opaque)]` field";
        errors.on(data.union_token, message);
    }
}

fn not_packed(model: &Model<'_>, errors: &mut Errors) {
    if model.options.opaque.is_set() {
        return;
    }
    if let Some(packed) = model.repr().iter().find(|word| *word == "packed") {
        let message = "the fields of a packed struct cannot be borrowed; remove `packed`, or mark \
                       the type `#[go(opaque)]`";
        errors.on(packed, message);
    }
}

fn sized(model: &Model<'_>, errors: &mut Errors) {
    if let Some(tail) = model.unsized_tail() {
        let message = "a reflected type has a size, and this field has none; put it in a `Box`";
        errors.on(tail, message);
    }
}

fn one_form(model: &Model<'_>, errors: &mut Errors) {
    if let [(_, first), others @ ..] = &model.options.forms()[..] {
        for (_, other) in others {
            let message = format!("a type cannot be both `{first}` and `{other}`; keep one");
            errors.on(other, message);
        }
    }
}

fn no_serde_choice_if_opaque(model: &Model<'_>, errors: &mut Errors) {
    if let Some((_, key)) = &model.options.serde
        && model.options.opaque.is_set()
    {
        let message = "an `opaque` type is always written by its own impls; remove `serde`, or \
                       remove `opaque` to show the fields";
        errors.on(key, message);
    }
}

fn transparent_has_one_plain_field(model: &Model<'_>, errors: &mut Errors) {
    let Some(transparent) = model.options.transparent.key() else {
        return;
    };
    let mut fields = model.all_fields();
    if fields.any(|field| field.options.written.has_unknown) {
        return;
    }
    let shown: Vec<_> = model.record.shown().collect();
    let [field] = shown[..] else {
        let message = "`transparent` needs a struct with exactly one field; skip any marker with \
                       `#[go(skip)]`";
        return errors.on(transparent, message);
    };
    if !field.exported {
        let message = "the field of a `transparent` type can be set and built, but this one is not \
                       exported; make it `pub`, mark it `#[go(export)]`, or remove `transparent`";
        errors.on(field.syntax, message);
    }
    let allowed = [field.options.export.key(), field.options.opaque.key()];
    for key in &field.options.written.keys {
        if !allowed.contains(&Some(key)) {
            let message = format!(
                "a `transparent` type shows no field, so `{key}` would be lost; put it on the \
                 field that holds this type"
            );
            errors.on(key, message);
        }
    }
}

fn no_keys_on_hidden_fields(model: &Model<'_>, errors: &mut Errors) {
    let form = match model.options.forms()[..] {
        [] | [(Form::Transparent, _), ..] => return,
        [(_, key), ..] => key,
    };
    for field in model.all_fields() {
        for key in &field.options.written.keys {
            let message = format!(
                "a `#[go({form})]` type shows no fields, so `{key}` has no effect; remove it"
            );
            errors.on(key, message);
        }
    }
}

fn skip_stands_alone(model: &Model<'_>, errors: &mut Errors) {
    for field in model.all_fields() {
        let written = &field.options.written;
        written.check_skip_alone(&field.options.skip, "field", errors);
    }
}

fn embedding_is_possible(model: &Model<'_>, errors: &mut Errors) {
    for field in model.all_fields() {
        let Some(embed) = field.options.embed.key() else {
            continue;
        };
        let is_option = last_segment(&field.syntax.ty)
            .is_some_and(|last| last.ident == "Option" && !last.arguments.is_empty());
        if model.is_enum() {
            errors.on(embed, "only a struct can embed a field; remove `embed`");
        } else if field.is_opaque() {
            let message = "an opaque field has nothing to promote; remove `embed` or `opaque`";
            errors.on(embed, message);
        } else if is_option {
            let message = "an `Option` cannot be embedded; embed the value itself, or a `Box`, \
                           `Rc` or `Arc` of it";
            errors.on(&field.syntax.ty, message);
        }
    }
}

fn methods_only_if_generic(model: &Model<'_>, errors: &mut Errors) {
    if let Some(key) = model.options.methods.key()
        && !model.is_generic()
    {
        let message = "only a generic type needs `methods`; remove it, and `#[go_methods]` blocks \
                       are found by themselves";
        errors.on(key, message);
    }
}

fn few_enough_fields(model: &Model<'_>, errors: &mut Errors) {
    let mut records = model.records();
    if records.any(|record| record.fields.len() > MOST_FIELDS) {
        let message = format!("gotype takes up to {MOST_FIELDS} fields; split the type");
        errors.on(&model.input.ident, message);
    }
}

fn buildable_takes_effect(model: &Model<'_>, errors: &mut Errors) {
    if let Some(key) = model.options.buildable.key()
        && (model.is_enum() || !model.describes_fields())
    {
        let message = "`buildable` goes on a `#[non_exhaustive]` struct or variant that shows its \
                       fields; move it to the variant, or remove it";
        return errors.on(key, message);
    }
    for record in model.records() {
        if let Some(key) = record.buildable_key.key()
            && !record.is_buildable()
        {
            let message = "`buildable` lifts only `#[non_exhaustive]`; every field must also be \
                           exported, and none skipped";
            errors.on(key, message);
        }
    }
}
