//! Rule 11: no safe function makes a descriptor, or turns one into another.
use gotype::__private::{Block, Desc, Extra, FieldDesc, Hooks, Record};
use gotype::GoType;

fn make(record: Record, hooks: Hooks) {
    Desc::declared::<u8>(record, hooks, 0);
    Desc::foreign::<u8>(hooks, 0, &Extra::NONE);
    FieldDesc::new(String::DESC, 0, 0, 0);
    Record::new(b"", "", 0, &[]);
    Block::new::<u8>("", 0, true, &[]);
}

fn change(desc: Desc) {
    desc.hidden();
    desc.spelled::<u8>();
    desc.transparent(String::DESC, 0);
    desc.extra(&Extra::NONE);
}

fn main() {}
