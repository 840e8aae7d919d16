//! Asking the terminal what it looks like. Nothing waits for the replies, which arrive as events.

use super::capabilities::{Capabilities, Colors, Multiplexer};
use crate::config::TerminalColors;
use crate::tui::event::TerminalReply;

const COLOR_QUERIES: &str = "\x1b]10;?\x1b\\\x1b]11;?\x1b\\";

/// What has been learned of the terminal, and what is still to be asked.
#[derive(Default)]
pub struct Probe {
    pub colors: TerminalColors,
    /// The queries that go out before the next frame.
    queries: String,
}

impl Probe {
    pub fn new(capabilities: Capabilities) -> Self {
        // The Windows console would turn a reply into keys, and an old terminal may print a query.
        // GNU screen answers out of order, so there is no knowing when its last reply has come.
        let can_ask = cfg!(unix)
            && capabilities.colors == Colors::Many
            && capabilities.multiplexer != Some(Multiplexer::Screen);
        let queries = if can_ask { COLOR_QUERIES.into() } else { String::new() };
        Self { queries, ..Self::default() }
    }

    pub fn take_queries(&mut self) -> String {
        std::mem::take(&mut self.queries)
    }

    pub fn learn(&mut self, reply: TerminalReply) {
        match reply {
            TerminalReply::Foreground(color) => self.colors.foreground = Some(color),
            TerminalReply::Background(color) => self.colors.background = Some(color),
            TerminalReply::DeviceAttributes(_) => {}
        }
    }
}
