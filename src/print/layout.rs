//! Decides what goes where on each page. Lengths are in points, from the page's top left corner.

use gridwise::formats::Record;
use gridwise::general::{Cell, CellSet, DigitSet, GameState, Grid};

use super::style::{self, LABEL_HEIGHT, MARGIN, NOTE_HEIGHT, TITLE_HEIGHT, TextStyle};
use super::{Options, Sheet, title};

const MIN_COLUMN_GAP: f32 = 24.0;
/// Spare height is shared out above the rows, within these limits.
const MIN_SPACE_ABOVE_ROW: f32 = 8.0;
const MAX_SPACE_ABOVE_ROW: f32 = 44.0;
/// The width that is kept clear of the title on pages that may have a heading.
const HEADING_WIDTH: f32 = 80.0;

/// A whole document, laid out.
pub(super) struct Booklet {
    pub width: f32,
    pub height: f32,
    pub title: String,
    pub title_style: TextStyle,
    pub digit_colors: bool,
    pub pages: Vec<Page>,
}

pub(super) struct Page {
    /// The text at the top right, such as "Solutions". It may be empty.
    pub heading: &'static str,
    /// The width and height of every grid on the page.
    pub grid_side: f32,
    pub space_above_row: f32,
    pub note_style: TextStyle,
    pub rows: Vec<PanelRow>,
}

/// Panels that stand side by side.
#[derive(Default)]
pub(super) struct PanelRow {
    /// Each panel with the position of its left edge.
    pub panels: Vec<(f32, Panel)>,
}

/// A grid, with a label above it on the left, a caption on the right, and lines of notes below.
pub(super) struct Panel {
    pub label: String,
    pub caption: String,
    pub grid: Grid,
    pub givens: CellSet,
    /// The empty cells that have pencil marks.
    pub marks: Vec<(Cell, DigitSet)>,
    pub notes: Vec<String>,
}

/// Consecutive pages with the same arrangement: the puzzles, the solutions, or a solver's reports.
struct Section {
    heading: &'static str,
    columns: usize,
    rows: usize,
    note_style: TextStyle,
    /// The places for panels, in reading order. `None` leaves a place empty.
    slots: Vec<Option<Panel>>,
}

impl Booklet {
    pub fn new(sheets: &[Sheet], options: &Options, warnings: &mut Vec<String>) -> Self {
        let (width, height) = options.paper.unwrap_or_default().size();
        let sections = if sheets.iter().any(|sheet| !sheet.report.is_empty()) {
            vec![Section::reports(sheets, options)]
        } else if options.solutions {
            vec![Section::puzzles(sheets, options), Section::solutions(sheets, options)]
        } else {
            vec![Section::puzzles(sheets, options)]
        };
        let heading_width = if sections.len() > 1 { HEADING_WIDTH } else { 0.0 };
        let title = options.title.as_deref().unwrap_or("Sudoku");
        let (title, title_style) =
            title::fit(title, width - 2.0 * MARGIN - heading_width, warnings);
        let pages =
            sections.into_iter().flat_map(|section| section.paginate(width, height)).collect();
        Self { width, height, title, title_style, digit_colors: options.digit_colors, pages }
    }
}

impl PanelRow {
    /// How many lines of notes the panel with the most has.
    pub fn note_lines(&self) -> usize {
        self.panels.iter().map(|(_, panel)| panel.notes.len()).max().unwrap_or(0)
    }

    pub fn height(&self, grid_side: f32) -> f32 {
        LABEL_HEIGHT + grid_side + self.note_lines() as f32 * NOTE_HEIGHT
    }
}

impl Panel {
    fn puzzle(sheet: &Sheet, number: usize) -> Self {
        let caption = sheet.rating.map(|rating| {
            let level = rating.level().name();
            format!("{}{} {rating}", level[..1].to_uppercase(), &level[1..])
        });
        let origin = sheet.origin.map(|origin| match origin.index {
            0 => format!("seed {}", origin.seed),
            index => format!("seed {}, index {index}", origin.seed),
        });
        let progress = sheet.progress.as_ref().map(Record::game_state);
        let state = progress.unwrap_or_else(|| GameState::new(sheet.puzzle.clone()));
        let grid = *state.position().grid();
        let marks = state.marks.into_iter().filter(|&(cell, _)| grid.get(cell).is_none());
        Self {
            label: format!("Puzzle {number}"),
            caption: caption.unwrap_or_default(),
            grid,
            givens: sheet.puzzle.givens().filled(),
            marks: marks.collect(),
            notes: origin.into_iter().collect(),
        }
    }

    fn answer(sheet: &Sheet, label: String) -> Option<Self> {
        let (grid, givens) = (sheet.solution?, sheet.puzzle.givens().filled());
        Some(Self {
            label,
            caption: String::new(),
            grid,
            givens,
            marks: Vec::new(),
            notes: Vec::new(),
        })
    }
}

