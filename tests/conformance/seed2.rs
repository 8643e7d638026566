//! Generated from seed 2, together with the Go program that printed `seed2.txt`. Change neither by hand.

#![allow(unused, clippy::all, reason = "generated code, which is odd on purpose")]

use crate::drivers::*;

#[derive(gotype::GoType)]
#[go(transparent)]
pub struct N0(pub i64);

#[gotype::go_methods]
impl N0 {
    pub fn get(&self, a0: i64) -> i64 { (self.0 as i64).wrapping_add(3_000_000) }
}

mod more_n0 {
use super::N0;
#[gotype::go_methods]
impl N0 {
    pub fn geta(&self) {  }
    pub fn area(&self) -> String { format!("N0.area()@{}", self.0) }
}
}

fn new_n0() -> N0 {
    N0(233_i64)
}

#[derive(gotype::GoType)]
#[go(transparent)]
pub struct N1(pub u16);

#[gotype::go_methods]
impl N1 {
    pub fn get_a(&mut self) -> String { self.0 = self.0.wrapping_add(1); format!("N1.get_a()@{}", self.0) }
}

#[gotype::go_methods]
impl N1 {
    pub fn get2(&mut self, a0: &str) -> String { self.0 = self.0.wrapping_add(1); format!("N1.get2({a0})@{}", self.0) }
}

fn new_n1() -> N1 {
    N1(65535_u16)
}

#[derive(gotype::GoType)]
#[go(transparent)]
pub struct U2(pub String);

#[gotype::go_methods]
impl U2 {
    pub fn zap(&mut self, a0: i64, a1: bool) -> (String, i64) { self.0.push('+'); (format!("U2.zap({a0},{a1})@{}", self.0.len()), (self.0.len() as i64).wrapping_add(8_000_000)) }
}

#[gotype::go_methods]
impl U2 {
    pub fn get_a(&self) -> String { format!("U2.get_a()@{}", self.0.len()) }
}

mod more_u2 {
use super::U2;
#[gotype::go_methods]
impl U2 {
    pub fn get2(&mut self, a0: &str) -> String { self.0.push('+'); format!("U2.get2({a0})@{}", self.0.len()) }
    pub fn geta(&self) {  }
}
}

fn new_u2() -> U2 {
    U2(String::from("héllo"))
}

#[derive(gotype::GoType)]
#[go(transparent)]
pub struct N3(pub Vec<String>);

#[gotype::go_methods]
impl N3 {
    fn hush(&self, a0: i64, a1: bool) -> (String, i64) { (format!("N3.hush({a0},{a1})@{}", self.0.len()), (self.0.len() as i64).wrapping_add(11_000_000)) }
}

mod more_n3 {
use super::N3;
#[gotype::go_methods]
impl N3 {
    pub fn get(&mut self, a0: i64, a1: bool) -> (String, i64) { self.0.clear(); (format!("N3.get({a0},{a1})@{}", self.0.len()), (self.0.len() as i64).wrapping_add(10_000_000)) }
    pub fn area(&mut self) -> String { self.0.clear(); format!("N3.area()@{}", self.0.len()) }
    pub fn zap(&self) -> String { format!("N3.zap()@{}", self.0.len()) }
}
}

fn new_n3() -> N3 {
    N3(vec![String::from("世界")])
}

#[derive(gotype::GoType)]
#[go(transparent)]
pub struct U4(pub bool);

fn new_u4() -> U4 {
    U4(true)
}

#[derive(gotype::GoType)]
pub struct S0 {
    pub get: U2,
    #[go(tag = r#"a:"id7\u4E16"  db:""  ключ:"""#)] pub name: String,
    inner: Vec<String>,
    state: i64,
}

#[gotype::go_methods]
impl S0 {
    fn peek(&self) -> String { format!("S0.peek()@{}", self.state) }
}

#[gotype::go_methods]
impl S0 {
    fn hush(&mut self, a0: i64, a1: bool) -> (String, i64) { self.state += 1000; (format!("S0.hush({a0},{a1})@{}", self.state), (self.state as i64).wrapping_add(14_000_000)) }
    pub fn geta(&self) {  }
    pub fn get2(&mut self, a0: &str) -> String { self.state += 1000; format!("S0.get2({a0})@{}", self.state) }
}

fn new_s0() -> S0 {
    S0 { get: U2(String::from("two words")), name: String::from("say \"hi\""), inner: <Vec<String>>::new(), state: 1_i64 }
}

#[derive(gotype::GoType)]
pub struct S1 {
    pub(crate) inner: i32,
    state: i64,
    pub id2: String,
}

#[gotype::go_methods]
impl S1 {
    pub fn get(&mut self, a0: i64) -> i64 { self.state += 1000; (self.state as i64).wrapping_add(18_000_000) }
    pub fn run(&self) {  }
    pub fn get2(&self, a0: &str) -> String { format!("S1.get2({a0})@{}", self.state) }
}

fn new_s1() -> S1 {
    S1 { inner: 0_i32, state: 1_i64, id2: String::from("世界") }
}

#[derive(gotype::GoType)]
pub struct H2 {
    #[go(tag(a = "omitempty#7", ab = "omitempty", x_y = " "))] #[go(export)] size_x: S0,
    #[go(embed)] #[go(tag(db = ""))] pub s1: S1,
    pub(crate) state: i64,
}

#[gotype::go_methods]
impl H2 {
    fn hush(&mut self, a0: i64, a1: bool) -> (String, i64) { self.state += 1000; (format!("H2.hush({a0},{a1})@{}", self.state), (self.state as i64).wrapping_add(21_000_000)) }
    pub fn geta(&self) {  }
}

#[gotype::go_methods]
impl H2 {
    fn peek(&self) -> String { format!("H2.peek()@{}", self.state) }
    pub fn area(&mut self) -> String { self.state += 1000; format!("H2.area()@{}", self.state) }
}

fn new_h2() -> H2 {
    H2 { size_x: S0 { get: U2(String::from("héllo")), name: String::from("back\\slash"), inner: vec![String::from("go")], state: 1_i64 }, s1: S1 { inner: 28_i32, state: 2_i64, id2: String::from("go") }, state: 3_i64 }
}

#[derive(gotype::GoType)]
pub struct S3 {
    #[go(tag(x_y = "🦀世界\""))] pub(crate) state: i64,
    #[go(embed)] pub s1: S1,
    pub id: u32,
}

#[gotype::go_methods]
impl S3 {
    pub fn run(&self, a0: i64) -> String { format!("S3.run({a0})@{}", self.state) }
}

#[gotype::go_methods]
impl S3 {
    pub fn area(&mut self) { self.state += 1000; }
}

fn new_s3() -> S3 {
    S3 { state: 1_i64, s1: S1 { inner: -1516220753_i32, state: 2_i64, id2: String::from("世界") }, id: 2795951679_u32 }
}

#[derive(gotype::GoType)]
pub struct S4 {
    #[go(embed)] pub s3: S3,
    #[go(embed)] #[go(tag = "db:\"\\v-a:\" a:\"#\"")] pub(crate) h2: H2,
    pub id: i8,
    #[go(tag(db = "-{}", a = "a:"))] state: i64,
}

#[gotype::go_methods]
impl S4 {
    pub fn get(&mut self, a0: i64) -> i64 { self.state += 1000; (self.state as i64).wrapping_add(27_000_000) }
    pub fn geta(&self, a0: i64) -> i64 { (self.state as i64).wrapping_add(28_000_000) }
}

fn new_s4() -> S4 {
    S4 { s3: S3 { state: 1_i64, s1: S1 { inner: -2122666925_i32, state: 2_i64, id2: String::from("a") }, id: 73_u32 }, h2: H2 { size_x: S0 { get: U2(String::from("back\\slash")), name: String::from("héllo"), inner: vec![String::from("back\\slash")], state: 3_i64 }, s1: S1 { inner: -2147483648_i32, state: 4_i64, id2: String::from("say \"hi\"") }, state: 5_i64 }, id: 127_i8, state: 6_i64 }
}

#[derive(gotype::GoType)]
pub struct S5 {
    #[go(export)] name: S1,
    #[go(tag = r#"x_y:"""#)] pub id2: String,
    #[go(embed)] pub s3: S3,
    #[go(tag(x_y = "éid"))] state: i64,
}

#[gotype::go_methods]
impl S5 {
    pub fn get(&mut self, a0: &str) -> String { self.state += 1000; format!("S5.get({a0})@{}", self.state) }
}

#[gotype::go_methods]
impl S5 {
    pub fn geta(&self) {  }
}

#[gotype::go_methods]
impl S5 {
    fn peek(&self) -> String { format!("S5.peek()@{}", self.state) }
}

fn new_s5() -> S5 {
    S5 { name: S1 { inner: 0_i32, state: 1_i64, id2: String::from("") }, id2: String::from(""), s3: S3 { state: 2_i64, s1: S1 { inner: 2147483647_i32, state: 3_i64, id2: String::from("back\\slash") }, id: 4294967295_u32 }, state: 4_i64 }
}

