//! Finds installed fonts for the characters that the embedded font lacks.

use fontdb::{Database, FaceInfo, Style, Weight};
use rustybuzz::ttf_parser::Face;

use crate::drawing::fonts::FontFile;

/// Picks a few installed fonts that together have these characters, or as many of them as possible.
pub(super) fn covering(mut missing: Vec<char>) -> Vec<FontFile<Vec<u8>>> {
    let mut files = Vec::new();
    if missing.is_empty() {
        return files;
    }
    let mut database = Database::new();
    database.load_system_fonts();
    while let Some((info, covered)) = best_font(&database, &missing) {
        let copy = |bytes: &[u8], face_index| FontFile { bytes: bytes.to_vec(), face_index };
        files.extend(database.with_face_data(info.id, copy));
        missing.retain(|c| !covered.contains(c));
        if missing.is_empty() {
            break;
        }
    }
    files
}

/// The font that has the most of these characters, and the ones that it has. Ties go to the font
/// that looks most like the title's, and then by name, so that every run makes the same choice.
fn best_font<'a>(database: &'a Database, missing: &[char]) -> Option<(&'a FaceInfo, Vec<char>)> {
    database
        .faces()
        // The LastResort font of macOS has every character, but draws each as a box.
        .filter(|info| !info.post_script_name.contains("LastResort"))
        .map(|info| (info, characters_with_outlines(database, info, missing)))
        .filter(|(_, covered)| !covered.is_empty())
        .max_by_key(|(info, covered)| {
            let is_upright = info.style == Style::Normal;
            let is_sans = info.post_script_name.contains("Sans");
            let is_bold = info.weight == Weight::BOLD;
            (covered.len(), is_upright, is_sans, is_bold, &info.post_script_name)
        })
}

/// A character that a font has only as a bitmap does not count, since only outlines are embedded.
fn characters_with_outlines(database: &Database, info: &FaceInfo, wanted: &[char]) -> Vec<char> {
    let found = database.with_face_data(info.id, |bytes, face_index| {
        let face = Face::parse(bytes, face_index).ok()?;
        let has_outline = |&c: &char| {
            face.glyph_index(c).and_then(|glyph| face.glyph_bounding_box(glyph)).is_some()
        };
        Some(wanted.iter().copied().filter(has_outline).collect())
    });
    found.flatten().unwrap_or_default()
}
