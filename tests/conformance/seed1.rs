//! Generated from seed 1, together with the Go program that printed `seed1.txt`. Change neither by hand.

#![allow(unused, clippy::all, reason = "generated code, which is odd on purpose")]

use crate::drivers::*;

#[derive(gotype::GoType)]
#[go(transparent)]
pub struct U0(pub i64);

#[gotype::go_methods]
impl U0 {
    pub fn get_a(&mut self, a0: i64) -> i64 { self.0 = self.0.wrapping_add(1); (self.0 as i64).wrapping_add(2_000_000) }
}

#[gotype::go_methods]
impl U0 {
    pub fn area(&mut self, a0: i64) -> i64 { self.0 = self.0.wrapping_add(1); (self.0 as i64).wrapping_add(1_000_000) }
    fn peek(&mut self, a0: i64) -> i64 { self.0 = self.0.wrapping_add(1); (self.0 as i64).wrapping_add(3_000_000) }
}

fn new_u0() -> U0 {
    U0(63_i64)
}

#[derive(gotype::GoType)]
#[go(transparent)]
pub struct N1(pub i64);

#[gotype::go_methods]
impl N1 {
    pub fn run(&self, a0: i64) -> String { format!("N1.run({a0})@{}", self.0) }
}

#[gotype::go_methods]
impl N1 {
    fn hush(&self, a0: i64) -> i64 { (self.0 as i64).wrapping_add(4_000_000) }
}

mod more_n1 {
use super::N1;
#[gotype::go_methods]
impl N1 {
    pub fn get2(&self) -> String { format!("N1.get2()@{}", self.0) }
    pub fn zap(&self, a0: &str) -> String { format!("N1.zap({a0})@{}", self.0) }
}
}

fn new_n1() -> N1 {
    N1(9223372036854775807_i64)
}

#[derive(gotype::GoType)]
#[go(transparent)]
pub struct N2(pub String);

#[gotype::go_methods]
impl N2 {
    pub fn get_a(&self, a0: i64) -> i64 { (self.0.len() as i64).wrapping_add(8_000_000) }
    pub fn get2(&self) -> String { format!("N2.get2()@{}", self.0.len()) }
}

#[gotype::go_methods]
impl N2 {
    fn peek(&self, a0: i64) -> i64 { (self.0.len() as i64).wrapping_add(10_000_000) }
}

fn new_n2() -> N2 {
    N2(String::from("two words"))
}

#[derive(gotype::GoType)]
#[go(transparent)]
pub struct N3(pub Vec<i64>);

#[gotype::go_methods]
impl N3 {
    pub fn get2(&self) -> String { format!("N3.get2()@{}", self.0.len()) }
    fn hush(&mut self, a0: i64) -> i64 { self.0.clear(); (self.0.len() as i64).wrapping_add(12_000_000) }
}

fn new_n3() -> N3 {
    N3(vec![53_i64, 4294967361_i64])
}

#[derive(gotype::GoType)]
#[go(transparent)]
pub struct N4(pub bool);

fn new_n4() -> N4 {
    N4(true)
}

#[derive(gotype::GoType)]
pub struct S0 {
    #[go(tag(x_y = "\\", db = ""))] state: i64,
    #[go(tag = r#"ab:"" ключ:"" x_y:"7\u00e9""#)] inner: Vec<String>,
}

#[gotype::go_methods]
impl S0 {
    pub fn geta(&self, a0: &str) -> String { format!("S0.geta({a0})@{}", self.state) }
}

#[gotype::go_methods]
impl S0 {
    pub fn get(&mut self, a0: i32) -> String { self.state += 1000; format!("S0.get({a0})@{}", self.state) }
    pub fn run(&mut self) { self.state += 1000; }
}

mod more_s0 {
use super::S0;
#[gotype::go_methods]
impl S0 {
    pub fn get2(&self) -> String { format!("S0.get2()@{}", self.state) }
}
}

fn new_s0() -> S0 {
    S0 { state: 1_i64, inner: vec![String::from("back\\slash")] }
}

#[derive(gotype::GoType)]
pub struct S1 {
    pub(crate) peek: i16,
    #[go(tag(x_y = "x", db = "7", ab = ""))] state: i64,
    pub(crate) cache: String,
}

#[gotype::go_methods]
impl S1 {
    fn hush(&self) -> String { format!("S1.hush()@{}", self.state) }
    pub fn zap(&self, a0: i64, a1: bool) -> (String, i64) { (format!("S1.zap({a0},{a1})@{}", self.state), (self.state as i64).wrapping_add(18_000_000)) }
}

fn new_s1() -> S1 {
    S1 { peek: -32768_i16, state: 1_i64, cache: String::from("héllo") }
}

#[derive(gotype::GoType)]
pub struct S2 {
    #[go(tag(db = ": "))] pub zap: N1,
    #[go(embed)] pub s0: S0,
    state: i64,
    #[go(tag = r#"ab:"7"  db:"""#)] #[go(export)] id2: N4,
}

#[gotype::go_methods]
impl S2 {
    pub fn run(&mut self, a0: i64) -> i64 { self.state += 1000; (self.state as i64).wrapping_add(20_000_000) }
}

#[gotype::go_methods]
impl S2 {
    pub fn get2(&self) -> String { format!("S2.get2()@{}", self.state) }
    pub fn get(&self, a0: i64) -> String { format!("S2.get({a0})@{}", self.state) }
}

fn new_s2() -> S2 {
    S2 { zap: N1(2437064621830909209_i64), s0: S0 { state: 1_i64, inner: vec![String::from("back\\slash"), String::from("héllo")] }, state: 2_i64, id2: N4(true) }
}

#[derive(gotype::GoType)]
pub struct S3 {
    #[go(embed)] pub s2: S2,
    #[go(tag = r#"a-b:"""#)] inner: u64,
    #[go(tag(db = "🦀世界", ab = "id\u{9},"))] #[go(export)] run: S2,
}

fn new_s3() -> S3 {
    S3 { s2: S2 { zap: N1(0_i64), s0: S0 { state: 1_i64, inner: <Vec<String>>::new() }, state: 2_i64, id2: N4(true) }, inner: 70_u64, run: S2 { zap: N1(9223372036854775807_i64), s0: S0 { state: 3_i64, inner: vec![String::from("go"), String::from("two words")] }, state: 4_i64, id2: N4(true) } }
}

#[derive(gotype::GoType)]
pub struct S4 {
    inner: u64,
    pub s1: i16,
    #[go(tag(a = "x,a:"))] state: i64,
    #[go(tag = r#"a-b:"\101'"  db:"\t\bé"  ab:"\a""#)] pub get2: f32,
    #[go(embed)] pub s2: S2,
}

#[gotype::go_methods]
impl S4 {
    pub fn geta(&self, a0: &str) -> String { format!("S4.geta({a0})@{}", self.state) }
}

#[gotype::go_methods]
impl S4 {
    pub fn get_a(&self, a0: i64) -> i64 { (self.state as i64).wrapping_add(22_000_000) }
}

#[gotype::go_methods]
impl S4 {
    fn hush(&mut self, a0: i64) -> i64 { self.state += 1000; (self.state as i64).wrapping_add(23_000_000) }
    pub fn area(&self, a0: i32) -> String { format!("S4.area({a0})@{}", self.state) }
}

fn new_s4() -> S4 {
    S4 { inner: 86_u64, s1: -29704_i16, state: 1_i64, get2: 0.0_f32, s2: S2 { zap: N1(-9223372036854775808_i64), s0: S0 { state: 2_i64, inner: <Vec<String>>::new() }, state: 3_i64, id2: N4(true) } }
}

#[derive(gotype::GoType)]
pub struct S5 {
    pub get_a: u16,
    #[go(embed)] #[go(tag = r#"x_y:"" a-b:"" ключ:"\b""#)] pub s3: S3,
    #[go(embed)] #[go(tag = r#"ab:"id" ключ:"\x41" a-b:"'\t`""#)] pub s4: S4,
}

fn new_s5() -> S5 {
    S5 { get_a: 1_u16, s3: S3 { s2: S2 { zap: N1(19990_i64), s0: S0 { state: 1_i64, inner: vec![String::from("back\\slash"), String::from("世界")] }, state: 2_i64, id2: N4(true) }, inner: 6208504972237465498_u64, run: S2 { zap: N1(-91_i64), s0: S0 { state: 3_i64, inner: vec![String::from("tab\u{9}nl\u{a}")] }, state: 4_i64, id2: N4(true) } }, s4: S4 { inner: 1_u64, s1: -27248_i16, state: 5_i64, get2: 9.999999980506448e+18_f32, s2: S2 { zap: N1(19990_i64), s0: S0 { state: 6_i64, inner: <Vec<String>>::new() }, state: 7_i64, id2: N4(true) } } }
}

#[derive(gotype::GoType)]
pub struct H6 {
    pub(crate) state: i64,
    #[go(embed)] #[go(tag = r#"db:"\a""#)] #[go(export)] s1: S1,
    #[go(tag(a = "世界é", db = "", ab = "\\"))] pub get2: N1,
    pub id: String,
    #[go(embed)] #[go(tag = r#"ab:"a:\a""#)] pub s0: S0,
}

#[gotype::go_methods]
impl H6 {
    pub fn get_a(&mut self) { self.state += 1000; }
    fn peek(&mut self, a0: i64) -> i64 { self.state += 1000; (self.state as i64).wrapping_add(27_000_000) }
    pub fn get(&mut self, a0: i64) -> String { self.state += 1000; format!("H6.get({a0})@{}", self.state) }
    pub fn run(&mut self, a0: i64) -> String { self.state += 1000; format!("H6.run({a0})@{}", self.state) }
}

