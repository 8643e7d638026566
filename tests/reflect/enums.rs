//! Enums and their variants.

use std::net::IpAddr;

use gotype::prelude::*;
use gotype::{Result, Style};

#[derive(GoType, Debug, PartialEq)]
enum Store {
    /// Lost on exit.
    #[go(tag(json = "memory"))]
    Memory,
    Disk {
        #[go(tag(json = "dir"))]
        path: String,
        megabytes: u32,
    },
    Mirror(u8, Box<Store>),
    Remote(IpAddr),
}

#[derive(GoType, Debug, PartialEq)]
#[repr(i8)]
enum Level {
    Low = -3,
    Middle,
    High = 100,
}

#[derive(GoType)]
#[repr(u64)]
enum Packet {
    Data(u8) = u64::MAX - 1,
    End,
}

#[derive(GoType)]
enum Never {}

fn disk() -> Store {
    Store::Disk {
        path: "db".into(),
        megabytes: 8,
    }
}

#[test]
fn variants_are_listed_with_their_fields() {
    let ty = Type::of::<Store>();
    let listed: Vec<_> = ty
        .variants()
        .map(|v| (v.index(), v.name(), v.style(), v.fields().len()))
        .collect();
    let expected = [
        (0, "Memory", Style::Unit, 0),
        (1, "Disk", Style::Named, 2),
        (2, "Mirror", Style::Tuple, 2),
    ];
    assert_eq!(listed[..3], expected);
    let (memory, path) = (
        ty.variant(0).unwrap(),
        ty.variant_by_name("Disk").unwrap().fields().next().unwrap(),
    );
    assert_eq!(
        (memory.doc(), memory.tag().get("json").as_ref()),
        ("Lost on exit.", "memory")
    );
    assert_eq!(
        (
            path.tag().get("json").as_ref(),
            path.is_exported(),
            path.offset()
        ),
        ("dir", true, None)
    );
    assert_eq!(
        (
            ty.kind(),
            ty.num_field(),
            ty.variant(4),
            Type::of::<Never>().variants().len()
        ),
        (Kind::Enum, 0, None, 0)
    );
}

#[test]
fn discriminants_are_written_or_implied() {
    let of = |ty: Type| {
        ty.variants()
            .map(|variant| variant.discriminant())
            .collect::<Vec<_>>()
    };
    assert_eq!(of(Type::of::<Store>()), [0, 1, 2, 3]);
    assert_eq!(of(Type::of::<Level>()), [-3, -2, 100]);
    assert_eq!(
        of(Type::of::<Packet>()),
        [i128::from(u64::MAX) - 1, u64::MAX.into()]
    );
}

#[test]
fn the_active_variant_has_fields() -> Result<()> {
    let mut store = Store::Mirror(1, Box::new(disk()));
    assert_eq!(
        (
            value_of(&store).variant()?.name(),
            value_of(&store).num_field()
        ),
        ("Mirror", 2)
    );
    value_of(&mut store).field(0)?.set_uint(2)?;
    for (field, mut value) in value_of(&mut store).field(1)?.fields()? {
        value.set(field.ty().parse("64")?)?;
    }
    assert_eq!(
        store,
        Store::Mirror(
            2,
            Box::new(Store::Disk {
                path: "64".into(),
                megabytes: 64
            })
        )
    );
    refused!(
        value_of(&disk()).field(1)?.set_uint(1),
        Unaddressable,
        "cannot set `Disk.megabytes`: it is not addressable; start from `value_of(&mut x)`, and pass through no \
         `view`, `&`, `Rc`, `Arc` or key"
    );
    refused!(
        value_of(&disk()).field_by_name("pth"),
        NotFound,
        "`Store::Disk` has no field `pth`; did you mean `path`?"
    );
    refused!(
        value_of(&Store::Memory).field_by_name("path"),
        NotFound,
        "`Store::Memory` has no field `path`"
    );
    refused!(value_of(&Store::Memory).field(0), OutOfRange);
    refused!(value_of(&1u8).variant(), WrongKind);
    Ok(())
}

#[test]
fn set_variant_switches_with_zero_fields() -> Result<()> {
    let mut store = disk();
    value_of(&mut store).elem()?.set_variant("Disk")?;
    refused!(
        value_of(&mut store).elem()?.set_variant("disk"),
        NotFound,
        "`Store` has no variant `disk`; did you mean `Disk`?"
    );
    refused!(
        value_of(&mut store).elem()?.set_variant("Remote"),
        Unsupported,
        "cannot switch the variant of this `Store`: cannot make a zero `IpAddr`: `IpAddr` has no zero value"
    );
    refused!(
        value_of(&mut store).elem()?.set_variant("Mirror"),
        Unsupported
    );
    refused!(value_of(&store).set_variant("Memory"), Unaddressable);
    assert_eq!(store, disk());
    value_of(&mut store).elem()?.set_variant("Memory")?;
    value_of(&mut store).elem()?.set_variant("Disk")?;
    assert_eq!(
        store,
        Store::Disk {
            path: String::new(),
            megabytes: 0
        }
    );
    Ok(())
}

