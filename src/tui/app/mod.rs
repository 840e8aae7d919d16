//! The app holds the three screens and the dialogs over them. It decides which of them gets each
//! event, and what is drawn.

/// Evaluates `$body` with one screen and a context for it, and queues the requests that it makes.
/// The screen is given as a `Tab`, or as a field and the name of its tab. This is a macro because
/// each screen has its own message type.
macro_rules! on_screen {
    ($app:ident, $tab:expr, |$screen:ident, $cx:ident| $body:expr) => {
        match $tab {
            Tab::Play => on_screen!($app.play, Play, |$screen, $cx| $body),
            Tab::Solve => on_screen!($app.solve, Solve, |$screen, $cx| $body),
            Tab::Generate => on_screen!($app.generate, Generate, |$screen, $cx| $body),
        }
    };
    ($app:ident.$field:ident, $tab:ident, |$screen:ident, $cx:ident| $body:expr) => {{
        let $screen = &mut $app.$field;
        let mut context = Context::new(&$app.config, &$app.jobs);
        let $cx = &mut context;
        let result = $body;
        let requests = context.into_requests().into_iter();
        $app.requests.extend(requests.map(|request| request.map_message(Message::$tab)));
        result
    }};
}

mod dispatch;
mod draw;
mod export;
mod input;
mod message;
mod mouse;
mod quit;
mod settings;

use std::collections::VecDeque;
use std::time::Instant;

use gridwise::general::{DigitSet, Puzzle};
use ratatui::layout::Size;

use super::board_image::{PixelScreen, Placement};
use super::click::Targets;
use super::jobs::{Job, Jobs};
use super::layout::BoardView;
use super::notice::Notice;
use super::overlays::{Draft, Editor, Overlay};
use super::screen::{Context, Request, Screen};
use super::screens::generate::Generate;
use super::screens::play::{GameStart, Play};
use super::screens::solve::Solve;
use super::shown::ShownPuzzle;
use super::start::Start;
use super::tab::Tab;
use super::transfer::FileCommand;
use crate::config::{Config, Scope, TerminalColors};
use crate::spec::PuzzleSpec;
pub use message::Effect;
use message::Message;

/// No more of a terminal than this is used, so that a false size can't take much memory.
const MAX_TERMINAL_SIZE: Size = Size::new(500, 200);

pub struct App {
    config: Config,
    size: Size,
    /// What the board in the last frame needed of the layout.
    board_view: BoardView,
    /// This is set if the board can be an image.
    pixel_screen: Option<PixelScreen>,
    /// Where the cells were in the last frame, if its board was an image.
    image_placement: Option<Placement>,
    /// What clicks meant in the last frame.
    targets: Targets,
    /// Whether the last click was on no target. A drag from a button or a menu selects no cells.
    is_dragging_on_board: bool,
    play: Play,
    solve: Solve,
    generate: Generate,
    /// The screen in front.
    tab: Tab,
    /// The screen that was last told that it is visible.
    visible_tab: Option<Tab>,
    /// Play loads a game only when it is first shown.
    play_has_started: bool,
    overlays: Vec<Overlay<Message>>,
    /// Whether the top dialog asks about quitting with unsaved moves.
    is_asking_to_quit: bool,
    notice: Option<Notice>,
    /// What was in the editor when it was closed without accepting. It is there again next time.
    editor_draft: Draft,
    /// The job that is reading a file.
    file_job: Option<Job<FileCommand>>,
    jobs: Jobs,
    /// What the screens have asked for and the app has not yet done.
    requests: VecDeque<Request<Message>>,
}

impl App {
    pub fn new(config: Config, jobs: Jobs, size: Size, start: Start) -> Self {
        let mut app = Self {
            config,
            size,
            board_view: BoardView::default(),
            pixel_screen: None,
            image_placement: None,
            targets: Targets::default(),
            is_dragging_on_board: true,
            play: Play::new(),
            solve: Solve::default(),
            generate: Generate::new(PuzzleSpec::default()),
            tab: Tab::Play,
            visible_tab: None,
            play_has_started: false,
            overlays: Vec::new(),
            is_asking_to_quit: false,
            notice: None,
            editor_draft: Draft::default(),
            file_job: None,
            jobs,
            requests: VecDeque::new(),
        };
        app.resize(size);
        app.start(start);
        app.run_requests();
        app
    }

    fn start(&mut self, start: Start) {
        match start {
            Start::Play(start) => self.start_play(start),
            Start::Solve { puzzle, method } => {
                (self.tab, self.solve) = (Tab::Solve, Solve::new(method));
                match puzzle {
                    Some(puzzle) => self.open_puzzle(Tab::Solve, *puzzle),
                    None => self.open_editor(Draft::default()),
                }
            }
            Start::Generate(spec) => {
                (self.tab, self.generate) = (Tab::Generate, Generate::new(spec));
            }
        }
    }

    fn start_play(&mut self, start: GameStart) {
        self.play_has_started = true;
        on_screen!(self.play, Play, |play, cx| play.start(start, cx));
    }

    pub fn resize(&mut self, size: Size) {
        self.size = Size::new(
            size.width.min(MAX_TERMINAL_SIZE.width),
            size.height.min(MAX_TERMINAL_SIZE.height),
        );
    }

