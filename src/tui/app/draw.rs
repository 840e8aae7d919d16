//! Drawing a frame: the screen in front, the dialogs over it, and the footer.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::App;
use crate::print::Illustration;
use crate::tui::canvas::{Canvas, Footer, Frame};
use crate::tui::click::Targets;
use crate::tui::layout::{Layout, PANEL_WIDTH};
use crate::tui::overlays::Overlay;
use crate::tui::screen::Screen;
use crate::tui::screens::{generate::Generate, play::Play, solve::Solve};
use crate::tui::tab::Tab;
use crate::tui::widgets::chrome;

impl App {
    /// The layout for what is in front, or `None` if the terminal is too small.
    pub(super) fn layout(&self) -> Option<Layout> {
        let panel_width = match self.tab {
            _ if self.overlays.iter().any(Overlay::fills_screen) => PANEL_WIDTH,
            Tab::Play => Play::PANEL_WIDTH,
            Tab::Solve => Solve::PANEL_WIDTH,
            Tab::Generate => Generate::PANEL_WIDTH,
        };
        let (size, view) = (self.size, self.board_view);
        match self.pixel_screen {
            Some(screen) => Layout::fit_image(size, panel_width, view, screen.character),
            None => Layout::fit(size, panel_width, view),
        }
    }

    /// The layout depends on the board, which is known only once a screen has drawn it. So a frame
    /// is laid out for the last one's board, and drawn again in the rare case that this was wrong.
    pub fn frame(&mut self) -> Frame {
        let assumed_layout = self.layout();
        let frame = self.frame_in(assumed_layout);
        let layout = self.layout();
        if layout == assumed_layout { frame } else { self.frame_in(layout) }
    }

    fn frame_in(&mut self, layout: Option<Layout>) -> Frame {
        let mut buffer = Buffer::empty(Rect::new(0, 0, self.size.width, self.size.height));
        buffer.set_style(buffer.area, self.config.theme.text);
        let Some(layout) = layout else {
            chrome::draw_too_small(&mut buffer, self.size);
            return Frame { buffer, focus: Position::ORIGIN, image: None };
        };
        let mut canvas = Canvas::new(&mut buffer, layout, &self.config);
        self.draw(&mut canvas);
        (self.board_view, self.targets) = (canvas.board_view, canvas.targets);
        let focus = canvas.focus.unwrap_or(layout.panel.as_position());
        let mut image = canvas.image;
        if let Some(image) = &mut image {
            image.finish(&mut buffer);
        }
        self.image_placement = image.as_ref().map(|image| image.placement);
        Frame { buffer, focus, image }
    }

    /// The step that the board shows, which only drawing tells.
    pub(super) fn shown_step(&self) -> Option<Illustration> {
        let mut buffer = Buffer::empty(Rect::new(0, 0, self.size.width, self.size.height));
        let mut canvas = Canvas::new(&mut buffer, self.layout()?, &self.config);
        self.draw(&mut canvas);
        canvas.illustration
    }

    fn draw(&self, canvas: &mut Canvas) {
        // A dialog that fills the screen hides everything under it.
        let lowest_visible = self.overlays.iter().rposition(Overlay::fills_screen);
        if lowest_visible.is_none() {
            chrome::draw_tabs(canvas, self.tab);
            match self.tab {
                Tab::Play => self.play.draw(canvas),
                Tab::Solve => self.solve.draw(canvas),
                Tab::Generate => self.generate.draw(canvas),
            }
        }
        for overlay in &self.overlays[lowest_visible.unwrap_or(0)..] {
            if !overlay.fills_screen() {
                chrome::fade(canvas);
            }
            canvas.footer = Footer::default();
            canvas.focus = None;
            canvas.targets = Targets::default();
            overlay.draw(canvas);
        }
        chrome::draw_footer(canvas, self.notice.as_ref());
    }
}
