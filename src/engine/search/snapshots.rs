//! The nodes that a search has still to go back to.
//!
//! Copying all the lanes takes less time than picking one node out of them. So when some lanes
//! guess, all are saved together, and that snapshot is kept until each of those has gone back.

use super::lanes::{LaneView, Lanes};

#[derive(Default)]
pub struct Snapshots {
    all: Vec<Snapshot>,
    /// The indexes of those that nothing needs any more.
    free: Vec<u32>,
}

struct Snapshot {
    lanes: Box<Lanes>,
    /// A bit for each lane whose node is still needed.
    needed: u16,
}

/// Where a node is saved.
pub struct Saved {
    index: u32,
    lane: u8,
}

impl Snapshots {
    /// Saves the nodes of some lanes, and gives a function from each of those to its place.
    #[inline]
    pub fn save(&mut self, lanes: &Lanes, needed: u16) -> impl Fn(usize) -> Saved + use<> {
        let index = if let Some(index) = self.free.pop() {
            let snapshot = &mut self.all[index as usize];
            snapshot.lanes.0.copy_from_slice(&lanes.0);
            snapshot.needed = needed;
            index
        } else {
            self.all.push(Snapshot { lanes: Box::new(lanes.clone()), needed });
            self.all.len() as u32 - 1
        };
        move |lane| Saved { index, lane: lane as u8 }
    }

    /// Gives a node back, and forgets it.
    #[inline]
    pub fn take(&mut self, Saved { index, lane }: Saved) -> LaneView<'_> {
        let snapshot = &mut self.all[index as usize];
        snapshot.needed &= !(1 << lane);
        if snapshot.needed == 0 {
            self.free.push(index);
        }
        snapshot.lanes.view(lane.into())
    }
}
