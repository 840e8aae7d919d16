//! Decides what goes where on each page. Lengths are in points, from the page's top left corner.

use gridwise::general::{Decoration, Puzzle};

use super::panel::Panel;
use super::style::{self, LABEL_HEIGHT, MARGIN, NOTE_HEIGHT, TITLE_HEIGHT};
use super::{Options, Sheet, text};
use crate::config::Paper;
use crate::drawing::TextStyle;

const MIN_COLUMN_GAP: f32 = 24.0;
/// Spare height is shared out above the rows, within these limits.
const MIN_SPACE_ABOVE_ROW: f32 = 8.0;
const MAX_SPACE_ABOVE_ROW: f32 = 44.0;
/// The width that is kept clear of the title on pages that may have a heading.
const HEADING_WIDTH: f32 = 80.0;
/// The notes below a grid take at most this much of the height that the two have.
const MAX_SHARE_OF_NOTES: f32 = 0.6;
/// Notes that take more lines than this, even across the whole page, are not narrowed to their grid.
const MAX_NARROW_NOTE_LINES: usize = 8;

/// A whole document, laid out.
pub(super) struct Booklet {
    pub width: f32,
    pub height: f32,
    pub title: String,
    pub title_style: TextStyle,
    pub digit_colors: bool,
    pub pages: Vec<PageLayout>,
}

pub(super) struct PageLayout {
    /// The text at the top right, such as "Solutions". It may be empty.
    pub heading: &'static str,
    /// The width and height of every grid on the page.
    pub grid_side: f32,
    pub space_above_row: f32,
    /// How far to the left of their grid the notes start.
    pub notes_overhang: f32,
    pub rows: Vec<PanelRow>,
}

/// Panels that stand side by side.
#[derive(Default)]
pub(super) struct PanelRow {
    /// Each panel with the position of its left edge.
    pub panels: Vec<(f32, Panel)>,
}

/// Consecutive pages with the same arrangement: the puzzles, the solutions, or a solver's reports.
struct Section {
    heading: &'static str,
    columns: usize,
    rows: usize,
    /// The places for panels, in reading order. `None` leaves a place empty.
    slots: Vec<Option<Panel>>,
}

