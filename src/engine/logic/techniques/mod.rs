//! The list of techniques. Each has a line here, and a file beside this one with its
//! [`Definition`] and whatever else is its alone.

use super::definition::Definition;

/// Declares each technique's module, its variant of `Technique`, and its place in `Technique::ALL`.
///
/// `cargo fmt` does not see modules that a macro declares. To format these, run
/// `rustfmt src/engine/logic/techniques/*.rs`.
macro_rules! techniques {
    (
        classic { $($variant:ident: $module:ident,)* }
        variants_only { $($other_variant:ident: $other_module:ident,)* }
    ) => {
        $(mod $module;)*
        $(mod $other_module;)*

        /// A named way to make progress. It parses from, and displays as, its [name](Self::name).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        #[expect(missing_docs, reason = "`Technique::lesson` explains each variant")]
        pub enum Technique {
            $($variant,)*
            $(#[doc(hidden)] $other_variant,)*
        }

        impl Technique {
            /// Every technique of classic Sudoku.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The techniques that only variants have.
            #[doc(hidden)]
            pub const OF_VARIANTS: &[Self] = &[$(Self::$other_variant),*];

            pub(crate) const fn definition(self) -> &'static Definition {
                const COUNT: usize = Technique::ALL.len() + Technique::OF_VARIANTS.len();
                // A constant would make every crate that uses it compile the searches again.
                static DEFINITIONS: [Definition; COUNT] =
                    [$($module::DEFINITION,)* $($other_module::DEFINITION,)*];
                &DEFINITIONS[self as usize]
            }
        }
    };
}

// A new technique goes last, so that the others keep their places in `Technique::ALL`.
techniques! {
    classic {
        FullHouse: full_house,
        HiddenSingle: hidden_single,
        NakedSingle: naked_single,
        DirectPointing: direct_pointing,
        DirectClaiming: direct_claiming,
        DirectHiddenPair: direct_hidden_pair,
        DirectHiddenTriple: direct_hidden_triple,
        Pointing: pointing,
        Claiming: claiming,
        NakedPair: naked_pair,
        HiddenPair: hidden_pair,
        NakedTriple: naked_triple,
        HiddenTriple: hidden_triple,
        NakedQuad: naked_quad,
        HiddenQuad: hidden_quad,
        XWing: x_wing,
        Swordfish: swordfish,
        Jellyfish: jellyfish,
        FinnedXWing: finned_x_wing,
        FinnedSwordfish: finned_swordfish,
        FinnedJellyfish: finned_jellyfish,
        FrankenFish: franken_fish,
        MutantFish: mutant_fish,
        Skyscraper: skyscraper,
        TwoStringKite: two_string_kite,
        TurbotFish: turbot_fish,
        EmptyRectangle: empty_rectangle,
        XyWing: xy_wing,
        XyzWing: xyz_wing,
        WWing: w_wing,
        SimpleColoring: simple_coloring,
        MultiColoring: multi_coloring,
        UniqueRectangle: unique_rectangle,
        UniqueLoop: unique_loop,
        HiddenRectangle: hidden_rectangle,
        AvoidableRectangle: avoidable_rectangle,
        Bug: bug,
        RemotePair: remote_pair,
        XChain: x_chain,
        XyChain: xy_chain,
        Aic: aic,
        GroupedAic: grouped_aic,
        SueDeCoq: sue_de_coq,
        AlsXz: als_xz,
        AlsXyWing: als_xy_wing,
        AlsChain: als_chain,
        DeathBlossom: death_blossom,
        AlignedPairExclusion: aligned_pair_exclusion,
        AlignedTripleExclusion: aligned_triple_exclusion,
        Template: template,
        Nishio: nishio,
        ForcingChain: forcing_chain,
        DynamicChain: dynamic_chain,
        NestedChain: nested_chain,
        MWing: m_wing,
        SWing: s_wing,
        LWing: l_wing,
        HWing: h_wing,
        WxyzWing: wxyz_wing,
        Medusa3d: medusa_3d,
        Fireworks: fireworks,
        ExtendedRectangle: extended_rectangle,
        SkLoop: sk_loop,
        Msls: msls,
        Tridagon: tridagon,
        JuniorExocet: junior_exocet,
    }
    variants_only {
        RestrictedCell: restricted_cell,
        MissingPartner: missing_partner,
        RuleOptions: rule_options,
        RequiredDigit: required_digit,
        CommonPeer: common_peer,
        SumRemainder: sum_remainder,
        CageCombinations: cage_combinations,
        CageFit: cage_fit,
        CageDigit: cage_digit,
        CageConflict: cage_conflict,
        InnieOrOutie: innie_or_outie,
        InniesAndOuties: innies_and_outies,
        SumBounds: sum_bounds,
        SumOptions: sum_options,
        LawOfLeftovers: law_of_leftovers,
        ForcingCell: forcing_cell,
        BrokenRule: broken_rule,
        Contradiction: contradiction,
        NestedContradiction: nested_contradiction,
        CrowdedCells: crowded_cells,
        TwinCells: twin_cells,
        CombinedSums: combined_sums,
        RuleChain: rule_chain,
    }
}
