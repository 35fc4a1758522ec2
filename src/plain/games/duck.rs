//! Le-roy's Duck, as text.

use super::question::{CellQuestion, Question, Reply};
use super::text_game::{TextGame, by_rows, numbered, surroundings, way};
use crate::games::PlayerView;
use crate::games::duck::{Ground, View};
use crate::grid::{Direction, Pos, UNREACHABLE};
use crate::play::Entry;
use crate::text::{counted, quoted};

pub struct DuckText<'a> {
    pub view: &'a View,
    pub duck: Option<Pos>,
}

impl TextGame for DuckText<'_> {
    fn board(&self) -> Vec<String> {
        let view = self.view;
        let mut lines = Vec::new();
        if !view.is_over() && view.walker().is_some() {
            lines.extend(view.found.map(|_| "Duck: found".into()));
            lines.push(format!(
                "Scent: {}",
                view.scent().map_or("none", Direction::letters)
            ));
            lines.push(format!("Steps left: {}", view.steps_left()));
        }
        lines.extend(numbered(view.size(), |pos| {
            match (view.step_at[pos], view.ground[pos]) {
                _ if view.is_over() && self.duck == Some(pos) => "D".into(),
                (Some(step), _) if view.is_over() => step.to_string(),
                _ if view.walker() == Some(pos) => "L".into(),
                (Some(_), _) => "o".into(),
                (None, Ground::Woods) => ".".into(),
                (None, Ground::Bush) => "#".into(),
                (None, Ground::Reeds) => "?".into(),
                (None, Ground::Fog) => "~".into(),
                (None, Ground::Hunter) => "H".into(),
            }
        }));
        lines
    }

    fn how_to_answer(&self) -> String {
        let mut words = "Le-roy is L, and his trail is o. Rows and columns count from 0, and \
                         south is down."
            .to_owned();
        for &bed in &self.view.beds {
            words += &format!(" Bed {} is at {bed}.", self.view.letter(bed));
        }
        if self.view.is_no_guess() {
            words += " A reed bed is ?, and a bush is #.";
        }
        if self.view.has_fog() {
            words += " Fog is ~.";
        }
        let hunter = |pos| format!(" His hunter is H, at {pos}.");
        words + &self.view.hunter.map(hunter).unwrap_or_default()
    }

    fn look(&self) -> String {
        let view = self.view;
        let Some(here) = view.walker() else {
            return format!("The woods are {}. Le-roy has yet to start.", view.size());
        };
        let scent = view
            .scent()
            .map(|way| format!(" The duck smells {}.", way.name()));
        let mut lines = vec![format!(
            "Le-roy is at {here}, with {} left.{}",
            counted(view.steps_left(), "step"),
            scent.unwrap_or_default()
        )];
        lines.push(surroundings(view.size(), here, |pos| {
            match view.ground[pos] {
                _ if view.step_at[pos].is_some() => "his trail".into(),
                Ground::Woods => "open".into(),
                Ground::Bush => "a bush".into(),
                Ground::Fog => "fog".into(),
                Ground::Hunter => "his hunter".into(),
                Ground::Reeds => view.bed_names(&[pos]),
            }
        }));
        let walks = view.walks_after(&[]);
        for bed in view.live_beds() {
            let walk = match walks[bed] {
                UNREACHABLE => "cut off".into(),
                steps => format!("a walk of {steps}"),
            };
            let (letter, way) = (view.letter(bed), way(here, bed));
            lines.push(format!("Bed {letter}, at {bed}, is {way}: {walk}."));
        }
        lines.extend(
            view.hunter
                .map(|hunter| format!("His hunter, at {hunter}, is {}.", way(here, hunter))),
        );
        lines.extend(by_rows(view.size(), |pos| {
            (view.ground[pos] == Ground::Fog).then(|| "fog".into())
        }));
        lines.join("\n")
    }

    fn question(&self) -> Box<dyn Question> {
        if let Some(here) = self.view.walker() {
            return Box::new(DirectionQuestion { here });
        }
        let mut question = CellQuestion::new(self.view.size());
        question.prompts = ["Start row: ", "Start col: "];
        Box::new(question)
    }

    fn locations(&self) -> Vec<Pos> {
        self.duck.into_iter().collect()
    }
}

struct DirectionQuestion {
    here: Pos,
}

impl Question for DirectionQuestion {
    fn prompt(&self) -> &'static str {
        "Direction: "
    }

    fn answer(&mut self, text: &str) -> Reply {
        match Direction::parse(text) {
            Some(direction) => Reply::entry(Entry::Move(self.here.step(direction))),
            None => Reply::ask_again(format!(
                "{} is no direction: type N, NE, E, SE, S, SW, W or NW.",
                quoted(text)
            )),
        }
    }
}
