//! What the terminal's replies to queries mean. Their forms are in xterm's "Control Sequences".

use crate::tui::event::TerminalReply;

/// How the replies that are strings begin. Each ends with `Esc \` or a bell.
pub const STRING_STARTS: [&[u8]; 3] = [b"\x1b]10;", b"\x1b]11;", b"\x1b_G"];

/// The meaning of a string, without its Esc and its terminator.
pub fn from_string(text: &str) -> Option<TerminalReply> {
    match text.split_once(';')? {
        ("]10", color) => parse_color(color).map(TerminalReply::Foreground),
        ("]11", color) => parse_color(color).map(TerminalReply::Background),
        _ => None,
    }
}

/// The meaning of `Esc [`, then `parameters`, then `last`, if that is a reply.
pub fn from_csi(parameters: &str, last: u8) -> Option<TerminalReply> {
    let numbers = |list: &str| list.split(';').flat_map(str::parse).collect::<Vec<u16>>();
    match last {
        b'c' => Some(TerminalReply::DeviceAttributes(numbers(parameters.strip_prefix('?')?))),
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
