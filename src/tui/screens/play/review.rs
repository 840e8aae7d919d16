//! Going through a game again, a move at a time.

use gridwise::general::{Cell, CellSet};
use gridwise::logic::Technique;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::message::PlayContext;
use super::panel::{self, cell_names, counted, plain_explanation};
use crate::config::Action;
use crate::game::{
    Checker, Correction, Event, Flag, Game, Hint, MarkKind, Moment, Move, Review, clock_text,
};
use crate::tui::canvas::Canvas;
use crate::tui::jobs::Job;
use crate::tui::widgets::{Board, Explanation};

pub struct ReviewView {
    job: Option<Job<Option<Review>>>,
    review: Option<Review>,
    checker: Checker,
    /// The index of the moment that is shown. One past the last stands for the conclusion.
    index: usize,
    explanation: Explanation,
    /// At a mistake, the job that finds the reason for the right digit, and then that reason.
    correction_job: Option<Job<Option<Correction>>>,
    correction: Option<Correction>,
}

impl ReviewView {
    pub fn new(game: Game, cx: &mut PlayContext) -> Self {
        let checker = game.checker().clone();
        let job = cx.jobs.spawn(move |cancel| Review::of(&game, cancel).ok()).wait_briefly();
        let explanation = plain_explanation("", "Looking through the game…", CellSet::EMPTY);
        Self {
            job: Some(job),
            review: None,
            checker,
            index: 0,
            explanation,
            correction_job: None,
            correction: None,
        }
    }

    pub fn poll_job(&mut self) {
        if let Some(review) = Job::take_finished(&mut self.job) {
            self.review = review;
            self.go_to(0);
        }
        if let Some(correction) = Job::take_finished(&mut self.correction_job).flatten() {
            self.explanation = Explanation::new(&correction.step);
            self.correction = Some(correction);
        }
    }

    /// The technique of the shown stall, hint or correction. At the conclusion, it is the one to practice.
    pub fn technique(&self) -> Option<Technique> {
        let review = self.review.as_ref()?;
        match review.moments.get(self.index) {
            _ if let Some(correction) = &self.correction => Some(correction.step.technique()),
            Some(moment) => moment.flag.as_ref()?.technique(),
            None => review.practice,
        }
    }

    /// Returns whether the action means something in a review.
    pub fn handle_action(&mut self, action: Action, cx: &mut PlayContext) -> bool {
        let Some(Review { moments, .. }) = &self.review else { return false };
        let (here, end) = (self.index, moments.len());
        let is_flagged = |&index: &usize| moments[index].flag.is_some();
        let target = match action {
            Action::Left | Action::Undo => here.saturating_sub(1),
            Action::Right | Action::Redo | Action::ToggleCell => end.min(here + 1),
            Action::Up => (0..here).rfind(is_flagged).unwrap_or(0),
            Action::Down | Action::Confirm => (here + 1..end).find(is_flagged).unwrap_or(end),
            Action::First => 0,
            Action::Last => end,
            Action::Lesson => {
                self.technique().inspect(|&technique| cx.open_lesson(technique));
                return true;
            }
            _ => return self.explanation.handle_action(action),
        };
        self.go_to(target);
        self.look_for_correction(cx);
        true
    }

    /// At a mistake, it reasons from the last board that had none.
    fn look_for_correction(&mut self, cx: &PlayContext) {
        let Some(Review { moments, .. }) = &self.review else { return };
        if let Some(Moment { flag: Some(Flag::Mistake(cell)), .. }) = moments.get(self.index)
            && let Some(right) = moments[..self.index].iter().rfind(|m| m.mistakes.is_empty())
        {
            let (cell, board, checker) = (*cell, right.board.clone(), self.checker.clone());
            let find = move |cancel: &_| Correction::find(cell, &board, &checker, cancel).ok()?;
            self.correction_job = Some(cx.jobs.spawn(find).wait_briefly());
        }
    }

