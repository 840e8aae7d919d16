//! Sizes of paper, the gutter, and how many puzzles each size takes.

use std::fs;

use roxmltree::Document;

use super::svg::{grids, pages};
use super::{print, print_text, refusal};
use crate::support::program::{run, run_in};
use crate::support::puzzles::W;

/// The size of a one-page SVG, in whole points.
fn size(svg: &str) -> [i32; 2] {
    let svg = Document::parse(svg).unwrap();
    let length = |name| svg.root_element().attribute(name).unwrap().trim_end_matches("pt");
    ["width", "height"].map(|name| length(name).parse::<f32>().unwrap().round() as i32)
}

#[test]
fn paper_is_named_or_measured_in_any_unit() {
    for (paper, points) in [
        ("A5", [420, 595]),
        ("Legal", [612, 1008]),
        ("6x9", [432, 648]),
        ("8.5 x 11 in", [612, 792]),
        ("11x8.5", [792, 612]),
        ("127x254mm", [360, 720]),
        ("12,7×25,4cm", [360, 720]),
    ] {
        assert_eq!(
            size(&print_text("svg", &["export", "--paper", paper], &[W])),
            points,
            "{paper}"
        );
    }
}

#[test]
fn paper_that_cannot_be_printed_on_is_refused_with_the_cause() {
    for (flags, cause) in [
        (&["--paper=b9"][..], "such as 6x9"),
        (&["--paper=nanxinf"], "such as 6x9"),
        (&["--paper=148x210"], "for another unit"),
        (&["--paper=1x1"], "from 3 to 48 inches"),
        (&["--gutter=10"], "with its unit"),
        (&["--gutter=-1mm"], "such as 0.25in"),
    ] {
        let message = refusal("pdf", &[&["export"], flags].concat(), &[W]);
        assert!(message.contains(cause), "{message}");
    }
    let message = refusal("pdf", &["solve", "--paper=3x3", "--per-page=6"], &[W]);
    assert!(message.contains("don't fit"), "{message}");
}

#[test]
fn the_setting_gives_the_paper_unless_a_flag_does() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join(".config/gridwise");
    fs::create_dir_all(&folder).unwrap();
    let export =
        |flags: &[&str]| run_in(home.path(), &[&["export", W, "--format=svg"], flags].concat(), "");
    fs::write(folder.join("config.toml"), "[print]\npaper = \"6x9\"").unwrap();
    assert_eq!(size(&export(&[]).stdout), [432, 648]);
    assert_eq!(size(&export(&["--paper=letter"]).stdout), [612, 792]);
    let book = run_in(home.path(), &["book", W, "--format=svg"], "");
    assert_eq!(size(&book.stdout)[0], 432);

    fs::write(folder.join("config.toml"), "[print]\npaper = \"huge\"").unwrap();
    let run = export(&[]);
    assert_eq!((run.status, size(&run.stdout)), (0, [595, 842]));
    assert!(run.stderr.contains("config.toml:2") && run.stderr.contains("is a4"), "{run:?}");
}

#[test]
fn the_gutter_is_on_the_bound_side_of_each_page() {
    let flags = ["export", "--paper=letter", "--gutter=0.5in"];
    let svg = print_text("svg", &flags, &[W; 8]);
    let svg = Document::parse(&svg).unwrap();
    // The margins are 45 points, and the middle of a wall is a point or two inside them.
    for (page, expected) in pages(&svg).into_iter().zip([[81.0, 45.0], [45.0, 81.0]]) {
        let grids = grids(page);
        let insets = [grids[0].frame[0] - expected[0], 612.0 - grids[1].frame[2] - expected[1]];
        assert!(insets.iter().all(|inset| (0.0..2.0).contains(inset)), "{insets:?}");
    }
    assert!(print_text("rtf", &flags, &[W]).contains("\\margmirror\\gutter720"));
}

#[test]
fn a_page_takes_as_many_puzzles_as_leave_room_to_write() {
    for (paper, count) in
        [("4x6", 1), ("a5", 2), ("6x9", 2), ("a4", 4), ("letter", 4), ("legal", 6)]
    {
        let svg = print_text("svg", &["export", "--paper", paper], &[W; 6]);
        let svg = Document::parse(&svg).unwrap();
        let grids = grids(pages(&svg)[0]);
        assert_eq!(grids.len(), count, "{paper}");
        let [left, _, right, _] = grids[0].frame;
        assert!((right - left) / 9.0 / 72.0 * 25.4 > 8.0, "{paper}: cells under 8 mm");
    }
}

#[test]
fn one_large_puzzle_takes_only_its_own_page_and_crowding_gets_a_warning() {
    let large = format!("16x16/{}", ".".repeat(256));
    let puzzles = [W, W, W, W, &large, W, W, W, W];
    let svg = print_text("svg", &["export"], &puzzles);
    let svg = Document::parse(&svg).unwrap();
    assert!(pages(&svg).into_iter().map(|page| grids(page).len()).eq([4, 1, 4]));
    let (_, warning) = print("svg", &["export", "--per-page=6"], &puzzles);
    assert_eq!(warning.matches("with 6 on a page").count(), 1, "{warning}");
}

#[test]
fn steps_stay_on_small_paper() {
    let svg = run(&["book", "--technique=x-wing", "-n1", "--paper=4x6", "--format=svg"], "").stdout;
    let svg = Document::parse(&svg).unwrap();
    let frames = Vec::from_iter(pages(&svg).into_iter().flat_map(grids).map(|grid| grid.frame));
    assert!(frames.len() >= 3);
    assert!(frames.iter().all(|frame| frame[2] < 288.0 - 18.0 && frame[3] < 432.0 - 18.0));
}
