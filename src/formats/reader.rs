//! Cuts the input into lines and documents, and hands out what the parser makes of them.

use std::io::Read;
use std::{fmt, mem, vec};

use super::document::{Document, Kind};
use super::error::Cause;
use super::input::{Decoded, Input, Lookahead, Stop, count_line_ends};
use super::parser::Parser;
use super::record::locate;
use super::remarks::RecentLines;
use super::{AddedRules, Item, ReadError, Record, json, sizes};
use crate::Grid;

pub(super) const LINE_LIMIT: usize = 1 << 20;

/// What is not a document may still hold some, as a JavaScript array may hold JSON objects. Each
/// try can read to the same fault again, so there are only this many.
const TRIES_IN_REJECTED_TEXT: u32 = 8;

/// A variant may take a thousand times the memory of its text, so one read can give several batches.
const VARIANTS_IN_A_BATCH: usize = 32;

/// Reads the puzzles of a file, a pipe or a paste, in any format that it knows.
///
/// A puzzle that can't be read is one error in its place, and the rest follow. Memory does not
/// grow with the input, except that a JSON or XML document is held whole.
///
/// ```
/// use gridwise::formats::Reader;
///
/// let text = "\
/// 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
/// 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..7
/// ";
/// let mut reader = Reader::new(text.as_bytes());
/// assert_eq!(reader.next().unwrap()?.givens().filled().len(), 30);
/// let error = reader.next().unwrap().unwrap_err();
/// assert_eq!((error.line(), error.to_string().as_str()), (2, "80 cells, not 81"));
/// assert!(reader.next().is_none());
/// # Ok::<(), gridwise::formats::ReadError>(())
/// ```
pub struct Reader<R> {
    input: Input<Decoded<R>>,
    lines_read: u64,
    /// How much of the unread input is known to have no line end.
    searched: usize,
    /// The last line ended in CR, so an LF that comes next is part of that line end.
    after_return: bool,
    rejected: Rejected,
    /// The last of the lines that started like a block of another size, and were none.
    rejected_block_end: u64,
    is_finished: bool,
    reads_variants: bool,
    added_rules: AddedRules,
    /// The text that remarks are taken from, if they are wanted.
    recent_lines: Option<RecentLines>,
    parser: Parser,
    /// What the iterator has left of a batch.
    batch: vec::IntoIter<Item>,
}

/// Lines that started like a document and were none.
#[derive(Default)]
struct Rejected {
    /// The line of the last try.
    tried_line: u64,
    /// The furthest line that any try reached.
    last_line: u64,
    tries: u32,
}

impl Rejected {
    fn allows_try(&self, line: u64) -> bool {
        line > self.tried_line && (line >= self.last_line || self.tries < TRIES_IN_REJECTED_TEXT)
    }

    fn add(&mut self, first_line: u64, last_line: u64) {
        if first_line >= self.last_line {
            self.tries = 0;
        }
        self.tries += u32::from(last_line > first_line);
        self.tried_line = first_line;
        self.last_line = self.last_line.max(last_line);
    }
}

impl<R: Read> Reader<R> {
    /// Reads UTF-8, or UTF-16 with a byte order mark. It does its own buffering.
    pub fn new(input: R) -> Self {
        Self {
            input: Input::new(input),
            lines_read: 0,
            searched: 0,
            after_return: false,
            rejected: Rejected::default(),
            rejected_block_end: 0,
            is_finished: false,
            reads_variants: false,
            added_rules: AddedRules::default(),
            recent_lines: None,
            parser: Parser::default(),
            batch: Vec::new().into_iter(),
        }
    }

    /// Reads other sizes and variants too, each of which [`Self::new`] makes an error. Its records
    /// may not be [classic](Record::is_classic).
    pub fn with_variants(input: R) -> Self {
        Self { reads_variants: true, ..Self::new(input) }
    }

    /// Adds these rules to every puzzle, and so reads variants.
    #[doc(hidden)]
    pub fn adding(self, added_rules: AddedRules) -> Self {
        Self { reads_variants: true, added_rules, ..self }
    }

