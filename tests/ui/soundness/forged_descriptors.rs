//! Rule 11: no safe function makes a descriptor, or adds a claim to one.
use gotype::__private::{Block, Builder, Extra, FieldDesc, FieldFlags, Hooks, NameTable};
use gotype::__private::{Record, RecordFlags, TypeFlags, Variants};
use gotype::{GoType, Style};

fn make(record: Record, hooks: Hooks, names: NameTable) {
    Builder::<u8>::derived(record, hooks, TypeFlags::NONE);
    Builder::<u8>::probed(hooks, TypeFlags::NONE);
    FieldDesc::new(String::__TYPE_DESC, 0, 0, 0, 0, 0, FieldFlags::NONE);
    Record::new(b"", "", names, Style::Unit, RecordFlags::NONE, &[]);
    Block::new::<u8>("", 0, None, &[], &[]);
}

fn change(builder: fn() -> Builder<u8>, variants: &'static Variants) {
    builder().enumeration(variants);
    builder().transparent(String::__TYPE_DESC, 0);
    builder().with_extra(&Extra::NONE);
}

fn main() {}
