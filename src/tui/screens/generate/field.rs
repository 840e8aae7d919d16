//! The rows of the form: how each shows its part of a [`PuzzleSpec`], and how it changes it.

use gridwise::general::generate::Variety;
use gridwise::generate::{Request, Symmetry};
use gridwise::logic::{Ladder, Rating, Technique};

use crate::spec::ranges::{format_clues, format_ratings, parse_clues, parse_ratings};
use crate::spec::{PuzzleSpec, SINGLES_METHODS, Seed, singles_name};
use crate::tui::choices::choice_after;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Size,
    Variant,
    Level,
    HardSteps,
    Rating,
    Technique,
    Clues,
    SolvableBy,
    Symmetry,
    Minimal,
    Pattern,
    Full,
    Seed,
    Index,
}

/// The ranges of ratings that the arrow keys go through, in tenths. Any other can be typed.
const RATINGS: [(u8, u8); 10] = [
    (10, 19),
    (20, 29),
    (30, 39),
    (40, 49),
    (50, 59),
    (60, 69),
    (70, 79),
    (80, 84),
    (85, u8::MAX),
    (90, u8::MAX),
];

/// Every variant is made in this size.
const CLASSIC_SIZE: usize = 9;

/// Where the arrow keys start from when any number of clues would do.
const USUAL_CLUES: usize = 28;

impl Field {
    const ALL: [Self; 14] = [
        Self::Size,
        Self::Variant,
        Self::Level,
        Self::HardSteps,
        Self::Rating,
        Self::Technique,
        Self::Clues,
        Self::SolvableBy,
        Self::Symmetry,
        Self::Minimal,
        Self::Pattern,
        Self::Full,
        Self::Seed,
        Self::Index,
    ];

    /// The rows of the form. A target that only classic puzzles take is left out for any other,
    /// unless it is set or selected.
    pub fn rows(spec: &PuzzleSpec, selected: Self) -> Vec<Self> {
        use Field::*;
        let applies = |field| {
            spec.variety.is_classic()
                || matches!(field, Size | Variant | Level | Symmetry | Seed | Index)
        };
        let is_shown =
            |&field: &Self| applies(field) || field == selected || field.value(spec).is_some();
        Self::ALL.into_iter().filter(is_shown).collect()
    }

    /// Its label, and a shorter one for a narrow panel.
    pub const fn labels(self) -> [&'static str; 2] {
        match self {
            Self::Size => ["Size", "Size"],
            Self::Variant => ["Variant", "Var"],
            Self::Level => ["Level", "Lvl"],
            Self::HardSteps => ["Hard steps", "Steps"],
            Self::Rating => ["Rating", "SE"],
            Self::Technique => ["Technique", "Needs"],
            Self::Clues => ["Clues", "Clues"],
            Self::SolvableBy => ["Solvable by", "By"],
            Self::Symmetry => ["Symmetry", "Sym"],
            Self::Minimal => ["Minimal", "Min"],
            Self::Pattern => ["Pattern", "Pat"],
            Self::Full => ["Solved grid", "Solved"],
            Self::Seed => ["Seed", "Seed"],
            Self::Index => ["Index", "Index"],
        }
    }

