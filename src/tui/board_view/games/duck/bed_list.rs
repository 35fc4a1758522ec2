//! The list of reed beds, beside the woods.

use super::Woods;
use crate::games::PlayerView;
use crate::grid::{Direction, Pos, UNREACHABLE};
use crate::text::counted;
use crate::tui::theme::{self, Role};
use crate::tui::widgets::{Note, Panel};

impl Woods<'_> {
    /// The beds by their scent from the end of the plan, each with its walk from there.
    pub(super) fn bed_list(&self) -> Option<[Panel; 2]> {
        if !self.view.is_no_guess() || self.view.is_over() || self.view.found.is_some() {
            return None;
        }
        let route = self.route();
        let trips = self.view.round_trips_after(route);
        let walks = self
            .view
            .hunter
            .map_or_else(|| trips.clone(), |_| self.view.walks_after(route));
        // He stops at the first scent that rules a bed out, so only a bed too far from there is lost.
        let stop = route
            .iter()
            .position(|&pos| self.view.groups_from(pos).len() > 1 || self.view.could_hold(pos));
        let certain = &route[..stop.map_or(route.len(), |index| index + 1)];
        let certain_trips = if certain == route {
            trips.clone()
        } else {
            self.view.round_trips_after(certain)
        };
        let (mut rows, mut short) = (Vec::new(), Note::default());
        for (way, beds, colour) in &self.groups {
            let role = Role::Bold(*colour);
            let mut scent = way.map_or("fog", Direction::letters);
            short = short.and(format!("({scent}) "), theme::MUTED);
            for &bed in beds {
                let is_lost = !certain.contains(&bed)
                    && i64::from(certain_trips[bed]) > self.left_after(certain.len());
                let (words, brief, ink) = self.bed_entry(bed, walks[bed], trips[bed], is_lost);
                let letter = self.view.letter(bed);
                rows.push(
                    Note::new(format!("{:<4}", std::mem::take(&mut scent)), theme::MUTED)
                        .and(format!("{letter}  "), role)
                        .and(words, ink),
                );
                short = short.and(letter, role).and(format!(":{brief} "), ink);
            }
        }
        let title = if route.is_empty() {
            "Scent and steps to beds"
        } else {
            "Scent and steps from there"
        };
        Some([rows, vec![short]].map(|notes| Panel::new(title, notes)))
    }

    /// What the list says about a bed that is `trip` steps from the end of the plan, with any way back:
    /// in full, in brief, and in which colour.
    fn bed_entry(&self, bed: Pos, walk: u32, trip: u32, is_lost: bool) -> (String, String, Role) {
        let is_too_far = i64::from(trip) > self.left_after(self.route().len());
        match trip {
            _ if is_lost && trip == UNREACHABLE => ("cut off".into(), "cut off".into(), theme::BAD),
            _ if is_lost => ("too far".into(), "too far".into(), theme::BAD),
            _ if self.route().contains(&bed) => {
                ("on the way".into(), "passed".into(), theme::MUTED)
            }
            // A scent on the way would stop him in time, if the duck were there.
            _ if is_too_far => ("he stops sooner".into(), "sooner".into(), theme::MUTED),
            _ if trip > walk => (
                format!("{walk}, and {}+ back", trip - walk),
                format!("{walk}+{}", trip - walk),
                theme::TEXT,
            ),
            _ => (counted(walk, "step"), walk.to_string(), theme::TEXT),
        }
    }
}
