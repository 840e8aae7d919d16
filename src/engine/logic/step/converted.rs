//! A classic step in the general types, so that a program needs only those.

use std::sync::Arc;

use super::{Evidence, Step};
use crate::Candidate;
use crate::general::{self, Rules, Shape};
use crate::logic::model::General;
use crate::logic::{CandidateLink, Link, NamedSet, Picture};

/// Evidence that leaves every explanation to the classic step.
#[derive(Debug)]
struct Converted(Step);

#[doc(hidden)]
impl From<Step> for Step<General> {
    fn from(step: Step) -> Self {
        Self {
            technique: step.technique,
            difficulty: step.difficulty,
            placements: candidates(&step.placements),
            eliminations: candidates(&step.eliminations),
            evidence: Arc::new(Converted(step)),
            rules: Rules::plain(Shape::CLASSIC),
        }
    }
}

impl Evidence<General> for Converted {
    fn title(&self, _: &Step<General>) -> String {
        self.0.title()
    }

    fn picture(&self, _: &Step<General>) -> Picture<General> {
        self.0.evidence.picture(&self.0).into()
    }

    fn walk(&self, _: &Step<General>) -> Vec<Picture<General>> {
        self.0.walk().into_iter().map(Picture::from).collect()
    }

    fn eureka(&self, _: &Step<General>) -> String {
        self.0.eureka()
    }
}

#[doc(hidden)]
impl From<Picture> for Picture<General> {
    fn from(picture: Picture) -> Self {
        let set = |set: &NamedSet| NamedSet {
            name: set.name,
            cells: set.cells.into(),
            digits: set.digits.into(),
        };
        let link = |link: &CandidateLink| CandidateLink {
            from: candidates(&link.from),
            to: candidates(&link.to),
            is_strong: link.is_strong,
        };
        Self {
            text: picture.text,
            houses: picture.houses.into(),
            cover: picture.cover.into(),
            cells: picture.cells.into(),
            marks: picture
                .marks
                .iter()
                .map(|&(candidate, role)| (candidate.into(), role))
                .collect(),
            link: picture.link.map(|Link { from, to }| Link { from: from.into(), to: to.into() }),
            sets: picture.sets.iter().map(set).collect(),
            links: picture.links.iter().map(link).collect(),
            cites: picture.cites,
            depth: picture.depth,
        }
    }
}

fn candidates(classic: &[Candidate]) -> Vec<general::Candidate> {
    classic.iter().map(|&candidate| candidate.into()).collect()
}
