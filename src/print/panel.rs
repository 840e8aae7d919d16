//! One grid of a booklet, with the words around it.

use gridwise::general::{GameState, HouseKind, Kind, Rules, Shape};

use super::{Sheet, style, text};
use crate::drawing::TextStyle;

/// A grid, with a label above it on the left, a caption on the right, and lines of notes below.
pub(super) struct Panel {
    pub label: String,
    pub caption: String,
    pub state: GameState,
    /// Paragraphs, until [`Panel::fit_text`] makes them lines.
    pub notes: Vec<Note>,
}

pub(super) struct Note {
    pub text: String,
    pub style: TextStyle,
}

impl Panel {
    pub fn puzzle(sheet: &Sheet, number: usize) -> Self {
        let caption = sheet.level().map(|level| {
            let level = level.name()[..1].to_uppercase() + &level.name()[1..];
            sheet.rating.map_or(level.clone(), |rating| format!("{level} {rating}"))
        });
        let source = sheet.puzzle.source();
        let label = match source.title.trim() {
            "" => format!("Puzzle {number}"),
            title => format!("Puzzle {number}: {title}"),
        };
        let mut panel = Self::new(label, sheet.state());
        panel.caption = caption.unwrap_or_default();
        if !source.author.trim().is_empty() {
            panel.add_note(format!("By {}", source.author.trim()), style::CAPTION);
        }
        panel.add_note(rules_in_words(sheet.puzzle.rules()), style::RULES);
        if !source.prose.trim().is_empty() {
            panel.add_note("In the setter's words:".into(), style::CAPTION);
            source.prose.lines().for_each(|line| panel.add_note(line.into(), style::RULES));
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

    pub fn new(label: String, state: GameState) -> Self {
        Self { label, caption: String::new(), state, notes: Vec::new() }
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
        let caption_width = text::width(&self.caption, style::CAPTION) + style::CAPTION.size;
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

/// The rules as one paragraph. Those of a classic puzzle or a Sukaku go without saying.
fn rules_in_words(rules: &Rules) -> String {
    let shape = rules.shape();
    if shape == Shape::CLASSIC && rules.kinds().all(|kind| kind == Kind::Marks) {
        return String::new();
    }
    let symbols = match rules.digits().last() {
        Some(highest) if highest.get() > 9 => {
            Vec::from_iter(rules.digits().iter().map(|digit| digit.to_string())).join(" ")
        }
        _ => format!("1 to {}", shape.side()),
    };
    let has_boxes = rules.houses().iter().any(|house| house.kind() == HouseKind::Box);
    let basic_rule = if shape.is_samurai() {
        format!("In each of the five grids, every row, column and box holds {symbols} once.")
    } else if has_boxes {
        format!("Every row, column and box holds {symbols} once.")
    } else {
        format!("Every row and column holds {symbols} once.")
    };
    [vec![basic_rule], rules.sentences()].concat().join(" ")
}
