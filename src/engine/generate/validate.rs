//! Turning a request into a target, or into the reason that it can't be met.
//!
//! Each part of a request narrows the range of ratings or of clue counts that its puzzle can have,
//! and records why. If a range becomes empty, the request is refused with the two reasons that
//! conflict. A request that is merely rare is accepted.

use std::ops::RangeInclusive;

use super::refusal::{Bounds, Refusal};
use super::singles::SinglesMethod;
use super::target::Target;
use super::technique_use::is_single;
use super::{Request, Symmetry};
use crate::logic::{Ladder, Level, Rating, Technique};
use crate::{Cell, CellSet, House};

const EASY_CLUES: RangeInclusive<usize> = 34..=40;

/// The ratings, in tenths, that a puzzle can have below [`CHAIN_RATINGS`]. There is no 1.9, because
/// a direct claiming always comes with a direct pointing.
const RATINGS_BELOW_CHAINS: [u8; 33] = [
    10, 12, 15, 17, 20, 23, 25, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 45, 46, 47, 48, 49, 50, 51,
    52, 53, 54, 56, 57, 58, 59, 60, 62,
];
/// The ratings of chains, in tenths. Every one of them can occur.
const CHAIN_RATINGS: RangeInclusive<u8> = 65..=119;

/// The lowest rating, in tenths, of a step that is harder than the wings.
const LOWEST_BEYOND_WINGS: u8 = 45;

/// This is far more than a search could reach.
const MAX_HARD_STEPS: usize = 200;

pub(super) fn validate(request: &Request) -> Result<Target, Refusal> {
    check_hard_steps(request)?;
    let ratings = rating_range(request)?;
    let symmetry = request.effective_symmetry();
    if let Some(pattern) = request.pattern {
        check_pattern(pattern, symmetry, request.minimal)?;
    }
    if let Some(technique) = request.designed_technique()
        && (symmetry != Symmetry::None || request.pattern.is_some())
    {
        return Err(Refusal(format!(
            "puzzles that need {} are too rare to make with a symmetry or a pattern of clues",
            technique.title()
        )));
    }
    let full_houses_only = *ratings.end() < 12;
    let mut clues = clue_range(request, &ratings)?;
    let clues_are_implied = request.minimal || request.pattern.is_some() || full_houses_only;
    let mut has_clue_target = request.clues.is_some() || request.full;
    if request.level == Some(Level::Easy) && !has_clue_target && !clues_are_implied {
        (clues, has_clue_target) = (EASY_CLUES, true);
    }
    let counts = clue_counts(&clues, symmetry)?;

    let (cells, orbits) = cells_and_orbits(symmetry, &counts);
    let has_rating_target = request.level.is_some() || request.rating.is_some();
    let rating = |tenths: &u8| Rating::from_tenths(*tenths);
    Ok(Target {
        cells: request.pattern.unwrap_or(cells),
        orbits,
        is_pattern: request.pattern.is_some(),
        clues,
        clue_counts_to_dig_to: if has_clue_target && !request.minimal {
            counts
        } else {
            Vec::new()
        },
        minimal: request.minimal,
        solvable_by: full_houses_only
            .then_some(SinglesMethod::FullHouses)
            .or(request.solvable_by.map(Into::into)),
        ratings: has_rating_target.then(|| rating(ratings.start())..=rating(ratings.end())),
        technique: request.technique,
        hard_steps: request.hard_steps,
        ladder: request.effective_ladder(),
        starts_from: request.designed_technique(),
    })
}

fn check_hard_steps(request: &Request) -> Result<(), Refusal> {
    let why = match request.hard_steps {
        0 => return Ok(()),
        _ if request.level == Some(Level::Easy) => {
            "an easy puzzle has no hard steps; try medium or a higher level".into()
        }
        _ if request.solvable_by.is_some() => {
            "a puzzle that singles solve has no hard steps".into()
        }
        _ if request.full => "a solved grid has no hard steps".into(),
        1..=MAX_HARD_STEPS => return Ok(()),
        _ => format!("at most {MAX_HARD_STEPS} hard steps can be asked for"),
    };
    Err(Refusal(why))
}

