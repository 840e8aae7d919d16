//! Fits text into a width.

use std::sync::LazyLock;

use super::style;
use crate::drawing::TextStyle;
use crate::drawing::fonts::Fonts;

/// A title that does not fit at this size, in points, is cut short.
const MIN_TITLE_SIZE: f32 = 9.0;
/// Every character counts as at least this many ems wide. Accents have no width, so without this a
/// text of any length could fit.
const MIN_CHARACTER_WIDTH: f32 = 0.05;

const TITLE_IS_CUT: &str = "the title is too long for the page, so it was cut short";

static FONTS: LazyLock<Fonts> = LazyLock::new(Fonts::embedded);

/// Returns the title as one line, and a style in which it is at most `max_width` points wide.
pub(super) fn fit_title(
    title: &str,
    max_width: f32,
    warnings: &mut Vec<String>,
) -> (String, TextStyle) {
    let whole = printable(title).trim().to_owned();
    let smallest = TextStyle { size: MIN_TITLE_SIZE, ..style::TITLE };
    let title = shortened(&whole, smallest, max_width);
    if title != whole {
        warnings.push(TITLE_IS_CUT.into());
    }
    let size = (max_width / width(&title, smallest) * MIN_TITLE_SIZE).floor();
    (title, TextStyle { size: size.clamp(MIN_TITLE_SIZE, style::TITLE.size), ..style::TITLE })
}

/// Breaks a title into at most this many lines of nearly equal length. Returns them with a style,
/// no larger than the one given, in which they fit and no word is split.
pub(super) fn fit_lines(
    title: &str,
    mut style: TextStyle,
    max_width: f32,
    most_lines: usize,
    warnings: &mut Vec<String>,
) -> (Vec<String>, TextStyle) {
    /// Anything longer is taken for a phrase in a script that has no spaces.
    const LONGEST_WORD: usize = 24;
    let title = &printable(title);
    let fits = |style, max_width, most_lines| {
        let mut words = title.split(' ').filter(|word| word.chars().count() <= LONGEST_WORD);
        words.all(|word| width(word, style) <= max_width)
            && wrap(title, style, max_width).len() <= most_lines
    };
    while style.size > MIN_TITLE_SIZE && !fits(style, max_width, most_lines) {
        style.size = (style.size - 1.0).max(MIN_TITLE_SIZE);
    }
    let mut lines = wrap(title, style, max_width);
    if lines.len() > most_lines {
        warnings.push(TITLE_IS_CUT.into());
        let rest = lines.split_off(most_lines - 1).join(" ");
        lines.push(shortened(&rest, style, max_width));
    } else if lines.len() > 1 {
        let widths = (50..100_u8).map(|percent| max_width * f32::from(percent) / 100.0);
        let narrowest = widths.into_iter().find(|&width| fits(style, width, lines.len()));
        lines = wrap(title, style, narrowest.unwrap_or(max_width));
    }
    (lines, style)
}

/// The text, cut short with an ellipsis if it is too wide.
pub(super) fn shortened(text: &str, style: TextStyle, max_width: f32) -> String {
    if fitting_length(text, style, max_width) == text.len() {
        return text.to_owned();
    }
    format!("{}…", &text[..fitting_length(text, style, max_width - width("…", style))])
}

/// Breaks a paragraph into lines: at spaces, or anywhere in a word that is longer than a line.
pub(super) fn wrap(paragraph: &str, style: TextStyle, max_width: f32) -> Vec<String> {
    let paragraph = printable(paragraph);
    let (mut rest, mut lines) = (paragraph.trim(), Vec::new());
    while !rest.is_empty() {
        let mut end = fitting_length(rest, style, max_width).max(rest.ceil_char_boundary(1));
        if end < rest.len() && !rest[end..].starts_with(' ') {
            end = rest[..end].rfind(' ').unwrap_or(end);
        }
        lines.push(rest[..end].trim_end().to_owned());
        rest = rest[end..].trim_start();
    }
    lines
}

/// The width in points, before kerning.
pub(super) fn width(text: &str, style: TextStyle) -> f32 {
    text.chars().map(|c| character_width(c, style)).sum()
}

/// How many bytes at the start of the text fit in the width.
fn fitting_length(text: &str, style: TextStyle, max_width: f32) -> usize {
    let mut width = 0.0;
    let first_too_far = text.char_indices().find(|&(_, c)| {
        width += character_width(c, style);
        width > max_width
    });
    first_too_far.map_or(text.len(), |(index, _)| index)
}

fn character_width(c: char, style: TextStyle) -> f32 {
    FONTS.width(c, style.bold).max(MIN_CHARACTER_WIDTH) * style.size
}

/// Puts spaces in place of control characters, the line and paragraph separators, and two code
/// points that XML forbids.
pub(super) fn printable(text: &str) -> String {
    let is_unprintable =
        |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}');
    text.replace(is_unprintable, " ")
}
