//! A type, as the derive understands it.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote};
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::{Attribute, Data, DeriveInput, Fields, Member, Meta, Token, Type, Visibility};

use super::lifetimes::Lifetimes;
use crate::attributes::{self, FieldOptions, Flag, Form, Options, TypeOptions, VariantOptions};
use crate::errors::Errors;
use crate::text::{Metadata, Tag};
use crate::tokens::{peel, plain_name, substitute};

pub(super) struct Model<'a> {
    /// The declaration that is described. Unless this is a view, it has no lifetime parameters.
    pub(super) input: &'a DeriveInput,
    /// The declaration as the user wrote it.
    pub(super) written: &'a DeriveInput,
    pub(super) options: TypeOptions,
    /// A struct's name and fields. For an enum it has the name alone.
    pub(super) record: Record<'a>,
    pub(super) variants: Vec<Variant<'a>>,
}

/// A name and the fields under it: a struct, or one variant of an enum.
pub(super) struct Record<'a> {
    pub(super) metadata: Metadata,
    pub(super) style: Style,
    pub(super) exhaustive: bool,
    /// `#[go(buildable)]`, by which the author lifts `#[non_exhaustive]`.
    pub(super) buildable_key: Flag,
    pub(super) fields: Vec<Field<'a>>,
}

/// How a record's fields are written.
#[derive(Clone, Copy)]
pub(super) enum Style {
    Named,
    Tuple,
    Unit,
}

pub(super) struct Variant<'a> {
    pub(super) syntax: &'a syn::Variant,
    pub(super) record: Record<'a>,
}

pub(super) struct Field<'a> {
    pub(super) syntax: &'a syn::Field,
    pub(super) member: Member,
    pub(super) metadata: Metadata,
    pub(super) options: FieldOptions,
    pub(super) exported: bool,
}

impl<'a> Model<'a> {
    pub(super) fn parse(
        input: &'a DeriveInput,
        written: &'a DeriveInput,
        errors: &mut Errors,
    ) -> Self {
        let options = TypeOptions::parse(&input.attrs, errors);
        let fields = match &input.data {
            Data::Struct(data) => &data.fields,
            _ => &Fields::Unit,
        };
        let mut record = Record::parse(&input.ident, &options.tag, &input.attrs, fields, errors);
        if options.export.is_set() {
            record.export_all();
        }
        record.buildable_key = options.buildable.clone();
        let mut variants = Vec::new();
        if let Data::Enum(data) = &input.data {
            for syntax in &data.variants {
                variants.push(Variant::parse(syntax, errors));
            }
        }
        Self {
            input,
            written,
            options,
            record,
            variants,
        }
    }

    pub(super) fn is_generic(&self) -> bool {
        !self.input.generics.params.is_empty()
    }

    /// Whether the type is written with lifetime parameters.
    pub(super) fn has_lifetimes(&self) -> bool {
        self.written.generics.lifetimes().next().is_some()
    }

    pub(super) fn is_enum(&self) -> bool {
        matches!(self.input.data, Data::Enum(_))
    }

    /// What the type is reflected as, unless that is its own structure.
    pub(super) fn form(&self) -> Option<Form> {
        self.options.forms().first().map(|(form, _)| *form)
    }

    /// Whether the descriptor refers to the type's fields.
    pub(super) fn describes_fields(&self) -> bool {
        matches!(self.form(), None | Some(Form::Transparent))
    }

