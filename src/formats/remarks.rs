//! The ids and comments around puzzles, for a program that passes puzzles on with them.

use std::collections::VecDeque;
use std::ops::Range;

use super::parser::is_comment;
use super::table::Table;
use super::{Item, Record, line, one_line};

/// The text that belongs to a puzzle and is not part of it. It has no control character but tabs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remarks {
    /// The header of a table, if this is the first puzzle under it.
    pub header: Option<String>,
    /// The comments and titles right above the puzzle, each as a comment line.
    pub above: Vec<String>,
    /// What is before the puzzle on its line, such as `17,`.
    pub before: String,
    /// The puzzle as it was written, if it is one word.
    pub word: String,
    /// What is after the puzzle on its line, such as a solution or ` # by Loki`.
    pub after: String,
}

/// What separates a puzzle from its id, solution and comment.
const SEPARATORS: [char; 8] = [' ', '\t', ',', ';', ':', '|', '"', '\''];

/// The smallest puzzle has this many cells, so no shorter word is one.
const FEWEST_CELLS: usize = 16;

/// Lines wait for their puzzle, which a file need never have, so only this many do.
const MOST_LINES: usize = 100_000;

impl Remarks {
    /// The text before the puzzle, without separators or a solution.
    pub fn id(&self) -> String {
        without_grids(&self.before)
    }

    /// The text above and after the puzzle, without comment signs or a solution.
    pub fn comment(&self) -> String {
        let after = without_grids(&self.after);
        let lines = self.above.iter().chain([&after]);
        let texts = lines.map(|line| line.trim_start_matches(['#', '%', '/', ' ']));
        texts.filter(|text| !text.is_empty()).collect::<Vec<_>>().join(" ")
    }

    /// The words beside the puzzle that look like grids, such as its solution.
    pub fn grids(&self) -> impl Iterator<Item = &str> {
        self.after
            .split(SEPARATORS)
            .chain(self.before.split(SEPARATORS))
            .filter(|word| is_grid(word))
    }
}

/// Whether a word is long, and has only the characters of a grid's line. A hash has lowercase
/// letters.
fn is_grid(word: &str) -> bool {
    let is_cell = |c: char| matches!(c, '.' | '0'..='9' | 'A'..='G');
    word.len() >= FEWEST_CELLS && word.chars().all(is_cell)
}

fn without_grids(text: &str) -> String {
    let pieces = text.split_inclusive(SEPARATORS);
    let kept: String =
        pieces.filter(|piece| !is_grid(piece.trim_end_matches(SEPARATORS))).collect();
    kept.trim_matches(SEPARATORS).to_owned()
}

/// The lines of the input, from the last puzzle that was handed out.
#[derive(Debug, Default)]
pub(super) struct RecentLines {
    lines: VecDeque<String>,
    /// How many lines came before them.
    dropped: u64,
    unfinished: Vec<u8>,
    after_return: bool,
}

impl RecentLines {
    /// Takes the next bytes of the input.
    pub fn add(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            match byte {
                b'\n' if self.after_return => {}
                b'\n' | b'\r' => self.end_line(),
                _ => self.unfinished.push(byte),
            }
            self.after_return = byte == b'\r';
        }
    }

    fn end_line(&mut self) {
        let mut line = String::from_utf8_lossy(&self.unfinished).into_owned();
        line.retain(|c| c == '\t' || !c.is_control());
        self.lines.push_back(line);
        self.unfinished.clear();
        if self.lines.len() > MOST_LINES {
            self.take_line();
        }
    }

    fn take_line(&mut self) -> Option<String> {
        self.lines.pop_front().inspect(|_| self.dropped += 1)
    }

    /// Gives each record its remarks. Of several puzzles on one line, the first gets them.
    pub fn annotate(&mut self, items: &mut [Item]) {
        for item in items {
            let number = item.as_ref().map_or_else(|error| error.line(), Record::line);
            let mut remarks = Remarks::default();
            while self.dropped + 1 < number
                && let Some(line) = self.take_line()
            {
                remarks.add_line_above(line);
            }
            let own_line = (self.dropped + 1 == number).then(|| self.take_line()).flatten();
            if let Ok(record) = item {
                own_line.inspect(|line| remarks.add_own_line(line, record));
                record.set_remarks(remarks);
            }
        }
    }
}

impl Remarks {
    fn add_line_above(&mut self, line: String) {
        let is_border = !line.trim().is_empty() && !line.contains(char::is_alphanumeric);
        let has_word = line
            .as_bytes()
            .windows(2)
            .any(|pair| pair.iter().all(|&b| b.is_ascii_lowercase() && b != b'x'));
        let is_title = (has_word || !line.is_ascii()) && !line::fields(&line).any(is_grid);
        if is_comment(&line) {
            self.above.push(line);
        } else if Table::from_header(&line).is_some() {
            self.header = Some(line);
            self.above.clear();
        } else if is_title && !is_border && line.matches('.').count() < 4 {
            self.above.push(format!("# {}", line.trim()));
        } else if !is_border {
            // A blank line, or a row of the last puzzle, ends what belongs to this one.
            self.above.clear();
        }
    }

    fn add_own_line(&mut self, line: &str, record: &Record) {
        if let Ok(serde_json::Value::Object(members)) = serde_json::from_str(line) {
            let text = |key| {
                let value = members.get(key).filter(|value| !value.is_null())?;
                let text = value.as_str().map_or_else(|| value.to_string(), String::from);
                Some(text.replace(char::is_control, " "))
            };
            self.before = text("id").map(|id| format!("{id} ")).unwrap_or_default();
            let comment = ["comment", "name"].into_iter().find_map(text);
            let solution = text("solution").filter(|solution| is_grid(solution));
            let comment = comment.map(|comment| format!("# {comment}"));
            self.after =
                solution.into_iter().chain(comment).map(|text| format!(" {text}")).collect();
        } else if let Some(span) = span_of_puzzle(line, record) {
            self.before = line[..span.start].to_owned();
            self.after = line[span.end..].trim_end_matches(' ').to_owned();
            self.word = line[span].to_owned();
        }
    }
}

/// Where the word is that is the record's puzzle. Some notations have punctuation in them, so
/// words that end only at spaces are tried too.
fn span_of_puzzle(line: &str, record: &Record) -> Option<Range<usize>> {
    let is_puzzle = |word: &str| match word.parse::<crate::Grid>() {
        Ok(grid) => record.is_classic() && grid == *record.givens(),
        Err(_) => {
            one_line::read(word).iter().flatten().any(|read| read.puzzle() == record.puzzle())
        }
    };
    [&SEPARATORS[..], &[' ', '\t']].into_iter().find_map(|separators| {
        let mut start = 0;
        line.split(separators).find_map(|word| {
            let span = start..start + word.len();
            start = span.end + 1;
            (word.len() >= FEWEST_CELLS && is_puzzle(word)).then_some(span)
        })
    })
}
