//! Everything that a key can do. This one list drives the keymap, its configuration and the help.

use gridwise::general::{Digit, DigitSet};

/// Where a key is pressed: on one of the three screens, or in a dialog over it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Play,
    Solve,
    Generate,
    /// A menu, a page of text or the puzzle editor.
    Dialog,
}

/// Actions that the help lists under one title. They all work in the same scopes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Cursor,
    Play,
    Solve,
    Generate,
    Editor,
    Explanation,
    General,
}

impl Group {
    pub const fn title(self) -> &'static str {
        match self {
            Self::Cursor => "Moving and typing",
            Self::Play => "Play",
            Self::Solve => "Solve",
            Self::Generate => "Generate",
            Self::Editor => "Typing in a puzzle",
            Self::Explanation => "Explanations",
            Self::General => "Everywhere",
        }
    }

    /// Where the group's actions work. An action that has been released must never gain a scope: a
    /// user may have given its key to another action there, and their file would stop loading.
    pub const fn scopes(self) -> &'static [Scope] {
        match self {
            Self::Cursor => &[Scope::Play, Scope::Generate, Scope::Dialog],
            Self::Play => &[Scope::Play],
            Self::Solve => &[Scope::Solve],
            Self::Generate => &[Scope::Generate],
            Self::Editor => &[Scope::Dialog],
            Self::Explanation => &[Scope::Play, Scope::Solve, Scope::Dialog],
            Self::General => &[Scope::Play, Scope::Solve, Scope::Generate, Scope::Dialog],
        }
    }
}

/// Defines [`Action`] from a list of groups. Each line gives an action's variant, its name in the
/// configuration file and its description in the help.
macro_rules! actions {
    ($($group:ident { $($variant:ident $name:literal $description:literal,)* })*) => {
        /// Something that a key can be bound to.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Action {
            Digit(Digit),
            /// Toggles the digit as a note, whatever the mode.
            Note(Digit),
            $($($variant,)*)*
        }

        impl Action {
            /// Every action, in the order that the help lists them.
            pub fn all() -> impl Iterator<Item = Self> {
                let digits = DigitSet::up_to(Digit::COUNT);
                let notes = digits.iter().map(Self::Note);
                digits.iter().map(Self::Digit).chain(notes).chain([$($(Self::$variant,)*)*])
            }

            /// The action's name in the configuration file.
            pub const fn name(self) -> &'static str {
                match self {
                    Self::Digit(digit) => DIGIT_NAMES[digit.index()],
                    Self::Note(digit) => NOTE_NAMES[digit.index()],
                    $($(Self::$variant => $name,)*)*
                }
            }

            pub const fn description(self) -> &'static str {
                match self {
                    Self::Digit(_) => "Type a digit",
                    Self::Note(_) => "Toggle a note",
                    $($(Self::$variant => $description,)*)*
                }
            }

            pub const fn group(self) -> Group {
                match self {
                    Self::Digit(_) => Group::Cursor,
                    Self::Note(_) => Group::Play,
                    $($(Self::$variant => Group::$group,)*)*
                }
            }
        }
    };
}

impl Action {
    /// The digit that it types, or toggles as a note.
    pub fn digit(self) -> Option<Digit> {
        match self {
            Self::Digit(digit) | Self::Note(digit) => Some(digit),
            _ => None,
        }
    }

    /// Whether it is for a digit above 9, which is written as a letter.
    pub fn is_letter_digit(self) -> bool {
        self.digit().is_some_and(|digit| digit.get() > 9)
    }

    pub fn works_in(self, scope: Scope) -> bool {
        self.group().scopes().contains(&scope)
    }
}

const DIGIT_NAMES: [&str; Digit::COUNT] = [
    "digit-1", "digit-2", "digit-3", "digit-4", "digit-5", "digit-6", "digit-7", "digit-8",
    "digit-9", "digit-10", "digit-11", "digit-12", "digit-13", "digit-14", "digit-15", "digit-16",
];
const NOTE_NAMES: [&str; Digit::COUNT] = [
    "note-1", "note-2", "note-3", "note-4", "note-5", "note-6", "note-7", "note-8", "note-9",
    "note-10", "note-11", "note-12", "note-13", "note-14", "note-15", "note-16",
];

