//! Typing or pasting a friend's code, the path of a file of boards, or a board itself.

use tui_input::{Input, InputRequest};

use super::prelude::*;
use crate::files::is_pipe;
use crate::games::board_text::{self, has_a_share_code};
use crate::modes::draft::{self, Draft};
use crate::modes::files::{self, path_in};
use crate::text::{path_text, printable};

const LONGEST: usize = 300;
const HOW: &str = "Type a game code, or the path of a file of boards. You can also paste a board, or \
                   all that a friend sent. With nothing typed, Enter lists the boards that you have made.";

#[derive(Default)]
pub struct CodeEntry {
    /// It holds no control character.
    typed: Input,
    /// Boards that were pasted. Any typing drops them.
    pasted: Option<Collection>,
    complaint: Option<String>,
}

impl CodeEntry {
    /// Keeps only the boards, the path or the code, so that nothing is drawn as it came.
    pub fn pasted(text: &str) -> Self {
        let (mut entry, line) = (Self::default(), text.trim());
        let is_one_line = !line.contains(char::is_control) && line.len() <= LONGEST;
        let is_a_path = line.trim_start_matches(['\'', '"']).starts_with(['/', '~'])
            || line.starts_with("file:")
            || line.ends_with(".txt");
        let may_be_boards = line.contains(['\n', '\r']) || has_a_share_code(text);
        match (
            Collection::of_text("What you pasted".into(), text),
            Invitation::find(text),
        ) {
            _ if is_one_line && path_in(line).is_file() => entry.typed = line.into(),
            (Ok(boards), _) if boards.boards[0].1.size().area() > 1 || boards.boards.len() > 1 => {
                entry.pasted = Some(boards)
            }
            (_, Ok(invitation)) => entry.typed = invitation.text().into(),
            _ if is_one_line && is_a_path => {
                entry.complaint = files::text_of(&path_in(line)).err().map(sentence);
                entry.typed = line.into();
            }
            (Err(error), _) if may_be_boards => entry.complaint = Some(sentence(error)),
            (_, Err(error)) => entry.complaint = Some(sentence(error)),
        }
        entry
    }

    /// How many boards were pasted, or typed as share codes.
    fn boards_given(&self) -> Option<usize> {
        let typed = Some(self.typed.value()).filter(|it| has_a_share_code(it));
        let shared = || Some(board_text::read(typed?).ok()?.len());
        self.pasted
            .as_ref()
            .map(|it| it.boards.len())
            .or_else(shared)
    }

    fn names_a_file(&self) -> bool {
        path_in(self.typed.value()).is_file()
    }

    fn note(&self) -> Note {
        let typed = self.typed.value();
        let words = match (
            &self.complaint,
            self.boards_given(),
            Invitation::find(typed),
        ) {
            (Some(complaint), ..) => return Note::new(complaint, BAD),
            (_, Some(count), _) => {
                let verb = if typed.is_empty() { "pasted" } else { "typed" };
                format!(
                    "You {verb} {}. Press Enter to go on.",
                    counted(count, "board")
                )
            }
            _ if self.names_a_file() => "That file is there. Enter opens it.".into(),
            (.., Ok(invitation)) => format!("{}. Enter plays it.", invitation.title()),
            _ => return Note::new(HOW, MUTED),
        };
        Note::new(words, GOOD)
    }

    /// The boards that were pasted, or that the line names. With none, it may hold a game's code.
    fn boards(&self) -> Result<Option<Collection>, Error> {
        let (typed, path) = (self.typed.value(), path_in(self.typed.value()));
        Ok(Some(match &self.pasted {
            Some(pasted) => pasted.clone(),
            // A pipe or a device may never come to an end, and the screen could not answer meanwhile.
            _ if is_pipe(&path) || path.as_os_str() == "-" => {
                return Err(Error::Argument(
                    path_text(&path) + " is not a file: give the path of a text file",
                ));
            }
            _ if path.is_file() => Collection::of_file(&path)?,
            _ if has_a_share_code(typed) => Collection::of_share_code(typed)?,
            _ if Invitation::find(typed).is_err() && typed.contains(['/', '\\', '.']) => {
                Collection::of_file(&path)?
            }
            _ => return Ok(None),
        }))
    }

