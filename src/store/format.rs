//! A saved game as text: a heading, then one line for each event. docs/saves.md is the
//! specification. Every later release must read what this one writes.

use std::fmt::{self, Display};
use std::str::{FromStr, SplitAsciiWhitespace};
use std::time::Duration;

use gridwise::general::{Candidate, Cell, CellSet, Digit, Shape};
use gridwise::logic::{Rating, Technique};
use jiff::Timestamp;

use super::heading::{self, Heading};
use crate::game::{Color, Daily, Event, Game, MarkKind, Move, Spoiler, Stage, TimedEvent};

/// Stands for an empty list, no color or no technique.
const NOTHING: &str = "-";

/// A game as far as its text could be read.
pub struct Decoded {
    pub game: Game,
    pub version: u8,
    pub started: Timestamp,
    /// The number of the first line that could not be read, from 1.
    pub damaged_line: Option<usize>,
    /// How many bytes come before that line, or the length of the whole text.
    pub length: u64,
}

/// Why a file gives no game at all.
#[derive(Debug, PartialEq, Eq)]
pub enum Undecodable {
    /// Its format is that of a later release.
    Newer,
    /// Its heading can't be read, or its puzzle can't be played.
    Damaged,
}

/// The whole text of a game's file, and its version.
pub fn encode(game: &Game, started: Timestamp) -> (String, u8) {
    let version = heading::version_for(game.puzzle()).max(version_for(game.log()));
    let heading = heading::write(game.checker(), version, started);
    (heading + &lines(game.log(), game.puzzle().shape()), version)
}

/// The lowest version that has all these events. Those that only a variant can have need no more
/// than its heading does.
pub fn version_for(entries: &[TimedEvent]) -> u8 {
    let version = |entry: &TimedEvent| match entry.event {
        Event::Seen(_) | Event::Daily(_) | Event::WonAt(_) => 3,
        Event::Move(Move::ColorCandidates(..)) => 3,
        _ => 1,
    };
    entries.iter().map(version).max().unwrap_or(1)
}

pub fn lines(entries: &[TimedEvent], shape: Shape) -> String {
    let line = |entry: &TimedEvent| {
        format!("{} {}\n", entry.time.as_millis(), EventText(&entry.event, shape))
    };
    entries.iter().map(line).collect()
}

/// Whether all of these lines are [bookkeeping](is_bookkeeping).
pub fn only_bookkeeping(lines: &[u8], shape: Shape) -> bool {
    let lines = String::from_utf8_lossy(lines);
    let mut events = lines.split_inclusive('\n').map(|line| parse_entry(line, shape));
    events.all(|event| event.as_ref().is_some_and(is_bookkeeping))
}

/// Whether an event is about the clock or the puzzle, and so nothing that a player did.
pub fn is_bookkeeping(entry: &TimedEvent) -> bool {
    matches!(entry.event, Event::Clock | Event::Rated(_) | Event::Graded(_) | Event::Daily(_))
}

/// Replays a file's events, up to the first that can't be read or that changes nothing.
pub fn decode(bytes: &[u8]) -> Result<Decoded, Undecodable> {
    let text = String::from_utf8_lossy(bytes);
    let mut lines = text.split_inclusive('\n').zip(1..);
    let Heading { version, checker, started } =
        heading::read(&mut lines.by_ref().map(|(line, _)| line))?;
    let shape = checker.puzzle().shape();
    let mut game = Game::checked_by(checker);
    let mut replay =
        |line| parse_entry(line, shape).is_some_and(|entry| game.record(entry.time, entry.event));
    let damaged = lines.find(|(line, _)| !line.trim().is_empty() && !replay(line));
    let damaged_line = damaged.map(|(_, number)| number);
    let all_lines = bytes.split_inclusive(|&byte| byte == b'\n');
    let good_lines = all_lines.take(damaged_line.map_or(usize::MAX, |number| number - 1));
    let length = good_lines.map(|line| line.len() as u64).sum();
    Ok(Decoded { game, version, started, damaged_line, length })
}

/// How many bytes of a file come before its first damaged line, if it has one.
pub fn length_before_damage(bytes: &[u8]) -> Option<u64> {
    decode(bytes).ok().filter(|decoded| decoded.damaged_line.is_some()).map(|read| read.length)
}

