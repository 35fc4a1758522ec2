//! Files that are cut, damaged or retyped.

use std::fs;

use proptest::prelude::*;

use super::transcript::{self, Transcript};
use super::*;
use crate::games::{Kind, Mode};
use crate::play::outcome::Outcome;
use crate::play::playthrough::{Entry, Playthrough};
use crate::progress::daily::Date;
use crate::testing::{best_move, code, seeded};

fn won_game() -> Playthrough {
    let mut play = Playthrough::deal(code(Kind::Duck, Mode::Normal, "store")).unwrap();
    play.enter(Entry::Tip).unwrap();
    while !play.game().is_over() {
        play.enter(best_move(&play)).unwrap();
    }
    play
}

fn finished(attempt: u32) -> Finished {
    let id = GameId {
        code: code(Kind::Hunt, Mode::Easy, ""),
        attempt,
    };
    Finished {
        date: Date::default(),
        id,
        outcome: Outcome {
            tips: 12,
            flawless: true,
            ..Outcome::default()
        },
    }
}

#[test]
fn a_save_cut_at_any_byte_loses_only_its_last_entry_and_goes_on() {
    let (folder, play) = (tempfile::tempdir().unwrap(), won_game());
    let (store, id) = (
        Store::at(folder.path().into()),
        GameId {
            code: play.code(),
            attempt: 1,
        },
    );
    let (path, text) = (
        folder.path().join(format!("playing/{id}.txt")),
        transcript::write(&play),
    );
    fs::create_dir(path.parent().unwrap()).unwrap();
    for length in 0..text.len() {
        fs::write(&path, &text[..length]).unwrap();
        let kept = text[..length].matches('\n').count().saturating_sub(2);
        let (Claim::Blank(mut save) | Claim::Begun(mut save, _)) = store.claim(id).unwrap() else {
            panic!()
        };
        save.append(transcript::Line::Entry(play.entries()[kept]))
            .unwrap();
        drop(save);
        let read = transcript::read_replay(&path).unwrap();
        assert_eq!(read.entries(), &play.entries()[..=kept], "cut at {length}");
    }
}

#[test]
fn a_replay_cut_at_any_byte_never_reads_as_other_moves() {
    let (play, text) = (won_game(), transcript::write(&won_game()));
    for length in transcript::opening(play.code()).len()..=text.len() {
        let read = Transcript::parse(&text[..length]).unwrap().play().unwrap();
        assert!(play.entries().starts_with(read.entries()));
        assert!(read.entries().len() + 2 >= text[..length].matches('\n').count());
    }
}

#[test]
fn a_ledger_cut_at_any_byte_loses_only_its_last_record_and_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let (store, path) = (
        Store::at(folder.path().into()),
        folder.path().join("results.txt"),
    );
    (1..=2).for_each(|attempt| store.add_result(finished(attempt)).unwrap());
    let text = fs::read_to_string(&path).unwrap();
    for length in 0..=text.len() {
        fs::write(&path, &text[..length]).unwrap();
        assert!(store.results().1.is_none());
        store.add_result(finished(3)).unwrap();
        let kept = text[..length].matches('\n').count().saturating_sub(1) as u32;
        let (results, problem) = store.results();
        assert_eq!(
            results,
            (1..=kept).chain([3]).map(finished).collect::<Vec<_>>()
        );
        assert!(problem.is_none());
    }
}

#[test]
fn a_damaged_line_is_named_and_costs_only_itself_and_a_repeat_counts_once() {
    let folder = tempfile::tempdir().unwrap();
    let (store, path) = (
        Store::at(folder.path().into()),
        folder.path().join("results.txt"),
    );
    fs::write(&path, "huntcade results 1\n\x1b[2J\n").unwrap();
    (0..2).for_each(|_| store.add_result(finished(1)).unwrap());
    let (results, problem) = store.results();
    assert_eq!(results, [finished(1)]);
    assert!(
        problem
            .unwrap()
            .to_string()
            .ends_with(r"results.txt, line 2: `\u{1b}[2J` is damaged")
    );
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_text_is_a_replay_or_a_printable_error(
        whole: bool,
        text in r"(?s).*|((move|flag|final|tip|daily) ?\(?-?[0-9]{0,6},? ?[0-9]{0,2}\)?\r?\n?){0,6}",
    ) {
        let opening = transcript::opening(code(Kind::Mines, Mode::Easy, ""));
        let text = if whole { opening + &text } else { text };
        match Transcript::parse(&text).and_then(|game| game.play()) {
            Ok(play) => {
                let again = Transcript::parse(&transcript::write(&play)).unwrap().play().unwrap();
                prop_assert_eq!(again.entries(), play.entries());
            }
            Err(fault) => prop_assert!(!fault.to_string().contains(char::is_control)),
        }
    }
}
