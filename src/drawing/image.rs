//! Pixels, and the PNG file that holds them.

use super::Color;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    pub width: u32,
    pub height: u32,
    /// Row by row, from the top left.
    pub pixels: Vec<Color>,
}

impl Image {
    pub fn to_png(&self) -> Vec<u8> {
        const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
        /// Eight bits a channel, RGB, deflate, the standard filters and no interlacing.
        const PIXEL_FORMAT: &[u8] = &[8, 2, 0, 0, 0];
        /// Flat colors and repeated digits compress well without a filter.
        const NO_FILTER: u8 = 0;
        const COMPRESSION_LEVEL: u8 = 6;

        let mut rows = Vec::new();
        for row in self.pixels.chunks(self.width as usize) {
            rows.push(NO_FILTER);
            rows.extend_from_slice(row.as_flattened());
        }
        let header = [&self.width.to_be_bytes(), &self.height.to_be_bytes(), PIXEL_FORMAT].concat();
        let data = miniz_oxide::deflate::compress_to_vec_zlib(&rows, COMPRESSION_LEVEL);
        [SIGNATURE, &chunk(b"IHDR", &header), &chunk(b"IDAT", &data), &chunk(b"IEND", &[])].concat()
    }
}

fn chunk(name: &[u8], data: &[u8]) -> Vec<u8> {
    let body = [name, data].concat();
    let (length, checksum) = (data.len() as u32, crc32fast::hash(&body));
    [&length.to_be_bytes()[..], &body, &checksum.to_be_bytes()].concat()
}
