//! Solvers that try everything, and share no code with the games, to compare `check` with.

use std::collections::BTreeSet;

use super::super::{TextBoard, Trouble};
use crate::games::dice::Dice;
use crate::games::{Kind, Twist};
use crate::grid::{Grid, Pos, Size};

type Verdict = Result<(), Trouble>;

fn scent(board: &TextBoard, at: Pos, bed: Pos) -> Option<Pos> {
    (board.cells[at] != '~').then(|| at.toward(bed))
}

/// Whether some way of playing on from the end of `trail` wins, whichever of `beds` has the duck.
fn is_sure(board: &TextBoard, trail: &mut Vec<Pos>, beds: &[Pos], steps: u32) -> bool {
    let (at, hunter) = (trail[trail.len() - 1], board.find("H").next());
    let scents = BTreeSet::from_iter(beds.iter().map(|&bed| scent(board, at, bed)));
    scents.into_iter().all(|smelt| {
        let left = Vec::from_iter(
            beds.iter()
                .copied()
                .filter(|&bed| scent(board, at, bed) == smelt),
        );
        let has_it = trail.contains(&left[0]);
        if has_it && hunter.is_none_or(|hunter| hunter == at) {
            return true;
        }
        steps > 0
            && board.size().neighbours(at).any(|to| {
                if trail.contains(&to)
                    || board.cells[to] == '#'
                    || board.cells[to] == 'H' && !has_it
                {
                    return false;
                }
                trail.push(to);
                let wins = is_sure(board, trail, &left, steps - 1);
                trail.pop();
                wins
            })
    })
}

fn duck(board: &TextBoard) -> Verdict {
    let (start, steps) = (board.find("L").next().unwrap(), board.number.unwrap_or(60));
    let (mut beds, mut ducks) = (
        Vec::from_iter(board.find("BD")),
        Vec::from_iter(board.find("D")),
    );
    match ducks[..] {
        [duck] => beds.retain(|&bed| start.toward(bed) == start.toward(duck)),
        _ => ducks.clone_from(&beds),
    }
    let wins = |beds: &[Pos]| is_sure(board, &mut vec![start], beds, steps);
    match (ducks.iter().all(|&bed| wins(&[bed])), wins(&beds)) {
        (false, _) => Err(Trouble::NoAnswer),
        (true, false) => Err(Trouble::NeedsGuess),
        (true, true) => Ok(()),
    }
}

const SIGNS: [(char, i32, i32); 4] = [('↗', -1, 1), ('↘', 1, 1), ('↙', 1, -1), ('↖', -1, -1)];

fn chests(board: &TextBoard) -> Verdict {
    let side = board.size().width;
    let is_an_answer = |number: &i32| {
        let chests = Vec::from_iter(
            (0..side).map(|row| Pos::new(row, number / side.pow(row as u32) % side)),
        );
        let clash = |a: Pos, b: Pos| {
            a.col == b.col
                || a.distance(b) == 1
                || board.plots.as_ref().is_some_and(|it| it[a] == it[b])
        };
        let has_its_chest = |sign: Pos, rows, cols| {
            (1..side)
                .filter(|far| chests.contains(&sign.offset(far * rows, far * cols)))
                .count()
                == 1
        };
        chests
            .iter()
            .all(|&a| board.cells[a] == 'o' && chests.iter().all(|&b| a == b || !clash(a, b)))
            && SIGNS.iter().all(|&(sign, rows, cols)| {
                board
                    .cells
                    .cells_with(sign)
                    .into_iter()
                    .all(|at| has_its_chest(at, rows, cols))
            })
    };
    match (0..side.pow(side as u32)).filter(is_an_answer).count() {
        0 => Err(Trouble::NoAnswer),
        1 => Ok(()),
        _ => Err(Trouble::ManyAnswers),
    }
}

fn mines(board: &TextBoard) -> Verdict {
    let (size, [knight, apart]) = (board.size(), board.twists());
    let [start, cone] = ["S", "I"].map(|it| board.find(it).next().unwrap());
    let bits = |cells: &mut dyn Iterator<Item = Pos>| {
        cells.fold(0_u32, |all, it| all | 1 << (it.row * size.width + it.col))
    };
    let having = |test: &dyn Fn(Pos) -> bool| bits(&mut size.cells().filter(|&it| test(it)));
    let cells = |set: u32| {
        size.cells()
            .filter(move |it| set >> (it.row * size.width + it.col) & 1 == 1)
    };
    let counted = Grid::from_fn(size, |at| {
        having(&|it| {
            if knight {
                it.crow_flight(at) == 5
            } else {
                it.distance(at) == 1
            }
        })
    });
    let around = |set| having(&|it| cells(set).any(|at| it.distance(at) <= 1));
    let walk = |ground: u32| {
        size.cells().fold(having(&|it| it == start), |reached, _| {
            around(reached) & ground
        })
    };
    let (real, goal) = (bits(&mut board.find("*")), having(&|it| it == cone));
    let mut open = having(&|it| it.distance(start) <= u32::from(knight));
    let is_lawful = |laid: u32, open| {
        laid & (open | goal) == 0
            && !(apart && cells(laid).any(|a| cells(laid).any(|b| a.crow_flight(b) == 1)))
    };
    if !is_lawful(real, open) || walk(!real) & goal == 0 {
        return Err(Trouble::NoAnswer);
    }
    let mut worlds = Vec::from_iter(
        (0..1_u32 << size.area()).filter(|it| apart || it.count_ones() == real.count_ones()),
    );
    while around(walk(open)) & goal == 0 {
        let fits = |laid: u32| {
            cells(open)
                .all(|at| (laid & counted[at]).count_ones() == (real & counted[at]).count_ones())
        };
        worlds.retain(|&laid| is_lawful(laid, open) && fits(laid));
        let safe = !worlds.iter().fold(0, |any, laid| any | laid);
        let flooded = cells(open)
            .filter(|&at| real & counted[at] == 0)
            .fold(0, |all, at| all | counted[at]);
        let more = (safe & around(walk(open)) | flooded) & !open;
        if more == 0 {
            return Err(Trouble::NeedsGuess);
        }
        open |= more;
    }
    Ok(())
}

