//! Every kind of cell, at every size and in every theme.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Modifier};
use ratatui::widgets::Widget;
use strum::VariantArray;

use super::contrast::{contrast, luminance};
use crate::config::ThemeName;
use crate::games::dice::Dice;
use crate::games::{Game, Kind, Level, Light, Mark, Mode, Secret, board_text};
use crate::grid::{self, Pos};
use crate::tui::board_view::steering::Steering;
use crate::tui::board_view::{Shade, games};
use crate::tui::palette::{self, Colour};
use crate::tui::theme::Theme;
use crate::tui::widgets::{Grid, Plot, Thing, Tile, Viewport, cell_sizes};

/// The ground on which something may be, or that is closed.
const LIGHT_GROUND: [Thing; 3] = [Thing::Possible, Thing::Closed, Thing::BareGround];
const DARK_GROUND: [Thing; 2] = [Thing::RuledOut, Thing::Open];

/// The different tiles of one game, and the sizes of cell that it takes.
struct Set {
    name: String,
    tiles: BTreeMap<String, Tile>,
    sizes: Vec<Size>,
}

/// Plays each game by its tips, and strays at every move with marks, the cursor and a rash step.
fn sets() -> &'static [Set] {
    static SETS: OnceLock<Vec<Set>> = OnceLock::new();
    let of_mode = |kind: Kind, mode: Mode| {
        let mut game = match mode.level() {
            Some(level) => board_text::sample(kind, level).unwrap().game().unwrap(),
            None => crate::testing::code(kind, mode, "cells").deal().unwrap(),
        };
        let look = games::of(game.scene(Secret::Hidden), Shade::On, None);
        let sizes = cell_sizes(theme(ThemeName::Default, false)).filter(|&cell| look.suits(cell));
        let mut set = Set {
            name: format!("{kind} {mode}"),
            tiles: BTreeMap::new(),
            sizes: sizes.collect(),
        };
        drop(look);
        let mut dice = Dice::new(1);
        while let Some(tip) = game.tip() {
            (0..12).for_each(|_| set.stray(game.clone(), &mut dice));
            if tip.only_marks() {
                game.mark(tip.next, Mark::Flag).unwrap();
            } else {
                game.play(tip.next).unwrap();
            }
        }
        set.gather(&*game, None);
        set
    };
    let levels = [2, 6, 7, 8].map(|index| Mode::Quest(Level::ALL[index]));
    let modes = [Mode::Classic, Mode::EASY, Mode::HARD]
        .into_iter()
        .chain(levels);
    let games = modes.flat_map(|mode| Kind::ALL.iter().map(move |&kind| (kind, mode)));
    let is_quick = |&(kind, mode): &(Kind, Mode)| mode != Mode::HARD || kind == Kind::Hunt;
    SETS.get_or_init(|| {
        games
            .filter(is_quick)
            .map(|(kind, mode)| of_mode(kind, mode))
            .collect()
    })
}

impl Set {
    fn stray(&mut self, mut game: Box<dyn Game>, dice: &mut Dice) {
        let size = game.view().size();
        for mark in [Mark::Flag, Mark::Maybe, Mark::Maybe, Mark::Safe] {
            _ = game.mark(dice.cell(size), mark);
        }
        self.gather(&*game, Some(dice.cell(size)));
        let near = game
            .view()
            .walker()
            .map(|here| Vec::from_iter(size.neighbours(here)));
        let to = near
            .and_then(|near| dice.pick(&near))
            .unwrap_or(dice.cell(size));
        self.gather(&*game, Some(to));
        _ = game.play(to);
        self.gather(&*game, None);
        game.give_up();
        self.gather(&*game, None);
    }

    fn gather(&mut self, game: &dyn Game, cursor: Option<Pos>) {
        let scene = game.scene(Secret::Hidden);
        let mut steering = Steering::new(scene);
        cursor.into_iter().for_each(|at| steering.place(at, scene));
        // In the woods, this adds a stop to the plan, and plans on from it.
        if cursor.is_some_and(|at| at.row % 2 == 0) {
            _ = steering.add_a_stop(scene);
            steering.go(grid::Direction::East, scene);
        }
        let look = games::of(scene, Shade::On, steering.cursor.as_ref());
        for mut tile in game.view().size().cells().map(|pos| look.standing(pos)) {
            tile.light = None;
            let Tile {
                thing,
                ground,
                label,
                ink,
                badge,
                ..
            } = &tile;
            let looks = format!("{:?}", (thing, ground, label, ink, badge));
            self.tiles.entry(looks).or_insert(tile);
        }
    }