    pub const fn help(self) -> &'static str {
        match self {
            Self::Size => "The side of the grid",
            Self::Variant => "Other rules, alone or mixed",
            Self::Level => "How hard the puzzle is",
            Self::HardSteps => "At least this many steps are too hard for the level below",
            Self::Rating => "A rating or a range: 4.2, 3.0..4.4 or 8.5..",
            Self::Technique => "A technique that the puzzle needs",
            Self::Clues => "A count or a range: 26, 24..30 or ..22",
            Self::SolvableBy => "A method that is enough to solve it",
            Self::Symmetry => "How the clues are placed",
            Self::Minimal => "No single clue can go",
            Self::Pattern => "Where the clues go, as you draw it",
            Self::Full => "A grid with no blanks",
            Self::Seed => "The same seed gives the same puzzle",
            Self::Index => "Which puzzle of the seed, from 0",
        }
    }

    /// The field's value as text, if the user has set it.
    pub fn value(self, spec: &PuzzleSpec) -> Option<String> {
        let request = &spec.request;
        let (size, variants) = (spec.variety.size(), spec.variety.variants());
        match self {
            Self::Size => (size != CLASSIC_SIZE).then(|| format!("{size}x{size}")),
            Self::Variant => match variants[..] {
                [] => None,
                [name] => Some(name.into()),
                _ => Some(format!("mix of {}", variants.len())),
            },
            Self::Level => request.level.map(|level| level.to_string()),
            Self::HardSteps => (request.hard_steps > 0).then(|| request.hard_steps.to_string()),
            Self::Rating => request.rating.as_ref().map(format_ratings),
            Self::Technique => request.technique.map(|technique| technique.title().into()),
            Self::Clues => request.clues.as_ref().map(format_clues),
            Self::SolvableBy => request.solvable_by.map(|method| singles_name(method).into()),
            Self::Symmetry => request.symmetry.map(|symmetry| symmetry.to_string()),
            Self::Minimal => request.minimal.then(|| "yes".into()),
            Self::Pattern => request.pattern.map(|pattern| format!("{} cells", pattern.len())),
            Self::Full => request.full.then(|| "yes".into()),
            Self::Seed => match spec.seed {
                Seed::Random => None,
                Seed::Number(seed) => Some(seed.to_string()),
                Seed::Daily(date) => Some(date.to_string()),
            },
            Self::Index => (spec.index > 0).then(|| spec.index.to_string()),
        }
    }

    /// What the field shows while the user has not set it.
    pub fn default_value(self, spec: &PuzzleSpec) -> &'static str {
        match self {
            Self::Size => "9x9",
            Self::Level if !spec.variety.is_classic() => Variety::DEFAULT_LEVEL.name(),
            Self::Symmetry => spec.request.effective_symmetry().name(),
            Self::Minimal | Self::Full => "no",
            Self::Variant | Self::Pattern => "none",
            Self::Seed => "new",
            Self::Index => "0",
            _ => "any",
        }
    }

    /// Changes the field to its next value if `by` is 1, or its previous one if it is -1. A random
    /// seed becomes `last_seed`, the seed of the puzzle that is shown.
    pub fn step(self, spec: &mut PuzzleSpec, by: i8, last_seed: u64) {
        let request = &mut spec.request;
        match self {
            Self::Size => {
                let variants = spec.variety.variants();
                let of_size = |&size: &usize| Variety::new(size, &variants).ok();
                let choices = Vec::from_iter(Variety::SIZES.iter().filter_map(of_size));
                spec.variety = choice_after(&spec.variety, &choices, by.into());
            }
            Self::Variant => {
                let mut name = spec.variety.variants().first().copied();
                cycle(&mut name, &Variety::all_variants(), by);
                spec.variety = nearest_variety(spec.variety.size(), name.as_slice());
            }
            Self::Level => cycle(&mut request.level, spec.variety.levels(), by),
            Self::HardSteps => {
                set_hard_steps(request, request.hard_steps.saturating_add_signed(by.into()));
            }
            Self::Rating => {
                let range = |(low, high)| Rating::from_tenths(low)..=Rating::from_tenths(high);
                cycle(&mut request.rating, &RATINGS.map(range), by);
            }
            Self::Technique => {
                let techniques: Vec<_> = Ladder::NEWEST.techniques().collect();
                let mut technique = request.technique;
                cycle(&mut technique, &techniques, by);
                set_technique(request, technique);
            }
            Self::Clues => {
                let shift = |count: &usize| count.saturating_add_signed(by.into()).clamp(17, 81);
                let shifted =
                    request.clues.as_ref().map(|old| shift(old.start())..=shift(old.end()));
                request.clues = shifted.or(Some(USUAL_CLUES..=USUAL_CLUES));
            }
            Self::SolvableBy => cycle(&mut request.solvable_by, SINGLES_METHODS, by),
            Self::Symmetry => {
                request.symmetry =
                    Some(choice_after(&request.effective_symmetry(), Symmetry::ALL, by.into()));
            }
            Self::Minimal => request.minimal ^= true,
            // A pattern has no next value. The user draws it in the pattern editor.
            Self::Pattern => {}
            Self::Full => request.full ^= true,
            Self::Seed => {
                spec.seed = match spec.seed {
                    Seed::Random => Seed::Number(last_seed),
                    Seed::Number(seed) => {
                        seed.checked_add_signed(by.into()).map_or(Seed::Random, Seed::Number)
                    }
                    Seed::Daily(date) => {
                        Seed::Daily(date.saturating_add(jiff::Span::new().days(by)))
                    }
                }
            }
            Self::Index => spec.index = spec.index.saturating_add_signed(by.into()),
        }
    }

    pub fn clear(self, spec: &mut PuzzleSpec) {
        let request = &mut spec.request;
        match self {
            Self::Size => spec.variety = nearest_variety(CLASSIC_SIZE, &spec.variety.variants()),
            Self::Variant => spec.variety = nearest_variety(spec.variety.size(), &[]),
            Self::Level => request.level = None,
            Self::HardSteps => set_hard_steps(request, 0),
            Self::Rating => request.rating = None,
            Self::Technique => set_technique(request, None),
            Self::Clues => request.clues = None,
            Self::SolvableBy => request.solvable_by = None,
            Self::Symmetry => request.symmetry = None,
            Self::Minimal => request.minimal = false,
            Self::Pattern => request.pattern = None,
            Self::Full => request.full = false,
            Self::Seed => spec.seed = Seed::Random,
            Self::Index => spec.index = 0,
        }
    }

    /// Whether the value can be typed into a prompt.
    pub const fn is_typed(self) -> bool {
        matches!(self, Self::HardSteps | Self::Rating | Self::Clues | Self::Seed | Self::Index)
    }

    /// Returns the spec with this text as the field's value. Empty text clears the field.
    pub fn parse(self, mut spec: PuzzleSpec, text: &str) -> Result<PuzzleSpec, String> {
        let text = text.trim();
        let number = || text.parse().map_err(|_| "give a whole number of up to 19 digits");
        match self {
            Self::HardSteps if !text.is_empty() => {
                set_hard_steps(&mut spec.request, text.parse().map_err(|_| "give a whole number")?);
            }
            Self::Rating if !text.is_empty() => spec.request.rating = Some(parse_ratings(text)?),
            Self::Clues if !text.is_empty() => spec.request.clues = Some(parse_clues(text)?),
            Self::Seed if !text.is_empty() => spec.seed = Seed::Number(number()?),
            Self::Index if !text.is_empty() => spec.index = number()?,
            _ => self.clear(&mut spec),
        }
        Ok(spec)
    }
}

