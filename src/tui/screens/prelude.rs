//! The names that nearly every screen uses.

pub use ratatui::layout::Constraint::{Fill, Length};
pub use ratatui::layout::{Layout, Margin, Position, Rect};
pub use ratatui::widgets::{Padding, Paragraph, Widget};

pub use super::common::{
    PAGE, UNUSED, common_act, cycled, headed, list_act, moved_in_list, selected_or, sentence,
    titled,
};
pub use super::request::Request;
pub use super::screen::{Context, Next, Reply, Screen, stake_at_an_ending};
pub use crate::config::Action;
pub use crate::games::{Kind, Level};
pub use crate::modes::{Destination, Invitation, destination};
pub use crate::session::{Arcade, Series, Session};
pub use crate::text::{counted, minutes};
pub use crate::tui::guard::Stake;
pub use crate::tui::hint::Hint;
pub use crate::tui::theme::{BAD, GOLD, GOOD, MUTED, Role, SELECTED, STRONG, TEXT};
pub use crate::tui::ui::{Item, Ui, columns, rows};
pub use crate::tui::widgets::{Note, Panel, frame};
pub(super) use crate::tui::{palette, theme};
