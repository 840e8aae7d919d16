//! Sizes of paper, and lengths as printers write them.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

const POINTS_PER_INCH: f32 = 72.0;

/// Each unit with its length in points. A length with no unit is in inches, as trim sizes are.
const UNITS: [(&str, f32); 5] = [
    ("in", POINTS_PER_INCH),
    ("\"", POINTS_PER_INCH),
    ("mm", POINTS_PER_INCH / 25.4),
    ("cm", POINTS_PER_INCH / 2.54),
    ("pt", 1.0),
];

/// The lengths that a side of a page may have.
const SIDES: RangeInclusive<f32> = 3.0 * POINTS_PER_INCH..=48.0 * POINTS_PER_INCH;

/// The size of a page, in points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    pub width: f32,
    pub height: f32,
}

impl Paper {
    pub const NAMED: [(&str, Self); 4] = [
        ("a4", Self { width: 595.28, height: 841.89 }),
        ("a5", Self { width: 419.53, height: 595.28 }),
        ("letter", Self { width: 612.0, height: 792.0 }),
        ("legal", Self { width: 612.0, height: 1008.0 }),
    ];
}

impl Default for Paper {
    fn default() -> Self {
        Self::NAMED[0].1
    }
}

impl FromStr for Paper {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const EXPECTED: &str =
            "give a4, a5, letter, legal, or a width and height such as 6x9 (inches) or 170x240mm";
        let text = text.trim().to_lowercase();
        if let Some(&(_, paper)) = Self::NAMED.iter().find(|(name, _)| *name == text) {
            return Ok(paper);
        }
        let (width, height) = text.split_once(['x', '×']).ok_or(EXPECTED)?;
        let (width, width_unit) = number_and_unit(width).ok_or(EXPECTED)?;
        let (height, height_unit) = number_and_unit(height).ok_or(EXPECTED)?;
        let paper = Self {
            width: in_points(width, width_unit.or(height_unit)),
            height: in_points(height, height_unit.or(width_unit)),
        };
        if !SIDES.contains(&paper.width) || !SIDES.contains(&paper.height) {
            return Err("each side must be from 3 to 48 inches; for another unit, write 170x240mm");
        }
        Ok(paper)
    }
}

/// Its name, or else its size in inches or in millimeters, whichever is rounder.
impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some((name, _)) = Self::NAMED.iter().find(|(_, paper)| paper == self) {
            return f.write_str(name);
        }
        let measure = |unit: f32, precision: f32| {
            [self.width, self.height].map(|side| (side / unit * precision).round() / precision)
        };
        let [width, height] = measure(POINTS_PER_INCH, 1000.0);
        if [width, height].map(|side| in_points(side, None)) == [self.width, self.height] {
            return write!(f, "{width}x{height}");
        }
        let [width, height] = measure(POINTS_PER_INCH / 25.4, 100.0);
        write!(f, "{width}x{height}mm")
    }
}

/// The points in a length such as `0.25`, `0.25in` or `6 mm`.
pub fn parse_length(text: &str) -> Result<f32, &'static str> {
    let (number, unit) =
        number_and_unit(&text.to_lowercase()).ok_or("give a length such as 0.25in or 6mm")?;
    Ok(in_points(number, unit))
}

/// The unit is given as its length in points.
fn number_and_unit(text: &str) -> Option<(f32, Option<f32>)> {
    let text = text.trim();
    let with_unit = |&(name, unit): &(&str, f32)| Some((text.strip_suffix(name)?, Some(unit)));
    let (number, unit) = UNITS.iter().find_map(with_unit).unwrap_or((text, None));
    let number: f32 = number.trim().replace(',', ".").parse().ok()?;
    (number.is_finite() && number >= 0.0).then_some((number, unit))
}

/// It rounds to a hundredth of a point, so that a size is the same in any unit.
fn in_points(number: f32, unit: Option<f32>) -> f32 {
    (number * unit.unwrap_or(POINTS_PER_INCH) * 100.0).round() / 100.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_paper_is_shown_in_a_form_that_reads_back() {
        for (typed, shown) in [
            (" Letter", "letter"),
            ("21 × 29,7 cm", "a4"),
            ("6\"x9\"", "6x9"),
            ("6.14X9.21in", "6.14x9.21"),
            ("170mm x 240", "170x240mm"),
        ] {
            let paper: Paper = typed.parse().unwrap();
            assert_eq!(paper.to_string(), shown);
            assert_eq!(shown.parse(), Ok(paper));
        }
    }
}
