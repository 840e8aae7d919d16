//! Leading the player through the course: from a menu to a lesson, its drills and its puzzle.

use gridwise::general::Puzzle;
use ratatui::text::Span;

use super::course::{Practice, menus};
use super::message::{CourseMessage, DrillSet, Message, PlayContext};
use super::session::Session;
use super::switching::warn_of;
use super::{Activity, Play};
use crate::config::Action;
use crate::game::Topic;
use crate::game::course::{self, CourseEvent, DRILLS_TO_PASS, Part};
use crate::tui::canvas::Canvas;
use crate::tui::jobs::Job;
use crate::tui::overlays::{Menu, Sequel};
use crate::tui::screen::Screen;

impl Play {
    /// In a review, starts practicing the shown technique at once. Elsewhere it opens the course, at
    /// the drills of the technique on show if there is one.
    pub(super) fn open_course(&mut self, cx: &mut PlayContext) {
        self.is_offering_rules = false;
        let shown = match &self.activity {
            Some(Activity::Review(review)) => review.technique(),
            Some(Activity::Practice(practice)) => practice.only_technique(),
            None => self.session.as_ref().and_then(Session::hinted_technique),
        };
        self.learner.refresh(cx.jobs);
        let progress = self.learner.progress();
        match (shown, &self.activity) {
            (Some(technique), Some(Activity::Review(_))) => {
                self.start_drills(DrillSet::One(technique), cx);
            }
            (Some(technique), None) => {
                open(menus::topic(&technique.into(), Some(Part::Drills), progress), cx);
            }
            (Some(technique), _) => open(menus::topic(&technique.into(), None, progress), cx),
            (None, _) => open(menus::contents(&self.learner, None), cx),
        }
        warn_of(&self.learner.take_problems(), cx);
    }

    pub(super) fn handle_course_message(&mut self, message: CourseMessage, cx: &mut PlayContext) {
        let progress = self.learner.progress();
        match message {
            CourseMessage::Contents(chapter) => open(menus::contents(&self.learner, chapter), cx),
            CourseMessage::Chapter(index, topic) => {
                open(menus::chapter(index, topic.as_ref(), progress), cx);
            }
            CourseMessage::Topic(topic) => open(menus::topic_in_chapter(&topic, progress), cx),
            CourseMessage::Search(typed) if typed.is_empty() => {
                open(menus::contents(&self.learner, None), cx);
            }
            CourseMessage::Search(typed) => open(menus::search_results(&typed, progress), cx),
            CourseMessage::Begin(topic, part) => self.begin(topic, part, cx),
            CourseMessage::LessonRead(topic) => {
                self.learner.record(&topic, CourseEvent::Lesson);
                let next = if topic.technique().is_some() { Part::Drills } else { Part::Puzzle };
                self.begin(topic, next, cx);
            }
            CourseMessage::Drill(DrillSet::Weak) if self.learner.has_no_weak_spots() => {
                cx.notify("A technique that you miss in a drill or a game comes back here.");
                open(menus::contents(&self.learner, None), cx);
            }
            CourseMessage::Drill(set) => self.start_drills(set, cx),
        }
    }

    fn begin(&mut self, topic: Topic, part: Part, cx: &mut PlayContext) {
        let standing = self.learner.progress().of(&topic);
        match (part, topic.technique()) {
            (Part::Lesson, technique) => {
                let label = if technique.is_some() { "drills" } else { "play one" };
                let message = Message::Course(CourseMessage::LessonRead(topic.clone()));
                cx.open_lesson_before(topic, Sequel { label, message });
            }
            (Part::Drills, Some(technique)) if standing.drills_passed() < DRILLS_TO_PASS => {
                self.start_drills(DrillSet::ToPass(technique), cx);
            }
            (Part::Drills, Some(technique)) => self.start_drills(DrillSet::One(technique), cx),
            _ => match standing.open_puzzle().and_then(|line| line.parse().ok()) {
                Some(puzzle) => self.play_course_puzzle(&topic, puzzle, cx),
                None => {
                    let find = move |cancel: &_| {
                        course::puzzle_for(&topic, rand::random(), cancel).map(|p| (topic, p))
                    };
                    self.new_puzzle = None;
                    self.course_puzzle = Some(cx.jobs.spawn(find).wait_briefly());
                }
            },
        }
    }

