//! The inputs and outputs of a type of kind `Func`.

use super::method::result_of;
use super::{Param, Type};
use crate::Kind;
use crate::kernel::model::{MethodFlags, Shape, Signature};

impl Type {
    /// The receiver, if it is an input, and the signature of a function type.
    fn signature(self) -> Option<(Option<Type>, &'static Signature)> {
        match self.0.shape() {
            Shape::Func(ops) => Some((None, ops.signature())),
            Shape::Method(&(method, receiver)) => Some((receiver.map(Type), method.signature)),
            _ => None,
        }
    }

    /// The types of a function's inputs, each as [`Param::ty`] gives it.
    #[doc(alias = "Ins")]
    pub fn inputs(self) -> impl Iterator<Item = Type> {
        let params = |signature| Param::list(signature, "").map(|param| param.ty());
        self.signature()
            .into_iter()
            .flat_map(move |(receiver, signature)| receiver.into_iter().chain(params(signature)))
    }

    /// The types of a function's results. A tuple counts as its fields, as Go's several results do, and `()` as none.
    #[doc(alias = "Outs")]
    pub fn outputs(self) -> impl Iterator<Item = Type> {
        self.signature().into_iter().flat_map(|(_, signature)| {
            let result = result_of(signature);
            let several = result.kind() == Kind::Tuple && result.0.is_unnamed();
            result
                .fields()
                .filter(move |_| several)
                .map(|field| field.ty())
                .chain((!several).then_some(result))
        })
    }

    /// The number of [`inputs`](Self::inputs).
    #[doc(alias = "NumIn")]
    pub fn num_in(self) -> usize {
        self.inputs().count()
    }

    /// The number of [`outputs`](Self::outputs).
    #[doc(alias = "NumOut")]
    pub fn num_out(self) -> usize {
        self.outputs().count()
    }

    /// Input `index` of a function.
    #[doc(alias = "In")]
    pub fn input(self, index: usize) -> Option<Type> {
        self.inputs().nth(index)
    }

    /// Output `index` of a function.
    #[doc(alias = "Out")]
    pub fn output(self, index: usize) -> Option<Type> {
        self.outputs().nth(index)
    }

    /// Whether this is the type of a method marked `#[go(variadic)]`.
    #[doc(alias = "IsVariadic")]
    pub fn is_variadic(self) -> bool {
        matches!(self.0.shape(), Shape::Method((method, _)) if method.has(MethodFlags::VARIADIC))
    }
}
