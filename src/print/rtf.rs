//! Writes the pages as RTF paragraphs and tables, which a word processor can edit.
//!
//! Lines and table rows have exact heights, so that each page fills as it does in the PDF. Grids
//! that stand side by side share one table, because word processors show nested tables differently.

use gridwise::general::{Cell, Digit, DigitSet};

use super::layout::{Booklet, Page, Panel, PanelRow};
use super::style::{self, Color, LABEL_HEIGHT, MARGIN, NOTE_HEIGHT, TITLE_HEIGHT, TextStyle};

pub(super) fn render(booklet: &Booklet) -> String {
    let mut rtf = header(booklet);
    for (index, page) in booklet.pages.iter().enumerate() {
        let page_break = if index > 0 { "\\pagebb" } else { "" };
        let properties = format!("{page_break}{}", right_tab_stop(booklet.width - MARGIN));
        let title = styled(&booklet.title, booklet.title_style);
        let heading = styled(page.heading, style::HEADING);
        rtf += &paragraph(&properties, TITLE_HEIGHT, &format!("{title}\\tab{heading}"));
        for panels in &page.rows {
            rtf += &labels(panels, page);
            rtf.extend(
                (0..9).map(|row| table_row(panels, row, page.grid_side, booklet.digit_colors)),
            );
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
    let margin = twips(MARGIN);
    // The bottom margin is smaller than the others, because some word processors add the width of
    // a table's borders to its height.
    format!(
        "{{\\rtf1\\ansi\\ansicpg1252\\deff0\\uc1{{\\fonttbl{{\\f0\\fswiss Arial;}}}}\n\
         {{\\colortbl;{colors}}}\n{{\\info{{\\title {title}}}}}\n\
         \\paperw{width}\\paperh{height}\\margl{margin}\\margr{margin}\\margt{margin}\\margb600\n\
         \\sectd\\footery400{{\\footer\\pard\\plain\\f0\\qc{{{caption}Page \\chpgn}}\\par}}\n",
        colors = color_table().map(color).collect::<String>(),
        title = escape(&booklet.title),
        width = twips(booklet.width),
        height = twips(booklet.height),
        caption = font_controls(style::CAPTION),
    )
}

/// The line above a row of grids, with their labels and captions.
fn labels(row: &PanelRow, page: &Page) -> String {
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
fn notes(row: &PanelRow, line: usize, page: &Page) -> String {
    let (mut properties, mut text) = (String::new(), String::new());
    for (left, panel) in &row.panels {
        if let Some(note) = panel.notes.get(line) {
            text += &(tab_to(*left, &mut properties) + &styled(note, page.note_style));
        }
    }
    paragraph(&properties, NOTE_HEIGHT, &text)
}

/// Adds a tab stop to a paragraph's properties, and returns the tab that goes to it.
fn tab_to(left: f32, properties: &mut String) -> String {
    if twips_from_margin(left) == 0 {
        return String::new();
    }
    *properties += &format!("\\tx{}", twips_from_margin(left));
    "\\tab".into()
}

fn right_tab_stop(right: f32) -> String {
    format!("\\tqr\\tx{}", twips_from_margin(right))
}

/// The same row of each grid. RTF lists the properties of all the cells before their content.
fn table_row(panels: &PanelRow, row: usize, grid_side: f32, digit_colors: bool) -> String {
    let cell_side = grid_side / 9.0;
    let start = panels.panels.first().map_or(0, |(left, _)| twips_from_margin(*left));
    let mut properties =
        format!("\\trowd\\trgaph0\\trkeep\\trleft{start}\\trrh-{}", twips(cell_side));
    let mut content = String::from("\\pard\\plain\\intbl\\qc");
    for (index, (left, panel)) in panels.panels.iter().enumerate() {
        if index > 0 {
            // An empty cell without borders makes the gap between two grids.
            properties += &format!("\\cellx{}", twips_from_margin(*left));
            content += "\\cell";
        }
        for cell in (0..9).map(|column| Cell::at(row, column)) {
            let borders = borders(cell, grid_side);
            let background = if digit_colors { background(panel, cell) } else { String::new() };
            let right = twips_from_margin(left + (cell.column() + 1) as f32 * cell_side);
            properties += &format!("\n\\clvertalc{borders}{background}\\cellx{right}");

            let (style, text) = match panel.marks.iter().find(|&&(marked, _)| marked == cell) {
                Some(&(_, marks)) => (style::pencil_mark(grid_side), pencil_marks(marks)),
                None => (
                    style::digit(grid_side, panel.givens.contains(cell)),
                    panel.grid.get(cell).map(|digit| digit.to_string()).unwrap_or_default(),
                ),
            };
            content += &format!("{{{}{text}\\cell}}", font_controls(style));
        }
    }
    format!("{properties}\n{content}\\row\n")
}

/// Three lines of three places. In Arial, two no-break spaces are as wide as a digit.
fn pencil_marks(marks: DigitSet) -> String {
    let place =
        |digit: Digit| if marks.contains(digit) { digit.to_string() } else { "\\~\\~".into() };
    let places: Vec<String> = DigitSet::up_to(9).iter().map(place).collect();
    places.chunks(3).map(|line| line.join("\\~\\~")).collect::<Vec<_>>().join("\\line ")
}

fn borders(cell: Cell, grid_side: f32) -> String {
    let (row, column) = (cell.row(), cell.column());
    let border = |(edge, line): (char, usize)| {
        let is_box_edge = line.is_multiple_of(3);
        let width =
            if is_box_edge { style::box_line_width(grid_side) } else { style::CELL_LINE_WIDTH };
        format!("\\clbrdr{edge}\\brdrs\\brdrw{}", twips(width))
    };
    [('t', row), ('l', column), ('b', row + 1), ('r', column + 1)].map(border).concat()
}

fn background(panel: &Panel, cell: Cell) -> String {
    let color = panel.grid.get(cell).map(style::digit_background);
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
    [style::BLACK, style::GRAY].into_iter().chain(style::DIGIT_BACKGROUNDS)
}

/// The table's colors are numbered from 1, since 0 means the word processor's default color.
fn color_number(color: Color) -> usize {
    color_table().position(|listed| listed == color).map_or(0, |index| index + 1)
}

/// RTF measures in twips, which are twentieths of a point.
fn twips(points: f32) -> i32 {
    (points * 20.0).round() as i32
}

fn twips_from_margin(x: f32) -> i32 {
    twips(x - MARGIN)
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