    fn grounds(&self, things: &[Thing]) -> Vec<Colour> {
        let tiles = self
            .tiles
            .values()
            .filter(|tile| things.contains(&tile.thing));
        tiles.map(|tile| tile.ground).collect()
    }

    /// Each tile, at each size that it is drawn at in the theme.
    fn at_every_size(&self, theme: Theme) -> impl Iterator<Item = (Size, &Tile)> {
        let sizes = cell_sizes(theme).filter(|size| self.sizes.contains(size));
        sizes.flat_map(|size| self.tiles.values().map(move |tile| (size, tile)))
    }
}

fn theme(name: ThemeName, ascii: bool) -> Theme {
    Theme { name, ascii }
}

fn painted_themes() -> [Theme; 3] {
    [
        theme(ThemeName::Default, false),
        theme(ThemeName::Default, true),
        theme(ThemeName::Colorblind, false),
    ]
}

fn every_theme() -> impl Iterator<Item = Theme> {
    let unpainted = [false, true].map(|ascii| theme(ThemeName::Mono, ascii));
    painted_themes().into_iter().chain(unpainted)
}

/// The characters of a row of cells.
fn draw(tiles: &[Tile], cell: Size, cursor: Option<Pos>, theme: Theme) -> Vec<Cell> {
    let area = Rect::new(1, 0, cell.width * tiles.len() as u16, cell.height);
    let mut buffer = Buffer::empty(Rect::new(0, 0, area.width + 2, area.height));
    let board = grid::Size::new(tiles.len() as i32, 1);
    let viewport = Viewport::default().moved_to(Pos::default(), board, cell, area);
    Grid {
        viewport,
        tiles,
        cursor,
        theme,
    }
    .render(area, &mut buffer);
    theme.finish(&mut buffer);
    area.positions().map(|at| buffer[at].clone()).collect()
}

fn is_a_block(cell: &Cell) -> bool {
    cell.symbol().contains(|glyph| ('▀'..='▟').contains(&glyph))
}

/// The colours of the upper and the lower half of each character, or as good as.
fn halves(cells: &[Cell]) -> Vec<Color> {
    let halves = |cell: &Cell| match cell.symbol() {
        "█" => [cell.fg; 2],
        _ if is_a_block(cell) => [cell.fg, cell.bg],
        _ => [cell.bg; 2],
    };
    cells.iter().flat_map(halves).collect()
}

/// Whether a tenth of a tile has 3:1 against `ground`, or a character on it has that against its paper.
fn stands_out(tile: &Tile, cells: &[Cell], ground: Color) -> bool {
    let halves = halves(cells);
    let strong = |against| {
        halves
            .iter()
            .filter(move |&&half| contrast(half, against) >= 3.0)
            .count()
    };
    let mut characters = cells
        .iter()
        .filter(|cell| cell.symbol() != " " && !is_a_block(cell));
    // In a large cell, a label is drawn in pixels.
    let has_large_characters = (tile.art.is_none() || tile.is_captioned)
        && !tile.is_bare()
        && strong(
            tile.body
                .filter(|_| tile.art.is_some())
                .map_or(halves[0], Color::from),
        ) > 0;
    10 * strong(ground) >= halves.len()
        || characters.any(|cell| contrast(cell.fg, cell.bg) >= 3.0)
        || has_large_characters
}

#[test]
fn the_games_that_these_tests_play_show_every_kind_of_cell() {
    let tiles = sets().iter().flat_map(|set| set.tiles.values());
    let seen = BTreeSet::from_iter(tiles.map(|tile| tile.thing));
    let unseen = Vec::from_iter(Thing::VARIANTS.iter().filter(|thing| !seen.contains(thing)));
    // These are marks on a plot's ground, and are things of their own only in the key.
    assert_eq!(unseen, [&Thing::PlotLetter, &Thing::PlotDot]);
}

