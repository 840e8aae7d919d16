//! Practicing one technique, a position at a time.

use gridwise::Cancel;
use gridwise::general::{Candidate, Cell, Puzzle, practice_on};
use gridwise::logic::{Ladder, Technique};
use ratatui::style::Style;
use ratatui::text::Span;

use super::cursor::{Cursor, CursorResponse};
use super::message::PlayContext;
use super::rules;
use crate::config::Action;
use crate::game::{Answer, Color, Drill, Judgment};
use crate::tui::canvas::Canvas;
use crate::tui::jobs::Job;
use crate::tui::screen::Click;
use crate::tui::widgets::{Board, Explanation};

pub struct Practice {
    technique: Technique,
    round: Option<Round>,
    /// The job that finds the next position.
    next_drill: Option<Job<Option<Drill>>>,
    /// How many earlier positions were finished, and how many of those the player solved at the
    /// first try without a hint.
    finished: u32,
    solved: u32,
}

/// One position, and the player's progress on it.
struct Round {
    drill: Drill,
    /// The job that finds all the drill's right answers.
    completion: Option<Job<Option<Drill>>>,
    /// A true answer that can't be judged until that job has finished.
    undecided: Option<Answer>,
    cursor: Cursor,
    colors: [Option<u8>; Cell::COUNT],
    /// Whether a digit key places that digit, rather than eliminating it.
    is_placing: bool,
    had_help_or_miss: bool,
    phase: Phase,
}

enum Phase {
    /// The player is looking for the step. `feedback` says what was wrong with the last try, and
    /// `clue` says where to look, once a hint was asked for.
    Searching {
        feedback: Option<String>,
        clue: Option<Explanation>,
    },
    Over {
        is_right: bool,
        explanation: Explanation,
    },
}

impl Practice {
    pub fn new(technique: Technique, cx: &mut PlayContext) -> Self {
        let mut practice =
            Self { technique, round: None, next_drill: None, finished: 0, solved: 0 };
        practice.start_next_round(cx);
        practice
    }

    pub fn technique(&self) -> Technique {
        self.technique
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        Some(self.round.as_ref()?.drill.position().puzzle())
    }

    /// Returns whether the action means something in practice.
    pub fn handle_action(&mut self, action: Action, cx: &mut PlayContext) -> bool {
        match (action, &mut self.round) {
            (Action::Lesson, _) => cx.open_lesson(self.technique),
            (Action::Confirm, _) => self.start_next_round(cx),
            (_, Some(round)) => return round.handle_action(action, cx),
            (_, None) => return false,
        }
        true
    }

    pub fn handle_click(&mut self, click: Click) {
        if let Some(round) = &mut self.round {
            round.cursor.handle_click(click);
        }
    }

    pub fn poll_jobs(&mut self, cx: &mut PlayContext) {
        match Job::take_finished(&mut self.next_drill) {
            Some(Some(drill)) => self.round = Some(Round::new(drill, cx)),
            Some(None) => cx.warn(format!("No {} turned up.", self.technique.title())),
            None => {}
        }
        if let Some(round) = &mut self.round {
            round.poll_job();
        }
    }

    fn start_next_round(&mut self, cx: &mut PlayContext) {
        (self.solved, self.finished) = self.tally();
        self.round = None;
        let technique = self.technique;
        self.next_drill =
            Some(cx.jobs.spawn(move |cancel| find_drill(technique, cancel)).wait_briefly());
    }

    /// How many positions were solved unaided, and how many were finished, including this one.
    fn tally(&self) -> (u32, u32) {
        let over = self.round.as_ref().filter(|round| matches!(round.phase, Phase::Over { .. }));
        let is_solved = over.is_some_and(|round| !round.had_help_or_miss);
        (self.solved + u32::from(is_solved), self.finished + u32::from(over.is_some()))
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let tally = match self.tally() {
            (_, 0) => String::new(),
            (solved, finished) => format!("{solved}/{finished}"),
        };
        canvas.pair(Span::styled("Practice", canvas.theme.title), tally);
        canvas.gap();
        let Some(round) = &self.round else {
            Board::blank().draw(canvas);
            if self.next_drill.is_some() {
                canvas.text("Finding a position…", canvas.theme.dim);
            }
            return canvas
                .key_hints(&[(&[Action::Cancel], "leave"), (&[Action::Confirm], "try again")]);
        };
        round.draw(canvas);
    }
}

fn find_drill(technique: Technique, cancel: &Cancel) -> Option<Drill> {
    let position = practice_on(Ladder::NEWEST, technique, rand::random(), cancel).ok()??;
    Drill::new(technique, position, cancel).ok()?
}

impl Round {
    fn new(drill: Drill, cx: &mut PlayContext) -> Self {
        let partial = drill.clone();
        Self {
            completion: Some(
                cx.jobs.spawn(move |cancel| partial.with_all_steps(cancel).ok()).wait_briefly(),
            ),
            undecided: None,
            is_placing: drill.model_answer().eliminations().is_empty(),
            cursor: Cursor::new(drill.position().rules()),
            drill,
            colors: [None; Cell::COUNT],
            had_help_or_miss: false,
            phase: Phase::Searching { feedback: None, clue: None },
        }
    }

    fn poll_job(&mut self) {
        if let Some(drill) = Job::take_finished(&mut self.completion).flatten() {
            self.drill = drill;
            if let (Some(answer), Phase::Searching { .. }) = (self.undecided, &self.phase) {
                self.answer(answer);
            }
        }
    }

