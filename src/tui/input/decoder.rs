//! Cuts the terminal's bytes into keys and whole escape sequences, however they are split on the way.
//!
//! crossterm hands over the tail of any sequence that it does not know as letters, and here letters
//! are moves. So sequences are delimited by their grammar, ECMA-48, known or not.

use std::time::{Duration, Instant};

use super::{Input, Message, sequences};
use crate::config::Key;

const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
const CTRL_C: u8 = 0x03;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// What may follow Esc to open a sequence.
const INTRODUCERS: &[u8] = b"[O]P_^X";

/// How long Esc waits to see if it is the start of something. Slow ssh takes up to 100 ms.
const ESCAPE_WAIT: Duration = Duration::from_millis(150);
/// How long after that the tail of a sequence is still known for one.
const LATE_TAIL: Duration = Duration::from_millis(700);
/// How long any other unfinished sequence is waited for.
const SEQUENCE_WAIT: Duration = Duration::from_secs(2);
/// More than the longest paste that is accepted. Of a longer sequence only the ends are kept.
const MOST_PENDING: usize = 16_000;

#[derive(Default)]
pub struct Decoder {
    pending: Vec<u8>,
    escape_given_at: Option<Instant>,
}

/// The bytes that something takes, and what it means, if anything.
struct Token {
    length: usize,
    message: Option<Message>,
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8], now: Instant) -> Vec<Message> {
        let mut messages = Vec::new();
        let is_a_tail = bytes.first().is_some_and(|byte| INTRODUCERS.contains(byte));
        if self
            .escape_given_at
            .take()
            .is_some_and(|at| now - at < LATE_TAIL)
            && is_a_tail
        {
            self.pending.push(ESC);
        } else if self.pending == [ESC] && !is_a_tail {
            // Alt and a key come in one piece, so this is two keys.
            self.pending.clear();
            messages.push(Key::Esc.into());
        }
        self.pending.extend(bytes);
        let mut used = 0;
        while let Some(token) = token(&self.pending[used..]) {
            used += token.length;
            messages.extend(token.message);
        }
        self.pending.drain(..used);
        if self.pending.len() > MOST_PENDING + PASTE_END.len() {
            self.pending
                .drain(MOST_PENDING..self.pending.len() - PASTE_END.len());
        }
        messages
    }

    /// How long to wait for the rest of what has been begun.
    pub fn patience(&self) -> Option<Duration> {
        match self.pending[..] {
            [] => None,
            [ESC] => Some(ESCAPE_WAIT),
            _ => Some(SEQUENCE_WAIT),
        }
    }

    pub fn give_up_waiting(&mut self, now: Instant) -> Vec<Message> {
        if std::mem::take(&mut self.pending) != [ESC] {
            return Vec::new();
        }
        self.escape_given_at = Some(now);
        vec![Key::Esc.into()]
    }
}

/// `None` if `bytes` end before their first token does.
fn token(bytes: &[u8]) -> Option<Token> {
    let after = |start: usize, token: Token| Token {
        length: start + token.length,
        ..token
    };
    match bytes {
        [] | [ESC] => None,
        _ if bytes.starts_with(PASTE_START) => Some(after(
            PASTE_START.len(),
            paste(&bytes[PASTE_START.len()..])?,
        )),
        [ESC, ESC | CTRL_C, ..] => Some(Token {
            length: 1,
            message: Some(Key::Esc.into()),
        }),
        [ESC, introducer, rest @ ..] if INTRODUCERS.contains(introducer) => {
            Some(after(2, sequence(*introducer, rest)?))
        }
        [ESC, b' '..=b'/', rest @ ..] => Some(ignored(
            2 + 1 + rest.iter().position(|byte| !(b' '..=b'/').contains(byte))?,
        )),
        [ESC, with_alt @ ..] => Some(ignored(1 + character(with_alt)?.length)),
        // The same introducers, each as one byte.
        [byte @ 0x80..=0x9f, rest @ ..] if INTRODUCERS.contains(&(byte - 0x40)) => {
            Some(after(1, sequence(byte - 0x40, rest)?))
        }
        _ => character(bytes),
    }
}

fn ignored(length: usize) -> Token {
    Token {
        length,
        message: None,
    }
}

fn sequence(introducer: u8, body: &[u8]) -> Option<Token> {
    match (introducer, body) {
        (b'[', [b'M', report @ ..]) => Some(Token {
            length: 4,
            message: sequences::old_mouse(report.first_chunk()?),
        }),
        (b'[', [b'[', key @ ..]) => Some(Token {
            length: 2,
            message: sequences::console_key(*key.first()?),
        }),
        (b'[' | b'O', _) => {
            let end = body.iter().position(|byte| !(b' '..=b'?').contains(byte))?;
            if !(b'@'..=b'~').contains(&body[end]) {
                return Some(ignored(end));
            }
            let parameters = String::from_utf8_lossy(&body[..end]);
            Some(Token {
                length: end + 1,
                message: sequences::meaning(introducer, &parameters, body[end]),
            })
        }
        _ => string(body),
    }
}

/// The text of a terminal's answer, up to its terminator. Ctrl-C always gets through.
fn string(body: &[u8]) -> Option<Token> {
    let is_lone_terminator =
        |at: usize| body[at] == 0x9c && body[..at].last().is_none_or(u8::is_ascii);
    let end = (0..body.len())
        .find(|&at| [ESC, BELL, CTRL_C].contains(&body[at]) || is_lone_terminator(at))?;
    Some(ignored(match body[end..] {
        [ESC] => return None,
        [ESC, b'\\', ..] => end + 2,
        [ESC | CTRL_C, ..] => end,
        _ => end + 1,
    }))
}