fn new_h6() -> H6 {
    H6 { state: 1_i64, s1: S1 { peek: -20443_i16, state: 2_i64, cache: String::from("世界") }, get2: N1(-4272943584363245684_i64), id: String::from("two words"), s0: S0 { state: 3_i64, inner: vec![String::from("a")] } }
}

#[derive(gotype::GoType)]
#[go(export)]
pub struct S7 {
    #[go(embed)] s2: S2,
    #[go(embed)] n4: N4,
    #[go(tag = r#"x_y:"" a:"\x00omitempty:""#)] get: String,
    #[go(tag = "ab:\"\"  a:\"\\f{}\"  x_y:\"#\"")] size_x: i32,
}

fn new_s7() -> S7 {
    S7 { s2: S2 { zap: N1(0_i64), s0: S0 { state: 1_i64, inner: vec![String::from("世界")] }, state: 2_i64, id2: N4(true) }, n4: N4(false), get: String::from("a"), size_x: 129408_i32 }
}

#[derive(gotype::GoType)]
pub struct S8 {
    #[go(embed)] #[go(tag = "a:\"#x\" ключ:\"\\u00e9\" a-b:\"\"")] pub s0: S0,
    cache: f32,
    #[go(tag(db = "{}", a = "{}`,", x_y = "{}#,"))] state: i64,
    pub id2: u32,
}

#[gotype::go_methods]
impl S8 {
    pub fn run(&mut self) { self.state += 1000; }
    pub fn get2(&self) -> String { format!("S8.get2()@{}", self.state) }
}

mod more_s8 {
use super::S8;
#[gotype::go_methods]
impl S8 {
    pub fn get_a(&mut self, a0: i64) -> i64 { self.state += 1000; (self.state as i64).wrapping_add(30_000_000) }
}
}

fn new_s8() -> S8 {
    S8 { s0: S0 { state: 1_i64, inner: vec![String::from("back\\slash")] }, cache: 1.5_f32, state: 2_i64, id2: 4294967295_u32 }
}

#[derive(gotype::GoType)]
pub struct H9 {
    state: i64,
    #[go(embed)] #[go(tag = r#"x_y:"é,\u4E16" a-b:"" db:"""#)] #[go(export)] s7: S7,
    pub id2: isize,
    pub id: U0,
    #[go(export)] size_x: Vec<i64>,
}

#[gotype::go_methods]
impl H9 {
    pub fn get_a(&mut self, a0: i64) -> i64 { self.state += 1000; (self.state as i64).wrapping_add(34_000_000) }
}

#[gotype::go_methods]
impl H9 {
    pub fn geta(&self, a0: &str) -> String { format!("H9.geta({a0})@{}", self.state) }
    fn hush(&self, a0: i64) -> i64 { (self.state as i64).wrapping_add(35_000_000) }
}

mod more_h9 {
use super::H9;
#[gotype::go_methods]
impl H9 {
    pub fn area(&self, a0: i32) -> String { format!("H9.area({a0})@{}", self.state) }
}
}

fn new_h9() -> H9 {
    H9 { state: 1_i64, s7: S7 { s2: S2 { zap: N1(9223372036854775807_i64), s0: S0 { state: 2_i64, inner: vec![String::from("back\\slash"), String::from("back\\slash")] }, state: 3_i64, id2: N4(true) }, n4: N4(false), get: String::from("two words"), size_x: 0_i32 }, id2: -9223372036854775808_isize, id: U0(-86_i64), size_x: vec![-9223372036854775808_i64, -97_i64] }
}

#[derive(gotype::GoType)]
pub struct S10 {
    #[go(tag(db = ":{}omitempty", a = "id`,", ab = "id:,"))] pub size_x: S8,
    #[go(tag(x_y = "", ab = ""))] state: i64,
    #[go(tag = r#"db:"\xc3\xa9\n" ab:"""#)] #[go(export)] id2: Vec<String>,
}

#[gotype::go_methods]
impl S10 {
    pub fn area(&mut self, a0: i32) -> String { self.state += 1000; format!("S10.area({a0})@{}", self.state) }
}

#[gotype::go_methods]
impl S10 {
    fn peek(&self, a0: i64) -> i64 { (self.state as i64).wrapping_add(38_000_000) }
    pub fn get_a(&mut self, a0: i64) -> i64 { self.state += 1000; (self.state as i64).wrapping_add(39_000_000) }
}

fn new_s10() -> S10 {
    S10 { size_x: S8 { s0: S0 { state: 1_i64, inner: <Vec<String>>::new() }, cache: 0.0_f32, state: 2_i64, id2: 1_u32 }, state: 3_i64, id2: vec![String::from("tab\u{9}nl\u{a}"), String::from("a")] }
}

#[derive(gotype::GoType)]
pub struct H11 {
    #[go(tag(db = "🦀id,", ab = ""))] hush: usize,
    #[go(tag = r#"db:"" ключ:"\\""#)] pub(crate) state: i64,
    #[go(tag = r#"a-b:""  ab:""  a:"\101 ""#)] pub name: i16,
    pub s10: u8,
    #[go(tag = r#"ab:"\344\270\226" db:"🦀\u00e9""#)] pub id2: i32,
    #[go(embed)] #[go(tag(db = "", x_y = "'", a = " -{}"))] pub s1: S1,
    #[go(embed)] #[go(tag(a = "x", x_y = "#id"))] h9: H9,
    #[go(tag(a = ""))] pub size_x: i64,
}

#[gotype::go_methods]
impl H11 {
    pub fn get(&self, a0: i64) -> String { format!("H11.get({a0})@{}", self.state) }
}

#[gotype::go_methods]
impl H11 {
    pub fn zap(&self) {  }
}

fn new_h11() -> H11 {
    H11 { hush: 1_usize, state: 1_i64, name: -25_i16, s10: 119_u8, id2: 1202531051_i32, s1: S1 { peek: 32767_i16, state: 2_i64, cache: String::from("世界") }, h9: H9 { state: 3_i64, s7: S7 { s2: S2 { zap: N1(6498138518941623587_i64), s0: S0 { state: 4_i64, inner: vec![String::from("two words")] }, state: 5_i64, id2: N4(true) }, n4: N4(true), get: String::from("tab\u{9}nl\u{a}"), size_x: 55296_i32 }, id2: 97_isize, id: U0(4294967361_i64), size_x: vec![233_i64] }, size_x: 9223372036854775807_i64 }
}

#[derive(gotype::GoType)]
pub struct S12 {
    #[go(embed)] #[go(tag = r#"db:""  ab:"\xc3\xa9\r'"  a:"\vid""#)] pub s10: S10,
    pub(crate) state: i64,
    #[go(tag(x_y = ""))] #[go(export)] name: Vec<String>,
    #[go(embed)] #[go(tag(ab = "7", x_y = ""))] u0: U0,
    #[go(tag = r#"db:"\r\U0001f980\xc3\xa9" a:"\a""#)] pub run: bool,
}

#[gotype::go_methods]
impl S12 {
    pub fn area(&mut self, a0: i32) -> String { self.state += 1000; format!("S12.area({a0})@{}", self.state) }
}

#[gotype::go_methods]
impl S12 {
    fn peek(&mut self, a0: i64) -> i64 { self.state += 1000; (self.state as i64).wrapping_add(42_000_000) }
}

fn new_s12() -> S12 {
    S12 { s10: S10 { size_x: S8 { s0: S0 { state: 1_i64, inner: vec![String::from("a")] }, cache: 1.5_f32, state: 2_i64, id2: 4_u32 }, state: 3_i64, id2: vec![String::from("héllo")] }, state: 4_i64, name: vec![String::from("back\\slash"), String::from("say \"hi\"")], u0: U0(-9223372036854775808_i64), run: true }
}

#[derive(gotype::GoType)]
pub struct S13 {
    #[go(tag = r#"a:"\u4E16\344\270\226\101" x_y:"\\\r" a-b:"\"\U0001f980""#)] pub get: i16,
    inner: u64,
    #[go(tag = r#"db:"é\x41omitempty""#)] state: i64,
}

#[gotype::go_methods]
impl S13 {
    pub fn area(&self, a0: i32) -> String { format!("S13.area({a0})@{}", self.state) }
}

mod more_s13 {
use super::S13;
#[gotype::go_methods]
impl S13 {
    pub fn zap(&self, a0: i64) -> String { format!("S13.zap({a0})@{}", self.state) }
    pub fn get2(&self) {  }
    pub fn get_a(&mut self, a0: i64) -> i64 { self.state += 1000; (self.state as i64).wrapping_add(47_000_000) }
}
}

fn new_s13() -> S13 {
    S13 { get: 32767_i16, inner: 1_u64, state: 1_i64 }
}

#[derive(gotype::GoType)]
pub struct H14 {
    state: i64,
    #[go(tag(ab = "", x_y = ""))] pub size_x: f32,
    #[go(tag(db = "\u{a}\\,"))] pub run: u64,
}

#[gotype::go_methods]
impl H14 {
    fn hush(&mut self, a0: i64) -> i64 { self.state += 1000; (self.state as i64).wrapping_add(49_000_000) }
}

mod more_h14 {
use super::H14;
#[gotype::go_methods]
impl H14 {
    pub fn zap(&self) {  }
}
}

fn new_h14() -> H14 {
    H14 { state: 1_i64, size_x: 1.0000000150474662e+30_f32, run: 18446744073709551615_u64 }
}

#[derive(gotype::GoType)]
pub struct S15 {
    #[go(embed)] #[go(tag = r#"x_y:"omitempty\101a:" ключ:"\xc3\xa9" a:"\344\270\226""#)] pub s8: S8,
    #[go(embed)] pub s7: S7,
    #[go(tag = r#"a-b:"omitempty\b\f" ключ:"\u00e9""#)] pub size_x: i16,
}

