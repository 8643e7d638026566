//! `String` and `Cow<'static, str>`.

use alloc::borrow::Cow;

use crate::impls::keys::seek;
use crate::impls::prelude::*;

declare!(static String = probed!(String).named(packed_names!("String"), "").primitive(), {
    seek!(as a pointer to str);
    seek!(lists of this type);
});

declare!(static Cow<'static, str> = {
    probed!(Cow<'static, str>).named(packed_names!("Cow<'static, str>"), "").primitive()
}, { seek!(as a pointer to str); });