    fn handle_action(&mut self, action: Action, cx: &mut PlayContext) -> bool {
        match self.cursor.handle_action(action, self.drill.position().empty_cells()) {
            CursorResponse::Handled => return true,
            CursorResponse::SetColor(color) => {
                for cell in self.cursor.targets() {
                    self.colors[cell.index()] = color.map(Color::index);
                }
                return true;
            }
            CursorResponse::Unhandled => {}
        }
        match (action, &mut self.phase) {
            (Action::Digit(_) | Action::Hint, Phase::Over { .. }) => {
                cx.notify(format!("{} brings another.", cx.config.keys.label(Action::Confirm)));
            }
            (_, Phase::Over { explanation, .. }) => return explanation.handle_action(action),
            (Action::Digit(digit), _) => {
                let kind = if self.is_placing { Answer::Place } else { Answer::Eliminate };
                self.answer(kind(Candidate::new(self.cursor.cell(), digit)));
            }
            (Action::Hint, _) => self.hint(),
            (Action::Notes, _) if self.drill.has_both_kinds() => self.is_placing = !self.is_placing,
            (Action::Notes, _) => cx.notify("No need: just press the digit."),
            (_, Phase::Searching { clue, .. }) => {
                return clue.as_mut().is_some_and(|c| c.handle_action(action));
            }
        }
        true
    }

    fn answer(&mut self, answer: Answer) {
        let title = self.drill.technique().title();
        let (Candidate { cell, digit }, is, is_not) = match answer {
            Answer::Place(candidate) => (candidate, "is", "is not"),
            Answer::Eliminate(candidate) => (candidate, "is not", "is"),
        };
        let judgment = self.drill.judge(answer);
        self.undecided = matches!(judgment, Judgment::Undecided).then_some(answer);
        self.had_help_or_miss |= matches!(judgment, Judgment::Unproven | Judgment::False);
        let words = match judgment {
            Judgment::Follows(step) => {
                self.phase = Phase::Over { is_right: true, explanation: Explanation::new(&step) };
                return;
            }
            Judgment::Unproven => format!("True, {cell} {is} {digit}, but no {title} shows that."),
            Judgment::Undecided => {
                format!("True, {cell} {is} {digit}. Does it follow? Working it out…")
            }
            Judgment::False => format!("No: {cell} {is_not} {digit}."),
            Judgment::NoSuchCandidate => format!("{cell} has no candidate {digit}."),
        };
        if let Phase::Searching { feedback, .. } = &mut self.phase {
            *feedback = Some(words);
        }
    }

    /// The first hint says where to look, and the second gives the answer.
    fn hint(&mut self) {
        let step = self.drill.model_answer();
        self.had_help_or_miss = true;
        self.phase = match self.phase {
            Phase::Searching { clue: None, .. } => {
                Phase::Searching { feedback: None, clue: Some(Explanation::plain("", step.clue())) }
            }
            _ => Phase::Over { is_right: false, explanation: Explanation::new(step) },
        };
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mut board =
            Board { colors: self.colors, ..Board::from_position(self.drill.position()) };
        self.cursor.add_to_board(&mut board);
        let (lesson, leave): (&[_], &[_]) = (&[Action::Lesson], &[Action::Cancel]);
        let explanation = match &self.phase {
            Phase::Searching { feedback, clue } => {
                self.draw_task(feedback.as_deref(), clue.is_some(), canvas);
                canvas.key_hints(&[
                    (&[Action::Hint], if clue.is_some() { "answer" } else { "hint" }),
                    (leave, "leave"),
                    (lesson, "lesson"),
                    (&[Action::Highlight], "highlight"),
                    (&[Action::Confirm], "skip"),
                ]);
                clue.as_ref()
            }
            Phase::Over { is_right, explanation } => {
                if *is_right {
                    canvas.line(Span::styled("Right!", canvas.theme.good));
                }
                board.cursor = None;
                canvas.key_hints(&[
                    (&[Action::Confirm], "another"),
                    (leave, "leave"),
                    (lesson, "lesson"),
                ]);
                Some(explanation)
            }
        };
        board.picture = explanation.map(Explanation::picture);
        board.draw(canvas);
        explanation.inspect(|explanation| explanation.draw(canvas));
        self.cursor.draw_status(canvas);
    }

    fn draw_task(&self, feedback: Option<&str>, has_clue: bool, canvas: &mut Canvas) {
        canvas.text(self.drill.technique().title(), canvas.theme.accent);
        let task = match self.is_placing {
            true => "Find one. Go to the cell that it solves, and press the digit.",
            false => "Find one. Go to a candidate that it removes, and press that digit.",
        };
        // The smallest panel has no space for the task beside feedback or a clue.
        if !(canvas.is_small() && (feedback.is_some() || has_clue)) {
            canvas.text(task, Style::new());
        }
        if self.drill.has_both_kinds() {
            let other = if self.is_placing { "remove one" } else { "place one" };
            canvas.key_list(&[(&[Action::Notes], other)]);
        }
        canvas.gap();
        if let Some(words) = feedback {
            canvas.text(words, canvas.theme.warning);
            canvas.gap();
        }
        let position = self.drill.position();
        if !position.rules().is_classic() && !has_clue {
            rules::draw_brief(&position.puzzle(), canvas.rows_left() / 2, canvas);
            canvas.gap();
            rules::draw_rules_at(self.cursor.cell(), position, canvas);
        }
    }
}
