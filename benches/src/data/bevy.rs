use std::hint::black_box as bb;

use bevy_reflect::serde::{TypedReflectDeserializer, TypedReflectSerializer};
use bevy_reflect::{
    FromReflect, GetTypeRegistration, PartialReflect, ReflectRef, TypePath, TypeRegistry,
};
use serde::de::DeserializeSeed;

use super::Workload;
use crate::harness::{Suite, leak};

fn sum(value: &dyn PartialReflect) -> i64 {
    match value.reflect_ref() {
        ReflectRef::Struct(record) => record.iter_fields().map(|(_, field)| sum(field)).sum(),
        ReflectRef::Enum(variant) => variant.iter_fields().map(|field| sum(field.value())).sum(),
        ReflectRef::List(list) => list.iter().map(sum).sum(),
        ReflectRef::Map(map) => map.iter().map(|(_, entry)| sum(entry)).sum(),
        _ => number(value).unwrap_or(0),
    }
}

/// Only the number types that the workloads have are tried.
fn number(value: &dyn PartialReflect) -> Option<i64> {
    (value.try_downcast_ref::<i64>().copied())
        .or_else(|| value.try_downcast_ref::<u32>().map(|&n| n.into()))
        .or_else(|| value.try_downcast_ref::<f64>().map(|&n| n as i64))
        .or_else(|| value.try_downcast_ref::<f32>().map(|&n| n as i64))
}

pub fn add<T>(suite: &mut Suite, work: &Workload<T>)
where
    T: FromReflect + GetTypeRegistration + TypePath + PartialEq,
{
    let (value, twin): (&dyn PartialReflect, &dyn PartialReflect) = (work.value, work.twin);
    let json = work.json;
    let registry = leak(TypeRegistry::new());
    registry.register::<T>();
    let registry = &*registry;

    suite.system("bevy_reflect");
    suite.large_case(work.op("walk"), work.sum, move || sum(bb(value)));
    suite.large_case(work.op("equal"), true, move || {
        bb(value).reflect_partial_eq(bb(twin)).unwrap()
    });
    suite.large_case(work.op("encode"), json.into(), move || {
        serde_json::to_string(&TypedReflectSerializer::new(bb(value), registry)).unwrap()
    });
    suite.large_case(work.op("decode"), (work.make)(), move || {
        let mut input = serde_json::Deserializer::from_str(bb(json));
        let seed = TypedReflectDeserializer::of::<T>(registry);
        T::take_from_reflect(seed.deserialize(&mut input).unwrap()).unwrap()
    });
}
