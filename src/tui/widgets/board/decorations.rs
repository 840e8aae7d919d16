//! The decorations of a puzzle's rules, moved to the nearest cells, edges and corners, since text
//! can be put nowhere else.

use gridwise::general::{Cell, CellSet, Decoration, Figure, Ink, Point, Shape};

use crate::tui::layout::{Margins, Spot};

/// A line at least this wide, in hundredths of a cell, is drawn with double strokes.
const WIDE_LINE: u8 = 12;

pub struct Decorations {
    shape: Shape,
    /// By [`Cell::index`].
    cells: Vec<CellDecoration>,
    /// Where lines cross edges and corners.
    pub crossings: Vec<Crossing>,
    /// The symbols on edges and corners, and in the margins.
    pub symbols: Vec<Symbol>,
    /// What each cage says, with the edge above its first cell.
    pub cage_labels: Vec<(Spot, String)>,
    /// Whether some of them would be lost on a board without a line between all rows and columns.
    pub needs_all_lines: bool,
    /// Whether some cell has a shade or a band.
    pub has_tints: bool,
    pub margins: Margins,
}

#[derive(Clone, Default)]
pub struct CellDecoration {
    /// A number that the cells of one cage share.
    pub cage: Option<usize>,
    pub shade: Option<Ink>,
    /// The parts of lines that lead from the middle of the cell to its edges and corners.
    pub strokes: Vec<Stroke>,
    pub symbol: Option<Symbol>,
}

/// A short straight part of a line.
#[derive(Clone, Copy)]
pub struct Stroke {
    /// Its direction: each is -1, 0 or 1.
    pub down: i32,
    pub right: i32,
    pub ink: Ink,
    pub is_wide: bool,
}

pub struct Crossing {
    pub spot: Spot,
    pub stroke: Stroke,
    /// Whether the line has a direction, as an arrow or a thermometer has.
    pub is_directed: bool,
    /// Whether the line runs through cells, so that a band of color goes with it.
    pub has_band: bool,
}

#[derive(Clone)]
pub struct Symbol {
    pub spot: Spot,
    pub figure: Figure,
    pub ink: Ink,
    pub text: String,
}

impl Decorations {
    pub fn new(decorations: &[Decoration], shape: Shape) -> Self {
        let mut all = Self {
            shape,
            cells: vec![CellDecoration::default(); Cell::COUNT],
            crossings: Vec::new(),
            symbols: Vec::new(),
            cage_labels: Vec::new(),
            needs_all_lines: false,
            has_tints: false,
            margins: Margins::default(),
        };
        for (number, decoration) in decorations.iter().enumerate() {
            match decoration {
                &Decoration::Shade { cells, ink } => {
                    cells.iter().for_each(|cell| all.cells[cell.index()].shade = Some(ink));
                }
                Decoration::Cage { cells, label } => all.add_cage(number, *cells, label),
                &Decoration::Symbol { at, figure, ink, ref text, .. } => {
                    let spot = all.nearest_spot(at);
                    all.add_symbol(Symbol { spot, figure, ink, text: text.clone() });
                }
                Decoration::Line { .. } => {}
            }
        }
        // Lines come last, because one that starts at a bulb is drawn differently.
        for decoration in decorations {
            if let &Decoration::Line { ref points, width, ink, has_arrowhead } = decoration {
                all.add_line(points, ink, width >= WIDE_LINE, has_arrowhead);
            }
        }
        all.has_tints = all.cells.iter().any(|cell| cell.shade.or(cell.band()).is_some());
        all
    }

    pub fn of_cell(&self, cell: Cell) -> &CellDecoration {
        &self.cells[cell.index()]
    }

    /// The index of the last horizontal line, and of the last vertical one.
    fn last_line(&self) -> i32 {
        2 * self.shape.extent() as i32
    }

    /// Whatever is further out than the margin comes into it.
    fn nearest_spot(&self, point: Point) -> Spot {
        let Spot { row, column } = Spot::nearest(point);
        let limit = |index: i32| index.clamp(-1, self.last_line() + 1);
        Spot { row: limit(row), column: limit(column) }
    }

    fn cell_at(&self, spot: Spot) -> Option<Cell> {
        spot.cell().filter(|&cell| self.shape.contains(cell))
    }

    fn add_cage(&mut self, number: usize, cells: CellSet, label: &str) {
        self.needs_all_lines = true;
        cells.iter().for_each(|cell| self.cells[cell.index()].cage = Some(number));
        if let Some(first) = cells.first() {
            self.cage_labels.push((Spot::from(first).offset(-1, 0), label.to_owned()));
        }
    }

