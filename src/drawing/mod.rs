//! Describes a board as shapes, which the terminal's image, PNG, SVG and PDF all show.
//!
//! A [`Board`] says what to show, a [`Geometry`] where, and a [`Palette`] in which colors. Together
//! they make a [`Drawing`], which a [`Rasterizer`] turns into an [`Image`].

mod board;
mod color;
mod content;
mod element;
pub mod fonts;
mod geometry;
mod image;
mod palette;
mod raster;
#[cfg(test)]
mod tests;

pub use color::{BLACK, Color, WHITE, mix};
pub use content::{Board, Change};
pub use element::{Anchor, Drawing, Element, Point, Stroke, TextStyle};
pub use geometry::{Geometry, View};
pub use image::{Image, IndexedImage};
pub use palette::{Palette, set_color_index};
pub use raster::Rasterizer;
