use std::fmt::Debug;
use std::hint::black_box as bb;

use gotype::serde::{Decoder, Encode};
use gotype::{GoType, Kind, Type, Value, deep_equal, value_of};

use super::Workload;
use crate::harness::Suite;

fn sum(value: Value<'_>) -> gotype::Result<i64> {
    match value.kind() {
        kind if kind.is_int() => value.int(),
        kind if kind.is_uint() => Ok(value.uint()? as i64),
        kind if kind.is_float() => Ok(value.float()? as i64),
        Kind::Struct | Kind::Tuple | Kind::Enum => {
            value.fields()?.map(|(_, field)| sum(field)).sum()
        }
        Kind::Array | Kind::Slice => value.iter()?.map(sum).sum(),
        Kind::Map => value.entries()?.map(|(_, entry)| sum(entry)).sum(),
        Kind::Pointer | Kind::Option => value.elem().map_or(Ok(0), sum),
        _ => Ok(0),
    }
}

fn encode(value: Value<'_>) -> String {
    serde_json::to_string(&Encode::new(value, "json").strict()).unwrap()
}

pub fn decode<T: GoType>(json: &str) -> T {
    let mut input = serde_json::Deserializer::from_str(json);
    let decoder = Decoder::new("json").strict();
    let value = decoder.decode(bb(Type::of::<T>()), &mut input).unwrap();
    input.end().unwrap();
    value.assert().unwrap()
}

pub fn add<T: GoType + PartialEq>(suite: &mut Suite, work: &Workload<T>) {
    let (value, twin, json) = (work.value, work.twin, work.json);
    suite.system("gotype");
    suite.large_case(work.op("walk"), work.sum, move || {
        sum(bb(value_of(value))).unwrap()
    });
    suite.large_case(work.op("equal"), true, move || {
        deep_equal(bb(value_of(value)), bb(value_of(twin)))
    });
    suite.large_case(work.op("encode"), json.into(), move || {
        encode(bb(value_of(value)))
    });
    suite.large_case(work.op("decode"), (work.make)(), move || decode(bb(json)));
}

/// The type's `Debug` must be derived, since it gives the right answer.
pub fn add_print<T: GoType + Debug>(suite: &mut Suite, work: &Workload<T>) {
    let value = work.value;
    suite.system("gotype");
    suite.large_case(work.op("print"), format!("{value:?}"), move || {
        format!("{:?}", bb(value_of(value)))
    });
}
