//! Running the program.

use std::process::{Command, Stdio};

pub struct Reply {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

pub fn program() -> Command {
    Command::new(env!("CARGO_BIN_EXE_exactgon"))
}

pub fn run(arguments: &[&str]) -> Reply {
    let output = program().args(arguments).stdin(Stdio::null()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap().trim_end().to_owned();
    let status = output.status.code().unwrap();
    Reply { status, stdout: text(output.stdout), stderr: text(output.stderr) }
}

/// What a run that must succeed prints.
pub fn printed(arguments: &[&str]) -> String {
    let reply = run(arguments);
    assert_eq!(reply.status, 0, "{}", reply.stderr);
    reply.stdout
}

/// The JSON report of a run that must succeed.
pub fn report(arguments: &[&str]) -> serde_json::Value {
    serde_json::from_str(&printed(arguments)).unwrap()
}

/// The message of a run that must be refused.
pub fn refusal(arguments: &[&str]) -> String {
    let reply = run(arguments);
    assert_eq!((reply.status, reply.stdout.as_str()), (2, ""), "{}", reply.stderr);
    reply.stderr
}