#[derive(gotype::GoType)]
#[go(export)]
pub struct S6 {
    #[go(embed)] #[go(tag = r#"ab:"\"""#)] s1: S1,
    get: i32,
}

fn new_s6() -> S6 {
    S6 { s1: S1 { inner: 0_i32, state: 1_i64, id2: String::from("go") }, get: 2147483647_i32 }
}

#[derive(gotype::GoType)]
pub struct S7 {
    #[go(embed)] #[go(tag(x_y = "", a = ""))] pub(crate) u2: U2,
    #[go(tag(x_y = " -#", ab = ":`"))] pub name: bool,
    #[go(tag(a = "\\世界"))] pub(crate) state: i64,
    #[go(embed)] pub s4: S4,
    #[go(tag(a = "\""))] #[go(export)] id: i32,
}

#[gotype::go_methods]
impl S7 {
    fn peek(&self, a0: &str) -> String { format!("S7.peek({a0})@{}", self.state) }
    pub fn geta(&self) {  }
}

mod more_s7 {
use super::S7;
#[gotype::go_methods]
impl S7 {
    pub fn run(&self) {  }
    pub fn get(&mut self, a0: i64) -> i64 { self.state += 1000; (self.state as i64).wrapping_add(33_000_000) }
}
}

fn new_s7() -> S7 {
    S7 { u2: U2(String::from("")), name: true, state: 1_i64, s4: S4 { s3: S3 { state: 2_i64, s1: S1 { inner: -64_i32, state: 3_i64, id2: String::from("back\\slash") }, id: 4294967295_u32 }, h2: H2 { size_x: S0 { get: U2(String::from("")), name: String::from("héllo"), inner: vec![String::from("")], state: 4_i64 }, s1: S1 { inner: 2147483647_i32, state: 5_i64, id2: String::from("") }, state: 6_i64 }, id: 0_i8, state: 7_i64 }, id: 17_i32 }
}

#[derive(gotype::GoType)]
pub struct S8 {
    #[go(tag(x_y = "xid'", a = " "))] pub(crate) inner: i16,
    #[go(tag(a = ":"))] pub get: u16,
    #[go(embed)] #[go(tag(x_y = "id", ab = "🦀\\", a = ""))] pub s5: S5,
    #[go(embed)] #[go(tag = r#"ab:"\x41, "  a:""  db:"{}\U0001f980\"""#)] pub s6: S6,
    #[go(tag(db = ",", a = ""))] #[go(export)] id2: bool,
}

fn new_s8() -> S8 {
    S8 { inner: 0_i16, get: 55296_u16, s5: S5 { name: S1 { inner: -95_i32, state: 1_i64, id2: String::from("") }, id2: String::from("a"), s3: S3 { state: 2_i64, s1: S1 { inner: 0_i32, state: 3_i64, id2: String::from("世界") }, id: 50_u32 }, state: 4_i64 }, s6: S6 { s1: S1 { inner: 0_i32, state: 5_i64, id2: String::from("crab🦀") }, get: 46_i32 }, id2: false }
}

#[derive(gotype::GoType)]
pub struct S9 {
    state: i64,
    #[go(tag = r#"db:"\U0001f980'"  ключ:"x,"  a:":\\\u00e9""#)] pub get_a: f32,
    #[go(tag = r#"a-b:"- " x_y:"""#)] pub name: String,
    pub id2: S3,
    pub(crate) cache: usize,
}

#[gotype::go_methods]
impl S9 {
    pub fn get2(&mut self, a0: &str) -> String { self.state += 1000; format!("S9.get2({a0})@{}", self.state) }
    pub fn geta(&self) {  }
}

mod more_s9 {
use super::S9;
#[gotype::go_methods]
impl S9 {
    pub fn get(&mut self) { self.state += 1000; }
    pub fn area(&self) -> String { format!("S9.area()@{}", self.state) }
}
}

fn new_s9() -> S9 {
    S9 { state: 1_i64, get_a: 1.5_f32, name: String::from(""), id2: S3 { state: 2_i64, s1: S1 { inner: 2147483647_i32, state: 3_i64, id2: String::from("back\\slash") }, id: 0_u32 }, cache: 1_usize }
}

#[derive(gotype::GoType)]
pub struct S10 {
    #[go(embed)] #[go(tag = r#"ab:"" db:"\u4E16\"" x_y:"\u00e9-""#)] #[go(export)] s0: S0,
    #[go(tag = "a-b:\"#\\344\\270\\226\"  ab:\"\\x41,\"")] pub id: bool,
    #[go(embed)] #[go(tag = r#"a-b:"\xc3\xa9" db:"""#)] h2: H2,
    pub area: bool,
    #[go(tag(db = "\u{9}", ab = ""))] state: i64,
    #[go(embed)] #[go(tag(a = "\u{9}世界id", ab = "7x"))] pub s6: S6,
    cache: Vec<i64>,
}

#[gotype::go_methods]
impl S10 {
    pub fn zap(&self) -> String { format!("S10.zap()@{}", self.state) }
}

#[gotype::go_methods]
impl S10 {
    fn hush(&mut self, a0: i64, a1: bool) -> (String, i64) { self.state += 1000; (format!("S10.hush({a0},{a1})@{}", self.state), (self.state as i64).wrapping_add(40_000_000)) }
    fn peek(&self) -> String { format!("S10.peek()@{}", self.state) }
    pub fn get_a(&self) -> String { format!("S10.get_a()@{}", self.state) }
}

fn new_s10() -> S10 {
    S10 { s0: S0 { get: U2(String::from("a")), name: String::from("tab\u{9}nl\u{a}"), inner: vec![String::from("crab🦀"), String::from("crab🦀")], state: 1_i64 }, id: true, h2: H2 { size_x: S0 { get: U2(String::from("go")), name: String::from("say \"hi\""), inner: vec![String::from("a"), String::from("héllo")], state: 2_i64 }, s1: S1 { inner: 0_i32, state: 3_i64, id2: String::from("a") }, state: 4_i64 }, area: true, state: 5_i64, s6: S6 { s1: S1 { inner: 1713864242_i32, state: 6_i64, id2: String::from("crab🦀") }, get: -2147483648_i32 }, cache: vec![0_i64, 735238426840533379_i64] }
}

#[derive(gotype::GoType)]
pub struct S11 {
    pub id: N1,
    #[go(embed)] u4: U4,
    #[go(tag(ab = "xid"))] pub name: S1,
    #[go(tag(a = "7é", x_y = "\u{a}"))] pub id2: u16,
    state: i64,
    #[go(embed)] #[go(tag(ab = ""))] pub s4: S4,
}

#[gotype::go_methods]
impl S11 {
    pub fn get(&mut self, a0: i64) -> i64 { self.state += 1000; (self.state as i64).wrapping_add(45_000_000) }
    pub fn area(&mut self) -> String { self.state += 1000; format!("S11.area()@{}", self.state) }
}

#[gotype::go_methods]
impl S11 {
    fn peek(&self) -> String { format!("S11.peek()@{}", self.state) }
}

fn new_s11() -> S11 {
    S11 { id: N1(233_u16), u4: U4(true), name: S1 { inner: 44_i32, state: 1_i64, id2: String::from("back\\slash") }, id2: 1_u16, state: 2_i64, s4: S4 { s3: S3 { state: 3_i64, s1: S1 { inner: -2147483648_i32, state: 4_i64, id2: String::from("héllo") }, id: 4294967295_u32 }, h2: H2 { size_x: S0 { get: U2(String::from("two words")), name: String::from(""), inner: vec![String::from("say \"hi\"")], state: 5_i64 }, s1: S1 { inner: -2147483648_i32, state: 6_i64, id2: String::from("世界") }, state: 7_i64 }, id: 0_i8, state: 8_i64 } }
}

#[derive(gotype::GoType)]
pub struct H12 {
    pub left: i8,
    #[go(tag(ab = "é", a = "7", db = "🦀id\u{9}"))] pub name: u8,
    state: i64,
}

#[gotype::go_methods]
impl H12 {
    pub fn zap(&mut self, a0: i32) -> String { self.state += 1000; format!("H12.zap({a0})@{}", self.state) }
    fn hush(&self, a0: i64, a1: bool) -> (String, i64) { (format!("H12.hush({a0},{a1})@{}", self.state), (self.state as i64).wrapping_add(48_000_000)) }
    pub fn get_a(&self) -> String { format!("H12.get_a()@{}", self.state) }
}

#[gotype::go_methods]
impl H12 {
    pub fn get2(&mut self, a0: &str) -> String { self.state += 1000; format!("H12.get2({a0})@{}", self.state) }
}

fn new_h12() -> H12 {
    H12 { left: 127_i8, name: 1_u8, state: 1_i64 }
}

