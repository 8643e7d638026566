//! The compiler checks each described type against the field's real one. Here the derive misreads the inner `Self`.

#[derive(gotype::GoType)]
struct Buffer(
    pub  [u8; {
        struct Inner;
        impl Inner {
            const LEN: usize = 1;
            const SAME: usize = Self::LEN;
        }
        Inner::SAME
    }],
);

impl Buffer {
    const LEN: usize = 64;
}

fn main() {}
