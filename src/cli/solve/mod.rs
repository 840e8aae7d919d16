//! `gridwise solve`.

mod attempt;
mod events;
mod report;

use anyhow::{bail, ensure};
use gridwise::general::Puzzle;
use gridwise::general::search::Verdict;
use gridwise::logic::Ladder;
use gridwise::textbook::{Algorithm, Singles};

use super::batch::{self, BatchCommand, Inputs, Reply};
use super::ignored_flags;
use super::input::Input;
use super::notation::StepNotation;
use super::options::{Global, PuzzleOutput};
use super::outcome::{Outcome, complain};
use super::searching::{self, Order};
use super::starting_point::StartingPoint;
use super::status::Problem;
use crate::export::Format;
use crate::method::Method;
use crate::tui::Start;

/// Print solutions, or step through a solver
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridwise solve puzzles.txt > solutions.txt
  gridwise generate --level hard | gridwise solve --steps
  gridwise solve --steps --shortest puzzle.sdk
  gridwise solve --steps puzzle.sdk -o steps.pdf
  gridwise solve -i --method backtrack puzzle.sdk
  gridwise solve --method dlx --steps --format json puzzle.sdk
  gridwise solve --method backtrack puzzle.sdk -o answer.rtf")]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// Open the solve screen
    #[arg(short, long, conflicts_with_all = ["format", "output"])]
    interactive: bool,
    /// How to solve [default: fast; logic with --steps or -i]
    #[arg(long, value_enum)]
    method: Option<MethodName>,
    /// The order in which backtracking visits cells; it implies --method backtrack [default: row]
    #[arg(long, value_enum)]
    order: Option<Order>,
    /// The edition of the teaching ladder that logic follows [default: 1; the newest with -i or --shortest]
    #[arg(long, value_name = "N")]
    ladder: Option<Ladder>,
    /// Take fewer hard steps, choosing each by what it unlocks
    #[arg(long)]
    shortest: bool,
    /// Explain every step; a search's events are streamed, one a line
    #[arg(long)]
    steps: bool,
    /// How to write the steps
    #[arg(long, value_enum, default_value_t, requires = "steps", conflicts_with = "interactive")]
    notation: StepNotation,
    /// Tell how much work it took
    #[arg(long)]
    stats: bool,
    /// Of several solutions, accept the first
    #[arg(long)]
    first: bool,
    #[command(flatten)]
    output: PuzzleOutput,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum MethodName {
    /// The quickest search
    Fast,
    /// The steps that a person would take, with no guess
    Logic,
    /// Naked and hidden singles only
    Singles,
    /// Only cells with one candidate
    NakedSingles,
    /// Textbook backtracking
    Backtrack,
    /// Singles, then a guess in the cell with the fewest candidates
    Propagate,
    /// Exact cover by dancing links (Algorithm X)
    Dlx,
}

/// The options, checked.
struct Solve {
    /// It is `None` for the fast solver, which has no steps to show.
    method: Option<Method>,
    steps: bool,
    notation: StepNotation,
    stats: bool,
    first: bool,
}

impl Args {
    fn method(&self) -> anyhow::Result<Option<Method>> {
        let implies_logic =
            self.steps || self.interactive || self.ladder.is_some() || self.shortest;
        let name = self.method.unwrap_or(match (self.order, implies_logic) {
            (Some(_), _) => MethodName::Backtrack,
            (None, true) => MethodName::Logic,
            (None, false) => MethodName::Fast,
        });
        ensure!(
            self.order.is_none() || name == MethodName::Backtrack,
            "--order is for --method backtrack"
        );
        ensure!(
            self.ladder.is_none() || name == MethodName::Logic,
            "--ladder is for --method logic"
        );
        ensure!(!self.shortest || name == MethodName::Logic, "--shortest is for --method logic");
        let prefers_newest = self.interactive || self.shortest;
        let default_ladder = if prefers_newest { Ladder::NEWEST } else { Ladder::default() };
        let ladder = self.ladder.unwrap_or(default_ladder);
        Ok(match name {
            MethodName::Fast if self.steps && !self.interactive => {
                bail!("--steps is for every method but fast, which has none to show")
            }
            MethodName::Fast => None,
            MethodName::Logic if self.shortest => Some(Method::Shortest(ladder)),
            MethodName::Logic => Some(Method::Logic(ladder)),
            MethodName::Singles => Some(Method::Singles(Singles::NakedAndHidden)),
            MethodName::NakedSingles => Some(Method::Singles(Singles::Naked)),
            MethodName::Backtrack => {
                Some(Method::Search(Algorithm::Backtrack(self.order.unwrap_or_default().into())))
            }
            MethodName::Propagate => Some(Method::Search(Algorithm::Propagate)),
            MethodName::Dlx => Some(Method::Search(Algorithm::DancingLinks)),
        })
    }

