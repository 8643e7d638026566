//! Keys that collide, and names that must still be told apart.

use super::*;

#[test]
fn one_changed_byte_makes_another_name() {
    for len in 1..40 {
        let name = vec![b'a'; len];
        for at in 0..len {
            let mut other = name.clone();
            other[at] = b'b';
            assert_ne!(key(&name), key(&other), "length {len}, byte {at}");
        }
    }
}

#[test]
fn long_names_that_share_a_key_are_told_apart() {
    for len in 9..40 {
        let name = vec![b'a'; len];
        for at in 0..len - 8 {
            // Change one byte, then cancel its effect on the key in the last word.
            let mut other = name.clone();
            other[at] = b'b';
            let difference = (key(&name) ^ key(&other)).to_le_bytes();
            other[len - 8..]
                .iter_mut()
                .zip(difference)
                .for_each(|(byte, flip)| *byte ^= flip);
            assert!(
                len % 8 != 0 || key(&name) == key(&other),
                "length {len}, byte {at}"
            );
            assert!(
                !confirm(&name, &other) && confirm(&other, &other),
                "length {len}, byte {at}"
            );
        }
    }
}

#[test]
fn names_that_share_a_key_are_told_apart_by_length() {
    assert_eq!(key(b"a"), key(b"aa"));
    let index = NameIndex::new(vec![("a", 1), ("aa", 2), ("aaaa", 4), ("a", 9)]);
    let found = ["a", "aa", "aaa", "aaaa", "aaaaa", ""].map(|name| index.get(name));
    assert_eq!(found, [Some(1), Some(2), None, Some(4), None, None]);
}
