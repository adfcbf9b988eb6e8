//! The `fuge` binary.

mod cli;
mod http;
mod lsp;

fn main() -> std::process::ExitCode {
    // Microsoft's onnxruntime builds send telemetry unless this is set before they load.
    // SAFETY: no other thread exists yet.
    unsafe { std::env::set_var("ORT_DISABLE_TELEMETRY", "1") };
    cli::run(cli::onnxruntime::find)
}
