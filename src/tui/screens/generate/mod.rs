//! The Generate screen: a form, and the puzzle that it gives.

mod batch;
mod draw;
mod field;
mod job;
mod message;
mod pattern;
mod replay;

use std::time::Instant;

use gridwise::Cancelled;
use gridwise::general::Digit;
use gridwise::general::generate::{Generated, Generator, Variety};
use gridwise::logic::Technique;

use crate::config::Action;
use crate::print::Origin;
use crate::spec::{DAILY_LEVEL, PuzzleSpec, Seed};
use crate::tui::canvas::Canvas;
use crate::tui::jobs::Job;
use crate::tui::overlays::{Menu, Prompt};
use crate::tui::rating::PendingRating;
use crate::tui::screen::{Click, Screen};
use crate::tui::shown::ShownPuzzle;
use crate::tui::tab::Tab;
use crate::tui::text;
use field::Field;
use job::{Generation, Outcome, Report};
pub use message::Message;
use message::{BatchStep, GenerateContext};
use pattern::PatternEditor;
use replay::Replay;

pub struct Generate {
    form: PuzzleSpec,
    selected: Field,
    mode: Mode,
    search: Option<Search>,
    preview: Option<Preview>,
    /// The first puzzle is generated only when the screen is first shown.
    has_been_shown: bool,
}

enum Mode {
    Form,
    Pattern(PatternEditor),
    Replay(Replay),
}

/// A puzzle or a batch that is being generated.
struct Search {
    job: Job<Result<Outcome, Cancelled>, Report>,
    source: Source,
    goal: Goal,
    /// The latest report. The search is not drawn until there is one, so a quick one never shows.
    report: Option<Report>,
}

/// What is to become of the search's result.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Goal {
    Preview,
    Play,
    /// This many puzzles are saved to a file.
    Batch(usize),
}

/// The puzzle that is shown beside the form.
struct Preview {
    generated: Generated,
    source: Source,
    /// A solved grid has no rating.
    rating: Option<PendingRating>,
}

/// What a puzzle was generated from.
struct Source {
    /// The form as it was when the search started, to tell whether it has changed since.
    form: PuzzleSpec,
    /// What was asked of the generator: the form with its seed chosen, or a daily puzzle.
    spec: PuzzleSpec,
    origin: Origin,
}

impl Generate {
    pub fn new(form: PuzzleSpec) -> Self {
        let (selected, mode) = (Field::Level, Mode::Form);
        Self { form, selected, mode, search: None, preview: None, has_been_shown: false }
    }

    /// The form's rows, and the index of the selected one.
    fn rows(&self) -> (Vec<Field>, usize) {
        let rows = Field::rows(&self.form, self.selected);
        let index = rows.iter().position(|&field| field == self.selected).unwrap_or(0);
        (rows, index)
    }

    fn handle_form_action(&mut self, action: Action, cx: &mut GenerateContext) {
        let (field, (rows, row)) = (self.selected, self.rows());
        let last_seed = self.preview.as_ref().map_or(0, |preview| preview.source.origin.seed);
        match action {
            Action::Up => self.selected = rows[(row + rows.len() - 1) % rows.len()],
            Action::Down => self.selected = rows[(row + 1) % rows.len()],
            Action::First => self.selected = rows[0],
            Action::Last => self.selected = rows[rows.len() - 1],
            Action::Left | Action::Right | Action::Toggle if field == Field::Pattern => {
                self.edit_pattern()
            }
            Action::Toggle if field == Field::Variant => self.choose_variant(cx),
            Action::Toggle if field == Field::Technique => self.choose_technique(cx),
            Action::Toggle if field.is_typed() => self.ask_for_value(None, cx),
            Action::Digit(digit) if field.is_typed() => self.ask_for_value(Some(digit), cx),
            Action::Left => field.step(&mut self.form, -1, last_seed),
            Action::Right | Action::Toggle => field.step(&mut self.form, 1, last_seed),
            Action::Erase => field.clear(&mut self.form),
            Action::Cancel if self.search.take().is_some() => cx.notify("Stopped"),
            Action::Confirm => self.play(cx),
            _ => {}
        }
    }

    /// Asks for the selected field's value. `first` is its first digit, if that was already typed.
    fn ask_for_value(&self, first: Option<Digit>, cx: &mut GenerateContext) {
        let (field, form) = (self.selected, self.form.clone());
        let prompt = Prompt::new(field.labels()[0]).note(field.help());
        let prompt = match first {
            Some(digit) => prompt.already_typed(digit.to_string()),
            None => prompt.suggestion(field.value(&form).unwrap_or_default()),
        };
        cx.open_prompt(prompt, move |text| field.parse(form.clone(), text).map(Message::SetForm));
    }

