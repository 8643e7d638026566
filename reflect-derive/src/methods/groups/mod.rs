//! Sorting the methods of an `impl` block by the bounds under which they exist.
//!
//! Most exist always. One that is a guess, or that has a `where` clause in a generic block, exists
//! only if some bounds hold, which the macro cannot know. So the methods with the same bounds make a
//! *group*, which is an impl under those bounds, and generated code asks the compiler whether that
//! impl applies. The method of a group that does not is listed as unreflected.

mod emit;

use proc_macro2::TokenStream;
use quote::quote;
use syn::visit::Visit;
use syn::{ImplItem, ItemImpl, Signature, WherePredicate};

use super::futures::Sendness;
use super::growth::Growth;
use super::instance::Instance;
use super::method::{Method, Unreflected};
use super::obstacles::Obstacle;
use super::plan::{Plan, Reflected};
use super::signature::{param_types, type_predicates};
use crate::attributes::{BlockOptions, MethodOptions};
use crate::errors::Errors;
use crate::infer_bounds::InferredBounds;
use crate::tokens::{readable, spelling};

/// How many generic blocks a type may have. gotype looks for as many.
const MOST_PARTS: usize = 8;

/// The methods that exist under the same bounds.
struct Group<'a> {
    bounds: Vec<WherePredicate>,
    methods: Vec<Method<'a>>,
}

pub(super) struct Groups<'a> {
    item: &'a ItemImpl,
    /// Which of its type's generic blocks this is.
    part: usize,
    is_strict: bool,
    unconditional: Vec<Method<'a>>,
    conditional: Vec<Group<'a>>,
    /// For each method with several instances, a group for each. Only the first that applies counts.
    alternatives: Vec<Vec<Group<'a>>>,
    /// It has the methods of the other groups too, in case those do not apply.
    unreflected: Vec<Unreflected>,
    /// What describing the exported signatures needs of the block's parameters.
    inferred: Vec<WherePredicate>,
    /// The `where` clauses of the exported methods that are reflected as they are written.
    written: Vec<WherePredicate>,
}

