//! An async method, for a call by name and for a call through `#[async_trait]`.

use async_trait::async_trait;
use gotype::{GoType, go_methods};

#[derive(GoType)]
pub struct Service {
    pub base: usize,
}

#[go_methods]
impl Service {
    pub async fn weigh(&self, key: &str, extra: usize) -> usize {
        self.base + key.len() + extra
    }
}

#[async_trait]
pub trait Weigher {
    async fn weigh(&self, key: &str, extra: usize) -> usize;
}

#[async_trait]
impl Weigher for Service {
    async fn weigh(&self, key: &str, extra: usize) -> usize {
        self.base + key.len() + extra
    }
}
