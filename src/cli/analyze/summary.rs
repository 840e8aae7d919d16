//! `gridwise analyze --summary`: how a collection's puzzles are distributed.

use std::collections::BTreeMap;
use std::sync::Mutex;

use gridwise::Cancelled;
use gridwise::general::analysis;
use gridwise::general::search::Verdict;
use gridwise::logic::{Ladder, Technique};
use serde_json::{Map, Value, json};

use crate::cli::batch::{BatchCommand, Reply};
use crate::cli::starting_point::StartingPoint;
use crate::cli::status::Status;
use crate::export::{Columns, Format, Fragment};

pub const COLUMNS: Columns = &["property", "value", "count"];

const LONGEST_BAR: u64 = 40;

/// What puzzles are counted by, in the order of the output.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Property {
    Status,
    Clues,
    Symmetry,
    Minimal,
    Level,
    Rating,
    Techniques,
}

impl Property {
    /// Its name in output, and its heading in a histogram.
    const fn name_and_heading(self) -> (&'static str, &'static str) {
        match self {
            Self::Status => ("status", "Solutions"),
            Self::Clues => ("clues", "Clues"),
            Self::Symmetry => ("symmetry", "Symmetry"),
            Self::Minimal => ("minimal", "Minimal"),
            Self::Level => ("level", "Level"),
            Self::Rating => ("rating", "Rating"),
            Self::Techniques => ("techniques", "Puzzles that use each technique"),
        }
    }
}

/// One value of a property. Values sort by their rank.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Bin {
    property: Property,
    rank: usize,
    value: String,
}

#[derive(Default)]
pub struct Summary {
    counts: Mutex<BTreeMap<Bin, u64>>,
}

fn bins(start: &StartingPoint, verdict: &Verdict) -> Result<Vec<Bin>, Cancelled> {
    let (puzzle, cancel) = (&start.remaining_puzzle(), &start.cancel);
    let mut bins = Vec::new();
    let mut add = |property, rank, value: &dyn ToString| {
        bins.push(Bin { property, rank, value: value.to_string() });
    };
    let (status, clues) = (Status::from(verdict), puzzle.givens().filled().len());
    let symmetry = analysis::symmetry(puzzle);
    add(Property::Status, status as usize, &status);
    add(Property::Clues, clues, &clues);
    add(Property::Symmetry, symmetry as usize, &symmetry);
    if status == Status::Unique {
        let is_minimal = analysis::redundant_givens(puzzle, cancel)?.is_empty();
        add(Property::Minimal, usize::from(!is_minimal), &is_minimal);
        if let Ok(grade) = start.grade() {
            add(Property::Level, grade.level as usize, &grade.level);
            grade.rating.inspect(|rating| add(Property::Rating, rating.tenths().into(), rating));
        }
        for technique in analysis::techniques_used(puzzle, Ladder::default(), cancel)? {
            let rank = Technique::with_variants().position(|other| other == technique);
            add(Property::Techniques, rank.unwrap_or_default(), &technique);
        }
    }
    cancel.check().map(|()| bins)
}

impl BatchCommand for Summary {
    const ANSWERS_EACH_RECORD: bool = false;

    fn answer(&self, start: &StartingPoint, verdict: &Verdict, _: &mut Reply) {
        let bins = bins(start, verdict).unwrap_or_default();
        let mut counts = self.counts.lock().expect("no worker panics");
        bins.into_iter().for_each(|bin| *counts.entry(bin).or_default() += 1);
    }

    fn finish(&self, out: &mut Fragment) {
        let counts = self.counts.lock().expect("no worker panics");
        let counts = Vec::from_iter(counts.iter().map(|(bin, &count)| (bin, count)));
        match out.format() {
            _ if counts.is_empty() => {}
            Format::Json => out.record(&as_json(&counts)),
            Format::Csv | Format::Line => {
                counts.iter().for_each(|&(bin, count)| row(bin, count, out))
            }
            _ => by_property(&counts).for_each(|counts| histogram(counts, out)),
        }
    }
}

type Count<'a> = (&'a Bin, u64);

fn by_property<'a>(counts: &'a [Count]) -> impl Iterator<Item = &'a [Count<'a>]> {
    counts.chunk_by(|(one, _), (other, _)| one.property == other.property)
}

fn as_json(counts: &[Count]) -> Value {
    let statuses = counts.iter().filter(|(bin, _)| bin.property == Property::Status);
    let mut summary = json!({ "puzzles": statuses.map(|(_, count)| count).sum::<u64>() });
    for counts in by_property(counts) {
        let (name, _) = counts[0].0.property.name_and_heading();
        let by_value = counts.iter().map(|(bin, count)| (bin.value.clone(), json!(count)));
        summary[name] = Map::from_iter(by_value).into();
    }
    summary
}

fn row(Bin { property, value, .. }: &Bin, count: u64, out: &mut Fragment) {
    let (name, _) = property.name_and_heading();
    if out.format() == Format::Csv {
        out.record(&json!({ "property": name, "value": value, "count": count }));
    } else {
        out.line(format_args!("{name} {value} {count}"));
    }
}

/// The counts of one property.
fn histogram(counts: &[Count], out: &mut Fragment) {
    let most = counts.iter().map(|&(_, count)| count).max().unwrap_or(1);
    let value_width = counts.iter().map(|(bin, _)| bin.value.len()).max().unwrap_or(0);
    let count_width = most.to_string().len();
    let block = if out.is_ascii() { "#" } else { "█" };
    out.gap();
    out.line(counts[0].0.property.name_and_heading().1);
    for (Bin { value, .. }, count) in counts {
        let bar = block.repeat((count * LONGEST_BAR).div_ceil(most) as usize);
        out.line(format_args!("  {value:value_width$}  {count:count_width$} {bar}"));
    }
}
