//! The names that nearly every screen uses.

pub use std::time::Duration;

pub use ratatui::layout::Constraint::{Fill, Length};
pub use ratatui::layout::{Layout, Margin, Position, Rect};
pub use ratatui::widgets::{Padding, Paragraph, Widget};

pub use super::common::{
    PAGE, UNUSED, common_act, cycled, headed, list_act, moved_in_list, selected_or, sentence,
    titled,
};
pub use super::request::Request;
pub use super::screen::{Context, Next, Reply, Screen, stake_at_an_ending};
pub use crate::config::{Action, Key};
pub use crate::error::Error;
pub use crate::games::{Game, Kind, Level, Mode, Secret, Setup};
pub use crate::grid::Pos;
pub use crate::modes::quest::Quest;
pub use crate::modes::{Destination, Invitation, destination};
pub use crate::session::{Arcade, Collection, Purpose, Save, Series, Session};
pub use crate::text::{counted, minutes};
pub use crate::tui::guard::Stake;
pub use crate::tui::hint::Hint;
pub use crate::tui::input::Button;
pub use crate::tui::mouse::{Drag, Target};
pub use crate::tui::theme::{BAD, GOLD, GOOD, MUTED, Role, SELECTED, STRONG, TEXT};
pub use crate::tui::ui::{Item, Ui, columns, rows};
pub use crate::tui::widgets::{Note, Panel, Sheet, Viewport, frame};
pub(super) use crate::tui::{palette, theme};
