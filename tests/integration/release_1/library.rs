//! Every public item of release 1's library, with its signature. Nothing here runs: a break fails
//! to compile.
//!
//! It was written from release 1's source and compiled against it. Later items get no line here,
//! and no line is ever changed to make a change pass.

// Each item exists only to be type-checked.
#![allow(dead_code, clippy::type_complexity)]

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io::Read;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not, RangeInclusive, Sub, SubAssign};
use std::str::FromStr;

use gridwise::{
    Cancel, Cancelled, Candidate, Cell, CellSet, Clash, Digit, DigitSet, Grid, House, HouseKind,
    HouseSet, Members, ParseGridError, Position,
};

/// Each function has exactly this signature.
macro_rules! functions {
    ($($($path:ident)::+($($parameter:ty),*) $(-> $result:ty)?;)*) => {
        $(const _: fn($($parameter),*) $(-> $result)? = $($path)::+;)*
    };
}

/// Each function has exactly this signature, and a `const fn` can call it.
macro_rules! const_functions {
    ($($($path:ident)::+($($name:ident: $parameter:ty),*) $(-> $result:ty)?;)*) => {
        functions! { $($($path)::+($($parameter),*) $(-> $result)?;)* }
        $(const _: () = {
            const fn call($($name: $parameter),*) $(-> $result)? {
                $($path)::+($($name),*)
            }
        };)*
    };
}

/// Each type implements these traits, and also the auto traits `Send`, `Sync` and `Unpin`.
macro_rules! implements {
    ($($type:ty: [$($bounds:tt)*];)*) => {
        $(const _: () = {
            const fn check<T: Send + Sync + Unpin + $($bounds)*>() {}
            check::<$type>()
        };)*
    };
}

/// The struct has these public fields.
macro_rules! fields {
    ($type:ty { $($name:ident: $field:ty),* $(,)? }) => {
        $(const _: fn(&mut $type) -> &mut $field = |value| &mut value.$name;)*
    };
}

/// The enum has these variants, and may have more.
macro_rules! variants {
    ($type:ident: $($variant:ident)*) => {
        const _: &[$type] = &[$($type::$variant),*];
    };
}

/// The enum has only these variants, so a `match` on it needs no other arm.
macro_rules! only_variants {
    ($type:ident: $($variant:ident $(($payload:ty))?)*) => {
        const _: fn($type) = |value| match value {
            $($type::$variant { .. } => {})*
        };
        $(const _: $(fn($payload) ->)? $type = $type::$variant;)*
    };
}

pub(crate) use {const_functions, fields, functions, implements, only_variants, variants};