fn paste(body: &[u8]) -> Option<Token> {
    let end = body
        .windows(PASTE_END.len())
        .position(|window| window == PASTE_END)?;
    let text = String::from_utf8_lossy(&body[..end]).into_owned();
    Some(Token {
        length: end + PASTE_END.len(),
        message: Some(Message::Input(Input::Paste(text))),
    })
}

fn character(bytes: &[u8]) -> Option<Token> {
    let start = &bytes[..bytes.len().min(4)];
    let chunk = start.utf8_chunks().next()?;
    match chunk.valid().chars().next() {
        Some(c) => Some(Token {
            length: c.len_utf8(),
            message: sequences::character(c),
        }),
        None if str::from_utf8(start).is_err_and(|error| error.error_len().is_none()) => None,
        None => Some(ignored(chunk.invalid().len())),
    }
}

#[cfg(test)]
mod tests {
    use ratatui::layout::Position;

    use super::*;
    use crate::tui::input::{Button, Click};

    /// What comes of `pieces`, each after a pause of so many milliseconds.
    fn decode(pieces: &[&[u8]], pause: u64) -> Vec<Message> {
        let pause = Duration::from_millis(pause);
        let mut decoder = Decoder::default();
        let mut now = Instant::now();
        let mut messages = Vec::new();
        for piece in pieces {
            if let Some(patience) = decoder.patience().filter(|&patience| patience < pause) {
                messages.extend(decoder.give_up_waiting(now + patience));
            }
            now += pause;
            messages.extend(decoder.feed(piece, now));
        }
        messages
    }

    /// `bytes` give `expected`, whole or cut at any byte or at all of them, and leave nothing over.
    #[track_caller]
    fn check(bytes: &[u8], expected: Option<Message>) {
        let expected: Vec<Message> = expected
            .into_iter()
            .chain([Key::Char('j').into()])
            .collect();
        for cut in 1..=bytes.len() {
            let pieces = [&bytes[..cut], &[&bytes[cut..], b"j"].concat()];
            assert_eq!(
                decode(&pieces, 100),
                expected,
                "{} at {cut}",
                bytes.escape_ascii()
            );
        }
        let singly: Vec<&[u8]> = bytes.chunks(1).chain([&b"j"[..]]).collect();
        assert_eq!(decode(&singly, 100), expected, "{}", bytes.escape_ascii());
    }

    #[test]
    fn a_key_is_one_key_however_it_is_split() {
        let keys: [(&[u8], Key); 8] = [
            (b"\x1b[B", Key::Down),
            (b"\x1bOA", Key::Up),
            (b"\x1b[1;2C", Key::Right),
            (b"\x1b[5~", Key::PageUp),
            (b"\x1bOP", Key::Function(1)),
            (b"\x1b[24~", Key::Function(12)),
            (b"\x1b[[B", Key::Function(2)),
            ("ж".as_bytes(), Key::Char('ж')),
        ];
        for (bytes, key) in keys {
            check(bytes, Some(key.into()));
        }
    }

    #[test]
    fn no_part_of_any_other_sequence_is_a_key() {
        let others: [&[u8]; 14] = [
            b"\x1b]11;rgb:1e1e/1e1e/2e2e\x1b\\",
            b"\x1b]52;c;aHVudA==\x07",
            "\x1b]lМоё окно\x1b\\".as_bytes(),
            b"\x1bP>|XTerm(379)\x1b\\",
            b"\x1b_Gi=31;OK\x1b\\",
            b"\x1b[>41;379;0c",
            b"\x1b[?2026;2$y",
            b"\x1b[12;40R",
            b"\x1b[8;24;80t",
            b"\x1b[I",
            b"\x1b[<35;9;9M",
            b"\x1b[<8;9;9M",
            b"\x9b?64;1;2c",
            b"\x9d10;rgb:ffff/ffff/ffff\x9c",
        ];
        for bytes in others {
            check(bytes, None);
        }
        assert_eq!(decode(&[b"\x1b\x0e\x1bn\x0e\x1b(B"], 0), []);
    }

    #[test]
    fn ctrl_and_a_click_is_a_right_click() {
        let click = |button| {
            Some(Message::Input(Input::Click(Click {
                at: Position::new(11, 6),
                button,
            })))
        };
        check(b"\x1b[<0;12;7M", click(Button::Left));
        check(b"\x1b[M ,'", click(Button::Left));
        check(b"\x1b[<16;12;7M", click(Button::Right));
    }

    #[test]
    fn a_paste_is_never_keys_however_long() {
        check(
            b"\x1b[200~q\x1b[A\r\x1b[201~",
            Some(Message::Input(Input::Paste("q\x1b[A\r".into()))),
        );
        let long = [PASTE_START, &[b'q'; 1_000_000], PASTE_END].concat();
        let messages = decode(&long.chunks(4096).collect::<Vec<_>>(), 0);
        assert!(
            matches!(&messages[..], [Message::Input(Input::Paste(text))] if text.len() > 10_000)
        );
    }

    #[test]
    fn after_escape_a_late_tail_is_no_letter_but_a_later_bracket_is_a_key() {
        assert_eq!(
            decode(&[b"\x1b", b"[B"], 400),
            [Key::Esc.into(), Key::Down.into()]
        );
        assert_eq!(
            decode(&[b"\x1b", b"["], 2000),
            [Key::Esc.into(), Key::Char('[').into()]
        );
        assert_eq!(
            decode(&[b"\x1b", b"b"], 20),
            [Key::Esc.into(), Key::Char('b').into()]
        );
        assert_eq!(decode(&[b"\x1b]unending", b"\x03"], 20), [Message::Quit]);
    }
}
