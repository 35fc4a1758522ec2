mod brute_force;
mod reading;
mod sharing;
mod verdicts;

use super::*;
use crate::games::{Game, Kind, Mark, Mode, Secret, Setup, Status};
use crate::modes::quest::{self, levels};
use crate::testing::code;

const QUEENS: &str = "AABB\nAABB\nCCBB\nCCDD\n";
const FIVE: &str = "EBBBB\nEEBBB\nEEABA\nDAAAA\nDACCA";
const DUCK: &str = "huntcade duck 1\n. . . B .\n. # . . B\nL . . # .\n";

fn one(text: &str) -> TextBoard {
    TextBoard {
        line: 1,
        last_line: 1,
        ..read(text).unwrap().remove(0)
    }
}

fn verdict(text: &str) -> &'static str {
    one(text)
        .check()
        .map_or_else(|it| it.trouble.into(), |_| "ok")
}

/// Follows the tips to the end, and gives their words.
fn won_by_tips(mut game: Box<dyn Game>) -> Vec<String> {
    let mut reasons = Vec::new();
    while let Some(tip) = game.tip() {
        if tip.only_marks() {
            game.mark(tip.next, Mark::Flag)
        } else {
            game.play(tip.next)
        }
        .unwrap();
        reasons.push(tip.reason);
    }
    assert_eq!(game.view().status(), Status::Won);
    reasons
}

#[test]
fn every_level_goes_to_text_and_back_and_plays_alike() {
    for ((kind, level), seed) in levels().flat_map(|level| ["a", "b"].map(|seed| (level, seed))) {
        let dealt = code(kind, Mode::Quest(level), seed).deal().unwrap();
        let board = one(&dealt.text().unwrap().to_string());
        let again = board.game().unwrap();
        assert_eq!(again.text(), dealt.text());
        assert!(
            again
                .scene(Secret::Shown)
                .has_layout_of(dealt.scene(Secret::Shown))
        );
        assert!(board.check().unwrap().is_explained, "{board}");
        assert_eq!(won_by_tips(again).is_empty(), won_by_tips(dealt).is_empty());
        // What can be worked out may be left out.
        assert!(one(&board.layout()).check().is_ok(), "{board}");
    }
}

#[test]
fn tips_explain_and_win_every_master_and_they_rise_in_depth() {
    for kind in Kind::ALL {
        let reports = Vec::from_iter(masters(kind).iter().map(|board| board.check().unwrap()));
        assert_eq!(reports.len(), 20);
        assert!(reports.iter().all(|report| report.is_explained));
        assert!(reports.is_sorted_by_key(|report| report.depth), "{kind}");
        for (index, board) in masters(kind).iter().enumerate() {
            let reasons = won_by_tips(board.game().unwrap()).concat();
            assert!(!reasons.contains("too long"), "{board}");
            assert!(
                kind != Kind::Hunt || index < 10 || reasons.contains("would force"),
                "{board}"
            );
        }
    }
}

#[test]
fn each_level_has_a_sample_of_its_size_and_twists() {
    for (kind, level) in quest::levels() {
        let setup = crate::games::Setup::original(kind, crate::games::Mode::Quest(level));
        let board = super::sample(kind, level).unwrap();
        assert!(board.game().is_ok(), "{kind} {level}");
        assert_eq!(
            (board.size(), Setup::of_text(board).twists()),
            (setup.size(), setup.twists())
        );
    }
}

#[test]
fn the_text_that_a_code_is_made_from_never_changes() {
    let board = one("huntcade mines 1\ntitle: A\ntwists: knight\nS . *\n. . I");
    assert_eq!(
        board.layout(),
        "huntcade mines 1\ntwists: knight\nS . *\n. . I\n"
    );
}