    /// The type with its arguments, and `'static` for each lifetime.
    pub(super) fn static_type(&self) -> TokenStream {
        let name = &self.written.ident;
        let (_, arguments, _) = self.written.generics.split_for_impl();
        Lifetimes::of(&self.written.generics).erase(quote!(#name #arguments))
    }

    /// Lets no struct or variant be built from its fields.
    pub(super) fn forbid_building(&mut self) {
        let of_variants = self.variants.iter_mut().map(|variant| &mut variant.record);
        for record in std::iter::once(&mut self.record).chain(of_variants) {
            record.exhaustive = false;
            record.buildable_key = Flag::default();
        }
    }

    /// How the descriptor names the type. Unless that is generic it is a `static`, with no `Self`.
    pub(super) fn self_type(&self) -> TokenStream {
        if self.is_generic() {
            quote!(Self)
        } else if self.has_lifetimes() {
            quote!(__GoStatic)
        } else {
            self.input.ident.to_token_stream()
        }
    }

    /// The user's tokens, with each `Self` as the descriptor must write it.
    pub(super) fn resolve_self(&self, tokens: impl ToTokens) -> TokenStream {
        substitute(tokens, &|word, _| {
            (word == "Self").then(|| self.self_type())
        })
    }

    pub(super) fn records(&self) -> impl Iterator<Item = &Record<'a>> {
        let of_variants = self.variants.iter().map(|variant| &variant.record);
        std::iter::once(&self.record).chain(of_variants)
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
        let of_fields = self.all_fields().flat_map(|field| &field.syntax.attrs);
        self.input.attrs.iter().chain(of_variants).chain(of_fields)
    }

    /// The type of a struct's last field, if it plainly has no size.
    pub(super) fn unsized_tail(&self) -> Option<&Type> {
        let ty = &self.record.fields.last()?.syntax.ty;
        let is_unsized = match peel(ty) {
            Type::Path(path) => path.path.is_ident("str"),
            Type::Slice(_) | Type::TraitObject(_) => true,
            _ => false,
        };
        is_unsized.then_some(ty)
    }

    /// The words of `#[repr(...)]`, such as `C`, `u8` and `packed`.
    pub(super) fn repr(&self) -> Vec<Ident> {
        let parser = Punctuated::<Meta, Token![,]>::parse_terminated;
        attributes::named(&self.input.attrs, "repr")
            .filter_map(|repr| repr.parse_args_with(parser).ok())
            .flatten()
            .filter_map(|meta| meta.path().get_ident().cloned())
            .collect()
    }
}

impl<'a> Variant<'a> {
    fn parse(syntax: &'a syn::Variant, errors: &mut Errors) -> Self {
        let VariantOptions { buildable, tag } = VariantOptions::parse(&syntax.attrs, errors);
        let mut record = Record::parse(&syntax.ident, &tag, &syntax.attrs, &syntax.fields, errors);
        record.export_all();
        record.buildable_key = buildable;
        Self { syntax, record }
    }
}

impl<'a> Record<'a> {
    fn parse(
        name: &Ident,
        tag: &Tag,
        attributes: &[Attribute],
        fields: &'a Fields,
        errors: &mut Errors,
    ) -> Self {
        let metadata = Metadata::new(plain_name(name), name.span(), tag, attributes, errors);
        let style = match fields {
            Fields::Named(_) => Style::Named,
            Fields::Unnamed(_) => Style::Tuple,
            Fields::Unit => Style::Unit,
        };
        let fields = fields
            .iter()
            .zip(fields.members())
            .map(|(syntax, member)| Field::parse(syntax, member, errors))
            .collect();
        let non_exhaustive = attributes::named(attributes, "non_exhaustive").next();
        Self {
            metadata,
            style,
            exhaustive: non_exhaustive.is_none(),
            buildable_key: Flag::default(),
            fields,
        }
    }

    fn export_all(&mut self) {
        for field in &mut self.fields {
            field.exported = true;
        }
    }

    /// The fields that are not skipped.
    pub(super) fn shown(&self) -> impl Iterator<Item = &Field<'a>> {
        self.fields.iter().filter(|field| !field.is_skipped())
    }

    /// Whether no field is skipped.
    pub(super) fn is_complete(&self) -> bool {
        !self.fields.iter().any(Field::is_skipped)
    }

    /// Whether another crate could write it as a literal, or its author allows as much.
    pub(super) fn is_buildable(&self) -> bool {
        let is_open = self.exhaustive || self.buildable_key.is_set();
        is_open && self.is_complete() && self.fields.iter().all(|field| field.exported)
    }
}

impl<'a> Field<'a> {
    fn parse(syntax: &'a syn::Field, member: Member, errors: &mut Errors) -> Self {
        let options = FieldOptions::parse(&syntax.attrs, errors);
        let name = match &member {
            Member::Named(ident) => plain_name(ident),
            Member::Unnamed(position) => position.index.to_string(),
        };
        Self {
            syntax,
            member,
            metadata: Metadata::new(name, syntax.span(), &options.tag, &syntax.attrs, errors),
            exported: options.export.is_set() || matches!(syntax.vis, Visibility::Public(_)),
            options,
        }
    }

    pub(super) fn is_skipped(&self) -> bool {
        self.options.skip.is_set()
    }

    pub(super) fn is_opaque(&self) -> bool {
        self.options.opaque.is_set()
    }
}
