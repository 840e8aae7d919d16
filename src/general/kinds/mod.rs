//! The list of the kinds of rule. Each has a line here, and a file beside this one with its
//! [`Definition`].

mod shared;

use super::definition::Definition;

/// Declares each kind's module, its variant of `Kind`, and its place in `Kind::ALL`.
///
/// `cargo fmt` does not see modules that a macro declares. To format these, run
/// `rustfmt src/general/kinds/*.rs`.
macro_rules! kinds {
    ($($variant:ident: $module:ident,)*) => {
        $(mod $module;)*

        /// A kind of [`Rule`](super::Rule).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        #[expect(missing_docs, reason = "`Kind::sentence` explains each variant")]
        pub enum Kind {
            $($variant,)*
        }

        impl Kind {
            /// Every kind.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub(crate) const fn definition(self) -> &'static Definition {
                // A constant would make every crate that uses it compile the closures again.
                static DEFINITIONS: [Definition; Kind::ALL.len()] = [$($module::DEFINITION),*];
                &DEFINITIONS[self as usize]
            }
        }
    };
}

// A puzzle's line has its rules in this order, so a new kind goes last. Regions are first because
// other rules may ask where they are.
kinds! {
    Region: region,
    Marks: marks,
    Diagonal: diagonal,
    Windows: windows,
    Cage: cage,
    ExtraRegion: extra_region,
    DisjointGroups: disjoint_groups,
    AntiKnight: anti_knight,
    AntiKing: anti_king,
    Thermometer: thermometer,
    SlowThermometer: slow_thermometer,
    Arrow: arrow,
    Difference: difference,
    Ratio: ratio,
    Xv: xv,
    NonConsecutive: non_consecutive,
    NegativeRatio: negative_ratio,
    NegativeXv: negative_xv,
    Odd: odd,
    Even: even,
    Maximum: maximum,
    Minimum: minimum,
    Quadruple: quadruple,
    Clone: clone,
    LittleKiller: little_killer,
    Sandwich: sandwich,
    XSum: x_sum,
    Skyscraper: skyscraper,
    RowIndexer: row_indexer,
    ColumnIndexer: column_indexer,
    BoxIndexer: box_indexer,
    Palindrome: palindrome,
    BetweenLine: between_line,
    Lockout: lockout,
    Renban: renban,
    Whisper: whisper,
    RegionSumLine: region_sum_line,
    EntropicLine: entropic_line,
    ModularLine: modular_line,
    Nabner: nabner,
    DoubleArrow: double_arrow,
    ZipperLine: zipper_line,
}