    /// Takes in what is known of the terminal by now.
    pub fn adapt_to(&mut self, colors: TerminalColors, pixel_screen: Option<PixelScreen>) {
        if colors != self.config.terminal_colors {
            self.config.set_terminal_colors(colors);
        }
        self.pixel_screen = pixel_screen;
    }

    /// Brings the screens up to date for a frame, and saves. Returns when the next frame is due.
    pub fn prepare_frame(&mut self) -> Option<Instant> {
        self.update_visibility();
        let next_frame =
            self.visible_tab.and_then(|tab| on_screen!(self, tab, |screen, cx| screen.tick(cx)));
        self.save();
        if self.requests.is_empty() {
            return next_frame.into_iter().chain(self.play.next_save_attempt()).min();
        }
        self.run_requests();
        self.update_visibility();
        Some(Instant::now())
    }

    /// Hides the screen, which stops a game's clock, saves, and waits until all is on the disk. It
    /// is called before the program ends or is suspended.
    pub fn hide_and_save(&mut self) {
        self.set_visible_tab(None);
        self.save();
        on_screen!(self.play, Play, |play, cx| play.sync(cx));
    }

    fn save(&mut self) {
        if self.tab == Tab::Solve
            && let Some((puzzle, solution)) = self.solve.revealed_puzzle()
        {
            on_screen!(self.play, Play, |play, cx| play.note_seen_on_solve(puzzle, solution, cx));
        }
        for tab in Tab::ALL {
            on_screen!(self, tab, |screen, cx| screen.save(cx));
        }
    }

    /// Where the next key goes.
    fn scope(&self) -> Scope {
        if self.overlays.is_empty() { self.tab.scope() } else { Scope::Dialog }
    }

    /// The digits of the board that the user is typing into, if there is one.
    fn typed_digits(&self) -> DigitSet {
        match (self.overlays.iter().rfind(|overlay| overlay.fills_screen()), self.tab) {
            (Some(Overlay::Editor(editor)), _) => editor.draft.shape().digits(),
            (None, Tab::Play) => self.play.digits(),
            _ => DigitSet::EMPTY,
        }
    }

    /// Tells the screens which of them is visible, and the keymap which scope to label keys for.
    fn update_visibility(&mut self) {
        self.config.keys.set_scope(self.scope());
        self.config.keys.set_digits(self.typed_digits());
        let is_uncovered = self.overlays.is_empty() && self.layout().is_some();
        self.set_visible_tab(is_uncovered.then_some(self.tab));
    }

    /// Tells the screens concerned when a different one, or none, becomes visible.
    fn set_visible_tab(&mut self, wanted: Option<Tab>) {
        if self.visible_tab != wanted {
            for (tab, visible) in [(self.visible_tab, false), (wanted, true)] {
                let Some(tab) = tab else { continue };
                on_screen!(self, tab, |screen, cx| screen.set_visible(visible, cx));
            }
            self.visible_tab = wanted;
        }
    }

    /// Brings a screen to the front.
    fn show_screen(&mut self, tab: Tab) {
        self.close_all_dialogs();
        if tab == Tab::Play && !self.play_has_started {
            self.start_play(GameStart::Resume);
        }
        self.tab = tab;
    }

    fn open_puzzle(&mut self, tab: Tab, puzzle: Puzzle) {
        self.play_has_started |= tab == Tab::Play;
        match self.generate.daily_game(&puzzle).filter(|_| tab == Tab::Play) {
            Some(game) => self.start_play(GameStart::Game(Box::new(game))),
            None => on_screen!(self, tab, |screen, cx| screen.open(puzzle, cx)),
        }
        self.show_screen(tab);
    }

    /// The shown puzzle, if the editor can hold it.
    fn editable_puzzle(&self) -> Option<Puzzle> {
        self.shown_puzzle().map(|shown| shown.puzzle).filter(Draft::can_hold)
    }

    fn open_editor(&mut self, draft: Draft) {
        let editor = Editor::new(draft, self.editable_puzzle(), &self.jobs);
        self.overlays.push(Overlay::Editor(Box::new(editor)));
    }

    fn close_dialog(&mut self) {
        self.is_asking_to_quit = false;
        if let Some(Overlay::Editor(editor)) = self.overlays.pop() {
            self.editor_draft = editor.into_draft();
        }
    }

    fn close_all_dialogs(&mut self) {
        while !self.overlays.is_empty() {
            self.close_dialog();
        }
    }

    /// The editor, if it is the top dialog.
    fn editor(&mut self) -> Option<&mut Editor> {
        match self.overlays.last_mut()? {
            Overlay::Editor(editor) => Some(editor),
            _ => None,
        }
    }

    /// The puzzle in the editor, or else on the screen in front.
    fn shown_puzzle(&self) -> Option<ShownPuzzle> {
        match (self.overlays.last(), self.tab) {
            (Some(Overlay::Editor(editor)), _) => Some(ShownPuzzle::new(editor.puzzle().clone())),
            (_, Tab::Play) => self.play.shown_puzzle(),
            (_, Tab::Solve) => self.solve.shown_puzzle(),
            (_, Tab::Generate) => self.generate.shown_puzzle(),
        }
    }
}