    fn choose_technique(&self, cx: &mut GenerateContext) {
        let mut menu = Menu::new("Technique").note(Field::Technique.help());
        for (index, (technique, form)) in field::with_each_technique(&self.form).enumerate() {
            menu = menu.item(technique.map_or("Any", Technique::title), Message::SetForm(form));
            if technique == self.form.request.technique {
                menu = menu.selected(index);
            }
        }
        cx.open_menu(menu);
    }

    fn choose_variant(&self, cx: &mut GenerateContext) {
        let mut menu =
            Menu::new("Variant").note("Pick one to add it to the mix, or to take it out.");
        let mixed = self.form.variety.variants();
        for name in Variety::all_variants() {
            let detail = if mixed.contains(&name) { "on" } else { "" };
            menu = menu.item_with_detail(name, detail, Message::ToggleVariant(name));
        }
        cx.open_menu(menu);
    }

    fn toggle_variant(&mut self, name: &'static str, cx: &mut GenerateContext) {
        let mut mixed = self.form.variety.variants();
        match mixed.iter().position(|&other| other == name) {
            Some(index) => _ = mixed.remove(index),
            None => mixed.push(name),
        }
        match Variety::new(self.form.variety.size(), &mixed) {
            Ok(variety) => self.form.variety = variety,
            Err(why) => cx.warn(text::sentence(why)),
        }
    }

    fn edit_pattern(&mut self) {
        self.search = None;
        self.mode = Mode::Pattern(PatternEditor::new());
    }

    /// Plays the puzzle that the form asks for. It is generated first, unless it is the one shown.
    fn play(&mut self, cx: &mut GenerateContext) {
        match (&mut self.search, &self.preview) {
            (Some(Search { goal: Goal::Batch(_), .. }), _) => cx.notify("A batch is being made"),
            (Some(search), _) if search.source.form == self.form => search.goal = Goal::Play,
            (None, Some(preview)) if preview.source.form == self.form => {
                cx.open_puzzle(Tab::Play, preview.generated.puzzle());
            }
            _ => self.start_search(self.form.clone(), Goal::Play, |work| work.one_puzzle(), cx),
        }
    }

    fn generate_preview(&mut self, spec: PuzzleSpec, cx: &mut GenerateContext) {
        self.start_search(spec, Goal::Preview, |work| work.one_puzzle(), cx);
    }

    /// Today's puzzle, of the form's variety and level.
    fn daily_spec(&self) -> PuzzleSpec {
        let request = self.form.request.level.unwrap_or(DAILY_LEVEL).into();
        PuzzleSpec { variety: self.form.variety.clone(), request, seed: Seed::today(), index: 0 }
    }

    /// Starts a job, which cancels any earlier search.
    fn start_search(
        &mut self,
        mut spec: PuzzleSpec,
        goal: Goal,
        work: impl FnOnce(Generation) -> Result<Outcome, Cancelled> + Send + 'static,
        cx: &mut GenerateContext,
    ) {
        let Some(generator) = generator_or_warn(&spec, cx) else { return };
        let origin = Origin { seed: spec.resolve_seed(), index: spec.index };
        let job = cx
            .jobs
            .spawn_with_progress(move |worker| work(Generation::new(worker, generator, origin)));
        // On a large grid even the first try takes long enough to notice.
        let report = (spec.variety.shape().extent() > 12).then(Report::default);
        let source = Source { form: self.form.clone(), spec, origin };
        self.search = Some(Search { job, source, goal, report });
        self.mode = Mode::Form;
    }

    fn finish_search(&mut self, outcome: Outcome, cx: &mut GenerateContext) {
        let Some(Search { source, goal, .. }) = self.search.take() else { return };
        match outcome {
            Outcome::Puzzle(generated) => {
                let puzzle = generated.puzzle();
                if goal == Goal::Play {
                    cx.open_puzzle(Tab::Play, puzzle.clone());
                }
                let is_full = *puzzle.givens() == generated.solution();
                let rating = (!is_full).then(|| PendingRating::start(puzzle, cx.jobs));
                self.preview = Some(Preview { generated: *generated, source, rating });
            }
            Outcome::Batch(Ok(notice)) => cx.notify(notice),
            Outcome::Batch(Err(error)) => cx.warn(text::sentence(error)),
        }
    }

