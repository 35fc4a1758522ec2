//! The boards of a file, or a game's Masters.

use super::prelude::*;
use crate::modes::files;
use crate::modes::quest::Quest;
use crate::session::Collection;
use crate::tui::widgets::Sheet;

#[derive(Default)]
pub struct BoardList {
    collection: Option<Collection>,
    quest: Quest,
    won: usize,
    chosen: usize,
    /// What the check says about the chosen board.
    finding: Note,
}

impl BoardList {
    fn choose(&mut self, index: usize) {
        self.chosen = index;
        self.finding = match self
            .collection
            .as_ref()
            .map(|it| it.boards[index].1.check())
        {
            Some(Ok(report)) => report.words().into(),
            Some(Err(flaw)) => Note::new(flaw.to_string(), BAD),
            None => Note::default(),
        };
    }
}

impl Screen for BoardList {
    fn draw(&self, page: Rect, ui: &mut Ui) {
        let Some(Collection { name, boards, .. }) = &self.collection else {
            return;
        };
        let own = [Hint::arrows("choose"), Hint::new(Action::Confirm, "play")];
        ui.hints(own, "back");
        ui.drawn.has_list = true;
        let won = format!("{} of {} won", self.won, boards.len());
        let room = titled(name, &won, 84, page, ui).centered_vertically(Length(27));
        let [list, foot] = rows(room, [Fill(1), Length(4)]);
        Panel::new("", vec![self.finding.clone()]).draw(foot, ui.buffer, ui.theme);
        let sheet = Sheet::new(
            &["Board", "Result", "Size", "Game"],
            boards.len(),
            self.chosen,
        );
        sheet.draw(list, ui, |index| {
            let (code, board) = &boards[index];
            let title = board.title.clone();
            vec![
                title.unwrap_or(format!("Board {}", index + 1)).into(),
                Note::new(files::state(*code, &self.quest), GOOD),
                code.setup.summary().into(),
                code.setup.puzzle().title().into(),
                Note::new(board.author.clone().unwrap_or_default(), MUTED),
            ]
        });
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply {
        let Some(list) = &self.collection else {
            return common_act(action);
        };
        let paged = match action {
            Action::West => Action::NorthEast,
            Action::East => Action::SouthEast,
            other => other,
        };
        if let Some(row) = moved_in_list(self.chosen, list.boards.len(), paged) {
            self.choose(row);
            return Ok(Next::Stay);
        }
        Ok(Next::Go(match (action, list.masters_of()) {
            (Action::Confirm | Action::Aim, _) => files::open(context.arcade, self.chosen)?.into(),
            (Action::Back, Some(kind)) => Destination::Quest(Some((kind, None))),
            _ => return common_act(action),
        }))
    }

    fn select(&mut self, item: Item) {
        self.choose(item.index());
    }

    fn refresh(&mut self, arcade: &mut Arcade) {
        self.quest = Quest::read(&arcade.storage);
        if self.collection.is_none() {
            self.collection = arcade.collection.clone();
            self.choose(files::next(arcade).unwrap_or(0));
        }
        let boards = self.collection.iter().flat_map(|it| it.boards.iter());
        self.won = boards
            .filter(|it| self.quest.won_boards.contains_key(&it.0))
            .count();
    }
}
