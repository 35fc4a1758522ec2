//! Reading a file of boards. A fault names its line and its cause.

use super::board::{TextBoard, VERSION};
use super::forms::Form;
use crate::files::Fault;
use crate::games::Kind;
use crate::grid::{Grid, Size};
use crate::text::{counted, excerpt, listed, quoted, unknown};

/// What can be typed in place of a character that a keyboard lacks, or that an editor changes.
const SPELLINGS: [(&str, &str); 5] = [
    ("…", "..."),
    ("NE", "↗"),
    ("NW", "↖"),
    ("SE", "↘"),
    ("SW", "↙"),
];
const HOW_TO_BEGIN: &str =
    "a board begins with a line such as `huntcade duck 1`, unless it is only a square of letters";

#[derive(Clone, Copy)]
struct NumberedLine<'a> {
    number: usize,
    text: &'a str,
    follows_a_blank: bool,
}

impl NumberedLine<'_> {
    fn fault(self, problem: impl ToString) -> Fault {
        Fault::new(self.number, problem)
    }

    fn is_a_header(self) -> bool {
        self.text
            .split_whitespace()
            .next()
            .is_some_and(|word| word.eq_ignore_ascii_case("huntcade"))
    }
}

/// There is at least one board.
pub fn read(text: &str) -> Result<Vec<TextBoard>, Fault> {
    // A paste has the line ends of a keyboard.
    let text = text
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace('\u{feff}', "");
    let mut follows_a_blank = false;
    let mut lines = Vec::new();
    for (number, text) in (1..).zip(text.lines().map(str::trim)) {
        // A spreadsheet writes a blank row as commas.
        let is_blank = text.chars().all(is_a_gap);
        if !is_blank && !text.starts_with("//") {
            lines.push(NumberedLine {
                number,
                text,
                follows_a_blank,
            });
        }
        follows_a_blank = is_blank || follows_a_blank && text.starts_with("//");
    }
    let mut boards = Vec::new();
    for part in lines.chunk_by(|_, next| !next.is_a_header()) {
        if part[0].is_a_header() {
            boards.push(headed(part[0], &part[1..])?)
        } else {
            boards.extend(squares(part)?)
        }
    }
    if boards.is_empty() {
        return Err(Fault::new(1, format!("there is no board: {HOW_TO_BEGIN}")));
    }
    Ok(boards)
}

/// Bare squares of letters. Blank lines inside one do no harm, since its width says how high it is.
fn squares(mut lines: &[NumberedLine]) -> Result<Vec<TextBoard>, Fault> {
    let mut boards = Vec::new();
    while let Some(&first) = lines.first() {
        let side = plot_row(first)?.len();
        let ends_here = |rows: usize| {
            rows <= lines.len() && lines.get(rows).is_none_or(|next| next.follows_a_blank)
        };
        let rows = if ends_here(side) {
            side
        } else {
            (1..).find(|&rows| ends_here(rows)).unwrap_or(1)
        };
        let plots = plots(&lines[..rows])?;
        if rows != side {
            return Err(first.fault(format!(
                "{}. Put a blank line between two boards",
                not_square(plots.size())
            )));
        }
        let mounds = Grid::filled(plots.size(), 'o');
        boards.push(TextBoard {
            line: first.number,
            plots: Some(plots),
            ..TextBoard::new(Kind::Hunt, mounds)
        });
        lines = &lines[rows..];
    }
    Ok(boards)
}

fn headed(header: NumberedLine, lines: &[NumberedLine]) -> Result<TextBoard, Fault> {
    let kind = kind_of(header)?;
    let form = Form::of(kind);
    let mut board = TextBoard {
        line: header.number,
        ..TextBoard::new(kind, Grid::filled(Size::new(0, 0), '.'))
    };
    let (mut keys, mut rows, mut plot_rows) = (Vec::new(), Vec::new(), Vec::new());
    for &line in lines {
        let Some((key, value)) = line.text.split_once(':') else {
            if keys.iter().any(|key| key == "plots") {
                plot_rows.push(line)
            } else {
                rows.push(line)
            }
            continue;
        };
        let key = key.trim().to_lowercase();
        if keys.contains(&key) {
            return Err(line.fault(format!(
                "this board has {} twice. Begin the next board with `huntcade {kind} {VERSION}`",
                quoted(&key)
            )));
        }
        set(&mut board, &key, value.trim()).map_err(|problem| line.fault(problem))?;
        keys.push(key);
    }
    board.plots = (!plot_rows.is_empty())
        .then(|| plots(&plot_rows))
        .transpose()?;
    board.cells = match &board.plots {
        Some(plots) if rows.is_empty() => Grid::filled(plots.size(), 'o'),
        _ if rows.is_empty() => return Err(header.fault("this board has no rows of cells")),
        _ => grid(&rows, |line| cell_row(line, form))?,
    };
    if let Some(plots) = board
        .plots
        .as_ref()
        .filter(|plots| plots.size() != board.size())
    {
        return Err(plot_rows[0].fault(format!(
            "the plots are {}, but the board is {}",
            plots.size(),
            board.size()
        )));
    }
    if kind == Kind::Hunt && board.size().width != board.size().height {
        return Err(header.fault(not_square(board.size())));
    }
    for (cells, allowed, rule) in form.counts {
        let count = board.find(cells).count();
        if !allowed.contains(&count) {
            return Err(header.fault(format!("a board has {rule}, and this one has {count}")));
        }
    }
    Ok(board)
}

