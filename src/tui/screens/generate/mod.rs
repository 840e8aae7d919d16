//! The Generate screen: a form, and the puzzle that it gives.

mod batch;
mod draw;
mod field;
mod job;
mod message;
mod pattern;
mod replay;
mod search;
mod searching;

use std::time::Instant;

use gridwise::general::Digit;
use gridwise::general::generate::Variety;
use gridwise::logic::Technique;

use crate::config::Action;
use crate::spec::PuzzleSpec;
use crate::tui::canvas::Canvas;
use crate::tui::overlays::{Menu, Prompt};
use crate::tui::rating::PendingRating;
use crate::tui::screen::{Click, Screen};
use crate::tui::shown::ShownPuzzle;
use crate::tui::text;
use field::Field;
pub use message::Message;
use message::{BatchStep, GenerateContext};
use pattern::PatternEditor;
use replay::Replay;
use search::{Goal, Preview, Search};

pub struct Generate {
    form: PuzzleSpec,
    selected: Field,
    mode: Mode,
    search: Option<Search>,
    preview: Option<Preview>,
    /// The form as it was when a search was last started for it, or refused.
    searched_form: Option<PuzzleSpec>,
    /// Whether the level is the one that the screen opened on, which the user did not ask for.
    has_preset_level: bool,
}

enum Mode {
    Form,
    Pattern(PatternEditor),
    Replay(Replay),
}

impl Generate {
    /// A form with nothing set opens on a level, since any level might be the hardest.
    pub fn new(mut form: PuzzleSpec) -> Self {
        let has_preset_level = form == PuzzleSpec::default();
        if has_preset_level {
            form.request.level = Some(Variety::DEFAULT_LEVEL);
        }
        Self {
            form,
            selected: Field::Level,
            mode: Mode::Form,
            search: None,
            preview: None,
            searched_form: None,
            has_preset_level,
        }
    }

    /// The form's rows, and the index of the selected one.
    fn rows(&self) -> (Vec<Field>, usize) {
        let rows = Field::rows(&self.form, self.selected);
        let index = rows.iter().position(|&field| field == self.selected).unwrap_or(0);
        (rows, index)
    }

    fn handle_form_action(&mut self, action: Action, cx: &mut GenerateContext) {
        let (field, (rows, row)) = (self.selected, self.rows());
        let last_seed = self.source().map_or(0, |source| source.origin.seed);
        match action {
            Action::Up => self.selected = rows[(row + rows.len() - 1) % rows.len()],
            Action::Down => self.selected = rows[(row + 1) % rows.len()],
            Action::First => self.selected = rows[0],
            Action::Last => self.selected = rows[rows.len() - 1],
            Action::Left | Action::Right | Action::Toggle if field == Field::Pattern => {
                self.edit_pattern()
            }
            Action::Toggle if field == Field::Variant => self.choose_variant(cx),
            Action::Toggle if field == Field::Technique => self.choose_technique(cx),
            Action::Toggle if field.is_typed() => self.ask_for_value(None, cx),
            Action::Digit(digit) if field.is_typed() => self.ask_for_value(Some(digit), cx),
            Action::Left => field.step(&mut self.form, -1, last_seed),
            Action::Right | Action::Toggle => field.step(&mut self.form, 1, last_seed),
            Action::Erase => field.clear(&mut self.form),
            Action::Cancel if self.search.take().is_some() => cx.notify("Stopped"),
            Action::Confirm => self.play(cx),
            _ => {}
        }
    }

    /// Asks for the selected field's value. `first` is its first digit, if that was already typed.
    fn ask_for_value(&self, first: Option<Digit>, cx: &mut GenerateContext) {
        let (field, form) = (self.selected, self.form.clone());
        let prompt = Prompt::new(field.labels()[0]).note(field.help());
        let prompt = match first {
            Some(digit) => prompt.already_typed(digit.to_string()),
            None => prompt.suggestion(field.value(&form).unwrap_or_default()),
        };
        cx.open_prompt(prompt, move |text| field.parse(form.clone(), text).map(Message::SetForm));
    }

    fn choose_technique(&self, cx: &mut GenerateContext) {
        let mut menu = Menu::new("Technique").note(Field::Technique.help());
        for (index, (technique, form)) in field::with_each_technique(&self.form).enumerate() {
            menu = menu.item(technique.map_or("Any", Technique::title), Message::SetForm(form));
            if technique == self.form.request.technique {
                menu = menu.selected(index);
            }
        }
        cx.open_menu(menu);
    }

    fn choose_variant(&self, cx: &mut GenerateContext) {
        let mut menu =
            Menu::new("Variant").note("Pick one to add it to the mix, or to take it out.");
        let mixed = self.form.variety.variants();
        for name in Variety::all_variants() {
            let detail = if mixed.contains(&name) { "on" } else { "" };
            menu = menu.item_with_detail(name, detail, Message::ToggleVariant(name));
        }
        cx.open_menu(menu);
    }

