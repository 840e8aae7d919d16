//! A bound book: title page, contents, rules, a section for each level, and the solutions.

use gridwise::logic::Level;

use super::display::{self, ContentsLine};
use super::rules;
use crate::print::flow::{Flow, RunningHead};
use crate::print::page::Pages;
use crate::print::panel::Panel;
use crate::print::{BookOptions, Sheet, style, text, wording};

const RULES: &str = "How to play";
const SOLUTIONS: &str = "Solutions";

struct Volume<'a> {
    sheets: &'a [Sheet],
    examples: &'a [Sheet],
    options: &'a BookOptions,
    title: String,
    /// Whether the puzzles differ in their rules, so that each has to state its own.
    is_mixed: bool,
}

/// What earlier pages say about later ones.
#[derive(Default)]
struct References {
    contents: Vec<ContentsLine>,
    /// The page of each puzzle's solution.
    solution_pages: Vec<usize>,
}

pub(super) fn pages(
    sheets: &[Sheet],
    examples: &[Sheet],
    options: &BookOptions,
    warnings: &mut Vec<String>,
) -> anyhow::Result<Pages> {
    let rules_of = |sheet: &Sheet| {
        let mut sentences = sheet.puzzle.rules().sentences();
        sentences.sort_unstable();
        (sheet.puzzle.rules().variants(), sentences)
    };
    let first_rules = rules_of(&sheets[0]);
    let is_mixed = sheets.iter().any(|sheet| rules_of(sheet) != first_rules);
    let title = text::printable(&options.title_for(sheets));
    let volume = Volume { sheets, examples, options, title, is_mixed };
    // The book is laid out once to learn its page numbers, and again to print them. They move nothing,
    // since the contents have one page and a reference to a solution has no line of its own.
    let new_flow = || options.flow(true, options.digit_colors);
    let references = volume.lay_out(&mut new_flow()?, &References::default(), &mut Vec::new())?;
    let mut flow = new_flow()?;
    volume.lay_out(&mut flow, &references, warnings)?;
    let author = options.author.as_deref().map(text::printable);
    Ok(Pages { author, ..flow.finish(&volume.title) })
}

impl Volume<'_> {
    fn lay_out(
        &self,
        flow: &mut Flow,
        known: &References,
        warnings: &mut Vec<String>,
    ) -> anyhow::Result<References> {
        let mut found = References::default();
        let mut start_part = |flow: &mut Flow, title: &str, detail: &str| {
            start_right_hand_page(flow, title);
            flow.running_head =
                Some(RunningHead { title: self.title.clone(), section: title.into() });
            let (title, detail) = (title.into(), detail.into());
            found.contents.push(ContentsLine { title, detail, page: flow.page_number() });
        };

        start_right_hand_page(flow, "Title page");
        display::title_page(flow, &self.title, &self.subtitle(), self.options, warnings);
        start_right_hand_page(flow, "Contents");
        display::contents(flow, &known.contents);

        start_part(flow, RULES, "");
        display::chapter_heading(flow, RULES);
        rules::add(flow, self.sheets, self.examples);

        let mut first = 1;
        for section in self.sheets.chunk_by(|one, other| one.level() == other.level()) {
            let level = section[0].level();
            let name = level.map_or("Unrated".into(), wording::level);
            let range = match first + section.len() - 1 {
                last if last == first => format!("Puzzle {first}"),
                last => format!("Puzzles {first}–{last}"),
            };
            start_part(flow, &name, &range);
            display::part_title(flow, &name, &range, level);
            let panel = |(sheet, number)| self.panel(sheet, number, known);
            let (panels, density) =
                (section.iter().zip(first..).map(panel), self.options.puzzle_density());
            flow.add_pages_of_grids(panels, density, warnings, &|flow, _| flow.start_page())?;
            first += section.len();
        }

        if self.options.has_solutions() {
            start_part(flow, SOLUTIONS, "");
            display::part_title(flow, SOLUTIONS, "", None);
            found.solution_pages =
                self.options
                    .add_solutions(flow, self.sheets, warnings, &|flow, _| flow.start_page())?;
        }
        flow.finish_leaf();
        Ok(found)
    }

    fn subtitle(&self) -> String {
        let levels = || self.sheets.iter().filter_map(Sheet::level);
        let is_rated = levels().count() == self.sheets.len();
        let range: Option<(Level, Level)> = levels().min().zip(levels().max()).filter(|_| is_rated);
        self.options.subtitle.clone().unwrap_or_else(|| match (self.sheets.len(), range) {
            (1, _) => String::new(),
            (count, Some((easiest, hardest))) if easiest != hardest => {
                format!("{count} puzzles, from {easiest} to {hardest}")
            }
            (count, Some((level, _))) => format!("{count} {level} puzzles"),
            (count, None) => format!("{count} puzzles"),
        })
    }

    fn panel(&self, sheet: &Sheet, number: usize, known: &References) -> Panel {
        let rules = sheet.puzzle.rules();
        let own_rules = if self.is_mixed { rules.sentences().join(" ") } else { String::new() };
        let mut panel = Panel::puzzle(sheet, number, own_rules, style::NOTE);
        let variants = wording::variants(rules);
        if self.is_mixed && !variants.is_empty() && sheet.puzzle.source().title.trim().is_empty() {
            panel.label = format!("Puzzle {number}: {variants}");
        }
        if let Some(page) = known.solution_pages.get(number - 1) {
            panel.caption = format!("Solution: p. {page}");
        }
        panel.figure.shaded = rules::shared_cells(rules);
        panel.add_rating(sheet);
        panel
    }
}

/// The page that opens a part has a bookmark, and no running head.
fn start_right_hand_page(flow: &mut Flow, bookmark: &str) {
    flow.running_head = None;
    flow.finish_leaf();
    flow.bookmark_next_page(bookmark);
    flow.start_page();
}
