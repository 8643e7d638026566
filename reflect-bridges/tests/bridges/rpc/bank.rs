//! The service that the tests serve.

use std::sync::{Arc, RwLock};

use gotype::prelude::*;
use gotype_bridges::jsonrpsee::Builder;
use jsonrpsee::RpcModule;
use jsonrpsee::types::{ErrorObject, ErrorObjectOwned};

/// Keeps money.
#[derive(GoType, Default)]
pub struct Bank {
    pub balance: u32,
    notes: Vec<String>,
}

#[derive(GoType, Clone, Debug, PartialEq)]
pub struct Transfer {
    /// Who gets it.
    #[go(tag(json = "to"))]
    pub payee: String,
    pub amount: u8,
}

#[derive(GoType, Clone)]
pub struct Caller(pub String);

#[derive(GoType)]
#[allow(dead_code, reason = "the private field is there to be hidden")]
pub struct Overdrawn {
    pub short: u32,
    limit: &'static str,
}

#[go_methods]
impl Bank {
    /// Adds to the balance.
    pub fn deposit(&mut self, amount: u32) -> u32 {
        let before = self.balance;
        std::thread::yield_now();
        self.balance = before + amount;
        self.balance
    }

    pub fn withdraw(&mut self, amount: u32) -> Result<u32, Overdrawn> {
        self.balance = self.balance.checked_sub(amount).ok_or_else(|| Overdrawn {
            short: amount - self.balance,
            limit: "s3cret",
        })?;
        Ok(self.balance)
    }

    #[go(tag(rpc = "bank_balance"))]
    pub fn balance(&self) -> u32 {
        self.balance
    }

    pub fn double(&self, transfer: &Transfer, note: Option<&str>) -> Transfer {
        Transfer {
            payee: format!("{}{}", transfer.payee, note.unwrap_or("")),
            amount: transfer.amount * 2,
        }
    }

    pub fn first_word<'a>(&self, text: &'a str) -> Option<&'a str> {
        text.split_whitespace().next()
    }

    pub fn note(&mut self, text: String) -> &[String] {
        self.notes.push(text);
        &self.notes
    }

    #[go(variadic)]
    pub fn sum(&self, start: Option<u32>, terms: &[u32]) -> u32 {
        start.unwrap_or(0) + terms.iter().sum::<u32>()
    }

    pub fn whoami(&self, #[go(inject)] caller: &Caller, suffix: char) -> String {
        format!("{}{suffix}", caller.0)
    }

    pub fn is_known(&self, #[go(inject)] caller: Option<Caller>) -> bool {
        caller.is_some()
    }

    pub fn parse(&self, text: &str) -> Result<u8, Box<dyn std::error::Error + Send + Sync>> {
        Ok(text.parse()?)
    }

    pub fn open(&self) -> std::io::Result<()> {
        Err(std::io::Error::other("the vault is shut"))
    }

    pub fn refuse(&self) -> Result<(), ErrorObjectOwned> {
        Err(ErrorObject::owned(7, "no", Some([1])))
    }

    pub fn repeat(&self, count: usize, fail: bool) -> Result<String, String> {
        let text = "x".repeat(count);
        if fail { Err(text) } else { Ok(text) }
    }

    pub fn crash(&mut self) {
        panic!("s3cret");
    }

    #[go(tag(rpc = "-"))]
    pub fn audit(&self, check: fn(u32) -> bool) -> bool {
        check(self.balance)
    }

    #[allow(dead_code, reason = "it is there to be hidden")]
    fn rob(&mut self) {
        self.balance = 0;
    }
}

pub fn builder() -> Builder {
    Builder::new().inject::<Caller>()
}

pub fn module() -> RpcModule<()> {
    builder()
        .module(Arc::new(RwLock::new(Bank::default())))
        .unwrap()
}
