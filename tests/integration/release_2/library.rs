//! Every public item that release 2 added to the library, with its signature. Nothing here runs: a
//! break fails to compile. No line is ever changed to make a change pass.

// Each item exists only to be type-checked.
#![allow(dead_code, clippy::type_complexity)]

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io::Read;
use std::str::FromStr;

use gridwise::{Cancel, Cancelled, Candidate, Cell, CellSet, Digit, DigitSet, Grid, Position};

use crate::release_1::library::*;

mod search {
    use gridwise::search::{self, Verdict};

    use super::*;

    functions! {
        search::solve_position(&Position) -> Verdict;
        search::count_position(&Position, u64) -> u64;
    }
}

mod textbook {
    use gridwise::House;
    use gridwise::textbook::{
        Algorithm, Backtracker, Choice, Constraint, Counts, Order, SearchEvent, TreeSearch,
        completions_of_position,
    };

    use super::*;

    implements! {
        Algorithm: [Copy + Eq + Hash + Debug];
        Choice: [Copy + Eq + Debug];
        Constraint: [Copy + Eq + Hash + Debug + Display];
        SearchEvent: [Copy + Eq + Debug];
        TreeSearch: [Clone + Debug + Iterator<Item = SearchEvent>];
    }

    fields!(Counts { guesses: u64, updates: u64 });
    variants!(Algorithm: Propagate DancingLinks);
    variants!(SearchEvent: Solved);

    const_functions! {
        Choice::constraint(choice: Choice) -> Constraint;
        Choice::is_guess(choice: Choice) -> bool;
        SearchEvent::name(event: SearchEvent) -> &'static str;
    }

    functions! {
        Algorithm::Backtrack(Order) -> Algorithm;
        Backtracker::from_position(&Position, Order) -> Backtracker;
        Choice::option_after(Choice, Candidate) -> Option<Candidate>;
        Choice::option_name(Choice, Candidate) -> String;
        Constraint::Cell(Cell) -> Constraint;
        Constraint::House(House, Digit) -> Constraint;
        SearchEvent::Choose(Choice) -> SearchEvent;
        SearchEvent::Place(Candidate, Choice) -> SearchEvent;
        SearchEvent::DeadEnd(Constraint) -> SearchEvent;
        SearchEvent::Undo(Candidate, Choice) -> SearchEvent;
        SearchEvent::title(SearchEvent, Algorithm) -> String;
        SearchEvent::reason(SearchEvent, Algorithm) -> String;
        TreeSearch::new(&Position, Algorithm) -> TreeSearch;
        TreeSearch::grid(&TreeSearch) -> &Grid;
        TreeSearch::counts(&TreeSearch) -> Counts;
    }

    fn has_no_other_variant(constraint: Constraint) {
        let (Constraint::Cell(_) | Constraint::House(..)) = constraint;
    }

    fn iterators(start: &Position, order: Order, algorithm: Algorithm, choice: Choice) {
        yields_without_borrowing::<Grid>(completions_of_position(start, order));
        yields_without_borrowing::<Grid>(algorithm.completions(start));
        yields::<Candidate>(choice.options().clone());
    }
}

mod logic {
    use gridwise::logic::{
        self, CandidateLink, Difficulty, Ladder, Lesson, NamedSet, Picture, Step, Technique, Tutor,
        UnknownLadder, Unrated,
    };

    use super::*;

    implements! {
        CandidateLink: [Clone + Eq + Debug];
        Ladder: [Copy + Default + Eq + Debug + Display + FromStr<Err = UnknownLadder>];
        NamedSet: [Copy + Eq + Debug];
        UnknownLadder: [Clone + Eq + Error];
    }

    const _: Ladder = Ladder::NEWEST;
    const _: &[&str] = Lesson::TERMS;
    fields!(CandidateLink { from: Vec<Candidate>, to: Vec<Candidate>, is_strong: bool });
    fields!(NamedSet { name: char, cells: CellSet, digits: DigitSet });
    fields!(Picture { sets: Vec<NamedSet>, links: Vec<CandidateLink> });
    fields!(Picture { cites: Vec<usize>, depth: usize });
    variants!(Technique:
        MWing SWing LWing HWing WxyzWing Medusa3d Fireworks ExtendedRectangle SkLoop Msls Tridagon
        JuniorExocet
    );

    functions! {
        logic::rate_position(&Position, &Cancel) -> Result<Difficulty, Unrated>;
        Ladder::first_with(Technique) -> Option<Ladder>;
        Ladder::contains(Ladder, Technique) -> bool;
        Step::eureka(&Step) -> String;
        Tutor::from_position(&Position, &Cancel) -> Tutor;
        Tutor::with_ladder(Tutor, Ladder) -> Tutor;
        Tutor::shortest_path(&Tutor, &Position) -> Result<Vec<Step>, Cancelled>;
    }

    fn rungs(ladder: Ladder) -> impl DoubleEndedIterator<Item = Technique> + ExactSizeIterator {
        ladder.techniques()
    }
}

mod generate {
    use gridwise::generate::{self, Request};
    use gridwise::logic::{Ladder, Technique};

    use super::*;

    fields!(Request { hard_steps: usize, ladder: Option<Ladder> });

