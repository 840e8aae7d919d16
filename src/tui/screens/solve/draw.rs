//! Drawing the Solve screen's board and panel.

use gridwise::general::{Puzzle, Rules, Step};
use gridwise::logic::Level;
use gridwise::textbook::Algorithm;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::available::AvailableSteps;
use super::path::Path;
use super::run::{Run, Timeline};
use super::search::Snapshot;
use super::{LoadedPuzzle, Readiness, Solve, charts};
use crate::config::Action::{self, *};
use crate::game::Topic;
use crate::method::Method;
use crate::tui::canvas::Canvas;
use crate::tui::click::Target;
use crate::tui::text;
use crate::tui::widgets::{Board, Explanation, visible_range};

/// A panel with this many free rows shows the list of steps and the explanation together.
const ROWS_FOR_LIST_AND_EXPLANATION: usize = 22;
/// A panel with this many free rows shows a search's counts and its tree together.
const ROWS_FOR_COUNTS_AND_TREE: usize = 20;

impl Solve {
    pub(super) fn draw_screen(&self, canvas: &mut Canvas) {
        let Some(puzzle) = &self.puzzle else {
            Board { placeholder: Some("No puzzle yet"), ..Board::blank() }.draw(canvas);
            canvas.text("Type in a puzzle, paste one, or open a file.", Style::new());
            return canvas.key_hints(&[(&[Edit], "type one in"), (&[OpenFile], "open a file")]);
        };
        let title = self.method.title();
        let title =
            title.split(':').next().filter(|_| title.len() > canvas.width()).unwrap_or(title);
        canvas.line(Line::styled(title, canvas.theme.title));
        if canvas.is_small() {
            canvas.line(puzzle.rating.line(canvas.theme));
        } else {
            let rules = puzzle.clues.rules();
            let clues = match puzzle.clues.is_sukaku() {
                _ if !rules.is_classic() => variant_name(
                    rules,
                    canvas.width() - puzzle.rating.line(canvas.theme).width() - 1,
                ),
                true => "Sukaku".to_owned(),
                false => format!("{} clues", puzzle.clues.givens().filled().len()),
            };
            canvas.pair(puzzle.rating.line(canvas.theme), Span::styled(clues, canvas.theme.dim));
        }
        canvas.gap();
        match (&self.run, &self.available) {
            (None, _) => draw_without_run(puzzle, canvas),
            (Some(_), Some(available)) => draw_available_steps(available, canvas),
            (Some(run), None) => {
                self.draw_position_and_speed(run, canvas);
                match &run.timeline {
                    Timeline::Path(path) => self.draw_path(run, path, canvas),
                    Timeline::Search(search) => {
                        self.draw_search(&puzzle.clues, run, &search.current, canvas)
                    }
                }
                self.explain_rating(puzzle, run, canvas);
                set_status(puzzle, run, canvas);
                self.set_key_hints(run, canvas);
            }
        }
    }

    /// How far along the run is, and how fast it plays.
    fn draw_position_and_speed(&self, run: &Run, canvas: &mut Canvas) {
        let more = if run.is_complete { "" } else { "+" };
        let (current, length) =
            (text::with_commas(run.current_step()), text::with_commas(run.length()) + more);
        let speed = match self.playback.is_playing() {
            true => Span::styled(format!("▶ {}", self.playback.label()), canvas.theme.good),
            false => Span::styled(self.playback.label(), canvas.theme.dim),
        };
        match (&run.timeline, canvas.is_small()) {
            (Timeline::Path(_), true) => canvas.pair(format!("{current}/{length}"), speed),
            (Timeline::Path(_), false) => canvas.pair(format!("Step {current} of {length}"), speed),
            (Timeline::Search(_), true) => canvas.pair(current, speed),
            (Timeline::Search(_), false) if self.shows_list => {
                // A second row would move the tree, so a long number goes without its label.
                let labeled = format!("Step {current}");
                let fits = labeled.len() + speed.width() < canvas.width();
                canvas.pair(if fits { labeled } else { current }, speed)
            }
            (Timeline::Search(_), false) => {
                canvas.field("Step", current);
                canvas.field("In all", length);
                canvas.pair(Span::styled("Speed", canvas.theme.dim), speed);
            }
        }
    }

    fn draw_path(&self, run: &Run, path: &Path, canvas: &mut Canvas) {
        let picture = path.explanation.as_ref().map(Explanation::picture);
        Board { picture, ..Board::from_position(&path.position_before_latest) }.draw(canvas);
        let latest = path.steps_taken.checked_sub(1);
        if self.method.ladder().is_some() {
            let [bars, pointer] =
                charts::difficulty(&path.steps, path.steps_taken, canvas.width(), canvas.theme);
            if !canvas.is_small() {
                canvas.line(bars);
                canvas.line(pointer);
            }
        } else if !canvas.is_small() {
            let sweep = latest.map_or(0, |latest| path.sweeps[latest]);
            canvas.line(format!("Sweep {sweep} of {}", path.sweeps.last().unwrap_or(&0)));
            draw_progress_bar(run, canvas);
            canvas.gap();
        }
        if self.shows_list {
            return draw_step_list(&path.steps, latest, canvas.rows_left(), canvas);
        }
        if canvas.rows_left() >= ROWS_FOR_LIST_AND_EXPLANATION {
            draw_step_list(&path.steps, latest, canvas.rows_left() / 3, canvas);
            canvas.gap();
        }
        match &path.explanation {
            Some(explanation) => explanation.draw(canvas),
            None => self.draw_introduction(canvas),
        }
    }

