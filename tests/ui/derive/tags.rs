#[derive(gotype::GoType)]
struct Tags {
    #[go(tag)]
    empty: u8,
    #[go(tag = "json:id")]
    unquoted: u8,
    #[go(tag = r#"json:"id"#)]
    unclosed: u8,
    #[go(tag = r#"json:"id",db:"id""#)]
    comma: u8,
    #[go(tag = r#"json:"a" json:"b""#)]
    twice: u8,
    #[go(tag = r#"match:"\d""#)]
    escape: u8,
    #[go(tag = r#"json:"\xff""#)]
    bytes: u8,
    #[go(tag = "json:\"a\nb\"")]
    line: u8,
    #[go(tag(json, db = 1, "a b" = "c", xml = "a", xml = "b"))]
    pairs: u8,
}

fn main() {}
