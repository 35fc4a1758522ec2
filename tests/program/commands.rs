//! Arguments, exit codes and the config's lookup.

use crate::support::{Home, PROGRAM};

#[test]
fn a_wrong_argument_code_or_config_exits_2_and_says_what_is_allowed() {
    let home = Home::new();
    home.write("bad.toml", "[mines]\n\ndensity = 15\n");
    home.write("wide.toml", "[hunt]\nwidth = 31\n");
    home.write("huge.toml", "#".repeat(1_000_001));
    let cases = [
        ("play duk", "the nearest is `duck`"),
        ("duck", "use 'huntcade play duck'"),
        ("play", "duck, hunt and mines"),
        ("play duck easy", "--mode easy"),
        (
            "play duck --mode brutal",
            "classic, easy, normal, hard, custom",
        ),
        ("play duck-easy-1-00000001", "mistyped"),
        ("play duck-easy-7-00000000", "newer release"),
        (
            "--config bad.toml",
            "bad.toml, line 3: mines.density is `15`; write 0.15 or \"15%\"",
        ),
        (
            "--config wide.toml play hunt --mode custom",
            "line 2: hunt.width is 31; allowed: 6 to 30",
        ),
        ("--config huge.toml config show", "limit of 1 MB"),
        (
            "--config absent.toml config show",
            "absent.toml: cannot read it",
        ),
        ("daily --date 9999-01-01", "still to come"),
        ("daily --date yesterday", "YYYY-MM-DD"),
        ("replay absent.txt", "absent.txt"),
    ];
    for (args, expected) in cases {
        let run = home.run(args, "");
        assert_eq!((run.code, run.out.as_str()), (2, ""), "{args}");
        assert!(run.err.contains(expected), "{args}: {}", run.err);
    }
    assert_eq!(
        [home.run("resume", "").code, home.run("replay", "").code],
        [1, 1]
    );
}

#[test]
fn a_players_text_never_reaches_the_terminal_as_an_escape() {
    let home = Home::new();
    home.write("c.toml", "[display]\ntheme = \"\\u001b[2J\"\n");
    let forms = [
        "@",
        "--@",
        "play @",
        "play a-@",
        "play duck --seed @",
        "play duck --mode @",
        "--config @",
    ];
    let more = [
        "--config @ config path",
        "--config c.toml",
        "daily --date @",
        "replay @",
        "play mines --seed 1",
        "",
    ];
    for form in forms.into_iter().chain(more) {
        let run = home.run(&form.replace('@', "\x1b]0;x\x07\u{9b}"), "\x1b[2J\n");
        let said = run.out + &run.err;
        assert!(
            !said.is_empty() && !said.contains(['\x1b', '\x07', '\u{9b}']),
            "{form}: {said:?}"
        );
    }
}

#[cfg(unix)]
#[test]
fn the_config_is_the_first_of_flag_variable_folder_and_user() {
    let mut home = Home::new();
    let width = |home: &Home, args| home.run(args, "").after("width = ")[0].to_owned();
    assert_eq!(width(&home, "config show"), "10");
    home.write(".config/huntcade/config.toml", "duck.width = 11");
    home.write("config.toml", "[server]\nport = 1");
    assert_eq!(width(&home, "config show"), "11");
    assert!(
        home.run("config path", "")
            .out
            .contains("./config.toml is passed over")
    );
    home.write("config.toml", "duck.width = 12");
    assert_eq!(width(&home, "config show"), "12");
    home.write("variable.toml", "duck.width = 13");
    home.variables
        .push(("HUNTCADE_CONFIG", "variable.toml".into()));
    assert_eq!(width(&home, "config show"), "13");
    home.write("flag.toml", "duck.width = 14");
    assert_eq!(width(&home, "config show --config flag.toml"), "14");
}

#[test]
fn a_config_reads_the_same_however_an_editor_saved_it() {
    let (home, text) = (Home::new(), "[mines]\r\nwidth = 7\r\n");
    let utf16 = format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for bytes in [
        format!("\u{feff}{text}").into_bytes(),
        [b"# caf\xe9\r\n", text.as_bytes()].concat(),
        utf16,
    ] {
        home.write("config.toml", bytes);
        assert_eq!(
            home.run("config show", "").after("width = "),
            ["10", "10", "7"]
        );
    }
}

