//! Plain text for other sizes, samurai, and labeled regions and cages.

use super::{assert_reads, assert_reads_with, read_from};
use crate::formats::{LAYOUTS, read};
use crate::support::puzzles::{E1, H1, H2, H3, W, W_SOLUTION};

const FOUR: &str = "1..4..2..3..4..1";
const SIX: &str = "1..4.6.5..2.2..6.13.1..5.4..1.6.2..3";

/// A pattern that fills a grid with these boxes, with every third cell blank, as values from 1.
fn pattern(height: usize, width: usize) -> Vec<usize> {
    let side = height * width;
    let value = |(row, column): (usize, usize)| match (row + column) % 3 {
        0 => 0,
        _ => (row % height * width + row / height + column) % side + 1,
    };
    (0..side * side).map(|index| value((index / side, index % side))).collect()
}

/// `symbols` has the blank, and then the digits.
fn spelled(values: &[usize], symbols: &str) -> Vec<String> {
    values.iter().map(|&value| symbols[value..=value].to_owned()).collect()
}

fn words(cells: &str) -> Vec<String> {
    cells.chars().map(String::from).collect()
}

/// Rows in which `@` takes the cells.
fn rows(cells: &[String], separator: &str, template: &str) -> String {
    let row = |cells: &[String]| template.replace('@', &cells.join(separator)) + "\n";
    cells.chunks(cells.len().isqrt()).map(row).collect()
}

fn boxed(cells: &[String], height: usize, width: usize) -> String {
    let rule = format!("+{}\n", format!("{}+", "-".repeat(3 * width + 1)).repeat(height));
    let part =
        |cells: &[String]| cells.iter().map(|cell| format!("{cell:>3}")).collect::<String>() + " |";
    let row =
        |cells: &[String]| format!("|{}\n", cells.chunks(width).map(part).collect::<String>());
    let band = |cells: &[String]| cells.chunks(height * width).map(row).collect::<String>() + &rule;
    rule.clone() + &cells.chunks(height * height * width).map(band).collect::<String>()
}

fn layouts(cells: &[String], height: usize, width: usize) -> Vec<String> {
    let side = height * width;
    let mut layouts = vec![
        cells.join(" "),
        rows(cells, " ", "@"),
        rows(cells, " ", "@\r"),
        rows(cells, " ", "@\n"),
        rows(cells, ",", "@"),
        rows(cells, "\t", "@"),
        rows(cells, " | ", "| @ |"),
        format!("Puzzle of the day\n\n{}\nGood luck!", boxed(cells, height, width)),
        format!("{side} {side}\n{}", rows(cells, " ", "@")),
        format!("grid = [\n{}]\n", rows(cells, "', '", "  ['@'],")),
        format!(
            "{{\"grid\": [\n{}]}}\n",
            rows(cells, "\",\"", "[\"@\"],").trim_end_matches([',', '\n'])
        ),
        format!("{{\"puzzle\": {:?}}}", rows(cells, " ", "@")),
    ];
    if cells.iter().all(|cell| cell.len() == 1) {
        let line = cells.concat();
        layouts.extend([rows(cells, "", "@"), format!("id,puzzle\n7,{line}"), line]);
    }
    layouts
}

#[test]
fn each_size_is_read_in_each_layout() {
    for (height, width) in [(2, 2), (2, 3), (2, 4), (2, 5), (3, 4), (4, 4)] {
        let (values, side) = (pattern(height, width), height * width);
        let expected = format!("{side}x{side}/{}", spelled(&values, ".123456789ABCDEFG").concat());
        for symbols in [".123456789ABCDEFG", "0123456789abcdefg", "-123456789ABCDEFG"] {
            for text in layouts(&spelled(&values, symbols), height, width) {
                assert_reads(&text, &[&expected]);
            }
        }
    }
}

