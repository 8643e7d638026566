//! A type, as the derive understands it.

use proc_macro2::{Ident, TokenStream};
use syn::spanned::Spanned;
use syn::{Attribute, Data, DeriveInput, Member, Type};

use crate::attributes::{self, Options};
use crate::errors::Errors;
use crate::text::Label;
use crate::tokens::{peel, plain_name};

/// The keys that replace a type's own structure. At most one may be given.
pub(super) const FORMS: [&str; 5] = ["transparent", "opaque", "sequence", "map", "set"];

pub(super) struct Model<'a> {
    pub(super) input: &'a DeriveInput,
    pub(super) options: Options,
    /// A struct's fields. An enum has the label alone.
    pub(super) record: Record<'a>,
    pub(super) variants: Vec<Variant<'a>>,
}

pub(super) struct Record<'a> {
    pub(super) label: Label,
    /// Named, tuple or unit, as gotype numbers them.
    pub(super) style: u64,
    pub(super) exhaustive: bool,
    pub(super) fields: Vec<Field<'a>>,
}

pub(super) struct Variant<'a> {
    pub(super) syntax: &'a syn::Variant,
    pub(super) record: Record<'a>,
}

pub(super) struct Field<'a> {
    pub(super) syntax: &'a syn::Field,
    pub(super) member: Member,
    pub(super) label: Label,
    pub(super) options: Options,
    pub(super) exported: bool,
}

impl<'a> Model<'a> {
    pub(super) fn parse(input: &'a DeriveInput, errors: &mut Errors) -> Self {
        let mut options =
            Options::parse(TokenStream::new(), &input.attrs, &attributes::TYPE, errors);
        let own = label(&input.ident, &mut options, &input.attrs, errors);
        let fields = if let Data::Struct(data) = &input.data {
            &data.fields
        } else {
            &syn::Fields::Unit
        };
        let record = Record::parse(own, &input.attrs, fields, options.has("export"), errors);
        let mut variants = Vec::new();
        if let Data::Enum(data) = &input.data {
            for syntax in &data.variants {
                let mut options = Options::parse(
                    TokenStream::new(),
                    &syntax.attrs,
                    &attributes::VARIANT,
                    errors,
                );
                let own = label(&syntax.ident, &mut options, &syntax.attrs, errors);
                variants.push(Variant {
                    syntax,
                    record: Record::parse(own, &syntax.attrs, &syntax.fields, true, errors),
                });
            }
        }
        Self {
            input,
            options,
            record,
            variants,
        }
    }

    pub(super) fn is_generic(&self) -> bool {
        !self.input.generics.params.is_empty()
    }

    /// Which of [`FORMS`] was given.
    pub(super) fn form(&self) -> Option<&'static str> {
        FORMS.into_iter().find(|form| self.options.has(form))
    }

    pub(super) fn records(&self) -> impl Iterator<Item = &Record<'a>> {
        std::iter::once(&self.record).chain(self.variants.iter().map(|variant| &variant.record))
    }

    pub(super) fn all_fields(&self) -> impl Iterator<Item = &Field<'a>> {
        self.records().flat_map(|record| &record.fields)
    }

    /// The attributes of the type, its variants and its fields.
    pub(super) fn attributes(&self) -> impl Iterator<Item = &Attribute> {
        let of_variants = self
            .variants
            .iter()
            .flat_map(|variant| &variant.syntax.attrs);
        self.input
            .attrs
            .iter()
            .chain(of_variants)
            .chain(self.all_fields().flat_map(|field| &field.syntax.attrs))
    }

    /// The type of a struct's last field, if it plainly has no size.
    pub(super) fn unsized_tail(&self) -> Option<&Type> {
        self.record
            .fields
            .last()
            .map(|field| &field.syntax.ty)
            .filter(|ty| match peel(ty) {
                Type::Path(path) => path.path.is_ident("str"),
                other => matches!(other, Type::Slice(_) | Type::TraitObject(_)),
            })
    }

    /// The words of `#[repr(...)]`.
    pub(super) fn repr(&self) -> Vec<Ident> {
        let lists = attributes::named(&self.input.attrs, "repr")
            .into_iter()
            .filter_map(|repr| repr.meta.require_list().ok());
        let words = |tokens: TokenStream| {
            let metas = syn::parse::Parser::parse2(
                syn::punctuated::Punctuated::<syn::Meta, syn::Token![,]>::parse_terminated,
                tokens,
            );
            metas
                .into_iter()
                .flatten()
                .filter_map(|meta| meta.path().get_ident().cloned())
        };
        lists.flat_map(|list| words(list.tokens.clone())).collect()
    }
}

fn label(
    ident: &Ident,
    options: &mut Options,
    attributes: &[Attribute],
    errors: &mut Errors,
) -> Label {
    Label::new(
        plain_name(ident),
        ident.span(),
        std::mem::take(&mut options.tag),
        attributes,
        errors,
    )
}

impl<'a> Record<'a> {
    fn parse(
        label: Label,
        attributes: &[Attribute],
        fields: &'a syn::Fields,
        export: bool,
        errors: &mut Errors,
    ) -> Self {
        let style = match fields {
            syn::Fields::Named(_) => 0,
            syn::Fields::Unnamed(_) => 1,
            syn::Fields::Unit => 2,
        };
        let fields = fields.iter().zip(fields.members()).map(|(syntax, member)| {
            let mut options = Options::parse(
                TokenStream::new(),
                &syntax.attrs,
                &attributes::FIELD,
                errors,
            );
            let name = match &member {
                Member::Named(ident) => plain_name(ident),
                Member::Unnamed(position) => position.index.to_string(),
            };
            let label = Label::new(
                name,
                syntax.span(),
                std::mem::take(&mut options.tag),
                &syntax.attrs,
                errors,
            );
            let exported =
                export || options.has("export") || matches!(syntax.vis, syn::Visibility::Public(_));
            Field {
                syntax,
                member,
                label,
                options,
                exported,
            }
        });
        Self {
            label,
            style,
            fields: fields.collect(),
            exhaustive: attributes::named(attributes, "non_exhaustive").is_empty(),
        }
    }

    /// The fields that are not skipped.
    pub(super) fn shown(&self) -> impl Iterator<Item = &Field<'a>> {
        self.fields
            .iter()
            .filter(|field| !field.options.has("skip"))
    }

    pub(super) fn is_complete(&self) -> bool {
        self.shown().count() == self.fields.len()
    }

    /// Whether another crate could write it as a literal.
    pub(super) fn is_buildable(&self) -> bool {
        self.exhaustive && self.is_complete() && self.fields.iter().all(|field| field.exported)
    }
}
