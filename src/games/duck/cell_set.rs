//! A set of cells as bits, so that a search can flood the woods at every node.
//!
//! The rows lie end to end, with a spare bit after each that keeps a step east out of the next row.
//! Small woods then fit in one word.

use crate::grid::{Direction, Pos, Size, members, words};

/// No-guess woods are at most 30 cells a side.
const WORDS: usize = 17;

/// Turns three rows of three bits into a bit for each of `Direction::ALL`.
static CLOCKWISE: [u8; 512] = {
    let (mut all, mut index) = ([0; 512], 0);
    while index < 8 * all.len() {
        let (block, way) = (index / 8, index % 8);
        let (rows, cols) = Direction::DELTAS[way];
        all[block] |= ((block >> (3 * rows + cols + 4) & 1) << way) as u8;
        index += 1;
    }
    all
};

#[derive(Clone)]
pub struct CellSet {
    words: [u64; WORDS],
    size: Size,
}

/// The number of a cell, or of one in the border around the woods.
pub fn bit_of(size: Size, pos: Pos) -> usize {
    ((pos.row + 1) * (size.width + 1) + pos.col + 1) as usize
}

impl CellSet {
    pub fn from_fn(size: Size, member: impl Fn(Pos) -> bool) -> Self {
        Self::of(size, size.cells().filter(|&pos| member(pos)))
    }

    pub fn of(size: Size, cells: impl IntoIterator<Item = Pos>) -> Self {
        let mut set = Self {
            words: [0; WORDS],
            size,
        };
        cells.into_iter().for_each(|pos| set.toggle(pos));
        set
    }

    pub fn contains(&self, pos: Pos) -> bool {
        let bit = bit_of(self.size, pos);
        self.words[bit / 64] >> (bit % 64) & 1 == 1
    }

    pub fn toggle(&mut self, pos: Pos) {
        let bit = bit_of(self.size, pos);
        self.words[bit / 64] ^= 1 << (bit % 64);
    }

    /// The neighbours of `pos` that are members, as a bit for each of `Direction::ALL`.
    #[inline]
    pub fn around(&self, pos: Pos) -> u8 {
        let (corner, row) = (bit_of(self.size, pos.offset(-1, -1)), self.size.width + 1);
        let near = self.pair(corner / 64) >> (corner % 64);
        let (above, rest) = (near as usize, (near >> (row & 63)) as u64);
        CLOCKWISE[above & 7 | (rest as usize & 7) << 3 | ((rest >> row) as usize & 7) << 6]
    }

    /// Asks a question with `pos` and its neighbours taken out.
    #[inline]
    pub fn clear_of<T>(&mut self, pos: Pos, ask: impl FnOnce(&mut Self) -> T) -> T {
        let (corner, row) = (bit_of(self.size, pos.offset(-1, -1)), self.size.width + 1);
        let block = u128::from(7_u64 | 7 << row) << (row & 63) | 7;
        let (word, before) = (corner / 64, self.pair(corner / 64));
        self.set_pair(word, before & !(block << (corner % 64)));
        let answer = ask(self);
        self.set_pair(word, before);
        answer
    }

    fn set_pair(&mut self, word: usize, pair: u128) {
        (self.words[word], self.words[word + 1]) = (pair as u64, (pair >> 64) as u64);
    }

    fn pair(&self, word: usize) -> u128 {
        u128::from(self.words[word]) | u128::from(self.words[word + 1]) << 64
    }

    /// Whether `flood` would reach all the `goals`.
    #[inline(always)]
    pub fn leads(&self, from: Pos, goals: &Self, most: u32) -> bool {
        if bit_of(self.size, Pos::new(self.size.height, -1)) > 64 {
            return self.flood(from, goals, most, |_, _| ()).is_some();
        }
        let (start, row) = (1 << bit_of(self.size, from), self.size.width as u32 + 1);
        let (mut reached, open) = ([start], self.words[0] | start);
        for _ in 0..most {
            if goals.words[0] & !reached[0] == 0 {
                return true;
            }
            reached = spread(spread([reached[0] & open], 1), row);
        }
        goals.words[0] & !reached[0] == 0
    }

    /// The steps from `from` to the farthest of `goals`, if they are at most `most`. Only a walk's two ends may
    /// lie outside this set. `visit` gets the bit of each goal that is reached, and its steps.
    pub fn flood(
        &self,
        from: Pos,
        goals: &Self,
        most: u32,
        visit: impl FnMut(usize, u32),
    ) -> Option<u32> {
        // With a fixed number of words, the flood stays in registers.
        match bit_of(self.size, Pos::new(self.size.height, -1)) {
            ..=64 => self.flood_in::<1>(from, goals, most, visit),
            65..=192 => self.flood_in::<3>(from, goals, most, visit),
            193..=320 => self.flood_in::<5>(from, goals, most, visit),
            _ => self.flood_in::<WORDS>(from, goals, most, visit),
        }
    }

    fn flood_in<const N: usize>(
        &self,
        from: Pos,
        goals: &Self,
        most: u32,
        mut visit: impl FnMut(usize, u32),
    ) -> Option<u32> {
        let is_empty = |bits: [u64; N]| bits.into_iter().fold(0, |any, word| any | word) == 0;
        let start = bit_of(self.size, from);
        let mut near: [u64; N] = words(|word| u64::from(word == start / 64) << (start % 64));
        let mut unseen: [u64; N] = words(|word| self.words[word] | near[word]);
        let mut missing: [u64; N] = words(|word| goals.words[word]);
        for steps in 0..most.saturating_add(1) {
            let mut news = [0; N];
            for word in 0..N {
                for bit in members(near[word] & missing[word]) {
                    visit(64 * word + bit, steps);
                }
                missing[word] &= !near[word];
                news[word] = near[word] & unseen[word];
                unseen[word] &= !near[word];
            }
            if is_empty(missing) {
                return Some(steps);
            }
            if is_empty(news) {
                break;
            }
            near = spread(spread(news, 1), self.size.width as u32 + 1);
        }
        None
    }
}

/// These bits, and those that are `by` places above and below them.
fn spread<const N: usize>(bits: [u64; N], by: u32) -> [u64; N] {
    words(|index| {
        let below = bits
            .get(index.wrapping_sub(1))
            .map_or(0, |word| word >> (64 - by));
        let above = bits.get(index + 1).map_or(0, |word| word << (64 - by));
        bits[index] | bits[index] << by | below | bits[index] >> by | above
    })
}
