//! A puzzle on one line: its shape, its givens and each rule, with `/` between them.
//!
//! ```text
//! 4x4/1.........3...../diagonal=1/cage=7:r1c2r1c3
//! ```
//!
//! A rule is its kind's name, then any values after `=` with `.` between them, then any cells after
//! `:`, then any other cells after a second `:`. The line has no character that a shell or a CSV
//! file treats specially. A published puzzle ends in its [`Source`], compressed. A classic puzzle
//! is only its 81 givens.

use std::fmt;
use std::str::FromStr;

use super::{Cell, Grid, Kind, Puzzle, Rule, RuleError, Rules, Shape, Source};

const BEFORE_SOURCE: &str = "/source=";

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(givens) = self.as_classic() {
            return givens.fmt(f);
        }
        write!(f, "{}/{}", self.shape(), self.givens())?;
        self.rules().list().iter().try_for_each(|rule| write!(f, "/{rule}"))?;
        if self.source().is_empty() {
            Ok(())
        } else {
            write!(f, "{BEFORE_SOURCE}{}", self.source())
        }
    }
}

impl FromStr for Puzzle {
    type Err = RuleError;

    /// Reads exactly what a puzzle displays as. For anything looser, see [`crate::formats`].
    fn from_str(line: &str) -> Result<Self, RuleError> {
        let Some((shape, rest)) = line.split_once('/') else {
            return Ok(Self::new(Rules::plain(Shape::CLASSIC), Grid::parse(Shape::CLASSIC, line)?));
        };
        let (rest, source) = match rest.split_once(BEFORE_SOURCE) {
            Some((rest, source)) => (rest, source.parse()?),
            None => (rest, Source::default()),
        };
        let mut parts = rest.split('/');
        let givens = Grid::parse(shape.parse()?, parts.next().unwrap_or_default())?;
        let list = parts.map(str::parse).collect::<Result<_, _>>()?;
        if source.solution.is_some_and(|solution| solution.shape() != givens.shape()) {
            return Err(RuleError::new("the puzzle's source belongs to another puzzle"));
        }
        Ok(Self::new(Rules::new(givens.shape(), list)?.with_source(source), givens))
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.kind.name())?;
        for (index, value) in self.values.iter().enumerate() {
            write!(f, "{}{value}", if index == 0 { '=' } else { '.' })?;
        }
        for cells in [&self.cells, &self.other_cells].into_iter().filter(|cells| !cells.is_empty())
        {
            f.write_str(":")?;
            cells.iter().try_for_each(|cell| cell.fmt(f))?;
        }
        Ok(())
    }
}

impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let (head, all_cells) = text.split_once(':').unwrap_or((text, ""));
        let (name, values) = head.split_once('=').unwrap_or((head, ""));
        let (cells, other_cells) = all_cells.split_once(':').unwrap_or((all_cells, ""));
        let kind = Kind::ALL.iter().copied().find(|kind| kind.name() == name);
        let number = |value: &str| {
            value.parse().map_err(|_| RuleError::new(format!("{value:?} is not a number")))
        };
        Ok(Self {
            kind: kind.ok_or_else(|| RuleError::new(format!("no rule is named {name:?}")))?,
            cells: parse_cells(cells)?,
            other_cells: parse_cells(other_cells)?,
            values: values.split_terminator('.').map(number).collect::<Result<_, _>>()?,
        })
    }
}

/// Reads names with nothing between them, such as `r1c2r1c3`.
fn parse_cells(mut names: &str) -> Result<Vec<Cell>, RuleError> {
    let mut cells = Vec::new();
    while !names.is_empty() {
        let mut starts = names.match_indices(['r', 'R']).map(|(index, _)| index);
        let (name, rest) = names.split_at(starts.find(|&index| index > 0).unwrap_or(names.len()));
        cells.push(name.parse()?);
        names = rest;
    }
    Ok(cells)
}
