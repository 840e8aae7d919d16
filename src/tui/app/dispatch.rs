//! Carrying out what screens request, and passing on what dialogs and jobs send back.

use gridwise::Cancel;
use gridwise::formats::Record;
use gridwise::general::Puzzle;

use super::App;
use super::message::{Effect, Message};
use crate::game::Checker;
use crate::tui::jobs::Job;
use crate::tui::notice::Notice;
use crate::tui::overlays::{Draft, Lesson, Overlay};
use crate::tui::screen::{Context, Request, Screen};
use crate::tui::screens::play::GameStart;
use crate::tui::tab::Tab;
use crate::tui::transfer::{self, FileCommand};

impl App {
    /// Carries out the waiting requests, and any that they lead to.
    pub(super) fn run_requests(&mut self) -> Option<Effect> {
        let mut effect = None;
        while let Some(request) = self.requests.pop_front() {
            match request {
                Request::ShowNotice(notice) => self.notice = Some(notice),
                Request::OpenMenu(menu) => self.overlays.push(Overlay::Menu(menu)),
                Request::RefreshMenu(newer) => {
                    if let Some(Overlay::Menu(menu)) = self.overlays.last_mut() {
                        menu.refresh(newer);
                    }
                }
                Request::OpenCalendar(calendar) => self.overlays.push(Overlay::Calendar(calendar)),
                Request::OpenPrompt(prompt) => self.overlays.push(Overlay::Prompt(prompt)),
                Request::OpenPage(page) => self.overlays.push(Overlay::Page(page)),
                Request::OpenLesson(topic, sequel) => {
                    let lesson = Lesson::new(topic, sequel, &self.jobs);
                    self.overlays.push(Overlay::Lesson(Box::new(lesson)));
                }
                Request::ShowScreen(tab) => {
                    self.play_has_started |= tab == Tab::Play;
                    self.show_screen(tab);
                }
                Request::OpenPuzzle(tab, puzzle) => self.open_puzzle(tab, *puzzle),
                Request::Copy { text, offer } => {
                    let mut notice = format!("Copied, if your terminal allows it:\n{text}");
                    notice.extend(offer.map(|offer| format!("\n{offer}")));
                    self.notice = Some(Notice::plain(notice));
                    effect = Some(Effect::Copy(text));
                }
            }
        }
        effect
    }

    /// Gives a dialog's answer to whoever opened the dialog.
    pub(super) fn dispatch(&mut self, message: Message) -> Option<Effect> {
        match message {
            Message::Play(message) => {
                on_screen!(self.play, Play, |play, cx| play.handle_message(message, cx));
            }
            Message::Solve(message) => {
                on_screen!(self.solve, Solve, |solve, cx| solve.handle_message(message, cx));
            }
            Message::Generate(message) => {
                on_screen!(self.generate, Generate, |form, cx| form.handle_message(message, cx));
            }
            Message::File(command) => self.run_file_command(command),
            Message::Quit => return Some(Effect::Quit),
        }
        None
    }

    /// Lets the owner of each job take its progress and its result.
    pub(super) fn poll_jobs(&mut self) {
        for tab in Tab::ALL {
            on_screen!(self, tab, |screen, cx| screen.poll_jobs(cx));
        }
        for overlay in &mut self.overlays {
            if let Overlay::Editor(editor) = overlay {
                editor.poll_jobs();
            }
        }
        if let Some(command) = Job::take_finished(&mut self.file_job) {
            self.run_file_command(command);
        }
    }

    pub(super) fn run_file_command(&mut self, command: FileCommand) {
        match command {
            FileCommand::Read(path) => {
                let job = self.jobs.spawn(move |cancel| transfer::read_file(&path, cancel));
                self.file_job = Some(job);
            }
            FileCommand::Open(record) => self.open_record(&record),
            // Saving is not left to a job, so that quitting right afterward can't lose the file.
            FileCommand::Save { path, puzzle, may_replace } => {
                let paper = self.config.paper;
                self.run_file_command(transfer::save(path, puzzle, may_replace, paper));
            }
            FileCommand::Ask(menu) => {
                self.overlays.push(Overlay::Menu(menu.map_message(Message::File)));
            }
            FileCommand::Report(notice) => self.notice = Some(notice),
        }
    }

    /// Opens a puzzle that the user has typed into the editor and accepted.
    pub(super) fn open_typed_puzzle(&mut self, puzzle: Puzzle) {
        self.editor_draft = Draft::default();
        self.open_puzzle(self.screen_for_imports(), puzzle);
    }

    /// Opens a puzzle from a file or a paste. A classic one with no solution goes to the editor, to
    /// be corrected. A variant may take long to solve, so that is left to the screen's job.
    fn open_record(&mut self, record: &Record) {
        let state = record.game_state();
        let puzzle = &state.puzzle;
        if let Some(editor) = self.editor().filter(|_| Draft::can_hold(puzzle)) {
            return editor.set_draft(puzzle.into());
        }
        let is_quick = record.is_classic();
        let fault = is_quick.then(|| Checker::new(puzzle.clone(), &Cancel::new()).err()).flatten();
        match (fault, self.screen_for_imports()) {
            (Some(why), _) if puzzle.is_sukaku() => {
                self.notice = Some(Notice::warning(format!("That Sukaku can't be opened: {why}.")));
            }
            (Some(_), _) => self.open_editor(puzzle.into()),
            (None, Tab::Play) => {
                self.start_play(GameStart::Unchecked(Box::new(state)));
                self.show_screen(Tab::Play);
            }
            (None, tab) => self.open_puzzle(tab, state.puzzle),
        }
    }

    /// The screen on which a typed, pasted or opened puzzle appears.
    fn screen_for_imports(&self) -> Tab {
        if self.tab == Tab::Solve { Tab::Solve } else { Tab::Play }
    }
}
