//! Play's menus: of saved games, and of what to do about one that can't be saved.

use super::message::Message;
use crate::config::Action;
use crate::store::{Listing, Summary};
use crate::tui::overlays::Menu;

pub const UNSAVED_WARNING: &str = "The game in hand can't be saved, and will be lost.";

/// The start of the question to ask before unsaved moves are lost. The caller adds the item that
/// goes ahead, so that the safe one is first.
pub fn unsaved_moves() -> Menu<Message> {
    Menu::new("Not saved!").note(UNSAVED_WARNING).item("Keep this game", Message::KeepGame)
}

/// The games that are not put away. It starts on the one at this place among them.
pub fn saved_games(listing: &Listing, start: usize) -> Menu<Message> {
    let (put_away, games): (Vec<_>, Vec<_>) =
        listing.games.iter().partition(|game| game.is_put_away);
    let mut menu = Menu::new("Open").action_item("A file…", Action::OpenFile);
    if listing.games.is_empty() {
        menu = menu.note("No game has been saved yet.");
    } else {
        menu = menu.item("Statistics…", Message::Statistics).with_letter('K');
    }
    if !put_away.is_empty() {
        let label = format!("Put away ({})…", put_away.len());
        menu = menu.item(label, Message::ListPutAway).with_letter('p');
    }
    if !listing.problems.is_empty() {
        menu = menu.note(summarize_problems(&listing.problems));
    }
    for (place, game) in games.into_iter().enumerate() {
        menu = with_game(menu, game)
            .with_removal("put away", Message::PutAway(game.id.clone(), place))
            .selected_if(place <= start);
    }
    menu
}

pub fn games_put_away(listing: &Listing) -> Menu<Message> {
    let menu = Menu::new("Put away").note("Opening a game brings it back to the list.");
    listing.games.iter().filter(|game| game.is_put_away).fold(menu, with_game)
}

fn with_game(menu: Menu<Message>, game: &Summary) -> Menu<Message> {
    let name = match game.daily {
        Some(daily) => format!("Daily {}", daily.date),
        None => game.title.clone(),
    };
    menu.item_with_detail(game.short_line(), name, Message::Load(game.id.clone()))
}

/// The first three problems, each on a line, and how many more there are.
pub fn summarize_problems(problems: &[String]) -> String {
    let (shown, rest) = problems.split_at(problems.len().min(3));
    let more = (!rest.is_empty()).then(|| format!("And {} more.", rest.len()));
    shown.iter().cloned().chain(more).collect::<Vec<_>>().join("\n")
}
