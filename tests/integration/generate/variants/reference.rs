//! A slow, plain solver for the rules that are generated. It reads each rule's cells and values, and
//! uses none of the library's houses or constraints.

use gridwise::general::{Cell, Kind, Puzzle, Rule};

/// A test of the digits in some cells, where 0 is a blank. It fails once they break a rule.
struct Check {
    cells: Vec<Cell>,
    holds: Box<Test>,
}

type Test = dyn Fn(&[i32]) -> bool;

fn check(cells: &[Cell], holds: impl Fn(&[i32]) -> bool + 'static) -> Check {
    Check { cells: cells.to_vec(), holds: Box::new(holds) }
}

fn when_full(cells: &[Cell], holds: impl Fn(&[i32]) -> bool + 'static) -> Check {
    check(cells, move |digits| digits.contains(&0) || holds(digits))
}

fn distinct(cells: &[Cell]) -> Check {
    check(cells, |digits| {
        (0..digits.len()).all(|i| digits[i] == 0 || !digits[..i].contains(&digits[i]))
    })
}

fn steps(cells: &[Cell], holds: impl Fn(i32, i32) -> bool + Copy + 'static) -> Vec<Check> {
    cells.windows(2).map(|pair| when_full(pair, move |d| holds(d[0], d[1]))).collect()
}

fn rectangle(top: usize, left: usize, height: usize, width: usize) -> Vec<Cell> {
    (0..height * width).map(|i| Cell::at(top + i / width, left + i % width)).collect()
}

fn checks_of(rule: &Rule, puzzle: &Puzzle) -> Vec<Check> {
    let (cells, side) = (&rule.cells[..], puzzle.shape().side());
    let value = rule.value().unwrap_or(0) as i32;
    let all_apart = |step: [usize; 2], holds: fn(i32, i32) -> bool| {
        let (all, mut checks) = (rectangle(0, 0, side, side), Vec::new());
        for (&one, &other) in all.iter().flat_map(|one| all.iter().map(move |other| (one, other))) {
            let mut distance =
                [one.row().abs_diff(other.row()), one.column().abs_diff(other.column())];
            distance.sort_unstable();
            if one < other && distance == step {
                checks.extend(steps(&[one, other], holds));
            }
        }
        checks
    };
    let adds_up = || when_full(cells, move |digits| digits.iter().sum::<i32>() == value);
    match rule.kind {
        Kind::Region => vec![distinct(cells)],
        Kind::Diagonal => {
            let cell = |i| Cell::at(if value == 1 { i } else { side - 1 - i }, i);
            vec![distinct(&Vec::from_iter((0..side).map(cell)))]
        }
        Kind::Windows if side == 6 => vec![distinct(&rectangle(1, 1, 2, 3))],
        Kind::Windows => {
            [(1, 1), (1, 5), (5, 1), (5, 5)].map(|(r, c)| distinct(&rectangle(r, c, 3, 3))).into()
        }
        Kind::Cage => vec![distinct(cells), adds_up()],
        Kind::AntiKnight => all_apart([1, 2], |a, b| a != b),
        Kind::AntiKing => all_apart([1, 1], |a, b| a != b),
        Kind::NonConsecutive => all_apart([0, 1], |a, b| (a - b).abs() != 1),
        Kind::Thermometer => steps(cells, |a, b| a < b),
        Kind::Arrow => vec![when_full(&[cells, &rule.other_cells].concat(), |d| {
            d[0] == d[1..].iter().sum::<i32>()
        })],
        Kind::Difference => steps(cells, |a, b| (a - b).abs() == 1),
        Kind::Ratio => steps(cells, |a, b| a == 2 * b || b == 2 * a),
        Kind::Xv | Kind::LittleKiller => vec![adds_up()],
        Kind::Odd => vec![when_full(cells, |d| d[0] % 2 == 1)],
        Kind::Even => vec![when_full(cells, |d| d[0] % 2 == 0)],
        Kind::Whisper => steps(cells, move |a, b| 2 * (a - b).abs() >= side as i32),
        Kind::Renban => {
            let is_run =
                |d: &[i32]| d.iter().max().unwrap() - d.iter().min().unwrap() + 1 == d.len() as i32;
            vec![distinct(cells), when_full(cells, is_run)]
        }
        Kind::Sandwich => vec![when_full(cells, move |digits| {
            let filling = digits.split(|&d| d == 1 || d == side as i32).nth(1);
            filling.is_some_and(|filling| filling.iter().sum::<i32>() == value)
        })],
        other => panic!("{other:?} is not generated"),
    }
}

/// The number of solutions, up to 2, without the rules of one variant if that is given.
pub fn count(puzzle: &Puzzle, without: Option<&str>) -> usize {
    let (shape, mut checks) = (puzzle.shape(), Vec::new());
    let (side, (height, width)) = (shape.side(), shape.box_size().unwrap());
    for (corner, i) in shape.grids().iter().flat_map(|corner| (0..side).map(move |i| (corner, i))) {
        let (top, left) = (corner.row(), corner.column());
        checks.push(distinct(&rectangle(top + i, left, 1, side)));
        checks.push(distinct(&rectangle(top, left + i, side, 1)));
        if !puzzle.rules().variants().contains(&"jigsaw") {
            checks.push(distinct(&rectangle(
                top + i / height * height,
                left + i % height * width,
                height,
                width,
            )));
        }
    }
    for rule in puzzle.rules().list().iter().filter(|rule| Some(rule.kind.variant()) != without) {
        checks.extend(checks_of(rule, puzzle));
    }
    let mut digits = [0; Cell::COUNT];
    puzzle.givens().digits().for_each(|(cell, digit)| digits[cell.index()] = digit.get().into());
    let with_checks =
        |cell| (cell, Vec::from_iter(checks.iter().filter(|check| check.cells.contains(&cell))));
    let blanks = Vec::from_iter(puzzle.givens().empty_cells().iter().map(with_checks));
    search(&blanks, side as i32, &mut digits)
}

fn search(blanks: &[(Cell, Vec<&Check>)], side: i32, digits: &mut [i32]) -> usize {
    let mut best: Option<(Cell, Vec<i32>)> = None;
    for (cell, checks) in blanks {
        if digits[cell.index()] != 0 || best.as_ref().is_some_and(|(_, fits)| fits.len() <= 1) {
            continue;
        }
        let fits = |digit: &i32| {
            let digit_in =
                |other: &Cell| if other == cell { *digit } else { digits[other.index()] };
            checks
                .iter()
                .all(|check| (check.holds)(&Vec::from_iter(check.cells.iter().map(digit_in))))
        };
        let fits = Vec::from_iter((1..=side).filter(fits));
        if best.as_ref().is_none_or(|(_, fewest)| fits.len() < fewest.len()) {
            best = Some((*cell, fits));
        }
    }
    let Some((cell, fits)) = best else { return 1 };
    let mut count = 0;
    for digit in fits {
        if count < 2 {
            digits[cell.index()] = digit;
            count += search(blanks, side, digits);
        }
    }
    digits[cell.index()] = 0;
    count.min(2)
}
