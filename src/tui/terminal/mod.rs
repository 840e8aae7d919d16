//! The terminal while the screens run. It is restored however the program ends.

mod capabilities;
mod graphics;
mod input;
#[cfg(unix)]
mod job_control;
mod modes;
mod paint;
mod probe;
mod requests;
#[cfg(unix)]
mod signals;
mod size;

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};
use std::{env, panic, thread};

use anyhow::{Context, Result, ensure};
use crossterm::clipboard::CopyToClipboard;
use crossterm::execute;

pub use capabilities::Capabilities;
use graphics::Graphics;
use paint::Painter;
use probe::Probe;
use requests::{DEVICE_ATTRIBUTES_QUERY, Requests};
pub use size::size;

use super::board_image::PixelScreen;
use super::canvas::Frame;
use super::event::{Event, TerminalReply};
use crate::config::{Config, TerminalColors};

const REPLY_CHECK_INTERVAL: Duration = Duration::from_millis(2);
/// How long a reply is waited for when a signal has told the program to end, which it must do soon.
const LAST_REPLY_TIMEOUT: Duration = Duration::from_millis(400);

/// Fails with advice if the screens can't run here.
pub fn check() -> Result<()> {
    ensure!(
        io::stdout().is_terminal(),
        "the screens need a terminal, and standard output is not one; over ssh, use `ssh -t`"
    );
    ensure!(
        env::var_os("TERM").is_none_or(|name| name != "dumb"),
        "the screens need a terminal that can move its cursor, and TERM is `dumb`"
    );
    // Asking also turns the console's escape sequences on.
    #[cfg(windows)]
    ensure!(
        crossterm::ansi_support::supports_ansi(),
        "the screens need a console that understands escape sequences, such as Windows Terminal"
    );
    Ok(())
}

pub fn has_hung_up() -> bool {
    !io::stdout().is_terminal()
}

fn is_terminating() -> bool {
    #[cfg(unix)]
    return signals::is_terminating();
    #[cfg(windows)]
    false
}

/// The terminal, in full-screen mode until this is dropped.
pub struct Terminal {
    painter: Painter,
    probe: Probe,
    requests: Requests,
    graphics: Option<Graphics>,
    /// Output that goes before the next frame.
    mode_changes: String,
    capabilities: Capabilities,
    with_mouse: bool,
}

