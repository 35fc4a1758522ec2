//! The page of a run: its standing, its trail, and under them the choices or the ending.

use std::cmp::Ordering;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::text::Span;
use ratatui::widgets::{Padding, StatefulWidget, TableState, Widget};

use super::route::{BEST, RouteMap};
use super::{CELEBRATION, RunScreen};
use crate::config::Action;
use crate::games::Secret;
use crate::grid::Size;
use crate::modes::expedition::{ActiveRun, Choice, Phase, Run, STAGES, words};
use crate::session::Series;
use crate::text::{capitalised, counted, money};
use crate::tui::art::{Art, art};
use crate::tui::motion::{Burst, Timer};
use crate::tui::screens::preview::Preview;
use crate::tui::screens::{above_notes, headed, sentence};
use crate::tui::theme::Theme;
use crate::tui::ui::Ui;
use crate::tui::widgets::{Counter, Note, Particles, Picture, PosterCard, Sheet, frame};
use crate::tui::{palette, theme};

static TENT: Art = art!("tent", ascii = "tent");

static HOME: Art = art!("home", ascii = "home");
static LOST: Art = art!("duck-lost", ascii = "duck-lost");

/// Up to this width a page says less.
const NARROW: u16 = 66;

const SETTING_OUT: &str = "Choose one board from each pair. A win with no mistake and no tip adds \
                           1 to your chain, which multiplies every prize. A loss costs a life.";
const OUTSET: &str = "Above is your route: the gear on sale at each camp, and then pairs of \
                      boards, by game and level, under their prizes. Choose your first piece of \
                      gear.";

