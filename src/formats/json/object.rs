//! Which of an object's grids are puzzles, and which are the solution or the progress of one.

use super::add_marks;
use super::value::{Member, Value, member};
use super::walk::{self, Context, Found};
use crate::formats::error::Cause;
use crate::formats::record::extends;
use crate::formats::{Record, entry};

/// What a key says of the grids under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    Puzzle,
    /// The player's digits, under the program's own name for them. Without a puzzle it is one.
    Grid,
    Progress,
    Solution,
    /// One of a series, such as `12` or `level3`.
    Numbered,
    Unknown,
}

impl Role {
    fn of(key: &str) -> Self {
        let contains = |parts: &[&str]| parts.iter().any(|part| key.contains(part));
        match key {
            "grid" => Self::Grid,
            "puzzle" | "quiz" | "question" | "problem" | "mission" | "clues" => Self::Puzzle,
            _ if contains(&["given", "initial", "original", "start", "unsolved"]) => Self::Puzzle,
            _ if contains(&["solution", "solved", "answer"]) => Self::Solution,
            _ if contains(&["current", "state", "progress", "user", "player"]) => Self::Progress,
            _ if key.contains(|c: char| c.is_ascii_digit()) => Self::Numbered,
            _ => Self::Unknown,
        }
    }
}

pub(super) fn puzzles_in<'a>(
    object: Value<'a>,
    members: &[Member<'a>],
    context: Context,
) -> Vec<Found<'a>> {
    let searched =
        members.iter().filter(|member| walk::may_hold_grid(member.1) && !is_marks(member));
    let (named, unnamed): (Vec<_>, Vec<_>) = searched
        .map(|(key, value)| (Role::of(key), *value))
        .partition(|&(role, _)| role == Role::Puzzle);
    let mut puzzles: Vec<Found> =
        named.into_iter().flat_map(|(_, value)| walk::puzzles_in(value, context)).collect();
    let context =
        Context { is_beside_puzzle: context.is_beside_puzzle || !puzzles.is_empty(), ..context };
    let mut others = Vec::new();
    for &(role, value) in &unnamed {
        others.extend(walk::puzzles_in(value, context).into_iter().map(|found| (role, found)));
    }
    let is_classic = |found: &Found| found.record().is_some_and(Record::is_classic);
    if puzzles.iter().chain(others.iter().map(|(_, found)| found)).any(is_classic) {
        others.retain(|(role, found)| *role != Role::Unknown || !is_small_plain_grid(found));
    }
    if puzzles.is_empty() {
        // A solution must not stand in for a puzzle that another member has in an unknown form.
        let has_only_solution = !others.is_empty()
            && others.iter().all(|&(role, _)| role == Role::Solution)
            && unnamed.iter().any(|&(role, _)| role != Role::Solution);
        puzzles = take_unnamed_puzzles(&mut others, || {
            let cause =
                missing_puzzle(members).or(has_only_solution.then_some(Cause::NoPuzzleInRecord));
            cause.map(|cause| Found { value: object, parsed: Err(cause) })
        });
    }
    drop_links_to_variant(&mut puzzles);
    if let [Found { parsed: Ok(record), .. }] = &mut puzzles[..] {
        others.retain(|(role, found)| !add_state(record, *role, found));
        add_fields(record, members);
    }
    others.retain(|(role, found)| is_another_puzzle(*role, found));
    puzzles.extend(others.into_iter().map(|(_, found)| found));
    walk::sort_by_place(&mut puzzles);
    walk::drop_solutions(&mut puzzles);
    puzzles
}

/// The puzzles of an object that names none: the grids that are nothing else, or failing those the
/// fault of a missing puzzle, or failing that whatever it has. A solution comes last.
fn take_unnamed_puzzles<'a>(
    grids: &mut Vec<(Role, Found<'a>)>,
    missing: impl FnOnce() -> Option<Found<'a>>,
) -> Vec<Found<'a>> {
    let mut take = |is_wanted: fn(Role, &Found) -> bool| {
        let taken = grids.extract_if(.., |(role, found)| is_wanted(*role, found));
        Some(taken.map(|(_, found)| found).collect::<Vec<_>>()).filter(|taken| !taken.is_empty())
    };
    take(|role, found| match role {
        Role::Progress | Role::Solution => false,
        Role::Unknown => !may_be_other_data(found),
        _ => true,
    })
    .or_else(|| missing().map(|found| vec![found]))
    .or_else(|| take(|role, _| role != Role::Solution))
    .or_else(|| take(|_, _| true))
    .unwrap_or_default()
}