    fn toggle_variant(&mut self, name: &'static str, cx: &mut GenerateContext) {
        let mut mixed = self.form.variety.variants();
        match mixed.iter().position(|&other| other == name) {
            Some(index) => _ = mixed.remove(index),
            None => mixed.push(name),
        }
        match Variety::new(self.form.variety.size(), &mixed) {
            Ok(variety) => self.form.variety = variety,
            Err(why) => cx.warn(text::sentence(why)),
        }
    }

    fn edit_pattern(&mut self) {
        self.search = None;
        self.mode = Mode::Pattern(PatternEditor::new());
    }
}

impl Screen for Generate {
    type Message = Message;

    const PANEL_WIDTH: u16 = 34;

    fn handle_action(&mut self, action: Action, cx: &mut GenerateContext) {
        match (action, &mut self.mode) {
            (Action::Generate, _) => self.generate_preview(self.form.clone(), cx),
            (Action::Daily, _) => self.generate_preview(self.daily_spec(), cx),
            (Action::SaveBatch, _) => self.save_batch(BatchStep::AskCount, cx),
            (Action::CopyCommand, _) => cx.copy(self.command_line().join(" ")),
            (Action::Cancel | Action::Confirm | Action::DrawPattern, Mode::Pattern(_))
            | (Action::Cancel, Mode::Replay(_)) => self.mode = Mode::Form,
            (Action::DrawPattern, _) if !self.form.variety.is_classic() => {
                cx.notify("Only a classic puzzle can be made to a pattern")
            }
            (Action::DrawPattern, _) => self.edit_pattern(),
            (Action::Confirm, Mode::Replay(_)) => self.play(cx),
            (_, Mode::Pattern(editor)) => editor.handle_action(action, &mut self.form.request),
            (_, Mode::Replay(replay)) => replay.handle_action(action, cx.now),
            (Action::Replay, Mode::Form) => match (&self.search, &self.preview) {
                (None, Some(preview)) => match preview.generated.as_classic() {
                    Some(generated) => self.mode = Mode::Replay(Replay::start(generated, cx.now)),
                    None => cx.notify("Only a classic puzzle can be replayed"),
                },
                _ => cx.notify("There is no puzzle to replay yet"),
            },
            (_, Mode::Form) => self.handle_form_action(action, cx),
        }
        self.follow_form();
    }

    fn handle_click(&mut self, click: Click, _cx: &mut GenerateContext) {
        // A drag within one cell must not toggle it again.
        if let Mode::Pattern(editor) = &mut self.mode
            && let Some(cell) = click.cell.as_classic()
            && !(click.extend && cell == editor.cursor)
        {
            editor.cursor = cell;
            editor.toggle(&mut self.form.request);
            self.follow_form();
        }
    }

    fn handle_row_click(&mut self, row: usize, _cx: &mut GenerateContext) {
        self.selected = self.rows().0[row];
    }

    fn handle_message(&mut self, message: Message, cx: &mut GenerateContext) {
        match message {
            Message::SetForm(form) => self.form = form,
            Message::ToggleVariant(name) => self.toggle_variant(name, cx),
            Message::Batch(step) => self.save_batch(step, cx),
        }
        self.follow_form();
    }

    fn poll_jobs(&mut self, cx: &mut GenerateContext) {
        self.poll_search(cx);
    }

    fn set_visible(&mut self, visible: bool, _cx: &mut GenerateContext) {
        // A search that no one asked for may be endless, so it runs only while it can be seen.
        if !visible && self.search.take_if(|search| search.goal == Goal::Update).is_some() {
            self.searched_form = None;
        }
        // The user has gone on to something else, which the puzzle must not take the place of.
        if !visible && let Some(Search { goal: goal @ Goal::Play, .. }) = &mut self.search {
            *goal = Goal::Preview;
        }
        if let Mode::Replay(replay) = &mut self.mode {
            replay.pause();
        }
    }

    fn tick(&mut self, cx: &mut GenerateContext) -> Option<Instant> {
        match &mut self.mode {
            Mode::Replay(replay) => return replay.tick(cx.now),
            Mode::Form => self.update_preview(cx),
            Mode::Pattern(_) => {}
        }
        None
    }

    fn shown_puzzle(&self) -> Option<ShownPuzzle> {
        let Preview { generated, source, rating } = self.preview.as_ref()?;
        Some(ShownPuzzle {
            solution: Some(generated.solution()),
            rating: rating.as_ref().and_then(PendingRating::get),
            origin: Some(source.origin),
            ..ShownPuzzle::new(generated.puzzle())
        })
    }

    fn draw(&self, canvas: &mut Canvas) {
        match &self.mode {
            Mode::Form => self.draw_form(canvas),
            Mode::Pattern(editor) => editor.draw(&self.form.request, canvas),
            Mode::Replay(replay) => replay.draw(canvas),
        }
    }
}
