//! Drawing lines on a solution. No line crosses another, turns sharply or runs back beside itself.

use std::ops::RangeInclusive;

use super::Draft;
use crate::general::{Cell, CellSet, Rule};

/// The lines of one kind.
pub(crate) struct LinePattern {
    /// How many cells one has.
    pub lengths: RangeInclusive<usize>,
    /// Whether a line may start with these digits, on a grid with this side. It has been asked about
    /// all but the last already.
    pub can_start: fn(digits: &[u32], side: u32) -> bool,
    /// Whether such a start is a whole line.
    pub is_whole: fn(digits: &[u32]) -> bool,
    pub rule: fn(Vec<Cell>) -> Rule,
}

/// The lines of the easiest puzzles cover this percentage of the grid.
const MOST_COVERED: usize = 55;

impl Draft {
    /// Draws lines until they cover their share of the grid, or no more fit.
    pub fn draw_lines(&mut self, pattern: &LinePattern) {
        let cells = self.shape().cells();
        let enough = self.drawn_on.len() + self.share_of(cells.len() * MOST_COVERED / 100);
        // The first pass takes only lines that are longer than the least, so that short ones don't
        // use up the room.
        for shortest in [pattern.lengths.start() + 1, *pattern.lengths.start()] {
            for start in self.shuffled(cells) {
                if self.drawn_on.len() >= enough || self.drawn_on.contains(start) {
                    continue;
                }
                let length = shortest + self.random.below(pattern.lengths.end() + 1 - shortest);
                let line = self.longest_line(&mut vec![start], length, pattern);
                if line.len() >= shortest {
                    self.drawn_on |= line.iter().copied().collect();
                    self.clues.push((pattern.rule)(line));
                }
            }
        }
    }

    /// The longest whole line of up to `length` cells that starts with `path`. It may be empty.
    fn longest_line(
        &mut self,
        path: &mut Vec<Cell>,
        length: usize,
        pattern: &LinePattern,
    ) -> Vec<Cell> {
        let digits = Vec::from_iter(path.iter().map(|&cell| self.digit(cell)));
        if !(pattern.can_start)(&digits, self.shape().side() as u32) {
            return Vec::new();
        }
        let mut longest = if (pattern.is_whole)(&digits) { path.clone() } else { Vec::new() };
        if path.len() == length {
            return longest;
        }
        // Steps to the side are tried first, since they are easier to follow than diagonal ones.
        let mut steps = self.shuffled([(-1, 0), (0, -1), (0, 1), (1, 0)]);
        steps.extend(self.shuffled([(-1, -1), (-1, 1), (1, -1), (1, 1)]));
        for (down, right) in steps {
            let next = path[path.len() - 1].offset(down, right);
            if let Some(next) =
                next.filter(|&next| longest.len() < length && self.can_step(path, next))
            {
                path.push(next);
                let line = self.longest_line(path, length, pattern);
                path.pop();
                if line.len() > longest.len() {
                    longest = line;
                }
            }
        }
        longest
    }

    fn can_step(&self, path: &[Cell], next: Cell) -> bool {
        let Some((&last, earlier)) = path.split_last() else { return false };
        let taken: CellSet = self.drawn_on | path.iter().copied().collect();
        let passed = [Cell::at(last.row(), next.column()), Cell::at(next.row(), last.column())];
        let may_cross = passed.iter().all(|&cell| taken.contains(cell));
        let runs_back = next.neighbors().any(|cell| earlier.contains(&cell));
        self.shape().contains(next) && !taken.contains(next) && !may_cross && !runs_back
    }
}
