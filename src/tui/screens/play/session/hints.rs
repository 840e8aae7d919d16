//! Giving hints, one stage for each press of the key, and checking for mistakes.

use gridwise::general::{Candidate, CellSet};

use super::Session;
use super::advice::Advice;
use crate::config::Action;
use crate::game::{Event, Hint, MarkKind, Mistakes, Stage};
use crate::tui::screens::play::message::PlayContext;
use crate::tui::screens::play::panel::{cell_names, counted, plain_explanation};
use crate::tui::screens::play::rules;
use crate::tui::widgets::Explanation;

impl Session {
    /// Handles the keys that ask for a hint or a check, and those that act on the advice that is
    /// shown.
    pub(super) fn handle_advice_action(&mut self, action: Action, cx: &mut PlayContext) {
        match (action, &mut self.advice) {
            (Action::Hint, _) => self.advance_hint(cx),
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
            (_, Some(Advice::Mistake { explanation, .. } | Advice::Hint { explanation, .. })) => {
                explanation.handle_action(action);
            }
            _ => {}
        }
    }

    /// Shows the hint, if the job has found it.
    pub fn poll_jobs(&mut self, cx: &mut PlayContext) {
        let Some(Advice::Searching { job, presses }) = &mut self.advice else { return };
        let (Some(found), presses) = (job.take_result(), *presses) else { return };
        self.advice = None;
        if let Some(hint) = found {
            self.show_hint(hint, Stage::Clue);
            // Presses made while waiting count, but only up to the picture, so that no step is
            // applied before the player has seen it.
            (1..presses.min(3)).for_each(|_| self.advance_hint(cx));
        } else {
            let undo = cx.config.keys.label(Action::Undo);
            cx.warn(format!("No solution is left from here. {undo} takes moves back."));
        }
    }

    /// Starts looking for a hint, or takes the current advice to its next stage.
    fn advance_hint(&mut self, cx: &mut PlayContext) {
        match self.advice.take() {
            None if self.game.mistakes().is_empty() => {
                let (board, checker) = (self.game.board().clone(), self.game.checker().clone());
                let job = cx
                    .jobs
                    .spawn(move |cancel| Hint::find(&board, &checker, cancel).ok()?)
                    .wait_briefly();
                self.advice = Some(Advice::Searching { job, presses: 1 });
            }
            None => {
                self.record(Event::Hint(Stage::Clue, None));
                let words = "There is a mistake on the board, so no hint would hold.";
                let explanation = plain_explanation("Mistake", words, CellSet::EMPTY);
                self.advice = Some(Advice::Mistake { is_located: false, explanation });
            }
            Some(Advice::Searching { job, presses }) => {
                self.advice = Some(Advice::Searching { job, presses: presses + 1 });
            }
            Some(Advice::Mistake { is_located: false, .. }) => {
                self.record(Event::Hint(Stage::Picture, None));
                self.locate_mistakes(cx);
            }
            Some(Advice::Mistake { is_located: true, .. }) => self.rewind(cx),
            Some(Advice::Hint { hint, stage: Stage::Clue, .. }) => {
                self.show_hint(hint, Stage::Name)
            }
            Some(Advice::Hint { hint, stage: Stage::Name, .. }) => {
                self.show_hint(hint, Stage::Picture)
            }
            Some(Advice::Hint { hint, stage: Stage::Picture, .. }) => {
                self.make_move(hint.to_move(), cx);
            }
        }
    }

    fn show_hint(&mut self, hint: Hint, stage: Stage) {
        self.record(Event::Hint(stage, hint.technique()));
        let explanation = match (&hint, stage) {
            (Hint::Step(step, _), Stage::Clue) => Explanation::plain("Hint", step.clue()),
            (Hint::Step(step, _), Stage::Name) => {
                let mut clue = step.clue();
                clue.text = format!("{}\n\n{}", clue.text, step.technique().lesson().spotting);
                Explanation::plain(step.technique().title(), clue)
            }
            (Hint::Step(step, _), Stage::Picture) => Explanation::new(step),
            (Hint::Reveal(candidate), _) => self.explain_reveal(*candidate, stage),
        };
        self.advice = Some(Advice::Hint { hint, stage, explanation });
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

    fn check(&mut self, cx: &mut PlayContext) {
        self.record(Event::Check);
        if self.game.mistakes().is_empty() {
            let to_go = counted(self.game.board().empty_cells().len(), "cell");
            let checker = self.game.checker();
            let lacks_rule = checker.solution().is_none() && self.missing_rule_warning().is_some();
            cx.notify(match checker.finds_every_mistake() && !lacks_rule {
                true => format!("No mistakes so far. {to_go} to go."),
                false => format!("Nothing clashes so far. {to_go} to go."),
            });
        } else {
            self.locate_mistakes(cx);
        }
    }

    fn locate_mistakes(&mut self, cx: &PlayContext) {
        let mistakes = self.game.mistakes();
        let moves = counted(self.game.history().moves_since_correct(), "move");
        let (found, key) = (describe_mistakes(mistakes), cx.config.keys.label(Action::Confirm));
        let words = format!("{found}\n\n{key} rewinds {moves}, to just before it went wrong.");
        let explanation = plain_explanation("Mistake", words, mistakes.cells());
        self.advice = Some(Advice::Mistake { is_located: true, explanation });
    }

    fn rewind(&mut self, cx: &mut PlayContext) {
        let moves = self.game.history().moves_since_correct();
        self.change_board(Event::Undo(moves));
        cx.notify(format!("Went back {}. All is right so far.", counted(moves, "move")));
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

fn describe_mistakes(Mistakes { digits, notes }: Mistakes) -> String {
    let verb = if digits.len() == 1 { "is" } else { "are" };
    let sentences = [
        (!digits.is_empty()).then(|| format!("{} {verb} wrong.", cell_names(digits))),
        (!notes.is_empty()).then(|| {
            format!("The right digit was taken out of the notes in {}.", cell_names(notes))
        }),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
