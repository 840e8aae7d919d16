//! Reads a TOML file so that each error can name its line and suggest a correction.

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Error, Result, anyhow, ensure};
use encoding_rs_io::DecodeReaderBytes;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

const SIZE_LIMIT: u64 = 1 << 20;

/// The text of a configuration or theme file, and the name to call it by in errors.
pub struct Source {
    name: String,
    text: String,
}

/// One `name = value`, or one `[name]` with its contents.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub name: &'a str,
    value: &'a Spanned<DeValue<'a>>,
    source: &'a Source,
}

impl Source {
    pub fn embedded(name: &str, text: &str) -> Self {
        Self { name: name.into(), text: text.into() }
    }

    pub fn read(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let mut text = String::new();
        File::open(path)
            .and_then(|file| {
                DecodeReaderBytes::new(file).take(SIZE_LIMIT + 1).read_to_string(&mut text)
            })
            .with_context(|| format!("can't read {name}"))?;
        ensure!(text.len() as u64 <= SIZE_LIMIT, "{name} is over the limit of 1 MiB");
        Ok(Self { name, text })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Parses the file and calls `visit` with its top-level entries. They borrow from the parsed
    /// table, so they can't be returned.
    pub fn with_entries(&self, visit: impl FnOnce(Vec<Entry>) -> Result<()>) -> Result<()> {
        let table = DeTable::parse(&self.text).map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            let line = self.text.lines().nth(self.line_number(offset) - 1).unwrap_or_default();
            let line: String = line.trim().chars().take(60).collect();
            self.error(offset, format_args!("{}, in `{line}`", error.message()))
        })?;
        visit(self.entries(table.get_ref()))
    }

    /// A table's entries in the order of the file, so that the first error is the one reported.
    fn entries<'a>(&'a self, table: &'a DeTable<'a>) -> Vec<Entry<'a>> {
        let entries = table.iter();
        let mut entries: Vec<_> = entries
            .map(|(name, value)| Entry { name: name.get_ref(), value, source: self })
            .collect();
        entries.sort_by_cached_key(|entry| entry.value.span().start);
        entries
    }

    fn line_number(&self, offset: usize) -> usize {
        1 + self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }

    fn error(&self, offset: usize, message: impl Display) -> Error {
        anyhow!("{}:{}: {message}", self.name, self.line_number(offset))
    }
}

impl<'a> Entry<'a> {
    /// An error that names this entry's file and line.
    pub fn error(&self, message: impl Display) -> Error {
        self.source.error(self.value.span().start, message)
    }

    /// The error for a value that is not what was `expected`.
    pub fn must_be(&self, expected: impl Display) -> Error {
        let written = self.written().lines().next().unwrap_or_default();
        self.error(format_args!("`{}` must be {expected}, not {written}", self.name))
    }

    /// The entries under this one, if it is a `[section]`.
    pub fn section(&self) -> Option<Vec<Self>> {
        Some(self.source.entries(self.value.get_ref().as_table()?))
    }

    pub fn boolean(&self) -> Result<bool> {
        self.value.get_ref().as_bool().ok_or_else(|| self.must_be("true or false"))
    }

    pub fn text(&self) -> Result<&'a str> {
        self.value.get_ref().as_str().ok_or_else(|| self.must_be("text in quotes"))
    }

    /// The value as it is written, without any quotes.
    pub fn unquoted(&self) -> &'a str {
        self.text().map_or_else(|_| self.written(), str::trim)
    }

    fn written(&self) -> &'a str {
        self.source.text.get(self.value.span()).unwrap_or_default()
    }

    /// The items of a list, or else the value alone.
    pub fn items(&self) -> Vec<Self> {
        match self.value.get_ref().as_array() {
            Some(list) => list.iter().map(|value| Self { value, ..*self }).collect(),
            None => vec![*self],
        }
    }

    /// The value that goes with the word written here, in any letter case.
    pub fn choice<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T> {
        let word = self.text().unwrap_or_default().trim();
        let chosen = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
        chosen.map(|&(_, value)| value).ok_or_else(|| {
            let names = choices.iter().map(|&(name, _)| name);
            let listed: Vec<_> = names.clone().map(|name| format!("{name:?}")).collect();
            let error = self.must_be(format_args!("one of {}", listed.join(", ")));
            match nearest(word, names) {
                Some(name) => anyhow!("{error}; did you mean {name:?}?"),
                None => error,
            }
        })
    }

    /// The error for a `word` that is not among the `known` names of some `kind`, such as "theme".
    pub fn unknown<'k>(
        &self,
        kind: &str,
        word: &str,
        known: impl IntoIterator<Item = &'k str>,
    ) -> Error {
        let known: Vec<_> = known.into_iter().collect();
        let advice = match nearest(word, known.iter().copied()) {
            Some(name) => format!("did you mean `{name}`?"),
            None if known.len() <= 8 => format!("choose from {}", known.join(", ")),
            None => "`gridwise config` lists them".into(),
        };
        self.error(format_args!("unknown {kind} `{word}`; {advice}"))
    }
}

/// The name that `word` is most likely a misspelling of, if any is close.
pub fn nearest<'a>(word: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_lowercase();
    let scored = names.map(|name| (strsim::jaro_winkler(&word, &name.to_lowercase()), name));
    let (score, name) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (score > 0.75).then_some(name)
}
