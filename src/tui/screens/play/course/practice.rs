//! A run of drills: on one technique, on the player's weak spots, or on techniques that they are not
//! told.

use gridwise::Cancel;
use gridwise::general::{Puzzle, practice_on};
use gridwise::logic::{Ladder, Technique};
use rand::seq::IteratorRandom;
use ratatui::text::Span;

use super::learner::Learner;
use super::menus::drill_marks;
use super::round::Round;
use crate::config::Action;
use crate::game::Drill;
use crate::game::course::{CourseEvent, DRILLS_TO_PASS, Outcome, Part};
use crate::tui::canvas::Canvas;
use crate::tui::jobs::Job;
use crate::tui::screen::Click;
use crate::tui::screens::play::message::{CourseMessage, DrillSet, PlayContext};
use crate::tui::widgets::Board;

pub struct Practice {
    set: DrillSet,
    /// The technique of this round. There is none while the weak spots are being looked for.
    technique: Option<Technique>,
    round: Option<Round>,
    /// The job that finds the next position.
    next_drill: Option<Job<Option<Drill>>>,
    /// How many earlier positions were finished, and how many of those the player solved at the
    /// first try without a hint.
    finished: u32,
    solved: u32,
}

impl Practice {
    pub fn new(set: DrillSet, learner: &mut Learner, cx: &mut PlayContext) -> Self {
        let mut practice =
            Self { set, technique: None, round: None, next_drill: None, finished: 0, solved: 0 };
        learner.read_once();
        practice.start_next_round(learner, cx);
        practice
    }

    /// The technique, if it is the only one that is being practiced.
    pub fn only_technique(&self) -> Option<Technique> {
        self.technique.filter(|_| matches!(self.set, DrillSet::One(_) | DrillSet::ToPass(_)))
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        self.round.as_ref().map(Round::puzzle)
    }

    /// What follows these drills, once they have done their job.
    pub fn sequel(&self, learner: &Learner) -> Option<CourseMessage> {
        match self.set {
            _ if self.next_drill.is_some() => None,
            _ if self.round.as_ref().is_some_and(|round| !round.is_over()) => None,
            DrillSet::ToPass(technique) => {
                let passed = learner.progress().of(&technique.into()).drills_passed();
                (passed == DRILLS_TO_PASS)
                    .then(|| CourseMessage::Begin(technique.into(), Part::Puzzle))
            }
            DrillSet::Weak if learner.has_no_weak_spots() => Some(CourseMessage::Contents(None)),
            _ => None,
        }
    }

    /// Returns whether the action means something in practice.
    pub fn handle_action(
        &mut self,
        action: Action,
        learner: &mut Learner,
        cx: &mut PlayContext,
    ) -> bool {
        if self.round.as_mut().is_some_and(|round| round.handle_action(action, cx)) {
            self.record_outcome(learner);
        } else if action == Action::Confirm {
            self.start_next_round(learner, cx);
        } else {
            return false;
        }
        true
    }

    pub fn handle_click(&mut self, click: Click) {
        if let Some(round) = &mut self.round {
            round.handle_click(click);
        }
    }

    pub fn poll_jobs(&mut self, learner: &mut Learner, cx: &mut PlayContext) {
        if self.technique.is_none() {
            self.start_next_round(learner, cx);
        }
        match (Job::take_finished(&mut self.next_drill), self.technique) {
            (Some(Some(drill)), _) => {
                let is_named = !matches!(self.set, DrillSet::Mixed(_));
                self.round = Some(Round::new(drill, is_named, cx));
            }
            (Some(None), Some(technique)) => {
                cx.warn(format!("No {} turned up.", technique.title()));
            }
            _ => {}
        }
        if let Some(round) = &mut self.round {
            round.poll_job();
        }
        self.record_outcome(learner);
    }

