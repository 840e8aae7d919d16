//! A worksheet on one technique: its lesson, exercises with their candidates, and a key.

use gridwise::general::{Candidate, Position, Step};
use gridwise::logic::Technique;

use crate::drawing::{Anchor, TextStyle};
use crate::game::Topic;
use crate::print::flow::Flow;
use crate::print::page::Pages;
use crate::print::panel::Panel;
use crate::print::{BookOptions, Illustration, style, text, wording};

/// The lesson's picture has the first of these sides with which the lesson takes the fewest pages.
const EXAMPLE_SIDES: [f32; 3] = [350.0, 310.0, 270.0];
/// The cell that an exercise needs for its candidates to be read and marked.
const SMALLEST_CELL: f32 = 30.0;
/// The key lists at most this many conclusions of other uses of the technique.
const MOST_OTHERS_LISTED: usize = 24;

pub struct Worksheet {
    pub technique: Technique,
    pub example: (Position, Step),
    pub exercises: Vec<Exercise>,
}

pub struct Exercise {
    pub position: Position,
    /// The answer that the key explains.
    pub step: Step,
    /// Every use of the technique in the position, since a pupil may well find another.
    pub all_steps: Vec<Step>,
}

impl Worksheet {
    pub(super) fn pages(
        &self,
        options: &BookOptions,
        warnings: &mut Vec<String>,
    ) -> anyhow::Result<Pages> {
        let title = options.title.as_deref().unwrap_or(self.technique.title());
        let mut lessons = Vec::new();
        for side in EXAMPLE_SIDES {
            let mut flow = options.flow(false, options.digit_colors)?;
            self.add_lesson(&mut flow, title, side, warnings);
            lessons.push(flow);
        }
        let mut flow = lessons.into_iter().min_by_key(Flow::page_number).expect("there are sides");
        self.add_exercises(&mut flow, options, warnings)?;
        if options.has_solutions() {
            self.add_key(&mut flow);
        }
        flow.number_pages();
        Ok(flow.finish(title))
    }

    fn add_lesson(&self, flow: &mut Flow, title: &str, side: f32, warnings: &mut Vec<String>) {
        let (topic, body) = (Topic::from(self.technique), style::body(flow.width()));
        flow.bookmark_next_page("Lesson");
        flow.start_page();
        let (lines, style) = text::fit_lines(title, style::CHAPTER, flow.width(), 2, warnings);
        flow.add_lines(&lines, Anchor::Start, style);
        flow.skip(8.0);
        flow.add_paragraph(&topic.idea(), body);
        flow.add_heading("How to spot it", 30.0);
        flow.add_paragraph(&topic.advice().join(" "), body);
        let (position, step) = &self.example;
        let mut example = Illustration::of_step(position, step);
        let rules = wording::all_rules(position.puzzle().rules());
        example.introduction.extend((!rules.is_empty()).then_some(rules));
        flow.add_large_step(&example, side);
        flow.add_heading("Terms", 30.0);
        for term in topic.terms() {
            flow.add_paragraph(term, style::NOTE);
        }
    }

    fn add_exercises(
        &self,
        flow: &mut Flow,
        options: &BookOptions,
        warnings: &mut Vec<String>,
    ) -> anyhow::Result<()> {
        let steps = || self.exercises.iter().map(|exercise| &exercise.step);
        let places = steps().any(|step| !step.placements().is_empty());
        let eliminates = steps().any(|step| !step.eliminations().is_empty());
        let task = match (places, eliminates) {
            (true, false) => {
                "Find the pattern in each grid, and write in the digit that it places."
            }
            (false, _) => {
                "Find the pattern in each grid. Circle its candidates, and cross out those that it \
                 rules out."
            }
            (true, true) => {
                "Find the pattern in each grid. Write in any digit that it places, and cross out \
                 the candidates that it rules out."
            }
        };
        let start_page = |flow: &mut Flow, warnings: &mut Vec<String>| {
            flow.start_page();
            flow.add_title_and_name(self.technique.title(), warnings);
            flow.add_paragraph(task, style::NOTE);
        };
        flow.bookmark_next_page("Exercises");
        let panels = self.exercises.iter().zip(1..).map(|(exercise, number): (_, usize)| {
            let figure = Illustration::of_position(&exercise.position, "").figure();
            let least_side = figure.extent() * SMALLEST_CELL;
            let mut panel = Panel::new(format!("Exercise {number}"), figure, least_side);
            panel.add_note(wording::all_rules(exercise.position.puzzle().rules()), style::NOTE);
            panel
        });
        flow.add_pages_of_grids(panels, options.puzzle_density(), warnings, &start_page).map(drop)
    }

    fn add_key(&self, flow: &mut Flow) {
        flow.bookmark_next_page("Key");
        flow.start_page();
        flow.add_paragraph("Key", TextStyle { size: 16.0, ..style::CHAPTER });
        for (exercise, number) in self.exercises.iter().zip(1..) {
            let mut answer = Illustration::of_step(&exercise.position, &exercise.step);
            answer.title = format!("Exercise {number}: {}", answer.title);
            answer.afterword = exercise.other_answers();
            flow.add_step(&answer);
        }
    }
}

impl Exercise {
    /// What other uses of the technique show, in sentences. It is empty if they show nothing more.
    fn other_answers(&self) -> String {
        let others = |conclusions: fn(&Step) -> &[Candidate]| {
            let mut others = Vec::from_iter(self.all_steps.iter().flat_map(conclusions));
            others.retain(|candidate| !conclusions(&self.step).contains(candidate));
            others.sort_unstable();
            others.dedup();
            Vec::from_iter(others.iter().map(|other| format!("{} in {}", other.digit, other.cell)))
        };
        let (placed, eliminated) = (others(Step::placements), others(Step::eliminations));
        if placed.len() + eliminated.len() > MOST_OTHERS_LISTED {
            return "The technique has many other uses in this grid, which are right too.".into();
        }
        let sentences = [
            (!placed.is_empty())
                .then(|| format!("It is also right to place {}.", placed.join(", "))),
            (!eliminated.is_empty())
                .then(|| format!("It is also right to rule out {}.", eliminated.join(", "))),
        ];
        Vec::from_iter(sentences.into_iter().flatten()).join(" ")
    }
}
