//! Pixels, and the PNG file that holds them.

use super::Color;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    pub width: u32,
    pub height: u32,
    /// Row by row, from the top left.
    pub pixels: Vec<Color>,
}

/// An image whose pixels are indexes into a palette. The palette's first entry is transparent.
pub struct IndexedImage {
    pub width: usize,
    pub palette: Vec<Color>,
    /// Row by row, from the top left.
    pub pixels: Vec<u8>,
}

impl Image {
    pub fn to_png(&self) -> Vec<u8> {
        const RGB: u8 = 2;
        let rows = self.pixels.chunks(self.width as usize).map(<[Color]>::as_flattened);
        png((self.width, self.height), RGB, &[], rows)
    }
}

impl IndexedImage {
    pub const TRANSPARENT: u8 = 0;

    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    pub fn to_png(&self) -> Vec<u8> {
        const INDEXED: u8 = 3;
        let palette = [chunk(b"PLTE", self.palette.as_flattened()), chunk(b"tRNS", &[0])].concat();
        let size = (self.width as u32, self.height() as u32);
        png(size, INDEXED, &palette, self.pixels.chunks(self.width))
    }
}

fn png<'a>(
    (width, height): (u32, u32),
    color_type: u8,
    palette_chunks: &[u8],
    rows: impl Iterator<Item = &'a [u8]>,
) -> Vec<u8> {
    const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
    /// Flat colors and repeated digits compress well without a filter.
    const NO_FILTER: u8 = 0;
    const COMPRESSION_LEVEL: u8 = 6;

    let mut filtered = Vec::new();
    for row in rows {
        filtered.push(NO_FILTER);
        filtered.extend_from_slice(row);
    }
    // Eight bits a channel, deflate, the standard filters and no interlacing.
    let format = [8, color_type, 0, 0, 0];
    let header =
        chunk(b"IHDR", &[&width.to_be_bytes(), &height.to_be_bytes(), &format[..]].concat());
    let data = miniz_oxide::deflate::compress_to_vec_zlib(&filtered, COMPRESSION_LEVEL);
    [SIGNATURE, &header, palette_chunks, &chunk(b"IDAT", &data), &chunk(b"IEND", &[])].concat()
}

fn chunk(name: &[u8], data: &[u8]) -> Vec<u8> {
    let body = [name, data].concat();
    let (length, checksum) = (data.len() as u32, crc32fast::hash(&body));
    [&length.to_be_bytes()[..], &body, &checksum.to_be_bytes()].concat()
}
