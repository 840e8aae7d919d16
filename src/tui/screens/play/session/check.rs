//! Checking for mistakes, and going back to before them.

use super::Session;
use super::advice::Advice;
use crate::config::Action;
use crate::game::{Event, Mistakes};
use crate::tui::screens::play::message::PlayContext;
use crate::tui::screens::play::panel::{cell_names, counted, plain_explanation};

impl Session {
    pub(super) fn check(&mut self, cx: &mut PlayContext) {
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

    pub(super) fn locate_mistakes(&mut self, cx: &PlayContext) {
        let mistakes = self.game.mistakes();
        let moves = counted(self.game.history().moves_since_correct(), "move");
        let (found, key) = (describe_mistakes(mistakes), cx.config.keys.label(Action::Confirm));
        let words = format!("{found}\n\n{key} rewinds {moves}, to just before it went wrong.");
        let explanation = plain_explanation("Mistake", words, mistakes.cells());
        self.advice = Some(Advice::Mistake { is_located: true, explanation });
    }

    pub(super) fn rewind(&mut self, cx: &mut PlayContext) {
        let moves = self.game.history().moves_since_correct();
        self.change_board(Event::Undo(moves));
        cx.notify(format!("Went back {}. All is right so far.", counted(moves, "move")));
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
