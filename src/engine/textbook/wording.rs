//! A search's events in words.

use std::fmt;

use super::filling::SearchModel;
use super::{Algorithm, Choice, Constraint, SearchEvent};
use crate::logic::model::*;

impl<M: SearchModel> SearchEvent<M> {
    /// The name of its kind, for programs to read, such as `dead-end`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Choose(_) => "choose",
            Self::Place(..) => "place",
            Self::DeadEnd(_) => "dead-end",
            Self::Undo(..) => "undo",
            Self::Solved => "solved",
        }
    }

    /// What the search does, as a heading with no full stop.
    pub fn title(self, algorithm: Algorithm) -> String {
        match self {
            Self::Choose(_) => "Choose a constraint".into(),
            Self::Place(option, choice) => {
                let (cell, digit) = option.parts();
                match algorithm {
                    Algorithm::Backtrack(_) => format!("Try {digit} in {cell}"),
                    _ if choice.is_guess() => format!("Guess {digit} in {cell}"),
                    _ => format!("Place {digit} in {cell}"),
                }
            }
            Self::DeadEnd(_) => "Dead end".into(),
            Self::Undo(option, _) => format!("Undo {} in {}", option.digit(), option.cell()),
            Self::Solved => "The grid is full".into(),
        }
    }

    /// Why it does that, in a sentence or two.
    pub fn reason(self, algorithm: Algorithm) -> String {
        match self {
            Self::Choose(choice) => why_chosen(choice),
            Self::Place(option, choice) => why_placed(option, choice, algorithm),
            Self::DeadEnd(Constraint::Cell(cell)) => {
                format!("Nothing fits in {cell}, so an earlier try was wrong.")
            }
            Self::DeadEnd(Constraint::House(house, digit)) => {
                format!("No place is left for {digit} in {house}, so an earlier try was wrong.")
            }
            Self::Undo(option, choice) => after_undo(option, choice, algorithm),
            Self::Solved => "Every cell has a digit, and no rule is broken.".into(),
        }
    }
}

/// Its short name, such as `r1c3` or `5 in row 1`.
impl<M: Model> fmt::Display for Constraint<M> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Cell(cell) => write!(f, "{cell}"),
            Self::House(house, digit) => write!(f, "{digit} in {house}"),
        }
    }
}

impl<M: SearchModel> Choice<M> {
    /// What tells an option from the others: its digit, or its cell.
    pub fn option_name(self, option: M::Candidate) -> String {
        match self.constraint() {
            Constraint::Cell(_) => option.digit().to_string(),
            Constraint::House(..) => option.cell().to_string(),
        }
    }
}

fn option_list<M: SearchModel>(choice: Choice<M>) -> String {
    choice.options().map(|option| choice.option_name(option)).collect::<Vec<_>>().join(", ")
}

fn why_chosen<M: SearchModel>(choice: Choice<M>) -> String {
    let need = match choice.constraint() {
        Constraint::Cell(cell) => format!("A digit must go in {cell}."),
        Constraint::House(house, digit) => format!("Digit {digit} must go in {house}."),
    };
    let options = option_list(choice);
    match choice.is_guess() {
        true => format!("{need} This has the fewest options: {options}."),
        false => format!("{need} The only option is {options}."),
    }
}

fn why_placed<M: SearchModel>(
    option: M::Candidate,
    choice: Choice<M>,
    algorithm: Algorithm,
) -> String {
    let number = choice.options().take_while(|&earlier| earlier != option).count() + 1;
    let (count, options) = (choice.options().count(), option_list(choice));
    match (algorithm, choice.constraint()) {
        (Algorithm::Backtrack(_), _) => {
            "It is the smallest digit that fits and is still untried there.".into()
        }
        (Algorithm::DancingLinks, _) if count == 1 => {
            "It is the only option, and covers its cell, row, column and box.".into()
        }
        (Algorithm::DancingLinks, _) => {
            format!("It is option {number} of {count}, and covers its cell, row, column and box.")
        }
        (_, Constraint::House(house, digit)) => {
            format!("It is the only place left for {digit} in {house}.")
        }
        _ if count == 1 => "It is the only candidate left there.".into(),
        _ if number == 1 => {
            format!("No single is left, and no cell has fewer candidates: {options}.")
        }
        _ => format!("It is the next of the cell's candidates: {options}."),
    }
}

fn after_undo<M: SearchModel>(
    option: M::Candidate,
    choice: Choice<M>,
    algorithm: Algorithm,
) -> String {
    match (algorithm, choice.option_after(option)) {
        (Algorithm::Backtrack(_), Some(_)) => "A larger digit fits, so that is next.".into(),
        (Algorithm::Backtrack(_), None) => "No larger digit fits, so go further back.".into(),
        (_, Some(next)) => {
            format!("That guess failed, so {} in {} is next.", next.digit(), next.cell())
        }
        _ if choice.is_guess() => "Every option has failed, so go further back.".into(),
        _ => "It was the only option, so go further back.".into(),
    }
}
