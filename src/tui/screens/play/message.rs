//! What Play's menus send back to it.

use gridwise::general::generate::Variety;
use gridwise::logic::{Level, Technique};
use jiff::civil::Date;

use crate::game::course::Part;
use crate::game::{Daily, Game, Topic};
use crate::store::{GameId, PlayedDaily};
use crate::tui::screen::Context;

pub enum Message {
    /// Open one of the menus on the way to a new game.
    Choose(NewGameMenu),
    NewGame(Variety, Level),
    Daily(Variety, Daily),
    /// Open the calendar at this day.
    Calendar(Date),
    /// Open the menu of a day's puzzles, of which these were played.
    ChooseDaily(Date, Vec<PlayedDaily>),
    Load(GameId),
    /// Put a game away, and list the games again from its place among them.
    PutAway(GameId, usize),
    ListPutAway,
    Statistics,
    Course(CourseMessage),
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

/// What the course's menus and lessons lead to.
pub enum CourseMessage {
    /// Open the course's contents, at the chapter with this index if one is given.
    Contents(Option<usize>),
    /// Open the menu of the chapter with this index, at a topic if the player comes back from one.
    Chapter(usize, Option<Topic>),
    Topic(Topic),
    Search(String),
    Begin(Topic, Part),
    LessonRead(Topic),
    Drill(DrillSet),
}

/// Which techniques a run of drills deals.
pub enum DrillSet {
    One(Technique),
    /// One, until its drills are passed and its puzzle follows.
    ToPass(Technique),
    Weak,
    /// Any of these, without saying which.
    Mixed(Vec<Technique>),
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
