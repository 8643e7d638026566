#[derive(gotype::GoType)]
union Bits {
    int: u32,
    float: f32,
}

fn main() {}
