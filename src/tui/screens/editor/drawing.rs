//! The editor's page: the grid, the brushes and the settings beside it, and the verdict beneath.

use super::{Editor, Setting};
use crate::games::board_text::Brush;
use crate::games::{Pointer, Scene, Twist};
use crate::text::{capitalised, path_text};
use crate::tui::board_view::{Cursor, Shade, games};
use crate::tui::screens::prelude::*;
use crate::tui::widgets::{Dial, Grid, Section, cell_sizes, draw_dials, draw_heading};

const SIDE: u16 = 28;
const PLOTS_TO_A_ROW: usize = 9;

impl Editor {
    pub(super) fn draw_page(&self, page: Rect, ui: &mut Ui) {
        self.give_hints(ui);
        let title = format!(
            "Make a board of {}",
            self.draft.board.kind.in_quest().title()
        );
        let file = path_text(
            self.draft
                .place
                .path
                .file_name()
                .unwrap_or_default()
                .as_ref(),
        );
        let note = match (&self.saving.failure, self.draft.is_own()) {
            (Some(_), _) => String::new(),
            (None, false) => format!("Changes are saved in {file}"),
            (None, true) => "Changes are saved among your boards".into(),
        };
        let room = headed(&title, &note, page, ui).inner(Margin::new(1, 0));
        let [room, foot] = rows(room, [Fill(1), Length((room.height / 5).clamp(3, 5))]);
        let lights = self.draw_verdict(foot, ui);
        // A narrow window shows whichever of the two the keys are on.
        let side = if room.width >= 2 * SIDE {
            SIDE
        } else {
            room.width * u16::from(self.chosen.is_some())
        };
        let [grid, side] = columns(room, [Fill(1), Length(side)]);
        if !grid.is_empty() {
            self.draw_grid(&lights, grid, ui);
        }
        if !side.is_empty() {
            let settings = self.settings().len() as u16 + 1;
            let [brushes, settings] = rows(
                side.centered_vertically(Length(20)),
                [Fill(1), Length(settings)],
            );
            self.draw_brushes(brushes, ui);
            self.draw_settings(settings, ui);
        }
    }

    fn give_hints(&self, ui: &mut Ui) {
        let (choose, draw) = (Hint::up_down("choose"), Hint::new(Action::Puzzle, "draw"));
        let own = match self.setting() {
            _ if self.is_asked_to_delete => {
                let delete = Hint::new(Action::Clear, "delete it");
                ui.drawn.hints = vec![delete, Hint::new(Action::Back, "keep it")];
                return;
            }
            // In a name, the other keys are letters.
            Some(Setting::Title | Setting::Author) => {
                let done = self
                    .has_a_name()
                    .then(|| Hint::new(Action::Confirm, "done"));
                ui.drawn.hints = done.into_iter().chain([choose, draw]).collect();
                ui.drawn.takes_text = true;
                return;
            }
            Some(Setting::Board) if !self.draft.place.is_new() => {
                let delete = Hint::new(Action::Clear, "delete");
                [Hint::left_right("board"), delete, draw]
            }
            Some(_) => [choose, Hint::left_right("change"), draw],
            None => [
                Hint::arrows("move"),
                Hint::new(Action::Confirm, "draw"),
                Hint::new(Action::Puzzle, "settings"),
            ],
        };
        let more = [
            Hint::new(Action::Again, "play"),
            Hint::new(Action::Share, "share"),
            Hint::new(Action::Rewind, "undo"),
        ];
        ui.hints(own.into_iter().chain(more), "back");
    }

