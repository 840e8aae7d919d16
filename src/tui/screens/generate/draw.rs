//! Drawing the form, the pattern editor and the replay.

use gridwise::general::{Candidate, CellSet, Grid, Puzzle, Rules, Shape};
use gridwise::generate::{Generator, Request, Stage};
use ratatui::style::Style;
use ratatui::text::Span;

use super::Generate;
use super::field::Field;
use super::job::Report;
use super::pattern::PatternEditor;
use super::replay::{Replay, is_filling};
use super::search::{Goal, Preview};
use crate::config::Action;
use crate::spec::Seed;
use crate::tui::canvas::Canvas;
use crate::tui::text::{sentence, with_commas, wrap};
use crate::tui::widgets::{Board, Change, FormRow};

const ARROWS: &[Action] = &[Action::Left, Action::Right];

impl Generate {
    pub(super) fn draw_form(&self, canvas: &mut Canvas) {
        let search = self.search.as_ref().and_then(|search| Some((search.goal, search.report?)));
        match (search, &self.preview) {
            (Some((goal, report)), _) => {
                draw_search(self.form.variety.shape(), goal, &report, canvas)
            }
            (None, Some(preview)) => draw_preview(preview, canvas),
            (None, None) => {
                Board::new(&empty_puzzle(self.form.variety.shape())).draw(canvas);
                canvas.line(Span::styled("No puzzle yet", canvas.theme.dim));
            }
        }
        gap(canvas);
        self.draw_fields(canvas);
        gap(canvas);
        let narrow = is_narrow(canvas);
        if !narrow {
            // A narrow panel goes without this help, since there a status would hide the key hints.
            canvas.status(Span::styled(self.selected.help(), canvas.theme.dim));
        }
        match self.form.generator() {
            Ok(_) if narrow => {}
            Ok(_) => draw_command_line(&self.command_line(), canvas),
            Err(why) => draw_refusal(&sentence(why), canvas),
        }
        if let Some(nearest) = search.and_then(|(_, report)| report.progress) {
            canvas
                .status(Span::styled(format!("The nearest {}", nearest.miss), canvas.theme.accent));
        }
        set_form_key_hints(self.selected, search.is_some(), canvas);
    }

    /// Draws as many fields as fit, including the selected one.
    fn draw_fields(&self, canvas: &mut Canvas) {
        let rows_left = canvas.rows_left();
        let (rows, row) = self.rows();
        let first = (row + 1).saturating_sub(rows_left);
        for (index, field) in rows.into_iter().enumerate().skip(first).take(rows_left) {
            let chosen = field.value(&self.form);
            let row = FormRow {
                index,
                labels: &field.labels(),
                value: chosen.as_deref().unwrap_or_else(|| field.default_value(&self.form)),
                value_style: if chosen.is_some() { canvas.theme.accent } else { canvas.theme.dim },
                is_current: field == self.selected,
                on_value: Action::Toggle,
            };
            row.draw(canvas);
        }
    }
}

/// It goes under the form if it fits there, and otherwise in the footer.
fn draw_refusal(why: &str, canvas: &mut Canvas) {
    let style = canvas.theme.warning;
    match wrap(why, canvas.width(), style).len() <= canvas.rows_left() {
        true => canvas.text(why, style),
        false => canvas.status(Span::styled(why.to_owned(), style)),
    }
}

fn set_form_key_hints(field: Field, searching: bool, canvas: &mut Canvas) {
    if searching {
        return canvas
            .key_hints(&[(&[Action::Cancel], "stop"), (&[Action::Generate], "start over")]);
    }
    let change: (&[Action], _) = match field {
        Field::Pattern => (&[Action::Toggle], "draw"),
        Field::Variant => (&[Action::Toggle], "mix"),
        Field::Technique => (&[Action::Toggle], "list"),
        _ if field.is_typed() => (&[Action::Toggle], "type"),
        _ => (ARROWS, "change"),
    };
    canvas.key_hints(&[
        (&[Action::Generate], "generate"),
        (&[Action::Confirm], "play"),
        change,
        (&[Action::ToSolve], "step"),
        (&[Action::Daily], "daily"),
        (&[Action::Replay], "replay"),
        (&[Action::SaveBatch], "batch"),
        (&[Action::CopyCommand], "command"),
    ]);
}

fn draw_search(shape: Shape, goal: Goal, report: &Report, canvas: &mut Canvas) {
    // The nearest try is drawn as entries, not givens, so that it is not mistaken for the result.
    let nearest = match report.progress {
        Some(progress) => progress.nearest.into(),
        None => empty_puzzle(shape),
    };
    Board { givens: CellSet::EMPTY, ..Board::new(&nearest) }.draw(canvas);
    let heading = match goal {
        Goal::Batch(count) => format!("{}/{count}", report.finished),
        Goal::Preview | Goal::Update | Goal::Play => "Searching".into(),
    };
    let heading = Span::styled(heading, canvas.theme.title);
    let tries = report.progress.map(|progress| format!("{} tries", with_commas(progress.tries)));
    let seconds = format!("{}s", report.elapsed.as_secs());
    match tries {
        tries if is_narrow(canvas) => {
            canvas.pair(heading, seconds);
            canvas.line(tries.unwrap_or_default());
        }
        Some(tries) => canvas.pair(heading, format!("{tries}, {seconds}")),
        None => canvas.pair(heading, seconds),
    }
}

fn empty_puzzle(shape: Shape) -> Puzzle {
    Puzzle::new(Rules::plain(shape), Grid::empty(shape))
}

