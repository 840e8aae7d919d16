//! Writes the pages as RTF paragraphs and tables, which a word processor can edit.
//!
//! Lines and table rows have exact heights, so that each page fills as it does in the PDF. Grids
//! that stand side by side share one table, because word processors show nested tables differently.

use anyhow::ensure;
use gridwise::general::{Cell, Digit, DigitSet, GameState, Rules};

use super::Sheet;
use super::booklet::Booklet;
use super::layout::{PageLayout, PanelRow};
use super::style::{self, GRAY, LABEL_HEIGHT, NOTE_HEIGHT, TITLE_HEIGHT};
use crate::drawing::{BLACK, Color, TextStyle};

/// The width of the thin lines between cells, in points.
const CELL_LINE_WIDTH: f32 = 0.5;

/// Fails unless tables can show the puzzles.
pub(super) fn check_fit(sheets: &[Sheet]) -> anyhow::Result<()> {
    for (sheet, number) in sheets.iter().zip(1..) {
        let (rules, shape) = (sheet.puzzle.rules(), sheet.puzzle.shape());
        ensure!(!shape.is_samurai(), "rtf can't hold a samurai; pdf, svg and png can");
        ensure!(
            rules.decorations().is_empty(),
            "rtf can't show the cages, lines, shades or symbols of puzzle {number}; pdf, svg and png can"
        );
        ensure!(
            shape.side() == sheets[0].puzzle.shape().side(),
            "rtf can't hold puzzles of different sizes; pdf, svg and png can"
        );
    }
    Ok(())
}

pub(super) fn render(booklet: &Booklet) -> String {
    let mut rtf = header(booklet);
    for (index, (heading, page)) in booklet.pages.iter().enumerate() {
        let page_break = if index > 0 { "\\pagebb" } else { "" };
        let properties = format!("{page_break}{}", right_tab_stop(booklet.frame.width()));
        let title = styled(&booklet.title, booklet.title_style);
        let heading = styled(heading, style::HEADING);
        rtf += &paragraph(&properties, TITLE_HEIGHT, &format!("{title}\\tab{heading}"));
        for panels in &page.rows {
            rtf += &labels(panels, page);
            let side = panels
                .panels
                .first()
                .map_or(0, |(_, panel)| panel.figure.state.grid.shape().side());
            for row in 0..side {
                rtf += &table_row(panels, row, side, page.grid_side, booklet.digit_colors);
            }
            rtf.extend((0..panels.note_lines()).map(|line| notes(panels, line, page)));
        }
        // A table must be followed by a paragraph before a page can end.
        rtf += &paragraph("", 1.0, "");
    }
    rtf + "}\n"
}

/// Opens the document, and sets its font, colors, title, paper, margins and page numbers.
fn header(booklet: &Booklet) -> String {
    let color = |[red, green, blue]: Color| format!("\\red{red}\\green{green}\\blue{blue};");
    let frame = booklet.frame;
    let margin = twips(frame.margin);
    let binding = match twips(frame.gutter) {
        0 => String::new(),
        gutter => format!("\\margmirror\\gutter{gutter}"),
    };
    // The bottom margin is smaller than the others, because some word processors add the width of
    // a table's borders to its height.
    format!(
        "{{\\rtf1\\ansi\\ansicpg1252\\deff0\\uc1{{\\fonttbl{{\\f0\\fswiss Arial;}}}}\n\
         {{\\colortbl;{colors}}}\n{{\\info{{\\title {title}}}}}\n\
         \\paperw{width}\\paperh{height}\\margl{margin}\\margr{margin}\\margt{margin}\\margb{bottom}{binding}\n\
         \\sectd\\footery{footer}{{\\footer\\pard\\plain\\f0\\qc{{{caption}Page \\chpgn}}\\par}}\n",
        colors = color_table().map(color).collect::<String>(),
        title = escape(&booklet.title),
        width = twips(frame.paper.width),
        height = twips(frame.paper.height),
        bottom = margin * 2 / 3,
        footer = margin * 4 / 9,
        caption = font_controls(style::CAPTION),
    )
}

/// The line above a row of grids, with their labels and captions.
fn labels(row: &PanelRow, page: &PageLayout) -> String {
    let mut properties = format!("\\keepn\\sb{}\\sa60", twips(page.space_above_row));
    let mut text = String::new();
    for (left, panel) in &row.panels {
        text += &tab_to(*left, &mut properties);
        properties += &right_tab_stop(left + page.grid_side);
        let label = styled(&panel.label, style::LABEL);
        let caption = styled(&panel.caption, style::CAPTION);
        text += &format!("{label}\\tab{caption}");
    }
    // `\sa60` adds the other three points, after the paragraph.
    paragraph(&properties, LABEL_HEIGHT - 3.0, &text)
}

/// One of the lines below a row of grids.
fn notes(row: &PanelRow, line: usize, page: &PageLayout) -> String {
    let (mut properties, mut text) = (String::new(), String::new());
    for (left, panel) in &row.panels {
        if let Some(note) = panel.notes.get(line) {
            text += &(tab_to(left - page.notes_overhang, &mut properties)
                + &styled(&note.text, note.style));
        }
    }
    paragraph(&properties, NOTE_HEIGHT, &text)
}

/// Adds a tab stop to a paragraph's properties, and returns the tab that goes to it.
fn tab_to(left: f32, properties: &mut String) -> String {
    if twips(left) == 0 {
        return String::new();
    }
    *properties += &format!("\\tx{}", twips(left));
    "\\tab".into()
}

