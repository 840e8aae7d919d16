use std::ops::RangeInclusive;

/// Why no puzzle can meet a [`Request`](super::Request).
///
/// ```
/// use gridwise::generate::{Generator, Request};
///
/// let mut request = Request::default();
/// request.clues = Some(16..=16);
/// let refusal = Generator::new(&request).unwrap_err();
/// assert!(refusal.to_string().contains("at least 17 clues"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub(crate) String);

/// A range that can only narrow, with the reason for each of its ends. Narrowing it to nothing
/// gives a [`Refusal`] that quotes both reasons.
pub(super) struct Bounds<T> {
    low: (T, String),
    high: (T, String),
}

impl<T: Copy + Ord> Bounds<T> {
    pub fn new(low: T, high: T) -> Self {
        Self { low: (low, String::new()), high: (high, String::new()) }
    }

    pub fn at_least(&mut self, low: T, why: String) -> Result<(), Refusal> {
        if low > self.high.0 {
            return Err(Refusal(format!("{}, but {why}", self.high.1)));
        }
        if low > self.low.0 {
            self.low = (low, why);
        }
        Ok(())
    }

    pub fn at_most(&mut self, high: T, why: String) -> Result<(), Refusal> {
        if high < self.low.0 {
            return Err(Refusal(format!("{}, but {why}", self.low.1)));
        }
        if high < self.high.0 {
            self.high = (high, why);
        }
        Ok(())
    }

    pub fn exactly(&mut self, value: T, why: String) -> Result<(), Refusal> {
        self.at_least(value, why.clone())?;
        self.at_most(value, why)
    }

    pub fn range(self) -> RangeInclusive<T> {
        self.low.0..=self.high.0
    }
}
