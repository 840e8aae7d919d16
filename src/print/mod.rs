//! Lays puzzles and steps out on pages, and writes the pages as PDF, SVG, PNG or RTF.

mod bare;
mod draw;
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

pub use illustration::Illustration;
use layout::Booklet;
pub use options::{Options, PageOptions};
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

pub fn render(medium: Medium, sheets: &[Sheet], options: &Options) -> anyhow::Result<Printed> {
    anyhow::ensure!(!sheets.is_empty(), "there is no puzzle to print");
    let mut warnings = Vec::new();
    let bytes = if medium == Medium::Rtf {
        rtf::check_fit(sheets)?;
        rtf::render(&Booklet::new(sheets, options, &mut warnings)).into_bytes()
    } else {
        let pages = draw_pages(medium, sheets, options, &mut warnings);
        match medium {
            Medium::Pdf => with_fonts(&pages, &mut warnings, |fonts| pdf::render(&pages, &fonts))?,
            Medium::Png => with_fonts(&pages, &mut warnings, |fonts| png::render(&pages, fonts))?,
            _ => svg::render(&pages).into_bytes(),
        }
    };
    Ok(Printed { bytes, warnings })
}

fn draw_pages(
    medium: Medium,
    sheets: &[Sheet],
    options: &Options,
    warnings: &mut Vec<String>,
) -> Pages {
    if options.page.bare {
        bare::pages(sheets, options)
    } else if sheets.iter().any(|sheet| !sheet.illustrations.is_empty()) {
        steps::pages(sheets, options, medium == Medium::Pdf, warnings)
    } else {
        draw::pages(&Booklet::new(sheets, options, warnings))
    }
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
