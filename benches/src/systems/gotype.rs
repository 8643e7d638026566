use std::hint::black_box as bb;

use gotype::serde::{Encode, decode};
use gotype::{Any, Kind, Path, Type, Value, args, deep_equal, value_of};
use subject::*;

use crate::harness::{Suite, leak};

/// A number is read in place, and only a struct or a list costs a call.
#[inline(always)]
pub fn sum(v: Value<'_>) -> i64 {
    match v.kind() {
        Kind::Int64 => v.int().unwrap(),
        Kind::Uint32 => v.uint().unwrap() as i64,
        Kind::Float32 | Kind::Float64 => v.float().unwrap() as i64,
        Kind::Struct => sum_fields(v),
        Kind::Slice => sum_elements(v),
        _ => 0,
    }
}

fn sum_fields(v: Value<'_>) -> i64 {
    let mut total = 0;
    for (_, field) in v.fields().unwrap() {
        total += sum(field);
    }
    total
}

fn sum_elements(v: Value<'_>) -> i64 {
    let mut total = 0;
    for element in v.iter().unwrap() {
        total += sum(element);
    }
    total
}

pub fn to_json(v: Value<'_>) -> Vec<u8> {
    serde_json::to_vec(&Encode::new(v, "json")).unwrap()
}

pub fn from_json(text: &str) -> Vec<Subject> {
    decode(
        bb(Type::of::<Vec<Subject>>()),
        "json",
        &mut serde_json::Deserializer::from_str(text),
    )
    .unwrap()
    .assert()
    .unwrap()
}

pub fn add(s: &mut Suite) {
    let subject = &*leak(one(1));
    let (v, twin) = (&*leak(value_of(subject)), &*leak(value_of(&*leak(one(1)))));
    let (any, target) = (&*leak(Any::from(subject)), leak(value_of(leak(one(1)))));
    let (all, text) = (&*leak(value_of(&*leak(many()))), &*leak(json()));
    let path = &*leak(Path::parse("inner.points[2].y").unwrap());
    let (ty, scorer_type, planar_type) = (
        Type::of::<Subject>(),
        Type::of::<dyn Scorer>(),
        Type::of::<dyn Planar>(),
    );
    let mix = &*leak(ty.method_by_name("mix").unwrap());
    let scorer = &*leak(any.view().assert_iface::<dyn Scorer>().unwrap());

    s.case("type_of_kind", true, move || {
        bb(v).ty().kind() == Kind::Struct
    });
    s.case("field_index_get", SCORE, move || {
        bb(v).view().field(bb(SCORE_INDEX)).unwrap().int().unwrap()
    });
    s.case("field_name_get", SCORE, move || {
        bb(v)
            .view()
            .field_by_name(bb("score"))
            .unwrap()
            .int()
            .unwrap()
    });
    s.case("field_name_miss", false, move || {
        bb(bb(v).view().field_by_name(bb("scope")).ok()).is_some()
    });
    s.case("field_name_set", (), move || {
        bb(&mut *target)
            .reborrow()
            .field_by_name(bb("score"))
            .unwrap()
            .set_int(bb(9))
            .unwrap();
    });
    s.case("fields_names_tags", NAMES_AND_TAGS, move || {
        bb(v)
            .ty()
            .fields()
            .map(|f| f.name().len() + f.tag().get("db").len())
            .sum()
    });
    s.large_case("deep_walk_1000", SUM, move || sum(bb(all).view()));
    s.case("path_string", PATH, move || {
        bb(v)
            .view()
            .path(bb("inner.points[2].y"))
            .unwrap()
            .int()
            .unwrap()
    });
    s.case("path_names", PATH, move || {
        bb(path).get(bb(v).view()).unwrap().int().unwrap()
    });
    s.case("method_name_call", MIX, move || {
        let result = bb(v)
            .view()
            .call_method(bb("mix"), args![bb(3i64), bb(4i64)]);
        result.unwrap().assert::<i64>().unwrap()
    });
    s.case("method_handle_call", MIX, move || {
        let result = bb(mix).call(bb(v).view(), args![bb(3i64), bb(4i64)]);
        result.unwrap().assert::<i64>().unwrap()
    });
    s.case("assert_concrete", true, move || {
        bb(bb(any).downcast_ref::<Subject>()).is_some()
    });
    s.case("assert_iface_hit", true, move || {
        bb(bb(any).view().into_iface::<dyn Scorer>().ok()).is_some()
    });
    s.case("assert_iface_miss", false, move || {
        bb(bb(any).view().into_iface::<dyn Planar>().ok()).is_some()
    });
    s.case("assert_iface_and_call", MIX, move || {
        bb(any)
            .view()
            .assert_iface::<dyn Scorer>()
            .unwrap()
            .mix(bb(3), bb(4))
    });
    s.case("iface_call", MIX, move || bb(scorer).mix(bb(3), bb(4)));
    s.case("implements_hit", true, move || {
        bb(ty).implements(scorer_type)
    });
    s.case("implements_miss", false, move || {
        bb(ty).implements(planar_type)
    });
    s.case("deep_equal", true, move || {
        deep_equal(bb(v).view(), bb(twin).view())
    });
    s.case("registry_lookup", true, move || {
        bb(Type::lookup(bb("subject::Subject"))).is_ok()
    });
    s.large_case("json_ser_1000", json().into_bytes(), move || {
        to_json(bb(all).view())
    });
    s.large_case("json_de_1000", many(), move || from_json(bb(text)));
}
