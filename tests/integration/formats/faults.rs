//! A bad puzzle is one error, with its line and cause, and the batch goes on.

use super::{LAYOUTS, PLAIN, assert_reads, layout, read};
use crate::support::grid;
use crate::support::puzzles::{E1, H1, W};

const SIX: &str = "1..4.6.5..2.2..6.13.1..5.4..1.6.2..3";
const SIX_BY_SIX: &str = "a 6x6 puzzle (36 cells, not 81); only 9x9 is supported";
const SIXTEEN_BY_SIXTEEN: &str = "a 16x16 puzzle (256 cells, not 81); only 9x9 is supported";

#[track_caller]
fn assert_keeps_place(text: &str, cause: &str) {
    assert_reads(&format!("{E1}\n{text}\n{H1}\n"), &[E1, &format!("2: {cause}"), H1]);
}

#[test]
fn a_bad_line_keeps_its_place() {
    let spaced = W.chars().map(|c| format!("{c} ")).collect::<String>();
    let lines = [
        (W[1..].to_owned(), "80 cells, not 81"),
        (format!("{W}1"), "82 cells, not 81"),
        (format!("{} 7.2", &W[3..]), "78 cells, not 81"),
        (format!("a1b2c3 {} hard", &H1[1..]), "80 cells, not 81"),
        (W[..40].to_owned(), "40 cells, not 81"),
        (W[..20].to_owned(), "20 cells, not 81"),
        (W[..9].to_owned(), "1 row, not 9"),
        (spaced[2..].to_owned(), "80 cells, not 81"),
        (format!("easy: {}", &spaced[2..]), "80 cells, not 81"),
        (W.replacen('7', "l", 1), "\"l\" is not a digit or a blank"),
        (W.replace('.', "o"), "\"o\" is not a digit or a blank"),
        (W.replace('.', "#"), "\"#\" is not a digit or a blank"),
        (W.replace("...", "…"), "\"…\" is not a digit or a blank"),
        (W.replacen('7', "\0", 1), "\"\\0\" is not a digit or a blank"),
        (SIX.to_owned(), SIX_BY_SIX),
        ("1.A..G3.".repeat(32), SIXTEEN_BY_SIXTEEN),
        ("multiple".to_owned(), "\"multiple\" stands where a puzzle should be"),
        ("not a puzzle".to_owned(), "no puzzle on this line; start it with # if it is a title"),
        ("12345".to_owned(), "no puzzle on this line; start it with # if it is a title"),
        ("{\"puzzle\":null,\"status\":\"unreadable\"}".to_owned(), "this record has no puzzle"),
        (format!("https://sudokuexchange.com/play/?s={}", &H1[1..]), "80 cells, not 81"),
        (format!(":0000:1:{}:::", &W[1..]), "80 cells, not 81"),
        ("2x3:a1b2c3z".to_owned(), SIX_BY_SIX),
        ("3x3x:zzzc".to_owned(), "this is a variant; only classic Sudoku is supported"),
        (
            "3x3de#123".to_owned(),
            "this is a Solo seed, not a grid; use the game ID, which has a colon",
        ),
    ];
    for (line, cause) in lines {
        assert_keeps_place(&line, cause);
    }
}

#[test]
fn givens_listed_by_cell_are_one_error_but_the_steps_of_a_solution_are_skipped() {
    let givens = W.chars().enumerate().filter(|(_, digit)| ('1'..='9').contains(digit));
    let name =
        |(index, digit): (usize, char)| format!("r{}c{}={digit}", index / 9 + 1, index % 9 + 1);
    let givens: Vec<String> = givens.map(name).collect();
    let cause =
        "givens in the form r1c3=4 can't be read; write the grid's rows, with . for a blank";
    assert_keeps_place(&givens.join("\n"), cause);
    assert_keeps_place(&givens.join(", "), cause);
    let steps: String = givens.iter().map(|given| format!("Hidden Single: {given}\n")).collect();
    assert_reads(&format!("{W}\n{steps}"), &[W]);
}

