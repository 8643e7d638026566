//! sqlparser's tree. The plain rows use the crate as it is published, and gotype's use a copy of it
//! that derives `GoType`.

use std::hint::black_box as bb;

use super::{Workload, gotype};
use crate::harness::{Suite, leak};

/// The copy's tree is read from the original's JSON. The case that encodes it checks that it is right.
fn reflected_tree() -> Vec<sql_reflected::Statement> {
    gotype::decode(&sql::encode(&sql::tree()))
}

pub fn add(suite: &mut Suite) {
    let (value, twin) = (&*leak(sql::tree()), &*leak(sql::tree()));
    let work = Workload::with_json("sql", reflected_tree, sql::encode(value));
    gotype::add(suite, &work);

    let json = work.json;
    suite.system("plain");
    suite.large_case(work.op("equal"), true, move || bb(value) == bb(twin));
    suite.large_case(work.op("encode"), json.into(), move || {
        sql::encode(bb(value))
    });
    suite.large_case(work.op("decode"), sql::tree(), move || {
        sql::decode(bb(json))
    });
}
