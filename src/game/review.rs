//! The review of a game: its moves, with its mistakes, hints and longest waits flagged.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::Duration;

use gridwise::general::{Cell, CellSet, Digit, Tutor};
use gridwise::logic::{Ladder, Technique};
use gridwise::{Cancel, Cancelled};

use super::correction::follows_from_mistake;
use super::{Board, Checker, Event, Game, Hint, Mistakes, Move, Stage};

/// A review shows at most this many stalls.
const MAX_STALLS: usize = 3;
/// A wait is a stall if it is this long, and twice the player's median wait.
const SHORTEST_STALL: Duration = Duration::from_secs(3);
/// In choosing what to practice, a hint counts as much as a stall of this length.
const HINT_COST: Duration = Duration::from_secs(60);

#[derive(Clone, Debug)]
pub struct Review {
    /// The start, then one moment for each move, undo, redo, hint and stall, up to the first win.
    pub moments: Vec<Moment>,
    /// The technique that cost the most time, or else the hardest that the puzzle takes.
    pub practice: Option<Technique>,
}

/// One point of a game that the review can show.
#[derive(Clone, Debug)]
pub struct Moment {
    pub time: Duration,
    /// What had just happened; nothing at the start and in a stall.
    pub event: Option<Event>,
    pub board: Board,
    pub mistakes: Mistakes,
    pub flag: Option<Flag>,
}

/// Why a moment deserves the player's attention.
#[derive(Clone, Debug)]
pub enum Flag {
    /// A slip in this cell. The mistakes that it leads to have no flag of their own.
    Mistake(Cell),
    Hint(Option<Technique>),
    /// No progress for this long. `missed` is the simplest step, unless a mistake was in the way.
    Stall {
        length: Duration,
        missed: Option<Hint>,
    },
}

impl Flag {
    /// The technique that was asked about, or missed.
    pub fn technique(&self) -> Option<Technique> {
        match self {
            Self::Mistake(_) => None,
            Self::Hint(technique) => *technique,
            Self::Stall { missed, .. } => missed.as_ref()?.technique(),
        }
    }
}

impl Review {
    pub fn of(game: &Game, cancel: &Cancel) -> Result<Self, Cancelled> {
        let moments = replay_with_stalls(game, cancel)?;
        let practice = match costliest_technique(&moments) {
            Some(technique) => Some(technique),
            None => techniques_needed(game.checker(), cancel)?.first().copied(),
        };
        Ok(Self { moments, practice })
    }

    /// The technique of each stall and hint in a game, with the time that it cost.
    pub fn costs(game: &Game, cancel: &Cancel) -> Result<Vec<(Technique, Duration)>, Cancelled> {
        Ok(costs(&replay_with_stalls(game, cancel)?).collect())
    }
}

fn replay_with_stalls(game: &Game, cancel: &Cancel) -> Result<Vec<Moment>, Cancelled> {
    let mut moments = replay(game);
    let mut stalls = longest_waits(&moments, game.score().time);
    // The last stall is inserted first, so that the indexes of the others stay valid.
    stalls.sort_by_cached_key(|&(index, _)| index);
    for (index, length) in stalls.into_iter().rev() {
        let stuck = moments[index].clone();
        let missed = match stuck.mistakes.is_empty() {
            true => Hint::find(&stuck.board, game.checker(), cancel)?,
            false => None,
        };
        let flag = Some(Flag::Stall { length, missed });
        moments.insert(index + 1, Moment { event: None, flag, ..stuck });
    }
    Ok(moments)
}

/// Plays a game again from its log, up to the first win, and keeps each moment.
fn replay(played: &Game) -> Vec<Moment> {
    let moment = |game: &Game, event, flag| Moment {
        time: game.score().time,
        event,
        board: game.board().clone(),
        mistakes: game.mistakes(),
        flag,
    };
    let mut game = Game::checked_by(played.checker().clone());
    let mut moments = vec![moment(&game, None, None)];
    let mut slipped = CellSet::EMPTY;
    for entry in played.log() {
        game.record(entry.time, entry.event.clone());
        let before = moments.last().expect("the start is a moment");
        let flag = match &entry.event {
            Event::Move(change) => {
                let gone_wrong = game.mistakes().cells() - before.mistakes.cells() - slipped;
                let is_slip = |&cell: &Cell| is_slip(cell, change, before, game.checker());
                let slip = gone_wrong.iter().find(is_slip);
                // Another try in the same cell is the same slip.
                slipped |= CellSet::from_iter(slip);
                slip.map(Flag::Mistake)
            }
            Event::Undo(_) | Event::Redo(_) => None,
            Event::Hint(Stage::Clue, technique) => Some(Flag::Hint(*technique)),
            _ => continue,
        };
        moments.push(moment(&game, Some(entry.event.clone()), flag));
        if game.is_won() {
            break;
        }
    }
    moments
}

