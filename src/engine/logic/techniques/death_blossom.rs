//! Death Blossom.

use std::ops::ControlFlow;

use crate::logic::definition::{Chapter, Cost, Definition, Lesson, Scope};
use crate::logic::families::als::{AlsWithPeers, all_with_peers};
use crate::logic::families::chains::Chain;
use crate::logic::model::{AnyRules, Classic};
use crate::logic::queries::as_candidates;
use crate::logic::step::Evidence;
use crate::logic::wording::chains::{alternating_links, as_set, describe_set, strong_link_line};
use crate::logic::wording::lines::{case, citation};
use crate::logic::wording::{either, marked, one_of_these, so, title_on};
use crate::logic::{
    CandidateLink, Context, Link, NamedSet, NewEliminations, OnStep, Picture, Rating, Role, Step,
    Technique, eureka,
};
use crate::{Candidate, Cell, CellSet, Digit, Position};

pub(super) const DEFINITION: Definition = Definition {
    name: "death-blossom",
    title: "Death Blossom",
    summary: "An almost locked set for each candidate of one cell",
    difficulty: Rating::from_tenths(80),
    chapter: Some(Chapter::AlmostLockedSets),
    cost: Cost::Slow,
    search: Scope::Classic(search),
    legend: &[(Role::Pattern, "set"), (Role::Fin, "stem")],
    lesson: Lesson {
        idea: "An almost locked set (ALS) is some cells of one house with one more digit than \
               cells, such as two cells with three digits. Without any one digit, it holds all the \
               rest. A Death Blossom has one cell, the stem, and for each of its candidates such a \
               set, a petal. The stem sees every place of that digit in the petal. Whichever digit \
               the stem takes, one petal goes without it, and holds all its others. If every petal \
               has a digit Z, a cell that sees all their Zs can't be Z.",
        spotting: "Take a cell with two or three candidates. For each candidate, look for a set \
                   that it would take a digit from. All the sets must have one other digit in \
                   common.",
    },
    example: ".....8..7524.9...668.....9....5.2..99...6.7.44..8...5..6...4..23.......8......1..",
    practice_puzzles: &[
        "6...2...5..1......43.5..8....43..1..3.......9..6..82....8..1.46......9..7...6...2",
        ".8........615...4.2...8..1....4.9.7.3.......8.5.1.8....7..9...3.3...746........2.",
        ".359.....9...8..2.6.....3..7...3..5...34.52...5..6...1..6.....2.8..1...7.....841.",
        "8.4....69.7...1.3....9.....3..86..4...........9..23..6.....7....6.1...2.24....5.8",
        ".8..1.75....9...31.....39..6..3.9..7....7....7..1.5..2..65.....37...2....54.9..8.",
    ],
    ..Definition::DEFAULTS
};

#[derive(Debug)]
struct Blossom {
    stem: Cell,
    digit: Digit,
    /// For each candidate of the stem, a set that it would lock. They are kept as a chain for
    /// drawing, although no petal leads to the next.
    petals: Chain,
}

fn search(context: &Context, on_step: OnStep) -> ControlFlow<()> {
    let position = context.position;
    let sets = all_with_peers(position);
    let mut blossoms = Vec::new();
    for stem in position.empty_cells().iter().filter(|&cell| position.candidates(cell).len() > 1) {
        context.stop_if_cancelled()?;
        let locked_by = |digit: Digit| {
            (
                digit,
                sets.iter().filter(|set| set.common_peers[digit.index()].contains(stem)).collect(),
            )
        };
        let choices: Vec<(Digit, Vec<&AlsWithPeers>)> =
            position.candidates(stem).iter().map(locked_by).collect();
        for digit in !position.candidates(stem) {
            let reach = |sets: &[&AlsWithPeers]| {
                sets.iter().fold(CellSet::EMPTY, |all, set| all | set.common_peers[digit.index()])
            };
            let eliminated = choices.iter().fold(CellSet::ALL, |all, (_, sets)| all & reach(sets));
            let blossom = |target| Blossom::against(position, target, stem, &choices);
            blossoms.extend(as_candidates(eliminated, digit).map(blossom));
        }
    }
    blossoms.sort_by_cached_key(|blossom| blossom.petals.weight());
    let mut new_eliminations = NewEliminations::new(on_step);
    blossoms.into_iter().try_for_each(|blossom| {
        let holders = blossom.petals.links.iter().flat_map(|petal| petal.on.cells).collect();
        let eliminated = position.places(blossom.digit) & Classic.seeing_all(holders);
        new_eliminations.offer(Step::eliminating(
            &Classic,
            Technique::DeathBlossom,
            as_candidates(eliminated, blossom.digit),
            blossom,
        ))
    })
}

