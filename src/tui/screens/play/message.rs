//! What Play's menus send back to it.

use gridwise::general::generate::Variety;
use gridwise::logic::{Level, Technique};

use crate::game::Game;
use crate::store::GameId;
use crate::tui::screen::Context;

pub enum Message {
    /// Open one of the menus on the way to a new game.
    Choose(NewGameMenu),
    NewGame(Variety, Level),
    Load(GameId),
    Practice(Technique),
    Tool(Tool),
    /// Keep the current game, whose moves could not be saved.
    KeepGame,
    /// Lose those moves, and go to another game.
    AbandonFor(NextGame),
}

pub enum NewGameMenu {
    First,
    Variants,
    ModernVariants,
    /// The other sizes of these variants.
    Sizes(Variety),
    Levels(Variety),
}

/// The tools that have no action of their own.
#[derive(Clone, Copy)]
pub enum Tool {
    TwoCandidateCells,
    StrongLinks,
    SeveralDigits,
    ColorCandidates,
}

/// A game that is to replace the current one.
pub enum NextGame {
    New(Box<Game>),
    Saved(GameId),
}

pub type PlayContext<'a> = Context<'a, Message>;