impl Terminal {
    /// Enters full-screen mode, and starts sending the keys and the process's signals to `events`.
    pub fn open(
        config: &Config,
        capabilities: Capabilities,
        events: &Sender<Event>,
    ) -> Result<Self> {
        #[cfg(unix)]
        {
            job_control::stop_while_in_background();
            signals::watch(events)?;
        }
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            modes::restore();
            report(panic);
        }));
        let mut terminal = Self {
            painter: Painter::new(config.ascii, capabilities),
            probe: Probe::new(config, capabilities),
            requests: Requests::default(),
            graphics: None,
            mode_changes: String::new(),
            capabilities,
            with_mouse: config.mouse,
        };
        modes::enter_full_screen(config.mouse)
            .and_then(|()| input::start(events, terminal.requests.clone()))
            .context("the screens need a terminal; over ssh, use `ssh -t`")?;
        terminal.update_graphics();
        Ok(terminal)
    }

    /// Follows a change to the settings, after fitting them to the terminal again.
    pub fn reconfigure(&mut self, config: &mut Config) {
        self.capabilities.fit(config);
        self.painter.set_ascii(config.ascii);
        self.probe.reconfigure(config, self.capabilities);
        if self.probe.graphics() != self.graphics || self.with_mouse != config.mouse {
            (self.graphics, self.with_mouse) = (None, config.mouse);
            // If this fails, the terminal is gone, and the next frame finds that out.
            let _ = modes::start_afresh(config.mouse);
            self.painter.set_graphics(None);
            self.mode_changes.clear();
            self.update_graphics();
        }
    }

    /// Writes what differs from the last frame, which may be nothing.
    pub fn draw(&mut self, frame: Frame) -> io::Result<()> {
        let mut changes = std::mem::take(&mut self.mode_changes);
        let queries = self.probe.take_queries();
        if !queries.is_empty() {
            changes = changes + &queries + DEVICE_ATTRIBUTES_QUERY;
            self.requests.add();
        }
        let output = self.painter.paint(frame);
        changes.push_str(&output.text);
        if output.has_images && self.probe.is_answered() {
            changes.push_str(DEVICE_ATTRIBUTES_QUERY);
            self.requests.add_after_frame(output.text.len());
        }
        let mut out = io::stdout().lock();
        // If another thread has panicked, the terminal shows its message, which must not be drawn
        // over.
        if modes::is_full_screen() {
            out.write_all(changes.as_bytes())?;
        }
        out.flush()
    }

    /// Makes the next frame be drawn whole, whatever the terminal shows now.
    pub fn redraw_all(&mut self) {
        self.painter.forget_screen();
        self.probe.refresh();
        self.update_graphics();
    }

    /// If earlier frames are still on their way, the latest time to try another. The terminal's
    /// reply to one of them wakes the event loop sooner.
    pub fn busy_until(&self) -> Option<Instant> {
        self.requests.busy_until()
    }

    pub fn learn(&mut self, reply: TerminalReply) {
        // xterm keeps only its latest sixel images, so it can't repaint a window that was hidden.
        if matches!(reply, TerminalReply::FocusGained) {
            self.painter.forget_screen();
        }
        self.probe.learn(reply);
        self.update_graphics();
    }

    pub fn colors(&self) -> TerminalColors {
        self.probe.colors
    }

    /// This is `None` while the board is to be text.
    pub fn pixel_screen(&self) -> Option<PixelScreen> {
        let Graphics { character, has_pixel_mouse, .. } = self.graphics?;
        Some(PixelScreen { character, has_pixel_mouse })
    }

    fn update_graphics(&mut self) {
        let graphics = self.probe.graphics();
        if graphics != self.graphics {
            self.graphics = graphics;
            self.painter.set_graphics(graphics);
            self.set_graphics_modes();
        }
    }

    fn set_graphics_modes(&mut self) {
        self.mode_changes = self.graphics.map(modes::set_up_graphics).unwrap_or_default();
    }

    /// Leaves full-screen mode. It first waits for any reply that is on its way, which the shell
    /// would take for typing.
    fn give_back(&self) {
        let start = Instant::now();
        let must_end = || is_terminating() && start.elapsed() > LAST_REPLY_TIMEOUT;
        while self.requests.is_waiting() && modes::is_full_screen() && !has_hung_up() && !must_end()
        {
            thread::sleep(REPLY_CHECK_INTERVAL);
        }
        modes::restore();
    }

    pub fn copy(&mut self, text: &str) {
        let _ = execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text));
    }
}

#[cfg(unix)]
impl Terminal {
    /// Gives the terminal back and stops the shell's whole job, for Ctrl-Z.
    pub fn suspend(&mut self) {
        self.give_back();
        job_control::stop_process_group();
    }

    /// Gives the terminal back and stops this process, for SIGTSTP.
    pub fn stop(&mut self) {
        self.give_back();
        job_control::stop_process();
    }

    /// Enters full-screen mode again after a stop, once the program is in the foreground. Returns
    /// false if it is told to end first, as by `kill %1`.
    pub fn resume(&mut self) -> bool {
        while !job_control::is_in_foreground() {
            if is_terminating() {
                return false;
            }
            thread::sleep(job_control::FOREGROUND_CHECK_INTERVAL);
        }
        // Crossterm would not set raw mode again while it believes that the terminal is still in
        // it.
        modes::leave_raw_mode();
        let _ = modes::enter_full_screen(self.with_mouse);
        self.requests.clear();
        self.set_graphics_modes();
        self.redraw_all();
        true
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.give_back();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;
    use std::sync::mpsc;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    const IN_CHILD: &str = "GRIDWISE_TEST_PANIC";

    /// No input makes the program panic, so this test runs itself on a pty and panics there.
    #[test]
    fn a_panic_restores_the_terminal_before_its_message() {
        if env::var_os(IN_CHILD).is_some() {
            let (sender, _events) = mpsc::channel();
            let _terminal =
                Terminal::open(&Config::default(), Capabilities::detect(), &sender).unwrap();
            panic!("on purpose");
        }
        let mut command = CommandBuilder::new(env::current_exe().unwrap());
        command.args(["a_panic_restores_the_terminal", "--nocapture"]);
        command.env(IN_CHILD, "1");
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = String::new();
        pty.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();
        assert!(!child.wait().unwrap().success());
        let places = ["\x1b[?1049h", "\x1b[?1000l", "\x1b[?1049l", "\x1b[?25h", "on purpose"];
        assert!(places.map(|text| output.find(text).expect(text)).is_sorted(), "{output:?}");
        assert!(format!("{:?}", pty.master.get_termios().unwrap().local_flags).contains("ICANON"));
    }
}
