//! A board with its panels, as both play and replay show it.

pub mod games;
pub mod layout;
pub mod steering;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint::Length, Margin, Rect, Size};
use ratatui::widgets::{StatefulWidget, Widget};

use self::games::Renderer;
use self::layout::Arrangement;
use super::motion::Effect;
use super::theme::{self, Role};
use super::ui::Ui;
use super::widgets::{
    Board, ClueLog, Counter, GuidePanel, Marker, Note, Notes, Particles, Picture, PosterCard,
    Reading, Rose, Tile, Viewport, log_line, panel, take_rows,
};
use crate::games::{Event, Status, Tip};
use crate::grid::Pos;
use crate::play::review::Gamble;

const SKY: Role = Role::painted(16, 153);
const DUSK: Role = Role::painted(16, 103);

pub struct GamePage<'a, 'b> {
    pub game: &'a dyn Renderer,
    pub events: &'a [Event],
    pub overlay: Overlay<'a>,
    pub ui: &'a mut Ui<'b>,
}

/// What a screen adds to a game's own look.
#[derive(Default)]
pub struct Overlay<'a> {
    /// The cell to keep in view.
    pub focus: Pos,
    pub cursor: Option<Pos>,
    pub tip: Option<&'a Tip>,
    pub gamble: Option<&'a Gamble>,
    pub effect: Option<&'a Effect>,
    pub notes: Vec<Note>,
    /// How the game came out. It takes the place of the counter.
    pub ending: Vec<Note>,
}

impl StatefulWidget for GamePage<'_, '_> {
    type State = Viewport;

    fn render(mut self, area: Rect, buffer: &mut Buffer, viewport: &mut Viewport) {
        let arrangement = Arrangement::of(self.game.view().size(), self.game.label_width(), area);
        let board = match arrangement.side {
            Some(side) => self.draw_panels(&arrangement, side, buffer),
            None => self.draw_folded(&arrangement, buffer),
        };
        self.draw_board(board, arrangement.cell_size, buffer, viewport);
    }
}

impl GamePage<'_, '_> {
    fn reading(&self, arrangement: &Arrangement) -> Reading {
        let uncounted = self
            .overlay
            .effect
            .map_or(0, |effect| effect.uncounted_dollars(self.ui.since_input));
        let mut reading = self.game.reading(uncounted);
        if arrangement.extent.width > arrangement.main.width
            || arrangement.extent.height > arrangement.main.height
        {
            reading.details.splice(..0, self.game.bearing());
        }
        reading
    }

    fn notes(&self, notes: &[Note], width: u16) -> Notes {
        Notes::new(notes, width.saturating_sub(2), self.ui.theme)
    }

    fn draw_notes(&self, notes: Notes, area: Rect, buffer: &mut Buffer) {
        notes
            .paragraph()
            .block(panel("", self.ui.theme))
            .render(area, buffer);
    }

    /// Draws everything but the board, and says where that goes.
    fn draw_panels(
        &mut self,
        arrangement: &Arrangement,
        mut side: Rect,
        buffer: &mut Buffer,
    ) -> Rect {
        let theme = self.ui.theme;
        let mut below = arrangement.main;
        let board = take_rows(&mut below, arrangement.extent.height, 1);
        let below = below.inner(Margin::new(1, 0));
        let mut notes = self.notes(&self.overlay.notes, below.width);
        if notes.height() <= below.height {
            let area = Rect {
                height: notes.height(),
                ..below
            };
            self.draw_notes(notes, area, buffer);
            notes = self.notes(&[], 0);
        } else {
            notes = self.notes(&self.overlay.notes, side.width);
        }

        if self.overlay.ending.is_empty() {
            let counter = Counter {
                reading: &self.reading(arrangement),
                theme,
            };
            let area = take_rows(&mut side, counter.height(), 1);
            counter.render(area, buffer);
        } else {
            self.draw_ending(&mut side, notes.height(), buffer);
        }

        // The notes come last, so that nothing moves as they change; but they are given room first.
        let notes_area = Rect {
            y: side.bottom() - notes.height().min(side.height),
            height: notes.height().min(side.height),
            ..side
        };
        side.height = side
            .height
            .saturating_sub(notes.height() + u16::from(notes.height() > 0));
        self.draw_notes(notes, notes_area, buffer);
        self.draw_aids(side, arrangement.cell_size, buffer);
        board
    }

    fn draw_ending(&self, side: &mut Rect, reserved: u16, buffer: &mut Buffer) {
        let words = self.notes(&self.overlay.ending, side.width);
        let room = Size::new(
            side.width,
            side.height
                .saturating_sub(words.height() + reserved + 1)
                .min(12),
        );
        let picture = Picture {
            art: self.game.ending_art(),
            theme: self.ui.theme,
        };
        let picture_height = picture
            .size_in(room)
            .map_or(0, |size| (size.height + 1).min(room.height));
        let area = take_rows(side, picture_height + words.height(), 1);
        let ground = if self.game.view().status() == Status::Won {
            SKY
        } else {
            DUSK
        };
        PosterCard {
            picture,
            ground,
            lines: words.paragraph_lines(),
            caption: theme::PANEL,
        }
        .render(area, buffer);
    }

