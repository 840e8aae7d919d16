//! Answers that are too long to hold in memory. The puzzles are taken one at a time, and each
//! answer is written out in parts while it is being made.

use std::ops::ControlFlow;

use super::chunks::{ChunkSize, Chunks};
use super::{BatchCommand, Inputs, Report, answer_chunk, finish_unless_incomplete};
use crate::cli::input::Input;
use crate::cli::outcome::Outcome;
use crate::export::{Document, Fragment};

/// The output of a command that may [flush](super::Reply::flush) in the middle of an answer.
pub(super) struct Stream {
    document: Document,
    /// The error that ends the run, once a write has failed.
    error: Option<anyhow::Error>,
}

impl Stream {
    /// Writes a fragment and leaves it empty. It breaks if this write or an earlier one failed.
    pub fn write(&mut self, fragment: &mut Fragment) -> ControlFlow<()> {
        let part = std::mem::replace(fragment, self.document.fragment());
        if self.error.is_none() {
            self.error = self.document.append(part).err();
        }
        if self.error.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

pub fn run_streaming(
    command: impl BatchCommand,
    inputs: &Inputs,
    document: Document,
) -> anyhow::Result<Outcome> {
    let reading = &inputs.reading;
    let inputs = Input::all(&inputs.arguments)?;
    let mut out = document.fragment();
    let mut stream = Stream { document, error: None };
    let mut total = Report::default();
    // A chunk size that is never adjusted stays at one record.
    for chunk in Chunks::new(inputs.clone(), reading.clone(), ChunkSize::new()) {
        let report = answer_chunk(&command, &chunk, reading, &mut out, Some(&mut stream));
        let _ = stream.write(&mut out);
        if let Some(error) = stream.error {
            return Err(error);
        }
        total.print_and_add(report);
    }
    finish_unless_incomplete(stream.document, &inputs, &total)
}
