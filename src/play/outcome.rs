//! A finished game in one line.

use std::fmt;

use crate::games::Kind;
use crate::text::counted;

/// How a game came out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub won: bool,
    pub score: i64,
    pub tips: u32,
    pub flawless: bool,
    pub practice: bool,
}

impl Outcome {
    pub fn word(self) -> &'static str {
        if self.won { "won" } else { "lost" }
    }

    /// `won, flawless` or `lost, 2 tips`: nothing that gives a board away.
    pub fn brief(self) -> String {
        let flawless = self.flawless.then(|| "flawless".into());
        let tips = (self.tips > 0).then(|| counted(self.tips, "tip"));
        let practice = self.practice.then(|| "practice".into());
        let parts = [Some(self.word().to_owned()), flawless, tips, practice];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    /// As `brief`, with the score of a win.
    pub fn in_full(self, kind: Kind) -> String {
        if self.won {
            format!("{} ({})", self.brief(), kind.score_text(self.score))
        } else {
            self.brief()
        }
    }

    /// Reads what `Display` writes.
    pub fn parse(text: &str) -> Option<Self> {
        let mut words = text.split_ascii_whitespace().peekable();
        let outcome = Self {
            won: words.next_if(|word| ["won", "lost"].contains(word))? == "won",
            score: words.next()?.strip_prefix("score=")?.parse().ok()?,
            tips: words.next()?.strip_prefix("tips=")?.parse().ok()?,
            flawless: words.next_if_eq(&"flawless").is_some(),
            practice: words.next_if_eq(&"practice").is_some(),
        };
        words.next().is_none().then_some(outcome)
    }
}

/// The stored form.
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let flawless = if self.flawless { " flawless" } else { "" };
        let practice = if self.practice { " practice" } else { "" };
        write!(
            f,
            "{} score={} tips={}{flawless}{practice}",
            self.word(),
            self.score,
            self.tips
        )
    }
}