    fn draw_search(&self, puzzle: &Puzzle, run: &Run, snapshot: &Snapshot, canvas: &mut Canvas) {
        snapshot.draw_board(puzzle, self.shows_heat_map, canvas);
        if !canvas.is_small() {
            draw_progress_bar(run, canvas);
        }
        let is_tall = canvas.rows_left() >= ROWS_FOR_COUNTS_AND_TREE;
        if !self.shows_list {
            snapshot.draw_counts(is_tall, canvas);
            canvas.gap();
        }
        let has_rows_for_choice = is_tall || !(self.shows_list || canvas.is_small());
        match snapshot.event {
            _ if self.shows_heat_map => snapshot.draw_heat_legend(canvas),
            // The smallest panel holds the tree or the event, but not both.
            _ if self.shows_list && canvas.is_small() => {}
            Some(event) => {
                if snapshot.algorithm == Algorithm::DancingLinks && has_rows_for_choice {
                    snapshot.draw_choice(canvas);
                    canvas.gap();
                }
                snapshot.draw_event(event, canvas)
            }
            None => self.draw_introduction(canvas),
        }
        if self.shows_list || is_tall {
            canvas.gap();
            snapshot.tree.draw(canvas);
        }
    }

    /// What the panel says before the first step.
    fn draw_introduction(&self, canvas: &mut Canvas) {
        let keys = &canvas.config.keys;
        let (forward, lesson) = (keys.label(StepForward), keys.label(Lesson));
        if self.is_begun() && self.method.ladder().is_some() {
            canvas.text("This is the position in your game.", Style::new());
            canvas.gap();
            return canvas.key_list(&[
                (&[AllSteps], "every step here"),
                (&[StepForward], "the simplest"),
                (&[ToSolve], "from the start"),
            ]);
        }
        canvas.text(&format!("{}.", self.method.summary()), Style::new());
        canvas.gap();
        canvas.text(&format!("{forward} takes the first step."), canvas.theme.dim);
        let Some(LoadedPuzzle { clues, .. }) = &self.puzzle else { return };
        if Topic::of_rules(clues.rules()).is_some() {
            canvas.text(&format!("{lesson} explains the rules."), canvas.theme.dim);
        }
        if let Some(warning) = clues.missing_rules_warning() {
            canvas.gap();
            canvas.text(&warning, canvas.theme.warning);
        }
    }

    /// Says in the footer why the rating is not that of the path's hardest step. It does so before
    /// the first step and at the hardest, where the two numbers would be compared.
    fn explain_rating(&self, puzzle: &LoadedPuzzle, run: &Run, canvas: &mut Canvas) {
        if let (Method::Logic(_) | Method::Shortest(_), Timeline::Path(path)) =
            (self.method, &run.timeline)
            && run.is_complete
            && !canvas.is_small()
            && let Some(rating) = puzzle.rating.get()
            && let Some(hardest) = path.steps.iter().map(Step::difficulty).max()
            && hardest != rating
            && path.latest().is_none_or(|step| step.difficulty() == hardest)
        {
            let words = format!(
                "The hardest step is {hardest}. The rating, {rating}, is for Sudoku Explainer's own path."
            );
            canvas.status(Line::styled(words, canvas.theme.dim));
        }
    }

    fn set_key_hints(&self, run: &Run, canvas: &mut Canvas) {
        let mut hints: Vec<(&[Action], _)> = vec![
            (&[StepBack, StepForward], "step"),
            (&[Action::Run], if self.playback.is_playing() { "pause" } else { "run" }),
            (&[Action::Method], "method"),
        ];
        if self.playback.is_playing() {
            hints.push((&[Faster, Slower], "speed"));
        }
        hints.extend::<[(&[Action], _); 3]>(match self.method {
            Method::Logic(_) | Method::Shortest(_) => {
                [(&[Skip], "hard step"), (&[AllSteps], "all steps"), (&[Steps], "list")]
            }
            Method::Singles(_) => [(&[Skip], "sweep"), (&[Compare], "compare"), (&[Steps], "list")],
            Method::Search(_) => [(&[HeatMap], "heat"), (&[Compare], "compare"), (&[Jump], "jump")],
        });
        if matches!(self.method, Method::Search(_)) {
            hints.insert(3, (&[Steps], if self.shows_list { "counts" } else { "tree" }));
        }
        let is_hard = |step: &Step| step.difficulty().level() > Level::Easy;
        if matches!(&run.timeline, Timeline::Path(path) if path.latest().is_some_and(is_hard)) {
            hints.insert(3, (&[Lesson], "lesson"));
        }
        canvas.key_hints(&hints);
    }
}

