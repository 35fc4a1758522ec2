//! From crossterm's events to what the player did. `docs/keys.md` says what cannot be told apart.

use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;
use tui_input::InputRequest;

use crate::config::{Key, Keymap};

/// Characters that come this close were not typed.
/// Windows hands a paste over more slowly.
pub const TOGETHER: Duration = Duration::from_micros(if cfg!(windows) { 5_000 } else { 50 });
/// How far a slow link may part an arrow's Esc from its letters.
const SPLIT_ARROW: Duration = Duration::from_millis(100);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Mouse(Stroke, Button, Position),
    WheelUp,
    WheelDown,
    /// A shell's key for editing a line, such as Ctrl-W.
    Edit(InputRequest),
    Paste(String),
    /// Characters that came together and are not all keys: an unmarked paste, or a terminal's reply.
    Text(String),
    /// Whether the window now has the keyboard.
    Focus(bool),
    Repaint,
    Suspend,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Down,
    Drag,
    Up,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    /// Also the left with Ctrl, as on a trackpad.
    Right,
    Middle,
}

/// How long to wait for more events that belong with `burst`.
pub fn patience(burst: &[Event]) -> Option<Duration> {
    // Windows puts releases and presses of Shift between the characters of a paste.
    let is_filler = |event: &&Event| {
        event
            .as_key_event()
            .is_some_and(|key| !key.is_press() || matches!(key.code, KeyCode::Modifier(_)))
    };
    let mut latest_first = burst
        .iter()
        .rev()
        .filter(|event| !is_filler(event))
        .map(|event| event.as_key_event().map(|key| key.code));
    match (latest_first.next()??, latest_first.next().flatten()) {
        (KeyCode::Esc, _) | (KeyCode::Char('[' | 'O'), Some(KeyCode::Esc)) => Some(SPLIT_ARROW),
        (KeyCode::Char(_) | KeyCode::Enter | KeyCode::Tab, _) => Some(TOGETHER),
        _ => None,
    }
}

pub fn inputs(burst: Vec<Event>, keys: &Keymap) -> Vec<Input> {
    let translated: Vec<Input> = burst.into_iter().filter_map(translate).collect();
    let is_unbound = |input: &Input| matches!(*input, Input::Key(Key::Char(c)) if keys.action(Key::typed(c)).is_none());
    let mut inputs = Vec::new();
    for run in translated.chunk_by(|a, b| character(a).is_some() && character(b).is_some()) {
        let text: String = run.iter().filter_map(character).collect();
        if let Some(tail) = text.strip_prefix(['[', 'O'])
            && inputs
                .pop_if(|last| *last == Input::Key(Key::Esc))
                .is_some()
        {
            inputs.extend(arrow(tail).map(Input::Key));
        } else if run.len() > 1 && run.iter().any(is_unbound) {
            inputs.push(Input::Text(text));
        } else {
            inputs.extend_from_slice(run);
        }
    }
    inputs
}

fn character(input: &Input) -> Option<char> {
    match input {
        Input::Key(Key::Char(c)) => Some(*c),
        Input::Key(Key::Enter) => Some('\n'),
        Input::Key(Key::Tab) => Some('\t'),
        _ => None,
    }
}

/// The arrow that ends so. Any other sequence that was split is dropped.
fn arrow(tail: &str) -> Option<Key> {
    let index = ["A", "B", "C", "D"]
        .iter()
        .position(|&letter| letter == tail)?;
    Some([Key::Up, Key::Down, Key::Right, Key::Left][index])
}

fn translate(event: Event) -> Option<Input> {
    match event {
        // Windows reports releases too.
        Event::Key(key) if key.is_press() => translate_key(key),
        Event::Mouse(mouse) => translate_mouse(mouse),
        Event::Paste(text) => Some(Input::Paste(text)),
        Event::FocusGained => Some(Input::Focus(true)),
        Event::FocusLost => Some(Input::Focus(false)),
        // On Unix the signal is caught as well, since crossterm's reader can miss it.
        Event::Resize(..) if !cfg!(unix) => Some(Input::Repaint),
        _ => None,
    }
}

