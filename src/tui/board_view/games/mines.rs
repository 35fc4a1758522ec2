//! The mine field.

use std::collections::HashSet;

use ratatui::style::{Color, Modifier};

use super::{Controls, Entries, Reach, Renderer, Shade, chequered, walking_prompt};
use crate::config::Action;
use crate::games::mines::{Cell, View};
use crate::games::{PlayerView, Status};
use crate::grid::{Direction, Grid, Pos};
use crate::play::playthrough::Entry;
use crate::text::counted;
use crate::tui::art::{Art, art};
use crate::tui::theme::{self, Role};
use crate::tui::ui::Ui;
use crate::tui::widgets::{Badge, Guide, Hint, Poster, Reading, Tile};

pub static POSTER: Poster = Poster {
    art: &MINEFIELD,
    icon: &CONE,
    ground: Role::painted(16, 153),
    tagline: "Reach the ice cream",
};

static MINEFIELD: Art = art!("minefield", ascii = "mines");
static WALKER: Art = art!("walker");
static CONE: Art = art!("cone");
static FLAG: Art = art!("flag");
static MINE: Art = art!("mine");
static BLAST: Art = art!("blast", ascii = "mines-lost");
static WON: Art = art!("mines-won", ascii = "mines-won");

const TURF: [Role; 2] = [
    Role::painted(16, 71)
        .colorblind(16, 109)
        .terminal_ink(Color::Green),
    Role::painted(16, 107)
        .colorblind(16, 110)
        .terminal_ink(Color::Green),
];
const OPEN: [Role; 2] = [Role::painted(240, 223), Role::painted(240, 230)];
const PLAYER: Role = Role::painted(231, 25)
    .bold()
    .badge(Color::White, Color::Blue);
const PRIZE: Role = Role::painted(16, 218)
    .bold()
    .badge(Color::Black, Color::LightMagenta);
const FLAGGED: Role = Role::painted(231, 124)
    .bold()
    .colorblind(16, 214)
    .terminal_ink(Color::Red);
const MINED: Role = Role::painted(231, 236).bold().terminal_ink(Color::Red);
const ROUTE: Role = Role::painted(16, 159).badge(Color::Black, Color::Cyan);
const SPENT: Role = Role::ink(240).mono(Modifier::DIM);
/// For the counts from 1; the last serves the rest too.
const COUNTS: [Role; 5] = [
    Role::ink(19).bold().terminal_ink(Color::Cyan),
    Role::ink(22).bold().terminal_ink(Color::Yellow),
    Role::ink(124).bold().terminal_ink(Color::Red),
    Role::ink(54).bold().terminal_ink(Color::Magenta),
    Role::ink(88).bold(),
];
const DIGITS: [&str; 9] = ["0", "1", "2", "3", "4", "5", "6", "7", "8"];

pub struct Field<'a> {
    view: &'a View,
    mines: Option<&'a Grid<bool>>,
    shade: Shade,
    /// A shortest safe route, once the game is lost and if there was one.
    route: HashSet<Pos>,
}

impl<'a> Field<'a> {
    pub fn new(view: &'a View, mines: Option<&'a Grid<bool>>, shade: Shade) -> Self {
        let route = match mines {
            Some(mines) if view.is_over() => view.safe_route(mines).unwrap_or_default(),
            _ => Vec::new(),
        };
        Self {
            view,
            mines,
            shade,
            route: route.into_iter().collect(),
        }
    }

    fn count_badge(&self, pos: Pos) -> Option<Badge> {
        Some(Badge {
            glyph: char::from(b'0' + self.view.count_at(pos)?),
            role: PLAYER,
            edge: Direction::East,
        })
    }

    fn is_mined(&self, pos: Pos) -> bool {
        self.mines.is_some_and(|mines| mines[pos])
    }

    fn count(&self, pos: Pos, count: u8) -> Tile {
        let mut around = self.view.size().neighbours(pos);
        let is_spent =
            self.shade == Shade::On && around.all(|next| self.view.cells[next] != Cell::Unopened);
        let ink = if is_spent {
            SPENT
        } else {
            COUNTS[usize::from(count - 1).min(COUNTS.len() - 1)]
        };
        Tile::new(DIGITS[usize::from(count)], chequered(pos, OPEN)).inked(ink)
    }
}

fn player() -> Tile {
    Tile::new("X", PLAYER)
        .pictured(&WALKER)
        .behind_picture(POSTER.ground)
}

fn cone() -> Tile {
    Tile::new("^", PRIZE)
        .pictured(&CONE)
        .behind_picture(POSTER.ground)
}

fn flag(turf: Role) -> Tile {
    Tile::new("F", FLAGGED).pictured(&FLAG).behind_picture(turf)
}

fn mine(turf: Role) -> Tile {
    Tile::new("*", MINED).pictured(&MINE).behind_picture(turf)
}

