//! Play's menus: of levels, of techniques to practice, and of saved games.

use gridwise::general::Tutor;
use gridwise::logic::{Ladder, Level, Rating, Technique};

use super::message::Message;
use super::session::Session;
use crate::config::{Action, Config};
use crate::store::{LevelRecord, Listing, Summary};
use crate::tui::overlays::Menu;
use crate::tui::text::capitalized;

const UNSAVED_WARNING: &str = "The game in hand can't be saved, and will be lost.";

/// The start of the question to ask before unsaved moves are lost. The caller adds the item that
/// goes ahead, so that the safe one is first.
pub fn unsaved_moves() -> Menu<Message> {
    Menu::new("Not saved!").note(UNSAVED_WARNING).item("Keep this game", Message::KeepGame)
}

/// The menu for a new game. It starts on the level of the current game.
pub fn levels(session: Option<&Session>, config: &Config) -> Menu<Message> {
    let mut menu = Menu::new("New game");
    match session {
        Some(session) if session.is_unsaved() => {
            menu = menu.note(UNSAVED_WARNING);
        }
        Some(session) if !session.game().is_solved() => {
            let open = config.keys.label(Action::Open);
            menu = menu.note(format!("This game is kept: {open} brings it back."));
        }
        _ => {}
    }
    for level in Level::ALL {
        let techniques_needed = match level {
            Level::Easy => "hidden singles",
            Level::Medium => "locked candidates",
            Level::Hard => "pairs, fish, wings",
            Level::Expert => "short chains",
            Level::Extreme => "long chains",
        };
        menu = menu.item_with_detail(
            capitalized(level.name()),
            techniques_needed,
            Message::NewGame(level),
        );
    }
    let current = session.and_then(|session| session.game().rating()).map(Rating::level);
    menu.selected(current.unwrap_or(config.play.level) as usize)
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
    let mut lines = vec![LevelRecord::HEADING.to_owned()];
    lines.extend(listing.records().iter().map(LevelRecord::line));
    if listing.games.is_empty() {
        lines = vec!["No game has been saved yet.".to_owned()];
    }
    lines.extend((!listing.problems.is_empty()).then(|| summarize_problems(&listing.problems)));
    let menu = Menu::new("Open").note(lines.join("\n")).action_item("A file…", Action::OpenFile);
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
