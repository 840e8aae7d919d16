//! What the puzzle of a new game must be like.

use gridwise::general::generate::Variety;
use gridwise::generate::Request;
use gridwise::logic::{Ladder, Level};

/// The request for a new game. A classic one gets several hard steps, since most puzzles of a level
/// have one at most. Dailies must not use this, because their puzzles may never change.
pub fn game_request(variety: &Variety, level: Level) -> Request {
    let mut request = Request::from(level);
    if variety.is_classic() {
        // Hints follow the newest ladder, so its steps are the ones that a player meets.
        (request.hard_steps, request.ladder) = (hard_steps(level), Some(Ladder::NEWEST));
    }
    request
}

/// As many as the generator finds with no wait that a player would notice.
const fn hard_steps(level: Level) -> usize {
    match level {
        Level::Easy => 0,
        Level::Medium | Level::Hard | Level::Expert => 3,
        Level::Extreme => 6,
    }
}

/// What it takes to solve a classic puzzle of [`game_request`], short enough for a menu's row.
pub fn what_it_takes(level: Level) -> String {
    let count = hard_steps(level);
    match level {
        Level::Easy => "hidden singles only".into(),
        Level::Medium => format!("{count}+ locked candidates, pairs"),
        Level::Hard => format!("{count}+ subsets, fish or wings"),
        Level::Expert => format!("{count}+ wings or short chains"),
        Level::Extreme => format!("{count}+ wings, chains, some long"),
    }
}