    /// It gives the cells that the verdict speaks of.
    fn draw_verdict(&self, area: Rect, ui: &mut Ui) -> Pointer {
        let board = &self.draft.board;
        let meaning = match self.setting() {
            Some(Setting::Twist(twist)) => Some(twist.rule()),
            Some(Setting::Number) if board.kind == Kind::Hunt => {
                Some("Mistakes are the wrong digs that do not lose.")
            }
            Some(_) => None,
            None => match board.cells[board.size().clamp(self.cursor)] {
                '~' => Some(Twist::Fog.rule()),
                'H' => Some(Twist::Fetch.rule()),
                '↗' | '↘' | '↙' | '↖' => Some(Twist::Signs.rule()),
                _ => None,
            },
        };
        let (title, role, words) = match (&self.saving.failure, self.refusal, &self.verdict) {
            _ if self.is_asked_to_delete => (
                "Delete this board?",
                theme::ALARM,
                Pointer::new("It is taken out of its file, and undo does not bring it back."),
            ),
            (Some(failure), ..) => (
                "Not saved",
                theme::ALARM,
                format!("The board will be printed when you quit. {failure}").into(),
            ),
            (_, Some(rule), _) => (
                "Not drawn",
                theme::ALARM,
                format!("A board has {rule}. Draw it somewhere else first.").into(),
            ),
            _ if board.is_blank() && meaning.is_none() => (
                "The rules",
                MUTED,
                Setup::of_text(board).rules_in_brief().join(" ").into(),
            ),
            (.., None) => ("Checking...", MUTED, Pointer::new(" ")),
            (.., Some(Ok((report, _)))) => ("Ready to play", theme::CHEER, report.words().into()),
            (.., Some(Err(flaw))) => ("Not ready yet", theme::ALARM, flaw.words.clone()),
        };
        let has_no_duck = board.kind == Kind::Duck && board.find("D").next().is_none();
        let is_placed = has_no_duck && role == theme::CHEER;
        let meaning = meaning.or(is_placed
            .then_some("Until you draw a D, the duck is in the bed that takes the most steps."));
        let notes = [Note::pointing(&words, ui.theme)]
            .into_iter()
            .chain(meaning.map(|it| Note::new(it, GOLD)));
        let panel = Panel::new(title, notes.collect()).edged(role);
        ui.render(&Section::new(panel, ui.theme), area);
        words
    }

    fn draw_grid(&self, lights: &Pointer, area: Rect, ui: &mut Ui) {
        let (board, theme) = (self.picture.view().size(), ui.theme);
        let has_no_duck = self.draft.board.find("D").next().is_none();
        // A bed that the first scent rules out is shown as the player will see it.
        let (scene, shade) = match self.picture.scene(Secret::Shown) {
            Scene::Duck(view, _) if has_no_duck && self.playable().is_none() => {
                (Scene::Duck(view, None), Shade::Off)
            }
            scene @ Scene::Duck(..) => (scene, Shade::On),
            scene => (scene, Shade::Off),
        };
        let cursor = Cursor::new(self.cursor);
        // Only a sign has something to show under the cursor, and its marks would look like the verdict's.
        let cursor = Some(&cursor)
            .filter(|_| self.draft.board.kind == Kind::Hunt && lights.lights.is_empty());
        let look = games::of(scene, shade, cursor);
        let gutter = Grid::gutter(board);
        let room = Rect::new(
            area.x + gutter,
            area.y + 1,
            area.width - gutter - 2,
            area.height - 1,
        );
        let sizes = cell_sizes(theme).filter(|&cell| look.suits(cell) && cell.height < 6);
        let views = Vec::from_iter(
            sizes.map(|cell| self.viewport.get().moved_to(self.cursor, board, cell, room)),
        );
        let Some(viewport) = views.iter().find(|it| it.is_whole()).or(views.last()) else {
            return;
        };
        let viewport = viewport.in_the_middle_of(room);
        let tile = |pos| look.standing(pos).lit(lights.light_at(pos));
        let grid = Grid {
            viewport,
            tiles: &Vec::from_iter(viewport.cells().map(tile)),
            cursor: self.chosen.is_none().then_some(self.cursor),
            theme,
        };
        let numbered = Rect {
            x: viewport.area.x - gutter,
            y: viewport.area.y - 1,
            ..viewport.area
        };
        ui.render(grid, numbered);
        self.viewport.set(viewport);
        ui.drawn.board = viewport;
        ui.drawn.caret = viewport.middle_of(self.cursor).unwrap_or_default();
    }

