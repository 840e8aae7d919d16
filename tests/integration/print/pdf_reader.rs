//! PDFs as other programs read them: qpdf checks the file, and Poppler lists its fonts and text.

use std::process::Command;

use super::print;
use crate::support::puzzles::{E1, W, W_SOLUTION};

/// Runs a program with a PDF in the place of the argument `FILE`, and returns what it prints.
pub(super) fn inspect(pdf: &[u8], program: &str, args: &[&str]) -> String {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("FILE"), pdf).unwrap();
    let output = Command::new(program).args(args).current_dir(&folder).output().expect(program);
    // `pdftotext -bbox` says this of each blank page.
    let complaints = String::from_utf8_lossy(&output.stderr).replace("no word list\n", "");
    assert!(output.status.success() && complaints.is_empty(), "{program}: {complaints}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
#[ignore = "needs qpdf and Poppler"]
fn the_text_and_digits_of_a_booklet_can_be_read_back() {
    let (pdf, _) = print("pdf", &["export", "--solutions", "--per-page=1", "--digit-colors"], &[W]);
    inspect(&pdf, "qpdf", &["--check", "FILE"]);
    let text = inspect(&pdf, "pdftotext", &["-layout", "FILE", "-"]);
    let pages: Vec<_> = text.split('\x0c').collect();
    let digits = |page: &str| -> String {
        let grid_rows = page.lines().filter(|line| !line.contains(char::is_alphabetic));
        grid_rows.flat_map(str::split_whitespace).collect()
    };
    assert_eq!(digits(pages[0]), W.replace('.', ""));
    assert_eq!(digits(pages[1]), W_SOLUTION);
    assert!(pages[0].contains("Easy 1.2") && pages[1].contains("Page 2 of 2"), "{text}");
}

#[test]
#[ignore = "needs qpdf, Poppler and the Noto CJK fonts"]
fn a_title_in_any_script_is_embedded_and_can_be_searched() {
    // These have kerning and a ligature, a separate accent, right-to-left text, and a system font.
    for title in ["AVA office", "Sudoq\u{301}", "Судоку", "סודוקו", "سودوكو", "数独の本"]
    {
        let (pdf, warnings) = print("pdf", &["export", "--title", title], &[E1]);
        assert_eq!(warnings, "");
        inspect(&pdf, "qpdf", &["--check", "FILE"]);
        assert!(inspect(&pdf, "pdftotext", &["FILE", "-"]).contains(title), "{title}");
        let fonts = inspect(&pdf, "pdffonts", &["FILE"]);
        // The three columns say whether a font is embedded, is a subset, and maps glyphs to text.
        assert!(fonts.lines().skip(2).all(|font| font.contains("yes yes yes")), "{fonts}");
        assert!(pdf.len() < 50_000, "{title}: {} bytes", pdf.len());
    }
}
