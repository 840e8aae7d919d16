//! Writes puzzles and results, in any format, to standard output or a file.
//!
//! Any thread can format records into a [`Fragment`]. A [`Document`] joins the fragments in order,
//! and writes them to a [`Destination`].

mod count;
mod destination;
mod diagram;
mod document;
mod format;
mod fragment;
mod lattice;
mod pending_file;
mod record;

use std::path::Path;

use anyhow::Context;

pub use count::PuzzleCount;
pub use destination::Destination;
pub use document::Document;
pub use format::{Format, Style};
pub use fragment::Fragment;
pub use record::{
    Columns, MarksField, PuzzleFields, SHEET_COLUMNS, SHEET_COLUMNS_WITH_PROGRESS,
    SHEET_COLUMNS_WITH_REMARKS, decimal, marks_field, puzzle_line,
};

use crate::config::Paper;
use crate::print::{self, Sheet};

/// Saves puzzles in the format that the file's extension names. Returns any warnings.
pub fn save(path: &Path, sheets: &[Sheet], paper: Paper) -> anyhow::Result<Vec<String>> {
    let style = Style::plain(Format::of_file(path)?);
    let mut pages = print::Options::default();
    pages.page.paper = Some(paper);
    let has_progress = sheets.iter().any(|sheet| sheet.progress.is_some());
    let columns = if has_progress { SHEET_COLUMNS_WITH_PROGRESS } else { SHEET_COLUMNS };
    let mut document = Document::new(Destination::file(path)?, style, columns, pages)?;
    sheets.iter().try_for_each(|sheet| document.push(sheet))?;
    let mut warnings =
        document.finish().with_context(|| format!("{} was not saved", path.display()))?;
    warnings.extend(sheets.iter().find_map(|sheet| lost_progress(style.format, sheet)));
    Ok(warnings)
}

/// A warning, if the format can't hold the sheet's digits and marks.
pub fn lost_progress(format: Format, sheet: &Sheet) -> Option<String> {
    let is_kept = format.notation()?.keeps(sheet.progress.as_ref()?);
    (!is_kept).then(|| format!("{format} holds no marks, and the player's digits became givens"))
}
