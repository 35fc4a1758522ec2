//! Reading a board that begins with a line such as `huntcade duck 1`.

use super::board::{TextBoard, VERSION};
use super::forms::Form;
use super::line::{Line, grid, is_a_gap};
use super::squares::{not_square, plots_after};
use crate::files::Fault;
use crate::games::Kind;
use crate::grid::Grid;
use crate::text::{listed, quoted, unknown};

pub const HOW_TO_BEGIN: &str =
    "a board begins with a line such as `huntcade duck 1`, unless it is only a square of letters";
/// An empty cell of a spreadsheet.
const EMPTY: char = ' ';

/// A board's lines, by what they are for.
#[derive(Default)]
struct Parts<'a> {
    settings: Vec<Line<'a>>,
    rows: Vec<Line<'a>>,
    plots: Option<TextBoard>,
    last_line: usize,
}

/// The board that the first of `lines` begins. Any words after its rows are left.
pub fn headed(lines: &[Line]) -> TextBoard {
    let header = lines[0];
    let (board, last_line) = match kind_of(header) {
        Ok(kind) => {
            let parts = Parts::of(lines, Form::of(kind));
            (parts.board(header, kind), parts.last_line)
        }
        Err(fault) => (Err(fault), lines[lines.len() - 1].number),
    };
    TextBoard {
        line: header.number,
        last_line,
        ..board.unwrap_or_else(TextBoard::mistyped)
    }
}

fn kind_of(header: Line) -> Result<Kind, Fault> {
    let [_, name, version] = Vec::from_iter(header.words())[..] else {
        return Err(header.fault(HOW_TO_BEGIN));
    };
    let kind = Kind::named(name).map_err(|problem| header.fault(problem))?;
    match version.parse() {
        Ok(1..=VERSION) => Ok(kind),
        Ok(newer @ 1..) => Err(header.fault(format!(
            "version {newer} is from a newer release: upgrade Huntcade"
        ))),
        _ => Err(header.fault(HOW_TO_BEGIN)),
    }
}

