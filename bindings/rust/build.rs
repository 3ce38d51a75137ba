//! Links libhmmseg statically: an installed one if pkg-config knows of it, or else one built
//! from the repository that holds this crate. `HMMSEG_FROM_SOURCE=1` skips the first.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const PACKAGE: &str = "hmmseg-static";

fn installed() -> Option<PathBuf> {
    println!("cargo::rerun-if-env-changed=HMMSEG_FROM_SOURCE");
    if env::var("HMMSEG_FROM_SOURCE").is_ok_and(|value| value == "1") {
        return None;
    }
    pkg_config::Config::new()
        .atleast_version(env!("CARGO_PKG_VERSION"))
        .cargo_metadata(false)
        .probe(PACKAGE)
        .ok()?;
    let libdir = PathBuf::from(pkg_config::get_variable(PACKAGE, "libdir").ok()?);
    watch(&libdir.join("libhmmseg.a"));
    Some(libdir)
}

fn from_source() -> PathBuf {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .find(|folder| folder.join("capi/hmmseg.h").exists())
        .expect("this copy of the crate lacks the C++ source: install hmmseg for pkg-config");
    let cmake = env::var_os("CMAKE").unwrap_or("cmake".into());
    assert!(
        Command::new(cmake).arg("--version").output().is_ok(),
        "building hmmseg needs CMake and a C++20 compiler: sudo apt-get install cmake make g++"
    );
    for input in ["CMakeLists.txt", "cmake", "core", "capi"] {
        watch(&root.join(input));
    }
    cmake::Config::new(root)
        .profile("Release")
        .define("CMAKE_CXX_FLAGS", env::var("CXXFLAGS").unwrap_or_default())
        .define("HMMSEG_BUILD_CLI", "OFF")
        .define("HMMSEG_BUILD_SQLITE", "OFF")
        .build_target("hmmseg_static")
        .build()
        .join("build/lib")
}

fn watch(path: &Path) {
    println!("cargo::rerun-if-changed={}", path.display());
}

fn main() {
    let libdir = installed().unwrap_or_else(from_source);
    println!("cargo::rustc-link-search=native={}", libdir.display());
    println!("cargo::rustc-link-lib=static=hmmseg");

    let description = fs::read_to_string(libdir.join(format!("pkgconfig/{PACKAGE}.pc")));
    let description = description.expect("the library's pkg-config file lies beside it");
    for line in description.lines() {
        if let Some(flags) = line.strip_prefix("system_libs=") {
            println!("cargo::rustc-flags={flags}");
        }
    }
}
