//! The screens, and the event loop that runs them.

mod app;
mod board_image;
mod canvas;
mod choices;
mod click;
mod event;
mod jobs;
mod layout;
mod notice;
mod overlays;
mod rating;
mod screen;
mod screens;
mod shown;
mod start;
mod tab;
mod terminal;
mod text;
mod transfer;
mod widgets;

use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::bail;

use crate::config::Config;
use app::{App, Effect};
use event::Event;
use jobs::Jobs;
pub use screens::play::GameStart;
pub use start::Start;
pub use terminal::check as check_terminal;
use terminal::{Capabilities, Terminal};

/// How often an idle program checks that its terminal is still there.
const HANG_UP_CHECK_INTERVAL: Duration = Duration::from_millis(250);
/// However fast events come, a frame is drawn this often.
const LONGEST_BATCH: Duration = Duration::from_millis(100);

pub fn run(mut config: Config, start: Start) -> anyhow::Result<()> {
    check_terminal()?;
    let capabilities = Capabilities::detect();
    capabilities.fit(&mut config);
    let (sender, events) = mpsc::channel();
    let mut terminal = Terminal::open(&config, capabilities, &sender)?;
    let mut app = App::new(config, Jobs::new(sender), terminal::size(), start);
    let result = event_loop(&mut app, &mut terminal, &events);
    app.hide_and_save();
    drop(terminal);
    if let Some(report) = app.unsaved_game_report() {
        // After a hang-up there is nowhere to write to.
        let _ = writeln!(io::stderr(), "{report}");
    }
    result
}

fn event_loop(
    app: &mut App,
    terminal: &mut Terminal,
    events: &Receiver<Event>,
) -> anyhow::Result<()> {
    loop {
        app.adapt_to(terminal.colors(), terminal.pixel_screen());
        // This saves the game. It comes before drawing, which a stalled link can block for ever.
        let next_frame = app.prepare_frame();
        // A frame that a slow link has no time for is dropped, and the next shows its changes too.
        let busy_until = terminal.busy_until();
        if busy_until.is_none() && terminal.draw(app.frame()).is_err() {
            return Ok(());
        }
        let deadline = next_frame.into_iter().chain(busy_until).min();
        let mut waiting = VecDeque::from_iter(next_event(events, deadline));
        // All waiting events are handled before the next frame, so a held key builds no backlog.
        let batch_start = Instant::now();
        while let Some(event) = waiting.pop_front() {
            match app.handle_event(event) {
                None => {}
                Some(Effect::Quit) => return Ok(()),
                Some(Effect::Crash) => bail!("stopped by an internal error"),
                Some(Effect::Learn(reply)) => terminal.learn(reply),
                Some(Effect::Reconfigure) => terminal.reconfigure(app.config_mut()),
                Some(Effect::Redraw) => terminal.redraw_all(),
                Some(Effect::Copy(text)) => terminal.copy(&text),
                Some(Effect::Keys(keys)) => waiting.extend(keys.into_iter().map(Event::Key)),
                #[cfg(unix)]
                Some(effect @ (Effect::Suspend | Effect::Stop | Effect::Resume)) => {
                    app.hide_and_save();
                    match effect {
                        Effect::Suspend => terminal.suspend(),
                        Effect::Stop => terminal.stop(),
                        _ => {}
                    }
                    if !terminal.resume() {
                        return Ok(());
                    }
                    app.resize(terminal::size());
                }
                // Windows has no job control.
                #[cfg(windows)]
                Some(Effect::Suspend) => {}
            }
            if waiting.is_empty() && batch_start.elapsed() < LONGEST_BATCH {
                waiting.extend(events.try_recv());
            }
        }
    }
}

/// Waits for the next event. Returns `None` if `deadline` comes first.
fn next_event(events: &Receiver<Event>, deadline: Option<Instant>) -> Option<Event> {
    loop {
        let time_left =
            deadline.map_or(Duration::MAX, |at| at.saturating_duration_since(Instant::now()));
        if let Ok(event) = events.recv_timeout(time_left.min(HANG_UP_CHECK_INTERVAL)) {
            return Some(event);
        }
        // A hang-up doesn't always come with a signal.
        if terminal::has_hung_up() {
            return Some(Event::Terminate);
        }
        if time_left <= HANG_UP_CHECK_INTERVAL {
            return None;
        }
    }
}
