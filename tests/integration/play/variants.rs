//! Other sizes and variants, on the Play screen and in saves.

use std::fs;

use gridwise::general::generate::Variety;
use serde_json::json;

use super::{Home, panel, wait_for_panel};
use crate::support::program::run_in;
use crate::support::puzzles::W;
use crate::terminal::pty::{END, ENTER, ESC};

/// The 2 gives r1c3 its 3, which leaves 1 and 4 for the corners; the cages then fix the rest.
pub const KILLER: &str = "4x4/.2............../cage=4:r1c1r2c1/cage=5:r1c2r1c3/cage=6:r1c4r2c4/\
    cage=5:r2c2r3c2/cage=5:r2c3r3c3/cage=6:r3c1r4c1/cage=4:r3c4r4c4/cage=5:r4c2r4c3";
pub const KILLER_SOLUTION: &str = "1234341221434321";
/// A game of [`KILLER`], as the first release with variants writes it. It must never be edited.
const SAVED_KILLER: &str = include_str!("version-2-killer.game");

/// The keys that type a 4x4 grid's digits, each in its cell.
pub fn typing(solution: &str) -> String {
    let cells = solution.chars().enumerate();
    cells.map(|(index, digit)| format!("g{}{}{digit}", index / 4 + 1, index % 4 + 1)).collect()
}

fn empty(shape: &str, cells: usize) -> String {
    format!("{shape}/{}", ".".repeat(cells))
}

#[test]
fn a_killer_is_checked_hinted_won_recorded_and_reviewed() {
    let home = Home::new();
    let mut pty = home.start(&["play", KILLER]);
    pty.press("3c");
    wait_for_panel(&mut pty, "r1c1 is wrong");
    pty.press(&format!("{ENTER}H"));
    wait_for_panel(&mut pty, "Hint");
    pty.press("HHHc");
    pty.wait_for("No mistakes so far");
    pty.press(&typing(KILLER_SOLUTION));
    pty.wait_for("Solved!");
    wait_for_panel(&mut pty, "With help, so no record: 1 hint, 2 checks.");
    let game = home.game();
    assert_eq!(json!([game["puzzle"], game["hints"], game["mistakes"]]), json!([KILLER, 1, 1]));
    assert_eq!(
        json!([game["size"], game["variant"], game["rating"]]),
        json!([4, ["killer"], null])
    );
    let listing = run_in(home.path(), &["games"], "").stdout;
    let record = listing.lines().last().unwrap();
    assert!(record.starts_with(game["level"].as_str().unwrap()), "{listing}");
    assert!(record.ends_with("4x4 Killer"), "{listing}");
    pty.press("V");
    wait_for_panel(&mut pty, "1 mistake");
}

#[test]
fn the_panel_gives_the_rules_and_what_is_left_for_the_cursors_cage() {
    let home = Home::new();
    let mut pty = home.start(&["play", KILLER]);
    assert!(panel(&pty).contains("digits in a cage add up"), "{}", pty.text());
    pty.press("g23");
    assert!(panel(&pty).contains("Cage at r2c3: 5 5 in 2 cells: 14 23"), "{}", pty.text());
    pty.press("1");
    assert!(panel(&pty).contains("4 in 1 cell: 4"), "{}", pty.text());
    pty.press("j2");
    pty.wait_for("The cage at r2c3 adds up to 3, not 5.");
    pty.press("5");
    pty.wait_for("This puzzle has no 5.");
    pty.press("i");
    pty.wait_for("Each row, column and box holds 1 to 4 once.");
}

#[test]
fn filled_in_notes_keep_to_the_cages_even_beside_a_wrong_digit() {
    let home = Home::new();
    let mut pty = home.start(&["play", KILLER]);
    pty.press("g314a0c");
    pty.wait_for("No mistakes so far");
    let notes = ["r1c1", "r1c3", "r4c1", "r3c3"].map(|cell| home.game()["marks"][cell].clone());
    assert_eq!(json!(notes), json!([[1, 3], [3], [2, 4], [1, 2, 3, 4]]));
}

