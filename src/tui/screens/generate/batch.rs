//! The questions that lead to a saved batch of puzzles.

use std::path::PathBuf;

use super::Generate;
use super::message::{BatchStep, GenerateContext, Message};
use super::search::Goal;
use super::searching::generator_or_warn;
use crate::export::{Format, PuzzleCount};
use crate::tui::overlays::{Menu, Prompt};
use crate::tui::transfer;

impl Generate {
    pub(super) fn save_batch(&mut self, step: BatchStep, cx: &mut GenerateContext) {
        match step {
            BatchStep::AskCount if generator_or_warn(&self.form, cx).is_none() => {}
            BatchStep::AskCount => {
                let prompt = Prompt::new("Save a batch").suggestion("12").note("How many puzzles?");
                let is_classic = self.form.variety.is_classic();
                cx.open_prompt(prompt, move |text| {
                    Ok(Message::Batch(BatchStep::AskPath { count: parse_count(text, is_classic)? }))
                });
            }
            BatchStep::AskPath { count } => {
                let note =
                    "To which file? Its extension sets the format: txt, pdf, csv, json, sdm…";
                let prompt = Prompt::new("Save a batch").suggestion("puzzles.pdf").note(note);
                cx.open_prompt(prompt.completion(transfer::complete_path), move |text| {
                    let path = parse_output_path(text)?;
                    Ok(Message::Batch(BatchStep::Save { count, path, may_replace: false }))
                });
            }
            BatchStep::Save { count, path, may_replace: false } if path.exists() => {
                let menu = Menu::new("Replace it?").note(format!("{} exists.", path.display()));
                let rename = Message::Batch(BatchStep::AskPath { count });
                let replace = Message::Batch(BatchStep::Save { count, path, may_replace: true });
                cx.open_menu(menu.item("Choose another name", rename).item("Replace", replace));
            }
            BatchStep::Save { count, path, .. } => {
                let (spec, goal) = (self.form.clone(), Goal::Batch(count));
                let paper = cx.config.paper;
                self.start_search(spec, goal, move |work| work.save_batch(count, &path, paper), cx);
            }
        }
    }
}

/// A batch is held in memory until it is complete. `gridwise generate` streams, and has no limit.
fn parse_count(text: &str, is_classic: bool) -> Result<usize, String> {
    let most = PuzzleCount::most(is_classic);
    let count = text.parse().ok().filter(|&count| (1..=most).contains(&(count as u64)));
    count.ok_or_else(|| format!("give a number from 1 to {most}; the command makes more"))
}

fn parse_output_path(text: &str) -> Result<PathBuf, String> {
    let path = transfer::parse_path(text)?;
    Format::of_file(&path).map(|_| path).map_err(|error| error.to_string())
}
