//! `--steps` for a search: its events, written out as they happen.

use std::ops::ControlFlow;

use gridwise::general::HouseKind;
use gridwise::general::textbook::{Choice, Constraint, SearchEvent};
use gridwise::textbook::{Algorithm, Counts};
use serde::Serialize;

use crate::cli::batch::Reply;
use crate::cli::step_record::CandidateRecord;
use crate::export::Format;

/// This many events take about a millisecond. Writing each by itself would take longer than the
/// search does.
const EVENTS_PER_WRITE: u64 = 512;

/// Whether a format has a place for events before a puzzle's record.
pub fn fit_in(format: Format) -> bool {
    matches!(format, Format::Line | Format::Grid | Format::Log | Format::Json)
}

pub struct EventWriter<'a, 'b> {
    algorithm: Algorithm,
    reply: &'a mut Reply<'b>,
    written: u64,
}

impl<'a, 'b> EventWriter<'a, 'b> {
    pub fn new(algorithm: Algorithm, reply: &'a mut Reply<'b>) -> Self {
        if reply.out.format() != Format::Json {
            reply.out.gap();
        }
        Self { algorithm, reply, written: 0 }
    }

    /// Writes an event, given the counts after it. It breaks once the output takes no more.
    pub fn write(&mut self, event: SearchEvent, counts: Counts) -> ControlFlow<()> {
        self.written += 1;
        let step = self.written;
        let text = format!("{}. {}", event.title(self.algorithm), event.reason(self.algorithm));
        match self.reply.out.format() {
            Format::Json => self.reply.out.record(&EventRecord::new(event, step, counts, text)),
            _ => self.reply.out.line(format_args!("{step}. {text}")),
        }
        match step % EVENTS_PER_WRITE {
            0 => self.reply.flush(),
            _ => ControlFlow::Continue(()),
        }
    }
}

#[derive(Serialize)]
struct EventRecord {
    event: &'static str,
    step: u64,
    depth: u64,
    #[serde(flatten)]
    placement: Option<CandidateRecord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    constraint: Option<ConstraintRecord>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    options: Vec<CandidateRecord>,
    text: String,
}

impl EventRecord {
    fn new(event: SearchEvent, step: u64, counts: Counts, text: String) -> Self {
        let (placement, constraint, choice) = match event {
            SearchEvent::Choose(choice) => (None, Some(choice.constraint()), Some(choice)),
            SearchEvent::Place(placed, choice) => {
                (Some(placed), Some(choice.constraint()), Some(choice))
            }
            SearchEvent::DeadEnd(constraint) => (None, Some(constraint), None),
            SearchEvent::Undo(removed, _) => (Some(removed), None, None),
            _ => (None, None, None),
        };
        let options = choice.into_iter().flat_map(Choice::options);
        Self {
            event: event.name(),
            step,
            depth: counts.placements - counts.undos,
            placement: placement.map(CandidateRecord::from),
            constraint: constraint.map(ConstraintRecord::from),
            options: options.map(CandidateRecord::from).collect(),
            text,
        }
    }
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum ConstraintRecord {
    Cell { row: usize, col: usize },
    Row { number: usize, digit: u8 },
    Column { number: usize, digit: u8 },
    Box { number: usize, digit: u8 },
}

impl From<Constraint> for ConstraintRecord {
    fn from(constraint: Constraint) -> Self {
        match constraint {
            Constraint::Cell(cell) => Self::Cell { row: cell.row() + 1, col: cell.column() + 1 },
            Constraint::House(house, digit) => {
                let (number, digit) = (house.number() + 1, digit.get());
                match house.kind() {
                    HouseKind::Row => Self::Row { number, digit },
                    HouseKind::Column => Self::Column { number, digit },
                    // Only the searches of classic puzzles choose a house.
                    _ => Self::Box { number, digit },
                }
            }
        }
    }
}
