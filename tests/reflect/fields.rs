//! Listing fields, and finding them by index and by name.

use std::mem::offset_of;

use gotype::Result;
use gotype::prelude::*;

#[derive(GoType, Default)]
struct User {
    /// What to call them.
    pub name: String,
    #[go(skip)]
    _cache: u64,
    pub r#type: u8,
    pub(crate) rank: u16,
    #[go(export)]
    level: i32,
    pub größe: u32,
}

#[derive(GoType)]
#[go(export)]
struct Point(i64, i64);

/// A struct of `usize` fields, each of which starts as its own index.
macro_rules! numbered {
    ($name:ident: $($field:ident)*) => {
        #[derive(GoType)]
        struct $name {
            $(pub $field: usize),*
        }

        impl $name {
            const NAMES: &[&str] = &[$(stringify!($field)),*];

            fn new() -> Self {
                let mut indices = 0..;
                Self { $($field: indices.next().unwrap()),* }
            }
        }
    };
}

numbered! { Lengths:
    a aa aaa aaaa aaaaa aaaaaa aaaaaaa aaaaaaaa aaaaaaaaa aaaaaaaaaa aaaaaaaaaaa aaaaaaaaaaaa aaaaaaaaaaaaa
    aaaaaaaaaaaaaa aaaaaaaaaaaaaaa aaaaaaaaaaaaaaaa aaaaaaaaaaaaaaaaa aaaaaaaaaaaaaaaaaa aaaaaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaaaaaa aaaaaaaaaaaaaaaaaaaaa aaaaaaaaaaaaaaaaaaaaaa aaaaaaaaaaaaaaaaaaaaaaa aaaaaaaaaaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaaaaaaaaaaa aaaaaaaaaaaaaaaaaaaaaaaaaa aaaaaaaaaaaaaaaaaaaaaaaaaaa aaaaaaaaaaaaaaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaa aaaaaaaaaaaaaaaaaaaaaaaaaaaaaa aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
}

numbered! { Alike:
    baaaaaaaaaaaaaaaaaaaaaaa abaaaaaaaaaaaaaaaaaaaaaa aabaaaaaaaaaaaaaaaaaaaaa aaabaaaaaaaaaaaaaaaaaaaa
    aaaabaaaaaaaaaaaaaaaaaaa aaaaabaaaaaaaaaaaaaaaaaa aaaaaabaaaaaaaaaaaaaaaaa aaaaaaabaaaaaaaaaaaaaaaa
    aaaaaaaabaaaaaaaaaaaaaaa aaaaaaaaabaaaaaaaaaaaaaa aaaaaaaaaabaaaaaaaaaaaaa aaaaaaaaaaabaaaaaaaaaaaa
    aaaaaaaaaaaabaaaaaaaaaaa aaaaaaaaaaaaabaaaaaaaaaa aaaaaaaaaaaaaabaaaaaaaaa aaaaaaaaaaaaaaabaaaaaaaa
    aaaaaaaaaaaaaaaabaaaaaaa aaaaaaaaaaaaaaaaabaaaaaa aaaaaaaaaaaaaaaaaabaaaaa aaaaaaaaaaaaaaaaaaabaaaa
    aaaaaaaaaaaaaaaaaaaabaaa aaaaaaaaaaaaaaaaaaaaabaa aaaaaaaaaaaaaaaaaaaaaaba aaaaaaaaaaaaaaaaaaaaaaab
}

