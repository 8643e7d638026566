//! The hot paths allocate nothing once their caches are warm.

#![allow(
    clippy::needless_borrows_for_generic_args,
    reason = "a borrowed operand takes another path than an owned one"
)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::collections::{BTreeMap, HashMap, HashSet};

use gotype::prelude::*;
use gotype::{Path, Result};

#[path = "support/executor.rs"]
mod executor;

thread_local! {
    /// Per thread, so that tests that run side by side do not see each other.
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

#[allow(unsafe_code, reason = "an allocator cannot be written without it")]
// SAFETY: every request goes to the system's allocator unchanged. The default `realloc` and `alloc_zeroed` call `alloc`.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: by the caller's promise.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, ptr: *mut u8, layout: Layout) {
        // SAFETY: by the caller's promise.
        unsafe { System.dealloc(ptr, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// How often `work` allocates when it runs for the second time.
fn allocations(mut work: impl FnMut() -> Result<()>) -> usize {
    work().unwrap();
    let before = ALLOCATIONS.get();
    work().unwrap();
    ALLOCATIONS.get() - before
}

/// Asserts of each statement that it allocates nothing.
macro_rules! free {
    ($($work:expr;)*) => {$(
        let count = allocations(|| {
            $work;
            Ok(())
        });
        assert_eq!(count, 0, "{}", stringify!($work));
    )*};
}

#[go_interface]
trait Named {
    fn name(&self) -> &str;
}

#[go_interface]
trait Ageing: Named {
    fn grow(&mut self, years: u8) -> u8;
}

#[derive(GoType)]
struct User {
    #[go(tag(json = "user_name"))]
    pub name: String,
    pub age: u8,
    pub scores: Vec<i64>,
    pub limits: HashMap<String, i64>,
    pub ranks: BTreeMap<u32, Option<Box<Role>>>,
    pub groups: HashSet<String>,
}

#[derive(GoType)]
enum Role {
    Admin { level: u8 },
}

#[go_methods]
impl User {
    pub fn name(&self) -> &str {
        &self.name
    }
    pub fn grow(&mut self, years: u8) -> u8 {
        self.age += years;
        self.age
    }
    pub fn add(&self, a: i64, b: i64) -> i64 {
        a + b
    }
    pub fn measure(&self, text: &str, list: &[i64], out: &mut usize) {
        *out = text.len() + list.len();
    }
    pub fn score(&self, index: usize) -> Option<&i64> {
        self.scores.get(index)
    }
    pub fn checked_name(&self) -> std::io::Result<&str> {
        Ok(&self.name)
    }
}

#[derive(GoType)]
struct Manager {
    #[go(embed)]
    pub user: Box<User>,
}

fn user() -> User {
    User {
        name: "nino".into(),
        age: 27,
        scores: vec![1, 3, 5],
        limits: HashMap::from([("rate".into(), 5)]),
        ranks: BTreeMap::from([(7, Some(Box::new(Role::Admin { level: 2 })))]),
        groups: HashSet::from(["staff".into()]),
    }
}

#[test]
fn the_counter_counts() {
    let user = user();
    assert_eq!(
        allocations(|| value_of(&user).field(0)?.to_any().map(drop)),
        1
    );
}

#[test]
fn fields_are_read_and_written() {
    let (mut user, mut manager) = (
        user(),
        Manager {
            user: Box::new(user()),
        },
    );
    free! {
        assert_eq!(value_of(&user).field(1)?.uint()?, 27);
        assert_eq!(value_of(&user).field_by_name("name")?.str()?, "nino");
        assert_eq!(value_of(&user).fields()?.filter(|(field, _)| field.tag().get("json") == "user_name").count(), 1);
        assert_eq!(value_of(&user).field(2)?.iter()?.map(|score| score.int()).sum::<Result<i64>>()?, 9);
        value_of(&mut user).field_by_name("age")?.set_uint(28)?;
        value_of(&mut user).field(1)?.set(29u8)?;
        value_of(&mut user).field(1)?.set(&30u8)?;
        value_of(&mut user).field(0)?.set_string("tom")?;
        value_of(&mut user).field(2)?.index(1)?.set_int(4)?;
        value_of(&mut manager).field_by_name("age")?.set_uint(50)?;
    }
    assert_eq!(
        (
            user.name.as_str(),
            user.age,
            user.scores[1],
            manager.user.age
        ),
        ("tom", 30, 4, 50)
    );
}

#[test]
fn methods_are_called_by_name() {
    let (mut user, mut manager) = (
        user(),
        Manager {
            user: Box::new(user()),
        },
    );
    let (text, list, mut out) = (String::from("four"), vec![1i64, 2], 0usize);
    let add = Type::of::<User>().method_by_name("add").unwrap();
    free! {
        assert_eq!(value_of(&user).call_method("add", args![1i64, 2i64])?.assert::<i64>()?, 3);
        assert_eq!(value_of(&user).call_method("add", args![&1i64, &2i64])?.assert::<i64>()?, 3);
        assert_eq!(value_of(&user).method_by_name("add")?.call(args![1i64, 2i64])?.assert::<i64>()?, 3);
        assert_eq!(add.call(value_of(&user), args![1i64, 2i64])?.assert::<i64>()?, 3);
        value_of(&mut user).call_method("grow", args![1u8])?;
        value_of(&mut manager).call_method("grow", args![1u8])?;
        value_of(&user).call_method("measure", args!["a", &list[..], &mut out])?;
        value_of(&user).call_method("measure", args![&text, &list, &mut out])?;
    }
    assert_eq!((user.age, manager.user.age, out), (29, 29, 6));
}

#[test]
fn results_are_borrowed() {
    let user = user();
    free! {
        assert_eq!(value_of(&user).call_method("name", args![])?.value().str()?, "nino");
        assert_eq!(value_of(&user).call_method("score", args![1usize])?.value().elem()?.int()?, 3);
        assert_eq!(value_of(&user).call_method("checked_name", args![])?.into_result().unwrap().value().str()?, "nino");
    }
}

#[test]
fn assertions_hit_and_miss() {
    let mut user = user();
    free! {
        assert_eq!(Any::new(7u64).assert::<u64>()?, 7);
        assert!(Any::new(7u64).downcast::<String>().is_err());
        assert!(Any::from(&mut user).assert_iface::<dyn Ageing>()?.assert_iface::<dyn Named>().is_ok());
        assert!(Any::from(&user).into_iface::<dyn Ageing>().is_err());
        assert_eq!(Any::from(&user).assert_iface::<dyn Ageing>().unwrap_err().kind(), ErrorKind::MissingMethod);
        assert_eq!(Any::new(7u64).assert_iface::<dyn Named>().unwrap_err().kind(), ErrorKind::MissingMethod);
        assert!(Type::of::<User>().pointer_to().implements(Type::of::<dyn Ageing>()));
        assert_eq!(type_switch!(&user, { _: u8 => 0, _: dyn Ageing => 1, _: dyn Named => 2, _ => 3 }), 2);
    }
}

#[test]
fn interfaces_are_called() -> Result<()> {
    let (mut user, mut manager) = (
        user(),
        Manager {
            user: Box::new(user()),
        },
    );
    for any in args![&mut user, &mut manager] {
        let mut ageing = any.assert_iface::<dyn Ageing>()?;
        free! {
            ageing.grow(1);
            assert_eq!(ageing.name(), "nino");
        }
    }
    assert_eq!((user.age, manager.user.age), (29, 29));
    Ok(())
}

#[test]
fn keys_are_looked_up() {
    let (mut user, key) = (user(), String::from("rate"));
    free! {
        assert_eq!(value_of(&user.limits).map_index("rate")?.int()?, 5);
        assert_eq!(value_of(&user.limits).map_index(&key)?.int()?, 5);
        assert!(!value_of(&user.limits).contains("burst")? && value_of(&user.groups).contains("staff")?);
        assert!(value_of(&user.ranks).contains(7u32)?);
        value_of(&mut user.limits).elem()?.entry("rate")?.set_int(6)?;
    }
    assert_eq!(user.limits["rate"], 6);
}

#[test]
fn paths_are_followed() -> Result<()> {
    let mut user = user();
    for (text, expected) in [
        ("scores[2]", 5),
        (r#"limits["rate"]"#, 5),
        ("limits.rate", 5),
    ] {
        let path = Path::parse(text)?;
        free! {
            assert_eq!(value_of(&user).path(text)?.int()?, expected);
            assert_eq!(path.get(value_of(&user))?.int()?, expected);
        }
    }
    free! {
        assert_eq!(value_of(&user).path("ranks[7].level")?.uint()?, 2);
        value_of(&mut user).path("scores[0]")?.set_int(9)?;
    }
    assert_eq!(user.scores[0], 9);
    Ok(())
}

#[test]
fn a_miss_that_is_not_shown_allocates_only_its_error() {
    let user = user();
    let missing_field = allocations(|| {
        assert!(value_of(&user).field_by_name("nmae").is_err());
        Ok(())
    });
    assert_eq!(missing_field, 1);
}

#[test]
fn an_async_call_allocates_only_its_future() {
    #[async_trait::async_trait]
    trait Boxed {
        async fn boxed(&self, key: &str, bytes: &[u8]) -> usize;
    }
    #[derive(GoType)]
    struct Service;
    #[go_methods]
    impl Service {
        pub async fn native(&self, key: &str, bytes: &[u8]) -> usize {
            executor::pause().await;
            key.len() + bytes.len()
        }
    }
    #[go_methods(export)]
    #[async_trait::async_trait]
    impl Boxed for Service {
        async fn boxed(&self, key: &str, bytes: &[u8]) -> usize {
            self.native(key, bytes).await
        }
    }

    let service = std::sync::Arc::new(Service);
    for name in ["native", "boxed"] {
        let borrowed = || args!["a", &[1u8][..]];
        let owned = || args![String::from("a"), &[1u8][..]];
        for mut prepared in [vec![borrowed(), borrowed()], vec![owned(), owned()]] {
            let count = allocations(|| {
                let call = value_of(&service).call_async(name, prepared.pop().unwrap())?;
                assert_eq!(executor::block_on(call).assert::<usize>()?, 2);
                Ok(())
            });
            assert_eq!(count, 1, "{name}");
        }
    }
}

#[derive(GoType, serde::Serialize, serde::Deserialize)]
enum Node {
    Leaf { text: String, line: Option<u32> },
    Branch { name: String, children: Vec<Node> },
}

/// A root with this many leaves.
fn tree(leaves: u32) -> Node {
    let leaf = |line: u32| Node::Leaf {
        text: "leaf".into(),
        line: line.is_multiple_of(2).then_some(line),
    };
    Node::Branch {
        name: "root".into(),
        children: (0..leaves).map(leaf).collect(),
    }
}

#[test]
fn a_tree_is_walked_and_compared() {
    fn count_numbers(value: Value<'_>) -> Result<usize> {
        match value.kind() {
            Kind::Enum => value.fields()?.map(|(_, field)| count_numbers(field)).sum(),
            Kind::Slice => value.iter()?.map(count_numbers).sum(),
            Kind::Option => value.elem().map_or(Ok(0), count_numbers),
            kind => Ok(kind.is_uint().into()),
        }
    }

    let (tree, twin) = (tree(10), tree(10));
    free! {
        assert_eq!(count_numbers(value_of(&tree))?, 5);
        assert!(gotype::deep_equal(value_of(&tree), value_of(&twin)));
    }
}

#[test]
#[cfg(feature = "full")]
fn a_tree_is_decoded_with_the_allocations_of_serdes_derive() {
    let json = serde_json::to_string(&tree(100)).unwrap();
    let derived = allocations(|| {
        serde_json::from_str::<Node>(&json).unwrap();
        Ok(())
    });
    let reflected = allocations(|| {
        let mut input = serde_json::Deserializer::from_str(&json);
        let decoder = gotype::serde::Decoder::new("json").strict();
        decoder.decode(Type::of::<Node>(), &mut input).unwrap();
        Ok(())
    });
    // The root is too large to lie inside its `Any`.
    assert_eq!(reflected, derived + 1);
}
