//! The menus that lead to a new game, and generating its puzzle. The first menu has today's
//! dailies and the classic levels, and everything else is behind one item of it.

use gridwise::Cancel;
use gridwise::general::generate::{Generator, Variety};
use gridwise::general::{Kind, Rules};
use gridwise::logic::Level;
use jiff::civil::Date;

use super::dailies;
use super::menus::UNSAVED_WARNING;
use super::message::{Message, NewGameMenu};
use super::session::Session;
use crate::config::{Action, Config};
use crate::game::{Checker, Game, variant_title};
use crate::spec::{game_request, what_it_takes};
use crate::store::PlayedDaily;
use crate::tui::overlays::Menu;
use crate::tui::text::capitalized;

/// The variants that newspapers print. All others are one menu further on.
const TRADITIONAL: [(&str, &str); 5] = [
    ("killer", "cages with sums"),
    ("jigsaw", "irregular regions"),
    ("x", "two diagonals"),
    ("windoku", "four extra boxes"),
    ("samurai", "five overlapping grids"),
];

/// What is known of today's dailies.
pub struct Today {
    pub date: Date,
    pub played: Vec<PlayedDaily>,
    pub streak: usize,
}

pub fn menu(
    which: NewGameMenu,
    session: Option<&Session>,
    today: &Today,
    config: &Config,
) -> Menu<Message> {
    let current = session.and_then(|session| session.game().level()).unwrap_or(config.play.level);
    let (menu, earlier) = match which {
        NewGameMenu::First => return first_menu(session, today, current, config),
        NewGameMenu::Variants => (traditional_variants(), NewGameMenu::First),
        NewGameMenu::ModernVariants => (modern_variants(), NewGameMenu::Variants),
        NewGameMenu::Sizes(variety) => (sizes(&variety), NewGameMenu::Variants),
        NewGameMenu::Levels(variety) => (levels(&variety, current), menu_that_lists(&variety)),
    };
    menu.on_cancel(Message::Choose(earlier))
}

fn menu_that_lists(variety: &Variety) -> NewGameMenu {
    match variety.variants().first() {
        None => NewGameMenu::Sizes(Variety::default()),
        Some(name) if is_traditional(name) => NewGameMenu::Variants,
        Some(_) => NewGameMenu::ModernVariants,
    }
}

fn is_traditional(variant: &str) -> bool {
    TRADITIONAL.iter().any(|&(name, _)| name == variant)
}

pub fn generate(variety: &Variety, level: Level, cancel: &Cancel) -> Option<Game> {
    let generator = Generator::new(variety, &game_request(variety, level)).ok()?;
    let generated = generator.generate(rand::random(), 0, cancel).ok()?;
    Checker::with_solution(generated.puzzle(), Some(generated.solution())).map(Game::checked_by)
}

/// It starts on the kind and level of the current game.
fn first_menu(
    session: Option<&Session>,
    today: &Today,
    current: Level,
    config: &Config,
) -> Menu<Message> {
    let mut menu = Menu::new("New game");
    match session {
        Some(session) if session.is_unsaved() => menu = menu.note(UNSAVED_WARNING),
        Some(session) if !session.game().is_solved() => {
            let open = config.keys.label(Action::Open);
            menu = menu.optional_note(format!("This game is kept: {open} brings it back."));
        }
        _ => {}
    }
    menu = menu.heading(dailies::heading(today.date, today.streak));
    menu = dailies::add_items(menu, today.date, &today.played).heading("A new puzzle");
    for level in Level::ALL {
        let new_game = Message::NewGame(Variety::default(), level);
        menu = menu
            .item_with_detail(capitalized(level.name()), what_it_takes(level), new_game)
            .selected_if(level == current);
    }
    menu = menu.item_with_detail(
        "Variants…",
        "killer, 6x6 and more",
        Message::Choose(NewGameMenu::Variants),
    );
    let variety = session.and_then(|session| variety_of(session.game().puzzle().rules()));
    let Some(variety) = variety.filter(|variety| !variety.is_classic()) else {
        return menu;
    };
    let level = nearest_level(&variety, current);
    let detail = format!("{level} {variety}");
    menu.item_with_detail("Another", detail, Message::NewGame(variety, level)).selected_if(true)
}

fn traditional_variants() -> Menu<Message> {
    let mut menu = Menu::new("Variants");
    for (name, detail) in TRADITIONAL {
        menu = with_variant(menu, name, detail);
    }
    let other_sizes = Message::Choose(NewGameMenu::Sizes(Variety::default()));
    menu.item_with_detail("Other sizes…", "4x4 to 16x16", other_sizes).item_with_detail(
        "Modern rules…",
        "thermos, arrows, dots",
        Message::Choose(NewGameMenu::ModernVariants),
    )
}

fn modern_variants() -> Menu<Message> {
    let mut names = Variety::all_variants();
    names.retain(|name| !is_traditional(name));
    names.into_iter().fold(Menu::new("Modern rules"), |menu, name| with_variant(menu, name, ""))
}

/// Adds the item for a variant on the 9x9 grid.
fn with_variant(menu: Menu<Message>, name: &str, detail: &str) -> Menu<Message> {
    let variety = Variety::new(Variety::default().size(), &[name]).expect("each is made at 9x9");
    menu.item_with_detail(
        variant_title(name),
        detail,
        Message::Choose(NewGameMenu::Levels(variety)),
    )
}

fn sizes(variety: &Variety) -> Menu<Message> {
    let add = |menu: Menu<Message>, other: Variety| {
        menu.item(other.shape().to_string(), Message::Choose(NewGameMenu::Levels(other)))
    };
    other_sizes(variety).into_iter().fold(Menu::new("Size"), add)
}

/// The same variants in each other size that they are made in.
fn other_sizes(variety: &Variety) -> Vec<Variety> {
    let sizes = Variety::SIZES.iter().filter(|&&size| size != variety.size());
    sizes.flat_map(|&size| Variety::new(size, &variety.variants())).collect()
}

/// The levels of one size and variant, under its rule.
fn levels(variety: &Variety, current: Level) -> Menu<Message> {
    let mut menu = Menu::new(capitalized(&variety.to_string()));
    for variant in variety.variants() {
        if let Some(kind) = Kind::ALL.iter().find(|kind| kind.variant() == variant) {
            menu = menu.note(kind.sentence());
        }
    }
    for &level in variety.levels() {
        menu = menu.item(capitalized(level.name()), Message::NewGame(variety.clone(), level));
    }
    if !other_sizes(variety).is_empty() {
        menu = menu.item("Another size…", Message::Choose(NewGameMenu::Sizes(variety.clone())));
    }
    let start = nearest_level(variety, current);
    menu.selected(variety.levels().partition_point(|&level| level < start))
}

/// The size and variants of a puzzle, if puzzles of that kind can be generated.
fn variety_of(rules: &Rules) -> Option<Variety> {
    Variety::new(rules.shape().side(), &rules.variants()).ok()
}

fn nearest_level(variety: &Variety, level: Level) -> Level {
    let levels = variety.levels();
    level.clamp(levels[0], levels[levels.len() - 1])
}