#[test]
fn every_thing_has_three_to_one_against_each_ground_beside_it() {
    for (set, theme) in sets()
        .iter()
        .flat_map(|set| painted_themes().map(|theme| (set, theme)))
    {
        let [light, dark] = [&LIGHT_GROUND[..], &DARK_GROUND].map(|things| set.grounds(things));
        for (size, tile) in set.at_every_size(theme) {
            let beside = match tile.thing {
                thing if LIGHT_GROUND.contains(&thing) => dark.clone(),
                thing if DARK_GROUND.contains(&thing) => light.clone(),
                _ => [&light[..], &dark].concat(),
            };
            let cells = draw(std::slice::from_ref(tile), size, None, theme);
            for ground in beside {
                let about = (&set.name, tile.thing, size, ground);
                assert!(stands_out(tile, &cells, theme.colour(ground)), "{about:?}");
            }
        }
    }
}

#[test]
fn under_a_tips_light_a_thing_still_stands_out_and_has_the_lights_mark() {
    for (set, theme) in sets()
        .iter()
        .flat_map(|set| painted_themes().map(|theme| (set, theme)))
    {
        for ((size, tile), light) in set
            .at_every_size(theme)
            .flat_map(|it| Light::VARIANTS.iter().map(move |&light| (it, light)))
        {
            let lit = Tile {
                light: Some(light),
                ..tile.clone()
            };
            let mut cells = draw(&[lit], size, None, theme);
            let about = (&set.name, tile.thing, size, light);
            for cell in cells
                .iter()
                .filter(|cell| cell.symbol().contains(char::is_alphanumeric))
            {
                assert!(contrast(cell.fg, cell.bg) >= 4.5, "{about:?} {cell:?}");
            }
            let mark = cells
                .iter()
                .position(|cell| cell.symbol().contains(theme.mark(light)));
            let mark = cells.remove(mark.unwrap_or_else(|| panic!("{about:?}")));
            assert!(contrast(mark.fg, mark.bg) >= 4.5, "{about:?}");
            let bare = Tile {
                light: Some(light),
                plot: tile.plot,
                ..Tile::new(Thing::BareGround, tile.ground)
            };
            let is_solid = tile.body == Some(tile.ground);
            let ground = if is_solid {
                theme.colour(tile.ground)
            } else {
                draw(&[bare], size, None, theme)[0].bg
            };
            assert!(
                tile.is_bare() || stands_out(tile, &cells, ground),
                "{about:?}"
            );
        }
    }
}

#[test]
fn the_cursor_has_three_to_one_on_everything_and_a_colour_of_its_own() {
    let colour = Color::from(palette::CURSOR);
    let is_cursor = |cell: &&Cell| cell.fg == colour || cell.bg == colour;
    for (set, theme) in sets()
        .iter()
        .flat_map(|set| painted_themes().map(|theme| (set, theme)))
    {
        for (size, tile) in set.at_every_size(theme) {
            let row = [tile.clone(), tile.clone(), tile.clone()];
            let about = (&set.name, tile.thing, size);
            assert!(
                !draw(&row, size, None, theme)
                    .iter()
                    .any(|it| is_cursor(&it)),
                "{about:?}"
            );
            let cells = draw(&row, size, Some(Pos::new(0, 1)), theme);
            let drawn = Vec::from_iter(cells.iter().filter(is_cursor));
            assert!(!drawn.is_empty(), "{about:?}");
            for cell in drawn {
                assert!(contrast(cell.fg, cell.bg) >= 3.0, "{about:?} {cell:?}");
            }
        }
    }
}

#[test]
fn the_cursor_shows_in_a_small_cell_and_hides_nothing_that_is_written_beside_it() {
    for (theme, set) in every_theme().flat_map(|theme| sets().iter().map(move |set| (theme, set))) {
        for (size, tile) in set.at_every_size(theme).filter(|it| it.0.height == 1) {
            let light = Some(Light::Goal);
            let row = [0; 3].map(|_| Tile {
                light,
                ..tile.clone()
            });
            let [bare, with] = [None, Some(Pos::new(0, 1))].map(|at| draw(&row, size, at, theme));
            let has_a_bracket = with.iter().any(|cell| "[]".contains(cell.symbol()));
            assert!(theme.is_painted() || has_a_bracket, "{:?}", tile.thing);
            let width = usize::from(size.width);
            for at in (0..width).chain(2 * width..3 * width) {
                let kept = [" ", with[at].symbol()].contains(&bare[at].symbol());
                assert!(kept, "{} {:?} {size}", set.name, tile.thing);
            }
        }
    }
}

