//! How a run ends: its exit status, and its messages on standard error.

use std::fmt::{self, Display};
use std::io::{self, Write};
use std::process::ExitCode;

/// How well a run went, from best to worst. The value is the exit status.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    #[default]
    Success = 0,
    /// Some puzzle had no answer, or generation ran out of time.
    Unanswered = 1,
    /// The request or its input was unusable, or a write failed.
    Failure = 2,
}

pub fn exit_code(result: anyhow::Result<Outcome>) -> ExitCode {
    let outcome = match result {
        Ok(outcome) => outcome,
        // The program that reads our output, such as `head`, has all that it wants.
        Err(error) if error.chain().any(is_closed_pipe) => Outcome::Success,
        Err(error) => {
            complain(format_args!("{error:#}"));
            Outcome::Failure
        }
    };
    ExitCode::from(outcome as u8)
}

fn is_closed_pipe(cause: &(dyn std::error::Error + 'static)) -> bool {
    cause.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe)
}

/// Writes a message to standard error.
pub fn complain(message: impl Display) {
    write_complaints(&complaint(message));
}

/// Formats a message for standard error. It may quote a file or its name, so control characters
/// are escaped to keep the terminal from acting on them.
pub fn complaint(message: impl Display) -> String {
    let mut line = String::new();
    add_complaint(&mut line, format_args!("{message}"));
    line
}

/// Adds a [`complaint`] to others. A batch may have one for each puzzle, so this allocates nothing
/// for a message in plain ASCII.
pub fn add_complaint(lines: &mut String, message: fmt::Arguments) {
    lines.push_str("gridwise: ");
    let start = lines.len();
    fmt::write(lines, message).expect("writing to memory can't fail");
    // Unlike `all`, this has no branch, and so checks many bytes at once.
    let is_plain = lines[start..].bytes().fold(true, |all, byte| all & matches!(byte, b' '..=b'~'));
    if !is_plain {
        for character in lines.split_off(start).chars() {
            match character {
                '\n' => lines.push_str("\n  "),
                control if control.is_control() => lines.extend(control.escape_default()),
                plain => lines.push(plain),
            }
        }
    }
    lines.push('\n');
}

pub fn write_complaints(lines: &str) {
    // If standard error can't be written to, there is nowhere to report that.
    let _ = io::stderr().write_all(lines.as_bytes());
}
