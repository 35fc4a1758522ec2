//! Files that are cut, damaged, joined or saved again by an editor.

use std::fs;
use std::path::PathBuf;

use proptest::prelude::*;

use super::replays::{parse_replay, replay_text};
use super::*;
use crate::games::{Kind, Mode};
use crate::modes::MODES;
use crate::play::{Attempt, GameResult, Outcome, Playthrough, Replay};
use crate::store::{Claim, DataFolder, Record};
use crate::testing::{code, seeded, won};
use crate::text::Date;

struct Folder {
    store: DataFolder,
    _keep: tempfile::TempDir,
}

impl Folder {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("playing")).unwrap();
        Self {
            store: DataFolder::at(folder.path().into()),
            _keep: folder,
        }
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.store.root.join(name);
        fs::write(&path, bytes).unwrap();
        path
    }

    /// Adds try 9 to a ledger of `bytes`, and gives the tries that it then has.
    fn tries_after_adding_to(&self, bytes: impl AsRef<[u8]>) -> Vec<u32> {
        self.write("results.txt", bytes);
        assert!(RESULTS.read(&self.store, "").1.is_none());
        RESULTS.append(&self.store, &result(9)).unwrap();
        let (records, problem) = RESULTS.read(&self.store, "");
        assert!(problem.is_none());
        assert!(
            records
                .iter()
                .all(|record| *record == result(record.attempt.number))
        );
        records.iter().map(|record| record.attempt.number).collect()
    }

    /// Adds entry `index` of `play` to a save of `bytes`, which must then have all up to it.
    fn goes_on(&self, play: &Playthrough, bytes: impl AsRef<[u8]>, index: usize) {
        let attempt = Attempt {
            code: SaveCode::Board(play.code()),
            number: 1,
        };
        let path = self.write(&format!("playing/{attempt}.txt"), bytes);
        let parse = |text: &str| Log::parse_own(text, attempt.code, MODES.start);
        let Claim::Open(mut save, _) = attempt.place(&self.store).claim(&parse).unwrap() else {
            panic!()
        };
        save.write(&[Line::Entry(play.entries()[index])]).unwrap();
        drop(save);
        assert_eq!(
            read_replay(&path, MODES.start).unwrap().entries(),
            &play.entries()[..=index]
        );
    }
}

fn game() -> (Playthrough, String) {
    let play = won(code(Kind::Duck, Mode::EASY, "store"));
    (play.clone(), replay_text(&Replay::new(play)))
}

fn result(number: u32) -> GameResult {
    GameResult {
        date: Date::default(),
        attempt: Attempt {
            code: code(Kind::Hunt, Mode::EASY, ""),
            number,
        },
        outcome: Outcome {
            tips: 12,
            flawless: true,
            ..Outcome::default()
        },
    }
}

fn ledger(version: u32, tries: &[u32]) -> String {
    let lines: String = tries
        .iter()
        .map(|&number| result(number).line() + ";\n")
        .collect();
    let lines = if version == 1 {
        lines.replace(';', "")
    } else {
        lines
    };
    format!("huntcade results {version}\n{lines}")
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(unit)
        .collect()
}

#[test]
fn a_save_cut_at_any_byte_loses_only_its_last_entry_and_goes_on() {
    let (play, text) = game();
    for length in 0..text.len() - 1 {
        Folder::new().goes_on(&play, &text[..length], text[..length].matches(')').count());
    }
}

#[test]
fn a_replay_cut_at_any_byte_never_reads_as_other_moves() {
    let (play, text) = game();
    for length in text.find("move").unwrap()..=text.len() {
        let kept = text[..length].matches(')').count();
        assert_eq!(
            parse_replay(&text[..length], MODES.start)
                .unwrap()
                .entries(),
            &play.entries()[..kept]
        );
    }
}

#[test]
fn a_ledger_cut_at_any_byte_loses_only_its_last_record_and_goes_on() {
    let text = ledger(2, &[1, 2]);
    for length in 0..=text.len() {
        let kept = text[..length].matches(';').count() as u32;
        let expected: Vec<u32> = (1..=kept).chain([9]).collect();
        assert_eq!(
            Folder::new().tries_after_adding_to(&text[..length]),
            expected
        );
    }
}

#[test]
fn a_ledger_that_a_person_has_handled_is_read_whole_and_added_to() {
    for version in [1, 2] {
        let text = ledger(version, &[1, 2]);
        let handled = [
            text.trim_end().into(),
            format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
            utf16(&text, u16::to_le_bytes),
            utf16(text.trim_end(), u16::to_be_bytes),
            (format!("#{}\n", "-".repeat(200)).repeat(4) + &text).into(),
            format!(
                "{}\u{feff}{}",
                ledger(3 - version, &[1]),
                ledger(version, &[2])
            )
            .into(),
        ];
        for bytes in handled {
            assert_eq!(Folder::new().tries_after_adding_to(bytes), [1, 2, 9]);
        }
    }
}

#[test]
fn a_save_that_a_person_has_handled_goes_on() {
    let (play, text) = game();
    let start = text.lines().take(4).collect::<Vec<_>>().join("\r\n");
    for text in [
        start.clone(),
        start.replace("game 4", "game 1").to_uppercase(),
    ] {
        Folder::new().goes_on(&play, &text, 2);
        Folder::new().goes_on(&play, utf16(&text, u16::to_le_bytes), 2);
    }
}

#[test]
fn a_damaged_line_is_named_and_costs_only_itself() {
    let folder = Folder::new();
    folder.write("results.txt", "huntcade results 1\n\x1b[2J\n");
    RESULTS.append(&folder.store, &result(1)).unwrap();
    let (records, problem) = RESULTS.read(&folder.store, "");
    assert_eq!(records, [result(1)]);
    assert!(
        problem
            .unwrap()
            .to_string()
            .ends_with(r"results.txt, line 2: `\u{1b}[2J` is damaged")
    );
}

#[test]
fn a_newer_part_of_a_ledger_is_named_and_the_file_left_whole() {
    let folder = Folder::new();
    let text = ledger(2, &[1]) + "huntcade results 3\nwho knows\n";
    let path = folder.write("results.txt", &text);
    assert_eq!(RESULTS.read(&folder.store, "").0, [result(1)]);
    let error = RESULTS
        .append(&folder.store, &result(2))
        .unwrap_err()
        .to_string();
    assert!(error.ends_with("line 3: version 3 is from a newer release: upgrade Huntcade"));
    assert_eq!(fs::read_to_string(path).unwrap(), text);
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_text_is_a_replay_or_a_printable_error(
        whole: bool,
        text in r"(?s).*|((move|flag|final|tip|daily|time) ?\(?-?[0-9]{0,6},? ?[0-9]{0,2}\)?\r?\n?){0,6}",
    ) {
        let opening = format!("huntcade game 2\ncode {}\n", code(Kind::Mines, Mode::EASY, ""));
        let text = if whole { opening + &text } else { text };
        match parse_replay(&text, MODES.start) {
            Ok(play) => {
                let again = parse_replay(&replay_text(&Replay::new(play.clone())), MODES.start).unwrap();
                prop_assert_eq!(again.entries(), play.entries());
            }
            Err(fault) => prop_assert!(!fault.to_string().contains(char::is_control)),
        }
    }
}
