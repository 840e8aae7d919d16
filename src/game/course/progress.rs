//! How far a player has come in the course, worked out from the list of what they have done.

use std::cell::LazyCell;
use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::Duration;

use gridwise::general::Puzzle;
use gridwise::logic::Technique;
use jiff::{SignedDuration, Timestamp};

use super::topics;
use crate::game::Topic;

/// This many clean drills pass a technique's drills, or make up for a miss.
pub const DRILLS_TO_PASS: usize = 3;
/// A missed technique comes back after this long, which is the next day for a daily player.
const REVISION_DELAY: SignedDuration = SignedDuration::from_hours(20);
/// A miss that is older than this says little about the player.
const MISS_LIFETIME: SignedDuration = SignedDuration::from_hours(30 * 24);
/// Losing this much time on a technique in games, as one hint does, makes it a weak spot.
const COST_OF_A_MISS: Duration = Duration::from_secs(60);
/// Mixed drills draw on at least this many techniques.
const FEWEST_MIXED: usize = 3;

/// One thing that the player did.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    pub time: Timestamp,
    /// As [`stored_name`] gives it. It may be a topic of a later release.
    pub topic: String,
    pub event: CourseEvent,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CourseEvent {
    /// The lesson was read to its end.
    Lesson,
    Drill(Outcome),
    /// A drill among those of other techniques. It does not move the player's place in the course.
    Revision(Outcome),
    /// This puzzle, as its line, was begun.
    Puzzle(String),
    /// That puzzle was solved.
    Solved(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Clean,
    /// It took a hint or a second try.
    Missed,
}

/// The parts of a topic, in order. Only a technique has drills.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Lesson,
    Drills,
    Puzzle,
}

#[derive(Default)]
pub struct Progress {
    standings: HashMap<String, Standing>,
    /// The unfinished topic that was worked on last.
    place: Option<String>,
}

/// What the player has done on one topic.
#[derive(Clone, Default)]
pub struct Standing {
    pub has_read_lesson: bool,
    pub is_done: bool,
    /// The latest puzzle, and whether it has been solved.
    puzzle: Option<(String, bool)>,
    has_drilled: bool,
    clean_drills: Vec<Timestamp>,
    last_miss: Option<Timestamp>,
}

impl Entry {
    pub fn new(time: Timestamp, topic: &Topic, event: CourseEvent) -> Self {
        Self { time, topic: stored_name(topic), event }
    }
}

/// A variant's name has a prefix, since a rule and a technique may be called the same.
fn stored_name(topic: &Topic) -> String {
    match topic {
        Topic::Variants { .. } => format!("variant:{}", topic.name()),
        _ => topic.name(),
    }
}

impl Progress {
    /// Entries must come in the order of their times.
    pub fn add(&mut self, Entry { time, topic, event }: Entry) {
        let standing = self.standings.entry(topic.clone()).or_default();
        if !standing.is_done && !matches!(event, CourseEvent::Revision(_)) {
            self.place = Some(topic);
        }
        match event {
            CourseEvent::Lesson => standing.has_read_lesson = true,
            CourseEvent::Drill(outcome) | CourseEvent::Revision(outcome) => {
                standing.has_drilled = true;
                match outcome {
                    Outcome::Clean => standing.clean_drills.push(time),
                    Outcome::Missed => standing.add_miss(time),
                }
            }
            CourseEvent::Puzzle(line) => standing.puzzle = Some((line, false)),
            CourseEvent::Solved(outcome) => {
                standing.is_done = true;
                standing.puzzle.iter_mut().for_each(|(_, is_solved)| *is_solved = true);
                if outcome == Outcome::Missed {
                    standing.add_miss(time);
                }
            }
        }
    }

