//! What the terminal's replies to queries mean. Their forms are in xterm's "Control Sequences".

use ratatui::layout::Size;

use crate::tui::event::{PIXEL_MOUSE_MODE, TerminalReply};

/// How the replies that are strings begin. Each ends with `Esc \` or a bell.
pub const STRING_STARTS: [&[u8]; 4] = [b"\x1b]10;", b"\x1b]11;", b"\x1b_G", b"\x1bP>|"];

/// The meaning of a string, without its Esc and its terminator.
pub fn from_string(text: &str) -> Option<TerminalReply> {
    if let Some(name) = text.strip_prefix("P>|") {
        return Some(TerminalReply::Name(name.into()));
    }
    match text.split_once(';')? {
        ("]10", color) => parse_color(color).map(TerminalReply::Foreground),
        ("]11", color) => parse_color(color).map(TerminalReply::Background),
        (keys, "OK") if keys.starts_with("_G") => Some(TerminalReply::HasKittyGraphics),
        _ => None,
    }
}

/// The meaning of `Esc [`, then `parameters`, then `last`, if that is a reply.
pub fn from_csi(parameters: &str, last: u8) -> Option<TerminalReply> {
    let is_private = parameters.starts_with('?');
    let list = parameters.trim_matches(['?', '$']);
    let numbers: Vec<u16> = list.split(';').flat_map(str::parse).collect();
    match (is_private, &numbers[..], last) {
        (true, _, b'c') => Some(TerminalReply::DeviceAttributes(numbers)),
        (true, &[1, 0, count], b'S') => Some(TerminalReply::ColorRegisters(count)),
        // The mode is on or off. Other numbers say that it is unknown, or can't be changed.
        (true, [PIXEL_MOUSE_MODE, 1 | 2], b'y') => Some(TerminalReply::HasPixelMouse),
        (false, [], b'I') => Some(TerminalReply::FocusGained),
        (false, &[6, height, width], b't') => {
            Some(TerminalReply::CharacterSize(Size::new(width, height)))
        }
        _ => None,
    }
}

/// Reads `rgb:R/G/B`, where each part has one to four hexadecimal digits. Some terminals send
/// `rgba:`, with a fourth part.
fn parse_color(text: &str) -> Option<[u8; 3]> {
    let parts = text.strip_prefix("rgb:").or_else(|| text.strip_prefix("rgba:"))?;
    let mut channels = parts.split('/').map(|digits| {
        let value = u32::from_str_radix(digits, 16).ok().filter(|_| digits.len() <= 4)?;
        let most = (1 << (4 * digits.len())) - 1;
        u8::try_from((value * 255 + most / 2) / most).ok()
    });
    Some([channels.next()??, channels.next()??, channels.next()??])
}
