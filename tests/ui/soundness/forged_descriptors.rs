//! Rule 11: no safe function makes a descriptor, or turns one into another.
use gotype::__private::{Block, Desc, Extra, FieldDesc, FieldFlags, Hooks, NameTable, Record, RecordFlags};
use gotype::{GoType, Style};

fn make(record: Record, hooks: Hooks, names: NameTable) {
    Desc::declared::<u8>(record, hooks, 0);
    Desc::foreign::<u8>(hooks, 0, &Extra::NONE);
    FieldDesc::new(String::__TYPE_DESC, 0, 0, 0, 0, 0, FieldFlags::NONE);
    Record::new(b"", "", names, Style::Unit, RecordFlags::NONE, &[]);
    Block::new::<u8>("", 0, None, &[], &[]);
}

fn change(desc: Desc) {
    desc.hidden();
    desc.spelled::<u8>();
    desc.transparent(String::__TYPE_DESC, 0);
    desc.extra(&Extra::NONE);
}

fn main() {}
