//! Laying out a board and its panels.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::counter::Counter;
use super::layout::{Arrangement, Needs, Place, SIDE_FOR_WORDS};
use super::renderer::{Reach, ScreenGame};
use super::side::{Piece, Side};
use crate::games::{Event, Pointer, Setup, Status};
use crate::grid::Pos;
use crate::tui::motion::Effect;
use crate::tui::palette;
use crate::tui::theme::{self, Role, Theme};
use crate::tui::ui::Ui;
use crate::tui::widgets::{
    Grid, Legend, Note, Panel, Particles, Tile, Viewport, clue_log, latest_clue,
};

/// The clues that the log shows before anything less needed has room.
const SHORTEST_LOG: u16 = 6;
/// The rows that a counter or a short list takes, with its frame.
const COUNTER_ROWS: u16 = 4;

const NARROWEST_AID: u16 = 18;
/// However long the words, a board keeps its numbers and two rows.
const SHORTEST_BOARD: u16 = 3;

pub struct GamePage<'a, 'b> {
    pub game: &'a dyn ScreenGame,
    pub events: &'a [Event],
    pub overlay: Overlay<'a>,
    pub ui: &'a mut Ui<'b>,
}

/// What a screen adds to a game's own look.
pub struct Overlay<'a> {
    /// The cell to keep in view.
    pub focus: Pos,
    pub cursor: Option<Pos>,
    pub lights: Pointer,
    pub effect: Option<&'a Effect>,
    /// A tip, a lesson, a refusal or a review.
    pub message: Panel,
    pub is_a_lesson: bool,
    /// How the game came out. It takes the place of the counter.
    pub ending: Option<Panel>,
    /// How the run stands, if the board is a stage of one.
    pub run: Option<Counter>,
    /// The rules in brief. They give way only to an ending, or to a tip that has no other room.
    rules: Panel,
}

impl Overlay<'_> {
    pub fn new(setup: Setup, focus: Pos, message: Panel) -> Self {
        Self {
            focus,
            cursor: None,
            lights: Pointer::default(),
            effect: None,
            message,
            is_a_lesson: false,
            ending: None,
            run: None,
            rules: Panel::new("Rules", vec![rules_note(setup)]),
        }
    }

    /// Says what went wrong, and lights it.
    pub fn explain(&mut self, pointer: Pointer, theme: Theme) {
        self.message.notes.push(Note::pointing(&pointer, theme));
        self.lights = pointer;
    }
}

/// The rules in brief, with each twist in a colour of its own.
pub fn rules_note(setup: Setup) -> Note {
    let twists = [palette::SKY, palette::VIOLET]
        .map(Role::Plain)
        .into_iter()
        .take(setup.twists().len());
    let roles = [theme::TEXT].into_iter().chain(twists).chain([theme::TEXT]);
    setup
        .rules_in_brief()
        .into_iter()
        .zip(roles)
        .fold(Note::default(), |note, (rule, role)| {
            note.and(rule + " ", role)
        })
}

impl StatefulWidget for GamePage<'_, '_> {
    type State = Viewport;

    fn render(mut self, area: Rect, buffer: &mut Buffer, viewport: &mut Viewport) {
        let (size, theme) = (self.game.view().size(), self.ui.theme);
        let counters = 1
            + u16::from(self.overlay.run.is_some())
            + u16::from(self.game.reach() == Reach::Planned);
        let needs = Needs {
            counters: COUNTER_ROWS * counters,
            rules: &self.overlay.rules,
            has_a_lesson: self.overlay.is_a_lesson,
        };
        let arrangement = Arrangement::of(size, self.game.label_width(), &needs, area, theme);
        let place = match arrangement.side {
            0 => self.draw_folded(&arrangement, buffer),
            _ => self.draw_panels(&arrangement, buffer),
        };
        let Overlay {
            focus,
            cursor,
            effect,
            ..
        } = self.overlay;
        Grid {
            size,
            tiling: arrangement.tiling,
            focus,
            cursor,
            tile: &|pos| self.tile(pos),
            theme,
        }
        .render(place, buffer, viewport);

        self.ui.drawn.board = *viewport;
        self.ui.drawn.caret = viewport.middle_of(focus).unwrap_or_default();
        self.ui.drawn.is_moving = effect.is_some_and(|effect| self.ui.since_input < effect.end());
        if let Some(effect) = effect
            && let Some((burst, progress)) = effect.burst(self.ui.since_input)
            && let Some(origin) = viewport.middle_of(effect.origin())
        {
            Particles {
                burst,
                origin,
                progress,
                theme,
            }
            .render(viewport.area, buffer);
        }
    }
}

