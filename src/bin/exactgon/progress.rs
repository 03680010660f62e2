//! A sign of life on a terminal, during work that takes long enough to wonder about.

use std::io::{IsTerminal, Write, stderr};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

const QUIET: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(125);

/// Runs `work`, which must not print. The line is wiped before this returns.
pub fn during<T>(activity: &str, work: impl FnOnce() -> T) -> T {
    if !stderr().is_terminal() {
        return work();
    }
    std::thread::scope(|scope| {
        let (_working, done) = channel();
        // The work goes ahead whether or not there is a thread to report on it.
        let _ = std::thread::Builder::new().spawn_scoped(scope, move || spin(activity, &done));
        work()
    })
}

fn spin(activity: &str, done: &Receiver<()>) {
    let (start, mut width) = (Instant::now(), 0);
    for spoke in "|/-\\".chars().cycle() {
        let pause = if width == 0 { QUIET } else { TICK };
        if done.recv_timeout(pause) != Err(RecvTimeoutError::Timeout) {
            break;
        }
        let line = format!("{spoke} {activity}, {} s", start.elapsed().as_secs());
        width = line.len();
        let _ = write!(stderr(), "\r{line}");
    }
    if width > 0 {
        let _ = write!(stderr(), "\r{:width$}\r", "");
    }
}
