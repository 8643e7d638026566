//! Questions about a type and all that is written inside it, which need no value and no input.

use std::collections::{HashSet, VecDeque};

use super::decode::{has_zero, read_absent};
use super::flatten::UNDECIDED;
use super::plan::{Form, TypePlan};
use super::quoted::NO_READER;
use super::struct_plan::{FieldPlan, StructForm, StructPlan};
use crate::{Any, Error, ErrorKind, Kind, Result, StructField, Type};

/// Refuses a type that strict mode does not take.
pub(super) fn check_strict(root: &'static TypePlan) -> Result<()> {
    let fault = root
        .strict_fault
        .get_or_init(|| first_fault(root, Reach::Everything, strict_fault));
    fault.clone().map_or(Ok(()), Err)
}

/// Refuses a type if any part of it cannot be read.
pub(super) fn check_fully_readable(root: &'static TypePlan) -> Result<()> {
    let fault_of = |plan| read_fault(plan).or_else(|| variant_fault(plan));
    first_fault(root, Reach::Everything, fault_of).map_or(Ok(()), Err)
}

/// Refuses a type if no input at all can give a value of it.
pub(super) fn check_ever_readable(root: &'static TypePlan) -> Result<()> {
    let fault = match root.no_readable_value.get() {
        Some(known) => known,
        None => {
            // This runs users' code, so it must not run inside `get_or_init`.
            let found = first_fault(root, Reach::Unavoidable, read_fault);
            root.no_readable_value.get_or_init(|| found)
        }
    };
    fault.clone().map_or(Ok(()), Err)
}

/// Which parts of a type a search visits.
#[derive(Clone, Copy, PartialEq)]
enum Reach {
    Everything,
    /// Only those that every input must give.
    Unavoidable,
}

