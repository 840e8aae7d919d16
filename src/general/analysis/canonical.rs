//! The canonical form of a classic puzzle, which the forums call minlex.
//!
//! Of all the ways to rename the digits, reorder the bands, the stacks and the lines within them,
//! and transpose, it is the one whose 81 cells read as the smallest number, with 0 for a blank.
//!
//! There are over three million ways to move the cells, so the form is built a row at a time, and
//! only the arrangements that give the smallest rows so far are kept. Columns that have been blank
//! so far can go in any order, and they are not put in one until a row tells them apart. That
//! leaves a sparse puzzle with only a few arrangements.

use std::{array, mem};

use crate::Grid;

/// The digits of a row, with 0 for a blank.
type Row = [u8; 9];

/// The canonical form of a grid. Two grids have the same one exactly if one is a
/// [`Shuffle`](crate::generate::Shuffle) of the other.
pub fn canonical(grid: &Grid) -> Grid {
    let values = grid.values();
    let rows: [Row; 9] = array::from_fn(|row| array::from_fn(|column| values[row * 9 + column]));
    let columns: [Row; 9] = array::from_fn(|column| rows.map(|row| row[column]));

    let mut arrangements = Vec::with_capacity(64);
    arrangements.extend([false, true].map(Arrangement::new));
    let mut smallest = SmallestRow { digits: u64::MAX, arrangements: Vec::with_capacity(64) };
    let mut form = [0; 81];
    for form_row in form.chunks_mut(9) {
        for arrangement in arrangements.drain(..) {
            let source = if arrangement.is_transposed { &columns } else { &rows };
            for row in arrangement.next_rows() {
                let used_rows = arrangement.used_rows | 1 << row;
                smallest.arrange(Arrangement { used_rows, ..arrangement }, &source[row], 0, 0);
            }
        }
        let digits = mem::replace(&mut smallest.digits, u64::MAX);
        for (place, value) in form_row.iter_mut().enumerate() {
            *value = (digits >> shift_of(place) & 0xF) as u8;
        }
        mem::swap(&mut arrangements, &mut smallest.arrangements);
    }
    Grid::from_values(form)
}

/// A rearrangement of the grid, as far as the rows so far have decided it.
#[derive(Clone, Copy)]
struct Arrangement {
    is_transposed: bool,
    /// A bit for each of the grid's rows that has been used.
    used_rows: u16,
    /// Which of the grid's columns is in each place.
    columns: [u8; 9],
    /// A bit for each place whose column has had a digit, and so must stay there. The others are
    /// the first of their stacks, and stacks that have none of these come first.
    settled_places: u16,
    /// What each digit is renamed to, or 0 if it has not been seen.
    names: [u8; 10],
    name_count: u8,
}

impl Arrangement {
    fn new(is_transposed: bool) -> Self {
        Self {
            is_transposed,
            used_rows: 0,
            columns: array::from_fn(|place| place as u8),
            settled_places: 0,
            names: [0; 10],
            name_count: 0,
        }
    }

    /// The rows that may come next: the rest of a band that has been begun, or else any unused one.
    fn next_rows(&self) -> impl Iterator<Item = usize> + use<> {
        let unused = !self.used_rows;
        let is_begun = |band: &u16| band & self.used_rows != 0 && band & unused != 0;
        let allowed = [0o7, 0o70, 0o700].into_iter().find(is_begun).unwrap_or(0o777) & unused;
        (0..9).filter(move |row| allowed >> row & 1 != 0)
    }

    fn is_open(&self, place: usize) -> bool {
        self.settled_places >> place & 1 == 0
    }

    /// Whether no column of the stack that starts at this place is settled.
    fn is_open_stack(&self, start: usize) -> bool {
        self.is_open(start + 2)
    }

    fn digit_at(&self, row: &Row, place: usize) -> u8 {
        row[usize::from(self.columns[place])]
    }

    fn with_stacks_swapped(mut self, start: usize, other_start: usize) -> Self {
        (0..3).for_each(|offset| self.columns.swap(start + offset, other_start + offset));
        self
    }

    /// A digit gets the lowest unused name when it is first seen.
    fn rename(&mut self, digit: u8) -> u8 {
        if digit != 0 && self.names[usize::from(digit)] == 0 {
            self.name_count += 1;
            self.names[usize::from(digit)] = self.name_count;
        }
        self.names[usize::from(digit)]
    }
}

/// The smallest next row that has been found, and every arrangement that gives it.
struct SmallestRow {
    /// Four bits for each place, so that rows compare as numbers.
    digits: u64,
    arrangements: Vec<Arrangement>,
}

const fn shift_of(place: usize) -> usize {
    4 * (8 - place)
}

impl SmallestRow {
    /// Tries each way to arrange the row from `start` on, which is the first place of a stack.
    /// `digits` has the places before that.
    fn arrange(&mut self, arrangement: Arrangement, row: &Row, start: usize, digits: u64) {
        if start == 9 {
            if digits < self.digits {
                self.digits = digits;
                self.arrangements.clear();
            }
            return self.arrangements.push(arrangement);
        }
        if !arrangement.is_open_stack(start) {
            return self.arrange_stack(arrangement, row, start, digits);
        }
        let open_stacks = (start..9).step_by(3).take_while(|&s| arrangement.is_open_stack(s));
        let is_blank = |&s: &usize| (s..s + 3).all(|place| arrangement.digit_at(row, place) == 0);
        match open_stacks.clone().find(is_blank) {
            Some(blank) => {
                self.arrange(arrangement.with_stacks_swapped(start, blank), row, start + 3, digits);
            }
            None => open_stacks.for_each(|stack| {
                self.arrange_stack(
                    arrangement.with_stacks_swapped(start, stack),
                    row,
                    start,
                    digits,
                );
            }),
        }
    }

    /// Tries each way to arrange the rest of a stack from `place` on, and then the later stacks.
    fn arrange_stack(
        &mut self,
        mut arrangement: Arrangement,
        row: &Row,
        first: usize,
        mut digits: u64,
    ) {
        let end = first / 3 * 3 + 3;
        for place in first..end {
            if arrangement.is_open(place) {
                let open_places = (place..end).take_while(|&other| arrangement.is_open(other));
                let blank =
                    open_places.clone().find(|&other| arrangement.digit_at(row, other) == 0);
                let Some(blank) = blank else {
                    return open_places.for_each(|other| {
                        let mut settled = arrangement;
                        settled.columns.swap(place, other);
                        settled.settled_places |= 1 << place;
                        self.arrange_stack(settled, row, place, digits);
                    });
                };
                arrangement.columns.swap(place, blank);
            } else {
                let name = arrangement.rename(arrangement.digit_at(row, place));
                digits |= u64::from(name) << shift_of(place);
                if digits > self.digits {
                    return;
                }
            }
        }
        self.arrange(arrangement, row, end, digits);
    }
}
