//! The twelve stages, in their four legs.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::config::Action;
use crate::expedition::{Choice, LEG, Run, STAGES};
use crate::games::Level;
use crate::tui::theme::Theme;
use crate::tui::ui::Ui;
use crate::tui::widgets::{Picture, PosterCard};
use crate::tui::{board_view::games, theme};

pub struct Trail<'a, 'b> {
    pub run: &'a Run,
    /// The stage that comes next, or the one to replay.
    pub current: usize,
    pub ui: &'a mut Ui<'b>,
}

impl Trail<'_, '_> {
    /// The height that suits a page of this size.
    pub fn height(page: Rect, theme: Theme) -> u16 {
        match (page.width, page.height) {
            _ if !theme.has_pictures() => 2,
            (125.., 32..) => 6,
            (101.., 28..) => 5,
            (66.., 18..) => 4,
            _ => 2,
        }
    }

    fn draw_stage(&mut self, index: usize, area: Rect, buffer: &mut Buffer) {
        let kind = self.run.code().kind(index);
        let poster = games::poster(kind);
        let played = self.run.stages().get(index);
        let level = played
            .and_then(|stage| stage.code.setup.mode().level())
            .unwrap_or(Run::level(index, Choice::Path));
        let is_current = index == self.current;
        let (symbol, role) = match played.map(|stage| stage.outcome) {
            Some(outcome) => (outcome.symbol(), theme::of_outcome(outcome)),
            None if is_current => ('^', theme::TEXT),
            None => ('·', theme::MUTED),
        };
        let caption = if is_current {
            theme::SELECTED
        } else {
            theme::PANEL
        };
        let ink = |role| self.ui.style(if is_current { caption } else { role });
        let mark = if is_current && played.is_some() && area.width > 2 {
            format!("[{symbol}]")
        } else {
            symbol.into()
        };
        let lines = vec![
            Line::styled(name(kind.into(), level, area.width), ink(theme::MUTED)).centered(),
            Line::styled(mark, ink(role)).centered(),
        ];
        let ground = if played.is_some() || is_current {
            poster.ground
        } else {
            theme::PANEL
        };
        PosterCard {
            picture: Picture {
                art: poster.icon,
                theme: self.ui.theme,
            },
            ground,
            lines,
            caption,
        }
        .render(area, buffer);
        if self.run.is_over() && played.is_some() {
            self.ui.item(area, index, Some(Action::Replay));
        }
    }
}

/// Such as `Duck 3`, or `D3` where that is too wide.
fn name(game: &str, level: Level, width: u16) -> String {
    let game = crate::text::capitalised(game);
    if width >= 7 {
        format!("{game} {level}")
    } else {
        format!("{}{level}", &game[..1])
    }
}

impl Widget for Trail<'_, '_> {
    fn render(mut self, area: Rect, buffer: &mut Buffer) {
        let legs = (STAGES / LEG) as u16;
        let (gap, spacing) = if area.width >= 77 { (3, 1) } else { (1, 0) };
        let within_a_leg = spacing * (LEG as u16 - 1);
        let width = (area.width - gap * (legs - 1) - within_a_leg * legs) / STAGES as u16;
        let widths = (0..legs).map(|_| Constraint::Length(width * LEG as u16 + within_a_leg));
        let places = Layout::horizontal(widths)
            .spacing(gap)
            .flex(Flex::Center)
            .split(area);
        for (leg, &place) in places.iter().enumerate() {
            let stages = Layout::horizontal([Constraint::Fill(1); LEG])
                .spacing(spacing)
                .split(place);
            for (offset, &stage) in stages.iter().enumerate() {
                self.draw_stage(leg * LEG + offset, stage, buffer);
            }
            if leg > 0 {
                let camp = Rect::new(place.x - gap, place.bottom() - 1, gap, 1);
                Line::from(self.ui.span("▲", theme::GOOD))
                    .centered()
                    .render(camp, buffer);
            }
        }
    }
}
