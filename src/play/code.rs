//! A game code: a short text that names one board for good. `docs/files.md` has the format.

use std::fmt;
use std::str::FromStr;

use crate::games::dice::{Dice, fnv1a};
use crate::games::{DealError, Game, Kind, Mode, Setup};
use crate::grid::Size;
use crate::text::quoted;

/// Goes up whenever a code would deal another board. The old dealers must then stay.
const RULES_VERSION: u32 = 1;
/// No `i`, `l`, `o`, `u` or `z`, which are easily misread. 31 is prime, as the check needs.
const DIGITS: &[u8; 31] = b"0123456789abcdefghjkmnpqrstvwxy";
const BASE: u64 = DIGITS.len() as u64;
const NUMBER_DIGITS: u32 = 7;
const NUMBERS: u64 = BASE.pow(NUMBER_DIGITS);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Code {
    pub setup: Setup,
    number: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the code {} {fault}", quoted(.text))]
pub struct CodeError {
    text: String,
    fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Fault {
    #[error("is incomplete or mistyped: a whole one looks like hunt-classic-1-k7f3q2mw")]
    Shape,
    #[error("is mistyped, or from a newer release: {0}")]
    Name(String),
    #[error("has rules version {0}, from a newer release: upgrade Huntcade to play it")]
    Newer(u32),
    #[error("is mistyped: its check character does not match, so compare it with the original")]
    Check,
    #[error("names a board out of range: {0} must be {1}")]
    Range(&'static str, String),
}

impl Code {
    pub fn seeded(setup: Setup, seed: &str) -> Self {
        Self {
            setup,
            number: fnv1a(seed) % NUMBERS,
        }
    }

    pub fn random(setup: Setup) -> Self {
        Self {
            setup,
            number: rand::random::<u64>() % NUMBERS,
        }
    }

    pub fn deal(self) -> Result<Game, DealError> {
        // With the names mixed in, one seed does not hide the duck where it hides the treasure.
        let stream = format!(
            "{} {} {}",
            self.setup.kind(),
            self.setup.mode(),
            self.number
        );
        Game::deal(self.setup, &mut Dice::new(fnv1a(&stream)))
    }

    /// The command that plays this board.
    pub fn command(self) -> String {
        format!("huntcade play {self}")
    }

    fn parse(text: &str) -> Result<Self, Fault> {
        let parts: Vec<&str> = text.split('-').collect();
        let [kind, mode, version, settings @ .., tail] = parts.as_slice() else {
            return Err(Fault::Shape);
        };
        let kind = Kind::named(kind).map_err(Fault::Name)?;
        let mode = Mode::named(mode).map_err(Fault::Name)?;
        match version.parse() {
            Ok(RULES_VERSION) => {}
            Ok(version @ 2..) => return Err(Fault::Newer(version)),
            _ => return Err(Fault::Shape),
        }
        if tail.len() != NUMBER_DIGITS as usize + 1 {
            return Err(Fault::Shape);
        }
        let head = &text[..text.len() - tail.len()];
        let tail = tail.replace('o', "0").replace(['i', 'l'], "1");
        let digits: Vec<u64> = tail
            .bytes()
            .map(digit)
            .collect::<Option<_>>()
            .ok_or(Fault::Check)?;
        if checksum(head.bytes().chain(tail.bytes())) != 0 {
            return Err(Fault::Check);
        }
        let number = digits.iter().fold(0, |number, digit| number * BASE + digit) / BASE;
        let setup = configured(Setup::original(kind, mode), settings).ok_or(Fault::Shape)?;
        let setup = setup
            .checked()
            .map_err(|limit| Fault::Range(limit.key, limit.allowed))?;
        Ok(Self { setup, number })
    }
}

fn configured(original: Setup, settings: &[&str]) -> Option<Setup> {
    let Some((size, amounts)) = settings.split_first() else {
        return Some(original);
    };
    let (width, height) = size.split_once('x')?;
    let size = Size::new(
        width.parse::<u16>().ok()?.into(),
        height.parse::<u16>().ok()?.into(),
    );
    let amounts: Option<Vec<u32>> = amounts.iter().map(|amount| amount.parse().ok()).collect();
    original.with(size, &amounts?)
}

fn digit(byte: u8) -> Option<u64> {
    DIGITS
        .iter()
        .position(|&digit| digit == byte)
        .map(|value| value as u64)
}

/// A polynomial modulo a prime, which any one wrong digit or swap of two neighbours changes.
fn checksum(bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.fold(0, |sum, byte| {
        (sum * 3 + digit(byte).unwrap_or(byte.into())) % BASE
    })
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (kind, mode) = (self.setup.kind(), self.setup.mode());
        let mut parts = vec![
            kind.to_string(),
            mode.to_string(),
            RULES_VERSION.to_string(),
        ];
        if self.setup != Setup::original(kind, mode) {
            parts.push(self.setup.size().to_string());
            parts.extend(self.setup.amounts().iter().map(u32::to_string));
        }
        let letter = |value: u64| char::from(DIGITS[(value % BASE) as usize]);
        let places = (0..NUMBER_DIGITS).rev();
        parts.push(
            places
                .map(|place| letter(self.number / BASE.pow(place)))
                .collect(),
        );
        let body = parts.join("-");
        write!(
            f,
            "{body}{}",
            letter(BASE - checksum(body.bytes().chain(*b"0")))
        )
    }
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let clean = text.trim().to_ascii_lowercase();
        Self::parse(&clean).map_err(|fault| CodeError {
            text: text.into(),
            fault,
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    fn fault(text: &str) -> Fault {
        text.parse::<Code>().unwrap_err().fault
    }

    fn configured_code() -> Code {
        let setup = Setup::ClassicHunt {
            size: Size::new(12, 34),
            purse: 750,
            turn_cost: 25,
        };
        Code::seeded(setup, "x")
    }

    #[test]
    fn every_mode_reads_back_in_any_case() {
        let setups = Kind::ALL
            .iter()
            .flat_map(|&k| Mode::ALL.iter().map(move |&m| (k, m)));
        let codes = setups.map(|(kind, mode)| Code::seeded(Setup::original(kind, mode), "x"));
        for code in codes.chain([configured_code()]) {
            assert_eq!(format!(" {code}\r\n").to_uppercase().parse(), Ok(code));
        }
    }

    #[test]
    fn any_one_wrong_character_or_swap_is_caught() {
        let text = configured_code().to_string().into_bytes();
        for at in 0..text.len() {
            let wrong = DIGITS
                .iter()
                .map(|&digit| [&text[..at], &[digit], &text[at + 1..]].concat());
            let mut swapped = text.clone();
            swapped.swap(at, at.saturating_sub(1));
            for typo in wrong.chain([swapped]).filter(|typo| *typo != text) {
                let typo = String::from_utf8(typo).unwrap();
                assert!(typo.parse::<Code>().is_err(), "{typo}");
            }
        }
    }

    #[test]
    fn a_refusal_gives_its_reason() {
        assert_eq!(fault("hunt-classic-2-k7f3q2mw"), Fault::Newer(2));
        assert_eq!(fault("hunt-classic-1-k7f"), Fault::Shape);
        assert!(matches!(fault("hunt-clasic-1-k7f3q2mw"), Fault::Name(_)));
        let vast = Setup::ClassicMines {
            size: Size::new(60_000, 60_000),
            mines: 1,
        };
        assert!(matches!(
            fault(&Code::seeded(vast, "").to_string()),
            Fault::Range("width", _)
        ));
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn any_text_is_a_code_that_reads_back_or_a_printable_error(
            text in "(?s).*|(duck|hunt|mines)-(classic|custom)-1-([0-9]{1,3}x[0-9]{1,3}-)?([0-9]{1,11}-){0,2}[0-9a-zé]{7,8}"
        ) {
            match text.parse::<Code>() {
                Ok(code) => prop_assert_eq!(code.to_string().parse(), Ok(code)),
                Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
            }
        }
    }
}