    /// Takes in the time that a technique has cost in real games. If that is long, the latest of
    /// them counts as a miss.
    pub fn add_cost_in_games(&mut self, technique: Technique, cost: Duration, last: Timestamp) {
        if cost >= COST_OF_A_MISS {
            self.standings.entry(stored_name(&technique.into())).or_default().add_miss(last);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.place.is_none()
    }

    pub fn of(&self, topic: &Topic) -> Standing {
        self.standings.get(&stored_name(topic)).cloned().unwrap_or_default()
    }

    /// The first topic that is not done, from the player's place on. So someone who has skipped
    /// ahead is not sent back until they reach the end.
    pub fn next_topic(&self) -> Option<&'static Topic> {
        let place = topics().position(|topic| Some(stored_name(topic)) == self.place);
        topics().skip(place.unwrap_or(0)).chain(topics()).find(|topic| !self.of(topic).is_done)
    }

    /// The topic whose latest puzzle this is.
    pub fn topic_of_puzzle(&self, puzzle: &Puzzle) -> Option<&'static Topic> {
        let line = LazyCell::new(|| puzzle.to_string());
        let has_it = |standing: &Standing| standing.puzzle.as_ref().is_some_and(|p| p.0 == *line);
        let (name, _) = self.standings.iter().find(|(_, standing)| has_it(standing))?;
        topics().find(|topic| stored_name(topic) == *name)
    }

    /// The techniques whose lesson, drills or puzzle the player has taken. If those are too few to
    /// mix, the first of the course are added.
    pub fn mixed_techniques(&self) -> Vec<Technique> {
        let is_studied = |topic: &&Topic| {
            let standing = self.of(topic);
            standing.has_read_lesson || standing.has_drilled || standing.is_done
        };
        let mut mixed: Vec<_> = topics().filter(is_studied).filter_map(Topic::technique).collect();
        let others = topics().filter(|topic| !is_studied(topic)).filter_map(Topic::technique);
        mixed.extend(others.take(FEWEST_MIXED.saturating_sub(mixed.len())));
        mixed
    }

    /// The techniques that need more drills, the latest miss first.
    pub fn weak_spots(&self, now: Timestamp) -> Vec<Technique> {
        let weak = topics().filter(|topic| self.of(topic).is_weak(now));
        let mut weak: Vec<_> = weak.filter_map(Topic::technique).collect();
        weak.sort_by_cached_key(|&technique| Reverse(self.of(&technique.into()).last_miss));
        weak
    }

    /// Whether a weak spot is from an earlier day, so that it should come before anything new.
    pub fn is_revision_due(&self, now: Timestamp) -> bool {
        let misses = self.weak_spots(now).into_iter().filter_map(|t| self.of(&t.into()).last_miss);
        misses.min().is_some_and(|miss| now.duration_since(miss) >= REVISION_DELAY)
    }
}

impl Standing {
    /// How many of the drills that it takes to pass have been done.
    pub fn drills_passed(&self) -> usize {
        self.clean_drills.len().min(DRILLS_TO_PASS)
    }

    /// The line of the puzzle that was begun and not solved.
    pub fn open_puzzle(&self) -> Option<&str> {
        self.puzzle.as_ref().filter(|(_, is_solved)| !is_solved).map(|(line, _)| line.as_str())
    }

    /// The part after the furthest that the player has finished, or the furthest that is begun.
    pub fn next_part(&self, topic: &Topic) -> Part {
        if self.puzzle.is_some() || self.is_done || self.drills_passed() == DRILLS_TO_PASS {
            Part::Puzzle
        } else if !self.has_read_lesson && !self.has_drilled {
            Part::Lesson
        } else if topic.technique().is_some() {
            Part::Drills
        } else {
            Part::Puzzle
        }
    }

    fn add_miss(&mut self, time: Timestamp) {
        self.last_miss = self.last_miss.max(Some(time));
    }

    /// A miss is made up for by clean drills, one of which must be on a later day.
    fn is_weak(&self, now: Timestamp) -> bool {
        let Some(miss) = self.last_miss else { return false };
        let since: Vec<_> = self.clean_drills.iter().filter(|&&time| time > miss).collect();
        let is_later_day = |time: Timestamp| time.duration_since(miss) >= REVISION_DELAY;
        let is_due = is_later_day(now) && !since.iter().any(|&&time| is_later_day(time));
        now.duration_since(miss) < MISS_LIFETIME && (since.len() < DRILLS_TO_PASS || is_due)
    }
}
