//! The course's menus: its contents, a chapter, a topic, and what a search finds.

use jiff::Timestamp;

use super::learner::Learner;
use crate::game::Topic;
use crate::game::course::{self, CHAPTERS, DRILLS_TO_PASS, Part, Progress, Standing};
use crate::tui::overlays::Menu;
use crate::tui::screens::play::message::{CourseMessage, DrillSet, Message};

const DONE: &str = "✓";

/// What to do next, and then the chapters. It starts on `chapter`, or else on what is most urgent.
pub fn contents(learner: &Learner, chapter: Option<usize>) -> Menu<CourseMessage> {
    let progress = learner.progress();
    let mut items = Vec::new();
    if let Some(topic) = progress.next_topic() {
        let part = progress.of(topic).next_part(topic);
        let label = if progress.is_empty() { "Start" } else { "Continue" };
        items.push((label, part_title(topic, part), CourseMessage::Begin(topic.clone(), part)));
    }
    let is_due = progress.is_revision_due(Timestamp::now());
    let urgent = if is_due { items.len() } else { 0 };
    let weak = match learner.weak_spots()[..] {
        [] if learner.is_reading_games() => "…".to_owned(),
        [] => "none".to_owned(),
        [only] => only.title().to_owned(),
        [latest, ref others @ ..] => format!("{} +{}", latest.title(), others.len()),
    };
    items.push(("Weak spots", weak, CourseMessage::Drill(DrillSet::Weak)));
    let mixed = progress.mixed_techniques();
    let count = format!("{} techniques", mixed.len());
    items.push(("Mixed drills", count, CourseMessage::Drill(DrillSet::Mixed(mixed))));
    let selected = chapter.map_or(urgent, |index| items.len() + index);
    for (index, chapter) in CHAPTERS.iter().enumerate() {
        let done = chapter.topics.iter().filter(|topic| progress.of(topic).is_done).count();
        let all = chapter.topics.len();
        let detail = if done == all { DONE.to_owned() } else { format!("{done}/{all}") };
        let message = match &chapter.topics[..] {
            [only] => CourseMessage::Topic(only.clone()),
            _ => CourseMessage::Chapter(index, None),
        };
        items.push((chapter.title, detail, message));
    }
    let menu = searchable("Course", "").note("Type to search.");
    let add =
        |menu: Menu<_>, (label, detail, message)| menu.item_with_detail(label, detail, message);
    items.into_iter().fold(menu, add).selected(selected)
}

/// A chapter's topics. It starts on `topic`, or else on the first that is not done.
pub fn chapter(index: usize, topic: Option<&Topic>, progress: &Progress) -> Menu<CourseMessage> {
    let chapter = &CHAPTERS[index];
    let menu = searchable(chapter.title, "").note(chapter.introduction);
    let mut menu = with_topics(menu, &chapter.topics, progress);
    let techniques = chapter.techniques();
    if techniques.len() > 1 {
        menu = menu.item("Mixed drills", CourseMessage::Drill(DrillSet::Mixed(techniques)));
    }
    let is_first =
        |other: &Topic| topic.map_or(!progress.of(other).is_done, |topic| topic == other);
    let selected = chapter.topics.iter().position(is_first).unwrap_or(0);
    menu.selected(selected).on_cancel(CourseMessage::Contents(Some(index)))
}

/// A topic's parts. It starts on `part`, or else on the one that is next.
pub fn topic(topic: &Topic, part: Option<Part>, progress: &Progress) -> Menu<CourseMessage> {
    let standing = progress.of(topic);
    let done_if = |is_done, otherwise: &str| if is_done { DONE } else { otherwise }.to_owned();
    let puzzle = match standing.open_puzzle() {
        Some(_) => "begun".to_owned(),
        None => done_if(standing.is_done, "a whole game"),
    };
    let mut parts = vec![
        (Part::Lesson, "Lesson", done_if(standing.has_read_lesson, "with an example")),
        (Part::Drills, "Drills", drill_marks(&standing)),
        (Part::Puzzle, "Puzzle", puzzle),
    ];
    parts.retain(|&(part, ..)| part != Part::Drills || topic.technique().is_some());
    let wanted = part.unwrap_or(standing.next_part(topic));
    let selected = parts.iter().position(|&(part, ..)| part == wanted).unwrap_or(0);
    let add = |menu: Menu<_>, (part, label, detail)| {
        menu.item_with_detail(label, detail, CourseMessage::Begin(topic.clone(), part))
    };
    parts.into_iter().fold(searchable(&topic.title(), ""), add).selected(selected)
}

/// [`topic`], for a player who came to it through the course's other menus.
pub fn topic_in_chapter(shown: &Topic, progress: &Progress) -> Menu<CourseMessage> {
    let back = match course::chapter_of(shown) {
        Some(index) if CHAPTERS[index].topics.len() > 1 => {
            CourseMessage::Chapter(index, Some(shown.clone()))
        }
        chapter => CourseMessage::Contents(chapter),
    };
    topic(shown, None, progress).on_cancel(back)
}

pub fn search_results(typed: &str, progress: &Progress) -> Menu<CourseMessage> {
    let found = course::search(typed);
    let mut menu = searchable("Search", typed).note(format!("> {typed}"));
    if found.is_empty() {
        menu = menu.note("Nothing has that name.");
    }
    with_topics(menu, found, progress).on_cancel(CourseMessage::Contents(None))
}

/// The question to ask before progress that could not be saved is lost. The caller adds the item
/// that goes ahead.
pub fn unsaved_progress(warning: String) -> Menu<Message> {
    Menu::new("Not saved!").note(warning).item("Stay", Message::KeepGame)
}

/// A mark for each drill that it takes to pass, filled if it has been done.
pub fn drill_marks(standing: &Standing) -> String {
    let passed = standing.drills_passed();
    "●".repeat(passed) + &"○".repeat(DRILLS_TO_PASS - passed)
}

fn searchable(title: &str, typed: &str) -> Menu<CourseMessage> {
    Menu::new(title).on_typing(typed, CourseMessage::Search)
}

fn with_topics<'a>(
    menu: Menu<CourseMessage>,
    topics: impl IntoIterator<Item = &'a Topic>,
    progress: &Progress,
) -> Menu<CourseMessage> {
    topics.into_iter().fold(menu, |menu, topic| {
        let standing = progress.of(topic);
        let detail = match standing.next_part(topic) {
            _ if standing.is_done => DONE.to_owned(),
            Part::Lesson => String::new(),
            Part::Drills => format!("drills {}", drill_marks(&standing)),
            Part::Puzzle => "puzzle next".to_owned(),
        };
        menu.item_with_detail(topic.title(), detail, CourseMessage::Topic(topic.clone()))
    })
}

fn part_title(topic: &Topic, part: Part) -> String {
    let title = topic.title();
    match part {
        Part::Lesson => title,
        Part::Drills => format!("{title}: drills"),
        Part::Puzzle => format!("{title}: puzzle"),
    }
}