    fn record_outcome(&mut self, learner: &mut Learner) {
        let Some((technique, outcome)) = self.round.as_mut().and_then(Round::take_outcome) else {
            return;
        };
        let event = match self.only_technique() {
            Some(_) => CourseEvent::Drill(outcome),
            None => CourseEvent::Revision(outcome),
        };
        learner.record(&technique.into(), event);
    }

    fn start_next_round(&mut self, learner: &Learner, cx: &mut PlayContext) {
        (self.solved, self.finished) = self.tally();
        self.round = None;
        self.technique = self.choose_technique(learner);
        let alternatives = match &self.set {
            DrillSet::Mixed(techniques) => techniques.clone(),
            _ => Vec::new(),
        };
        self.next_drill = self.technique.map(|technique| {
            let find = move |cancel: &Cancel| {
                find_drill(technique, cancel).map(|drill| drill.accepting(&alternatives))
            };
            cx.jobs.spawn(find).wait_briefly()
        });
    }

    /// Weak spots take turns. In mixed drills they come twice as often as the other techniques.
    fn choose_technique(&self, learner: &Learner) -> Option<Technique> {
        let weak = learner.weak_spots();
        match &self.set {
            DrillSet::One(technique) | DrillSet::ToPass(technique) => Some(*technique),
            DrillSet::Weak => {
                let last = weak.iter().position(|&other| Some(other) == self.technique);
                weak.iter().cycle().nth(last.map_or(0, |index| index + 1)).copied()
            }
            DrillSet::Mixed(techniques) => {
                let again = techniques.iter().filter(|technique| weak.contains(technique));
                techniques.iter().chain(again).choose(&mut rand::rng()).copied()
            }
        }
    }

    /// How many positions were solved unaided, and how many were finished, including this one.
    fn tally(&self) -> (u32, u32) {
        let over = self.round.as_ref().filter(|round| round.is_over());
        let is_solved = over.is_some_and(|round| round.outcome() == Some(Outcome::Clean));
        (self.solved + u32::from(is_solved), self.finished + u32::from(over.is_some()))
    }

    pub fn draw(&self, learner: &Learner, canvas: &mut Canvas) {
        let tally = match self.tally() {
            (_, 0) => String::new(),
            (solved, finished) => format!("{solved}/{finished}"),
        };
        let title = match self.set {
            DrillSet::One(_) => "Practice".to_owned(),
            DrillSet::ToPass(technique) => {
                format!("Drills {}", drill_marks(&learner.progress().of(&technique.into())))
            }
            DrillSet::Weak => "Weak spots".to_owned(),
            DrillSet::Mixed(_) => "Mixed".to_owned(),
        };
        canvas.pair(Span::styled(title, canvas.theme.title), tally);
        canvas.gap();
        let (news, next) = match self.sequel(learner) {
            Some(CourseMessage::Begin(..)) => (Some("The drills are passed."), "a whole puzzle"),
            Some(_) => (Some("No weak spots are left."), "the course"),
            None => (None, "another"),
        };
        if let Some(news) = news {
            canvas.status(Span::styled(news, canvas.theme.good));
        }
        if let Some(round) = &self.round {
            let was_missed = round.is_over() && round.outcome() == Some(Outcome::Missed);
            if was_missed && matches!(self.set, DrillSet::ToPass(_)) {
                canvas.status("Only a first try without a hint counts.");
            }
            return round.draw(next, canvas);
        }
        Board::blank().draw(canvas);
        if self.next_drill.is_some() {
            canvas.text("Finding a position…", canvas.theme.dim);
        } else if self.technique.is_none() && learner.is_reading_games() {
            canvas.text("Reading your games…", canvas.theme.dim);
        }
        canvas.key_hints(&[(&[Action::Cancel], "leave"), (&[Action::Confirm], next)]);
    }
}

fn find_drill(technique: Technique, cancel: &Cancel) -> Option<Drill> {
    let position = practice_on(Ladder::NEWEST, technique, rand::random(), cancel).ok()??;
    Drill::new(technique, position, cancel).ok()?
}
