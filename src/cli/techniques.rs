//! `gridwise techniques`.

use anyhow::{Context, ensure};
use gridwise::Cancel;
use gridwise::logic::{Ladder, Lesson, Technique};
use serde::Serialize;

use super::notation::StepNotation;
use super::options::{self, Global, StepOutput};
use super::outcome::Outcome;
use super::step_record::StepRecord;
use crate::export::{Columns, Format, Fragment, MarksField, marks_field};
use crate::game::worked_example;
use crate::print::{Illustration, Sheet};

/// List the techniques, or learn one from a worked example
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridwise techniques
  gridwise techniques x-wing
  gridwise techniques als-xz -o als-xz.pdf
  gridwise techniques skyscraper --seed 2")]
pub struct Args {
    /// The technique to learn
    #[arg(value_parser = options::technique)]
    name: Option<Technique>,
    /// Pick another example
    #[arg(long, value_name = "N", default_value_t = 0, requires = "name")]
    seed: u64,
    /// List them in the order of this edition of the teaching ladder [default: 1]
    #[arg(long, value_name = "N", conflicts_with = "name")]
    ladder: Option<Ladder>,
    #[command(flatten)]
    output: StepOutput,
}

const COLUMNS: Columns = &[
    "technique",
    "title",
    "idea",
    "spotting",
    "example/puzzle",
    "example/step",
    "example/grid",
    "example/marks",
];

#[derive(Serialize)]
struct TechniqueRecord {
    technique: &'static str,
    title: &'static str,
    idea: &'static str,
    spotting: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    example: Option<ExampleRecord>,
}

#[derive(Serialize)]
struct ExampleRecord {
    puzzle: String,
    grid: String,
    /// The candidates that earlier steps have left, without which the step may not apply.
    marks: MarksField,
    step: StepRecord,
}

impl TechniqueRecord {
    fn new(technique: Technique, example: Option<ExampleRecord>) -> Self {
        let lesson = technique.lesson();
        let (idea, spotting) = (lesson.idea, lesson.spotting);
        Self { technique: technique.name(), title: technique.title(), idea, spotting, example }
    }
}

pub fn run(args: Args, global: &Global) -> anyhow::Result<Outcome> {
    let mut document = args.output.open(global, COLUMNS)?;
    let format = document.format();
    ensure!(
        args.name.is_some() || !format.has_pictures(),
        "the list of techniques has no picture; name a technique to write its lesson as {format}"
    );
    let mut out = document.fragment();
    match args.name {
        Some(technique) => teach(technique, args.seed, &mut out)?,
        None => list(args.ladder.unwrap_or_default(), &mut out),
    }
    document.append(out)?;
    options::finish(document).map(|()| Outcome::Success)
}

/// In the order that hints try them, and then those that hints never use.
fn list(ladder: Ladder, out: &mut Fragment) {
    let others = Technique::ALL.iter().copied().filter(|&technique| !ladder.contains(technique));
    for technique in ladder.techniques().chain(others) {
        match out.format() {
            Format::Line => out.line(technique),
            Format::Json | Format::Csv => out.record(&TechniqueRecord::new(technique, None)),
            _ => out.line(format_args!("{technique:26}{}", technique.title())),
        }
    }
}

fn teach(technique: Technique, seed: u64, out: &mut Fragment) -> anyhow::Result<()> {
    let (position, step) = worked_example(technique, seed, &Cancel::new())
        .context("no example turned up; try another --seed")?;
    if matches!(out.format(), Format::Json | Format::Csv) {
        let (puzzle, grid) = (position.puzzle().to_string(), position.grid().to_string());
        let marks = marks_field(
            position.empty_cells().iter().map(|cell| (cell, position.candidates(cell))),
        );
        let example = ExampleRecord {
            puzzle,
            grid,
            marks,
            step: StepRecord::new(&step, StepNotation::Words),
        };
        out.record(&TechniqueRecord::new(technique, Some(example)));
        return Ok(());
    }
    let lesson = technique.lesson();
    if out.format().has_pictures() {
        let introduction = vec![lesson.idea.into(), format!("How to spot it: {}", lesson.spotting)];
        let example = Illustration { introduction, ..Illustration::of_step(&position, &step) };
        out.sheet(&Sheet::illustrated(vec![example]));
        return Ok(());
    }
    out.line(technique.title());
    out.gap();
    out.paragraph(lesson.idea);
    out.gap();
    out.paragraph(&format!("How to spot it: {}", lesson.spotting));
    out.gap();
    out.line("An example, with the candidates of each empty cell:");
    out.lettered_candidates(&position, &step.picture());
    out.explanation(None, &step);
    out.gap();
    out.paragraph(&Lesson::TERMS.join(" "));
    if Ladder::NEWEST.contains(technique) {
        out.gap();
        out.line(format_args!("Try some: gridwise practice {technique}"));
    }
    Ok(())
}
