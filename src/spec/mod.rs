//! Which puzzle to generate. The Generate screen's form and the command line both fill in a
//! [`PuzzleSpec`].

mod game;
pub mod ranges;

use gridwise::general::generate::{Generated, Generator, Variety};
use gridwise::generate::{Refusal, Request};
use gridwise::logic::{self, Ladder, Level, Rating};
use gridwise::textbook::Singles;
use gridwise::{Cancel, Cancelled, Cell, CellSet, Grid};
use jiff::civil::Date;

use crate::game::Daily;
use crate::print::{Origin, Sheet};
pub use game::{game_request, what_it_takes};
use ranges::{format_clues, format_ratings};

/// Everything that determines a generated puzzle.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PuzzleSpec {
    pub variety: Variety,
    pub request: Request,
    pub seed: Seed,
    /// A seed gives a sequence of puzzles. This is the place in it, from 0.
    pub index: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Seed {
    /// A new random seed each time.
    #[default]
    Random,
    Number(u64),
    /// The seed of that day's puzzle, which also depends on the level.
    Daily(Date),
}

impl Seed {
    /// A random seed. Twelve digits are few enough to type, and a JSON reader that uses floating
    /// point keeps them exact.
    pub fn draw() -> u64 {
        rand::random_range(0..1_000_000_000_000)
    }

    pub fn today() -> Self {
        Self::Daily(jiff::ZonedDateTime::now().date())
    }
}

/// The level of the daily puzzle when none is named.
pub const DAILY_LEVEL: Level = Level::Medium;

impl PuzzleSpec {
    /// The generator for it, or the reason that no puzzle can meet it.
    pub fn generator(&self) -> Result<Generator, Refusal> {
        Generator::new(&self.variety, &self.request)
    }

    /// The daily that it makes. With any option but its level, a day's seed makes another puzzle.
    pub fn daily(&self) -> Option<Daily> {
        let (Seed::Daily(date), Some(level)) = (self.seed, self.request.level) else { return None };
        (self.index == 0 && self.request == level.into()).then_some(Daily { date, level })
    }

    /// Returns the seed as a number. A random seed is drawn once and then kept in the spec.
    pub fn resolve_seed(&mut self) -> u64 {
        match self.seed {
            Seed::Number(seed) => seed,
            Seed::Daily(date) => {
                Daily { date, level: self.request.level.unwrap_or(DAILY_LEVEL) }.seed()
            }
            Seed::Random => {
                self.seed = Seed::Number(Seed::draw());
                self.resolve_seed()
            }
        }
    }

    /// The command line that generates this puzzle: the command, and then one item for each option.
    pub fn command_line(&self) -> Vec<String> {
        let request = &self.request;
        let for_hard_steps = (request.hard_steps > 0).then(Ladder::default);
        let default_ladder = request.technique.and_then(Ladder::first_with).or(for_hard_steps);
        let ladder =
            default_ladder.and(request.ladder).filter(|&asked| Some(asked) != default_ladder);
        let (size, variants) = (self.variety.size(), self.variety.variants());
        let options = [
            (size != Variety::default().size()).then(|| format!("--size {size}")),
            (!variants.is_empty()).then(|| format!("--variant {}", variants.join(","))),
            request.level.map(|level| format!("--level {level}")),
            (request.hard_steps > 0).then(|| format!("--hard-steps {}", request.hard_steps)),
            request.rating.as_ref().map(|ratings| format!("--rating {}", format_ratings(ratings))),
            request.technique.map(|technique| format!("--technique {technique}")),
            ladder.map(|ladder| format!("--ladder {ladder}")),
            request.clues.as_ref().map(|clues| format!("--clues {}", format_clues(clues))),
            request.solvable_by.map(|method| format!("--solvable-by {}", singles_name(method))),
            request.symmetry.map(|symmetry| format!("--symmetry {symmetry}")),
            request.minimal.then(|| "--minimal".into()),
            request.full.then(|| "--full".into()),
            match self.seed {
                Seed::Random => None,
                Seed::Number(seed) => Some(format!("--seed {seed}")),
                Seed::Daily(date) => Some(format!("--daily {date}")),
            },
            (self.index > 0).then(|| format!("--start {}", self.index)),
            request.pattern.map(|pattern| format!("--pattern {}", pattern_text(pattern))),
        ];
        ["gridwise generate".into()].into_iter().chain(options.into_iter().flatten()).collect()
    }
}

/// A generated puzzle, ready for export.
pub enum GeneratedPuzzle {
    /// It keeps the generator's small types, because a batch may write millions as bare lines.
    Classic {
        givens: Grid,
        solution: Grid,
        rating: Option<Rating>,
        origin: Origin,
    },
    Variant(Box<Sheet>),
}

impl GeneratedPuzzle {
    /// Rating a puzzle can take longer than generating it, so it is done only if `with_rating` is
    /// set.
    pub fn new(
        generated: &Generated,
        origin: Origin,
        with_rating: bool,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let Some(generated) = generated.as_classic() else {
            let (solution, level) = (Some(generated.solution()), generated.level());
            let sheet =
                Sheet { solution, level, origin: Some(origin), ..Sheet::new(generated.puzzle()) };
            return Ok(Self::Variant(Box::new(sheet)));
        };
        let with_rating = with_rating && generated.puzzle != generated.solution;
        let rating = with_rating
            .then(|| logic::rate(&generated.puzzle, cancel).ok())
            .flatten()
            .map(|found| found.rating);
        cancel.check()?;
        Ok(Self::Classic { givens: generated.puzzle, solution: generated.solution, rating, origin })
    }

    pub fn sheet(&self) -> Sheet {
        match *self {
            Self::Classic { givens, solution, rating, origin } => {
                let (solution, origin) = (Some(solution.into()), Some(origin));
                Sheet { solution, rating, origin, ..Sheet::new(givens) }
            }
            Self::Variant(ref sheet) => Sheet::clone(sheet),
        }
    }
}

/// The values of `--solvable-by`.
pub const SINGLES_METHODS: &[Singles] = &[Singles::NakedAndHidden, Singles::Naked];

/// The method's name on the command line.
pub fn singles_name(method: Singles) -> &'static str {
    match method {
        Singles::NakedAndHidden => "singles",
        Singles::Naked => "naked-singles",
    }
}

/// The pattern as `--pattern` takes it: `x` for a clue and `.` for a blank.
fn pattern_text(pattern: CellSet) -> String {
    Cell::all().map(|cell| if pattern.contains(cell) { 'x' } else { '.' }).collect()
}
