//! The Solve screen: watching a method work on a puzzle, forward and back.

mod available;
mod charts;
mod compare;
mod draw;
mod loaded;
mod message;
mod path;
mod playback;
mod run;
mod search;

use std::time::Instant;

use gridwise::general::{Grid, Position, Puzzle, Step};

use crate::config::{Action, Group};
use crate::game::{Topic, record_of_position};
use crate::method::Method;
use crate::tui::canvas::Canvas;
use crate::tui::overlays::{Menu, Prompt};

use crate::tui::screen::Screen;
use crate::tui::shown::ShownPuzzle;
use available::AvailableSteps;
use loaded::{LoadedPuzzle, Readiness};
pub use message::Message;
use message::{Destination, SolveContext};
use playback::Playback;
use run::{Run, Timeline};

#[derive(Default)]
pub struct Solve {
    method: Method,
    puzzle: Option<LoadedPuzzle>,
    /// There is none until the puzzle is known to have a solution, nor if the method is not for it.
    run: Option<Run>,
    playback: Playback,
    /// The steps that are available at the current position, while the user looks through them.
    available: Option<AvailableSteps>,
    /// Whether the panel is given over to the list of steps, or to a search's tree.
    shows_list: bool,
    shows_heat_map: bool,
}

impl Solve {
    pub fn new(method: Method) -> Self {
        Self { method, ..Self::default() }
    }

    /// Opens a puzzle at a position that leads to its solution.
    pub fn open_at(&mut self, clues: Puzzle, start: Position, cx: &mut SolveContext) {
        let puzzle = self.puzzle.insert(LoadedPuzzle::new(clues, start, cx.jobs));
        if puzzle.is_begun() && self.method.ladder().is_none() {
            self.method = Method::default();
        }
        self.restart(cx);
    }

    /// Whether its puzzle was opened at a player's position.
    pub fn is_begun(&self) -> bool {
        self.puzzle.as_ref().is_some_and(LoadedPuzzle::is_begun)
    }

    /// Its puzzle and any solution, if it shows more than the position that it began with.
    pub fn revealed_puzzle(&self) -> Option<(Puzzle, Option<Grid>)> {
        let (puzzle, run) = (self.puzzle.as_ref()?, self.run.as_ref()?);
        let is_revealing = run.current_step() > 0 || self.available.is_some() || self.shows_list;
        is_revealing.then(|| (puzzle.clues.clone(), puzzle.solution()))
    }

    fn restart(&mut self, cx: &mut SolveContext) {
        let can_start = |puzzle: &&LoadedPuzzle| {
            puzzle.readiness() == Readiness::Ready && self.method.works_with(puzzle.clues.rules())
        };
        let puzzle = self.puzzle.as_ref().filter(can_start);
        self.run =
            puzzle.map(|puzzle| Run::start(&puzzle.clues, &puzzle.start, self.method, cx.jobs));
        self.available = None;
        self.playback.pause();
    }

    fn method_menu(&self) -> Menu<Message> {
        let item = |menu: Menu<_>, method: Method| {
            let works =
                self.puzzle.as_ref().is_none_or(|puzzle| method.works_with(puzzle.clues.rules()));
            let detail = if works { method.summary() } else { "For classic puzzles only" };
            menu.item_with_detail(method.title(), detail, Message::SetMethod(method))
        };
        let current = Method::ALL.iter().position(|&method| method == self.method);
        let menu = Method::ALL.into_iter().fold(Menu::new("Method"), item);
        menu.action_item_with_detail("Compare them", "Each one's work and time", Action::Compare)
            .with_letter('c')
            .selected(current.unwrap_or(0))
    }

    /// Handles the keys that stop the check for a solution, and start it again.
    fn handle_action_without_run(&mut self, action: Action, cx: &mut SolveContext) {
        let Some(puzzle) = &self.puzzle else { return };
        match (action, puzzle.readiness()) {
            (Action::Cancel, _) => puzzle.stop_jobs(),
            (Action::Run, Readiness::Stopped) => {
                self.open_at(puzzle.clues.clone(), puzzle.start.clone(), cx)
            }
            _ => {}
        }
    }