impl GamePage<'_, '_> {
    fn tile(&self, pos: Pos) -> Tile {
        let (effect, now) = (self.overlay.effect, self.ui.since_input);
        let walker = effect
            .and_then(|effect| effect.walker(now))
            .or(self.game.view().walker());
        let tile = match walker {
            Some(walker) if walker == pos => self.game.walker(pos),
            _ if effect.is_some_and(|effect| effect.hides(pos, now)) => {
                return self.game.tile_before(pos);
            }
            _ => self.game.tile(pos),
        };
        match self.overlay.lights.light_at(pos) {
            Some(light) => tile.lit(light),
            None => tile,
        }
    }

    fn counter(&self, arrangement: &Arrangement) -> Counter {
        let uncounted = self
            .overlay
            .effect
            .map_or(0, |effect| effect.uncounted_dollars(self.ui.since_input));
        let mut counter = self.game.counter(uncounted);
        let Arrangement {
            extent,
            whole,
            side,
            ..
        } = *arrangement;
        if extent.width + side > whole.width || extent.height > whole.height {
            counter.details.splice(..0, self.game.bearing());
        }
        counter
    }

    /// Draws everything but the board, and says where that goes.
    fn draw_panels(&mut self, arrangement: &Arrangement, buffer: &mut Buffer) -> Rect {
        let (theme, width, whole) = (self.ui.theme, arrangement.side, arrangement.whole);
        let is_narrow = width < SIDE_FOR_WORDS;
        let mut message = self.overlay.message.clone();
        let ending = self.overlay.ending.clone().and_then(|ending| {
            // A narrow side has no room for sentences.
            if is_narrow {
                message.notes.splice(..0, ending.notes.clone());
                (message.title, message.role) = (ending.title.clone(), ending.role);
            }
            (!is_narrow).then_some(ending)
        });
        let status = ending.unwrap_or_else(|| self.counter(arrangement).panel(width));
        let run = self.overlay.run.as_ref().map(|run| run.panel(width));
        let table = self.game.table();
        let needed: u16 = [
            Some(&status),
            run.as_ref(),
            table.as_ref().map(|[_, short]| short),
        ]
        .into_iter()
        .flatten()
        .map(|it| it.height(width))
        .sum();

        let mut rules = self.overlay.rules.clone();
        rules.notes.retain(|_| self.overlay.ending.is_none());
        let places = |message: &Panel, rules: &Panel| {
            arrangement.places(
                needed,
                [&|width| message.height(width), &|width| rules.height(width)],
            )
        };
        message.shorten_until(|it| places(it, &rules).is_some());
        let places = places(&message, &rules).or_else(|| {
            rules.notes.clear();
            places(&message, &rules)
        });
        // As a last resort, the message loses its frame and takes rows from the board.
        let paragraphs = places.into_iter().flatten().zip([&message, &rules]);
        let at = |wanted, width| {
            Vec::from_iter(
                paragraphs
                    .clone()
                    .filter(|(place, _)| *place == wanted)
                    .map(|(_, panel)| (panel, panel.height(width))),
            )
        };
        let beneath = if places.is_some() {
            at(Place::Beneath, whole.width)
        } else {
            vec![(&message, message.bare_height(whole.width))]
        };
        let beside = at(Place::Beside, width);
        let rows = |panels: &[(&Panel, u16)]| panels.iter().map(|&(_, rows)| rows).sum();
        let [board, side, foot] = arrangement.split(rows(&beneath));
        let [side, side_foot] = side.layout(&Layout::vertical([Fill(1), Length(rows(&beside))]));
        for (panels, area) in [(beneath, foot), (beside, side_foot)] {
            let areas = area.layout_vec(&Layout::vertical(
                panels.iter().map(|&(_, rows)| Length(rows)),
            ));
            panels
                .iter()
                .zip(areas)
                .for_each(|((panel, _), area)| panel.draw(area, buffer, theme));
        }
        let mut side = Side::new(side);
        for panel in [Some(status), run].into_iter().flatten() {
            side.offer(Piece::Panel(panel));
        }
        if let Some([full, short]) = table
            && !side.offer(Piece::Panel(full))
        {
            side.offer(Piece::Panel(short));
        }
        self.offer_aids(&mut side, arrangement);
        side.draw(buffer, self.ui);
        board
    }