actions! {
    Cursor {
        Erase "erase" "Erase",
        Up "up" "Up",
        Down "down" "Down",
        Left "left" "Left",
        Right "right" "Right",
        First "first" "To the start",
        Last "last" "To the end",
    }
    Play {
        Notes "notes" "Notes on and off",
        BoxMarks "box-marks" "Box marks on and off",
        FillNotes "fill-notes" "Fill in all notes",
        ClearNotes "clear-notes" "Clear all notes",
        DigitFirst "digit-first" "Digit first, on and off",
        OnlyCandidate "only-candidate" "Place the only candidate",
        FillSingles "fill-singles" "Fill in the singles",
        Tools "tools" "Tools for hard puzzles",
        OtherHint "other-hint" "Swap a hint for another",
        WayToDigit "way-to-digit" "Hints up to a digit",
        Undo "undo" "Undo",
        Redo "redo" "Redo",
        Hint "hint" "Hint; again for more",
        Check "check" "Check for mistakes",
        Pause "pause" "Pause",
        NewGame "new-game" "New game",
        Restart "restart" "Restart this puzzle",
        Select "select" "Select by moving",
        ToggleCell "toggle-cell" "Select or drop this cell",
        SelectUp "select-up" "Select upward",
        SelectDown "select-down" "Select downward",
        SelectLeft "select-left" "Select leftward",
        SelectRight "select-right" "Select rightward",
        Color "color" "Color cells",
        Highlight "highlight" "Highlight a digit",
        BoxUp "box-up" "One box up",
        BoxDown "box-down" "One box down",
        BoxLeft "box-left" "One box left",
        BoxRight "box-right" "One box right",
        NextBox "next-box" "Next box",
        PreviousBox "previous-box" "Previous box",
        NextEmpty "next-empty" "Next empty cell",
        PreviousEmpty "previous-empty" "Previous empty cell",
        GoTo "go-to" "Go to a row and column",
        Zoom "zoom" "Zoom to a samurai's grid",
        Bookmark "bookmark" "Set or drop a bookmark",
        BackToBookmark "back-to-bookmark" "Go back to the bookmark",
        ToggleClock "toggle-clock" "Hide or show the clock",
        Practice "practice" "The course and its drills",
        Review "review" "Review this game",
        Calendar "calendar" "Calendar of dailies",
        Statistics "statistics" "Statistics",
        Share "share" "Copy a win, to share it",
    }
    Solve {
        StepForward "step-forward" "One step forward",
        StepBack "step-back" "One step back",
        Run "run" "Run or pause",
        Faster "faster" "Faster",
        Slower "slower" "Slower",
        ToStart "to-start" "To the start",
        ToEnd "to-end" "To the end",
        Jump "jump" "Jump to any step",
        Skip "skip" "Next hard step, or sweep",
        Method "method" "Choose the method",
        Steps "steps" "Step list, or search tree",
        AllSteps "all-steps" "Every step available now",
        HeatMap "heat-map" "Heat map of a search",
        Compare "compare" "Compare the methods",
        ListUp "list-up" "Up the list of steps",
        ListDown "list-down" "Down the list of steps",
    }
    Generate {
        Generate "generate" "Generate a puzzle",
        Daily "daily" "Today's puzzle",
        Replay "replay" "Replay how it was made",
        SaveBatch "save-batch" "Save a batch to a file",
        DrawPattern "draw-pattern" "Draw a pattern of clues",
        Toggle "toggle" "Change or mark",
        CopyCommand "copy-command" "Copy the command line",
    }
    Editor {
        Blank "blank" "Leave a cell blank",
        ClearGrid "clear-grid" "Clear the grid",
        NextSize "next-size" "A larger grid",
        PreviousSize "previous-size" "A smaller grid",
        ExtraHouses "extra-houses" "Diagonals and windows",
        DrawCages "draw-cages" "Draw a killer's cages",
        DrawRegions "draw-regions" "Draw a jigsaw's regions",
        UndoEdit "undo-edit" "Undo",
        SettersDesk "setters-desk" "Setter's desk on and off",
        NextSymmetry "next-symmetry" "Symmetry of the clues",
    }
    Explanation {
        NextLink "next-link" "Next line of a proof",
        PreviousLink "previous-link" "Previous line of a proof",
        ScrollDown "scroll-down" "Scroll down",
        ScrollUp "scroll-up" "Scroll up",
        Lesson "lesson" "Learn this technique",
    }
    General {
        NextScreen "next-screen" "Next screen",
        PreviousScreen "previous-screen" "Previous screen",
        Confirm "confirm" "Accept",
        Cancel "cancel" "Close or cancel",
        Edit "edit" "Type in a puzzle",
        Open "open" "Open a game or a file",
        OpenFile "open-file" "Open a file",
        Save "save" "Save the puzzle as a file",
        Copy "copy" "Copy the puzzle",
        SavePosition "save-position" "Save with digits, notes",
        CopyPosition "copy-position" "Copy with digits, notes",
        ToPlay "to-play" "Play this puzzle",
        ToSolve "to-solve" "Step through this puzzle",
        Settings "settings" "Settings",
        Help "help" "Help",
        Redraw "redraw" "Redraw the screen",
        Suspend "suspend" "Suspend",
        Quit "quit" "Quit",
    }
}
