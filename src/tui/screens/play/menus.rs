//! Play's menus: of techniques to practice and of saved games.

use gridwise::general::Tutor;
use gridwise::logic::{Ladder, Technique};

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

pub fn techniques(current: Option<Technique>) -> Menu<Message> {
    let menu = Menu::new("Practice").note("Simplest first, and then those for variants.");
    let add = |menu: Menu<Message>, technique: Technique| {
        menu.item(technique.title(), Message::Practice(technique))
    };
    let for_variants =
        Tutor::variant_techniques().filter(|technique| !technique.holds_on_classic());
    let techniques: Vec<_> = Ladder::NEWEST.techniques().chain(for_variants).collect();
    let index = techniques.iter().position(|&technique| Some(technique) == current);
    techniques.into_iter().fold(menu, add).selected(index.unwrap_or(0))
}

pub fn saved_games(listing: &Listing) -> Menu<Message> {
    let mut menu = Menu::new("Open").action_item("A file…", Action::OpenFile);
    if listing.games.is_empty() {
        menu = menu.note("No game has been saved yet.");
    }
    if !listing.problems.is_empty() {
        menu = menu.note(summarize_problems(&listing.problems));
    }
    let add = |menu: Menu<Message>, game: &Summary| {
        menu.item_with_detail(
            game.short_line(),
            &game.board.puzzle().source().title,
            Message::Load(game.id.clone()),
        )
    };
    listing.games.iter().fold(menu, add).selected(listing.games.len().min(1))
}

/// The first three problems, each on a line, and how many more there are.
pub fn summarize_problems(problems: &[String]) -> String {
    let (shown, rest) = problems.split_at(problems.len().min(3));
    let more = (!rest.is_empty()).then(|| format!("And {} more.", rest.len()));
    shown.iter().cloned().chain(more).collect::<Vec<_>>().join("\n")
}