impl Blossom {
    /// For each candidate of the stem, takes the smallest of its sets that eliminates the target.
    fn against(
        position: &Position,
        Candidate { cell, digit }: Candidate,
        stem: Cell,
        choices: &[(Digit, Vec<&AlsWithPeers>)],
    ) -> Self {
        let petals = choices.iter().filter_map(|(locking, sets)| {
            let petal = sets.iter().find(|set| set.common_peers[digit.index()].contains(cell))?;
            Some(petal.set.link(position, *locking, digit))
        });
        Self { stem, digit, petals: Chain::new(position, petals.collect()) }
    }
}

impl Evidence for Blossom {
    fn title(&self, step: &Step) -> String {
        title_on(step, self.digit)
    }

    fn picture(&self, step: &Step) -> Picture {
        let petals = &self.petals.links;
        let mut picture = self.petals.picture_of_first(2 * petals.len());
        picture.sets = (0..petals.len()).map(|index| self.petal(index)).collect();
        picture.links = (0..petals.len()).flat_map(|index| self.links(index)).collect();
        picture.marks.extend(self.stem_marks());
        picture.cells.insert(self.stem);
        let mut sentences: Vec<String> = picture.sets.iter().map(describe_set).collect();
        sentences.push(format!(
            "Whichever digit the stem, {}, takes, one of these petals goes without it, and holds \
             Z, which is {}.",
            self.stem, self.digit
        ));
        sentences.push(one_of_these(self.ends(), self.digit, step));
        Picture { text: sentences.join(" "), ..picture }
    }

    fn walk(&self, step: &Step) -> Vec<Picture> {
        let petals = &self.petals.links;
        let text = format!("{} must be {}.", self.stem, either(petals.iter().map(|p| p.off.digit)));
        let (cells, marks) = (self.stem.into(), self.stem_marks().collect());
        let mut walk = vec![Picture { text, cells, marks, ..Picture::default() }];
        let mut ends = Vec::new();
        for (index, petal) in petals.iter().enumerate() {
            let supposed = Candidate::new(self.stem, petal.off.digit);
            let text = case(index + 1, petals.len(), supposed);
            let marks = vec![(supposed, Role::On)];
            walk.push(Picture { text, cells, marks, ..Picture::default() });
            walk.push(self.petal_line(index, walk.len()));
            ends.push(walk.len());
        }
        let text = format!(
            "In every case of line 1, {} is {} {}. {}",
            either(self.ends()),
            self.digit,
            citation(&ends),
            so(step.eliminations())
        );
        walk.push(Picture { text, cites: [vec![1], ends].concat(), ..step.picture() });
        walk
    }

    /// A kraken: a chain from each candidate of the stem.
    fn notation(&self, _: &Step) -> Option<String> {
        let branches = self.petals.links.iter().map(|petal| {
            let (x, cells) = (petal.off.digit, eureka::cells(petal.cells()));
            format!("({x}){} - ({x}={}){cells}", self.stem, self.digit)
        });
        Some(eureka::joined(branches, " || "))
    }
}

impl Blossom {
    fn petal(&self, index: usize) -> NamedSet {
        as_set(index, &self.petals.links[index])
    }

    /// The places of the digit in all the petals.
    fn ends(&self) -> CellSet {
        self.petals.links.iter().flat_map(|petal| petal.on.cells).collect()
    }

    /// The weak link from the stem to a petal, and the strong link within the petal.
    fn links(&self, index: usize) -> Vec<CandidateLink> {
        let petal = self.petals.links[index];
        let supposed = [Candidate::new(self.stem, petal.off.digit)];
        let from_stem =
            CandidateLink::weak(supposed, as_candidates(petal.off.cells, petal.off.digit));
        [vec![from_stem], alternating_links(&[petal], false)].concat()
    }

    /// The line in which a petal loses the digit that `case_line` puts in the stem.
    fn petal_line(&self, index: usize, case_line: usize) -> Picture {
        let (petal, set) = (&self.petals.links[index], self.petal(index));
        let members = self.petals.set_candidates.iter().filter(|c| set.cells.contains(c.cell));
        let marks = members
            .map(|&candidate| (candidate, Role::Pattern))
            .chain(marked(self.stem.into(), petal.off.digit, Role::On))
            .chain(marked(petal.off.cells, petal.off.digit, Role::Off))
            .chain(marked(petal.on.cells, petal.on.digit, Role::On));
        Picture {
            text: strong_link_line(petal, Some(set), case_line),
            cells: set.cells | self.stem.into(),
            marks: marks.collect(),
            link: Some(Link { from: self.stem.into(), to: set.cells }),
            sets: vec![set],
            links: self.links(index),
            cites: vec![case_line],
            ..Picture::default()
        }
    }

    fn stem_marks(&self) -> impl Iterator<Item = (Candidate, Role)> {
        let digits = self.petals.links.iter().map(|petal| petal.off.digit);
        digits.map(|digit| (Candidate::new(self.stem, digit), Role::Fin))
    }
}
