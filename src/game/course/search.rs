//! Finding the course's topics by a few typed letters.

use super::CHAPTERS;
use crate::game::Topic;

/// The topics that the text may mean: first those with a word that begins with it, then those that
/// have it further in, and then the rest of any chapter that it names.
pub fn search(text: &str) -> Vec<&'static Topic> {
    let wanted = letters(text);
    let mut found = Vec::new();
    for chapter in CHAPTERS.iter() {
        for topic in &chapter.topics {
            let title = topic.title();
            let matches = [
                letters(&title) == wanted,
                has_word_beginning(&title, &wanted),
                letters(&title).contains(&wanted) || letters(&topic.name()).contains(&wanted),
                has_word_beginning(chapter.title, &wanted),
            ];
            found.extend(matches.iter().position(|&is_match| is_match).map(|rank| (rank, topic)));
        }
    }
    found.sort_by_cached_key(|&(rank, _)| rank);
    found.into_iter().map(|(_, topic)| topic).collect()
}

/// Whether the title, from the start of one of its words, begins with these letters.
fn has_word_beginning(title: &str, wanted: &str) -> bool {
    let words: Vec<_> = title.split([' ', '-']).map(letters).collect();
    (0..words.len()).any(|first| words[first..].concat().starts_with(wanted))
}

/// Case, spaces and hyphens don't count.
fn letters(text: &str) -> String {
    text.chars()
        .filter(|character| character.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}