    fn start_drills(&mut self, set: DrillSet, cx: &mut PlayContext) {
        // A game that is still being made would end the drills when it came.
        (self.new_puzzle, self.course_puzzle) = (None, None);
        let practice = Box::new(Practice::new(set, &mut self.learner, cx));
        self.set_activity(Some(Activity::Practice(practice)), cx);
    }

    /// Returns whether the action means something in the drills that are on show.
    pub(super) fn handle_drill_action(&mut self, action: Action, cx: &mut PlayContext) -> bool {
        let Some(Activity::Practice(practice)) = &mut self.activity else { return false };
        match practice.sequel(&self.learner).filter(|_| action == Action::Confirm) {
            Some(_) if self.course_puzzle.is_some() => {}
            Some(sequel) => self.handle_course_message(sequel, cx),
            None => return practice.handle_action(action, &mut self.learner, cx),
        }
        true
    }

    pub(super) fn poll_course_jobs(&mut self, cx: &mut PlayContext) {
        if self.learner.poll_job() {
            cx.refresh_menu(menus::contents(&self.learner, None).map_message(Message::Course));
        }
        match Job::take_finished(&mut self.course_puzzle) {
            Some(Some((topic, puzzle))) => {
                self.learner.record(&topic, CourseEvent::Puzzle(puzzle.to_string()));
                self.play_course_puzzle(&topic, puzzle, cx);
            }
            Some(None) => cx.warn("No puzzle turned up. Try again."),
            None => {}
        }
    }

    fn play_course_puzzle(&mut self, topic: &Topic, puzzle: Puzzle, cx: &mut PlayContext) {
        let key = |action| cx.config.keys.label(action);
        let (hint, lesson) = (key(Action::Hint), key(Action::Lesson));
        cx.notify(match topic {
            Topic::HowToPlay => format!("Move to an empty cell, and type its digit. {hint} helps."),
            Topic::Technique(technique) => {
                format!("This puzzle needs the {} technique.", technique.title())
            }
            Topic::Variants { .. } => format!("{lesson} shows the rules again."),
        });
        self.open(puzzle, cx);
    }

    /// Notes a win of the course's puzzle, and saves the progress.
    pub(super) fn save_course(&mut self) {
        if let Some(game) = self.session.as_ref().map(Session::game) {
            self.is_offering_rules &= !game.history().has_moves() && game.score().hints == 0;
            self.learner.record_win(game);
        }
        self.learner.save();
    }

    /// Says what the game on show has to do with the course. It is drawn before the game, whose own
    /// messages then take its place in the footer.
    pub(super) fn draw_course_news(&self, session: &Session, canvas: &mut Canvas) {
        let (key, theme) = (canvas.config.keys.label_all(&[Action::Practice]), canvas.theme);
        match self.learner.topic_of(session.game()) {
            Some(topic) if session.game().is_solved() => {
                let title = topic.title();
                let words = match self.learner.progress().next_topic() {
                    Some(next) => format!("Done: {title}. {key} goes on to {}.", next.title()),
                    None => format!("Done: {title}, and with it the whole course."),
                };
                canvas.status(Span::styled(words, theme.good));
            }
            Some(topic) if !canvas.is_small() => {
                canvas.line(Span::styled(topic.title(), theme.accent));
            }
            None if self.is_offering_rules && !key.is_empty() => {
                let words = match canvas.is_small() {
                    true => format!("New to Sudoku? Press {key}."),
                    false => format!("New to Sudoku? {key} teaches you how to play."),
                };
                canvas.status(Span::styled(words, theme.accent));
            }
            _ => {}
        }
    }
}

fn open(menu: Menu<CourseMessage>, cx: &mut PlayContext) {
    cx.open_menu(menu.map_message(Message::Course));
}
