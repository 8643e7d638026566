//! What is written reads back, or is refused when it is written.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use gotype::{GoType, go_methods};

use crate::{encode, from_json, from_postcard, to_json, to_postcard};

fn refusal<T: GoType>(value: &T) -> String {
    serde_json::to_string(&encode(value))
        .unwrap_err()
        .to_string()
}

#[test]
fn a_name_may_have_symbols_and_the_rust_name_still_reads() {
    #[derive(GoType, Debug, PartialEq)]
    enum Unit {
        #[go(tag(json = "°C"))]
        Celsius,
    }
    #[derive(GoType, Debug, PartialEq)]
    struct Reading {
        #[go(tag(json = "Price (€)"))]
        pub price: u8,
        pub unit: Unit,
    }
    let reading = Reading {
        price: 9,
        unit: Unit::Celsius,
    };
    assert_eq!(to_json(&reading), r#"{"Price (€)":9,"unit":"°C"}"#);
    for json in [&to_json(&reading), r#"{"price":9,"unit":"Celsius"}"#] {
        assert_eq!(from_json::<Reading>(json).unwrap(), reading);
    }
}

#[test]
fn names_with_symbols_hide_no_field_of_stored_data() {
    #[derive(GoType)]
    struct Inner {
        pub flat: u8,
    }
    #[derive(GoType)]
    struct Prices {
        #[go(tag(json = "€"))]
        pub net: u8,
        #[go(tag(json = "€"))]
        pub gross: u8,
        #[go(embed, tag(json = "£"))]
        pub inner: Inner,
    }
    let stored = r#"{"net":1,"gross":2,"flat":3}"#;
    assert_eq!(to_json(&from_json::<Prices>(stored).unwrap()), stored);
}

#[test]
fn variants_of_one_name_are_never_confused() {
    #[derive(GoType, Debug, PartialEq)]
    enum Switch {
        #[go(tag(json = "on"))]
        On,
        #[go(tag(json = "on"))]
        Off,
        Stuck,
        #[go(tag(json = "Stuck"))]
        Jammed,
    }
    let all = [Switch::On, Switch::Off, Switch::Jammed];
    assert_eq!(to_json(&all), r#"["On","on","Stuck"]"#);
    assert_eq!(from_json::<[Switch; 3]>(&to_json(&all)).unwrap(), all);
    assert_eq!(from_postcard::<[Switch; 3]>(&to_postcard(&all)), all);
    assert_eq!(
        refusal(&Switch::Stuck),
        "cannot encode `Switch::Stuck`: another variant has its name; rename one with a tag"
    );
}

#[derive(GoType)]
struct InString<T> {
    #[go(tag(json = ",string"))]
    pub value: T,
}

#[test]
fn a_text_form_that_cannot_be_parsed_is_refused() {
    let value = chrono::TimeDelta::seconds(90);
    assert_eq!(
        refusal(&InString { value }),
        "value: cannot encode `TimeDelta`: it has no `FromStr`, so its text form would not read \
         back; remove the option `string`"
    );
}

#[test]
fn a_text_form_that_loses_something_is_refused() {
    #[derive(GoType, PartialEq)]
    #[go(opaque)]
    struct Rounded(f64);
    impl fmt::Display for Rounded {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            write!(f, "{:.1}", self.0)
        }
    }
    impl std::str::FromStr for Rounded {
        type Err = std::num::ParseFloatError;
        fn from_str(text: &str) -> Result<Self, Self::Err> {
            text.parse().map(Self)
        }
    }
    assert_eq!(
        to_json(&[Rounded(0.5), Rounded(f64::NAN)]),
        r#"["0.5","NaN"]"#
    );
    assert!(refusal(&Rounded(0.26)).contains("would read back as another value"));

    let value = jiff::Span::new().milliseconds(1500);
    assert_eq!(to_json(&InString { value }), r#"{"value":"PT1.5S"}"#);
}

#[cfg(unix)]
#[test]
fn a_path_that_is_not_utf8_is_refused() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;
    use std::path::Path;

    let name = OsStr::from_bytes(b"caf\xe9.txt");
    for error in [
        refusal(&InString {
            value: name.to_owned(),
        }),
        refusal(&InString {
            value: Path::new(name).to_owned(),
        }),
        refusal(&InString::<Box<Path>> {
            value: Path::new(name).into(),
        }),
    ] {
        assert!(
            error.contains("would read back as another value"),
            "{error}"
        );
    }
}

#[test]
fn omitzero_asks_through_a_nullable_pointer() {
    #[derive(GoType)]
    struct Quota(pub i8);
    #[go_methods]
    impl Quota {
        pub fn is_zero(&self) -> bool {
            self.0 < 0
        }
    }
    #[derive(GoType)]
    struct Plan {
        #[go(tag(json = ",omitzero"))]
        pub boxed: Option<Box<Quota>>,
        #[go(tag(json = ",omitzero"))]
        pub shared: Option<Arc<Quota>>,
    }
    let plan = |limit: Option<i8>| Plan {
        boxed: limit.map(|limit| Quota(limit).into()),
        shared: limit.map(|limit| Quota(limit).into()),
    };
    assert_eq!(to_json(&[plan(None), plan(Some(-1))]), "[{},{}]");
    assert_eq!(to_json(&plan(Some(0))), r#"{"boxed":0,"shared":0}"#);
}

#[test]
fn omitzero_is_judged_once() {
    #[derive(GoType)]
    struct Asked(pub AtomicU32);
    #[go_methods]
    impl Asked {
        pub fn is_zero(&self) -> bool {
            self.0.fetch_add(1, Ordering::Relaxed) == 0
        }
    }
    #[derive(GoType)]
    struct Stats {
        #[go(tag(json = ",omitzero"))]
        pub asked: Asked,
    }
    #[derive(GoType)]
    enum Report {
        Stats {
            #[go(tag(json = ",omitzero"))]
            asked: Asked,
        },
    }
    let asked = || Asked(0.into());
    let both = (Stats { asked: asked() }, Report::Stats { asked: asked() });
    assert_eq!(to_json(&both), r#"[{},{"Stats":{}}]"#);
    assert_eq!(to_json(&both), r#"[{"asked":2},{"Stats":{"asked":2}}]"#);
}

#[test]
fn a_private_embedded_pointer_reads_back_unless_it_is_shared() {
    #[derive(GoType, Default)]
    struct Stamp {
        pub revision: u8,
    }
    #[derive(GoType, Default)]
    struct Page {
        #[go(embed)]
        stamp: Arc<Stamp>,
    }
    /// It has no zero, so it is built from its fields.
    #[derive(GoType)]
    struct Site {
        #[go(embed)]
        pub page: Page,
        pub host: std::net::IpAddr,
    }
    let json = r#"{"revision":6,"host":"::1"}"#;
    assert_eq!(to_json(&from_json::<Site>(json).unwrap()), json);

    let mut page: Page = from_json(json).unwrap();
    let other = page.stamp.clone();
    let error = crate::merge(&mut page, r#"{"revision":7}"#).unwrap_err();
    assert!(
        error.contains("it is shared, and cannot be replaced"),
        "{error}"
    );
    assert_eq!(other.revision, 6);
}