fn right_tab_stop(right: f32) -> String {
    format!("\\tqr\\tx{}", twips(right))
}

/// The same row of each grid. RTF lists the properties of all the cells before their content.
fn table_row(
    panels: &PanelRow,
    row: usize,
    columns: usize,
    grid_side: f32,
    digit_colors: bool,
) -> String {
    let cell_side = grid_side / columns as f32;
    let start = panels.panels.first().map_or(0, |(left, _)| twips(*left));
    let mut properties =
        format!("\\trowd\\trgaph0\\trkeep\\trleft{start}\\trrh-{}", twips(cell_side));
    let mut content = String::from("\\pard\\plain\\intbl\\qc");
    for (index, (left, panel)) in panels.panels.iter().enumerate() {
        if index > 0 {
            // An empty cell without borders makes the gap between two grids.
            properties += &format!("\\cellx{}", twips(*left));
            content += "\\cell";
        }
        for cell in (0..columns).map(|column| Cell::at(row, column)) {
            let borders = borders(panel.figure.state.puzzle.rules(), cell, grid_side);
            let background = if digit_colors {
                background(panel.figure.state.grid.get(cell))
            } else {
                String::new()
            };
            let right = twips(left + (cell.column() + 1) as f32 * cell_side);
            properties += &format!("\n\\clvertalc{borders}{background}\\cellx{right}");

            let (style, text) = cell_content(&panel.figure.state, cell, cell_side);
            content += &format!("{{{}{text}\\cell}}", font_controls(style));
        }
    }
    format!("{properties}\n{content}\\row\n")
}

fn cell_content(state: &GameState, cell: Cell, cell_side: f32) -> (TextStyle, String) {
    let (digit, digits) = (state.grid.get(cell), state.grid.shape().digits());
    if let (None, Some(&marks)) = (digit, state.marks.get(&cell)) {
        let columns = (digits.len() - 1).isqrt() + 1;
        let size = (cell_side * 0.75 / columns as f32).round();
        return (
            TextStyle { size, bold: false, color: BLACK },
            pencil_marks(marks, digits, columns),
        );
    }
    let bold = state.puzzle.givens().get(cell).is_some();
    let style = TextStyle {
        size: (cell_side * 0.58).round(),
        bold,
        color: if bold { BLACK } else { GRAY },
    };
    (style, digit.map(|digit| digit.to_string()).unwrap_or_default())
}

/// Lines with a place for each digit. In Arial, two no-break spaces are as wide as a digit.
fn pencil_marks(marks: DigitSet, digits: DigitSet, columns: usize) -> String {
    let place =
        |digit: Digit| if marks.contains(digit) { digit.to_string() } else { "\\~\\~".into() };
    let places: Vec<String> = digits.iter().map(place).collect();
    places.chunks(columns).map(|line| line.join("\\~\\~")).collect::<Vec<_>>().join("\\line ")
}

fn borders(rules: &Rules, cell: Cell, grid_side: f32) -> String {
    let wall_width = (grid_side / 100.0).clamp(1.5, 3.5);
    let border = |(edge, down, right): (char, isize, isize)| {
        let beyond = cell.offset(down, right).filter(|&other| rules.cells().contains(other));
        let is_wall = beyond.is_none_or(|other| rules.box_of(other) != rules.box_of(cell));
        let width = if is_wall { wall_width } else { CELL_LINE_WIDTH };
        format!("\\clbrdr{edge}\\brdrs\\brdrw{}", twips(width))
    };
    [('t', -1, 0), ('l', 0, -1), ('b', 1, 0), ('r', 0, 1)].map(border).concat()
}

fn background(digit: Option<Digit>) -> String {
    let color = digit.map(|digit| style::DIGIT_BACKGROUNDS[digit.index()]);
    color.map(|color| format!("\\clcbpat{}", color_number(color))).unwrap_or_default()
}

/// A paragraph of one line, of exactly this height.
fn paragraph(properties: &str, height: f32, text: &str) -> String {
    format!("\\pard\\plain{properties}\\sl-{}\\slmult0 {text}\\par\n", twips(height))
}

fn styled(text: &str, style: TextStyle) -> String {
    format!("{{{}{}}}", font_controls(style), escape(text))
}

fn font_controls(style: TextStyle) -> String {
    let half_points = (style.size * 2.0).round();
    let bold = if style.bold { "\\b" } else { "" };
    format!("\\fs{half_points}{bold}\\cf{} ", color_number(style.color))
}

fn color_table() -> impl Iterator<Item = Color> {
    [BLACK, GRAY].into_iter().chain(style::DIGIT_BACKGROUNDS)
}

/// The table's colors are numbered from 1, since 0 means the word processor's default color.
fn color_number(color: Color) -> usize {
    color_table().position(|listed| listed == color).map_or(0, |index| index + 1)
}

/// RTF measures in twips, which are twentieths of a point.
fn twips(points: f32) -> i32 {
    (points * 20.0).round() as i32
}

/// RTF writes text outside ASCII as signed UTF-16 code units. Each is followed by a `?`, which
/// programs that lack Unicode show instead.
fn escape(text: &str) -> String {
    let escape_unit = |unit: u16| match u8::try_from(unit).map(char::from) {
        Ok(c @ ('\\' | '{' | '}')) => format!("\\{c}"),
        Ok(c @ ' '..='~') => c.to_string(),
        _ => format!("\\u{}?", unit.cast_signed()),
    };
    text.encode_utf16().map(escape_unit).collect()
}
