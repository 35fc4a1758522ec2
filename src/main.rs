//! The `huntcade` program.

fn main() -> std::process::ExitCode {
    huntcade::run()
}
