//! Sudoku as forcing chains see it: 324 constraints, each of which has nine candidates and needs
//! exactly one of them to be true.

use std::fmt;
use std::iter;
use std::ops::Range;

use crate::logic::queries::bit_count;
use crate::{Candidate, Cell, Digit, House, Position};

/// That a candidate is true ("on") or false ("off").
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Fact(u16);

/// A cell that needs a digit, or a house that needs a place for one digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Constraint(u16);

/// What a [`Constraint`] asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Requirement {
    Digit(Cell),
    Place(House, Digit),
}

/// One of the four constraints that a candidate is in, and its bit there.
#[derive(Clone, Copy)]
pub(super) struct Membership {
    pub constraint: Constraint,
    pub bit: u16,
}

/// The indexes of the four constraints in [`Fact::memberships`].
pub(super) const CELL: usize = 0;
pub(super) const BOX: usize = 1;
pub(super) const ROW: usize = 2;
pub(super) const COLUMN: usize = 3;

/// Which links a chain may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Links {
    /// An X-chain, which stays with one digit.
    OneDigit,
    /// An XY-chain, in which only a cell's last candidate is turned on.
    Cells,
    All,
}

/// The candidates that each constraint has left.
#[derive(Clone)]
pub(super) struct OpenCandidates([u16; Constraint::COUNT]);

/// For each constraint, its nine candidates.
static MEMBERS: [[Fact; 9]; Constraint::COUNT] = {
    let mut table = [[Fact(0); 9]; Constraint::COUNT];
    let mut entry = 0;
    while entry < Constraint::COUNT * 9 {
        let slot = entry % 9;
        table[entry / 9][slot] = Fact::on(match Constraint((entry / 9) as u16).requirement() {
            Requirement::Digit(cell) => Candidate::new(cell, Digit::from_index(slot)),
            Requirement::Place(house, digit) => Candidate::new(house.cell(slot), digit),
        });
        entry += 1;
    }
    table
};

/// For each candidate, the four constraints that it is in.
static MEMBERSHIPS: [[Membership; 4]; Fact::COUNT / 2] = {
    let mut table = [[Membership { constraint: Constraint(0), bit: 0 }; 4]; Fact::COUNT / 2];
    let mut entry = 0;
    while entry < Constraint::COUNT * 9 {
        let (index, slot) = (entry / 9, entry % 9);
        table[MEMBERS[index][slot].number()][[CELL, ROW, COLUMN, BOX][index / 81]] =
            Membership { constraint: Constraint(index as u16), bit: 1 << slot };
        entry += 1;
    }
    table
};

impl Fact {
    pub(super) const COUNT: usize = 2 * 729;

    pub const fn on(Candidate { cell, digit }: Candidate) -> Self {
        Self((cell.index() * 9 + digit.index()) as u16 * 2)
    }

    pub const fn is_on(self) -> bool {
        self.0 & 1 == 0
    }

    pub const fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    pub const fn candidate(self) -> Candidate {
        Candidate::new(Cell::from_index(self.number() / 9), Digit::from_index(self.number() % 9))
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its candidate's index among all 729.
    pub(super) const fn number(self) -> usize {
        self.index() / 2
    }

    pub(super) fn memberships(self) -> &'static [Membership; 4] {
        &MEMBERSHIPS[self.number()]
    }

    /// A constraint that both candidates are in.
    pub(super) fn shared_constraint(self, other: Self) -> Option<Constraint> {
        let mut pairs = self.memberships().iter().zip(other.memberships());
        pairs
            .find(|(a, b)| a.constraint == b.constraint)
            .map(|(membership, _)| membership.constraint)
    }
}

impl fmt::Debug for Fact {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{:?}", if self.is_on() { '+' } else { '-' }, self.candidate())
    }
}

impl Constraint {
    pub(super) const COUNT: usize = 4 * 81;

    pub(super) const fn of_cell(cell: Cell) -> Self {
        Self(cell.index() as u16)
    }

