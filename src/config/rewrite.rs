//! Changing one setting in the user's file, and nothing else there: its comments, layout, encoding
//! and line ends stay.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use encoding_rs::{Encoding, UTF_8, UTF_16BE};
use toml_edit::{DocumentMut, Item};

use super::Setting;
use super::source::Source;

/// What the file is to hold once the setting has this value. The file is read afresh, so that what
/// has been changed there since the program started is kept. It need not exist.
pub fn file_with(path: &Path, setting: &Setting, choice: &str) -> Result<Vec<u8>> {
    let name = path.display();
    let Ok(metadata) = fs::metadata(path) else {
        return Ok(text_with("", setting, choice)?.into_bytes());
    };
    ensure!(metadata.is_file(), "{name} is not an ordinary file");
    ensure!(!metadata.permissions().readonly(), "{name} is read-only");
    let source = Source::read(path)?;
    // This names the line of a fault in the syntax.
    source.with_entries(|_| Ok(()))?;
    let bytes = fs::read(path).with_context(|| format!("can't read {name}"))?;
    let marked_encoding = Encoding::for_bom(&bytes).map(|(encoding, _)| encoding);
    ensure!(encoded(source.text(), marked_encoding) == bytes, "{name} has bytes that are not text");
    let mut text = text_with(&source.text().replace("\r\n", "\n"), setting, choice)?;
    if source.text().contains("\r\n") {
        text = text.replace('\n', "\r\n");
    }
    Ok(encoded(&text, marked_encoding))
}

fn text_with(text: &str, setting: &Setting, choice: &str) -> Result<String> {
    let Setting { section, name, .. } = *setting;
    let mut document: DocumentMut = text.parse()?;
    if !document.contains_key(section) {
        // A table that was inserted would go above the comments that end the file.
        let gap = if text.trim().is_empty() { "" } else { "\n\n" };
        document = format!("{}{gap}[{section}]\n", text.trim_end_matches('\n')).parse()?;
    }
    let table = document[section].as_table_like_mut();
    let table = table.with_context(|| format!("`{section}` is not a section in the file"))?;
    let mut value = setting.toml_value(choice);
    match table.get_mut(name).and_then(Item::as_value_mut) {
        Some(old) => {
            // A comment at the end of the line belongs to the value.
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => drop(table.insert(name, value.into())),
    }
    Ok(document.to_string())
}

/// The text in an encoding, after its byte order mark; or with `None`, as plain UTF-8.
fn encoded(text: &str, marked_encoding: Option<&'static Encoding>) -> Vec<u8> {
    let Some(encoding) = marked_encoding else { return text.into() };
    let text = format!("\u{feff}{text}");
    if encoding == UTF_8 {
        return text.into_bytes();
    }
    let to_bytes = if encoding == UTF_16BE { u16::to_be_bytes } else { u16::to_le_bytes };
    text.encode_utf16().flat_map(to_bytes).collect()
}
