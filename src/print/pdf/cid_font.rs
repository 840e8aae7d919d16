//! Embeds a TrueType or CFF font, cut down to the glyphs in use, as what PDF calls a CID font.

use std::hash::{DefaultHasher, Hash, Hasher};

use anyhow::Context;
use pdf_writer::types::{CidFontType, FontFlags};
use pdf_writer::{Name, Ref};
use rustybuzz::ttf_parser::{RawFace, Tag, name_id};

use super::PdfFile;
use super::subset::{IDENTITY, Subset};
use crate::drawing::fonts::Font;

/// PDF requires the thickness of a font's vertical strokes, but font files do not record it, and
/// readers use it only to imitate a font that is not embedded.
const TYPICAL_STEM_WIDTH: f32 = 80.0;

/// Whether the font's outlines are in a format that PDF can hold as it is.
pub(super) fn supports(font: &Font) -> bool {
    is_truetype(font) || font.face.tables().cff.is_some()
}

fn is_truetype(font: &Font) -> bool {
    font.face.tables().glyf.is_some()
}

pub(super) fn embed(subset: &Subset, file: &mut PdfFile) -> anyhow::Result<Ref> {
    let name = format!("{}+{}", subset_tag(subset), postscript_name(subset.font));
    let font_file = add_font_file(subset, file).with_context(|| {
        format!("can't embed the font {} in the PDF", postscript_name(subset.font))
    })?;
    let name = Name(name.as_bytes());
    let descriptor = add_descriptor(subset, name, font_file, file);
    let unicode_map = subset.add_unicode_map(file, |code| code);

    let cid_font_id = file.new_id();
    let mut cid_font = file.pdf.cid_font(cid_font_id);
    if is_truetype(subset.font) {
        cid_font.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity"));
    } else {
        cid_font.subtype(CidFontType::Type0);
    }
    cid_font.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
    cid_font.widths().consecutive(0, subset.widths());
    drop(cid_font);

    // A page cannot use a CID font directly, but only through a font that gives its encoding.
    let id = file.new_id();
    file.pdf
        .type0_font(id)
        .base_font(name)
        .encoding_predefined(Name(b"Identity-H"))
        .descendant_font(cid_font_id)
        .to_unicode(unicode_map);
    Ok(id)
}

fn add_font_file(subset: &Subset, file: &mut PdfFile) -> anyhow::Result<Ref> {
    let original = &subset.font.file;
    let reduced = subsetter::subset(original.bytes, original.face_index, &subset.codes)?;
    if is_truetype(subset.font) {
        return Ok(file.add_stream(&reduced, |stream| {
            stream.pair(Name(b"Length1"), reduced.len() as i32);
        }));
    }
    // Of a CFF font, PDF takes only the table with the outlines.
    let outlines = RawFace::parse(&reduced, 0)?.table(Tag::from_bytes(b"CFF "));
    Ok(file.add_stream(outlines.context("it has no outlines")?, |stream| {
        stream.pair(Name(b"Subtype"), Name(b"CIDFontType0C"));
    }))
}

fn add_descriptor(subset: &Subset, name: Name, font_file: Ref, file: &mut PdfFile) -> Ref {
    let face = &subset.font.face;
    let id = file.new_id();
    let mut descriptor = file.pdf.font_descriptor(id);
    descriptor
        .name(name)
        .flags(FontFlags::SYMBOLIC)
        .bbox(subset.bounding_box())
        .italic_angle(face.italic_angle())
        .ascent(subset.to_pdf_units(face.ascender()))
        .descent(subset.to_pdf_units(face.descender()))
        .cap_height(subset.to_pdf_units(face.capital_height().unwrap_or(face.ascender())))
        .stem_v(TYPICAL_STEM_WIDTH);
    if is_truetype(subset.font) {
        descriptor.font_file2(font_file);
    } else {
        descriptor.font_file3(font_file);
    }
    id
}

fn postscript_name(font: &Font) -> String {
    let names = font.face.names().into_iter();
    let mut names = names.filter(|name| name.name_id == name_id::POST_SCRIPT_NAME);
    names.find_map(|name| name.to_string()).unwrap_or_else(|| "Unnamed".into())
}

/// The six capital letters that start the name of a subset. They depend on its glyphs, so that a
/// program which merges documents does not take two different subsets for the same one.
fn subset_tag(subset: &Subset) -> String {
    let mut hasher = DefaultHasher::new();
    subset.codes.hash(&mut hasher);
    let hash = hasher.finish().to_le_bytes();
    hash[..6].iter().map(|byte| char::from(b'A' + byte % 26)).collect()
}
