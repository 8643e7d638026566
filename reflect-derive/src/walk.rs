//! Writing the steps that describe a type which need not be a `GoType`.
//!
//! gotype's `impls/walk/` says how they work. The number of steps is fixed here, from the type as
//! it is written. Each costs build time, and one too few leaves a part opaque.

use proc_macro2::TokenStream;
use quote::quote;
use syn::visit::{self, Visit};
use syn::{Expr, Type};

use crate::tokens::{last_segment, peel, type_arguments};

/// The steps that finding a leaf's traits takes: one for each group of them.
const STEPS_TO_ASK: usize = 3;
/// The steps kept for the containers and the further parts that an alias may hide.
const SPARE_STEPS: usize = 6;

const SCALARS: [&str; 18] = [
    "bool", "char", "i8", "i16", "i32", "i64", "i128", "isize", "u8", "u16", "u32", "u64", "u128",
    "usize", "f32", "f64", "str", "String",
];

/// The calls that follow the one which asks whether the whole type is a `GoType`. With `asks`,
/// there are enough to find the traits of each leaf.
pub(crate) fn steps(ty: &Type, asks: bool) -> TokenStream {
    let mut counter = StepCounter {
        for_leaf: if asks { STEPS_TO_ASK } else { 1 },
        steps: SPARE_STEPS,
    };
    counter.visit_type(ty);
    std::iter::repeat_n(quote!(.__go_step()), counter.steps).collect()
}

/// The calls that only find the traits of a type.
pub(crate) fn steps_of_leaf() -> TokenStream {
    std::iter::repeat_n(quote!(.__go_step()), 1 + STEPS_TO_ASK).collect()
}

struct StepCounter {
    for_leaf: usize,
    steps: usize,
}

impl<'ast> Visit<'ast> for StepCounter {
    fn visit_type(&mut self, ty: &'ast Type) {
        match peel(ty) {
            ty if is_plain(ty, &|_| false) => self.steps += 1,
            ty @ (Type::Array(_) | Type::Reference(_) | Type::Slice(_) | Type::Tuple(_)) => {
                self.steps += 1;
                visit::visit_type(self, ty);
            }
            // A name with arguments is a container or a leaf, and the spare steps cover the leaf.
            ty if last_segment(ty).is_some_and(|last| !type_arguments(last).is_empty()) => {
                self.steps += 1;
                visit::visit_type(self, ty);
            }
            _ => self.steps += self.for_leaf,
        }
    }

    fn visit_expr(&mut self, _: &'ast Expr) {}
}

/// Whether the type is spelled as a built-in `GoType` is, so that a walk would be wasted.
/// `is_go_type` tells of any other name that stands alone.
pub(crate) fn is_plain(ty: &Type, is_go_type: &dyn Fn(&syn::Ident) -> bool) -> bool {
    let is_part_plain = |part: &Type| is_plain(part, is_go_type);
    match peel(ty) {
        Type::Array(array) => is_part_plain(&array.elem),
        Type::Reference(reference) => is_part_plain(&reference.elem),
        Type::Slice(slice) => is_part_plain(&slice.elem),
        Type::Tuple(tuple) => tuple.elems.iter().all(is_part_plain),
        Type::Path(path) if path.qself.is_none() && path.path.segments.len() == 1 => {
            let segment = &path.path.segments[0];
            let name = &segment.ident;
            match type_arguments(segment)[..] {
                [] if segment.arguments.is_none() => {
                    SCALARS.iter().any(|scalar| name == scalar) || is_go_type(name)
                }
                [part] => {
                    (name == "Vec" || name == "Option" || name == "Box") && is_part_plain(part)
                }
                _ => false,
            }
        }
        _ => false,
    }
}
