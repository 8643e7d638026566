//! Deciding what becomes of each function of a `#[go_methods]` block.

use proc_macro2::Ident;
use syn::{ImplItem, ImplItemFn, ItemImpl, Signature, Visibility};

use super::futures::unless_exported;
use super::header::{StaticBlock, trait_path};
use super::instance::{Instance, check_choices};
use super::lifetimes::first_macro;
use super::macro_calls;
use super::method::{SKIPPED, Unreflected};
use super::obstacles::{Obstacle, obstacles};
use super::signature::{Receiver, type_predicates};
use crate::attributes::{BlockOptions, MethodOptions, Options};
use crate::errors::Errors;
use crate::tokens::last_segment;

pub(super) enum Plan<'a> {
    Reflect(Box<Reflected<'a>>),
    LeaveOut(Unreflected),
}

/// A function that is reflected as it is written, or through an instance, or both.
pub(super) struct Reflected<'a> {
    pub(super) function: &'a ImplItemFn,
    pub(super) options: MethodOptions,
    pub(super) exported: bool,
    pub(super) receiver: Receiver,
    /// Its own signature has no obstacle.
    pub(super) as_written: bool,
    /// A call by name uses the first of these whose bounds hold.
    pub(super) instances: Vec<Instance>,
}

pub(super) fn functions(item: &ItemImpl) -> impl Iterator<Item = &ImplItemFn> {
    item.items.iter().filter_map(|member| match member {
        ImplItem::Fn(function) => Some(function),
        _ => None,
    })
}

pub(super) struct Planner<'a> {
    block: &'a StaticBlock,
    options: &'a BlockOptions,
}

impl<'a> Planner<'a> {
    pub(super) fn new(block: &'a StaticBlock, options: &'a BlockOptions) -> Self {
        Self { block, options }
    }

    pub(super) fn plan_all(&self, errors: &mut Errors) -> Vec<Plan<'a>> {
        if let Some(obstacle) = &self.block.obstacle
            && self.options.strict.is_set()
        {
            let message = format!("{}; remove `#[go_methods]`", obstacle.reason);
            errors.on(&obstacle.tokens, message);
        }
        let functions = functions(&self.block.item);
        let of_macros = macro_calls::left_out(&self.block.item, self.options.export.is_set());
        functions
            .map(|function| self.plan(function, errors))
            .chain(of_macros.into_iter().map(Plan::LeaveOut))
            .collect()
    }

    fn plan(&self, function: &'a ImplItemFn, errors: &mut Errors) -> Plan<'a> {
        let signature = &function.sig;
        let options = MethodOptions::parse(&function.attrs, errors);
        let exported = self.options.export.is_set()
            || options.export.is_set()
            || matches!(function.vis, Visibility::Public(_));
        let leave_out =
            |reason: &str| Plan::LeaveOut(Unreflected::new(signature, reason, exported));

        let written = &options.written;
        written.check_skip_alone(&options.skip, "method", errors);
        if options.skip.is_set() || written.has_unknown {
            return leave_out(SKIPPED);
        }
        if self.is_destructor(signature) {
            return leave_out("a destructor cannot be called");
        }
        check_choices(signature, &options.with, errors);
        if !exported {
            return self.plan_private(function, options, errors);
        }
        if let Some(obstacle) = &self.block.obstacle {
            return Plan::LeaveOut(Unreflected::obstructed(signature, obstacle));
        }
        self.plan_exported(function, options)
            .unwrap_or_else(|found| {
                if self.options.strict.is_set() {
                    for Obstacle { tokens, reason, .. } in &found {
                        errors.on(tokens, format!("{reason}; mark the method `#[go(skip)]`"));
                    }
                }
                Plan::LeaveOut(Unreflected::obstructed(signature, &found[0]))
            })
    }

    /// A method that is not exported serves only interfaces, so it is reflected as it is written or
    /// not at all.
    fn plan_private(
        &self,
        function: &'a ImplItemFn,
        options: MethodOptions,
        errors: &mut Errors,
    ) -> Plan<'a> {
        let signature = &function.sig;
        let leave_out = |reason: &str| Plan::LeaveOut(Unreflected::new(signature, reason, false));
        if let Some(choice) = options.with.first() {
            let message = "only an exported method has an instance; make it `pub`, or add `export`";
            errors.on(&choice.name, message);
        }
        // Its receiver must say `Self`.
        let receiver = Receiver::of(signature, None);
        let mut found = self.obstacles(signature, function, receiver);
        found.extend(unless_exported(signature, receiver));
        if let Some(obstacle) = self.block.obstacle.as_ref().or(found.first()) {
            return leave_out(&obstacle.reason);
        }
        let is_generic = !self.block.item.generics.params.is_empty();
        if is_generic && type_predicates(signature).next().is_some() {
            return leave_out("it has bounds of its own, and is not exported");
        }
        Plan::Reflect(Box::new(Reflected {
            function,
            options,
            exported: false,
            receiver,
            as_written: true,
            instances: Vec::new(),
        }))
    }

    /// The plan, or at least one obstacle that no instance avoids.
    fn plan_exported(
        &self,
        function: &'a ImplItemFn,
        options: MethodOptions,
    ) -> Result<Plan<'a>, Vec<Obstacle>> {
        let written = &function.sig;
        let receiver = Receiver::of(written, self.owner_name());
        let as_written = self.obstacles(written, function, receiver).is_empty();
        let instance = if as_written {
            Instance::written(written)
        } else {
            let (generics, strict) = (&self.block.item.generics, self.options.strict.is_set());
            Instance::choose(written, &options.with, generics, strict).map_err(|it| vec![it])?
        };
        let receiver = Receiver::of(&instance.signature, self.owner_name());
        let remaining = self.obstacles(&instance.signature, function, receiver);
        if !remaining.is_empty() {
            return Err(remaining);
        }
        let mut instances = instance.with_trait_objects();
        if instances.is_empty() && !as_written {
            instances.push(instance);
        }
        Ok(Plan::Reflect(Box::new(Reflected {
            function,
            options,
            exported: true,
            receiver,
            as_written,
            instances,
        })))
    }

    fn obstacles(
        &self,
        signature: &Signature,
        function: &ImplItemFn,
        receiver: Receiver,
    ) -> Vec<Obstacle> {
        let mut found = obstacles(signature, &function.attrs, receiver);
        if let Some(call) = first_macro(signature).filter(|_| self.block.had_lifetimes) {
            let reason = "a macro in a block that declares lifetimes cannot be reflected";
            found.push(Obstacle::new(call, reason));
        }
        found
    }

    fn owner_name(&self) -> Option<&'a Ident> {
        last_segment(&self.block.item.self_ty).map(|segment| &segment.ident)
    }

    /// Whether this is `Drop::drop`, which Rust lets no code name.
    fn is_destructor(&self, signature: &Signature) -> bool {
        let of_trait = trait_path(&self.block.item).and_then(|path| path.segments.last());
        signature.ident == "drop" && of_trait.is_some_and(|last| last.ident == "Drop")
    }
}
