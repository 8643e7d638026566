//! Comparing text that is mostly short.

/// `a == b`. Up to 16 bytes are compared in place, since a call of `memcmp` would cost more.
#[inline(always)]
pub(crate) fn same_text(a: &str, b: &str) -> bool {
    let (a, b) = (a.as_bytes(), b.as_bytes());
    if a.len() != b.len() {
        return false;
    }
    match a.len() {
        0 => true,
        1 => same_ends::<1>(a, b),
        2..4 => same_ends::<2>(a, b),
        4..8 => same_ends::<4>(a, b),
        8..=16 => same_ends::<8>(a, b),
        _ => a == b,
    }
}

/// Whether the first `N` bytes agree, and the last `N`. Those are all, if there are `N` to `2 * N`.
#[inline(always)]
fn same_ends<const N: usize>(a: &[u8], b: &[u8]) -> bool {
    a.first_chunk::<N>() == b.first_chunk() && a.last_chunk::<N>() == b.last_chunk()
}

#[test]
fn a_difference_is_found_at_every_position_of_every_length() {
    for len in 0..40 {
        let text = "a".repeat(len);
        assert!(same_text(&text, &text.clone()));
        assert!(!same_text(&text, &"a".repeat(len + 1)));
        for position in 0..len {
            let mut other = text.clone();
            other.replace_range(position..=position, "b");
            assert!(!same_text(&text, &other), "{text} and {other}");
        }
    }
}
