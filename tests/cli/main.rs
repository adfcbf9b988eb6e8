//! The command line, tested through transcripts.

mod accept;
mod annotate;
mod baseline;
mod check;
mod fix;
#[cfg(unix)]
mod interactive;
#[path = "../support/project.rs"]
mod project;
mod reports;
mod robustness;
mod words;

use std::fs::{self, File};
use std::process::{Command, Stdio};

use project::Project;

const WRONG: &str = "Das Arbeitzimmer ist hell.\n";
const RIGHT: &str = "Das Arbeitszimmer ist hell.\n";

/// The user's settings are in `.config/fuge`.
impl Project {
    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// Any program, in the project and without the tester's own settings.
    fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.path("")).stdin(Stdio::null()).env("LANG", "C");
        command.envs(["XDG_CONFIG_HOME", "APPDATA"].map(|name| (name, self.path(".config"))));
        for name in ["LC_ALL", "LC_MESSAGES", "NO_COLOR", "CLICOLOR_FORCE", "ORT_DYLIB_PATH"] {
            command.env_remove(name);
        }
        command
    }

    /// `[NAME=value] fuge [argument...] [< file]`.
    fn command(&self, line: &str) -> Command {
        let mut command = self.program(env!("CARGO_BIN_EXE_fuge"));
        let (variables, line) = line.split_once("fuge").unwrap();
        let (arguments, input) = line.split_once(" < ").map_or((line, None), |(line, file)| (line, Some(file)));
        command.envs(variables.split_whitespace().filter_map(|pair| pair.split_once('=')));
        command.args(arguments.split_whitespace());
        if let Some(file) = input {
            command.stdin(File::open(self.path(file)).unwrap());
        }
        command
    }

    fn stdout(&self, line: &str) -> String {
        String::from_utf8(self.command(line).output().unwrap().stdout).unwrap()
    }

    /// Runs each `$` line, which is a fuge command or `cat FILE`. Below it stand its output, its standard error after
    /// `!`, and an exit status other than 0 after `?`. `[..]` matches any part of a line, and `...` any lines.
    #[track_caller]
    fn transcript(&self, expected: &str) {
        let expected = expected.trim_start();
        let mut actual = String::new();
        for line in expected.lines().filter_map(|line| line.strip_prefix("$ ")) {
            actual += &format!("$ {line}\n");
            if let Some(file) = line.strip_prefix("cat ") {
                actual += &String::from_utf8_lossy(&self.read(file));
                continue;
            }
            let output = self.command(line).output().unwrap();
            actual += &String::from_utf8_lossy(&output.stdout);
            actual.extend(String::from_utf8_lossy(&output.stderr).lines().map(|line| format!("! {line}\n")));
            actual.extend(output.status.code().filter(|&code| code != 0).map(|code| format!("? {code}\n")));
            assert!(output.status.code().is_some(), "{line}: {}", output.status);
        }
        snapbox::Assert::new().normalize_paths(false).eq(actual, expected);
    }
}

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}
