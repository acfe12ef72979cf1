//! A scratch home, and running the program in it.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_tanchi");

pub(crate) struct Home(TempDir);

pub(crate) struct Ran {
    pub(crate) code: Option<i32>,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Home {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().expect("a temporary folder"))
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, text: &str) {
        std::fs::write(self.path(name), text).expect("a writable folder");
    }

    /// All that the program may see of the environment.
    pub(crate) fn environment(&self) -> Vec<(&'static str, String)> {
        // Windows' sockets don't work without it.
        let system = std::env::var("SystemRoot").map(|folder| ("SystemRoot", folder));
        let ours = [
            ("TANCHI_HOME", self.path("").display().to_string()),
            ("LANG", "C.UTF-8".into()),
            ("TERM", "xterm-256color".into()),
        ];
        ours.into_iter().chain(system).collect()
    }

    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command
            .args(arguments.split_whitespace())
            .current_dir(self.path(""))
            .env_clear()
            .envs(self.environment());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub(crate) fn run(&self, arguments: &str, input: &str) -> Ran {
        Ran::of(self.command(arguments), input)
    }

    /// The name and the score of every game in the hall of fame.
    pub(crate) fn scores(&self) -> Vec<(String, u64)> {
        let row = |row: &Value| Some((row["name"].as_str()?.to_owned(), row["score"].as_u64()?));
        self.run("scores --json", "")
            .json()
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(row)
            .collect()
    }

    /// A level whose first food is just ahead of the snake, two steps from a wall.
    pub(crate) fn with_snack(self) -> Self {
        self.write("snack.level", "########\n#XXH$.##\n#......#\n#......#\n#......#\n########\n");
        self
    }
}

impl Ran {
    pub(crate) fn of(mut command: Command, input: &str) -> Self {
        let mut child = command.spawn().expect("the program starts");
        // A program that refuses its flags never reads its input.
        let _ = child.stdin.take().map(|mut stdin| stdin.write_all(input.as_bytes()));
        let output = child.wait_with_output().expect("the program ends");
        let text = |bytes| String::from_utf8(bytes).expect("UTF-8");
        Self { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// The last line of output.
    #[track_caller]
    pub(crate) fn json(&self) -> Value {
        assert_eq!(self.code, Some(0), "{}", self.err);
        serde_json::from_str(self.out.lines().last().unwrap_or_default()).expect("a line of JSON")
    }

    #[track_caller]
    pub(crate) fn assert_fails(&self, code: i32, message: &str) {
        assert!(
            self.code == Some(code) && self.err.contains(message),
            "exit {:?}: {}",
            self.code,
            self.err
        );
    }
}
