use super::{print, refusal};
use crate::support::puzzles::{E1, W, W_SOLUTION};

/// A PNG of eight-bit RGB without filters, decoded.
struct Png {
    width: usize,
    height: usize,
    rows: Vec<u8>,
}

impl Png {
    fn decode(bytes: &[u8]) -> Self {
        let number = |bytes: &[u8]| u32::from_be_bytes(bytes[..4].try_into().unwrap());
        let mut rest = bytes.strip_prefix(b"\x89PNG\r\n\x1a\n").unwrap();
        let mut chunks = Vec::new();
        while !rest.is_empty() {
            let (body, after) = rest[4..].split_at(4 + number(rest) as usize);
            assert_eq!(number(after), crc32fast::hash(body));
            chunks.push(body.split_at(4));
            rest = &after[4..];
        }
        let [(b"IHDR", header), (b"IDAT", data), (b"IEND", [])] = chunks[..] else { panic!() };
        assert_eq!(header[8..], [8, 2, 0, 0, 0]);
        let (width, height) = (number(header) as usize, number(&header[4..]) as usize);
        let rows = miniz_oxide::inflate::decompress_to_vec_zlib(data).unwrap();
        assert_eq!(rows.len(), height * (1 + 3 * width));
        assert!(rows.iter().step_by(1 + 3 * width).all(|&filter| filter == 0));
        Self { width, height, rows }
    }

    fn pixel(&self, x: usize, y: usize) -> [u8; 3] {
        self.rows[y * (1 + 3 * self.width) + 1 + 3 * x..][..3].try_into().unwrap()
    }

    /// The pixels inside each cell of a bare 9x9 grid, whose cells are 80 pixels wide.
    fn cells(&self) -> Vec<Vec<[u8; 3]>> {
        let start = |index: usize| (self.width - 9 * 80) / 2 + index * 80;
        let cell = |index: usize| {
            let (left, top) = (start(index % 9), start(index / 9));
            (8..72).flat_map(|y| (8..72).map(move |x| self.pixel(left + x, top + y))).collect()
        };
        (0..81).map(cell).collect()
    }
}

fn png(args: &[&str], puzzles: &[&str]) -> Png {
    Png::decode(&print("png", args, puzzles).0)
}

#[test]
fn cells_look_alike_exactly_when_they_hold_the_same_digit() {
    let image = png(&["export", "--bare"], &[W]);
    assert_eq!(image.width, image.height);
    let cells = Vec::from_iter(image.cells().into_iter().zip(W.chars()));
    for (pixels, digit) in &cells {
        assert_eq!(pixels.iter().all(|&pixel| pixel == [255; 3]), *digit == '.');
        for (other_pixels, other_digit) in &cells {
            assert_eq!(pixels == other_pixels, digit == other_digit);
        }
    }
}

#[test]
fn a_bare_answer_has_black_givens_and_gray_entries() {
    let cells = png(&["solve", "--bare"], &[W]).cells();
    let darkest = cells.iter().map(|pixels| pixels.iter().min().unwrap()[0]);
    assert!(darkest.eq(W.chars().map(|given| if given == '.' { 85 } else { 0 })));
}

#[test]
fn a_hint_colors_the_cell_that_it_fills() {
    let cells = png(&["hint", "--bare"], &[&W_SOLUTION.replacen('4', ".", 1)]).cells();
    let is_green = |&[red, green, blue]: &[u8; 3]| green > red.max(blue).saturating_add(40);
    let green_cells = (0..81).filter(|&index| cells[index].iter().any(is_green));
    assert!(green_cells.eq(W_SOLUTION.find('4')));
}

#[test]
fn several_grids_go_one_below_another_until_the_image_is_too_tall() {
    let image = png(&["export", "--bare"], &[W, E1]);
    assert_eq!(image.height, 2 * image.width);
    let message = refusal("png", &["export", "--per-page=1"], &[W; 20]);
    assert!(message.contains("one image") && message.contains("pdf"), "{message}");
}