// A function that returns `impl Trait` is passed to one of these, which name what it promises.
pub fn yields<T>(_: impl Iterator<Item = T> + Send + Sync) {}
pub fn yields_without_borrowing<T>(_: impl Iterator<Item = T> + Send + Sync + 'static) {}
fn yields_from_both_ends<T>(_: impl DoubleEndedIterator<Item = T> + Clone + Send + Sync) {}

mod board {
    use super::*;

    implements! {
        Cancel: [Clone + Debug + Default];
        Cancelled: [Copy + Eq + Error];
        Candidate: [Copy + Ord + Hash + Debug];
        Cell: [Copy + Ord + Hash + Debug + Display];
        Clash: [Copy + Eq + Debug + Display];
        Digit: [Copy + Ord + Hash + Debug + Display];
        Grid: [Copy + Ord + Hash + Debug + Display + FromStr<Err = ParseGridError>];
        House: [Copy + Ord + Hash + Debug + Display];
        HouseKind: [Copy + Eq + Hash + Debug + Display];
        ParseGridError: [Clone + Eq + Error];
        Position: [Clone + Eq + Hash + Debug];
    }

    const _: Cancelled = Cancelled;
    const _: Grid = Grid::EMPTY;
    const _: fn(Cell, Digit) -> Candidate = |cell, digit| Candidate { cell, digit };
    fields!(Clash { cells: [Cell; 2], digit: Digit, house: House });
    only_variants!(HouseKind: Row Column Box);

    const_functions! {
        Candidate::new(cell: Cell, digit: Digit) -> Candidate;
        Cell::new(index: usize) -> Option<Cell>;
        Cell::at(row: usize, column: usize) -> Cell;
        Cell::index(cell: Cell) -> usize;
        Cell::row(cell: Cell) -> usize;
        Cell::column(cell: Cell) -> usize;
        Cell::block(cell: Cell) -> usize;
        Cell::houses(cell: Cell) -> [House; 3];
        Digit::new(value: u8) -> Option<Digit>;
        Digit::get(digit: Digit) -> u8;
        Digit::index(digit: Digit) -> usize;
        Grid::get(grid: &Grid, cell: Cell) -> Option<Digit>;
        House::row(number: usize) -> House;
        House::column(number: usize) -> House;
        House::block(number: usize) -> House;
        House::kind(house: House) -> HouseKind;
        House::number(house: House) -> usize;
        House::cells(house: House) -> CellSet;
        Position::grid(position: &Position) -> &Grid;
        Position::givens(position: &Position) -> CellSet;
        Position::empty_cells(position: &Position) -> CellSet;
        Position::candidates(position: &Position, cell: Cell) -> DigitSet;
        Position::places(position: &Position, digit: Digit) -> CellSet;
        Position::has(position: &Position, candidate: Candidate) -> bool;
    }

    functions! {
        Cancel::new() -> Cancel;
        Cancel::cancel(&Cancel);
        Cancel::check(&Cancel) -> Result<(), Cancelled>;
        Cell::peers(Cell) -> CellSet;
        Cell::sees(Cell, Cell) -> bool;
        Grid::set(&mut Grid, Cell, Option<Digit>);
        Grid::filled(&Grid) -> CellSet;
        Grid::restricted_to(&Grid, CellSet) -> Grid;
        Grid::to_ascii(&Grid) -> [u8; 81];
        ParseGridError::Length(usize) -> ParseGridError;
        ParseGridError::Character(char) -> ParseGridError;
        Position::new(&Grid) -> Position;
        Position::puzzle(&Position) -> Grid;
        Position::place(&mut Position, Candidate);
        Position::eliminate(&mut Position, Candidate);
    }

    fn iterators(grid: &Grid) {
        yields_from_both_ends::<Cell>(Cell::all());
        yields_from_both_ends::<Digit>(Digit::all());
        yields_from_both_ends::<House>(House::all());
        yields::<(Cell, Digit)>(grid.digits());
        yields::<Clash>(grid.clashes());
    }

    macro_rules! sets {
        ($($set:ident of $member:ident),*) => {$(
            implements! {
                $set: [Copy + Default + Ord + Hash + Debug];
                $set: [BitOr<Output = $set> + BitAnd<Output = $set> + Sub<Output = $set>];
                $set: [BitOrAssign + BitAndAssign + SubAssign + Not<Output = $set>];
                $set: [From<$member> + FromIterator<$member>];
                $set: [IntoIterator<Item = $member, IntoIter = Members<$set>>];
                Members<$set>: [Clone + Debug + Iterator<Item = $member>];
            }
            const _: [$set; 2] = [$set::EMPTY, $set::ALL];
            const_functions! {
                $set::len(set: $set) -> usize;
                $set::is_empty(set: $set) -> bool;
                $set::contains(set: $set, member: $member) -> bool;
                $set::is_subset(set: $set, other: $set) -> bool;
                $set::intersects(set: $set, other: $set) -> bool;
                $set::insert(set: &mut $set, member: $member);
                $set::remove(set: &mut $set, member: $member);
                $set::first(set: $set) -> Option<$member>;
                $set::only(set: $set) -> Option<$member>;
                $set::iter(set: $set) -> Members<$set>;
            }
        )*};
    }

    sets!(CellSet of Cell, DigitSet of Digit, HouseSet of House);
}

mod search {
    use gridwise::search::{self, Verdict};

    use super::*;

    implements! { Verdict: [Copy + Eq + Debug]; }
    only_variants!(Verdict: Unique(Grid) Multiple None Invalid);

    functions! {
        search::solve(&Grid) -> Verdict;
        search::solve_all(&[Grid]) -> Vec<Verdict>;
        search::count(&Grid, u64) -> u64;
        search::count_all(&[Grid], u64) -> Vec<u64>;
        search::is_solvable(&Position) -> bool;
        search::set_simd(bool);
    }
}

// A program that names this module must not get a warning, since it may deny them.
#[deny(deprecated)]
mod classic {
    use gridwise::classic::{Backtracker, Counts, Event, Order, Singles, Sweeps, completions};
    use gridwise::logic::Step;

    use super::*;

    implements! {
        Backtracker: [Clone + Debug + Iterator<Item = Event>];
        Counts: [Copy + Default + Eq + Debug];
        Event: [Copy + Eq + Debug];
        Order: [Copy + Default + Eq + Hash + Debug];
        Singles: [Copy + Eq + Hash + Debug];
        Sweeps: [Clone + Debug + Iterator<Item = Step>];
    }

    fields!(Counts { placements: u64, undos: u64, dead_ends: u64, solutions: u64 });
    only_variants!(Event: Place(Candidate) DeadEnd(Cell) Undo(Candidate) Solved);
    variants!(Order: Row Box Fewest);
    only_variants!(Singles: Naked NakedAndHidden);

    const_functions! { Counts::passes(counts: &Counts) -> u64; }

    functions! {
        Backtracker::new(&Grid, Order) -> Backtracker;
        Backtracker::grid(&Backtracker) -> &Grid;
        Backtracker::counts(&Backtracker) -> Counts;
        Sweeps::new(&Position, Singles) -> Sweeps;
        Sweeps::position(&Sweeps) -> &Position;
        Sweeps::passes(&Sweeps) -> u64;
    }

    fn iterators(puzzle: &Grid, order: Order) {
        yields_without_borrowing::<Grid>(completions(puzzle, order));
    }
}

mod logic {
    use gridwise::logic::{
        self, Difficulty, Lesson, Level, Link, ParseLevelError, ParseRatingError, Picture, Rating,
        Role, Step, Technique, Tutor, UnknownTechnique, Unrated,
    };

    use super::*;

    implements! {
        Difficulty: [Copy + Eq + Debug];
        Lesson: [Copy + Eq + Debug];
        Level: [Copy + Ord + Hash + Debug + Display + FromStr<Err = ParseLevelError>];
        Link: [Copy + Eq + Debug];
        ParseLevelError: [Clone + Eq + Error];
        ParseRatingError: [Clone + Eq + Error];
        Picture: [Clone + Default + Eq + Debug];
        Rating: [Copy + Ord + Hash + Debug + Display + FromStr<Err = ParseRatingError>];
        Role: [Copy + Eq + Hash + Debug];
        Step: [Clone + Debug];
        Technique: [Copy + Eq + Hash + Debug + Display + FromStr<Err = UnknownTechnique>];
        Tutor: [Clone + Debug];
        UnknownTechnique: [Clone + Eq + Error];
        Unrated: [Copy + Eq + Error + From<Cancelled>];
    }

    const _: [Level; 5] = Level::ALL;
    const _: [&[Technique]; 2] = [Technique::ALL, Tutor::LADDER];
    fields!(Difficulty { rating: Rating, technique: Option<Technique> });
    fields!(Lesson { idea: &'static str, spotting: &'static str });
    fields!(Link { from: CellSet, to: CellSet });
    fields!(Picture { text: String, houses: HouseSet, cover: HouseSet, cells: CellSet });
    fields!(Picture { marks: Vec<(Candidate, Role)>, link: Option<Link> });
    only_variants!(Level: Easy Medium Hard Expert Extreme);
    variants!(Role: Pattern Fin On Off Eliminated Placed);
    variants!(Unrated: Multiple Unsolvable Stuck);
    variants!(Technique:
        FullHouse HiddenSingle NakedSingle DirectPointing DirectClaiming DirectHiddenPair
        DirectHiddenTriple Pointing Claiming NakedPair HiddenPair NakedTriple HiddenTriple NakedQuad
        HiddenQuad XWing Swordfish Jellyfish FinnedXWing FinnedSwordfish FinnedJellyfish FrankenFish
        MutantFish Skyscraper TwoStringKite TurbotFish EmptyRectangle XyWing XyzWing WWing
        SimpleColoring MultiColoring UniqueRectangle UniqueLoop HiddenRectangle AvoidableRectangle
        Bug RemotePair XChain XyChain Aic GroupedAic SueDeCoq AlsXz AlsXyWing AlsChain DeathBlossom
        AlignedPairExclusion AlignedTripleExclusion Template Nishio ForcingChain DynamicChain
        NestedChain
    );

    const_functions! {
        Level::name(level: Level) -> &'static str;
        Rating::from_tenths(tenths: u8) -> Rating;
        Rating::tenths(rating: Rating) -> u8;
        Technique::name(technique: Technique) -> &'static str;
        Technique::title(technique: Technique) -> &'static str;
        Technique::lesson(technique: Technique) -> Lesson;
    }

    functions! {
        logic::rate(&Grid, &Cancel) -> Result<Difficulty, Unrated>;
        Rating::level(Rating) -> Level;
        Step::technique(&Step) -> Technique;
        Step::placements(&Step) -> &[Candidate];
        Step::eliminations(&Step) -> &[Candidate];
        Step::difficulty(&Step) -> Rating;
        Step::apply(&Step, &mut Position);
        Step::title(&Step) -> String;
        Step::text(&Step) -> String;
        Step::picture(&Step) -> Picture;
        Step::label(&Step, Role) -> &'static str;
        Step::walk(&Step) -> Vec<Picture>;
        Step::clue(&Step) -> Picture;
        Tutor::new(&Grid, &Cancel) -> Tutor;
        Tutor::next_step(&Tutor, &Position) -> Result<Option<Step>, Cancelled>;
        Tutor::all_steps(&Tutor, &Position) -> Result<Vec<Step>, Cancelled>;
        Tutor::step_using(&Tutor, Technique, &Position) -> Result<Option<Step>, Cancelled>;
        Tutor::steps_using(&Tutor, Technique, &Position) -> Result<Vec<Step>, Cancelled>;
        Tutor::path(&Tutor, &Position) -> Result<Vec<Step>, Cancelled>;
        Unrated::Cancelled(Cancelled) -> Unrated;
    }

    fn iterators(tutor: &Tutor, position: &Position) {
        yields_without_borrowing::<Result<Step, Cancelled>>(tutor.steps(position));
    }
}

mod generate {
    use gridwise::classic::Singles;
    use gridwise::generate::{
        self, Frame, Generated, Generator, Miss, Progress, Refusal, Request, Shuffle, Stage,
        Symmetry,
    };
    use gridwise::logic::{Level, Rating, Technique};

    use super::*;

    implements! {
        Frame: [Copy + Eq + Debug];
        Generated: [Clone + Debug];
        Generator: [Clone + Debug];
        Miss: [Copy + Eq + Debug + Display];
        Progress: [Copy + Debug];
        Refusal: [Clone + Eq + Error];
        Request: [Clone + Default + Eq + Debug + From<Level>];
        Shuffle: [Clone + Debug];
        Stage: [Copy + Eq + Debug];
        Symmetry: [Copy + Eq + Hash + Debug + Display];
    }

    const _: &[Symmetry] = Symmetry::ALL;
    fields!(Frame { stage: Stage, cells: CellSet, grid: Grid });
    fields!(Generated { puzzle: Grid, solution: Grid });
    fields!(Progress { tries: u64, nearest: Grid, miss: Miss });
    fields!(Request {
        level: Option<Level>,
        rating: Option<RangeInclusive<Rating>>,
        technique: Option<Technique>,
        clues: Option<RangeInclusive<usize>>,
        solvable_by: Option<Singles>,
        symmetry: Option<Symmetry>,
        minimal: bool,
        pattern: Option<CellSet>,
        full: bool,
    });
    variants!(Stage: Fill Undo Dig Keep Adjust);
    variants!(Symmetry: None Rot180 Rot90 Mirror Flip Diagonal);

    const_functions! { Symmetry::name(symmetry: Symmetry) -> &'static str; }

    functions! {
        generate::daily_seed(u16, u8, u8, Level) -> u64;
        generate::practice(Technique, u64, &Cancel) -> Result<Option<Position>, Cancelled>;
        Generated::replay(&Generated) -> Vec<Frame>;
        Generator::new(&Request) -> Result<Generator, Refusal>;
        Generator::generate(&Generator, u64, u64, &Cancel) -> Result<Generated, Cancelled>;
        Request::effective_symmetry(&Request) -> Symmetry;
        Shuffle::new(u64) -> Shuffle;
        Shuffle::candidate(&Shuffle, Candidate) -> Candidate;
        Shuffle::grid(&Shuffle, &Grid) -> Grid;
        Symmetry::orbit(Symmetry, Cell) -> CellSet;
    }

    fn takes_any_closure(
        generator: &Generator,
        (seed, index): (u64, u64),
        cancel: &Cancel,
        on_miss: impl FnMut(&Progress),
    ) -> Result<Generated, Cancelled> {
        generator.generate_with(seed, index, cancel, on_miss)
    }
}

mod formats {
    use gridwise::formats::{Notation, ReadError, Reader, Record};

    use super::*;

    implements! {
        Notation: [Copy + Eq + Hash + Debug];
        ReadError: [Clone + Eq + Error];
        Reader<std::fs::File>: [Debug];
        Record: [Clone + Eq + Debug];
    }

    variants!(Notation: Sdk Sdm Ss OpenSudoku Marks Url);

    const_functions! {
        Notation::header(notation: Notation) -> &'static str;
        Notation::footer(notation: Notation) -> &'static str;
        ReadError::line(error: &ReadError) -> u64;
        ReadError::is_fatal(error: &ReadError) -> bool;
        Record::givens(record: &Record) -> &Grid;
        Record::line(record: &Record) -> u64;
    }

    functions! {
        Notation::write(Notation, &Position) -> String;
        Record::position(&Record) -> Position;
        Record::marks(&Record, Cell) -> Option<DigitSet>;
    }

    fn reads_any_input<R: Read>(
        input: R,
    ) -> impl Iterator<Item = Result<Record, ReadError>> + Debug {
        let _: fn(&mut Reader<R>) -> Vec<Result<Record, ReadError>> = Reader::next_batch;
        Reader::<R>::new(input)
    }
}
