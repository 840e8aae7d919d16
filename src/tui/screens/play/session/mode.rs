//! The modes of entry.

use crate::game::{Color, MarkKind};

/// What a digit writes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Digits,
    Marks(MarkKind),
    /// It gives this color to its candidate.
    Colors(Color),
}

impl Mode {
    /// The word at the cursor.
    pub fn word(self) -> Option<&'static str> {
        match self {
            Self::Digits => None,
            Self::Marks(MarkKind::Note) => Some("notes"),
            Self::Marks(MarkKind::Box) => Some("box"),
            Self::Colors(_) => Some("color"),
        }
    }
}
