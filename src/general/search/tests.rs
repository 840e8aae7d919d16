use std::collections::HashSet;
use std::sync::Arc;
use std::thread;

use super::*;
use crate::general::derived::PlainSum;
use crate::general::{
    Cell, Condition, Constraint, Digit, DigitSet, Kind, Puzzle, Rule, Rules, Shape,
};

/// A xorshift generator.
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 >> 16) as usize % bound
    }

    fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items = Vec::from_iter(items);
        (1..items.len()).for_each(|index| items.swap(index, self.below(index + 1)));
        items
    }

    fn digits(&mut self, shape: Shape) -> DigitSet {
        shape.digits().iter().filter(|_| self.below(2) == 0).collect()
    }
}

fn value(grid: &Grid, cell: Cell) -> i32 {
    grid.get(cell).unwrap().get().into()
}

/// Whether some digits meet a condition, straight from its definition.
fn meets(condition: &Condition, digits: &[Digit]) -> bool {
    let set = DigitSet::from_iter(digits.iter().copied());
    match condition {
        Condition::Distinct => set.len() == digits.len(),
        Condition::Among(allowed) => set.is_subset(*allowed),
        Condition::Pair(partners) => partners[digits[0].index()].contains(digits[1]),
        Condition::Sum { weights, total } => {
            let terms = weights.iter().zip(digits).map(|(weight, d)| weight * i32::from(d.get()));
            terms.sum::<i32>() == *total
        }
        Condition::OneOfSets(sets) => sets.contains(&set),
        Condition::Filter { values, .. } => digits.iter().any(|d| values[0] == u32::from(d.get())),
    }
}

/// Adds every completion of a grid to `found`, in ascending order, by trying every digit.
fn brute_force(rules: &Rules, grid: &mut Grid, empty: &[Cell], found: &mut Vec<Grid>) {
    let Some((&cell, rest)) = empty.split_first() else { return found.push(*grid) };
    for digit in rules.digits() {
        if rules.peers(cell).iter().any(|peer| grid.get(peer) == Some(digit)) {
            continue;
        }
        grid.set(cell, Some(digit));
        let is_broken = |constraint: &Constraint| {
            let digits: Option<Vec<_>> = constraint.cells.iter().map(|&c| grid.get(c)).collect();
            digits.is_some_and(|digits| !meets(&constraint.condition, &digits))
        };
        let mut with_cell = rules.constraints().iter().filter(|c| c.cells.contains(&cell));
        if !with_cell.any(is_broken) {
            brute_force(rules, grid, rest, found);
        }
        grid.set(cell, None);
    }
}

fn all_candidates(position: &Position) -> impl Iterator<Item = Candidate> {
    let of_cell = |cell| position.candidates(cell).iter().map(move |d| Candidate::new(cell, d));
    position.empty_cells().iter().flat_map(of_cell)
}

fn blank(rules: Arc<Rules>) -> Position {
    Puzzle::new(rules.clone(), Grid::empty(rules.shape())).start()
}

fn random_grid(shape: Shape, dice: &mut Dice) -> Grid {
    let position = blank(Rules::plain(shape));
    let preferred = dice.shuffled(all_candidates(&position));
    first_solution(&position, &preferred, &Cancel::new()).unwrap().unwrap()
}

/// Cages over some of the grid, each along a row and then down.
fn random_cages(grid: &Grid, dice: &mut Dice) -> Vec<Rule> {
    let mut free = grid.filled();
    let mut cages = Vec::new();
    while let Some(first) = free.first() {
        let mut cells = vec![first];
        for _ in 0..1 + dice.below(3) {
            let down = dice.below(2) as isize;
            let is_new = |&next: &Cell| cells.iter().all(|&cell| grid.get(cell) != grid.get(next));
            let next = cells[cells.len() - 1].offset(down, 1 - down);
            cells.extend(next.filter(|&next| free.contains(next)).filter(is_new));
        }
        free -= cells.iter().copied().collect();
        let total = cells.iter().map(|&cell| value(grid, cell) as u32).sum();
        if cages.is_empty() || dice.below(3) > 0 {
            cages.push(Rule::new(Kind::Cage, cells, [total]));
        }
    }
    cages
}

/// Regions that the grid obeys: its rows, after trading some cells with the same digit.
fn random_regions(grid: &Grid, dice: &mut Dice) -> Vec<Rule> {
    let side = grid.shape().side();
    let mut regions = vec![vec![Cell::at(0, 0); side]; side];
    grid.digits().for_each(|(cell, digit)| regions[cell.row()][digit.index()] = cell);
    for _ in 0..side {
        let (row, digit) = (dice.below(side - 1), dice.below(side));
        (regions[row][digit], regions[row + 1][digit]) =
            (regions[row + 1][digit], regions[row][digit]);
    }
    regions.into_iter().map(|cells| Rule::new(Kind::Region, cells, [])).collect()
}

