//! Through a real OpenSSH server, with keys and configuration of its own, on 127.0.0.1 only.

use std::fs;
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Child, Command};
use std::thread::sleep;
use std::time::{Duration, Instant};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use tempfile::tempdir;

use super::images::assert_shows_the_givens;
use super::pty::{KITTY_TERMINAL, Pty, RIGHT, SIXEL_TERMINAL, command_for};
use crate::support::program::PROGRAM;
use crate::support::puzzles::W;
use crate::support::reference;

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(30);
    while !holds() {
        assert!(Instant::now() < deadline, "{what} never happened");
        sleep(Duration::from_millis(10));
    }
}

/// Starts a server, and writes `client`, a configuration in which the host `test` leads to it.
fn serve(folder: &Path) -> Server {
    let at = folder.display();
    for key in ["host-key", "user-key"] {
        let mut keygen = Command::new("ssh-keygen");
        keygen.args(["-q", "-t", "ed25519", "-N", "", "-f"]).arg(folder.join(key));
        assert!(keygen.status().expect("OpenSSH is not installed").success());
    }
    let port = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap().local_addr().unwrap().port();
    let write = |name: &str, text: String| fs::write(folder.join(name), text).unwrap();
    write(
        "server",
        format!(
            "ListenAddress 127.0.0.1:{port}\nHostKey {at}/host-key\nPidFile none\n\
             AuthorizedKeysFile {at}/user-key.pub\nAuthenticationMethods publickey\n\
             StrictModes no\nUsePAM no\nPermitUserRC no\nLogLevel FATAL\n"
        ),
    );
    write(
        "client",
        format!(
            "Host test\nHostName 127.0.0.1\nPort {port}\nIdentityFile {at}/user-key\n\
             IdentitiesOnly yes\nIdentityAgent none\nBatchMode yes\nLogLevel ERROR\n\
             UserKnownHostsFile {at}/known-hosts\nStrictHostKeyChecking accept-new\n"
        ),
    );
    // The remote command, which keeps away from the user's own games and tells its process id.
    let env = format!("env -i HOME='{at}' LANG=C.UTF-8 TERM=\"$TERM\"");
    write("gridwise", format!("#!/bin/sh\necho $$ > '{at}/pid'\nexec {env} '{PROGRAM}' \"$@\"\n"));
    fs::set_permissions(folder.join("gridwise"), fs::Permissions::from_mode(0o755)).unwrap();
    // Run by root, sshd insists on this folder, which its service would have made.
    let _ = fs::create_dir("/run/sshd");
    let sshd =
        Command::new("/usr/sbin/sshd").args(["-D", "-e", "-f"]).arg(folder.join("server")).spawn();
    let server = Server(sshd.expect("OpenSSH's server is not installed"));
    eventually("sshd's start", || TcpStream::connect((Ipv4Addr::LOCALHOST, port)).is_ok());
    server
}

fn is_running(pid: Pid) -> bool {
    // An orphan stays a zombie where the first process reaps none, as in many containers.
    let stat = fs::read_to_string(format!("/proc/{pid}/stat")).unwrap_or_default();
    kill(pid, None).is_ok() && !stat.contains(") Z ")
}

#[test]
#[ignore = "needs an OpenSSH server"]
fn a_game_survives_a_dropped_connection() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    let _server = serve(folder);
    let remote = format!("{}/gridwise", folder.display());
    let run = |args: &[&str]| {
        let mut ssh = Command::new("ssh");
        ssh.current_dir(folder).args(["-F", "client", "test", &remote]).args(args).output().unwrap()
    };
    let connect = |args: &[&str]| {
        let args = [&["-F", "client", "-tt", "test", &remote], args].concat();
        let mut pty = Pty::spawn(command_for("ssh", folder, &args), 80, 24);
        pty.wait_for_frame(0);
        pty
    };

    let generated = run(&["generate"]);
    assert!(generated.status.success(), "{generated:?}");
    assert_eq!(reference::count(String::from_utf8_lossy(&generated.stdout).trim(), 2), 1);
    assert!(String::from_utf8_lossy(&run(&[]).stderr).contains("ssh -t"));

    let mut pty = connect(&["play", W]);
    pty.press(&format!("{RIGHT}{RIGHT}4{RIGHT}n26n"));
    let board = |pty: &Pty| pty.screen().rows(0, 56).take(22).collect::<Vec<_>>();
    let shown = board(&pty);
    assert_eq!(&pty.grid()[..4], "534.");
    let pid =
        Pid::from_raw(fs::read_to_string(folder.join("pid")).unwrap().trim().parse().unwrap());
    pty.signal(Signal::SIGKILL);
    eventually("the program's end", || !is_running(pid));

    let mut pty = connect(&[]);
    assert_eq!(board(&pty), shown);
    pty.press("uuu");
    assert_eq!(pty.grid(), W);
    pty.quit();
}

#[test]
#[ignore = "needs an OpenSSH server"]
fn the_board_is_an_image_by_either_protocol() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    let _server = serve(folder);
    let remote = format!("{}/gridwise", folder.display());
    for replies in [KITTY_TERMINAL, SIXEL_TERMINAL] {
        let args = ["-F", "client", "-tt", "test", &remote, "play", W];
        let mut pty = Pty::spawn(command_for("ssh", folder, &args), 80, 24);
        pty.wait_for_images(replies);
        pty.press_with_images(".");
        assert_shows_the_givens(&pty);
        pty.quit();
    }
}
