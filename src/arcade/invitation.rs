//! Finding what to play in a text that a friend has sent.

use crate::error::Error;
use crate::expedition::RunCode;
use crate::games::Kind;
use crate::play::code::{Code, Fault};
use crate::progress::daily::{RoundName, Series, parse_date};

use crate::text::DASHES;

const LIMIT_BYTES: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Invitation {
    Board(Code),
    Round(RoundName),
    Run(RunCode),
}

impl Invitation {
    /// The first code in `text`, or a date after the word `daily` or `challenge`. The error is about the likeliest
    /// word, and never repeats more than that.
    pub fn find(text: &str) -> Result<Self, Error> {
        if text.len() > LIMIT_BYTES {
            return Err(Error::Argument(
                "that text is over 10 kB: copy just the code".into(),
            ));
        }
        let text = text.replace(DASHES, "-").to_lowercase();
        let words = text.split(|c: char| !c.is_alphanumeric() && c != '-');
        let mut series: Option<Series> = None;
        let mut likeliest = None;
        for word in words.map(|word| word.trim_matches('-')) {
            series = word.parse().ok().or(series);
            if let (Some(series), Ok(date)) = (series, parse_date(word)) {
                return Ok(Self::Round(series.on(date)));
            }
            let Some((name, _)) = word.split_once('-') else {
                continue;
            };
            let is_run = name == RunCode::NAME;
            let likeness = (
                is_run || Kind::named(name).is_ok(),
                word.matches('-').count(),
            );
            let read = if is_run {
                word.parse().map(Self::Run)
            } else {
                word.parse().map(Self::Board)
            };
            match read {
                Ok(invitation) => return Ok(invitation),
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
                Fault::Shape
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
            Self::Board(code) => format!("{}: {}", code.setup.title(), code.setup.summary()),
            Self::Run(code) => format!(
                "An Expedition of rank {}: twelve boards, and one purse",
                code.rank
            ),
            Self::Round(RoundName { date, series }) => format!("The {series} round of {date}"),
        }
    }

    /// The shortest text in which `find` finds it.
    pub fn text(self) -> String {
        match self {
            Self::Board(code) => code.to_string(),
            Self::Run(code) => code.to_string(),
            Self::Round(name) => name.to_string(),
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
