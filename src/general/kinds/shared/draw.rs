//! The lines and figures that rules are drawn with, at the sizes that are usual in print.

use crate::general::{Cell, Decoration, Figure, Ink, Point, Rule, Rules};

/// The size of a figure that a digit is written on, such as a bulb.
pub const FIGURE_SIZE: u8 = 78;

/// A line through the middles of some cells.
pub fn line(cells: &[Cell], width: u8, ink: Ink) -> Decoration {
    let points = cells.iter().map(|&cell| Point::center(cell)).collect();
    Decoration::Line { points, width, ink, has_arrowhead: false }
}

/// A wide line, such as a thermometer's.
pub fn band(cells: &[Cell], ink: Ink) -> Decoration {
    line(cells, 28, ink)
}

/// A thin line with a figure at each end.
pub fn with_ends(cells: &[Cell], figure: Figure, ink: Ink) -> Vec<Decoration> {
    let [first, last] = [cells[0], cells[cells.len() - 1]].map(|end| in_cell(end, figure, ink));
    vec![line(cells, 10, ink), first, last]
}

/// A thin gray line with an arrowhead.
pub fn arrow(points: Vec<Point>) -> Decoration {
    Decoration::Line { points, width: 5, ink: Ink::Gray, has_arrowhead: true }
}

/// A figure behind a cell's digit.
pub fn in_cell(cell: Cell, figure: Figure, ink: Ink) -> Decoration {
    let at = Point::center(cell);
    Decoration::Symbol { at, figure, size: FIGURE_SIZE, ink, text: String::new() }
}

/// A dot on the edge between two cells, which is larger if it has a number.
pub fn dot(cells: &[Cell], figure: Figure, number: Option<u32>) -> Decoration {
    let size = if number.is_some() { 34 } else { 24 };
    let text = number.map(|number| number.to_string()).unwrap_or_default();
    Decoration::Symbol { at: middle(cells), figure, size, ink: Ink::Text, text }
}

/// Text with no figure around it.
pub fn text(at: Point, text: &str) -> Decoration {
    Decoration::Symbol { at, figure: Figure::None, size: 38, ink: Ink::Text, text: text.to_owned() }
}

/// The sign on the edge between two cells, which points at the lesser.
pub fn inequality((greater, lesser): (Cell, Cell)) -> Decoration {
    let sign = match (greater.row() == lesser.row(), greater < lesser) {
        (true, true) => ">",
        (true, false) => "<",
        (false, true) => "v",
        (false, false) => "^",
    };
    text(middle(&[greater, lesser]), sign)
}

/// A rule's value, in the margin before the first of its cells.
pub fn in_margin(rule: &Rule, figure: Figure) -> Vec<Decoration> {
    let at = before(&rule.cells, Point::CELL);
    let (size, ink) = if figure == Figure::None { (55, Ink::Text) } else { (70, Ink::Gray) };
    let clue = |value: u32| Decoration::Symbol { at, figure, size, ink, text: value.to_string() };
    Vec::from_iter(rule.value().map(clue))
}

/// The point in the middle of some cells.
pub fn middle(cells: &[Cell]) -> Point {
    let centers = cells.iter().map(|&cell| Point::center(cell));
    let (x, y) = centers.fold((0, 0), |(x, y), center| (x + center.x, y + center.y));
    Point { x: x / cells.len() as i16, y: y / cells.len() as i16 }
}

/// The point this far back from the first of some cells that lie in a straight line. One cell alone
/// is a corner's diagonal, which is entered from beside the grid.
pub fn before(cells: &[Cell], hundredths: i16) -> Point {
    let first = Point::center(cells[0]);
    let (right, down) = match cells.get(1).map(|&cell| Point::center(cell)) {
        Some(second) => ((second.x - first.x).signum(), (second.y - first.y).signum()),
        None => {
            (if cells[0].column() == 0 { 1 } else { -1 }, if cells[0].row() == 0 { -1 } else { 1 })
        }
    };
    Point { x: first.x - right * hundredths, y: first.y - down * hundredths }
}

/// A color that tells a rule from the others of its kind.
pub fn own_ink(rule: &Rule, rules: &Rules) -> Ink {
    const INKS: [Ink; 8] = [
        Ink::Gray,
        Ink::Yellow,
        Ink::Teal,
        Ink::Purple,
        Ink::Orange,
        Ink::Green,
        Ink::Blue,
        Ink::Red,
    ];
    let earlier = rules.of_kind(rule.kind).take_while(|&other| other != rule).count();
    INKS[earlier % INKS.len()]
}