impl RunScreen {
    pub(super) fn draw_page(
        &self,
        active: &ActiveRun,
        page: Rect,
        buffer: &mut Buffer,
        ui: &mut Ui,
    ) {
        let run = &active.run;
        let title = &(run.code().kind.title()
            + if active.save.is_practice() {
                ", as practice"
            } else {
                ""
            });
        let code = Some(run.code().to_string()).filter(|_| run.is_over());
        let room = headed(title, &code.unwrap_or_default(), page, buffer, ui).centered(
            Length(104.min(page.width - 2 * u16::from(page.width > 80))),
            Length(28),
        );
        let area = above_notes(&[self.footnote(run, room.width)], room, buffer, ui.theme);
        let is_just_home = run.phase == Phase::Home && self.is_untouched;
        let timer = is_just_home.then(|| Timer::new(Default::default(), CELEBRATION));
        ui.drawn.is_moving = is_just_home && ui.since_input < CELEBRATION;
        let uncounted = timer.map_or(0, |timer| timer.uncounted(run.homecoming(), ui.since_input));
        let current = if run.is_over() {
            self.chosen
        } else {
            run.stages().len()
        };
        let route = RouteMap {
            run,
            best_plan: active.best_plan.as_ref(),
            current,
        };
        let map_height = Some(route.height(area.width))
            .filter(|rows| rows + 8 <= area.height + u16::from(run.offers().len() < 5))
            .unwrap_or(0);
        let [top, map, area] = area.layout(&Layout::vertical([
            Length(u16::from(map_height > 0 || !run.is_over())),
            Length(map_height),
            Constraint::Fill(1),
        ]));
        standing(run, run.tips_left(), uncounted, ui.theme)
            .line(top.width)
            .line(ui.theme)
            .centered()
            .render(top, buffer);
        route.draw(map, buffer, ui);

        match run.phase {
            Phase::Fork => self.draw_fork(run, area, buffer, ui),
            Phase::Camp => self.draw_camp(run, area, buffer, ui),
            _ => self.draw_ending(active, map_height > 0, area, buffer, ui),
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

    fn footnote(&self, run: &Run, width: u16) -> Note {
        if let Some(refusal) = &self.refusal {
            return Note::new(refusal, theme::BAD);
        }
        let words = match (run.phase, run.stages().get(self.chosen)) {
            (Phase::Fork, _) if run.stages().is_empty() && width > NARROW => SETTING_OUT.into(),
            (Phase::Fork, _) if run.stages().is_empty() => {
                "Choose a board. A loss costs a life.".into()
            }
            (Phase::Fork, _) => format!(
                "Board {} of {STAGES}. The dare is harder than the path, {}.",
                run.stages().len() + 1,
                match run.prize(Choice::Dare).cmp(&run.prize(Choice::Path)) {
                    Ordering::Greater => "and pays more",
                    Ordering::Equal => "and pays the same",
                    Ordering::Less => "and here it pays less",
                }
            ),
            (Phase::Home | Phase::Over, _) if width <= NARROW && run.rank.is_planned() => {
                String::new()
            }
            (Phase::Home | Phase::Over, Some(stage)) => {
                let title = stage.code.setup.title();
                let result = stage.outcome.brief();
                format!(
                    "{}. {title}: {result}, {}",
                    self.chosen + 1,
                    money(stage.score)
                )
            }
            _ if width > NARROW && run.stages().is_empty() => OUTSET.into(),
            _ if width > NARROW => "At a camp you can buy one thing.".into(),
            _ => sentence(about(run.offers()[self.chosen])),
        };
        Note::new(words, theme::TEXT)
    }

    fn draw_fork(&self, run: &Run, area: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        let places = area.layout_vec(&Layout::horizontal([Constraint::Fill(1); 2]));
        let offers = run.offers();
        let sizes = offers.iter().map(|&choice| run.board(choice).setup.size());
        let scale_for = sizes.fold(Size::new(1, 1), |a, b| {
            Size::new(a.width.max(b.width), a.height.max(b.height))
        });
        for (index, (&choice, place)) in offers.iter().zip(places).enumerate() {
            let setup = run.board(choice).setup;
            let name = words::board(run.board(choice));
            let name = match setup.lesson().filter(|_| place.width > 30) {
                Some(lesson) => format!("{name}: {}", lesson.name),
                None => name,
            };
            let details = [
                Note::new(setup.with_twists(setup.summary()), theme::TEXT),
                Note::new(words::prize_in_words(run, choice), theme::MUTED),
            ];
            let details = details
                .into_iter()
                .take(usize::from(place.height.saturating_sub(3)));
            let notes = Vec::from_iter([Note::new(name, theme::STRONG)].into_iter().chain(details));
            let picture = self.samples[index]
                .as_deref()
                .filter(|_| place.height > 9)
                .map(|game| Preview {
                    scale_for,
                    ..Preview::of(game, Secret::Hidden, ui.theme)
                });
            let how_hard = if place.width > 30 {
                [", easier", ", harder"][index]
            } else {
                ""
            };
            let title = &format!(
                "{}{how_hard}: {}",
                capitalised(choice.word()),
                money(run.prize(choice))
            );
            let role = if index == self.chosen {
                theme::SELECTED
            } else {
                theme::TEXT
            };
            PosterCard {
                title,
                role,
                picture,
                notes: &notes,
                theme: ui.theme,
            }
            .render(place, buffer);
            ui.item(place, index, Some(Action::Confirm));
            if index == self.chosen {
                ui.drawn.caret = place.as_position();
            }
        }
    }

    fn draw_camp(&self, run: &Run, area: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        let row = |choice: Choice| {
            let price = run.price(choice).unwrap_or(0);
            let (name, price) = match choice {
                Choice::Go => ("Go on".into(), Span::default()),
                _ if price == 0 => (capitalised(choice.word()), ui.span("free", theme::GOOD)),
                _ => (
                    capitalised(choice.word()),
                    ui.span(
                        money(price),
                        if price > run.purse {
                            theme::BAD
                        } else {
                            theme::GOLD
                        },
                    ),
                ),
            };
            vec![
                ui.span(name, theme::STRONG),
                price,
                Span::raw(if area.width > NARROW {
                    about(choice)
                } else {
                    ""
                }),
            ]
        };
        let rows: Vec<_> = run.offers().into_iter().map(row).collect();
        let block = frame("Camp: choose one", theme::GOLD, ui.theme).padding(Padding::ZERO);
        let [top, list] = block.inner(area).layout(&Layout::vertical([
            Constraint::Fill(1),
            Length(rows.len() as u16),
        ]));
        block.render(area, buffer);
        Picture {
            art: &TENT,
            ground: palette::SLATE,
            theme: ui.theme,
        }
        .render(top, buffer);
        Sheet {
            headings: &[],
            rows,
            on_click: Some(Action::Confirm),
            ui,
        }
        .render(
            list,
            buffer,
            &mut TableState::new().with_selected(self.chosen),
        );
    }

    fn draw_ending(
        &self,
        active: &ActiveRun,
        has_map: bool,
        area: Rect,
        buffer: &mut Buffer,
        ui: &Ui,
    ) {
        let run = &active.run;
        let (art, ground, role) = if run.phase == Phase::Home {
            (&HOME, palette::SEA, theme::GOOD)
        } else {
            (&LOST, palette::BORDER, theme::BAD)
        };
        let mut words = Vec::new();
        if run.homecoming() > 0 {
            let lives = if run.lives == 1 {
                "1 life".into()
            } else {
                format!("{} lives", run.lives)
            };
            words.push(format!("{lives} paid {}.", money(run.homecoming())));
        }
        let place = self.place.filter(|_| run.purse > 0);
        words.extend(place.map(|place| match place {
            1 => "Your best run!".into(),
            _ => format!("It is number {place} among your best."),
        }));
        let notes = [
            Note::new(sentence(words::ending(run, active.outcome())) + " ", role)
                .and(words.join(" "), theme::GOLD),
            match &active.best_plan {
                Some(best) if has_map => Note::new("The marked choices", BEST).and(
                    format!(
                        " would have paid the best possible score, {}.",
                        money(best.purse)
                    ),
                    theme::TEXT,
                ),
                best => Note::new(
                    best.as_ref().map(words::plan).unwrap_or_default(),
                    theme::TEXT,
                ),
            },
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
            theme: ui.theme,
        }
        .render(area, buffer);
    }
}

/// A run's purse, lives, chain and tips, short of the dollars that are still on their way.
pub fn standing(run: &Run, tips: u32, uncounted: i64, theme: Theme) -> Counter {
    let lives = if run.lives == 1 {
        "1 life".into()
    } else {
        format!("{} lives", run.lives)
    };
    let gear = Vec::from_iter(run.gear().map(|gear| gear.to_string())).join(", ");
    Counter {
        title: "Prize money",
        value: money(run.purse - uncounted),
        role: theme::GOLD,
        gauge: None,
        details: [format!(
            "{lives}, chain x{}, {}",
            run.chain,
            counted(tips, "tip")
        )]
        .into_iter()
        .chain((!gear.is_empty()).then_some(gear))
        .collect(),
        theme,
    }
}

fn about(choice: Choice) -> &'static str {
    match choice {
        Choice::Buy(gear) => gear.does(),
        Choice::Life => "buy back a life that you lost",
        _ => "buy nothing",
    }
}
