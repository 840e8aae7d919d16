//! Which digits each cell shows, where they go and how large they are.

use gridwise::general::{Candidate, Cell, CellSet, Decoration, Digit, DigitSet, Picture};
use gridwise::logic::Role;

use super::cages;
use super::decorations::is_on_grid_line;
use crate::drawing::{Board, Change, Geometry, Point};

/// The corners first, and then the middles of the sides, as rows and columns of three by three.
const BOX_MARK_ORDER: [(usize, usize); 9] =
    [(0, 0), (0, 2), (2, 0), (2, 2), (0, 1), (2, 1), (1, 0), (1, 2), (1, 1)];

/// Where one digit is drawn.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub digit: Digit,
    pub center: Point,
    /// The height of the digit, in whole pixels.
    pub height: f32,
    /// Whether it fills its cell, as opposed to being a note.
    pub is_large: bool,
    pub role: Option<Role>,
}

impl Place {
    /// The radius of a circle around the digit.
    pub fn radius(&self) -> f32 {
        // The notes of a small cell are close together, so their circles are tighter.
        self.height * if self.height <= 8.0 { 0.72 } else { 0.77 }
    }
}

/// The digits of each cell, by [`Cell::index`].
pub(super) struct Places(Vec<Vec<Place>>);

impl Places {
    pub fn new(board: &Board, decorations: &[Decoration], geometry: &Geometry) -> Self {
        let no_step = Picture::default();
        let picture = board.picture.unwrap_or(&no_step);
        let mut in_step = [DigitSet::EMPTY; Cell::COUNT];
        let mut linked = CellSet::EMPTY;
        for (candidate, _) in &picture.marks {
            in_step[candidate.cell.index()].insert(candidate.digit);
        }
        for candidate in picture.links.iter().flat_map(|link| link.from.iter().chain(&link.to)) {
            in_step[candidate.cell.index()].insert(candidate.digit);
            linked.insert(candidate.cell);
        }
        let role = |candidate| {
            let mark = picture.marks.iter().rfind(|&&(marked, _)| marked == candidate);
            mark.map(|&(_, role)| role)
        };

        let areas = note_areas(decorations, geometry);
        let mut places = vec![Vec::new(); Cell::COUNT];
        for cell in geometry.cells {
            let (area, in_step) = (areas[cell.index()], in_step[cell.index()]);
            let role_of = |digit| role(Candidate::new(cell, digit));
            // A digit that a step places is large, unless that would hide part of the reasoning.
            let placed = in_step.only().filter(|&digit| role_of(digit) == Some(Role::Placed));
            let large = large_digit(board, cell).or(placed.filter(|_| !linked.contains(cell)));
            let shown = &mut places[cell.index()];
            *shown = match large {
                Some(digit) => vec![area.large(digit, cell, geometry)],
                None => area.small(board, cell, in_step, geometry),
            };
            for place in shown.iter_mut().filter(|place| in_step.contains(place.digit)) {
                place.role = role_of(place.digit);
            }
        }
        Self(places)
    }

    pub fn in_cell(&self, cell: Cell) -> &[Place] {
        &self.0[cell.index()]
    }

    /// A candidate in a filled cell is at the cell's digit.
    pub fn of(&self, Candidate { cell, digit }: Candidate) -> Option<Place> {
        self.in_cell(cell).iter().copied().find(|place| place.is_large || place.digit == digit)
    }
}

fn large_digit(board: &Board, cell: Cell) -> Option<Digit> {
    match board.change {
        Some(Change::Removed(removed)) if removed.cell == cell => Some(removed.digit),
        _ => board.grid.get(cell),
    }
}

/// The part of a cell that is clear of walls, cages, labels and symbols.
#[derive(Clone, Copy)]
struct NoteArea {
    /// How far from the grid lines it starts on the left, on the right and at the bottom.
    inset: f32,
    /// How far from the top it starts.
    top: f32,
}

