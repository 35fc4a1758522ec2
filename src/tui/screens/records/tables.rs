//! A table of records, with a chart of the chosen row's latest times.

use ratatui::text::Line;
use ratatui::widgets::{Bar, BarChart};

use crate::records::scoreboard::{self, Table};
use crate::tui::screens::prelude::*;

/// Room for a time under each bar.
const BAR_WIDTH: u16 = 5;

pub struct TablePage {
    table: Table,
    chosen: usize,
}

impl TablePage {
    pub fn new(table: Table) -> Self {
        Self { table, chosen: 0 }
    }
}

fn draw_chart(times: &[u32], area: Rect, ui: &mut Ui) {
    let best = times.iter().min();
    let shown = &times[times
        .len()
        .saturating_sub(((area.width - 3) / (BAR_WIDTH + 1)).into())..];
    let bar = |seconds: &u32| {
        let colour = [palette::SKY, palette::GOLD][usize::from(Some(seconds) == best)];
        Bar::new((*seconds).max(1).into())
            .text_value("")
            .label(Line::from(minutes(*seconds)))
            .style(ui.style(Role::Plain(colour)))
    };
    let block = frame("Latest wins, oldest first", MUTED, ui.theme).title_bottom(Line::from(
        ui.span(format!(" {} ", scoreboard::trend(times)), TEXT),
    ));
    BarChart::new(shown.iter().map(bar).collect::<Vec<_>>())
        .bar_width(BAR_WIDTH)
        .block(block)
        .render(area, ui.buffer);
}

impl Screen for TablePage {
    fn draw(&self, area: Rect, ui: &mut Ui) {
        let (table, count) = (&self.table, self.table.rows.len());
        if count == 0 {
            let none = "Your ten best will be listed here, once you have finished one.";
            return ui.render(ui.paragraph(&[Note::new(none, MUTED)], area.width), area);
        }
        ui.drawn.hints = vec![Hint::up_down("choose")];
        let times = table.times.get(self.chosen).filter(|it| !it.is_empty());
        let chart_height = times.map_or(0, |_| (area.height / 2).clamp(5, 14));
        let height = (count as u16 + 2).min(area.height - chart_height);
        let [list, chart] = rows(area, [Length(height), Length(chart_height)]);
        if let Some(times) = times {
            draw_chart(times, chart, ui);
        }
        let mut sheet = Sheet::new(table.headings, count, self.chosen);
        sheet.on_click = None;
        sheet.draw(list, ui, |index| {
            table.rows[index].iter().map(Note::from).collect()
        });
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Reply {
        list_act(&mut self.chosen, self.table.rows.len(), action)
    }

    fn select(&mut self, item: Item) {
        self.chosen = item.index();
    }
}
