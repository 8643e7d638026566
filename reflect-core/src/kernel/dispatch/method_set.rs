//! Go's `uncommontype`: a type's methods, merged over its blocks and promoted through its embedded
//! fields.

use alloc::collections::BTreeMap;
use core::any::TypeId;

use super::Exported;
use super::linked::{self, LinkedCache};
use crate::base::names::NameIndex;
use crate::base::shallowest::shallowest;
use crate::kernel::model::*;
use crate::kernel::table::Cache;

/// Why a name that some block declares is not a method of the type.
#[derive(Clone, Copy)]
pub enum Hidden {
    Tie,
    /// It takes `&mut self`, and is embedded through a shared pointer.
    BehindShared,
    /// Its default body may need `Self: 'static`, and the `Iface` borrows.
    NeedsStatic,
    /// It consumes its receiver, which is only embedded.
    Consuming,
    /// It takes `self: Arc<Self>`, and belongs to an embedded field.
    NeedsOwnArc,
}

/// A set is built once and lives as long as the program, and so do its entries.
pub struct MethodSet {
    pub owner: TypeId,
    /// The methods, exported or not, sorted by name.
    pub methods: &'static [MethodEntry],
    /// The exported methods of `T`.
    pub of_value: Vec<Exported>,
    /// The exported methods of `&mut T`.
    pub of_pointer: Vec<Exported>,
    by_name: NameIndex<Exported>,
    /// The exported functions that have no receiver, sorted by name.
    pub functions: Vec<Exported>,
    pub left_out: LeftOut,
}

