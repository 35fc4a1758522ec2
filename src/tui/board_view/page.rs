//! A board with its counter, its log, its key and its rules, each in a place of its own.

use std::cell::Cell;
use std::time::Duration;

use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::layout::{Needs, lay_out};
use super::panels::Panels;
use super::renderer::{Reach, ScreenGame};
use crate::games::{Event, Pointer, Setup, Status};
use crate::grid::Pos;
use crate::tui::motion::Effect;
use crate::tui::theme::{self, Theme};
use crate::tui::ui::Ui;
use crate::tui::widgets::{
    CloseUp, Counter, Grid, Legend, Note, Panel, Particles, Rules, Section, Tile, Viewport,
    cell_sizes,
};

const COUNTER_ROWS: u16 = 3;

pub struct BoardPage<'a> {
    /// The game's name first. A rush has its own header, and gives none.
    pub title: &'a [String],
    pub setup: Setup,
    pub game: &'a dyn ScreenGame,
    pub events: &'a [Event],
    pub overlay: Overlay<'a>,
}

/// What a screen adds to a game's own look.
pub struct Overlay<'a> {
    /// The cell to keep in view.
    pub focus: Pos,
    pub cursor: Option<Pos>,
    pub lights: Pointer,
    pub effect: Option<&'a Effect>,
    /// A tip, a lesson, a refusal or an ending.
    pub message: Panel,
    pub is_a_lesson: bool,
    /// The board's code, which takes the place of the rules once the game is over.
    pub code: Option<String>,
    /// How the run stands, if the board is a stage of one.
    pub run: Option<Counter>,
}

impl Overlay<'_> {
    pub fn new(focus: Pos, message: Panel) -> Self {
        Self {
            focus,
            cursor: None,
            lights: Pointer::default(),
            effect: None,
            message,
            is_a_lesson: false,
            code: None,
            run: None,
        }
    }

    /// Says what went wrong, and marks it on the board.
    pub fn explain(&mut self, pointer: Pointer, theme: Theme) {
        self.message.notes.push(Note::pointing(&pointer, theme));
        self.lights = pointer;
    }
}

impl BoardPage<'_> {
    /// `kept` is where the board was last drawn, so that it scrolls only when it must.
    pub fn draw(self, area: Rect, kept: &Cell<Viewport>, ui: &mut Ui) {
        let (game, overlay, theme) = (self.game, &self.overlay, ui.theme);
        let (board, now) = (game.view().size(), ui.since_input);
        let uncounted = overlay.effect.map_or(0, |it| it.uncounted_dollars(now));
        let (rules, log) = (Rules::of(self.setup, theme), game.log(self.events, theme));
        let needs = Needs {
            board,
            cells: &Vec::from_iter(cell_sizes(theme).filter(|&cell| game.suits(cell))),
            has_title: !self.title.is_empty(),
            needs_a_side: log.is_some() || overlay.run.is_some(),
            side_rows: COUNTER_ROWS * (1 + u16::from(overlay.run.is_some()))
                + log.as_ref().map_or(0, |log| log.height(log.wanted_rows)),
            rules: &rules,
            has_a_lesson: overlay.is_a_lesson,
        };
        let mut layout = lay_out(area, &needs);
        let message = Section::new(overlay.message.clone(), theme);
        layout.make_room_for(&message, area);
        let viewport = kept
            .get()
            .moved_to(overlay.focus, board, layout.cell, layout.cells);
        kept.set(viewport);

        let tiles = Vec::from_iter(viewport.cells().map(|pos| self.tile(pos, now)));
        let grid = Grid {
            viewport,
            tiles: &tiles,
            cursor: overlay.cursor,
            theme,
        };
        grid.render(layout.grid, ui.buffer);

        let mut counter = game.counter(uncounted, theme);
        if !viewport.is_whole() {
            counter.details.splice(..0, game.bearing());
        }
        let code = overlay.code.as_ref().map(|code| {
            let code = Panel::new("", vec![Note::new(format!("Code: {code}"), theme::MUTED)]);
            Section::new(code, theme)
        });
        let status = game.view().status();
        // A close-up stands still while the cursor moves, or each move would be drawn twice.
        let still_tile = |pos| match self.tile(pos, now) {
            tile if tile.thing.is_counted() && tile.light.is_none() => game.tile_before(pos),
            tile => tile,
        };
        let is_cramped = layout.cell.width == 2 && theme.has_pictures();
        let has_a_close_up = is_cramped && status == Status::Playing;
        let panels = Panels {
            close_up: has_a_close_up.then(|| self.close_up(viewport, &still_tile, theme)),
            title: self.title,
            counters: [Some(&counter), overlay.run.as_ref()]
                .into_iter()
                .flatten()
                .collect(),
            log,
            legend: Legend::of(&tiles, layout.cell, theme),
            rules: code.is_none().then_some(rules),
            code,
            message,
            picture: (status != Status::Playing).then(|| game.ending_picture(theme)),
            is_won: status == Status::Won,
            theme,
        };
        panels.draw(&layout, ui.buffer);

        ui.drawn.board = viewport;
        ui.drawn.caret = viewport.middle_of(overlay.focus).unwrap_or_default();
        ui.drawn.is_moving = overlay.effect.is_some_and(|effect| now < effect.end());
        if let Some(effect) = overlay.effect
            && let Some((burst, progress)) = effect.burst(now)
            && let Some(origin) = viewport.middle_of(effect.origin())
        {
            let last_cell = viewport.place_of(effect.origin()).unwrap_or_default();
            let particles = Particles {
                burst,
                origin,
                spared: last_cell.centered(Length(6), Length(3)),
                progress,
                theme,
            };
            particles.render(viewport.area, ui.buffer);
        }
    }

    /// It shows the cells that a tip marks, or else those around the player.
    fn close_up<'a>(
        &self,
        viewport: Viewport,
        tile: &'a dyn Fn(Pos) -> Tile,
        theme: Theme,
    ) -> CloseUp<'a> {
        let (view, overlay) = (self.game.view(), &self.overlay);
        let is_marked = |&pos: &Pos| overlay.lights.light_at(pos).is_some();
        let mut close_up = CloseUp {
            board: view.size(),
            marked: viewport.cells().filter(is_marked).collect(),
            tile,
            cursor: overlay.cursor,
            theme,
        };
        if !close_up.is_of_a_tip() {
            // Classic has nothing around the player to read.
            let walker = view
                .walker()
                .filter(|_| self.game.reach() != Reach::Neighbours);
            (close_up.marked, close_up.cursor) = (Vec::from_iter(walker), None);
        }
        close_up
    }

    fn tile(&self, pos: Pos, now: Duration) -> Tile {
        let effect = self.overlay.effect;
        let on_the_way = effect.and_then(|effect| effect.walker(now));
        let is_walker = on_the_way.or(self.game.view().walker()) == Some(pos);
        let tile = match is_walker {
            true => self.game.walker(pos),
            false => self.game.tile(pos),
        };
        // A winner takes his place beside the prize only once he has walked there.
        let is_too_soon = on_the_way.is_some() && tile.thing.is_the_player();
        if !is_walker && (is_too_soon || effect.is_some_and(|effect| effect.hides(pos, now))) {
            return self.game.tile_before(pos);
        }
        tile.lit(self.overlay.lights.light_at(pos))
    }
}
