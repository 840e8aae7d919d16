//! What a terminal shows of the images in a program's output. It decodes sixel and the kitty
//! protocol, and fails on anything that their specifications don't allow.
//!
//! It is as unforgiving as any real terminal: text never erases an image, and the last row can't
//! hold one.

use std::collections::HashMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use memchr::memmem;
use miniz_oxide::inflate::decompress_to_vec_zlib;

use crate::terminal::pty::Pty;

pub type Rgb = [u8; 3];

/// The size of a character in pixels, as the terminals of these tests report it.
pub const CHARACTER_WIDTH: usize = 10;
pub const CHARACTER_HEIGHT: usize = 19;

/// The pixels of the whole window, row by row, with `None` where there is no image.
pub type Pixels = Vec<Vec<Option<Rgb>>>;

struct Image {
    /// Only kitty's images have these.
    id: Option<u32>,
    z: u32,
    left: usize,
    top: usize,
    rows: Pixels,
}

pub struct Emulator {
    text: vt100::Parser,
    images: Vec<Image>,
    /// The keys and the payload so far of a kitty command that comes in chunks.
    chunked: Option<(String, String)>,
}

impl Emulator {
    /// Plays all that the program has written since it last cleared the screen.
    pub fn replay(pty: &Pty) -> Self {
        let (rows, columns) = pty.screen().size();
        let text = vt100::Parser::new(rows, columns, 0);
        let mut emulator = Self { text, images: Vec::new(), chunked: None };
        let mut rest = &pty.output[memmem::rfind(&pty.output, b"\x1b[2J").unwrap_or(0)..];
        while let Some(start) = rest.windows(2).position(|pair| matches!(pair, b"\x1bP" | b"\x1b_"))
        {
            emulator.text.process(&rest[..start]);
            let Some(length) = memmem::find(&rest[start..], b"\x1b\\") else { break };
            let string = str::from_utf8(&rest[start + 1..start + length]).unwrap();
            match string.strip_prefix("_G") {
                Some(command) => emulator.kitty_chunk(command),
                None => emulator.place(None, 0, decode_sixel(string)),
            }
            rest = &rest[start + length + 2..];
        }
        emulator
    }

    pub fn image_count(&self) -> usize {
        self.images.len()
    }

    pub fn has_only_whole_characters(&self) -> bool {
        self.images.iter().all(|Image { rows, .. }| {
            let is_opaque = rows.iter().flatten().all(Option::is_some);
            is_opaque && rows.len() % CHARACTER_HEIGHT == 0 && rows[0].len() % CHARACTER_WIDTH == 0
        })
    }

    pub fn pixels(&self) -> Pixels {
        let (width, height) = self.window();
        let mut pixels = vec![vec![None; width]; height];
        let mut bottom_up: Vec<_> = self.images.iter().collect();
        bottom_up.sort_by_key(|image| (image.z, image.id));
        for image in bottom_up {
            for (row, target) in image.rows.iter().zip(&mut pixels[image.top..]) {
                for (pixel, target) in row.iter().zip(&mut target[image.left..]) {
                    *target = pixel.or(*target);
                }
            }
        }
        pixels
    }

    fn window(&self) -> (usize, usize) {
        let (rows, columns) = self.text.screen().size();
        (usize::from(columns.get()) * CHARACTER_WIDTH, usize::from(rows.get()) * CHARACTER_HEIGHT)
    }

    fn place(&mut self, id: Option<u32>, z: u32, rows: Pixels) {
        let (row, column) = self.text.screen().cursor_position();
        let left = usize::from(column) * CHARACTER_WIDTH;
        let top = usize::from(row) * CHARACTER_HEIGHT;
        let (width, height) = self.window();
        assert!(left + rows[0].len() <= width, "an image is cut off");
        assert!(top + rows.len().next_multiple_of(6) <= height - CHARACTER_HEIGHT, "it may scroll");
        self.images.push(Image { id, z, left, top, rows });
    }

    fn kitty_chunk(&mut self, command: &str) {
        let (keys, chunk) = command.split_once(';').unwrap_or((command, ""));
        assert!(chunk.len() <= 4096 && chunk.len() % 4 == 0);
        if self.chunked.is_some() {
            assert!(keys.split(',').all(|key| key.starts_with(['m', 'q'])), "{keys}");
        }
        self.chunked.get_or_insert((keys.into(), String::new())).1.push_str(chunk);
        if !keys.contains("m=1") {
            let (keys, payload) = self.chunked.take().unwrap();
            self.kitty_command(&keys, &payload);
        }
    }

