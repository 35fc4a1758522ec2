//! Sorting with little code. The standard sort adds 12 kB for each kind of list and key, and most of
//! the program's memory is its code.

use std::cmp::Ordering;

/// A list of up to this many is sorted by moving its items one by one.
const SHORT: usize = 64;

pub trait OrderBy<T> {
    /// A stable sort.
    fn order_by<K: Ord>(&mut self, key: impl Fn(&T) -> K);
}

impl<T> OrderBy<T> for [T] {
    fn order_by<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        if self.len() > SHORT {
            let swaps = swaps(self.len(), &|a, b| key(&self[a]).cmp(&key(&self[b])));
            return (0..).zip(swaps).for_each(|(a, b)| self.swap(a, b));
        }
        for next in 1..self.len() {
            let own = key(&self[next]);
            let place = self[..next].partition_point(|other| key(other) <= own);
            (place..next).rev().for_each(|at| self.swap(at, at + 1));
        }
    }
}

/// For each place in turn, the place to swap it with. All long lists share this one standard sort.
fn swaps(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources = Vec::from_iter(0..length);
    sources.sort_by(|&a, &b| compare(a, b));
    for place in 0..length {
        // An item that an earlier swap has moved is found where that swap put it.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::dice::Dice;

    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        let mut dice = Dice::new(1);
        for length in 0..4 * SHORT {
            let mut ours = Vec::from_iter((0..length).map(|place| (dice.below(9), place)));
            let mut standard = ours.clone();
            ours.order_by(|it| it.0);
            standard.sort_by_key(|it| it.0);
            assert_eq!(ours, standard);
        }
    }
}