/// What a type declares, or may declare, but its method set lacks.
#[derive(Default)]
pub struct LeftOut {
    pub hidden: Vec<(&'static str, Hidden)>,
    /// The methods and functions that its blocks leave out, and those of the types that it embeds.
    pub unreflected: Vec<(Unreflected, &'static Block)>,
    /// The blocks of the type and of those that it embeds, whose methods may have lost their names
    /// to others. An interface's are not here.
    pub blocks: Vec<&'static Block>,
    /// Its blocks would be in the registry, which was empty.
    pub lacks_registry: bool,
}

/// As in Go, an unexported name belongs to its module, and neither hides nor ties with any other.
type Name = (&'static str, Option<&'static str>);

impl MethodSet {
    #[inline(always)]
    pub fn of(desc: &'static Desc) -> &'static Self {
        static SETS: LinkedCache<MethodSet, 512> = LinkedCache::new();
        SETS.get_or((desc.address(), 0), move || Self::build(desc))
    }

    /// The exported method called `name`.
    #[inline(always)]
    pub fn get(&self, name: &str) -> Option<Exported> {
        self.by_name.get(name)
    }

    fn build(owner: &'static Desc) -> Self {
        let mut left_out = LeftOut::default();
        let mut functions = Vec::new();
        // Each member at each depth. One that is `None` is a field, or stands for a second path.
        let mut members = Vec::new();
        for embedded in owner.embedded_types() {
            let depth = embedded.path.len();
            let (route, desc) = Route::along(owner, &embedded.path);
            let mut own = BTreeMap::new();
            for field in desc.record.iter() {
                let module = (!field.desc.is_exported()).then_some(desc.record.pkg_path());
                own.insert((field.name(), module), vec![None]);
            }
            let inherited = left_out.unreflected.len();
            let declared = declared(owner, desc, &route, &mut left_out);
            // An exported method hides a deeper one, even if it cannot be reflected.
            for (method, _) in &left_out.unreflected[inherited..] {
                if !method.fix.is_empty() && method.flags.has(MethodFlags::HAS_RECEIVER) {
                    own.insert((method.name, None), vec![None]);
                }
            }
            for (name, mut rivals) in declared {
                if rivals.len() > 1 || rivals[0].desc.has(MethodFlags::HAS_RECEIVER) {
                    own.insert(name, rivals.into_iter().map(Some).collect());
                } else if depth == 0 {
                    functions.append(&mut rivals);
                }
            }
            for (name, mut rivals) in own {
                rivals.extend(embedded.repeated.then_some(None));
                members.extend(rivals.into_iter().map(|member| (name, depth, member)));
            }
        }

        let mut methods = Vec::new();
        for ((name, _), rivals) in shallowest(members) {
            let is_tie = rivals.len() > 1;
            match rivals.into_iter().flatten().next() {
                Some(_) if is_tie => left_out.hidden.push((name, Hidden::Tie)),
                Some(entry) if entry.route.is_shared && entry.desc.has(MethodFlags::MUTABLE) => {
                    left_out.hidden.push((name, Hidden::BehindShared));
                }
                Some(entry) if entry.consumes() && entry.block.owner != owner.id => {
                    left_out.hidden.push((name, Hidden::Consuming));
                }
                Some(entry)
                    if entry.desc.has(MethodFlags::TAKES_ARC) && entry.block.owner != owner.id =>
                {
                    left_out.hidden.push((name, Hidden::NeedsOwnArc));
                }
                winner => methods.extend(winner),
            }
        }

        let methods = keep(methods);
        let of_pointer = exported(methods);
        let mut of_value = of_pointer.clone();
        of_value.retain(|method| !method.0.needs_pointer());
        Self {
            owner: owner.id,
            methods,
            by_name: NameIndex::new(of_pointer.iter().map(|&it| (it.0.name, it)).collect()),
            of_value,
            of_pointer,
            functions: exported(keep(functions)),
            left_out,
        }
    }
}

/// Keeps entries for the rest of the program. Unlike leaked ones, they stay reachable when their set
/// loses a race and is dropped, so a leak checker does not report them.
fn keep(entries: Vec<MethodEntry>) -> &'static [MethodEntry] {
    static KEPT: Cache<Vec<MethodEntry>> = Cache::new();
    if entries.is_empty() {
        return &[];
    }
    KEPT.get_or((entries.as_ptr().addr(), 0), || entries)
        .as_slice()
}

fn exported(entries: &'static [MethodEntry]) -> Vec<Exported> {
    let entries = entries
        .iter()
        .filter(|entry| entry.desc.has(MethodFlags::EXPORTED));
    entries
        .map(|entry| Exported(entry.stand_in.unwrap_or(entry)))
        .collect()
}

/// The methods and functions that `desc` itself declares, by name. An inherent one wins over a
/// trait's, and two traits' tie.
fn declared(
    owner: &'static Desc,
    desc: &'static Desc,
    route: &Route,
    left_out: &mut LeftOut,
) -> impl Iterator<Item = (Name, Vec<MethodEntry>)> + use<> {
    let is_interface = desc.has(TypeFlags::INTERFACE_VALUE);
    let may_run_defaults = !desc.has(TypeFlags::HOLDS_BORROW) || desc.holds_for_any_lifetime();
    let mut entries = Vec::new();
    let blocks = blocks(desc, left_out);
    let methods = || {
        let blocks = blocks.iter();
        blocks.flat_map(|&block| block.methods.iter().map(move |method| (block, method)))
    };
    // One `impl` may have become several blocks, each with bounds of its own.
    let find = |beside: &Block, name: &str, flag| {
        methods().find(|(block, method)| {
            method.has(flag)
                && block.trait_name == beside.trait_name
                && method.name().text() == name
        })
    };
    let entry = |(block, method)| entry(owner, route.clone(), block, method, is_interface);

    // An interface's helpers override nothing.
    for &block in blocks.iter().filter(|_| !is_interface) {
        left_out.blocks.push(block);
        for &method in block.unreflected {
            // A method with bounds is listed in case they do not hold.
            if method.fix.is_empty() || find(block, method.name, MethodFlags::EXPORTED).is_none() {
                left_out.unreflected.push((method, block));
            }
        }
    }
    for (block, method) in methods() {
        let (name, flags) = (method.name().text(), method.flags);
        let module = (!flags.has(MethodFlags::EXPORTED)).then_some(block.pkg_path);
        if flags.has(MethodFlags::CONSUMING) && module.is_some() {
            let reason = "it consumes `self`, and the type is not `Copy`";
            left_out.unreflected.push((
                Unreflected {
                    name,
                    reason,
                    fix: "",
                    flags,
                },
                block,
            ));
        } else if flags.has(MethodFlags::OPTIONAL) && !may_run_defaults {
            left_out.hidden.push((name, Hidden::NeedsStatic));
        } else if !flags.has(MethodFlags::STAND_IN) {
            let mut own = entry((block, method));
            if module.is_none() && !method.signature.callable {
                let stand_in = find(block, name, MethodFlags::STAND_IN);
                own.stand_in = stand_in.map(|found| &keep(vec![entry(found)])[0]);
            }
            entries.push(((name, module), block.trait_name.is_some(), own));
        }
    }
    shallowest(entries).map(move |(name, mut rivals)| {
        // Of an interface's methods of one name and signature, the strictest speaks for all.
        if (is_interface || desc.extra().is_proxy)
            && rivals
                .iter()
                .all(|entry| entry.desc.id == rivals[0].desc.id)
        {
            rivals.sort_by_key(|entry| {
                [MethodFlags::OPTIONAL, MethodFlags::MUTABLE].map(|flag| entry.desc.has(flag))
            });
            rivals.truncate(1);
        }
        (name, rivals)
    })
}

fn entry(
    owner: &'static Desc,
    route: Route,
    block: &'static Block,
    method: &'static MethodDesc,
    of_interface: bool,
) -> MethodEntry {
    let &Signature {
        params,
        callable,
        invoke,
        ..
    } = method.signature;
    let has_hops = !route.hops.is_empty();
    let is_direct = callable
        && !method.signature.must_await()
        && method.lenders == 0
        && !method.has(MethodFlags::VARIADIC);
    let for_mut = if of_interface || has_hops {
        ValueFlags::UNIQUE
    } else {
        ValueFlags::ADDRESSABLE
    };
    MethodEntry {
        owner,
        direct_arity: if is_direct && !has_hops {
            params.len()
        } else {
            usize::MAX
        },
        params,
        offset: route.offset,
        invoke,
        code: method.code,
        requires: match method.has(MethodFlags::CONSUMING.with(MethodFlags::TAKES_ARC)) {
            true => ValueFlags::NEVER,
            false => for_mut.when(method.has(MethodFlags::MUTABLE)),
        },
        desc: method,
        name: method.name().text(),
        block,
        route,
        stand_in: None,
    }
}

/// The blocks whose methods take a `desc` as their receiver.
fn blocks(desc: &'static Desc, left_out: &mut LeftOut) -> Vec<&'static Block> {
    if let Shape::Interface(ops) = desc.shape {
        return ops.methods.map_or_else(Vec::new, MethodTree::blocks);
    }
    let mut found = FoundBlocks::new();
    for search in desc.extra().methods.iter().chain(linked::searches(desc.id)) {
        search(&mut found);
    }
    let mut blocks = Vec::from_iter(found.into_values());
    if desc.has(TypeFlags::DERIVED) {
        left_out.lacks_registry |= blocks.is_empty() && linked::is_empty();
        blocks.extend(linked::blocks(desc.id));
    }
    blocks.retain(|block| block.owner == desc.id);
    blocks
}