    /// The guide, the rose and the log, as far as they fit.
    fn draw_aids(&mut self, mut side: Rect, cell_size: Size, buffer: &mut Buffer) {
        const LOG_HEIGHT: u16 = 4;
        let theme = self.ui.theme;
        let guide = self.game.guide();
        let log = self.game.log_title();
        let entries = self
            .events
            .iter()
            .rev()
            .filter_map(|event| log_line(event, 0))
            .take(side.height.into())
            .count() as u16;
        let for_log = if entries > 0 { LOG_HEIGHT } else { 0 };
        let guide_panel = GuidePanel {
            guide: &guide,
            cell_size,
            theme,
        };
        let height = guide_panel.height();
        let view = self.game.view();
        let has_rose = view.walker().is_some() && !view.is_over();
        // The rose can be clicked, so a mere legend gives way to it.
        let for_rose = if has_rose { Rose::SIZE.height + 1 } else { 0 };
        if guide.folded.is_some() && side.height > 1 || height + for_rose + for_log <= side.height {
            guide_panel.render(take_rows(&mut side, height, 1), buffer);
        }
        if has_rose && Rose::SIZE.height + for_log <= side.height {
            let area = take_rows(&mut side, Rose::SIZE.height, 1);
            panel("", theme).render(area, buffer);
            Rose {
                lit: self.game.scent(),
                ui: self.ui,
            }
            .render(area, buffer);
        }
        if let Some(title) = log
            && side.height > 1
        {
            ClueLog {
                title,
                events: self.events,
                theme,
            }
            .render(take_rows(&mut side, LOG_HEIGHT.max(entries + 1), 0), buffer);
        }
    }

    /// The panels as lines above and below the board. Says where that goes.
    fn draw_folded(&self, arrangement: &Arrangement, buffer: &mut Buffer) -> Rect {
        let mut area = arrangement.main;
        let mut notes = self.overlay.ending.clone();
        if notes.is_empty() {
            Counter {
                reading: &self.reading(arrangement),
                theme: self.ui.theme,
            }
            .render(take_rows(&mut area, 1, 0), buffer);
            let latest = self
                .events
                .iter()
                .rev()
                .find_map(|event| log_line(event, area.width.min(36)));
            notes.extend(
                self.game
                    .guide()
                    .folded
                    .or(latest)
                    .map(|line| Note::new(line, theme::TEXT)),
            );
        }
        // With too little room, news takes rows from the board, and help with keys does not.
        let spare = area.height.saturating_sub(arrangement.extent.height);
        let most = spare.max(area.height * 3 / 5);
        let height = |own: &[Note]| self.notes(&[&notes, own].concat(), area.width).height();
        let mut own = self.overlay.notes.clone();
        if height(&own) > spare {
            own.retain(|note| note.role != theme::MUTED);
        }
        // Advice is not cut short for the sake of other words.
        if height(&own) > most && own.iter().any(|note| note.role == theme::ADVICE) {
            own.retain(|note| note.role != theme::TEXT);
        }
        notes.extend(own);
        let notes = self.notes(&notes, area.width);
        let notes_height = notes.height().min(most);
        let board_height = arrangement.extent.height.min(area.height - notes_height);
        let board = take_rows(&mut area, board_height, u16::from(spare > notes_height + 1));
        self.draw_notes(
            notes,
            Rect {
                height: notes_height,
                ..area
            },
            buffer,
        );
        board.centered(Length(arrangement.extent.width), Length(board.height))
    }

    fn draw_board(
        &mut self,
        area: Rect,
        cell_size: Size,
        buffer: &mut Buffer,
        viewport: &mut Viewport,
    ) {
        let Overlay {
            focus,
            cursor,
            tip,
            gamble,
            effect,
            ..
        } = self.overlay;
        let theme = self.ui.theme;
        let marker = |pos: Option<Pos>, brackets, role| {
            Some(Marker {
                pos: pos?,
                brackets,
                role,
            })
        };
        let advised = tip.map_or(theme::GOAL, target_role);
        let markers = [
            marker(tip.map(Tip::target), ['(', ')'], advised),
            marker(gamble.map(|gamble| gamble.pos), ['!', '!'], theme::ALARM),
            marker(
                cursor,
                ['[', ']'],
                if cursor == tip.map(Tip::target) {
                    advised
                } else {
                    theme::CURSOR
                },
            ),
        ];
        let markers: Vec<Marker> = markers.into_iter().flatten().collect();
        let tile = |pos| self.tile(pos);
        Board {
            size: self.game.view().size(),
            cell_size,
            focus,
            tile: &tile,
            markers: &markers,
            theme,
        }
        .render(area, buffer, viewport);

        self.ui.drawn.caret = viewport.middle_of(focus).unwrap_or_default();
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
            .render(viewport.area(), buffer);
        }
    }

    fn tile(&self, pos: Pos) -> Tile {
        let Overlay {
            cursor,
            tip,
            gamble,
            effect,
            ..
        } = self.overlay;
        let now = self.ui.since_input;
        let walker = effect
            .and_then(|effect| effect.walker(now))
            .or(self.game.view().walker());
        if walker == Some(pos) {
            return self.game.walker(pos);
        }
        if effect.is_some_and(|effect| effect.hides(pos, now)) {
            return self.game.tile_before(pos);
        }
        let tile = self.game.tile(pos);
        let objection = gamble.and_then(|gamble| gamble.objection.as_ref());
        let evidence = objection
            .map(|it| &it.evidence)
            .filter(|cells| !cells.is_empty())
            .or(tip.map(|tip| &tip.evidence));
        match tip {
            Some(tip) if tip.target() == pos || tip.marks.contains(&pos) => {
                tile.lit(target_role(tip))
            }
            _ if cursor == Some(pos) => tile.lit(theme::CURSOR),
            Some(tip) if tip.route.contains(&pos) => tile.lit(theme::GOAL),
            _ if evidence.is_some_and(|cells| cells.contains(&pos)) => tile.lit(theme::LIT),
            _ => tile,
        }
    }
}

/// A cell to keep off must not look like one to make for.
fn target_role(tip: &Tip) -> Role {
    if tip.marks.is_empty() {
        theme::GOAL
    } else {
        theme::AVOID
    }
}
