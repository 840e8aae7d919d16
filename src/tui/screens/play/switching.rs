//! Changing the current game: resuming one, loading one from the list, or starting a new one.

use gridwise::Cancel;
use gridwise::general::GameState;
use gridwise::general::generate::Variety;
use gridwise::logic::Level;

use super::message::{CourseMessage, DrillSet, Message, NextGame, PlayContext};
use super::session::Session;
use super::start::GameStart;
use super::{Play, menus, new_game};
use crate::config::Action;
use crate::game::{Daily, Event, Game, Unplayable};
use crate::store::{self, GameId, Journal, Loaded};
use crate::tui::screen::Screen;

impl Play {
    pub fn start(&mut self, start: GameStart, cx: &mut PlayContext) {
        match start {
            GameStart::Resume => {
                self.is_offering_rules = !self.store.has_achievements();
                self.resume(cx);
            }
            GameStart::Game(game) => self.switch_or_ask(NextGame::New(game), cx),
            GameStart::Unchecked(state) => self.check_and_start(*state, cx),
            GameStart::Course => {
                self.resume(cx);
                self.open_course(cx);
            }
            GameStart::Practice(technique) => {
                let drills = CourseMessage::Drill(DrillSet::One(technique));
                self.handle_message(Message::Course(drills), cx);
            }
        }
    }

    pub(super) fn resume(&mut self, cx: &mut PlayContext) {
        let mut problems = Vec::new();
        match self.store.last_unfinished(None, &mut problems) {
            Some(loaded) => self.begin_session(loaded, cx),
            None => self.new_game(Variety::default(), cx.config.play.level, cx),
        }
        warn_of(&problems, cx);
    }

    /// Goes to another game, or first asks if that would lose moves of the current one.
    pub(super) fn switch_or_ask(&mut self, next: NextGame, cx: &mut PlayContext) {
        self.save(cx);
        let Some(unsaved) = self.session.as_ref().filter(|game| game.has_unsaved_moves()) else {
            return self.switch(next, cx);
        };
        match next {
            // It is the current game, and its file is out of date.
            NextGame::Saved(id) if unsaved.id() == Some(&id) => self.set_activity(None, cx),
            _ => cx.open_menu(menus::unsaved_moves().item("Lose it", Message::AbandonFor(next))),
        }
    }

    pub(super) fn switch(&mut self, next: NextGame, cx: &mut PlayContext) {
        self.is_offering_rules &= self.session.is_none();
        self.save(cx);
        match next {
            NextGame::New(game) => match game.daily() {
                Some(daily) => self.start_daily(daily, *game, cx),
                None => self.start_game(*game, cx),
            },
            NextGame::Saved(id) => {
                if let Some(loaded) = self.load(&id, cx) {
                    self.begin_session(loaded, cx);
                }
            }
        }
    }

    /// A daily is played once: if it has a saved game, solved or not, that opens in place of `new`.
    fn start_daily(&mut self, daily: Daily, new: Game, cx: &mut PlayContext) {
        let saved = self.store.game_of_daily(daily, new.puzzle());
        let Some(mut loaded) = saved.and_then(|id| self.load(&id, cx)) else {
            return self
                .begin_session(Loaded { game: new, journal: Journal::new(&self.store) }, cx);
        };
        if loaded.game.daily().is_none() {
            loaded.game.record(loaded.game.score().time, Event::Daily(daily));
        }
        self.begin_session(loaded, cx);
    }