fn kind_of(header: NumberedLine) -> Result<Kind, Fault> {
    let [_, name, version] = header.text.split_whitespace().collect::<Vec<_>>()[..] else {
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

fn set(board: &mut TextBoard, key: &str, value: &str) -> Result<(), String> {
    // A save holds the text on one line, with a bar for each line end.
    let name = || {
        Some(excerpt(&Vec::from_iter(value.split_whitespace()).join(" ")).replace('|', "/"))
            .filter(|name| !name.is_empty())
    };
    match (key, board.kind, &Form::of(board.kind).number) {
        ("title", ..) => board.title = name(),
        ("author", ..) => board.author = name(),
        ("plots", Kind::Hunt, _) if value.is_empty() => {}
        ("plots", Kind::Hunt, _) => {
            return Err("the rows of the plots go on the lines after `plots:`".into());
        }
        ("twists", Kind::Mines, _) => {
            let names = board.kind.twists().map(<&str>::from);
            let words = Vec::from_iter(
                value
                    .split(is_a_gap)
                    .filter(|word| !word.is_empty())
                    .map(str::to_lowercase),
            );
            if let Some(word) = words.iter().find(|word| !names.contains(&word.as_str())) {
                return Err(unknown("twist", word, &names));
            }
            board.named_twists = board
                .kind
                .twists()
                .iter()
                .copied()
                .filter(|twist| words.contains(&twist.to_string()))
                .collect();
        }
        (_, _, Some((name, range))) if key == *name => {
            let number = value.parse().ok().filter(|number| range.contains(number));
            board.number = Some(number.ok_or_else(|| {
                format!(
                    "{name} must be a whole number from {} to {}, or be left out",
                    range.start(),
                    range.end()
                )
            })?);
        }
        (_, kind, _) => {
            let own = Form::of(kind).settings;
            return Err(unknown(
                "setting",
                key,
                &[&["title", "author"], own].concat(),
            ));
        }
    }
    Ok(())
}

fn grid(
    lines: &[NumberedLine],
    row: impl Fn(NumberedLine) -> Result<Vec<char>, Fault>,
) -> Result<Grid<char>, Fault> {
    let rows = lines
        .iter()
        .map(|&line| row(line))
        .collect::<Result<Vec<_>, _>>()?;
    let width = rows[0].len();
    if let Some((line, row)) = lines.iter().zip(&rows).find(|(_, row)| row.len() != width) {
        return Err(line.fault(format!(
            "this row has {}, but the first row, on line {}, has {width}",
            counted(row.len(), "cell"),
            lines[0].number
        )));
    }
    Ok(Grid::from_fn(
        Size::new(width as i32, rows.len() as i32),
        |pos| rows[pos.row as usize][pos.col as usize],
    ))
}

fn cell_row(line: NumberedLine, form: &Form) -> Result<Vec<char>, Fault> {
    let typed = SPELLINGS
        .iter()
        .filter(|(_, meant)| form.cells.iter().any(|&(cell, _)| meant.starts_with(cell)));
    let text = typed.fold(
        line.text.replace(is_a_gap, "").to_ascii_uppercase(),
        |text, (typed, meant)| text.replace(typed, meant),
    );
    text.chars()
        .map(|typed| {
            form.cells
                .iter()
                .map(|&(cell, _)| cell)
                .find(|cell| cell.eq_ignore_ascii_case(&typed))
                .ok_or_else(|| {
                    let cells = form
                        .cells
                        .iter()
                        .map(|(cell, meaning)| format!("{cell} for {meaning}"));
                    line.fault(
                        format!(
                            "{} is not a cell: use {}",
                            quoted(&typed.to_string()),
                            listed(cells, "or")
                        ) + if line.follows_a_blank {
                            ". If a new board begins here, give it a first line too"
                        } else {
                            ""
                        },
                    )
                })
        })
        .collect()
}

/// The plots take new letters, in reading order.
fn plots(lines: &[NumberedLine]) -> Result<Grid<char>, Fault> {
    let typed = grid(lines, plot_row)?;
    let mut names = Vec::new();
    Ok(Grid::from_fn(typed.size(), |pos| {
        let index = names
            .iter()
            .position(|&name| name == typed[pos])
            .unwrap_or(names.len());
        names.extend((index == names.len()).then_some(typed[pos]));
        char::from(b'A' + index as u8)
    }))
}

fn plot_row(line: NumberedLine) -> Result<Vec<char>, Fault> {
    // Ten plots or more may be numbered with two digits, and then gaps part the cells.
    let words = line.text.split(is_a_gap).filter(|word| !word.is_empty());
    let numbers: Option<Vec<u8>> = words
        .map(|word| word.parse().ok().filter(|&number| number < 36))
        .collect();
    if let Some(numbers) = numbers.filter(|numbers| numbers.len() >= 10) {
        return Ok(numbers
            .into_iter()
            .filter_map(|number| char::from_digit(number.into(), 36))
            .collect());
    }
    let cells = line.text.chars().filter(|&typed| !is_a_gap(typed));
    cells
        .map(|typed| match typed {
            _ if typed.is_ascii_alphanumeric() => Ok(typed.to_ascii_lowercase()),
            _ => Err(line.fault(format!(
                "{} is not the letter or digit of a plot. {}",
                quoted(&typed.to_string()),
                crate::text::capitalised(HOW_TO_BEGIN)
            ))),
        })
        .collect()
}

fn is_a_gap(character: char) -> bool {
    character.is_whitespace() || character == ','
}

fn not_square(size: Size) -> String {
    format!(
        "a board of chests is square, but this one has {} and {}",
        counted(size.width, "column"),
        counted(size.height, "row")
    )
}