/// The fault of the shallowest part that has one, with the path to that part.
fn first_fault(
    root: &'static TypePlan,
    reach: Reach,
    fault_of: fn(&'static TypePlan) -> Option<String>,
) -> Option<Error> {
    let mut pending = VecDeque::from([(String::new(), root)]);
    let mut seen = HashSet::from([std::ptr::from_ref(root)]);
    while let Some((path, plan)) = pending.pop_front() {
        if let Some(fault) = fault_of(plan) {
            let message = match path.strip_prefix('.').unwrap_or(&path) {
                "" => fault,
                path => format!("{path}: {fault}"),
            };
            return Some(Error::new(ErrorKind::Unsupported, message));
        }
        for (step, part) in parts(plan, reach) {
            if seen.insert(std::ptr::from_ref(part)) {
                pending.push_back((format!("{path}{step}"), part));
            }
        }
    }
    None
}

/// The plans directly inside `plan`, each with its step in a path. `[]` stands for any element.
fn parts(plan: &'static TypePlan, reach: Reach) -> Vec<(String, &'static TypePlan)> {
    let everything = reach == Reach::Everything;
    let element = |part| ("[]".to_owned(), part);
    match plan.form {
        Form::Boxed | Form::Shared | Form::Cell => vec![(String::new(), plan.elem())],
        Form::Option | Form::Weak if everything => vec![(String::new(), plan.elem())],
        Form::List | Form::Set if everything => vec![element(plan.elem())],
        Form::Array if plan.ty.len() != Some(0) => vec![element(plan.elem())],
        Form::Map if everything => vec![element(plan.key()), element(plan.elem())],
        Form::Struct => {
            let parent = plan.as_struct();
            let may_be_absent = |field: &FieldPlan| {
                parent.form == StructForm::Named && (has_zero(plan) || has_zero(field.plan))
            };
            let fields = parent.fields.iter();
            fields
                .filter(|field| everything || !may_be_absent(field))
                .map(|field| (field_step(parent, field), field.plan))
                .collect()
        }
        Form::Enum if everything => {
            let mut parts = Vec::new();
            for variant in plan.as_enum().written() {
                let payload = &variant.payload;
                for field in &payload.fields {
                    let step = format!(".{}{}", payload.name, field_step(payload, field));
                    parts.push((step, field.plan));
                }
            }
            parts
        }
        _ => Vec::new(),
    }
}

fn field_step(parent: &StructPlan, field: &FieldPlan) -> String {
    match parent.form {
        StructForm::Named => format!(".{}", field.name),
        StructForm::Positional => format!("[{}]", field.path[0]),
        _ => String::new(),
    }
}

/// What strict mode has against the type itself.
fn strict_fault(plan: &'static TypePlan) -> Option<String> {
    let guess = match plan.form {
        _ if plan.ty.has_undecided_serde() => Some(UNDECIDED.to_owned()),
        Form::Struct => plan.as_struct().guess.clone(),
        Form::Enum => {
            let plan = plan.as_enum();
            let in_payload = || {
                plan.written()
                    .find_map(|variant| variant.payload.guess.clone())
            };
            plan.guess.clone().or_else(in_payload)
        }
        _ => None,
    }?;
    Some(format!("strict mode refuses `{}`: {guess}", plan.ty))
}

/// Why no new value of the type itself can be read, whatever its parts are.
fn read_fault(plan: &'static TypePlan) -> Option<String> {
    let ty = plan.ty;
    let cause = match plan.form {
        Form::Unsupported => format!("its kind is {}", ty.kind()),
        Form::Own if read_absent(ty).is_none() => "it has `Serialize`, but no `Deserialize`".into(),
        Form::Quoted if ty.kind() == Kind::Opaque && fails_as_unsupported(ty.parse("")) => {
            NO_READER.into()
        }
        Form::Interface if ty.num_method() > 0 || ty.is_trait_object() => {
            "the input does not name a type".into()
        }
        Form::Str | Form::List | Form::Shared if is_borrow(plan) => {
            "nothing would own the data; use an owned type".into()
        }
        Form::Struct if plan.as_struct().form == StructForm::EmptyNewtype => {
            return Some(plan.as_struct().empty_newtype_message("decode"));
        }
        Form::Struct if !has_zero(plan) => {
            build_fault(plan.as_struct(), ty.fields(), |value| ty.build(value))?
        }
        _ => return None,
    };
    Some(format!("cannot decode `{ty}`: {cause}"))
}

/// Why one of the variants of an enum cannot be read.
fn variant_fault(plan: &'static TypePlan) -> Option<String> {
    if plan.form != Form::Enum {
        return None;
    }
    plan.as_enum().written().find_map(|written| {
        let variant = written.variant;
        let build = |value: FieldSource<'_>| variant.build(value);
        let cause = build_fault(&written.payload, variant.fields(), build)?;
        Some(format!("cannot decode `{variant:?}`: {cause}"))
    })
}

fn fails_as_unsupported<T>(result: Result<T>) -> bool {
    result.is_err_and(|error| matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::WrongKind))
}

/// Whether a string, a list or a pointer only borrows its content, as `&'static str` does.
fn is_borrow(plan: &TypePlan) -> bool {
    let ty: Type = plan.ty.underlying();
    if plan.form == Form::Shared {
        // An owning pointer objects to the type of the content instead.
        return fails_as_unsupported(ty.wrap(Any::nil()));
    }
    let Ok(mut empty) = ty.zero() else {
        return true;
    };
    match plan.form {
        Form::Str => empty.value_mut().set_string("").is_err(),
        _ => empty.value_mut().clear().is_err(),
    }
}

type FieldSource<'s> = &'s mut dyn FnMut(StructField) -> Result<Any<'static>>;

/// Why a variant, or a struct with no zero, cannot be built from the fields that the input gives.
fn build_fault(
    plan: &StructPlan,
    mut declared: impl Iterator<Item = StructField>,
    build: impl FnOnce(FieldSource<'_>) -> Result<Any<'static>>,
) -> Option<String> {
    // `build` asks for a field only if the type may be built at all.
    let mut was_asked = false;
    let built = build(&mut |_| {
        was_asked = true;
        Err(Error::new(ErrorKind::NotFound, "there is no input"))
    });
    if !was_asked {
        return built.err().map(|error| error.to_string());
    }
    let is_read = |field: &StructField| {
        let mut read = plan.fields.iter();
        read.any(|read| read.path.starts_with(field.index()))
    };
    let lacking = declared.find(|field| !is_read(field) && field.ty().zero().is_err())?;
    Some(format!(
        "the field `{}` is left out, so it needs a zero",
        lacking.name()
    ))
}