#[test]
fn a_digit_cleans_the_notes_of_its_cage() {
    let home = Home::new();
    let mut pty = home.start(&["play", &format!("{}/cage:r2c2r2c3r3c3", empty("4x4", 16))]);
    pty.press("ag221");
    let marks = &home.game()["marks"];
    assert_eq!(json!([marks["r3c3"], marks["r4c4"]]), json!([[2, 3, 4], [1, 2, 3, 4]]));
}

#[test]
fn a_variant_with_several_solutions_is_won_by_any_and_resumed_without_one() {
    let home = Home::new();
    let mut pty = home.start(&["play", &empty("4x4", 16)]);
    // These leave no digit for r1c4, although nothing clashes.
    pty.press("1l2l3jl4c");
    pty.wait_for("Nothing clashes so far");
    pty.press("H");
    pty.wait_for("No solution is left");
    pty.quit();
    let mut pty = home.start(&[]);
    pty.press(&format!("R{}", typing(KILLER_SOLUTION)));
    pty.wait_for("Solved!");
}

#[test]
fn letters_type_digits_only_on_a_board_that_has_them() {
    let home = Home::new();
    let mut pty = home.start(&["play", &empty("16x16", 256)]);
    assert!(pty.text().contains("1-9 a-g digit"), "{}", pty.text());
    pty.press("alAlg:1603nce");
    pty.quit();
    let game = home.game();
    assert!(game["grid"].as_str().unwrap().starts_with("AAG."));
    assert_eq!(game["marks"], json!({"r16c3": [12, 14]}));

    let mut pty = home.start(&[]);
    pty.press("uuuuu+");
    assert_eq!(home.game()["marks"].as_object().unwrap().len(), 256);
    pty.paste(W);
    pty.press("a");
    assert_eq!(home.game()["marks"]["r1c3"], json!([1, 2, 4]));
}

#[test]
fn the_cursor_crosses_a_samurais_gaps_and_zooms_to_its_grid() {
    let home = Home::new();
    let mut pty = home.start(&["play", &empty("samurai", 369)]);
    pty.press(&format!("n{}1{END}jjjjjjjjj2g11113", "l".repeat(9)));
    assert_eq!(home.game()["marks"], json!({"r1c13": [1], "r13c21": [2], "r11c11": [3]}));
    // A grid that is zoomed to has the numbers of its columns on its border.
    pty.press("g2121z");
    assert!(pty.text().contains("━21━") && !pty.text().contains("━1━"), "{}", pty.text());
    pty.press("g0101");
    assert!(pty.text().contains("━1━") && !pty.text().contains("━21━"), "{}", pty.text());
    pty.press("z");
    assert!(!pty.text().contains("━1━"), "{}", pty.text());
}

#[test]
fn killers_with_no_givens_each_resume_their_own_game() {
    let home = Home::new();
    let [first, second] = [3, 7].map(|sum| format!("{}/cage={sum}:r1c1r1c2", empty("4x4", 16)));
    let mut pty = home.start(&["play", &first]);
    pty.press("1");
    pty.paste(&second);
    pty.press("4");
    pty.quit();
    let mut pty = home.start(&["play", &first]);
    pty.wait_for("You had begun");
    let games: Vec<_> =
        home.games().iter().map(|game| json!([game["puzzle"], game["grid"]])).collect();
    assert_eq!(json!(games), json!([[first, "1..............."], [second, "4..............."]]));
}

#[test]
fn a_saved_killer_opens_whole_and_is_written_the_same_way() {
    let home = Home::new();
    home.add_save("old.game", SAVED_KILLER);
    let game = home.game();
    assert_eq!(json!([game["puzzle"], game["grid"]]), json!([KILLER, "12.............."]));
    let score = json!([game["level"], game["seconds"], game["hints"], game["mistakes"]]);
    assert_eq!(score, json!(["easy", 12, 1, 1]));
    let notes = ["r1c3", "r1c4", "r2c1", "r4c4"].map(|cell| &game["marks"][cell]);
    assert_eq!(json!(notes), json!([[3, 4], [4], [3], [1, 2, 3, 4]]));
    assert_eq!(game["box_marks"], json!({"r3c1": [4], "r4c1": [4]}));

    let home = Home::new();
    home.start(&["play", KILLER]).quit();
    let written = fs::read_to_string(&home.files("playing")[0]).unwrap();
    assert_eq!(written.split("started").next(), SAVED_KILLER.split("started").next());
}