numbered! { Wide:
    f0 f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12 f13 f14 f15 f16 f17 f18 f19 f20 f21 f22 f23 f24 f25 f26 f27 f28 f29 f30
    f31 f32 f33 f34 f35 f36 f37 f38 f39 f40 f41 f42 f43 f44 f45 f46 f47 f48 f49 f50 f51 f52 f53 f54 f55 f56 f57 f58 f59
    f60 f61 f62 f63 f64 f65 f66 f67 f68 f69 f70 f71 f72 f73 f74 f75 f76 f77 f78 f79 f80 f81 f82 f83 f84 f85 f86 f87 f88
    f89 f90 f91 f92 f93 f94 f95 f96 f97 f98 f99 f100 f101 f102 f103 f104 f105 f106 f107 f108 f109 f110 f111 f112 f113
    f114 f115 f116 f117 f118 f119 f120 f121 f122 f123 f124 f125 f126 f127 f128 f129 f130 f131 f132 f133 f134 f135 f136
    f137 f138 f139 f140 f141 f142 f143 f144 f145 f146 f147 f148 f149 f150 f151 f152 f153 f154 f155 f156 f157 f158 f159
    f160 f161 f162 f163 f164 f165 f166 f167 f168 f169 f170 f171 f172 f173 f174 f175 f176 f177 f178 f179 f180 f181 f182
    f183 f184 f185 f186 f187 f188 f189 f190 f191 f192 f193 f194 f195 f196 f197 f198 f199
}

/// Each name finds its own field, and no name that differs from it in one byte or in its length finds any.
fn check_names(mut value: Value<'_>, names: &[&str]) -> Result<()> {
    let ty = value.ty();
    assert_eq!(
        ty.fields().map(|field| field.name()).collect::<Vec<_>>(),
        names
    );
    for (index, name) in names.iter().enumerate() {
        assert_eq!(ty.field_by_name(name).unwrap().index(), [index]);
        assert_eq!(
            value.view().field_by_name(name)?.uint()?,
            index as u64,
            "{name}"
        );
        value
            .reborrow()
            .field_by_name(name)?
            .set_uint(1000 + index as u64)?;
        assert_eq!(value.view().field(index)?.uint()?, 1000 + index as u64);

        let changed = (0..name.len()).map(|at| format!("{}z{}", &name[..at], &name[at + 1..]));
        for miss in changed.chain([
            format!("{name}z"),
            format!("{name}\0"),
            format!("\0{name}"),
            String::new(),
        ]) {
            assert_eq!(ty.field_by_name(&miss), None, "{miss:?}");
            refused!(value.view().field_by_name(&miss), NotFound);
        }
    }
    Ok(())
}

#[test]
fn names_of_every_length_are_found() -> Result<()> {
    assert!(Lengths::NAMES.iter().map(|name| name.len()).eq(1..=40));
    check_names(value_of(&mut Lengths::new()).elem()?, Lengths::NAMES)
}

#[test]
fn names_that_differ_in_one_byte_are_told_apart() -> Result<()> {
    check_names(value_of(&mut Alike::new()).elem()?, Alike::NAMES)
}

#[test]
fn two_hundred_fields_are_found() -> Result<()> {
    assert_eq!(Type::of::<Wide>().num_field(), 200);
    refused!(
        value_of(&Wide::new()).field_by_name("other"),
        NotFound,
        "`Wide` has no field `other`; it has `f0`, `f1`, `f2`, `f3`, `f4`, `f5`, `f6`, `f7` and 192 more"
    );
    check_names(value_of(&mut Wide::new()).elem()?, Wide::NAMES)
}

#[test]
fn fields_are_listed_in_order_without_the_skipped() {
    let listed: Vec<_> = Type::of::<User>()
        .fields()
        .map(|f| (f.name(), f.is_exported(), f.pkg_path()))
        .collect();
    let private = ("rank", false, module_path!());
    assert_eq!(
        listed,
        [
            ("name", true, ""),
            ("type", true, ""),
            private,
            ("level", true, ""),
            ("größe", true, "")
        ]
    );
}

#[test]
fn a_field_has_its_type_offset_index_and_doc() {
    let ty = Type::of::<User>();
    let (name, level) = (ty.field(0).unwrap(), ty.field_by_name("level").unwrap());
    assert_eq!(
        (name.ty(), name.doc(), name.is_anonymous()),
        (Type::of::<String>(), "What to call them.", false)
    );
    assert_eq!(
        (level.offset(), level.index(), level.doc()),
        (Some(offset_of!(User, level)), &[3][..], "")
    );
    assert_eq!(
        [
            ty.field(3),
            ty.field_by_index(&[3]),
            ty.field_by_name_func(|n| n.ends_with("el"))
        ],
        [Some(level); 3]
    );
    assert_eq!(
        [
            ty.field(5),
            ty.field_by_name("_cache"),
            ty.field_by_index(&[]),
            ty.field_by_index(&[0, 0])
        ],
        [None; 4]
    );
    assert_eq!(ty.field_by_name_func(|name| name.len() == 4), None);
}