    fn kitty_command(&mut self, keys: &str, payload: &str) {
        let keys: HashMap<_, _> = keys.split(',').map(|key| key.split_once('=').unwrap()).collect();
        let number = |key| keys[key].parse::<u32>().unwrap();
        match (keys["a"], keys.get("d").copied()) {
            ("q", _) => return,
            ("d", Some("A")) => self.images.clear(),
            ("d", Some("I")) => self.images.retain(|image| image.id != Some(number("i"))),
            ("T", _) => {
                assert_eq!(keys["f"], "100");
                let rows = decode_png(&BASE64_STANDARD.decode(payload).unwrap());
                let width = number("c") as usize * CHARACTER_WIDTH;
                let height = number("r") as usize * CHARACTER_HEIGHT;
                assert_eq!((rows[0].len(), rows.len()), (width, height), "an image is stretched");
                self.images.retain(|image| image.id != Some(number("i")));
                self.place(Some(number("i")), number("z"), rows);
            }
            command => panic!("unknown command {command:?}"),
        }
        assert_eq!(keys["q"], "2", "a command would be answered");
    }
}

/// Decodes a PNG file that has a palette and no filters.
fn decode_png(file: &[u8]) -> Pixels {
    let number = |bytes: &[u8]| u32::from_be_bytes(*bytes.first_chunk().unwrap()) as usize;
    let mut rest = file.strip_prefix(b"\x89PNG\r\n\x1a\n").unwrap();
    let mut chunks = HashMap::new();
    while !rest.is_empty() {
        let end = 8 + number(rest);
        assert_eq!(crc32fast::hash(&rest[4..end]) as usize, number(&rest[end..]));
        chunks.insert(str::from_utf8(&rest[4..8]).unwrap(), &rest[8..end]);
        rest = &rest[end + 4..];
    }
    assert_eq!(chunks["IHDR"][8..], [8, 3, 0, 0, 0]);
    let mut palette: Vec<_> = chunks["PLTE"].as_chunks().0.iter().copied().map(Some).collect();
    for (color, &opacity) in palette.iter_mut().zip(chunks["tRNS"]) {
        color.take_if(|_| opacity == 0);
    }
    let data = decompress_to_vec_zlib(chunks["IDAT"]).unwrap();
    let rows = data.chunks(1 + number(chunks["IHDR"])).map(|row| row.strip_prefix(&[0]).unwrap());
    assert_eq!(rows.len(), number(&chunks["IHDR"][4..]));
    rows.map(|row| row.iter().map(|&index| palette[usize::from(index)]).collect()).collect()
}

fn decode_sixel(string: &str) -> Pixels {
    let mut rest = string.strip_prefix("P0;1q\"").expect("unpainted pixels would be erased");
    let [1, 1, width, height] = take_numbers(&mut rest)[..] else { panic!("pixels aren't square") };
    let mut rows = vec![vec![None; width]; height];
    let mut registers = HashMap::new();
    let (mut x, mut y, mut register, mut repeat) = (0, 0, 0, 1);
    while let Some(command) = rest.bytes().next() {
        rest = &rest[1..];
        match (command, &take_numbers(&mut rest)[..]) {
            (b'#', &[chosen]) => register = chosen,
            (b'#', &[defined, 2, red, green, blue]) => {
                let from_percent = |percent| u8::try_from((percent * 255 + 50) / 100).unwrap();
                registers.insert(defined, [red, green, blue].map(from_percent));
            }
            (b'!', &[count]) => repeat = count,
            (b'$', []) => x = 0,
            (b'-', []) => (x, y) = (0, y + 6),
            (b'?'..=b'~', []) => {
                for bit in (0..6).filter(|bit| (command - b'?') >> bit & 1 == 1) {
                    rows[y + bit][x..x + repeat].fill(Some(registers[&register]));
                }
                (x, repeat) = (x + repeat, 1);
            }
            unknown => panic!("unknown command {unknown:?}"),
        }
    }
    rows
}

fn take_numbers(text: &mut &str) -> Vec<usize> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
    let list = &text[..text.len() - rest.len()];
    *text = rest;
    list.split_terminator(';').map(|number| number.parse().unwrap()).collect()
}
