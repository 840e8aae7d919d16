//! Dividing some characters of the screen into rectangles, each of which is sent as an image.

use std::collections::HashSet;

use ratatui::layout::{Position, Rect, Size};

/// Rectangles of at most `max_size` that cover exactly `characters`, which is in reading order.
pub fn cover(characters: &[Position], max_size: Size) -> Vec<Rect> {
    let mut uncovered: HashSet<_> = characters.iter().copied().collect();
    let mut patches = Vec::new();
    for &corner in characters {
        let is_uncovered = |x, y| uncovered.contains(&Position::new(x, y));
        let columns = corner.x..corner.x + max_size.width;
        let width = columns.take_while(|&x| is_uncovered(x, corner.y)).count() as u16;
        if width == 0 {
            continue;
        }
        let is_whole_row = |&y: &u16| (corner.x..corner.x + width).all(|x| is_uncovered(x, y));
        let height = (corner.y..corner.y + max_size.height).take_while(is_whole_row).count() as u16;
        let patch = Rect::new(corner.x, corner.y, width, height);
        for position in patch.positions() {
            uncovered.remove(&position);
        }
        patches.push(patch);
    }
    patches
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn patches_leave_out_a_hole_and_keep_to_the_size_limit() {
        let hole = Rect::new(2, 1, 2, 1);
        let characters: Vec<_> =
            Rect::new(0, 0, 5, 3).positions().filter(|&at| !hole.contains(at)).collect();
        let expected = [(0, 0, 4, 1), (4, 0, 1, 3), (0, 1, 2, 2), (2, 2, 2, 1)];
        let expected = expected.map(|(x, y, width, height)| Rect::new(x, y, width, height));
        assert_eq!(cover(&characters, Size::new(4, 9)), expected);
    }
}
