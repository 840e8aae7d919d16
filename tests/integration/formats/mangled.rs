//! Seeded damage to good files.

use std::io::{self, Read};

use gridwise::Position;
use gridwise::formats::{Notation, Reader};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::{EMPTY_ENDS, LAYOUTS, PLAIN, read, read_from, variants};
use crate::support::grid;
use crate::support::puzzles::{H1, W, W_SOLUTION};

const SPLINTERS: [&str; 22] = [
    "\n",
    "\r",
    "\t",
    ",",
    "|",
    ":",
    "+",
    "-",
    ".",
    "0",
    "5",
    "\"",
    "#",
    "é",
    "５",
    "\x1b[",
    "{",
    "[",
    "<?xml",
    "[State]\n",
    ",,,,,,,,\n",
    "\u{feff}",
];

fn good_files() -> Vec<String> {
    let position = Position::new(&grid(W));
    let plain = PLAIN.draw(W);
    let mut files: Vec<String> = LAYOUTS.iter().map(|l| l.draw(W) + &l.draw(EMPTY_ENDS)).collect();
    for notation in [Notation::OpenSudoku, Notation::Marks, Notation::Url, Notation::Sdm] {
        files.push(
            [notation.header(), &notation.write(&position).repeat(2), notation.footer()].concat(),
        );
    }
    files.extend([
        format!("id,puzzle,solution\n1,{W},{W_SOLUTION}\n2,{H1},\n"),
        format!("[Puzzle]\n{plain}[State]\n{plain}[PencilMarks]\n,,124,26,,,,,\n"),
        format!(":0000:1:{W}:113 214:::\n3x3:5_3b7d6b1_9_5zzm\n"),
        format!(r#"{{"puzzle":"{W}","grid":"{W}","marks":{{"r1c3":[1,2]}}}}"#),
    ]);
    files.extend(super::files::all().into_iter().map(|(text, _)| text));
    files
}

pub(super) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    fn mangle(&mut self, bytes: &mut Vec<u8>, other: &[u8]) {
        let start = self.below(bytes.len() + 1);
        let span = start..bytes.len().min(start + self.below(4).pow(3));
        let replacement = match self.below(4) {
            0 => Vec::new(),
            1 => vec![self.below(256) as u8],
            2 => other[self.below(other.len())..].to_vec(),
            _ => SPLINTERS[self.below(SPLINTERS.len())].into(),
        };
        bytes.splice(span, replacement);
    }
}

/// Gives at most this many bytes at a time.
pub(super) struct Trickle<'a>(pub &'a [u8], pub usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(self.1 as u64).read(buffer)
    }
}

#[test]
fn mangled_input_never_panics_and_reads_the_same_in_any_pieces() {
    let files = good_files();
    let mut dice = Dice::new(8);
    for _ in 0..3_000 {
        let mut bytes = files[dice.below(files.len())].clone().into_bytes();
        for _ in 0..=dice.below(5) {
            let other = &files[dice.below(files.len())];
            dice.mangle(&mut bytes, other.as_bytes());
        }
        let text = String::from_utf8_lossy(&bytes);
        let items = read(&bytes);
        // A pause after nine rows ends a grid, so only a file can show that one has too many.
        if !items.iter().any(|item| item.contains("10 rows") || item.contains("11 rows")) {
            assert_eq!(read_from(Trickle(&bytes, 1 + dice.below(100))), items, "{text}");
        }
        assert!(!items.concat().contains(char::is_control), "{items:?}");
        for record in Reader::new(&bytes[..]).flatten() {
            assert_eq!(&record.position().puzzle(), record.givens(), "{text}");
        }
    }
}

fn mangle_variants(seed: u64, rounds: usize) {
    let files = variants::good_files();
    let mut dice = Dice::new(seed);
    for _ in 0..rounds {
        let mut bytes = files[dice.below(files.len())].clone().into_bytes();
        for _ in 0..=dice.below(4) {
            let other = &files[dice.below(files.len())];
            dice.mangle(&mut bytes, other.as_bytes());
        }
        let items = variants::read_from(&bytes[..]);
        assert!(!items.concat().contains(char::is_control), "{items:?}");
        Reader::with_variants(Trickle(&bytes, 1 + dice.below(100))).for_each(drop);
        for record in
            Reader::with_variants(&bytes[..]).flatten().filter(|record| !record.is_classic())
        {
            variants::assert_survives_writing(&record);
        }
    }
}

#[test]
fn mangled_variants_never_panic_and_are_written_as_they_were_read() {
    mangle_variants(14, 300);
}

#[test]
#[ignore = "takes a few seconds in a release build"]
fn many_mangled_variants_never_panic() {
    mangle_variants(18, 10_000);
}

#[test]
fn no_damage_within_a_line_disturbs_its_neighbors() {
    let mut dice = Dice::new(81);
    for _ in 0..3_000 {
        let mut line = W.as_bytes().to_vec();
        dice.mangle(&mut line, b"...12");
        line.retain(|byte| !b"\r\n#%<".contains(byte));
        let items = read([W.as_bytes(), &line, W_SOLUTION.as_bytes()].join(&b'\n'));
        let is_aligned = matches!(&items[..], [first, _, last] if first == W && last == W_SOLUTION);
        assert!(is_aligned, "{items:?} from {:?}", String::from_utf8_lossy(&line));
    }
}
