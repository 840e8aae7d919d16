//! What several kinds of rule have in common.

pub(super) mod draw;
pub(super) mod ends;
pub(super) mod indexer;
pub(super) mod sets;
pub(super) mod words;