#[test]
fn each_habit_of_symbols_gives_the_same_digits() {
    let values = pattern(4, 4);
    let expected = format!("16x16/{}", spelled(&values, ".123456789ABCDEFG").concat());
    let numbers = |blank: &str| {
        let number = |&value: &usize| if value == 0 { blank.to_owned() } else { value.to_string() };
        values.iter().map(number).collect()
    };
    let [letters, hexadoku] =
        [".ABCDEFGHIJKLMNOP", ".0123456789ABCDEF"].map(|habit| spelled(&values, habit));
    for cells in [letters, hexadoku, numbers("."), numbers("0"), numbers("-")] {
        for text in layouts(&cells, 4, 4) {
            assert_reads(&text, &[&expected]);
        }
    }
    assert_reads(&rows(&numbers(""), ";", "@"), &[&expected]);
    let ambiguous =
        "1: 0 may be a blank or a digit here; write . for a blank, or use the digits 1 to G";
    assert_reads(&"0123456789ABCDEF".repeat(16), &[ambiguous]);
}

#[test]
fn a_spreadsheet_may_have_a_title_a_header_or_a_separator_at_the_end() {
    let cells = Vec::from_iter(words(SIX).iter().map(|cell| cell.replace('.', "")));
    let (sheet, expected) = (rows(&cells, ",", "@"), format!("6x6/{SIX}"));
    for text in [
        format!("Monday,,,,,\n,,,,,\n{sheet}"),
        format!("1,2,3,4,5,6\n{sheet}"),
        rows(&cells, ",", "@,"),
    ] {
        assert_reads(&text, &[&expected]);
    }
}

#[test]
fn walls_say_which_way_the_boxes_lie() {
    assert_reads(&boxed(&words(SIX), 3, 2), &[&format!("6x6-3x2/{SIX}")]);
}

#[test]
fn sizes_may_follow_one_another() {
    let (four, six) = (format!("4x4/{FOUR}"), format!("6x6/{SIX}"));
    assert_reads(&format!("{FOUR}\n").repeat(16), &[four.as_str(); 16]);
    let drawn = [rows(&words(SIX), "", "@"), rows(&words(W), "", "@"), rows(&words(FOUR), "", "@")];
    assert_reads(&format!("{}{W}\n{SIX}", drawn.join("\n")), &[&six, W, &four, W, &six]);
    assert_reads(&drawn[0].repeat(3), &[six.as_str(); 3]);
    let solved = rows(&words("1234341221434321"), " ", "@");
    let open = "1.......2.4.....";
    assert_reads(&format!("{}\n{solved}", rows(&words(open), " ", "@")), &[&format!("4x4/{open}")]);
}

#[test]
fn a_fault_in_another_size_is_named() {
    let six = rows(&words(SIX), " ", "@");
    assert_reads(&six.replacen("2 . . 6", "2 . 6", 1), &["3: 5 cells in this row, not 6"]);
    assert_reads(&six.replacen('5', "7", 1), &["1: \"7\" is not a digit of a 6x6 puzzle"]);
    assert_reads(&six.replacen('5', "$", 1), &["1: \"$\" is not a digit of a 6x6 puzzle"]);
    assert_reads(&six[12..], &["1: 5 rows, not 6"]);
    let too_large = "1: a 25x25 grid is not supported; sizes go from 4x4 to 16x16";
    let cells = spelled(&pattern(5, 5), ".ABCDEFGHIJKLMNOPQRSTUVWXY");
    for text in [cells.concat(), rows(&cells, " ", "@"), "5x5:zzzz".into()] {
        assert_reads(&text, &[too_large]);
    }
}

#[test]
fn a_broken_classic_grid_is_not_taken_for_another_size() {
    let seventeen =
        ".......1.4.........2...........5.4.7..8...3....1.9....3..4..2...5.1........8.6...";
    let mut texts = Vec::new();
    for puzzle in [W, E1, H1, H2, H3, seventeen] {
        texts.extend((20..81).map(|length| puzzle[..length].to_owned()));
        texts.extend(
            (4..9).map(|width| {
                (0..9).map(|row| format!("{}\n", &puzzle[9 * row..][..width])).collect()
            }),
        );
    }
    for text in texts {
        let items = Vec::from_iter(gridwise::formats::Reader::with_variants(text.as_bytes()));
        assert!(items.iter().all(Result::is_err), "{items:?} from:\n{text}");
    }
}