    /// The command line for the puzzle that is shown or being generated. Once the form has changed,
    /// it is the command line for the form.
    fn command_line(&self) -> Vec<String> {
        let searching = self.search.as_ref().map(|search| &search.source);
        let source = searching.or(self.preview.as_ref().map(|preview| &preview.source));
        let current = source.filter(|source| source.form == self.form);
        current.map_or(&self.form, |source| &source.spec).command_line()
    }
}

/// The generator for `spec`. If no puzzle can meet the spec, a warning says why.
fn generator_or_warn(spec: &PuzzleSpec, cx: &mut GenerateContext) -> Option<Generator> {
    spec.generator().map_err(|why| cx.warn(text::sentence(why))).ok()
}

impl Screen for Generate {
    type Message = Message;

    const PANEL_WIDTH: u16 = 34;

    fn handle_action(&mut self, action: Action, cx: &mut GenerateContext) {
        match (action, &mut self.mode) {
            (Action::Generate, _) => self.generate_preview(self.form.clone(), cx),
            (Action::Daily, _) => self.generate_preview(self.daily_spec(), cx),
            (Action::SaveBatch, _) => self.save_batch(BatchStep::AskCount, cx),
            (Action::CopyCommand, _) => cx.copy(self.command_line().join(" ")),
            (Action::Cancel | Action::Confirm | Action::DrawPattern, Mode::Pattern(_))
            | (Action::Cancel, Mode::Replay(_)) => self.mode = Mode::Form,
            (Action::DrawPattern, _) if !self.form.variety.is_classic() => {
                cx.notify("Only a classic puzzle can be made to a pattern")
            }
            (Action::DrawPattern, _) => self.edit_pattern(),
            (Action::Confirm, Mode::Replay(_)) => self.play(cx),
            (_, Mode::Pattern(editor)) => editor.handle_action(action, &mut self.form.request),
            (_, Mode::Replay(replay)) => replay.handle_action(action, cx.now),
            (Action::Replay, Mode::Form) => match (&self.search, &self.preview) {
                (None, Some(preview)) => match preview.generated.as_classic() {
                    Some(generated) => self.mode = Mode::Replay(Replay::start(generated, cx.now)),
                    None => cx.notify("Only a classic puzzle can be replayed"),
                },
                _ => cx.notify("There is no puzzle to replay yet"),
            },
            (_, Mode::Form) => self.handle_form_action(action, cx),
        }
    }

    fn handle_click(&mut self, click: Click, _cx: &mut GenerateContext) {
        // A drag within one cell must not toggle it again.
        if let Mode::Pattern(editor) = &mut self.mode
            && let Some(cell) = click.cell.as_classic()
            && !(click.extend && cell == editor.cursor)
        {
            editor.cursor = cell;
            editor.toggle(&mut self.form.request);
        }
    }

    fn handle_message(&mut self, message: Message, cx: &mut GenerateContext) {
        match message {
            Message::SetForm(form) => self.form = form,
            Message::ToggleVariant(name) => self.toggle_variant(name, cx),
            Message::Batch(step) => self.save_batch(step, cx),
        }
    }

    fn poll_jobs(&mut self, cx: &mut GenerateContext) {
        let Some(search) = &mut self.search else { return };
        search.report = search.job.take_progress().pop().or(search.report);
        if let Some(Ok(outcome)) = search.job.take_result() {
            self.finish_search(outcome, cx);
        }
    }

    fn set_visible(&mut self, visible: bool, cx: &mut GenerateContext) {
        if visible && !std::mem::replace(&mut self.has_been_shown, true) {
            self.generate_preview(self.form.clone(), cx);
        }
        if let Mode::Replay(replay) = &mut self.mode {
            replay.pause();
        }
    }

    fn tick(&mut self, cx: &mut GenerateContext) -> Option<Instant> {
        let Mode::Replay(replay) = &mut self.mode else { return None };
        replay.tick(cx.now)
    }

    fn shown_puzzle(&self) -> Option<ShownPuzzle> {
        let Preview { generated, source, rating } = self.preview.as_ref()?;
        Some(ShownPuzzle {
            solution: Some(generated.solution()),
            rating: rating.as_ref().and_then(PendingRating::get),
            origin: Some(source.origin),
            ..ShownPuzzle::new(generated.puzzle())
        })
    }

    fn draw(&self, canvas: &mut Canvas) {
        match &self.mode {
            Mode::Form => self.draw_form(canvas),
            Mode::Pattern(editor) => editor.draw(&self.form.request, canvas),
            Mode::Replay(replay) => replay.draw(canvas),
        }
    }
}
