//! Nothing is lost.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Child;

use crate::support::{Home, NO_MINES, PROGRAM, bot, ended};

const GAME: &str = "play mines --seed saves";

/// Starts a game, makes `moves`, and returns once the last has been answered with a board.
fn begin(home: &Home, args: &str, moves: &[&str]) -> Child {
    let mut child = home.command(PROGRAM).args(args.split(' ')).spawn().unwrap();
    let typed: String = moves.iter().map(|step| format!("{step}\n")).collect();
    writeln!(child.stdin.as_mut().unwrap(), "{typed}help").unwrap();
    let lines = BufReader::new(child.stdout.as_mut().unwrap())
        .lines()
        .map(Result::unwrap);
    assert!(
        lines
            .filter(|line| line.starts_with("Type tip"))
            .nth(1)
            .is_some()
    );
    child
}

/// The moves that win `GAME` with no mines.
fn walk() -> Vec<&'static str> {
    let out = Home::with_config(NO_MINES).run(GAME, "").out;
    let rows = out
        .lines()
        .filter(|line| line.len() == 10 && line.contains('_'));
    let (row, col) = rows
        .enumerate()
        .find_map(|(row, line)| Some((row, line.find('^')?)))
        .unwrap();
    [vec!["s"; row], vec!["e"; col]].concat()
}

fn won(home: &Home) {
    assert_eq!(
        home.run(GAME, &(walk().join("\n") + "\n"))
            .after("Result: "),
        ["won"]
    );
}

#[test]
fn killed_at_any_move_a_game_resumes_there_and_is_counted_once() {
    let walk = walk();
    for made in 1..=walk.len() {
        let home = Home::with_config(NO_MINES);
        let mut child = begin(&home, GAME, &walk[..made]);
        child.kill().and_then(|()| child.wait()).unwrap();
        let resumed = home.run("resume", &(walk[made..].join("\n") + "\n"));
        assert_eq!(resumed.after("Move in X").len(), walk.len() - made);
        assert_eq!(home.played(), 1);
    }
}

#[test]
fn two_copies_at_once_keep_every_result() {
    let home = Home::new();
    std::thread::scope(|scope| {
        for copy in 0..4 {
            let home = &home;
            scope.spawn(move || {
                for game in 0..10 {
                    let args = [
                        "play",
                        "hunt",
                        "--mode",
                        "easy",
                        "--seed",
                        &format!("{copy} {game}"),
                    ];
                    assert_eq!(
                        bot::play(home.command(PROGRAM).args(args)).unwrap(),
                        ["won"]
                    );
                }
            });
        }
    });
    assert_eq!(home.played(), 40);
}

#[test]
fn a_second_copy_never_touches_the_first_ones_moves() {
    let (home, walk) = (Home::with_config(NO_MINES), walk());
    let mut first = begin(&home, GAME, &walk[..1]);
    assert_eq!(home.run("resume", "").code, 1);
    let second = home.run(GAME, &walk.join("\n"));
    assert!(second.code == 1 && second.err.contains("open in another window"));
    writeln!(first.stdin.take().unwrap(), "{}", walk[1..].join("\n")).unwrap();
    assert!(ended(first).status.success());
    assert_eq!(home.played(), 1);
}

#[cfg(unix)]
#[test]
fn on_a_full_disk_play_goes_on_with_one_notice_and_the_records_stay_whole() {
    let home = Home::with_config(NO_MINES);
    bot::play(home.command(PROGRAM).args(["play", "duck", "--seed", "1"])).unwrap();
    let before = home.read("data/results.txt");
    // With no room for a file to grow, every write fails as it does on a full disk.
    let script = format!("ulimit -f 0; exec \"$0\" {GAME}");
    let input = walk().join("\n") + "\ny\ns\n";
    let run = crate::support::finish(
        home.command("/bin/sh").args(["-c", &script, PROGRAM]),
        &input,
    );
    assert_eq!((run.code, run.after("Result: ")[0]), (0, "won"));
    assert_eq!(
        (
            run.err.lines().count(),
            run.err.matches("cannot save").count()
        ),
        (1, 1)
    );
    assert_eq!((home.read("data/results.txt"), home.played()), (before, 1));
}

#[test]
fn with_a_data_folder_that_cannot_be_made_play_goes_on_with_one_notice() {
    let home = Home::with_config(NO_MINES);
    home.write("data", "in the way");
    let run = home.run(GAME, &(walk().join("\n") + "\n"));
    assert_eq!(
        (run.code, run.after("Result: "), run.err.lines().count()),
        (0, vec!["won"], 1)
    );
}

#[test]
fn a_damaged_or_newer_file_is_named_and_left_and_the_game_waits_to_be_counted() {
    for text in ["\0\0 rubbish", "huntcade results 3\nwho knows\n"] {
        let home = Home::with_config(NO_MINES);
        home.write("data/results.txt", text);
        won(&home);
        assert!(home.run("stats", "").err.contains("results.txt, line 1"));
        assert_eq!(home.read("data/results.txt"), text);
        fs::remove_file(home.path("data/results.txt")).unwrap();
        assert_eq!(home.played(), 1);
    }
}

#[test]
fn a_damaged_save_is_named_and_left_and_an_earlier_one_resumes() {
    let home = Home::with_config(NO_MINES);
    home.run("play hunt --seed 1", "\n0 0\n");
    let name = format!(
        "data/playing/{}.1.txt",
        home.run(GAME, "s\n").after("Code: ")[0]
    );
    let whole = home.read(&name);
    for text in [
        whole.replace("game 4", "game 5"),
        whole.clone() + "move (9, 9)\n",
        "rubbish".into(),
    ] {
        home.write(&name, &text);
        let run = home.run("resume", "");
        assert!(run.after("Code: ")[0].starts_with("hunt") && run.err.contains(".1.txt, line "));
        won(&home);
        assert_eq!(home.read(&name), text);
    }
}

