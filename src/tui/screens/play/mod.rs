//! The Play screen: a game, which drills or a review can cover for a while.

mod browsing;
mod course;
mod cursor;
mod dailies;
mod learning;
mod menus;
mod message;
mod movement;
mod new_game;
mod panel;
mod review;
mod rules;
mod session;
mod spoilers;
mod start;
mod switching;

use std::time::{Duration, Instant};

use gridwise::formats::Notation;
use gridwise::general::{DigitSet, GameState, Position, Puzzle};
use jiff::ZonedDateTime;
use ratatui::text::Span;

use crate::config::Action;
use crate::game::{self, Game, Spoiler, Topic, Unplayable};
use crate::store::Store;
use crate::tui::canvas::Canvas;
use crate::tui::jobs::Job;
use crate::tui::overlays::Menu;
use crate::tui::screen::{Click, Screen};
use crate::tui::shown::ShownPuzzle;
use crate::tui::tab::Tab;
use crate::tui::widgets::Board;
use course::{Learner, Practice};
pub use message::Message;
use message::{NewGameMenu, NextGame, PlayContext};
use review::ReviewView;
use session::Session;
pub use start::GameStart;

/// How often a save that failed is tried again.
const SAVE_RETRY_INTERVAL: Duration = Duration::from_secs(1);

pub struct Play {
    store: Store,
    /// The current game.
    session: Option<Session>,
    activity: Option<Activity>,
    /// The job that generates a puzzle for a new game.
    new_puzzle: Option<Job<Option<Game>>>,
    /// The job that solves a puzzle that was opened, so that it can be played.
    check: Option<Job<Result<Game, Unplayable>>>,
    /// The job that reads the saved games, for a dialog about them.
    listing: Option<Job<Option<browsing::Dialog>>>,
    /// The job that reads which dailies were played, for the menu for a new game.
    ticks: Option<browsing::TicksJob>,
    seen_on_solve: Vec<spoilers::SeenPuzzle>,
    learner: Learner,
    /// The job that finds the puzzle for a topic of the course.
    course_puzzle: Option<Job<Option<(Topic, Puzzle)>>>,
    /// Whether the player seems never to have played, and has not yet begun to.
    is_offering_rules: bool,
    visible: bool,
}

/// What can cover the game. The game's clock stops meanwhile.
enum Activity {
    Practice(Box<Practice>),
    Review(Box<ReviewView>),
}

impl Play {
    pub fn new() -> Self {
        Self::with_store(Store::open_default())
    }

    pub fn with_store(store: Store) -> Self {
        Self {
            learner: Learner::new(&store),
            store,
            session: None,
            activity: None,
            new_puzzle: None,
            check: None,
            listing: None,
            ticks: None,
            seen_on_solve: Vec::new(),
            course_puzzle: None,
            is_offering_rules: false,
            visible: false,
        }
    }

    /// The start of the question to ask before quitting, if something that the player did could not
    /// be saved.
    pub fn unsaved_work_menu(&self) -> Option<Menu<Message>> {
        match self.session.as_ref().is_some_and(Session::has_unsaved_moves) {
            true => Some(menus::unsaved_moves()),
            false => self.learner.unsaved_warning().map(course::menus::unsaved_progress),
        }
    }

    /// The game's position as a line of text, if it has unsaved moves.
    pub fn unsaved_position(&self) -> Option<String> {
        let board = self.session.as_ref().filter(|game| game.has_unsaved_moves())?.game().board();
        Some(Notation::Line.write_record(&board.to_record()).trim_end().to_owned())
    }

    /// When to save again, if the last save failed. That holds whether or not Play is visible.
    pub fn next_save_attempt(&self) -> Option<Instant> {
        let has_failed = self.session.as_ref().is_some_and(Session::is_unsaved)
            || self.learner.unsaved_warning().is_some();
        has_failed.then(|| Instant::now() + SAVE_RETRY_INTERVAL)
    }

    /// Waits until all that was saved is on the disk.
    pub fn sync(&mut self, cx: &mut PlayContext) {
        if let Some(session) = &mut self.session {
            session.sync(cx);
        }
        self.learner.sync();
    }

    fn set_activity(&mut self, activity: Option<Activity>, cx: &mut PlayContext) {
        self.activity = activity;
        self.set_visible(self.visible, cx);
    }

