//! Lays puzzles and steps out on pages, and writes the pages as PDF, SVG, PNG or RTF.

mod bare;
mod book;
mod booklet;
mod figure;
mod flow;
mod frame;
mod illustration;
mod layout;
mod options;
mod page;
mod panel;
mod pdf;
mod png;
mod rtf;
mod sheet;
mod steps;
mod style;
mod svg;
mod system_fonts;
mod text;
mod wording;

pub use book::{Exercise, Publication, Worksheet};
use booklet::Booklet;
pub use illustration::Illustration;
pub use options::{BookOptions, Options, PageOptions};
use page::Pages;
pub use sheet::{Origin, Sheet};

use crate::drawing::fonts::Fonts;

/// A file format that has pages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Pdf,
    Svg,
    Png,
    Rtf,
}

/// A finished document, and anything that the user should know about it.
pub struct Printed {
    pub bytes: Vec<u8>,
    pub warnings: Vec<String>,
}

impl Printed {
    /// Many pages may give the same warning, which is kept once.
    fn new(bytes: Vec<u8>, mut warnings: Vec<String>) -> Self {
        warnings.sort_unstable();
        warnings.dedup();
        Self { bytes, warnings }
    }
}

pub fn render(medium: Medium, sheets: &[Sheet], options: &Options) -> anyhow::Result<Printed> {
    anyhow::ensure!(!sheets.is_empty(), "there is no puzzle to print");
    let mut warnings = Vec::new();
    if medium == Medium::Rtf {
        rtf::check_fit(sheets)?;
        let bytes = rtf::render(&Booklet::new(sheets, options, &mut warnings)?).into_bytes();
        return Ok(Printed::new(bytes, warnings));
    }
    let pages = if options.page.bare {
        bare::pages(sheets, options)
    } else if sheets.iter().any(|sheet| !sheet.illustrations.is_empty()) {
        steps::pages(sheets, options, medium == Medium::Pdf, &mut warnings)?
    } else {
        Booklet::new(sheets, options, &mut warnings)?.draw()
    };
    write(medium, &pages, warnings)
}

pub fn publish(
    medium: Medium,
    publication: &Publication,
    options: &BookOptions,
) -> anyhow::Result<Printed> {
    let mut warnings = Vec::new();
    let pages = publication.pages(options, &mut warnings)?;
    write(medium, &pages, warnings)
}

fn write(medium: Medium, pages: &Pages, mut warnings: Vec<String>) -> anyhow::Result<Printed> {
    let bytes = match medium {
        Medium::Pdf => with_fonts(pages, &mut warnings, |fonts| pdf::render(pages, &fonts))?,
        Medium::Png => with_fonts(pages, &mut warnings, |fonts| png::render(pages, fonts))?,
        Medium::Svg => svg::render(pages).into_bytes(),
        Medium::Rtf => anyhow::bail!("rtf can't hold drawings; pdf, svg and png can"),
    };
    Ok(Printed::new(bytes, warnings))
}

/// Calls `write` with the embedded fonts, and installed ones for any characters that those lack.
fn with_fonts<T>(pages: &Pages, warnings: &mut Vec<String>, write: impl FnOnce(Fonts) -> T) -> T {
    let text = pages.text_outside_ascii();
    let fallbacks = system_fonts::covering(Fonts::embedded().missing_characters(&text));
    let fonts = Fonts::embedded().with_fallbacks(&fallbacks);
    let missing: String = fonts.missing_characters(&text).into_iter().collect();
    if !missing.is_empty() {
        warnings.push(format!("no installed font has {missing:?}, so the text shows boxes there"));
    }
    write(fonts)
}
