//! `gridwise hint`.

use gridwise::general::search::Verdict;
use gridwise::general::{Picture, Position, Step, Tutor};
use gridwise::logic::{Ladder, Technique};
use serde::Serialize;

use super::batch::{self, BatchCommand, Inputs, Reply};
use super::notation::{self, StepNotation};
use super::options::{self, Global, StepOutput};
use super::outcome::{Outcome, complain};
use super::starting_point::StartingPoint;
use super::status::{Problem, Status};
use super::step_record::StepRecord;
use crate::export::{Columns, Format, Fragment, PuzzleFields};
use crate::print::Sheet;

/// Print the next step of a position, from the candidates that it has
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridwise hint game.sdx
  gridwise hint game.sdx -o hint.png
  gridwise hint --notation eureka marks.txt
  gridwise hint --technique x-wing --all --format json marks.txt")]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    hint: Hint,
    #[command(flatten)]
    output: StepOutput,
}

#[derive(clap::Args)]
struct Hint {
    /// Look for this technique only, simplest or not
    #[arg(long, value_name = "T", value_parser = options::technique)]
    technique: Option<Technique>,
    /// Print every step, not only the first
    #[arg(long)]
    all: bool,
    /// The edition of the teaching ladder to follow [default: 1]
    #[arg(long, value_name = "N")]
    ladder: Option<Ladder>,
    /// How to write the steps
    #[arg(long, value_enum, default_value_t)]
    notation: StepNotation,
}

const COLUMNS: Columns = &["puzzle", "status", "steps", "size", "variant"];

#[derive(Serialize)]
struct HintRecord {
    #[serde(flatten)]
    puzzle: PuzzleFields,
    status: Status,
    steps: Vec<StepRecord>,
}

pub fn run(args: Args, global: &Global) -> anyhow::Result<Outcome> {
    if args.hint.technique.is_some() && args.hint.ladder.is_some() {
        complain("--ladder makes no difference with --technique, which searches without a ladder");
    }
    let document = args.output.open(global, COLUMNS)?;
    batch::run(args.hint, &args.inputs, document, global)
}

impl Hint {
    fn steps(&self, start: &StartingPoint, position: &Position) -> Vec<Step> {
        let tutor = Tutor::new(&start.puzzle, self.ladder.unwrap_or_default(), &start.cancel);
        let steps = match (self.technique, self.all) {
            (Some(technique), true) => tutor.steps_using(technique, position),
            (Some(technique), false) => tutor.step_using(technique, position).map(Vec::from_iter),
            (None, true) => tutor.all_steps(position),
            (None, false) => tutor.next_step(position).map(Vec::from_iter),
        };
        steps.unwrap_or_default()
    }

    /// The steps to print, and the problem to report if there is one.
    fn steps_and_problem(
        &self,
        start: &StartingPoint,
        position: &Position,
        verdict: &Verdict,
    ) -> (Vec<Step>, Option<Problem>) {
        let problem = start.problem(verdict);
        if matches!(verdict, Verdict::None | Verdict::Invalid) {
            return (Vec::new(), problem);
        }
        // A hint that relied on a mistake would be wrong too.
        if start.record.has_progress()
            && let Some(mistake) = start.find_mistake(verdict)
        {
            return (Vec::new(), Some(mistake));
        }
        let steps = self.steps(start, position);
        let stuck = (steps.is_empty() && !position.empty_cells().is_empty())
            .then(|| Problem::new(Status::Stuck, self.why_stuck(position)));
        (steps, problem.or(stuck))
    }

    fn why_stuck(&self, position: &Position) -> String {
        let Some(technique) = self.technique else {
            return "no technique makes progress here".into();
        };
        let title = technique.title();
        match position.rules().is_classic() {
            true if !technique.holds_on_classic() => format!("{title} is for variants only"),
            false if !technique.holds_on_variants() => {
                format!("{title} is for classic puzzles only")
            }
            _ => format!("no {title} makes progress here"),
        }
    }

    fn write_lines(&self, steps: &[Step], status: Status, out: &mut Fragment) {
        if self.all {
            out.gap();
        }
        steps.iter().for_each(|step| out.line(step.text()));
        match (steps, status) {
            ([], Status::Unique) => out.line("solved"),
            ([], status) => out.line(status),
            _ => {}
        }
    }
}

impl BatchCommand for Hint {
    const ALWAYS_USES_PROGRESS: bool = true;

    fn answer(&self, start: &StartingPoint, verdict: &Verdict, reply: &mut Reply) {
        let position = start.record.game_state().position();
        let (steps, problem) = self.steps_and_problem(start, &position, verdict);
        let status = problem.as_ref().map_or(Status::Unique, |problem| problem.status);
        let out = &mut *reply.out;
        match out.format() {
            Format::Json | Format::Csv => out.record(&HintRecord {
                puzzle: start.fields(),
                status,
                steps: steps.iter().map(|step| StepRecord::new(step, self.notation)).collect(),
            }),
            format if format.has_pictures() => {
                let illustrate = |step| notation::illustration(&position, step, self.notation);
                let mut illustrations = Vec::from_iter(steps.iter().map(illustrate));
                if steps.is_empty() {
                    illustrations.push(notation::last_illustration(&position));
                }
                out.sheet(&Sheet::illustrated(illustrations));
            }
            _ if self.notation == StepNotation::Eureka && !steps.is_empty() => {
                if self.all {
                    out.gap();
                }
                notation::write_eureka_hints(&position, &steps, out);
            }
            Format::Line => self.write_lines(&steps, status, out),
            _ => {
                out.gap();
                out.candidates(
                    &position,
                    &steps.first().map_or_else(Picture::default, Step::picture),
                );
                steps.iter().for_each(|step| out.explanation(None, step));
                if steps.is_empty() {
                    self.write_lines(&steps, status, out);
                }
            }
        }
        problem.inspect(|problem| reply.problem(problem));
    }
}
