//! Bounds a search by a count and not a clock, so that it ends alike on every machine.

/// A search ran out of nodes before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Undecided;

/// The nodes that a search may still visit.
pub struct Budget(pub u32);

impl Budget {
    pub fn spend(&mut self) -> Result<(), Undecided> {
        self.spend_many(1)
    }

    pub fn spend_many(&mut self, nodes: u32) -> Result<(), Undecided> {
        let is_enough = nodes <= self.0;
        self.0 = self.0.saturating_sub(nodes);
        is_enough.then_some(()).ok_or(Undecided)
    }
}