/// The cells that may hold a clue, and the orbits that digging and moves may change.
fn cells_and_orbits(symmetry: Symmetry, counts: &[usize]) -> (CellSet, Vec<CellSet>) {
    let (mut cells, mut orbits) = (CellSet::ALL, symmetry.orbits());
    if let (Symmetry::Rot180 | Symmetry::Rot90, &[count]) = (symmetry, counts) {
        // Only the center is an orbit by itself, so it is a clue exactly if the count is odd.
        let center = Cell::at(4, 4);
        orbits.retain(|orbit| !orbit.contains(center));
        if count % 2 == 0 {
            cells.remove(center);
        }
    }
    (cells, orbits)
}

/// The ratings, in tenths, that every part of the request allows.
fn rating_range(request: &Request) -> Result<RangeInclusive<u8>, Refusal> {
    let show = Rating::from_tenths;
    let mut allowed = Bounds::new(0, u8::MAX);
    if let Some(asked) = &request.rating {
        let (low, high) = (asked.start().tenths(), asked.end().tenths());
        allowed.at_least(low, format!("a rating of at least {} was asked for", show(low)))?;
        allowed.at_most(high, format!("a rating of at most {} was asked for", show(high)))?;
    }
    if let Some(level) = request.level {
        let (low, high) = level.ratings().into_inner();
        let low = possible_ratings().find(|&tenths| tenths >= low.tenths()).unwrap_or_default();
        allowed.at_least(low, format!("{level} puzzles are rated at least {}", show(low)))?;
        allowed.at_most(high.tenths(), format!("{level} puzzles are rated at most {high}"))?;
    }
    if request.solvable_by.is_some() {
        allowed.at_most(23, "a puzzle that singles solve is rated at most 2.3".into())?;
    }
    if request.hard_steps > 0 {
        allowed.at_least(17, "a puzzle with a hard step is rated at least 1.7".into())?;
    }
    if let Some(technique) = request.technique {
        let (title, low) =
            (technique.title(), lowest_rating(request.effective_ladder(), technique)?);
        if request.solvable_by.is_some() && !is_single(technique) {
            return Err(Refusal(format!("a puzzle that singles solve never needs {title}")));
        }
        allowed.at_least(
            low,
            format!("a puzzle that needs {title} is rated at least {}", show(low)),
        )?;
    }
    let allowed = allowed.range();
    let Some(lowest) = possible_ratings().find(|tenths| allowed.contains(tenths)) else {
        let nearest = nearest(possible_ratings(), &allowed).map(|tenths| show(tenths).to_string());
        let nearest = nearest.collect::<Vec<_>>().join(" or ");
        return Err(Refusal(format!("no puzzle has such a rating; try {nearest}")));
    };
    Ok(lowest..=*allowed.end())
}

fn possible_ratings() -> impl Iterator<Item = u8> + Clone {
    RATINGS_BELOW_CHAINS.into_iter().chain(CHAIN_RATINGS)
}

/// A rating that no puzzle falls below if the ladder needs this technique for it.
///
/// The techniques that have a `rated_from` reach the same position in any order. So if the teaching
/// ladder gets stuck with some of them, the rating ladder does too, and must take a step with one
/// of the rest, or a harder one.
fn lowest_rating(ladder: Ladder, technique: Technique) -> Result<u8, Refusal> {
    let Some(rung) = ladder.index_of(technique) else {
        let title = technique.title();
        return Err(Refusal(if Ladder::first_with(technique).is_none() {
            format!("{title} is not on the teaching ladder, so no puzzle needs it")
        } else {
            format!("{title} is not on edition {ladder} of the teaching ladder")
        }));
    };
    let was_tried = |other| ladder.index_of(other).is_some_and(|index| index < rung);
    let untried = Technique::ALL.iter().filter(|&&other| !was_tried(other));
    let lowest = untried.filter_map(|other| other.definition().rated_from).min();
    Ok(lowest.map_or(LOWEST_BEYOND_WINGS, Rating::tenths))
}