/// A constraint with any condition, which the grid nearly always obeys.
fn random_constraint(grid: &Grid, dice: &mut Dice) -> Constraint {
    let shape = grid.shape();
    let mut cells = dice.shuffled(shape.cells());
    if dice.below(2) == 0 {
        cells.sort_by_key(|cell| cell.row());
    }
    cells.truncate(2 + dice.below(shape.side() - 1));
    let digit = |cell: Cell| grid.get(cell).unwrap();
    let held = DigitSet::from_iter(cells.iter().map(|&cell| digit(cell)));
    let condition = match dice.below(8) {
        0 => Condition::Among(held | dice.digits(shape)),
        1 => {
            cells.truncate(2);
            let mut partners = std::array::from_fn(|_| dice.digits(shape));
            partners[digit(cells[0]).index()].insert(digit(cells[1]));
            Condition::Pair(partners)
        }
        2 if held.len() == cells.len() => Condition::Distinct,
        3 if held.len() == cells.len() => {
            let others = (0..9).map(|_| dice.digits(shape)).filter(|set| set.len() == held.len());
            Condition::OneOfSets(others.chain([held]).collect())
        }
        4 => Condition::Filter {
            narrow: |values, possible| {
                possible.iter().any(|cell| cell.contains(Digit::new(values[0] as u8).unwrap()))
            },
            values: vec![digit(cells[0]).get().into()],
        },
        _ => {
            let choices = &[1, -1, 1, 2, -10, 3][..1 + dice.below(6)];
            let weights = Vec::from_iter(cells.iter().map(|_| choices[dice.below(choices.len())]));
            let terms = weights.iter().zip(&cells).map(|(weight, &c)| weight * value(grid, c));
            Condition::Sum { total: terms.sum::<i32>() + i32::from(dice.below(20) == 0), weights }
        }
    };
    Constraint { rule: 0, cells, condition }
}

#[test]
fn finds_what_brute_force_finds_under_random_constraints() {
    let (mut dice, cancel) = (Dice(1), Cancel::new());
    let mut by_count = [0; 3];
    for round in 0..400 {
        let shape = Shape::new([4, 5, 6, 9][round % 4]).unwrap();
        let solution = random_grid(shape, &mut dice);
        let mut list = random_cages(&solution, &mut dice);
        list.truncate(1 + dice.below(list.len() * 2));
        if dice.below(3) == 0 {
            list.extend(random_regions(&solution, &mut dice));
        }
        let more = (0..dice.below(6)).map(|_| random_constraint(&solution, &mut dice)).collect();
        let rules = Rules::new(shape, list).unwrap().with_constraints(more);
        let mut empty = dice.shuffled(shape.cells());
        empty.truncate(12 + shape.side() * 3);
        empty.sort();
        let mut givens = solution;
        empty.iter().for_each(|&cell| givens.set(cell, None));
        let position = Puzzle::new(rules.clone(), givens).start();

        let mut expected = Vec::new();
        brute_force(&rules, &mut givens, &empty, &mut expected);
        let obeys = |grid: &Grid, constraint: &Constraint| {
            let digits = constraint.cells.iter().map(|&cell| grid.get(cell).unwrap());
            meets(&constraint.condition, &Vec::from_iter(digits))
        };
        expected.retain(|grid| rules.constraints().iter().all(|one| obeys(grid, one)));
        by_count[expected.len().min(2)] += 1;

        let listed: Result<Vec<_>, _> = solutions(&position, &[], &cancel).collect();
        assert_eq!(listed.unwrap(), expected, "round {round}");
        assert_eq!(count(&position, u64::MAX, &cancel), Ok(expected.len() as u64));
        let has_other = expected.iter().any(|grid| *grid != solution);
        assert_eq!(has_other_solution(&position, &solution, 9999, &cancel), Ok(Some(has_other)));
    }
    assert!(by_count.iter().all(|&rounds| rounds >= 10), "{by_count:?}");
}

/// The falling diagonal that starts `offset` columns right of the main one.
fn diagonal(shape: Shape, offset: isize) -> Vec<Cell> {
    shape
        .cells()
        .iter()
        .filter(|cell| cell.column() as isize - cell.row() as isize == offset)
        .collect()
}

#[test]
fn diagonals_that_ask_too_much_of_their_boxes_need_no_guess() {
    // Three boxes have seven of the cells each, and so at most 42. With four nines that makes 162.
    let rule =
        |(offset, total)| Rule::new(Kind::LittleKiller, diagonal(Shape::CLASSIC, offset), [total]);
    let rules = Rules::new(Shape::CLASSIC, [(-1, 52), (0, 59), (1, 52)].map(rule).to_vec());
    assert_eq!(solve_as_variant(&blank(rules.unwrap()), &Cancel::new()), Ok((Verdict::None, 0)));
}

