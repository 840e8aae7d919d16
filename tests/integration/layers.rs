//! The modules form layers: each imports only from those below it.
//!
//! Imports are read from `use` declarations, which is how this project names other modules.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// The program's top modules, lowest first. Each may import only those before it.
const PROGRAM_LAYERS: [&str; 10] =
    ["config", "drawing", "method", "game", "store", "print", "spec", "export", "tui", "cli"];

/// A module's path from the crate's root, such as `["tui", "canvas"]`.
type Module = Vec<String>;

/// Each module that has a file, with the paths that it imports.
fn imports() -> BTreeMap<Module, Vec<Module>> {
    let mut imports = BTreeMap::new();
    read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut imports);
    imports
}

fn read_folder(folder: &Path, parent: &[String], imports: &mut BTreeMap<Module, Vec<Module>>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let module = if name == "mod" { parent.to_vec() } else { [parent, &[name]].concat() };
        if path.is_dir() {
            read_folder(&path, &module, imports);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let paths = used_paths(&fs::read_to_string(&path).unwrap());
            imports
                .insert(module.clone(), paths.iter().map(|used| resolve(used, &module)).collect());
        }
    }
}

/// The paths in a file's `use` declarations. Indented ones are left out: they are local or in tests.
fn used_paths(source: &str) -> Vec<String> {
    let declarations =
        ["\nuse ", "\npub use "].into_iter().flat_map(|start| source.split(start).skip(1));
    let mut paths = Vec::new();
    for declaration in declarations.map(|rest| rest.split(';').next().unwrap()) {
        let (prefix, list) = declaration.split_once('{').unwrap_or((declaration, ""));
        let names = list.trim_end_matches('}').split(',');
        paths.extend(names.map(|name| format!("{prefix}{}", name.trim())));
    }
    paths
}

/// Makes a path absolute. A path into another crate becomes one that no module has.
fn resolve(path: &str, from: &Module) -> Module {
    let mut resolved = from.clone();
    for segment in path.split("::") {
        match segment {
            "crate" => resolved.clear(),
            "super" => drop(resolved.pop()),
            name => resolved.push(name.to_owned()),
        }
    }
    resolved
}

/// Fails if imports lead in a circle. It removes modules that import nothing until none is left.
fn assert_no_circle(mut graph: BTreeMap<Module, BTreeSet<Module>>) {
    while !graph.is_empty() {
        let before = graph.clone();
        graph.retain(|_, used| used.iter().any(|module| before.contains_key(module)));
        let names: Vec<_> = graph.keys().map(|module| module.join("::")).collect();
        assert!(graph.len() < before.len(), "there is an import circle among {names:#?}");
    }
}

#[test]
fn the_programs_modules_import_only_from_lower_layers() {
    let layer = |module: &Module| PROGRAM_LAYERS.iter().position(|name| *name == module[0]);
    for (module, paths) in imports() {
        let is_library = ["lib", "board", "engine", "formats", "general", "variants"]
            .contains(&module[0].as_str());
        if is_library || ["main", "release_1", "release_2"].contains(&module[0].as_str()) {
            continue;
        }
        assert!(layer(&module).is_some(), "{} has no layer", module[0]);
        for path in paths {
            assert!(layer(&path) <= layer(&module), "{module:?} imports {path:?}");
        }
    }
}

#[test]
fn no_imports_in_tui_lead_in_a_circle() {
    let imports = imports();
    let mut between_files = BTreeMap::<_, BTreeSet<_>>::new();
    // Here a module stands for all that is inside it, so that two folders can't import each other.
    let mut between_siblings = between_files.clone();
    for (module, paths) in imports.iter().filter(|(module, _)| module[0] == "tui") {
        for path in paths {
            let mut prefixes = (1..=path.len()).rev().map(|length| &path[..length]);
            let file = prefixes.find(|prefix| imports.contains_key(*prefix)).unwrap();
            if file != module {
                between_files.entry(module.clone()).or_default().insert(file.to_vec());
            }
            if let Some(depth) = module.iter().zip(file).position(|(ours, theirs)| ours != theirs) {
                let (ours, theirs) = (module[..=depth].to_vec(), file[..=depth].to_vec());
                between_siblings.entry(ours).or_default().insert(theirs);
            }
        }
    }
    assert!(between_files.len() > 20, "the imports were not found");
    assert_no_circle(between_files);
    assert_no_circle(between_siblings);
}

#[test]
fn the_screens_do_not_import_each_other() {
    let screen = |module: &Module| match &module[..] {
        [tui, screens, name, ..] if tui == "tui" && screens == "screens" => Some(name.clone()),
        _ => None,
    };
    for (module, paths) in imports().iter().filter(|(module, _)| screen(module).is_some()) {
        for path in paths.iter().filter(|path| screen(path).is_some()) {
            assert_eq!(screen(path), screen(module), "{module:?} imports {path:?}");
        }
    }
}