    /// Starts a game. If it has no progress and the same puzzle has an unfinished game, that one is
    /// resumed instead, because a user who lost their connection will repeat the command that they
    /// began with.
    fn start_game(&mut self, game: Game, cx: &mut PlayContext) {
        let mut problems = Vec::new();
        let has_no_progress = game.log().is_empty();
        let earlier =
            has_no_progress.then(|| self.store.last_unfinished(Some(game.puzzle()), &mut problems));
        let loaded = earlier.flatten();
        if loaded.as_ref().is_some_and(|loaded| loaded.game.history().has_moves()) {
            let restart = cx.config.keys.label(Action::Restart);
            cx.notify(format!("You had begun this puzzle. {restart} starts it over."));
        } else if let Some(warning) = game.puzzle().missing_rules_warning() {
            cx.warn(warning);
        } else if game.checker().solution().is_none() {
            cx.warn("This puzzle has more than one solution. Any of them wins.");
        } else if game.puzzle().is_sukaku() {
            cx.notify("This is a Sukaku: each cell takes one of the digits noted in it.");
        }
        let loaded = loaded.unwrap_or_else(|| Loaded { game, journal: Journal::new(&self.store) });
        self.begin_session(loaded, cx);
        warn_of(&problems, cx);
    }

    fn begin_session(&mut self, loaded: Loaded, cx: &mut PlayContext) {
        if let Some(session) = &mut self.session {
            session.set_visible(false, cx.now);
            session.save(cx);
        }
        self.session = Some(Session::new(loaded, cx));
        (self.new_puzzle, self.check, self.course_puzzle) = (None, None, None);
        self.set_activity(None, cx);
        self.mark_game_if_seen(cx);
    }

    pub(super) fn new_game(&mut self, variety: Variety, level: Level, cx: &mut PlayContext) {
        self.make_puzzle(move |cancel| new_game::generate(&variety, level, cancel), cx);
    }

    pub(super) fn open_daily(&mut self, variety: Variety, daily: Daily, cx: &mut PlayContext) {
        let make = move |cancel: &Cancel| {
            let generated = daily.generate(&variety, cancel)?;
            daily.game(generated.puzzle(), Some(generated.solution()))
        };
        self.make_puzzle(make, cx);
    }

    fn make_puzzle(
        &mut self,
        make: impl FnOnce(&Cancel) -> Option<Game> + Send + 'static,
        cx: &mut PlayContext,
    ) {
        (self.check, self.course_puzzle) = (None, None);
        self.new_puzzle = Some(cx.jobs.spawn(make).wait_briefly());
        self.poll_jobs(cx);
    }

    pub(super) fn check_and_start(&mut self, state: GameState, cx: &mut PlayContext) {
        self.new_puzzle = None;
        let job = cx.jobs.spawn(move |cancel| Game::with_progress(&state, cancel));
        self.check = Some(job.wait_briefly());
        self.poll_jobs(cx);
    }

    pub(super) fn start_checked(&mut self, game: Result<Game, Unplayable>, cx: &mut PlayContext) {
        match game {
            Ok(game) => self.switch_or_ask(NextGame::New(Box::new(game)), cx),
            Err(why) => {
                if self.session.is_none() && self.activity.is_none() {
                    self.resume(cx);
                }
                cx.warn(format!("That puzzle can't be played: {why}."));
            }
        }
    }

    fn load(&self, id: &GameId, cx: &mut PlayContext) -> Option<Loaded> {
        let mut problems = Vec::new();
        self.store.bring_back(id);
        let loaded = self.store.load(id, &mut problems);
        warn_of(&problems, cx);
        loaded
    }

    /// Takes a game off the list, and shows the list again at this place. If it is the game in
    /// hand, the one before it is resumed.
    pub(super) fn put_away(&mut self, id: &GameId, place: usize, cx: &mut PlayContext) {
        self.save(cx);
        let in_hand = self.session.as_ref().filter(|session| session.id() == Some(id));
        if in_hand.is_some_and(Session::has_unsaved_moves) {
            return cx.warn("That game has moves that are not saved, so it stays.");
        }
        if let Err(error) = self.store.put_away(id) {
            return cx
                .warn(format!("That game can't be put away: {}.", store::short_cause(&error)));
        }
        cx.notify("The game is put away. Nothing was deleted.");
        if in_hand.is_some() {
            self.session = None;
            self.resume(cx);
        }
        self.list_games(place, cx);
    }
}

pub(super) fn warn_of(problems: &[String], cx: &mut PlayContext) {
    if !problems.is_empty() {
        cx.warn(menus::summarize_problems(problems));
    }
}
