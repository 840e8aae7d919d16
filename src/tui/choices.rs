//! Going through a list of choices with two keys.

/// The choice that is `by` places after `current`, going round at both ends. If `current` is not
/// among the choices, the first comes next and the last comes before.
pub fn choice_after<T: Clone + PartialEq>(current: &T, choices: &[T], by: isize) -> T {
    let index = choices.iter().position(|choice| choice == current).map(usize::cast_signed);
    let next = index.map_or(by.min(0), |index| index + by);
    choices[next.rem_euclid(choices.len().cast_signed()).cast_unsigned()].clone()
}