    fn open(&self, action: Action, arcade: &mut Arcade) -> Reply {
        let is_to_edit = action == Action::Puzzle;
        if is_to_edit && self.boards_given().is_none() && !self.names_a_file() {
            let draft = Draft::own(&arcade.storage, None)?;
            return Ok(Next::Go(Destination::Editor(draft.into())));
        }
        let list = match self.boards()? {
            Some(list) => list,
            None if self.typed.value().is_empty() => {
                let own = draft::own_boards(&arcade.storage)?;
                return Ok(Next::Go(destination::list(arcade, own)));
            }
            None => {
                return Ok(Next::AskFor(Request::Invitation(Invitation::find(
                    self.typed.value(),
                )?)));
            }
        };
        // The editor can turn through a file's boards. Of any others, one is chosen from their list.
        Ok(match (is_to_edit, list.boards.len(), &list.path) {
            (true, 1, _) | (true, _, Some(_)) => Next::AskFor(Request::Editor(list)),
            (false, 1, _) => Next::AskFor(Request::Listed(list, 0)),
            _ => Next::Go(destination::list(arcade, list)),
        })
    }
}

impl Screen for CodeEntry {
    fn draw(&self, page: Rect, ui: &mut Ui) {
        let is_empty = self.typed.value().is_empty() && self.pasted.is_none();
        ui.drawn.hints = vec![
            Hint::new(
                Action::Confirm,
                if is_empty { "your boards" } else { "play" },
            ),
            Hint::new(Action::Back, "back"),
        ];
        ui.drawn.takes_a_code = true;
        let room = titled("Open a code or file", "", 64, page, ui);
        let [field, area, button] = rows(
            room.centered_vertically(Length(10)),
            [Length(3), Fill(1), Length(1)],
        );
        let words = match self.boards_given() {
            Some(2..) => " Choose one to edit",
            None if !self.names_a_file() => " Make a board",
            _ => " Open it in the editor",
        };
        ui.line(Note::new(" Tab ", SELECTED).and(words, STRONG), button);
        ui.button(button, Action::Puzzle);
        let block = frame("Code or path", GOLD, ui.theme);
        let line = block.inner(field);
        let scroll = self.typed.visual_scroll(usize::from(line.width) - 1) as u16;
        Paragraph::new(ui.span(printable(self.typed.value()), STRONG))
            .scroll((0, scroll))
            .block(block)
            .render(field, ui.buffer);
        let caret = Position::new(line.x + self.typed.visual_cursor() as u16 - scroll, line.y);
        ui.buffer[caret].set_style(ui.theme.style(SELECTED));
        ui.drawn.caret = caret;
        ui.paragraph(&[self.note()], area.width)
            .render(area, ui.buffer);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply {
        match action {
            Action::Back => Ok(Next::Back),
            Action::Confirm | Action::Puzzle => {
                self.open(action, context.arcade).or_else(|error| {
                    self.complaint = Some(sentence(error));
                    Ok(Next::Stay)
                })
            }
            _ => Ok(Next::Stay),
        }
    }

    fn type_key(&mut self, key: Key, context: &mut Context) -> Option<Reply> {
        self.edit(match key {
            Key::Enter => return Some(self.act(Action::Confirm, context)),
            Key::Tab => return Some(self.act(Action::Puzzle, context)),
            Key::Esc => return Some(Ok(Next::Back)),
            Key::Char(_) if self.typed.value().len() >= LONGEST => {
                return Some(Ok(Next::Say("The line is full.")));
            }
            Key::Char(c) if !c.is_control() => InputRequest::InsertChar(c),
            Key::Backspace => InputRequest::DeletePrevChar,
            Key::Delete => InputRequest::DeleteNextChar,
            Key::Left => InputRequest::GoToPrevChar,
            Key::Right => InputRequest::GoToNextChar,
            Key::Home => InputRequest::GoToStart,
            Key::End => InputRequest::GoToEnd,
            _ => return None,
        });
        Some(Ok(Next::Stay))
    }

    fn edit(&mut self, request: InputRequest) -> bool {
        self.typed.handle(request);
        (self.complaint, self.pasted) = (None, None);
        true
    }
}
