//! The dialogs that look at all saved games. A job reads those, and the dialog opens when it ends.

use gridwise::{Cancel, Cancelled};
use jiff::ZonedDateTime;
use jiff::civil::Date;
use ratatui::text::Line;

use super::message::{Message, NewGameMenu, PlayContext};
use super::new_game::{self, Today};
use super::{Play, dailies, menus};
use crate::config::Config;
use crate::store::{Dailies, Row, Statistics, Store};
use crate::tui::jobs::Job;
use crate::tui::overlays::{Menu, Page};
use crate::tui::screen::Screen;
use crate::tui::text;

/// Today's dailies are nearly always among this many latest games, which are quick to read.
const LATEST_GAMES: usize = 30;

/// A job that reports today's dailies as far as the latest games tell, and then as all games do.
pub type TicksJob = Job<Option<Today>, Today>;

/// A dialog that is ready to open.
pub enum Dialog {
    Menu(Menu<Message>),
    Statistics(Statistics),
    Calendar(Dailies, Date),
}

impl Play {
    /// The first menu opens at once. Its ticks and the streak follow when the games have been read.
    pub(super) fn choose_new_game(&mut self, which: NewGameMenu, cx: &mut PlayContext) {
        let now = ZonedDateTime::now().datetime();
        let unknown = Today { date: now.date(), played: Vec::new(), streak: 0 };
        if matches!(which, NewGameMenu::First) {
            self.save(cx);
            let store = self.store.clone();
            self.ticks = Some(cx.jobs.spawn_with_progress(move |worker| {
                let read = |count| store.list_latest(count, &worker.cancel).ok();
                let today = |dailies: &Dailies, streak| Today {
                    date: now.date(),
                    played: dailies.on(now.date()).to_vec(),
                    streak,
                };
                worker.report(today(&Dailies::of(&read(LATEST_GAMES)?), 0));
                let all = Dailies::of(&read(usize::MAX)?);
                Some(today(&all, all.streak(now)))
            }));
        }
        cx.open_menu(new_game::menu(which, self.session.as_ref(), &unknown, cx.config));
    }

    pub(super) fn poll_ticks(&mut self, cx: &mut PlayContext) {
        let so_far = self.ticks.as_ref().and_then(|job| job.take_progress().pop());
        if let Some(today) = Job::take_finished(&mut self.ticks).flatten().or(so_far) {
            let session = self.session.as_ref();
            cx.refresh_menu(new_game::menu(NewGameMenu::First, session, &today, cx.config));
        }
    }

    /// Opens the menu of games, on the one at this place in it.
    pub(super) fn list_games(&mut self, place: usize, cx: &mut PlayContext) {
        let read = move |store: &Store, cancel: &Cancel| {
            Ok(Dialog::Menu(menus::saved_games(&store.list(cancel)?, place)))
        };
        self.listing = Some(self.read_games(read, cx).wait_briefly());
    }

    pub(super) fn list_put_away(&mut self, cx: &mut PlayContext) {
        let read = |store: &Store, cancel: &Cancel| {
            Ok(Dialog::Menu(menus::games_put_away(&store.list(cancel)?)))
        };
        self.listing = Some(self.read_games(read, cx).wait_briefly());
    }

    pub(super) fn show_calendar(&mut self, day: Date, cx: &mut PlayContext) {
        let read = move |store: &Store, cancel: &Cancel| {
            Ok(Dialog::Calendar(Dailies::of(&store.list(cancel)?), day))
        };
        self.listing = Some(self.read_games(read, cx).wait_briefly());
    }

    pub(super) fn show_statistics(&mut self, cx: &mut PlayContext) {
        let read = |store: &Store, cancel: &Cancel| {
            Statistics::read(store, cancel).map(Dialog::Statistics)
        };
        self.listing = Some(self.read_games(read, cx));
    }

    fn read_games(
        &mut self,
        read: impl FnOnce(&Store, &Cancel) -> Result<Dialog, Cancelled> + Send + 'static,
        cx: &mut PlayContext,
    ) -> Job<Option<Dialog>> {
        self.save(cx);
        let store = self.store.clone();
        cx.jobs.spawn(move |cancel| read(&store, cancel).ok())
    }

    pub(super) fn poll_listing(&mut self, cx: &mut PlayContext) {
        match Job::take_finished(&mut self.listing).flatten() {
            Some(Dialog::Menu(menu)) => cx.open_menu(menu),
            Some(Dialog::Statistics(statistics)) => {
                let lines = move |width, config: &Config| page_lines(&statistics, width, config);
                cx.open_page(Page::new("Statistics", lines));
            }
            Some(Dialog::Calendar(played, day)) => cx.open_calendar(dailies::calendar(played, day)),
            None => {}
        }
    }
}

fn page_lines(statistics: &Statistics, width: usize, config: &Config) -> Vec<Line<'static>> {
    let line = |row| match row {
        Row::Heading(text) => Line::styled(text, config.theme.title),
        Row::Text(text) => Line::raw(text),
        Row::Note(text) => Line::styled(text, config.theme.dim),
        Row::Gap => Line::default(),
    };
    let mut lines: Vec<_> = statistics.rows(width).into_iter().map(line).collect();
    if !statistics.problems.is_empty() {
        let problems = menus::summarize_problems(&statistics.problems);
        lines.extend(text::wrap(&problems, width, config.theme.warning));
    }
    lines
}
