//! Arranges the texts of cells in rows, with walls between their boxes, regions or cages.

use std::iter;

use gridwise::general::{Cell, CellSet, Decoration, Kind, Rules};

/// A cell's text, and its width without the color codes.
pub(super) struct CellText {
    pub text: String,
    pub width: usize,
}

/// The corner for each set of arms: 1 is up, 2 is down, 4 is left and 8 is right.
const CORNERS: [char; 16] =
    [' ', '│', '│', '│', '─', '┘', '┐', '┤', '─', '└', '┌', '├', '─', '┴', '┬', '┼'];

/// The areas that get walls round them, each with a label for its top wall.
pub(super) struct Areas(Vec<(CellSet, String)>);

impl Areas {
    /// The cages, if they divide the grid and it has no regions to show. Otherwise the boxes.
    pub fn of(rules: &Rules) -> Self {
        Self::cages(rules).unwrap_or_else(|| {
            let mut boxes =
                Vec::from_iter(rules.cells().iter().filter_map(|cell| rules.box_of(cell)));
            boxes.sort_unstable();
            boxes.dedup();
            Self(boxes.into_iter().map(|house| (rules.cells_of(house), String::new())).collect())
        })
    }

    pub fn cages(rules: &Rules) -> Option<Self> {
        let cage = |decoration| match decoration {
            Decoration::Cage { cells, label } if label.is_ascii() => Some((cells, label)),
            _ => None,
        };
        let cages = Vec::from_iter(rules.decorations().into_iter().filter_map(cage));
        let caged = cages.iter().fold(CellSet::EMPTY, |caged, &(cells, _)| caged | cells);
        let sizes: usize = cages.iter().map(|(cells, _)| cells.len()).sum();
        let divide_grid = caged == rules.cells() && sizes == caged.len();
        (divide_grid && rules.of_kind(Kind::Region).next().is_none()).then_some(Self(cages))
    }
}

/// A grid in which a line of walls takes up room only if it has any.
struct Lattice<'a> {
    /// By [`Cell::index`]: nothing off the grid, and otherwise the cell's area, if it has one.
    area_of: Vec<Option<Option<usize>>>,
    areas: &'a [(CellSet, String)],
    extent: usize,
    widths: Vec<usize>,
    is_ascii: bool,
}

/// Each column is as wide as its widest cell.
pub(super) fn draw(rules: &Rules, text: impl Fn(Cell) -> CellText, is_ascii: bool) -> String {
    let (cells, extent) = (rules.cells(), rules.shape().extent());
    let texts = Vec::from_iter(cells.iter().map(|cell| (cell, text(cell))));
    let mut widths = vec![1; extent];
    for (cell, text) in &texts {
        widths[cell.column()] = widths[cell.column()].max(text.width);
    }
    let Areas(areas) = &Areas::of(rules);
    let mut area_of = vec![None; Cell::COUNT];
    for cell in cells {
        area_of[cell.index()] = Some(areas.iter().position(|(cells, _)| cells.contains(cell)));
    }
    let lattice = Lattice { area_of, areas, extent, widths, is_ascii };
    let mut drawing = String::new();
    for row in 0..=extent {
        if (0..extent).any(|column| lattice.has_wall_above(row, column)) {
            drawing += lattice.walls_above(row).trim_end();
            drawing.push('\n');
        }
        if row < extent {
            drawing += lattice.row(row, &texts).trim_end();
            drawing.push('\n');
        }
    }
    drawing
}

impl Lattice<'_> {
    fn area_at(&self, row: usize, column: usize) -> Option<Option<usize>> {
        self.area_of[Cell::new(row, column)?.index()]
    }

    fn has_wall_above(&self, row: usize, column: usize) -> bool {
        self.area_at(row, column) != self.area_at(row.wrapping_sub(1), column)
    }

    fn has_wall_left_of(&self, row: usize, column: usize) -> bool {
        self.area_at(row, column) != self.area_at(row, column.wrapping_sub(1))
    }

    fn has_walls_left_of(&self, column: usize) -> bool {
        (0..self.extent).any(|row| self.has_wall_left_of(row, column))
    }

    /// The label of the area that starts in this cell.
    fn label(&self, row: usize, column: usize) -> &str {
        let first = Cell::new(row, column);
        let area = self.areas.iter().find(|(cells, _)| cells.first() == first);
        area.map_or("", |(_, label)| label)
    }

    fn sign(&self, arms: [bool; 4]) -> char {
        let index = arms.iter().rev().fold(0, |index, &arm| 2 * index + usize::from(arm));
        match CORNERS[index] {
            sign if !self.is_ascii || sign == ' ' => sign,
            '│' => '|',
            '─' => '-',
            _ => '+',
        }
    }

    fn walls_above(&self, row: usize) -> String {
        let mut line = String::new();
        for column in 0..=self.extent {
            let has_wall = self.has_wall_above(row, column);
            let mut length = self.widths.get(column).map_or(0, |width| width + 1);
            if self.has_walls_left_of(column) {
                line.push(self.sign([
                    self.has_wall_left_of(row.wrapping_sub(1), column),
                    self.has_wall_left_of(row, column),
                    self.has_wall_above(row, column.wrapping_sub(1)),
                    has_wall,
                ]));
                length += 1;
            }
            let wall = iter::repeat(self.sign([false, false, has_wall, has_wall]));
            line.extend(self.label(row, column).chars().chain(wall).take(length));
        }
        line
    }

    fn row(&self, row: usize, texts: &[(Cell, CellText)]) -> String {
        let mut line = String::new();
        for column in 0..=self.extent {
            if self.has_walls_left_of(column) {
                let has_wall = self.has_wall_left_of(row, column);
                line.extend([self.sign([has_wall, has_wall, false, false]), ' ']);
            }
            let found = texts.iter().find(|(cell, _)| Some(*cell) == Cell::new(row, column));
            let (text, width) = found.map_or(("", 0), |(_, text)| (&text.text, text.width));
            line += text;
            line += &" ".repeat(self.widths.get(column).map_or(0, |widest| widest - width + 1));
        }
        line
    }
}
