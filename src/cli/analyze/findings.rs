//! What `analyze` finds out about one puzzle.

use std::collections::BTreeMap;

use gridwise::Cancelled;
use gridwise::general::search::Verdict;
use gridwise::general::{Candidate, CellSet, DigitSet, Grade, analysis};
use gridwise::generate::Symmetry;
use gridwise::logic::{Ladder, Technique};
use serde::Serialize;

use crate::cli::count::Limit;
use crate::cli::starting_point::StartingPoint;
use crate::cli::status::Status;
use crate::export::{Columns, MarksField, PuzzleFields, decimal, marks_field};
use crate::print::Sheet;

pub const COLUMNS: Columns = &[
    "puzzle",
    "status",
    "solutions",
    "complete",
    "clues",
    "symmetry",
    "minimal",
    "redundant",
    "backdoors",
    "techniques",
    "rating",
    "level",
    "true_candidates",
    "fixes",
    "size",
    "variant",
];

/// A field is null where it makes no sense for the puzzle's number of solutions.
#[derive(Serialize)]
pub struct Findings {
    #[serde(flatten)]
    puzzle: PuzzleFields,
    status: Status,
    solutions: u64,
    /// Whether `solutions` is all of them.
    complete: bool,
    clues: usize,
    symmetry: &'static str,
    minimal: Option<bool>,
    redundant: Option<Vec<String>>,
    backdoors: Option<Vec<String>>,
    techniques: Option<Vec<&'static str>>,
    rating: Option<f64>,
    level: Option<&'static str>,
    true_candidates: Option<MarksField>,
    fixes: Option<Vec<String>>,
    #[serde(skip)]
    grade: Option<Grade>,
}

impl Findings {
    pub fn of(start: &StartingPoint, verdict: &Verdict, limit: Limit) -> Result<Self, Cancelled> {
        let (puzzle, cancel) = (&start.remaining_puzzle(), &start.cancel);
        let (solutions, complete) = limit.count(start, verdict)?;
        let mut findings = Self {
            puzzle: start.fields(),
            status: verdict.into(),
            solutions,
            complete,
            clues: puzzle.givens().filled().len(),
            symmetry: analysis::symmetry(puzzle).name(),
            minimal: None,
            redundant: None,
            backdoors: None,
            techniques: None,
            rating: None,
            level: None,
            true_candidates: None,
            fixes: None,
            grade: None,
        };
        match verdict {
            Verdict::Unique(solution) => {
                let redundant = analysis::redundant_givens(puzzle, cancel)?;
                findings.minimal = Some(redundant.is_empty());
                findings.redundant = Some(names(redundant));
                findings.backdoors = Some(names(analysis::backdoors(puzzle, solution)));
                let techniques = analysis::techniques_used(puzzle, Ladder::default(), cancel)?;
                findings.techniques = Some(techniques.into_iter().map(Technique::name).collect());
                findings.grade = start.grade().ok();
                findings.rating = findings.grade.and_then(|grade| grade.rating).map(decimal);
                findings.level = findings.grade.map(|grade| grade.level.name());
            }
            Verdict::Multiple => {
                let ambiguity = analysis::ambiguity(puzzle, cancel)?;
                let mut by_cell = BTreeMap::<_, DigitSet>::new();
                for Candidate { cell, digit } in ambiguity.true_candidates {
                    by_cell.entry(cell).or_default().insert(digit);
                }
                findings.true_candidates = Some(marks_field(by_cell));
                let as_clue = |fix: &Candidate| format!("{}={}", fix.cell, fix.digit);
                findings.fixes = Some(ambiguity.fixes.iter().map(as_clue).collect());
            }
            Verdict::None | Verdict::Invalid => {}
        }
        Ok(findings)
    }

    pub fn sheet(&self, start: &StartingPoint) -> Sheet {
        let rating = self.grade.and_then(|grade| grade.rating);
        Sheet { rating, level: self.grade.map(|grade| grade.level), ..start.unsolved_sheet() }
    }

    /// The fields as `name=value`, with commas within a list.
    pub fn on_one_line(&self) -> String {
        let mut fields = vec![
            format!("solutions={}{}", self.solutions, if self.complete { "" } else { "+" }),
            format!("clues={}", self.clues),
            format!("symmetry={}", self.symmetry),
        ];
        fields.extend(self.minimal.map(|minimal| format!("minimal={minimal}")));
        fields.extend(self.level.map(|level| format!("level={level}")));
        fields.extend(self.rating.map(|rating| format!("rating={rating:.1}")));
        let lists = [
            ("redundant", self.redundant.as_ref().map(|cells| cells.join(","))),
            ("backdoors", self.backdoors.as_ref().map(|cells| cells.join(","))),
            ("techniques", self.techniques.as_ref().map(|names| names.join(","))),
            ("true_candidates", self.open_cells().map(|cells| cells.join(","))),
            ("fixes", self.fixes.as_ref().map(|clues| clues.join(","))),
        ];
        fields
            .extend(lists.into_iter().filter_map(|(name, list)| Some(format!("{name}={}", list?))));
        fields.join(" ")
    }

    /// Each cell in which the solutions differ, with its digits, as in `r1c3=1/4`.
    fn open_cells(&self) -> Option<Vec<String>> {
        let cells = self.true_candidates.as_ref()?.iter().filter(|(_, digits)| digits.len() > 1);
        let written = |(cell, digits): (&String, &Vec<u8>)| {
            format!("{cell}={}", Vec::from_iter(digits.iter().map(u8::to_string)).join("/"))
        };
        Some(cells.map(written).collect())
    }

    pub fn sentences(&self) -> Vec<String> {
        let mut sentences = vec![match (self.solutions, self.complete) {
            (0, _) => "It has no solution.".to_owned(),
            (1, true) => "It has one solution.".to_owned(),
            (count, true) => format!("It has {count} solutions."),
            (count, false) => format!("It has {count} solutions or more."),
        }];
        sentences.push(match self.symmetry {
            name if name == Symmetry::None.name() => "Its clues have no symmetry.".to_owned(),
            name => format!("Its clues have the symmetry {name}."),
        });
        let mut add = |list: Option<String>, if_none: &str, if_some: fn(String) -> String| {
            sentences.extend(
                list.map(|list| if list.is_empty() { if_none.into() } else { if_some(list) }),
            );
        };
        let singles = [Technique::FullHouse, Technique::HiddenSingle, Technique::NakedSingle];
        let is_single = |name| singles.map(Technique::name).contains(name);
        let no_backdoor = match self.techniques.iter().flatten().all(is_single) {
            true => "Singles solve it, so it needs no backdoor.",
            false => "It has no backdoor.",
        };
        let joined = |list: &Option<Vec<String>>| list.as_ref().map(|list| list.join(", "));
        add(joined(&self.redundant), "It is minimal: no given can go.", |cells| {
            format!("It is not minimal. Any one of these givens can go: {cells}.")
        });
        add(
            self.techniques.as_ref().map(|names| names.join(", ")),
            "It is already solved.",
            |names| format!("Its solution uses these techniques: {names}."),
        );
        add(joined(&self.backdoors), no_backdoor, |cells| {
            format!("Singles solve it once any one of these backdoors is filled: {cells}.")
        });
        add(joined(&self.open_cells()), "", |cells| format!("The solutions differ here: {cells}."));
        add(joined(&self.fixes), "No single clue would make it unique.", |clues| {
            format!("Any one of these clues would make it unique: {clues}.")
        });
        sentences
    }
}

fn names(cells: CellSet) -> Vec<String> {
    cells.iter().map(|cell| cell.to_string()).collect()
}