/// A board of these cells, with each of `once` in a place of its own.
fn random(kind: Kind, size: Size, cells: &str, once: &str, dice: &mut Dice) -> TextBoard {
    let cells = Vec::from_iter(cells.chars());
    let mut board = TextBoard::new(kind, Grid::from_fn(size, |_| dice.pick(&cells).unwrap()));
    let places = dice
        .sample(size.cells().collect(), once.chars().count())
        .unwrap();
    places
        .into_iter()
        .zip(once.chars())
        .for_each(|(pos, cell)| board.cells[pos] = cell);
    board
}

/// The board from left to right, from top to bottom, and over its diagonal.
fn mirror_images(board: &TextBoard) -> [TextBoard; 3] {
    let Size { width, height } = board.size();
    let image = |size: Size, from: &dyn Fn(Pos) -> Pos| {
        let turned = |cell: char| {
            let Some(&(_, rows, cols)) = SIGNS.iter().find(|it| it.0 == cell) else {
                return cell;
            };
            let (origin, tip) = (from(Pos::default()), from(Pos::new(rows, cols)));
            SIGNS
                .iter()
                .find(|it| origin.offset(it.1, it.2) == tip)
                .unwrap()
                .0
        };
        let mirror = |grid: &Grid<char>| Grid::from_fn(size, |pos| turned(grid[from(pos)]));
        TextBoard {
            cells: mirror(&board.cells),
            plots: board.plots.as_ref().map(mirror),
            ..board.clone()
        }
    };
    [
        image(board.size(), &|it| Pos::new(it.row, width - 1 - it.col)),
        image(board.size(), &|it| Pos::new(height - 1 - it.row, it.col)),
        image(Size::new(height, width), &|it| Pos::new(it.col, it.row)),
    ]
}

/// Each of the puzzle's three verdicts must come up often, or the comparison would prove little.
fn compare(solve: fn(&TextBoard) -> Verdict, make: impl Fn(&mut Dice) -> TextBoard) {
    let (mut dice, mut verdicts) = (Dice::new(7), Vec::new());
    for _ in 0..2_000 {
        let board = make(&mut dice);
        let wanted = solve(&board);
        for image in mirror_images(&board).into_iter().chain([board]) {
            assert_eq!(
                image.check().map(drop).map_err(|it| it.trouble),
                wanted,
                "{image}"
            );
        }
        verdicts.push(format!("{wanted:?}"));
    }
    verdicts.sort();
    let counts = Vec::from_iter(verdicts.chunk_by(PartialEq::eq).map(<[_]>::len));
    assert!(
        counts.len() == 3 && counts.iter().all(|&it| it >= 20),
        "{counts:?}"
    );
}

#[test]
fn check_agrees_on_small_woods() {
    compare(duck, |dice| {
        let size = dice
            .pick(&[(6, 1), (4, 2), (5, 2), (3, 3), (4, 3)])
            .unwrap();
        let once = dice
            .pick(&["LBB", "LBBB", "LDB", "LDBB", "LBH", "LBBH", "LDBH"])
            .unwrap();
        TextBoard {
            number: Some(dice.below(8) as u32).filter(|&steps| steps > 0 && steps < 7),
            ..random(Kind::Duck, Size::new(size.0, size.1), "....#~", once, dice)
        }
    });
}

#[test]
fn check_agrees_on_small_beaches() {
    compare(chests, |dice| {
        let (side, signs) = (
            4 + dice.below(2) as i32,
            dice.pick(&["", "", "↘", "↖", "↗↙"]).unwrap(),
        );
        let size = Size::new(side, side);
        let plots = (dice.below(2) == 0).then(|| {
            random(
                Kind::Hunt,
                size,
                &"ABCDE"[..side as usize],
                &"ABCDE"[..side as usize],
                dice,
            )
            .cells
        });
        TextBoard {
            plots,
            ..random(Kind::Hunt, size, "ooo.", signs, dice)
        }
    });
}

#[test]
fn check_agrees_on_small_fields() {
    compare(mines, |dice| {
        let size = dice.pick(&[(5, 2), (6, 2), (4, 3)]).unwrap();
        let twists: [&[Twist]; 5] = [
            &[],
            &[],
            &[Twist::Knight],
            &[Twist::Apart],
            &[Twist::Knight, Twist::Apart],
        ];
        TextBoard {
            named_twists: dice.pick(&twists).unwrap().to_vec(),
            ..random(Kind::Mines, Size::new(size.0, size.1), "...*", "SI", dice)
        }
    });
}
