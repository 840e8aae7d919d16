//! Undo, redo and bookmarks.

use std::collections::BTreeSet;

use super::{Board, Mistakes};

/// The sequence of boards that undo and redo move through, each with what is wrong on it.
#[derive(Clone, Debug)]
pub struct History {
    /// The start, then the board after each move. Those past `current` are the redo list.
    states: Vec<State>,
    current: usize,
    /// Indexes into `states`.
    bookmarks: BTreeSet<usize>,
}

#[derive(Clone, Debug)]
struct State {
    board: Board,
    mistakes: Mistakes,
    /// The index of the last state, up to this one, that has no mistakes. Every move needs it, and
    /// searching back for it would make a long game take quadratic time to open.
    last_correct: usize,
}

impl History {
    pub(super) fn new(board: Board) -> Self {
        let start = State { board, mistakes: Mistakes::default(), last_correct: 0 };
        Self { states: vec![start], current: 0, bookmarks: BTreeSet::new() }
    }

    pub(super) fn board(&self) -> &Board {
        &self.states[self.current].board
    }

    pub(super) fn mistakes(&self) -> Mistakes {
        self.states[self.current].mistakes
    }

    /// Whether there is anything to undo or redo.
    pub fn has_moves(&self) -> bool {
        self.states.len() > 1
    }

    /// How many moves to undo to be just before things went wrong; 0 if nothing is wrong.
    pub fn moves_since_correct(&self) -> usize {
        self.current - self.states[self.current].last_correct
    }

    pub fn last_correct_board(&self) -> &Board {
        &self.states[self.states[self.current].last_correct].board
    }

    /// Whether the current board has a bookmark.
    pub fn is_bookmarked(&self) -> bool {
        self.bookmarks.contains(&self.current)
    }

    /// How many moves to undo to be at the last bookmark before this board.
    pub fn moves_since_bookmark(&self) -> Option<usize> {
        self.bookmarks.range(..self.current).next_back().map(|at| self.current - at)
    }

    /// Adds the board after a new move, which discards the redo list and its bookmarks.
    pub(super) fn push(&mut self, board: Board, mistakes: Mistakes) {
        let before = self.states[self.current].last_correct;
        self.current += 1;
        self.states.truncate(self.current);
        self.bookmarks.split_off(&self.current);
        let last_correct = if mistakes.is_empty() { self.current } else { before };
        self.states.push(State { board, mistakes, last_correct });
    }

    pub(super) fn undo(&mut self, count: usize) -> bool {
        self.go_to(self.current.checked_sub(count))
    }

    pub(super) fn redo(&mut self, count: usize) -> bool {
        self.go_to(self.current.checked_add(count))
    }

    pub(super) fn set_bookmark(&mut self, on: bool) -> bool {
        if on { self.bookmarks.insert(self.current) } else { self.bookmarks.remove(&self.current) }
    }

    /// Returns false, and stays where it is, if there is no other board at this index.
    fn go_to(&mut self, index: Option<usize>) -> bool {
        let index = index.filter(|&index| index != self.current && index < self.states.len());
        self.current = index.unwrap_or(self.current);
        index.is_some()
    }
}
