//! A month of days to choose from, up to today.

use std::collections::BTreeMap;

use jiff::civil::{Date, date};
use jiff::{Span as TimeSpan, ToSpan};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::reply::Reply;
use super::window;
use crate::config::{Action, Theme};
use crate::tui::canvas::Canvas;
use crate::tui::click::{ClickableLine, Target};

/// The first date that `--daily` takes.
const FIRST_DAY: Date = date(1000, 1, 1);
const WEEKDAYS: &str = " Mo   Tu   We   Th   Fr   Sa   Su  ";
/// Every month gets this many rows, so that the window keeps its size.
const WEEKS: i8 = 6;

/// A calendar that answers with a message of type `M` about the chosen day.
pub struct Calendar<M> {
    today: Date,
    selected: Date,
    days: BTreeMap<Date, DayMark>,
    note: String,
    choose: Box<dyn Fn(Date) -> M>,
}

/// What became of a day's puzzles, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum DayMark {
    Begun,
    SolvedLate,
    Solved,
}

impl DayMark {
    const LEGEND: [(Self, &str); 3] =
        [(Self::Solved, "solved"), (Self::SolvedLate, "solved late"), (Self::Begun, "begun")];

    fn sign(self, theme: &Theme) -> Span<'static> {
        match self {
            Self::Begun => Span::styled("~", theme.warning),
            Self::SolvedLate => Span::styled("+", theme.accent),
            Self::Solved => Span::styled("✓", theme.good),
        }
    }
}

impl<M: 'static> Calendar<M> {
    /// `note` is a line for under the days.
    pub fn new(
        today: Date,
        days: BTreeMap<Date, DayMark>,
        note: String,
        choose: impl Fn(Date) -> M + 'static,
    ) -> Self {
        Self { today, selected: today, days, note, choose: Box::new(choose) }
    }

    /// Starts on this day instead of today.
    pub fn selected(self, day: Date) -> Self {
        Self { selected: day.min(self.today), ..self }
    }

    /// Wraps its message in another type.
    pub fn map_message<N: 'static>(self, wrap: fn(M) -> N) -> Calendar<N> {
        let Self { today, selected, days, note, choose } = self;
        Calendar { today, selected, days, note, choose: Box::new(move |day| wrap(choose(day))) }
    }
}

impl<M> Calendar<M> {
    pub(super) fn handle_action(&mut self, action: Action) -> Reply<M> {
        let after = |span: TimeSpan| self.selected.saturating_add(span);
        let day = match action {
            Action::Left => after(-1.day()),
            Action::Right => after(1.day()),
            Action::Up => after(-1.week()),
            Action::Down => after(1.week()),
            Action::ScrollUp | Action::PreviousLink => after(-1.month()),
            Action::ScrollDown | Action::NextLink => after(1.month()),
            Action::First => self.selected.first_of_month(),
            Action::Last => self.today,
            Action::Confirm => return Reply::Message((self.choose)(self.selected)),
            _ => return Reply::Unhandled,
        };
        self.selected = day.max(FIRST_DAY).min(self.today);
        Reply::Handled
    }

    /// Chooses the day of the shown month that has this index, from 0.
    pub(super) fn choose_day(&self, index: usize) -> Reply<M> {
        let day = self.selected.first_of_month().saturating_add((index as i64).days());
        Reply::Message((self.choose)(day))
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let mut lines = vec![self.month_line(theme), Line::styled(WEEKDAYS, theme.dim).into()];
        lines.extend((0..WEEKS).map(|week| self.week_line(week, theme)));
        let mut legend = Line::default();
        for (mark, meaning) in DayMark::LEGEND {
            legend.extend([mark.sign(theme), Span::styled(format!(" {meaning}  "), theme.dim)]);
        }
        lines.extend([legend, Line::raw(self.note.clone())].map(ClickableLine::from));
        let area = window::draw(canvas, "Dailies", WEEKDAYS.len(), lines.len());
        for (row, line) in area.rows().zip(&lines) {
            canvas.draw_clickable_line(row, line);
        }
        let place = u16::from((self.days_before() + self.selected.day() - 1).unsigned_abs());
        canvas.focus = Some((area.x + place % 7 * 5 + 2, area.y + 2 + place / 7).into());
        canvas.key_hints(&[
            (&[Action::Confirm], "choose"),
            (&[Action::Cancel], "close"),
            (&[Action::PreviousLink, Action::NextLink], "month"),
            (&[Action::Left, Action::Right], "day"),
            (&[Action::Up, Action::Down], "week"),
        ]);
    }

    fn month_line(&self, theme: &Theme) -> ClickableLine {
        let month = self.selected.strftime("%B %Y").to_string();
        let is_latest = self.selected.last_of_month() >= self.today;
        let mut line = ClickableLine::default();
        line.push_target(Span::styled(" < ", theme.key), Target::Action(Action::PreviousLink));
        line.push(Span::styled(format!("{month:^28}"), theme.title));
        if !is_latest {
            line.push_target(Span::styled(" > ", theme.key), Target::Action(Action::NextLink));
        }
        line
    }

    /// How many places of the first week belong to the month before.
    fn days_before(&self) -> i8 {
        self.selected.first_of_month().weekday().to_monday_zero_offset()
    }

    fn week_line(&self, week: i8, theme: &Theme) -> ClickableLine {
        let mut line = ClickableLine::default();
        for number in (1..=7).map(|weekday| week * 7 + weekday - self.days_before()) {
            match Date::new(self.selected.year(), self.selected.month(), number) {
                Ok(day) if day <= self.today => self.push_day(day, &mut line, theme),
                Ok(_) => line.push(Span::styled(format!("{number:>3}  "), theme.dim)),
                Err(_) => line.push("     "),
            }
        }
        line
    }

    fn push_day(&self, day: Date, line: &mut ClickableLine, theme: &Theme) {
        let mut sign = self.days.get(&day).map_or(Span::raw(" "), |mark| mark.sign(theme));
        let mut style = if day == self.today { theme.title.underlined() } else { Style::new() };
        if day == self.selected {
            (style, sign.style) = (theme.selected, theme.selected);
        }
        let target = Target::Row(usize::from(day.day().unsigned_abs()) - 1);
        line.push_target(Span::styled(format!("{:>3}", day.day()), style), target);
        line.push_target(sign, target);
        line.push(" ");
    }
}
