//! Merging through `Rc`, `Arc` and their kin.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::pin::Pin;
use std::rc::Rc;
use std::sync::{Arc, LazyLock, Mutex, RwLock};

use gotype::serde::Decoder;
use gotype::{GoType, value_of};

use crate::{atomically, from_json, merge, to_json};

#[derive(GoType, Clone, Copy, Debug, Default, PartialEq)]
struct Base {
    pub id: u8,
    pub on: bool,
    private: u8,
}

const OLD: Base = Base {
    id: 5,
    on: true,
    private: 7,
};
const NEW: Base = Base { id: 6, ..OLD };

/// Not `Clone`.
#[derive(GoType, Debug, Default, PartialEq)]
struct Unique {
    pub id: u8,
    pub on: bool,
}

fn merged<T: GoType>(mut target: T, json: &str) -> T {
    merge(&mut target, json).unwrap();
    target
}

#[test]
fn content_is_cloned_merged_and_put_behind_a_new_pointer() {
    let (other, json) = (Arc::new(OLD), r#"{"id":6}"#);
    assert_eq!((*merged(other.clone(), json), *other), (NEW, OLD));
    assert_eq!(*merged(Rc::new(OLD), "{}"), OLD);
    assert_eq!(*merged(Cow::Borrowed(&OLD), json), NEW);
    assert_eq!(*merged(Box::pin(OLD), json), NEW);
    assert_eq!(merged(Rc::new(Cell::new(OLD)), json).get(), NEW);
    assert_eq!(
        merged(Some(Rc::new(Ok::<_, u8>(OLD))), r#"{"Ok":{"id":6}}"#),
        Some(Rc::new(Ok(NEW)))
    );
    assert_eq!(
        *merged(Rc::new(BTreeMap::from([(1u8, 1u8)])), r#"{"2":2}"#),
        [(1, 1), (2, 2)].into()
    );

    let mut target = other.clone();
    assert!(merge(&mut target, r#"{"id":6,"on":1}"#).is_err());
    assert!(Arc::ptr_eq(&target, &other));
}

#[derive(GoType, Clone, Debug, Default)]
struct Middle {
    #[go(embed)]
    pub base: Arc<Base>,
    pub nested: Base,
}

#[test]
fn a_struct_that_is_embedded_through_pointers_merges_if_it_is_named() {
    #[derive(GoType)]
    struct Outer {
        pub own: u8,
        #[go(embed)]
        pub middle: Rc<Middle>,
    }
    let middle = Rc::new(Middle {
        base: OLD.into(),
        nested: OLD,
    });
    let outer = merged(
        Outer {
            own: 0,
            middle: middle.clone(),
        },
        r#"{"own":1}"#,
    );
    assert!(Rc::ptr_eq(&outer.middle, &middle));
    let outer = merged(outer, r#"{"nested":{"id":6}}"#);
    assert!(Arc::ptr_eq(&outer.middle.base, &middle.base));
    let outer = merged(outer, r#"{"id":9,"own":2,"nested":{},"id":6}"#);
    assert_eq!(
        (outer.own, *outer.middle.base, outer.middle.nested),
        (2, NEW, NEW)
    );
    assert_eq!((*middle.base, middle.nested), (OLD, OLD));
}

#[derive(GoType, Debug, Default)]
struct Embedding {
    #[go(embed)]
    pub unique: Arc<Unique>,
}

#[test]
fn content_that_cannot_be_cloned_is_an_error_and_is_kept() {
    let cause = "cannot merge into `Arc<Unique>`, which takes a clone (a `Box`, or a lock behind the pointer, would not)";
    let mut target = Embedding {
        unique: Arc::new(Unique { id: 5, on: true }),
    };
    for error in [
        merge(&mut target, r#"{"id":6}"#),
        merge(&mut target.unique, r#"{"id":6}"#),
    ]
    .map(Result::unwrap_err)
    {
        assert!(error.contains(cause) && error.contains("Clone"), "{error}");
    }
    assert_eq!(*target.unique, Unique { id: 5, on: true });
}

#[test]
fn content_with_nothing_to_keep_needs_no_clone() {
    #[derive(GoType)]
    struct Id(pub u8);
    #[derive(GoType)]
    enum Level {
        Low,
        High,
    }
    let target = (
        Rc::new(Id(1)),
        Rc::new(Level::Low),
        Rc::new(vec![Unique::default()]),
        Rc::new(None::<Unique>),
    );
    let json = r#"[2,"High",[],{"id":1,"on":false}]"#;
    assert_eq!(to_json(&merged(target, json)), json);
}

#[test]
fn a_new_value_needs_no_clone() {
    #[derive(GoType, Default)]
    #[go(export)]
    struct Parts {
        list: Vec<Embedding>,
        option: Option<Embedding>,
        map: BTreeMap<u8, (Rc<Unique>, Rc<RefCell<Unique>>)>,
    }
    let json = r#"{"list":[U],"option":U,"map":{"1":[U,U]}}"#.replace('U', r#"{"id":1,"on":true}"#);
    assert_eq!(to_json(&from_json::<Parts>(&json).unwrap()), json);
    assert_eq!(to_json(&merged(Parts::default(), &json)), json);
}

#[test]
fn a_new_value_keeps_what_default_gave_it_and_writes_through_no_pointer() {
    static GLOBAL: LazyLock<Arc<Mutex<Base>>> = LazyLock::new(|| Arc::new(OLD.into()));
    #[derive(GoType, Debug)]
    #[go(export)]
    struct Preset {
        base: Arc<Base>,
        lock: Arc<Mutex<Base>>,
        unique: Arc<Unique>,
    }
    impl Default for Preset {
        fn default() -> Self {
            Self {
                base: OLD.into(),
                lock: GLOBAL.clone(),
                unique: Unique { id: 5, on: true }.into(),
            }
        }
    }
    let preset: Preset = from_json(r#"{"base":{"id":6},"lock":{"id":6}}"#).unwrap();
    assert_eq!(
        (
            *preset.base,
            *preset.lock.lock().unwrap(),
            *GLOBAL.lock().unwrap()
        ),
        (NEW, NEW, OLD)
    );
    assert!(
        from_json::<Preset>(r#"{"unique":{"id":6}}"#)
            .unwrap_err()
            .starts_with("unique: cannot merge into")
    );
}

#[derive(GoType, Clone)]
#[go(export)]
struct Locks {
    mutex: Arc<Mutex<Base>>,
    alias: Arc<Mutex<Base>>,
    rw: Arc<RwLock<Base>>,
    cell: Rc<RefCell<Base>>,
    pinned: Pin<Box<RefCell<Base>>>,
    last: u8,
}

impl Locks {
    fn new() -> Self {
        let mutex = Arc::new(Mutex::new(OLD));
        let (rw, cell, pinned) = (
            Arc::new(OLD.into()),
            Rc::new(OLD.into()),
            Box::pin(OLD.into()),
        );
        Self {
            alias: mutex.clone(),
            mutex,
            rw,
            cell,
            pinned,
            last: 0,
        }
    }

    fn shared(&self) -> [Base; 3] {
        [
            *self.mutex.lock().unwrap(),
            *self.rw.read().unwrap(),
            *self.cell.borrow(),
        ]
    }
}

const CHANGES: &str =
    r#"{"mutex":{"id":6},"alias":{},"rw":{"id":6},"cell":{"id":6},"pinned":{"id":6},"last":1}"#;

#[test]
fn other_holders_of_a_lock_see_the_merge() {
    for decode in [merge, atomically] {
        let other = Locks::new();
        let mut target = other.clone();
        decode(&mut target, CHANGES).unwrap();
        assert_eq!(
            (other.shared(), *target.pinned.borrow(), target.last),
            ([NEW; 3], NEW, 1)
        );
        assert!(Arc::ptr_eq(&target.mutex, &other.mutex) && Rc::ptr_eq(&target.cell, &other.cell));
    }
    let unique = Arc::new(Mutex::new(Unique { id: 5, on: true }));
    merged(unique.clone(), r#"{"id":6}"#);
    assert_eq!(*unique.lock().unwrap(), Unique { id: 6, on: true });
}

#[test]
fn a_failed_atomic_merge_changes_no_lock() {
    let mut target = Locks::new();
    assert_eq!(
        atomically(&mut target, &CHANGES.replace(":1}", ":-1}")).unwrap_err(),
        "last: -1 does not fit in u8"
    );
    assert_eq!((target.shared(), *target.pinned.borrow()), ([OLD; 3], OLD));

    let cell = target.cell.clone();
    let reader = cell.borrow();
    assert!(
        atomically(&mut target, CHANGES)
            .unwrap_err()
            .starts_with("cell: cannot borrow")
    );
    assert_eq!((target.shared(), *reader), ([OLD; 3], OLD));

    let mut unique = Arc::new(Mutex::new(Unique::default()));
    assert!(
        atomically(&mut unique, "{}")
            .unwrap_err()
            .contains("which takes a clone")
    );
}

#[test]
fn a_merge_around_a_cycle_of_locks_is_an_error() {
    #[derive(GoType, Clone)]
    struct Node {
        pub next: Option<Arc<Mutex<Node>>>,
    }
    let mut node = Arc::new(Mutex::new(Node { next: None }));
    node.lock().unwrap().next = Some(node.clone());
    for decode in [merge, atomically] {
        let error = decode(&mut node, r#"{"next":{}}"#).unwrap_err();
        assert_eq!(
            error,
            "next: cannot merge into a cycle: this `Arc<Mutex<Node>>` leads back to itself"
        );
    }
    node.lock().unwrap().next = None;
}

#[test]
fn the_nesting_limit_is_reached_before_the_stack_ends() {
    #[derive(GoType, Clone, Default)]
    struct Link {
        pub next: Option<Rc<RefCell<Link>>>,
    }
    #[derive(GoType, Clone, Default)]
    struct Frozen {
        pub next: Option<Rc<Frozen>>,
    }
    let nest = |depth| {
        (1..depth).fold(
            serde_json::json!({}),
            |inner, _| serde_json::json!({ "next": inner }),
        )
    };
    let (decoder, mut link, mut frozen) =
        (Decoder::new("json"), Link::default(), Frozen::default());
    for mut target in [value_of(&mut link), value_of(&mut frozen)] {
        decoder.decode_into(target.reborrow(), nest(128)).unwrap();
        for error in [
            decoder.decode_into(target.reborrow(), nest(129)),
            decoder.decode_into_atomic(target, nest(129)),
        ] {
            assert!(
                error
                    .unwrap_err()
                    .to_string()
                    .contains("nests more than 128 levels")
            );
        }
    }
}
