//! The keys of `#[go(...)]` on each kind of item. `docs/attributes.md` says what they mean.
//!
//! To add a key, add a field and its line in `targets`.

use proc_macro2::Ident;
use syn::{LitInt, WherePredicate};

use super::parse::{Choice, CratePath, Flag, Options, SerdeChoice, Target, Written};
use crate::text::Tag;

/// On a struct or an enum.
#[derive(Default)]
pub(crate) struct TypeOptions {
    pub(crate) export: Flag,
    pub(crate) transparent: Flag,
    pub(crate) opaque: Flag,
    pub(crate) sequence: Flag,
    pub(crate) map: Flag,
    pub(crate) set: Flag,
    pub(crate) lock: Flag,
    pub(crate) strict: Flag,
    pub(crate) buildable: Flag,
    pub(crate) serde: Option<(SerdeChoice, Ident)>,
    pub(crate) tag: Tag,
    pub(crate) no_register: Flag,
    pub(crate) crate_path: CratePath,
    pub(crate) methods: Flag,
    pub(crate) clone: Flag,
    pub(crate) default: Flag,
    pub(crate) eq: Flag,
    pub(crate) send: Flag,
    pub(crate) sync: Flag,
    pub(crate) bound: Option<Vec<WherePredicate>>,
    pub(crate) written: Written,
}

impl Options for TypeOptions {
    const PLACE: &'static str = "a type";

    fn targets(&mut self) -> Vec<(&'static str, Target<'_>)> {
        vec![
            ("export", Target::Flag(&mut self.export)),
            ("transparent", Target::Flag(&mut self.transparent)),
            ("opaque", Target::Flag(&mut self.opaque)),
            ("sequence", Target::Flag(&mut self.sequence)),
            ("map", Target::Flag(&mut self.map)),
            ("set", Target::Flag(&mut self.set)),
            ("lock", Target::Flag(&mut self.lock)),
            ("strict", Target::Flag(&mut self.strict)),
            ("buildable", Target::Flag(&mut self.buildable)),
            ("serde", Target::Serde(&mut self.serde)),
            ("tag", Target::Tag(&mut self.tag)),
            ("no_register", Target::Flag(&mut self.no_register)),
            ("crate", Target::Crate(&mut self.crate_path)),
            ("methods", Target::Flag(&mut self.methods)),
            ("clone", Target::Flag(&mut self.clone)),
            ("default", Target::Flag(&mut self.default)),
            ("eq", Target::Flag(&mut self.eq)),
            ("send", Target::Flag(&mut self.send)),
            ("sync", Target::Flag(&mut self.sync)),
            ("bound", Target::Bounds(&mut self.bound)),
        ]
    }

    fn remember(&mut self, written: Written) {
        self.written = written;
    }
}

/// What a type is reflected as, in place of its own structure.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Form {
    Transparent,
    Opaque,
    Sequence,
    Map,
    Set,
    Lock,
}

impl TypeOptions {
    /// The forms that were asked for, each with its key, in the order of writing. More than one is
    /// a mistake.
    pub(crate) fn forms(&self) -> Vec<(Form, &Ident)> {
        let flags = [
            (Form::Transparent, &self.transparent),
            (Form::Opaque, &self.opaque),
            (Form::Sequence, &self.sequence),
            (Form::Map, &self.map),
            (Form::Set, &self.set),
            (Form::Lock, &self.lock),
        ];
        let form_of = |key| {
            let (form, _) = flags.iter().find(|(_, flag)| flag.key() == Some(key))?;
            Some((*form, key))
        };
        self.written.keys.iter().filter_map(form_of).collect()
    }
}

/// On an enum's variant.
#[derive(Default)]
pub(crate) struct VariantOptions {
    pub(crate) buildable: Flag,
    pub(crate) tag: Tag,
}

impl Options for VariantOptions {
    const PLACE: &'static str = "a variant";

    fn targets(&mut self) -> Vec<(&'static str, Target<'_>)> {
        vec![
            ("buildable", Target::Flag(&mut self.buildable)),
            ("tag", Target::Tag(&mut self.tag)),
        ]
    }
}

/// On a field.
#[derive(Default)]
pub(crate) struct FieldOptions {
    pub(crate) export: Flag,
    pub(crate) embed: Flag,
    pub(crate) opaque: Flag,
    pub(crate) skip: Flag,
    pub(crate) redact: Flag,
    pub(crate) tag: Tag,
    pub(crate) written: Written,
}

