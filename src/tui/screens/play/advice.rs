//! What the board points at: a hint, the tip behind it, or the first step of a lesson.

use crate::games::{Light, Mark, PlayerView, Pointer, Tip};
use crate::grid::Pos;

pub struct Advice {
    pub tip: Tip,
    /// Which of the tip's pages is on show. Before the first comes the hint.
    page: Option<usize>,
    pub is_asked_for: bool,
    /// The cells whose flags it would change, and whether each had one then.
    flags: Vec<(Pos, Option<bool>)>,
}

impl Advice {
    pub fn hint(tip: Tip, view: &dyn PlayerView) -> Self {
        let is_in_the_way = |&goal: &Pos| view.is_marked(goal, Mark::Flag) && !tip.only_marks();
        let cells = tip
            .marks
            .iter()
            .copied()
            .chain(Some(tip.goal).filter(is_in_the_way));
        Self {
            flags: cells
                .map(|pos| (pos, view.has_mark(pos, Mark::Flag)))
                .collect(),
            tip,
            page: None,
            is_asked_for: true,
        }
    }

    /// If the tip is a whole route, a lesson gives only the hint, so that the player plans the route.
    pub fn first_step(tip: Tip, view: &dyn PlayerView) -> Self {
        Self {
            page: tip.route.is_empty().then_some(0),
            is_asked_for: false,
            ..Self::hint(tip, view)
        }
    }

    pub fn is_a_hint(&self) -> bool {
        self.page.is_none()
    }

    /// After the last page, the first comes round again.
    pub fn turn_page(&mut self) {
        self.page = Some(
            self.page
                .map_or(0, |page| (page + 1) % self.tip.pages.len()),
        );
    }

    pub fn title(&self) -> String {
        match self.page {
            None => "Hint".into(),
            Some(0) => "Tip".into(),
            Some(page) => format!("Why: {page} of {}", self.tip.pages.len() - 1),
        }
    }

    /// What asking again would give.
    pub fn more(&self) -> Option<&'static str> {
        match self.page {
            None => Some("the reason"),
            Some(_) => (self.tip.pages.len() > 1).then_some("why"),
        }
    }

    pub fn pointer(&self) -> Pointer {
        let page = self
            .page
            .map_or(&self.tip.hint, |page| &self.tip.pages[page])
            .clone();
        // The cell to go to is marked, unless a route is drawn to it.
        let is_unlit = self.page == Some(0)
            && self.tip.route.is_empty()
            && page.light_at(self.tip.goal).is_none();
        page.lighting(Light::Goal, is_unlit.then_some(self.tip.goal))
    }

    pub fn flags_to_change(&self, view: &dyn PlayerView) -> Vec<Pos> {
        let unchanged = self
            .flags
            .iter()
            .filter(|&&(pos, had)| view.has_mark(pos, Mark::Flag) == had);
        unchanged.map(|&(pos, _)| pos).collect()
    }

    /// Whether marks were all that it asked for, and they are made.
    pub fn is_done(&self, view: &dyn PlayerView) -> bool {
        self.tip.only_marks() && self.flags_to_change(view).is_empty()
    }
}