#[test]
fn combined_diagonals_lose_no_solution() {
    let (mut dice, shape) = (Dice(3), Shape::new(6).unwrap());
    let mut combined_count = 0;
    for round in 0..60 {
        let solution = random_grid(shape, &mut dice);
        let rule = |offset| {
            let cells = diagonal(shape, offset);
            let total: i32 = cells.iter().map(|&cell| value(&solution, cell)).sum();
            Rule::new(Kind::LittleKiller, cells, [total as u32])
        };
        let rules = Rules::new(shape, (-2..=1).map(rule).collect()).unwrap();
        combined_count += PlainSum::all_combined(&rules).len();
        let empty = Vec::from_iter(shape.cells().iter().filter(|_| dice.below(4) > 0));
        let mut givens = solution;
        empty.iter().for_each(|&cell| givens.set(cell, None));
        let position = Puzzle::new(rules.clone(), givens).start();

        let mut expected = Vec::new();
        brute_force(&rules, &mut givens, &empty, &mut expected);
        let found = count(&position, u64::MAX, &Cancel::new());
        assert_eq!(found, Ok(expected.len() as u64), "round {round}");
    }
    assert!(combined_count >= 10, "{combined_count}");
}

/// Arto Inkala's puzzle of 2012.
const HARD: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

#[test]
fn agrees_with_the_fast_solver() {
    let cancel = Cancel::new();
    let hard: crate::Grid = HARD.parse().unwrap();
    let mut puzzles = vec![hard];
    for (cell, digit) in hard.digits().step_by(4) {
        for replacement in [None, crate::Digit::new(digit.get() % 9 + 1)] {
            let mut changed = hard;
            changed.set(cell, replacement);
            puzzles.push(changed);
        }
    }
    for puzzle in puzzles {
        let position = Puzzle::from(puzzle).start();
        let (verdict, _) = solve_as_variant(&position, &cancel).unwrap();
        assert_eq!(verdict, fast::solve(&puzzle).into(), "{puzzle}");
        // These take many restarts, and none may lose a solution or meet one again.
        assert_eq!(count_as_variant(&position, 5000, &cancel), Ok(fast::count(&puzzle, 5000)));
    }
}

#[test]
fn counts_the_known_numbers_of_small_grids() {
    let count_of =
        |side| count(&blank(Rules::plain(Shape::new(side).unwrap())), !0, &Cancel::new());
    assert_eq!(count_of(4), Ok(288));
    // A 5x5 grid has no boxes, so these are the Latin squares.
    assert_eq!(count_of(5), Ok(161_280));
}

#[test]
fn a_split_search_meets_each_solution_once() {
    threads::set_limit(8);
    let (position, cancel) = (blank(Rules::plain(Shape::new(5).unwrap())), Cancel::new());
    let model = position.rules().model();
    let (mut found, mut finders) = (HashSet::new(), HashSet::new());
    let ending = Search::new(model, &cancel).run(&model.digits_of(&position), &mut |solution| {
        finders.insert(thread::current().id());
        let is_new = found.insert(solution.to_vec());
        if is_new { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    assert!(ending == Ok(Ending::Finished));
    assert_eq!(found.len(), 161_280);
    assert!(finders.len() > 1);

    // This one has dead ends, so its parts restart as well.
    let mut loose: crate::Grid = HARD.parse().unwrap();
    loose.set(crate::Cell::at(0, 0), None);
    let count = count_as_variant(&Puzzle::from(loose).start(), u64::MAX, &cancel);
    assert_eq!(count, Ok(fast::count(&loose, u64::MAX)));
}

#[test]
fn the_first_solution_follows_the_preferences() {
    let (position, cancel) = (blank(Rules::plain(Shape::new(4).unwrap())), Cancel::new());
    let mut all = Vec::new();
    let (rules, cells) = (position.rules(), Vec::from_iter(position.empty_cells()));
    brute_force(rules, &mut Grid::empty(rules.shape()), &cells, &mut all);
    let mut dice = Dice(2);
    for _ in 0..20 {
        let preferred = dice.shuffled(all_candidates(&position));
        let has_each = |grid: &&Grid| {
            Vec::from_iter(preferred.iter().map(|one| grid.get(one.cell) == Some(one.digit)))
        };
        let expected = all.iter().max_by_key(has_each).copied();
        assert_eq!(first_solution(&position, &preferred, &cancel), Ok(expected));
    }
}

#[test]
fn gives_up_at_its_bound() {
    let position = HARD.parse::<Puzzle>().unwrap().start();
    let cancel = Cancel::new();
    let Ok(Verdict::Unique(solution)) = solve(&position, &cancel) else { panic!("it has one") };
    assert_eq!(has_other_solution(&position, &solution, 3, &cancel), Ok(None));
    assert_eq!(has_other_solution(&position, &solution, u64::MAX, &cancel), Ok(Some(false)));
}

#[test]
fn an_endless_count_can_be_cancelled() {
    for shape in [Shape::CLASSIC, Shape::SAMURAI] {
        let cancel = Cancel::new();
        thread::scope(|scope| {
            let counting = scope.spawn(|| count(&blank(Rules::plain(shape)), u64::MAX, &cancel));
            cancel.cancel();
            assert_eq!(counting.join().unwrap(), Err(Cancelled));
        });
    }
}
