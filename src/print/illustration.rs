//! A board with its candidates, a step drawn on it, and the words that explain the step.

use gridwise::general::{GameState, Picture, Position, Step};
use gridwise::logic::Role;

use super::figure::Figure;
use crate::drawing::Board;

#[derive(Clone, Debug)]
pub struct Illustration {
    /// It may be empty.
    pub title: String,
    /// Paragraphs that come before the picture's own text.
    pub introduction: Vec<String>,
    /// The digits and candidates on the board.
    pub state: GameState,
    pub picture: Picture,
    /// What each role stands for.
    pub labels: Vec<(Role, &'static str)>,
    /// The lines of the proof, each with how many side chains it is inside.
    pub proof: Vec<(String, usize)>,
    /// A paragraph that comes after the proof. It may be empty.
    pub afterword: String,
}

impl Illustration {
    /// A step in the position that it applies to.
    pub fn of_step(position: &Position, step: &Step) -> Self {
        let mut illustration = Self::of_position(position, step.title());
        illustration.picture = step.picture();
        illustration.explain(step, &step.walk());
        illustration
    }

    /// Adds what the roles stand for in this step, and the lines of its proof.
    pub fn explain(&mut self, step: &Step, proof: &[Picture]) {
        self.labels = ROLES.map(|role| (role, step.label(role))).into();
        self.proof = proof.iter().map(|line| (line.text.clone(), line.depth)).collect();
    }

    pub fn of_position(position: &Position, title: impl Into<String>) -> Self {
        Self::of_board(&Board::from_position(position), title)
    }

    /// The digits, notes and step that a board shows.
    pub fn of_board(board: &Board, title: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            introduction: Vec::new(),
            state: board.state(),
            picture: board.picture.cloned().unwrap_or_default(),
            labels: Vec::new(),
            proof: Vec::new(),
            afterword: String::new(),
        }
    }

    pub(super) fn figure(&self) -> Figure {
        Figure { picture: Some(self.picture.clone().into()), ..self.state.clone().into() }
    }
}

const ROLES: [Role; 6] =
    [Role::Pattern, Role::Fin, Role::On, Role::Off, Role::Eliminated, Role::Placed];
