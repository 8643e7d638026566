//! Formats differ in ways that serde's contract allows.

use std::time::Duration;

use gotype::serde::{Decoder, decode};
use gotype::{Any, GoType, Type};
use serde::de::value::{BytesDeserializer, Error, MapDeserializer};
use serde::{Deserialize, Serialize};

use crate::{Via, encode, from_json, from_postcard, from_toml, to_postcard};

#[derive(GoType, Debug, PartialEq)]
struct Gauge {
    pub site: String,
    pub depth: u16,
}

fn weir() -> Gauge {
    Gauge {
        site: "weir".into(),
        depth: 41,
    }
}

fn from_row<T: for<'de> Deserialize<'de>>(row: &str) -> csv::Result<T> {
    let mut builder = csv::ReaderBuilder::new();
    let mut reader = builder.has_headers(false).from_reader(row.as_bytes());
    reader.deserialize().next().unwrap()
}

#[test]
fn a_struct_is_read_from_a_row_with_or_without_a_header() {
    assert_eq!(from_row::<Via<Gauge>>("weir,41").unwrap().0, weir());
    let nested = from_row::<Via<(Gauge, Gauge, u8)>>("weir,41,weir,41,7");
    assert_eq!(nested.unwrap().0, (weir(), weir(), 7));
    assert!(from_row::<Via<Gauge>>("weir").is_err());

    let mut reader = csv::Reader::from_reader("depth,site\n41,weir".as_bytes());
    let Via::<Gauge>(read) = reader.deserialize().next().unwrap().unwrap();
    assert_eq!(read, weir());
}

#[test]
fn strict_mode_reads_a_row_too() {
    struct Strictly(Gauge);
    impl<'de> Deserialize<'de> for Strictly {
        fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
            let decoder = Decoder::new("json").strict();
            Ok(Self(
                decoder
                    .decode(Type::of::<Gauge>(), input)?
                    .assert()
                    .unwrap(),
            ))
        }
    }
    assert_eq!(from_row::<Strictly>("weir,41").unwrap().0, weir());
    assert!(serde_json::from_value::<Strictly>(serde_json::json!(["weir", 41])).is_err());
}

#[test]
fn a_human_readable_format_may_write_structs_as_sequences() {
    let mut bytes = Vec::new();
    let mut output = rmp_serde::Serializer::new(&mut bytes).with_human_readable();
    encode(&vec![weir()]).serialize(&mut output).unwrap();
    let mut input = rmp_serde::Deserializer::new(&bytes[..]).with_human_readable();
    let read = Via::<Vec<Gauge>>::deserialize(&mut input).unwrap();
    assert_eq!(read.0, [weir()]);
}

#[test]
fn a_json_array_is_never_taken_for_a_row() {
    #[derive(GoType, Debug)]
    struct Pair {
        pub first: Option<u8>,
        pub second: Option<u8>,
    }
    for json in [
        "[]",
        "[null]",
        "[1,2]",
        "[null,2]",
        "[null,1,2]",
        "[null,null,null,null]",
    ] {
        assert!(from_json::<Pair>(json).is_err(), "{json}");
    }
}

#[test]
fn a_sequence_in_a_row_leaves_the_next_column_alone() {
    type Row = ([u8; 3], (u8, Option<u8>), String);
    let read = from_row::<Via<Row>>("255,128,0,1,,amber").unwrap();
    assert_eq!(read.0, ([255, 128, 0], (1, None), "amber".into()));
}

#[test]
fn extra_elements_are_refused_where_the_format_can_tell() {
    #[derive(GoType, Debug)]
    struct Colour {
        pub rgb: [u8; 3],
    }
    let too_many = "more than 3 elements";
    for extra in ["4", "[]", "'', ''"] {
        let error = from_toml::<Colour>(&format!("rgb = [1, 2, 3, {extra}]")).unwrap_err();
        assert!(error.contains(too_many), "{error}");
    }
    for extra in ["4", "null", "null,null", "null,4,5"] {
        let json = format!("[1,2,3,{extra}]");
        assert!(from_json::<[u8; 3]>(&json).is_err(), "{json}");
        let value: serde_json::Value = json.parse().unwrap();
        assert!(
            decode(Type::of::<[u8; 3]>(), "json", value).is_err(),
            "{json}"
        );
    }
    let bytes = rmp_serde::to_vec(&[1, 2, 3, 4]).unwrap();
    let error = rmp_serde::from_slice::<Via<[u8; 3]>>(&bytes).err().unwrap();
    assert!(error.to_string().contains(too_many), "{error}");
}

#[test]
fn text_in_a_string_may_be_long() {
    #[derive(GoType, Debug, PartialEq)]
    struct Script {
        #[go(tag(json = ",string"))]
        pub source: String,
        #[go(tag(json = ",string"))]
        pub draft: Option<String>,
    }
    let source = "step;".repeat(1000);
    let script = Script {
        draft: Some(source.clone()),
        source,
    };
    let mut bytes = Vec::new();
    ciborium::into_writer(&encode(&script), &mut bytes).unwrap();
    let Via::<Script>(read) = ciborium::from_reader(&bytes[..]).unwrap();
    assert_eq!(read, script);
}

#[test]
fn text_in_a_string_may_come_as_bytes() {
    #[derive(GoType, Debug, PartialEq)]
    struct Job {
        #[go(tag(json = ",string"))]
        pub wait: Duration,
    }
    let entry = (
        BytesDeserializer::<Error>::new(b"wait"),
        BytesDeserializer::<Error>::new(b"2s"),
    );
    let read = Via::<Job>::deserialize(MapDeserializer::new([entry].into_iter()));
    assert_eq!(read.unwrap().0.wait, Duration::from_secs(2));
}

/// Enabling the feature here would change serde_json for every test, so this gives what it gives.
#[test]
fn a_number_of_arbitrary_precision_is_a_number() {
    let number = |text: &'static str| {
        MapDeserializer::<_, Error>::new([("$serde_json::private::Number", text)].into_iter())
    };
    let read = |text| decode(Type::of::<Any>(), "json", number(text));
    assert_eq!(read("2.5").unwrap().downcast_ref(), Some(&2.5f64));
    assert_eq!(read("-3").unwrap().downcast_ref(), Some(&-3i64));
    let wide = read("18446744073709551616").unwrap();
    assert_eq!(wide.downcast_ref(), Some(&(1i128 << 64)));
    assert_eq!(
        read("1e999").unwrap_err().to_string(),
        "1e999 does not fit in f64"
    );

    let error = decode(Type::of::<Gauge>(), "json", number("2.5")).unwrap_err();
    assert_eq!(
        error.to_string(),
        "invalid type: number, expected the fields of Gauge"
    );
}

#[test]
fn an_f32_keeps_its_bits() {
    #[derive(GoType)]
    #[go(transparent)]
    struct Sample(pub f32);

    let signalling = 0x7fa0_0123u32;
    let (nan, bytes) = (f32::from_bits(signalling), signalling.to_le_bytes());
    assert_eq!(to_postcard(&nan), bytes);
    assert_eq!(to_postcard(&Sample(nan)), bytes);
    assert_eq!(from_postcard::<f32>(&bytes).to_bits(), signalling);
    assert_eq!(from_postcard::<Sample>(&bytes).0.to_bits(), signalling);
}
