//! What players hold must open for good. The fixtures are only ever added to, never rewritten.

use std::fs;
use std::path::Path;

use crate::support::Home;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

fn fixture(name: &str) -> String {
    fs::read_to_string(Path::new(FIXTURES).join(name)).unwrap()
}

fn home_with_data(version: &str) -> Home {
    let home = Home::new();
    let mut folders = vec!["data".to_owned()];
    while let Some(folder) = folders.pop() {
        for file in fs::read_dir(format!("{FIXTURES}/{version}/{folder}"))
            .unwrap()
            .flatten()
        {
            let name = format!("{folder}/{}", file.file_name().display());
            if file.path().is_dir() {
                folders.push(name);
            } else {
                home.write(&name, fixture(&format!("{version}/{name}")));
            }
        }
    }
    home
}

fn json(text: &str) -> serde_json::Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn every_code_in_the_catalogue_deals_its_board() {
    let catalogue = fixture("v1/catalogue.txt");
    let entries: Vec<_> = catalogue
        .split("\n\n")
        .filter_map(|it| it.split_once('\n'))
        .collect();
    assert!(entries.len() >= 40);
    for (args, board) in entries {
        // The first daily round is gone, and its boards are reached by their codes.
        let code = board
            .lines()
            .next()
            .and_then(|line| line.strip_prefix("Code: "))
            .filter(|_| args.starts_with("daily"));
        let args = code.map_or(args.into(), |code| format!("play {code}"));
        // Classic Hunt's hidden kinds show only when dug.
        let digs = if board.contains("##") {
            "\n0 0\n0 1\n1 0\n1 1\n"
        } else {
            "\n"
        };
        let run = Home::new().run(&format!("{args} --reveal"), digs);
        let mut lines = run.out.lines();
        assert!(
            board.lines().all(|line| lines.any(|it| it == line)),
            "{args}:\n{}",
            run.out
        );
    }
}

#[test]
fn a_version_1_config_reads_whole() {
    let run = Home::with_config(&fixture("v1/config.toml")).run("config show", "");
    let wanted = fixture("v1/config.toml");
    let mut lines = run.out.lines();
    assert!(
        wanted.lines().all(|line| lines.any(|it| it == line)),
        "{}",
        run.out
    );
}

#[test]
fn version_1_records_read_whole() {
    let run = home_with_data("v1").run("stats --json", "");

    let (now, then) = (json(&run.out), json(&fixture("v1/stats.json")));
    assert_eq!(
        (&now["modes"], &now["daily"]["rounds"], run.err.as_str()),
        (&then["modes"], &1.into(), "")
    );
}

#[test]
fn version_1_games_resume_and_replay() {
    let home = home_with_data("v1");
    let resumed = home.run("resume", "");
    assert!(
        resumed.out.contains("goes on where you left it") && resumed.out.contains("\n____F_____\n")
    );
    for file in fs::read_dir(home.path("data/finished")).unwrap().flatten() {
        let id = file.path().file_stem().unwrap().display().to_string();
        let run = home.run(&format!("replay data/finished/{id}.txt"), "");
        assert!(
            fixture("v1/data/results.txt").contains(&format!("{id} {} ", run.after("Result: ")[0]))
        );
    }
    #[cfg(unix)]
    home.open("")
        .sees("Continue")
        .press("\x1b[A\r")
        .sees("‹  hard   ›");
}

#[test]
fn version_2_records_stars_and_runs_read_whole() {
    let run = home_with_data("v2").run("stats --json", "");
    let (now, then) = (json(&run.out), json(&fixture("v2/stats.json")));
    // New levels go at the end.
    assert_eq!(
        now["quest"].as_array().unwrap()[..18],
        then["quest"].as_array().unwrap()[..]
    );
    for key in ["modes", "expedition"] {
        assert_eq!(now[key], then[key], "{key}");
    }
    assert_eq!(run.err, "");
}

#[test]
fn version_2_games_and_runs_resume_and_replay() {
    let home = home_with_data("v2");
    assert!(home.run("play hunt --level 4", "\n").out.contains(" xx "));
    let run = home.run("play expedition-1-jdbyqygg", "\ngive up\ngive up\n");
    assert!(run.out.contains("goes on where you left it"), "{}", run.out);
    assert_eq!(
        (
            run.after("Stage: "),
            run.after("Lives: "),
            run.after("Purse: ")
        ),
        (vec!["5"], vec!["2"], vec!["300"])
    );
    for file in fs::read_dir(home.path("data/finished")).unwrap().flatten() {
        let id = file.path().file_stem().unwrap().display().to_string();
        let run = home.run(&format!("replay data/finished/{id}.txt"), "");
        assert!(
            fixture("v2/data/results.txt").contains(&format!("{id} {} ", run.after("Result: ")[0]))
        );
    }
}

#[test]
fn version_3_maybes_challenges_and_ranks_read_whole_and_go_on() {
    let home = home_with_data("v3");
    let run = home.run("stats --json", "");
    let (now, then) = (json(&run.out), json(&fixture("v3/stats.json")));
    for key in ["modes", "quest", "expedition", "ranks"] {
        assert_eq!(now[key], then[key], "{key}");
    }
    assert_eq!((&now["daily"]["rounds"], run.err.as_str()), (&1.into(), ""));
    assert!(home.run("play hunt --level 7", "\n").out.contains(" ?? "));
    let run = home.run("play expedition-rank2-2-cbg5ec9h", "");
    assert!(
        run.out.contains("The chain is 2, with 5 tips left."),
        "{}",
        run.out
    );
}

#[test]
fn version_4_marks_written_boards_and_rushes_read_whole_and_go_on() {
    let home = home_with_data("v4");
    let run = home.run("stats --json", "");
    let (now, then) = (json(&run.out), json(&fixture("v4/stats.json")));
    assert_eq!(
        (&now["rush"], &now["quest"], run.err.as_str()),
        (&then["rush"], &then["quest"], "")
    );
    home.write("boards.txt", fixture("v4/boards.txt"));
    assert!(home.run("play boards.txt", "").after("Code: ")[0].starts_with("hunt-board-"));
    for args in ["play boards.txt --board 3", "play mines-quest3-3-mmq9whcm"] {
        let run = home.run(args, "");
        assert!(
            run.out.contains("goes on where you left it") && run.err.is_empty(),
            "{args}: {}",
            run.out
        );
    }
    assert_eq!(
        home.run("play rush-3-h9nsnnjx", "").after("Score: "),
        ["300"]
    );
    assert_eq!(
        home.run("play expedition-3-mmq9whch", "").after("Lives: "),
        ["2"]
    );
    assert_eq!(home.run("replay", "").after("Result: "), ["won"]);
}

#[cfg(unix)]
#[test]
fn version_5_modes_and_skipped_lessons_read_whole() {
    let home = home_with_data("v5");
    home.write(
        "config.toml",
        "mines = { width = 20, height = 12, density = 0.15 }",
    );
    home.open("")
        .sees("Learn")
        .press("ll\r")
        .sees("‹  hard   ›");
    home.open("").sees("Learn").press("\r").sees("‹Quest›");
    home.open("rush --seed a").sees("Get ready");
}