impl<'a> Parts<'a> {
    fn of(lines: &[Line<'a>], form: &Form) -> Self {
        let share_of_cells = |line: &Line| {
            let typed = form.spelt_out(&line.text.replace(is_a_gap, ""));
            let cells = typed.chars().filter_map(|it| form.cell(it)).count();
            (100 * cells).checked_div(typed.chars().count())
        };
        let is_a_setting = |key: &str| {
            form.settings()
                .any(|it| strsim::damerau_levenshtein(it, key) < 2)
        };
        let mut parts = Self {
            last_line: lines[0].number,
            ..Self::default()
        };
        for (index, &line) in lines.iter().enumerate().skip(1) {
            let has_begun =
                parts.plots.is_some() || parts.rows.iter().any(|it| share_of_cells(it).is_some());
            let next = lines
                .get(index + 1)
                .filter(|it| !it.follows_a_blank && !it.is_a_fence());
            let is_before_a_row = next.map(|it| share_of_cells(it) == Some(100));
            match (line.setting(), share_of_cells(&line)) {
                _ if line.number <= parts.last_line || line.is_a_fence() && !has_begun => continue,
                (Some((key, _)), _) if !has_begun || key.len() < 12 && is_a_setting(&key) => {
                    parts.settings.push(line)
                }
                _ if line.is_a_fence() || parts.plots.is_some() => break,
                (_, None | Some(100)) => parts.rows.push(line),
                // A mistyped row is kept, for its fault. After a blank line it may be a bare square's first.
                (_, Some(51..)) if !line.follows_a_blank || is_before_a_row != Some(false) => {
                    parts.rows.push(line)
                }
                _ if !has_begun || !line.follows_a_blank && is_before_a_row == Some(true) => {
                    parts.rows.push(line)
                }
                _ => break,
            }
            parts.last_line = line.number;
            if line.setting().is_some_and(|(key, _)| key == "plots") && parts.plots.is_none() {
                let plots = parts.plots.insert(plots_after(line, &lines[index + 1..]));
                parts.last_line = plots.last_line;
            }
        }
        parts
    }

    fn board(&self, header: Line, kind: Kind) -> Result<TextBoard, Fault> {
        let mut board = TextBoard::new(kind, Grid::filled(Default::default(), '.'));
        // A spreadsheet fills out every line, and quotes one that has a comma.
        let filler = header.text.chars().last().filter(|it| ",;\t".contains(*it));
        let mut keys = Vec::new();
        for (line, (key, value)) in self
            .settings
            .iter()
            .filter_map(|it| Some((it, it.setting()?)))
        {
            if keys.contains(&key) {
                let next = format!("Begin the next board with `huntcade {kind} {VERSION}`");
                return Err(line.fault(format!("this board has {} twice. {next}", quoted(&key))));
            }
            let value = value.trim_matches(|it: char| {
                it.is_whitespace() || filler.is_some_and(|filler| it == filler || it == '"')
            });
            set(&mut board, &key, value).map_err(|problem| line.fault(problem))?;
            keys.push(key);
        }
        let rows = self.cells(filler, Form::of(kind))?;
        board.cells = match &self.plots {
            Some(TextBoard {
                fault: Some(fault), ..
            }) => return Err(fault.clone()),
            Some(plots) if rows.is_empty() => plots.cells.clone(),
            _ if rows.is_empty() => return Err(header.fault("this board has no rows of cells")),
            _ => grid(&rows)?,
        };
        if let Some(plots) = self.plots.as_ref().filter(|it| it.size() != board.size()) {
            let problem = format!(
                "the plots are {}, but the board is {}",
                plots.size(),
                board.size()
            );
            return Err(Fault::new(plots.line, problem));
        }
        board.plots = self.plots.as_ref().and_then(|it| it.plots.clone());
        if kind == Kind::Hunt && board.size().width != board.size().height {
            return Err(header.fault(not_square(board.size())));
        }
        match board.broken_rule() {
            Some((rule, count)) => {
                Err(header.fault(format!("a board has {rule}, and this one has {count}")))
            }
            None => Ok(board),
        }
    }

    /// A spreadsheet's empty cells are bare ground, but for those to the right, above and below.
    fn cells(&self, filler: Option<char>, form: &Form) -> Result<Vec<(usize, Vec<char>)>, Fault> {
        let parts_cells = |it: &char| self.rows.iter().any(|row| row.text.trim().contains(*it));
        let separator = filler
            .or([',', ';', '\t'].into_iter().find(parts_cells))
            .unwrap_or(',');
        let typed = |line: &Line| {
            let fields = line
                .text
                .split(separator)
                .map(|it| it.replace(is_a_gap, ""));
            String::from_iter(fields.map(|it| format!("{:1}", form.spelt_out(&it))))
        };
        let mut rows = Vec::from_iter(self.rows.iter().map(|line| (line, typed(line))));
        while rows.pop_if(|(_, row)| row.trim().is_empty()).is_some() {}
        let width = rows
            .iter()
            .map(|(_, row)| row.trim_end().chars().count())
            .max()
            .unwrap_or(0);
        let rows = rows.iter().skip_while(|(_, row)| row.trim().is_empty());
        rows.map(|(line, row)| {
            let cell = |typed| {
                form.cell(if typed == EMPTY { '.' } else { typed })
                    .ok_or_else(|| {
                        let cells = form
                            .cells
                            .iter()
                            .map(|(cell, meaning)| format!("{cell} for {meaning}"));
                        line.fault(format!(
                            "{} is not a cell: use {}",
                            quoted(&typed.to_string()),
                            listed(cells, "or")
                        ))
                    })
            };
            Ok((
                line.number,
                row.chars()
                    .take(width)
                    .map(cell)
                    .collect::<Result<_, _>>()?,
            ))
        })
        .collect()
    }
}

fn set(board: &mut TextBoard, key: &str, value: &str) -> Result<(), String> {
    let form = Form::of(board.kind);
    match (key, board.kind, &form.number) {
        _ if board.name(key, value) => {}
        ("plots", Kind::Hunt, _) if value.is_empty() => {}
        ("plots", Kind::Hunt, _) => {
            return Err("the rows of the plots go on the lines after `plots:`".into());
        }
        ("twists", Kind::Mines, _) => {
            let (names, value) = (board.kind.twists().map(<&str>::from), value.to_lowercase());
            let mut words = value.split(is_a_gap).filter(|word| !word.is_empty());
            if let Some(word) = words.find(|word| !names.contains(word)) {
                return Err(unknown("twist", word, &names));
            }
            let twists = board.kind.twists().iter().copied();
            board.named_twists = twists
                .filter(|&it| value.contains(<&str>::from(it)))
                .collect();
        }
        (_, _, Some((name, range))) if key == *name => {
            let (least, most) = range.clone().into_inner();
            let wanted =
                format!("{name} must be a whole number from {least} to {most}, or be left out");
            let number = value.trim_matches(is_a_gap).parse().ok();
            board.number = Some(number.filter(|it| range.contains(it)).ok_or(wanted)?);
        }
        _ => return Err(unknown("setting", key, &Vec::from_iter(form.settings()))),
    }
    Ok(())
}
