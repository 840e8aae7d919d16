use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{Cell, CellSet, DigitSet, House, HouseKind, RuleError};

/// Which cells a puzzle has, and its rows, columns and boxes.
///
/// It parses from, and displays as, `9x9` or `samurai`. Boxes other than the usual ones follow,
/// with their height first: `6x6-3x2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape {
    side: u8,
    box_height: u8,
    is_samurai: bool,
}

const SAMURAI_CORNERS: [Cell; 5] =
    [Cell::at(0, 0), Cell::at(0, 12), Cell::at(6, 6), Cell::at(12, 0), Cell::at(12, 12)];

impl Shape {
    /// How many cells a house has, which is also the highest digit.
    #[inline]
    pub const fn side(self) -> usize {
        self.side as usize
    }

    /// How many rows it spans, and how many columns. For a samurai that is more than its side.
    pub const fn extent(self) -> usize {
        if self.is_samurai { Cell::CANVAS } else { self.side() }
    }

    /// Whether it has this cell.
    pub fn contains(self, cell: Cell) -> bool {
        let spans = |start: usize, place: usize| (start..start + self.side()).contains(&place);
        let mut corners = self.grids().iter();
        corners
            .any(|corner| spans(corner.row(), cell.row()) && spans(corner.column(), cell.column()))
    }
}

#[doc(hidden)]
impl Shape {
    /// Nine by nine.
    pub const CLASSIC: Self = Self { side: 9, box_height: 3, is_samurai: false };

    /// Five classic grids. The center one shares a corner box with each of the others.
    pub const SAMURAI: Self = Self { is_samurai: true, ..Self::CLASSIC };

    /// The sides that a grid may have.
    pub const SIDES: RangeInclusive<usize> = 4..=16;

    /// One grid with the usual boxes: as near to square as they can be, and no taller than wide.
    /// A prime side has none.
    pub fn new(side: usize) -> Result<Self, RuleError> {
        if !Self::SIDES.contains(&side) {
            let message =
                format!("a {side}x{side} grid is not supported; sizes go from 4x4 to 16x16");
            return Err(RuleError::new(message));
        }
        let box_height = (1..=side.isqrt()).rfind(|&height| side.is_multiple_of(height));
        Ok(Self { side: side as u8, box_height: box_height.unwrap_or(1) as u8, is_samurai: false })
    }

    /// One grid whose boxes have this many rows and columns. If either is 1, it has no boxes.
    pub fn with_boxes(height: usize, width: usize) -> Result<Self, RuleError> {
        let shape = Self::new(height.saturating_mul(width))?;
        Ok(Self { box_height: if width == 1 { 1 } else { height as u8 }, ..shape })
    }

    /// The height and width of a box, if it has boxes.
    pub fn box_size(self) -> Option<(usize, usize)> {
        let height = usize::from(self.box_height);
        (height > 1).then(|| (height, self.side() / height))
    }

    /// Whether it is [`Shape::SAMURAI`].
    pub const fn is_samurai(self) -> bool {
        self.is_samurai
    }

    /// The digits that it is filled with.
    #[inline]
    pub const fn digits(self) -> DigitSet {
        DigitSet::up_to(self.side())
    }

    /// The top left cell of each of its grids, in reading order.
    pub fn grids(self) -> &'static [Cell] {
        if self.is_samurai { &SAMURAI_CORNERS } else { &SAMURAI_CORNERS[..1] }
    }

    /// The cells of the grid that has this top left cell.
    pub fn grid_cells(self, corner: Cell) -> CellSet {
        rectangle(corner, self.side(), self.side())
    }

    /// All its cells.
    pub fn cells(self) -> CellSet {
        self.grids().iter().fold(CellSet::EMPTY, |cells, &corner| cells | self.grid_cells(corner))
    }

    /// The rows, columns and boxes of each grid. A box that two grids share comes twice.
    pub(super) fn houses(self) -> Vec<(House, CellSet)> {
        let side = self.side();
        let mut houses = Vec::new();
        for (grid, corner) in self.grids().iter().enumerate() {
            let mut add = |kind, number, cells| {
                let house = House::new(kind, number).expect("the house is on the canvas");
                houses.push((
                    if self.is_samurai { house.in_samurai_grid(grid) } else { house },
                    cells,
                ));
            };
            let (top, left) = (corner.row(), corner.column());
            for index in 0..side {
                add(HouseKind::Row, top + index, rectangle(Cell::at(top + index, left), 1, side));
                add(
                    HouseKind::Column,
                    left + index,
                    rectangle(Cell::at(top, left + index), side, 1),
                );
                if let Some((height, width)) = self.box_size() {
                    // A band has as many boxes as a box has rows.
                    let first =
                        Cell::at(top + index / height * height, left + index % height * width);
                    add(HouseKind::Box, index, rectangle(first, height, width));
                }
            }
        }
        houses
    }
}

/// The cells of a rectangle that lies on the canvas.
pub(super) fn rectangle(top_left: Cell, height: usize, width: usize) -> CellSet {
    let (top, left) = (top_left.row(), top_left.column());
    let row_cells = |row| (left..left + width).map(move |column| Cell::at(row, column));
    (top..top + height).flat_map(row_cells).collect()
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (side, height) = (self.side, self.box_height);
        if self.is_samurai {
            f.write_str("samurai")
        } else if Self::new(self.side()) == Ok(*self) {
            write!(f, "{side}x{side}")
        } else {
            write!(f, "{side}x{side}-{height}x{}", side / height)
        }
    }
}

impl FromStr for Shape {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let dimensions = |text: &str| {
            let (height, width) = text.split_once('x')?;
            Some((height.parse::<usize>().ok()?, width.parse::<usize>().ok()?))
        };
        let (grid, boxes) = text.split_once('-').map_or((text, None), |(a, b)| (a, Some(b)));
        match (dimensions(grid), boxes.map(dimensions)) {
            _ if text == "samurai" => Ok(Self::SAMURAI),
            (Some((rows, columns)), None) if rows == columns => Self::new(rows),
            (Some((rows, columns)), Some(Some((height, width))))
                if rows == columns && height.checked_mul(width) == Some(rows) =>
            {
                Self::with_boxes(height, width)
            }
            _ => Err(RuleError::new(format!("{text:?} is not a shape such as 6x6 or samurai"))),
        }
    }
}
