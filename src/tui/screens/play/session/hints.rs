//! Giving hints, one stage for each press of the key, and swapping them.

use gridwise::general::{Candidate, CellSet};
use gridwise::{Cancel, Cancelled};

use super::Session;
use super::advice::{Advice, Series, ShownHint, Wanted};
use crate::config::Action;
use crate::game::{Board, Checker, Event, Hint, MarkKind, Stage};
use crate::tui::screens::play::message::PlayContext;
use crate::tui::screens::play::panel::{cell_names, plain_explanation};
use crate::tui::screens::play::rules;
use crate::tui::widgets::Explanation;

impl Session {
    /// Handles the keys that ask for a hint or a check, and those that act on the advice that is
    /// shown.
    pub(super) fn handle_advice_action(&mut self, action: Action, cx: &mut PlayContext) {
        match (action, &mut self.advice) {
            (Action::Hint, _) => self.advance_hint(cx),
            (Action::OtherHint | Action::WayToDigit, _) => self.swap_hint(action, cx),
            (Action::Check, _) => self.check(cx),
            (Action::Cancel, advice) => *advice = None,
            (Action::Confirm, Some(Advice::Mistake { is_located: true, .. })) => self.rewind(cx),
            (Action::Confirm, Some(_)) => self.advance_hint(cx),
            (Action::Lesson, _) => match self.hinted_technique() {
                Some(technique) => cx.open_lesson(technique),
                None if rules::needs_explaining(self.game.puzzle()) => {
                    cx.open_page(rules::page(self.game.puzzle(), self.missing_rule_warning()));
                }
                None => cx.notify("A lesson opens from a hint, once it has named its technique."),
            },
            (_, Some(Advice::Mistake { explanation, .. })) => {
                explanation.handle_action(action);
            }
            (_, Some(Advice::Hint(shown))) => {
                shown.explanation.handle_action(action);
            }
            _ => {}
        }
    }

    /// Shows the hint, if the job has found it.
    pub fn poll_jobs(&mut self, cx: &mut PlayContext) {
        let Some(Advice::Searching { job, .. }) = &mut self.advice else { return };
        let Some(mut found) = job.take_result() else { return };
        let Some(Advice::Searching { wanted, .. }) = self.advice.take() else { return };
        match (wanted, (!found.is_empty()).then(|| found.remove(0))) {
            (Wanted::Simplest { presses }, Some(hint)) => {
                self.show_hint(hint, Stage::Clue, Series::default());
                // Presses made while waiting count, but only up to the picture, so that no step is
                // applied before the player has seen it.
                (1..presses.min(3)).for_each(|_| self.advance_hint(cx));
            }
            (Wanted::Simplest { .. }, None) => {
                let undo = cx.config.keys.label(Action::Undo);
                cx.warn(format!("No solution is left from here. {undo} takes moves back."));
            }
            (Wanted::Other(mut shown), Some(hint)) => {
                shown.series.swapped.push(shown.hint);
                let series = Series { swapped: shown.series.swapped, ..Series::default() };
                self.show_hint(hint, shown.stage, series);
            }
            (Wanted::Other(shown), None) if !shown.series.swapped.is_empty() => {
                cx.notify("That was the last. This is the first again.");
                let first = shown.series.swapped[0].clone();
                self.advice = Some(self.explain(first, shown.stage, Series::default()));
            }
            (Wanted::Other(shown), None) => {
                cx.notify("No other step is to be had here.");
                self.advice = Some(Advice::Hint(shown));
            }
            (Wanted::WayToDigit(_), Some(first)) => {
                self.show_hint(
                    first,
                    Stage::Name,
                    Series { following: found, ..Series::default() },
                );
            }
            (Wanted::WayToDigit(shown), None) => {
                cx.notify("Logic gets to no digit from here.");
                self.advice = Some(Advice::Hint(shown));
            }
        }
    }

    fn search(
        &mut self,
        wanted: Wanted,
        find: impl FnOnce(&Board, &Checker, &Cancel) -> Result<Vec<Hint>, Cancelled> + Send + 'static,
        cx: &PlayContext,
    ) {
        let (board, checker) = (self.game.board().clone(), self.game.checker().clone());
        let job = cx.jobs.spawn(move |cancel| find(&board, &checker, cancel).unwrap_or_default());
        self.advice = Some(Advice::Searching { job: job.wait_briefly(), wanted });
    }

    /// Starts looking for another hint, or for the way to the next digit, as `action` says.
    fn swap_hint(&mut self, action: Action, cx: &mut PlayContext) {
        let shown = match self.advice.take() {
            Some(Advice::Hint(shown)) => shown,
            None => {
                let hint = cx.config.keys.label(Action::Hint);
                return cx.notify(format!("That key swaps a hint. {hint} asks for one."));
            }
            other => return self.advice = other,
        };
        let hint = shown.hint.clone();
        if action == Action::WayToDigit {
            let find =
                move |board: &_, checker: &_, cancel: &_| hint.way_to_digit(board, checker, cancel);
            return self.search(Wanted::WayToDigit(shown), find, cx);
        }
        let hints = [&shown.series.swapped[..], &[hint]].concat();
        let find = move |board: &_, checker: &_, cancel: &_| {
            Hint::find_other(&hints, board, checker, cancel).map(Vec::from_iter)
        };
        self.search(Wanted::Other(shown), find, cx);
    }

