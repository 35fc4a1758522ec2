//! A short paragraph in several colours, whose height is known before it is drawn.

use std::borrow::Cow;
use std::cell::RefCell;
use std::ops::Range;

use foldhash::HashMap;
use ratatui::text::{Line, Span};

use crate::games::Pointer;
use crate::tui::theme::{self, NO_BREAK_SPACE, Role, Theme};

const MOST_KNOWN: usize = 200;
type Breaks = Vec<Range<usize>>;

thread_local! {
    /// Each frame measures the same words at the same widths, several times over.
    static BREAKS: RefCell<HashMap<(String, u16), Breaks>> = RefCell::default();
}

#[derive(Clone, Default)]
pub struct Note {
    pieces: Vec<(String, Role)>,
    /// Whether a small window may leave it out.
    pub is_optional: bool,
}

impl Note {
    pub fn new(text: impl Into<String>, role: Role) -> Self {
        Self::default().and(text, role)
    }

    /// Words about marked cells. Each phrase has its cells' mark before it, and their colour.
    pub fn pointing(pointer: &Pointer, theme: Theme) -> Self {
        let mut note = Self::default();
        for (words, light) in &pointer.phrases {
            note = match *light {
                Some(light) if pointer.lights.iter().any(|&(_, lit)| lit == light) => {
                    let colour = theme::of_light(light);
                    let mark = theme.mark(light);
                    note.and(format!("{mark}{NO_BREAK_SPACE}{words}"), Role::Bold(colour))
                }
                _ => note.and(words, theme::TEXT),
            };
        }
        note
    }

    pub fn and(mut self, text: impl Into<String>, role: Role) -> Self {
        self.pieces.push((text.into(), role));
        self
    }

    pub fn then(mut self, next: Self) -> Self {
        self.pieces.extend(next.pieces);
        self
    }

    pub fn optional(self) -> Self {
        Self {
            is_optional: true,
            ..self
        }
    }

    pub fn width(&self) -> u16 {
        self.pieces
            .iter()
            .map(|(text, _)| text.chars().count() as u16)
            .sum()
    }

    /// Unbroken.
    pub fn line(&self, theme: Theme) -> Line<'static> {
        self.pieces
            .iter()
            .map(|(text, role)| Span::styled(text.clone(), theme.style(*role)))
            .collect()
    }

    /// The bytes of each line, counted through all the pieces together.
    pub(super) fn breaks(&self, width: u16) -> Breaks {
        let text: String = self.pieces.iter().map(|(text, _)| text.as_str()).collect();
        if self.width() <= width && !text.contains('\n') {
            return Vec::from_iter((!text.is_empty()).then_some(0..text.len()));
        }
        BREAKS.with_borrow_mut(|known| {
            if known.len() > MOST_KNOWN {
                known.clear();
            }
            known
                .entry((text, width))
                .or_insert_with_key(|(text, _)| wrap(text, width))
                .clone()
        })
    }

    fn slice(&self, Range { start, end }: Range<usize>, theme: Theme) -> Line<'static> {
        let mut passed = 0;
        let span = |(text, role): &(String, Role)| {
            let [from, to] = [start, end].map(|at| at.saturating_sub(passed).min(text.len()));
            passed += text.len();
            Span::styled(text[from..to].to_owned(), theme.style(*role))
        };
        self.pieces.iter().map(span).collect()
    }
}

impl<T: Into<String>> From<T> for Note {
    fn from(text: T) -> Self {
        Self::new(text, theme::TEXT)
    }
}

pub fn lines(notes: &[Note], width: u16, theme: Theme) -> Vec<Line<'static>> {
    notes
        .iter()
        .flat_map(|note| {
            note.breaks(width)
                .into_iter()
                .map(move |line| note.slice(line, theme))
        })
        .collect()
}

fn wrap(text: &str, width: u16) -> Breaks {
    let glued = glue_cells(text);
    // A code that is too long for a line breaks after a hyphen, which shows that it goes on.
    let is_too_long = |word: &str| word.chars().count() > width.into();
    let splitter = match text.split_whitespace().any(is_too_long) {
        true => textwrap::WordSplitter::HyphenSplitter,
        false => textwrap::WordSplitter::NoHyphenation,
    };
    let options = textwrap::Options::new(width.max(1).into()).word_splitter(splitter);
    let mut end = 0;
    let place = |line: Cow<str>| {
        let start = end + glued[end..].find(&*line).unwrap_or(0);
        end = start + line.len();
        start..end
    };
    textwrap::wrap(&glued, options)
        .into_iter()
        .map(place)
        .collect()
}

/// `text` with no space inside a cell's `3, 4`, so that no line breaks there. It is as long as before.
fn glue_cells(text: &str) -> String {
    let mut glued = text.to_owned();
    let is_digit = |c: char| c.is_ascii_digit();
    for (at, _) in text.match_indices(", ") {
        if text[..at].ends_with(is_digit) && text[at + 2..].starts_with(is_digit) {
            glued.replace_range(at..at + 2, ",_");
        }
    }
    glued
}
