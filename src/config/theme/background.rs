//! Fitting a theme that has no background of its own to the terminal's.

use ratatui::style::{Color, Style};

use super::Theme;

/// The last 24 of the 256 colors are grays, from level 8 up in steps of 10.
const FIRST_GRAY: u8 = 232;
const GRAY_STEP: i32 = 10;

/// A theme to take styles from, for terminals whose background is about as bright as its own.
struct Model {
    name: &'static str,
    /// The brightness of its background, from 0 to 255.
    brightness: i32,
    /// By how much the terminal's may differ.
    tolerance: i32,
}

const MODELS: [Model; 2] = [
    Model { name: "dark", brightness: 18, tolerance: 45 },
    Model { name: "light", brightness: 255, tolerance: 45 },
];

impl Theme {
    /// Replaces the styles that are still those of the default theme, which must do on any
    /// background, with those of the dark or the light theme. What a user has set stays.
    pub fn fit_to_background(&mut self, background: [u8; 3]) {
        let brightness = brightness(background);
        let suits = |model: &&Model| (brightness - model.brightness).abs() <= model.tolerance;
        let Some(model) = MODELS.iter().find(suits) else { return };
        let is_indexed = |color| matches!(color, Color::Indexed(_) | Color::Rgb(..));
        if self.text.bg.is_some() || !self.used_colors().any(is_indexed) {
            return;
        }
        // Shades must stand out as much from this background as from the model's. Near black, the
        // eye tells grays apart least, so on a background that is darker still they stay as they are.
        let mut steps = (brightness - model.brightness + GRAY_STEP / 2).div_euclid(GRAY_STEP);
        if model.name == "dark" {
            steps = steps.max(0);
        }
        let built_in = |name| Self::built_in(name).expect("the models are built in");
        let (mut default, mut fitted) = (built_in("default"), built_in(model.name));
        fitted.text = default.text;
        let sources = default.styles_by_name().into_iter().zip(fitted.styles_by_name());
        for ((_, own), ((_, default), (_, fitted))) in
            self.styles_by_name().into_iter().zip(sources)
        {
            if own == default {
                own.iter_mut().zip(fitted).for_each(|(own, fitted)| *own = shifted(*fitted, steps));
            }
        }
    }
}

/// The luma of ITU-R BT.709.
fn brightness(color: [u8; 3]) -> i32 {
    let [red, green, blue] = color.map(i32::from);
    (213 * red + 715 * green + 72 * blue) / 1000
}

/// The style with its grays made lighter by some steps.
fn shifted(style: Style, steps: i32) -> Style {
    let shift = |color| match color {
        Color::Indexed(gray @ FIRST_GRAY..) => {
            Color::Indexed((i32::from(gray) + steps).clamp(FIRST_GRAY.into(), u8::MAX.into()) as u8)
        }
        other => other,
    };
    Style { fg: style.fg.map(shift), bg: style.bg.map(shift), ..style }
}
