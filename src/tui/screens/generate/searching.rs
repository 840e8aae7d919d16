//! Starting the searches for puzzles, and keeping the puzzle that is shown in step with the form.

use gridwise::Cancelled;
use gridwise::general::Puzzle;
use gridwise::general::generate::{Generator, Variety};

use super::job::{Generation, Outcome, Report};
use super::message::GenerateContext;
use super::search::{Goal, Preview, Search, Source};
use super::{Generate, Mode};
use crate::game::Game;
use crate::print::Origin;
use crate::spec::{DAILY_LEVEL, PuzzleSpec, Seed};
use crate::tui::rating::PendingRating;
use crate::tui::tab::Tab;
use crate::tui::text;

impl Generate {
    /// Plays the puzzle that the form asks for. It is generated first, unless it is the one shown.
    pub(super) fn play(&mut self, cx: &mut GenerateContext) {
        match (&mut self.search, &self.preview) {
            (Some(Search { goal: Goal::Batch(_), .. }), _) => cx.notify("A batch is being made"),
            (Some(search), _) => search.goal = Goal::Play,
            (None, Some(preview)) => cx.open_puzzle(Tab::Play, preview.generated.puzzle()),
            _ => self.start_search(self.form.clone(), Goal::Play, |work| work.one_puzzle(), cx),
        }
    }

    /// If the form has changed, drops the puzzle that was shown or searched for. A batch goes on.
    pub(super) fn follow_form(&mut self) {
        if self.searched_form.take_if(|searched| *searched != self.form).is_some() {
            self.preview = None;
            self.search.take_if(|search| !matches!(search.goal, Goal::Batch(_)));
        }
        self.has_preset_level &= self.form.request.level == Some(Variety::DEFAULT_LEVEL);
        if self.has_preset_level && self.form.generator().is_err() {
            // The level gives way to a target that it rules out, such as a harder technique.
            let mut without_level = self.form.clone();
            without_level.request.level = None;
            if without_level.generator().is_ok() {
                (self.form, self.has_preset_level) = (without_level, false);
            }
        }
    }

    /// Starts on a puzzle for a form that has not had one. It is done once for a frame and not for
    /// each key, so that a key that is held down never waits for it.
    pub(super) fn update_preview(&mut self, cx: &mut GenerateContext) {
        if self.searched_form.is_none() && self.search.is_none() && self.form.generator().is_ok() {
            self.start_search(self.form.clone(), Goal::Update, |work| work.one_puzzle(), cx);
            self.search = self
                .search
                .take()
                .map(|search| Search { job: search.job.wait_briefly(), ..search });
            self.poll_search(cx);
        }
    }

    pub(super) fn generate_preview(&mut self, spec: PuzzleSpec, cx: &mut GenerateContext) {
        self.start_search(spec, Goal::Preview, |work| work.one_puzzle(), cx);
    }

    /// Today's puzzle, of the form's variety and level.
    pub(super) fn daily_spec(&self) -> PuzzleSpec {
        let request = self.form.request.level.unwrap_or(DAILY_LEVEL).into();
        PuzzleSpec { variety: self.form.variety.clone(), request, seed: Seed::today(), index: 0 }
    }

    /// A game of the shown puzzle, if that is this one and a daily.
    pub fn daily_game(&self, puzzle: &Puzzle) -> Option<Game> {
        let Preview { generated, source, .. } = self.preview.as_ref()?;
        let daily = source.spec.daily().filter(|_| generated.puzzle() == *puzzle)?;
        daily.game(generated.puzzle(), Some(generated.solution()))
    }

    /// Starts a job, which cancels any earlier search.
    pub(super) fn start_search(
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
        self.search = Some(Search { job, source: Source { spec, origin }, goal, report });
        self.searched_form = Some(self.form.clone());
        self.mode = Mode::Form;
    }

    pub(super) fn poll_search(&mut self, cx: &mut GenerateContext) {
        let Some(search) = &mut self.search else { return };
        search.report = search.job.take_progress().pop().or(search.report);
        if let Some(Ok(outcome)) = search.job.take_result() {
            self.finish_search(outcome, cx);
        }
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

    /// What the puzzle that is being generated, or else the one shown, comes from.
    pub(super) fn source(&self) -> Option<&Source> {
        let searching = self.search.as_ref().map(|search| &search.source);
        searching.or(self.preview.as_ref().map(|preview| &preview.source))
    }

    /// The command line for that puzzle, or else for the form.
    pub(super) fn command_line(&self) -> Vec<String> {
        self.source().map_or(&self.form, |source| &source.spec).command_line()
    }
}

/// The generator for `spec`. If no puzzle can meet the spec, a warning says why.
pub(super) fn generator_or_warn(spec: &PuzzleSpec, cx: &mut GenerateContext) -> Option<Generator> {
    spec.generator().map_err(|why| cx.warn(text::sentence(why))).ok()
}
