//! Reading the boards that begin with a line such as `huntcade duck 1`.

use super::board::{TextBoard, VERSION};
use super::forms::Form;
use super::line::{Gap, Line, grid, is_a_gap};
use super::parts::Parts;
use super::spreadsheet::Spreadsheet;
use super::squares::not_square;
use crate::files::Fault;
use crate::games::Kind;
use crate::grid::Grid;
use crate::text::{listed, quoted, unknown};

pub const HOW_TO_BEGIN: &str =
    "a board begins with a line such as `huntcade duck 1`, unless it is only a square of letters";

/// Any words after a board's rows are ignored.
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
    // The editor and Quest call this puzzle by that name.
    let name = if name.eq_ignore_ascii_case("chests") {
        "hunt"
    } else {
        name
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
        let sheet = Spreadsheet::of(header);
        self.set_all(&mut board, sheet)?;
        let rows = self.cells(sheet, Form::of(kind))?;
        board.cells = match &self.plots {
            Some(TextBoard {
                fault: Some(fault), ..
            }) => return Err(fault.clone()),
            Some(plots) if rows.is_empty() => plots.cells.clone(),
            _ if rows.is_empty() => return Err(header.fault("this board has no rows of cells")),
            _ => grid(&rows)?,
        };
        board.plots = self.plots.as_ref().and_then(|it| it.plots.clone());
        self.check_the_shape(&board, header).map(|()| board)
    }

    fn set_all(&self, board: &mut TextBoard, sheet: Spreadsheet) -> Result<(), Fault> {
        let mut keys = Vec::new();
        for line in &self.settings {
            let (key, value) = line.setting().unwrap_or_default();
            if keys.contains(&key) {
                let next = format!(
                    "Begin the next board with `huntcade {} {VERSION}`",
                    board.kind
                );
                return Err(line.fault(format!("this board has {} twice. {next}", quoted(&key))));
            }
            set(board, &key, &sheet.value(value)).map_err(|problem| line.fault(problem))?;
            keys.push(key);
        }
        Ok(())
    }

    /// Each row comes with its line's number.
    fn cells(&self, sheet: Spreadsheet, form: &Form) -> Result<Vec<(usize, Vec<char>)>, Fault> {
        let read = |(line, row): (Line, String)| {
            let cell = |typed| {
                form.cell(typed)
                    .ok_or_else(|| not_a_cell(typed, line, form))
            };
            Ok((
                line.number,
                row.chars().map(cell).collect::<Result<_, _>>()?,
            ))
        };
        sheet.rows(&self.rows, form).into_iter().map(read).collect()
    }

    fn check_the_shape(&self, board: &TextBoard, header: Line) -> Result<(), Fault> {
        let size = board.size();
        if let Some(plots) = self.plots.as_ref().filter(|it| it.size() != size) {
            let problem = format!("the plots are {}, but the board is {size}", plots.size());
            return Err(Fault::new(plots.line, problem));
        }
        if board.kind == Kind::Hunt && size.width != size.height {
            return Err(header.fault(not_square(size)));
        }
        match board.broken_rule() {
            Some((rule, count)) => {
                Err(header.fault(format!("a board has {rule}, and this one has {count}")))
            }
            None => Ok(()),
        }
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
