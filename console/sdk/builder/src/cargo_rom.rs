//! `cargo rom`: builds game.wasm. Any arguments go on to `cargo build`.

use pocket565_builder::{Profile, ROM, Report, cargo_build};
use std::process::ExitCode;
use std::{env, io, path::PathBuf};

fn main() -> ExitCode {
    build().unwrap_or_else(|error| {
        eprintln!("error: cannot build {ROM}: {error}");
        ExitCode::FAILURE
    })
}

fn build() -> io::Result<ExitCode> {
    // This program is in sdk/builder.
    let own_folder = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    let cart = own_folder.ancestors().nth(2).ok_or(io::Error::other("run this as `cargo rom`"))?;
    let mut cargo = cargo_build(cart, Profile::Release).args(env::args_os().skip(1)).spawn()?;
    let mut report = Report::read(cargo.stdout.take().expect("it is piped"));
    if cargo.wait()?.success() {
        if env::args_os().any(|word| word == "--help" || word == "-h") {
            return Ok(ExitCode::SUCCESS);
        }
        if report.must_repeat(cart, Profile::Release) {
            return build();
        }
        report.install(cart)?;
        Ok(ExitCode::SUCCESS)
    } else if report.lacks_target {
        Err(io::Error::other(Report::INSTALL_TARGET))
    } else {
        Ok(ExitCode::FAILURE)
    }
}
