//! Handles to the parts of a shared object.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicU32;
use std::sync::{Arc, Mutex, RwLock, Weak};

use gotype::prelude::*;
use gotype::{Handle, Passing, Result};

#[derive(GoType, Default)]
struct Shop {
    pub stock: Vec<Mutex<u32>>,
    pub prices: BTreeMap<(u8, char), u32>,
    pub shelves: BTreeMap<u8, String>,
    pub owner: Option<Box<Person>>,
    pub brand: Arc<Person>,
    pub visits: AtomicU32,
    pub extra: SyncAny,
    pub me: Weak<RwLock<Shop>>,
    #[go(redact)]
    pub boss: Person,
    staff: Vec<Person>,
    pin: u16,
}

#[derive(GoType, Clone, Default)]
struct Person {
    pub name: String,
    age: u8,
}

#[go_methods]
impl Person {
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn rename(&mut self, name: &str) {
        self.name = name.into();
    }
}

#[go_methods]
impl Shop {
    pub fn hire(&mut self, name: &str) -> usize {
        self.staff.push(person(name));
        self.staff.len()
    }

    pub fn fire(&mut self) -> Option<Person> {
        self.staff.pop()
    }

    pub fn first(&self) -> Result<&Person, String> {
        self.staff.first().ok_or_else(|| "no staff".to_owned())
    }

    pub fn find_mut(&mut self, index: usize) -> Option<&mut Person> {
        self.staff.get_mut(index)
    }

    pub fn owner_mut(&mut self) -> &mut Option<Box<Person>> {
        &mut self.owner
    }

    fn pin(&self) -> u16 {
        self.pin
    }
}

fn person(name: &str) -> Person {
    let name = name.into();
    Person { name, age: 30 }
}

fn shop() -> (Arc<RwLock<Shop>>, Handle) {
    let shop = Arc::new_cyclic(|me| {
        RwLock::new(Shop {
            stock: vec![0.into()],
            prices: [((1, 'a'), 10)].into(),
            shelves: [(7, "tea".into())].into(),
            owner: Some(Box::new(person("Ada"))),
            extra: SyncAny::new(Box::new(person("Eve"))),
            me: me.clone(),
            boss: person("secret"),
            ..Shop::default()
        })
    });
    (shop.clone(), Handle::new(shop))
}

fn text(handle: &Handle) -> Result<String> {
    handle.read(|value| Ok(value.str()?.to_owned()))
}

fn increment(handle: &Handle) -> Result<()> {
    handle.write(|mut count| count.set_uint(count.uint()? + 1))
}

#[test]
fn no_update_is_lost_among_threads() -> Result<()> {
    let (_, shop) = shop();
    let places = [
        shop.path("stock[0]")?,
        shop.field("visits")?,
        shop.field("prices")?.key((1u8, 'a'))?,
    ];
    let threads = [(); 4].map(|()| {
        let places = places.clone();
        std::thread::spawn(move || places.iter().cycle().take(600).try_for_each(increment))
    });
    for thread in threads {
        thread.join().unwrap()?;
    }
    assert_eq!(places.map(|place| place.to_string()), ["800", "800", "810"]);
    Ok(())
}

#[test]
fn only_the_last_lock_is_taken_for_writing() -> Result<()> {
    let (object, shop) = shop();
    shop.path("stock[0]")?.write(|_| {
        assert!(object.try_read().is_ok() && object.try_write().is_err());
        Ok(())
    })?;
    shop.field("stock")?.write(|_| {
        assert!(object.try_read().is_err());
        Ok(())
    })?;
    shop.call_with("first", args![], |_| {
        assert!(object.try_read().is_ok());
        Ok(())
    })
}

#[test]
fn keys_are_parsed_or_coerced() -> Result<()> {
    let (_, shop) = shop();
    let shelves = shop.field("shelves")?;
    for shelf in [
        shelves.key(7i64),
        shelves.key("7"),
        shelves.index(7),
        shelves.key(SyncAny::new(7u8)),
    ] {
        assert_eq!(text(&shelf?)?, "tea");
    }
    refused!(shelves.key(263i64), Overflow);
    refused!(shelves.key(8u8), NotFound);
    refused!(shop.field("owner.name"), NotFound);
    Ok(())
}

#[test]
fn what_is_unexported_is_neither_reached_nor_suggested() -> Result<()> {
    let (object, shop) = shop();
    refused!(
        shop.path("staff[0].name"),
        Unexported,
        "cannot reach `staff[0].name`: the field `staff` of `Shop` is not exported"
    );
    refused!(
        shop.path("owner.agee"),
        NotFound,
        "cannot reach `owner.agee`: `Person` has no field `agee`; it has `name`"
    );
    refused!(shop.call("pin", args![]), Unexported);
    assert_eq!(object.read().unwrap().pin(), 0);
    assert_eq!(
        shop.field("owner")?.to_string(),
        r#"Some(Person { name: "Ada" })"#
    );
    Ok(())
}

#[test]
fn what_is_redacted_is_read_but_not_printed() -> Result<()> {
    let (_, shop) = shop();
    let boss = shop.field("boss")?;
    for name in [boss.field("name")?, boss.getter("name", [])?] {
        assert!(name.read(|name| Ok(name.is_redacted()))?);
        assert_eq!(
            (text(&name)?, name.to_string()),
            ("secret".into(), "<redacted>".into())
        );
    }
    assert_eq!(boss.call("name", args![])?.to_string(), "<redacted>");
    assert!(!shop.to_string().contains("secret"));
    Ok(())
}

