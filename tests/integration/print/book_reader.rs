//! A book's PDF as a print shop's programs read it.

use std::collections::BTreeSet;

use serde_json::Value;

use super::pdf_reader::inspect;
use super::print;
use crate::support::puzzles::W;
use crate::support::reference;

#[derive(Debug)]
struct Word {
    text: String,
    left: f32,
    top: f32,
    right: f32,
    bottom: f32,
}

/// The words of each page, with their places.
fn words(pdf: &[u8]) -> Vec<Vec<Word>> {
    let html = inspect(pdf, "pdftotext", &["-bbox", "FILE", "-"]);
    let html = roxmltree::Document::parse(&html[html.find("<html").unwrap()..]).unwrap();
    let word = |node: roxmltree::Node| {
        let [left, top, right, bottom] =
            ["xMin", "yMin", "xMax", "yMax"].map(|name| super::svg::number(node, name));
        Word { text: node.text().unwrap().into(), left, top, right, bottom }
    };
    let pages = html.descendants().filter(|node| node.has_tag_name("page"));
    pages.map(|page| page.children().filter(|node| node.is_element()).map(word).collect()).collect()
}

/// The words that follow one on its line, nearest first.
fn after<'a>(page: &'a [Word], first: &Word) -> Vec<&'a Word> {
    let is_after =
        |word: &&Word| (word.bottom - first.bottom).abs() < 2.0 && word.left > first.left;
    let mut words = Vec::from_iter(page.iter().filter(is_after));
    words.sort_by(|one, other| one.left.total_cmp(&other.left));
    words
}

/// The digits in the square of this side below a label.
fn grid_below(page: &[Word], label: &Word, side: f32) -> String {
    let mut cells = ['.'; 81];
    for word in page {
        let column = ((word.left + word.right) / 2.0 - label.left) / side * 9.0;
        let row = ((word.top + word.bottom) / 2.0 - label.bottom - 3.0) / side * 9.0;
        if (0.0..9.0).contains(&column) && (0.0..9.0).contains(&row) {
            cells[row as usize * 9 + column as usize] = word.text.parse().unwrap();
        }
    }
    String::from_iter(cells)
}

/// The answer with this number. Its first digit is half a cell from its edge, which gives its size.
fn answer(page: &[Word], number: &str) -> String {
    let is_label = |word: &&Word| word.text == "Solution" && after(page, word)[0].text == number;
    let label = page.iter().find(is_label).unwrap();
    let below = page.iter().filter(|word| word.top > label.bottom && word.left > label.left);
    let first = below.min_by(|a, b| (a.left + a.top).total_cmp(&(b.left + b.top))).unwrap();
    let ninth = after(page, first)[7];
    grid_below(
        page,
        label,
        (first.left + first.right + ninth.left + ninth.right) / 2.0 - 2.0 * label.left,
    )
}

fn hundred_puzzles() -> Vec<u8> {
    let args = ["book", "--level=easy,medium,hard,expert", "--count=25", "--paper=6x9", "--seed=7"];
    let (pdf, warnings) = print("pdf", &args, &[]);
    assert_eq!(warnings, "");
    pdf
}

#[test]
#[ignore = "needs qpdf and Poppler"]
fn each_of_a_hundred_puzzles_has_its_solution_on_the_page_that_it_names() {
    let (pages, mut solutions) = (words(&hundred_puzzles()), BTreeSet::new());
    for page in &pages {
        for label in page.iter().filter(|word| word.text == "Puzzle") {
            let [number, _, _, answer_page] = after(page, label)[..] else { panic!("{label:?}") };
            let puzzle = grid_below(page, label, answer_page.right - label.left);
            let answer_page = &pages[answer_page.text.parse::<usize>().unwrap() - 1];
            let solution = reference::solve(&puzzle).unwrap();
            assert_eq!(answer(answer_page, &number.text), solution);
            assert!(solutions.insert(solution));
        }
    }
    assert_eq!(solutions.len(), 100);
}