impl Booklet {
    pub fn new(sheets: &[Sheet], options: &Options, warnings: &mut Vec<String>) -> Self {
        let Paper { width, height } = options.page.paper.unwrap_or_default();
        let sections = if sheets.iter().any(|sheet| !sheet.report.is_empty()) {
            vec![Section::reports(sheets, options)]
        } else if options.solutions {
            vec![Section::puzzles(sheets, options), Section::solutions(sheets, options)]
        } else {
            vec![Section::puzzles(sheets, options)]
        };
        let heading_width = if sections.len() > 1 { HEADING_WIDTH } else { 0.0 };
        let title = options.page.title.as_deref().unwrap_or(style::DEFAULT_TITLE);
        let (title, title_style) =
            text::fit_title(title, width - 2.0 * MARGIN - heading_width, warnings);
        let pages = sections
            .into_iter()
            .flat_map(|section| section.paginate(width, height, warnings))
            .collect();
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

/// How many puzzles like this one fit on a page, with room to write in them and to read their rules.
fn puzzles_per_page(puzzle: &Puzzle) -> usize {
    let has_small_print = puzzle.rules().decorations().iter().any(|decoration| match decoration {
        Decoration::Cage { label: text, .. } | Decoration::Symbol { text, .. } => !text.is_empty(),
        Decoration::Line { .. } | Decoration::Shade { .. } => false,
    });
    let has_many_rules = puzzle.rules().sentences().len() > 3;
    match puzzle.shape().extent() {
        _ if !puzzle.source().prose.is_empty() || has_many_rules => 1,
        ..=6 if puzzle.rules().list().is_empty() => 6,
        ..=6 => 4,
        7..=9 if !has_small_print => 4,
        7..=12 => 2,
        _ => 1,
    }
}

/// Nobody writes in a solution, so more of them fit on a page.
fn solutions_per_page(puzzle: &Puzzle) -> usize {
    if puzzle.shape().extent() > 12 { 4 } else { 6 }
}

/// The number on a page that suits all the sheets, which is no more than there are.
fn fewest(sheets: &[Sheet], per_page: fn(&Puzzle) -> usize) -> usize {
    sheets.iter().map(|sheet| per_page(&sheet.puzzle)).fold(sheets.len(), usize::min)
}

impl Section {
    fn new(heading: &'static str, per_page: usize, slots: Vec<Option<Panel>>) -> Self {
        let columns = if per_page > 2 { 2 } else { 1 };
        let rows = per_page.div_ceil(columns);
        Self { heading, columns, rows, slots }
    }

    fn puzzles(sheets: &[Sheet], options: &Options) -> Self {
        let slots =
            sheets.iter().zip(1..).map(|(sheet, number)| Some(Panel::puzzle(sheet, number)));
        Self::new(
            "",
            options.per_page.unwrap_or_else(|| fewest(sheets, puzzles_per_page)),
            slots.collect(),
        )
    }

    fn solutions(sheets: &[Sheet], options: &Options) -> Self {
        let panel = |(sheet, number): (&Sheet, usize)| {
            Some(Panel::new(format!("Solution {number}"), sheet.answer()?))
        };
        let panels = sheets.iter().zip(1..).filter_map(panel);
        let per_page = options.per_page.unwrap_or(1).max(fewest(sheets, solutions_per_page));
        Self::new("Solutions", per_page, panels.map(Some).collect())
    }

    /// Each answer goes beside its puzzle, or below it when the two have the page to themselves.
    fn reports(sheets: &[Sheet], options: &Options) -> Self {
        let per_page = options.per_page.unwrap_or_else(|| {
            fewest(sheets, |puzzle| puzzles_per_page(puzzle).div_ceil(2).min(2))
        });
        let answer_is_below = per_page == 1;
        let puzzle_and_answer = |(sheet, number): (&Sheet, usize)| {
            let is_complete = sheet.solution.is_some_and(|grid| grid.empty_cells().is_empty());
            let label = if is_complete { "Answer" } else { "As far as it got" };
            let mut puzzle = Panel::puzzle(sheet, number);
            let mut answer = sheet.answer().map(|state| Panel::new(label.into(), state));
            let last = answer.as_mut().filter(|_| answer_is_below).unwrap_or(&mut puzzle);
            for (name, value) in &sheet.report {
                last.add_note(format!("{name}: {value}"), style::NOTE);
            }
            [Some(puzzle), answer]
        };
        let slots = sheets.iter().zip(1..).flat_map(puzzle_and_answer).collect();
        let mut section = Self::new("", per_page, slots);
        if answer_is_below {
            section.rows *= 2;
        } else {
            section.columns *= 2;
        }
        section
    }

    /// The height of the labels and notes on a page. Each row counts with the most notes that it
    /// has on any page, so that the grids have one size throughout the section.
    fn text_height(&self, notes_width: f32, most_lines: usize) -> f32 {
        let mut note_lines = vec![0; self.rows];
        for (index, slots) in self.slots.chunks(self.columns).enumerate() {
            let most = &mut note_lines[index % self.rows];
            for panel in slots.iter().flatten() {
                *most = panel.note_lines(notes_width).len().min(most_lines).max(*most);
            }
        }
        self.rows as f32 * LABEL_HEIGHT + note_lines.iter().sum::<usize>() as f32 * NOTE_HEIGHT
    }

    fn paginate(
        mut self,
        page_width: f32,
        page_height: f32,
        warnings: &mut Vec<String>,
    ) -> Vec<PageLayout> {
        let (columns, rows) = (self.columns as f32, self.rows as f32);
        let width_for_grids = page_width - 2.0 * MARGIN;
        let height = page_height - 2.0 * MARGIN - TITLE_HEIGHT - MIN_SPACE_ABOVE_ROW;
        let most_lines = (height / rows * MAX_SHARE_OF_NOTES / NOTE_HEIGHT) as usize;
        // Each cell of a classic grid is a whole number of points wide.
        let round_down = |side: f32| (side / 9.0).floor() * 9.0;
        let mut grid_side =
            round_down((width_for_grids - (columns - 1.0) * MIN_COLUMN_GAP) / columns);
        let is_wordy =
            |panel: &Panel| panel.note_lines(width_for_grids).len() > MAX_NARROW_NOTE_LINES;
        let has_wide_notes = self.columns == 1 && self.slots.iter().flatten().any(is_wordy);
        let notes_width = |grid_side| if has_wide_notes { width_for_grids } else { grid_side };
        // A grid that shrinks may get more lines of notes, and then has to shrink again.
        let height_for_grid = loop {
            let height_for_grid =
                (height - self.text_height(notes_width(grid_side), most_lines)) / rows;
            if grid_side <= height_for_grid - MIN_SPACE_ABOVE_ROW {
                break height_for_grid;
            }
            grid_side = round_down(height_for_grid - MIN_SPACE_ABOVE_ROW);
        };
        let space_above_row = (height_for_grid - grid_side).min(MAX_SPACE_ABOVE_ROW).floor();
        let mut is_cut = false;
        for panel in self.slots.iter_mut().flatten() {
            is_cut |= panel.fit_text(grid_side, notes_width(grid_side), most_lines);
        }
        if is_cut {
            warnings.push(
                "the text below a puzzle is too long for its place, so it was cut short".into(),
            );
        }
        let notes_overhang = (notes_width(grid_side) - grid_side) / 2.0;
        let left_edge = |column: usize| match self.columns {
            1 => (page_width - grid_side) / 2.0,
            _ => MARGIN + column as f32 * (width_for_grids - grid_side) / (columns - 1.0),
        };

        let mut pages: Vec<PageLayout> = Vec::new();
        let slots_per_page = self.columns * self.rows;
        for (index, slot) in self.slots.into_iter().enumerate() {
            let (page, place) = (index / slots_per_page, index % slots_per_page);
            let (row, column) = (place / self.columns, place % self.columns);
            if place == 0 {
                let heading = self.heading;
                pages.push(PageLayout {
                    heading,
                    grid_side,
                    space_above_row,
                    notes_overhang,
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
