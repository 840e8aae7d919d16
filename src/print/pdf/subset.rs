//! Records which glyphs of a font a document uses, and what text each one stands for.

use std::collections::BTreeMap;

use pdf_writer::types::{SystemInfo, UnicodeCmap};
use pdf_writer::{Name, Rect, Ref, Str};
use rustybuzz::ttf_parser::GlyphId;
use subsetter::GlyphRemapper;

use super::{PdfFile, cid_font, type3_font};
use crate::drawing::fonts::{Cluster, Font};

/// PDF gives the sizes of glyphs in thousandths of an em.
pub(super) const THOUSANDTHS_PER_EM: f32 = 1000.0;

/// Says that the codes are the font's own, and not those of a standard character set.
pub(super) const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// The box that a font shows for any character that it lacks.
const MISSING_GLYPH: GlyphId = GlyphId(0);

pub(super) struct Subset<'a> {
    pub font: &'a Font<'a>,
    /// Numbers the glyphs in the order of their first use. The pages refer to them by these codes.
    pub codes: GlyphRemapper,
    text_by_code: BTreeMap<u16, String>,
}

impl<'a> Subset<'a> {
    pub fn new(font: &'a Font<'a>) -> Self {
        Self { font, codes: GlyphRemapper::new(), text_by_code: BTreeMap::new() }
    }

    /// Adds a glyph to the subset, and returns the bytes that select it in a page's content.
    pub fn encode(&mut self, glyph: GlyphId) -> Vec<u8> {
        let code = self.codes.remap(glyph.0);
        if cid_font::supports(self.font) {
            code.to_be_bytes().into()
        } else {
            vec![type3_font::one_byte_code(code)]
        }
    }

    /// Records that the cluster's glyph stands for its text. This fails if the cluster has several
    /// glyphs, or if the glyph may stand for other text.
    pub fn try_map_to_text(&mut self, cluster: &Cluster) -> bool {
        match &cluster.glyphs[..] {
            [glyph] if glyph.id != MISSING_GLYPH => {
                let entry = self.text_by_code.entry(self.codes.remap(glyph.id.0));
                *entry.or_insert_with(|| cluster.text.clone()) == cluster.text
            }
            _ => false,
        }
    }

    /// Adds the font to the file, and returns the object that the pages refer to.
    pub fn embed(&self, file: &mut PdfFile) -> anyhow::Result<Ref> {
        if cid_font::supports(self.font) {
            cid_font::embed(self, file)
        } else {
            Ok(type3_font::embed(self, file))
        }
    }

    /// The glyphs, in the order of their codes.
    pub fn glyphs(&self) -> impl Iterator<Item = GlyphId> {
        self.codes.remapped_gids().map(GlyphId)
    }

    /// The width of each glyph, in the order of their codes.
    pub fn widths(&self) -> impl Iterator<Item = f32> {
        self.glyphs().map(|glyph| self.font.advance(glyph) * THOUSANDTHS_PER_EM)
    }

    /// Converts a length from the font's own units to thousandths of an em.
    pub fn to_pdf_units(&self, units: i16) -> f32 {
        self.font.to_ems(units) * THOUSANDTHS_PER_EM
    }

    /// A rectangle that would hold any of the font's glyphs.
    pub fn bounding_box(&self) -> Rect {
        let bounds = self.font.face.global_bounding_box();
        let [left, bottom, right, top] = [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max]
            .map(|units| self.to_pdf_units(units));
        Rect::new(left, bottom, right, top)
    }

    /// Adds the table from codes to text, with which a reader searches and copies. `narrow` gives
    /// each code the size that the kind of font uses.
    pub fn add_unicode_map<Code: pdf_writer::types::GlyphId>(
        &self,
        file: &mut PdfFile,
        narrow: fn(u16) -> Code,
    ) -> Ref {
        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (&code, text) in &self.text_by_code {
            map.pair_with_multiple(narrow(code), text.chars());
        }
        file.add_stream(&map.finish(), |_| {})
    }
}