#[test]
fn a_variant_is_built_or_parsed() -> Result<()> {
    let remote = Type::of::<Store>().variant_by_name("Remote").unwrap();
    assert_eq!(
        remote
            .build(|field| field.ty().parse("::1"))?
            .assert::<Store>()?,
        Store::Remote("::1".parse().unwrap())
    );
    assert_eq!(
        Type::of::<Level>().parse("High")?.assert::<Level>()?,
        Level::High
    );
    refused!(
        Type::of::<Level>().parse("high"),
        Parse,
        r#"cannot parse "high" as `Level`: `Level` has no variant `high`; did you mean `High`?"#
    );
    refused!(
        Type::of::<Store>().parse("Disk"),
        Parse,
        r#"cannot parse "Disk" as `Store`: that variant has fields"#
    );
    refused!(
        Type::of::<Level>().zero(),
        Unsupported,
        "cannot make a zero `Level`: `Level` has no zero value; give it `Default`"
    );
    Ok(())
}

#[test]
fn result_is_an_enum() -> Result<()> {
    let mut result: Result<u8, String> = Ok(1);
    value_of(&mut result).field(0)?.set_uint(2)?;
    assert_eq!(result, Ok(2));
    value_of(&mut result).elem()?.set_variant("Err")?;
    value_of(&mut result).field(0)?.set_string("no")?;
    assert_eq!(result, Err("no".into()));
    Ok(())
}

#[test]
fn a_predicate_finds_a_field_of_the_active_variant() -> gotype::Result<()> {
    #[derive(gotype::GoType)]
    enum Place {
        Disk { path: u8, pages: u8 },
    }
    let place = Place::Disk { path: 1, pages: 2 };
    assert_eq!(
        gotype::value_of(&place)
            .field_by_name_func(|name| name.ends_with("es"))?
            .uint()?,
        2
    );
    let both = gotype::value_of(&place).field_by_name_func(|name| name.starts_with("pa"));
    assert_eq!(both.unwrap_err().kind(), gotype::ErrorKind::NotFound);
    Ok(())
}

#[test]
fn a_variant_is_appended_with_zero_fields() -> Result<()> {
    #[derive(GoType, Debug, PartialEq)]
    struct Corner {
        pub name: String,
    }
    #[derive(GoType, Debug, PartialEq)]
    enum Part {
        Plain(u8, Vec<u8>),
        Nested(String, Corner),
        Endless(String, Box<Part>),
        #[non_exhaustive]
        #[expect(dead_code)]
        Closed(u8),
    }

    let variant = |name| Type::of::<Part>().variant_by_name(name).unwrap();
    let mut parts = std::collections::VecDeque::<Part>::new();
    let mut list = value_of(&mut parts).elem()?;
    list.append_variant(variant("Plain"))?.field(0)?.set(7u8)?;
    list.append_variant(variant("Nested"))?;
    refused!(list.append_variant(variant("Endless")), Unsupported);
    refused!(list.append_variant(variant("Closed")), Unsupported);
    let foreign = Type::of::<std::result::Result<u8, u8>>()
        .variant(0)
        .unwrap();
    refused!(list.append_variant(foreign), TypeMismatch);
    refused!(list.view().append_variant(variant("Plain")), Unaddressable);

    let corner = Corner { name: "".into() };
    assert_eq!(
        parts,
        [Part::Plain(7, vec![]), Part::Nested("".into(), corner)]
    );
    Ok(())
}

#[test]
fn a_variant_of_any_width_is_built_and_boxed() -> Result<()> {
    #[derive(GoType, Debug, PartialEq)]
    enum Row {
        Five(u64, u64, u64, u64, u64),
        Thirteen(u8, u8, u8, u8, u8, u8, u8, u8, u8, u8, u8, u8, u8),
    }

    let build = |index| {
        let variant = Type::of::<Row>().variant(index).unwrap();
        let row = variant.build(|field| field.ty().parse(field.name()))?;
        Type::of::<Box<Row>>().wrap(row)?.assert::<Box<Row>>()
    };
    assert_eq!(*build(0)?, Row::Five(0, 1, 2, 3, 4));
    assert_eq!(
        *build(1)?,
        Row::Thirteen(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12)
    );
    Ok(())
}
