//! Asking the terminal for its colors, and whether it shows images. Nothing waits for the replies,
//! which arrive as events.
//!
//! There are two requests. The first has only queries that are safe anywhere. The second depends on
//! the answer, because its queries are not: tmux takes the kitty query for a title, and some
//! terminals print it.

use std::env;
use std::time::Instant;

use ratatui::layout::Size;

use super::capabilities::{Capabilities, Colors, Multiplexer};
use super::graphics::{Graphics, KITTY_QUERY, Protocol};
use super::requests::REPLY_TIMEOUT;
use super::size;
use crate::config::{Config, GraphicsSetting, TerminalColors};
use crate::tui::event::{PIXEL_MOUSE_MODE, TerminalReply};

const COLOR_QUERIES: &str = "\x1b]10;?\x1b\\\x1b]11;?\x1b\\";
const CHARACTER_SIZE_QUERY: &str = "\x1b[16t";
const COLOR_REGISTERS_QUERY: &str = "\x1b[?1;1;0S";
const NAME_QUERY: &str = "\x1b[>q";
/// Of the terminals that tell their name, those that are known to have transparent sixels.
const NAMES_WITH_TRANSPARENT_SIXELS: [&str; 2] = ["XTerm", "foot"];

/// The class in the device attributes of tmux, GNU screen and Apple's Terminal.
const VT100_CLASS: u16 = 1;
const SIXEL_FEATURE: u16 = 4;
/// The size of a character on the VT340, and for sixels in Windows Terminal.
const DEFAULT_CHARACTER_SIZE: Size = Size::new(10, 20);
const DEFAULT_COLOR_REGISTERS: u16 = 256;

/// What has been learned of the terminal, and what is still to be asked.
pub struct Probe {
    pub colors: TerminalColors,
    setting: GraphicsSetting,
    protocol: Option<Protocol>,
    /// The size of a character in pixels, from the terminal's reply and from its driver.
    reported_character: Option<Size>,
    driver_character: Option<Size>,
    color_registers: u16,
    has_transparent_sixels: bool,
    has_pixel_mouse: bool,
    requests_answered: u32,
    /// The queries that go out before the next frame.
    queries: String,
    asked_at: Instant,
}

impl Probe {
    pub fn new(config: &Config, capabilities: Capabilities) -> Self {
        let setting = match (config.graphics, capabilities.multiplexer) {
            // Only some builds of tmux pass sixels on, and those say so when they are asked.
            (GraphicsSetting::Sixel, Some(Multiplexer::Other)) => GraphicsSetting::Sixel,
            (_, Some(_)) => GraphicsSetting::Off,
            (GraphicsSetting::Auto, None) if config.ascii => GraphicsSetting::Off,
            (setting, None) => setting,
        };
        let protocol = match setting {
            GraphicsSetting::Kitty => Some(Protocol::Kitty),
            GraphicsSetting::Sixel if capabilities.multiplexer.is_none() => Some(Protocol::Sixel),
            _ => None,
        };
        let mut probe = Self {
            colors: TerminalColors::default(),
            setting,
            protocol,
            reported_character: None,
            driver_character: size::character_size(),
            color_registers: DEFAULT_COLOR_REGISTERS,
            // The terminals that lack them set this variable, or tell their name, or both.
            has_transparent_sixels: env::var_os("TERM_PROGRAM").is_none(),
            has_pixel_mouse: false,
            requests_answered: 0,
            queries: String::new(),
            asked_at: Instant::now(),
        };
        // The Windows console would turn a reply into keys, and an old terminal may print a query.
        // GNU screen answers out of order, so there is no knowing when its last reply has come.
        let can_ask = cfg!(unix)
            && capabilities.colors == Colors::Many
            && capabilities.multiplexer != Some(Multiplexer::Screen);
        if can_ask {
            probe.ask_for_looks();
        }
        probe
    }

    /// Starts to ask anew if the settings now want images another way.
    pub fn reconfigure(&mut self, config: &Config, capabilities: Capabilities) {
        let new = Self::new(config, capabilities);
        if new.setting != self.setting {
            *self = Self { colors: self.colors, ..new };
        }
    }

