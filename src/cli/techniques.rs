//! `gridwise techniques`.

use anyhow::{Context, ensure};
use gridwise::Cancel;
use gridwise::general::Tutor;
use gridwise::general::generate::Variety;
use gridwise::logic::{Ladder, Technique};
use serde::Serialize;

use super::notation::StepNotation;
use super::options::{self, Global, StepOutput};
use super::outcome::Outcome;
use super::step_record::StepRecord;
use crate::export::{Columns, Format, Fragment, MarksField, marks_field};
use crate::game::Topic;
use crate::print::{Illustration, Sheet};

/// List the techniques, or learn one or a variant from a worked example
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridwise techniques
  gridwise techniques x-wing
  gridwise techniques thermo
  gridwise techniques als-xz -o als-xz.pdf
  gridwise techniques skyscraper --seed 2")]
pub struct Args {
    /// The technique or variant to learn, or `rules`
    #[arg(value_parser = topic)]
    name: Option<Topic>,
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
    technique: String,
    title: String,
    idea: String,
    spotting: String,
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
    fn new(topic: &Topic, example: Option<ExampleRecord>) -> Self {
        let spotting = topic.advice().join(" ");
        Self {
            technique: topic.name(),
            title: topic.title(),
            idea: topic.idea(),
            spotting,
            example,
        }
    }
}

fn topic(name: &str) -> Result<Topic, String> {
    if name.eq_ignore_ascii_case(&Topic::HowToPlay.name()) {
        return Ok(Topic::HowToPlay);
    }
    Topic::of_variant(name).map_or_else(|| options::technique(name).map(Topic::from), Ok)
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
        Some(topic) => teach(&topic, args.seed, &mut out)?,
        None => list(args.ladder.unwrap_or_default(), &mut out),
    }
    document.append(out)?;
    options::finish(document).map(|()| Outcome::Success)
}

/// In the order that hints try them, then those that hints never use, and then those of variants.
fn list(ladder: Ladder, out: &mut Fragment) {
    let others = Technique::ALL.iter().copied().filter(|&technique| !ladder.contains(technique));
    let of_variants = Tutor::variant_techniques().filter(|technique| !technique.holds_on_classic());
    for technique in ladder.techniques().chain(others).chain(of_variants) {
        match out.format() {
            Format::Line => out.line(technique),
            Format::Json | Format::Csv => {
                out.record(&TechniqueRecord::new(&technique.into(), None))
            }
            _ if technique.holds_on_classic() => {
                out.line(format_args!("{technique:26}{}", technique.title()))
            }
            _ => out.line(format_args!("{technique:26}{} (variants only)", technique.title())),
        }
    }
    if !matches!(out.format(), Format::Line | Format::Json | Format::Csv) {
        out.gap();
        out.paragraph(&format!(
            "Each variant has a lesson too: {}.",
            Variety::all_variants().join(", ")
        ));
    }
}

fn teach(topic: &Topic, seed: u64, out: &mut Fragment) -> anyhow::Result<()> {
    let (position, step) =
        topic.example(seed, &Cancel::new()).context("no example turned up; try another --seed")?;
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
        out.record(&TechniqueRecord::new(topic, Some(example)));
        return Ok(());
    }
    let advice = topic.advice().join(" ");
    let advice = match topic {
        Topic::Technique(_) => format!("How to spot it: {advice}"),
        Topic::HowToPlay | Topic::Variants { .. } => advice,
    };
    if out.format().has_pictures() {
        let introduction = vec![topic.idea(), advice];
        let example = Illustration { introduction, ..Illustration::of_step(&position, &step) };
        out.sheet(&Sheet::illustrated(vec![example]));
        return Ok(());
    }
    out.line(topic.title());
    out.gap();
    out.paragraph(&topic.idea());
    out.gap();
    out.paragraph(&advice);
    out.gap();
    out.line("An example, with the candidates of each empty cell:");
    out.lettered_candidates(&position, &step.picture());
    out.explanation(None, &step);
    out.gap();
    out.paragraph(&topic.terms().join(" "));
    let command = match *topic {
        Topic::Technique(technique)
            if technique.holds_on_classic() && !Ladder::NEWEST.contains(technique) =>
        {
            return Ok(());
        }
        Topic::HowToPlay => "play --size 4".to_owned(),
        Topic::Technique(technique) => format!("practice {technique}"),
        Topic::Variants { .. } => format!("play --variant {}", topic.name()),
    };
    out.gap();
    out.line(format_args!("Try some: gridwise {command}"));
    Ok(())
}
