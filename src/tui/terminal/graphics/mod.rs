//! Showing the board as an image, and sending only the parts of it that change.

mod changes;
mod kitty;
mod patches;
mod quantize;
mod sixel;

use std::fmt::Write;

use ratatui::layout::{Position, Rect, Size};

use changes::PixelMap;
pub use kitty::{DELETE_ALL as DELETE_KITTY_IMAGES, QUERY as KITTY_QUERY};
use quantize::Quantizer;

use crate::drawing::{self, Color, Element, IndexedImage, Rasterizer};
use crate::tui::board_image::BoardImage;

/// How far the color of a smoothed edge may be rounded, out of 255. Sixel has to round more, because
/// each color takes a pass over the image, and most of all in the changes that follow a key.
const KITTY_TOLERANCE: u8 = 16;
const SIXEL_TOLERANCE: u8 = 24;
const SIXEL_CHANGE_TOLERANCE: u8 = 58;
/// xterm cuts off a sixel image that has more pixels across or down.
const MAX_SIXEL_PIXELS: u16 = 1000;
/// How far the colors of a board behind a dialog go towards the background.
const FADING: f32 = 0.65;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    Sixel,
}

/// How a terminal shows images.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Graphics {
    pub protocol: Protocol,
    /// The size of a character, in pixels.
    pub character: Size,
    pub color_registers: u16,
    /// Whether an earlier sixel image shows through the unpainted pixels of a later one, as the
    /// specification says. Some terminals instead replace all the characters that an image touches.
    pub has_transparent_sixels: bool,
    /// Whether the terminal can report which pixel was clicked.
    pub has_pixel_mouse: bool,
}

/// Keeps the board's image up to date, from one clearing of the screen to the next.
pub struct ImagePainter {
    graphics: Graphics,
    rasterizer: Rasterizer<'static>,
    shown: Option<BoardImage>,
    /// Each pixel of the board that is shown, as it was when last sent.
    sent_pixels: Vec<Color>,
    kitty_layers: kitty::Layers,
}

impl ImagePainter {
    pub fn new(graphics: Graphics) -> Self {
        Self {
            graphics,
            rasterizer: Rasterizer::new(),
            shown: None,
            sent_pixels: Vec::new(),
            kitty_layers: kitty::Layers::default(),
        }
    }

    /// Whether painting can turn what is shown into this. If not, the screen must be cleared, which
    /// is the only way of removing an image that works on every terminal.
    pub fn can_update_to(&self, board: Option<&BoardImage>) -> bool {
        match (&self.shown, board) {
            (Some(shown), Some(board)) => {
                (shown.placement.area, shown.is_faded) == (board.placement.area, board.is_faded)
                    && shown.visible == board.visible
            }
            (shown, board) => shown.is_none() && board.is_none(),
        }
    }

    /// Forgets what is shown. Returns what to write just before the screen is cleared.
    pub fn clear(&mut self) -> &'static str {
        self.shown = None;
        self.kitty_layers = kitty::Layers::default();
        if self.graphics.protocol == Protocol::Kitty { kitty::DELETE_ALL } else { "" }
    }

    /// What to write to make the terminal show `board`. It leaves the cursor anywhere.
    pub fn paint(&mut self, board: BoardImage) -> String {
        if self.shown.as_ref() == Some(&board) {
            return String::new();
        }
        let size = board.placement.size();
        let pixels = self.rasterizer.render(&board.drawing, size, board.palette.background).pixels;
        let map = PixelMap { area: board.placement.area, character: self.graphics.character };
        let exact_colors = exact_colors(&board);
        let sent = self.shown.is_some().then_some(&self.sent_pixels[..]);
        let mut changes = changes::find(sent, &pixels, &exact_colors, map, &board.visible);
        let patches = self.choose_patches(&mut changes, &pixels, map, &board.visible);
        let mut out = String::new();
        for patch in patches {
            let rows: Vec<_> = map.rows_of(patch).map(|row| &changes[row]).collect();
            let mut image =
                self.quantizer(&exact_colors).quantize(&rows.concat(), map.width_of(patch));
            if board.is_faded {
                fade(&mut image, board.palette.background);
            }
            let _ = write!(out, "\x1b[{};{}H", patch.y + 1, patch.x + 1);
            match self.graphics.protocol {
                Protocol::Kitty => self.kitty_layers.add(&image, patch, &changes, &mut out),
                Protocol::Sixel => sixel::write(&image, &mut out),
            }
        }
        self.sent_pixels.resize(pixels.len(), board.palette.background);
        for (sent, change) in self.sent_pixels.iter_mut().zip(changes) {
            *sent = change.unwrap_or(*sent);
        }
        self.shown = Some(board);
        out
    }

    /// The rectangles of characters to send as images. Adds to `changes` any other of the board's
    /// `pixels` that the terminal needs with them.
    fn choose_patches(
        &self,
        changes: &mut [Option<Color>],
        pixels: &[Color],
        map: PixelMap,
        visible: &[Position],
    ) -> Vec<Rect> {
        if self.graphics.protocol == Protocol::Kitty {
            self.kitty_layers.make_space(changes, pixels);
        }
        let has_changed = |&position: &Position| {
            map.rows_at(position).any(|row| changes[row].iter().any(Option::is_some))
        };
        let changed: Vec<_> = visible.iter().copied().filter(has_changed).collect();
        let characters = changed.iter().map(|position| Rect::new(position.x, position.y, 1, 1));
        let Some(bounds) = characters.reduce(Rect::union) else { return Vec::new() };
        let Size { width, height } = map.character;
        let max_size = Size::new(MAX_SIXEL_PIXELS / width, MAX_SIXEL_PIXELS / height);
        match self.graphics.protocol {
            Protocol::Kitty => vec![bounds],
            // Even a transparent sixel image may erase the text of a dialog.
            Protocol::Sixel if self.graphics.has_transparent_sixels => {
                let within: Vec<_> =
                    visible.iter().copied().filter(|&at| bounds.contains(at)).collect();
                patches::cover(&within, max_size)
            }
            Protocol::Sixel => {
                for index in changed.iter().flat_map(|&position| map.rows_at(position)).flatten() {
                    changes[index] = Some(pixels[index]);
                }
                patches::cover(&changed, max_size)
            }
        }
    }

    fn quantizer<'a>(&self, exact_colors: &'a [Color]) -> Quantizer<'a> {
        let tolerance = match self.graphics.protocol {
            Protocol::Kitty => KITTY_TOLERANCE,
            Protocol::Sixel if self.shown.is_none() => SIXEL_TOLERANCE,
            Protocol::Sixel => SIXEL_CHANGE_TOLERANCE,
        };
        Quantizer { exact_colors, tolerance, max_colors: self.graphics.color_registers.into() }
    }
}

/// The colors of the board's areas, lines and text, without those of their smoothed edges.
fn exact_colors(board: &BoardImage) -> Vec<Color> {
    let mut colors = vec![board.palette.background];
    for element in &board.drawing.elements {
        match *element {
            Element::Rectangle { color, .. } | Element::Lines { color, .. } => colors.push(color),
            Element::Polyline { stroke, .. } => colors.push(stroke.color),
            Element::Text { style, .. } => colors.push(style.color),
            Element::Polygon { fill, outline, .. } | Element::Circle { fill, outline, .. } => {
                colors.push(fill);
                colors.extend(outline.map(|stroke| stroke.color));
            }
        }
    }
    colors.sort_unstable();
    colors.dedup();
    colors
}

fn fade(image: &mut IndexedImage, background: Color) {
    for color in &mut image.palette {
        *color = drawing::mix(*color, background, FADING);
    }
}
