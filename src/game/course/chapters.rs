//! What the course teaches, in order. Each technique's definition names its chapter.

use std::sync::LazyLock;

use gridwise::general::Tutor;
use gridwise::general::generate::Variety;
use gridwise::logic::{Chapter, Ladder, Technique};

use crate::game::Topic;

pub struct CourseChapter {
    pub title: &'static str,
    pub introduction: &'static str,
    pub topics: Vec<Topic>,
}

/// The rules, the classic techniques, the rules of the variants, and then their techniques.
pub static CHAPTERS: LazyLock<Vec<CourseChapter>> = LazyLock::new(|| {
    let (classic, of_variants) = techniques().partition(|technique| technique.holds_on_classic());
    let rules = CourseChapter {
        title: "How to play",
        introduction: "The rules, and a first small puzzle.",
        topics: vec![Topic::HowToPlay],
    };
    let variants = CourseChapter {
        title: "The variants",
        introduction: "Each variant's rules, and an easy puzzle.",
        topics: Variety::all_variants().into_iter().filter_map(Topic::of_variant).collect(),
    };
    [rules].into_iter().chain(group(classic)).chain([variants]).chain(group(of_variants)).collect()
});

/// Every topic, in the order of the course.
pub fn topics() -> impl Iterator<Item = &'static Topic> + Clone {
    CHAPTERS.iter().flat_map(|chapter| &chapter.topics)
}

/// The index of the chapter that has the topic.
pub fn chapter_of(topic: &Topic) -> Option<usize> {
    CHAPTERS.iter().position(|chapter| chapter.topics.contains(topic))
}

impl CourseChapter {
    pub fn techniques(&self) -> Vec<Technique> {
        self.topics.iter().filter_map(Topic::technique).collect()
    }
}

/// The techniques that have a chapter, by chapter and then by rung. One with no rung comes last.
fn techniques() -> impl Iterator<Item = Technique> {
    let rungs: Vec<_> = Ladder::NEWEST.techniques().chain(Tutor::variant_techniques()).collect();
    let rung = |technique| rungs.iter().position(|&other| other == technique);
    let mut techniques: Vec<_> =
        Technique::with_variants().filter(|technique| technique.chapter().is_some()).collect();
    techniques.sort_by_cached_key(|&technique| {
        (technique.chapter(), rung(technique).unwrap_or(usize::MAX))
    });
    techniques.into_iter()
}

fn group(techniques: Vec<Technique>) -> Vec<CourseChapter> {
    let chapter = |techniques: &[Technique]| {
        let (title, introduction) = describe(techniques[0].chapter()?);
        let topics = techniques.iter().copied().map(Topic::from).collect();
        Some(CourseChapter { title, introduction, topics })
    };
    techniques.chunk_by(|a, b| a.chapter() == b.chapter()).filter_map(chapter).collect()
}

/// A chapter's title and introduction.
fn describe(chapter: Chapter) -> (&'static str, &'static str) {
    match chapter {
        Chapter::Singles => ("Singles", "Three ways to find a cell's digit."),
        Chapter::LockedCandidates => ("Locked candidates", "Where a box and a line cross."),
        Chapter::Subsets => ("Pairs and triples", "A few cells that share as many digits."),
        Chapter::Fish => ("Fish", "One digit in a few rows and columns."),
        Chapter::OneDigit => ("One-digit patterns", "Houses with two places for a digit."),
        Chapter::Wings => ("Wings", "Cells with few candidates, joined up."),
        Chapter::Uniqueness => ("Uniqueness", "Patterns that would give two solutions."),
        Chapter::HarderFish => ("Harder fish", "Larger fish, and fish with fins."),
        Chapter::Coloring => ("Coloring", "Two colors, one of which is true."),
        Chapter::Chains => ("Chains", "Strong and weak links in turn."),
        Chapter::AlmostLockedSets => ("Almost locked sets", "Cells with one digit to spare."),
        Chapter::RarePatterns => ("Rare patterns", "Large patterns, for the hardest puzzles."),
        Chapter::ForcingChains => ("Forcing chains", "Suppose something, and see what follows."),
        Chapter::Cages => ("Killer cages", "Sums, combinations, innies and outies."),
        Chapter::Regions => ("Other houses", "Jigsaw regions, diagonals and windows."),
        Chapter::LinesAndDots => ("Lines and dots", "Thermometers, arrows and other clues."),
        Chapter::HardVariants => ("Hard variants", "For when no one rule gives a step."),
    }
}
