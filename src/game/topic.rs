//! What a lesson is about: a technique, or the rules of Sudoku or of a variant.

use gridwise::Cancel;
use gridwise::general::generate::{Generator, Variety};
use gridwise::general::{Cell, HouseKind, Kind, Position, Puzzle, Rules, Step, Tutor};
use gridwise::generate::Request;
use gridwise::logic::{Ladder, Lesson, Level, Technique};

use super::worked_example;

const RULES: &str = "Fill every empty cell with a digit, so that no row, column or box has a digit \
    twice. The boxes are the squares inside the heavy lines. This small grid takes 1 to 4, and a \
    full one takes 1 to 9.";
const RULES_ADVICE: [&str; 2] = [
    "There is one solution, and you never have to guess or add up.",
    "Pick a box, and a digit that it lacks. Skip each cell whose row or column has that digit \
     already. If only one cell is left, the digit goes there.",
];
/// The side of a beginner's first grid.
const SMALLEST_SIZE: usize = 4;

/// A samurai is a shape, so no kind of rule speaks for it.
const SAMURAI: &str = "samurai";
const SAMURAI_SENTENCE: &str = "Five grids overlap, and each is a Sudoku of its own.";
const SAMURAI_ADVICE: &str = "Each corner box of the center grid is also a box of another grid, so \
    its cells lie in two rows and two columns. Work on one grid until it stalls. Whatever you have \
    found in a shared box, even a candidate less, is then a clue for the other grid.";

/// What the words of the classic lessons mean in a variant.
const VARIANT_TERMS: &str = "In a variant, any cells that must hold every digit once are a house, \
    such as a region or a diagonal. Two cells also see each other if any other rule keeps their \
    digits different, as a cage does.";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Topic {
    HowToPlay,
    Technique(Technique),
    Variants { names: Vec<&'static str>, kinds: Vec<Kind> },
}

impl From<Technique> for Topic {
    fn from(technique: Technique) -> Self {
        Self::Technique(technique)
    }
}

impl Topic {
    /// The lesson on a puzzle's rules, unless rows, columns and boxes are all that it has.
    pub fn of_rules(rules: &Rules) -> Option<Self> {
        let names = rules.variants();
        (!names.is_empty() && !rules.is_classic())
            .then(|| Self::Variants { names, kinds: rules.kinds().collect() })
    }

    /// The lesson on the variant with this name, if it is one that can be generated.
    pub fn of_variant(name: &str) -> Option<Self> {
        let name =
            Variety::all_variants().into_iter().find(|other| other.eq_ignore_ascii_case(name))?;
        let is_taught = |kind: &Kind| kind.variant() == name && !kind.advice().is_empty();
        Some(Self::Variants {
            names: vec![name],
            kinds: Kind::ALL.iter().copied().filter(is_taught).collect(),
        })
    }

    pub fn technique(&self) -> Option<Technique> {
        match self {
            Self::Technique(technique) => Some(*technique),
            _ => None,
        }
    }

    /// The kind of puzzle whose rules it teaches, if such puzzles can be generated.
    pub fn variety(&self) -> Option<Variety> {
        match self {
            Self::HowToPlay => Variety::new(SMALLEST_SIZE, &[]).ok(),
            Self::Technique(_) => None,
            Self::Variants { names, .. } => {
                names.iter().find_map(|name| Variety::new(9, &[name]).ok())
            }
        }
    }

    /// Its name in commands and output.
    pub fn name(&self) -> String {
        match self {
            Self::HowToPlay => "rules".to_owned(),
            Self::Technique(technique) => technique.name().to_owned(),
            Self::Variants { names, .. } => names.join(","),
        }
    }

    pub fn title(&self) -> String {
        match self {
            Self::HowToPlay => "The rules".to_owned(),
            Self::Technique(technique) => technique.title().to_owned(),
            Self::Variants { names, .. } => format!("Rules: {}", names.join(", ")),
        }
    }

    /// What the technique is, or what the rules say.
    pub fn idea(&self) -> String {
        match self {
            Self::HowToPlay => RULES.to_owned(),
            Self::Technique(technique) => technique.lesson().idea.to_owned(),
            Self::Variants { .. } => self.of_each_rule(Kind::sentence, SAMURAI_SENTENCE).join(" "),
        }
    }

    /// How to spot the technique, or how to reason with the rules, in paragraphs.
    pub fn advice(&self) -> Vec<&'static str> {
        match self {
            Self::HowToPlay => RULES_ADVICE.to_vec(),
            Self::Technique(technique) => vec![technique.lesson().spotting],
            Self::Variants { .. } => self.of_each_rule(Kind::advice, SAMURAI_ADVICE),
        }
    }

    /// The definitions of the words that the lesson uses.
    pub fn terms(&self) -> Vec<&'static str> {
        match self {
            Self::HowToPlay => Lesson::TERMS[..1].to_vec(),
            Self::Technique(technique) if technique.holds_on_classic() => Lesson::TERMS.to_vec(),
            _ => [Lesson::TERMS, &[VARIANT_TERMS]].concat(),
        }
    }

    /// A position, and a step in it that shows the topic. A rule that can't be generated has none.
    pub fn example(&self, seed: u64, cancel: &Cancel) -> Option<(Position, Step)> {
        let variety = match self {
            Self::Technique(technique) => return worked_example(*technique, seed, cancel),
            Self::HowToPlay => return first_deduction(&self.variety()?, seed, cancel),
            Self::Variants { .. } => self.variety()?,
        };
        let mut first_step = None;
        // A rule that only makes cells see each other shows in no step below a hard one.
        for level in [Level::Medium, Level::Hard]
            .into_iter()
            .filter(|level| variety.levels().contains(level))
        {
            let generated = Generator::new(&variety, &Request::from(level))
                .ok()?
                .generate(seed, 0, cancel)
                .ok()?;
            for (position, step) in steps_through(&generated.puzzle(), cancel) {
                if shows_a_rule(&position, &step) {
                    return Some((position, step));
                }
                first_step.get_or_insert((position, step));
            }
        }
        first_step
    }

    fn of_each_rule(
        &self,
        text_of: fn(Kind) -> &'static str,
        of_samurai: &'static str,
    ) -> Vec<&'static str> {
        let Self::Variants { names, kinds } = self else { return Vec::new() };
        let mut texts = Vec::from_iter(names.contains(&SAMURAI).then_some(of_samurai));
        for text in kinds.iter().map(|&kind| text_of(kind)) {
            if !text.is_empty() && !texts.contains(&text) {
                texts.push(text);
            }
        }
        texts
    }
}

