use std::hint::black_box as bb;

use facet::{Def, Facet, ScalarType, Type, UserType};
use facet_reflect::{HasFields, Peek, ReflectError};

use super::Workload;
use crate::harness::Suite;

fn sum(value: Peek<'_, 'static>) -> Result<i64, ReflectError> {
    match (value.shape().def, value.shape().ty) {
        (Def::Scalar, _) => number(value),
        (Def::List(_), _) => value.into_list()?.iter().map(sum).sum(),
        (Def::Map(_), _) => value.into_map()?.iter().map(|(_, entry)| sum(entry)).sum(),
        (Def::Option(_), _) => value.into_option()?.value().map_or(Ok(0), sum),
        (Def::Pointer(_), _) => value.into_pointer()?.borrow_inner().map_or(Ok(0), sum),
        (_, Type::User(UserType::Struct(_))) => {
            let record = value.into_struct()?;
            record.fields().map(|(_, field)| sum(field)).sum()
        }
        (_, Type::User(UserType::Enum(_))) => {
            let variant = value.into_enum()?;
            variant.fields().map(|(_, field)| sum(field)).sum()
        }
        _ => Ok(0),
    }
}

fn number(value: Peek<'_, 'static>) -> Result<i64, ReflectError> {
    Ok(match value.scalar_type() {
        Some(ScalarType::I64) => *value.get::<i64>()?,
        Some(ScalarType::U32) => (*value.get::<u32>()?).into(),
        Some(ScalarType::F64) => *value.get::<f64>()? as i64,
        Some(ScalarType::F32) => *value.get::<f32>()? as i64,
        _ => 0,
    })
}

/// There is no case for equality, since facet calls the type's own `PartialEq`.
pub fn add<T: Facet<'static> + PartialEq>(suite: &mut Suite, work: &Workload<T>) {
    let (value, json) = (Peek::new(work.value), work.json);
    suite.system("facet");
    suite.large_case(work.op("walk"), work.sum, move || sum(bb(value)).unwrap());
    suite.large_case(work.op("encode"), json.into(), move || {
        facet_json::peek_to_string(bb(value)).unwrap()
    });
    suite.large_case(work.op("decode"), (work.make)(), move || {
        facet_json::from_str(bb(json)).unwrap()
    });
}
