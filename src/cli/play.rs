//! `gridwise play` and `gridwise practice`.

use std::ffi::OsString;
use std::thread;
use std::time::Duration;

use gridwise::Cancel;
use gridwise::general::GameState;
use gridwise::logic::Technique;

use super::generate::Targets;
use super::input::Input;
use super::options::{self, Global};
use super::outcome::{Outcome, complain};
use crate::game::{Game, Unplayable};
use crate::tui::{self, GameStart, Start};

/// Play a puzzle: your own, a new one made to order, or the one that you left
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridwise play --level hard
  gridwise play --daily
  gridwise play --variant killer
  gridwise play puzzle.sdk
  gridwise generate --technique x-wing | gridwise play -")]
pub struct Args {
    /// A file, - for standard input, or the puzzle itself
    input: Option<OsString>,
    /// Start from the input's digits and pencil marks, which play does anyway
    #[arg(long)]
    progress: bool,
    #[command(flatten)]
    targets: Targets,
}

/// Take the course, or practice one technique on positions where it is the next step
#[derive(clap::Args)]
#[command(
    alias = "course",
    after_help = "\
Examples:
  gridwise practice
  gridwise practice naked-pair
  gridwise practice x-wing"
)]
pub struct PracticeArgs {
    /// The technique; `gridwise techniques` lists them
    #[arg(value_parser = options::technique)]
    technique: Option<Technique>,
}

pub fn run(args: Args, global: &Global) -> anyhow::Result<Outcome> {
    let is_new = args.input.is_none() && !args.targets.is_empty();
    let added_rules = if is_new { Default::default() } else { args.targets.added_rules()? };
    tui::check_terminal()?;
    let start = if is_new {
        let Some((sheet, daily)) = args.targets.make_one()? else { return Ok(Outcome::Unanswered) };
        match daily.and_then(|daily| daily.game(sheet.puzzle.clone(), sheet.solution)) {
            Some(game) => Ok(GameStart::Game(Box::new(game))),
            None => check_briefly(GameState::new(sheet.puzzle)),
        }
    } else if let Some(input) = Input::optional(args.input.as_ref()) {
        check_briefly(input.first(added_rules)?.game_state())
    } else {
        Ok(GameStart::Resume)
    };
    match start {
        Ok(start) => super::open_screens(global, Start::Play(start)),
        Err(why) => {
            complain(format_args!("that puzzle can't be played: {why}"));
            Ok(Outcome::Unanswered)
        }
    }
}

/// Solves the puzzle here if that is quick, so that one with no solution is refused with an exit
/// status. Otherwise the screen does it, where the user can see why they are waiting.
fn check_briefly(state: GameState) -> Result<GameStart, Unplayable> {
    const PATIENCE: Duration = Duration::from_millis(500);
    let cancel = Cancel::new();
    let timer = cancel.clone();
    thread::spawn(move || {
        thread::sleep(PATIENCE);
        timer.cancel();
    });
    match Game::with_progress(&state, &cancel) {
        Err(Unplayable::Cancelled(_)) => Ok(GameStart::Unchecked(Box::new(state))),
        checked => checked.map(|game| GameStart::Game(Box::new(game))),
    }
}

pub fn practice(args: PracticeArgs, global: &Global) -> anyhow::Result<Outcome> {
    let start = args.technique.map_or(GameStart::Course, GameStart::Practice);
    super::open_screens(global, Start::Play(start))
}
