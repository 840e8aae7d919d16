//! Puzzles on paper. SVG, PDF and PNG are drawn by the same code, so the layout is checked in the SVG.

mod book;
mod book_reader;
mod paper;
mod pdf;
mod pdf_reader;
mod png;
mod rtf;
mod sheets;
mod steps;
mod svg;
mod variants;

use crate::support::program::run_in;

/// A title with something special to each format, and to the terminal.
const HOSTILE: &str = "<b>&{\\b x}(é)\x1b\x07€";

/// The file that a command writes with `-o`, and what it says on standard error.
fn print(extension: &str, args: &[&str], puzzles: &[&str]) -> (Vec<u8>, String) {
    let home = tempfile::tempdir().unwrap();
    let name = format!("out.{extension}");
    let run = run_in(home.path(), &[args, &["-o", &name]].concat(), puzzles.join("\n"));
    assert!(run.status <= 1, "{run:?}");
    (std::fs::read(home.path().join(name)).unwrap(), run.stderr)
}

/// What a command that must fail says on standard error. It may leave no file.
fn refusal(extension: &str, args: &[&str], puzzles: &[&str]) -> String {
    let home = tempfile::tempdir().unwrap();
    let name = format!("out.{extension}");
    let run = run_in(home.path(), &[args, &["-o", &name]].concat(), puzzles.join("\n"));
    assert!(run.status == 2 && !home.path().join(name).exists(), "{run:?}");
    run.stderr
}

/// The texts of an SVG that are longer than a digit, joined with spaces.
fn svg_words(svg: &str) -> String {
    let svg = roxmltree::Document::parse(svg).unwrap();
    let texts = svg.descendants().filter(|node| node.has_tag_name("text"));
    Vec::from_iter(texts.filter_map(|node| node.text()).filter(|text| text.len() > 1)).join(" ")
}

fn print_text(extension: &str, args: &[&str], puzzles: &[&str]) -> String {
    String::from_utf8(print(extension, args, puzzles).0).unwrap()
}