    /// Handles the keys that move along the run, or start and stop playback.
    fn handle_run_action(&mut self, action: Action, cx: &mut SolveContext) {
        let Some(run) = &mut self.run else { return };
        match action {
            Action::StepForward | Action::ListDown if !self.playback.is_playing() => {
                run.step_forward(cx.jobs)
            }
            Action::StepForward | Action::ListDown => run.seek(run.current_step() + 1, cx.jobs),
            Action::StepBack | Action::ListUp => {
                run.seek(run.current_step().saturating_sub(1), cx.jobs)
            }
            Action::ToStart => run.seek(0, cx.jobs),
            Action::ToEnd => run.seek(u64::MAX, cx.jobs),
            Action::Skip => skip_ahead(run, self.method, cx),
            Action::Run if self.playback.is_playing() => run.stay_here(),
            Action::Run => {
                run.seek(if run.is_at_end() { 0 } else { run.current_step() + 1 }, cx.jobs);
                return self.playback.play(cx.now);
            }
            Action::Cancel if run.is_looking_ahead() => {
                run.stop_looking_ahead();
                self.puzzle.iter().for_each(LoadedPuzzle::stop_jobs);
                cx.notify("Stopped looking ahead. Going on past what was found starts it again.");
            }
            Action::Cancel => self.shows_list = false,
            _ => return,
        }
        self.playback.pause();
    }

    /// Handles keys while the available steps are listed.
    fn handle_available_steps_action(&mut self, action: Action, cx: &mut SolveContext) {
        let (Some(available), Some(run)) = (&mut self.available, &mut self.run) else { return };
        match action {
            Action::ListDown | Action::StepForward => available.select(available.current + 1),
            Action::ListUp | Action::StepBack => {
                available.select(available.current.saturating_sub(1))
            }
            Action::ToStart => available.select(0),
            Action::ToEnd => available.select(usize::MAX),
            Action::Skip => available.select_next_technique(),
            Action::Confirm if let Some(step) = available.selected() => {
                run.branch(step.clone(), cx.jobs);
                self.available = None;
            }
            Action::Cancel | Action::AllSteps => self.available = None,
            _ => {}
        }
    }

    fn find_available_steps(&mut self, cx: &mut SolveContext) {
        let Some(run) = &mut self.run else { return };
        run.stay_here();
        self.playback.pause();
        match (run.path(), self.method.ladder()) {
            (Some(path), Some(ladder)) => {
                let position = path.position(path.steps_taken);
                self.available = Some(AvailableSteps::find(&path.puzzle, position, ladder, cx.jobs))
            }
            _ => self.explain_needed_method("logic", cx),
        }
    }

    /// Answers a key that works only with another method.
    fn explain_needed_method(&self, method: &str, cx: &mut SolveContext) {
        let key = cx.config.keys.label(Action::Method);
        cx.notify(format!("That is for {method}: {key} changes the method."));
    }

    /// Handles the keys that scroll the shown step, walk its chain or open its lesson.
    fn handle_explanation_action(&mut self, action: Action, cx: &mut SolveContext) {
        let (technique, explanation) =
            match (&mut self.available, self.run.as_mut().and_then(Run::path)) {
                (Some(available), _) => {
                    (available.selected().map(Step::technique), &mut available.explanation)
                }
                (None, Some(path)) => (path.latest().map(Step::technique), &mut path.explanation),
                (None, None) => (None, &mut None),
            };
        match (action, technique) {
            (Action::Lesson, Some(technique)) => cx.open_lesson(technique),
            (Action::Lesson, None) => {
                match self.puzzle.as_ref().and_then(|puzzle| Topic::of_rules(puzzle.clues.rules()))
                {
                    Some(topic) => cx.open_lesson(topic),
                    None => cx.notify("Go to a step of logic first, to learn its technique."),
                }
            }
            _ => drop(explanation.as_mut().map(|explanation| explanation.handle_action(action))),
        }
    }

    fn jump(&mut self, destination: Destination, cx: &mut SolveContext) {
        let Some(run) = &mut self.run else { return };
        self.playback.pause();
        match destination {
            Destination::Step(step) => run.seek(step, cx.jobs),
            Destination::Percent(percent) => {
                run.seek((run.length() as f64 * percent / 100.0).round() as u64, cx.jobs);
                if !run.is_complete {
                    cx.notify("That is of the part found so far.");
                }
            }
        }
    }
}

