//! The dialogs that look at all saved games. A job reads those, and the dialog opens when it ends.

use gridwise::{Cancel, Cancelled};
use ratatui::text::Line;

use super::message::{Message, PlayContext};
use super::{Play, menus};
use crate::config::Config;
use crate::store::{Row, Statistics, Store};
use crate::tui::jobs::Job;
use crate::tui::overlays::{Menu, Page};
use crate::tui::screen::Screen;
use crate::tui::text;

/// A page of statistics that is narrower than this has no charts.
const WIDTH_FOR_CHARTS: usize = 55;

/// A dialog that is ready to open.
pub enum Dialog {
    Menu(Menu<Message>),
    Statistics(Statistics),
}

impl Play {
    pub(super) fn list_games(&mut self, cx: &mut PlayContext) {
        let read = |store: &Store, cancel: &Cancel| {
            Ok(Dialog::Menu(menus::saved_games(&store.list(cancel)?)))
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
    let mut lines: Vec<_> =
        statistics.rows(width >= WIDTH_FOR_CHARTS).into_iter().map(line).collect();
    if !statistics.problems.is_empty() {
        let problems = menus::summarize_problems(&statistics.problems);
        lines.extend(text::wrap(&problems, width, config.theme.warning));
    }
    lines
}
