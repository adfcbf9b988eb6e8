//! Finds the onnxruntime library. A library runs as the user, so the working folder and a project's settings, which
//! may come from anyone, have no say.

use std::env;
use std::path::{Path, PathBuf};

/// `ORT_DYLIB_PATH` if it is set, where an empty value asks for the built-in engine; else a library beside the
/// executable, or in the Python environment that holds it.
pub fn find() -> Option<PathBuf> {
    if let Some(path) = env::var_os("ORT_DYLIB_PATH") {
        return (!path.is_empty()).then(|| path.into());
    }
    // pipx and uv link to the executable from elsewhere.
    let executable = env::current_exe().and_then(std::fs::canonicalize).ok()?;
    let folder = executable.parent()?;
    library_in(folder).or_else(|| {
        let environment = folder.parent().filter(|_| folder.ends_with("bin") || folder.ends_with("Scripts"))?;
        site_packages(environment).find_map(|packages| library_in(&packages.join("onnxruntime").join("capi")))
    })
}

fn site_packages(environment: &Path) -> impl Iterator<Item = PathBuf> {
    let pythons = ["lib", "lib64"].into_iter().flat_map(|lib| entries(&environment.join(lib), "python"));
    // Windows has `Lib`, or nothing after `pip install --user`, in place of `lib/python3.x`.
    let folders = pythons.chain([environment.join("Lib"), environment.to_owned()]);
    folders.flat_map(|folder| ["site-packages", "dist-packages"].map(|name| folder.join(name)))
}

/// Wheels put the version into the name: `libonnxruntime.so.1.24.2`, `libonnxruntime.1.24.2.dylib`.
fn library_in(folder: &Path) -> Option<PathBuf> {
    let prefix = match env::consts::OS {
        "windows" => "onnxruntime.dll",
        "macos" => "libonnxruntime.",
        _ => "libonnxruntime.so",
    };
    entries(folder, prefix).into_iter().find(|path| path.is_file())
}

fn entries(folder: &Path, prefix: &str) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let matching = entries.filter(|entry| entry.file_name().to_str().is_some_and(|name| name.starts_with(prefix)));
    let mut paths: Vec<_> = matching.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}
