//! What can be asked of a technique. The answers come from its [`Definition`].
//!
//! [`Definition`]: super::definition::Definition

use std::fmt;
use std::ops::ControlFlow;
use std::str::FromStr;

use super::definition::Searchable;
use super::{Chapter, Context, Cost, Lesson, OnStep, Step, Technique};

impl Technique {
    /// Its name in commands and output, such as `x-wing`.
    pub const fn name(self) -> &'static str {
        self.definition().name
    }

    /// Its name in a sentence, such as `X-Wing`.
    pub const fn title(self) -> &'static str {
        self.definition().title
    }

    /// What it is, and how to spot it.
    ///
    /// ```
    /// let lesson = gridwise::logic::Technique::XWing.lesson();
    /// println!("{}\n\n{}", lesson.idea, lesson.spotting);
    /// ```
    pub const fn lesson(self) -> Lesson {
        self.definition().lesson
    }

    /// Where the course teaches it, if it does.
    #[doc(hidden)]
    pub const fn chapter(self) -> Option<Chapter> {
        self.definition().chapter
    }

    /// [`Technique::ALL`], and then those that only variants have.
    #[doc(hidden)]
    pub fn with_variants() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.iter().chain(Self::OF_VARIANTS).copied()
    }

    /// Whether it can be used on a classic puzzle.
    #[doc(hidden)]
    pub const fn holds_on_classic(self) -> bool {
        self.definition().search.on_classic().is_some()
    }

    /// Whether it can be used on other sizes and on variants.
    #[doc(hidden)]
    pub const fn holds_on_variants(self) -> bool {
        self.definition().search.on_variants().is_some()
    }

    /// Whether its cost is [`Cost::LastResort`].
    pub(super) fn is_last_resort(self) -> bool {
        self.definition().cost == Cost::LastResort
    }

    /// Runs its search, unless the puzzle lacks something that the technique relies on.
    pub(crate) fn find<M: Searchable>(
        self,
        context: &Context<M>,
        on_step: OnStep<M>,
    ) -> ControlFlow<()> {
        let definition = self.definition();
        match M::search_in(definition.search) {
            Some(search) if context.has_one_solution || !definition.needs_one_solution => {
                search(context, on_step)
            }
            _ => ControlFlow::Continue(()),
        }
    }

    /// The first step that its search finds, which is one of the easiest.
    pub(crate) fn first_step<M: Searchable>(self, context: &Context<M>) -> Option<Step<M>> {
        let mut first = None;
        let _ = self.find(context, &mut |step| {
            first = Some(step);
            ControlFlow::Break(())
        });
        first
    }
}

/// No [`Technique`] has this name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no technique is named {0:?}")]
pub struct UnknownTechnique(String);

impl FromStr for Technique {
    type Err = UnknownTechnique;

    /// Takes the name or the title: case, hyphens and spaces don't count.
    fn from_str(name: &str) -> Result<Self, UnknownTechnique> {
        let letters = |name: &str| name.to_lowercase().replace(['-', '_', ' '], "");
        let wanted = letters(name);
        Self::with_variants()
            .find(|technique| letters(technique.name()) == wanted)
            .ok_or_else(|| UnknownTechnique(name.to_owned()))
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}
