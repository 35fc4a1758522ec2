//! When the editor's board is saved, and where it goes if that fails, so that it is never lost.
//!
//! A change is saved just after it is drawn, so its frame does not wait for the disk. If its file cannot take it, it
//! goes among the player's own boards before the next frame. If that fails too, it is printed on quitting.

use std::cell::RefCell;
use std::rc::Rc;

use crate::games::board_text::TextBoard;
use crate::modes::draft::Draft;
use crate::session::Arcade;
use crate::tui::screens::common::sentence;

#[derive(Default)]
pub struct Saving {
    /// Why the board is not saved.
    pub failure: Option<String>,
    /// The arcade's boards to print.
    unsaved_boards: Rc<RefCell<Vec<TextBoard>>>,
}

impl Saving {
    /// It says whether a save will follow this frame. One more frame is then needed, in case that fails.
    pub fn before_a_frame(&mut self, draft: &mut Draft, arcade: &Arcade) -> bool {
        self.unsaved_boards = arcade.unsaved_boards.clone();
        if let Some(failure) = self.failure.take_if(|_| draft.move_to_own_file()) {
            let notice = format!("{failure} The board is among your own from now on.");
            arcade.storage.notify(notice);
        }
        !draft.is_saved() && self.failure.is_none()
    }

    pub fn after_a_frame(&mut self, draft: &mut Draft) {
        self.failure = draft.save().err().map(sentence);
    }

    pub fn on_closing(&self, draft: &mut Draft) {
        if draft.put_down().is_err() {
            self.unsaved_boards.borrow_mut().push(draft.board.clone());
        }
    }
}
