//! Writes the pages as a PDF, with the glyphs that they use embedded.

mod canvas;
mod cid_font;
mod subset;
mod type3_font;

use std::collections::BTreeMap;

use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Stream, TextStr};

use super::page::{Page, Pages};
use crate::drawing::fonts::{FontId, Fonts};
use canvas::PdfCanvas;

pub(super) fn render(pages: &Pages, fonts: &Fonts) -> anyhow::Result<Vec<u8>> {
    let mut file = PdfFile { pdf: Pdf::new(), next_id: Ref::new(1) };
    let mut canvas = PdfCanvas::new(fonts);
    let mut page_contents = Vec::new();
    for page in &pages.pages {
        page_contents.push((page, file.add_stream(&canvas.draw_page(page), |_| {})));
    }
    let mut embedded_fonts = BTreeMap::new();
    for (id, subset) in canvas.into_subsets() {
        embedded_fonts.insert(id, subset.embed(&mut file)?);
    }
    let page_tree = file.add_pages(&page_contents, &embedded_fonts);

    let (catalog, info) = (file.new_id(), file.new_id());
    file.pdf.catalog(catalog).pages(page_tree);
    file.pdf.document_info(info).title(TextStr(&pages.title)).creator(TextStr("gridwise"));
    Ok(file.pdf.finish())
}

/// A PDF that is being written, with a counter for the numbers of its objects.
struct PdfFile {
    pdf: Pdf,
    next_id: Ref,
}

impl PdfFile {
    fn new_id(&mut self) -> Ref {
        self.next_id.bump()
    }

    /// Adds a compressed stream. `add_entries` may add to the stream's dictionary.
    fn add_stream(&mut self, bytes: &[u8], add_entries: impl FnOnce(&mut Stream)) -> Ref {
        const COMPRESSION_LEVEL: u8 = 6;
        let id = self.new_id();
        let compressed = miniz_oxide::deflate::compress_to_vec_zlib(bytes, COMPRESSION_LEVEL);
        add_entries(self.pdf.stream(id, &compressed).filter(Filter::FlateDecode));
        id
    }

    /// Adds a page for each content stream, and returns the page tree that lists them.
    fn add_pages(&mut self, contents: &[(&Page, Ref)], fonts: &BTreeMap<FontId, Ref>) -> Ref {
        let page_tree = self.new_id();
        let mut pages = Vec::new();
        for &(&Page { width, height, .. }, content) in contents {
            let id = self.new_id();
            let mut page = self.pdf.page(id);
            page.parent(page_tree).contents(content);
            page.media_box(Rect::new(0.0, 0.0, width, height));
            let mut resources = page.resources();
            let mut font_names = resources.fonts();
            for (&font, &object) in fonts {
                font_names.pair(Name(font_resource_name(font).as_bytes()), object);
            }
            pages.push(id);
        }
        self.pdf.pages(page_tree).count(pages.len() as i32).kids(pages);
        page_tree
    }
}

/// The name by which a page's content selects a font.
fn font_resource_name(font: FontId) -> String {
    format!("F{font}")
}