impl<'a> Groups<'a> {
    pub(super) fn new(
        item: &'a ItemImpl,
        options: &BlockOptions,
        plans: &'a [Plan<'a>],
        errors: &mut Errors,
    ) -> Self {
        let mut this = Self {
            item,
            part: part(item, options, errors),
            is_strict: options.strict.is_set(),
            unconditional: Vec::new(),
            conditional: Vec::new(),
            alternatives: Vec::new(),
            unreflected: Vec::new(),
            inferred: Vec::new(),
            written: Vec::new(),
        };
        for plan in plans {
            match plan {
                Plan::Reflect(function) => this.add(function, errors),
                Plan::LeaveOut(function) => this.unreflected.push(function.clone()),
            }
        }
        this
    }

    fn is_generic(&self) -> bool {
        !self.item.generics.params.is_empty()
    }

    fn add(&mut self, plan: &'a Reflected<'a>, errors: &mut Errors) {
        let written = &plan.function.sig;
        if plan.as_written {
            let mut bounds = Vec::new();
            if plan.exported && self.is_generic() {
                self.written.extend(type_predicates(written).cloned());
                bounds = self.needs(written);
            }
            if !bounds.is_empty() {
                let left_out = Unreflected::obstructed(written, &unmet_bounds(&bounds));
                self.unreflected.push(left_out);
            }
            let methods = vec![self.method(plan, None, errors)];
            self.merge(Group { bounds, methods });
        }
        let mut groups = Vec::new();
        for instance in &plan.instances {
            let mut bounds = instance.bounds.clone();
            if self.is_generic() {
                bounds.extend(self.needs(&instance.signature));
            }
            let methods = vec![self.method(plan, Some(instance), errors)];
            groups.push(Group { bounds, methods });
        }
        if !plan.as_written && groups.iter().all(|group| !group.bounds.is_empty()) {
            let obstacle = self.wrong_guess(&plan.instances[0].signature);
            self.unreflected
                .push(Unreflected::obstructed(written, &obstacle));
        }
        if groups.len() > 1 {
            self.alternatives.push(groups);
        } else if let Some(group) = groups.pop() {
            self.merge(group);
        }
    }

    fn merge(&mut self, mut group: Group<'a>) {
        let text = |group: &Group<'_>| {
            let bounds = &group.bounds;
            spelling(quote!(#(#bounds),*))
        };
        let wanted = text(&group);
        if group.bounds.is_empty() {
            self.unconditional.append(&mut group.methods);
        } else if let Some(same) = self.conditional.iter_mut().find(|it| text(it) == wanted) {
            same.methods.append(&mut group.methods);
        } else {
            self.conditional.push(group);
        }
    }

    fn method(
        &self,
        plan: &'a Reflected<'a>,
        instance: Option<&'a Instance>,
        errors: &mut Errors,
    ) -> Method<'a> {
        let signature = instance.map_or(&plan.function.sig, |instance| &instance.signature);
        let MethodOptions { tag, variadic, .. } = &plan.options;
        let attributes = &plan.function.attrs;
        Method {
            exported: plan.exported,
            sendness: Sendness::new(&plan.options.local),
            growth: Growth::of(self.item),
            adapter: instance.map(|instance| &instance.adapter),
            stands_in: instance.is_some() && plan.as_written,
            ..Method::new(signature, attributes, plan.receiver, tag, variadic, errors)
        }
    }

    /// What a signature in a generic block needs in order to be called and fully described.
    fn needs(&mut self, signature: &Signature) -> Vec<WherePredicate> {
        let item = self.item;
        let mut inferred = InferredBounds::new(&item.self_ty, &item.generics);
        for member in &item.items {
            if let ImplItem::Type(associated) = member {
                inferred.define_associated(&associated.ident, &associated.ty);
            }
        }
        for param in param_types(signature) {
            inferred.visit_type(param);
        }
        inferred.visit_return_type(&signature.output);
        inferred
            .predicates
            .sort_by_cached_key(|predicate| spelling(predicate));

        for predicate in &inferred.predicates {
            if !self
                .inferred
                .iter()
                .any(|known| spelling(known) == spelling(predicate))
            {
                self.inferred.push(predicate.clone());
            }
        }
        let written = type_predicates(signature).cloned();
        written.chain(inferred.predicates).collect()
    }

    fn wrong_guess(&self, instance: &Signature) -> Obstacle {
        let types: Vec<String> = param_types(instance).into_iter().map(readable).collect();
        let types = types.join(", ");
        let reason = format!(
            "it was tried with the parameters `({types})`, which are not known to meet its bounds"
        );
        let mut fix =
            String::from("name its type parameters, and choose them with `#[go(with(T = ...))]`");
        if self.is_generic() {
            fix += ", or name this instance of the type in `register!`";
        }
        Obstacle::new(TokenStream::new(), reason).with_fix(fix)
    }
}

fn unmet_bounds(bounds: &[WherePredicate]) -> Obstacle {
    let bounds: Vec<String> = bounds.iter().map(readable).collect();
    let bounds = bounds.join(", ");
    let reason = format!("it needs `{bounds}`, which is not known of this instance of the type");
    Obstacle::new(TokenStream::new(), reason)
        .with_fix("if that does hold, name the instance in `register!`")
}

/// The block's `part`, or 0.
fn part(item: &ItemImpl, options: &BlockOptions, errors: &mut Errors) -> usize {
    let Some(written) = &options.part else {
        return 0;
    };
    if item.generics.params.is_empty() {
        let message = "only a block with a type or const parameter needs `part`; remove it";
        errors.on(written, message);
    }
    let number = written.base10_parse().ok().filter(|it| *it < MOST_PARTS);
    number.unwrap_or_else(|| {
        let last = MOST_PARTS - 1;
        let message =
            format!("`part` is a number from 0 to {last}; merge some of the type's generic blocks");
        errors.on(written, message);
        MOST_PARTS
    })
}
