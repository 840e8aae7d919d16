//! Saving the shown puzzle to a file.

use std::path::PathBuf;

use super::command::FileCommand;
use super::paths::{complete_path, parse_path};
use crate::config::Paper;
use crate::export::{self, Format};
use crate::tui::notice::Notice;
use crate::tui::overlays::{Menu, OpenPrompt, Prompt};
use crate::tui::shown::ShownPuzzle;
use crate::tui::text;

/// Asks for the name of the file to save `puzzle` in, with its position if it has one. `offer` is a
/// sentence to add to the prompt's note.
pub fn save_prompt(puzzle: ShownPuzzle, offer: Option<String>) -> OpenPrompt<FileCommand> {
    let note = match puzzle.step {
        Some(_) => {
            "A .png, .svg or .pdf file shows the step, with its words. \
             Any other format, such as .txt or .rtf, holds the puzzle."
        }
        None => {
            "The extension picks the format, such as .pdf, .png, .svg or .rtf to print, \
             or .txt, .sdk or .json for other programs."
        }
    };
    let note = offer.map_or(note.to_owned(), |offer| format!("{note}\n{offer}"));
    let prompt = match puzzle.position {
        Some(_) => Prompt::new("Save the position").suggestion("position.json"),
        None if puzzle.step.is_some() => Prompt::new("Save the step").suggestion("step.png"),
        None => Prompt::new("Save the puzzle").suggestion("puzzle.pdf"),
    };
    prompt.note(note).completion(complete_path).open(move |typed| {
        let path = parse_path(typed)?;
        Format::of_file(&path).map_err(|error| text::capitalized(&format!("{error:#}")))?;
        Ok(FileCommand::Save { path, puzzle: Box::new(puzzle.clone()), may_replace: false })
    })
}

/// Writes the file and reports how that went. If the file exists, it asks first.
pub fn save(
    path: PathBuf,
    puzzle: Box<ShownPuzzle>,
    may_replace: bool,
    paper: Paper,
) -> FileCommand {
    let name = path.display().to_string();
    if path.exists() && !may_replace {
        let keep = FileCommand::warning("Not saved.");
        let replace = FileCommand::Save { path, puzzle, may_replace: true };
        let menu = Menu::new("Replace the file?").note(format!("{name} is already there."));
        return FileCommand::Ask(menu.item("Keep it", keep).item("Replace it", replace));
    }
    match export::save(&path, &[puzzle.into_sheet()], paper) {
        Ok(warnings) if warnings.is_empty() => {
            FileCommand::Report(Notice::plain(format!("Saved {name}.")))
        }
        Ok(warnings) => FileCommand::warning(format!("Saved {name}, but {}.", warnings.join("; "))),
        Err(error) => FileCommand::warning(format!("Not saved: {error:#}.")),
    }
}