    fn go_to(&mut self, index: usize) {
        let Some(review) = &self.review else { return };
        (self.index, self.correction_job, self.correction) = (index, None, None);
        self.explanation = match review.moments.get(index) {
            Some(_) if index == 0 => plain_explanation("", overview(review), CellSet::EMPTY),
            Some(moment) => explain(moment),
            None => conclusion(review),
        };
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let title = Span::styled("Review", canvas.theme.title);
        let Some(Review { moments, .. }) = &self.review else {
            Board::blank().draw(canvas);
            canvas.line(title);
            self.explanation.draw(canvas);
            return canvas.key_hints(&[(&[Action::Cancel], "cancel")]);
        };
        let moment = &moments[self.index.min(moments.len() - 1)];
        canvas.pair(title, clock_text(moment.time));
        canvas.line(timeline(moments, self.index, canvas));
        canvas.gap();
        let mut board = panel::board_from_game(&moment.board);
        board.mistakes = moment.mistakes.digits;
        board.picture = Some(self.explanation.picture());
        let flag = moment.flag.as_ref().filter(|_| self.index < moments.len());
        if let Some(Flag::Stall { length, missed }) = flag {
            canvas.text(&format!("Stalled for {}", clock_text(*length)), canvas.theme.warning);
            if let Some(hint) = missed {
                panel::show_premises(hint, &moment.board.position(), &mut board);
            }
        }
        if let Some(&Flag::Mistake(cell)) = flag {
            self.draw_mistake(cell, moment, canvas);
        }
        if let Some(Correction { position, .. }) = &self.correction {
            board = Board { picture: board.picture, ..Board::from_position(position) };
        }
        board.draw(canvas);
        self.explanation.draw(canvas);
        let mut hints: Vec<(&[Action], _)> = vec![
            (&[Action::Cancel], "leave"),
            (&[Action::Left, Action::Right], "step"),
            (&[Action::Up, Action::Down], "skip to ! ? ~"),
        ];
        if self.technique().is_some() {
            let learn: [(&[Action], _); 2] =
                [(&[Action::Practice], "practice"), (&[Action::Lesson], "lesson")];
            let at = if self.index == moments.len() { 1 } else { hints.len() };
            hints.splice(at..at, learn);
        }
        canvas.key_hints(&hints);
    }

    /// What was done and what is right. The explanation below it gives the reason.
    fn draw_mistake(&self, cell: Cell, moment: &Moment, canvas: &mut Canvas) {
        let (mut words, _) = moment.event.as_ref().map(describe_event).unwrap_or_default();
        let clashes = self.checker.clashes(&moment.board);
        if let Some(clash) = clashes.iter().find(|clash| clash.cells.contains(cell)) {
            words += &format!(" {}", panel::clash_sentence(clash));
        }
        if let Some(digit) = self.checker.right_digit(cell) {
            words += &format!(" The right digit in {cell} is {digit}.");
        }
        canvas.line(Span::styled("Mistake", canvas.theme.error));
        canvas.text(&words, Style::new());
        let remark = match &self.correction {
            _ if self.correction_job.is_some() => "Working out why…".to_owned(),
            Some(Correction { steps_before: 0, .. }) => "It was there to see:".to_owned(),
            Some(Correction { steps_before, .. }) => {
                format!("No single showed it yet. {} later:", counted(*steps_before, "step"))
            }
            None => return,
        };
        canvas.gap();
        canvas.text(&remark, canvas.theme.dim);
    }
}

fn sign(flag: &Flag) -> char {
    match flag {
        Flag::Hint(_) => '?',
        Flag::Mistake(_) => '!',
        Flag::Stall { .. } => '~',
    }
}

/// The whole game in one row, with signs for the flagged moments and the current one reversed.
fn timeline(moments: &[Moment], index: usize, canvas: &Canvas) -> Line<'static> {
    let (width, theme) = (canvas.width(), canvas.theme);
    let column = |index: usize| index * (width - 1) / moments.len();
    let mut spans = vec![Span::styled("─", theme.dim); width];
    for (index, moment) in moments.iter().enumerate() {
        // If several moments share a column, a mistake or a stall is shown rather than a hint.
        let is_free = spans[column(index)].content == "─";
        if let Some(flag) = moment.flag.as_ref().filter(|f| is_free || !matches!(f, Flag::Hint(_)))
        {
            let style = if matches!(flag, Flag::Mistake(_)) { theme.error } else { theme.warning };
            spans[column(index)] = Span::styled(sign(flag).to_string(), style);
        }
    }
    spans[column(index)].style = Style::new().reversed();
    spans.into()
}

