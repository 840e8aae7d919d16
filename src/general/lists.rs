//! Many short lists in two allocations, since one for each cell takes longer than solving does.

/// A list for each index from 0.
#[derive(Clone)]
pub(super) struct Lists<T> {
    items: Vec<T>,
    /// Where each list starts in `items`, and then where the last one ends.
    bounds: Vec<u32>,
}

impl<T: Copy> Lists<T> {
    /// `count` lists, from each item with the index of its list. Items keep their order.
    pub fn grouped(count: usize, entries: &[(usize, T)]) -> Self {
        // Each bound moves from the start of the list before it to that list's end.
        let mut bounds = vec![0; count + 2];
        entries.iter().for_each(|&(index, _)| bounds[index + 2] += 1);
        (2..bounds.len()).for_each(|index| bounds[index] += bounds[index - 1]);
        let mut items = Vec::from_iter(entries.iter().map(|entry| entry.1));
        for &(index, item) in entries {
            items[bounds[index + 1] as usize] = item;
            bounds[index + 1] += 1;
        }
        bounds.pop();
        Self { items, bounds }
    }

    /// Adds a list after the others.
    pub fn push(&mut self, list: impl Iterator<Item = T>) {
        list.for_each(|item| self.items.push(item));
        self.bounds.push(self.items.len() as u32);
    }

    #[inline]
    pub fn get(&self, index: usize) -> &[T] {
        &self.items[self.bounds[index] as usize..self.bounds[index + 1] as usize]
    }
}

impl<T> Default for Lists<T> {
    fn default() -> Self {
        Self { items: Vec::new(), bounds: vec![0] }
    }
}