    /// Starts looking for a hint, or takes the current advice to its next stage.
    fn advance_hint(&mut self, cx: &mut PlayContext) {
        match self.advice.take() {
            None if self.game.mistakes().is_empty() => {
                let find = |board: &_, checker: &_, cancel: &_| {
                    Hint::find(board, checker, cancel).map(Vec::from_iter)
                };
                self.search(Wanted::Simplest { presses: 1 }, find, cx);
            }
            None => {
                self.record(Event::Hint(Stage::Clue, None));
                let words = "There is a mistake on the board, so no hint would hold.";
                let explanation = plain_explanation("Mistake", words, CellSet::EMPTY);
                self.advice = Some(Advice::Mistake { is_located: false, explanation });
            }
            Some(Advice::Searching { job, mut wanted }) => {
                if let Wanted::Simplest { presses } = &mut wanted {
                    *presses += 1;
                }
                self.advice = Some(Advice::Searching { job, wanted });
            }
            Some(Advice::Mistake { is_located: false, .. }) => {
                self.record(Event::Hint(Stage::Picture, None));
                self.locate_mistakes(cx);
            }
            Some(Advice::Mistake { is_located: true, .. }) => self.rewind(cx),
            Some(Advice::Hint(shown)) => match shown.stage {
                Stage::Clue => self.show_hint(shown.hint, Stage::Name, shown.series),
                Stage::Name => self.show_hint(shown.hint, Stage::Picture, shown.series),
                Stage::Picture => {
                    self.make_move(shown.hint.to_move(), cx);
                    self.show_following_step(shown.series);
                }
            },
        }
    }

    /// After a change of marks alone, a hint stays until the player has made its step.
    pub(super) fn update_advice(&mut self, has_changed_only_marks: bool) {
        let Some(Advice::Hint(shown)) = self.advice.take() else { return };
        if !has_changed_only_marks || !self.game.mistakes().is_empty() {
            return;
        }
        match shown.still_holds(&self.game) {
            true => self.advice = Some(Advice::Hint(shown)),
            false => self.show_following_step(shown.series),
        }
    }

    fn show_following_step(&mut self, mut series: Series) {
        if !series.following.is_empty() && !self.game.is_solved() {
            series.steps_made += 1;
            self.show_hint(series.following.remove(0), Stage::Picture, series);
        }
    }

    fn show_hint(&mut self, hint: Hint, stage: Stage, series: Series) {
        // A first stage counts as a hint, and one that replaces another is not a further one.
        if stage != Stage::Clue || series.swapped.is_empty() {
            self.record(Event::Hint(stage, hint.technique()));
        }
        self.advice = Some(self.explain(hint, stage, series));
    }

    fn explain(&self, hint: Hint, stage: Stage, series: Series) -> Advice {
        let explanation = match (&hint, stage) {
            (_, Stage::Name) if !series.following.is_empty() => outline(&hint, &series.following),
            (Hint::Step(step, _), Stage::Clue) => Explanation::plain("Hint", step.clue()),
            (Hint::Step(step, _), Stage::Name) => {
                let mut clue = step.clue();
                clue.text = format!("{}\n\n{}", clue.text, step.technique().lesson().spotting);
                Explanation::plain(step.technique().title(), clue)
            }
            (Hint::Step(step, _), Stage::Picture) => Explanation::new(step),
            (Hint::Reveal(candidate), _) => self.explain_reveal(*candidate, stage),
        };
        Advice::Hint(Box::new(ShownHint { hint, stage, explanation, series }))
    }

    /// The hint for a position where logic finds no step, and a digit of a solution is given away.
    fn explain_reveal(&self, Candidate { cell, digit }: Candidate, stage: Stage) -> Explanation {
        let why = match self.game.checker().solution() {
            Some(_) if self.missing_rule_warning().is_some() => {
                "The next step may need a rule that hints lack."
            }
            Some(_) => "No technique goes further.",
            None if self.missing_rule_warning().is_some() => {
                "The rules that hints know leave several solutions, so this is only a guess."
            }
            None => "Several solutions are left, so logic can't choose.",
        };
        let (title, words) = match stage {
            Stage::Clue => ("Hint", format!("Look at {cell}.")),
            Stage::Name => ("A choice", format!("{why} Try a digit in {cell}.")),
            Stage::Picture => ("A choice", format!("{why} {digit} in {cell} leads to a solution.")),
        };
        plain_explanation(title, words, cell.into())
    }

    /// A digit that the hint places and that the player's notes for its cell lack. That may be why
    /// they are stuck.
    pub(super) fn missing_from_notes(&self, hint: &Hint) -> Option<Candidate> {
        let Hint::Step(step, _) = hint else { return None };
        step.placements().iter().copied().find(|placed| {
            let notes = self.game.board().marks(MarkKind::Note, placed.cell);
            notes.len() > 1 && !notes.contains(placed.digit)
        })
    }
}

/// Names the cell of the next digit, and the techniques on the way to it.
fn outline(first: &Hint, following: &[Hint]) -> Explanation {
    let steps = Vec::from_iter([first].into_iter().chain(following).filter_map(Hint::step));
    let cells = steps.iter().flat_map(|step| step.placements()).map(|placed| placed.cell).collect();
    let mut words = format!("These steps lead to a digit in {}:\n", cell_names(cells));
    for (number, step) in (1..).zip(steps) {
        words += &format!("\n{number}. {}", step.technique().title());
    }
    plain_explanation("The next digit", words, cells)
}
