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
    /// A typing mistake, by its first character.
    Unknown(char),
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

    fn read_any(word: &str) -> Self {
        Self::read(word).unwrap_or_else(|| Self::Unknown(word.chars().next().unwrap_or_default()))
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
            return Self::checked(fields.into_iter().map(Symbol::read_any).collect(), None);
        }
        let words: Vec<&str> = words(text).collect();
        let has_word_for_each_cell = words.len() >= 4 && words.iter().all(|word| word.len() <= 2);
        let read_part = |part: &str| -> Vec<Symbol> {
            if has_word_for_each_cell {
                self::words(part).map(Symbol::read_any).collect()
            } else {
                let characters = self::words(part).flat_map(str::chars);
                characters.map(|c| read_character(c).unwrap_or(Symbol::Unknown(c))).collect()
            }
        };
        // Groups of uneven length are pencil marks or numbers. A samurai's gap is a group of three.
        let are_even = words.iter().all(|word| word.len() == words[0].len() || word.len() % 3 == 0);
        if !has_word_for_each_cell && (!are_even || matches!(words.len(), 9 | 81)) {
            return None;
        }
        let mut parts = Vec::from_iter(text.split(WALLS).map(read_part));
        parts.retain(|part| !part.is_empty());
        let width = parts.first()?.len();
        let are_boxes =
            parts.len() > 1 && width > 1 && parts.iter().all(|part| part.len() == width);
        Self::checked(parts.concat(), are_boxes.then_some(width))
    }

    /// One mistake among other cells leaves it a row. A word among letters or empty fields does not.
    fn checked(symbols: Vec<Symbol>, box_width: Option<usize>) -> Option<Self> {
        let count =
            |wanted: fn(&Symbol) -> bool| symbols.iter().filter(|symbol| wanted(symbol)).count();
        let is_row = match count(|symbol| matches!(symbol, Symbol::Unknown(_))) {
            0 => true,
            1 => {
                count(|symbol| matches!(symbol, Symbol::Blank(_) | Symbol::Number(_)))
                    > count(|symbol| matches!(symbol, Symbol::Letter(_)))
            }
            _ => false,
        };
        is_row.then_some(Self { symbols, box_width })
    }

    /// Whether it is a row of a spreadsheet with nothing in it.
    pub fn is_empty(&self) -> bool {
        self.symbols.iter().all(|&symbol| symbol == Symbol::Empty)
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
    let not_cells = fields.iter().filter(|field| Symbol::read(field).is_none()).count();
    (fields.len() >= 4 && not_cells <= 1).then_some(fields)
}

/// The value of each cell of a grid with this side, with 0 for a blank.
///
/// Above 9 there are four habits: numbers, `1` to `9` and then letters, letters alone, and `0` to
/// `F`. The grid's other symbols tell which one it follows.
pub(super) fn values(symbols: &[Symbol], side: usize) -> Result<Vec<u8>, Cause> {
    let has = |wanted: fn(&Symbol) -> bool| symbols.iter().any(wanted);
    let has_only_letters = side > 9 && !has(|symbol| matches!(symbol, Symbol::Number(1..)));
    let value = |symbol: Symbol| match symbol {
        Symbol::Empty | Symbol::Blank(_) | Symbol::Unknown(_) => None,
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
        if usize::from(value) > side || matches!(symbol, Symbol::Unknown(_)) {
            return Err(Cause::NotADigitOfSize { symbol: excerpt(&spelling(symbol)), side });
        }
        Ok(value)
    };
    symbols.iter().map(checked).collect()
}

fn spelling(symbol: Symbol) -> String {
    match symbol {
        Symbol::Empty => String::new(),
        Symbol::Blank(character) | Symbol::Unknown(character) => character.into(),
        Symbol::Number(number) => number.to_string(),
        Symbol::Letter(place) => char::from(b'A' + place - 1).into(),
    }
}
