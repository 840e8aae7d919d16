//! One drill: a position, the player's tries at it, and what they are told.

use gridwise::general::{Candidate, Cell, Puzzle};
use gridwise::logic::{Chapter, Technique};
use ratatui::style::Style;
use ratatui::text::Span;

use crate::config::Action;
use crate::game::course::Outcome;
use crate::game::{Answer, Color, Drill, Judgment};
use crate::tui::canvas::Canvas;
use crate::tui::click::{ClickableLine, Target};
use crate::tui::jobs::Job;
use crate::tui::screen::Click;
use crate::tui::screens::play::cursor::{Cursor, CursorResponse};
use crate::tui::screens::play::message::PlayContext;
use crate::tui::screens::play::rules;
use crate::tui::widgets::{Board, Explanation};

pub struct Round {
    drill: Drill,
    /// The job that finds all the drill's right answers.
    completion: Option<Job<Option<Drill>>>,
    /// A true answer that can't be judged until that job has finished.
    undecided: Option<Answer>,
    /// Whether the player has been told the technique.
    is_named: bool,
    cursor: Cursor,
    colors: [Option<u8>; Cell::COUNT],
    /// Singles are found by scanning, and candidates would give them away.
    shows_candidates: bool,
    /// Whether a digit key places that digit, rather than eliminating it.
    is_placing: bool,
    /// Whether a digit has been tried that its cell can't hold. The first may be a slip of the hand.
    has_slipped: bool,
    /// The first right answer, wrong answer or hint settles it, for that technique.
    outcome: Option<(Technique, Outcome)>,
    is_outcome_taken: bool,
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
        technique: Technique,
        is_right: bool,
        explanation: Explanation,
    },
}

impl Round {
    pub fn new(drill: Drill, is_named: bool, cx: &mut PlayContext) -> Self {
        let partial = drill.clone();
        Self {
            completion: Some(
                cx.jobs.spawn(move |cancel| partial.with_all_steps(cancel).ok()).wait_briefly(),
            ),
            undecided: None,
            is_named,
            cursor: Cursor::new(drill.position().rules()),
            colors: [None; Cell::COUNT],
            shows_candidates: drill.technique().chapter() != Some(Chapter::Singles),
            is_placing: drill.is_placing(),
            has_slipped: false,
            outcome: None,
            is_outcome_taken: false,
            phase: Phase::Searching { feedback: None, clue: None },
            drill,
        }
    }

