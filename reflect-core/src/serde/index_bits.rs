//! A set of field positions.

/// A bit set that allocates only for positions from 64 on.
#[derive(Default)]
pub(super) struct IndexBits {
    first: u64,
    further: Vec<u64>,
}

impl IndexBits {
    /// Adds `index`, and says whether it is new.
    #[inline]
    pub(super) fn insert(&mut self, index: usize) -> bool {
        let word = match index / 64 {
            0 => &mut self.first,
            position => self.further_word(position - 1),
        };
        let bit = 1 << (index % 64);
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }

    #[cold]
    fn further_word(&mut self, position: usize) -> &mut u64 {
        if self.further.len() <= position {
            self.further.resize(position + 1, 0);
        }
        &mut self.further[position]
    }

    #[inline]
    pub(super) fn contains(&self, index: usize) -> bool {
        let word = match index / 64 {
            0 => self.first,
            position => self.further.get(position - 1).copied().unwrap_or(0),
        };
        word & (1 << (index % 64)) != 0
    }
}
