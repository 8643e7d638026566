//! Go's `uncommontype`: a type's methods, merged over its blocks and promoted through its embedded fields.

use std::collections::BTreeMap;
use std::fmt;
use std::ptr::NonNull;

use super::bits::{ADDR, Step, UNIQUE};
use super::cache::Cache;
use super::declared_flags::MethodFlags;
use super::desc::{BORROWS, DECLARED, Desc, Shape, UNSIZED};
use super::ops::{Code, PointerOps, Target};
use super::raw::{Ptr, Raw};
use super::signature::{Block, Call, MethodDesc, ParamDesc, Unreflected};
use super::supertraits::holds_for_any_lifetime;
use crate::names::NameIndex;
use crate::{Type, promote, registry};

type Follow = unsafe fn(Ptr) -> Raw;

/// The way from a value to one that it embeds or points to.
#[derive(Clone, Default)]
pub(super) struct Route {
    pub(super) offset: usize,
    /// Each follows a pointer, then adds an offset.
    pub(super) hops: Vec<(Follow, usize)>,
    /// Some pointer on the way may be shared.
    pub(super) shared: bool,
}

impl Desc {
    /// The table of a pointer that has its pointee's methods, and through which fields are promoted.
    pub(crate) fn plain_pointer(&self) -> Option<&'static PointerOps> {
        let Shape::Pointer(ops) = self.shape else {
            return None;
        };
        (ops.stable && !self.is(DECLARED) && !(ops.elem)().is(UNSIZED)).then_some(ops)
    }
}

impl Route {
    /// Goes on through every plain pointer, and gives the type at the end.
    pub(super) fn through_pointers(&mut self, mut desc: &'static Desc) -> &'static Desc {
        while let Some(&PointerOps {
            elem,
            step,
            target: Target::Direct(target),
            ..
        }) = desc.plain_pointer()
        {
            self.hops.push((target, 0));
            self.shared |= !matches!(step, Step::Owned);
            desc = elem();
        }
        desc
    }

    /// The way along a path of embedded fields, and the type at its end.
    fn along(mut desc: &'static Desc, path: &[usize]) -> (Self, &'static Desc) {
        let mut route = Self::default();
        for &index in path {
            let field = &desc.record.fields[index];
            assert!(field.embedded);
            *route
                .hops
                .last_mut()
                .map_or(&mut route.offset, |hop| &mut hop.1) += field.offset as usize;
            desc = route.through_pointers(field.ty());
        }
        (route, desc)
    }

    /// # Safety
    /// `start` is a valid value of the type at which the route starts.
    #[inline(always)]
    pub(super) unsafe fn follow(&self, start: Ptr) -> Ptr {
        // SAFETY: the offset is that of a field.
        let first = unsafe { start.add(self.offset) };
        // SAFETY: the first hop starts there.
        if self.hops.is_empty() {
            first
        } else {
            unsafe { self.hop(first) }
        }
    }

    /// # Safety
    /// `start` is the pointer that the first hop follows.
    #[inline(never)]
    unsafe fn hop(&self, start: Ptr) -> Ptr {
        // SAFETY: each hop starts at a pointer of its type, and ends inside the pointee.
        self.hops.iter().fold(start, |at, (target, offset)| unsafe {
            target(at).ptr.add(*offset)
        })
    }
}

/// A method as one type has it. Invariant: `route` leads from an `owner` to the method's receiver.
///
/// All that a direct call reads comes first, in one cache line, and so repeats a little of `desc` and `route`.
#[repr(C, align(64))]
pub(crate) struct Entry {
    pub(crate) owner: &'static Desc,
    /// How many ready arguments can go straight to `call`, with the receiver at `offset`. Where none can, it is a
    /// number that no call has.
    pub(super) direct: usize,
    pub(super) params: &'static [ParamDesc],
    pub(super) offset: usize,
    pub(super) call: Call,
    pub(super) code: Code,
    /// The flag that a value needs in order to run it: none, `ADDR`, or `UNIQUE` where a pointer grants the `&mut`.
    pub(super) requires: u32,
    pub(crate) desc: &'static MethodDesc,
    pub(crate) name: &'static str,
    pub(crate) block: &'static Block,
    pub(super) route: Route,
}

impl Entry {
    /// Whether it is in the method set of `&mut T`, but not of `T`.
    pub(crate) fn needs_pointer(&self) -> bool {
        self.requires == ADDR
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}{}{}",
            Type::new(self.owner),
            if self.desc.has_receiver() { "." } else { "::" },
            self.name
        )
    }
}

