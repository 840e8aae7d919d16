//! What an INPUT argument stands for: a file, standard input, or the puzzle itself.

use std::ffi::{OsStr, OsString};
use std::fmt;
use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use gridwise::formats::{AddedRules, Reader, Record};
use same_file::Handle;

use super::options;
use super::outcome::complain;

/// How a command takes the puzzles that it reads.
#[derive(Clone, Debug, clap::Args)]
pub struct Reading {
    /// Start from each record's digits and pencil marks, not only from its givens
    #[arg(long)]
    pub progress: bool,
    /// Add rules that the text can't carry, such as x, windoku or anti-knight; samurai joins five grids
    #[arg(long = "variant", value_name = "A,B")]
    variants: Option<AddedRules>,
    /// Give up when one variant takes this long; 0 for never
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = options::seconds)]
    pub timeout: Duration,
    /// Whether records come with their ids and comments.
    #[arg(skip)]
    pub keeps_remarks: bool,
}

impl Reading {
    pub fn reader(&self, source: Box<dyn Read + Send>) -> Reader<Box<dyn Read + Send>> {
        let reader = Reader::with_variants(source).adding(self.added_rules());
        if self.keeps_remarks { reader.keeping_remarks() } else { reader }
    }

    pub fn added_rules(&self) -> AddedRules {
        self.variants.clone().unwrap_or_default()
    }
}

#[derive(Clone, Debug)]
pub enum Input {
    File(PathBuf),
    Stdin,
    Text { text: String, argument: usize },
}

impl Input {
    /// The inputs that the arguments name; with none, standard input.
    pub fn all(arguments: &[OsString]) -> anyhow::Result<Vec<Self>> {
        if arguments.is_empty() {
            let piped = Self::piped().context(
                "no puzzle given: name a file, give its 81 cells (. or 0 for a blank), or pipe it in",
            );
            return Ok(vec![piped?]);
        }
        Ok(arguments.iter().zip(1..).map(|(argument, n)| Self::new(argument, n)).collect())
    }

    /// The input that an argument names; with none, standard input unless it is a terminal.
    pub fn optional(argument: Option<&OsString>) -> Option<Self> {
        argument.map(|argument| Self::new(argument, 1)).or_else(Self::piped)
    }

    fn piped() -> Option<Self> {
        (!io::stdin().is_terminal()).then_some(Self::Stdin)
    }

    pub fn new(argument: &OsStr, number: usize) -> Self {
        match argument.to_str() {
            Some("-") => Self::Stdin,
            Some(text) if !Path::new(text).exists() && is_meant_as_a_puzzle(text) => {
                Self::Text { text: text.to_owned(), argument: number }
            }
            _ => Self::File(argument.into()),
        }
    }

    pub fn open(&self) -> anyhow::Result<Box<dyn Read + Send>> {
        Ok(match self {
            Self::File(path) => {
                ensure!(!path.is_dir(), "{self}: it is a folder, not a file");
                Box::new(File::open(path).with_context(|| self.to_string())?)
            }
            Self::Stdin => Box::new(io::stdin()),
            Self::Text { text, .. } => Box::new(Cursor::new(text.clone())),
        })
    }

    /// Its size in bytes, if that is known beforehand.
    pub fn size(&self) -> Option<u64> {
        match self {
            Self::File(path) => path.metadata().ok().filter(|m| m.is_file()).map(|m| m.len()),
            Self::Stdin => None,
            Self::Text { text, .. } => Some(text.len() as u64),
        }
    }

    /// Whether it reads this ordinary file, under any name or through a redirection.
    pub fn reads(&self, file: &Path) -> bool {
        let handle = match self {
            // Getting a handle opens the file, which could wait for ever if it were a named pipe.
            Self::File(path) if path.is_file() => Handle::from_path(path),
            Self::Stdin => Handle::stdin(),
            _ => return false,
        };
        handle.is_ok_and(|input| Handle::from_path(file).is_ok_and(|file| input == file))
    }

    /// The puzzle for a command that takes just one: the first.
    pub fn first(&self, added_rules: AddedRules) -> anyhow::Result<Record> {
        let mut batch =
            Reader::with_variants(self.open()?).adding(added_rules).next_batch().into_iter();
        let record = match batch.next() {
            Some(Ok(record)) => record,
            Some(Err(error)) => bail!("{}: {error}", self.at(error.line())),
            None => bail!("{}", self.holds_no_puzzle()),
        };
        if batch.next().is_some() {
            complain(format_args!("{self} holds several puzzles; taking the first"));
        }
        Ok(record)
    }

    /// A line of it, as messages name it.
    pub fn at(&self, line: u64) -> String {
        format!("{self}: line {line}")
    }

    pub fn holds_no_puzzle(&self) -> String {
        format!("{self}: no puzzle found")
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            // A newline in a name is escaped, or one message would look like two.
            Self::File(path) => f.write_str(&path.to_string_lossy().replace('\n', "\\n")),
            Self::Stdin => f.write_str("standard input"),
            Self::Text { argument, .. } => write!(f, "argument {argument}"),
        }
    }
}

/// Whether an argument that names no file is a puzzle, even a mistyped one, rather than a mistyped
/// file name.
fn is_meant_as_a_puzzle(text: &str) -> bool {
    let letters = text.chars().filter(|&c| c.is_alphabetic() && !"xX".contains(c)).count();
    let mostly_cells = text.chars().count() >= 16 && letters * 8 < text.chars().count();
    // A variant that has a fault still has a notation of its own, which no name of a file has.
    let is_read = |item: Result<_, _>| {
        item.is_ok() || text.len() >= 32 && text.contains([':', '=', '<', '{'])
    };
    mostly_cells || text.contains("://") || Reader::with_variants(text.as_bytes()).any(is_read)
}