#[derive(gotype::GoType)]
pub struct S13 {
    #[go(embed)] pub(crate) h12: H12,
    #[go(tag(ab = "a:", db = "", x_y = ""))] pub left: Vec<i64>,
    #[go(embed)] #[go(tag(a = " :-", db = "'xomitempty", ab = "{}"))] pub s1: S1,
    #[go(tag(db = "id\u{a}", a = "id\u{a}é"))] cache: H12,
}

fn new_s13() -> S13 {
    S13 { h12: H12 { left: 0_i8, name: 1_u8, state: 1_i64 }, left: vec![-2286469454532930231_i64, -4065215102713175534_i64], s1: S1 { inner: 0_i32, state: 2_i64, id2: String::from("go") }, cache: H12 { left: 65_i8, name: 0_u8, state: 3_i64 } }
}

#[derive(gotype::GoType)]
pub struct H14 {
    inner: f32,
    pub id: u16,
    #[go(embed)] #[go(tag = r#"a:""  ab:"🦀""#)] pub s3: S3,
    pub name: bool,
}

fn new_h14() -> H14 {
    H14 { inner: -128.89999389648438_f32, id: 1_u16, s3: S3 { state: 1_i64, s1: S1 { inner: 129408_i32, state: 2_i64, id2: String::from("世界") }, id: 93_u32 }, name: false }
}

#[derive(gotype::GoType)]
pub struct S15 {
    #[go(tag = r#"x_y:"\a""#)] pub id: f32,
    #[go(embed)] h12: H12,
    #[go(embed)] pub s3: S3,
}

fn new_s15() -> S15 {
    S15 { id: -128.89999389648438_f32, h12: H12 { left: 0_i8, name: 87_u8, state: 1_i64 }, s3: S3 { state: 2_i64, s1: S1 { inner: 2147483647_i32, state: 3_i64, id2: String::from("") }, id: 44_u32 } }
}

#[gotype::go_interface]
pub trait I0 {
    fn get2(&mut self, a0: &str) -> String;
}

fn use_i0(x: gotype::Any<'_>) -> Option<Vec<String>> {
    let mut it = x.assert_iface::<dyn I0>().ok()?;
    let mut out = Vec::new();
    out.push(I0::get2(&mut it, "hi").result_text());
    out.push(format!("I5:{}", it.assert_iface::<dyn I5>().is_ok()));
    Some(out)
}

#[gotype::go_interface]
pub trait I1 {
    fn get2(&mut self, a0: &str) -> String;
}

fn use_i1(x: gotype::Any<'_>) -> Option<Vec<String>> {
    let mut it = x.assert_iface::<dyn I1>().ok()?;
    let mut out = Vec::new();
    out.push(I1::get2(&mut it, "hi").result_text());
    out.push(format!("I0:{}", it.assert_iface::<dyn I0>().is_ok()));
    Some(out)
}

#[gotype::go_interface]
pub trait I2 {
    fn peek(&self) -> String;
    fn get(&mut self, a0: i64) -> String;
    fn area(&mut self) -> String;
}

fn use_i2(x: gotype::Any<'_>) -> Option<Vec<String>> {
    let mut it = x.assert_iface::<dyn I2>().ok()?;
    let mut out = Vec::new();
    out.push(I2::peek(&it).result_text());
    out.push(I2::get(&mut it, 7).result_text());
    out.push(I2::area(&mut it).result_text());
    out.push(format!("I5:{}", it.assert_iface::<dyn I5>().is_ok()));
    Some(out)
}

#[gotype::go_interface]
pub trait I3 {
    fn hush(&mut self, a0: i64, a1: bool) -> (String, i64);
    fn get(&mut self, a0: i64) -> i64;
    fn run(&self);
}

fn use_i3(x: gotype::Any<'_>) -> Option<Vec<String>> {
    let mut it = x.assert_iface::<dyn I3>().ok()?;
    let mut out = Vec::new();
    out.push(I3::hush(&mut it, 7, true).result_text());
    out.push(I3::get(&mut it, 7).result_text());
    out.push(I3::run(&it).result_text());
    out.push(format!("I4:{}", it.assert_iface::<dyn I4>().is_ok()));
    Some(out)
}

#[gotype::go_interface]
pub trait I4 {
    fn area(&mut self) -> String;
    fn get(&mut self, a0: i64) -> String;
    fn peek(&self) -> String;
}

fn use_i4(x: gotype::Any<'_>) -> Option<Vec<String>> {
    let mut it = x.assert_iface::<dyn I4>().ok()?;
    let mut out = Vec::new();
    out.push(I4::area(&mut it).result_text());
    out.push(I4::get(&mut it, 7).result_text());
    out.push(I4::peek(&it).result_text());
    out.push(format!("I3:{}", it.assert_iface::<dyn I3>().is_ok()));
    Some(out)
}

#[gotype::go_interface]
pub trait I5 {
    fn geta(&self);
}

fn use_i5(x: gotype::Any<'_>) -> Option<Vec<String>> {
    let mut it = x.assert_iface::<dyn I5>().ok()?;
    let mut out = Vec::new();
    out.push(I5::geta(&it).result_text());
    out.push(format!("I3:{}", it.assert_iface::<dyn I3>().is_ok()));
    Some(out)
}

#[gotype::go_interface]
pub trait I6 {
    fn get2(&mut self, a0: &str) -> String;
}

fn use_i6(x: gotype::Any<'_>) -> Option<Vec<String>> {
    let mut it = x.assert_iface::<dyn I6>().ok()?;
    let mut out = Vec::new();
    out.push(I6::get2(&mut it, "hi").result_text());
    out.push(format!("I5:{}", it.assert_iface::<dyn I5>().is_ok()));
    Some(out)
}

#[gotype::go_interface]
pub trait I7 {
    fn get_a(&mut self) -> String;
    fn get2(&mut self) -> String;
}