#[test]
#[ignore = "needs qpdf and Poppler"]
fn a_book_is_ready_for_the_press() {
    let pdf = hundred_puzzles();
    inspect(&pdf, "qpdf", &["--check", "FILE"]);
    let fonts = inspect(&pdf, "pdffonts", &["FILE"]);
    assert!(fonts.lines().skip(2).all(|font| font.contains("yes yes yes")), "{fonts}");
    let pages = words(&pdf);
    assert_eq!(pages.len() % 2, 0);

    // Text keeps half an inch from the edges, and three quarters from the spine.
    for (page, number) in pages.iter().zip(1..) {
        let [left, right] = if number % 2 == 1 { [53.9, 396.1] } else { [35.9, 378.1] };
        let is_inside = |it: &Word| it.left > left && it.right < right && it.bottom < 612.1;
        assert!(page.iter().all(is_inside), "page {number}");
        if page.iter().any(|word| word.text == "Puzzle" || word.text == "Solution") {
            let at_outer_edge = |word: &&Word| word.left < 36.1 || word.right > 395.9;
            let printed = page.iter().filter(at_outer_edge).find(|word| word.bottom < 50.0);
            assert_eq!(printed.unwrap().text, number.to_string());
        }
    }

    let outline = inspect(&pdf, "qpdf", &["--json", "--json-key=outlines", "FILE"]);
    let outline: Value = serde_json::from_str(&outline).unwrap();
    let bookmarks = outline["outlines"].as_array().unwrap();
    let titles = ["How to play", "Easy", "Medium", "Hard", "Expert", "Solutions"];
    assert!(bookmarks.iter().skip(2).map(|bookmark| &bookmark["title"]).eq(&titles));
    for (bookmark, title) in bookmarks.iter().skip(2).zip(titles) {
        let number = bookmark["destpageposfrom1"].as_u64().unwrap() as usize;
        let first_word = title.split(' ').next().unwrap();
        assert_eq!((number % 2, pages[number - 1][0].text.as_str()), (1, first_word));
        let in_contents = pages[2].iter().find(|word| word.text == first_word).unwrap();
        assert_eq!(after(&pages[2], in_contents).last().unwrap().text, number.to_string());
    }
}

#[test]
#[ignore = "needs qpdf and Poppler"]
fn a_book_without_colored_rules_takes_only_black_ink() {
    for (variant, has_color) in [("thermo", false), ("killer", false), ("renban", true)] {
        let args = ["book", "--variant", variant, "--size=6", "--level=easy", "-n1", "--seed=1"];
        let (pdf, _) = print("pdf", &args, &[]);
        let args = ["--json", "--json-key=qpdf", "--json-stream-data=inline", "FILE"];
        let objects: Value = serde_json::from_str(&inspect(&pdf, "qpdf", &args)).unwrap();
        let streams = objects["qpdf"][1].as_object().unwrap().values();
        let sets_color = |data: &str| {
            use base64::Engine;
            let bytes = base64::engine::general_purpose::STANDARD.decode(data).unwrap();
            String::from_utf8(bytes).is_ok_and(|text| text.to_lowercase().contains(" rg\n"))
        };
        let mut streams = streams.filter_map(|object| object["stream"]["data"].as_str());
        assert_eq!(streams.any(sets_color), has_color, "{variant}");
    }
}

#[test]
#[ignore = "needs qpdf, Poppler and the Noto CJK fonts"]
fn a_books_title_and_author_may_be_in_any_script() {
    for title in ["Судоку", "סודוקו", "سودوكو", "数独の本"] {
        let (pdf, warnings) = print("pdf", &["book", "--title", title, "--author", title], &[W]);
        assert_eq!(warnings, "");
        let text = inspect(&pdf, "pdftotext", &["-l", "1", "FILE", "-"]);
        assert_eq!(text.matches(title).count(), 2, "{text}");
        assert_eq!(inspect(&pdf, "pdfinfo", &["FILE"]).matches(title).count(), 2);
    }
}
