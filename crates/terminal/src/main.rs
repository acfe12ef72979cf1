//! The `tanchi` program.

fn main() -> std::process::ExitCode {
    tanchi::run(&std::env::args_os().collect::<Vec<_>>())
}