    fn warn_of_flags_on_screen(&self) {
        self.output.warn_of_flags_on_screen();
        ignored_flags::warn_for_screen(&[
            ("--method fast", self.method == Some(MethodName::Fast)),
            ("--stats", self.stats),
            ("--first", self.first),
        ]);
    }

    fn warn_of_flags_in_format(&self, format: Format) {
        self.output.warn_if_solutions_are_requested();
        ignored_flags::warn_for_format(&[("--steps", self.steps)], format, Format::holds_steps);
        if self.steps && format.has_pictures() && self.output.paper.per_page.is_some() {
            complain("--per-page is ignored with --steps, since each step takes the room it needs");
        }
        let order_shows = self.steps || self.first || self.stats || report::holds_stats(format);
        if self.order.is_some() && self.method.is_none() && !order_shows {
            complain(
                "--order solves by backtracking, but every order finds the same solution; \
                 add --stats to see the work that it takes",
            );
        }
    }
}

pub fn run(args: Args, global: &Global) -> anyhow::Result<Outcome> {
    let method = args.method()?;
    if args.interactive {
        args.warn_of_flags_on_screen();
        ensure!(args.inputs.arguments.len() <= 1, "the solve screen takes one puzzle");
        let input = Input::optional(args.inputs.arguments.first());
        return super::open_screens_with(global, || {
            let puzzle =
                input.map(|input| input.first(args.inputs.reading.added_rules())).transpose()?;
            let puzzle = puzzle.map(|record| match args.inputs.reading.progress {
                // The screen starts from clues, so the player's digits and marks count as those.
                true => Puzzle::sukaku(&record.game_state().position()),
                false => record.puzzle(),
            });
            Ok(Start::Solve { puzzle: puzzle.map(Box::new), method: method.unwrap_or_default() })
        });
    }
    let command = Solve {
        method,
        steps: args.steps,
        notation: args.notation,
        stats: args.stats,
        first: args.first,
    };
    let document = args.output.open(global, command.columns())?;
    ensure!(
        !command.streams_events() || events::fit_in(document.format()),
        "the steps of a search can be written only as line, grid, log or json"
    );
    ensure!(
        !command.streams_events() || args.notation == StepNotation::default(),
        "--notation is for the steps of logic and singles"
    );
    args.warn_of_flags_in_format(document.format());
    if command.streams_events() {
        return batch::run_streaming(command, &args.inputs, document);
    }
    batch::run(command, &args.inputs, document, global)
}

impl BatchCommand for Solve {
    #[inline]
    fn answer_classic_line(
        &self,
        _: &gridwise::Grid,
        verdict: &gridwise::search::Verdict,
        reply: &mut Reply,
    ) -> bool {
        use gridwise::search::Verdict;
        let problem = match verdict {
            _ if self.stats || self.method.is_some() => return false,
            Verdict::Unique(solution) => {
                reply.out.classic_line(solution);
                return true;
            }
            Verdict::Multiple if !self.first => Problem::several_solutions(),
            Verdict::None => Problem::no_solution(),
            Verdict::Multiple | Verdict::Invalid => return false,
        };
        reply.out.line(problem.status);
        reply.problem(&problem);
        true
    }

    fn answer(&self, start: &StartingPoint, verdict: &Verdict, reply: &mut Reply) {
        let format = reply.out.format();
        let attempt = self.attempt(start, verdict, reply);
        self.write(start, &attempt, verdict, reply.out);
        if attempt.gave_up {
            reply.note(searching::GAVE_UP_MESSAGE);
        }
        if let Some(stats) = attempt.stats.filter(|_| self.stats && !report::holds_stats(format)) {
            reply.note(stats);
        }
        attempt.problem.inspect(|problem| reply.problem(problem));
    }
}

impl Solve {
    /// The method's algorithm, if it is a search.
    fn algorithm(&self) -> Option<Algorithm> {
        match self.method {
            Some(Method::Search(algorithm)) => Some(algorithm),
            _ => None,
        }
    }

    fn streams_events(&self) -> bool {
        self.steps && self.algorithm().is_some()
    }
}