#[test]
fn a_place_that_is_gone_is_an_error_until_it_is_back() -> Result<()> {
    let (object, shop) = shop();
    let (count, name, shelf) = (
        shop.path("stock[0]")?,
        shop.path("owner.name")?,
        shop.path("shelves[7]")?,
    );
    *object.write().unwrap() = Shop::default();
    refused!(increment(&count), OutOfRange);
    refused!(text(&name), Nil);
    refused!(text(&shelf), NotFound);
    refused!(shop.path("me.stock"), Nil);
    assert_eq!(text(&shelf).unwrap_err().path(), Some("shelves[7]"));
    assert!(shelf.to_string().starts_with("<cannot read `shelves[7]`: "));

    object.write().unwrap().owner = Some(Box::new(person("Bob")));
    assert_eq!(text(&name)?, "Bob");
    Ok(())
}

#[test]
fn re_entry_and_poison_are_errors() -> Result<()> {
    let (object, shop) = shop();
    let count = shop.path("stock[0]")?;
    let twin = Handle::new(object.clone());
    refused!(shop.read(|_| increment(&count)), Borrowed);
    refused!(count.write(|_| twin.read(|_| Ok(()))), Borrowed);
    refused!(shop.read(|_| twin.call("hire", args!["Bob"])), Borrowed);
    refused!(shop.path("me.stock"), Borrowed);
    increment(&count)?;

    let panicking = std::panic::AssertUnwindSafe(|| count.write::<()>(|_| panic!("poison")));
    assert!(std::panic::catch_unwind(panicking).is_err());
    refused!(increment(&count), Poisoned);
    assert_eq!(text(&shop.path("owner.name")?)?, "Ada");
    Ok(())
}

#[test]
fn a_shared_place_is_replaced_but_not_changed() -> Result<()> {
    let (_, shop) = shop();
    let (brand, name) = (shop.field("brand")?, shop.path("brand.name")?);
    refused!(name.write(|_| Ok(())), Unaddressable);
    refused!(brand.call("rename", args!["x"]), Unaddressable);
    brand.write(|mut brand| brand.set(Arc::new(person("Acme"))))?;
    assert_eq!(text(&name)?, "Acme");

    let unlocked = Handle::new(Arc::new((1u8, AtomicU32::new(2))));
    assert_eq!(unlocked.to_string(), "(1, 2)");
    refused!(increment(&unlocked.index(0)?), Unaddressable);
    refused!(increment(&unlocked.index(1)?), Unaddressable);
    Ok(())
}

#[test]
fn methods_are_called_through_wrappers() -> Result<()> {
    let (_, shop) = shop();
    assert_eq!(shop.method("hire")?.receiver(), Passing::Mut);
    assert_eq!(shop.call("hire", args!["Bob"])?.assert::<usize>()?, 1);
    for field in ["owner", "extra"] {
        let person = shop.field(field)?;
        person.call("rename", args!["Grace"])?;
        assert_eq!(person.call("name", args![])?.assert::<String>()?, "Grace");
        assert_eq!(person.elem()?.to_string(), r#"Person { name: "Grace" }"#);
    }
    let error = shop.call("hier", args![]).unwrap_err();
    assert!(
        error.to_string().contains("did you mean `hire`?"),
        "{error}"
    );
    Ok(())
}

#[test]
fn a_write_through_a_getter_is_kept_or_refused() -> Result<()> {
    let (object, shop) = shop();
    refused!(
        shop.getter("first", []),
        NotFound,
        "cannot reach `first()`: `first` returned an error: no staff"
    );
    shop.call("hire", args!["Bob"])?;
    refused!(shop.getter("fire", []), Unsupported);

    let writable = shop
        .getter("find_mut", [SyncAny::new(0usize)])?
        .field("name")?;
    writable.write(|mut name| name.set_string("Rob"))?;
    assert_eq!(object.read().unwrap().staff[0].name, "Rob");

    let shared = shop.getter("first", [])?.field("name")?;
    assert_eq!(text(&shared)?, "Rob");
    refused!(shared.write(|_| Ok(())), Unaddressable);

    shop.getter("owner_mut", [])?
        .write(|mut owner| owner.set_zero())?;
    assert!(object.read().unwrap().owner.is_none());

    shop.call("fire", args![])?;
    refused!(text(&writable), Nil);
    Ok(())
}

#[test]
fn a_way_has_at_most_1024_steps() -> Result<()> {
    #[derive(GoType)]
    struct Ring {
        pub next: &'static Ring,
    }
    static RING: Ring = Ring { next: &RING };

    let far = Handle::new(Arc::new(Ring { next: &RING })).path(&".next".repeat(1024))?;
    far.read(|_| Ok(()))?;
    let error = far.field("next").unwrap_err();
    assert!(error.to_string().ends_with("the limit is 1024 steps"));
    Ok(())
}

#[test]
fn a_way_passes_at_most_256_locks_and_fits_a_stack_of_1_mib() -> Result<()> {
    #[derive(GoType, Default)]
    struct Chain {
        pub next: Option<Arc<Mutex<Chain>>>,
    }

    let mut links = vec![Arc::<Mutex<Chain>>::default()];
    for last in 0..1030 {
        let next = Some(links[last].clone());
        links.push(Arc::new(Mutex::new(Chain { next })));
    }
    // The outermost is dropped first, so that no drop recurses.
    links.reverse();
    let root = Handle::new(links[0].clone());
    let walk = move || {
        let far = root.path(&".next".repeat(256))?;
        far.write(|_| Ok(()))?;
        for too_far in [far.field("next"), root.path(&".next".repeat(1024))] {
            let error = too_far.unwrap_err();
            assert_eq!(error.kind(), ErrorKind::Unsupported);
            assert!(error.to_string().contains("at most 256 locks"), "{error}");
        }
        Ok(())
    };
    let thread = std::thread::Builder::new().stack_size(1 << 20);
    thread.spawn(walk).unwrap().join().unwrap()
}