    fn add_symbol(&mut self, symbol: Symbol) {
        self.needs_all_lines = true;
        if let Some(cell) = self.cell_at(symbol.spot) {
            self.cells[cell.index()].symbol = Some(symbol);
            return;
        }
        let (Spot { row, column }, last_line) = (symbol.spot, self.last_line());
        self.margins.top |= row < 0;
        self.margins.bottom |= row > last_line;
        self.margins.left |= column < 0;
        self.margins.right |= column > last_line;
        self.symbols.push(symbol);
    }

    fn add_line(&mut self, points: &[Point], ink: Ink, is_wide: bool, has_arrowhead: bool) {
        let path = self.path_through(points);
        let (Some(&start), Some(&end)) = (path.first(), path.last()) else { return };
        let is_directed = match (self.figure_at(start, ink), self.figure_at(end, ink)) {
            // It starts at a bulb. A line between two rings has no direction.
            (Some(Figure::Disc), _) | (Some(Figure::Ring), None) => true,
            _ => has_arrowhead,
        };
        let has_band = path.iter().any(|&spot| self.cell_at(spot).is_some());
        // The cells of a whole diagonal are enough to show where it goes.
        let is_whole_diagonal = points.len() == 2
            && (end.row - start.row).abs() == self.last_line()
            && (end.column - start.column).abs() == self.last_line();
        self.needs_all_lines |= !is_whole_diagonal;

        for pair in path.windows(2) {
            let (from, to) = (pair[0], pair[1]);
            let (down, right) = (to.row - from.row, to.column - from.column);
            let stroke = Stroke { down, right, ink, is_wide };
            let backward = Stroke { down: -down, right: -right, ..stroke };
            for (spot, outward) in [(from, stroke), (to, backward)] {
                let is_in_corner = is_whole_diagonal && (spot == start || spot == end);
                if let Some(cell) = self.cell_at(spot) {
                    self.cells[cell.index()].strokes.push(outward);
                } else if spot.is_on_a_line() && !is_in_corner {
                    self.crossings.push(Crossing { spot, stroke, is_directed, has_band });
                }
            }
        }
    }

    /// The figure in a cell, if it has this ink.
    fn figure_at(&self, spot: Spot, ink: Ink) -> Option<Figure> {
        let symbol = self.of_cell(self.cell_at(spot)?).symbol.as_ref()?;
        (symbol.ink == ink).then_some(symbol.figure)
    }

    /// The spots that a line passes, each next to the one before.
    fn path_through(&self, points: &[Point]) -> Vec<Spot> {
        let mut path = Vec::from_iter(points.first().map(|&point| self.nearest_spot(point)));
        for pair in points.windows(2) {
            let (from, to) = (self.nearest_spot(pair[0]), self.nearest_spot(pair[1]));
            let (down, right) = (to.row - from.row, to.column - from.column);
            let steps = down.abs().max(right.abs());
            for step in 1..=steps {
                let part_of = |length: i32| (f64::from(length * step) / f64::from(steps)).round();
                path.push(from.offset(part_of(down) as i32, part_of(right) as i32));
            }
        }
        path
    }
}

impl CellDecoration {
    /// The ink of the last line through the cell, or else of a filled figure in it.
    pub fn band(&self) -> Option<Ink> {
        let is_filled = |symbol: &&Symbol| matches!(symbol.figure, Figure::Disc | Figure::Square);
        let figure = self.symbol.as_ref().filter(is_filled).map(|symbol| symbol.ink);
        self.strokes.last().map(|stroke| stroke.ink).or(figure)
    }
}

impl Stroke {
    pub fn is_diagonal(self) -> bool {
        self.down != 0 && self.right != 0
    }

    pub fn character(self) -> char {
        match (self.down, self.right, self.is_wide) {
            (0, _, true) => '═',
            (0, _, false) => '╌',
            (_, 0, true) => '║',
            (_, 0, false) => '╎',
            (down, right, _) if down == right => '╲',
            _ => '╱',
        }
    }

    /// ASCII has no diagonal arrows, so there they take two characters.
    pub fn arrow(self, is_ascii: bool) -> &'static str {
        const ARROWS: [[&str; 3]; 3] = [["↖", "↑", "↗"], ["←", "", "→"], ["↙", "↓", "↘"]];
        const ASCII: [[&str; 3]; 3] = [["<\\", "^", "/>"], ["<", "", ">"], ["</", "v", "\\>"]];
        let arrows = if is_ascii { ASCII } else { ARROWS };
        arrows[(self.down + 1) as usize][(self.right + 1) as usize]
    }
}

/// Rules tell lines and shades apart by their colors. In mono, each bears its color's initial.
pub fn ink_letter(ink: Ink) -> Option<char> {
    match ink {
        Ink::Text | Ink::Gray => None,
        Ink::Red => Some('r'),
        Ink::Orange => Some('o'),
        Ink::Yellow => Some('y'),
        Ink::Green => Some('g'),
        Ink::Teal => Some('t'),
        Ink::Blue => Some('b'),
        Ink::Purple => Some('p'),
    }
}