/// Reads one event. A line without its newline is refused, since it may have been cut short.
fn parse_entry(line: &str, shape: Shape) -> Option<TimedEvent> {
    let mut words = Words { rest: line.strip_suffix('\n')?.split_ascii_whitespace(), shape };
    let time = Duration::from_millis(words.parse()?);
    let event = words.event()?;
    words.rest.next().is_none().then_some(TimedEvent { time, event })
}

/// The words of a line that are still to be read. Each method reads one part of an event.
struct Words<'a> {
    rest: SplitAsciiWhitespace<'a>,
    /// A cell or digit that the game's shape lacks can't be read.
    shape: Shape,
}

impl Words<'_> {
    fn event(&mut self) -> Option<Event> {
        Some(match self.rest.next()? {
            "undo" => Event::Undo(self.parse()?),
            "redo" => Event::Redo(self.parse()?),
            "bookmark" => Event::Bookmark(self.on_or_off()?),
            "cleaning" => Event::Cleaning(self.on_or_off()?),
            "hint" => Event::Hint(self.stage()?, self.technique()?),
            "check" => Event::Check,
            "seen" => Event::Seen(self.spoiler()?),
            "daily" => Event::Daily(Daily { date: self.parse()?, level: self.parse()? }),
            "won" => Event::WonAt(self.parse()?),
            "rating" => Event::Rated(Rating::from_tenths(self.parse()?)),
            "level" => Event::Graded(self.parse()?),
            "clock" => Event::Clock,
            verb => Event::Move(self.board_move(verb)?),
        })
    }

    fn board_move(&mut self, verb: &str) -> Option<Move> {
        Some(match verb {
            "place" => Move::Place(parse_candidate(self.rest.next()?, self.shape)?),
            "erase" => Move::Erase(self.cells()?),
            "note" | "box" => Move::Mark {
                kind: if verb == "note" { MarkKind::Note } else { MarkKind::Box },
                digit: parse_digit(self.rest.next()?, self.shape)?,
                on: self.on_or_off()?,
                cells: self.cells()?,
            },
            "color" => Move::Color(self.color()?, self.cells()?),
            "color-candidates" => Move::ColorCandidates(self.color()?, self.candidates()?),
            "fill" => Move::FillNotes(self.cells()?),
            "fill-without" => {
                Move::FillNotesWithout { cells: self.cells()?, forbidden: self.candidates()? }
            }
            "clear" => Move::ClearMarks(self.cells()?),
            "restart" => Move::Restart,
            "apply" => Move::Apply {
                technique: self.technique()?,
                place: self.candidates()?,
                eliminate: self.candidates()?,
            },
            "import" => Move::Import { digits: self.candidates()?, notes: self.candidates()? },
            _ => return None,
        })
    }

    fn parse<T: FromStr>(&mut self) -> Option<T> {
        self.rest.next()?.parse().ok()
    }

    fn on_or_off(&mut self) -> Option<bool> {
        let word = self.rest.next()?;
        [true, false].into_iter().find(|&on| on_off_word(on) == word)
    }

    fn stage(&mut self) -> Option<Stage> {
        let word = self.rest.next()?;
        [Stage::Clue, Stage::Name, Stage::Picture].into_iter().find(|&s| stage_word(s) == word)
    }

    fn spoiler(&mut self) -> Option<Spoiler> {
        let word = self.rest.next()?;
        [Spoiler::Solve, Spoiler::Review].into_iter().find(|&place| spoiler_word(place) == word)
    }

    /// An unknown name reads as no technique. It may come from a later release, and the board does
    /// not depend on it, so the game can still be opened.
    fn technique(&mut self) -> Option<Option<Technique>> {
        let word = self.rest.next()?;
        Some(Technique::with_variants().find(|technique| technique.name() == word))
    }

    fn color(&mut self) -> Option<Option<Color>> {
        match self.rest.next()? {
            NOTHING => Some(None),
            number => Color::new(number.parse().ok()?).map(Some),
        }
    }

    fn cells(&mut self) -> Option<CellSet> {
        match self.rest.next()? {
            "all" => Some(self.shape.cells()),
            list => list.split(',').map(|word| parse_cell(word, self.shape)).collect(),
        }
    }

    fn candidates(&mut self) -> Option<Vec<Candidate>> {
        match self.rest.next()? {
            NOTHING => Some(Vec::new()),
            list => list.split(',').map(|word| parse_candidate(word, self.shape)).collect(),
        }
    }
}