/// The area of each cell, by [`Cell::index`].
fn note_areas(decorations: &[Decoration], geometry: &Geometry) -> Vec<NoteArea> {
    let inset = geometry.side * 0.07;
    let mut areas = vec![NoteArea { inset, top: inset }; Cell::COUNT];
    let mut narrow = |cell: Cell, inset: f32, top: f32| {
        let area = &mut areas[cell.index()];
        *area = NoteArea { inset: area.inset.max(inset), top: area.top.max(top) };
    };
    for decoration in decorations {
        match *decoration {
            Decoration::Cage { cells, ref label } => {
                let inset = cages::inset(geometry) + geometry.side * 0.03;
                cells.iter().for_each(|cell| narrow(cell, inset, inset));
                if let Some(first) = (cells & geometry.cells).first().filter(|_| !label.is_empty())
                {
                    narrow(first, inset, cages::label_bottom(geometry) + geometry.side * 0.01);
                }
            }
            Decoration::Symbol { at, size, .. } if is_on_grid_line(at) => {
                let inset = (geometry.length(size) * 0.4).min(geometry.side * 0.17);
                for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)] {
                    let beside = geometry.cell_under(geometry.locate(at) + Point::new(x, y));
                    beside.into_iter().for_each(|cell| narrow(cell, inset, inset));
                }
            }
            _ => {}
        }
    }
    areas
}

impl NoteArea {
    fn large(self, digit: Digit, cell: Cell, geometry: &Geometry) -> Place {
        let height = geometry.pixels(if geometry.side < 48.0 { 0.5 } else { 0.46 });
        // In a small cell the digit moves down, away from a cage's label.
        let overlap = self.top + 1.0 - (geometry.side - height) / 2.0;
        let center = geometry.center(cell) + Point::new(0.0, overlap.max(0.0));
        Place { digit, center, height, is_large: true, role: None }
    }

    /// Each note has a place of its own. Box marks go in the corners if the cell has nothing else.
    fn small(
        self,
        board: &Board,
        cell: Cell,
        in_step: DigitSet,
        geometry: &Geometry,
    ) -> Vec<Place> {
        let (notes, box_marks) =
            (board.notes[cell.index()] | in_step, board.box_marks[cell.index()]);
        let mut places = Vec::new();
        if notes.is_empty() && box_marks.len() <= BOX_MARK_ORDER.len() {
            for (digit, spot) in box_marks.iter().zip(BOX_MARK_ORDER) {
                places.push(self.note(digit, spot, (3, 3), cell, geometry));
            }
            return places;
        }
        let count = board.rules.digits().len();
        let columns = (count - 1).isqrt() + 1;
        for digit in notes | box_marks {
            let spot = (digit.index() / columns, digit.index() % columns);
            places.push(self.note(digit, spot, (count.div_ceil(columns), columns), cell, geometry));
        }
        places
    }

    /// The note in one row and column of the area, which has this many of each.
    fn note(
        self,
        digit: Digit,
        (row, column): (usize, usize),
        (rows, columns): (usize, usize),
        cell: Cell,
        geometry: &Geometry,
    ) -> Place {
        let column_width = (geometry.side - 2.0 * self.inset) / columns as f32;
        let row_height = (geometry.side - self.top - self.inset) / rows as f32;
        // Small notes take nearly all their space, and larger ones can afford some air.
        let space = row_height.min(column_width);
        let height = (space * 0.64).max((space - 1.6).min(8.0)).min(geometry.side * 0.24).round();
        let x = self.inset + (column as f32 + 0.5) * column_width;
        let y = self.top + (row as f32 + 0.5) * row_height;
        let center = geometry.corner(cell) + Point::new(x, y);
        // The digit will be on whole pixels, and whatever is drawn around it must be centered on it.
        let center = Point::new(center.x.round(), (center.y + height / 2.0).round() - height / 2.0);
        Place { digit, center, height: height.max(1.0), is_large: false, role: None }
    }
}
