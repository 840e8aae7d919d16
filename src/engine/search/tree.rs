//! A depth-first search in every lane.
//!
//! Each lane has a stack of nodes that it has still to try. A guess splits a node in two: the lane
//! goes on with the guess placed, and pushes the node to try without that candidate. When a lane is
//! solved or dead, it pops its stack. When its stack is empty it starts a new root, which is a
//! whole puzzle, and when there are no more roots it steals a node from another lane's stack.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use fearless_simd::Level;

use super::failure_weights::{AfterDeadEnd, RestartPolicy};
use super::guess::Choices;
use super::lanes::{self, LANES, LaneView, Lanes};
use super::node::Node;
use super::snapshots::{Saved, Snapshots};
use super::{level, matching, rules};
use crate::{Candidate, Cell};

/// Searches the trees whose roots are `root(0)` to `root(count - 1)`. It calls `found` once for
/// each solution, with its root's number, in no particular order. If `found` returns `Break`, the
/// search of that root ends and the others go on.
pub fn explore(
    count: usize,
    mut root: impl FnMut(usize) -> Node,
    mut found: impl FnMut(usize, LaneView) -> ControlFlow<()>,
) {
    let mut search = TreeSearch {
        level: level(),
        lanes: Lanes::EMPTY,
        busy: 0,
        snapshots: Snapshots::default(),
        branches: Default::default(),
        waiting: (0..count).rev().collect(),
        restarts: vec![RestartPolicy::default(); count],
    };
    while search.refill(&mut root) {
        search.advance(&mut found);
    }
}

struct TreeSearch {
    level: Level,
    lanes: Lanes,
    /// One bit for each lane, set if it holds a node that is still being searched.
    busy: u16,
    snapshots: Snapshots,
    branches: [Branch; LANES],
    /// The roots still to start, the next one last.
    waiting: Vec<usize>,
    /// One for each root.
    restarts: Vec<RestartPolicy>,
}

/// Where one lane is in its tree.
#[derive(Default)]
struct Branch {
    root: usize,
    /// The candidate of the latest guess, whether this branch places it or removes it. A root has
    /// none.
    guessed: Option<Candidate>,
    /// For each guess on the way down, the node that it was made in. The deepest is last.
    untried: VecDeque<(Saved, Candidate)>,
}

impl TreeSearch {
    /// Gives each idle lane a node from its own stack, or else a new root, or else a stolen node.
    /// Returns whether there is any work left.
    fn refill(&mut self, node_of: &mut impl FnMut(usize) -> Node) -> bool {
        let mut idle = 0;
        for lane in lanes::each(!self.busy) {
            let branch = &mut self.branches[lane];
            if let Some(untried) = branch.untried.pop_back() {
                self.resume(lane, untried);
            } else if let Some(root) = self.waiting.pop() {
                self.lanes.put(lane, &node_of(root));
                (branch.root, branch.guessed) = (root, None);
            } else {
                idle |= 1 << lane;
            }
        }
        self.busy = !idle;
        if idle != 0 {
            self.steal_work();
        }
        self.busy != 0
    }

    /// Gives idle lanes the shallowest nodes of other lanes' stacks, which have the most work under
    /// them.
    fn steal_work(&mut self) {
        let has_untried = |lane: usize| u16::from(!self.branches[lane].untried.is_empty()) << lane;
        let donors = lanes::each((0..LANES).map(has_untried).sum());
        for (donor, lane) in donors.zip(lanes::each(!self.busy)) {
            if let Some(untried) = self.branches[donor].untried.pop_front() {
                self.branches[lane].root = self.branches[donor].root;
                self.resume(lane, untried);
                self.busy |= 1 << lane;
            }
        }
    }

    /// Gives a lane the node in which a guess was made, with that candidate removed.
    #[inline]
    fn resume(&mut self, lane: usize, (saved, guess): (Saved, Candidate)) {
        self.lanes.copy(lane, self.snapshots.take(saved));
        let others = self.lanes.get(lane, guess.cell) ^ 1 << guess.digit.index();
        self.lanes.set(lane, guess.cell, others);
        self.branches[lane].guessed = Some(guess);
    }

    /// Sweeps once, and acts on what became of each lane.
    fn advance(&mut self, found: &mut impl FnMut(usize, LaneView) -> ControlFlow<()>) {
        let outcome = rules::sweep(self.level, &mut self.lanes);
        for lane in lanes::each(outcome.solved & self.busy) {
            if let Some(root) = self.release(lane) {
                self.restarts[root].note_solution();
                if found(root, self.lanes.view(lane)).is_break() {
                    self.end_search_of(root);
                }
            }
        }
        for lane in lanes::each(outcome.dead & self.busy) {
            if let Some(root) = self.release(lane)
                && let Some(guess) = self.branches[lane].guessed
                && self.restarts[root].note_dead_end(guess) == AfterDeadEnd::Restart
            {
                self.end_search_of(root);
                self.waiting.push(root);
            }
        }
        // Guessing takes nearly as long for one lane as for all, so stuck lanes wait for company.
        let stuck = outcome.stuck & self.busy;
        if stuck != 0 && 2 * stuck.count_ones() >= self.busy.count_ones() {
            self.guess(stuck);
        }
    }

    /// Makes a lane idle and returns its root, or `None` if that root's search has just been ended.
    fn release(&mut self, lane: usize) -> Option<usize> {
        let was_busy = self.busy & 1 << lane != 0;
        self.busy &= !(1 << lane);
        was_busy.then_some(self.branches[lane].root)
    }

    fn end_search_of(&mut self, root: usize) {
        let has_root = |lane: usize| u16::from(self.branches[lane].root == root) << lane;
        let searching: u16 = (0..LANES).map(has_root).sum();
        self.busy &= !searching;
        for lane in lanes::each(searching) {
            for (saved, _) in self.branches[lane].untried.drain(..) {
                self.snapshots.take(saved);
            }
        }
    }

    /// Places a candidate in each of these lanes, and pushes the node from before that.
    fn guess(&mut self, stuck: u16) {
        let choices = Choices::new(self.level, &self.lanes);
        let place_of = self.snapshots.save(&self.lanes, stuck);
        for lane in lanes::each(stuck) {
            let branch = &mut self.branches[lane];
            let guess = match self.restarts[branch.root].weights() {
                Some(weights) => {
                    let node = self.lanes.view(lane).to_node();
                    if !matching::can_fill_every_house(&node) {
                        // The next sweep finds the lane dead.
                        self.lanes.set(lane, Cell::at(0, 0), 0);
                        self.snapshots.take(place_of(lane));
                        continue;
                    }
                    weights.choose(self.level, &node)
                }
                None => choices.guess(&self.lanes, lane),
            };
            self.lanes.set(lane, guess.cell, 1 << guess.digit.index());
            branch.untried.push_back((place_of(lane), guess));
            branch.guessed = Some(guess);
        }
    }
}
