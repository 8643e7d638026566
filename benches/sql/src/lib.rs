//! sqlparser's tree for a shop's schema and queries, with serde's derive.

use sqlparser::ast::Statement;
use sqlparser::dialect::PostgreSqlDialect;
use sqlparser::parser::Parser;

pub fn tree() -> Vec<Statement> {
    Parser::parse_sql(&PostgreSqlDialect {}, include_str!("shop.sql")).unwrap()
}

#[inline(never)]
pub fn encode(tree: &[Statement]) -> String {
    serde_json::to_string(tree).unwrap()
}

#[inline(never)]
pub fn decode(json: &str) -> Vec<Statement> {
    serde_json::from_str(json).unwrap()
}