impl Section {
    fn new(heading: &'static str, per_page: usize, slots: Vec<Option<Panel>>) -> Self {
        let columns = if per_page > 2 { 2 } else { 1 };
        let rows = per_page.div_ceil(columns);
        Self { heading, columns, rows, note_style: style::SMALL_PRINT, slots }
    }

    fn puzzles(sheets: &[Sheet], options: &Options) -> Self {
        let slots =
            sheets.iter().zip(1..).map(|(sheet, number)| Some(Panel::puzzle(sheet, number)));
        Self::new("", options.per_page.unwrap_or(sheets.len().min(4)), slots.collect())
    }

    /// Solutions go up to six on a page, whatever the puzzles do, since nobody writes in them.
    fn solutions(sheets: &[Sheet], options: &Options) -> Self {
        let panel = |(sheet, number)| Panel::answer(sheet, format!("Solution {number}"));
        let panels = sheets.iter().zip(1..).filter_map(panel);
        let per_page = options.per_page.unwrap_or(1).max(sheets.len().min(6));
        Self::new("Solutions", per_page, panels.map(Some).collect())
    }

    /// Each answer goes beside its puzzle, or below it when the two have the page to themselves.
    fn reports(sheets: &[Sheet], options: &Options) -> Self {
        let per_page = options.per_page.unwrap_or(sheets.len().min(2));
        let answer_is_below = per_page == 1;
        let puzzle_and_answer = |(sheet, number): (&Sheet, usize)| {
            let is_complete = sheet.solution.is_some_and(|grid| grid.empty_cells().is_empty());
            let label = if is_complete { "Answer" } else { "As far as it got" };
            let mut puzzle = Panel::puzzle(sheet, number);
            let mut answer = Panel::answer(sheet, label.into());
            let report = sheet.report.iter().map(|(name, value)| format!("{name}: {value}"));
            match &mut answer {
                Some(answer) if answer_is_below => answer.notes.extend(report),
                _ => puzzle.notes.extend(report),
            }
            [Some(puzzle), answer]
        };
        let slots = sheets.iter().zip(1..).flat_map(puzzle_and_answer).collect();
        let mut section = Self { note_style: style::NOTE, ..Self::new("", per_page, slots) };
        if answer_is_below {
            section.rows *= 2;
        } else {
            section.columns *= 2;
        }
        section
    }

    /// The height of the labels and notes on a page. Each row counts with the most notes that it
    /// has on any page, so that the grids have one size throughout the section.
    fn text_height(&self) -> f32 {
        let mut note_lines = vec![0; self.rows];
        for (index, slots) in self.slots.chunks(self.columns).enumerate() {
            let most = &mut note_lines[index % self.rows];
            for panel in slots.iter().flatten() {
                *most = panel.notes.len().max(*most);
            }
        }
        self.rows as f32 * LABEL_HEIGHT + note_lines.iter().sum::<usize>() as f32 * NOTE_HEIGHT
    }

    fn paginate(self, page_width: f32, page_height: f32) -> Vec<Page> {
        let (columns, rows) = (self.columns as f32, self.rows as f32);
        let width_for_grids = page_width - 2.0 * MARGIN;
        let height_for_grids =
            page_height - 2.0 * MARGIN - TITLE_HEIGHT - self.text_height() - MIN_SPACE_ABOVE_ROW;
        let max_width = (width_for_grids - (columns - 1.0) * MIN_COLUMN_GAP) / columns;
        let max_height = height_for_grids / rows - MIN_SPACE_ABOVE_ROW;
        // Each cell is a whole number of points wide.
        let grid_side = (max_width.min(max_height) / 9.0).floor() * 9.0;
        let space_above_row =
            (height_for_grids / rows - grid_side).min(MAX_SPACE_ABOVE_ROW).floor();
        let left_edge = |column: usize| match self.columns {
            1 => (page_width - grid_side) / 2.0,
            _ => MARGIN + column as f32 * (width_for_grids - grid_side) / (columns - 1.0),
        };

        let mut pages: Vec<Page> = Vec::new();
        let slots_per_page = self.columns * self.rows;
        for (index, slot) in self.slots.into_iter().enumerate() {
            let (page, place) = (index / slots_per_page, index % slots_per_page);
            let (row, column) = (place / self.columns, place % self.columns);
            if place == 0 {
                let (heading, note_style) = (self.heading, self.note_style);
                pages.push(Page {
                    heading,
                    grid_side,
                    space_above_row,
                    note_style,
                    rows: Vec::new(),
                });
            }
            if let Some(panel) = slot {
                let rows = &mut pages[page].rows;
                rows.resize_with(row + 1, PanelRow::default);
                rows[row].panels.push((left_edge(column), panel));
            }
        }
        pages
    }
}
