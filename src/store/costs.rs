//! The techniques that have cost the player most time in real games.

use std::cmp::Reverse;
use std::time::Duration;

use gridwise::logic::Technique;
use gridwise::{Cancel, Cancelled};
use jiff::Timestamp;

use super::{Folder, Store};
use crate::game::Review;

/// Older games say little about what is hard for the player now.
const LATEST_GAMES: usize = 30;
/// A longer stall is more likely a break than a search.
const LONGEST_STALL: Duration = Duration::from_secs(5 * 60);

/// The time lost on one technique, in stalls and hints, as a [`Review`] counts it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TechniqueCost {
    pub technique: Technique,
    pub time: Duration,
    /// In how many games it cost time.
    pub games: usize,
    /// When the latest of them was played.
    pub last: Timestamp,
}

impl Store {
    /// What each technique cost in the latest games, the costliest first. It looks for the step
    /// that was missed in each stall, so screens call it from a background job.
    pub fn costly_techniques(&self, cancel: &Cancel) -> Result<Vec<TechniqueCost>, Cancelled> {
        let files = self.files(&Folder::ALL, "", &mut Vec::new());
        let games = files.iter().take_while(|_| cancel.check().is_ok()).filter_map(|file| {
            let game = self.read_quietly(file.folder, &file.id)?;
            (game.history().has_moves() || game.score().hints > 0).then(|| (game, file.played()))
        });
        let mut totals: Vec<TechniqueCost> = Vec::new();
        for (game, last) in games.take(LATEST_GAMES) {
            let mut seen = Vec::new();
            for (technique, time) in Review::costs(&game, cancel)? {
                let known = totals.iter().position(|total| total.technique == technique);
                let index = known.unwrap_or_else(|| {
                    totals.push(TechniqueCost { technique, time: Duration::ZERO, games: 0, last });
                    totals.len() - 1
                });
                totals[index].time += time.min(LONGEST_STALL);
                totals[index].games += usize::from(!seen.contains(&technique));
                seen.push(technique);
            }
        }
        totals.sort_by_cached_key(|total| Reverse(total.time));
        cancel.check().map(|()| totals)
    }
}
