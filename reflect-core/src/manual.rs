//! The manual. Start with the [guide].
//!
//! These modules hold only text, and exist only in the documentation.

macro_rules! pages {
    ($($module:ident $file:literal)*) => {$(
        #[doc = gotype_derive::__manual_page!($file)]
        pub mod $module {}
    )*};
}

pages! {
    architecture "architecture"
    attributes "attributes"
    from_go "from-go"
    go_reflect "go-reflect"
    guide "guide"
    json_rpc "json-rpc"
    linking "linking"
    performance "performance"
    safety "safety"
    schemas "schemas"
    scripts "scripts"
    serde "serde"
    templates "templates"
    types "types"
}
