//! The layout of a game's page: the picture, the modes and their numbers beside it, and the rules below.

use super::{GamePage, Row, SIZES, Tab, is_a_share};
use crate::config::Config;
use crate::games::Limit;
use crate::games::settings::MOST_CUSTOM_PERCENT;
use crate::modes::quest::stars;
use crate::tui::screens::prelude::*;
use crate::tui::screens::preview::Preview;
use crate::tui::widgets::{Choices, Dial, Rules, Section, draw_dials};

const FORM_WIDTH: u16 = 36;
/// The rows that the form needs before the rules get any.
const FORM_HEIGHT: u16 = 12;
const NARROWEST_PICTURE: u16 = 20;

impl GamePage {
    pub(super) fn draw_page(&self, page: Rect, ui: &mut Ui) {
        let verb = match self.game_to_go_on_with(ui.settings()) {
            Some(_) => "go on",
            None => "play",
        };
        let change = match self.row {
            Row::Tabs => "mode",
            Row::Number(_) => "change, or type",
            _ => "change",
        };
        let own = [
            Hint::new(Action::Confirm, verb),
            Hint::up_down("choose"),
            Hint::left_right(change),
        ];
        ui.hints(own, "menu");
        ui.drawn.has_list = true;
        let room = titled(self.kind.title(), "", 112, page, ui).centered_vertically(Length(32));
        let setup = ui.settings().setup(self.kind, self.mode());

        let shown = self.setup_to_describe(ui.settings());
        let title = format!("How to play {}", shown.puzzle().title());
        let rules = Section::new(Panel::new(title, vec![Rules::note(shown)]), ui.theme);
        let rows = rules.height(room.width);
        // The picture keeps its size from one mode to the next.
        let rows = rows.max(4) * u16::from(room.height >= FORM_HEIGHT + rows);
        let [top, foot] =
            room.layout(&Layout::vertical([Fill(1), Length(rows)]).spacing(u16::from(rows > 0)));
        rules.render(foot, ui.buffer);

        if top.width < FORM_WIDTH + NARROWEST_PICTURE {
            return self.draw_form(setup, top, ui);
        }
        let [picture, form] =
            top.layout(&Layout::horizontal([Fill(1), Length(FORM_WIDTH)]).spacing(2));
        self.draw_form(setup, form.centered_vertically(Length(16)), ui);
        if let Some((_, game)) = &self.sample {
            // The secret is on show, so that the density of the mines can be seen.
            let secret = match self.tab {
                Tab::Quest => Secret::Hidden,
                _ => Secret::Shown,
            };
            Preview::of(&**game, secret, ui.theme).render(picture, ui.buffer);
            ui.button(picture, Action::Confirm);
        }
    }

    fn draw_form(&self, setup: Result<Setup, Limit>, area: Rect, ui: &mut Ui) {
        let rows = self.rows();
        let dials = Vec::from_iter(rows.iter().filter_map(|&row| self.dial(row, ui.settings())));
        let gap = u16::from(area.height >= FORM_HEIGHT);
        let heights = [1, gap, gap, dials.len() as u16, gap].map(Length);
        let [tabs, about, _, list, _, foot] =
            area.layout(&Layout::vertical(heights.into_iter().chain([Fill(1)])));
        let choices = Choices {
            words: &["Classic", "No-guess", "Quest"],
            chosen: Some(self.tab as usize),
            role: selected_or(GOLD, self.row == Row::Tabs),
            row: None,
        };
        choices.draw(tabs, ui);
        let words = match (self.tab, self.kind) {
            (Tab::Classic, _) => " The original game, with luck in it.",
            (Tab::NoGuess, _) => " You can always win by thinking.",
            (Tab::Quest, Kind::Hunt) => " Another puzzle: Hidden Chests.",
            (Tab::Quest, Kind::Duck | Kind::Mines) => " Nine levels, one idea at a time.",
        };
        ui.span(words, MUTED).render(about, ui.buffer);
        let chosen = rows.iter().position(|&row| row == self.row);
        draw_dials(&dials, 1, chosen.unwrap_or(0), list, ui);
        let [_, foot] = columns(foot, [Length(1), Fill(1)]);
        let mut notes = Section::new(Panel::new("", self.notes(setup, ui)), ui.theme);
        notes.shorten_until(|notes| notes.fits_in(foot));
        notes.render(foot, ui.buffer);
    }