    fn start_review(&mut self, cx: &mut PlayContext) {
        let Some(session) = &mut self.session else {
            return cx.notify("There is no game to review.");
        };
        session.set_visible(false, cx.now);
        session.note_seen(Spoiler::Review, cx);
        session.save(cx);
        let review = ReviewView::new(session.game().clone(), cx);
        self.set_activity(Some(Activity::Review(Box::new(review))), cx);
    }

    pub fn is_in_drills(&self) -> bool {
        matches!(self.activity, Some(Activity::Practice(_)))
    }

    fn is_making_puzzle(&self) -> bool {
        self.new_puzzle.is_some() || self.course_puzzle.is_some()
    }

    fn is_waiting(&self) -> bool {
        self.listing.is_some() || self.is_making_puzzle() || self.check.is_some()
    }

    /// The digits of the board on show.
    pub fn digits(&self) -> DigitSet {
        let puzzle = match &self.activity {
            Some(Activity::Practice(practice)) => practice.puzzle(),
            _ => self.session.as_ref().map(|session| session.game().puzzle().clone()),
        };
        puzzle.map(|puzzle| puzzle.rules().digits()).unwrap_or_default()
    }

    /// The position of the game on show, unless it is solved. No step would hold on a board with a
    /// mistake, so that gives the last one before it.
    pub fn position_to_solve(&mut self, cx: &mut PlayContext) -> Option<Position> {
        let session = self.session.as_mut().filter(|_| self.activity.is_none())?;
        session.note_seen(Spoiler::Solve, cx);
        let game = session.game();
        if !game.mistakes().is_empty() {
            cx.warn("Your board has a mistake, so this is the position just before it.");
        }
        (!game.is_solved()).then(|| game.history().last_correct_board().position())
    }

    /// Cancels the job that the user is waiting for, or else leaves practice or review.
    fn cancel(&mut self, cx: &mut PlayContext) {
        if self.is_waiting() {
            (self.listing, self.new_puzzle, self.check) = (None, None, None);
            self.course_puzzle = None;
        } else {
            self.set_activity(None, cx);
        }
        if self.session.is_none() && self.activity.is_none() {
            self.resume(cx);
        }
    }
}

impl Screen for Play {
    type Message = Message;

    fn handle_action(&mut self, action: Action, cx: &mut PlayContext) {
        self.learner.read_once();
        let is_waiting = self.is_waiting();
        let is_handled = match (&mut self.activity, &mut self.session) {
            _ if is_waiting && action == Action::Cancel => false,
            (Some(Activity::Practice(_)), _) => self.handle_drill_action(action, cx),
            (Some(Activity::Review(review)), _) => review.handle_action(action, cx),
            (None, Some(session)) => session.handle_action(action, cx),
            (None, None) => false,
        };
        match action {
            _ if is_handled => {}
            Action::Cancel => self.cancel(cx),
            Action::NewGame | Action::Confirm => {
                self.handle_message(Message::Choose(NewGameMenu::First), cx)
            }
            Action::Review => self.start_review(cx),
            Action::Practice => self.open_course(cx),
            Action::Open => self.list_games(0, cx),
            Action::Calendar => self.show_calendar(ZonedDateTime::now().date(), cx),
            Action::Statistics => self.show_statistics(cx),
            Action::Share if let Some(session) = &self.session => session.share(cx),
            _ if self.activity.is_some() => {
                let back = cx.config.keys.label(Action::Cancel);
                cx.notify(format!("That key is for your game. {back} goes back to it."));
            }
            _ => {}
        }
        // A job that the action started may have finished already.
        self.poll_jobs(cx);
    }

    fn handle_click(&mut self, click: Click, cx: &mut PlayContext) {
        match (&mut self.activity, &mut self.session) {
            (Some(Activity::Practice(practice)), _) => practice.handle_click(click),
            (None, Some(session)) => session.handle_click(click, cx),
            _ => {}
        }
    }

