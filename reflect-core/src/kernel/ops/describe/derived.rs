//! The constructors that `#[derive(GoType)]` calls.

use core::mem::{MaybeUninit, transmute};

use super::*;
use crate::base::kind::Kind;

impl<T: 'static> Builder<T> {
    /// An opaque type with the traits that `Probe` found.
    ///
    /// # Safety
    /// The hooks and the flags are true of `T`.
    pub const unsafe fn probed(hooks: Hooks, flags: TypeFlags) -> Self {
        let mut this = Self::new();
        this.0.hooks = hooks;
        this.0.flags = flags;
        this
    }

    /// A derived struct, and the start of every other derived type.
    ///
    /// # Safety
    /// The record, the hooks and the flags are true of `T`.
    pub const unsafe fn derived(record: Record, hooks: Hooks, flags: TypeFlags) -> Self {
        let mut this = Self::new();
        this.0.kind = Kind::Struct;
        this.0.record = record;
        this.0.hooks = hooks;
        this.0.flags = flags
            .with(TypeFlags::DERIVED)
            .with(record.plainness(size_of::<T>()));
        this.0.spelling = None;
        this
    }

    /// Makes a derived type an enum.
    ///
    /// # Safety
    /// `variants` is true of `T`.
    pub const unsafe fn enumeration(self, variants: &'static Variants) -> Self {
        self.shaped(Kind::Enum, Shape::Variants(variants), TypeFlags::NONE)
    }

    /// Makes a derived type opaque.
    pub const fn hidden(self) -> Self {
        self.shaped(Kind::Opaque, Shape::Plain, TypeFlags::NONE)
    }

    /// Gives a derived type the kind of its one field.
    ///
    /// # Safety
    /// `T` has an exported field of type `inner` at `offset`, and its `Extra` will say so.
    pub const unsafe fn transparent(mut self, inner: &'static Desc, offset: usize) -> Self {
        assert!(
            offset == 0 && self.0.size == inner.size && self.0.align_log2 == inner.align_log2,
            "a `#[go(transparent)]` type needs the size and alignment of its field; remove \
             `#[repr(align)]`, and skip only fields of no size"
        );
        assert!(
            !inner.has(TypeFlags::INTERFACE_VALUE),
            "`#[go(transparent)]` cannot wrap `Any` or `Iface`; use a type alias"
        );
        let inherited = TypeFlags::NONZERO
            .with(TypeFlags::SEALED)
            .with(TypeFlags::PLAIN);
        let sealed = TypeFlags::SEALED.when(!self.0.record.has(RecordFlags::BUILDABLE));
        self.0.record = inner.record;
        self.shaped(
            inner.kind,
            inner.shape,
            inner.flags.only(inherited).with(sealed),
        )
    }

    /// Adds what few types have.
    ///
    /// # Safety
    /// `extra` is true of `T`.
    pub const unsafe fn with_extra(mut self, extra: &'static Extra) -> Self {
        self.0.extra = Some(extra);
        self
    }

    /// Names an instance of a generic type in full.
    pub const fn spelled(self) -> Self {
        self.spelled_as(core::any::type_name::<T>)
    }
}

impl Hooks {
    /// Gathers what `Probe` found. A `FromStr` whose error can be shown comes first.
    pub const fn new(
        clone: Option<CloneFn>,
        default: Option<DefaultFn>,
        eq: Option<EqFn>,
        [explained, bare]: [Option<ParseFn>; 2],
        display: Option<FormatFn>,
        error: Option<ErrorFn>,
    ) -> Self {
        let parse = match explained {
            Some(_) => explained,
            None => bare,
        };
        Self {
            clone,
            default,
            eq,
            parse,
            display,
            error,
        }
    }
}

impl Extra {
    /// Adds a generic type's arguments, and its methods.
    pub const fn generic(self, type_args: &'static [Lazy], methods: Option<BlockSearch>) -> Self {
        Self {
            type_args,
            methods,
            ..self
        }
    }

    /// Adds what an opaque type has in place of a structure.
    pub const fn opaque(self, debug: Option<FormatFn>, serde: SerdeHooks) -> Self {
        Self {
            debug,
            serde,
            ..self
        }
    }

    /// Adds a transparent type's own record, and its field's type.
    pub const fn wraps(mut self, own: Record, inner: &'static Desc) -> Self {
        self.wraps = Some((own, inner));
        self
    }
}

impl VariantDesc {
    /// Pairs the two.
    pub const fn new(mut record: Record, discriminant: i128) -> Self {
        record.flags = record.flags.with(RecordFlags::VARIANT);
        Self {
            record,
            discriminant,
        }
    }
}

impl Variants {
    /// Erases an enum's functions.
    ///
    /// # Safety
    /// They do what the fields of `Variants` say, with indices into `list` and into each record.
    #[allow(
        clippy::missing_transmute_annotations,
        reason = "both types are declared"
    )]
    pub const unsafe fn new<T>(
        list: &'static [VariantDesc],
        active: fn(&T) -> usize,
        field: fn(&T, usize) -> *const (),
        build: fn(usize, &mut VariantFields<'_>, &mut MaybeUninit<T>),
    ) -> Self {
        assert!(
            size_of::<T>() <= u32::MAX as usize,
            "gotype cannot describe an enum of 4 GiB or more; box its fields"
        );
        Self {
            list,
            // SAFETY: a `Shared` is passed exactly as a `&T` is.
            active: unsafe { transmute(active) },
            // SAFETY: as for `active`.
            field: unsafe { transmute(field) },
            // SAFETY: an `Uninit` is passed exactly as a `&mut MaybeUninit<T>` is.
            build: unsafe { transmute(build) },
        }
    }
}