    /// Gives each record its [id and comments](Record::remarks).
    #[doc(hidden)]
    pub fn keeping_remarks(self) -> Self {
        Self { recent_lines: Some(RecentLines::default()), ..self }
    }

    /// Reads a grid under a puzzle as a record of its own, even if it is that puzzle's solution.
    #[doc(hidden)]
    pub fn keeping_answers(mut self) -> Self {
        self.parser.keep_answers();
        self
    }

    /// Waits for one item, and returns it with all others that need no further wait. It is empty
    /// only at the end of the input.
    pub fn next_batch(&mut self) -> Vec<Result<Record, ReadError>> {
        if self.batch.len() > 0 {
            return mem::take(&mut self.batch).collect();
        }
        let mut batch = self.read_batch_with_added_rules();
        if let Some(lines) = &mut self.recent_lines {
            lines.annotate(&mut batch);
        }
        batch
    }

    fn read_batch_with_added_rules(&mut self) -> Vec<Item> {
        if self.added_rules.is_empty() {
            return self.read_batch();
        }
        loop {
            let batch = self.read_batch();
            let batch = self.added_rules.apply(batch, self.is_finished);
            if !batch.is_empty() || self.is_finished {
                return batch;
            }
        }
    }

    fn read_batch(&mut self) -> Vec<Item> {
        while self.parser.ready().is_empty() && !self.is_finished {
            if let Err(cause) = self.advance() {
                self.parser.finish();
                self.parser.ready().push(Err(cause.at(self.lines_read + 1)));
                self.is_finished = true;
            }
        }
        let mut batch = mem::take(self.parser.ready());
        for item in batch.iter_mut().filter(|item| !item.as_ref().is_ok_and(Record::is_classic)) {
            match item {
                Ok(_) if self.reads_variants => {}
                Ok(record) => *item = classic_or_error(record),
                Err(error) if self.reads_variants => *error = error.clone().for_variant_reader(),
                Err(error) => *error = error.clone().for_classic_reader(),
            }
        }
        batch
    }

    fn advance(&mut self) -> Result<(), Cause> {
        // A document that was put off for the last batch is read before any more input.
        self.parse_unread()?;
        if self.parser.ready().is_empty() && !self.input.has_ended() {
            self.input.fill()?;
            self.parser.ready().reserve(self.input.unread().len() / 82 + 1);
            self.parse_unread()?;
        }
        if self.input.unread().is_empty() {
            self.is_finished = self.input.has_ended();
            if self.is_finished { self.parser.finish() } else { self.parser.pause() }
        }
        Ok(())
    }

    /// Parses the lines and documents that are whole, as far as they are for one batch.
    fn parse_unread(&mut self) -> Result<(), Cause> {
        loop {
            self.parse_plain_lines();
            if !self.parse_line_or_document()? || self.has_batch_of_variants() {
                return Ok(());
            }
        }
    }

    fn has_batch_of_variants(&mut self) -> bool {
        let ready = self.parser.ready();
        ready.len() >= VARIANTS_IN_A_BATCH
            && matches!(ready.last(), Some(Ok(last)) if !last.is_classic())
    }

    /// Large files are millions of lines of 81 cells, so these have a loop of their own.
    fn parse_plain_lines(&mut self) {
        let unread = self.input.unread();
        let mut rest = unread;
        while let Some(&first) = rest.first() {
            if mem::take(&mut self.after_return) && first == b'\n' {
                rest = &rest[1..];
            }
            let Some(grid) = plain_line(rest) else { break };
            self.lines_read += 1;
            self.parser.plain_line(self.lines_read, grid);
            self.after_return = rest[81] == b'\r';
            rest = &rest[82..];
        }
        if rest.len() < unread.len() {
            self.consume(unread.len() - rest.len());
        }
    }

