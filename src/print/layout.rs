//! Decides how many grids go on each page, how large they are, and where they go.

use anyhow::ensure;

use super::panel::Panel;
use super::style::{LABEL_HEIGHT, NOTE_HEIGHT};

/// The numbers of grids that a page may have.
const COUNTS: [usize; 6] = [1, 2, 4, 6, 9, 12];
/// Spare height is shared out above the rows, within these limits.
const MIN_SPACE_ABOVE_ROW: f32 = 12.0;
const MAX_SPACE_ABOVE_ROW: f32 = 44.0;
/// The notes below a grid take at most this much of the height that the two have.
const MAX_SHARE_OF_NOTES: f32 = 0.6;
/// Grids with narrower cells than this are refused.
const SMALLEST_CELL: f32 = 4.0;
/// Grids that are squeezed below this share of the side that they need get a warning.
const CRAMPED: f32 = 0.7;

/// The size of the part of a page that is for grids.
#[derive(Clone, Copy)]
pub(super) struct Room {
    pub width: f32,
    pub height: f32,
}

/// How many grids go on a page.
#[derive(Clone, Copy)]
pub(super) enum Density {
    Exactly(usize),
    /// As many as leave each the side that it needs, up to this number.
    AtMost(usize),
}

pub(super) struct PageLayout {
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

/// The places for grids on a page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Arrangement {
    pub columns: usize,
    pub rows: usize,
}

/// The sizes that all the pages with one arrangement share.
struct Sizes {
    grid_side: f32,
    notes_width: f32,
    most_note_lines: usize,
    space_above_row: f32,
}

impl Density {
    pub fn chosen_or_at_most(chosen: Option<usize>, most: usize) -> Self {
        chosen.map_or(Self::AtMost(most), Self::Exactly)
    }
}

