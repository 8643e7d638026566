//! Instances of generic types.

use std::collections::{BTreeSet, HashMap};

use gotype::Result;
use gotype::prelude::*;

#[derive(GoType)]
#[go(methods)]
struct Tree<T> {
    pub item: T,
    pub children: Vec<Tree<T>>,
}

#[go_methods]
impl<T: GoType + Ord> Tree<T> {
    pub fn leads(&self) -> bool {
        self.children.iter().all(|child| child.item < self.item)
    }
    pub fn replace(&mut self, item: T) -> T {
        std::mem::replace(&mut self.item, item)
    }
}

#[go_interface]
trait Leader {
    fn leads(&self) -> bool;
}

#[derive(GoType, Clone, Default)]
struct Plain<T = u8>(pub T);

#[derive(GoType, Clone, Debug, PartialEq)]
#[go(clone)]
struct Buffer<T, const N: usize>(pub [T; N]);

#[derive(GoType)]
struct Next<I: Iterator> {
    pub item: Option<I::Item>,
}

#[test]
fn each_instance_is_a_type_of_its_own() {
    let ty = Type::of::<Tree<i32>>();
    assert_eq!((ty.name(), ty.pkg_path()), ("Tree<i32>", module_path!()));
    assert_eq!(ty.field_by_name("children").unwrap().ty().elem(), Some(ty));
    assert_ne!(ty, Type::of::<Tree<u32>>());
    assert_eq!(Type::of::<Plain>(), Type::of::<Plain<u8>>());
    assert_eq!(
        Type::of::<Buffer<Plain<String>, 3>>().to_string(),
        "Buffer<Plain<String>, 3>"
    );
    assert_eq!(
        Type::of::<Next<std::str::Chars<'static>>>()
            .field(0)
            .unwrap()
            .ty(),
        Type::of::<Option<char>>()
    );
}

#[test]
fn type_arguments_are_listed() {
    let of = |ty: Type| {
        ty.type_args()
            .map(|argument| argument.to_string())
            .collect::<Vec<_>>()
    };
    assert_eq!(of(Type::of::<Tree<String>>()), ["String"]);
    assert_eq!(of(Type::of::<Buffer<u8, 3>>()), ["u8"]);
    assert_eq!(of(Type::of::<HashMap<String, u8>>()), ["String", "u8"]);
    assert_eq!(of(Type::of::<Result<u8, String>>()), ["u8", "String"]);
    let of_u8 = [
        Type::of::<Vec<u8>>(),
        Type::of::<BTreeSet<u8>>(),
        Type::of::<Box<u8>>(),
        Type::of::<std::ops::Range<u8>>(),
    ];
    assert_eq!(of_u8.map(of), [["u8"]; 4]);
}

#[test]
fn methods_take_the_arguments_of_the_instance() -> Result<()> {
    let mut tree = Tree {
        item: 2,
        children: vec![Tree {
            item: 1,
            children: vec![],
        }],
    };
    assert!(Any::from(&tree).assert_iface::<dyn Leader>()?.leads());
    assert_eq!(
        value_of(&mut tree)
            .call_method("replace", args![0])?
            .assert::<i32>()?,
        2
    );
    assert!(
        !value_of(&tree)
            .call_method("leads", args![])?
            .assert::<bool>()?
    );
    refused!(
        value_of(&mut tree).call_method("replace", args![0u8]),
        TypeMismatch,
        "cannot call `Tree<i32>.replace`: argument 1 (`item`): expected `i32`, found `u8`; `convert` changes one into \
         the other"
    );
    Ok(())
}

#[test]
fn clone_is_known_where_it_is_declared_or_follows_from_the_argument() -> Result<()> {
    assert_eq!(
        value_of(&Buffer([1u8, 2]))
            .to_any()?
            .assert::<Buffer<u8, 2>>()?,
        Buffer([1, 2])
    );
    assert_eq!(value_of(&Plain(1u8)).to_any()?.assert::<Plain>()?.0, 1);
    #[derive(GoType)]
    struct Socket;
    refused!(
        value_of(&Plain(Socket)).to_any(),
        Unsupported,
        "`Plain<Socket>` cannot be cloned; give it `Clone` and, since it is generic, `#[go(clone)]`"
    );
    refused!(
        value_of(&Plain(1u8)).call_method("run", args![]),
        NotFound,
        "`Plain` has no method `run`; mark its `impl` block `#[go_methods]` and, if that has bounds which this \
         instance meets, name the instance in `register!`"
    );
    Ok(())
}
