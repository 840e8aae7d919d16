//! Rules, levels and variants as a page names them.

use gridwise::general::{HouseKind, Kind, Rules, Shape};
use gridwise::logic::Level;

pub(super) fn level(level: Level) -> String {
    capitalized(level.name())
}

/// The name of a variant, such as `little-killer`, as a heading.
pub(super) fn variant(name: &str) -> String {
    match name {
        "xv" => name.to_uppercase(),
        _ if ["anti-", "non-", "odd-", "min-", "x-"].iter().any(|part| name.starts_with(part)) => {
            capitalized(name)
        }
        _ => capitalized(&name.replace('-', " ")),
    }
}

/// The names of a puzzle's variants. It is empty for a plain grid of any size.
pub(super) fn variants(rules: &Rules) -> String {
    Vec::from_iter(rules.variants().into_iter().map(variant)).join(" + ")
}

fn capitalized(name: &str) -> String {
    name[..1].to_uppercase() + &name[1..]
}

pub(super) fn has_boxes(rules: &Rules) -> bool {
    rules.houses().iter().any(|house| house.kind() == HouseKind::Box)
}

/// What goes in the cells.
pub(super) fn symbols(rules: &Rules) -> String {
    match rules.digits().last() {
        Some(highest) if highest.get() > 9 => {
            Vec::from_iter(rules.digits().iter().map(|digit| digit.to_string())).join(" ")
        }
        _ => format!("1 to {}", rules.shape().side()),
    }
}

/// The rules as one paragraph. Those of a classic puzzle or a Sukaku go without saying.
pub(super) fn all_rules(rules: &Rules) -> String {
    let shape = rules.shape();
    if shape == Shape::CLASSIC && rules.kinds().all(|kind| kind == Kind::Marks) {
        return String::new();
    }
    let symbols = symbols(rules);
    let basic_rule = if shape.is_samurai() {
        format!("In each of the five grids, every row, column and box holds {symbols} once.")
    } else if has_boxes(rules) {
        format!("Every row, column and box holds {symbols} once.")
    } else {
        format!("Every row and column holds {symbols} once.")
    };
    [vec![basic_rule], rules.sentences()].concat().join(" ")
}
