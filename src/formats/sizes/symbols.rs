//! The symbols of a grid that is not 9x9: where they are in a line, and which digits they mean.

use crate::formats::entry::Entry;
use crate::formats::error::{Cause, excerpt};
use crate::formats::rows::sheet;

/// What a file has in one cell, before the whole grid has shown which habit it follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    /// A spreadsheet's empty field.
    Empty,
    Blank(char),
    /// `0` is a blank in most grids, and a digit in some.
    Number(u8),
    /// By its place in the alphabet, from 1.
    Letter(u8),
}

impl Symbol {
    pub fn read(word: &str) -> Option<Self> {
        let number = word.strip_suffix(".0").unwrap_or(word);
        match *word.as_bytes() {
            [] => Some(Self::Empty),
            [b'#'] => Some(Self::Blank('#')),
            [b'0'..=b'9', ..] if number.len() <= 2 => {
                number.trim_end_matches('.').parse().ok().map(Self::Number)
            }
            _ if Entry::from_word(word).is_some_and(Entry::is_blank) => {
                word.chars().next().map(Self::Blank)
            }
            [letter] if letter.is_ascii_alphabetic() => {
                Some(Self::Letter(letter.to_ascii_uppercase() - b'A' + 1))
            }
            _ => None,
        }
    }

    /// Whether no classic grid has it.
    pub fn is_above_nine(self) -> bool {
        matches!(self, Self::Letter(_) | Self::Number(10..))
    }

    /// Whether it is a digit in every habit.
    pub fn is_digit(self) -> bool {
        matches!(self, Self::Letter(_) | Self::Number(1..))
    }
}

/// The cells of one line.
#[derive(Clone, Debug)]
pub(super) struct Row {
    pub symbols: Vec<Symbol>,
    /// How many cells stand between two walls, if walls cut the row into equal parts.
    pub box_width: Option<usize>,
}

impl Row {
    /// Nothing, if the line has anything but symbols and what is drawn around them.
    pub fn read(text: &str) -> Option<Self> {
        // In source code, the first row may follow the array's name.
        let text = text.rsplit_once('=').map_or(text, |(_, array)| array);
        if let Some(fields) = fields(text) {
            let symbols = fields.into_iter().map(Symbol::read).collect::<Option<_>>()?;
            return Some(Self { symbols, box_width: None });
        }
        let words: Vec<&str> = words(text).collect();
        let has_word_for_each_cell = words.len() >= 4 && words.iter().all(|word| word.len() <= 2);
        let read_part = |part: &str| -> Option<Vec<Symbol>> {
            if has_word_for_each_cell {
                self::words(part).map(Symbol::read).collect()
            } else {
                self::words(part).flat_map(str::chars).map(read_character).collect()
            }
        };
        // Groups of uneven length are pencil marks or numbers. A samurai's gap is a group of three.
        let are_even = words.iter().all(|word| word.len() == words[0].len() || word.len() % 3 == 0);
        if !has_word_for_each_cell && (!are_even || matches!(words.len(), 9 | 81)) {
            return None;
        }
        let mut parts = text.split(WALLS).map(read_part).collect::<Option<Vec<_>>>()?;
        parts.retain(|part| !part.is_empty());
        let width = parts.first()?.len();
        let are_boxes =
            parts.len() > 1 && width > 1 && parts.iter().all(|part| part.len() == width);
        Some(Self { symbols: parts.concat(), box_width: are_boxes.then_some(width) })
    }

    pub fn width(&self) -> usize {
        self.symbols.len()
    }
}

const WALLS: [char; 2] = ['|', '!'];

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| " \t|!+,;\"'`[]{}()".contains(c)).filter(|word| !word.is_empty())
}

pub(super) fn read_character(c: char) -> Option<Symbol> {
    Symbol::read(c.encode_utf8(&mut [0; 4]))
}

/// The fields of a row of a spreadsheet, an array or a table, in which a blank may be left empty.
fn fields(text: &str) -> Option<Vec<&str>> {
    let table_row = text.trim().strip_prefix('|').and_then(|row| row.strip_suffix('|'));
    let fields: Vec<&str> = match table_row {
        Some(row) if !row.contains("||") => row.split('|').map(str::trim).collect(),
        _ => {
            let array = text.trim_end().strip_suffix([',', ';']);
            let text = array.filter(|array| array.ends_with([']', '}', ')'])).unwrap_or(text);
            sheet::fields(text, sheet::delimiter(text)?).collect()
        }
    };
    let is_one_cell = |field: &&str| Symbol::read(field).is_some();
    (fields.len() >= 4 && fields.iter().all(is_one_cell)).then_some(fields)
}

/// The value of each cell of a grid with this side, with 0 for a blank.
///
/// Above 9 there are four habits: numbers, `1` to `9` and then letters, letters alone, and `0` to
/// `F`. The grid's other symbols tell which one it follows.
pub(super) fn values(symbols: &[Symbol], side: usize) -> Result<Vec<u8>, Cause> {
    let has = |wanted: fn(&Symbol) -> bool| symbols.iter().any(wanted);
    let has_only_letters = side > 9 && !has(|symbol| matches!(symbol, Symbol::Number(1..)));
    let value = |symbol: Symbol| match symbol {
        Symbol::Empty | Symbol::Blank(_) => None,
        Symbol::Number(number) => Some(number),
        Symbol::Letter(place) => Some(if has_only_letters { place } else { 9 + place }),
    };
    let zeros = symbols.iter().filter(|&&symbol| symbol == Symbol::Number(0)).count();
    let has_highest = symbols.iter().any(|&symbol| value(symbol) == Some(side as u8));
    let zero_may_be_digit =
        side > 9 && (1..=side).contains(&zeros) && !has_highest && !has_only_letters;
    if zero_may_be_digit && !has(|symbol| matches!(symbol, Symbol::Empty | Symbol::Blank(_))) {
        return Err(Cause::ZeroOrBlank);
    }
    let checked = |&symbol: &Symbol| {
        let value = value(symbol).map_or(0, |value| value + u8::from(zero_may_be_digit));
        if usize::from(value) > side {
            return Err(Cause::NotADigitOfSize { symbol: excerpt(&spelling(symbol)), side });
        }
        Ok(value)
    };
    symbols.iter().map(checked).collect()
}

fn spelling(symbol: Symbol) -> String {
    match symbol {
        Symbol::Empty => String::new(),
        Symbol::Blank(blank) => blank.into(),
        Symbol::Number(number) => number.to_string(),
        Symbol::Letter(place) => char::from(b'A' + place - 1).into(),
    }
}
