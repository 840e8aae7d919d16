//! A variant's rules in words: in brief, in full, and as they bear on one cell.

use gridwise::general::{Cell, Digit, Kind, Position, Puzzle, Rule, Rules};
use ratatui::style::Style;
use ratatui::text::Line;

use crate::game::{RemainingSum, Topic, kind_name};
use crate::tui::canvas::Canvas;
use crate::tui::overlays::Page;
use crate::tui::text;

/// The widest that the page of rules gets, so that its lines stay easy to read.
const PAGE_WIDTH: usize = 72;

/// Whether the puzzle needs more words than classic Sudoku or a Sukaku does.
pub fn needs_explaining(puzzle: &Puzzle) -> bool {
    !puzzle.rules().is_classic() || !puzzle.source().is_empty()
}

/// A sentence for the shape, and one for each kind of rule.
fn sentences(rules: &Rules) -> Vec<String> {
    let digits = match rules.digits().last().expect("every shape has digits") {
        highest if highest.get() <= 9 => format!("1 to {highest}"),
        highest if highest.get() == 10 => format!("1 to 9 and {highest}"),
        highest => format!("1 to 9 and A to {highest}"),
    };
    let has_boxes =
        rules.shape().box_size().is_some() && rules.of_kind(Kind::Region).next().is_none();
    let for_shape = match (rules.shape().is_samurai(), has_boxes) {
        (true, _) => {
            "Each of the five grids is a Sudoku, and they share their corner boxes.".to_owned()
        }
        (false, true) => format!("Each row, column and box holds {digits} once."),
        (false, false) => format!("Each row and column holds {digits} once."),
    };
    [for_shape].into_iter().chain(rules.sentences()).collect()
}

/// The setter's prose, or else what sets the rules apart, in at most this many rows of the panel.
pub fn draw_brief(puzzle: &Puzzle, rows: usize, canvas: &mut Canvas) {
    let mut sentences = sentences(puzzle.rules());
    if sentences.len() > 1 && !puzzle.shape().is_samurai() {
        sentences.remove(0);
    }
    let prose = &puzzle.source().prose;
    let words = if prose.is_empty() { sentences.join(" ") } else { prose.replace('\n', " ") };
    draw_cut(&words, canvas.theme.dim, rows, canvas);
}

/// Writes text in at most this many rows, ending in an ellipsis if there is more.
pub fn draw_cut(words: &str, style: Style, rows: usize, canvas: &mut Canvas) {
    let rows = rows.min(canvas.rows_left());
    let mut lines = text::wrap(words, canvas.width(), style);
    if lines.len() > rows {
        lines.truncate(rows);
        if let Some(last) = lines.last_mut() {
            last.push_span("…");
        }
    }
    lines.into_iter().for_each(|line| canvas.line(line));
}

/// Lists the rules that the cell is part of, since they may overlap on the board. A sum comes with
/// the combinations that are left.
pub fn draw_rules_at(cell: Cell, position: &Position, canvas: &mut Canvas) {
    let rules = position.rules();
    let is_listed = |rule: &&Rule| {
        let is_plain_to_see = matches!(rule.kind, Kind::Region | Kind::Marks);
        !is_plain_to_see && (rule.cells.contains(&cell) || rule.other_cells.contains(&cell))
    };
    let listed: Vec<_> = rules.list().iter().filter(is_listed).collect();
    for (index, &rule) in listed.iter().enumerate() {
        let rules_after = listed.len() - index - 1;
        canvas.line(Line::styled(heading(rule), canvas.theme.accent));
        let mut constraints = rules.constraints_of(cell).filter(|&own| rules.rule_of(own) == rule);
        let rows = canvas.rows_left().saturating_sub(rules_after);
        if let Some(sum) = constraints.find_map(|own| RemainingSum::of(own, position)) {
            draw_combinations(&sum, rows, canvas);
        } else if rules.kinds().count() > 1 {
            // With several kinds of rule, the brief may not have reached this one.
            draw_cut(&rule.sentence(rules.shape()), Style::new(), rows / (rules_after + 1), canvas);
        }
    }
}

/// Such as "Cage at r1c1: 15".
fn heading(rule: &Rule) -> String {
    let name = text::capitalized(rule.name().trim_start_matches("the "));
    let values: Vec<_> = rule.values.iter().map(u32::to_string).collect();
    if values.is_empty() { name } else { format!("{name}: {}", values.join(" ")) }
}

fn draw_combinations(sum: &RemainingSum, rows: usize, canvas: &mut Canvas) {
    let total = sum.total;
    let needed = match sum.empty_cells.len() {
        0 => return,
        _ if total <= 0 => return,
        1 => format!("{total} in 1 cell:"),
        cells => format!("{total} in {cells} cells:"),
    };
    let mut words = vec![needed];
    words.extend(sum.combinations.iter().map(|digits| digits.iter().map(Digit::symbol).collect()));
    if sum.combinations.is_empty() {
        words.push("none".to_owned());
    }
    draw_cut(&words.join(" "), Style::new(), rows, canvas);
}

/// All that is known of the puzzle's rules. `warning` says why hints may lack one.
pub fn page(puzzle: &Puzzle, warning: Option<String>) -> Page {
    let puzzle = puzzle.clone();
    Page::new("Rules", move |width, config| {
        let (source, theme) = (puzzle.source(), &config.theme);
        let mut heading = Vec::new();
        match source.title.is_empty() {
            true => heading.extend(kind_name(puzzle.rules())),
            false => heading.push(source.title.clone()),
        }
        if !source.author.is_empty() {
            heading.push(format!("by {}", source.author));
        }
        let mut known = sentences(puzzle.rules());
        if !source.prose.is_empty() || warning.is_some() {
            known.insert(0, "Hints know these rules:".to_owned());
        }
        let advice =
            Topic::of_rules(puzzle.rules()).map(|topic| topic.advice()).unwrap_or_default();
        let paragraphs = [
            (heading.join("\n"), theme.title),
            (source.prose.clone(), Style::new()),
            (warning.clone().unwrap_or_default(), theme.warning),
            (known.join("\n"), if source.prose.is_empty() { Style::new() } else { theme.dim }),
            (advice.join("\n\n"), theme.dim),
        ];
        let mut lines = Vec::new();
        for (words, style) in paragraphs.iter().filter(|(words, _)| !words.is_empty()) {
            lines.extend(text::wrap(words, width.min(PAGE_WIDTH), *style));
            lines.push(Line::default());
        }
        lines.pop();
        lines
    })
}