#[test]
fn a_replay_plays_as_people_save_it_and_a_bad_one_is_refused() {
    let home = Home::with_config(NO_MINES);
    won(&home);
    let text =
        fs::read_to_string(home.run("replay", "write\n").after("The replay is in ")[0]).unwrap();
    let retyped = format!(
        "\u{feff}\r\n{}",
        text.to_uppercase().replace('\n', " \r\n\r\n")
    );
    home.write("r.txt", retyped.trim_end());
    assert_eq!(home.run("replay r.txt", "").out, home.run("replay", "").out);

    let illegal = text.replacen("move (1, 0)", "move (5, 5)", 1);
    for (text, expected) in [
        (illegal, "r.txt, line 3: `move (5, 5)` is illegal"),
        (" ".repeat(10_000_001), "10 MB"),
    ] {
        home.write("r.txt", text);
        let run = home.run("replay r.txt", "");
        assert!(run.code == 2 && run.err.contains(expected), "{}", run.err);
    }
}

#[test]
fn a_board_whose_answer_a_friends_replay_showed_is_practice() {
    let [friend, home] = [0; 2].map(|_| Home::new());
    let play = |home: &Home| home.run("play duck --level 3 --seed 1", "give up\ngive up\n");
    let code = play(&friend).after("Code: ")[0].to_owned();
    home.write("r.txt", friend.read(&format!("data/finished/{code}.1.txt")));
    home.run("replay r.txt", "");
    play(&home);
    let is_practice = |home: &Home| home.read("data/results.txt").contains("practice");
    assert_eq!([&friend, &home].map(is_practice), [false, true]);
}

#[test]
fn a_replay_of_an_unfinished_game_keeps_its_secret() {
    let home = Home::new();
    let code = home.run("play hunt --seed 1", "tip\n").after("Code: ")[0].to_owned();
    let run = home.run(&format!("replay data/playing/{code}.1.txt"), "hidden\n");
    assert!(run.out.contains("not finished") && !run.out.contains("The location"));
}

#[test]
fn a_past_round_is_three_boards_of_practice() {
    let home = Home::new();
    let results = bot::play(
        home.command(PROGRAM)
            .args(["daily", "--date", "2020-02-24"]),
    );
    assert_eq!((results.unwrap().len(), home.played()), (3, 0));
}

#[test]
fn data_path_prints_the_folder() {
    let home = Home::new();
    assert_eq!(
        home.run("data path", "").out.trim_end(),
        home.path("data").display().to_string()
    );
}

#[cfg(unix)]
#[test]
fn a_signal_ends_plain_mode_as_it_ends_any_program_and_the_wait_is_on_the_clock() {
    use std::os::unix::process::ExitStatusExt;

    for signal in [2, 15] {
        let home = Home::new();
        let mut child = begin(&home, GAME, &[]);
        let _keyboard = child.stdin.take();
        let script = format!("sleep 2; kill -{signal} {}", child.id());
        home.command("/bin/sh")
            .args(["-c", &script])
            .status()
            .unwrap();
        assert_eq!(ended(child).status.signal(), Some(signal));
        assert_eq!(home.run("resume", "").code, 1);
        let files = fs::read_dir(home.path("data/playing")).unwrap().flatten();
        let save = String::from_iter(files.flat_map(|file| fs::read_to_string(file.path())));
        // That line is written only for a second or more.
        assert!(save.contains("\ntime "), "{save}");
    }
}

#[test]
fn a_piped_game_is_stored_only_if_a_folder_is_named() {
    let mut home = Home::with_config(NO_MINES);
    home.variables.retain(|(name, _)| *name != "HUNTCADE_DATA");
    won(&home);
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 1);
}

/// Runs the program with no right to write in the data folder, which root would have.
#[cfg(unix)]
fn run_read_only(home: &Home, args: &str, input: &str) -> crate::support::Run {
    use std::os::unix::fs::MetadataExt;
    use std::os::unix::process::CommandExt;

    let shell = |script: &str| {
        assert!(
            home.command("/bin/sh")
                .args(["-c", script, PROGRAM])
                .status()
                .unwrap()
                .success()
        )
    };
    shell("cp \"$0\" copy && chmod -R a+rX . && chmod -R a-w data");
    let mut command = home.command(home.path("copy").to_str().unwrap());
    if fs::metadata(home.path("copy")).unwrap().uid() == 0 {
        command.uid(65_534);
    }
    let run = crate::support::finish(command.args(args.split(' ')), input);
    shell("chmod -R u+w data");
    run
}

#[cfg(unix)]
#[test]
fn a_read_only_level_or_run_goes_on_as_it_stood_with_one_notice() {
    let home = Home::new();
    home.run("play hunt --level 1", "\nflag 0 0\n");
    home.run("expedition --seed a", &"path\ngive up\ngive up\n".repeat(2));
    for (args, line) in [
        ("play hunt --level 1", "0 xx "),
        ("expedition --seed a", "Lives: 1"),
    ] {
        let run = run_read_only(&home, args, "\n");
        assert_eq!((run.code, run.err.lines().count()), (0, 1), "{}", run.err);
        assert!(
            run.out.contains(line) && run.err.contains("cannot save"),
            "{}",
            run.out
        );
    }
}
