//! How the arguments of a method are read, worked out once for each method and tag key.

use super::name_table::NameTable;
use super::plan::PlanCache;
use super::wire::WireParam;
use crate::{Method, Param, Passing, Type};

pub(super) struct MethodPlan {
    /// The parameters that come from the input, in order.
    pub(super) params: Box<[WireParam]>,
    /// The names of `params`.
    pub(super) names: NameTable,
    /// The parameters that are marked `#[go(inject)]`, each after its position among all of them.
    pub(super) injected: Box<[(usize, Param)]>,
}

impl MethodPlan {
    pub(super) fn new(cache: &'static PlanCache, method: &Method) -> Self {
        let count = method.params().len();
        let all = method.params().enumerate();
        let (injected, from_input): (Vec<_>, Vec<_>) =
            all.partition(|(_, param)| param.is_injected());
        let names = from_input.iter().map(|(_, param)| param.name()).collect();
        let describe = |(index, param): (usize, Param)| WireParam {
            param,
            index,
            plan: cache.get(owned_type(&param)),
            is_variadic: method.is_variadic() && index + 1 == count,
        };
        Self {
            params: from_input.into_iter().map(describe).collect(),
            names: NameTable::new(names, Vec::new()),
            injected: injected.into(),
        }
    }
}

/// The type of the value that is read for a parameter.
fn owned_type(param: &Param) -> Type {
    let ty = param.ty();
    match (param.passing(), ty.elem()) {
        (Passing::Mut, Some(target)) => target.owned(),
        _ => ty.owned(),
    }
}