#[test]
fn the_player_keeps_his_whole_cell_under_the_cursor_where_it_has_three_columns() {
    let grass = Tile::new(Thing::BareGround, palette::GRASS[0]);
    let dog = Tile::solid(Thing::Dog, palette::ORANGE).label("@");
    let (row, at) = ([grass.clone(), dog, grass], Some(Pos::new(0, 1)));
    let cells = draw(
        &row,
        Size::new(3, 1),
        at,
        painted_themes().into_iter().next().unwrap(),
    );
    assert_eq!(
        String::from_iter(cells.iter().map(Cell::symbol)),
        "  [ @ ]  "
    );
    assert!(cells[3..6].iter().all(|it| it.bg == palette::ORANGE.into()));
}

#[test]
fn a_fence_and_the_letter_of_a_plot_in_pieces_show_in_every_theme() {
    let grounds = palette::PLOTS.iter().chain(&palette::DARK);
    for theme in every_theme() {
        for (size, &ground) in
            cell_sizes(theme).flat_map(|size| grounds.clone().map(move |it| (size, it)))
        {
            let row = ['A', 'B'].map(|letter| Tile {
                plot: Some(Plot {
                    letter,
                    is_in_pieces: true,
                    starts_a_piece: true,
                    starts_a_run: true,
                }),
                ..Tile::new(Thing::BareGround, ground)
            });
            let cells = draw(&row, size, None, theme);
            let shows = |glyphs: &str, least: f64| {
                let mut found = cells.iter().filter(|cell| glyphs.contains(cell.symbol()));
                found.any(|cell| !theme.is_painted() || contrast(cell.fg, cell.bg) >= least)
            };
            assert!(shows("a", 4.5) && shows("b", 4.5), "{size} {ground:?}");
            assert!(size.height == 1 || shows("▏│|", 3.0), "{size} {ground:?}");
        }
    }
}

#[test]
fn no_two_things_of_one_game_are_drawn_alike_in_mono_or_in_ascii() {
    let themes = [
        (ThemeName::Mono, false),
        (ThemeName::Mono, true),
        (ThemeName::Default, true),
    ];
    for (set, (name, ascii)) in sets().iter().flat_map(|set| themes.map(|it| (set, it))) {
        let (theme, mut drawn) = (theme(name, ascii), BTreeMap::new());
        for (size, tile) in set.at_every_size(theme) {
            // Bold is too slight to tell two things apart, and so is one light colour from another.
            let look = |cell: &Cell| {
                let is_dark = theme.is_painted() && luminance(cell.bg) < 0.2;
                format!(
                    "{}{}",
                    cell.symbol(),
                    u8::from(is_dark || cell.modifier.contains(Modifier::REVERSED))
                )
            };
            let plot = tile.plot.map(|plot| Plot {
                letter: 'A',
                starts_a_piece: false,
                starts_a_run: false,
                ..plot
            });
            let cells = draw(
                &[Tile {
                    plot,
                    ..tile.clone()
                }],
                size,
                None,
                theme,
            );
            let looks = (
                size.width,
                size.height,
                String::from_iter(cells.iter().map(look)),
            );
            // Ground that may hide something is only bare ground once the game is over.
            let thing = if LIGHT_GROUND.contains(&tile.thing) {
                Thing::BareGround
            } else {
                tile.thing
            };
            // A number is dimmed once its mines are found, which is an aid and no rule.
            let thing = if thing == Thing::SpentNumber {
                Thing::Number
            } else {
                thing
            };
            let thing = (thing, tile.is_faint);
            let first = *drawn.entry(looks).or_insert(thing);
            assert_eq!(
                first, thing,
                "{} at {size}, {name:?}, ASCII {ascii}",
                set.name
            );
        }
    }
}
