//! The derives of the standard library and of serde.

use std::fmt::Debug;
use std::hint::black_box as bb;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Workload;
use crate::harness::Suite;

pub fn add<T>(suite: &mut Suite, work: &Workload<T>)
where
    T: Debug + PartialEq + Serialize + DeserializeOwned,
{
    let (value, twin, json) = (work.value, work.twin, work.json);
    suite.system("plain");
    suite.large_case(work.op("equal"), true, move || bb(value) == bb(twin));
    suite.large_case(work.op("encode"), json.into(), move || {
        serde_json::to_string(bb(value)).unwrap()
    });
    suite.large_case(work.op("decode"), (work.make)(), move || {
        serde_json::from_str(bb(json)).unwrap()
    });
    suite.large_case(work.op("print"), format!("{value:?}"), move || {
        format!("{:?}", bb(value))
    });
}
