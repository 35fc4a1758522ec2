//! Quest's map: a column of levels under each game's picture.

use super::card::Card;
use super::prelude::*;
use crate::modes::quest::stars;
use crate::tui::board_view::games;

/// A game's levels, and then its Masters.
const ROWS: usize = Level::ALL.len() + 1;
/// A column that is narrower leaves out the levels' names.
const NAMED_WIDTH: u16 = 24;

#[derive(Default)]
pub struct QuestMap {
    quest: Quest,
    /// A game and a row. It starts on the level just played, or else on the next.
    chosen: Option<(Kind, usize)>,
}

impl QuestMap {
    pub fn at(place: Option<(Kind, Option<Level>)>) -> Self {
        Self {
            chosen: place.map(|(kind, level)| (kind, level.map_or(ROWS - 1, Level::index))),
            ..Self::default()
        }
    }

    fn chosen(&self) -> (Kind, usize) {
        self.chosen.unwrap_or((Kind::Duck, 0))
    }

    /// What a row is, and what there is to win in it.
    fn about(&self, kind: Kind, row: usize) -> [Note; 2] {
        let (name, goal) = match Level::ALL.get(row) {
            None => (
                format!("Masters: {}.", stars::masters(&self.quest, kind)),
                "These boards are harder than level 9. A long search found them.".into(),
            ),
            Some(&level) => {
                let progress = self.quest.level(kind, level);
                let summary = Setup::original(kind, Mode::Quest(level)).summary();
                let mut name = format!("{}: {summary}.", kind.lesson(level).name);
                name.extend(
                    progress
                        .best_seconds
                        .map(|it| format!(" Your best time is {}.", minutes(it))),
                );
                (name, stars::goal(level, progress))
            }
        };
        [Note::new(name, STRONG), goal.into()]
    }

    fn draw_row(&self, kind: Kind, row: usize, area: Rect, ui: &mut Ui) {
        let (is_chosen, is_wide) = (self.chosen() == (kind, row), area.width >= NAMED_WIDTH);
        let won = || self.quest.masters_won(kind);
        let (name, standing, has_any) = match Level::ALL.get(row) {
            Some(&level) => {
                let progress = self.quest.level(kind, level);
                let name = if is_wide { kind.lesson(level).name } else { "" };
                (
                    format!("{level} {name}"),
                    stars::strip(progress),
                    progress.stars,
                )
            }
            None if is_wide => ("Masters".into(), stars::masters(&self.quest, kind), won()),
            None => ("Masters".into(), won().to_string(), won()),
        };
        let (pointer, role) = (
            if is_chosen { '›' } else { ' ' },
            selected_or(TEXT, is_chosen),
        );
        ui.buffer.set_style(area, ui.style(role));
        ui.line(Note::new(format!("{pointer}{name}"), role), area);
        let role = selected_or(if has_any > 0 { GOLD } else { MUTED }, is_chosen);
        ui.render(
            ui.span(standing + " ", role).into_right_aligned_line(),
            area,
        );
        let item = Item::InRow(row, kind as usize);
        ui.item(area, item, Some(Action::Confirm), is_chosen);
    }
}

impl Screen for QuestMap {
    fn draw(&self, page: Rect, ui: &mut Ui) {
        ui.hints(
            [Hint::arrows("choose"), Hint::new(Action::Confirm, "play")],
            "menu",
        );
        ui.drawn.has_list = true;
        let room = titled("Quest", &stars::tally(&self.quest), 150, page, ui);
        let (kind, row) = self.chosen();
        let [area, foot] = rows(
            room.centered_vertically(Length(42)),
            [Fill(1), Length(if room.width < 76 { 3 } else { 2 })],
        );
        ui.above_notes(&self.about(kind, row), foot);

        let row_height = if area.height > 32 { 2 } else { 1 };
        let shown = (ROWS as u16).min(area.height - 2);
        let first = row
            .saturating_sub(usize::from(shown / 2))
            .min(ROWS - usize::from(shown));
        for (game, column) in Kind::ALL
            .into_iter()
            .zip(columns(area, Kind::ALL.map(|_| Fill(1))))
        {
            let role = if game == kind { GOLD } else { TEXT };
            let block = frame(
                game.in_quest().title_within(column.width - 4),
                role,
                ui.theme,
            )
            .padding(Padding::ZERO);
            let [top, list] = rows(block.inner(column), [Fill(1), Length(shown * row_height)]);
            block.render(column, ui.buffer);
            games::poster(game).picture(ui.theme).render(top, ui.buffer);
            let lines = list.rows().skip((row_height - 1).into());
            for (row, line) in (first..ROWS).zip(lines.step_by(row_height.into())) {
                self.draw_row(game, row, line, ui);
            }
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply {
        let (kind, row) = self.chosen();
        match action {
            Action::West | Action::East => {
                let game = cycled(kind as usize, Kind::ALL.len(), action);
                self.chosen = Some((Kind::ALL[game], row));
            }
            Action::Confirm | Action::Aim => {
                return Ok(match self.request(context.arcade) {
                    Some(level) => Next::AskFor(level),
                    None => Next::Go(destination::list(
                        context.arcade,
                        Collection::of_masters(kind),
                    )),
                });
            }
            Action::Help => {
                let about = include_str!("../../../assets/help/quest-map.txt");
                return Ok(Next::open(Card::new("About Quest", about, &[])));
            }
            _ => match moved_in_list(row, ROWS, action) {
                Some(row) => self.chosen = Some((kind, row)),
                None => return common_act(action),
            },
        }
        Ok(Next::Stay)
    }

    fn select(&mut self, item: Item) {
        if let Item::InRow(row, game) = item {
            self.chosen = Some((Kind::ALL[game], row));
        }
    }

    fn request(&self, _: &Arcade) -> Option<Request> {
        let (kind, row) = self.chosen();
        Some(Request::Level(kind, *Level::ALL.get(row)?))
    }

    fn refresh(&mut self, arcade: &mut Arcade) {
        self.quest = Quest::read(&arcade.storage);
        let (kind, level) = self.quest.next();
        self.chosen.get_or_insert((kind, level.index()));
    }
}
