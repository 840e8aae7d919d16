//! Writes the pages as a PDF, with the glyphs that they use embedded.

mod canvas;
mod cid_font;
mod subset;
mod type3_font;

use std::collections::BTreeMap;

use pdf_writer::types::{PageLayout, PageMode};
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Stream, TextStr};

use super::figure::Fit;
use super::page::{Bookmark, Pages};
use crate::config::Paper;
use crate::drawing::fonts::{FontId, Fonts};
use canvas::PdfCanvas;

pub(super) fn render(pages: &Pages, fonts: &Fonts) -> anyhow::Result<Vec<u8>> {
    let mut file = PdfFile { pdf: Pdf::new(), next_id: Ref::new(1) };
    let mut canvas = PdfCanvas::new(fonts);
    let mut page_contents = Vec::new();
    for (paper, drawing) in pages.drawings(Fit::Exact) {
        let content = canvas.draw_page(&drawing, paper.height);
        page_contents.push((paper, file.add_stream(&content, |_| {})));
    }
    let mut embedded_fonts = BTreeMap::new();
    for (id, subset) in canvas.into_subsets() {
        embedded_fonts.insert(id, subset.embed(&mut file)?);
    }
    let (page_tree, page_ids) = file.add_pages(&page_contents, &embedded_fonts);
    let outline = file.add_outline(&pages.bookmarks, &page_ids);

    let (catalog, info) = (file.new_id(), file.new_id());
    let mut catalog = file.pdf.catalog(catalog);
    catalog.pages(page_tree);
    if let Some(outline) = outline {
        catalog.outlines(outline).page_mode(PageMode::UseOutlines);
    }
    if pages.pages.iter().any(|page| page.frame.gutter > 0.0) {
        catalog.page_layout(PageLayout::TwoPageRight);
    }
    drop(catalog);
    let mut info = file.pdf.document_info(info);
    info.title(TextStr(&pages.title)).creator(TextStr("gridwise"));
    if let Some(author) = &pages.author {
        info.author(TextStr(author));
    }
    drop(info);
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

    /// Adds a page for each content stream, and returns the page tree and the pages that it lists.
    fn add_pages(
        &mut self,
        contents: &[(Paper, Ref)],
        fonts: &BTreeMap<FontId, Ref>,
    ) -> (Ref, Vec<Ref>) {
        let page_tree = self.new_id();
        let mut pages = Vec::new();
        for &(Paper { width, height }, content) in contents {
            let id = self.new_id();
            let mut page = self.pdf.page(id);
            page.parent(page_tree).contents(content);
            // Nothing is printed up to the edge, so a print shop needs no bleed to cut off.
            let edges = Rect::new(0.0, 0.0, width, height);
            page.media_box(edges).trim_box(edges);
            let mut resources = page.resources();
            let mut font_names = resources.fonts();
            for (&font, &object) in fonts {
                font_names.pair(Name(font_resource_name(font).as_bytes()), object);
            }
            pages.push(id);
        }
        self.pdf.pages(page_tree).count(pages.len() as i32).kids(pages.iter().copied());
        (page_tree, pages)
    }

    /// Adds the bookmarks, if there are any, and returns the outline that lists them.
    fn add_outline(&mut self, bookmarks: &[Bookmark], pages: &[Ref]) -> Option<Ref> {
        let items = Vec::from_iter(bookmarks.iter().map(|_| self.new_id()));
        let (&first, &last) = (items.first()?, items.last()?);
        let outline = self.new_id();
        self.pdf.outline(outline).first(first).last(last).count(items.len() as i32);
        for (index, bookmark) in bookmarks.iter().enumerate() {
            let mut item = self.pdf.outline_item(items[index]);
            item.title(TextStr(&bookmark.title)).parent(outline);
            if index > 0 {
                item.prev(items[index - 1]);
            }
            if let Some(&next) = items.get(index + 1) {
                item.next(next);
            }
            item.dest().page(pages[bookmark.page - 1]).fit();
        }
        Some(outline)
    }
}

/// The name by which a page's content selects a font.
fn font_resource_name(font: FontId) -> String {
    format!("F{font}")
}