fn translate_mouse(mouse: MouseEvent) -> Option<Input> {
    let (stroke, button) = match mouse.kind {
        MouseEventKind::Down(button) => (Stroke::Down, button),
        MouseEventKind::Drag(button) => (Stroke::Drag, button),
        MouseEventKind::Up(button) => (Stroke::Up, button),
        MouseEventKind::ScrollUp => return Some(Input::WheelUp),
        MouseEventKind::ScrollDown => return Some(Input::WheelDown),
        _ => return None,
    };
    let button = match (button, mouse.modifiers) {
        (MouseButton::Left, KeyModifiers::NONE) => Button::Left,
        (MouseButton::Left, KeyModifiers::CONTROL) | (MouseButton::Right, _) => Button::Right,
        (MouseButton::Middle, _) => Button::Middle,
        _ => return None,
    };
    Some(Input::Mouse(
        stroke,
        button,
        Position::new(mouse.column, mouse.row),
    ))
}

fn translate_key(event: KeyEvent) -> Option<Input> {
    let control = event.modifiers.contains(KeyModifiers::CONTROL);
    let alt = event.modifiers.contains(KeyModifiers::ALT);
    Some(Input::Key(match event.code {
        // The letter is the layout's own, in the case that Caps Lock gives: Latin, Cyrillic, Greek.
        KeyCode::Char(c) if control && !alt => match Key::typed(c) {
            Key::Char('c' | 'с' | 'ψ') => return Some(Input::Quit),
            Key::Char('l' | 'д' | 'λ') => return Some(Input::Repaint),
            Key::Char('z') => return Some(Input::Suspend),
            Key::Char('a') => return Some(Input::Edit(InputRequest::GoToStart)),
            Key::Char('e') => return Some(Input::Edit(InputRequest::GoToEnd)),
            Key::Char('w') => return Some(Input::Edit(InputRequest::DeletePrevWord)),
            Key::Char('u') => return Some(Input::Edit(InputRequest::DeleteFromStart)),
            Key::Char('k') => return Some(Input::Edit(InputRequest::DeleteTillEnd)),
            // What some terminals send for these.
            Key::Char('j') => Key::Enter,
            Key::Char('h') => Key::Backspace,
            _ => return None,
        },
        // Both at once is AltGr, which types a character, though never a plain letter.
        KeyCode::Char(c) if alt && (!control || c.is_ascii_alphanumeric()) => return None,
        KeyCode::Char(c) => Key::Char(c),
        // tmux sends Esc and a key soon after it as Alt and that key.
        _ if alt => Key::Esc,
        KeyCode::F(number) => Key::Function(number),
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Insert => Key::Insert,
        _ => return None,
    }))
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEventKind;

    use super::*;

    fn press(code: KeyCode, modifiers: KeyModifiers) -> Event {
        Event::Key(KeyEvent::new(code, modifiers))
    }

    fn burst(text: &str) -> Vec<Event> {
        let code = |c| match c {
            '\x1b' => KeyCode::Esc,
            '\n' => KeyCode::Enter,
            c => KeyCode::Char(c),
        };
        text.chars()
            .map(|c| press(code(c), KeyModifiers::NONE))
            .collect()
    }

    fn meaning(burst: Vec<Event>) -> Vec<Input> {
        inputs(burst, &Keymap::default())
    }

    fn keys(text: &str) -> Vec<Input> {
        text.chars().map(|c| Input::Key(Key::Char(c))).collect()
    }

    #[test]
    fn characters_that_come_together_are_text_if_one_is_bound_to_nothing() {
        for text in [
            "lunch at 12",
            "huntcade play duck-normal-1-ga2ctfk8\n",
            "41;379;0c",
        ] {
            assert_eq!(meaning(burst(text)), [Input::Text(text.into())]);
        }
        for typed in ["jjkKtt", "a"] {
            assert_eq!(meaning(burst(typed)), keys(typed));
        }
    }

    #[test]
    fn an_arrow_that_was_split_is_joined_and_any_other_sequence_is_dropped() {
        assert_eq!(
            meaning(burst("\x1b[B\x1bOA")),
            [Key::Down, Key::Up].map(Input::Key)
        );
        assert_eq!(meaning(burst("\x1b[5~")), []);
        assert_eq!(
            meaning(burst("\x1bb")),
            [Key::Esc, Key::Char('b')].map(Input::Key)
        );
        let waits = ["\x1b", "\x1b[", "\x1b[B", "["].map(|text| patience(&burst(text)));
        assert_eq!(
            waits,
            [SPLIT_ARROW, SPLIT_ARROW, TOGETHER, TOGETHER].map(Some)
        );
        assert_eq!(patience(&[press(KeyCode::Up, KeyModifiers::NONE)]), None);
    }

    #[test]
    fn alt_and_a_key_does_nothing_and_costs_no_other_key() {
        for c in "XP]_^ .".chars() {
            let events = [vec![press(KeyCode::Char(c), KeyModifiers::ALT)], burst("j")];
            assert_eq!(meaning(events.concat()), keys("j"));
        }
    }

    #[test]
    fn esc_and_enter_sent_as_alt_enter_is_esc() {
        assert_eq!(
            meaning(vec![press(KeyCode::Enter, KeyModifiers::ALT)]),
            [Input::Key(Key::Esc)]
        );
    }

    #[test]
    fn releases_and_shift_do_not_split_a_paste() {
        let shift = press(
            KeyCode::Modifier(crossterm::event::ModifierKeyCode::LeftShift),
            KeyModifiers::SHIFT,
        );
        let release = Event::Key(KeyEvent::new_with_kind(
            KeyCode::Char('a'),
            KeyModifiers::NONE,
            KeyEventKind::Release,
        ));
        let start = [burst("a"), vec![release, shift]].concat();
        assert_eq!(patience(&start), Some(TOGETHER));
        assert_eq!(
            meaning([start, burst("J")].concat()),
            [Input::Text("aJ".into())]
        );
    }

    #[test]
    fn a_key_acts_on_its_press_alone() {
        let event = |kind| {
            Event::Key(KeyEvent::new_with_kind(
                KeyCode::Up,
                KeyModifiers::NONE,
                kind,
            ))
        };
        let events = [KeyEventKind::Press, KeyEventKind::Release].map(event);
        assert_eq!(meaning(events.into()), [Input::Key(Key::Up)]);
    }

    #[test]
    fn ctrl_c_and_ctrl_l_work_with_caps_lock_and_in_cyrillic() {
        let typed = |c, modifiers| translate(press(KeyCode::Char(c), modifiers));
        for (letters, input) in [("cCсС", Input::Quit), ("lLдД", Input::Repaint)] {
            for c in letters.chars() {
                assert_eq!(typed(c, KeyModifiers::CONTROL), Some(input.clone()));
            }
        }
        let both = KeyModifiers::CONTROL | KeyModifiers::ALT;
        assert_eq!(
            [typed('n', both), typed('@', both)],
            [None, Some(Input::Key(Key::Char('@')))]
        );
    }

    #[test]
    fn ctrl_and_either_button_is_a_right_click() {
        for button in [MouseButton::Left, MouseButton::Right] {
            let mouse = MouseEvent {
                kind: MouseEventKind::Down(button),
                column: 1,
                row: 2,
                modifiers: KeyModifiers::CONTROL,
            };
            let press = Input::Mouse(Stroke::Down, Button::Right, Position::new(1, 2));
            assert_eq!(translate_mouse(mouse), Some(press));
        }
    }
}
