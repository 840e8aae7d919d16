//! A list to choose from.

mod draw;
mod search;

use std::mem;

use keybinds::{Key, KeyInput};
use ratatui::text::Span;

use super::reply::Reply;
use crate::config::Action;
use search::Search;

/// A menu numbers this many of its first items, and a digit chooses one.
const MAX_NUMBERED: u8 = 9;
const PAGE_LENGTH: usize = 10;

/// A menu whose items answer with a message of type `M`.
pub struct Menu<M> {
    title: String,
    notes: Vec<String>,
    /// Whether the notes give way to the items in a short window.
    are_notes_optional: bool,
    items: Vec<Item<M>>,
    current: usize,
    label_width: usize,
    detail_width: usize,
    /// How many items have a number.
    numbered: u8,
    search: Option<Search<M>>,
    /// What it answers with when it is cancelled, such as opening the menu that led to it.
    back: Option<Box<M>>,
}

struct Item<M> {
    /// The digit or letter that chooses it.
    key: Option<char>,
    label: String,
    is_ticked: bool,
    detail: String,
    choice: Choice<M>,
    /// What the key for erasing is called on this item, and what it answers with.
    removal: Option<(&'static str, M)>,
}

enum Choice<M> {
    Message(M),
    Action(Action),
    /// The item is a heading for those after it.
    Nothing,
}

impl<M> Item<M> {
    fn new(label: String, detail: String, choice: Choice<M>) -> Self {
        Self { key: None, label, is_ticked: false, detail, choice, removal: None }
    }

    fn is_heading(&self) -> bool {
        matches!(self.choice, Choice::Nothing)
    }
}

impl<M> Menu<M> {
    pub fn new(title: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            notes: Vec::new(),
            are_notes_optional: false,
            items: Vec::new(),
            current: 0,
            label_width: 0,
            detail_width: 0,
            numbered: 0,
            search: None,
            back: None,
        }
    }

    /// Makes letters add to `typed`, and Backspace take from it.
    pub fn on_typing(self, typed: &str, message: fn(String) -> M) -> Self
    where
        M: 'static,
    {
        let search = Search { typed: typed.to_owned(), message: Box::new(message) };
        Self { search: Some(search), ..self }
    }

    pub fn on_cancel(self, message: M) -> Self {
        Self { back: Some(Box::new(message)), ..self }
    }

    /// Adds a paragraph above the items.
    pub fn note(mut self, text: impl Into<String>) -> Self {
        self.notes.push(text.into());
        self
    }

    /// Adds a paragraph that is left out where not all the items would fit below it.
    pub fn optional_note(self, text: impl Into<String>) -> Self {
        Self { are_notes_optional: true, ..self.note(text) }
    }

    pub fn item(self, label: impl Into<String>, message: M) -> Self {
        self.item_with_detail(label, "", message)
    }

    /// Adds an item with a dim remark beside it.
    pub fn item_with_detail(
        self,
        label: impl Into<String>,
        detail: impl Into<String>,
        message: M,
    ) -> Self {
        self.push(label.into(), detail.into(), Choice::Message(message))
    }

    /// Adds an item that does what a key would.
    pub fn action_item(self, label: impl Into<String>, action: Action) -> Self {
        self.action_item_with_detail(label, "", action)
    }

    pub fn action_item_with_detail(
        self,
        label: impl Into<String>,
        detail: impl Into<String>,
        action: Action,
    ) -> Self {
        self.push(label.into(), detail.into(), Choice::Action(action))
    }

    /// Adds a row that names the items after it. A menu that begins with one must select an item.
    pub fn heading(mut self, label: impl Into<String>) -> Self {
        self.items.push(Item::new(label.into(), String::new(), Choice::Nothing));
        self
    }

    /// Gives the latest item this letter for a key, in place of a number.
    pub fn with_letter(mut self, letter: char) -> Self {
        let number = self.latest_item().key.replace(letter);
        self.numbered -= u8::from(number.is_some());
        self
    }

    /// Puts a tick before the latest item's detail, if `is_ticked`.
    pub fn with_tick(mut self, is_ticked: bool) -> Self {
        let item = self.latest_item();
        item.is_ticked = is_ticked;
        let width = Span::raw(&item.detail).width() + 2 * usize::from(is_ticked);
        self.detail_width = self.detail_width.max(width);
        self
    }

    /// Lets the key for erasing act on the latest item. The footer calls that `what`.
    pub fn with_removal(mut self, what: &'static str, message: M) -> Self {
        self.latest_item().removal = Some((what, message));
        self
    }

    /// Starts on the latest item, if `is_wanted`.
    pub fn selected_if(self, is_wanted: bool) -> Self {
        let current = if is_wanted { self.items.len() - 1 } else { self.current };
        self.selected(current)
    }

    fn latest_item(&mut self) -> &mut Item<M> {
        self.items.last_mut().expect("an item was added before")
    }