#[test]
fn all_fields_can_be_set_at_once() -> Result<()> {
    let mut point = Point(1, 2);
    let mut fields: Vec<_> = value_of(&mut point).fields()?.collect();
    assert_eq!([fields[0].0.name(), fields[1].0.name()], ["0", "1"]);
    fields[1].1.set_int(20)?;
    fields[0].1.set_int(10)?;
    assert_eq!((point.0, point.1), (10, 20));
    Ok(())
}

#[test]
fn tuples_have_up_to_twelve_fields() -> Result<()> {
    let mut tuple = (
        0u8, 1u64, 2u16, 3u32, 4u8, 5u64, 6u8, 7u16, 8u128, 9u8, 10usize, 11u8,
    );
    assert!(
        value_of(&tuple)
            .fields()?
            .map(|field| field.1.uint().unwrap())
            .eq(0..12)
    );
    value_of(&mut tuple).field_by_name("10")?.set_uint(99)?;
    assert_eq!(
        (
            tuple.10,
            value_of(&tuple).num_field(),
            value_of(&()).fields()?.len()
        ),
        (99, 12, 0)
    );
    Ok(())
}

#[test]
fn ranges_have_their_ends_as_fields() -> Result<()> {
    let mut range = 1u8..5;
    value_of(&mut range).field_by_name("end")?.set_uint(9)?;
    assert_eq!(range, 1..9);
    assert_eq!(value_of(&(2u8..=7)).field_by_name("end")?.uint()?, 7);
    assert_eq!(
        (value_of(&(3u8..)).num_field(), value_of(&(..)).num_field()),
        (1, 0)
    );
    Ok(())
}

#[test]
fn pointers_are_looked_through() -> Result<()> {
    let mut nested = Box::new(Box::new(User::default()));
    value_of(&mut nested)
        .field_by_name("größe")?
        .set_uint(180)?;
    value_of(&mut nested).field(1)?.set_uint(3)?;
    assert_eq!(
        (nested.größe, nested.r#type, value_of(&nested).num_field()),
        (180, 3, 5)
    );
    Ok(())
}

#[test]
fn a_miss_says_what_there_is() {
    let user = User::default();
    refused!(
        value_of(&user).field_by_name("nmae"),
        NotFound,
        "`User` has no field `nmae`; did you mean `name`?"
    );
    refused!(
        value_of(&user).field_by_name("Level"),
        NotFound,
        "`User` has no field `Level`; did you mean `level`?"
    );
    refused!(
        value_of(&user).field_by_name("address"),
        NotFound,
        "`User` has no field `address`; it has `name`, `type`, `rank`, `level`, `größe`"
    );
    refused!(value_of(&user).field_by_name("_cache"), NotFound);
    refused!(
        value_of(&user).field(5),
        OutOfRange,
        "`User` has no field at index 5; it has 5 fields"
    );
    refused!(
        value_of(&7u8).field(0),
        WrongKind,
        "cannot use `field` on this `u8`: it is of kind Uint8, and not a struct, a tuple or an enum"
    );
    refused!(
        value_of(&Some(user)).field_by_name("name"),
        WrongKind,
        "cannot use `field_by_name` on this `Option<User>`: it is of kind Option, and not a struct, a tuple or an \
         enum; `elem()` gives what is inside"
    );
}

#[test]
fn a_huge_name_gets_a_quick_refusal() {
    refused!(
        value_of(&Wide::new()).field_by_name(&"f".repeat(1 << 20)),
        NotFound
    );
}
