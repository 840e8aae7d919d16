//! What the app and a screen expect of each other.
//!
//! A screen changes its own state in answer to actions, clicks, messages, jobs and time, and asks
//! for anything else through its [`Context`]. For each batch of events the app calls the handlers,
//! then [`Screen::tick`], then [`Screen::save`], and only then [`Screen::draw`].

use std::time::Instant;

use crate::game::Topic;
use gridwise::general::{Cell, Puzzle};

use super::canvas::Canvas;
use super::jobs::Jobs;
use super::layout::PANEL_WIDTH;
use super::notice::Notice;
use super::overlays::{Calendar, Menu, OpenPrompt, Page, Prompt, Sequel};
use super::shown::ShownPuzzle;
use super::tab::Tab;
use crate::config::{Action, Config};

pub trait Screen {
    /// What the screen's menus and prompts send back to it.
    type Message;

    /// How many columns its panel needs. A wider panel may leave only a board without pencil marks.
    const PANEL_WIDTH: u16 = PANEL_WIDTH;

    /// Handles a key. The app itself handles the actions of the group `General`, except that
    /// `Confirm` and `Cancel` come here and `Open` always goes to Play.
    fn handle_action(&mut self, action: Action, cx: &mut Context<Self::Message>);

    fn handle_click(&mut self, _click: Click, _cx: &mut Context<Self::Message>) {}

    /// Handles a click on what it drew as [`Target::Row`](super::click::Target::Row).
    fn handle_row_click(&mut self, _row: usize, _cx: &mut Context<Self::Message>) {}

    /// Handles the answer from one of its menus or prompts, even if the screen is hidden.
    fn handle_message(&mut self, message: Self::Message, cx: &mut Context<Self::Message>);

    /// Takes the progress and results of its jobs. It is called on every screen, visible or not,
    /// whenever any job has something new.
    fn poll_jobs(&mut self, cx: &mut Context<Self::Message>);

    /// Opens a puzzle that was typed, pasted, read from a file or sent from another screen.
    fn open(&mut self, _puzzle: Puzzle, _cx: &mut Context<Self::Message>) {}

    /// Says that the screen has become visible or hidden. It starts hidden, and is hidden by another
    /// screen, a dialog, a window that is too small, a suspension, or the end of the program.
    fn set_visible(&mut self, _visible: bool, _cx: &mut Context<Self::Message>) {}

    /// Advances clocks and animations to `cx.now`, and returns when the next frame is due. It is
    /// called before each frame while the screen is visible.
    fn tick(&mut self, _cx: &mut Context<Self::Message>) -> Option<Instant> {
        None
    }

    /// Stores whatever has changed. It is called before each frame, visible or not, and at the end.
    fn save(&mut self, _cx: &mut Context<Self::Message>) {}

    /// The puzzle that the screen is showing, if any.
    fn shown_puzzle(&self) -> Option<ShownPuzzle>;

    fn draw(&self, canvas: &mut Canvas);
}

/// The left mouse button on a cell.
#[derive(Clone, Copy, Debug)]
pub struct Click {
    pub cell: Cell,
    /// The mouse was dragged here, or clicked with Ctrl, Alt or Shift held.
    pub extend: bool,
}

/// What a screen asks of the app. Its menus and prompts answer with a message of type `M`.
pub enum Request<M> {
    ShowNotice(Notice),
    OpenMenu(Menu<M>),
    RefreshMenu(Menu<M>),
    OpenCalendar(Calendar<M>),
    OpenPrompt(OpenPrompt<M>),
    OpenPage(Page),
    OpenLesson(Topic, Option<Sequel<M>>),
    ShowScreen(Tab),
    OpenPuzzle(Tab, Box<Puzzle>),
    /// Put `text` on the clipboard. `offer` is a sentence about what else could be copied.
    Copy {
        text: String,
        offer: Option<String>,
    },
}

