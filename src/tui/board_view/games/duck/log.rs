//! What is listed beside the woods: the scents so far in Classic, and else the reed beds.

use super::Woods;
use crate::games::PlayerView;
use crate::grid::{Direction, Grid, Pos};
use crate::tui::palette::SKY;
use crate::tui::theme::{self, Role, Theme};
use crate::tui::widgets::{ClueLog, Column};

const SCENT_ROWS: u16 = 4;

impl Woods<'_> {
    /// Where each scent was smelt, with the latest first.
    pub(super) fn scent_log(&self, theme: Theme) -> ClueLog {
        let trail = self.view.trail.iter().rev();
        let scents = trail.filter_map(|footprint| Some((footprint.pos, footprint.scent?)));
        let row = |(index, (pos, way)): (usize, (Pos, Direction))| {
            let role = if index == 0 {
                theme::GOLD
            } else {
                theme::MUTED
            };
            let words = [pos.to_string(), theme.pointing(way), way.name().into()];
            words.map(|words| (words, role)).into()
        };
        let size = self.view.size();
        ClueLog {
            title: "Scents",
            columns: vec![
                Column::of_places(size),
                Column::new("", 1 + u16::from(theme.ascii)).optional(),
                Column::new("", 10),
            ],
            rows: scents
                .take(SCENT_ROWS.into())
                .enumerate()
                .map(row)
                .collect(),
            wanted_rows: SCENT_ROWS,
            theme,
        }
    }

    /// Each bed that may hold the duck, with its scent from the end of the plan and its walk from there.
    pub(super) fn bed_table(&self, theme: Theme) -> ClueLog {
        let (view, route) = (self.view, self.route());
        let end = route.last().copied().or(view.walker()).unwrap_or_default();
        let (walks, trips) = (view.walks_after(route), view.round_trips_after(route));
        let (lost, groups) = (self.beds_lost(&trips), view.groups_from(end));
        let row = |bed: Pos| {
            let scent = match groups.iter().find(|(_, beds)| beds.contains(&bed)) {
                Some((Some(way), _)) if theme.ascii => way.letters().into(),
                Some((Some(way), _)) => format!("{} {}", theme::arrow(*way), way.letters()),
                Some((None, _)) => "fog".into(),
                None => "here".into(),
            };
            let steps = match walks[bed] {
                _ if lost.contains(&bed) => ("no way".into(), theme::BAD),
                _ if bed != end && route.contains(&bed) => ("passed".into(), theme::MUTED),
                // A scent on the way would stop him in time, if the duck were there.
                _ if i64::from(trips[bed]) > self.left_after(route.len()) => {
                    ("-".into(), theme::MUTED)
                }
                walk => (walk.to_string(), theme::TEXT),
            };
            let back = (trips[bed] - walks[bed]).to_string();
            let back = if steps.1 == theme::TEXT {
                back
            } else {
                String::new()
            };
            let letter = (view.letter(bed).into(), Role::Bold(SKY));
            vec![letter, (scent, theme::TEXT), steps, (back, theme::TEXT)]
        };
        let columns =
            [("Bed", 3), ("Scent", 5), ("Steps", 6)].map(|(name, width)| Column::new(name, width));
        let way_back = view.hunter.map(|_| Column::new("To hunter", 9).optional());
        let is_searching = !view.is_over() && view.found.is_none();
        ClueLog {
            title: if route.is_empty() {
                "From Le-roy"
            } else {
                "From the cursor"
            },
            columns: columns.into_iter().chain(way_back).collect(),
            rows: view.live_beds().filter(|_| is_searching).map(row).collect(),
            wanted_rows: view.beds.len() as u16,
            theme,
        }
    }

    /// The beds that the plan would leave out of reach. `trips` are the walks from its end.
    fn beds_lost(&self, trips: &Grid<u32>) -> Vec<Pos> {
        let (view, route) = (self.view, self.route());
        // He stops at the first scent that rules a bed out, so only a bed too far from there is lost.
        let is_a_stop = |&pos: &Pos| view.groups_from(pos).len() > 1 || view.could_hold(pos);
        let walked = route.split_inclusive(is_a_stop).next().unwrap_or_default();
        let sooner = (walked != route).then(|| view.round_trips_after(walked));
        let trips = sooner.as_ref().unwrap_or(trips);
        let is_lost = |bed: &Pos| {
            !walked.contains(bed) && i64::from(trips[*bed]) > self.left_after(walked.len())
        };
        view.live_beds().filter(is_lost).collect()
    }
}