fn draw_preview(preview: &Preview, canvas: &mut Canvas) {
    let puzzle = preview.generated.puzzle();
    Board::new(&puzzle).draw(canvas);
    let clues = match puzzle.givens().filled().len() {
        count if puzzle.rules().constraints().is_empty() => format!("{count} clues"),
        1 => "1 given".into(),
        count => format!("{count} givens"),
    };
    let mut facts =
        preview.rating.as_ref().map(|rating| rating.line(canvas.theme)).unwrap_or_default();
    if is_narrow(canvas) {
        canvas.line(facts);
        return canvas.line(clues);
    }
    facts.push_span(if preview.rating.is_some() { format!(", {clues}") } else { clues });
    let seed = match preview.source.spec.seed {
        Seed::Daily(date) => format!("daily {date}"),
        _ => format!("seed {}", preview.source.origin.seed),
    };
    canvas.pair(facts, Span::styled(seed, canvas.theme.dim));
}

fn is_narrow(canvas: &Canvas) -> bool {
    canvas.width() < 30
}

/// Leaves a row blank, except in a narrow panel, which is also short.
fn gap(canvas: &mut Canvas) {
    if !is_narrow(canvas) {
        canvas.line("");
    }
}

/// Draws the command line, wrapped between options. If it doesn't fit, the last row says how to
/// copy it whole.
fn draw_command_line(parts: &[String], canvas: &mut Canvas) {
    let mut lines: Vec<String> = Vec::new();
    for part in parts {
        match lines.last_mut() {
            Some(line) if line.len() + 1 + part.len() <= canvas.width() => {
                *line += &format!(" {part}")
            }
            _ => lines.extend(textwrap::wrap(part, canvas.width()).into_iter().map(Into::into)),
        }
    }
    if lines.len() > canvas.rows_left() {
        lines.truncate(canvas.rows_left().saturating_sub(1));
        lines.push(format!("… ({} copies it)", canvas.config.keys.label(Action::CopyCommand)));
    }
    lines.into_iter().for_each(|line| canvas.line(Span::styled(line, canvas.theme.dim)));
}

impl PatternEditor {
    pub(super) fn draw(&self, request: &Request, canvas: &mut Canvas) {
        let selection = request.pattern.unwrap_or_default();
        Board { cursor: Some(self.cursor.into()), selection: selection.into(), ..Board::blank() }
            .draw(canvas);
        canvas.line(Span::styled("Draw a pattern", canvas.theme.title));
        let marked = selection.contains(self.cursor);
        canvas.field(&self.cursor.to_string(), if marked { "clue" } else { "blank" });
        canvas.field("Clues", selection.len());
        if let Some(symmetry) = request.symmetry {
            canvas.field("Symmetry", symmetry);
        }
        gap(canvas);
        match Generator::new(request) {
            _ if selection.len() < 17 => {
                let advice = "Mark the cells that are to hold clues. \
                              Most patterns of 24 or more work at once.";
                canvas.text(advice, canvas.theme.dim);
            }
            Ok(_) => canvas.text("Ready to try.", canvas.theme.good),
            Err(why) => canvas.text(&sentence(why), canvas.theme.warning),
        }
        canvas.key_hints(&[
            (&[Action::Toggle], if marked { "unmark" } else { "mark" }),
            (&[Action::Generate], "generate"),
            (&[Action::Confirm], "done"),
        ]);
    }
}

impl Replay {
    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let (frame, frames_so_far) = (self.frame(), self.frames_so_far());
        self.board().draw(canvas);
        let (heading, description) = match frame.stage {
            Stage::Fill => ("Filling", "Each cell in turn gets a random digit that fits."),
            Stage::Undo => {
                ("Filling", "Where no digit fits, the fill goes back and tries another.")
            }
            Stage::Dig => ("Digging", "These clues can go: one solution is left without them."),
            Stage::Keep => ("Digging", "These clues stay: the puzzle can't do without them."),
            _ => ("Adjusting", "These clues change, to bring the puzzle nearer to what was asked."),
        };
        canvas.line(Span::styled(heading, canvas.theme.title));
        canvas.field("Step", format!("{}/{}", frames_so_far.len(), self.len()));
        gap(canvas);
        canvas.field(if is_filling(frame) { "Digits" } else { "Clues" }, frame.grid.filled().len());
        canvas.field(
            "Undone",
            frames_so_far.iter().filter(|frame| frame.stage == Stage::Undo).count(),
        );
        gap(canvas);
        canvas.text(description, Style::new());
        canvas.key_hints(&[
            (&[Action::Toggle], if self.is_running() { "pause" } else { "run" }),
            (ARROWS, "step"),
            (&[Action::Cancel], "close"),
            (&[Action::First, Action::Last], "ends"),
            (&[Action::Confirm], "play"),
        ]);
    }

    fn board(&self) -> Board<'static> {
        let frame = self.frame();
        let board = Board::new(&frame.grid.into());
        if !is_filling(frame) {
            // Clues that digging has yet to try look like entries, and those that stay look like
            // givens.
            let tried = self.frames_so_far().iter().filter(|frame| !is_filling(frame));
            let tried = tried.fold(CellSet::EMPTY, |cells, frame| cells | frame.cells.into());
            let finished = self.frames_so_far().len() == self.len() || frame.stage == Stage::Adjust;
            let givens = if finished { board.givens } else { board.givens & tried };
            return Board { givens, selection: frame.cells.into(), ..board };
        }
        let before = self
            .frames_so_far()
            .iter()
            .nth_back(1)
            .map_or(gridwise::Grid::EMPTY, |frame| frame.grid);
        let change = frame.cells.first().map(|cell| match before.get(cell) {
            Some(digit) => Change::Removed(Candidate::new(cell.into(), digit.into())),
            None => Change::Placed(cell.into()),
        });
        Board { givens: CellSet::EMPTY, change, ..board }
    }
}
