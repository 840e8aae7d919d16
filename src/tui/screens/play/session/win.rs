//! What a win shows: the score, how it ranks, what the puzzle took, and a line to share.

use std::time::Duration;

use gridwise::logic::{Level, Technique};
use jiff::ZonedDateTime;
use ratatui::style::Style;
use ratatui::text::Span;

use super::Session;
use crate::config::Action;
use crate::export::puzzle_line;
use crate::game::{Score, clock_text, kind_name, techniques_needed};
use crate::store::{Dailies, LevelRecord, Store};
use crate::tui::canvas::Canvas;
use crate::tui::jobs::Job;
use crate::tui::screens::play::message::PlayContext;
use crate::tui::screens::play::panel::{self, counted};

const MOST_TECHNIQUES: usize = 4;

/// What is looked up after a win. Either job may take long, so neither waits for the other.
pub struct Win {
    standing: Job<Standing>,
    /// The techniques that the puzzle takes, the hardest first.
    techniques: Job<Vec<Technique>>,
}

struct Standing {
    /// The records of all the other games.
    records: Vec<LevelRecord>,
    streak: usize,
}

impl Session {
    /// After a win has been saved, starts the jobs that find out what to show with it.
    pub fn look_up_win(&mut self, store: &Store, cx: &mut PlayContext) {
        if !self.game.is_solved() || self.win.is_some() {
            return;
        }
        let (store, id) = (store.clone(), self.id().cloned());
        let standing = cx.jobs.spawn(move |cancel| {
            store.renew_last_played();
            let mut listing = store.list(cancel).unwrap_or_default();
            let streak = Dailies::of(&listing).streak(ZonedDateTime::now().datetime());
            listing.games.retain(|game| Some(&game.id) != id.as_ref());
            Standing { records: LevelRecord::all(&listing), streak }
        });
        let checker = self.game.checker().clone();
        let techniques =
            cx.jobs.spawn(move |cancel| techniques_needed(&checker, cancel).unwrap_or_default());
        self.win = Some(Win { standing, techniques });
    }

    /// Copies a line about the win that gives nothing of the puzzle away.
    pub fn share(&self, cx: &mut PlayContext) {
        if !self.game.is_won() {
            return cx.notify("Solve this puzzle, and there will be a result to share.");
        }
        let (puzzle, score) = (self.game.puzzle(), self.game.score());
        let level = self.game.daily().map(|daily| daily.level).or(self.game.level());
        let level = level.map_or("unrated", Level::name).to_owned();
        let what =
            kind_name(puzzle.rules()).map_or(level.clone(), |kind| format!("{level} {kind}"));
        let mut parts = vec![clock_text(score.time)];
        parts.extend(help_taken(score));
        parts.extend(score.is_unaided().then(|| "no help".to_owned()));
        parts.push(counted(score.mistakes as usize, "mistake"));
        parts.extend(self.streak().map(|days| format!("{days}-day streak")));
        let result = parts.join(", ");
        cx.copy(match self.game.daily() {
            Some(daily) => format!("gridwise daily {}, {what}: {result}", daily.date),
            None => format!("gridwise, {what}: {result}. Try it: {}", puzzle_line(puzzle)),
        });
    }

    pub(super) fn draw_win(&self, canvas: &mut Canvas) {
        let score = self.game.score();
        canvas.line(Span::styled("Solved!", canvas.theme.good));
        canvas.gap();
        panel::draw_figure("Time", clock_text(score.time), canvas);
        panel::draw_figure("Hints", score.hints, canvas);
        panel::draw_figure("Mistakes", score.mistakes, canvas);
        if let Some(days) = self.streak() {
            panel::draw_figure("Streak", counted(days, "day"), canvas);
        }
        canvas.gap();
        self.draw_rank(canvas);
        canvas.gap();
        self.draw_techniques(canvas);
        canvas.key_hints(&[
            (&[Action::NewGame], "new game"),
            (&[Action::Share], "share"),
            (&[Action::Review], "review"),
            (&[Action::Statistics], "statistics"),
            (&[Action::Undo], "undo"),
            (&[Action::Open], "all games"),
        ]);
    }

    /// This game counts, even if it could not be saved.
    fn draw_rank(&self, canvas: &mut Canvas) {
        let score = self.game.score();
        let Some(others) = self.other_times() else { return };
        let own = score.is_unaided().then_some(&score.time);
        if let Some(&best) = others.iter().chain(own).min() {
            panel::draw_figure("Best", clock_text(best), canvas);
        }
        if own.is_none() {
            let words = format!("With help, so no record: {}.", help_taken(score).join(", "));
            return canvas.text(&words, canvas.theme.dim);
        }
        let rank = 1 + others.iter().filter(|&&time| time < score.time).count();
        panel::draw_figure("Rank", format!("{rank} of {}", others.len() + 1), canvas);
        if rank == 1 {
            canvas.text("Your best at this level!", canvas.theme.good);
        }
    }

    fn draw_techniques(&self, canvas: &mut Canvas) {
        let Some(techniques) = self.win.as_ref().and_then(|win| win.techniques.result()) else {
            return;
        };
        if !techniques.is_empty() && canvas.rows_left() > 1 {
            canvas.line(Span::styled("It took", canvas.theme.dim));
            for technique in techniques.iter().take(MOST_TECHNIQUES) {
                canvas.text(technique.title(), Style::new());
            }
        }
    }

    fn standing(&self) -> Option<&Standing> {
        self.win.as_ref()?.standing.result()
    }

    /// The streak, if this game is a daily and there is one.
    fn streak(&self) -> Option<usize> {
        self.game.daily().and(self.standing()).map(|found| found.streak).filter(|&days| days > 0)
    }

    /// The times of the other unaided wins at this game's kind and level, once those are known.
    fn other_times(&self) -> Option<&[Duration]> {
        let (kind, level) = (kind_name(self.game.puzzle().rules()), self.game.level()?);
        let mut records = self.standing()?.records.iter();
        let record = records.find(|record| record.kind == kind && record.level == Some(level));
        Some(record.map_or(&[], |record| &record.times))
    }
}

fn help_taken(score: Score) -> Vec<String> {
    let count = |count: u32, noun| (count > 0).then(|| counted(count as usize, noun));
    let kinds = [
        count(score.hints, "hint"),
        count(score.checks, "check"),
        score.saw_solve.then(|| "Solve".to_owned()),
        score.saw_review.then(|| "a review".to_owned()),
        score.had_head_start.then(|| "a head start".to_owned()),
    ];
    kinds.into_iter().flatten().collect()
}
