//! Sorting short lists. The standard sort adds 12 kB of code for each kind of list and key, and most
//! of the program's memory is its code.

pub trait ShortList<T> {
    /// A stable sort. It moves items one by one, so it suits up to a few thousand.
    fn order_by<K: Ord>(&mut self, key: impl Fn(&T) -> K);
}

impl<T> ShortList<T> for [T] {
    fn order_by<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        for next in 1..self.len() {
            let own = key(&self[next]);
            let place = self[..next].partition_point(|other| key(other) <= own);
            (place..next).rev().for_each(|at| self.swap(at, at + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::dice::Dice;

    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        let mut dice = Dice::new(1);
        for length in 0..60 {
            let mut ours = Vec::from_iter((0..length).map(|place| (dice.below(9), place)));
            let mut standard = ours.clone();
            ours.order_by(|it| it.0);
            standard.sort_by_key(|it| it.0);
            assert_eq!(ours, standard);
        }
    }
}