    pub fn puzzle(&self) -> Puzzle {
        self.drill.position().puzzle()
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over { .. })
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome.map(|(_, outcome)| outcome)
    }

    /// The outcome and its technique, the first time that it is asked for after it is settled.
    pub fn take_outcome(&mut self) -> Option<(Technique, Outcome)> {
        self.outcome.filter(|_| !std::mem::replace(&mut self.is_outcome_taken, true))
    }

    pub fn poll_job(&mut self) {
        if let Some(drill) = Job::take_finished(&mut self.completion).flatten() {
            self.drill = drill;
            if let (Some(answer), Phase::Searching { .. }) = (self.undecided, &self.phase) {
                self.answer(answer);
            }
        }
    }

    pub fn handle_click(&mut self, click: Click) {
        self.cursor.handle_click(click);
    }

    /// Returns whether the action means something here.
    pub fn handle_action(&mut self, action: Action, cx: &mut PlayContext) -> bool {
        self.cursor.wraps = cx.config.play.wraps;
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
            (Action::FillNotes, _) => self.shows_candidates = !self.shows_candidates,
            (Action::Lesson, Phase::Over { technique, .. }) => cx.open_lesson(*technique),
            (Action::Digit(_) | Action::Hint, Phase::Over { .. }) => {
                cx.notify(format!("{} goes on.", cx.config.keys.label(Action::Confirm)));
            }
            (_, Phase::Over { explanation, .. }) => return explanation.handle_action(action),
            (Action::Lesson, _) if self.is_named => cx.open_lesson(self.drill.technique()),
            (Action::Lesson, _) => cx.notify("The lesson opens once the technique is named."),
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

    fn miss(&mut self) {
        self.outcome.get_or_insert((self.drill.technique(), Outcome::Missed));
    }

    fn answer(&mut self, answer: Answer) {
        let judgment = self.drill.judge(answer);
        self.undecided = matches!(judgment, Judgment::Undecided).then_some(answer);
        match &judgment {
            Judgment::Follows(step) => {
                let (technique, explanation) = (step.technique(), Explanation::new(step));
                self.outcome.get_or_insert((technique, Outcome::Clean));
                self.phase = Phase::Over { technique, is_right: true, explanation };
                return;
            }
            Judgment::Unproven | Judgment::False => self.miss(),
            Judgment::NoSuchCandidate if self.has_slipped && !self.shows_candidates => self.miss(),
            Judgment::NoSuchCandidate => self.has_slipped = true,
            Judgment::Undecided => {}
        }
        let words = self.feedback(answer, &judgment);
        if let Phase::Searching { feedback, .. } = &mut self.phase {
            *feedback = Some(words);
        }
    }

    /// What is wrong with an answer. It never says which digit a cell does hold, unless the player
    /// has just said so themselves.
    fn feedback(&self, answer: Answer, judgment: &Judgment) -> String {
        let name = if self.is_named { self.drill.technique().title() } else { "technique here" };
        let (Answer::Place(candidate) | Answer::Eliminate(candidate)) = answer;
        let Candidate { cell, digit } = candidate;
        match (judgment, answer) {
            (Judgment::NoSuchCandidate, _) => self.why_no_candidate(candidate),
            (Judgment::False, Answer::Place(_)) => {
                format!("No: nothing puts {digit} in {cell}. Try again.")
            }
            (Judgment::False, Answer::Eliminate(_)) => {
                format!("No: nothing removes {digit} from {cell}. Try again.")
            }
            (Judgment::Undecided, _) => "True. Does it follow? Working it out…".to_owned(),
            (_, Answer::Place(_)) => format!("True, {cell} is {digit}, but no {name} shows that."),
            (_, Answer::Eliminate(_)) => {
                format!("True, {cell} is not {digit}, but no {name} shows that.")
            }
        }
    }

    fn why_no_candidate(&self, Candidate { cell, digit }: Candidate) -> String {
        let position = self.drill.position();
        let mut peers = position.rules().peers(cell).iter();
        match peers.find(|&peer| position.grid().get(peer) == Some(digit)) {
            _ if position.grid().get(cell).is_some() => format!("{cell} is filled already."),
            Some(peer) => format!("{cell} has no candidate {digit}: it sees the one in {peer}."),
            None => format!("{cell} has no candidate {digit}."),
        }
    }

    /// The first hint says where to look, the next names the technique if it has not been named,
    /// and the last gives the answer.
    fn hint(&mut self) {
        self.miss();
        let (technique, step) = (self.drill.technique(), self.drill.model_answer());
        match &mut self.phase {
            Phase::Searching { feedback, clue: clue @ None } => {
                (*feedback, *clue) = (None, Some(Explanation::plain("", step.clue())));
            }
            _ if !self.is_named => self.is_named = true,
            phase => {
                let explanation = Explanation::new(step);
                *phase = Phase::Over { technique, is_right: false, explanation };
            }
        }
    }

    /// `next` says what follows this round.
    pub fn draw(&self, next: &str, canvas: &mut Canvas) {
        let mut board =
            Board { colors: self.colors, ..Board::from_position(self.drill.position()) };
        if !self.shows_candidates {
            board.notes.fill(Default::default());
        }
        self.cursor.add_to_board(&mut board);
        let (lesson, leave): (&[_], &[_]) = (&[Action::Lesson], &[Action::Cancel]);
        let explanation = match &self.phase {
            Phase::Searching { feedback, clue } => {
                self.draw_task(feedback.as_deref(), clue.is_some(), canvas);
                let hint = match (clue, self.is_named) {
                    (None, _) => "hint",
                    (Some(_), false) => "name it",
                    (Some(_), true) => "answer",
                };
                let mut hints: Vec<(&[_], _)> = vec![(&[Action::Hint], hint), (leave, "leave")];
                hints.extend(self.is_named.then_some((lesson, "lesson")));
                hints.push((&[Action::Highlight], "highlight"));
                hints.push((&[Action::Confirm], "skip"));
                canvas.key_hints(&hints);
                clue.as_ref()
            }
            Phase::Over { is_right, explanation, .. } => {
                if *is_right {
                    canvas.line(Span::styled("Right!", canvas.theme.good));
                }
                board.cursor = None;
                canvas.key_hints(&[
                    (&[Action::Confirm], next),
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
        let title = if self.is_named { self.drill.technique().title() } else { "The next step" };
        canvas.text(title, canvas.theme.accent);
        let task = match (self.is_named, self.is_placing) {
            (true, true) => "Find one. Go to the cell that it solves, and press the digit.",
            (true, false) => "Find one. Go to a candidate that it removes, and press that digit.",
            (false, true) => "Go to a cell that you can solve, and press the digit.",
            (false, false) => "Go to a candidate that you can remove, and press that digit.",
        };
        // The smallest panel has no space for the task beside feedback or a clue.
        if !(canvas.is_small() && (feedback.is_some() || has_clue)) {
            canvas.text(task, Style::new());
        }
        self.draw_digits(canvas);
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

    /// The digits, for a mouse to press.
    fn draw_digits(&self, canvas: &mut Canvas) {
        let digits = self.drill.position().rules().digits();
        let gap = if canvas.width() >= 2 * digits.len() { " " } else { "" };
        let mut line = ClickableLine::default();
        for digit in digits {
            let label = Span::styled(format!("{digit}{gap}"), canvas.theme.key);
            line.push_target(label, Target::Action(Action::Digit(digit)));
        }
        canvas.clickable_line(&line);
    }
}