/// An easy puzzle, and a digit that has one place in a box with several empty cells.
fn first_deduction(variety: &Variety, seed: u64, cancel: &Cancel) -> Option<(Position, Step)> {
    let generator = Generator::new(variety, &Level::Easy.into()).ok()?;
    let puzzles = (0..).map_while(|index| generator.generate(seed, index, cancel).ok());
    puzzles.map(|generated| generated.puzzle()).find_map(|puzzle| {
        let (tutor, start) = (Tutor::new(&puzzle, Ladder::NEWEST, cancel), puzzle.start());
        let has_choice = |step: &Step| {
            (start.rules().cells_of_any(step.picture().houses) & start.empty_cells()).len() > 1
        };
        let steps = tutor.steps_using(Technique::HiddenSingle, &start).ok()?;
        let step = steps.into_iter().filter(is_hidden_single_in_a_box).find(has_choice)?;
        Some((start, step))
    })
}

/// Each step of the way through a puzzle, with the position that it is taken in.
fn steps_through(
    puzzle: &Puzzle,
    cancel: &Cancel,
) -> impl Iterator<Item = (Position, Step)> + use<> {
    let mut position = puzzle.start();
    let steps = Tutor::new(puzzle, Ladder::NEWEST, cancel).steps(&position);
    steps.map_while(Result::ok).map(move |step| {
        let before = position.clone();
        step.apply(&mut position);
        (before, step)
    })
}

/// Whether a step uses a technique, a house or a second grid that classic Sudoku lacks.
fn shows_a_rule(position: &Position, step: &Step) -> bool {
    if position.rules().shape().is_samurai() {
        return is_hidden_single_in_a_box(step) && needs_two_grids(position, step);
    }
    let is_classic = |kind| matches!(kind, HouseKind::Row | HouseKind::Column | HouseKind::Box);
    let picture = step.picture();
    let mut houses = (picture.houses | picture.cover).iter();
    !step.technique().holds_on_classic() || houses.any(|house| !is_classic(house.kind()))
}

fn is_hidden_single_in_a_box(step: &Step) -> bool {
    step.technique() == Technique::HiddenSingle
        && step.picture().houses.iter().all(|house| house.kind() == HouseKind::Box)
}

/// Whether the digits of no one grid of a samurai are enough to show a hidden single.
fn needs_two_grids(position: &Position, step: &Step) -> bool {
    let (rules, placed) = (position.rules(), step.placements()[0]);
    let house = rules.cells_of_any(step.picture().houses);
    let other_cells = (house & position.empty_cells()) - placed.cell.into();
    let shows_it = |&corner: &Cell| {
        let grid = rules.shape().grid_cells(corner);
        let holds_digit = |cell| position.grid().get(cell) == Some(placed.digit);
        other_cells.iter().all(|cell| (rules.peers(cell) & grid).iter().any(holds_digit))
    };
    !rules.shape().grids().iter().any(shows_it)
}
