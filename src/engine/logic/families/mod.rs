//! The searches that several techniques share, one family to a module.
//!
//! A family's search fills in a plain struct of evidence for each step. The module of the same
//! name in `wording` turns that into sentences and a picture.

pub(super) mod aligned;
pub(super) mod als;
pub(super) mod chains;
pub(super) mod coloring;
pub(super) mod common_peers;
pub(super) mod constraints;
pub(super) mod contradiction;
pub(super) mod covers;
pub(super) mod direct;
pub(super) mod distinct_subsets;
pub(super) mod exocet;
pub(super) mod fish;
pub(crate) mod forcing;
pub(super) mod intersections;
pub(super) mod medusa;
pub(super) mod multi_sector;
pub(super) mod rule_chains;
pub(crate) mod singles;
pub(super) mod subsets;
pub(super) mod sums;
pub(super) mod templates;
pub(super) mod tridagon;
pub(super) mod turbot;
pub(super) mod twins;
pub(super) mod uniqueness;
pub(super) mod wings;