#[test]
fn bad_lines_in_a_row_are_an_error_each() {
    let text = format!("{}\n{}\n{}\n{}\n{W}", &W[1..], &W[1..], &W[..20], &W[..15]);
    let [first, second] = ["1: 80 cells, not 81", "2: 80 cells, not 81"];
    assert_reads(&text, &[first, second, "3: 20 cells, not 81", "4: 15 cells, not 81", W]);
}

#[test]
fn a_bad_row_is_named_by_its_line() {
    let rows = [
        ("6..195..", "8 cells in this row, not 9"),
        ("6..195....", "10 cells in this row, not 9"),
        ("6..l95...", "\"l\" is not a digit or a blank"),
        ("6 . . 19 9 5 . . .", "\"19\" is not a digit or a blank"),
        ("6.", "2 cells in this row, not 9"),
    ];
    for (row, cause) in rows {
        let text = PLAIN.draw(W).replace("6..195...", row) + &PLAIN.draw(H1);
        assert_reads(&text, &[&format!("2: {cause}"), H1]);
    }
}

/// Spoils each row of the middle grid in turn, in each layout.
fn assert_stays_aligned(betweens: &[&str], spoil: impl Fn(&str) -> String) {
    for (layout, between) in LAYOUTS.iter().flat_map(|l| betweens.iter().map(move |b| (l, b))) {
        for at in 0..9 {
            let mut rows = layout.rows(W);
            let spoiled = spoil(&rows[at]);
            if std::mem::replace(&mut rows[at], spoiled) == rows[at] {
                continue;
            }
            let text = [layout.draw(E1), layout.frame(&rows), layout.draw(H1)].join(between);
            let items = read(&text);
            let is_aligned = matches!(&items[..], [first, error, last]
                if *first == grid(E1).to_string() && error.contains(':') && *last == grid(H1).to_string());
            assert!(is_aligned, "{items:#?} from:\n{text}");
        }
    }
}

#[test]
fn a_grid_with_a_short_row_is_one_error() {
    // Between commas, a missing 0 is still a blank.
    let shorten = |row: &str| match row.matches('0').count() {
        _ if row.contains(',') => row.replacen("0, ", "", 1).replacen(",,", ",", 1),
        3.. => row.replacen('0', "", 1),
        _ => row.replacen('.', "", 1),
    };
    assert_stays_aligned(&["", "\n", "Grid 02\n"], shorten);
}

#[test]
fn a_grid_with_a_ruined_row_is_one_error() {
    assert_stays_aligned(&["\n", "Grid 02\n"], |_| "oops\n".into());
}

#[test]
fn a_missing_row_is_not_made_up_from_the_next_grid() {
    assert_stays_aligned(&["Grid 02\n", "\n\n"], |_| String::new());
    assert_reads(&PLAIN.rows(W)[..8].concat(), &["1: 8 rows, not 9"]);
}

#[test]
fn a_grid_with_a_row_too_many_is_one_error() {
    let long = PLAIN.draw(W).replace("6..195...\n", "6..195...\n6..195...\n");
    for end in ["", "\n"] {
        assert_reads(&format!("{}{end}", long.trim_end()), &["1: 10 rows, not 9"]);
    }
    for between in ["\n", "Grid 02\n"] {
        assert_reads(&format!("{long}{between}{}", PLAIN.draw(H1)), &["1: 10 rows, not 9", H1]);
    }
}

#[test]
fn a_grid_with_blanks_of_its_own_is_not_taken_for_titles() {
    for blank in ["~", "o"] {
        let text = layout("@@@@@@@@@", blank, "").draw(W) + "\n" + &PLAIN.draw(H1);
        assert_reads(&text, &[&format!("1: {blank:?} is not a digit or a blank"), H1]);
    }
}

