//! Share links that carry their puzzle. They are decoded, never fetched.

use std::iter;

use percent_encoding::percent_decode_str;

use super::entry::{self, Entry};
use super::error::Cause;
use super::{Parsed, Record, line, solo, sudokuwiki};

/// The parameters that sites put a puzzle in.
const PARAMETERS: [&str; 6] = ["s", "bd", "p", "puzzle", "load", "grid"];

/// How the links begin that share a puzzle by an id, which only their server can look up.
const ID_LINKS: [&str; 6] = [
    "sudokupad.app/",
    "app.crackingthecryptic.com/sudoku/",
    "f-puzzles.com/?id=",
    "sudoku.coach/en/s/",
    "tinyurl.com/",
    "bit.ly/",
];

/// A link that opens these 81 digits at Sudoku Exchange.
pub(super) fn write(digits: &str) -> String {
    format!("https://sudokuexchange.com/play/?s={digits}")
}

/// A link may lack its scheme if it has a query, or is to one of the known sites.
pub(super) fn is_link(word: &str) -> bool {
    let Some((start, rest)) = word.split_once('/') else { return false };
    let is_host = start.contains('.') && start.ends_with(|c: char| c.is_ascii_alphabetic());
    word.contains("://") || is_host && (rest.contains('?') || has_only_id(word))
}

/// Nothing, if it is only the address of a page, as a title may have.
pub(super) fn read(word: &str) -> Option<Parsed> {
    let link = percent_decode_str(Some(word).filter(|word| is_link(word))?).decode_utf8_lossy();
    let parts = || link.split(['/', '?', '&', '#']);
    let parameters = || {
        let pairs = parts().filter_map(|part| part.split_once('='));
        pairs.filter(|(name, value)| PARAMETERS.contains(name) && value.len() >= 16)
    };
    let values = || {
        let others = parts().filter_map(|part| part.rsplit('=').next());
        parameters().map(|(_, value)| value).chain(others)
    };
    values()
        .find_map(|value| entry::puzzle(value).ok().map(Ok).or_else(|| sudokuwiki::read(value)))
        .or_else(|| link.split_once('#').and_then(|(_, id)| solo::read_id(id)))
        .or_else(|| values().find(|value| line::resembles_puzzle(value)).map(fault))
        .or_else(|| {
            let (name, value) = parameters().next()?;
            Some(if name == "s" { read_short_form(value) } else { Err(Cause::UnknownLink) })
        })
        .or_else(|| has_only_id(&link).then_some(Err(Cause::ShortLink)))
}

fn has_only_id(link: &str) -> bool {
    let address = link.split_once("://").map_or(link, |(_, address)| address);
    let address = address.strip_prefix("www.").unwrap_or(address);
    ID_LINKS.iter().any(|start| address.strip_prefix(start).is_some_and(|id| !id.is_empty()))
}

/// A wrong number of cells is worth saying. Other characters are some site's own encoding.
fn fault(value: &str) -> Parsed {
    entry::puzzle(value).map_err(|cause| match cause {
        Cause::NotACell(_) => Cause::UnknownLink,
        cause => cause,
    })
}

/// Sudoku Exchange's short form: `0-9A-Za-x` count from 0 to 59, the units being a cell and the
/// tens the blanks after it.
fn read_short_form(value: &str) -> Parsed {
    let mut entries = Vec::new();
    for byte in value.bytes() {
        let number = match byte {
            b'0'..=b'9' => byte - b'0',
            b'A'..=b'Z' => byte - b'A' + 10,
            b'a'..=b'x' => byte - b'a' + 36,
            _ => return Err(Cause::UnknownLink),
        };
        entries.extend(Entry::from_value(number % 10));
        entries.extend(iter::repeat_n(Entry::EMPTY, usize::from(number / 10)));
    }
    Record::from_entries(&entries)
}