impl Options for FieldOptions {
    const PLACE: &'static str = "a field";

    fn targets(&mut self) -> Vec<(&'static str, Target<'_>)> {
        vec![
            ("export", Target::Flag(&mut self.export)),
            ("embed", Target::Flag(&mut self.embed)),
            ("opaque", Target::Flag(&mut self.opaque)),
            ("skip", Target::Flag(&mut self.skip)),
            ("redact", Target::Flag(&mut self.redact)),
            ("tag", Target::Tag(&mut self.tag)),
        ]
    }

    fn remember(&mut self, written: Written) {
        self.written = written;
    }
}

/// On a `#[go_methods]` block.
#[derive(Default)]
pub(crate) struct BlockOptions {
    pub(crate) export: Flag,
    pub(crate) strict: Flag,
    pub(crate) part: Option<LitInt>,
    pub(crate) crate_path: CratePath,
}

impl Options for BlockOptions {
    const PLACE: &'static str = "an `impl` block";

    fn targets(&mut self) -> Vec<(&'static str, Target<'_>)> {
        vec![
            ("export", Target::Flag(&mut self.export)),
            ("strict", Target::Flag(&mut self.strict)),
            ("part", Target::Number(&mut self.part)),
            ("crate", Target::Crate(&mut self.crate_path)),
        ]
    }
}

/// On a method of a `#[go_methods]` block.
#[derive(Default)]
pub(crate) struct MethodOptions {
    pub(crate) local: Flag,
    pub(crate) export: Flag,
    pub(crate) skip: Flag,
    pub(crate) variadic: Flag,
    pub(crate) with: Vec<Choice>,
    pub(crate) tag: Tag,
    pub(crate) written: Written,
}

impl Options for MethodOptions {
    const PLACE: &'static str = "a method";

    fn targets(&mut self) -> Vec<(&'static str, Target<'_>)> {
        vec![
            ("export", Target::Flag(&mut self.export)),
            ("skip", Target::Flag(&mut self.skip)),
            ("variadic", Target::Flag(&mut self.variadic)),
            ("with", Target::Choices(&mut self.with)),
            ("local", Target::Flag(&mut self.local)),
            ("tag", Target::Tag(&mut self.tag)),
        ]
    }

    fn remember(&mut self, written: Written) {
        self.written = written;
    }
}

/// On a parameter of a method.
#[derive(Default)]
pub(crate) struct ParamOptions {
    pub(crate) inject: Flag,
}

impl Options for ParamOptions {
    const PLACE: &'static str = "a parameter";

    fn targets(&mut self) -> Vec<(&'static str, Target<'_>)> {
        vec![("inject", Target::Flag(&mut self.inject))]
    }
}

/// On a `#[go_interface]` trait.
#[derive(Default)]
pub(crate) struct InterfaceOptions {
    pub(crate) proxy: Flag,
    pub(crate) tag: Tag,
    pub(crate) no_register: Flag,
    pub(crate) crate_path: CratePath,
}

impl Options for InterfaceOptions {
    const PLACE: &'static str = "an interface";

    fn targets(&mut self) -> Vec<(&'static str, Target<'_>)> {
        vec![
            ("proxy", Target::Flag(&mut self.proxy)),
            ("tag", Target::Tag(&mut self.tag)),
            ("no_register", Target::Flag(&mut self.no_register)),
            ("crate", Target::Crate(&mut self.crate_path)),
        ]
    }
}

/// On a method of a `#[go_interface]` trait.
#[derive(Default)]
pub(crate) struct InterfaceMethodOptions {
    pub(crate) local: Flag,
    pub(crate) skip: Flag,
    pub(crate) variadic: Flag,
    pub(crate) tag: Tag,
    pub(crate) written: Written,
}

impl Options for InterfaceMethodOptions {
    const PLACE: &'static str = "an interface's method";

    fn targets(&mut self) -> Vec<(&'static str, Target<'_>)> {
        vec![
            ("skip", Target::Flag(&mut self.skip)),
            ("variadic", Target::Flag(&mut self.variadic)),
            ("local", Target::Flag(&mut self.local)),
            ("tag", Target::Tag(&mut self.tag)),
        ]
    }

    fn remember(&mut self, written: Written) {
        self.written = written;
    }
}