fn use_i7(x: gotype::Any<'_>) -> Option<Vec<String>> {
    let mut it = x.assert_iface::<dyn I7>().ok()?;
    let mut out = Vec::new();
    out.push(I7::get_a(&mut it).result_text());
    out.push(I7::get2(&mut it).result_text());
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
pub struct C1(pub i64);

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
pub struct C8(pub f32);

#[derive(gotype::GoType, Clone)]
pub struct R0 {
    pub id: i64,
    pub left: i8,
    pub size_x: Vec<char>,
    pub name: f64,
}

#[derive(gotype::GoType, Clone)]
pub struct R1 {
    pub id: i64,
    pub left: i8,
    pub size_x: Vec<char>,
    pub name: f64,
}

#[derive(gotype::GoType, Clone)]
pub struct R2 {
    #[go(tag(x_y = ""))] pub id: i64,
    #[go(tag(a = ",omitempty#", ab = "", x_y = "{}7-"))] pub left: i8,
    #[go(tag = r#"x_y:"""#)] pub size_x: Vec<char>,
    #[go(tag = r#"ключ:"""#)] pub name: f64,
}

#[derive(gotype::GoType, Clone)]
pub struct R3 {
    pub id2: i64,
    pub left: i8,
    pub size_x: Vec<char>,
    pub name: f64,
}

#[derive(gotype::GoType, Clone)]
pub struct R4 {
    pub id: C0,
    pub left: i8,
    pub size_x: Vec<char>,
    pub name: f64,
}

#[derive(gotype::GoType, Clone)]
pub struct R5 {
    pub left: i8,
    pub size_x: Vec<char>,
    pub name: f64,
    pub id: i64,
}

#[derive(gotype::GoType, Clone)]
pub struct R6 {
    pub id: i64,
    pub left: i8,
    pub size_x: Vec<char>,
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
    #[go(embed)] pub j0: J0,
    #[go(tag = r#"json:",omitempty""#)] pub left: J0,
    #[go(tag(json = ""))] pub id: i16,
    #[go(embed)] k1: K1,
    #[go(tag = r#"json:"""#)] cache: Option<u64>,
}

#[derive(gotype::GoType)]
pub struct J3 {
    pub id: String,
    cache: isize,
    #[go(tag = r#"json:"left""#)] pub name: Vec<i64>,
    #[go(tag = r#"db:"other,omitempty""#)] pub note: K1,
}

#[derive(gotype::GoType)]
pub struct J4 {
    #[go(tag(json = "userID"))] pub note: i64,
    #[go(tag = r#"json:",string,omitempty""#)] pub left: String,
    #[go(tag(db = "other,omitempty", json = "-,string,omitempty"))] cache: i8,
    #[go(tag = r#"db:"other,omitempty" json:"-""#)] pub name: i16,
}

#[derive(gotype::GoType)]
pub struct J5 {
    pub id: J0,
    #[go(tag = r#"db:"other,omitempty""#)] pub name: Vec<J4>,
    #[go(tag(json = "a-b"))] pub size_x: J4,
}

#[derive(gotype::GoType)]
pub struct J6 {
    #[go(tag(json = "left"))] cache: bool,
    #[go(tag = r#"db:"other,omitempty" json:"größe,omitempty,string""#)] pub size_x: String,
}

#[derive(gotype::GoType)]
pub struct J7 {
    #[go(tag(json = "name"))] pub left: String,
    #[go(tag = r#"json:"größe,omitempty""#)] pub id: i64,
    #[go(embed)] pub j4: J4,
    pub size_x: J0,
    #[go(embed)] #[go(tag = r#"db:"other,omitempty" json:"a-b,omitempty,string""#)] pub j3: J3,
    #[go(tag(json = ",omitempty"))] cache: Vec<String>,
}

#[derive(gotype::GoType)]
pub struct J8 {
    #[go(tag(json = "$ref"))] pub left: bool,
    #[go(embed)] #[go(tag(db = "other,omitempty"))] k1: K1,
    #[go(tag = r#"json:",string,omitempty""#)] pub note: String,
}

#[derive(gotype::GoType)]
pub struct J9 {
    #[go(embed)] pub j7: J7,
    #[go(tag(db = "other,omitempty", json = "$ref,omitempty,string"))] pub size_x: u64,
    cache: u32,
    #[go(tag(db = "other,omitempty"))] pub note: Vec<i64>,
    #[go(tag = r#"json:"id,string""#)] pub id: String,
}

#[derive(gotype::GoType)]
pub struct K10 {
    #[go(tag(json = "$ref,omitempty"))] cache: J0,
    pub name: Option<String>,
    #[go(tag = r#"json:"""#)] pub note: bool,
    #[go(tag = r#"db:"other,omitempty""#)] pub size_x: Vec<i64>,
}

#[derive(gotype::GoType)]
pub struct J11 {
    #[go(tag = r#"json:"""#)] pub left: i16,
    #[go(tag = r#"json:"a-b""#)] pub id: Option<i16>,
    #[go(tag(json = "-"))] pub size_x: i32,
    #[go(tag(json = "id,omitempty,string"))] pub note: i16,
}

pub fn ask() {
    fields_facts("N0", gotype::Type::of::<N0>(), &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""], &[]);
    fields_facts("N1", gotype::Type::of::<N1>(), &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""], &[]);
    fields_facts("U2", gotype::Type::of::<U2>(), &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""], &[]);
    fields_facts("N3", gotype::Type::of::<N3>(), &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""], &[]);
    fields_facts("U4", gotype::Type::of::<U4>(), &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""], &[]);
    fields_facts("S0", gotype::Type::of::<S0>(), &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""], &[]);
    fields_facts("S1", gotype::Type::of::<S1>(), &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""], &[]);
    fields_facts("H2", gotype::Type::of::<H2>(), &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""], &[]);
    fields_facts("S3", gotype::Type::of::<S3>(), &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""], &["state"]);
    fields_facts("S4", gotype::Type::of::<S4>(), &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""], &[]);
    fields_facts("S5", gotype::Type::of::<S5>(), &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""], &["state"]);
    fields_facts("S6", gotype::Type::of::<S6>(), &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""], &[]);
    fields_facts("S7", gotype::Type::of::<S7>(), &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""], &["state", "id"]);
    fields_facts("S8", gotype::Type::of::<S8>(), &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""], &["s5"]);
    fields_facts("S9", gotype::Type::of::<S9>(), &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""], &[]);
    fields_facts("S10", gotype::Type::of::<S10>(), &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""], &["state", "s6"]);
    fields_facts("S11", gotype::Type::of::<S11>(), &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""], &["id2"]);
    fields_facts("H12", gotype::Type::of::<H12>(), &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""], &["name"]);
    fields_facts("S13", gotype::Type::of::<S13>(), &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""], &["cache"]);
    fields_facts("H14", gotype::Type::of::<H14>(), &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""], &[]);
    fields_facts("S15", gotype::Type::of::<S15>(), &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""], &[]);
    tags_facts(&["", " ", "a:\"\\U00110000\" a:\"\\u12\\r:\"  x_y:\"`\\qa:🦀\" ", "a:\"\\\\\\f\\t\"ключ:\"\\n\\r\" ab:\"\"", "a-b:\"\" db:\"\" ab:\"\" ", "ab:\" id\"  ключ:\"\" x_y:\"\\x41\\xc3\\xa9\" ", "a:\"\\U0001f980\"", "\":\"\\\\\" ", "a-b:\"\"  ", "db:\"id`'\" ", "ab:\":\"db:\"'\\xc3\\xa9`\" a-b:\"a:\u{7f}  ", "ключ:\"\\u4E16\\x+1\"ключ:\"x\\u4E16\\'\"  ", "ab:\"\\\\世界\\U0001f980\" a-b:\"\\U0001f980\\\\\" ключ:\"omitempty\\u00e9`\" ", "a-b:\"`id\" a:\"-\" ", "ab:\"\\n\\U0001f980\"  ", "x_y:\"\" x_y:\"\\f,\" ", "ключ:\"\" b:\"\" ", "ab:\"\\u4E16\\xg1\\v\\t\"a:\"b\\\"\" a-b:\"\\U0001f980\\x41\" ", ",a-b:omitempty\" ключ:\"\\r\\U0001f980\\a\"  a-b:\" \\v7\"  ", "x_y:\",:\\U00110000{}\"\" x_y:\"\"  ", "a:\"\u{7f}\"  ab:\"\\v\\0\\b\" ", "\u{9}:\"omitempty'\" ab:\"\"\u{7f} a:\"\\a\\q#\" ", ":\"\\a\\r\\v\" db:\u{9}\"a:\\v\" ab:\":\\v\" ", " :\"\" ", "ключ:\"\\101-\" x_y:\"  ", "a:\"\\t\" x_y:\":\\x+1omitempty\" a:\"\\101é,\" ", "ключ:\"\\u127\"  ab:\"\\\"\\u00e9🦀\"  ", "ключ:\u{9}\\t'\" x_y:\"\" ", "a-b:\"\\U0001f980世界`\"ключ:\"\\\"\\x00\u{85}{}\"a:\"\\x+1\"", "ключ:\"  ab:\"\\v\"  ", "ключ:\"\"a:\" 7\"", "db:\"\"db:\"\\t\\U0001f980\"", "ключ:\"\\b\\ud800\\v7 ab:\"\\\" ключ:\"\" ", "db:\"\\101\"db:\"\\\"é\" ", "a:\":id\" a-b:\"\u{7f}:\" ", "a-b:\"\" db:\"\\b\"\" ", "ab:\"\\101\\x41'\" x_y:\"omitempty\\\"\" ", "ключ:\"',\\b\"x_y:\"\" ", "a:\"\\U0001f980\\vx\" a:\"x\\f  ", "ключ:\"\\v\\u4E16`\" a-b:\"\"  x_y:\"7\\t\\u4E16\" ", "db:\"\\u00e9',\" ab:\"`\\u00e9\" a-b:\"\\u4E16\"  ", "ключ:\"\" \\a:\" a-b:\"\\b\"  ", "ключ:\"\" a:\"\\\"  ", "ab:\"\\\"\"  ключ:\"\"\u{a0}", "db:\"é\u{7f}\" ab:\"`\\xc3\\xa9\"", "x_y:\" \\u00e9\"a-b:\"🦀\"  db:\"\\u{e9}\" ", "x_y:\"\\t\\x41\\u12 ", "ab:\"`\\x4\\U0001f980é\" ab:\"\\u4E16\u{9}\\b\"\u{a0}  ", ":\"\" ключ:\"é\\0\\101\\a\" ключ:\"-\\r\"", "ab:\" a-b:\"`:\\u00e9\\'\" ", "db:\"\\x+1\\v7\" ключ:\"\u{7f}\\344\\270\\226\\t\"  ", "a-b:\"id\\t\" ", "db:\"#\" db:\"\\b🦀{}\"a-b:\"\\r \"\\xg1\"", ",ab:\"a:\\\"\" ключ:\"\\v\\U00110000omitemptyé\" db:\"\\v'\\\"\u{7f}  ", ":\"\"  x_y:\"\" ", "db:\"\\\"\" db:\"\\U0001f980\\\",\" a:\"\\r\\U0001f980\\v\"", "a-b:\"'\" db:\"#\" ", "ab:\"\\v\\q\" ключ:\"#\\400\" a:\"\\u12\"", "a-b:\"a:世界\" ", "a:\"🦀é\\r\" a:\"\\b🦀\"db:\"omitempty\\101\" ", "a-b:\"\\xc3\\xa9\\\\🦀\" ", "a-b'\"'`7\" ", "ключ:\"\\xg1\" a-b:7#\" a-b:\"\\x00\\x4\\344\\270\\226\"\" ", ",ключ:\"\\u00e9\\u4E16\\\" ключ:\"\" ab:\"\"  ", "x_y:\"\" ключ:\"-\\t\" x_y:\",é:\" ", "a-b:\"\\n🦀a:\"ключ:\"\\x41\"", "ключ:\"\\x4id\\r\\U0001f980\"a-b:\"\\x00{}🦀\" ab:\"\\x41'\\101\u{9} ", "ключ:\" \"  ", "a-b:\"x\\u4E16\\r\" db:\"a:é\\u00e9\" x_y:\"\\b ", "\u{9}x_y:\"\" x_y:\"\" x_y:\"\\f\\U00110000:\\\\\" ", "db:\":\\r\" x_y:\"世界\"  x_y:\"\\U0001f980\" ", "ключ\"{}id7\" db:\"\\b\\f\"a:\"\" ", "a:\"\\x00\"  ab:\"\\x+1\\\\ \\U0001f980\" ключ:\"\\r\\v\\u00e9\"", "a-b:\"é\" a-b:\"\"  a-b\":\"\\x41 \"  ", "ключ:\"a:\\\\U00110000\\f\" ", "bx_y:\"🦀\" ", "ключ:\"'\\x00\\q:\" a:\"世界-\" a:\"\\\\\\v:\"  ", "a:\"\\U0001f980\\\"\\U00110000\u{a}\"  ", "db:\"\\0🦀\\\\\" a:\" \u{9}ab:\",\" ", "a:\"\\\"\" ключ:\"\\u4E16\" db:\"\\344\\270\\2267\"", "ключ:\"\" ключ:\"\"x_y:\\a{}\"", "db:\"'  :\"\"x_y:\"`\"  ", "ab:\u{a0}\" id\\x00\" db:\"\"", "ab:\"\\101\\u4E16\" a:\"\" a:\" \\r\\a\":", "a-b:\" \"", "a-b:\"\\u00e9-\"a-b:\"x\"  ", "db:\"\\\"世界id\" ab:\"🦀\\x+1id'\" ", "ab:\"\u{a0}\"\"  ", "a-b\"a:\\x4\" ", "db :\"\\ud800\" ab:\"\\xg1 'x\"", "ключ:\"id\\101\\U0001f980\" ", "ключ:\"\\u00e9\" ", "ключ:\"\\x4\\f`\" a:\"`\"", "ab:\"`\\t\" ", "a-b:\"\" x_y:\"id:世界\" ab:\"\\101\" ", "x_y:\"xé\"x_y:\"\"", "db:\\ud800\\r\" a:\"\\r{}\\t\" ", "x_y\u{7f}\"\"  a:\"\\n\" ", "x_y:\"a:#'\" x_y:\"\\a\\101,\\ud800\" ", "db:\":'ключ:\"\" ", "db:\"\"#\"", "a:\"\\x41a:\" a-b:\"\\ud800\"", "ключ\":\"x\\u00e9id\" ", "a:\"\\r\" a:\"\\1017\" db:\"\\x00,7\"", "ключ:\"{}\\fid\" ", "a-b:\"\\0\u{a}\\romitempty\" \"x_y:\"\" ", "a-b:\"\"  a-b:\"\" db:\"\" ", "ab:\u{9}\"\\x41世界\\n\" x_y:\"\\344\\270\\226,-\\x4\" ", ":\"\" a-b:\"id\"  ", "a-b:\"\\x00\" db:\"\"", "ab:\"`a: \"  x_y:\"\" a-b:\"\\0\" ", "a-b:\"a:\"ключ:\"\\b\"a:\"\"\" ", "a:\"世界\" x_y:\"7\" x_y:\"a:\\r\\v\"", "a-b:\"\"ab:\"\\b\\v\"  x_y:\"\\n\" ", "a:\"\\U0001f980id\"  :\"\\\\\" ", "x_y:\u{a}\"\\u4E16\" db:\"🦀\" ", "a-b:\u{a0}\"\"", "a:\"b\" ключ:\"\u{7f}\\r\\u{e9}\\u4E16\" a:\"\\\"\"  ", "ab:\"\\xg1b ", "ab:\" \u{85}é\\101:a:\"\\101,x\"x_y:\"\\\"\"  ", "ab:\\xc3\\xa97\" ", "a-b:\"'\\344\\270\\226\\n\"", "x_y:\"\" ab:\"\\U00110000\" ", "ab:\"\" ", "a-b:\"\\u4E16\\b\"", "db:\"\\xg1é\\r🦀\"", "x_y:\"\\t\\101世界\u{7f}\" ключ:\"\"", "ключ:\"\"  ", "a:\"a:\\\\#\u{85} ", "x_y:\"世界id#\"  a-b:\"\\U0001f980{}\\u00e9\" a:\"\" ", "x_y:\":\" ключ:\"omitempty\\na:\" x_y:\"7\" ", "ключ:\"\" a-b:\",  ", "ключ:\"\\b\"  db:\"{}x\"\\b\" ", "db:\\U0001f980\\v\" ", "db:\"\\u00e9 \" db:\"\\t\\r\\344\\270\\226\"a-b:\"\\v世界\" ", "db:\"\\\\omitempty'\" ", "a:\":\\t\" ", "a:'\"\\u00e9\"  \u{85}a:\"\"a-b:\"\" ", "db:\",\\344\\270\\226\\a\" x_y:\\\\t\\b\\xc3\\xa9\"", "ключ:\"\\'\"db:\" \\u{e9}7\"\\\u{9}ab:\"\" ", "a:\"omitempty\\U0001f980\" ", "db:\"\\u4E16\"  x_y:\"\\344\\270\\226\" ", "x_y:\"\\b\" ", "a:\"\"'", "ключ:\"\\xg1\" a:\"\\u00e9 \"", "db:\"\" ", "x_y:\"\" ", "ключ:\"\\344\\270\\226\"x_y:\"\\xg1a::\"\u{a} ключ:\"é-\" ", ":\"'\\u00e9\"ab:\"\\xc3\\xa9\" ", "ab:\"\" ,ab:\"{}\\n\\a\"\"", "a:\"\\u00e9🦀\" x_y:\"\\ud800x\" ", "\\:\"\\né\" ", "x_y:\"\\r\\u00e9{}\"  a-bb:\"\\v\\x41\" a:\"xid\" ", "ab:\"\"  ", "db:\"é \\x41\\u12\"  :\"\" ", "a-b:\"#\\U00110000\" ключ:\"'🦀\"\u{9}db:\"-🦀\"", "x_y'\"omitempty\\xc3\\xa9a:\"ключ:\"\\xc3\\xa9\"  ab:\"\\r\"", "x_y:\" \\x41\\b\" ", "ab:\"a:\" ab:\"\\\\\\fx\"db:\"🦀:\" ", "a-b\\x+1\\u4E16\\\"\\u00e9\"", "x_y:\"\\344\\270\\226世界\\t\"a-b:\"-omitempty\"  ab:\"{}\" ", "a:\"\\x4\" ab:\"\\x+1\" ", "a:\"7\" ", "a-b:\"\\344\\270\\226\\x41\" a-b:\"x7\\u00e9\" db:\"\" ", "a:\"\\x00'\" :\"\\b\"  ", "x_y:\"\" db:\"\\romitempty\\x+1\\f\"  ", "ключ:\"\\n:\" ", "ab:\"\\xg1\"  ", "ключ:\"a:\" ключ:\u{7f}\" ", "a-b:\"\\t\\\" x_y\"xid\"", "a:\"\u{7f}\\\"\\a\\t\"  a-b:\"\\b\" ", "a:\" \"  ", "ab:\"世界 x_y:\"\" db:\"#, \"", "db:\"\\u12\\xc3\\xa9\\x00#\"", "a-b:\"\\x41`\" ", "a-b:\"é\\t\\x41\" ключ:\"\" a-b:\u{85}\"\" ", " :\", x_y:\"\"  ", "x_y:\"\" a:\"id\"", "ab\u{7f}\"\" ", "\u{a}:\"\\b\\x4\"db:\"\"  ", "ab:\"\"x,\"ab:\"\"a:\"🦀\"", "ключ:\"id\\t\\101\" a:\"\\f7\\r\"  x_y:\"\\\"\\'\\t世界\" ", "x_y:\"\\t\\\"\" ", "a:\"\"ключ:\"omitemptyx\"", "db:\"世界\\b\"", "a-b,:\": \\u12\" ", "a:idomitempty\"", "db\"\u{a0}\" a-b:\"\" ", "a:\"-\" db:'-\\t\"", "ab:\"ba:\"\" ", "a:\"\"  x_y:\"x\" ", "a-b::\"#\" ", "db:\"\" db:\"\" ", "ключ:\":\"db:\"\"  ", "ab:\"\\xg1\" ", "db:\"a:\" db:\"\" ", "a-b:\"  ключ\":\"\"  ", ":\"🦀\" x_y:\"`\\r\"\u{a0}", "ab:\"\" \u{85}x_y:\u{9}\"\"", "ключ:\"a:x,\" a-b\" \" ", "\u{a}ключ:\"\\u00e9\\x00\\q\"  "], &["a", "ab", "db", "x_y", "a-b", "ключ", "b", "A", ""]);
    set_facts("N0", new_n0);
    set_facts("N1", new_n1);
    set_facts("U2", new_u2);
    set_facts("N3", new_n3);
    set_facts("U4", new_u4);
    set_facts("S0", new_s0);
    set_facts("S1", new_s1);
    set_facts("H2", new_h2);
    set_facts("S3", new_s3);
    set_facts("S4", new_s4);
    set_facts("S5", new_s5);
    set_facts("S6", new_s6);
    set_facts("S7", new_s7);
    set_facts("S8", new_s8);
    set_facts("S9", new_s9);
    set_facts("S10", new_s10);
    set_facts("S11", new_s11);
    set_facts("H12", new_h12);
    set_facts("S13", new_s13);
    set_facts("H14", new_h14);
    set_facts("S15", new_s15);
    methods_facts("N0", new_n0, &["get", "area", "geta", "zap"]);
    methods_facts("N1", new_n1, &["get", "get2", "get_a"]);
    methods_facts("U2", new_u2, &["get_a", "geta", "zap", "get2"]);
    methods_facts("N3", new_n3, &["zap", "get", "area", "hush"]);
    methods_facts("U4", new_u4, &["get2"]);
    methods_facts("S0", new_s0, &["zap", "geta", "peek", "get2", "hush"]);
    methods_facts("S1", new_s1, &["get", "run", "get2"]);
    methods_facts("H2", new_h2, &["get2", "hush", "peek", "get", "geta", "run", "area"]);
    methods_facts("S3", new_s3, &["hush", "area", "run", "get2", "get"]);
    methods_facts("S4", new_s4, &["peek", "run", "area", "hush", "get2", "geta", "get"]);
    methods_facts("S5", new_s5, &["get2", "run", "area", "geta", "peek", "get"]);
    methods_facts("S6", new_s6, &["geta", "run", "get2", "get"]);
    methods_facts("S7", new_s7, &["run", "geta", "hush", "get", "peek", "get2", "zap", "area", "get_a"]);
    methods_facts("S8", new_s8, &["get2", "run", "peek", "geta", "area", "get"]);
    methods_facts("S9", new_s9, &["get2", "hush", "geta", "get", "area"]);
    methods_facts("S10", new_s10, &["get", "get2", "hush", "get_a", "run", "peek", "geta", "zap", "area"]);
    methods_facts("S11", new_s11, &["peek", "run", "get", "hush", "area", "geta", "get2"]);
    methods_facts("H12", new_h12, &["hush", "get2", "zap", "get_a"]);
    methods_facts("S13", new_s13, &["peek", "get2", "get", "get_a", "zap", "hush", "run"]);
    methods_facts("H14", new_h14, &["run", "area", "get", "get2"]);
    methods_facts("S15", new_s15, &["run", "hush", "zap", "get_a", "area", "get2", "get", "peek"]);
    promote_facts("S0", new_s0, &["get", "geta", "inner", "name", "state"]);
    promote_facts("S1", new_s1, &["geta", "id2", "inner", "state"]);
    promote_facts("H2", new_h2, &["id2", "inner", "run", "s1", "size_x", "state"]);
    promote_facts("S3", new_s3, &["id", "id2", "inner", "run", "s1", "state"]);
    promote_facts("S4", new_s4, &["h2", "id", "id2", "inner", "run", "s1", "s3", "size_x", "state"]);
    promote_facts("S5", new_s5, &["id", "id2", "inner", "name", "peek", "s1", "s3", "state"]);
    promote_facts("S6", new_s6, &["get", "hush", "id2", "inner", "s1", "state"]);
    promote_facts("S7", new_s7, &["get_a", "h2", "id", "id2", "inner", "name", "s1", "s3", "s4", "size_x", "state", "u2"]);
    promote_facts("S8", new_s8, &["get", "get2", "id", "id2", "inner", "name", "s1", "s3", "s5", "s6", "state"]);
    promote_facts("S9", new_s9, &["cache", "get_a", "geta", "id2", "name", "state"]);
    promote_facts("S10", new_s10, &["area", "cache", "get", "get2", "h2", "id", "id2", "inner", "name", "s0", "s1", "s6", "size_x", "state"]);
    promote_facts("S11", new_s11, &["area", "h2", "id", "id2", "inner", "name", "s1", "s3", "s4", "size_x", "state", "u4"]);
    promote_facts("H12", new_h12, &["hush", "left", "name", "state"]);
    promote_facts("S13", new_s13, &["cache", "h12", "id2", "inner", "left", "name", "peek", "s1", "state"]);
    promote_facts("H14", new_h14, &["geta", "id", "id2", "inner", "name", "s1", "s3", "state"]);
    promote_facts("S15", new_s15, &["get2", "h12", "id", "id2", "inner", "left", "name", "s1", "s3", "state"]);
    interface_facts(&interfaces(), "I0", gotype::Type::of::<dyn I0>());
    listing_facts("I0", gotype::Type::of::<dyn I0>());
    interface_facts(&interfaces(), "I1", gotype::Type::of::<dyn I1>());
    listing_facts("I1", gotype::Type::of::<dyn I1>());
    interface_facts(&interfaces(), "I2", gotype::Type::of::<dyn I2>());
    interface_facts(&interfaces(), "I3", gotype::Type::of::<dyn I3>());
    interface_facts(&interfaces(), "I4", gotype::Type::of::<dyn I4>());
    interface_facts(&interfaces(), "I5", gotype::Type::of::<dyn I5>());
    listing_facts("I5", gotype::Type::of::<dyn I5>());
    interface_facts(&interfaces(), "I6", gotype::Type::of::<dyn I6>());
    listing_facts("I6", gotype::Type::of::<dyn I6>());
    interface_facts(&interfaces(), "I7", gotype::Type::of::<dyn I7>());
    listing_facts("I7", gotype::Type::of::<dyn I7>());
    implements_facts(&interfaces(), "N0", new_n0);
    implements_facts(&interfaces(), "N1", new_n1);
    implements_facts(&interfaces(), "U2", new_u2);
    implements_facts(&interfaces(), "N3", new_n3);
    implements_facts(&interfaces(), "U4", new_u4);
    implements_facts(&interfaces(), "S0", new_s0);
    implements_facts(&interfaces(), "S1", new_s1);
    implements_facts(&interfaces(), "H2", new_h2);
    implements_facts(&interfaces(), "S3", new_s3);
    implements_facts(&interfaces(), "S4", new_s4);
    implements_facts(&interfaces(), "S5", new_s5);
    implements_facts(&interfaces(), "S6", new_s6);
    implements_facts(&interfaces(), "S7", new_s7);
    implements_facts(&interfaces(), "S8", new_s8);
    implements_facts(&interfaces(), "S9", new_s9);
    implements_facts(&interfaces(), "S10", new_s10);
    implements_facts(&interfaces(), "S11", new_s11);
    implements_facts(&interfaces(), "H12", new_h12);
    implements_facts(&interfaces(), "S13", new_s13);
    implements_facts(&interfaces(), "H14", new_h14);
    implements_facts(&interfaces(), "S15", new_s15);
    relation_facts(&targets(), "i8", gotype::Type::of::<i8>());
    convert_facts(&targets(), "i8", gotype::value_of(&65_i8), &[]);
    relation_facts(&targets(), "i16", gotype::Type::of::<i16>());
    convert_facts(&targets(), "i16", gotype::value_of(&17855_i16), &[]);
    relation_facts(&targets(), "i32", gotype::Type::of::<i32>());
    convert_facts(&targets(), "i32", gotype::value_of(&129408_i32), &[]);
    relation_facts(&targets(), "i64", gotype::Type::of::<i64>());
    convert_facts(&targets(), "i64", gotype::value_of(&9223372036854775807_i64), &["f32", "C2", "C8"]);
    relation_facts(&targets(), "isize", gotype::Type::of::<isize>());
    convert_facts(&targets(), "isize", gotype::value_of(&0_isize), &[]);
    relation_facts(&targets(), "u8", gotype::Type::of::<u8>());
    convert_facts(&targets(), "u8", gotype::value_of(&1_u8), &[]);
    relation_facts(&targets(), "u16", gotype::Type::of::<u16>());
    convert_facts(&targets(), "u16", gotype::value_of(&65535_u16), &[]);
    relation_facts(&targets(), "u32", gotype::Type::of::<u32>());
    convert_facts(&targets(), "u32", gotype::value_of(&129408_u32), &[]);
    relation_facts(&targets(), "u64", gotype::Type::of::<u64>());
    convert_facts(&targets(), "u64", gotype::value_of(&1_u64), &[]);
    relation_facts(&targets(), "usize", gotype::Type::of::<usize>());
    convert_facts(&targets(), "usize", gotype::value_of(&43_usize), &[]);
    relation_facts(&targets(), "f32", gotype::Type::of::<f32>());
    convert_facts(&targets(), "f32", gotype::value_of(&-2.5_f32), &["u8", "u16", "u32", "u64", "usize"]);
    relation_facts(&targets(), "f64", gotype::Type::of::<f64>());
    convert_facts(&targets(), "f64", gotype::value_of(&1e+19_f64), &["i8", "i16", "i32", "i64", "isize", "u8", "u16", "u32", "C0", "C1"]);
    convert_facts(&targets(), "f64", gotype::value_of(&1e+30_f64), &["i8", "i16", "i32", "i64", "isize", "u8", "u16", "u32", "u64", "usize", "C0", "C1"]);
    convert_facts(&targets(), "f64", gotype::value_of(&0.99_f64), &[]);
    relation_facts(&targets(), "bool", gotype::Type::of::<bool>());
    convert_facts(&targets(), "bool", gotype::value_of(&true), &[]);
    relation_facts(&targets(), "String", gotype::Type::of::<String>());
    convert_facts(&targets(), "String", gotype::value_of(&String::from("back\\slash")), &[]);
    convert_facts(&targets(), "String", gotype::value_of(&String::from("two words")), &[]);
    convert_facts(&targets(), "String", gotype::value_of(&String::from("crab🦀")), &[]);
    relation_facts(&targets(), "Vec<u8>", gotype::Type::of::<Vec<u8>>());
    convert_facts(&targets(), "Vec<u8>", gotype::value_of(&vec![228_u8, 184_u8, 150_u8, 231_u8, 149_u8, 140_u8]), &[]);
    relation_facts(&targets(), "Vec<char>", gotype::Type::of::<Vec<char>>());
    convert_facts(&targets(), "Vec<char>", gotype::value_of(&vec!['\u{62}', '\u{61}', '\u{63}', '\u{6b}', '\u{5c}', '\u{73}', '\u{6c}', '\u{61}', '\u{73}', '\u{68}']), &[]);
    relation_facts(&targets(), "Vec<i64>", gotype::Type::of::<Vec<i64>>());
    convert_facts(&targets(), "Vec<i64>", gotype::value_of(&vec![-9223372036854775808_i64, 9223372036854775807_i64]), &[]);
    relation_facts(&targets(), "C0", gotype::Type::of::<C0>());
    convert_facts(&targets(), "C0", gotype::value_of(&C0(-37_i64)), &[]);
    relation_facts(&targets(), "Vec<C0>", gotype::Type::of::<Vec<C0>>());
    convert_facts(&targets(), "Vec<C0>", gotype::value_of(&vec![C0(-9223372036854775808_i64)]), &[]);
    relation_facts(&targets(), "C1", gotype::Type::of::<C1>());
    convert_facts(&targets(), "C1", gotype::value_of(&C1(9223372036854775807_i64)), &["f32", "C2", "C8"]);
    relation_facts(&targets(), "C2", gotype::Type::of::<C2>());
    convert_facts(&targets(), "C2", gotype::value_of(&C2(-999999986991104.0_f32)), &["i8", "i16", "i32", "u8", "u16", "u32", "u64", "usize"]);
    relation_facts(&targets(), "C3", gotype::Type::of::<C3>());
    convert_facts(&targets(), "C3", gotype::value_of(&C3(true)), &[]);
    relation_facts(&targets(), "C4", gotype::Type::of::<C4>());
    convert_facts(&targets(), "C4", gotype::value_of(&C4(String::from("crab🦀"))), &[]);
    relation_facts(&targets(), "C5", gotype::Type::of::<C5>());
    convert_facts(&targets(), "C5", gotype::value_of(&C5(vec![104_u8, 195_u8, 169_u8, 108_u8, 108_u8, 111_u8])), &[]);
    relation_facts(&targets(), "C6", gotype::Type::of::<C6>());
    convert_facts(&targets(), "C6", gotype::value_of(&C6(vec!['\u{74}', '\u{77}', '\u{6f}', '\u{20}', '\u{77}', '\u{6f}', '\u{72}', '\u{64}', '\u{73}'])), &[]);
    relation_facts(&targets(), "C7", gotype::Type::of::<C7>());
    convert_facts(&targets(), "C7", gotype::value_of(&C7(vec![-9223372036854775808_i64])), &[]);
    relation_facts(&targets(), "C8", gotype::Type::of::<C8>());
    convert_facts(&targets(), "C8", gotype::value_of(&C8(-999999986991104.0_f32)), &["i8", "i16", "i32", "u8", "u16", "u32", "u64", "usize"]);
    relation_facts(&targets(), "R0", gotype::Type::of::<R0>());
    convert_facts(&targets(), "R0", gotype::value_of(&R0 { id: -9223372036854775808_i64, left: -128_i8, size_x: <Vec<char>>::new(), name: -0.75_f64 }), &[]);
    relation_facts(&targets(), "R1", gotype::Type::of::<R1>());
    convert_facts(&targets(), "R1", gotype::value_of(&R1 { id: -81_i64, left: -96_i8, size_x: vec!['\u{4e16}', '\u{754c}'], name: 255.5_f64 }), &[]);
    relation_facts(&targets(), "R2", gotype::Type::of::<R2>());
    convert_facts(&targets(), "R2", gotype::value_of(&R2 { id: -9223372036854775808_i64, left: -1_i8, size_x: vec!['\u{62}', '\u{61}', '\u{63}', '\u{6b}', '\u{5c}', '\u{73}', '\u{6c}', '\u{61}', '\u{73}', '\u{68}'], name: 16777217.0_f64 }), &[]);
    relation_facts(&targets(), "R3", gotype::Type::of::<R3>());
    convert_facts(&targets(), "R3", gotype::value_of(&R3 { id2: -9223372036854775808_i64, left: -128_i8, size_x: vec!['\u{67}', '\u{6f}'], name: 1e+19_f64 }), &[]);
    relation_facts(&targets(), "R4", gotype::Type::of::<R4>());
    convert_facts(&targets(), "R4", gotype::value_of(&R4 { id: C0(-9223372036854775808_i64), left: 95_i8, size_x: vec!['\u{68}', '\u{e9}', '\u{6c}', '\u{6c}', '\u{6f}'], name: -128.9_f64 }), &[]);
    relation_facts(&targets(), "R5", gotype::Type::of::<R5>());
    convert_facts(&targets(), "R5", gotype::value_of(&R5 { left: 127_i8, size_x: <Vec<char>>::new(), name: 1e+19_f64, id: 9223372036854775807_i64 }), &[]);
    relation_facts(&targets(), "R6", gotype::Type::of::<R6>());
    convert_facts(&targets(), "R6", gotype::value_of(&R6 { id: 9223372036854775807_i64, left: 127_i8, size_x: vec!['\u{68}', '\u{e9}', '\u{6c}', '\u{6c}', '\u{6f}'] }), &[]);
    json_facts("J0 #0", gotype::value_of(&J0(-2147483648_i32)));
    json_facts("J0 #1", gotype::value_of(&J0(1114112_i32)));
    json_facts("J0 #2", gotype::value_of(&J0(0_i32)));
    json_facts("J0 #3", gotype::value_of(&J0(0_i32)));
    json_facts("K1 #0", gotype::value_of(&K1(String::from("crab🦀"))));
    json_facts("K1 #1", gotype::value_of(&K1(String::from("héllo"))));
    json_facts("K1 #2", gotype::value_of(&K1(String::from(""))));
    json_facts("K1 #3", gotype::value_of(&K1(String::from(""))));
    json_facts("J2 #0", gotype::value_of(&J2 { j0: J0(2147483647_i32), left: J0(1269390915_i32), id: 65_i16, k1: K1(String::from("crab🦀")), cache: Some(5188173431578831737_u64) }));
    json_facts("J2 #1", gotype::value_of(&J2 { j0: J0(2049371351_i32), left: J0(0_i32), id: -32217_i16, k1: K1(String::from("")), cache: Some(1114112_u64) }));
    json_facts("J2 #2", gotype::value_of(&J2 { j0: J0(0_i32), left: J0(0_i32), id: -32768_i16, k1: K1(String::from("")), cache: None }));
    json_facts("J2 #3", gotype::value_of(&J2 { j0: J0(0_i32), left: J0(0_i32), id: 0_i16, k1: K1(String::from("")), cache: None }));
    json_facts("J3 #0", gotype::value_of(&J3 { id: String::from("tab\u{9}nl\u{a}"), cache: 9223372036854775807_isize, name: vec![-1730359088865989659_i64], note: K1(String::from("a")) }));
    json_facts("J3 #1", gotype::value_of(&J3 { id: String::from("世界"), cache: -9223372036854775808_isize, name: vec![0_i64], note: K1(String::from("")) }));
    json_facts("J3 #2", gotype::value_of(&J3 { id: String::from("go"), cache: -9223372036854775808_isize, name: <Vec<i64>>::new(), note: K1(String::from("")) }));
    json_facts("J3 #3", gotype::value_of(&J3 { id: String::from(""), cache: 0_isize, name: <Vec<i64>>::new(), note: K1(String::from("")) }));
    json_facts("J4 #0", gotype::value_of(&J4 { note: 501237881983483863_i64, left: String::from("héllo"), cache: -128_i8, name: 96_i16 }));
    json_facts("J4 #1", gotype::value_of(&J4 { note: 19990_i64, left: String::from("a"), cache: 0_i8, name: -74_i16 }));
    json_facts("J4 #2", gotype::value_of(&J4 { note: 0_i64, left: String::from(""), cache: 82_i8, name: 0_i16 }));
    json_facts("J4 #3", gotype::value_of(&J4 { note: 0_i64, left: String::from(""), cache: 0_i8, name: 0_i16 }));
    json_facts("J5 #0", gotype::value_of(&J5 { id: J0(65_i32), name: vec![J4 { note: 33_i64, left: String::from("say \"hi\""), cache: -128_i8, name: -30_i16 }], size_x: J4 { note: 55296_i64, left: String::from("say \"hi\""), cache: 127_i8, name: 32767_i16 } }));
    json_facts("J5 #1", gotype::value_of(&J5 { id: J0(0_i32), name: vec![J4 { note: -9223372036854775808_i64, left: String::from("世界"), cache: 0_i8, name: 32767_i16 }], size_x: J4 { note: 0_i64, left: String::from("a"), cache: -119_i8, name: 19990_i16 } }));
    json_facts("J5 #2", gotype::value_of(&J5 { id: J0(0_i32), name: <Vec<J4>>::new(), size_x: J4 { note: 1114112_i64, left: String::from("say \"hi\""), cache: -128_i8, name: -31_i16 } }));
    json_facts("J5 #3", gotype::value_of(&J5 { id: J0(0_i32), name: <Vec<J4>>::new(), size_x: J4 { note: 0_i64, left: String::from(""), cache: 0_i8, name: 0_i16 } }));
    json_facts("J6 #0", gotype::value_of(&J6 { cache: true, size_x: String::from("two words") }));
    json_facts("J6 #1", gotype::value_of(&J6 { cache: false, size_x: String::from("") }));
    json_facts("J6 #2", gotype::value_of(&J6 { cache: false, size_x: String::from("say \"hi\"") }));
    json_facts("J6 #3", gotype::value_of(&J6 { cache: false, size_x: String::from("") }));
    json_facts("J7 #0", gotype::value_of(&J7 { left: String::from("two words"), id: 4485218109083440439_i64, j4: J4 { note: -92_i64, left: String::from("crab🦀"), cache: -128_i8, name: 95_i16 }, size_x: J0(2147483647_i32), j3: J3 { id: String::from("世界"), cache: 9223372036854775807_isize, name: vec![-4374056256496981364_i64, 9223372036854775807_i64], note: K1(String::from("go")) }, cache: vec![String::from("back\\slash"), String::from("crab🦀")] }));
    json_facts("J7 #1", gotype::value_of(&J7 { left: String::from(""), id: 0_i64, j4: J4 { note: 0_i64, left: String::from("back\\slash"), cache: -69_i8, name: -32768_i16 }, size_x: J0(0_i32), j3: J3 { id: String::from("go"), cache: 9223372036854775807_isize, name: <Vec<i64>>::new(), note: K1(String::from("")) }, cache: vec![String::from("tab\u{9}nl\u{a}")] }));
    json_facts("J7 #2", gotype::value_of(&J7 { left: String::from(""), id: 65_i64, j4: J4 { note: 0_i64, left: String::from(""), cache: 0_i8, name: 0_i16 }, size_x: J0(372842919_i32), j3: J3 { id: String::from("tab\u{9}nl\u{a}"), cache: 0_isize, name: vec![0_i64, 0_i64], note: K1(String::from("")) }, cache: <Vec<String>>::new() }));
    json_facts("J7 #3", gotype::value_of(&J7 { left: String::from(""), id: 0_i64, j4: J4 { note: 0_i64, left: String::from(""), cache: 0_i8, name: 0_i16 }, size_x: J0(0_i32), j3: J3 { id: String::from(""), cache: 0_isize, name: <Vec<i64>>::new(), note: K1(String::from("")) }, cache: <Vec<String>>::new() }));
    json_facts("J8 #0", gotype::value_of(&J8 { left: true, k1: K1(String::from("go")), note: String::from("say \"hi\"") }));
    json_facts("J8 #1", gotype::value_of(&J8 { left: false, k1: K1(String::from("a")), note: String::from("") }));
    json_facts("J8 #2", gotype::value_of(&J8 { left: false, k1: K1(String::from("")), note: String::from("") }));
    json_facts("J8 #3", gotype::value_of(&J8 { left: false, k1: K1(String::from("")), note: String::from("") }));
    json_facts("J9 #0", gotype::value_of(&J9 { j7: J7 { left: String::from("世界"), id: -9223372036854775808_i64, j4: J4 { note: 129408_i64, left: String::from("crab🦀"), cache: -128_i8, name: -55_i16 }, size_x: J0(2147483647_i32), j3: J3 { id: String::from("tab\u{9}nl\u{a}"), cache: 8_isize, name: vec![55296_i64, -2226680733412650820_i64], note: K1(String::from("héllo")) }, cache: vec![String::from("two words")] }, size_x: 0_u64, cache: 4294967295_u32, note: vec![23_i64], id: String::from("say \"hi\"") }));
    json_facts("J9 #1", gotype::value_of(&J9 { j7: J7 { left: String::from("tab\u{9}nl\u{a}"), id: -9223372036854775808_i64, j4: J4 { note: 9223372036854775807_i64, left: String::from(""), cache: -128_i8, name: 0_i16 }, size_x: J0(17_i32), j3: J3 { id: String::from("a"), cache: 38_isize, name: vec![5946617480790498712_i64], note: K1(String::from("tab\u{9}nl\u{a}")) }, cache: vec![String::from("a")] }, size_x: 0_u64, cache: 1172181023_u32, note: vec![0_i64], id: String::from("世界") }));
    json_facts("J9 #2", gotype::value_of(&J9 { j7: J7 { left: String::from("crab🦀"), id: 0_i64, j4: J4 { note: 0_i64, left: String::from(""), cache: 0_i8, name: -32768_i16 }, size_x: J0(0_i32), j3: J3 { id: String::from("héllo"), cache: 0_isize, name: <Vec<i64>>::new(), note: K1(String::from("")) }, cache: <Vec<String>>::new() }, size_x: 52_u64, cache: 63_u32, note: <Vec<i64>>::new(), id: String::from("a") }));
    json_facts("J9 #3", gotype::value_of(&J9 { j7: J7 { left: String::from(""), id: 0_i64, j4: J4 { note: 0_i64, left: String::from(""), cache: 0_i8, name: 0_i16 }, size_x: J0(0_i32), j3: J3 { id: String::from(""), cache: 0_isize, name: <Vec<i64>>::new(), note: K1(String::from("")) }, cache: <Vec<String>>::new() }, size_x: 0_u64, cache: 0_u32, note: <Vec<i64>>::new(), id: String::from("") }));
    json_facts("K10 #0", gotype::value_of(&K10 { cache: J0(-2147483648_i32), name: Some(String::from("tab\u{9}nl\u{a}")), note: true, size_x: vec![-9223372036854775808_i64, 233_i64] }));
    json_facts("K10 #1", gotype::value_of(&K10 { cache: J0(0_i32), name: Some(String::from("a")), note: true, size_x: vec![9223372036854775807_i64] }));
    json_facts("K10 #2", gotype::value_of(&K10 { cache: J0(-1876060025_i32), name: Some(String::from("")), note: true, size_x: <Vec<i64>>::new() }));
    json_facts("K10 #3", gotype::value_of(&K10 { cache: J0(0_i32), name: None, note: false, size_x: <Vec<i64>>::new() }));
    json_facts("J11 #0", gotype::value_of(&J11 { left: -32768_i16, id: Some(32767_i16), size_x: -94_i32, note: -19768_i16 }));
    json_facts("J11 #1", gotype::value_of(&J11 { left: -10598_i16, id: Some(0_i16), size_x: 0_i32, note: 0_i16 }));
    json_facts("J11 #2", gotype::value_of(&J11 { left: 0_i16, id: Some(0_i16), size_x: 0_i32, note: 0_i16 }));
    json_facts("J11 #3", gotype::value_of(&J11 { left: 0_i16, id: None, size_x: 0_i32, note: 0_i16 }));
}