#[cfg(unix)]
#[test]
fn a_config_that_is_a_pipe_holds_for_every_game() {
    let home = Home::new();
    let script =
        "echo 'mines.width = 7' | \"$0\" --config /dev/fd/3 play mines --seed 1 3<&0 </dev/null";
    let run = crate::support::finish(home.command("/bin/sh").args(["-c", script, PROGRAM]), "");
    assert!(
        run.after("Code: ")[0].starts_with("mines-classic-1-7x10-"),
        "{}",
        run.out
    );
}

#[test]
fn init_writes_the_commented_file_and_never_over_one() {
    let home = Home::new();
    assert_eq!(home.run("config init --config new/c.toml", "").code, 0);
    assert_eq!(home.read("new/c.toml"), include_str!("../../config.toml"));
    home.write("new/c.toml", "# mine");
    assert_eq!(home.run("config init --config new/c.toml", "").code, 1);
    assert_eq!(home.read("new/c.toml"), "# mine");
}

#[test]
fn the_man_page_and_completions_know_the_commands() {
    for args in [
        "man",
        "completions bash",
        "completions zsh",
        "completions fish",
    ] {
        let out = Home::new().run(args, "").out;
        assert!(
            ["daily", "seed", "reveal"]
                .iter()
                .all(|word| out.contains(word)),
            "{args}"
        );
    }
}

#[test]
fn the_man_page_names_its_files_and_variables_and_levels_and_ranks_complete_as_numbers() {
    let page = Home::new().run("man", "").out;
    let title = concat!(".TH huntcade 6 \"\" \"huntcade ", env!("CARGO_PKG_VERSION"));
    for part in [
        title,
        ".SH FILES",
        ".SH ENVIRONMENT",
        "XDG_DATA_HOME",
        "XDG_CONFIG_HOME",
    ] {
        assert!(page.contains(part), "{part}: {page}");
    }
    let script = Home::new().run("completions bash", "").out;
    assert!(script.contains("-W \"1 2 3 4 5 6 7 8 9\"") && script.contains("-W \"1 2 3\""));
}

#[test]
fn a_closed_pipe_is_a_quiet_exit() {
    for args in [
        "play duck --seed 1",
        "stats",
        "man",
        "completions bash",
        "config show",
    ] {
        let (home, (reader, writer)) = (Home::new(), std::io::pipe().unwrap());
        drop(reader);
        let output = home
            .command(PROGRAM)
            .args(args.split(' '))
            .stdout(writer)
            .output()
            .unwrap();
        assert_eq!(
            (output.status.code(), output.stderr),
            (Some(0), vec![]),
            "{args}"
        );
    }
}

#[test]
fn a_wrong_level_or_run_code_exits_2_and_says_what_is_allowed() {
    for (args, advice) in [
        ("play duck --level 10", "1 to 9"),
        ("play duck --level -1", "1 to 9"),
        ("play duck --level 2 --mode easy", "1 to 9"),
        ("play duck --mode easy --level 2", "1 to 9"),
        ("play expedition-1-mmq9whcx", "check character"),
        ("play expedition-4-mmq9whcd", "upgrade"),
    ] {
        let run = Home::new().run(args, "");
        assert!(
            run.code == 2 && run.err.contains(advice),
            "{args}: {}",
            run.err
        );
    }
}

#[test]
fn a_long_or_reversing_text_is_cut_short_and_spelt_out() {
    for form in [
        "play duck --level @",
        "replay @",
        "play @",
        "@",
        "--@",
        "--config @",
        "daily --date @",
    ] {
        let run = Home::new().run(
            &form.replace('@', &format!("a\u{202e}{}", "b".repeat(20_000))),
            "",
        );
        assert!(
            run.code == 2 && run.err.len() < 1_000 && run.err.contains(r"a\u{202e}"),
            "{form}: {}",
            run.err
        );
    }
}

#[test]
fn a_command_whose_dashes_a_chat_has_rewritten_plays() {
    let codes = |args| Home::new().run(args, "").after("Code: ").concat();
    for args in ["daily —date 2026-01-20", "daily –date 2026–01–20"] {
        assert_eq!(codes(args), codes("daily --date 2026-01-20"));
        assert!(codes(args).starts_with("duck-quest3-2-"));
    }
}
