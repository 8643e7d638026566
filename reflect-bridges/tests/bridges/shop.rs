//! The value that templates and scripts are tested on.

#![allow(dead_code, reason = "private fields are there to be hidden")]

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, RwLock, Weak};
use std::time::Duration;

use gotype::prelude::*;

/// What no template or script may ever show.
pub const SECRETS: [&str; 3] = ["hunter2", "4321", "margin"];

#[derive(GoType, Clone, Debug, PartialEq)]
pub struct Item {
    pub name: String,
    pub count: u8,
    pub note: Option<String>,
}

#[go_methods]
impl Item {
    pub fn label(&self) -> String {
        format!("{} x{}", self.name, self.count)
    }

    pub fn restock(&mut self, more: u8) {
        self.count += more;
    }
}

#[derive(GoType, Clone, Debug, PartialEq)]
pub enum Delivery {
    Collect,
    Post(String),
    Courier { name: String, days: u8 },
}

/// It is not `Clone`.
#[derive(GoType)]
pub struct Clerk {
    pub name: String,
    #[go(redact)]
    pub password: String,
    margin: u16,
}

#[derive(GoType, Clone)]
pub struct Audit {
    pub revision: u32,
}

#[derive(GoType)]
pub struct Vault {
    pub code: u16,
}

#[go_methods]
impl Vault {
    pub fn reveal(&self) -> u16 {
        self.code
    }
}

#[derive(GoType)]
pub struct Refusal {
    pub reason: String,
    margin: u16,
}

#[derive(GoType)]
pub struct Shop {
    pub name: String,
    pub items: Vec<Item>,
    pub prices: BTreeMap<String, f64>,
    pub aisles: BTreeMap<u8, Vec<String>>,
    pub labels: BTreeSet<String>,
    pub deliveries: Vec<Delivery>,
    pub clerks: Vec<Clerk>,
    pub featured: Option<Box<Item>>,
    pub till: Option<Arc<Mutex<Item>>>,
    pub former: Weak<Item>,
    pub position: (i8, char),
    pub timeout: Duration,
    pub serial: u64,
    pub tag: String,
    pub extra: SyncAny,
    pub calls: AtomicU32,
    #[go(embed)]
    audit: Audit,
    #[go(embed, redact)]
    pub vault: Vault,
    #[go(redact)]
    pub token: String,
    pin: u16,
}

#[go_methods]
impl Shop {
    pub fn total(&self) -> u32 {
        self.items.iter().map(|item| u32::from(item.count)).sum()
    }

    pub fn greet(&self, name: &str, times: Option<usize>) -> String {
        format!("<{name}>").repeat(times.unwrap_or(1))
    }

    pub fn longer<'a>(&self, a: &'a str, b: Option<&'a str>) -> &'a str {
        b.filter(|b| b.len() > a.len()).unwrap_or(a)
    }

    #[go(variadic)]
    pub fn sum(&self, terms: &[u8]) -> u32 {
        terms.iter().copied().map(u32::from).sum()
    }

    pub fn describe(&self, item: &Item, delivery: Delivery) -> String {
        format!("{} by {delivery:?}", item.label())
    }

    pub fn find(&self, name: &str) -> Option<&Item> {
        self.items.iter().find(|item| item.name == name)
    }

    pub fn in_stock(&self) -> Vec<&Item> {
        self.items.iter().filter(|item| item.count > 0).collect()
    }

    pub fn staff(&self) -> Vec<&Clerk> {
        self.clerks.iter().collect()
    }

    pub fn hire(&self, name: &str) -> Clerk {
        clerk(name)
    }

    pub fn sample(&self) -> Item {
        item("sample", 1)
    }

    pub fn local(&self) -> Rc<Vec<u8>> {
        Rc::new(vec![1, 2])
    }

    pub fn counted_name(&self) -> &str {
        self.calls.fetch_add(1, Ordering::Relaxed);
        &self.name
    }

    pub fn reserve(&self, count: u8) -> Result<u8, Refusal> {
        if count <= 2 {
            return Ok(count);
        }
        Err(Refusal {
            reason: "too many".into(),
            margin: 4321,
        })
    }

    pub fn parse(&self, text: &str) -> Result<u8, std::num::ParseIntError> {
        text.parse()
    }

    pub fn discount(&self, #[go(inject)] is_staff: bool) -> u8 {
        u8::from(is_staff)
    }

    pub fn bump(&self, number: &mut u8) {
        *number += 1;
    }

    pub fn add(&mut self, item: Item) {
        self.items.push(item);
    }

    pub fn add_blank(&mut self) -> &mut Item {
        self.items.push(item("blank", 0));
        self.items.last_mut().unwrap()
    }

    pub fn item_mut(&mut self, index: usize) -> &mut Item {
        &mut self.items[index]
    }

    pub fn take(&mut self) -> Result<Item, String> {
        self.calls.fetch_add(1, Ordering::Relaxed);
        self.items.pop().ok_or("sold out".into())
    }

    fn unlock(&self) -> u16 {
        self.pin
    }
}

pub fn item(name: &str, count: u8) -> Item {
    Item {
        name: name.into(),
        count,
        note: None,
    }
}

fn clerk(name: &str) -> Clerk {
    Clerk {
        name: name.into(),
        password: "hunter2".into(),
        margin: 4321,
    }
}

pub fn shop() -> Shop {
    Shop {
        name: "Tea & Co".into(),
        items: vec![item("<tea>", 2), item("jam", 0)],
        prices: BTreeMap::from([("a.b".into(), 1.5), ("jam".into(), 3.0)]),
        aisles: BTreeMap::from([(7, vec!["tea".into()])]),
        labels: BTreeSet::from(["fair".into(), "local".into()]),
        deliveries: vec![
            Delivery::Collect,
            Delivery::Post("first class".into()),
            Delivery::Courier {
                name: "Zip".into(),
                days: 2,
            },
        ],
        clerks: vec![clerk("Ada")],
        featured: Some(Box::new(item("scone", 4))),
        till: Some(Arc::new(Mutex::new(item("coin", 9)))),
        former: Weak::new(),
        position: (-3, 'n'),
        timeout: Duration::from_millis(1500),
        serial: u64::MAX,
        tag: "open".into(),
        extra: SyncAny::new(item("gift", 1)),
        calls: AtomicU32::new(0),
        audit: Audit { revision: 7 },
        vault: Vault { code: 4321 },
        token: "hunter2".into(),
        pin: 4321,
    }
}

pub fn locked_shop() -> Arc<RwLock<Shop>> {
    Arc::new(RwLock::new(shop()))
}

pub fn poison(shop: &Arc<RwLock<Shop>>) {
    let shop = shop.clone();
    let thread = std::thread::spawn(move || {
        let _guard = shop.write();
        std::panic::resume_unwind(Box::new(()));
    });
    assert!(thread.join().is_err());
}

#[track_caller]
pub fn assert_no_secret(text: &str) {
    for secret in SECRETS {
        assert!(!text.contains(secret), "`{secret}` is in: {text}");
    }
}

#[track_caller]
pub fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "`{part}` is not in: {text}");
}
