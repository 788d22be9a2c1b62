fn main() -> std::process::ExitCode {
    termkreep::run()
}