/// Whether a move that made a cell wrong is a mistake of its own, and not the result of one that was
/// on the board before it.
fn is_slip(cell: Cell, change: &Move, before: &Moment, checker: &Checker) -> bool {
    match change {
        _ if before.mistakes.is_empty() => true,
        Move::Apply { .. } => false,
        Move::Place(placed) => {
            !follows_from_mistake(cell, Some(placed.digit), &before.board, checker)
        }
        _ => !follows_from_mistake(cell, None, &before.board, checker),
    }
}

/// The longest waits for progress: the moment at which each began, and its length. Writing notes,
/// and moves that were wrong or only redid earlier progress, are part of a wait.
fn longest_waits(moments: &[Moment], end: Duration) -> Vec<(usize, Duration)> {
    let mut waits = Vec::new();
    let mut since = 0;
    let mut progress = Progress::default();
    for (index, moment) in moments.iter().enumerate() {
        if moment.event == Some(Event::Move(Move::Restart)) {
            progress = Progress::default();
        }
        if progress.add(moment) {
            waits.push((since, moment.time.saturating_sub(moments[since].time)));
            since = index;
        }
    }
    waits.push((since, end.saturating_sub(moments[since].time)));
    waits.sort_by_cached_key(|&(_, length)| Reverse(length));
    let median = if waits.len() > 2 { waits[waits.len() / 2].1 } else { Duration::ZERO };
    waits.retain(|&(_, length)| length >= SHORTEST_STALL.max(median * 2));
    waits.truncate(MAX_STALLS);
    waits
}

/// For each digit, the cells where the player has at some time rightly placed it or ruled it out.
#[derive(Default)]
struct Progress([CellSet; Digit::COUNT]);

impl Progress {
    /// Adds what is right on this moment's board. Returns whether any of it is new.
    fn add(&mut self, Moment { board, mistakes, .. }: &Moment) -> bool {
        let before = self.0;
        let open = board.puzzle().position_with(&board.grid());
        for cell in board.rules().cells() - board.givens() - mistakes.cells() {
            let eliminated = board.ruled_out(cell) & open.candidates(cell);
            for digit in eliminated.iter().chain(board.digit(cell)) {
                self.0[digit.index()].insert(cell);
            }
        }
        self.0 != before
    }
}

fn costs(moments: &[Moment]) -> impl Iterator<Item = (Technique, Duration)> + Clone {
    moments.iter().filter_map(|moment| match moment.flag.as_ref()? {
        stall @ Flag::Stall { length, .. } => Some((stall.technique()?, *length)),
        other => Some((other.technique()?, HINT_COST)),
    })
}

/// The technique on which the player lost the most time, in stalls and hints.
fn costliest_technique(moments: &[Moment]) -> Option<Technique> {
    let costs = costs(moments);
    let mut totals: HashMap<Technique, Duration> = HashMap::new();
    costs.clone().for_each(|(technique, cost)| *totals.entry(technique).or_default() += cost);
    costs.map(|(technique, _)| technique).max_by_key(|technique| totals[technique])
}

/// The techniques that the tutor uses to solve a puzzle, the hardest first.
pub fn techniques_needed(checker: &Checker, cancel: &Cancel) -> Result<Vec<Technique>, Cancelled> {
    if !checker.rules_hold() {
        return Ok(Vec::new());
    }
    let puzzle = checker.puzzle();
    let path = Tutor::new(puzzle, Ladder::NEWEST, cancel).path(&puzzle.start())?;
    let is_used = |&technique: &Technique| path.iter().any(|step| step.technique() == technique);
    let mut used: Vec<_> = match puzzle.rules().is_classic() {
        true => Ladder::NEWEST.techniques().filter(is_used).collect(),
        false => Tutor::variant_techniques().filter(is_used).collect(),
    };
    used.reverse();
    Ok(used)
}