#[test]
fn an_id_beside_a_classic_puzzle_is_no_small_puzzle() {
    assert_reads(&format!("No. 7: {FOUR} 1234341221434321"), &[&format!("4x4/{FOUR}")]);
    let (id, grid) = ("0000000000000012", rows(&words(W), "", "@"));
    for text in [
        format!(r#"{{"id": "{id}", "board": "{W}"}}"#),
        format!(r#"{{"puzzle": "{W}", "counts": [[1,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,2]]}}"#),
        format!("Seed {id}\n{grid}"),
        format!("Seed 1234341221434321\n{grid}"),
        format!("Level ................ easy\n{grid}"),
    ] {
        assert_eq!(read_from(text.as_bytes()).last().unwrap(), W);
        assert!(!read_from(text.as_bytes()).concat().contains("4x4/"), "{text}");
    }
}

#[test]
fn classic_layouts_read_as_they_do_without_variants() {
    for layout in LAYOUTS {
        let text = layout.draw(W) + &layout.draw(H1);
        assert_eq!(read_from(text.as_bytes()), read(&text), "{text}");
    }
}

const REGIONS: &str = "aaabacbbccdbcddd";
const JIGSAW: &str = "4x4/1..4..2..3..4..1/region:r1c1r1c2r1c3r2c1/region:r1c4r2c3r2c4r3c4\
                      /region:r2c2r3c1r3c2r4c1/region:r3c3r4c2r4c3r4c4";

fn jigsaws() -> Vec<String> {
    let numbers = REGIONS.replace('a', "0").replace('b', "1").replace('c', "2").replace('d', "3");
    let block = |cells: &str| rows(&words(cells), " ", "@");
    vec![
        format!("{FOUR}{REGIONS}"),
        format!("{FOUR} {numbers}"),
        format!("{}\n{}", block(FOUR), block(REGIONS)),
        format!("{}{}", block(FOUR), block(&numbers)),
        format!("4 4\n{}{}", block(&FOUR.replace('.', "-")), block(&numbers)),
    ]
}

#[test]
fn labels_after_the_cells_make_a_jigsaw() {
    jigsaws().iter().for_each(|text| assert_reads(text, &[JIGSAW]));
    let wrong_size = "1: the region at r1c1 needs 4 cells, and has 5";
    assert_reads(&format!("{FOUR} aaabaabbccdbcddd"), &[wrong_size]);

    let boxes = ["111222333", "444555666", "777888999"].map(|row| row.repeat(3)).concat();
    let bent = format!("111122333112222333{}", &boxes[18..]);
    let (cells, labels) = (rows(&words(W), "", "@"), rows(&words(&bent), "", "@"));
    for text in [format!("{W},{bent}"), format!("{W}{bent}"), format!("{cells}\n{labels}")] {
        let [line] = &read_from(text.as_bytes())[..] else { panic!("{text}") };
        assert!(
            line.starts_with(&format!("9x9/{W}/region:r1c1r1c2r1c3r1c4r2c1r2c2r3c1r3c2r3c3/")),
            "{line}"
        );
        assert_eq!(read(&text), ["1: this is a variant; only classic Sudoku is supported"]);
    }
    assert_reads(&format!("{W} {boxes}\n{W} {W_SOLUTION}"), &[W, W]);
}

const JANKO_KILLER: &str =
    "4 4\n3 - 7 -\n7 - 3 -\n10 - - -\n10 - - -\n1 1 2 2\n3 3 4 4\n5 5 5 5\n6 6 6 6\n";

#[test]
fn jankos_blocks_may_be_a_killer() {
    let cages = "cage=3:r1c1r1c2/cage=7:r1c3r1c4/cage=7:r2c1r2c2/cage=3:r2c3r2c4\
                 /cage=10:r3c1r3c2r3c3r3c4/cage=10:r4c1r4c2r4c3r4c4";
    assert_reads(JANKO_KILLER, &[&format!("4x4/................/{cages}")]);
    let two_sums = JANKO_KILLER.replacen("3 -", "3 4", 1);
    assert_reads(&two_sums, &["1: one cage has two sums, in r1c1 and r1c2"]);
}

/// The 21 rows of a samurai's canvas, with `#` between its grids.
fn canvas() -> Vec<String> {
    let symbol = |row: usize, column: usize| {
        let corners = [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)];
        let is_in =
            |(top, left)| (top..top + 9).contains(&row) && (left..left + 9).contains(&column);
        match (row * 5 + column) % 3 {
            _ if !corners.into_iter().any(is_in) => '#',
            0 => char::from(b'1' + ((row % 3 * 3 + row / 3 + column) % 9) as u8),
            _ => '.',
        }
    };
    (0..21).map(|row| (0..21).map(|column| symbol(row, column)).collect()).collect()
}

fn five_grids() -> [String; 5] {
    let canvas = canvas();
    let grid = |(top, left): (usize, usize)| {
        canvas[top..top + 9].iter().map(|row| &row[left..left + 9]).collect()
    };
    [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)].map(grid)
}

