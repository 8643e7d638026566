//! Finding the name that was probably meant.

use super::limits::MAX_QUOTED_CHARS;
use crate::base::prelude::*;

/// The candidate that `name` is most likely a slip for, if any is close.
///
/// Case, `_` and `-` are ignored, and two swapped letters count as one slip. More than half of the longer name
/// must be right.
///
/// ```
/// assert_eq!(gotype::nearest("nmae", ["age", "name"]), Some("name"));
/// assert_eq!(gotype::nearest("zip", ["age", "name"]), None);
/// ```
pub fn nearest<'c>(name: &str, candidates: impl IntoIterator<Item = &'c str>) -> Option<&'c str> {
    // A long name gets no suggestion, which keeps a refusal quick whatever the input.
    if name.len() > MAX_QUOTED_CHARS {
        return None;
    }
    let name = folded(name);
    let tolerance = (name.len() / 3).max(1);
    candidates
        .into_iter()
        .filter_map(|candidate| {
            let other = folded(candidate);
            let slips =
                (other.len().abs_diff(name.len()) <= tolerance).then(|| distance(&name, &other))?;
            (slips <= tolerance && 2 * slips < name.len().max(other.len()))
                .then_some((slips, candidate))
        })
        .min()
        .map(|(_, candidate)| candidate)
}

/// The end of a "no such name" message: the nearest name, or else the first few.
pub(crate) fn hint<'c>(name: &str, candidates: impl IntoIterator<Item = &'c str>) -> String {
    const SHOWN: usize = 8;
    let candidates: Vec<&str> = candidates.into_iter().collect();
    if let Some(meant) = nearest(name, candidates.iter().copied()) {
        return format!("; did you mean `{meant}`?");
    }
    match candidates.len() {
        0 => String::new(),
        1..=SHOWN => format!("; it has `{}`", candidates.join("`, `")),
        count => format!(
            "; it has `{}` and {} more",
            candidates[..SHOWN].join("`, `"),
            count - SHOWN
        ),
    }
}

fn folded(name: &str) -> Vec<char> {
    name.chars()
        .filter(|c| !matches!(c, '_' | '-'))
        .flat_map(char::to_lowercase)
        .collect()
}

/// The optimal string alignment distance.
fn distance(a: &[char], b: &[char]) -> usize {
    let mut older = vec![0; b.len() + 1];
    let mut above: Vec<usize> = (0..=b.len()).collect();
    let mut row = older.clone();
    for i in 0..a.len() {
        row[0] = i + 1;
        for j in 0..b.len() {
            let mut best = (above[j] + usize::from(a[i] != b[j]))
                .min(above[j + 1] + 1)
                .min(row[j] + 1);
            if i > 0 && j > 0 && a[i] == b[j - 1] && a[i - 1] == b[j] {
                best = best.min(older[j - 1] + 1);
            }
            row[j + 1] = best;
        }
        (older, above, row) = (above, row, older);
    }
    above[b.len()]
}