    fn offer_aids(&self, side: &mut Side, arrangement: &Arrangement) {
        let (theme, view) = (self.ui.theme, self.game.view());
        let room = side.room();
        if room.width < NARROWEST_AID {
            return;
        }
        if view.status() == Status::Won {
            side.offer(Piece::Picture(self.game.ending_picture(theme)));
        } else if self.game.has_a_log() {
            let lines = room
                .height
                .saturating_sub(2)
                .min(SHORTEST_LOG.max(room.height / 2));
            side.offer(Piece::Panel(Panel::new(
                "Clues, by row and column",
                clue_log(self.events, room.width - 4, lines),
            )));
        }
        if self.game.reach() == Reach::Neighbours && !view.is_over() {
            side.offer(Piece::Rose(self.game.scent()));
        }
        if let Some(legend) =
            Legend::fitting(self.game.legend(), arrangement.tiling, side.room(), theme)
        {
            side.offer(Piece::Legend(legend));
        }
        if view.status() == Status::Lost {
            side.offer(Piece::Picture(self.game.ending_picture(theme)));
        }
    }

    /// The panels as lines above and below the board. Says where that goes.
    fn draw_folded(&self, arrangement: &Arrangement, buffer: &mut Buffer) -> Rect {
        let (theme, whole) = (self.ui.theme, arrangement.whole);
        let width = whole.width - 2;
        let mut message = self.overlay.message.clone();
        let mut head = Vec::from_iter(self.overlay.run.as_ref().map(|run| run.line(width)));
        match &self.overlay.ending {
            Some(ending) => {
                head.push(Note::new(&ending.title, ending.role));
                message.notes.splice(..0, ending.notes.clone());
            }
            None => {
                head.push(self.counter(arrangement).line(width));
                let aid = self
                    .game
                    .table()
                    .and_then(|[_, mut short]| short.notes.pop())
                    .or_else(|| {
                        latest_clue(self.events, width.min(36)).filter(|_| self.game.has_a_log())
                    });
                message
                    .notes
                    .extend(self.overlay.rules.notes.iter().cloned().map(Note::optional));
                let is_crowded = message.notes.iter().any(|note| !note.is_optional)
                    && arrangement.spare_rows() < 8;
                message.notes.splice(
                    ..0,
                    aid.map(|aid| if is_crowded { aid.optional() } else { aid }),
                );
            }
        }
        let spare = arrangement.spare_rows().saturating_sub(head.len() as u16);
        message.shorten_until(|it| it.bare_height(whole.width) <= spare);
        let rows = Some(message.height(whole.width))
            .filter(|&rows| rows <= spare)
            .unwrap_or_else(|| message.bare_height(whole.width));
        // Words are never cut short for the sake of the counter.
        head.drain(
            ..head
                .len()
                .saturating_sub(whole.height.saturating_sub(rows + SHORTEST_BOARD).into()),
        );
        let board = arrangement
            .extent
            .height
            .min(whole.height.saturating_sub(rows + head.len() as u16));
        let [top, board, foot] = whole.layout(&Layout::vertical(
            [head.len() as u16, board, rows].map(Length),
        ));
        Panel::new("", head).draw(top, buffer, theme);
        message.draw(foot, buffer, theme);
        board.centered_horizontally(Length(arrangement.extent.width))
    }
}
