//! Variants that are one string: the program's own line, Solo's IDs and the killer strings.

use gridwise::formats::{Notation, Record};
use gridwise::general::{Cell, Digit};

use super::{assert_reads, only_puzzle, only_record};
use crate::formats::read;
use crate::support::puzzles::{W, W_SOLUTION};

const SOLO_KILLER: &str = "2x2k:p,aaa_a_bb______a_,5a5a8_6a4a5c7b";
const BEGUN: &str = "4x4/1.........3...../diagonal=1/grid=12........3...../notes=34:r1c3";

/// Each row is a cage of three cells and one of six.
fn pointers() -> String {
    "6<<d<<<<<".repeat(9)
}

fn numbers(flags: &str) -> String {
    let number = |index: usize| match index % 9 {
        0..3 => 6 * 256 + index / 9,
        _ => 39 * 256 + 9 + index / 9,
    };
    format!(
        "3x3:{flags}:k:{}",
        (0..81).map(|index| format!("{}:", number(index))).collect::<String>()
    )
}

#[test]
fn the_own_line_keeps_a_players_digits_and_notes() {
    let state = only_record(BEGUN).game_state();
    assert_eq!(state.puzzle.to_string(), "4x4/1.........3...../diagonal=1");
    assert_eq!(state.grid.get(Cell::at(0, 1)), Digit::new(2));
    assert_eq!(state.marks[&Cell::at(0, 2)].total(), 7);
    assert_reads(BEGUN, &[BEGUN]);
    let puzzle = state.puzzle.to_string();
    let fields =
        r#""solution":"1234341221434321","grid":"12........3.....","marks":{"r1c3":[3,4]}"#;
    assert_reads(&format!("{{\"puzzle\":\"{puzzle}\",{fields}}}"), &[BEGUN]);
    assert_reads(
        &format!("puzzle,grid,marks\n{puzzle},12........3.....,\"{{\"\"r1c3\"\":[3,4]}}\""),
        &[BEGUN],
    );
    assert_reads(&Notation::FPuzzles.write_record(&Record::from(&state)), &[BEGUN]);
}

#[test]
fn the_cells_of_a_rule_are_not_taken_for_labels() {
    let line = format!("9x9/{W}/cage=36:r1c1r1c2r1c3r2c1r2c2r3c1r3c2r3c3");
    assert_reads(&line, &[&line]);
}

#[test]
fn a_solo_save_may_be_of_a_variant() {
    let save = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :4:Solo\nPARAMS  :4:2x2x\n\
                DESC    :3:1o\nNSTATES :1:3\nSTATEPOS:1:3\nMOVE    :6:R1,0,2\nMOVE    :6:P2,0,3\n";
    let begun = "4x4/1.............../diagonal=1/diagonal=2/grid=12............../notes=3:r1c3";
    assert_reads(save, &[begun]);
}

#[test]
fn a_reader_of_classic_puzzles_refuses_every_variant() {
    let unsupported = ["1: this is a variant; only classic Sudoku is supported"];
    for text in [format!("9x9/{W}/diagonal=1"), pointers(), numbers("")] {
        assert_eq!(read(&text), unsupported, "{text}");
    }
    assert_eq!(read(SOLO_KILLER), ["1: a 4x4 puzzle (16 cells, not 81); only 9x9 is supported"]);
}

#[test]
fn a_solo_id_gives_its_cages() {
    let line = only_puzzle(SOLO_KILLER).to_string();
    assert!(
        line.starts_with(
            "4x4/................/cage=5:r1c1r1c2/cage=5:r1c3r1c4/cage=8:r2c1r3c1r4c1/"
        )
    );
    let link =
        format!("https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/solo.html#{SOLO_KILLER}");
    for text in
        [format!("7,{SOLO_KILLER},easy"), format!("Game ID: {SOLO_KILLER}\t2314142342313142"), link]
    {
        assert_reads(&text, &[&line]);
    }
    assert_reads("3x2x:1zh6", &[&format!("6x6-3x2/1{}6/diagonal=1/diagonal=2", ".".repeat(34))]);
    assert_reads("2x2k:p,aaa_a_bb______a_", &["1: the Solo ID has 2 parts after its colon, not 3"]);
    assert_reads(
        &SOLO_KILLER.replace("bb", "b"),
        &["1: the walls in the Solo ID do not fit its size"],
    );
    assert_reads(
        &SOLO_KILLER.replace(",5a", ",9a"),
        &["1: no digits that fill the cage at r1c1 add up to 9"],
    );
}

#[test]
fn both_killer_strings_give_the_same_cages() {
    let line = only_puzzle(&pointers()).to_string();
    assert!(line.contains("./cage=6:r1c1r1c2r1c3/cage=39:r1c4r1c5r1c6r1c7r1c8r1c9/cage=6:r2c1"));
    assert_reads(&format!("{}\n12,{},{W_SOLUTION}", numbers(""), pointers()), &[&line, &line]);
    assert_reads(&numbers("d"), &[&line.replacen("/cage", "/diagonal=1/diagonal=2/cage", 1)]);
    let circle = "1: the pointers from r1c1 lead off the grid or in a circle, and not to a sum";
    assert_reads(&pointers().replacen('6', ">", 1), &[circle]);
    assert_reads(&pointers()[1..], &["1: 80 cells, not 81"]);
}

pub(super) fn good_files() -> Vec<String> {
    vec![
        BEGUN.into(),
        SOLO_KILLER.into(),
        pointers(),
        numbers("d"),
        "5j:y,ddddd____________________".into(),
    ]
}
