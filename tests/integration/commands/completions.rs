//! The completion scripts, in the shells themselves.

use std::env;
use std::path::Path;
use std::process::Command;

use crate::support::program::{PROGRAM, run};

/// Command lines, each with what completes its last word.
const CASES: [(&str, &[&str]); 9] = [
    ("practice skys", &["skyscraper"]),
    ("techniques xy-", &["xy-chain", "xy-wing"]),
    ("hint --technique swor", &["swordfish"]),
    ("generate --technique swor", &["swordfish"]),
    ("play --technique swor", &["swordfish"]),
    ("solve --format p", &["pdf", "png"]),
    ("rate --format l", &["line", "log"]),
    ("hint --format s", &["svg"]),
    ("book --paper l", &["legal", "letter"]),
];

/// `script` has the program on its path, the folder of the packages' loaders as `$PACKAGING` and a
/// command line as `$LINE`. It prints the completions.
fn assert_completions(shell: &str, script: &str) {
    let home = tempfile::tempdir().unwrap();
    let folder = Path::new(PROGRAM).parent().unwrap().to_owned();
    let others = env::var_os("PATH").unwrap();
    let path = env::join_paths([folder].into_iter().chain(env::split_paths(&others))).unwrap();
    for (line, expected) in CASES {
        let mut command = Command::new(shell);
        command.args(["-c", script]).current_dir(&home).env("HOME", home.path());
        command
            .env("PATH", &path)
            .env("PACKAGING", concat!(env!("CARGO_MANIFEST_DIR"), "/config/package"));
        let output = command.env("LINE", format!("gridwise {line}")).output().unwrap();
        let text = String::from_utf8(output.stdout).unwrap();
        // fish follows a word with a tab and its description, and adds words that only contain what
        // was typed.
        let words = text.lines().filter_map(|line| line.split_whitespace().next());
        let typed = line.rsplit(' ').next().unwrap();
        let mut words: Vec<_> = words.filter(|word| word.starts_with(typed)).collect();
        words.sort_unstable();
        assert_eq!(words, expected, "{line}");
    }
}

#[test]
fn bash_completes_techniques_and_usable_formats() {
    let script = r#"
        source "$PACKAGING/gridwise.bash"
        COMP_WORDS=($LINE)
        COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        _gridwise gridwise "${COMP_WORDS[COMP_CWORD]}" "${COMP_WORDS[COMP_CWORD - 1]}"
        printf '%s\n' "${COMPREPLY[@]}""#;
    assert_completions("bash", script);
}

#[test]
#[ignore = "needs fish"]
fn fish_completes_techniques_and_usable_formats() {
    assert_completions("fish", "source $PACKAGING/gridwise.fish; complete --do-complete $LINE");
}

#[test]
fn the_zsh_script_lists_the_techniques_for_each_argument_that_takes_one() {
    let script = run(&["completions", "zsh"], "").stdout;
    let lists = script.lines().filter(|line| line.contains(" skyscraper "));
    assert_eq!(
        lists.count(),
        ["practice", "techniques", "hint", "generate", "play", "select", "book"].len()
    );
}
