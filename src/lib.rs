//! Compiles and runs the code in the README and the manual as doctests.

macro_rules! pages {
    ($($name:ident $path:literal)*) => {$(
        #[cfg(doctest)]
        #[doc = include_str!($path)]
        mod $name {}
    )*};
}

pages! {
    readme "../README.md"
    architecture "../docs/architecture.md"
    attributes "../docs/attributes.md"
    from_go "../docs/from-go.md"
    go_reflect "../docs/go-reflect.md"
    guide "../docs/guide.md"
    serde "../docs/serde.md"
    linking "../docs/linking.md"
    performance "../docs/performance.md"
    safety "../docs/safety.md"
    types "../docs/types.md"
}
