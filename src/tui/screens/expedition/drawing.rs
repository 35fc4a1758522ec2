//! The page of a run: its standing, its trail, and under them the choices or the ending.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Constraint::Length, Layout, Position, Rect};
use ratatui::widgets::Widget;

use super::route::RouteMap;
use super::{CELEBRATION, RunScreen};
use crate::arcade::ActiveRun;
use crate::config::Action;
use crate::expedition::{Choice, Phase, Run, STAGES};
use crate::text::{counted, money};
use crate::tui::art::{Art, art};
use crate::tui::board_view::{Reading, games};
use crate::tui::motion::{Burst, Timer};
use crate::tui::palette::{self, Colour};
use crate::tui::screens::{above_notes, sentence, titled};
use crate::tui::theme;
use crate::tui::ui::Ui;
use crate::tui::widgets::{Note, Particles, Picture, PosterCard};

static TENT: Art = art!("tent", ascii = "tent");
static HEART: Art = art!("heart", ascii = "heart");
static HOME: Art = art!("home", ascii = "home");
static LOST: Art = art!("duck-lost", ascii = "duck-lost");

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
        let area = above_notes(
            &[self.footnote(run)],
            room.centered_vertically(Length(32)),
            buffer,
            ui.theme,
        );
        let is_just_home = run.phase() == Phase::Home && active.just_paid > 0;
        let timer = is_just_home.then(|| Timer::new(Default::default(), CELEBRATION));
        ui.drawn.is_moving = is_just_home && ui.since_input < CELEBRATION;
        let uncounted = timer.map_or(0, |timer| timer.uncounted(run.homecoming(), ui.since_input));
        let map_height = if area.height < 11 {
            0
        } else {
            RouteMap::HEIGHT
        };
        let [top, map, area] = area.layout(&Layout::vertical([
            Length(1),
            Length(map_height),
            Constraint::Fill(1),
        ]));
        standing(run, run.tips_left(), uncounted)
            .line(top.width)
            .line(ui.theme)
            .centered()
            .render(top, buffer);
        let current = if run.is_over() {
            self.chosen
        } else {
            run.stages().len()
        };
        RouteMap { run, current, ui }.render(map, buffer);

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
        let places = Layout::horizontal([Constraint::Fill(1); 2]).split(area);
        for (index, (&choice, &place)) in self.choices().iter().zip(places.iter()).enumerate() {
            let (art, ground, [heading, detail]) = offer(run, choice);
            let is_chosen = index == self.chosen;
            let role = if is_chosen {
                theme::SELECTED
            } else {
                theme::TEXT
            };
            PosterCard {
                title: &heading,
                role,
                picture: Picture {
                    art,
                    ground,
                    theme: ui.theme,
                },
                notes: &[Note::new(detail, theme::TEXT)],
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
            (&HOME, palette::SEA, theme::GOOD)
        } else {
            (&LOST, palette::STEEL, theme::BAD)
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
        PosterCard {
            title: "",
            role,
            picture: Picture {
                art,
                ground,
                theme: ui.theme,
            },
            notes: &notes,
        }
        .render(area, buffer);
    }
}

/// A choice's picture, sky, heading and detail.
fn offer(run: &Run, choice: Choice) -> (&'static Art, Colour, [String; 2]) {
    match (choice, run.life_price()) {
        (Choice::Go, _) => (
            &TENT,
            palette::SLATE,
            ["Go on".into(), "Keep the purse whole".into()],
        ),
        (Choice::Life, Ok(price)) => (
            &HEART,
            palette::SLATE,
            [
                format!("A life: {}", money(price)),
                "A quarter of the purse".into(),
            ],
        ),
        (Choice::Life, Err(_)) => (
            &HEART,
            palette::SLATE,
            ["A life".into(), "You have them all".into()],
        ),
        (Choice::Path | Choice::Dare, _) => {
            let board = run.board(choice);
            let poster = games::poster(board.setup.kind());
            let (name, ground) = if choice == Choice::Dare {
                ("Dare", poster.ground)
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

/// A run's purse, lives, chain and tips, short of the dollars that are still on their way.
pub fn standing(run: &Run, tips: u32, uncounted: i64) -> Reading {
    let lives = format!("{:·<3}", "♥".repeat(run.lives() as usize));
    Reading {
        title: "Purse",
        value: money(run.purse() - uncounted),
        role: theme::GOLD,
        gauge: None,
        details: vec![
            format!("{lives} chain x{}", run.chain()),
            counted(tips, "tip"),
        ],
    }
}