/// The clue counts that every part of the request allows, whatever its symmetry.
fn clue_range(
    request: &Request,
    ratings: &RangeInclusive<u8>,
) -> Result<RangeInclusive<usize>, Refusal> {
    let mut allowed = Bounds::new(0, usize::MAX);
    if let Some(asked) = &request.clues {
        let (low, high) = asked.clone().into_inner();
        let (least, most) = if low == high { ("", "") } else { ("at least ", "at most ") };
        allowed.at_least(low, format!("{least}{low} clues were asked for"))?;
        allowed.at_most(high, format!("{most}{high} clues were asked for"))?;
    }
    if let Some(count) = request.pattern.map(CellSet::len) {
        allowed.exactly(count, format!("the pattern has {count} clues"))?;
    }
    if request.full {
        allowed.exactly(81, "a solved grid has 81 clues".into())?;
    }
    allowed.at_least(17, "a puzzle with one solution has at least 17 clues".into())?;
    allowed.at_most(81, "a grid has 81 cells".into())?;
    if request.minimal {
        allowed.at_most(40, "no minimal puzzle is known with more than 40 clues".into())?;
    }
    if request.level.is_some() || request.rating.is_some() || request.technique.is_some() {
        allowed.at_most(80, "a puzzle needs a blank to have a difficulty".into())?;
    }
    if *ratings.end() < 12 {
        // Each full house completes a house, and only 21 of the 27 houses are independent, so full
        // houses can fill at most 21 blanks.
        allowed.at_least(60, "a puzzle rated 1.0 has at least 60 clues".into())?;
    }
    if *ratings.start() > 10 {
        // Of three blanks or fewer, one is always alone in a house.
        allowed.at_most(77, "a puzzle with more than 77 clues is rated 1.0".into())?;
    }
    if *ratings.start() > 15 {
        // With no hidden single, each missing digit is missing at least twice. Two such digits
        // alone could swap places, so at least three are missing, which makes six blanks.
        allowed.at_most(75, "a puzzle with more than 75 clues is easy".into())?;
    }
    Ok(allowed.range())
}

/// The clue counts in the range that the symmetry can give.
fn clue_counts(clues: &RangeInclusive<usize>, symmetry: Symmetry) -> Result<Vec<usize>, Refusal> {
    let possible = (17..=81).filter(|count| symmetry != Symmetry::Rot90 || count % 4 < 2);
    let counts: Vec<_> = possible.clone().filter(|count| clues.contains(count)).collect();
    if counts.is_empty() {
        let nearest: Vec<_> = nearest(possible, clues).map(|count| count.to_string()).collect();
        return Err(Refusal(format!(
            "with rot90 symmetry, clues come in fours, and perhaps the center; try {}",
            nearest.join(" or ")
        )));
    }
    Ok(counts)
}

/// Of some ascending values, the last below a range and the first above it.
fn nearest<T: Ord>(
    mut values: impl Iterator<Item = T> + Clone,
    range: &RangeInclusive<T>,
) -> impl Iterator<Item = T> {
    let below = values.clone().take_while(|value| value < range.start()).last();
    below.into_iter().chain(values.find(|value| value > range.end()))
}

fn check_pattern(pattern: CellSet, symmetry: Symmetry, minimal: bool) -> Result<(), Refusal> {
    for cell in pattern {
        if let Some(blank) = (symmetry.orbit(cell) - pattern).first() {
            return Err(Refusal(format!(
                "the pattern lacks {symmetry} symmetry: {cell} is a clue and {blank} is not"
            )));
        }
    }
    let lines = House::all().take(18).filter(|line| !line.cells().intersects(pattern));
    let empty: Vec<_> = lines.collect();
    // A pattern with under 17 clues is refused for that later, which is easier to understand.
    if pattern.len() >= 17
        && let Some([a, b]) = empty.array_windows().find(|[a, b]| a.index() / 3 == b.index() / 3)
    {
        return Err(Refusal(format!(
            "the pattern leaves {a} and {b} empty, so they could swap to give a second solution"
        )));
    }
    match House::all().find(|house| house.cells().is_subset(pattern)) {
        Some(house) if minimal => {
            Err(Refusal(format!("the pattern fills {house}, so a clue there could always go")))
        }
        _ => Ok(()),
    }
}
