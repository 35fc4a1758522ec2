//! Where input comes from on Windows: the console's events.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use super::{Button, Click, Input, Message};
use crate::config::Key;

/// Reads until the console closes, or `deliver` says that no one is listening.
#[cfg(not(unix))]
pub fn read_input(deliver: impl Fn(Vec<Message>) -> bool) {
    use crossterm::event::{poll, read};

    while let Ok(first) = read() {
        let mut events = vec![first];
        while let Ok(true) = poll(std::time::Duration::ZERO)
            && let Ok(event) = read()
        {
            events.push(event);
        }
        if !deliver(events.into_iter().filter_map(translate).collect()) {
            return;
        }
    }
}

fn translate(event: Event) -> Option<Message> {
    match event {
        // Releases are reported too.
        Event::Key(key) if key.is_press() => translate_key(key),
        Event::Mouse(mouse) => translate_mouse(mouse).map(Message::Input),
        Event::Resize(..) => Some(Message::Repaint),
        _ => None,
    }
}

fn translate_mouse(mouse: MouseEvent) -> Option<Input> {
    let button = match (mouse.kind, mouse.modifiers) {
        (MouseEventKind::Down(MouseButton::Left), KeyModifiers::NONE) => Button::Left,
        (MouseEventKind::Down(MouseButton::Left), KeyModifiers::CONTROL)
        | (MouseEventKind::Down(MouseButton::Right), _) => Button::Right,
        (MouseEventKind::ScrollUp, _) => return Some(Input::WheelUp),
        (MouseEventKind::ScrollDown, _) => return Some(Input::WheelDown),
        _ => return None,
    };
    Some(Input::Click(Click {
        at: Position::new(mouse.column, mouse.row),
        button,
    }))
}

fn translate_key(event: KeyEvent) -> Option<Message> {
    let control = event.modifiers.contains(KeyModifiers::CONTROL);
    let alt = event.modifiers.contains(KeyModifiers::ALT);
    let key = match event.code {
        // The letter is the layout's own, in the case that Caps Lock gives: Latin, Cyrillic, Greek.
        KeyCode::Char(c) if control && !alt => {
            return match Key::typed(c) {
                Key::Char('c' | 'с' | 'ψ') => Some(Message::Quit),
                Key::Char('l' | 'д' | 'λ') => Some(Message::Repaint),
                _ => None,
            };
        }
        // Both at once is AltGr, which types a character, though never a plain letter.
        KeyCode::Char(c) if alt && (!control || c.is_ascii_alphanumeric()) => return None,
        KeyCode::Char(c) => Key::Char(c),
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
    };
    Some(key.into())
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEventKind;

    use super::*;

    #[test]
    fn a_key_acts_on_its_press_alone() {
        let event = |kind| {
            Event::Key(KeyEvent::new_with_kind(
                KeyCode::Up,
                KeyModifiers::NONE,
                kind,
            ))
        };
        assert_eq!(translate(event(KeyEventKind::Press)), Some(Key::Up.into()));
        assert_eq!(translate(event(KeyEventKind::Release)), None);
    }

    #[test]
    fn ctrl_c_and_ctrl_l_work_with_caps_lock_and_in_cyrillic() {
        let press = |c, modifiers| translate_key(KeyEvent::new(KeyCode::Char(c), modifiers));
        for (letters, message) in [("cCсС", Message::Quit), ("lLдД", Message::Repaint)] {
            for c in letters.chars() {
                assert_eq!(press(c, KeyModifiers::CONTROL), Some(message.clone()));
            }
        }
        let both = KeyModifiers::CONTROL | KeyModifiers::ALT;
        assert_eq!(
            [press('n', both), press('@', both)],
            [None, Some(Key::Char('@').into())]
        );
    }
}