    pub(super) const fn of_house(house: House, digit: Digit) -> Self {
        Self((81 + house.index() * 9 + digit.index()) as u16)
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u16).map(Self)
    }

    pub const fn requirement(self) -> Requirement {
        match self.0 as usize {
            cell @ 0..81 => Requirement::Digit(Cell::from_index(cell)),
            rest => {
                Requirement::Place(House::from_index(rest / 9 - 9), Digit::from_index(rest % 9))
            }
        }
    }

    pub(super) const fn is_cell(self) -> bool {
        self.0 < 81
    }

    /// Its candidates at the bits of `mask`, each as the fact that it is on.
    #[inline]
    pub(super) fn members(self, mut mask: u16) -> impl Iterator<Item = Fact> + Clone {
        let members = &MEMBERS[usize::from(self.0)];
        iter::from_fn(move || {
            let member = members.get(mask.trailing_zeros() as usize)?;
            mask &= mask - 1;
            Some(*member)
        })
    }
}

impl Links {
    /// The memberships in which a true candidate turns the others off.
    pub fn weak(self) -> Range<usize> {
        if self == Self::OneDigit { BOX..4 } else { CELL..4 }
    }

    /// The memberships in which the last candidate is turned on.
    pub fn strong(self) -> Range<usize> {
        if self == Self::Cells { CELL..BOX } else { self.weak() }
    }
}

impl OpenCandidates {
    pub fn new(position: &Position) -> Self {
        let mut open = Self([0; Constraint::COUNT]);
        for cell in position.empty_cells() {
            for digit in position.candidates(cell) {
                for membership in Fact::on(Candidate::new(cell, digit)).memberships() {
                    open.0[usize::from(membership.constraint.0)] |= membership.bit;
                }
            }
        }
        open
    }

    #[inline]
    pub fn mask(&self, constraint: Constraint) -> u16 {
        self.0[usize::from(constraint.0)]
    }

    #[inline]
    pub fn count(&self, constraint: Constraint) -> usize {
        bit_count(self.mask(constraint))
    }

    #[inline]
    pub fn members(&self, constraint: Constraint) -> impl Iterator<Item = Fact> + Clone + use<> {
        constraint.members(self.mask(constraint))
    }

    /// The other candidates of the constraint.
    #[inline]
    pub fn others(&self, membership: Membership) -> impl Iterator<Item = Fact> + Clone + use<> {
        membership.constraint.members(self.mask(membership.constraint) & !membership.bit)
    }

    /// The other candidate of the constraint, if there is just one. The two are then strongly
    /// linked.
    #[inline]
    pub fn partner(&self, membership: Membership) -> Option<Fact> {
        let rest = self.mask(membership.constraint) & !membership.bit;
        if rest & rest.wrapping_sub(1) == 0 {
            membership.constraint.members(rest).next()
        } else {
            None
        }
    }

    /// The candidates that would be turned on by this one being off.
    pub fn partners(&self, fact: Fact, links: Links) -> impl Iterator<Item = Fact> + Clone {
        fact.memberships()[links.strong()].iter().filter_map(|&membership| self.partner(membership))
    }

    /// Every candidate that shares a constraint with another, in row order.
    pub fn undecided(&self) -> impl Iterator<Item = Fact> {
        let all = Constraint::all().take(81).flat_map(|cell| self.members(cell));
        all.filter(|fact| {
            fact.memberships()
                .iter()
                .any(|membership| self.mask(membership.constraint) != membership.bit)
        })
    }

    /// The constraints with two candidates or more, in the row order of their first candidates.
    pub fn constraints_with_choice(&self) -> impl Iterator<Item = Constraint> {
        let first =
            |membership: &&Membership| self.mask(membership.constraint) & (membership.bit - 1) == 0;
        let memberships = self.undecided().flat_map(Fact::memberships).filter(first);
        memberships.map(|membership| membership.constraint).filter(|&split| self.count(split) > 1)
    }

    #[inline]
    pub fn remove(&mut self, fact: Fact) {
        for membership in fact.memberships() {
            self.0[usize::from(membership.constraint.0)] &= !membership.bit;
        }
    }
}