    /// Takes on the rows of a newer version of this menu. Any other menu is ignored.
    pub fn refresh(&mut self, newer: Self) {
        if newer.title == self.title && newer.items.len() == self.items.len() {
            *self = newer.selected(self.current);
        }
    }

    /// Starts on the item with this index instead of the first. There must be such an item.
    pub fn selected(self, current: usize) -> Self {
        Self { current, ..self }
    }

    fn push(mut self, label: String, detail: String, choice: Choice<M>) -> Self {
        self.label_width = self.label_width.max(Span::raw(&label).width());
        self.detail_width = self.detail_width.max(Span::raw(&detail).width());
        let number = (self.numbered < MAX_NUMBERED).then(|| char::from(b'1' + self.numbered));
        self.numbered += u8::from(number.is_some());
        self.items.push(Item { key: number, ..Item::new(label, detail, choice) });
        self
    }

    /// Wraps each item's message in another type.
    pub fn map_message<N: 'static>(self, wrap: fn(M) -> N) -> Menu<N>
    where
        M: 'static,
    {
        let search = self.search.map(|Search { typed, message }| Search {
            typed,
            message: Box::new(move |text| wrap(message(text))),
        });
        let back = self.back.map(|message| Box::new(wrap(*message)));
        let wrap_item = |Item { key, label, is_ticked, detail, choice, removal }| {
            let choice = match choice {
                Choice::Message(message) => Choice::Message(wrap(message)),
                Choice::Action(action) => Choice::Action(action),
                Choice::Nothing => Choice::Nothing,
            };
            let removal = removal.map(|(what, message)| (what, wrap(message)));
            Item { key, label, is_ticked, detail, choice, removal }
        };
        Menu {
            title: self.title,
            notes: self.notes,
            are_notes_optional: self.are_notes_optional,
            items: self.items.into_iter().map(wrap_item).collect(),
            current: self.current,
            label_width: self.label_width,
            detail_width: self.detail_width,
            numbered: self.numbered,
            search,
            back,
        }
    }

    /// `action` is the action that `key` is bound to, if any. One that moves or chooses wins over
    /// an item's letter.
    pub(super) fn handle_key(&mut self, key: KeyInput, action: Option<Action>) -> Reply<M> {
        if let Some(message) = self.search.as_ref().and_then(|search| search.handle_key(key)) {
            return Reply::Message(message);
        }
        if let Some(back) = self.back.take_if(|_| action == Some(Action::Cancel)) {
            return Reply::Message(*back);
        }
        // On a large board `d` and `D` are one digit, but they may be the keys of two items.
        let action = action.filter(|action| !action.is_letter_digit());
        match (action.map_or(Reply::Unhandled, |action| self.handle_action(action)), key.key()) {
            (Reply::Unhandled, Key::Char(letter @ ('a'..='z' | 'A'..='Z')))
                if key == letter.into() =>
            {
                self.choose_by_key(letter)
            }
            (reply, _) => reply,
        }
    }

    fn handle_action(&mut self, action: Action) -> Reply<M> {
        let (current, Some(last)) = (self.current, self.items.len().checked_sub(1)) else {
            return Reply::Unhandled;
        };
        let index = match action {
            Action::Up => self.item_before(current).or(Some(last)),
            Action::Down => self.item_from(current + 1).or(self.item_from(0)),
            Action::ScrollUp => self.item_from(current.saturating_sub(PAGE_LENGTH)),
            Action::ScrollDown => self.item_from(last.min(current + PAGE_LENGTH)),
            Action::First => self.item_from(0),
            Action::Last => Some(last),
            Action::Confirm => return self.choose(current),
            Action::Digit(digit) => return self.choose_by_key(digit.symbol()),
            Action::Erase if let Some((_, message)) = self.items[current].removal.take() => {
                return Reply::Message(message);
            }
            _ => return Reply::Unhandled,
        };
        self.current = index.unwrap_or(current);
        Reply::Handled
    }

    /// The first item from this index on that is no heading.
    fn item_from(&self, start: usize) -> Option<usize> {
        (start..self.items.len()).find(|&index| !self.items[index].is_heading())
    }

    fn item_before(&self, end: usize) -> Option<usize> {
        (0..end).rfind(|&index| !self.items[index].is_heading())
    }

    /// Whether the action leads from one end of the list to the other.
    pub fn would_wrap(&self, action: Action) -> bool {
        match action {
            Action::Up => self.item_before(self.current).is_none(),
            Action::Down => self.current + 1 == self.items.len(),
            _ => false,
        }
    }

    fn choose_by_key(&mut self, key: char) -> Reply<M> {
        let index = self.items.iter().position(|item| item.key == Some(key));
        index.map_or(Reply::Unhandled, |index| self.choose(index))
    }

    pub(super) fn choose(&mut self, index: usize) -> Reply<M> {
        match mem::replace(&mut self.items[index].choice, Choice::Nothing) {
            Choice::Message(message) => Reply::Message(message),
            Choice::Action(action) => Reply::Action(action),
            Choice::Nothing => Reply::Handled,
        }
    }
}
