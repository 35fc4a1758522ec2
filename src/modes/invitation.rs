//! Finding what to play in a text that a friend has sent.

use crate::error::Error;
use crate::games::Kind;
use crate::games::board_text::with_plain_line_ends;
use crate::play::{CodeProblem, Serial, SeriesCode, SeriesKind};
use crate::session::{Arcade, SaveCode};
use crate::text::{DASHES, Date, parse_date};

const LIMIT_BYTES: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Invitation {
    Code(SaveCode),
    Daily(Date),
}

impl Invitation {
    /// A new run or rush. With no seed, it is a random one.
    pub fn to_a_new(kind: SeriesKind, seed: Option<&str>, arcade: &mut Arcade) -> Self {
        let number = seed.map_or_else(|| arcade.dealer.take_number(), Serial::seeded);
        Self::Code(SaveCode::Series(SeriesCode::new(kind, number)))
    }

    /// The first code in `text`, or a date after the word `daily` or `challenge`. The error is about the likeliest
    /// word, and never repeats more than that.
    pub fn find(text: &str) -> Result<Self, Error> {
        if text.len() > LIMIT_BYTES {
            let why = "that text is over 10 kB: copy just the code";
            return Err(Error::Argument(why.into()));
        }
        let text = text.replace(DASHES, "-").to_lowercase();
        // A chat may have broken a code across lines. If so, it is whole once they are joined.
        let text = with_plain_line_ends(&text);
        let lines = text
            .lines()
            .map(|it| it.trim_matches([' ', '\t', '>', '\\']));
        let pairs = lines.clone().zip(lines.skip(1));
        let joined = String::from_iter(pairs.flat_map(|(line, next)| [" ", line, next]));
        Self::find_whole(&text).or_else(|error| Self::find_whole(&joined).map_err(|_| error))
    }

    fn find_whole(text: &str) -> Result<Self, Error> {
        let words = text.split(|c: char| !c.is_alphanumeric() && c != '-');
        let mut is_about_a_day = false;
        let mut likeliest = None;
        for word in words.map(|word| word.trim_matches('-')) {
            is_about_a_day |= ["daily", "challenge"].contains(&word);
            if is_about_a_day && let Ok(date) = parse_date(word) {
                return Ok(Self::Daily(date));
            }
            let Some((name, _)) = word.split_once('-') else {
                continue;
            };
            let likeness = (
                SeriesKind::NAMES.contains(&name) || Kind::named(name).is_ok(),
                word.matches('-').count(),
            );
            match word.parse() {
                Ok(code) => return Ok(Self::Code(code)),
                Err(error) if likeliest.as_ref().is_none_or(|(best, _)| likeness > *best) => {
                    likeliest = Some((likeness, error));
                }
                Err(_) => {}
            }
        }
        Err(match likeliest {
            Some(((true, _) | (_, 3..), error)) => error.into(),
            _ => Error::Argument(format!(
                "there is no game code in that, or it {}",
                CodeProblem::Shape
            )),
        })
    }

    /// Whether `text` is more than a name, and so worth searching.
    pub fn may_be_in(text: &str) -> bool {
        text.contains('-') || text.contains(DASHES)
    }

    /// What it is, in words.
    pub fn title(self) -> String {
        match self {
            Self::Code(SaveCode::Board(code)) if code.setup.mode().has_quest_rules() => {
                code.title()
            }
            Self::Code(SaveCode::Board(code)) => {
                format!("{}: {}", code.title(), code.setup.summary())
            }
            Self::Code(SaveCode::Series(code)) => match code.kind {
                SeriesKind::Expedition(rank) => {
                    format!("An Expedition of rank {rank}: twelve boards in a row")
                }
                SeriesKind::Rush(_) => {
                    "A rush: as many small boards as you can win before the clock runs out".into()
                }
            },
            Self::Daily(date) => {
                format!("The daily challenge of {date}: three boards, with one try at each")
            }
        }
    }

    /// The shortest text in which `find` finds it.
    pub fn text(self) -> String {
        match self {
            Self::Code(code) => code.to_string(),
            Self::Daily(date) => format!("daily {date}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CODE: &str = "duck-normal-1-ga2ctfk8";

    #[test]
    fn a_code_is_found_however_it_was_sent() {
        let forms = [
            "\"@\"",
            "“@”.",
            "`huntcade play @`",
            "Le-roy's Duck, 2026-12-25\r\nhuntcade play @\n",
            "--@--",
        ];
        for form in forms {
            for code in [CODE.into(), CODE.replace('-', "–"), CODE.to_uppercase()] {
                assert_eq!(
                    Invitation::find(&form.replace('@', &code)).unwrap().text(),
                    CODE
                );
            }
        }
        let round = Invitation::find("huntcade daily --date 2026-12-25").unwrap();
        assert_eq!(round.text(), "daily 2026-12-25");
    }

    #[test]
    fn a_code_that_a_chat_has_broken_across_two_lines_is_found() {
        for (at, joint) in (1..CODE.len()).flat_map(|at| ["\n", " \r\n> "].map(|joint| (at, joint)))
        {
            let text = format!(
                "Try this\nhuntcade play {}{joint}{}\nand tell me",
                &CODE[..at],
                &CODE[at..]
            );
            assert_eq!(Invitation::find(&text).unwrap().text(), CODE, "{text}");
        }
    }

    #[test]
    fn a_refusal_is_about_the_likeliest_word() {
        let error = |text: &str| Invitation::find(text).unwrap_err().to_string();
        assert!(
            error("Le-roy: duck-normal-1-ga2ctfk9")
                .contains("`duck-normal-1-ga2ctfk9` is mistyped")
        );
        assert!(error("duk-normal-1-ga2ctfk8").contains("the nearest is `duck`"));
        assert!(error("a well-known \x1b[2J text").starts_with("there is no game code"));
        assert!(error(&format!("{CODE}{}", " ".repeat(10_000))).contains("over 10 kB"));
    }
}
