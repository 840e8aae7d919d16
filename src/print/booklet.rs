//! A handout: puzzles under a title, with their solutions at the back or a solver's reports.

use super::flow::Flow;
use super::frame::Frame;
use super::layout::{self, Arrangement, Density, PageLayout, Room};
use super::page::Pages;
use super::panel::Panel;
use super::style::{self, TITLE_HEIGHT};
use super::{Options, Sheet, text, wording};
use crate::drawing::{Anchor, Point, TextStyle};

/// The width that is kept clear of the title on pages that may have a heading.
const HEADING_WIDTH: f32 = 80.0;
const MOST_ON_A_PAGE: usize = 6;

/// A whole handout, laid out.
pub(super) struct Booklet {
    pub frame: Frame,
    pub title: String,
    pub title_style: TextStyle,
    pub digit_colors: bool,
    /// Each page with the text at its top right, such as "Solutions", which may be empty.
    pub pages: Vec<(&'static str, PageLayout)>,
}

impl Booklet {
    pub fn new(
        sheets: &[Sheet],
        options: &Options,
        warnings: &mut Vec<String>,
    ) -> anyhow::Result<Self> {
        let frame = options.page.frame()?;
        let room = Room { width: frame.width(), height: frame.height() - TITLE_HEIGHT };
        let most = layout::places_for(sheets.len()).min(MOST_ON_A_PAGE);
        let numbered = || sheets.iter().zip(1..);
        let (mut puzzles, mut solutions) = (Vec::new(), Vec::new());
        if sheets.iter().any(|sheet| !sheet.report.is_empty()) {
            puzzles.extend(reports(sheets, options.per_page, room, warnings)?);
        } else {
            let panels = numbered().map(|(sheet, number)| puzzle_panel(sheet, number));
            let density = Density::chosen_or_at_most(options.per_page, most);
            puzzles.extend(layout::paginate(panels, density, room, warnings)?);
            if options.solutions {
                let panels = numbered().filter_map(|(sheet, number)| {
                    Panel::answer(sheet, format!("Solution {number}"))
                });
                let density = Density::AtMost(most.max(options.per_page.unwrap_or(1)));
                solutions.extend(layout::paginate(panels, density, room, warnings)?);
            }
        }
        let heading_width = if solutions.is_empty() { 0.0 } else { HEADING_WIDTH };
        let title = options.page.title.as_deref().unwrap_or(style::DEFAULT_TITLE);
        let (title, title_style) = text::fit_title(title, room.width - heading_width, warnings);
        let solutions = solutions.into_iter().map(|page| ("Solutions", page));
        let pages = puzzles.into_iter().map(|page| ("", page)).chain(solutions).collect();
        Ok(Self { frame, title, title_style, digit_colors: options.digit_colors, pages })
    }

    pub fn draw(self) -> Pages {
        let mut flow = Flow::new(self.frame, style::palette(self.digit_colors));
        for (heading, layout) in self.pages {
            flow.start_page();
            let baseline = flow.take(TITLE_HEIGHT) + TITLE_HEIGHT * 0.7;
            let (left, right) = (Point::new(0.0, baseline), Point::new(flow.width(), baseline));
            flow.drawing().text(&self.title, left, Anchor::Start, self.title_style);
            flow.drawing().text(heading, right, Anchor::End, style::HEADING);
            flow.add_grids(layout);
        }
        flow.number_pages();
        flow.finish(&self.title)
    }
}

/// A puzzle with its level and rating, all its rules, and its seed.
fn puzzle_panel(sheet: &Sheet, number: usize) -> Panel {
    let rules = wording::all_rules(sheet.puzzle.rules());
    let mut panel = Panel::puzzle(sheet, number, rules, style::RULES);
    if let Some(level) = sheet.level().map(wording::level) {
        panel.caption = sheet.rating.map_or(level.clone(), |rating| format!("{level} {rating}"));
    }
    panel
}

/// Each answer goes beside its puzzle, or below it when the two have the page to themselves.
fn reports(
    sheets: &[Sheet],
    per_page: Option<usize>,
    room: Room,
    warnings: &mut Vec<String>,
) -> anyhow::Result<Vec<PageLayout>> {
    let per_page = per_page.unwrap_or_else(|| {
        let allows_four = |sheet| {
            let alike = [(); 4].map(|()| Some(puzzle_panel(sheet, 1)));
            Arrangement::densest(&alike, 4, room).places() == 4
        };
        if sheets.len() > 1 && sheets.iter().all(allows_four) { 2 } else { 1 }
    });
    let answer_is_below = per_page == 1;
    let puzzle_and_answer = |(sheet, number): (&Sheet, usize)| {
        let is_complete = sheet.solution.is_some_and(|grid| grid.empty_cells().is_empty());
        let label = if is_complete { "Answer" } else { "As far as it got" };
        let mut puzzle = puzzle_panel(sheet, number);
        let mut answer = Panel::answer(sheet, label.into());
        let last = answer.as_mut().filter(|_| answer_is_below).unwrap_or(&mut puzzle);
        for (name, value) in &sheet.report {
            last.add_note(format!("{name}: {value}"), style::NOTE);
        }
        [Some(puzzle), answer]
    };
    let arrangement = match per_page {
        1 => Arrangement { columns: 1, rows: 2 },
        2 => Arrangement { columns: 2, rows: 2 },
        _ => Arrangement { columns: 4, rows: per_page / 2 },
    };
    arrangement.fill(sheets.iter().zip(1..).flat_map(puzzle_and_answer).collect(), room, warnings)
}