#[test]
fn a_variants_save_with_a_fault_is_kept() {
    for (from, to, report) in [
        ("cage=4:r1c1", "knot=4:r1c1", "newer gridwise"),
        ("shape 4x4", "shape 25x25", "newer gridwise"),
        ("solution 1234", "solution 3214", "set aside"),
        ("place r1c1=1", "place r1c5=1", "before line 18 were recovered"),
        ("place r1c1=1", "place r1c1=5", "before line 18 were recovered"),
    ] {
        let home = Home::new();
        home.add_save("old.game", SAVED_KILLER.replace(from, to));
        let run = run_in(home.path(), &["games"], "");
        assert!(run.stderr.contains(report), "{to}: {run:?}");
    }
}

#[test]
fn a_variant_with_no_solution_is_refused_and_leaves_the_game_alone() {
    let home = Home::new();
    let mut pty = home.play_w();
    pty.paste(&KILLER.replace("cage=6:r1c4", "cage=7:r1c4"));
    pty.wait_for("it has no solution");
    assert_eq!(home.games().len(), 1);
}

#[test]
fn the_editor_takes_a_killer_cage_by_cage() {
    let home = Home::new();
    let mut pty = home.play_w();
    pty.press(&format!("eZZZZZvj9{ENTER}"));
    pty.wait_for("add up to 9");
    // The last cage's sum is mistyped at first.
    let cages = ["\x7f4", "l5", "j6", "j5", "j5", "j6", "j4", "l6"];
    pty.press(&(cages.join(ENTER) + ENTER));
    wait_for_panel(&mut pty, "The cages add up to 41, but the grid's digits add up to 40.");
    pty.press(&format!("jjjlvl5{ENTER}.2"));
    wait_for_panel(&mut pty, "One solution");
    pty.press(ENTER);
    pty.wait_until("a second game", |_| home.game()["puzzle"] == KILLER);
}

#[test]
fn the_editor_takes_a_jigsaw_and_keeps_half_of_one_when_it_is_closed() {
    let home = Home::new();
    let mut pty = home.play_w();
    pty.press(&format!("eZZZZZwllhhj{ESC}{ENTER}"));
    pty.wait_for("Draw the other regions first.");
    pty.press(&format!("{ESC}elllwjhhljh"));
    wait_for_panel(&mut pty, "Many solutions");
    pty.press(&format!("{ENTER}{ENTER}"));
    let regions = "r1c1r1c2r1c3r2c1 r1c4r2c2r2c3r2c4 r3c1r3c2r4c1r4c2 r3c3r3c4r4c3r4c4";
    let jigsaw = format!("{}/region:{}", empty("4x4", 16), regions.replace(' ', "/region:"));
    pty.wait_until("a second game", |_| home.game()["puzzle"] == jigsaw);
}

#[test]
fn a_technique_for_variants_is_practiced_on_a_variant() {
    let home = Home::new();
    let mut pty = home.start(&["practice", "cage-combinations"]);
    wait_for_panel(&mut pty, "Cage at r1c1");
    pty.press("HH");
    pty.wait_for("another");
    assert!(panel(&pty).contains("cage"), "{}", pty.text());
}

#[test]
fn the_menu_for_a_new_game_leads_to_variants_and_sizes_and_still_to_classic() {
    let home = Home::new();
    let mut pty = home.play_w();
    let last_of_modern_rules = format!("N67{END}{ENTER}1");
    let last_variant = *Variety::all_variants().last().unwrap();
    let games = [
        ("N6621".to_owned(), json!([6, []])),
        (format!("N61{END}{ENTER}11"), json!([4, ["killer"]])),
        (format!("N{ENTER}"), json!([4, ["killer"]])),
        (last_of_modern_rules, json!([9, [last_variant]])),
        ("N1".to_owned(), json!([9, []])),
    ];
    for ((keys, kind), count) in games.into_iter().zip(2..) {
        pty.press(&keys);
        pty.wait_until("a new game", |_| home.games().len() == count);
        assert_eq!(json!([home.game()["size"], home.game()["variant"]]), kind, "{keys}");
    }
}
