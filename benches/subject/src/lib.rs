//! The value that every system reflects on (mirrored in `go/subject.go`), and the right answers.

pub mod data;
pub mod growth;
pub mod service;

#[cfg(feature = "peers")]
use bevy_reflect::{Reflect, reflect_trait};
#[cfg(feature = "peers")]
use facet::Facet;
#[cfg(feature = "peers")]
use facet_tags as db;
use gotype::{GoType, go_interface, go_methods};
use serde::{Deserialize, Serialize};

/// The `column` field tag for bevy_reflect.
#[cfg(feature = "peers")]
#[derive(Reflect)]
pub struct Column(pub &'static str);

#[derive(Debug, PartialEq, Serialize, Deserialize, GoType)]
#[cfg_attr(feature = "peers", derive(Reflect, Facet))]
#[cfg_attr(feature = "peers", reflect(Scorer))]
pub struct Subject {
    #[cfg_attr(feature = "peers", reflect(@Column("c_id")))]
    #[cfg_attr(feature = "peers", facet(db::column = "c_id"))]
    #[go(tag(db = "c_id"))]
    pub id: u32,
    #[cfg_attr(feature = "peers", reflect(@Column("c_name")))]
    #[cfg_attr(feature = "peers", facet(db::column = "c_name"))]
    #[go(tag(db = "c_name"))]
    pub name: String,
    #[cfg_attr(feature = "peers", reflect(@Column("c_ratio")))]
    #[cfg_attr(feature = "peers", facet(db::column = "c_ratio"))]
    #[go(tag(db = "c_ratio"))]
    pub ratio: f64,
    #[cfg_attr(feature = "peers", reflect(@Column("c_active")))]
    #[cfg_attr(feature = "peers", facet(db::column = "c_active"))]
    #[go(tag(db = "c_active"))]
    pub active: bool,
    #[cfg_attr(feature = "peers", reflect(@Column("c_score")))]
    #[cfg_attr(feature = "peers", facet(db::column = "c_score"))]
    #[go(tag(db = "c_score"))]
    pub score: i64,
    #[cfg_attr(feature = "peers", reflect(@Column("c_weight")))]
    #[cfg_attr(feature = "peers", facet(db::column = "c_weight"))]
    #[go(tag(db = "c_weight"))]
    pub weight: f32,
    #[cfg_attr(feature = "peers", reflect(@Column("c_values")))]
    #[cfg_attr(feature = "peers", facet(db::column = "c_values"))]
    #[go(tag(db = "c_values"))]
    pub values: Vec<i64>,
    #[cfg_attr(feature = "peers", reflect(@Column("c_inner")))]
    #[cfg_attr(feature = "peers", facet(db::column = "c_inner"))]
    #[go(tag(db = "c_inner"))]
    pub inner: Inner,
}

#[derive(Debug, PartialEq, Serialize, Deserialize, GoType)]
#[cfg_attr(feature = "peers", derive(Reflect, Facet))]
pub struct Inner {
    pub level: i64,
    pub points: Vec<Point>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize, GoType)]
#[cfg_attr(feature = "peers", derive(Reflect, Facet))]
#[cfg_attr(feature = "peers", reflect(Planar))]
pub struct Point {
    pub x: i64,
    pub y: i64,
}

#[rustfmt::skip]
#[go_methods]
impl Subject {
    pub fn add(&self, a: i64, b: i64) -> i64 { self.score + a + b }
    pub fn count(&self) -> i64 { self.values.len() as i64 }
    pub fn is_active(&self) -> bool { self.active }
    pub fn level(&self) -> i64 { self.inner.level }
    pub fn mix(&self, a: i64, b: i64) -> i64 { self.score + a * b }
    pub fn reset(&mut self) { self.score = 0 }
    pub fn scale(&self, by: f64) -> f64 { self.ratio * by }
    pub fn sub(&self, a: i64, b: i64) -> i64 { self.score + a - b }
}

/// The interface that `Subject` has.
#[go_interface]
#[cfg_attr(feature = "peers", reflect_trait)]
pub trait Scorer {
    fn level(&self) -> i64;
    fn mix(&self, a: i64, b: i64) -> i64;
}

/// The interface that only `Point` has.
#[go_interface]
#[cfg_attr(feature = "peers", reflect_trait)]
pub trait Planar {
    fn norm(&self) -> i64;
}

#[rustfmt::skip]
impl Scorer for Subject {
    fn level(&self) -> i64 { self.level() }
    fn mix(&self, a: i64, b: i64) -> i64 { self.mix(a, b) }
}

impl Planar for Point {
    fn norm(&self) -> i64 {
        self.x.abs() + self.y.abs()
    }
}

pub const SCORE_INDEX: usize = 4;
pub const SCORE: i64 = 42;
/// `mix(3, 4)`.
pub const MIX: i64 = 54;
/// `inner.points[2].y`.
pub const PATH: i64 = 6;
/// Summed lengths of the field names and of their tags.
pub const NAMES_AND_TAGS: usize = 94;
/// Every number in `many()`, floats truncated.
pub const SUM: i64 = 675_500;

pub fn one(id: u32) -> Subject {
    Subject {
        id,
        name: format!("subject-{id}"),
        ratio: 1.5,
        active: true,
        score: SCORE,
        weight: 5.25,
        values: vec![10, 20, 30, 40],
        inner: Inner {
            level: 7,
            points: [1, 3, 5].map(|x| Point { x, y: x + 1 }).into(),
        },
    }
}

pub fn many() -> Vec<Subject> {
    (0..1000).map(one).collect()
}

pub fn json() -> String {
    serde_json::to_string(&many()).unwrap()
}