impl<M: 'static> Request<M> {
    /// Wraps the messages of a menu or prompt, so that the app knows which screen they are for.
    pub fn map_message<N: 'static>(self, wrap: fn(M) -> N) -> Request<N> {
        match self {
            Self::ShowNotice(notice) => Request::ShowNotice(notice),
            Self::OpenMenu(menu) => Request::OpenMenu(menu.map_message(wrap)),
            Self::RefreshMenu(menu) => Request::RefreshMenu(menu.map_message(wrap)),
            Self::OpenCalendar(calendar) => Request::OpenCalendar(calendar.map_message(wrap)),
            Self::OpenPrompt(prompt) => Request::OpenPrompt(prompt.map_message(wrap)),
            Self::OpenPage(page) => Request::OpenPage(page),
            Self::OpenLesson(topic, sequel) => {
                Request::OpenLesson(topic, sequel.map(|sequel| sequel.map_message(wrap)))
            }
            Self::ShowScreen(tab) => Request::ShowScreen(tab),
            Self::OpenPuzzle(tab, puzzle) => Request::OpenPuzzle(tab, puzzle),
            Self::Copy { text, offer } => Request::Copy { text, offer },
        }
    }
}

/// What a screen can use while it handles an event. Its requests are carried out afterward.
pub struct Context<'a, M> {
    pub config: &'a Config,
    pub jobs: &'a Jobs,
    pub now: Instant,
    requests: Vec<Request<M>>,
}

impl<'a, M> Context<'a, M> {
    pub fn new(config: &'a Config, jobs: &'a Jobs) -> Self {
        Self { config, jobs, now: Instant::now(), requests: Vec::new() }
    }

    pub fn into_requests(self) -> Vec<Request<M>> {
        self.requests
    }

    /// Shows a line in the footer until the next key.
    pub fn notify(&mut self, text: impl Into<String>) {
        self.requests.push(Request::ShowNotice(Notice::plain(text)));
    }

    /// Like [`Self::notify`], for something that went wrong.
    pub fn warn(&mut self, text: impl Into<String>) {
        self.requests.push(Request::ShowNotice(Notice::warning(text)));
    }

    /// Opens a menu. The message of the chosen item comes to [`Screen::handle_message`].
    pub fn open_menu(&mut self, menu: Menu<M>) {
        self.requests.push(Request::OpenMenu(menu));
    }

    /// Brings a menu's rows up to date, if it is still open.
    pub fn refresh_menu(&mut self, menu: Menu<M>) {
        self.requests.push(Request::RefreshMenu(menu));
    }

    pub fn open_calendar(&mut self, calendar: Calendar<M>) {
        self.requests.push(Request::OpenCalendar(calendar));
    }

    /// Asks for a line of text. If `parse` refuses it, the prompt stays open and shows why.
    pub fn open_prompt(
        &mut self,
        prompt: Prompt,
        parse: impl Fn(&str) -> Result<M, String> + 'static,
    ) {
        self.requests.push(Request::OpenPrompt(prompt.open(parse)));
    }

    /// Shows text that may need scrolling.
    pub fn open_page(&mut self, page: Page) {
        self.requests.push(Request::OpenPage(page));
    }

    /// Teaches a technique, with a worked example on the board.
    pub fn open_lesson(&mut self, topic: impl Into<Topic>) {
        self.requests.push(Request::OpenLesson(topic.into(), None));
    }

    /// Opens a lesson that leads on to something, if it is read to its end.
    pub fn open_lesson_before(&mut self, topic: Topic, sequel: Sequel<M>) {
        self.requests.push(Request::OpenLesson(topic, Some(sequel)));
    }

    /// Puts text on the clipboard. It is shown too, since some terminals ignore the request.
    pub fn copy(&mut self, text: impl Into<String>) {
        self.requests.push(Request::Copy { text: text.into(), offer: None });
    }

    /// Brings a screen to the front.
    pub fn show_screen(&mut self, tab: Tab) {
        self.requests.push(Request::ShowScreen(tab));
    }

    /// Opens a puzzle on a screen, and brings that screen to the front.
    pub fn open_puzzle(&mut self, tab: Tab, puzzle: Puzzle) {
        self.requests.push(Request::OpenPuzzle(tab, Box::new(puzzle)));
    }
}