#[test]
fn a_grid_of_another_size_is_one_error() {
    let rows = |cells: &[&str], side, between: &str| -> String {
        cells.chunks(side).map(|row| row.join(between) + "\n").collect()
    };
    let six: Vec<&str> = SIX.split_inclusive(|_| true).collect();
    let lettered = ["1", ".", "A", ".", ".", "G", "3"].repeat(37);
    let numbered = ["1", ".", "10", ".", ".", "16", "3"].repeat(37);
    for between in ["", " ", ","] {
        let sizes = [
            (rows(&six, 6, between), SIX_BY_SIX),
            (rows(&six, 6, between).replace('.', "0"), SIX_BY_SIX),
            (rows(&lettered[..256], 16, between), SIXTEEN_BY_SIXTEEN),
            (rows(&numbered[..256], 16, &format!("{between} ")), SIXTEEN_BY_SIXTEEN),
        ];
        for (other, cause) in sizes {
            for gap in ["", "\n"] {
                assert_reads(
                    &format!("{other}{gap}{}", PLAIN.draw(W)),
                    &[&format!("1: {cause}"), W],
                );
            }
        }
    }
}

#[test]
fn a_grid_that_lacks_a_column_is_one_error() {
    for blank in [".", "0"] {
        let rows = layout("@@@@@@@@@", blank, "").rows(W);
        let narrow: String = rows.iter().map(|row| &row[1..]).collect();
        assert_reads(&format!("{narrow}\n{H1}"), &["1: 8 cells in this row, not 9", H1]);
    }
}

#[test]
fn bad_xml_and_other_files_say_what_they_are() {
    let [error] = read("\n<opensudoku>\n<game data='1'>\n</opensudoku>").try_into().unwrap();
    assert!(error.starts_with("4: bad XML: "), "{error}");
    assert_reads("<?xml version='1.0'?>\n<svg/>", &["1: this XML is not an OpenSudoku file"]);
    let unmarked: Vec<u8> = W.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(
        read(unmarked),
        ["1: this is not text in UTF-8, or in UTF-16 with a byte order mark"]
    );
    let latin1 = [&W.as_bytes()[..40], b"\xb7", &W.as_bytes()[41..]].concat();
    assert_eq!(read(latin1), ["1: a byte here is not UTF-8; save the file as UTF-8"]);
    assert_eq!(read([b"R\xe4tsel 1\n", W.as_bytes()].concat()), [W]);
}

#[test]
fn a_link_with_only_an_id_says_what_to_do() {
    let cause =
        "the link does not hold its puzzle, and links are not fetched; copy the puzzle itself";
    for link in
        ["https://sudokupad.app/x7k2m9", "f-puzzles.com/?id=y4n2a8", "https://tinyurl.com/ab3"]
    {
        assert_keeps_place(link, cause);
    }
    assert_reads("See https://example.org/p/x7k2m9\n", &[&format!("1: {cause}")]);
    assert_reads(&format!("https://example.org/p/x7k2m9\n{W}"), &[W]);
    assert_reads("My program\nSee https://example.org/manual\n", &[]);
}

#[test]
fn xml_that_is_cut_short_keeps_its_games_and_what_follows() {
    let start = format!("<?xml version='1.0'?>\n<opensudoku>\n<game data='{E1}'/>\n");
    super::assert_places(&format!("{start}<game da"), &[E1, super::ERROR]);
    super::assert_places(&format!("{start}{W}\n"), &[E1, super::ERROR, W]);
    super::assert_places(&format!("{start}{start}</opensudoku >\n{W}"), &[E1, super::ERROR, E1, W]);
    assert_reads(
        &format!("<?xml version='1.0'?><svg></svg>\n{W}"),
        &["1: this XML is not an OpenSudoku file", W],
    );
}

#[test]
fn xml_reads_in_an_older_encoding() {
    let xml =
        [b"<opensudoku><name>R\xe4tsel</name><game data='", W.as_bytes(), b"'/></opensudoku>"];
    assert_eq!(read(xml.concat()), [W]);
}
