//! Notations that have a grammar of their own and may span lines. Each is held whole, up to a limit.

use super::error::Cause;
use super::input::Lookahead;
use super::{Parsed, json, opensudoku, solo};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Json,
    Xml,
    SoloSave,
}

pub(super) struct Document {
    /// How many bytes its parser accepted.
    pub length: usize,
    /// The puzzles in order, each with the offset of its first byte. `None` if the bytes are to be
    /// read as lines after all.
    pub puzzles: Option<Vec<(usize, Parsed)>>,
    /// Why its parser stopped there, if that may explain a grid that the lines don't give either.
    pub fault: Option<Cause>,
}

impl Kind {
    /// The kind of document that starts on this line, and the length of the indent before it.
    pub fn starting(text: &[u8]) -> Option<(Self, usize)> {
        let indent = text.iter().take(256).take_while(|byte| matches!(byte, b' ' | b'\t')).count();
        // Files that were joined with `cat` keep their byte order marks.
        let rest = text[indent..].strip_prefix("\u{feff}".as_bytes()).unwrap_or(&text[indent..]);
        let kind = match rest.first()? {
            b'{' | b'[' => Self::Json,
            b'<' if opensudoku::starts(rest) => Self::Xml,
            b'S' if solo::starts_save(rest) => Self::SoloSave,
            _ => return None,
        };
        Some((kind, text.len() - rest.len()))
    }

    /// The most bytes that it may have.
    pub fn limit(self) -> usize {
        match self {
            Self::Json | Self::SoloSave => 64 << 20,
            Self::Xml => 256 << 20,
        }
    }

    pub fn over_limit(self) -> Cause {
        let name = match self {
            Self::Json => "JSON",
            Self::Xml => "XML",
            Self::SoloSave => "Solo save",
        };
        Cause::LongDocument { name, mebibytes: self.limit() >> 20 }
    }

    pub fn read(self, input: &mut Lookahead) -> Result<Document, Cause> {
        match self {
            Self::Json => Ok(json::read_document(input)),
            Self::Xml => opensudoku::read_document(input),
            Self::SoloSave => Ok(solo::read_save(input)),
        }
    }
}
