//! Turns text into positioned glyphs, using the embedded DejaVu Sans and any fallback fonts.

use rustybuzz::ttf_parser::GlyphId;
use rustybuzz::{Direction, Face, UnicodeBuffer};
use unicode_bidi::ParagraphBidiInfo;

/// The contents of a font file, and the index of one face in it.
pub struct FontFile<Bytes> {
    pub bytes: Bytes,
    pub face_index: u32,
}

pub struct Font<'a> {
    pub file: FontFile<&'a [u8]>,
    pub face: Face<'a>,
}

/// The fonts of a document, in the order in which they are searched for a character.
pub struct Fonts<'a>(Vec<Font<'a>>);

/// An index into [`Fonts`].
pub type FontId = usize;

const REGULAR: FontId = 0;
const BOLD: FontId = 1;

/// A part of a line that has one font and one direction. Its clusters go from left to right.
pub struct Run {
    pub font: FontId,
    pub clusters: Vec<Cluster>,
}

/// The glyphs that together show some characters. Most clusters are one glyph for one character,
/// but a ligature has several characters, and a letter with an accent may have several glyphs.
pub struct Cluster {
    pub text: String,
    pub glyphs: Vec<Glyph>,
}

/// A glyph and its placement. Lengths are in ems, and `y_offset` points up.
pub struct Glyph {
    pub id: GlyphId,
    /// How far to the right the next glyph starts.
    pub advance: f32,
    pub x_offset: f32,
    pub y_offset: f32,
}

impl Run {
    /// The width in ems.
    pub fn width(&self) -> f32 {
        self.clusters.iter().flat_map(|cluster| &cluster.glyphs).map(|glyph| glyph.advance).sum()
    }
}

impl<'a> Font<'a> {
    fn parse(bytes: &'a [u8], face_index: u32) -> Option<Self> {
        let face = Face::from_slice(bytes, face_index)?;
        Some(Self { file: FontFile { bytes, face_index }, face })
    }

    /// Converts a length from the font's own units.
    pub fn to_ems(&self, units: impl Into<i32>) -> f32 {
        units.into() as f32 / self.face.units_per_em() as f32
    }

    /// The width of a glyph in ems, before kerning.
    pub fn advance(&self, glyph: GlyphId) -> f32 {
        self.to_ems(self.face.glyph_hor_advance(glyph).unwrap_or(0))
    }

    fn shape(&self, text: &str, direction: Direction) -> Vec<Cluster> {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(direction);
        let shaped = rustybuzz::shape(&self.face, &[], buffer);

        // The shaper labels each glyph with the byte offset at which its cluster's text starts.
        let starts = || shaped.glyph_infos().iter().map(|info| info.cluster as usize);
        let mut positions = shaped.glyph_positions().iter();
        let mut clusters = Vec::new();
        for infos in shaped.glyph_infos().chunk_by(|left, right| left.cluster == right.cluster) {
            let start = infos[0].cluster as usize;
            let end = starts().filter(|&other| other > start).min().unwrap_or(text.len());
            let glyphs = infos.iter().zip(&mut positions).map(|(info, position)| Glyph {
                id: GlyphId(info.glyph_id as u16),
                advance: self.to_ems(position.x_advance),
                x_offset: self.to_ems(position.x_offset),
                y_offset: self.to_ems(position.y_offset),
            });
            clusters.push(Cluster { text: text[start..end].into(), glyphs: glyphs.collect() });
        }
        clusters
    }
}

impl<'a> Fonts<'a> {
    pub fn embedded() -> Self {
        let parse = |bytes| Font::parse(bytes, 0).expect("the embedded fonts are valid");
        Self(vec![parse(dejavu::sans::regular()), parse(dejavu::sans::bold())])
    }

    pub fn with_fallbacks(mut self, files: &'a [FontFile<Vec<u8>>]) -> Self {
        self.0.extend(files.iter().filter_map(|file| Font::parse(&file.bytes, file.face_index)));
        self
    }

    pub fn get(&self, id: FontId) -> &Font<'a> {
        &self.0[id]
    }

    /// The characters of `text` that none of these fonts has, each listed once.
    pub fn missing_characters(&self, text: &str) -> Vec<char> {
        let mut missing = Vec::new();
        for c in text.chars().filter(|&c| !is_invisible(c) && self.font_for(c, REGULAR).is_none()) {
            if !missing.contains(&c) {
                missing.push(c);
            }
        }
        missing
    }

    /// The width of a character in ems. One that the embedded font lacks counts as one em, which is
    /// right for Chinese, Japanese and Korean.
    pub fn width(&self, c: char, bold: bool) -> f32 {
        let font = self.get(if bold { BOLD } else { REGULAR });
        font.face.glyph_index(c).map_or(1.0, |glyph| font.advance(glyph))
    }

    /// Lays out one line of text. The runs go from left to right, whatever the script's direction.
    pub fn shape(&self, text: &str, bold: bool) -> Vec<Run> {
        let preferred = if bold { BOLD } else { REGULAR };
        let (levels, spans) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
        let mut runs = Vec::new();
        for span in spans {
            let mut pieces = self.split_by_font(&text[span.clone()], preferred);
            let direction = if levels[span.start].is_rtl() {
                pieces.reverse();
                Direction::RightToLeft
            } else {
                Direction::LeftToRight
            };
            for (font, piece) in pieces {
                runs.push(Run { font, clusters: self.get(font).shape(&piece, direction) });
            }
        }
        runs
    }

    fn font_for(&self, c: char, preferred: FontId) -> Option<FontId> {
        let mut search_order = [preferred].into_iter().chain(0..self.0.len());
        search_order.find(|&id| self.get(id).face.glyph_index(c).is_some())
    }

    fn split_by_font(&self, text: &str, preferred: FontId) -> Vec<(FontId, String)> {
        let mut pieces: Vec<(FontId, String)> = Vec::new();
        for c in text.chars() {
            let font = self.font_for(c, preferred).unwrap_or(preferred);
            match pieces.last_mut() {
                Some((last_font, piece)) if *last_font == font || is_invisible(c) => piece.push(c),
                _ => pieces.push((font, c.into())),
            }
        }
        pieces
    }
}

/// Joiners, direction marks and variation selectors have no glyph of their own. They change the
/// glyphs next to them, so they must be shaped with the same font.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200b}'..='\u{200f}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}')
}