/// A record may have a variant as an object and again as a link, and a link to where it came from.
fn drop_links_to_variant(puzzles: &mut Vec<Found>) {
    let variant = |found: &Found| found.record().and_then(Record::variant).cloned();
    if puzzles.iter().any(|found| variant(found).is_some()) {
        puzzles.retain(|found| found.parsed != Err(Cause::UnknownLink));
        puzzles.dedup_by(|one, other| variant(one).is_some() && variant(one) == variant(other));
    }
}

/// Beside a classic puzzle, such a grid is rather an id or a table of counts.
fn is_small_plain_grid(found: &Found) -> bool {
    let rules = found.record().and_then(Record::variant).map(|state| state.puzzle.rules());
    rules.is_some_and(|rules| rules.shape().side() < 9 && rules.list().is_empty())
}

/// Many digits in no known shape may be moves or statistics, unless there are just 81.
fn may_be_other_data(found: &Found) -> bool {
    let digits = || found.value.source().bytes().filter(u8::is_ascii_digit).count();
    found.parsed == Err(Cause::UnknownGrid) && digits() != 81
}

/// Why a record that should have a puzzle has none.
fn missing_puzzle(members: &[Member]) -> Option<Cause> {
    let source = |key| member(members, &[key]).map(Value::source);
    if matches!(source("puzzle"), Some("null" | "\"\""))
        || source("status") == Some("\"unreadable\"")
    {
        return Some(Cause::NoPuzzleInRecord);
    }
    entry::puzzle(&member(members, &["puzzle"])?.string()?).err()
}

/// Returns whether the grid belongs to the puzzle. If it is progress, it is added to it.
fn add_state(puzzle: &mut Record, role: Role, found: &Found) -> bool {
    if !puzzle.is_classic() {
        let is_state = matches!(role, Role::Grid | Role::Progress | Role::Solution);
        return is_state
            || found.is_full()
            || found.record().and_then(Record::variant) == puzzle.variant();
    }
    let Some(state) = found.record() else { return false };
    let belongs = role == Role::Grid || extends(state.givens(), puzzle.givens());
    let is_solution = role == Role::Solution || found.is_full() && role != Role::Grid;
    if belongs && !is_solution {
        puzzle.merge_progress(state);
    }
    belongs
}

/// Adds the other fields that the program writes.
fn add_fields(record: &mut Record, members: &[Member]) {
    let marks = member(members, &["marks"]).map(Value::source);
    if record.is_classic() {
        marks.inspect(|marks| add_marks(record, marks));
    } else {
        let grid = member(members, &["grid"]).and_then(Value::string);
        record.add_variant_progress(grid.as_deref(), marks);
    }
    let number = |key| member(members, &[key])?.source().parse().ok();
    record.set_origin(number("seed"), number("index"));
}

/// Whether it is `marks` or `box_marks` as the program writes them, which are no grid.
fn is_marks((key, value): &Member) -> bool {
    matches!(key.as_str(), "marks" | "box_marks") && value.source().starts_with('{')
}

/// Whether a grid beside the object's puzzle is one too. A grid that clashes is rather a mask or a
/// map of regions, and numbers that are far from a grid's shape are statistics.
fn is_another_puzzle(role: Role, found: &Found) -> bool {
    match &found.parsed {
        _ if role == Role::Solution => found.record().is_some() && !found.is_full(),
        Ok(record) => record.givens().clashes().next().is_none(),
        Err(Cause::Cells(70..=90) | Cause::RowCells(_) | Cause::Rows(8..=10)) => true,
        Err(_) => role == Role::Numbered,
    }
}