fn parse_cell(word: &str, shape: Shape) -> Option<Cell> {
    word.parse().ok().filter(|&cell| shape.contains(cell))
}

fn parse_digit(word: &str, shape: Shape) -> Option<Digit> {
    Digit::from_symbol(word.parse().ok()?).filter(|&digit| shape.digits().contains(digit))
}

fn parse_candidate(word: &str, shape: Shape) -> Option<Candidate> {
    let (cell, digit) = word.split_once('=')?;
    Some(Candidate::new(parse_cell(cell, shape)?, parse_digit(digit, shape)?))
}

/// Displays an event as it is spelled in the file of a game of this shape.
struct EventText<'a>(&'a Event, Shape);

impl Display for EventText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            Event::Move(change) => write_move(change, self.1, f),
            Event::Undo(count) => write!(f, "undo {count}"),
            Event::Redo(count) => write!(f, "redo {count}"),
            Event::Bookmark(on) => write!(f, "bookmark {}", on_off_word(*on)),
            Event::Cleaning(on) => write!(f, "cleaning {}", on_off_word(*on)),
            Event::Hint(shown, technique) => {
                write!(f, "hint {} {}", stage_word(*shown), technique_word(technique))
            }
            Event::Check => f.write_str("check"),
            Event::Seen(place) => write!(f, "seen {}", spoiler_word(*place)),
            Event::Daily(Daily { date, level }) => write!(f, "daily {date} {level}"),
            Event::WonAt(time) => write!(f, "won {time:.0}"),
            Event::Rated(rating) => write!(f, "rating {}", rating.tenths()),
            Event::Graded(level) => write!(f, "level {level}"),
            Event::Clock => f.write_str("clock"),
        }
    }
}

fn write_move(change: &Move, shape: Shape, f: &mut fmt::Formatter) -> fmt::Result {
    let cells =
        |cells: CellSet| if cells == shape.cells() { "all".to_owned() } else { list(cells) };
    match change {
        Move::Place(placed) => write!(f, "place {}", candidates(&[*placed])),
        Move::Erase(set) => write!(f, "erase {}", cells(*set)),
        Move::Mark { kind, digit, on, cells: set } => {
            let verb = if *kind == MarkKind::Note { "note" } else { "box" };
            write!(f, "{verb} {digit} {} {}", on_off_word(*on), cells(*set))
        }
        Move::Color(color, set) => {
            write!(f, "color {} {}", list(color.map(Color::number)), cells(*set))
        }
        Move::ColorCandidates(color, colored) => {
            write!(f, "color-candidates {} {}", list(color.map(Color::number)), candidates(colored))
        }
        Move::FillNotes(set) => write!(f, "fill {}", cells(*set)),
        Move::FillNotesWithout { cells: set, forbidden } => {
            write!(f, "fill-without {} {}", cells(*set), candidates(forbidden))
        }
        Move::ClearMarks(set) => write!(f, "clear {}", cells(*set)),
        Move::Restart => f.write_str("restart"),
        Move::Apply { technique, place, eliminate } => {
            write!(
                f,
                "apply {} {} {}",
                technique_word(technique),
                candidates(place),
                candidates(eliminate)
            )
        }
        Move::Import { digits, notes } => {
            write!(f, "import {} {}", candidates(digits), candidates(notes))
        }
    }
}

fn on_off_word(on: bool) -> &'static str {
    if on { "on" } else { "off" }
}

fn stage_word(stage: Stage) -> &'static str {
    match stage {
        Stage::Clue => "clue",
        Stage::Name => "name",
        Stage::Picture => "picture",
    }
}

fn spoiler_word(place: Spoiler) -> &'static str {
    match place {
        Spoiler::Solve => "solve",
        Spoiler::Review => "review",
    }
}

fn technique_word(technique: &Option<Technique>) -> &'static str {
    technique.map_or(NOTHING, Technique::name)
}

fn candidates(candidates: &[Candidate]) -> String {
    list(candidates.iter().map(|candidate| format!("{}={}", candidate.cell, candidate.digit)))
}

fn list(items: impl IntoIterator<Item: Display>) -> String {
    let words: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    if words.is_empty() { NOTHING.to_owned() } else { words.join(",") }
}
