//! The walls around boxes and regions, the outlines of cages, and the thin lines between cells.

use gridwise::general::Cell;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};

use super::appearance::CellAppearance;
use super::scene::Scene;
use crate::tui::layout::{Lines, Spot};

/// The character for a corner, by the sum of its arms: 1 up, 2 down, 4 left and 8 right.
const THIN_JOINTS: [char; 16] =
    [' ', '╵', '╷', '│', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼'];
const WALL_JOINTS: [char; 16] =
    [' ', '╹', '╻', '┃', '╸', '┛', '┓', '┫', '╺', '┗', '┏', '┣', '━', '┻', '┳', '╋'];

/// What separates two cells, from the faintest to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Edge {
    /// They are in one cage, or neither is on the board.
    Open,
    Thin,
    CageOutline,
    Wall,
}

/// The appearance of each cell on show, by [`Cell::index`].
type Appearances = [Option<CellAppearance>];

pub fn draw(scene: &Scene, cells: &Appearances, buffer: &mut Buffer) {
    for spot in scene.geometry.line_spots() {
        let area = scene.geometry.spot_area(spot);
        if area.is_empty() {
            continue;
        }
        let (character, edge) =
            if spot.is_corner() { joint(scene, spot) } else { straight_line(scene, spot) };
        let style = line_style(scene, cells, spot, edge);
        for point in area.positions() {
            buffer[point].set_char(character).set_style(style);
        }
    }
    // Where a line has no space of its own, a checkerboard does its work if the theme has one.
    let geometry = &scene.geometry;
    match (geometry.scale.lines, scene.has_checkerboard) {
        (Lines::None, true) => shade_padding(scene, cells, buffer),
        (Lines::None, false) => outline_boxes(scene, buffer),
        (Lines::BetweenColumns, _) => {
            geometry.cells.iter().for_each(|cell| separate_rows(scene, cells, cell, buffer));
        }
        _ => {}
    }
}

fn edge_at(scene: &Scene, spot: Spot) -> Edge {
    let [one, .., other] =
        spot.cells_around().map(|cell| cell.filter(|&cell| scene.cells.contains(cell)));
    let is_caged = |cell| scene.decorations.of_cell(cell).cage.is_some();
    let rules = &scene.board.rules;
    match (one, other) {
        (None, None) => Edge::Open,
        (None, _) | (_, None) => Edge::Wall,
        (Some(one), Some(other)) if rules.box_of(one) != rules.box_of(other) => Edge::Wall,
        _ if scene.are_in_one_cage(&[one, other]) => Edge::Open,
        (Some(one), Some(other)) if is_caged(one) || is_caged(other) => Edge::CageOutline,
        _ => Edge::Thin,
    }
}

/// A wall that runs through a cage is dashed.
fn straight_line(scene: &Scene, spot: Spot) -> (char, Edge) {
    let edge = edge_at(scene, spot);
    let [horizontal, vertical] = match edge {
        Edge::Open => [' ', ' '],
        Edge::Thin | Edge::CageOutline => ['─', '│'],
        Edge::Wall if scene.are_in_one_cage(&spot.cells_around()) => ['╍', '╏'],
        Edge::Wall => ['━', '┃'],
    };
    (if spot.is_between_rows() { horizontal } else { vertical }, edge)
}

/// Only the strongest of the lines that meet are joined, since a character has just one color.
fn joint(scene: &Scene, corner: Spot) -> (char, Edge) {
    let directions = [(-1, 0), (1, 0), (0, -1), (0, 1)];
    let arms = directions.map(|(down, right)| edge_at(scene, corner.offset(down, right)));
    let strongest = arms.into_iter().max().unwrap_or(Edge::Open);
    let index: usize = (0..4).filter(|&arm| arms[arm] == strongest).map(|arm| 1 << arm).sum();
    let character = match strongest {
        Edge::Open => ' ',
        Edge::Thin | Edge::CageOutline => THIN_JOINTS[index],
        Edge::Wall => WALL_JOINTS[index],
    };
    (character, strongest)
}