/// The number of places on the emptiest page that holds this many grids, or else on the fullest.
pub(super) fn places_for(grids: usize) -> usize {
    COUNTS.into_iter().find(|&count| count >= grids).unwrap_or(COUNTS[COUNTS.len() - 1])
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

/// Lays panels out in their order. Each page has the density that suits its own panels, so one
/// samurai among small puzzles takes only its own page.
pub(super) fn paginate(
    panels: impl IntoIterator<Item = Panel>,
    density: Density,
    room: Room,
    warnings: &mut Vec<String>,
) -> anyhow::Result<Vec<PageLayout>> {
    let slots = Vec::from_iter(panels.into_iter().map(Some));
    let (mut arrangements, mut placed) = (Vec::new(), 0);
    while placed < slots.len() {
        let arrangement = match density {
            Density::Exactly(count) => Arrangement::of(count, room),
            Density::AtMost(most) => Arrangement::densest(&slots[placed..], most, room),
        };
        placed += arrangement.places();
        arrangements.push(arrangement);
    }
    let (mut slots, mut pages) = (slots.into_iter(), Vec::new());
    for alike in arrangements.chunk_by(PartialEq::eq) {
        let slots = slots.by_ref().take(alike.len() * alike[0].places()).collect();
        pages.extend(alike[0].fill(slots, room, warnings)?);
    }
    if pages.iter().any(PageLayout::is_cramped) {
        warnings.push(match density {
            Density::Exactly(count @ 2..) => format!(
                "with {count} on a page, some grids are hard to read; without that option, each \
                 page has as many as suit them"
            ),
            _ => "some grids are hard to read on paper of this size".into(),
        });
    }
    Ok(pages)
}

impl PageLayout {
    pub fn panel_count(&self) -> usize {
        self.rows.iter().map(|row| row.panels.len()).sum()
    }

    fn is_cramped(&self) -> bool {
        let mut panels = self.rows.iter().flat_map(|row| &row.panels);
        panels.any(|(_, panel)| self.grid_side < panel.least_side * CRAMPED)
    }
}

impl Arrangement {
    /// The arrangement of this many places that has the largest grids. Of two that are close, the one
    /// with more rows wins, since the other leaves the foot of the page empty.
    fn of(count: usize, room: Room) -> Self {
        let all = (1..=count).filter(|&columns| count.is_multiple_of(columns));
        let all = all.map(|columns| Self { columns, rows: count / columns });
        let merit = |it: &Self| it.sizes(&[], room).grid_side * (1.0 + 0.05 * it.rows as f32);
        all.max_by(|one, other| merit(one).total_cmp(&merit(other))).expect("a page has a place")
    }

    /// The densest in which the first of these panels have the sides that they need.
    pub fn densest(slots: &[Option<Panel>], most: usize, room: Room) -> Self {
        let suits = |arrangement: &Self| {
            let slots = &slots[..arrangement.places().min(slots.len())];
            let side = arrangement.sizes(slots, room).grid_side;
            slots.iter().flatten().all(|panel| side >= panel.least_side)
        };
        let counts = COUNTS.into_iter().rev().filter(|&count| count <= most);
        counts.map(|count| Self::of(count, room)).find(suits).unwrap_or(Self::of(1, room))
    }

    pub fn places(self) -> usize {
        self.columns * self.rows
    }

    fn column_width(self, room: Room) -> f32 {
        let columns = self.columns as f32;
        let gap = if room.width / columns < 150.0 { 14.0 } else { 24.0 };
        ((room.width - (columns - 1.0) * gap) / columns).floor()
    }

    /// The height of the labels and notes on a page. Each row counts with the most notes that it
    /// has on any page, so that the grids have one size throughout.
    fn text_height(self, slots: &[Option<Panel>], notes_width: f32, most_lines: usize) -> f32 {
        let mut note_lines = vec![0; self.rows];
        for (index, slots) in slots.chunks(self.columns).enumerate() {
            let most = &mut note_lines[index % self.rows];
            for panel in slots.iter().flatten() {
                *most = panel.note_lines(notes_width).len().min(most_lines).max(*most);
            }
        }
        self.rows as f32 * LABEL_HEIGHT + note_lines.iter().sum::<usize>() as f32 * NOTE_HEIGHT
    }

    fn sizes(self, slots: &[Option<Panel>], room: Room) -> Sizes {
        let (rows, height) = (self.rows as f32, room.height);
        let most_note_lines = (height / rows * MAX_SHARE_OF_NOTES / NOTE_HEIGHT).max(1.0) as usize;
        // Long notes take their column's whole width, since more lines would shrink the grid.
        let column_width = self.column_width(room);
        let most_narrow_lines = if self.columns == 1 { 8 } else { 1 };
        let is_wordy = |panel: &Panel| panel.note_lines(column_width).len() > most_narrow_lines;
        let has_wide_notes = slots.iter().flatten().any(is_wordy);
        // A grid that shrinks may get more lines of notes, and then has to shrink again.
        let mut grid_side = column_width;
        loop {
            let notes_width = if has_wide_notes { column_width } else { grid_side };
            let row_height =
                (height - self.text_height(slots, notes_width, most_note_lines)) / rows;
            if grid_side <= (row_height - MIN_SPACE_ABOVE_ROW).max(0.0) {
                let spare = row_height - grid_side;
                let space_above_row = spare.min(MAX_SPACE_ABOVE_ROW.max(spare / 3.0)).floor();
                return Sizes { grid_side, notes_width, most_note_lines, space_above_row };
            }
            grid_side = (row_height - MIN_SPACE_ABOVE_ROW).floor().max(0.0);
        }
    }

    /// Makes pages of the slots, in reading order. `None` leaves a place empty.
    pub fn fill(
        self,
        mut slots: Vec<Option<Panel>>,
        room: Room,
        warnings: &mut Vec<String>,
    ) -> anyhow::Result<Vec<PageLayout>> {
        let Sizes { grid_side, notes_width, most_note_lines, space_above_row } =
            self.sizes(&slots, room);
        for panel in slots.iter_mut().flatten() {
            ensure!(
                grid_side >= panel.figure.extent() * SMALLEST_CELL,
                "the grids don't fit on the page; use larger paper, or put fewer on a page"
            );
            if panel.fit_text(grid_side, notes_width, most_note_lines) {
                let warning =
                    "the text below a puzzle is too long for its place, so it was cut short";
                warnings.push(warning.into());
            }
        }
        // A lone grid is centered over its notes. Columns reach both margins, unless that would leave
        // a hole between them; then the spare width is shared with the margins.
        let notes_overhang = if self.columns == 1 { (notes_width - grid_side) / 2.0 } else { 0.0 };
        let columns = self.columns as f32;
        let spare = room.width - columns * notes_width;
        let reaches_margins = self.columns > 1 && spare / (columns - 1.0) < notes_width * 0.45;
        let gap = spare / if reaches_margins { columns - 1.0 } else { columns + 1.0 };
        let first_left = if reaches_margins { 0.0 } else { gap + notes_overhang };
        let pitch = notes_width + gap;

        let mut pages: Vec<PageLayout> = Vec::new();
        for (index, slot) in slots.into_iter().enumerate() {
            let (page, place) = (index / self.places(), index % self.places());
            let (row, column) = (place / self.columns, place % self.columns);
            if place == 0 {
                let rows = Vec::new();
                pages.push(PageLayout { grid_side, space_above_row, notes_overhang, rows });
            }
            if let Some(panel) = slot {
                let rows = &mut pages[page].rows;
                rows.resize_with(row + 1, PanelRow::default);
                rows[row].panels.push((first_left + column as f32 * pitch, panel));
            }
        }
        Ok(pages)
    }
}
