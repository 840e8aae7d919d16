//! One grid on a page, with the words around it.

use super::figure::Figure;
use super::{Sheet, style, text};
use crate::drawing::TextStyle;

/// A caption is left out if it would leave less than this for the label.
const MIN_LABEL_WIDTH: f32 = 62.0;

/// A grid, with a label above it on the left, a caption on the right, and lines of notes below.
pub(super) struct Panel {
    pub label: String,
    pub caption: String,
    pub caption_style: TextStyle,
    pub figure: Figure,
    /// The side that the grid needs to be read and, unless it is an answer, written in.
    pub least_side: f32,
    /// Paragraphs, until [`Panel::fit_text`] makes them lines.
    pub notes: Vec<Note>,
}

pub(super) struct Note {
    pub text: String,
    pub style: TextStyle,
}

impl Panel {
    pub fn new(label: String, figure: Figure, least_side: f32) -> Self {
        let (caption, caption_style) = (String::new(), style::CAPTION);
        Self { label, caption, caption_style, figure, least_side, notes: Vec::new() }
    }

    /// A puzzle with these rules below it, and whatever its setter and its sheet add.
    pub fn puzzle(sheet: &Sheet, number: usize, rules: String, rules_style: TextStyle) -> Self {
        let source = sheet.puzzle.source();
        let label = match source.title.trim() {
            "" => format!("Puzzle {number}"),
            title => format!("Puzzle {number}: {title}"),
        };
        let figure = Figure::from(sheet.state());
        let least_side = match sheet.puzzle.shape().extent() {
            ..=6 if sheet.puzzle.rules().list().is_empty() => 150.0,
            ..=6 => 200.0,
            7..=9 if figure.small_print().is_empty() => 216.0,
            7..=12 => 270.0,
            _ => 360.0,
        };
        let mut panel = Self::new(label, figure, least_side);
        if !source.author.trim().is_empty() {
            panel.add_note(format!("By {}", source.author.trim()), style::CAPTION);
        }
        panel.add_note(rules, rules_style);
        if !source.prose.trim().is_empty() {
            panel.add_note("In the setter's words:".into(), style::CAPTION);
            source.prose.lines().for_each(|line| panel.add_note(line.into(), rules_style));
        }
        if let Some(origin) = sheet.origin {
            let words = match origin.index {
                0 => format!("seed {}", origin.seed),
                index => format!("seed {}, index {index}", origin.seed),
            };
            panel.add_note(words, style::SMALL_PRINT);
        }
        panel
    }

    /// A puzzle's solution, if the sheet has it. Nobody writes in it, so it can be small.
    pub fn answer(sheet: &Sheet, label: String) -> Option<Self> {
        let figure = Figure::from(sheet.answer()?);
        let cell = if figure.small_print().is_empty() { 13.0 } else { 16.0 };
        let least_side = (figure.extent() * cell).clamp(72.0, 245.0);
        Some(Self::new(label, figure, least_side))
    }

    /// Adds the sheet's rating as a note, if it has one.
    pub fn add_rating(&mut self, sheet: &Sheet) {
        if let Some(rating) = sheet.rating {
            self.add_note(format!("Rated {rating}"), style::CAPTION);
        }
    }

    pub fn add_note(&mut self, text: String, style: TextStyle) {
        self.notes.push(Note { text, style });
    }

    /// The notes, broken into lines of at most this width.
    pub fn note_lines(&self, width: f32) -> Vec<Note> {
        let mut lines = Vec::new();
        for &Note { ref text, style } in &self.notes {
            lines.extend(
                text::wrap(text, style, width).into_iter().map(|text| Note { text, style }),
            );
        }
        lines
    }

    /// Fits the label to the grid, and the notes to their width.
    /// Returns whether notes had to be left out.
    pub fn fit_text(&mut self, grid_side: f32, notes_width: f32, most_lines: usize) -> bool {
        let mut caption_width =
            text::width(&self.caption, self.caption_style) + style::CAPTION.size;
        if self.caption.is_empty() || grid_side - caption_width < MIN_LABEL_WIDTH {
            (self.caption, caption_width) = (String::new(), 0.0);
        }
        self.label = text::shortened(&self.label, style::LABEL, grid_side - caption_width);
        self.notes = self.note_lines(notes_width);
        let is_cut = self.notes.len() > most_lines;
        if is_cut {
            self.notes.truncate(most_lines - 1);
            self.add_note("…".into(), style::RULES);
        }
        is_cut
    }
}
