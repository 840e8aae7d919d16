//! How each technique is drawn. The snapshots are in mono, where everything must show in text.

mod legibility;
mod variants;

use gridwise::Cancel;
use gridwise::general::{Candidate, Cell, Digit, Picture, Position, Puzzle, Step, Tutor};
use gridwise::logic::{Ladder, Role, Technique};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::board::Board;
use super::board::role_sign_and_style;
use super::explanation::Explanation;
use crate::config::{Action, Config, THEMES, Theme};
use crate::game::worked_example;
use crate::tui::canvas::Canvas;
use crate::tui::layout::{BoardView, Layout, PANEL_WIDTH};

/// On each line: a technique, a puzzle, the grid so far, and each candidate that has been ruled
/// out, as its row, column and digit.
const POSITIONS: &str = include_str!("positions.txt");

fn example(line: &str) -> (Position, Step) {
    let words: Vec<_> = line.split(' ').collect();
    let [puzzle, grid] = [words[1], words[2]].map(|word| word.parse::<Puzzle>().unwrap());
    let mut position = puzzle.position_with(grid.givens());
    for word in &words[3..] {
        let [row, column, digit] = [0, 1, 2].map(|at| word.as_bytes()[at] - b'0');
        let cell = Cell::at(usize::from(row) - 1, usize::from(column) - 1);
        position.eliminate(Candidate::new(cell, Digit::new(digit).unwrap()));
    }
    let step = Tutor::new(&puzzle, Ladder::default(), &Cancel::new())
        .step_using(words[0].parse().unwrap(), &position);
    (position, step.unwrap().expect(words[0]))
}

fn themed(name: &str) -> Config {
    let mut config = Config::default();
    config.theme = Theme::built_in(name).unwrap();
    config
}

fn with_plain_digits(mut config: Config) -> Config {
    config.plain_digits = true;
    config
}

/// Draws twice, as the app does: first to learn what layout the board needs.
fn draw(size: Size, config: &Config, paint: impl Fn(&mut Canvas)) -> (Buffer, Layout) {
    let draw_for = |view| {
        let mut buffer = Buffer::empty(Rect::new(0, 0, size.width, size.height));
        let layout = Layout::fit(size, PANEL_WIDTH, view).unwrap();
        let mut canvas = Canvas::new(&mut buffer, layout, config);
        paint(&mut canvas);
        let needed_view = canvas.board_view;
        (buffer, layout, needed_view)
    };
    let (buffer, layout, _) = draw_for(draw_for(BoardView::default()).2);
    (buffer, layout)
}

fn text(buffer: &Buffer, area: Rect) -> String {
    let row = |row: Rect| row.positions().map(|at| buffer[at].symbol()).collect::<String>();
    area.rows().map(row).collect::<Vec<_>>().join("\n")
}

/// Whether the digit comes after the role's sign, with only digits between.
fn is_signed(cell_text: &str, digit: Digit, sign: char) -> bool {
    let cell_text = cell_text.replace('\n', "");
    let mut runs = cell_text.split(sign).skip(1);
    runs.any(|run| {
        run.chars().take_while(char::is_ascii_digit).any(|c| c.to_string() == digit.to_string())
    })
}

fn assert_every_mark_shows(position: &Position, picture: &Picture, config: &Config, what: &str) {
    let board = Board { picture: Some(picture), ..Board::from_position(position) };
    let (buffer, layout) = draw(Size::new(80, 24), config, |canvas| board.draw(canvas));
    let marks: std::collections::HashMap<_, _> = picture.marks.iter().copied().collect();
    let is_placed =
        |cell| marks.iter().any(|(marked, &role)| marked.cell == cell && role == Role::Placed);
    for (&Candidate { cell, digit }, &role) in &marks {
        let shown = text(&buffer, layout.board.cell_area(cell));
        // A placed digit fills its cell, and stands for the end of the others.
        let is_covered = role != Role::Placed && is_placed(cell);
        let sign = role_sign_and_style(role, &config.theme).0;
        assert!(
            is_covered || is_signed(&shown, digit, sign),
            "{what}: {sign}{digit} in {cell}:\n{shown}"
        );
    }
}

fn assert_drawn_whole_and_link_by_link(position: &Position, step: &Step, config: &Config) {
    let mut explanation = Explanation::new(step);
    for _ in 0..=step.walk().len().min(30) {
        assert_every_mark_shows(position, explanation.picture(), config, step.technique().name());
        explanation.handle_action(Action::NextLink);
    }
}

#[test]
fn steps_are_drawn_as_in_their_snapshots() {
    let mono = themed("mono");
    for (position, step) in POSITIONS.lines().map(example) {
        let explanation = Explanation::new(&step);
        let board =
            Board { picture: Some(explanation.picture()), ..Board::from_position(&position) };
        let (buffer, layout) = draw(Size::new(80, 24), &mono, |canvas| board.draw(canvas));
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(step.technique().name(), text(&buffer, layout.board.area));
        });
        assert_drawn_whole_and_link_by_link(&position, &step, &mono);
    }
}

#[test]
fn every_lesson_shows_all_the_marks_of_its_example() {
    let mono = themed("mono");
    for &technique in Technique::ALL {
        let (position, step) = worked_example(technique, 0, &Cancel::new()).unwrap();
        assert_drawn_whole_and_link_by_link(&position, &step, &mono);
    }
}

#[test]
fn a_long_explanation_scrolls_to_its_last_word() {
    let mut picture = Picture::default();
    picture.text = "word ".repeat(200) + "finis";
    let (mut explanation, config) = (Explanation::plain("Title", picture), themed("default"));
    let shown = |explanation: &Explanation| {
        let (buffer, layout) = draw(Size::new(40, 14), &config, |canvas| explanation.draw(canvas));
        text(&buffer, layout.panel)
    };
    assert!(shown(&explanation).contains("Title") && shown(&explanation).contains("PgDn more"));
    (0..20).for_each(|_| assert!(explanation.handle_action(Action::ScrollDown)));
    assert!(shown(&explanation).contains("finis"));
    explanation.handle_action(Action::ScrollUp);
    assert!(!shown(&explanation).contains("finis"));
}

#[test]
fn a_given_never_takes_the_color_of_the_lines() {
    let grid = format!("5{}", ".".repeat(80)).parse().unwrap();
    for (name, _) in THEMES.into_iter().filter(|(name, _)| *name != "mono") {
        let config = themed(name);
        let (buffer, _) = draw(Size::new(80, 24), &config, |canvas| Board::new(&grid).draw(canvas));
        assert_eq!(buffer[(4, 1)].symbol(), "5");
        assert_ne!(Some(buffer[(4, 1)].fg), config.theme.rule.fg, "{name}");
    }
}
