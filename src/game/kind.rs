//! What a kind of puzzle is called.

use gridwise::general::{Rules, Shape};

/// More variants than this are not named one by one.
const MOST_NAMED: usize = 3;

/// A name such as "6x6 killer", under which games are listed and their times compared. Classic
/// Sudoku has none.
pub fn kind_name(rules: &Rules) -> Option<String> {
    let shape = rules.shape();
    let mut words = Vec::new();
    if shape != Shape::CLASSIC && !shape.is_samurai() {
        words.push(format!("{0}x{0}", shape.side()));
    }
    match rules.variants() {
        variants if variants.len() > MOST_NAMED => words.push("Mixed rules".to_owned()),
        variants => words.extend(variants.into_iter().map(variant_title)),
    }
    (!words.is_empty()).then(|| words.join(" "))
}

/// A variant's name on the command line, as a title.
pub fn variant_title(name: &str) -> String {
    match name {
        "xv" => "XV".to_owned(),
        _ => name[..1].to_uppercase() + &name[1..],
    }
}