fn line_style(scene: &Scene, cells: &Appearances, spot: Spot, edge: Edge) -> Style {
    let theme = scene.theme;
    let mut around =
        spot.cells_around().into_iter().filter_map(|cell| cells[cell?.index()].as_ref());
    let style = match edge {
        Edge::Wall => theme.frame,
        // The background of `cage` is for the inside of cages.
        Edge::CageOutline => Style { bg: None, ..theme.cage },
        Edge::Thin if !spot.is_corner() && around.any(|cell| cell.is_in_guide) => {
            theme.rule.patch(theme.guide_rule)
        }
        Edge::Thin | Edge::Open => theme.rule,
    };
    Style { bg: background_at(scene, cells, spot).or(style.bg), ..style }
}

/// A line takes the background of a house or selection that all the cells around it are in, or else
/// that of a cage that they are all in.
fn background_at(scene: &Scene, cells: &Appearances, spot: Spot) -> Option<Color> {
    let around = spot.cells_around();
    let colors = around.map(|cell| cells[cell?.index()].as_ref()?.region_color);
    let shared = colors[0].filter(|_| colors.iter().all(|&color| color == colors[0]));
    shared.or(scene.theme.cage.bg.filter(|_| scene.are_in_one_cage(&around)))
}

/// Underlines a cell and the thin line on its right, unless a wall is below it, or a checkerboard
/// sets it apart from the cell below.
fn separate_rows(scene: &Scene, cells: &Appearances, cell: Cell, buffer: &mut Buffer) {
    let spot = Spot::from(cell);
    let background = |cell: Option<Cell>| cells[cell?.index()].as_ref()?.base_style.bg;
    let differs = background(Some(cell)) != background(cell.offset(1, 0));
    let has_line_below = !scene.geometry.spot_area(spot.offset(1, 0)).is_empty();
    if has_line_below || (differs && scene.has_checkerboard) {
        return;
    }
    let area = scene.geometry.cell_area(cell);
    let joins_next = !scene.has_checkerboard && edge_at(scene, spot.offset(0, 1)) == Edge::Thin;
    let width = area.width + u16::from(joins_next);
    underline(Rect { width, ..area }, buffer);
}

/// On a board with no lines at all, the padding after a box takes the box's shade.
fn shade_padding(scene: &Scene, cells: &Appearances, buffer: &mut Buffer) {
    for cell in scene.geometry.cells {
        let area = scene.geometry.spot_area(cell.into());
        let shared = background_at(scene, cells, Spot::from(cell).offset(0, 1));
        let bg = shared.or(CellAppearance::checkerboard(scene, cell).bg);
        if area.width > scene.geometry.scale.cell.width {
            buffer[(area.right() - 1, area.y)].set_style(Style { bg, ..Style::new() });
        }
    }
}

/// On a board with no lines at all, walls are drawn in the padding and as underlines.
fn outline_boxes(scene: &Scene, buffer: &mut Buffer) {
    let geometry = &scene.geometry;
    for row in geometry.rows() {
        for spot in geometry.columns().map(|column| Spot::from(Cell::at(row, column))) {
            let area = geometry.spot_area(spot);
            if edge_at(scene, spot.offset(0, 1)) == Edge::Wall {
                buffer[(area.right() - 1, area.y)].set_char('▕').set_style(scene.theme.frame);
            }
            if edge_at(scene, spot.offset(1, 0)) == Edge::Wall {
                underline(area, buffer);
            }
        }
    }
}

/// Leaves a gap under digits and signs, so that it never cuts through one.
fn underline(area: Rect, buffer: &mut Buffer) {
    let last_row = Rect { y: area.bottom() - 1, height: 1, ..area };
    for point in last_row.positions() {
        let character = &mut buffer[point];
        if matches!(character.symbol(), " " | "│" | "▕" | "░" | "▒" | "·") {
            character.modifier |= Modifier::UNDERLINED;
        }
    }
}
