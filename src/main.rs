//! The `gridwhy` command.

fn main() -> std::process::ExitCode {
    gridwhy::cli::main()
}