fn new_s15() -> S15 {
    S15 { s8: S8 { s0: S0 { state: 1_i64, inner: vec![String::from("tab\u{9}nl\u{a}"), String::from("back\\slash")] }, cache: 16777216.0_f32, state: 2_i64, id2: 3551231759_u32 }, s7: S7 { s2: S2 { zap: N1(9223372036854775807_i64), s0: S0 { state: 3_i64, inner: vec![String::from("say \"hi\""), String::from("go")] }, state: 4_i64, id2: N4(true) }, n4: N4(true), get: String::from("tab\u{9}nl\u{a}"), size_x: -2147483648_i32 }, size_x: 6356_i16 }
}

#[gotype::go_interface]
pub trait I0 {
    fn get_a(&mut self, a0: i64) -> i64;
}

fn use_i0(x: gotype::Any<'_>) -> Option<Vec<String>> {
    let mut it = x.assert_iface::<dyn I0>().ok()?;
    let mut out = Vec::new();
    out.push(I0::get_a(&mut it, 7).result_text());
    out.push(format!("I7:{}", it.assert_iface::<dyn I7>().is_ok()));
    Some(out)
}

#[gotype::go_interface]
pub trait I1 {
    fn get_a(&mut self) -> String;
}

fn use_i1(x: gotype::Any<'_>) -> Option<Vec<String>> {
    let mut it = x.assert_iface::<dyn I1>().ok()?;
    let mut out = Vec::new();
    out.push(I1::get_a(&mut it).result_text());
    out.push(format!("I5:{}", it.assert_iface::<dyn I5>().is_ok()));
    Some(out)
}

#[gotype::go_interface]
pub trait I2 {
    fn zap(&self, a0: i64, a1: bool) -> (String, i64);
    fn hush(&mut self) -> String;
}

fn use_i2(x: gotype::Any<'_>) -> Option<Vec<String>> {
    let mut it = x.assert_iface::<dyn I2>().ok()?;
    let mut out = Vec::new();
    out.push(I2::zap(&it, 7, true).result_text());
    out.push(I2::hush(&mut it).result_text());
    out.push(format!("I0:{}", it.assert_iface::<dyn I0>().is_ok()));
    Some(out)
}

#[gotype::go_interface]
pub trait I3 {
    fn hush(&mut self) -> String;
}

fn use_i3(x: gotype::Any<'_>) -> Option<Vec<String>> {
    let mut it = x.assert_iface::<dyn I3>().ok()?;
    let mut out = Vec::new();
    out.push(I3::hush(&mut it).result_text());
    out.push(format!("I1:{}", it.assert_iface::<dyn I1>().is_ok()));
    Some(out)
}

#[gotype::go_interface]
pub trait I4 {
    fn hush(&mut self) -> String;
}

fn use_i4(x: gotype::Any<'_>) -> Option<Vec<String>> {
    let mut it = x.assert_iface::<dyn I4>().ok()?;
    let mut out = Vec::new();
    out.push(I4::hush(&mut it).result_text());
    out.push(format!("I5:{}", it.assert_iface::<dyn I5>().is_ok()));
    Some(out)
}

#[gotype::go_interface]
pub trait I5 {
    fn hush(&mut self) -> String;
}

fn use_i5(x: gotype::Any<'_>) -> Option<Vec<String>> {
    let mut it = x.assert_iface::<dyn I5>().ok()?;
    let mut out = Vec::new();
    out.push(I5::hush(&mut it).result_text());
    out.push(format!("I0:{}", it.assert_iface::<dyn I0>().is_ok()));
    Some(out)
}

#[gotype::go_interface]
pub trait I6 {
    fn get(&mut self);
}

fn use_i6(x: gotype::Any<'_>) -> Option<Vec<String>> {
    let mut it = x.assert_iface::<dyn I6>().ok()?;
    let mut out = Vec::new();
    out.push(I6::get(&mut it).result_text());
    out.push(format!("I3:{}", it.assert_iface::<dyn I3>().is_ok()));
    Some(out)
}

#[gotype::go_interface]
pub trait I7 {
    fn hush(&mut self, a0: i64) -> i64;
}

fn use_i7(x: gotype::Any<'_>) -> Option<Vec<String>> {
    let mut it = x.assert_iface::<dyn I7>().ok()?;
    let mut out = Vec::new();
    out.push(I7::hush(&mut it, 7).result_text());
    out.push(format!("I5:{}", it.assert_iface::<dyn I5>().is_ok()));
    Some(out)
}

fn interfaces() -> Vec<InterfaceRow> {
    vec![
        ("I0", gotype::Type::of::<dyn I0>(), use_i0),
        ("I1", gotype::Type::of::<dyn I1>(), use_i1),
        ("I2", gotype::Type::of::<dyn I2>(), use_i2),
        ("I3", gotype::Type::of::<dyn I3>(), use_i3),
        ("I4", gotype::Type::of::<dyn I4>(), use_i4),
        ("I5", gotype::Type::of::<dyn I5>(), use_i5),
        ("I6", gotype::Type::of::<dyn I6>(), use_i6),
        ("I7", gotype::Type::of::<dyn I7>(), use_i7),
    ]
}

#[derive(gotype::GoType, Clone)]
#[go(transparent)]
pub struct C0(pub i64);

#[derive(gotype::GoType, Clone)]
#[go(transparent)]
pub struct C1(pub isize);

#[derive(gotype::GoType, Clone)]
#[go(transparent)]
pub struct C2(pub f32);

#[derive(gotype::GoType, Clone)]
#[go(transparent)]
pub struct C3(pub bool);

#[derive(gotype::GoType, Clone)]
#[go(transparent)]
pub struct C4(pub String);

#[derive(gotype::GoType, Clone)]
#[go(transparent)]
pub struct C5(pub Vec<u8>);

#[derive(gotype::GoType, Clone)]
#[go(transparent)]
pub struct C6(pub Vec<char>);

#[derive(gotype::GoType, Clone)]
#[go(transparent)]
pub struct C7(pub Vec<i64>);

#[derive(gotype::GoType, Clone)]
#[go(transparent)]
pub struct C8(pub isize);

#[derive(gotype::GoType, Clone)]
pub struct R0 {
    pub id: i64,
    pub name: Vec<char>,
    pub left: i32,
}

#[derive(gotype::GoType, Clone)]
pub struct R1 {
    pub id: i64,
    pub name: Vec<char>,
    pub left: i32,
}

#[derive(gotype::GoType, Clone)]
pub struct R2 {
    #[go(tag(a = "\u{a}", x_y = "\\é"))] pub id: i64,
    #[go(tag(ab = "\u{9}7é"))] pub name: Vec<char>,
    #[go(tag = r#"db:"\x00\x41"  ab:"\a\"""#)] pub left: i32,
}

#[derive(gotype::GoType, Clone)]
pub struct R3 {
    pub id2: i64,
    pub name: Vec<char>,
    pub left: i32,
}

#[derive(gotype::GoType, Clone)]
pub struct R4 {
    pub id: u64,
    pub name: Vec<char>,
    pub left: i32,
}

#[derive(gotype::GoType, Clone)]
pub struct R5 {
    pub name: Vec<char>,
    pub left: i32,
    pub id: i64,
}

#[derive(gotype::GoType, Clone)]
pub struct R6 {
    pub id: i64,
    pub name: Vec<char>,
}

fn targets() -> Vec<TargetRow> {
    vec![
        ("i8", gotype::Type::of::<i8>()),
        ("i16", gotype::Type::of::<i16>()),
        ("i32", gotype::Type::of::<i32>()),
        ("i64", gotype::Type::of::<i64>()),
        ("isize", gotype::Type::of::<isize>()),
        ("u8", gotype::Type::of::<u8>()),
        ("u16", gotype::Type::of::<u16>()),
        ("u32", gotype::Type::of::<u32>()),
        ("u64", gotype::Type::of::<u64>()),
        ("usize", gotype::Type::of::<usize>()),
        ("f32", gotype::Type::of::<f32>()),
        ("f64", gotype::Type::of::<f64>()),
        ("bool", gotype::Type::of::<bool>()),
        ("String", gotype::Type::of::<String>()),
        ("Vec<u8>", gotype::Type::of::<Vec<u8>>()),
        ("Vec<char>", gotype::Type::of::<Vec<char>>()),
        ("Vec<i64>", gotype::Type::of::<Vec<i64>>()),
        ("C0", gotype::Type::of::<C0>()),
        ("Vec<C0>", gotype::Type::of::<Vec<C0>>()),
        ("C1", gotype::Type::of::<C1>()),
        ("C2", gotype::Type::of::<C2>()),
        ("C3", gotype::Type::of::<C3>()),
        ("C4", gotype::Type::of::<C4>()),
        ("C5", gotype::Type::of::<C5>()),
        ("C6", gotype::Type::of::<C6>()),
        ("C7", gotype::Type::of::<C7>()),
        ("C8", gotype::Type::of::<C8>()),
        ("R0", gotype::Type::of::<R0>()),
        ("R1", gotype::Type::of::<R1>()),
        ("R2", gotype::Type::of::<R2>()),
        ("R3", gotype::Type::of::<R3>()),
        ("R4", gotype::Type::of::<R4>()),
        ("R5", gotype::Type::of::<R5>()),
        ("R6", gotype::Type::of::<R6>()),
    ]
}

#[derive(gotype::GoType)]
#[go(transparent)]
pub struct J0(pub i32);

#[derive(gotype::GoType)]
#[go(transparent)]
pub struct K1(pub String);

#[derive(gotype::GoType)]
pub struct J2 {
    pub size_x: Vec<i64>,
    #[go(tag = r#"json:"$ref""#)] pub name: Vec<String>,
    cache: String,
}