    fn draw_brushes(&self, area: Rect, ui: &mut Ui) {
        let how = match self.chosen {
            None => "Press a key to draw",
            Some(_) => "Press Tab to draw",
        };
        let room = draw_heading(how, theme::HEADING, area, ui.buffer, ui.theme);
        let (mut places, mut row) = (room.rows(), Rect::ZERO);
        for (index, (key, brush, name)) in self.draft.board.brushes().into_iter().enumerate() {
            let (pointer, role) = if brush == self.brush {
                ('›', SELECTED)
            } else {
                (' ', TEXT)
            };
            let (place, note) = match brush {
                Brush::Cell(cell) => {
                    let arrow = if cell == key {
                        String::new()
                    } else {
                        format!(" {cell}")
                    };
                    let note = Note::new(format!("{pointer}{key} "), GOLD)
                        .and(format!("{name}{arrow}"), role);
                    (places.next().unwrap_or_default(), note)
                }
                Brush::Plot(letter) => {
                    let number = usize::from(letter as u8 - b'A');
                    if number == 0 {
                        ui.line(
                            Note::new(" A plot, with Shift:", TEXT),
                            places.next().unwrap_or_default(),
                        );
                    }
                    if number % PLOTS_TO_A_ROW == 0 {
                        row = places.next().unwrap_or_default();
                    }
                    let place = Rect {
                        x: row.x + 3 * (number % PLOTS_TO_A_ROW) as u16,
                        width: 3,
                        ..row
                    };
                    let colour = palette::PLOTS[number % palette::PLOTS.len()];
                    (
                        place,
                        Note::new(pointer, GOLD).and(format!("{letter} "), Role::Badge(colour)),
                    )
                }
            };
            ui.line(note, place);
            ui.item(place, Item::Tab(index), None, false);
        }
    }

    fn draw_settings(&self, area: Rect, ui: &mut Ui) {
        let (board, index) = (&self.draft.board, self.draft.place.index);
        let count = self.draft.place.count.max(index + 1);
        let (is_square, size) = (board.kind == Kind::Hunt, board.size());
        let switch = |twist| {
            board.named_twists.contains(&twist) || twist == Twist::Plots && board.plots.is_some()
        };
        let dial = |setting| {
            let number = self.number().map_or("auto".into(), |it| it.to_string());
            let (label, value) = match setting {
                Setting::Board => ("Board", format!("{} of {count}", index + 1)),
                Setting::Puzzle => (
                    "Puzzle",
                    ["Duck", "Chests", "Mines"][board.kind as usize].into(),
                ),
                Setting::Width if is_square => ("Size", size.to_string()),
                Setting::Width => ("Width", size.width.to_string()),
                Setting::Height => ("Height", size.height.to_string()),
                Setting::Number if is_square => ("Mistakes", board.number.unwrap_or(0).to_string()),
                Setting::Number => ("Steps", number),
                Setting::Twist(twist) => (
                    twist.into(),
                    if switch(twist) { "on" } else { "off" }.into(),
                ),
                Setting::Title => ("Title", board.title.clone().unwrap_or_default()),
                Setting::Author => ("Author", board.author.clone().unwrap_or_default()),
            };
            let is_worked_out = setting == Setting::Number
                && !is_square
                && board.number.is_none()
                && self.number().is_some();
            Dial {
                // The arrows stay under the mouse from one puzzle to the next.
                label: format!("{:8}", capitalised(label)),
                value,
                note: if is_worked_out { "fewest" } else { "" }.into(),
                is_typed: matches!(setting, Setting::Title | Setting::Author),
            }
        };
        let room = draw_heading("Settings", theme::HEADING, area, ui.buffer, ui.theme);
        let dials = Vec::from_iter(self.settings().into_iter().map(dial));
        draw_dials(&dials, 0, self.chosen.unwrap_or(usize::MAX), room, ui);
    }
}
