//! The kitty graphics protocol, as in <https://sw.kovidgoyal.net/kitty/graphics-protocol/>.
//!
//! Only its oldest part is used, which every terminal that has the protocol implements: send an
//! image and show it, and delete one. Every command has `q=2`, so that none is answered.

use std::fmt::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use ratatui::layout::Rect;

use crate::drawing::{Color, IndexedImage};

/// Asks whether an image of one pixel would be accepted.
pub const QUERY: &str = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";
/// Deletes every image on the screen, and frees its memory.
pub const DELETE_ALL: &str = "\x1b_Ga=d,d=A,q=2\x1b\\";

const MAX_CHUNK_BYTES: usize = 4096;
/// Ids start here, away from the small ones that images of other programs may have.
const FIRST_ID: u32 = 7_000_000;
/// Each layer may take as much of the terminal's memory as the whole board.
const MAX_LAYERS: usize = 12;

/// The images on the screen. A new one is a layer over the earlier ones, which stay in the
/// terminal's memory until they are deleted.
#[derive(Default)]
pub struct Layers {
    layers: Vec<Layer>,
    /// For each pixel of the board, the index of the layer that it shows, if any.
    top_layer: Vec<Option<u8>>,
    layers_sent: u32,
}

/// A layer that has no visible pixel has been deleted, and its place in the list is free.
struct Layer {
    number: u32,
    visible_pixels: usize,
}

impl Layers {
    /// If no place is free for another layer, adds to `changes` all that shows of the least visible
    /// one, so that the next layer can take its place.
    pub fn make_space(&self, changes: &mut [Option<Color>], board: &[Color]) {
        if self.layers.len() < MAX_LAYERS {
            return;
        }
        let least = (0..MAX_LAYERS).min_by_key(|&index| self.layers[index].visible_pixels);
        let least = least.map(|index| index as u8);
        for ((change, &color), &layer) in changes.iter_mut().zip(board).zip(&self.top_layer) {
            if layer == least {
                *change = Some(color);
            }
        }
    }

    /// Shows `image`, which has all the `changes` and fills `area`, where the cursor is. Deletes the
    /// layers that it hides.
    pub fn add(
        &mut self,
        image: &IndexedImage,
        area: Rect,
        changes: &[Option<Color>],
        out: &mut String,
    ) {
        let mut new = Layer { number: self.layers_sent, visible_pixels: 0 };
        self.layers_sent += 1;
        write_image(image, area, new.number, out);
        self.top_layer.resize(changes.len(), None);
        let changed_pixels = || (0..changes.len()).filter(|&pixel| changes[pixel].is_some());
        for covered in changed_pixels().filter_map(|pixel| self.top_layer[pixel]) {
            let covered = &mut self.layers[usize::from(covered)];
            covered.visible_pixels -= 1;
            if covered.visible_pixels == 0 {
                let _ = write!(out, "\x1b_Ga=d,d=I,i={},q=2\x1b\\", FIRST_ID + covered.number);
            }
        }
        let free = self.layers.iter().position(|layer| layer.visible_pixels == 0);
        let index = free.unwrap_or(self.layers.len());
        for pixel in changed_pixels() {
            self.top_layer[pixel] = Some(index as u8);
            new.visible_pixels += 1;
        }
        match free {
            Some(free) => self.layers[free] = new,
            None => self.layers.push(new),
        }
    }
}

fn write_image(image: &IndexedImage, area: Rect, layer: u32, out: &mut String) {
    let payload = BASE64_STANDARD.encode(image.to_png());
    // With `c` and `r` the image fits its characters, even if their size in pixels was misjudged.
    let mut keys = format!(
        "a=T,f=100,c={},r={},i={},z={layer},C=1,",
        area.width,
        area.height,
        FIRST_ID + layer,
    );
    let mut rest = payload.as_str();
    while !rest.is_empty() {
        let chunk;
        (chunk, rest) = rest.split_at(rest.len().min(MAX_CHUNK_BYTES));
        let has_more = u8::from(!rest.is_empty());
        let _ = write!(out, "\x1b_G{keys}q=2,m={has_more};{chunk}\x1b\\");
        keys.clear();
    }
}