fn draw_progress_bar(run: &Run, canvas: &mut Canvas) {
    canvas.line(charts::progress(run.current_step(), run.length(), canvas.width(), canvas.theme));
}

/// The puzzle's variants, or its size if it has none or they don't fit in the width.
fn variant_name(rules: &Rules, width: usize) -> String {
    let names = rules.variants().join(", ");
    if names.is_empty() || names.len() > width { rules.shape().to_string() } else { names }
}

fn draw_without_run(puzzle: &LoadedPuzzle, canvas: &mut Canvas) {
    let (words, hint): (_, (&[Action], _)) = match puzzle.readiness() {
        Readiness::Unsolvable => return draw_unsolvable(puzzle, canvas),
        Readiness::Checking => ("Checking that it has a solution…", (&[Cancel], "stop")),
        Readiness::Stopped => {
            ("The check for a solution was stopped.", (&[Action::Run], "start it again"))
        }
        Readiness::Ready => {
            ("This method is for classic puzzles only.", (&[Action::Method], "change the method"))
        }
    };
    Board::new(&puzzle.clues).draw(canvas);
    canvas.text(words, Style::new());
    canvas.key_hints(&[hint]);
}

fn draw_unsolvable(puzzle: &LoadedPuzzle, canvas: &mut Canvas) {
    if puzzle.clues.is_sukaku() {
        Board::from_position(&puzzle.clues.start()).with_clashes().draw(canvas);
        return canvas.text("No solution keeps to these marks.", Style::new());
    }
    Board::new(&puzzle.clues).with_clashes().draw(canvas);
    let cause = match puzzle.clues.rules().clashes(puzzle.clues.givens()).first() {
        Some(clash) => format!("{clash}."),
        None => "Nothing clashes, but some clue is wrong.".into(),
    };
    canvas.text(&cause, Style::new());
    canvas.key_hints(&[(&[Edit], "mend it")]);
}

/// Lists steps by number, title and difficulty, scrolled to the current one.
fn draw_step_list(steps: &[Step], current: Option<usize>, rows: usize, canvas: &mut Canvas) {
    let digits = steps.len().to_string().len();
    for index in visible_range(current.unwrap_or(0), steps.len(), rows) {
        let (step, theme) = (&steps[index], canvas.theme);
        let rating =
            if canvas.is_small() { String::new() } else { format!(" {}", step.difficulty()) };
        let title_width = canvas.width() - digits - 1 - rating.len();
        let line = Line::from(vec![
            Span::styled(format!("{:>digits$} ", index + 1), theme.dim),
            Span::raw(text::fitted(&step.title(), title_width)),
            Span::styled(rating, charts::rating_style(step.difficulty(), theme)),
        ]);
        let is_current = current == Some(index);
        if is_current {
            canvas.focus_next_row();
        }
        canvas.on_click_next_row(Target::Row(index));
        canvas.line(if is_current { Line::styled(line.to_string(), theme.selected) } else { line });
    }
}

fn draw_available_steps(available: &AvailableSteps, canvas: &mut Canvas) {
    let picture = available.explanation.as_ref().map(Explanation::picture);
    Board { picture, ..Board::from_position(&available.position) }.draw(canvas);
    match (&available.steps, &available.explanation) {
        (Some(steps), Some(explanation)) => {
            canvas.field("Available", steps.len());
            let rows = if canvas.is_small() { 1 } else { canvas.rows_left() / 3 };
            draw_step_list(steps, Some(available.current), rows, canvas);
            canvas.gap();
            explanation.draw(canvas);
        }
        (Some(_), None) => canvas.text("No step is available here.", Style::new()),
        (None, _) => canvas.text("Finding every step…", canvas.theme.dim),
    }
    canvas.key_hints(&[
        (&[ListUp, ListDown], "look"),
        (&[Confirm], "take it"),
        (&[Cancel], "back"),
        (&[Skip], "next technique"),
        (&[Lesson], "lesson"),
    ]);
}

/// Says in the footer that the user is waiting for the job, or how the run ended.
fn set_status(puzzle: &LoadedPuzzle, run: &Run, canvas: &mut Canvas) {
    let theme = canvas.theme;
    if run.is_waiting() {
        let key = canvas.config.keys.label(Cancel);
        return canvas.status(Line::styled(format!("Working… {key} stops."), theme.dim));
    } else if !run.is_at_end() {
        return;
    }
    let left = match &run.timeline {
        Timeline::Path(path) => path.position(path.steps_taken).empty_cells().len(),
        Timeline::Search(search) => search.current.search.grid().empty_cells().len(),
    };
    let (words, style) = match (left, puzzle.has_many_solutions(), &run.timeline) {
        (0, true, _) => ("Solved, but this is one of many solutions.".into(), theme.warning),
        (0, ..) => ("Solved.".into(), theme.good),
        (.., Timeline::Search(_)) => (
            format!("Gave up after {} steps.", text::with_commas(run.current_step())),
            theme.warning,
        ),
        (_, true, _) => {
            (format!("Stuck with {left} cells left: there are many solutions."), theme.warning)
        }
        _ => (format!("Stuck with {left} cells left: this method goes no further."), theme.warning),
    };
    canvas.status(Line::styled(words, style));
}