    /// How to show images, if the board is to be one.
    pub fn graphics(&self) -> Option<Graphics> {
        let assumed = (self.setting != GraphicsSetting::Auto).then_some(DEFAULT_CHARACTER_SIZE);
        Some(Graphics {
            protocol: self.protocol?,
            character: self.reported_character.or(self.driver_character).or(assumed)?,
            color_registers: self.color_registers,
            has_transparent_sixels: self.has_transparent_sixels,
            // A place in pixels is of use only with the terminal's own word on a character's size.
            has_pixel_mouse: self.has_pixel_mouse && self.reported_character.is_some(),
        })
    }

    /// Whether the terminal has shown that it answers every request.
    pub fn is_answered(&self) -> bool {
        self.requests_answered >= 2
    }

    /// Asks again for what an image depends on, since the font or the colors may have changed.
    pub fn refresh(&mut self) {
        self.driver_character = size::character_size();
        if self.protocol.is_some() && self.is_answered() {
            self.queries.clear();
            self.ask_for_looks();
        }
    }

    pub fn take_queries(&mut self) -> String {
        if !self.queries.is_empty() {
            self.asked_at = Instant::now();
        }
        std::mem::take(&mut self.queries)
    }

    pub fn learn(&mut self, reply: TerminalReply) {
        match reply {
            TerminalReply::Foreground(color) => self.colors.foreground = Some(color),
            TerminalReply::Background(color) => self.colors.background = Some(color),
            TerminalReply::CharacterSize(size) => {
                self.reported_character = Some(size).filter(size::is_plausible_character);
            }
            TerminalReply::ColorRegisters(count) => self.color_registers = count.max(4),
            TerminalReply::Name(name) => {
                self.has_transparent_sixels =
                    NAMES_WITH_TRANSPARENT_SIXELS.iter().any(|known| name.starts_with(known));
            }
            TerminalReply::FocusGained => {}
            TerminalReply::HasPixelMouse => self.has_pixel_mouse = true,
            TerminalReply::HasKittyGraphics => {
                if self.setting == GraphicsSetting::Auto && self.is_in_time() {
                    self.protocol.get_or_insert(Protocol::Kitty);
                }
            }
            TerminalReply::DeviceAttributes(attributes) => {
                if self.requests_answered == 0 {
                    self.follow_first_answer(&attributes);
                }
                self.requests_answered = self.requests_answered.saturating_add(1);
            }
        }
    }

    fn ask_for_looks(&mut self) {
        self.queries.push_str(COLOR_QUERIES);
        if self.setting != GraphicsSetting::Off {
            self.queries.push_str(CHARACTER_SIZE_QUERY);
        }
    }

    /// A slow terminal keeps the text board, which its user has begun to play on.
    fn is_in_time(&self) -> bool {
        self.asked_at.elapsed() < REPLY_TIMEOUT
    }

    /// Chooses sixel if the terminal has it, and makes the second request. The terminals that have
    /// both protocols have had sixel for longer, and implement kitty's only in part.
    fn follow_first_answer(&mut self, attributes: &[u16]) {
        let Some((&class, features)) = attributes.split_first() else { return };
        let may_use_images = match self.setting {
            GraphicsSetting::Off => false,
            GraphicsSetting::Auto => class != VT100_CLASS && self.is_in_time(),
            GraphicsSetting::Kitty | GraphicsSetting::Sixel => true,
        };
        if !may_use_images {
            return;
        }
        if features.contains(&SIXEL_FEATURE) {
            self.protocol.get_or_insert(Protocol::Sixel);
        }
        match self.protocol {
            Some(Protocol::Sixel) => self.queries.extend([COLOR_REGISTERS_QUERY, NAME_QUERY]),
            Some(Protocol::Kitty) => {}
            None if self.setting == GraphicsSetting::Auto => self.queries.push_str(KITTY_QUERY),
            None => return,
        }
        self.queries.push_str(&format!("\x1b[?{PIXEL_MOUSE_MODE}$p"));
    }
}