    fn handle_message(&mut self, message: Message, cx: &mut PlayContext) {
        self.ticks = None;
        match message {
            Message::Choose(which) => self.choose_new_game(which, cx),
            Message::Daily(variety, daily) => self.open_daily(variety, daily, cx),
            Message::Calendar(day) => self.show_calendar(day, cx),
            Message::ChooseDaily(day, played) => cx.open_menu(dailies::day_menu(day, &played)),
            Message::PutAway(id, place) => self.put_away(&id, place, cx),
            Message::ListPutAway => self.list_put_away(cx),
            Message::Statistics => self.show_statistics(cx),
            Message::NewGame(variety, level) => self.new_game(variety, level, cx),
            Message::Load(id) => {
                cx.show_screen(Tab::Play);
                self.switch_or_ask(NextGame::Saved(id), cx);
            }
            Message::Tool(tool) => self.session.iter_mut().for_each(|game| game.use_tool(tool)),
            Message::KeepGame => {}
            Message::AbandonFor(next) => self.switch(next, cx),
            Message::Course(message) => self.handle_course_message(message, cx),
        }
        self.poll_jobs(cx);
    }

    fn poll_jobs(&mut self, cx: &mut PlayContext) {
        if let Some(game) = Job::take_finished(&mut self.new_puzzle).flatten() {
            match game.daily() {
                Some(_) => self.switch_or_ask(NextGame::New(Box::new(game)), cx),
                // The menu for a new game has already warned of any unsaved moves.
                None => self.switch(NextGame::New(Box::new(game)), cx),
            }
        }
        if let Some(game) = Job::take_finished(&mut self.check) {
            self.start_checked(game, cx);
        }
        self.poll_listing(cx);
        self.poll_ticks(cx);
        self.poll_course_jobs(cx);
        if let Some(session) = &mut self.session {
            session.poll_jobs(cx);
        }
        match &mut self.activity {
            Some(Activity::Practice(practice)) => practice.poll_jobs(&mut self.learner, cx),
            Some(Activity::Review(review)) => review.poll_job(),
            None => {}
        }
    }

    fn open(&mut self, puzzle: Puzzle, cx: &mut PlayContext) {
        self.check_and_start(GameState::new(puzzle), cx);
    }

    fn set_visible(&mut self, visible: bool, cx: &mut PlayContext) {
        // The player has gone on to something else, whose keys a late dialog would take.
        self.listing.take_if(|_| self.visible && !visible);
        self.visible = visible;
        if let Some(session) = &mut self.session {
            session.set_visible(visible && self.activity.is_none(), cx.now);
        }
    }

    fn tick(&mut self, cx: &mut PlayContext) -> Option<Instant> {
        self.session.as_mut()?.tick(cx.now)
    }

    fn save(&mut self, cx: &mut PlayContext) {
        // The course goes first: a game that is saved as won is not resumed, so after a kill
        // between the two saves the course would never learn of the win.
        self.save_course();
        if let Some(session) = &mut self.session {
            session.save(cx);
            session.look_up_win(&self.store, cx);
        }
    }

    fn shown_puzzle(&self) -> Option<ShownPuzzle> {
        if let Some(Activity::Practice(practice)) = &self.activity {
            return practice.puzzle().map(ShownPuzzle::new);
        }
        let game = self.session.as_ref()?.game();
        let (solution, rating) = (game.checker().solution().copied(), game.rating());
        let has_changed = *game.board() != game::Board::new(game.puzzle());
        let position = has_changed.then(|| game.board().to_record());
        Some(ShownPuzzle { position, solution, rating, ..ShownPuzzle::new(game.puzzle().clone()) })
    }

    fn draw(&self, canvas: &mut Canvas) {
        match (&self.activity, &self.session) {
            (Some(Activity::Practice(practice)), _) => practice.draw(&self.learner, canvas),
            (Some(Activity::Review(review)), _) => review.draw(canvas),
            (None, Some(session)) => {
                self.draw_course_news(session, canvas);
                session.draw(canvas);
            }
            (None, None) => Board::blank().draw(canvas),
        }
        if let Some(warning) = self.learner.unsaved_warning().filter(|_| self.is_in_drills()) {
            canvas.status(Span::styled(warning, canvas.theme.warning));
        }
        if self.is_making_puzzle() {
            canvas.status("Making a puzzle…");
        } else if self.check.is_some() {
            let cancel = canvas.config.keys.label(Action::Cancel);
            canvas.status(format!("Solving the puzzle, to check your moves… {cancel} cancels."));
        } else if self.listing.is_some() {
            canvas.status("Reading your games…");
        }
    }
}
