//! The bytes that have arrived and are not parsed yet.

use std::io::{self, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::error::Cause;

/// The most that one read asks for. With half as much, glibc returns a batch's memory to the system
/// each time, which costs a third of the time on easy puzzles.
const READ_SIZE: usize = 512 << 10;

/// A reader's bytes as UTF-8.
pub(super) type Decoded<R> = DecodeReaderBytes<R, Vec<u8>>;

pub(super) struct Input<Source: ?Sized> {
    /// The unread bytes are `buffer[start..end]`.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    has_ended: bool,
    source: Source,
}

impl<R: Read> Input<Decoded<R>> {
    pub fn new(source: R) -> Self {
        let source =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
        Self { source, buffer: vec![0; READ_SIZE], start: 0, end: 0, has_ended: false }
    }
}

impl<Source: Read + ?Sized> Input<Source> {
    #[inline]
    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    #[inline]
    pub fn consume(&mut self, count: usize) {
        self.start += count;
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Waits for more bytes. At the end of the input it adds a newline, so that every line has one.
    pub fn fill(&mut self) -> io::Result<()> {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        if self.buffer.len() - self.end < READ_SIZE / 2 {
            self.buffer.resize(self.end + READ_SIZE, 0);
        }
        let limit = self.buffer.len().min(self.end + READ_SIZE);
        match self.source.read(&mut self.buffer[self.end..limit]) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
            Ok(0) => {
                self.has_ended = true;
                self.buffer[self.end] = b'\n';
                self.end += 1;
            }
            Ok(count) => self.end += count,
        }
        Ok(())
    }
}

/// Lets a document's parser read ahead as far as it needs, while the bytes stay unread. If they
/// turn out to be no document, they can still be read as lines.
///
/// To the parser, anything that stops it is the end of the input. [`Self::finish`] tells why.
pub(super) struct Lookahead<'a> {
    /// Its source is a trait object, so that the parsers are compiled once for all readers.
    input: &'a mut Input<dyn Read + 'a>,
    position: usize,
    limit: usize,
    may_wait: bool,
    stop: Option<Stop>,
}

/// Why a [`Lookahead`] ended before its input did.
pub(super) enum Stop {
    WouldWait,
    OverLimit,
    Failed(Cause),
}

impl<'a> Lookahead<'a> {
    pub fn new(input: &'a mut Input<dyn Read + 'a>, limit: usize, may_wait: bool) -> Self {
        Self { input, position: 0, limit, may_wait, stop: None }
    }

    /// The bytes that it has handed out.
    pub fn bytes_read(&self) -> &[u8] {
        &self.input.unread()[..self.position]
    }

    pub fn finish(self) -> Result<(), Stop> {
        self.stop.map_or(Ok(()), Err)
    }

    fn is_exhausted(&self) -> bool {
        self.position == self.input.unread().len()
    }
}

impl Read for Lookahead<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.is_exhausted() && !self.input.has_ended && self.stop.is_none() {
            self.stop = match self.may_wait {
                true => self.input.fill().err().map(|error| Stop::Failed(error.into())),
                false => Some(Stop::WouldWait),
            };
        }
        if self.position == self.limit {
            self.stop = Some(Stop::OverLimit);
        }
        let unread = self.input.unread();
        let count = (&unread[self.position..unread.len().min(self.limit)]).read(buffer)?;
        self.position += count;
        Ok(count)
    }
}

/// How many lines end in the text, whether by LF, CR or CR LF.
pub(super) fn count_line_ends(text: &[u8]) -> u64 {
    let ends = memchr::memchr2_iter(b'\n', b'\r', text);
    ends.filter(|&at| at == 0 || &text[at - 1..=at] != b"\r\n").count() as u64
}
