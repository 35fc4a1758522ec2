//! The page of a run: its standing, its trail, and under them the choices or the ending.

use std::cmp::Ordering;

use super::route::{BEST, RouteMap};
use super::{CELEBRATION, RunScreen};
use crate::grid::Size;
use crate::modes::expedition::{Choice, Phase, Run, STAGES, words};
use crate::play::as_practice;
use crate::text::{capitalised, money};
use crate::tui::art::{Art, art};
use crate::tui::motion::{Burst, Timer};
use crate::tui::screens::prelude::*;
use crate::tui::screens::preview::Preview;
use crate::tui::theme::Theme;
use crate::tui::widgets::{Counter, Particles, Picture, PosterCard};

static TENT: Art = art!("tent", ascii = "tent");

static HOME: Art = art!("home", ascii = "home");
static LOST: Art = art!("duck-lost", ascii = "duck-lost");

/// Up to this width a page says less.
const NARROW: u16 = 66;

const SETTING_OUT: &str = "Choose a board: the pictures are only samples. A win with no mistake or tip \
                           adds 1 to your chain, which multiplies prizes. A loss costs a life.";
const GIVING_UP: &str = "Giving up loses a board for each life that is left, and so ends the run. \
                         You keep your money. Press {key} again if you mean it.";
const OUTSET: &str = "Above is your route: the gear on sale at each camp, and then pairs of \
                      boards, by game and level, under their prizes. Choose your first piece of \
                      gear.";

impl RunScreen {
    pub(super) fn draw_page(&self, page: Rect, ui: &mut Ui) {
        let run = &self.active.run;
        let title = run.code().kind.title() + as_practice(self.active.save.is_practice());
        let code = Some(run.code().to_string()).filter(|_| run.is_over());
        let width = 104.min(page.width - 2 * u16::from(page.width > 80));
        let room = headed(&title, &code.unwrap_or_default(), page, ui);
        let room = room.centered(Length(width), Length(28));
        let note = self.refusal.as_ref().map(|refusal| Note::new(refusal, BAD));
        let note = note.unwrap_or_else(|| match self.is_asked_to_give_up {
            true => Note::new(GIVING_UP.replace("{key}", &ui.key(Action::GiveUp)), GOLD),
            false => self.footnote(run, room.width > NARROW).into(),
        });
        let height = ui
            .above_notes(&[note], room.inner(Margin::new(1, 0)))
            .height;
        let area = Rect { height, ..room };

        let is_just_home = run.phase == Phase::Home && self.is_untouched;
        let since = if is_just_home {
            ui.since_input
        } else {
            CELEBRATION
        };
        let timer = Timer::new(Duration::ZERO, CELEBRATION);
        let current = if run.is_over() {
            self.chosen
        } else {
            run.stages().len()
        };
        let route = RouteMap {
            run,
            best_plan: self.active.best_plan.as_ref(),
            current,
        };
        let has_map =
            route.height(area.width) + 8 <= area.height + u16::from(run.offers().len() < 5);
        let map_height = route.height(area.width) * u16::from(has_map);
        let has_top = has_map || !run.is_over();
        let [top, map, area] = rows(area, [Length(has_top.into()), Length(map_height), Fill(1)]);
        let uncounted = timer.uncounted(run.homecoming(), since);
        let standing = standing(run, run.tips_left(), uncounted, ui.theme);
        ui.render(standing.line(top.width).line(ui.theme).centered(), top);
        route.draw(map, ui);
        match run.phase {
            Phase::Fork => self.draw_fork(run, area, ui),
            Phase::Camp => self.draw_camp(run, area, ui),
            _ => self.draw_ending(run, has_map, area, ui),
        }
        ui.drawn.is_moving = since < CELEBRATION;
        let confetti = Particles {
            spared: Rect::ZERO,
            burst: Burst::Confetti,
            origin: area.centered(Length(1), Length(1)).as_position(),
            progress: timer.progress(since),
            theme: ui.theme,
        };
        ui.render(ui.drawn.is_moving.then_some(confetti), area);
    }

    fn footnote(&self, run: &Run, is_wide: bool) -> String {
        let next = run.stages().len() + 1;
        match (run.phase, run.stages().get(self.chosen)) {
            (Phase::Fork, _) if next == 1 && is_wide => SETTING_OUT.into(),
            (Phase::Fork, _) if next == 1 => "Choose a board. A loss costs a life.".into(),
            (Phase::Fork, _) => {
                let pay = match run.prize(Choice::Dare).cmp(&run.prize(Choice::Path)) {
                    Ordering::Greater => "pays more",
                    Ordering::Equal => "pays the same",
                    Ordering::Less => "here it pays less",
                };
                format!("Board {next} of {STAGES}. The dare is harder than the path, and {pay}.")
            }
            (Phase::Home | Phase::Over, _) if !is_wide && run.rank.is_planned() => String::new(),
            (Phase::Home | Phase::Over, Some(stage)) => {
                let (title, result) = (stage.code.setup.title(), stage.outcome.brief());
                let (number, prize) = (self.chosen + 1, money(stage.score));
                format!("{number}. {title}: {result}, {prize}")
            }
            _ if is_wide && next == 1 => OUTSET.into(),
            _ if is_wide => "At a camp you can buy one thing.".into(),
            _ => sentence(about(run.offers()[self.chosen])),
        }
    }