impl Renderer for Field<'_> {
    fn view(&self) -> &dyn PlayerView {
        self.view
    }

    fn label_width(&self) -> u16 {
        1
    }

    fn tile(&self, pos: Pos) -> Tile {
        let turf = chequered(pos, TURF);
        let is_on_route = self.route.contains(&pos);
        match self.view.cells[pos] {
            _ if pos == self.view.cone => Tile {
                badge: self.count_badge(pos),
                ..cone()
            },
            Cell::Flagged if self.is_mined(pos) || self.mines.is_none() => flag(turf),
            _ if self.is_mined(pos) => mine(turf),
            Cell::Open(count @ 1..) if is_on_route => self.count(pos, count).lit(ROUTE),
            Cell::Open(count @ 1..) => self.count(pos, count),
            _ if is_on_route => Tile::new("+", ROUTE),
            // A flag that turned out wrong.
            Cell::Flagged => Tile::new("f", turf),
            Cell::Unopened => self.tile_before(pos),
            Cell::Trodden | Cell::Open(0) => Tile::new("", chequered(pos, OPEN)).unpainted("·"),
        }
    }

    fn tile_before(&self, pos: Pos) -> Tile {
        Tile::new("", chequered(pos, TURF)).unpainted("■")
    }

    fn walker(&self, pos: Pos) -> Tile {
        if self.is_mined(pos) {
            return Tile::new("*", theme::ALARM)
                .pictured(&BLAST)
                .behind_picture(MINED);
        }
        Tile {
            badge: self.count_badge(pos).filter(|badge| badge.glyph != '0'),
            ..player()
        }
    }

    fn reading(&self, _: i64) -> Reading {
        let view = self.view;
        let mut details = vec![counted(view.steps, "step")];
        details.extend(
            view.count_underfoot()
                .map(|count| format!("Around you: {count}")),
        );
        let value = if view.is_fair() {
            format!(
                "{} left of {}",
                i64::from(view.mines) - i64::from(view.flags),
                view.mines
            )
        } else {
            counted(view.mines, "mine")
        };
        Reading {
            title: if view.is_fair() { "Mines" } else { "Hidden" },
            value,
            role: theme::STRONG,
            gauge: None,
            details,
        }
    }

    fn guide(&self) -> Guide {
        let mut rows = vec![(player(), "you"), (cone(), "the cone")];
        if self.view.is_over() {
            rows = vec![
                (mine(TURF[0]), "a mine"),
                (Tile::new("+", ROUTE), "a safe route"),
            ];
        } else if self.view.is_fair() {
            rows.push((Tile::new("2", OPEN[0]).inked(COUNTS[1]), "mines near"));
            rows.push((flag(TURF[0]), "your flag"));
        }
        Guide::legend(rows)
    }

    fn bearing(&self) -> Option<String> {
        let View { player, cone, .. } = *self.view;
        Some(format!(
            "cone {} {}",
            player.distance(cone),
            Direction::between(player, cone)?.letters()
        ))
    }

    fn ending_art(&self) -> &'static Art {
        if self.view.status() == Status::Won {
            &WON
        } else if self.is_mined(self.view.player) {
            &BLAST
        } else {
            &MINEFIELD
        }
    }
}

impl Controls for Field<'_> {
    fn reach(&self) -> Reach {
        if self.view.is_fair() {
            Reach::Anywhere
        } else {
            Reach::Neighbours
        }
    }

    /// In Fair, a held key must never carry the player onto unopened ground.
    fn steps_at_once(&self, to: Pos) -> bool {
        !self.view.is_fair() || self.view.cells.get(to).is_none_or(|cell| cell.is_safe())
    }

    fn choose(&self, pos: Pos) -> Entries {
        let walk = if pos == self.view.player {
            self.view.chord().unwrap_or_default()
        } else {
            self.view.walk_to(pos)?
        };
        Ok(walk.into_iter().map(Entry::Move).collect())
    }

    fn flag(&self, pos: Pos) -> Entries {
        let cells = self.view.forced_flags(pos).unwrap_or_else(|| vec![pos]);
        Ok(cells.into_iter().map(Entry::Flag).collect())
    }

    fn prompt(&self, cursor: Option<Pos>, ui: &Ui) -> String {
        match cursor {
            _ if !self.view.is_fair() => walking_prompt(cursor, ui),
            Some(_) => format!(
                "{} walks there, and {} flags it.",
                ui.key(Action::Confirm),
                ui.key(Action::Flag)
            ),
            None => format!(
                "Step toward unopened ground, or press {}, to lift a cursor.",
                ui.key(Action::Aim)
            ),
        }
    }

    fn hints(&self, cursor: Option<Pos>) -> Vec<Hint> {
        let mut hints = match cursor {
            Some(_) => vec![Hint::arrows("aim"), Hint::new(Action::Confirm, "step")],
            None => vec![Hint::arrows("move"), Hint::new(Action::Aim, "aim")],
        };
        if self.view.is_fair() {
            hints.push(Hint::new(Action::Flag, "flag"));
        }
        hints
    }

    fn key_help(&self) -> Vec<Hint> {
        let mut keys = vec![
            Hint::new(Action::Aim, "lift a cursor"),
            Hint::new(Action::Confirm, "walk to the cursor; so does a click"),
        ];
        if self.view.is_fair() {
            keys.push(Hint::new(
                Action::Confirm,
                "on your own number, once it has its flags: step on the rest",
            ));
            keys.push(Hint::new(
                Action::Flag,
                "flag a cell, or all round a number with none to spare; so does a right click",
            ));
            keys.push(Hint::new(
                Action::Shade,
                "dim the numbers that are done with",
            ));
        }
        keys
    }
}