    fn dial(&self, row: Row, config: &Config) -> Option<Dial> {
        let setup = config.setup(self.kind, self.mode());
        let (label, value, note) = match row {
            Row::Tabs => return None,
            Row::Size if SIZES[self.size] == Mode::Custom => {
                ("Size", "your own".into(), String::new())
            }
            Row::Size => ("Size", self.mode().to_string(), setup.ok()?.summary()),
            Row::Level => match Level::ALL.get(self.level) {
                Some(&level) => {
                    let stars = stars::strip(self.quest.level(self.kind, level));
                    ("Level", level.to_string(), stars)
                }
                None => (
                    "Level",
                    "Masters".into(),
                    stars::masters(&self.quest, self.kind),
                ),
            },
            Row::Unfinished => match self.game_to_go_on_with(config) {
                Some(_) => ("Game", "go on".into(), "or a new one".into()),
                None => ("Game", "new".into(), "or go on".into()),
            },
            Row::Number(field) => {
                let is_a_share = is_a_share(field);
                let unit = if is_a_share { "%" } else { "" };
                let value = match self.typed.as_ref().filter(|_| row == self.row) {
                    Some(typed) => format!("{}_{unit}", typed.text.trim_end_matches('%')),
                    None => config.shown(field),
                };
                let mines = setup
                    .ok()
                    .filter(|_| is_a_share)
                    .map(|it| counted(it.numbers.mines, "mine"));
                (field.label(), value, mines.unwrap_or_default())
            }
        };
        Some(Dial {
            label: label.into(),
            value,
            note,
            is_typed: false,
        })
    }

    /// What is wrong comes first, and then what the numbers come to.
    fn notes(&self, setup: Result<Setup, Limit>, ui: &Ui) -> Vec<Note> {
        let complaint = self.complaint.as_ref();
        let mut notes = Vec::from_iter(complaint.map(|words| Note::new(words, BAD)));
        match setup {
            Err(limit) => notes.push(Note::new(self.past_the_limit(&limit), BAD)),
            Ok(setup) => notes.extend(self.about(setup).map(|it| Note::new(it, TEXT).optional())),
        }
        if let Some((game, setup)) = self.unfinished_game() {
            let (board, so_far) = (setup.summary(), game.standing());
            let words = format!("You have an unfinished game: {board}, with {so_far}.");
            notes.push(Note::new(words, Role::Plain(palette::GOLD)).optional());
        }
        if self.mode() == Mode::Custom {
            notes.push(Note::new("Classic has these numbers too.", MUTED).optional());
        }
        if self.mode().is_configured() {
            let file = format!("Changes are saved to {}", ui.config.name_for_saving());
            notes.push(Note::new(file, MUTED).optional());
        }
        notes
    }

    fn about(&self, setup: Setup) -> Option<String> {
        let percent = setup.odds().map(|odds| match 100.0 * odds {
            percent if percent > 0.0 && percent < 1.0 => "under 1%".into(),
            percent if percent > 99.0 && percent < 100.0 => "over 99%".into(),
            percent => format!("{}%", (percent + 0.5) as u32),
        });
        Some(match (self.kind, percent, setup.lesson()) {
            _ if self.is_on_masters() => "Twenty boards that are harder than level 9.".into(),
            (Kind::Duck, Some(percent), _) => {
                format!("From the middle, the steps reach the duck on {percent} of such boards.")
            }
            (Kind::Mines, Some(percent), _) => {
                format!("A straight walk survives {percent} of such boards.")
            }
            (.., Some(lesson)) => {
                format!("{}: {}.", lesson.name, setup.with_twists(setup.summary()))
            }
            _ => return None,
        })
    }

    fn past_the_limit(&self, limit: &Limit) -> String {
        let (least, most) = self.kind.custom_sides().into_inner();
        match limit.key {
            "density" => format!("No-guess takes at most {MOST_CUSTOM_PERCENT}% mines."),
            side => format!("No-guess takes a {side} from {least} to {most}."),
        }
    }
}