    /// Returns false if it needs more input.
    fn parse_line_or_document(&mut self) -> Result<bool, Cause> {
        let (unread, number) = (self.input.unread(), self.lines_read + 1);
        let end = memchr::memchr2(b'\n', b'\r', &unread[self.searched..]);
        let length = end.map_or(unread.len(), |end| self.searched + end);
        let line = &unread[..length];
        if let Some((kind, indent)) = Kind::starting(line)
            && self.rejected.allows_try(number)
            && !(length <= LINE_LIMIT && json::is_whole_value(line))
        {
            self.consume(indent);
            return self.parse_document(kind);
        }
        if length > LINE_LIMIT {
            return Err(Cause::LongLine);
        }
        if end.is_none() {
            self.searched = length;
            return Ok(false);
        }
        if !self.parser.take_quickly(number, line) {
            let may_start_block = number > self.rejected_block_end;
            if let Some(start) =
                may_start_block.then(|| self.parser.block_start(number, line)).flatten()
            {
                return self.parse_block(start);
            }
            self.parser.line(number, line)?;
        }
        self.lines_read = number;
        self.after_return = unread[length] == b'\r';
        self.consume(length + 1);
        Ok(true)
    }

    /// Returns false if it needs more input, and the puzzles before it should be answered first.
    fn parse_document(&mut self, kind: Kind) -> Result<bool, Cause> {
        let may_wait = self.parser.ready().is_empty();
        let mut lookahead = Lookahead::new(&mut self.input, kind.limit(), may_wait);
        let document = kind.read(&mut lookahead);
        let Document { length, puzzles, fault } = match lookahead.finish() {
            Ok(()) => document?,
            Err(Stop::WouldWait) => return Ok(false),
            Err(Stop::OverLimit) => return Err(kind.over_limit()),
            Err(Stop::Failed(cause)) => return Err(cause),
        };
        let (text, first_line) = (&self.input.unread()[..length], self.lines_read + 1);
        let line_ends = count_line_ends(text);
        let Some(puzzles) = puzzles else {
            self.rejected.add(first_line, first_line + line_ends);
            if let Some(cause) = fault {
                self.parser.note_bad_document(cause.at(first_line + line_ends));
            }
            return Ok(true);
        };
        let (mut line, mut counted) = (first_line, 0);
        self.parser.document(puzzles.into_iter().map(|(offset, parsed)| {
            line += count_line_ends(&text[counted..offset]);
            counted = offset;
            locate(parsed, line)
        }));
        self.lines_read += line_ends;
        self.after_return = text.ends_with(b"\r");
        self.consume(length);
        Ok(true)
    }

    /// Reads the lines of a grid that is not classic. It returns false if it needs more input, and
    /// the puzzles before it should be answered first.
    fn parse_block(&mut self, start: sizes::Start) -> Result<bool, Cause> {
        let may_wait = self.parser.ready().is_empty();
        let mut lookahead = Lookahead::new(&mut self.input, usize::MAX, may_wait);
        let sizes::Block { length, content } = start.read(&mut lookahead);
        match lookahead.finish() {
            Err(Stop::WouldWait) => return Ok(false),
            Err(Stop::Failed(cause)) => return Err(cause),
            Ok(()) | Err(Stop::OverLimit) => {}
        }
        let line_ends = count_line_ends(&self.input.unread()[..length]);
        match content {
            Some(content) => {
                self.parser.add_block(content);
                self.lines_read += line_ends;
                self.consume(length);
            }
            None => self.rejected_block_end = self.lines_read + 1 + line_ends,
        }
        Ok(true)
    }

    fn consume(&mut self, count: usize) {
        if let Some(lines) = &mut self.recent_lines {
            lines.add(&self.input.unread()[..count]);
        }
        self.input.consume(count);
        self.searched = 0;
    }
}

/// A caller that knows only classic puzzles would take a variant's givens for the whole puzzle.
fn classic_or_error(record: &Record) -> Item {
    let unsupported = || Cause::unsupported(record.puzzle().shape().side()).at(record.line());
    record.to_classic().ok_or_else(unsupported)
}

/// The grid, if the text starts with 81 cells and a line end, as nearly all large files do.
#[inline]
fn plain_line(text: &[u8]) -> Option<Grid> {
    match text.split_first_chunk()? {
        (cells, [b'\n' | b'\r', ..]) => Grid::from_ascii(cells),
        _ => None,
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.batch.len() == 0 {
            self.batch = self.next_batch().into_iter();
        }
        self.batch.next()
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Reader").field("lines", &self.lines_read).finish_non_exhaustive()
    }
}
