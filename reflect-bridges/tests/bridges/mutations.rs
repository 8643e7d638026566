//! Every small change to a JSON document, to try a schema with.

use serde_json::{Value as Json, json};

/// A validator for a schema, which must itself be valid JSON Schema 2020-12.
#[track_caller]
pub fn validator(schema: &Json) -> jsonschema::Validator {
    jsonschema::draft202012::meta::validate(schema).unwrap();
    jsonschema::draft202012::new(schema).unwrap()
}

/// Texts that are, or nearly are, a key, a variant or a value inside a string.
const TEXTS: [&str; 26] = [
    "", "x", "xy", "0", "-0", "007", "+1", "1 ", "127", "128", "-129", "255", "256", "-32769",
    "1.5", "1e3", "true", "True", "null", "\"a\"", "\"\\q\"", "Open", "open", "Paid", "big",
    "Large",
];

fn replacements() -> Vec<Json> {
    let others = json!([
        null, true, 0, 1, -1, 127, 128, -129, 255, 256, 65535, 65536, 4294967296u64, i64::MIN,
        u64::MAX, 1.5, [], [1], [1, 1], [1, true], [[]], {}, {"Open": null}, {"Open": 1},
        {"Paid": null}, {"Open": null, "Paid": 1}, {"Small": null}
    ]);
    let mut all: Vec<Json> = TEXTS.map(Json::from).into();
    all.extend(others.as_array().unwrap().iter().cloned());
    all
}

/// Each document that differs from `document` in one place, with a description of the change.
pub fn mutations(document: &Json) -> Vec<(String, Json)> {
    let replace = |new: Json| (format!(" = {new}"), new);
    let mut all: Vec<_> = replacements().into_iter().map(replace).collect();
    match document {
        Json::Array(elements) => {
            for (index, element) in elements.iter().enumerate() {
                for (change, new) in mutations(element) {
                    let mut mutated = document.clone();
                    mutated[index] = new;
                    all.push((format!("[{index}]{change}"), mutated));
                }
                let (mut shorter, mut longer) = (elements.clone(), elements.clone());
                shorter.remove(index);
                longer.push(element.clone());
                all.push((format!("[{index}] is removed"), shorter.into()));
                all.push((format!("[{index}] is repeated"), longer.into()));
            }
        }
        Json::Object(entries) => {
            for (key, value) in entries {
                for (change, new) in mutations(value) {
                    let mut mutated = document.clone();
                    mutated[key] = new;
                    all.push((format!(".{key}{change}"), mutated));
                }
                let mut without = entries.clone();
                without.remove(key);
                for name in TEXTS.into_iter().chain([key.to_uppercase().as_str()]) {
                    let mut renamed = without.clone();
                    renamed.insert(name.to_owned(), value.clone());
                    all.push((format!(".{key} is renamed {name:?}"), renamed.into()));
                }
                all.push((format!(".{key} is removed"), without.into()));
            }
            let mut longer = document.clone();
            longer["unknown"] = 1.into();
            all.push((".unknown is added".to_owned(), longer));
        }
        _ => {}
    }
    all
}
