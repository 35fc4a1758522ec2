//! The page of a run: its standing, its trail, and under them the choices or the ending.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Constraint::Length, Layout, Position, Rect};
use ratatui::widgets::Widget;

use super::trail::Trail;
use super::{CELEBRATION, RunScreen};
use crate::arcade::ActiveRun;
use crate::config::Action;
use crate::expedition::{Choice, Phase, Run, STAGES};
use crate::text::money;

use crate::tui::art::{Art, art};
use crate::tui::board_view::games;
use crate::tui::motion::{Burst, Timer};
use crate::tui::screens::{footnotes, sentence, titled};
use crate::tui::theme::{self, Role};
use crate::tui::ui::Ui;
use crate::tui::widgets::{Note, Notes, Particles, Picture, PosterCard, RunBar, take_rows};

static TENT: Art = art!("tent", ascii = "tent");
static HEART: Art = art!("heart", ascii = "heart");
static HOME: Art = art!("home", ascii = "home");
static LOST: Art = art!("duck-lost", ascii = "duck-lost");

const NIGHT: Role = Role::painted(231, 17);
const DAY: Role = Role::painted(16, 153);
const DUSK: Role = Role::painted(16, 103);
/// A dare's sky.
const STORM: Role = Role::painted(231, 53);

const SETTING_OUT: &str = "Twelve boards lead home. A flawless one lengthens the chain, which \
    multiplies each prize. A loss costs a life, and a gamble always loses.";

impl RunScreen {
    pub(super) fn draw_page(
        &self,
        active: &ActiveRun,
        page: Rect,
        buffer: &mut Buffer,
        ui: &mut Ui,
    ) {
        let run = active.run();
        let title = if active.standing().is_practice {
            "Expedition, as practice"
        } else {
            "Expedition"
        };
        let room = titled(title, &run.code().to_string(), 150, page, buffer, ui);
        let mut area = room.centered(Length(room.width), Length(36));
        let gap = u16::from(area.height > 14);
        let is_just_home = run.phase() == Phase::Home && active.just_paid > 0;
        let timer = is_just_home.then(|| Timer::new(Default::default(), CELEBRATION));
        ui.drawn.is_moving = is_just_home && ui.since_input < CELEBRATION;

        let uncounted = timer.map_or(0, |timer| timer.uncounted(run.homecoming(), ui.since_input));
        RunBar {
            run,
            tips: run.tips_left(),
            uncounted,
            theme: ui.theme,
        }
        .render(take_rows(&mut area, 1, gap), buffer);
        let current = if run.is_over() {
            self.chosen
        } else {
            run.stages().len()
        };
        let trail = take_rows(&mut area, Trail::height(room, ui.theme), gap);
        Trail { run, current, ui }.render(trail, buffer);
        footnotes(&[self.footnote(run)], &mut area, buffer, ui);
        area.height -= gap;

        if run.is_over() {
            self.draw_ending(active, area, buffer, ui);
        } else {
            self.draw_choices(run, area, buffer, ui);
        }
        if let Some(progress) = timer
            .map(|timer| timer.progress(ui.since_input))
            .filter(|&it| it < 1.0)
        {
            let origin = Position::new(area.x + area.width / 2, area.y + area.height / 2);
            Particles {
                burst: Burst::Confetti,
                origin,
                progress,
                theme: ui.theme,
            }
            .render(area, buffer);
        }
    }

    fn footnote(&self, run: &Run) -> Note {
        if let Some(refusal) = &self.refusal {
            return Note::new(refusal, theme::BAD);
        }
        let words = match (run.phase(), run.stages().get(self.chosen)) {
            (Phase::Fork, _) if run.stages().is_empty() => SETTING_OUT.into(),
            (Phase::Fork, _) => format!(
                "Stage {} of {STAGES}. Path, or dare?",
                run.stages().len() + 1
            ),
            (Phase::Home | Phase::Over, Some(stage)) => {
                let title = stage.code.setup.title();
                let result = stage.outcome.brief();
                format!(
                    "{}. {title}: {result}, {}",
                    self.chosen + 1,
                    money(stage.prize)
                )
            }
            _ => "You make camp. Each life that comes home pays $1,000.".into(),
        };
        Note::new(words, theme::TEXT)
    }

    fn draw_choices(&self, run: &Run, area: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        let places = Layout::horizontal([Constraint::Fill(1); 2])
            .spacing(1 + u16::from(area.width > 60))
            .split(area);
        for (index, (&choice, &place)) in self.choices().iter().zip(places.iter()).enumerate() {
            let (art, ground, [heading, detail]) = offer(run, choice);
            let is_chosen = index == self.chosen;
            let caption = if is_chosen {
                theme::SELECTED
            } else {
                theme::PANEL
            };
            let pointer = if is_chosen { "> " } else { "" };
            let notes = [
                Note::new(format!("{pointer}{heading}"), caption.bold()),
                Note::new(detail, caption),
            ];
            let mut lines = Notes::new(&notes, place.width - 2, ui.theme).paragraph_lines();
            lines.resize(if place.width < 32 { 3 } else { 2 }, Default::default());
            PosterCard {
                picture: Picture {
                    art,
                    theme: ui.theme,
                },
                ground,
                lines,
                caption,
            }
            .render(place, buffer);
            ui.item(place, index, Some(Action::Confirm));
            if is_chosen {
                ui.drawn.caret = Position::new(place.x, place.bottom() - 1);
            }
        }
    }

    fn draw_ending(&self, active: &ActiveRun, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let run = active.run();
        let (art, ground, role) = if run.phase() == Phase::Home {
            (&HOME, DAY, theme::GOOD)
        } else {
            (&LOST, DUSK, theme::BAD)
        };
        let mut words = Vec::new();
        if run.homecoming() > 0 {
            let lives = if run.lives() == 1 {
                "1 life".into()
            } else {
                format!("{} lives", run.lives())
            };
            words.push(format!("{lives} paid {}.", money(run.homecoming())));
        }
        words.extend(self.rank.map(|rank| match rank {
            1 => "Your best run!".into(),
            _ => format!("Number {rank} in your table."),
        }));
        let notes = [
            Note::new(sentence(crate::words::share::run_ending(active)), role),
            Note::new(words.join(" "), theme::GOLD),
        ];
        let lines = Notes::new(&notes, area.width - 2, ui.theme).paragraph_lines();
        PosterCard {
            picture: Picture {
                art,
                theme: ui.theme,
            },
            ground,
            lines,
            caption: theme::PANEL,
        }
        .render(area, buffer);
    }
}

/// A choice's picture, sky, heading and detail.
fn offer(run: &Run, choice: Choice) -> (&'static Art, Role, [String; 2]) {
    match (choice, run.life_price()) {
        (Choice::Go, _) => (
            &TENT,
            NIGHT,
            ["Go on".into(), "Keep the purse whole".into()],
        ),
        (Choice::Life, Ok(price)) => (
            &HEART,
            NIGHT,
            [
                format!("A life: {}", money(price)),
                "A quarter of the purse".into(),
            ],
        ),
        (Choice::Life, Err(_)) => (&HEART, NIGHT, ["A life".into(), "You have them all".into()]),
        (Choice::Path | Choice::Dare, _) => {
            let board = run.board(choice);
            let poster = games::poster(board.setup.kind());
            let (name, ground) = if choice == Choice::Dare {
                ("Dare", STORM)
            } else {
                ("Path", poster.ground)
            };
            let detail = format!("{}, {}", board.setup.title(), board.setup.size());
            (
                poster.art,
                ground,
                [format!("{name}: {}", money(run.prize(board))), detail],
            )
        }
    }
}