#[derive(gotype::GoType)]
pub struct J3 {
    #[go(embed)] #[go(tag = r#"json:"userID,omitempty""#)] k1: K1,
    #[go(tag = r#"db:"other,omitempty""#)] pub size_x: K1,
    pub name: Vec<J0>,
    #[go(tag(json = ",string,omitempty"))] pub left: i8,
    #[go(tag(json = "left"))] pub note: J0,
}

#[derive(gotype::GoType)]
pub struct K4 {
    #[go(embed)] #[go(tag(json = "userID,omitempty"))] k1: K1,
    #[go(tag(json = ",omitempty"))] pub size_x: String,
    #[go(embed)] #[go(tag(json = "a-b,string,omitempty"))] pub j3: J3,
    #[go(tag(json = ""))] pub note: i32,
    #[go(embed)] #[go(tag = r#"json:"name,string""#)] pub j0: J0,
    #[go(tag = r#"json:"größe""#)] cache: K1,
    #[go(tag = r#"json:"id,omitempty,string""#)] pub left: u64,
}

#[derive(gotype::GoType)]
pub struct K5 {
    pub size_x: i8,
    #[go(tag = r#"json:",omitempty""#)] pub note: Option<u16>,
    #[go(embed)] k1: K1,
    #[go(embed)] #[go(tag(json = "id,omitempty"))] pub j2: J2,
}

#[derive(gotype::GoType)]
pub struct J6 {
    #[go(embed)] k1: K1,
    #[go(embed)] k5: K5,
    #[go(embed)] pub j3: J3,
    pub id: i8,
}

#[derive(gotype::GoType)]
pub struct J7 {
    #[go(embed)] pub j3: J3,
    #[go(tag(json = "-"))] pub name: Option<String>,
    #[go(tag = r#"db:"other,omitempty" json:"-,omitempty,string""#)] pub left: String,
    #[go(tag = r#"json:",omitempty""#)] pub id: bool,
}

#[derive(gotype::GoType)]
pub struct J8 {
    #[go(tag = r#"json:"$ref,omitempty""#)] pub size_x: String,
    #[go(embed)] pub j6: J6,
    #[go(tag(json = "id"))] pub name: usize,
    #[go(tag(json = "a-b"))] pub left: u16,
    #[go(tag = r#"json:"-,omitempty""#)] pub note: u64,
}

#[derive(gotype::GoType)]
pub struct J9 {
    #[go(tag(json = ""))] pub note: usize,
    #[go(tag(json = "-"))] pub size_x: Vec<i64>,
}

#[derive(gotype::GoType)]
pub struct K10 {
    pub size_x: K1,
    #[go(tag = r#"db:"other,omitempty" json:"a-b,omitempty""#)] pub left: Option<isize>,
    pub id: i16,
    #[go(tag = r#"db:"other,omitempty""#)] pub name: Vec<String>,
}

#[derive(gotype::GoType)]
pub struct K11 {
    #[go(embed)] pub j2: J2,
    #[go(embed)] k4: K4,
    cache: String,
    #[go(tag = r#"db:"other,omitempty" json:",omitempty""#)] pub size_x: u8,
    #[go(embed)] #[go(tag = r#"json:"größe""#)] pub j0: J0,
}

