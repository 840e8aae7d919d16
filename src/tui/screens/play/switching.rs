//! Changing the current game: resuming one, loading one from the list, or starting a new one.

use gridwise::general::GameState;
use gridwise::general::generate::Variety;
use gridwise::logic::Level;

use super::message::{Message, NextGame, PlayContext};
use super::session::Session;
use super::start::GameStart;
use super::{Play, menus, new_game};
use crate::config::Action;
use crate::game::{Game, Unplayable};
use crate::store::{GameId, Journal, Loaded};
use crate::tui::screen::Screen;

impl Play {
    pub fn start(&mut self, start: GameStart, cx: &mut PlayContext) {
        match start {
            GameStart::Resume => self.resume(cx),
            GameStart::Game(game) => self.switch_or_ask(NextGame::New(game), cx),
            GameStart::Unchecked(state) => self.check_and_start(*state, cx),
            GameStart::Practice(technique) => self.handle_message(Message::Practice(technique), cx),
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
        self.save(cx);
        match next {
            NextGame::New(game) => self.start_game(*game, cx),
            NextGame::Saved(id) => self.load(&id, cx),
        }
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
        (self.new_puzzle, self.check) = (None, None);
        self.set_activity(None, cx);
    }

    pub(super) fn new_game(&mut self, variety: Variety, level: Level, cx: &mut PlayContext) {
        self.check = None;
        self.new_puzzle = Some(
            cx.jobs.spawn(move |cancel| new_game::generate(&variety, level, cancel)).wait_briefly(),
        );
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

    fn load(&mut self, id: &GameId, cx: &mut PlayContext) {
        let mut problems = Vec::new();
        if let Some(loaded) = self.store.load(id, &mut problems) {
            self.begin_session(loaded, cx);
        }
        warn_of(&problems, cx);
    }
}

fn warn_of(problems: &[String], cx: &mut PlayContext) {
    if !problems.is_empty() {
        cx.warn(menus::summarize_problems(problems));
    }
}