    fn draw_fork(&self, run: &Run, area: Rect, ui: &mut Ui) {
        let ways = [Choice::Path, Choice::Dare];
        let [a, b] = ways.map(|way| run.board(way).setup.size());
        let scale_for = Size::new(a.width.max(b.width), a.height.max(b.height));
        for (index, place) in columns(area, [Fill(1); 2]).into_iter().enumerate() {
            let (way, is_chosen) = (ways[index], index == self.chosen);
            let (setup, mut name) = (run.board(way).setup, words::board(run.board(way)));
            let mut title = capitalised(way.word());
            if let Some(lesson) = setup.lesson().filter(|_| place.width > 30) {
                name += &format!(": {}", lesson.name);
                title += [", easier", ", harder"][index];
            }
            let notes = [
                Note::new(name, STRONG),
                setup.with_twists(setup.summary()).into(),
                Note::new(words::prize_in_words(run, way), MUTED),
            ];
            let sample = self.samples[index].as_deref().filter(|_| place.height > 9);
            let card = PosterCard {
                title: &format!("{title}: {}", money(run.prize(way))),
                role: selected_or(TEXT, is_chosen),
                picture: sample.map(|game| Preview {
                    scale_for,
                    ..Preview::of(game, Secret::Hidden, ui.theme)
                }),
                notes: &notes[..usize::from(place.height).clamp(3, 5) - 2],
                theme: ui.theme,
            };
            ui.render(card, place);
            ui.item(place, Item::Row(index), Some(Action::Confirm), is_chosen);
        }
    }

    fn draw_camp(&self, run: &Run, area: Rect, ui: &mut Ui) {
        let offers = run.offers();
        let block = frame("Camp: choose one", GOLD, ui.theme).padding(Padding::ZERO);
        let [top, list] = rows(block.inner(area), [Fill(1), Length(offers.len() as u16)]);
        ui.render(block, area);
        ui.render(Picture::new(&TENT, palette::SLATE, ui.theme), top);
        Sheet::new(&[], offers.len(), self.chosen).draw(list, ui, |index| {
            let choice = offers[index];
            let (name, price) = match (choice, run.price(choice).unwrap_or(0)) {
                (Choice::Go, _) => ("go on", Note::default()),
                (_, 0) => (choice.word(), Note::new("free", GOOD)),
                (_, price) if price > run.purse => (choice.word(), Note::new(money(price), BAD)),
                (_, price) => (choice.word(), Note::new(money(price), GOLD)),
            };
            let about = Some(about(choice))
                .filter(|_| area.width > NARROW)
                .unwrap_or_default();
            vec![Note::new(capitalised(name), STRONG), price, about.into()]
        });
    }

    fn draw_ending(&self, run: &Run, has_map: bool, area: Rect, ui: &mut Ui) {
        let (picture, role) = match run.phase {
            Phase::Home => (Picture::new(&HOME, palette::SEA, ui.theme), GOOD),
            _ => (Picture::new(&LOST, palette::BORDER, ui.theme), BAD),
        };
        let mut more = match run.homecoming() {
            0 => String::new(),
            paid => format!(" {} paid {}.", lives(run), money(paid)),
        };
        match self.place.filter(|_| run.purse > 0) {
            Some(1) => more += " Your best run!",
            Some(place) => more += &format!(" It is number {place} among your best."),
            None => {}
        }
        let result = Note::new(sentence(words::ending(run, self.active.outcome())), role);
        let best = match &self.active.best_plan {
            Some(best) if has_map => {
                let words = format!(
                    " would have paid the best possible score, {}.",
                    money(best.purse)
                );
                Note::new("The marked choices", BEST).and(words, TEXT)
            }
            best => best.as_ref().map(words::plan).unwrap_or_default().into(),
        };
        let card = PosterCard {
            title: "",
            role,
            picture,
            notes: &[result.and(more, GOLD), best],
            theme: ui.theme,
        };
        ui.render(card, area);
    }
}

/// A run's purse, lives, chain and tips, short of the dollars that are still on their way.
pub fn standing(run: &Run, tips: u32, uncounted: i64, theme: Theme) -> Counter {
    let gear = Vec::from_iter(run.gear().map(|gear| gear.to_string())).join(", ");
    let tips = counted(tips, "tip");
    let mut details = vec![
        format!("{}, chain x{}, {tips}", lives(run), run.chain),
        gear,
    ];
    details.retain(|line| !line.is_empty());
    Counter {
        title: "Prize money",
        value: money(run.purse - uncounted),
        role: GOLD,
        gauge: None,
        details,
        theme,
    }
}

fn lives(run: &Run) -> String {
    counted(run.lives, "life").replace("lifes", "lives")
}

fn about(choice: Choice) -> &'static str {
    match choice {
        Choice::Buy(gear) => gear.does(),
        Choice::Life => "buy back a life that you lost",
        _ => "buy nothing",
    }
}