pub fn ask() {
    fields_facts("U0", gotype::Type::of::<U0>(), &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""], &[]);
    fields_facts("N1", gotype::Type::of::<N1>(), &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""], &[]);
    fields_facts("N2", gotype::Type::of::<N2>(), &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""], &[]);
    fields_facts("N3", gotype::Type::of::<N3>(), &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""], &[]);
    fields_facts("N4", gotype::Type::of::<N4>(), &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""], &[]);
    fields_facts("S0", gotype::Type::of::<S0>(), &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""], &["state"]);
    fields_facts("S1", gotype::Type::of::<S1>(), &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""], &[]);
    fields_facts("S2", gotype::Type::of::<S2>(), &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""], &[]);
    fields_facts("S3", gotype::Type::of::<S3>(), &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""], &["run"]);
    fields_facts("S4", gotype::Type::of::<S4>(), &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""], &[]);
    fields_facts("S5", gotype::Type::of::<S5>(), &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""], &[]);
    fields_facts("H6", gotype::Type::of::<H6>(), &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""], &["get2"]);
    fields_facts("S7", gotype::Type::of::<S7>(), &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""], &[]);
    fields_facts("S8", gotype::Type::of::<S8>(), &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""], &[]);
    fields_facts("H9", gotype::Type::of::<H9>(), &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""], &[]);
    fields_facts("S10", gotype::Type::of::<S10>(), &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""], &[]);
    fields_facts("H11", gotype::Type::of::<H11>(), &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""], &["hush"]);
    fields_facts("S12", gotype::Type::of::<S12>(), &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""], &[]);
    fields_facts("S13", gotype::Type::of::<S13>(), &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""], &[]);
    fields_facts("H14", gotype::Type::of::<H14>(), &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""], &["run"]);
    fields_facts("S15", gotype::Type::of::<S15>(), &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""], &[]);
    tags_facts(&["", " ", "x_y:\":\" ab:\"\\xc3\\xa9 ", "a:\"\"", "ключ::\"\" ", "ключ:\"\"b a:\"\" ", "ab:\"\" x_y:\",\" ", "ab:\"\"  ключ:\"\\xc3\\xa9{}-\" db\":\"x\\n\u{9} \" ", "ключ:\u{9}\"\"\u{85}", "a-b \"\\101\\f\\'\"  ", "ab:\"\" x_y:\"\"\\400'\u{85}\" a:\"\" ", "ключ:\"'\\t\\a\"x_y:\"\\x41\" ", "ab\"\\q\\n\" a:\"\" a-b:\"\\x41\" ", "ab:\"\\101\" a-b:\"a:omitempty7\"  ", "ключ:\"\" ", "ab:\",'\"ключ:\"\" ab:\"\"  ", "ключ:\"\\101\\344\\270\\226\" a-b:\"世界\\\"\\xc3\\xa9\" ", "ключ:\"世界\"  db:\"\\t\"\u{a0} x_y:\"\\b\\u4E16\" ", "db\\\"a:\"\\nid\\q\" ", "x_y:\"`\\f\\\"\"", "x_y:\"\\xc3\\xa9:'\" a-b:\"db:\"#,\" ", "ab:\"\\101\"  db:\"🦀#\\u4E16\" ", "db:\"7世界,\" db:\":,\\U0001f980\" x_y:\"\"", "a-b:\"\\8\\x00\"  :\"\" a:\"\\v\"  ", "x_y:\"\\xg1\" ab:\"`:a:\" ", "a-b\"\"\\t{}\"a-b:\"#\\U0001f980\\u4E16\" 'ключ:\"{}#\" ", "db:\"\\t\"", "ключ:\"a:\\\\\"\"", "db:\"\"  ", "a:\"\\u00e9id\" ключ:\"\" ab:\"\\r\"", "a:\"\\t7\\v\"", "x_y:\"\u{85}\" a-b:\"\\x00:{}\" ", "ab:\"\" a:\"世界'\" ab:\"\" ", "db:\"\\\"\\344\\270\\226\\xg1\" a:\"a:é\" ", "ключ:\"a:\" a-b:\"\\u4E16🦀\"  ", "x_y:\"\\344\\270\\226\\xc3\\xa9\" ", "a:\"世界\"  ключ:\"\"ключ:\"\u{85}\" ", "ab:\"\" a-b:\"\\r:\"ключ:\"\\u00e9\\x00\\ud800\" ", "ab:\"\\xg1\" ab:\"\\\\ db:\",\"  ", "ab:\"é\" db:\"\" x_y:\",\\0\" ", "x_y:\"\"a:\"\"  ab:\"\"  ", "x_y:\"id`世界\" ", "\\:\"\\U00110000\\nomitemptyx\" ab:\"\\x00\\\\\\n\"  ", "a:\"\\U0001f980\\u4E16\" x_y:\"\\vx \"ключ:\\U0001f980\\fé\"", "db:\"\u{9} db:\":é\" ", "x_y:\"\\U0001f980\\u4E16:\"  ", "x_y:\"\"ab:\u{a}\"'omitemptyid\" a-b:\"\\b\"  ", "ключ:\"\\b\"\" ", "ключ:\"🦀:\\\"\" a-b:\"\\f\\ud800\"a:\"\u{a0}\\u00e9\" ", "ключ:\\u4E16🦀é\" ", "a:\"\\344\\270\\226\\a\"\u{a0} ab:\"\\a\\u4E16,", "ab:'\" ab:\"🦀\\t \" x_y:\"é-\\u4E16\"", "a:\"\\n\"  x_y:\"\\u4E16\\xc3\\xa9-\"  ", "db:\"\\ud800\u{85}\" \\ключ:\"\"", "x_y:\"\"db:\"`é\" ключ:\":🦀\\u00e9\" ", "ab:\"\\'\\f\" ", "db:\",\\101\\r\" ключ:\"\\xc3\\xa9é\\u00e9\" a:\"#\\U0001f980é\" ", "x_y:\"\" a-b:\"a:\"a-b:\"\\u4E16#\" ", "a:\"\\r \" ключ:\"\" ", "a:\"#é\"a-b:\",\\a\" x_y:\"\" ", "a:\"\"\u{85} x_y:\"\\101\\u{e9}7id\"", "a-b:\"\"\\", "x_y:\"\\x41\\101\u{9} \"", "x_y:\"\\344\\270\\226\"x_y:\"🦀\" ", "ключ:\"\\x00`\"x_y:\"\\f\" a:\"'\"  ", ":\"\\344\\270\\226\\101\" ключ\u{a0}:\"\\r\" ", "x_y:\"\u{a0}\"\u{9}", "a-b:\"{}\\xc3\\xa9\"", "db:\"\\xc3\\xa9,\" a-b:\"\\u{e9} \\x00\"\\u4E16\"x_y:\"\\xc3\\xa9\\a\\r\" ", "x_y:\"\" ключ:\",\"", "a:\"\\\"xomitempty\\8\" ab:\"`\\f\u{a} a:\":\\f7\" ", "':\"é\" ", "db:\"\\r\\q-\"a:\"\\ta:\" ", "ключ:\"\\\" ", "a-b:\"\\x41\\x4\"a\\\"\\\\\"  x_y:\"\\\"\\xc3\\xa9世界\" ", "db:世界\u{a0}`\" a-b:\"\\101\"  ", "db:\"\\u00e9\" ключ\"\" ", ":\"7\" ", "ab:\"\"  ab:\"\\344\\270\\226世界omitempty\" ", "a:\"'\" x_y:\"\\v\\x41\\\"\" ", "db:\"\\x41\\x4\" x_y:\"\"", "a-b:\"\"  db:\"`\u{85}\\x00é\" ", "x_y:\"\" x_y:\"\\a\" a:\"-:\\x41\" ", "a-b:\"#\"", "a-b:\"\\n:\\xc3\\xa9\" ", "ключ'\"\\t\\ud8007\" ", "db:\"\" a:\"\\u12\" ключ:\"\\x00\" ", "x_y:\"\\ud800\" ключ:\"id,\\\\\" ", "ключ:\"\\ud800\"  ab:\"\"", "db:\"{}#\" ключ:\"'#\"  db:\",\" ", "ab\u{a0}:\" \\xc3\\xa9\\u00e9\" ", "ab:\"\\U0001f980\"", "a-b:\"\"a:\"\\U0001f980x\"", "ab:\" \\344\\270\\226'\" ", "ключ:\"\"\\ud800{}🦀\\u00e9\"  ", "a-b:\"'\u{9}\\u4E16🦀\" a:\"\\b\"  ", "x_y:\"\\101\"  ", "x_y:\"\u{a}\\x00\" ", "ab:\"idx世界,\"", "ab:\"世界\"\\344\\270\\226\\n\" :\"\\b\"", "x_y:\"\\a \"x_y:\"\\\"\u{85}\" ", "a:\"7\" a:\"':-\"a-b:\\r\" ", "ab:\"{}\\x41\" ", "ключ:\"\u{a}\"  x_y:\"\" ", "x_y:\"`\" ключ:\"\"  a-b:\"\\\"\"  ", "db:\"\\v\\f\\x41\" ", "a:\"\\\"\\U0001f980\"a-b:\"\u{a}\\a\"  ", "ключ:\"\\a\" ключ:\"\\f\" ", "db:\"\\n\\U00110000\" ключ:\"`\" ", "ab:\"\\xg1\" ", "a:\"\\x41\\n\" ключ:\"omitempty\\\"id\"a-b:\"\"", "ab:\"\\x00\\v:\"db:\"\"  db:\"\\344\\270\\226'\" ", "x_y:\"\\b\\u00e9🦀\" ab:\"\\tx\" ", "ключ:\"\\r\\n \" a:\"\"  x_y:\"7\"", "x_y:\"\u{7f}\\aomitempty\" ", "a:\"7\"", "x_y:\"\" ", "ab:\"\\101\\f\"  db:\"\\ud800\\U0001f980\", ", "db:\"世界\\400\\r\" a-b:\"\\r世界\"  db:\"\\U0001f980\\400\\101\"", "a:\"x\" ", "ключ:\"\\x00🦀\\u00e9\" ", "db:\",\\a\" a-b:\\101\\x41\\400\" :\"\\f\" ", "x_y:\"omitempty\"  ", "ab:\"\"", "ключ:\"\\x41\\t\\x00\" a:\"\\344\\270\\226 \\x4\"  ", "x_y:\"\\xg1\" ab:\"\\u{e9}\\n\" ab\u{9}\"\"", "db:\",\\ud800\"", "x_y:\"\"\"a:\"\\x41\\xc3\\xa9\\r\"  ", "ab:\"\\u12\\n,\" a:\"\" ", "ключ:\"\\r\\u4E16\" ab:\"\\f\\xc3\\xa9é\\q\"x_y:\"\\u{e9}\"", "a:\"\":\" ключ:\":\" a-b:\"\\x00omitempty#\"", "x_y:\"{}🦀\"x_y:\"世界\\U0001f980\" db:\"\\\"\"  ", "a-b:\"\\f\\t\" \"x_y:\"\\q\"  x_y:\"世界🦀\" ", "ab:\"\\'\" db:\"\" a:\"x`\\U0001f980\"  ", "a:\"id\\U0001f980\\101\" ab\"\\101xa:\"ab:\"\" ", "ключ::\"\\344\\270\\226\"  x_y:\"世界\\u00e9\" ", "ab:\"é\\u4E16\" ab:\"omitempty \" ", "b:\"\\u4E16\\aa:\" a\u{9}\"\" ", "db:\"\\b\\101,\"x_y:\"' \\q\\xc3\\xa9\" db:\"\\f`#\" ", "a\\:\"#:\"", "db:\"{}\"' ключ:\"a:\" x_y \"\"", "ab:\"x\\8\"ab:\"\\x4\\u00e9\" ", "db:\"`\" a-b:\"{}id\\8\"  ", "db:\"\"  a-b:\"id\"x_y\"\\x41\"", "x_y:\"\"db:\"a:\"\" ", "a:\"\\\\\\t\" ключ:\"\" ", "ab\"\"\\344\\270\\226:\" ", "a-b:\"{}7omitempty\" a-b:\"\\n\\',世界\"  a:\"\\U0001f980\\n\\x00\" ", "a:\"omitempty🦀\" \u{85}:\"\\x+1\\x41\"\"ключ:\"\" ", "db:\"\\x00\\U0001f980\\r\\'\" ", "ключ:,{}\" x_y:\"\" a-b:\"\" ", "x_y\u{85}:\"\" a-b:\"\\'\"  ab:\"'🦀é\" ", "a-b:\"\\\\\" ab:\"\\a\\u4E16#\" ", "a-b:\"`\"  db:\"\\400\\x41\"  ", ":a:\"\" ", "a:\"\\x41a:\\u4E16\" a-b:\"\" ключ:\"\\U0001f980\"  ", "db:\"id\\u12\"", "x_y:\"\\xc3\\xa9\" x_y:\"\\xg1\\x00\\u00e9\"  ", "ключ:\"\\vid\"  a:\"\\x41🦀\\\\\"", "ключ:\"#,\" db:\"\\b\" ", "::\"\" ", "ключ:\"\\a:\\u00e9\" a:\"\" ", "x_y:,\\x00\"", "ab:\"'x`\" ключ:\"\" a:\"\" ", " :\"\" ", "a-b:\"\\U001100007\\101\" a-b:\",-\"  \u{7f}ab:\"\\t\\u00e9", "x_y:\\x41\\\\世界\" \u{85}:\"\"", "x_y:\"\\u00e9\" ", "x_yb:\"-\\q\" ключ:\":\"", "ab:\"\" ключ:\"#\" ключ:\"\\f\" ", "a:\"\"db:\"\"ab:\"\"  ", "a-b:\"\\\\\\u12\"  ключ\"\"`\\v\"  ", "ключ:\"\\u{e9}\"a-b:\"\" ", "a-b:\",b\\v\"\u{a0} ", "\"x_y:\"`,\"  ab:\"\\a\\\"\"\\", "ключ:\"-  a-b:\"\\x41\" x_y:\"{}'\" ", "db:\"\\u4E16 \\\\\"  ab:\"x7\" ", "a:\"\\x00: \" ключ:\"\\U0001f980 \" ", "db \"\" a-b:\"\\b\\\\\"\u{85}db:\"\"  ", "\u{a0}:\"\\ud800\"  ", "a-b:\"\\a\" ключ:\\\"\"", "ab:\"\\t🦀\\n\\x4\" ab:\"omitempty\\fid\" a-b:\"世界é\" ", "a:\"世界-'\" a:\"\\\"\" ", "ab:\"{}\" ", "ab\u{7f}\u{9}\"\\ta:\" ", "a:\\f\" ", "x_y:\"a:\" a-b:\"{}\"a-b:\"\"", "ab:\"a:\\xc3\\xa9 ", "a:\"\" ", "db:\"\\x4\" ключ:\"\" a:\"\\f\\xc3\\xa9\"  ", "db:\"\\r\"  a:\"' ", "a:\"\\a\" db世界id\" db:\"\"  ", "ключ:\"`\\v\\a\" ", "ключ:b\\101{}\\400\\r\" ", "db:\"7\\x00\" x_y:\"\" db:\"\\xc3\\xa9\\b\" ", "a-b:\"-世界id\" a-b:\"\\400\" ", "a:\"ida:\\a\"  ключ:\"\" ", "x_y:\"\\8-\" a:\"\\U0001f980omitempty\\v\" ", "x_y:\"\" a:\"{}\" ", "x_y:\"-\"ключ:\"\" "], &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""]);
    set_facts("U0", new_u0);
    set_facts("N1", new_n1);
    set_facts("N2", new_n2);
    set_facts("N3", new_n3);
    set_facts("N4", new_n4);
    set_facts("S0", new_s0);
    set_facts("S1", new_s1);
    set_facts("S2", new_s2);
    set_facts("S3", new_s3);
    set_facts("S4", new_s4);
    set_facts("S5", new_s5);
    set_facts("H6", new_h6);
    set_facts("S7", new_s7);
    set_facts("S8", new_s8);
    set_facts("H9", new_h9);
    set_facts("S10", new_s10);
    set_facts("H11", new_h11);
    set_facts("S12", new_s12);
    set_facts("S13", new_s13);
    set_facts("H14", new_h14);
    set_facts("S15", new_s15);
    methods_facts("U0", new_u0, &["run", "get_a", "peek", "area"]);
    methods_facts("N1", new_n1, &["get2", "zap", "hush", "run"]);
    methods_facts("N2", new_n2, &["peek", "get", "get_a", "get2"]);
    methods_facts("N3", new_n3, &["get2", "hush", "get"]);
    methods_facts("N4", new_n4, &["get"]);
    methods_facts("S0", new_s0, &["get", "run", "get2", "geta", "peek"]);
    methods_facts("S1", new_s1, &["zap", "hush", "get2"]);
    methods_facts("S2", new_s2, &["geta", "get", "get2", "run"]);
    methods_facts("S3", new_s3, &["run", "hush", "geta", "get", "get2"]);
    methods_facts("S4", new_s4, &["hush", "get2", "geta", "area", "get", "get_a", "run"]);
    methods_facts("S5", new_s5, &["area", "get2", "get_a", "run", "hush", "get", "geta"]);
    methods_facts("H6", new_h6, &["get", "zap", "hush", "get_a", "geta", "get2", "peek", "run"]);
    methods_facts("S7", new_s7, &["get2", "geta", "run", "get", "peek"]);
    methods_facts("S8", new_s8, &["get", "get2", "run", "geta", "get_a"]);
    methods_facts("H9", new_h9, &["geta", "get_a", "area", "get2", "get", "run", "hush"]);
    methods_facts("S10", new_s10, &["peek", "hush", "get_a", "area"]);
    methods_facts("H11", new_h11, &["get", "zap", "geta", "get_a", "area", "hush", "run", "peek", "get2"]);
    methods_facts("S12", new_s12, &["get_a", "peek", "run", "area"]);
    methods_facts("S13", new_s13, &["get_a", "area", "get2", "zap"]);
    methods_facts("H14", new_h14, &["run", "zap", "hush"]);
    methods_facts("S15", new_s15, &["geta", "run", "get", "get_a", "get2"]);
    promote_facts("S0", new_s0, &["get_a", "inner", "state"]);
    promote_facts("S1", new_s1, &["cache", "hush", "peek", "state"]);
    promote_facts("S2", new_s2, &["id2", "inner", "peek", "s0", "state", "zap"]);
    promote_facts("S3", new_s3, &["get2", "id2", "inner", "run", "s0", "s2", "state", "zap"]);
    promote_facts("S4", new_s4, &["get", "get2", "id2", "inner", "s0", "s1", "s2", "state", "zap"]);
    promote_facts("S5", new_s5, &["get2", "get_a", "geta", "id2", "inner", "run", "s0", "s1", "s2", "s3", "s4", "state", "zap"]);
    promote_facts("H6", new_h6, &["cache", "get2", "geta", "id", "inner", "peek", "s0", "s1", "state"]);
    promote_facts("S7", new_s7, &["get", "get_a", "id2", "inner", "n4", "s0", "s2", "size_x", "state", "zap"]);
    promote_facts("S8", new_s8, &["cache", "get2", "id2", "inner", "s0", "state"]);
    promote_facts("H9", new_h9, &["get", "id", "id2", "inner", "n4", "run", "s0", "s2", "s7", "size_x", "state", "zap"]);
    promote_facts("S10", new_s10, &["geta", "id2", "size_x", "state"]);
    promote_facts("H11", new_h11, &["area", "cache", "get", "h9", "hush", "id", "id2", "inner", "n4", "name", "peek", "s0", "s1", "s10", "s2", "s7", "size_x", "state", "zap"]);
    promote_facts("S12", new_s12, &["geta", "id2", "name", "run", "s10", "size_x", "state", "u0"]);
    promote_facts("S13", new_s13, &["get", "inner", "state"]);
    promote_facts("H14", new_h14, &["run", "size_x", "state"]);
    promote_facts("S15", new_s15, &["cache", "get", "id2", "inner", "n4", "s0", "s2", "s7", "s8", "size_x", "state", "zap"]);
    interface_facts(&interfaces(), "I0", gotype::Type::of::<dyn I0>());
    listing_facts("I0", gotype::Type::of::<dyn I0>());
    interface_facts(&interfaces(), "I1", gotype::Type::of::<dyn I1>());
    listing_facts("I1", gotype::Type::of::<dyn I1>());
    interface_facts(&interfaces(), "I2", gotype::Type::of::<dyn I2>());
    interface_facts(&interfaces(), "I3", gotype::Type::of::<dyn I3>());
    interface_facts(&interfaces(), "I4", gotype::Type::of::<dyn I4>());
    interface_facts(&interfaces(), "I5", gotype::Type::of::<dyn I5>());
    interface_facts(&interfaces(), "I6", gotype::Type::of::<dyn I6>());
    listing_facts("I6", gotype::Type::of::<dyn I6>());
    interface_facts(&interfaces(), "I7", gotype::Type::of::<dyn I7>());
    implements_facts(&interfaces(), "U0", new_u0);
    implements_facts(&interfaces(), "N1", new_n1);
    implements_facts(&interfaces(), "N2", new_n2);
    implements_facts(&interfaces(), "N3", new_n3);
    implements_facts(&interfaces(), "N4", new_n4);
    implements_facts(&interfaces(), "S0", new_s0);
    implements_facts(&interfaces(), "S1", new_s1);
    implements_facts(&interfaces(), "S2", new_s2);
    implements_facts(&interfaces(), "S3", new_s3);
    implements_facts(&interfaces(), "S4", new_s4);
    implements_facts(&interfaces(), "S5", new_s5);
    implements_facts(&interfaces(), "H6", new_h6);
    implements_facts(&interfaces(), "S7", new_s7);
    implements_facts(&interfaces(), "S8", new_s8);
    implements_facts(&interfaces(), "H9", new_h9);
    implements_facts(&interfaces(), "S10", new_s10);
    implements_facts(&interfaces(), "H11", new_h11);
    implements_facts(&interfaces(), "S12", new_s12);
    implements_facts(&interfaces(), "S13", new_s13);
    implements_facts(&interfaces(), "H14", new_h14);
    implements_facts(&interfaces(), "S15", new_s15);
    relation_facts(&targets(), "i8", gotype::Type::of::<i8>());
    convert_facts(&targets(), "i8", gotype::value_of(&0_i8), &[]);
    relation_facts(&targets(), "i16", gotype::Type::of::<i16>());
    convert_facts(&targets(), "i16", gotype::value_of(&18_i16), &[]);
    relation_facts(&targets(), "i32", gotype::Type::of::<i32>());
    convert_facts(&targets(), "i32", gotype::value_of(&-26_i32), &[]);
    relation_facts(&targets(), "i64", gotype::Type::of::<i64>());
    convert_facts(&targets(), "i64", gotype::value_of(&-31_i64), &[]);
    relation_facts(&targets(), "isize", gotype::Type::of::<isize>());
    convert_facts(&targets(), "isize", gotype::value_of(&-9223372036854775808_isize), &["f32", "C2"]);
    relation_facts(&targets(), "u8", gotype::Type::of::<u8>());
    convert_facts(&targets(), "u8", gotype::value_of(&1_u8), &[]);
    relation_facts(&targets(), "u16", gotype::Type::of::<u16>());
    convert_facts(&targets(), "u16", gotype::value_of(&1_u16), &[]);
    relation_facts(&targets(), "u32", gotype::Type::of::<u32>());
    convert_facts(&targets(), "u32", gotype::value_of(&1_u32), &[]);
    relation_facts(&targets(), "u64", gotype::Type::of::<u64>());
    convert_facts(&targets(), "u64", gotype::value_of(&129408_u64), &[]);
    relation_facts(&targets(), "usize", gotype::Type::of::<usize>());
    convert_facts(&targets(), "usize", gotype::value_of(&22_usize), &[]);
    relation_facts(&targets(), "f32", gotype::Type::of::<f32>());
    convert_facts(&targets(), "f32", gotype::value_of(&0.9900000095367432_f32), &[]);
    relation_facts(&targets(), "f64", gotype::Type::of::<f64>());
    convert_facts(&targets(), "f64", gotype::value_of(&127.9_f64), &["i8"]);
    convert_facts(&targets(), "f64", gotype::value_of(&0.99_f64), &[]);
    convert_facts(&targets(), "f64", gotype::value_of(&1e+19_f64), &["i8", "i16", "i32", "i64", "isize", "u8", "u16", "u32", "C0", "C1", "C8"]);
    relation_facts(&targets(), "bool", gotype::Type::of::<bool>());
    convert_facts(&targets(), "bool", gotype::value_of(&true), &[]);
    relation_facts(&targets(), "String", gotype::Type::of::<String>());
    convert_facts(&targets(), "String", gotype::value_of(&String::from("héllo")), &[]);
    convert_facts(&targets(), "String", gotype::value_of(&String::from("say \"hi\"")), &[]);
    convert_facts(&targets(), "String", gotype::value_of(&String::from("tab\u{9}nl\u{a}")), &[]);
    relation_facts(&targets(), "Vec<u8>", gotype::Type::of::<Vec<u8>>());
    convert_facts(&targets(), "Vec<u8>", gotype::value_of(&vec![104_u8, 195_u8, 169_u8, 108_u8, 108_u8, 111_u8]), &[]);
    relation_facts(&targets(), "Vec<char>", gotype::Type::of::<Vec<char>>());
    convert_facts(&targets(), "Vec<char>", gotype::value_of(&vec!['\u{61}']), &[]);
    relation_facts(&targets(), "Vec<i64>", gotype::Type::of::<Vec<i64>>());
    convert_facts(&targets(), "Vec<i64>", gotype::value_of(&vec![-3_i64]), &[]);
    relation_facts(&targets(), "C0", gotype::Type::of::<C0>());
    convert_facts(&targets(), "C0", gotype::value_of(&C0(9223372036854775807_i64)), &["f32", "C2"]);
    relation_facts(&targets(), "Vec<C0>", gotype::Type::of::<Vec<C0>>());
    convert_facts(&targets(), "Vec<C0>", gotype::value_of(&vec![C0(-9223372036854775808_i64)]), &[]);
    relation_facts(&targets(), "C1", gotype::Type::of::<C1>());
    convert_facts(&targets(), "C1", gotype::value_of(&C1(-9223372036854775808_isize)), &["f32", "C2"]);
    relation_facts(&targets(), "C2", gotype::Type::of::<C2>());
    convert_facts(&targets(), "C2", gotype::value_of(&C2(255.5_f32)), &["i8", "u8"]);
    relation_facts(&targets(), "C3", gotype::Type::of::<C3>());
    convert_facts(&targets(), "C3", gotype::value_of(&C3(true)), &[]);
    relation_facts(&targets(), "C4", gotype::Type::of::<C4>());
    convert_facts(&targets(), "C4", gotype::value_of(&C4(String::from("crab🦀"))), &[]);
    relation_facts(&targets(), "C5", gotype::Type::of::<C5>());
    convert_facts(&targets(), "C5", gotype::value_of(&C5(vec![116_u8, 97_u8, 98_u8, 9_u8, 110_u8, 108_u8, 10_u8])), &[]);
    relation_facts(&targets(), "C6", gotype::Type::of::<C6>());
    convert_facts(&targets(), "C6", gotype::value_of(&C6(vec!['\u{62}', '\u{61}', '\u{63}', '\u{6b}', '\u{5c}', '\u{73}', '\u{6c}', '\u{61}', '\u{73}', '\u{68}'])), &[]);
    relation_facts(&targets(), "C7", gotype::Type::of::<C7>());
    convert_facts(&targets(), "C7", gotype::value_of(&C7(vec![9223372036854775807_i64, 0_i64])), &[]);
    relation_facts(&targets(), "C8", gotype::Type::of::<C8>());
    convert_facts(&targets(), "C8", gotype::value_of(&C8(-9223372036854775808_isize)), &["f32", "C2"]);
    relation_facts(&targets(), "R0", gotype::Type::of::<R0>());
    convert_facts(&targets(), "R0", gotype::value_of(&R0 { id: -9223372036854775808_i64, name: <Vec<char>>::new(), left: -2147483648_i32 }), &[]);
    relation_facts(&targets(), "R1", gotype::Type::of::<R1>());
    convert_facts(&targets(), "R1", gotype::value_of(&R1 { id: -21_i64, name: vec!['\u{74}', '\u{77}', '\u{6f}', '\u{20}', '\u{77}', '\u{6f}', '\u{72}', '\u{64}', '\u{73}'], left: -1894865161_i32 }), &[]);
    relation_facts(&targets(), "R2", gotype::Type::of::<R2>());
    convert_facts(&targets(), "R2", gotype::value_of(&R2 { id: -5703874802925892235_i64, name: vec!['\u{62}', '\u{61}', '\u{63}', '\u{6b}', '\u{5c}', '\u{73}', '\u{6c}', '\u{61}', '\u{73}', '\u{68}'], left: -82_i32 }), &[]);
    relation_facts(&targets(), "R3", gotype::Type::of::<R3>());
    convert_facts(&targets(), "R3", gotype::value_of(&R3 { id2: 9223372036854775807_i64, name: vec!['\u{73}', '\u{61}', '\u{79}', '\u{20}', '\u{22}', '\u{68}', '\u{69}', '\u{22}'], left: 65_i32 }), &[]);
    relation_facts(&targets(), "R4", gotype::Type::of::<R4>());
    convert_facts(&targets(), "R4", gotype::value_of(&R4 { id: 6541077777018146771_u64, name: vec!['\u{4e16}', '\u{754c}'], left: 129408_i32 }), &[]);
    relation_facts(&targets(), "R5", gotype::Type::of::<R5>());
    convert_facts(&targets(), "R5", gotype::value_of(&R5 { name: vec!['\u{73}', '\u{61}', '\u{79}', '\u{20}', '\u{22}', '\u{68}', '\u{69}', '\u{22}'], left: 19990_i32, id: -9223372036854775808_i64 }), &[]);
    relation_facts(&targets(), "R6", gotype::Type::of::<R6>());
    convert_facts(&targets(), "R6", gotype::value_of(&R6 { id: 1114112_i64, name: vec!['\u{73}', '\u{61}', '\u{79}', '\u{20}', '\u{22}', '\u{68}', '\u{69}', '\u{22}'] }), &[]);
    json_facts("J0 #0", gotype::value_of(&J0(55296_i32)));
    json_facts("J0 #1", gotype::value_of(&J0(2147483647_i32)));
    json_facts("J0 #2", gotype::value_of(&J0(-2147483648_i32)));
    json_facts("J0 #3", gotype::value_of(&J0(0_i32)));
    json_facts("K1 #0", gotype::value_of(&K1(String::from("two words"))));
    json_facts("K1 #1", gotype::value_of(&K1(String::from(""))));
    json_facts("K1 #2", gotype::value_of(&K1(String::from(""))));
    json_facts("K1 #3", gotype::value_of(&K1(String::from(""))));
    json_facts("J2 #0", gotype::value_of(&J2 { size_x: vec![65_i64, 65_i64], name: vec![String::from("two words")], cache: String::from("two words") }));
    json_facts("J2 #1", gotype::value_of(&J2 { size_x: vec![0_i64], name: vec![String::from("say \"hi\""), String::from("a")], cache: String::from("") }));
    json_facts("J2 #2", gotype::value_of(&J2 { size_x: <Vec<i64>>::new(), name: <Vec<String>>::new(), cache: String::from("") }));
    json_facts("J2 #3", gotype::value_of(&J2 { size_x: <Vec<i64>>::new(), name: <Vec<String>>::new(), cache: String::from("") }));
    json_facts("J3 #0", gotype::value_of(&J3 { k1: K1(String::from("crab🦀")), size_x: K1(String::from("世界")), name: vec![J0(233_i32)], left: -63_i8, note: J0(2147483647_i32) }));
    json_facts("J3 #1", gotype::value_of(&J3 { k1: K1(String::from("say \"hi\"")), size_x: K1(String::from("say \"hi\"")), name: <Vec<J0>>::new(), left: 4_i8, note: J0(0_i32) }));
    json_facts("J3 #2", gotype::value_of(&J3 { k1: K1(String::from("")), size_x: K1(String::from("")), name: <Vec<J0>>::new(), left: 127_i8, note: J0(0_i32) }));
    json_facts("J3 #3", gotype::value_of(&J3 { k1: K1(String::from("")), size_x: K1(String::from("")), name: <Vec<J0>>::new(), left: 0_i8, note: J0(0_i32) }));
    json_facts("K4 #0", gotype::value_of(&K4 { k1: K1(String::from("two words")), size_x: String::from("go"), j3: J3 { k1: K1(String::from("crab🦀")), size_x: K1(String::from("a")), name: vec![J0(-2147483648_i32), J0(-2147483648_i32)], left: -1_i8, note: J0(-2147483648_i32) }, note: 2147483647_i32, j0: J0(37_i32), cache: K1(String::from("a")), left: 1_u64 }));
    json_facts("K4 #1", gotype::value_of(&K4 { k1: K1(String::from("")), size_x: String::from(""), j3: J3 { k1: K1(String::from("crab🦀")), size_x: K1(String::from("")), name: vec![J0(0_i32), J0(0_i32)], left: 6_i8, note: J0(-2147483648_i32) }, note: -2147483648_i32, j0: J0(-2147483648_i32), cache: K1(String::from("")), left: 55296_u64 }));
    json_facts("K4 #2", gotype::value_of(&K4 { k1: K1(String::from("")), size_x: String::from(""), j3: J3 { k1: K1(String::from("")), size_x: K1(String::from("")), name: <Vec<J0>>::new(), left: 1_i8, note: J0(0_i32) }, note: 0_i32, j0: J0(19990_i32), cache: K1(String::from("héllo")), left: 94_u64 }));
    json_facts("K4 #3", gotype::value_of(&K4 { k1: K1(String::from("")), size_x: String::from(""), j3: J3 { k1: K1(String::from("")), size_x: K1(String::from("")), name: <Vec<J0>>::new(), left: 0_i8, note: J0(0_i32) }, note: 0_i32, j0: J0(0_i32), cache: K1(String::from("")), left: 0_u64 }));
    json_facts("K5 #0", gotype::value_of(&K5 { size_x: 127_i8, note: Some(65535_u16), k1: K1(String::from("back\\slash")), j2: J2 { size_x: vec![9223372036854775807_i64], name: vec![String::from("back\\slash"), String::from("go")], cache: String::from("a") } }));
    json_facts("K5 #1", gotype::value_of(&K5 { size_x: -61_i8, note: None, k1: K1(String::from("")), j2: J2 { size_x: vec![2549539934357733499_i64], name: vec![String::from(""), String::from("crab🦀")], cache: String::from("a") } }));
    json_facts("K5 #2", gotype::value_of(&K5 { size_x: 76_i8, note: None, k1: K1(String::from("a")), j2: J2 { size_x: <Vec<i64>>::new(), name: <Vec<String>>::new(), cache: String::from("héllo") } }));
    json_facts("K5 #3", gotype::value_of(&K5 { size_x: 0_i8, note: None, k1: K1(String::from("")), j2: J2 { size_x: <Vec<i64>>::new(), name: <Vec<String>>::new(), cache: String::from("") } }));
    json_facts("J6 #0", gotype::value_of(&J6 { k1: K1(String::from("tab\u{9}nl\u{a}")), k5: K5 { size_x: 127_i8, note: Some(65535_u16), k1: K1(String::from("héllo")), j2: J2 { size_x: vec![9223372036854775807_i64], name: vec![String::from("a")], cache: String::from("crab🦀") } }, j3: J3 { k1: K1(String::from("go")), size_x: K1(String::from("tab\u{9}nl\u{a}")), name: vec![J0(55296_i32)], left: 127_i8, note: J0(2147483647_i32) }, id: 51_i8 }));
    json_facts("J6 #1", gotype::value_of(&J6 { k1: K1(String::from("世界")), k5: K5 { size_x: 0_i8, note: None, k1: K1(String::from("")), j2: J2 { size_x: <Vec<i64>>::new(), name: vec![String::from("")], cache: String::from("tab\u{9}nl\u{a}") } }, j3: J3 { k1: K1(String::from("")), size_x: K1(String::from("two words")), name: vec![J0(0_i32)], left: 0_i8, note: J0(-2147483648_i32) }, id: 47_i8 }));
    json_facts("J6 #2", gotype::value_of(&J6 { k1: K1(String::from("")), k5: K5 { size_x: 0_i8, note: Some(55296_u16), k1: K1(String::from("")), j2: J2 { size_x: <Vec<i64>>::new(), name: <Vec<String>>::new(), cache: String::from("") } }, j3: J3 { k1: K1(String::from("a")), size_x: K1(String::from("")), name: <Vec<J0>>::new(), left: -80_i8, note: J0(0_i32) }, id: 127_i8 }));
    json_facts("J6 #3", gotype::value_of(&J6 { k1: K1(String::from("")), k5: K5 { size_x: 0_i8, note: None, k1: K1(String::from("")), j2: J2 { size_x: <Vec<i64>>::new(), name: <Vec<String>>::new(), cache: String::from("") } }, j3: J3 { k1: K1(String::from("")), size_x: K1(String::from("")), name: <Vec<J0>>::new(), left: 0_i8, note: J0(0_i32) }, id: 0_i8 }));
    json_facts("J7 #0", gotype::value_of(&J7 { j3: J3 { k1: K1(String::from("a")), size_x: K1(String::from("go")), name: vec![J0(-2147483648_i32), J0(2147483647_i32)], left: -99_i8, note: J0(65_i32) }, name: Some(String::from("crab🦀")), left: String::from("crab🦀"), id: true }));
    json_facts("J7 #1", gotype::value_of(&J7 { j3: J3 { k1: K1(String::from("")), size_x: K1(String::from("say \"hi\"")), name: <Vec<J0>>::new(), left: 0_i8, note: J0(1114608294_i32) }, name: Some(String::from("a")), left: String::from("two words"), id: true }));
    json_facts("J7 #2", gotype::value_of(&J7 { j3: J3 { k1: K1(String::from("a")), size_x: K1(String::from("")), name: vec![J0(-58_i32)], left: 0_i8, note: J0(0_i32) }, name: None, left: String::from(""), id: false }));
    json_facts("J7 #3", gotype::value_of(&J7 { j3: J3 { k1: K1(String::from("")), size_x: K1(String::from("")), name: <Vec<J0>>::new(), left: 0_i8, note: J0(0_i32) }, name: None, left: String::from(""), id: false }));
    json_facts("J8 #0", gotype::value_of(&J8 { size_x: String::from("crab🦀"), j6: J6 { k1: K1(String::from("go")), k5: K5 { size_x: 127_i8, note: Some(55296_u16), k1: K1(String::from("two words")), j2: J2 { size_x: vec![19990_i64, -70_i64], name: vec![String::from("a")], cache: String::from("say \"hi\"") } }, j3: J3 { k1: K1(String::from("two words")), size_x: K1(String::from("say \"hi\"")), name: vec![J0(129408_i32)], left: -106_i8, note: J0(1909196012_i32) }, id: 127_i8 }, name: 1114112_usize, left: 0_u16, note: 18446744073709551615_u64 }));
    json_facts("J8 #1", gotype::value_of(&J8 { size_x: String::from(""), j6: J6 { k1: K1(String::from("")), k5: K5 { size_x: 65_i8, note: Some(0_u16), k1: K1(String::from("世界")), j2: J2 { size_x: <Vec<i64>>::new(), name: <Vec<String>>::new(), cache: String::from("héllo") } }, j3: J3 { k1: K1(String::from("go")), size_x: K1(String::from("")), name: vec![J0(0_i32)], left: -128_i8, note: J0(66_i32) }, id: 0_i8 }, name: 0_usize, left: 1_u16, note: 1114112_u64 }));
    json_facts("J8 #2", gotype::value_of(&J8 { size_x: String::from("back\\slash"), j6: J6 { k1: K1(String::from("crab🦀")), k5: K5 { size_x: 0_i8, note: None, k1: K1(String::from("")), j2: J2 { size_x: <Vec<i64>>::new(), name: vec![String::from("tab\u{9}nl\u{a}")], cache: String::from("a") } }, j3: J3 { k1: K1(String::from("go")), size_x: K1(String::from("say \"hi\"")), name: <Vec<J0>>::new(), left: 127_i8, note: J0(-2147483648_i32) }, id: 65_i8 }, name: 65_usize, left: 0_u16, note: 4049153266073100582_u64 }));
    json_facts("J8 #3", gotype::value_of(&J8 { size_x: String::from(""), j6: J6 { k1: K1(String::from("")), k5: K5 { size_x: 0_i8, note: None, k1: K1(String::from("")), j2: J2 { size_x: <Vec<i64>>::new(), name: <Vec<String>>::new(), cache: String::from("") } }, j3: J3 { k1: K1(String::from("")), size_x: K1(String::from("")), name: <Vec<J0>>::new(), left: 0_i8, note: J0(0_i32) }, id: 0_i8 }, name: 0_usize, left: 0_u16, note: 0_u64 }));
    json_facts("J9 #0", gotype::value_of(&J9 { note: 18446744073709551615_usize, size_x: vec![4294967361_i64] }));
    json_facts("J9 #1", gotype::value_of(&J9 { note: 0_usize, size_x: vec![9223372036854775807_i64] }));
    json_facts("J9 #2", gotype::value_of(&J9 { note: 98_usize, size_x: <Vec<i64>>::new() }));
    json_facts("J9 #3", gotype::value_of(&J9 { note: 0_usize, size_x: <Vec<i64>>::new() }));
    json_facts("K10 #0", gotype::value_of(&K10 { size_x: K1(String::from("back\\slash")), left: Some(-95_isize), id: -32768_i16, name: vec![String::from("back\\slash"), String::from("back\\slash")] }));
    json_facts("K10 #1", gotype::value_of(&K10 { size_x: K1(String::from("tab\u{9}nl\u{a}")), left: Some(43_isize), id: 11287_i16, name: <Vec<String>>::new() }));
    json_facts("K10 #2", gotype::value_of(&K10 { size_x: K1(String::from("")), left: None, id: -32768_i16, name: vec![String::from(""), String::from("")] }));
    json_facts("K10 #3", gotype::value_of(&K10 { size_x: K1(String::from("")), left: None, id: 0_i16, name: <Vec<String>>::new() }));
    json_facts("K11 #0", gotype::value_of(&K11 { j2: J2 { size_x: vec![9223372036854775807_i64], name: vec![String::from("tab\u{9}nl\u{a}")], cache: String::from("a") }, k4: K4 { k1: K1(String::from("tab\u{9}nl\u{a}")), size_x: String::from("tab\u{9}nl\u{a}"), j3: J3 { k1: K1(String::from("a")), size_x: K1(String::from("a")), name: vec![J0(-32_i32), J0(2147483647_i32)], left: 127_i8, note: J0(-2147483648_i32) }, note: 2147483647_i32, j0: J0(65_i32), cache: K1(String::from("say \"hi\"")), left: 65_u64 }, cache: String::from("two words"), size_x: 197_u8, j0: J0(-2147483648_i32) }));
    json_facts("K11 #1", gotype::value_of(&K11 { j2: J2 { size_x: vec![-14_i64], name: <Vec<String>>::new(), cache: String::from("") }, k4: K4 { k1: K1(String::from("héllo")), size_x: String::from(""), j3: J3 { k1: K1(String::from("")), size_x: K1(String::from("crab🦀")), name: vec![J0(55296_i32), J0(55296_i32)], left: -58_i8, note: J0(1009138008_i32) }, note: 65_i32, j0: J0(55296_i32), cache: K1(String::from("")), left: 40_u64 }, cache: String::from(""), size_x: 0_u8, j0: J0(232906794_i32) }));
    json_facts("K11 #2", gotype::value_of(&K11 { j2: J2 { size_x: vec![19990_i64, 0_i64], name: vec![String::from(""), String::from("tab\u{9}nl\u{a}")], cache: String::from("a") }, k4: K4 { k1: K1(String::from("")), size_x: String::from("héllo"), j3: J3 { k1: K1(String::from("")), size_x: K1(String::from("a")), name: <Vec<J0>>::new(), left: -86_i8, note: J0(0_i32) }, note: -2147483648_i32, j0: J0(0_i32), cache: K1(String::from("")), left: 0_u64 }, cache: String::from("tab\u{9}nl\u{a}"), size_x: 0_u8, j0: J0(0_i32) }));
    json_facts("K11 #3", gotype::value_of(&K11 { j2: J2 { size_x: <Vec<i64>>::new(), name: <Vec<String>>::new(), cache: String::from("") }, k4: K4 { k1: K1(String::from("")), size_x: String::from(""), j3: J3 { k1: K1(String::from("")), size_x: K1(String::from("")), name: <Vec<J0>>::new(), left: 0_i8, note: J0(0_i32) }, note: 0_i32, j0: J0(0_i32), cache: K1(String::from("")), left: 0_u64 }, cache: String::from(""), size_x: 0_u8, j0: J0(0_i32) }));
}
