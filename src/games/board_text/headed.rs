//! Reading the boards that begin with a line such as `huntcade duck 1`.

use super::board::{TextBoard, VERSION};
use super::forms::Form;
use super::line::{Gap, Line, grid, is_a_gap};
use super::parts::Parts;
use super::squares::not_square;
use crate::files::Fault;
use crate::games::Kind;
use crate::grid::Grid;
use crate::text::{listed, quoted, unknown};

pub const HOW_TO_BEGIN: &str =
    "a board begins with a line such as `huntcade duck 1`, unless it is only a square of letters";
/// An empty cell of a spreadsheet.
const EMPTY: char = ' ';

/// Any words after a board's rows are left.
pub fn headed(lines: &[Line]) -> Vec<TextBoard> {
    let (mut boards, mut end) = (Vec::<TextBoard>::new(), 0);
    for own in lines.chunk_by(|_, next| !next.is_a_header() && next.gap < Gap::Board) {
        let start = end;
        end += own.len();
        if own[0].is_a_header() {
            let taken = boards.last().map_or(0, |it| it.last_line);
            let above = loose_above(lines, start, taken);
            let is_touching = lines.get(end).is_some_and(|it| it.gap == Gap::None);
            boards.push(board_at(own, above, is_touching));
        }
    }
    boards
}

/// The lines that lead up to `start` with no gap, and come after the last one `taken` by a board.
fn loose_above<'a>(lines: &'a [Line<'a>], start: usize, taken: usize) -> &'a [Line<'a>] {
    let pairs = lines[..=start].windows(2).rev();
    let loose = pairs.take_while(|pair| pair[0].number > taken && pair[1].gap == Gap::None);
    &lines[start - loose.count()..start]
}

fn board_at(lines: &[Line], above: &[Line], is_touching: bool) -> TextBoard {
    let header = lines[0];
    let (board, last_line) = match kind_of(header) {
        Ok(kind) => {
            let parts = Parts::of(lines, Form::of(kind), is_touching);
            let below = lines.iter().filter(|it| it.number > parts.last_line);
            let stray = above
                .iter()
                .chain(below)
                .find_map(|&it| stray_setting(it, Form::of(kind)));
            (
                stray.map_or_else(|| parts.board(header, kind), Err),
                parts.last_line,
            )
        }
        Err(fault) => {
            let own = lines[1..].iter().take_while(|it| it.gap == Gap::None);
            (Err(fault), own.last().unwrap_or(&header).number)
        }
    };
    board
        .unwrap_or_else(TextBoard::mistyped)
        .at(header.number, last_line)
}

/// To pass one over as words would make the board another puzzle.
fn stray_setting(line: Line, form: &Form) -> Option<Fault> {
    let mut words = line
        .text
        .split(|it: char| ":=".contains(it) || it.is_ascii_digit());
    let key = words.next()?.trim().to_lowercase();
    let key = form.setting_meant_by(line).unwrap_or(&key);
    let problem = || {
        format!("this is like a setting: put `{key}:` in the board, with no other words before it")
    };
    form.own_settings
        .contains(&key)
        .then(|| line.fault(problem()))
}

fn kind_of(header: Line) -> Result<Kind, Fault> {
    let [_, name, version] = Vec::from_iter(header.said())[..] else {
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

impl Parts<'_> {
    fn board(&self, header: Line, kind: Kind) -> Result<TextBoard, Fault> {
        let mut board = TextBoard::new(kind, Grid::filled(Default::default(), '.'));
        // A spreadsheet fills out every line, and quotes one that has a comma.
        let filler = header
            .text
            .trim_end_matches('"')
            .chars()
            .last()
            .filter(|it| ",;\t".contains(*it));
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
            let value = value.replace("\"\"", if filler.is_some() { "\"" } else { "\"\"" });
            set(&mut board, &key, &value).map_err(|problem| line.fault(problem))?;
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
        let spelt = |text: &str| form.spelt_out(&text.replace(is_a_gap, ""));
        let any_row = |test: &dyn Fn(&str) -> bool| self.rows.iter().any(|row| test(row.text));
        let parts_cells = |&mark: &char| {
            any_row(&|row| row.contains(mark))
                && !any_row(&|row| row.split(mark).any(|it| spelt(it).chars().count() > 1))
                // Where ground is typed, tabs only line things up.
                && !(mark == '\t' && any_row(&|row| row.contains('.')))
        };
        let separator = filler.or([',', ';', '|', '\t'].into_iter().find(parts_cells));
        let with_empties = |line: &Line| {
            let inside = line
                .text
                .trim_start()
                .strip_prefix('|')
                .unwrap_or(line.text);
            let fields = inside.split(|it| Some(it) == separator);
            String::from_iter(fields.map(|it| format!("{:1}", spelt(it))))
        };
        let mut rows = Vec::from_iter(self.rows.iter().map(|line| (line, with_empties(line))));
        while rows.pop_if(|(_, row)| row.trim().is_empty()).is_some() {}
        let width = rows
            .iter()
            .map(|(_, row)| row.trim_end().chars().count())
            .max()
            .unwrap_or(0);
        let rows = rows.iter().skip_while(|(_, row)| row.trim().is_empty());
        rows.map(|&(line, ref row)| {
            let cell = |typed| {
                form.cell(if typed == EMPTY { '.' } else { typed })
                    .ok_or(typed)
            };
            let cells: Result<_, _> = row.chars().take(width).map(cell).collect();
            Ok((
                line.number,
                cells.map_err(|typed| not_a_cell(typed, *line, form))?,
            ))
        })
        .collect()
    }
}

/// `capital` is how a character of the line was read.
fn not_a_cell(capital: char, line: Line, form: &Form) -> Fault {
    let first_word = line.words().next().unwrap_or_default();
    if let Some(name) = form
        .settings()
        .find(|it| it.eq_ignore_ascii_case(first_word))
    {
        return line.fault(format!(
            "a setting needs a colon after its name, as in `{name}:`"
        ));
    }
    let typed = line
        .text
        .chars()
        .find(|it| it.eq_ignore_ascii_case(&capital));
    let typed = quoted(&typed.unwrap_or(capital).to_string());
    let cells = form
        .cells
        .iter()
        .map(|(cell, meaning)| format!("{cell} for {meaning}"));
    line.fault(format!(
        "{typed} is not a cell: use {}",
        listed(cells, "or")
    ))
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
