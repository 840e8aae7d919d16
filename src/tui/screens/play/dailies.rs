//! Choosing a daily: the items for a day's puzzles, and the calendar of past days.

use gridwise::general::generate::Variety;
use gridwise::logic::Level;
use jiff::ZonedDateTime;
use jiff::civil::Date;

use super::message::Message;
use super::panel::counted;
use crate::game::{Daily, clock_text, variant_title};
use crate::spec::DAILY_LEVEL;
use crate::store::{Dailies, PlayedDaily};
use crate::tui::overlays::{Calendar, DayMark, Menu};
use crate::tui::text::capitalized;

/// The one variant among the dailies on offer.
const VARIANT: &str = "killer";

/// Adds an item for each of a day's puzzles, and one for the calendar. They have letters for keys,
/// so that the numbers stay with the levels of a new game.
pub fn add_items(mut menu: Menu<Message>, date: Date, played: &[PlayedDaily]) -> Menu<Message> {
    let classic = Level::ALL.map(|level| (None, level));
    let dailies = classic.into_iter().chain([(Some(VARIANT), DAILY_LEVEL)]);
    for ((variant, level), letter) in dailies.zip('a'..='z') {
        let variety = Variety::new(Variety::default().size(), variant.as_slice());
        let message = Message::Daily(variety.expect("it is made at 9x9"), Daily { date, level });
        let kind = variant.map(variant_title);
        let game = played.iter().find(|game| game.kind == kind && game.level == level);
        let label = kind.unwrap_or_else(|| capitalized(level.name()));
        menu = menu
            .item_with_detail(label, game.map(progress).unwrap_or_default(), message)
            .with_letter(letter)
            .with_tick(game.is_some_and(|game| game.won));
    }
    menu.item_with_detail("Calendar…", "past days", Message::Calendar(date)).with_letter('D')
}

/// The menu of one day's puzzles.
pub fn day_menu(date: Date, played: &[PlayedDaily]) -> Menu<Message> {
    let menu = Menu::new(date.strftime("%A, %B %-d, %Y").to_string());
    add_items(menu, date, played).on_cancel(Message::Calendar(date))
}

/// The heading of today's puzzles, with the streak if there is one.
pub fn heading(today: Date, streak: usize) -> String {
    let today = today.strftime("%a %b %-d");
    match streak {
        0 => format!("Daily, {today}"),
        days => format!("Daily, {today}: {days}-day streak"),
    }
}

pub fn calendar(dailies: Dailies, selected: Date) -> Calendar<Message> {
    let now = ZonedDateTime::now().datetime();
    let (streak, longest) = (counted(dailies.streak(now), "day"), dailies.longest_streak());
    let note = format!("Streak: {streak}. Longest: {longest}.");
    let marks = dailies.days().filter_map(|(date, day)| Some((date, day.iter().map(mark).max()?)));
    let marks = marks.collect();
    let choose = move |date| Message::ChooseDaily(date, dailies.on(date).to_vec());
    Calendar::new(now.date(), marks, note, choose).selected(selected)
}

fn mark(game: &PlayedDaily) -> DayMark {
    match (game.on_time, game.won) {
        (true, _) => DayMark::Solved,
        (_, true) => DayMark::SolvedLate,
        _ => DayMark::Begun,
    }
}

fn progress(game: &PlayedDaily) -> String {
    let time = clock_text(game.score.time);
    match (game.won, game.score.is_unaided()) {
        (true, true) => time,
        (true, false) => format!("{time} with help"),
        (false, _) => format!("begun, {time}"),
    }
}