fn set_technique(request: &mut Request, technique: Option<Technique>) {
    request.technique = technique;
    set_ladder(request);
}

fn set_hard_steps(request: &mut Request, count: usize) {
    request.hard_steps = count;
    set_ladder(request);
}

/// The steps that are asked for on the screen are those that the screens' hints will take, so they
/// are on the newest ladder.
fn set_ladder(request: &mut Request) {
    let asks_for_steps = request.technique.is_some() || request.hard_steps > 0;
    request.ladder = asks_for_steps.then_some(Ladder::NEWEST);
}

/// A copy of the spec for each choice of technique, for a menu.
pub fn with_each_technique(
    spec: &PuzzleSpec,
) -> impl Iterator<Item = (Option<Technique>, PuzzleSpec)> {
    [None].into_iter().chain(Ladder::NEWEST.techniques().map(Some)).map(|technique| {
        let mut spec = spec.clone();
        set_technique(&mut spec.request, technique);
        (technique, spec)
    })
}

/// These variants in this size if they are made in it, and otherwise in the classic size.
fn nearest_variety(size: usize, variants: &[&str]) -> Variety {
    Variety::new(size, variants)
        .or_else(|_| Variety::new(CLASSIC_SIZE, variants))
        .unwrap_or_default()
}

/// Moves `value` to the next or previous choice. `None` comes between the last choice and the
/// first.
fn cycle<T: Clone + PartialEq>(value: &mut Option<T>, choices: &[T], by: i8) {
    let with_none = Vec::from_iter(choices.iter().cloned().map(Some).chain([None]));
    *value = choice_after(value, &with_none, by.into());
}
