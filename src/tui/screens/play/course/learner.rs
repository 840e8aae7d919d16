//! The player's progress in the course: reading it, adding to it, and keeping it saved.

use std::io;

use gridwise::logic::Technique;
use jiff::Timestamp;

use crate::game::course::{CourseEvent, Entry, Outcome, Progress};
use crate::game::{Event, Game, Topic};
use crate::store::{self, CourseJournal, Store, TechniqueCost};
use crate::tui::jobs::{Job, Jobs};

pub struct Learner {
    store: Store,
    journal: CourseJournal,
    progress: Progress,
    /// The progress is read only when it is wanted, so that starting the program never waits for it.
    has_read: bool,
    /// A sentence for each of its files that could not be used as it was.
    problems: Vec<String>,
    /// Why the last save failed, if it did.
    save_error: Option<String>,
    /// What techniques have cost in real games, and the job that finds that out anew.
    costs: Vec<TechniqueCost>,
    costs_job: Option<Job<Option<Vec<TechniqueCost>>>>,
}

impl Learner {
    pub fn new(store: &Store) -> Self {
        Self {
            store: store.clone(),
            journal: CourseJournal::new(store),
            progress: Progress::default(),
            has_read: false,
            problems: Vec::new(),
            save_error: None,
            costs: Vec::new(),
            costs_job: None,
        }
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn read_once(&mut self) {
        if !self.has_read {
            self.read();
        }
    }

    /// Reads the progress again, which another copy of the program may have added to, and starts
    /// to look through the latest games.
    pub fn refresh(&mut self, jobs: &Jobs) {
        self.read();
        let store = self.store.clone();
        let job = jobs.spawn(move |cancel| store.costly_techniques(cancel).ok());
        self.costs_job = Some(job.wait_briefly());
        self.poll_job();
    }

    fn read(&mut self) {
        self.has_read = true;
        self.progress = Progress::default();
        let mut problems = Vec::new();
        self.journal.read(&mut problems).into_iter().for_each(|entry| self.progress.add(entry));
        problems.retain(|problem| !self.problems.contains(problem));
        self.problems.append(&mut problems);
        self.add_costs();
    }

    pub fn take_problems(&mut self) -> Vec<String> {
        std::mem::take(&mut self.problems)
    }

    /// Returns whether the games have just been read.
    pub fn poll_job(&mut self) -> bool {
        let Some(costs) = Job::take_finished(&mut self.costs_job).flatten() else { return false };
        self.costs = costs;
        self.add_costs();
        true
    }

    fn add_costs(&mut self) {
        for cost in &self.costs {
            self.progress.add_cost_in_games(cost.technique, cost.time, cost.last);
        }
    }

    pub fn is_reading_games(&self) -> bool {
        self.costs_job.is_some()
    }

    pub fn weak_spots(&self) -> Vec<Technique> {
        self.progress.weak_spots(Timestamp::now())
    }

    /// Whether there are none, and none can still turn up in the games.
    pub fn has_no_weak_spots(&self) -> bool {
        !self.is_reading_games() && self.weak_spots().is_empty()
    }

    pub fn record(&mut self, topic: &Topic, event: CourseEvent) {
        self.read_once();
        let entry = Entry::new(Timestamp::now(), topic, event);
        self.progress.add(entry.clone());
        self.journal.add(entry);
    }

    /// The topic that the game is the puzzle of.
    pub fn topic_of(&self, game: &Game) -> Option<&'static Topic> {
        self.progress.topic_of_puzzle(game.puzzle())
    }

    /// Records the win, if the game is a topic's puzzle and has just been won.
    pub fn record_win(&mut self, game: &Game) {
        if !game.is_won() {
            return;
        }
        self.read_once();
        let Some(topic) = self.topic_of(game) else { return };
        if self.progress.of(topic).open_puzzle().is_some() {
            let is_hint_on_topic =
                |event: &Event| matches!(*event, Event::Hint(_, on) if on == topic.technique());
            let had_hint = game.log().iter().any(|entry| is_hint_on_topic(&entry.event));
            let outcome = if had_hint { Outcome::Missed } else { Outcome::Clean };
            self.record(topic, CourseEvent::Solved(outcome));
        }
    }

    pub fn save(&mut self) {
        let saved = self.journal.save();
        self.report(saved);
    }

    /// Waits until all that was saved is on the disk.
    pub fn sync(&mut self) {
        let saved = self.journal.save_and_sync();
        self.report(saved);
    }

    fn report(&mut self, saved: io::Result<()>) {
        self.save_error = saved.err().map(|error| store::short_cause(&error));
    }

    /// A sentence that says so, if the last save failed.
    pub fn unsaved_warning(&self) -> Option<String> {
        let why = self.save_error.as_ref()?;
        Some(format!("Your progress in the course is not being saved: {why}."))
    }
}