fn overview(review: &Review) -> String {
    let count = |wanted| {
        let flags = review.moments.iter().filter_map(|moment| moment.flag.as_ref());
        flags.filter(|flag| sign(flag) == wanted).count()
    };
    let kinds = [('!', "mistake"), ('?', "hint"), ('~', "long stall")];
    let lines = kinds.map(|(sign, noun)| format!("{sign} {}", counted(count(sign), noun)));
    let is_move = |moment: &&Moment| matches!(moment.event, Some(Event::Move(_)));
    let moves = counted(review.moments.iter().filter(is_move).count(), "move");
    format!("{moves}, with\n{}", lines.join("\n"))
}

fn conclusion(review: &Review) -> Explanation {
    let Some(technique) = review.practice else {
        return plain_explanation("", "That is all.", CellSet::EMPTY);
    };
    let is_costly = |moment: &Moment| moment.flag.as_ref().and_then(Flag::technique).is_some();
    let why = match review.moments.iter().any(is_costly) {
        true => "It held you up more than any other.",
        false => "Nothing held you up. It is the hardest that this puzzle takes.",
    };
    plain_explanation(format!("To practice: {}", technique.title()), why, CellSet::EMPTY)
}

fn explain(moment: &Moment) -> Explanation {
    let (description, cells) = moment.event.as_ref().map(describe_event).unwrap_or_default();
    let (title, description) = match &moment.flag {
        Some(Flag::Stall { missed: Some(Hint::Step(step, _)), .. }) => {
            return Explanation::new(step);
        }
        Some(Flag::Stall { missed: Some(Hint::Reveal(_)), .. }) => {
            ("", "Logic went no further here.".to_owned())
        }
        Some(Flag::Stall { missed: None, .. }) => {
            ("", format!("The mistake in {} was in the way.", cell_names(moment.mistakes.cells())))
        }
        Some(Flag::Mistake(_)) => ("", String::new()),
        Some(Flag::Hint(_)) => ("Hint", description),
        None => ("", description),
    };
    plain_explanation(title, description, cells)
}

/// An event in words, and the cells to point at.
fn describe_event(event: &Event) -> (String, CellSet) {
    let description = match event {
        Event::Move(change) => return describe_move(change),
        Event::Undo(moves) => format!("You undid {}.", counted(*moves, "move")),
        Event::Redo(moves) => format!("You redid {}.", counted(*moves, "move")),
        Event::Hint(_, Some(technique)) => {
            format!("You asked for one. The step: {}.", technique.title())
        }
        _ => "You asked for one.".to_owned(),
    };
    (description, CellSet::EMPTY)
}

fn describe_move(change: &Move) -> (String, CellSet) {
    let at = |verb: &str, cells: CellSet| (format!("You {verb} {}.", cell_names(cells)), cells);
    let without_cells = |description: &str| (description.to_owned(), CellSet::EMPTY);
    match change {
        Move::Place(placed) => at(&format!("put {} in", placed.digit), placed.cell.into()),
        Move::Erase(cells) => at("erased", *cells),
        Move::Mark { kind: MarkKind::Note, digit, on: true, cells } => {
            at(&format!("noted {digit} in"), *cells)
        }
        Move::Mark { digit, on: true, cells, .. } => at(&format!("marked {digit} in"), *cells),
        Move::Mark { digit, cells, .. } => at(&format!("took {digit} out of"), *cells),
        Move::Color(_, cells) => at("colored", *cells),
        Move::ColorCandidates(_, candidates) => {
            at("colored candidates in", candidates.iter().map(|c| c.cell).collect())
        }
        Move::FillNotes(_) | Move::FillNotesWithout { .. } => without_cells("You filled in notes."),
        Move::ClearMarks(_) => without_cells("You cleared notes."),
        Move::Restart => without_cells("You started over."),
        Move::Import { .. } => without_cells("This much came with the puzzle."),
        Move::Apply { technique: Some(Technique::NakedSingle), place, .. } => {
            at("had the only candidate placed in", place.iter().map(|single| single.cell).collect())
        }
        Move::Apply { place, eliminate, .. } => {
            at("applied the hint to", place.iter().chain(eliminate).map(|c| c.cell).collect())
        }
    }
}