fn samurais() -> Vec<String> {
    let (line, drawn) = (canvas().concat(), canvas().join("\n"));
    let spaced = |text: &str| text.chars().flat_map(|c| [c, ' ']).collect::<String>();
    vec![
        line.replace('#', ""),
        five_grids().concat(),
        line,
        drawn.replace('.', "0").replace('#', "."),
        drawn.replace('#', " "),
        drawn.replace('#', ""),
        spaced(&drawn.replace('#', " ")),
        format!("21 21\n{}", spaced(&drawn.replace(['#', '.'], "-"))),
        spaced(&drawn).replace(" \n ", "\n").trim().replace(' ', ",").replace(['#', '.'], ""),
        drawn,
    ]
}

#[test]
fn a_samurai_is_read_in_each_habit() {
    let expected = format!("samurai/{}", canvas().concat().replace('#', ""));
    samurais().iter().for_each(|text| assert_reads(text, &[&expected]));
    let [first, second, center, third, fourth] = five_grids();
    let center_last = [first, second, third, fourth, center];
    assert_reads_with("samurai", &five_grids().join("\n"), &[&expected]);
    let unfinished = "6: a samurai has 5 grids, not 1";
    assert_reads_with(
        "samurai",
        &format!("{}\n{W}", center_last.join("\n")),
        &[&expected, unfinished],
    );
}

#[test]
fn a_fault_in_a_samurai_is_named() {
    let mut rows = canvas();
    assert_reads(&rows[..20].join("\n"), &["1: a samurai has 21 rows, not 20"]);
    rows[3].pop();
    assert_reads(
        &rows.join("\n"),
        &["4: 20 cells in this row of the samurai, not 18, or 21 with the gaps"],
    );
    let other_layout =
        "1: r1c10 has a digit, but is between the grids of a samurai; no other layout is supported";
    assert_reads(&canvas().concat().replacen('#', "5", 1), &[other_layout]);
}

#[test]
fn named_variants_add_their_rules() {
    assert_reads_with("x,windoku", W, &[&format!("9x9/{W}/diagonal=1/diagonal=2/windows")]);
    assert_reads_with("jigsaw", JIGSAW, &[JIGSAW]);
    let no_cages = "1: the puzzle has no killer clues, and a name can't add them; use a format that holds them";
    assert_reads_with("killer", W, &[no_cages]);
}

pub(super) fn good_files() -> Vec<String> {
    let sixteen = layouts(&spelled(&pattern(4, 4), ".123456789ABCDEFG"), 4, 4);
    [sixteen, layouts(&words(SIX), 2, 3), jigsaws(), samurais(), vec![JANKO_KILLER.into()]].concat()
}
