//! Reading a board off the pixels, as a person would: by its walls, and by where there is ink.

use std::collections::HashMap;

use super::emulator::{Pixels, Rgb};

/// A classic board that was found in a window's pixels.
pub struct SeenBoard {
    pub pixels: Pixels,
    left: usize,
    top: usize,
    pub cell_side: usize,
}

pub fn distance(one: Rgb, other: Rgb) -> u8 {
    one.into_iter().zip(other).map(|(one, other)| one.abs_diff(other)).max().unwrap()
}

impl SeenBoard {
    /// Finds the board by its top and bottom walls, which are its longest gray lines. Returns `None`
    /// if there is no image.
    pub fn find(pixels: Pixels) -> Option<Self> {
        let background = *pixels.iter().flatten().flatten().next()?;
        let is_line = |pixel: &Option<Rgb>| pixel.is_some_and(|color| color != background);
        let is_wall = |row: &Vec<Option<Rgb>>| {
            row.chunk_by(|a, b| a == b).any(|run| run.len() > 100 && is_line(&run[0]))
        };
        let (top, bottom) = (pixels.iter().position(is_wall)?, pixels.iter().rposition(is_wall)?);
        let left = pixels[bottom].iter().position(is_line)?;
        let right = pixels[bottom].iter().rposition(is_line)?;
        assert!((right - left).abs_diff(bottom - top) <= 2, "the board is not square");
        let (cell_side, wall) = ((right - left) / 9, (right - left) % 9);
        Some(Self { pixels, left: left + wall / 2, top: top + wall / 2, cell_side })
    }

    /// The pixel that is these fractions of the way across and down a cell. Cells count from 0.
    pub fn point_in(&self, cell: usize, across: f32, down: f32) -> (usize, usize) {
        let along =
            |cells: usize, fraction| ((cells as f32 + fraction) * self.cell_side as f32) as usize;
        (self.left + along(cell % 9, across), self.top + along(cell / 9, down))
    }

    /// The pixels of a cell, without its lines and the cursor's outline.
    fn inside(&self, cell: usize) -> Vec<Vec<Rgb>> {
        let ((left, top), (right, bottom)) =
            (self.point_in(cell, 0.1, 0.1), self.point_in(cell, 0.92, 0.92));
        let row =
            |row: &Vec<Option<Rgb>>| row[left..right].iter().map(|pixel| pixel.unwrap()).collect();
        self.pixels[top..bottom].iter().map(row).collect()
    }

    pub fn fill(&self, cell: usize) -> Rgb {
        let mut counts = HashMap::new();
        for color in self.inside(cell).concat() {
            *counts.entry(color).or_insert(0) += 1;
        }
        counts.into_iter().max_by_key(|&(_, count)| count).unwrap().0
    }

    /// For each pixel inside a cell, whether something is written there.
    pub fn ink(&self, cell: usize) -> Vec<Vec<bool>> {
        let fill = self.fill(cell);
        let row = |row: Vec<Rgb>| row.into_iter().map(|color| distance(color, fill) > 80).collect();
        self.inside(cell).into_iter().map(row).collect()
    }

    /// The notes of a cell, by which ninths of it have ink in their middle.
    pub fn notes(&self, cell: usize) -> String {
        let ink = self.ink(cell);
        let middle =
            |third: usize| (ink.len() * (4 * third + 1) / 12)..(ink.len() * (4 * third + 3) / 12);
        let has_ink = |digit: &usize| {
            let (rows, columns) = (middle((digit - 1) / 3), middle((digit - 1) % 3));
            ink[rows].iter().any(|row| row[columns.clone()].contains(&true))
        };
        (1..=9).filter(has_ink).map(|digit| digit.to_string()).collect()
    }

    /// How many areas a cell's ink encloses: two for an 8, and one for a 4, 6 or 9.
    pub fn loops(&self, cell: usize) -> usize {
        let mut is_taken = self.ink(cell);
        let mut areas = 0;
        while let Some(y) = is_taken.iter().position(|row| row.contains(&false)) {
            areas += 1;
            let mut flood = vec![(is_taken[y].iter().position(|taken| !taken).unwrap(), y)];
            while let Some((x, y)) = flood.pop() {
                if let Some(pixel @ false) = is_taken.get_mut(y).and_then(|row| row.get_mut(x)) {
                    *pixel = true;
                    flood.extend([
                        (x + 1, y),
                        (x.wrapping_sub(1), y),
                        (x, y + 1),
                        (x, y.wrapping_sub(1)),
                    ]);
                }
            }
        }
        areas - 1
    }

    /// The cell that has a blue outline just inside its upper line.
    pub fn cursor(&self) -> Option<usize> {
        let is_blue = |(x, y): (usize, usize)| {
            self.pixels[y][x].is_some_and(|[red, _, blue]| blue.saturating_sub(red) > 120)
        };
        let is_outlined = |&cell: &usize| {
            let edges = [(0.5, 0.03), (0.5, 0.99), (0.03, 0.5), (0.99, 0.5)];
            edges.into_iter().all(|(across, down)| is_blue(self.point_in(cell, across, down)))
        };
        (0..81).find(is_outlined)
    }
}
