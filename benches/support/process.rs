//! What a child process costs.

use std::io;
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

/// One run of a command.
#[derive(Clone, Copy, Debug)]
pub struct Cost {
    pub status: ExitStatus,
    pub wall: Duration,
    /// User and system time, over all its threads. Where that is unknown, the wall time.
    pub cpu: Duration,
}

/// A command from words that spaces separate, as a peer is given on the command line.
pub fn command(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words);
    command
}

/// Runs a command to its end. Its output must not go to a pipe, since nothing reads it. No other
/// child may end meanwhile, or its CPU time is counted too.
pub fn measure(command: &mut Command) -> io::Result<Cost> {
    let (start, before) = (Instant::now(), children_cpu());
    let status = command.status().map_err(|error| {
        io::Error::new(error.kind(), format!("{}: {error}", command.get_program().display()))
    })?;
    let wall = start.elapsed();
    let cpu = children_cpu().zip(before).map_or(wall, |(after, before)| after - before);
    Ok(Cost { status, wall, cpu })
}

#[cfg(unix)]
fn children_cpu() -> Option<Duration> {
    cpu_of(nix::sys::resource::UsageWho::RUSAGE_CHILDREN)
}

/// The user and system time so far of this process, or of its children.
#[cfg(unix)]
pub fn cpu_of(who: nix::sys::resource::UsageWho) -> Option<Duration> {
    use nix::sys::time::TimeValLike;

    let usage = nix::sys::resource::getrusage(who).ok()?;
    let micros = (usage.user_time() + usage.system_time()).num_microseconds();
    Some(Duration::from_micros(micros.try_into().ok()?))
}

#[cfg(not(unix))]
fn children_cpu() -> Option<Duration> {
    None
}
