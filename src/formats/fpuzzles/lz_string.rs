//! The compression of f-puzzles' and SudokuPad's links: lz-string, in its Base64 form.
//!
//! It is a variety of LZW over UTF-16 units. Each code names a phrase, and each phrase that is used
//! defines another: itself and the first unit of the next. The crate of this name is not used
//! because it takes no limit, and a link of 60 KB can expand to hundreds of megabytes.

use std::collections::HashMap;
use std::ops::Range;

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// The codes that name no phrase. The first two bring a new unit of 8 or 16 bits.
const NEW_BYTE: usize = 0;
const NEW_UNIT: usize = 1;
const END: usize = 2;
const FIRST_PHRASE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Damaged,
    OverLimit,
}

/// Expands a payload to at most `limit` UTF-16 units.
pub(super) fn decompress(payload: &str, limit: usize) -> Result<String, Fault> {
    let mut bits = payload.bytes().map_while(sextet).flat_map(bits_of_sextet);
    let mut read = |width: u32| {
        let mut number = 0;
        for place in 0..width {
            number |= usize::from(bits.next().ok_or(Fault::Damaged)?) << place;
        }
        Ok(number)
    };
    let mut text: Vec<u16> = Vec::new();
    // Each phrase is a stretch of the text so far.
    let mut phrases: Vec<Range<usize>> = Vec::new();
    let mut previous: Option<Range<usize>> = None;
    while text.len() <= limit {
        let start = text.len();
        // The phrase that this code completes may be the very one that it names.
        let pending = previous.map(|previous| previous.start..previous.end + 1);
        let code_count = FIRST_PHRASE + phrases.len() + usize::from(pending.is_some());
        match read(code_width(code_count))? {
            END => return Ok(String::from_utf16_lossy(&text)),
            code @ (NEW_BYTE | NEW_UNIT) => {
                text.push(read(if code == NEW_BYTE { 8 } else { 16 })? as u16);
                phrases.push(start..start + 1);
            }
            code if code < code_count => {
                let phrase = phrases.get(code - FIRST_PHRASE).or(pending.as_ref());
                for index in phrase.cloned().unwrap_or_default() {
                    text.push(text[index]);
                }
            }
            _ => return Err(Fault::Damaged),
        }
        phrases.extend(pending);
        previous = Some(start..text.len());
    }
    Err(Fault::OverLimit)
}

pub(super) fn compress(text: &str) -> String {
    let units: Vec<u16> = text.encode_utf16().collect();
    let mut bits = Vec::new();
    let mut write = |number: usize, width: u32| {
        bits.extend((0..width).map(|place| (number >> place & 1) as u8));
    };
    // The code of each phrase, by the code of the phrase that it extends and its last unit.
    let mut codes: HashMap<(Option<usize>, u16), usize> = HashMap::new();
    let mut code_count = FIRST_PHRASE;
    let mut pending = None;
    let mut position = 0;
    while let Some(&unit) = units.get(position) {
        let width = code_width(code_count + usize::from(pending.is_some()));
        let is_new = !codes.contains_key(&(None, unit));
        if is_new {
            codes.insert((None, unit), code_count);
            code_count += 1;
        }
        if pending.is_some() {
            codes.insert((pending, unit), code_count);
            code_count += 1;
        }
        let mut code = codes[&(None, unit)];
        position += 1;
        if is_new {
            let (announcement, unit_width) =
                if unit < 256 { (NEW_BYTE, 8) } else { (NEW_UNIT, 16) };
            write(announcement, width);
            write(unit.into(), unit_width);
        } else {
            while let Some(&longer) =
                units.get(position).and_then(|&next| codes.get(&(Some(code), next)))
            {
                code = longer;
                position += 1;
            }
            write(code, width);
        }
        pending = Some(code);
    }
    write(END, code_width(code_count + usize::from(pending.is_some())));
    to_base64(bits)
}

/// How many bits tell this many codes apart.
fn code_width(code_count: usize) -> u32 {
    code_count.next_power_of_two().ilog2()
}

/// The value of a character. In the form that is made for addresses, `-` stands for `/`.
fn sextet(byte: u8) -> Option<usize> {
    let byte = if byte == b'-' { b'/' } else { byte };
    ALPHABET.iter().position(|&letter| letter == byte)
}

fn bits_of_sextet(sextet: usize) -> impl Iterator<Item = bool> {
    (0..6).rev().map(move |place| sextet >> place & 1 == 1)
}

/// lz-string always adds at least one bit of padding, and some of its readers depend on that.
fn to_base64(mut bits: Vec<u8>) -> String {
    bits.resize((bits.len() + 1).next_multiple_of(6), 0);
    let letter = |bits: &[u8]| {
        let sextet = bits.iter().fold(0, |sextet, bit| sextet << 1 | bit);
        char::from(ALPHABET[usize::from(sextet)])
    };
    let mut payload: String = bits.chunks(6).map(letter).collect();
    payload += &"=".repeat(payload.len().next_multiple_of(4) - payload.len());
    payload
}