/// Goes to the next place of interest: a dead end, a hard step, or the end of a sweep of singles.
fn skip_ahead(run: &mut Run, method: Method, cx: &mut SolveContext) {
    let target = match &run.timeline {
        Timeline::Search(search) => Some(search.next_dead_end()),
        Timeline::Path(path) if method.ladder().is_some() => {
            path.next_hard_step().map(|step| step as u64)
        }
        Timeline::Path(path) => Some(path.end_of_sweep().unwrap_or(path.steps_taken) as u64),
    };
    match target {
        Some(target) => run.seek(target, cx.jobs),
        None if run.is_complete => cx.notify("No hard step lies ahead."),
        None => cx.notify("No hard step has been found ahead yet."),
    }
}

impl Screen for Solve {
    type Message = Message;

    fn handle_action(&mut self, action: Action, cx: &mut SolveContext) {
        let is_search = matches!(self.method, Method::Search(_));
        match action {
            Action::Method => cx.open_menu(self.method_menu()),
            Action::Faster => self.playback.change_speed(1, cx.now),
            Action::Slower => self.playback.change_speed(-1, cx.now),
            _ if self.run.is_none() => self.handle_action_without_run(action, cx),
            _ if action.group() == Group::Explanation => self.handle_explanation_action(action, cx),
            _ if self.available.is_some() => self.handle_available_steps_action(action, cx),
            Action::AllSteps => self.find_available_steps(cx),
            Action::Steps => self.shows_list = !self.shows_list,
            Action::HeatMap if is_search => self.shows_heat_map = !self.shows_heat_map,
            Action::HeatMap => self.explain_needed_method("the searches", cx),
            Action::Compare if let Some(puzzle) = &self.puzzle => {
                let page = compare::page(puzzle.clues.clone(), cx.jobs);
                cx.open_page(page);
            }
            Action::Jump => {
                let prompt =
                    Prompt::new("Jump to").note("A step's number, or a share such as 50%.");
                cx.open_prompt(prompt, |typed| Destination::parse(typed).map(Message::Jump));
            }
            _ => self.handle_run_action(action, cx),
        }
    }

    fn handle_row_click(&mut self, row: usize, cx: &mut SolveContext) {
        match &mut self.available {
            Some(available) => available.select(row),
            None => self.jump(Destination::Step(row as u64 + 1), cx),
        }
    }

    fn handle_message(&mut self, message: Message, cx: &mut SolveContext) {
        match message {
            Message::SetMethod(method) => {
                self.method = method;
                self.restart(cx);
            }
            Message::Jump(destination) => self.jump(destination, cx),
        }
    }

    fn poll_jobs(&mut self, cx: &mut SolveContext) {
        match &mut self.run {
            Some(run) => run.poll_job(cx.jobs),
            None => self.restart(cx),
        }
        if let Some(available) = &mut self.available {
            available.poll_job();
        }
    }

    fn open(&mut self, clues: Puzzle, cx: &mut SolveContext) {
        let start = clues.start();
        self.open_at(clues, start, cx);
    }

    fn set_visible(&mut self, visible: bool, cx: &mut SolveContext) {
        // Playback restarts from now, so that it doesn't catch up on the time spent hidden.
        if visible && self.playback.is_playing() {
            self.playback.play(cx.now);
        }
    }

    fn tick(&mut self, cx: &mut SolveContext) -> Option<Instant> {
        let (run, (steps, next_frame)) = (self.run.as_mut()?, self.playback.steps_due(cx.now)?);
        if steps > 0 {
            run.seek(run.current_step() + steps, cx.jobs);
        }
        if run.is_at_end() {
            self.playback.pause();
        }
        Some(next_frame)
    }

    fn shown_puzzle(&self) -> Option<ShownPuzzle> {
        let puzzle @ LoadedPuzzle { clues, rating, .. } = self.puzzle.as_ref()?;
        let solution = puzzle.solution();
        // The board shows the position in which the latest step was found.
        let position = match self.run.as_ref().map(|run| &run.timeline) {
            Some(Timeline::Path(path)) => Some(&path.position_before_latest),
            _ => None,
        };
        let position =
            position.filter(|&position| *position != clues.start()).map(record_of_position);
        let rating = rating.get();
        Some(ShownPuzzle { position, solution, rating, ..ShownPuzzle::new(clues.clone()) })
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.draw_screen(canvas);
    }
}