    functions! {
        generate::practice_on(Ladder, Technique, u64, &Cancel)
            -> Result<Option<Position>, Cancelled>;
    }
}

mod formats {
    use gridwise::formats::{Notation, Reader, Record};
    use gridwise::variants::Puzzle;

    use super::*;

    implements! { Record: [for<'a> From<&'a Position>]; }
    variants!(Notation: Line FPuzzles);

    functions! {
        Notation::write_record(Notation, &Record) -> String;
        Notation::keeps(Notation, &Record) -> bool;
        Record::grid(&Record) -> Grid;
        Record::has_progress(&Record) -> bool;
        Record::seed(&Record) -> Option<u64>;
        Record::index(&Record) -> Option<u64>;
        Record::is_sukaku(&Record) -> bool;
        Record::is_classic(&Record) -> bool;
        Record::puzzle(&Record) -> Puzzle;
    }

    fn takes_any_closure(grid: &Grid, marks: impl Fn(Cell) -> Option<DigitSet>) -> Record {
        Record::from_game(grid, grid, marks)
    }

    fn reads_any_input<R: Read>(input: R) -> Reader<R> {
        Reader::with_variants(input)
    }
}

mod variants {
    use gridwise::generate::{Refusal, Request};
    use gridwise::logic::{Ladder, Rating, Role, Technique};
    use gridwise::variants::{
        Candidate, Cell, Digit, Generated, Generator, Grid, Position, Puzzle, RuleError, Shape,
        Step, Tutor, Variety, Verdict, solve,
    };

    use super::*;

    implements! {
        Candidate: [Copy + Ord + Hash + Debug + From<gridwise::Candidate>];
        Cell: [Copy + Ord + Hash + Debug + Display + FromStr<Err = RuleError>];
        Cell: [From<gridwise::Cell>];
        Digit: [Copy + Ord + Hash + Debug + Display + From<gridwise::Digit>];
        Generated: [Clone + Debug];
        Generator: [Clone + Debug];
        Grid: [Copy + Ord + Hash + Debug + Display + From<gridwise::Grid>];
        Position: [Clone + Eq + Hash + Debug + for<'a> From<&'a gridwise::Position>];
        Puzzle: [Clone + Eq + Hash + Debug + Display + FromStr<Err = RuleError>];
        Puzzle: [From<gridwise::Grid>];
        RuleError: [Clone + Eq + Error];
        Shape: [Copy + Ord + Hash + Debug + Display + FromStr<Err = RuleError>];
        Step: [Clone + Debug];
        Tutor: [Clone + Debug];
        Variety: [Clone + Default + Eq + Hash + Debug + Display];
        Verdict: [Copy + Eq + Debug + From<gridwise::search::Verdict>];
    }

    const _: fn(Cell, Digit) -> Candidate = |cell, digit| Candidate { cell, digit };
    only_variants!(Verdict: Unique(Grid) Multiple None Invalid);

    const_functions! {
        Candidate::new(cell: Cell, digit: Digit) -> Candidate;
        Cell::new(row: usize, column: usize) -> Option<Cell>;
        Cell::row(cell: Cell) -> usize;
        Cell::column(cell: Cell) -> usize;
        Digit::new(value: u8) -> Option<Digit>;
        Digit::get(digit: Digit) -> u8;
        Grid::shape(grid: &Grid) -> Shape;
        Grid::get(grid: &Grid, cell: Cell) -> Option<Digit>;
        Position::grid(position: &Position) -> &Grid;
        Position::has(position: &Position, candidate: Candidate) -> bool;
        Puzzle::givens(puzzle: &Puzzle) -> &Grid;
        Shape::side(shape: Shape) -> usize;
        Shape::extent(shape: Shape) -> usize;
    }

    functions! {
        solve(&Position, &Cancel) -> Result<Verdict, Cancelled>;
        Generated::puzzle(&Generated) -> Puzzle;
        Generated::solution(&Generated) -> Grid;
        Generator::new(&Variety, &Request) -> Result<Generator, Refusal>;
        Generator::generate(&Generator, u64, u64, &Cancel) -> Result<Generated, Cancelled>;
        Position::place(&mut Position, Candidate);
        Puzzle::start(&Puzzle) -> Position;
        Shape::contains(Shape, Cell) -> bool;
        Step::technique(&Step) -> Technique;
        Step::placements(&Step) -> &[Candidate];
        Step::eliminations(&Step) -> &[Candidate];
        Step::difficulty(&Step) -> Rating;
        Step::apply(&Step, &mut Position);
        Step::title(&Step) -> String;
        Step::text(&Step) -> String;
        Step::eureka(&Step) -> String;
        Step::label(&Step, Role) -> &'static str;
        Tutor::new(&Puzzle, Ladder, &Cancel) -> Tutor;
        Tutor::next_step(&Tutor, &Position) -> Result<Option<Step>, Cancelled>;
        Tutor::path(&Tutor, &Position) -> Result<Vec<Step>, Cancelled>;
        Variety::new(usize, &[&str]) -> Result<Variety, Refusal>;
    }

    fn pictures(step: &Step) -> Vec<(String, Vec<(Candidate, Role)>)> {
        let pictures = [step.clue(), step.picture()].into_iter().chain(step.walk());
        pictures.map(|picture| (picture.text, picture.marks)).collect()
    }
}
