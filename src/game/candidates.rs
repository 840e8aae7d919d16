//! What a player's board says of the candidates, and the simple things that follow from that.

use gridwise::general::{Candidate, Cell, CellSet, Digit, DigitSet, House, Position};

use super::{Board, MarkKind};

/// A digit that has only two places left in a house, so that it is in one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StrongLink {
    pub house: House,
    pub ends: [Candidate; 2],
}

impl Board {
    /// The candidates as the player sees them. Two or more notes are taken for a cell's whole list,
    /// so unlike [`Board::position`] it may lack a right digit on a board with no mistake.
    pub fn noted_position(&self) -> Position {
        let mut position = self.position();
        for cell in position.empty_cells() {
            let notes = self.marks(MarkKind::Note, cell);
            if notes.len() >= 2 {
                for digit in position.candidates(cell) - notes {
                    position.eliminate(Candidate::new(cell, digit));
                }
            }
        }
        position
    }

    /// The digits that are left for a cell in the board's [position](Board::position): its notes
    /// that are candidates, or if there are none, all its candidates.
    pub fn digits_left_for(&self, cell: Cell, position: &Position) -> DigitSet {
        let candidates = position.candidates(cell);
        let noted = self.marks(MarkKind::Note, cell) & candidates;
        if noted.is_empty() { candidates } else { noted }
    }

    /// Whether a candidate is among its cell's marks, or among the digits left for it.
    pub fn is_left(&self, Candidate { cell, digit }: Candidate, position: &Position) -> bool {
        let marks = self.marks(MarkKind::Note, cell) | self.marks(MarkKind::Box, cell);
        (marks | self.digits_left_for(cell, position)).contains(digit)
    }

    /// The naked singles, and those that they lead to. It stops before one that would break a rule.
    pub fn singles(&self) -> Vec<Candidate> {
        let mut position = self.position();
        let clashes = self.rules().clashes(position.grid()).len();
        let mut singles = Vec::new();
        while let Some(single) = naked_single(&position) {
            position.place(single);
            if self.rules().clashes(position.grid()).len() > clashes {
                break;
            }
            singles.push(single);
        }
        singles
    }
}

fn naked_single(position: &Position) -> Option<Candidate> {
    let single = |cell| Some(Candidate::new(cell, position.candidates(cell).only()?));
    position.empty_cells().iter().find_map(single)
}

pub fn two_candidate_cells(position: &Position) -> CellSet {
    position.empty_cells().iter().filter(|&cell| position.candidates(cell).len() == 2).collect()
}

/// A digit's strong links, in the order of the houses. Two cells that share several have one link.
pub fn strong_links(position: &Position, digit: Digit) -> Vec<StrongLink> {
    let rules = position.rules();
    let mut links: Vec<StrongLink> = Vec::new();
    for &house in rules.houses() {
        let cells = rules.cells_of(house).iter().map(|cell| Candidate::new(cell, digit));
        let places = Vec::from_iter(cells.filter(|&place| position.has(place)));
        if let Ok(ends) = <[_; 2]>::try_from(places)
            && links.iter().all(|link| link.ends != ends)
        {
            links.push(StrongLink { house, ends });
        }
    }
    links
}
