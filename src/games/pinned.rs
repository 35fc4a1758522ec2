//! Digests of 1,000 boards of every mode, and of each level's lesson, boards and verdicts. A released
//! digest never changes: if one fails, the change belongs in a new rules version.

use super::{Level, RulesVersion, Verdict};
use crate::games::dice::fnv1a;
use crate::games::{Game, Kind, Mode, Scene, Secret};
use crate::modes::daily;
use crate::modes::quest::levels;
use crate::play::Code;
use crate::testing::code;

const BOARDS: usize = 1_000;
/// A climb tries hundreds of boards for each that it deals, so a few pin as much.
const LEVEL_BOARDS: usize = 15;

/// All that a dealer decides, in words that no rename can change.
fn describe(game: &dyn Game) -> String {
    let cells = game.view().size().cells();
    match game.scene(Secret::Shown) {
        Scene::Duck(view, duck) => {
            let ground: String = cells
                .map(|pos| (view.ground[pos] as u8).to_string())
                .collect();
            let start = view
                .trail
                .first()
                .map(|first| first.pos)
                .unwrap_or_default();
            format!("{ground} {start} {} {}", view.budget, duck.unwrap())
        }
        Scene::Hunt(view, treasure) => {
            let clue_at = |pos| {
                let mut dug = dyn_clone::clone_box(game);
                let _ = dug.play(pos);
                let Scene::Hunt(after, _) = dug.scene(Secret::Hidden) else {
                    unreachable!()
                };
                after.clues[pos].map_or("..".into(), |clue| clue.symbol())
            };
            let clues: String = cells.map(clue_at).collect();
            format!("{clues} {} {}", view.purse, treasure.unwrap())
        }
        Scene::Chests(view, chests) => {
            let mounds: String = cells
                .map(|pos| u8::from(view.could_hold(pos)).to_string())
                .collect();
            let chests: Vec<String> = chests
                .unwrap()
                .iter()
                .map(|chest| chest.to_string())
                .collect();
            let twists = game.view().size().cells().flat_map(|pos| {
                view.plot_at(pos)
                    .map(String::from)
                    .into_iter()
                    .chain(view.signs_to(pos).map(|(sign, _)| sign.to_string()))
            });
            format!(
                "{mounds} {} {}{}",
                view.purse,
                chests.join(" "),
                String::from_iter(twists)
            )
        }
        Scene::Mines(view, mines) => {
            let field: String = cells
                .map(|pos| u8::from(mines.unwrap()[pos]).to_string())
                .collect();
            let start = Some(view.start).filter(|&start| start != Default::default());
            format!(
                "{field} {}{}",
                view.cone,
                start.map(|start| start.to_string()).unwrap_or_default()
            )
        }
    }
}

/// The verdict on every move that can be made, all along a walk that no tip chooses.
fn verdicts(mut game: Box<dyn Game>) -> String {
    let mut verdicts = String::new();
    for _ in 0..12 {
        let mut sound = Vec::new();
        for to in game.view().size().cells() {
            if game.clone().play(to).is_ok() {
                let verdict = game.judge(to);
                verdicts += &(verdict as u8).to_string();
                sound.extend((verdict == Verdict::Safe).then_some(to));
            }
        }
        let Some(&to) = sound.last() else { break };
        game.play(to).unwrap();
    }
    verdicts
}

/// A level's lesson, its boards and its judge's verdicts on them.
fn level_digest(kind: Kind, level: Level, rules: RulesVersion) -> String {
    let mode = Mode::Quest(level);
    let seeded = (0..LEVEL_BOARDS).map(|seed| Code {
        rules,
        ..code(kind, mode, &seed.to_string())
    });
    let digest = seeded
        .chain([Code::of_lesson(kind, level)])
        .fold(0, |digest, code| {
            let game = code.deal().unwrap();
            fnv1a(&format!(
                "{digest} {code} {} {}",
                describe(&*game),
                verdicts(game.clone())
            ))
        });
    format!("{kind} {mode} {digest:016x}\n")
}

#[test]
fn rules_version_1_deals_and_judges_levels_as_pinned() {
    let digests: String = levels()
        .take(18)
        .map(|(kind, level)| level_digest(kind, level, RulesVersion::V1))
        .collect();
    assert!(
        digests == include_str!("../../tests/fixtures/v2/digests.txt"),
        "\n{digests}"
    );
}

#[test]
fn rules_version_2_deals_and_judges_levels_and_challenges_as_pinned() {
    let mut digests: String = levels()
        .map(|(kind, level)| level_digest(kind, level, RulesVersion::V2))
        .collect();
    let days = crate::testing::date("2027-01-01").iter_days().take(BOARDS);
    let codes = days.flat_map(|day| Kind::ALL.map(|kind| daily::code(day, kind)));
    // Later days keep their levels and numbers, and only take newer rules.
    let codes = codes.map(|code| Code {
        rules: RulesVersion::V2,
        ..code
    });
    digests += &format!(
        "challenge {:016x}\n",
        codes.fold(0, |digest, code| fnv1a(&format!("{digest} {code}")))
    );
    assert!(
        digests == include_str!("../../tests/fixtures/v3/digests.txt"),
        "\n{digests}"
    );
}

#[test]
fn rules_version_3_deals_and_judges_levels_as_pinned_and_the_challenge_takes_it_on_a_set_day() {
    let digests: String = levels()
        .map(|(kind, level)| level_digest(kind, level, RulesVersion::V3))
        .collect();
    assert!(
        digests == include_str!("../../tests/fixtures/v4/digests.txt"),
        "\n{digests}"
    );
    let rules = ["2027-01-10", "2027-01-11"]
        .map(|day| daily::code(crate::testing::date(day), Kind::Duck).rules);
    assert_eq!(rules, [RulesVersion::V2, RulesVersion::V3]);
}

fn digest(kind: Kind, mode: Mode) -> String {
    let digest = (0..BOARDS).fold(0, |digest, seed| {
        let code = code(kind, mode, &seed.to_string());
        fnv1a(&format!(
            "{digest} {code} {}",
            describe(&*code.deal().unwrap())
        ))
    });
    format!("{kind} {mode} {digest:016x}")
}

fn check(kind: Kind, modes: &[Mode]) {
    let pinned = include_str!("../../tests/fixtures/v1/digests.txt");
    for &mode in modes {
        let digest = digest(kind, mode);
        assert!(pinned.lines().any(|line| line == digest), "{digest}");
    }
}

/// Apart from the rest, so that the slowest dealer has a core to itself.
#[test]
fn hard_duck_deals_the_released_boards() {
    check(Kind::Duck, &[Mode::HARD]);
}

#[test]
fn every_other_mode_deals_the_released_boards() {
    check(
        Kind::Duck,
        &[Mode::Classic, Mode::EASY, Mode::NORMAL, Mode::Custom],
    );
    check(Kind::Hunt, Mode::NAMED);
    check(Kind::Mines, Mode::NAMED);
}