/// Why a name that some block declares is not a method of the type.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Hidden {
    Tie,
    BehindShared,
    /// Its default body may need `Self: 'static`, and the `Iface` borrows.
    NeedsStatic,
}

pub(crate) struct MethodSet {
    /// Methods, exported or not, by name and then by depth.
    pub(crate) methods: Vec<Entry>,
    /// Indices of the exported methods of `T`, and of `&mut T`.
    pub(crate) listed: [Vec<usize>; 2],
    by_name: NameIndex<InSet>,
    /// Functions with no receiver, by name.
    pub(crate) functions: Vec<Entry>,
    pub(crate) hidden: Vec<(&'static str, Hidden)>,
    /// The methods that its blocks leave out, and those of the types that it embeds.
    pub(crate) unreflected: Vec<(Unreflected, &'static Block)>,
}

/// An entry in the `methods` of the set that holds this, which never change.
#[derive(Clone, Copy)]
struct InSet(NonNull<Entry>);

// SAFETY: it stands for a `&Entry`.
unsafe impl Send for InSet {}
// SAFETY: as above.
unsafe impl Sync for InSet {}

static SETS: Cache<MethodSet, 512> = Cache::new();

impl MethodSet {
    #[inline(always)]
    pub(crate) fn of(desc: &'static Desc) -> &'static Self {
        SETS.get_or((desc.address(), 0), move || Self::build(desc))
    }

    /// The set of what `desc` points to, if it is a pointer, and whether its `&mut self` methods count.
    pub(crate) fn behind(desc: &'static Desc) -> (&'static Self, bool) {
        let (start, by_mut) = if let Shape::Reference(elem) = desc.shape {
            (elem, true)
        } else {
            (desc, false)
        };
        let mut route = Route::default();
        let set = Self::of(route.through_pointers(start));
        (set, !route.shared && (by_mut || !route.hops.is_empty()))
    }

    /// The exported method called `name`.
    #[inline(always)]
    pub(crate) fn get(&self, name: &str) -> Option<&Entry> {
        // SAFETY: the entry is in `self.methods`, whose buffer does not move with it.
        self.by_name
            .get(name)
            .map(|entry| unsafe { entry.0.as_ref() })
    }

    fn build(owner: &'static Desc) -> Self {
        let (mut methods, mut functions, mut hidden) = (Vec::new(), Vec::new(), Vec::new());
        let mut unreflected = Vec::new();
        let mut taken = std::collections::BTreeSet::new();
        for level in promote::levels(owner) {
            // For each name, the nodes of this depth that have it, each with its method if it is one.
            let mut claims: BTreeMap<Name, Vec<Option<Entry>>> = BTreeMap::new();
            for node in level {
                let (route, desc) = Route::along(owner, &node.path);
                unreflected.extend(unreflected_methods(desc));
                let mut own: BTreeMap<Name, Option<Entry>> = BTreeMap::new();
                for field in desc.record.iter() {
                    own.insert(
                        name(
                            field.name(),
                            field.desc().is_exported(),
                            desc.record.pkg_path,
                        ),
                        None,
                    );
                }
                for entry in declared(owner, desc, &route, &mut hidden, &mut own) {
                    if entry.desc.has_receiver() {
                        own.insert(
                            name(entry.name, entry.desc.is_exported(), entry.block.pkg_path),
                            Some(entry),
                        );
                    } else if node.path.is_empty() {
                        functions.push(entry);
                    }
                }
                for (name, entry) in own {
                    claims
                        .entry(name)
                        .or_default()
                        .extend(std::iter::once(entry).chain(node.repeated.then_some(None)));
                }
            }
            for (name, mut claimants) in claims.into_iter().filter(|claim| taken.insert(claim.0)) {
                let any_method = claimants.iter().any(Option::is_some);
                match (claimants.pop().flatten(), claimants.is_empty()) {
                    (Some(entry), true) if entry.route.shared && entry.desc.needs_mut() => {
                        hidden.push((name.0, Hidden::BehindShared));
                    }
                    (Some(entry), true) => methods.push(entry),
                    _ if any_method => hidden.push((name.0, Hidden::Tie)),
                    _ => {}
                }
            }
        }
        methods.sort_by_key(|entry| entry.name);
        functions.sort_by_key(|entry| entry.name);
        let exported = || {
            methods
                .iter()
                .enumerate()
                .filter(|(_, entry)| entry.desc.is_exported())
        };
        let of_value = exported()
            .filter(|(_, entry)| !entry.needs_pointer())
            .map(|(index, _)| index)
            .collect();
        let listed = [of_value, exported().map(|(index, _)| index).collect()];
        let by_name = NameIndex::new(
            exported()
                .map(|(_, entry)| (entry.name, InSet(entry.into())))
                .collect(),
        );
        Self {
            methods,
            listed,
            by_name,
            functions,
            hidden,
            unreflected,
        }
    }
}

/// As in Go, an unexported name belongs to its package, and neither hides nor ties with any other.
type Name = (&'static str, Option<&'static str>);

fn name(text: &'static str, exported: bool, pkg_path: &'static str) -> Name {
    (text, (!exported).then_some(pkg_path))
}

/// The methods and functions that `desc` itself declares. An inherent one wins over a trait's, and two traits' tie:
/// such a name is added to `hidden`, and claimed in `own`.
fn declared(
    owner: &'static Desc,
    desc: &'static Desc,
    route: &Route,
    hidden: &mut Vec<(&'static str, Hidden)>,
    own: &mut BTreeMap<Name, Option<Entry>>,
) -> Vec<Entry> {
    let interface = matches!(desc.shape, Shape::Interface(_));
    let may_run_defaults = !desc.is(BORROWS) || holds_for_any_lifetime(desc);
    let mut rivals: BTreeMap<Name, Vec<Entry>> = BTreeMap::new();
    for block in blocks(desc) {
        for method in block.methods.iter().filter(|method| !method.is_left_out()) {
            if method.is_optional() && !may_run_defaults {
                hidden.push((method.name(), Hidden::NeedsStatic));
                continue;
            }
            let through_pointer = interface || !route.hops.is_empty();
            let direct = method.signature.callable
                && method.tied == 0
                && !method.is_variadic()
                && route.hops.is_empty();
            let entry = Entry {
                desc: method,
                owner,
                name: method.name(),
                block,
                route: route.clone(),
                requires: if !method.needs_mut() {
                    0
                } else if through_pointer {
                    UNIQUE
                } else {
                    ADDR
                },
                direct: if direct {
                    method.signature.params.len()
                } else {
                    usize::MAX
                },
                params: method.signature.params,
                offset: route.offset,
                call: method.signature.call,
                code: method.code,
            };
            rivals
                .entry(name(entry.name, method.is_exported(), block.pkg_path))
                .or_default()
                .push(entry);
        }
    }
    let winners = rivals.into_iter().filter_map(|(name, mut entries)| {
        // Of an interface's methods of one name, the strictest speaks for all.
        entries.sort_by_key(|entry| {
            (
                entry.block.of_trait,
                entry.desc.is_optional(),
                entry.desc.needs_mut(),
            )
        });
        let settled = match entries.as_slice() {
            [first, rest @ ..] if interface => {
                rest.iter().all(|other| other.desc.id == first.desc.id)
            }
            [first, second, ..] => !first.block.of_trait && second.block.of_trait,
            _ => true,
        };
        if !settled {
            hidden.push((name.0, Hidden::Tie));
            own.insert(name, None);
        }
        entries.into_iter().next().filter(|_| settled)
    });
    winners.collect()
}

/// The methods that the blocks of `desc` leave out. An interface's helpers override nothing, so it has none.
fn unreflected_methods(desc: &'static Desc) -> Vec<(Unreflected, &'static Block)> {
    if matches!(desc.shape, Shape::Interface(_)) {
        return Vec::new();
    }
    blocks(desc)
        .into_iter()
        .flat_map(|block| block.unreflected().map(move |method| (method, block)))
        .filter(|(method, _)| method.flags.has(MethodFlags::HAS_RECEIVER))
        .collect()
}

/// The blocks whose methods take a `desc` as their receiver.
fn blocks(desc: &'static Desc) -> Vec<&'static Block> {
    if let Shape::Interface(own) = desc.shape {
        return own.by_name.map_or_else(Vec::new, |tree| tree.blocks());
    }
    let generic = desc.extras().methods.map(|block| block());
    let registered = if desc.is(DECLARED) {
        registry::blocks(desc.id)
    } else {
        &[]
    };
    generic
        .into_iter()
        .chain(registered.iter().copied())
        .filter(|block| block.owner == desc.id)
        .collect()
}
