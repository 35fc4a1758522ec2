//! The seeded generator. A code must deal the same board on every CPU and in every release, so
//! ranges and shuffles are done here: rand's own may change between its versions.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::grid::{Pos, Size};

/// 64-bit FNV-1a of the text's UTF-8 bytes.
pub fn fnv1a(text: &str) -> u64 {
    fnv1a_on(0xcbf2_9ce4_8422_2325, text.as_bytes())
}

/// The hash of a text that goes on with these bytes.
pub fn fnv1a_on(hash: u64, bytes: &[u8]) -> u64 {
    bytes.iter().fold(hash, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}

/// A stream of choices that its seed fixes for good.
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A number in `0..bound`. For a board's sizes the bias is below one in 10^15.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    pub fn cell(&mut self, size: Size) -> Pos {
        let index = self.below(size.area()) as i32;
        Pos::new(index / size.width, index % size.width)
    }

    /// `count` of `items` in a random order, or `None` if there are too few.
    pub fn sample<T>(&mut self, mut items: Vec<T>, count: usize) -> Option<Vec<T>> {
        if items.len() < count {
            return None;
        }
        for index in 0..count {
            let other = index + self.below(items.len() - index);
            items.swap(index, other);
        }
        items.truncate(count);
        Some(items)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hash_matches_the_published_test_vectors() {
        assert_eq!(fnv1a(""), 0xcbf2_9ce4_8422_2325);
        assert_eq!(fnv1a("foobar"), 0x8594_4171_f739_67e8);
    }

    #[test]
    fn every_cell_is_about_as_likely() {
        let (size, mut dice) = (Size::new(4, 3), Dice::new(1));
        let mut hits = crate::grid::Grid::filled(size, 0);
        (0..12_000).for_each(|_| hits[dice.cell(size)] += 1);
        assert!(
            size.cells().all(|pos| (900..1100).contains(&hits[pos])),
            "{hits:?}"
        );
    }
}
