//! Counting a look at a puzzle on Solve as help, in every game of that puzzle.

use gridwise::general::{Grid, Puzzle};

use super::Play;
use super::message::PlayContext;
use crate::game::{Event, Game, Spoiler};
use crate::store::Loaded;

/// A puzzle whose answers Solve has shown.
#[derive(PartialEq)]
pub struct SeenPuzzle {
    puzzle: Puzzle,
    solution: Option<Grid>,
}

impl SeenPuzzle {
    /// The same solution is enough, since Solve may have been given a half-played grid.
    fn gives_away(&self, game: &Game) -> bool {
        self.puzzle == *game.puzzle()
            || self.solution.is_some_and(|solution| game.checker().solution() == Some(&solution))
    }
}

impl Play {
    /// Marks the game in hand or the saved one, and any that is begun before the program ends.
    pub fn note_seen_on_solve(
        &mut self,
        puzzle: Puzzle,
        solution: Option<Grid>,
        cx: &mut PlayContext,
    ) {
        let seen = SeenPuzzle { puzzle, solution };
        if self.seen_on_solve.contains(&seen) {
            return;
        }
        if !self.session.as_ref().is_some_and(|session| seen.gives_away(session.game())) {
            self.mark_saved_game(&seen.puzzle);
        }
        self.seen_on_solve.push(seen);
        self.mark_game_if_seen(cx);
    }

    pub(super) fn mark_game_if_seen(&mut self, cx: &mut PlayContext) {
        if let Some(session) = &mut self.session
            && self.seen_on_solve.iter().any(|seen| seen.gives_away(session.game()))
        {
            session.note_seen(Spoiler::Solve, cx);
        }
    }

    fn mark_saved_game(&self, puzzle: &Puzzle) {
        let saved = self.store.last_unfinished(Some(puzzle), &mut Vec::new());
        let Some(Loaded { mut game, mut journal }) = saved else { return };
        if !game.is_won() && !game.score().saw_solve {
            game.record(game.score().time, Event::Seen(Spoiler::Solve));
            // If this fails, the game is still marked when it is opened during this run.
            let _ = journal.save(&game);
            self.session.iter().for_each(|session| session.mark_last_played());
        }
    }
}
