//! Dialogues that need a fixed date or seeded boards from the menu.

use super::*;
use crate::games::{Kind, Mode};
use crate::modes::daily;
use crate::session::Arcade;
use crate::testing::{TODAY, arcade, code, date, won};

fn say(arcade: &mut Arcade, input: &str) -> String {
    let mut output = Vec::new();
    run(
        arcade,
        Destination::Menu,
        &mut input.as_bytes(),
        &mut output,
        false,
    )
    .unwrap();
    String::from_utf8(output).unwrap()
}

/// What to type to win a board.
fn answers(code: crate::play::Code) -> String {
    let play = won(code);
    let mut here = play.dealt().view().walker();
    let mut typed = String::from(if here.is_none() { "\n" } else { "" });
    for to in play
        .entries()
        .iter()
        .filter(|entry| entry.is_move())
        .filter_map(|entry| entry.cell())
    {
        typed += &match here {
            Some(from) => format!(
                "{}\n",
                crate::grid::Direction::between(from, to).unwrap().letters()
            ),
            None => format!("{to}\n"),
        };
        here = here.map(|_| to);
    }
    typed
}

#[test]
fn the_hoard_is_played_from_the_list_of_levels() {
    let folder = tempfile::tempdir().unwrap();
    let said = say(
        &mut arcade(folder.path()),
        "quest\nhunt 10\nhunt 1\n\nflag 0 0\n0 0\n1 1\nlook\ngive up\ngive up\nrewind\n",
    );
    for line in [
        "the levels are 1 to 9",
        "\n0 xx .. () () ()\n",
        "Take the cross off",
        "\nChests left: 4\n",
        "\nRow 1: the chest at 1.\n",
        "\nResult: lost\n",
    ] {
        assert!(said.contains(line), "no {line:?} in {said}");
    }
    assert_eq!(said.matches("Code: hunt-quest1-1-").count(), 2);
}

#[test]
fn look_and_give_up_do_not_count_as_nought_in_classic_mine_walker() {
    let folder = tempfile::tempdir().unwrap();
    let said = say(
        &mut arcade(folder.path()),
        "mines\nlook\ngive up\nlook\ngive up\n",
    );
    assert!(said.contains("You are at 0, 0. The cone is at"), "{said}");
    assert!(
        !said.contains("Move in Y") && !said.contains("Result:"),
        "{said}"
    );
}

#[test]
fn flag_marks_a_cell_which_then_refuses_the_step() {
    let folder = tempfile::tempdir().unwrap();
    let board = code(Kind::Mines, Mode::EASY, "a");
    let said = say(&mut arcade(folder.path()), &format!("{board}\nflag 7 5\n"));
    let rows: Vec<&str> = said.lines().filter(|line| line.len() == 10).collect();
    assert_eq!((&rows[7][5..6], &rows[17][5..6]), ("_", "F"));
}

#[test]
fn share_gives_the_command_and_retry_the_same_board_as_practice() {
    let folder = tempfile::tempdir().unwrap();
    let board = code(Kind::Duck, Mode::EASY, "a");
    let said = say(
        &mut arcade(folder.path()),
        &format!("{board}\n{}share\nretry\n", answers(board)),
    );
    assert!(
        said.contains(&format!("\nhuntcade play {board}\n")),
        "{said}"
    );
    assert!(
        said.contains(&format!(
            "Code: {board}\nLe-roy's Duck, No-guess, easy, Practice\n"
        )),
        "{said}"
    );
}

#[test]
fn recent_lists_games_to_resume_or_replay_and_a_replay_leads_back_to_the_menu() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = arcade(folder.path());
    let duck = code(Kind::Duck, Mode::EASY, "a");
    let mines = code(Kind::Mines, Mode::EASY, "a");
    say(&mut arcade, &format!("{duck}\n{}", answers(duck)));
    say(&mut arcade, &format!("{mines}\ns\n"));
    let said = say(
        &mut arcade,
        "recent\n2\nnext\nnext\nback\ndone\nreplay\ndone\nrecent\n1\n",
    );
    assert!(
        said.contains("1. Mine Walker, easy: 1 move made\n2. Le-roy's Duck, easy: won, flawless")
    );
    let (_, stepping) = said.split_once("Replay (next").unwrap();
    let moves: Vec<&str> = stepping
        .lines()
        .filter_map(|line| line.strip_prefix("Move ")?.get(..1))
        .collect();
    assert_eq!(moves[..3], ["1", "2", "1"]);
    assert_eq!(said.matches("Which game?").count(), 3);
    assert!(said.contains(&format!("Code: {mines}")) && said.contains("goes on where you left it"));
}

#[test]
fn the_daily_round_is_played_once_and_its_lines_are_left_to_print() {
    let folder = tempfile::tempdir().unwrap();

    let typed = Kind::ALL
        .map(|kind| answers(daily::code(date(TODAY), kind)))
        .concat();
    for games in [3, 0] {
        let mut arcade = arcade(folder.path());
        assert_eq!(
            say(&mut arcade, &format!("daily\n{typed}"))
                .matches("Result: won")
                .count(),
            games
        );
        assert!(arcade.exit_text.as_ref().unwrap().contains("Streak: 1 day"));
        assert!(say(&mut arcade, "stats\n").contains("Streak: 1 day"));
    }
}

#[test]
fn a_maybe_is_drawn_and_saved_refuses_nothing_and_undo_takes_back_marks_alone() {
    let folder = tempfile::tempdir().unwrap();
    let last_rows = |typed: &str| {
        let said = say(
            &mut arcade(folder.path()),
            &format!("quest\nhunt 1\n\n{typed}"),
        );
        let row =
            |start| said.lines().rfind(|line| line.starts_with(start)).unwrap()[2..7].to_owned();
        (row("0 "), row("1 "), said.contains("no mark to take back"))
    };
    assert_eq!(
        last_rows("flag 0 0\nmaybe 0 0\nundo\nmaybe 1 1\n"),
        ("xx ..".into(), ".. ??".into(), false)
    );
    assert_eq!(
        last_rows("1 1\nundo\nundo\n"),
        ("() ..".into(), ".. $$".into(), true)
    );
    let said = say(
        &mut arcade(folder.path()),
        &format!("{}\nmaybe 7 5\n", code(Kind::Mines, Mode::EASY, "a")),
    );
    assert!(said.contains("\n__203?____\n"), "{said}");
}

#[test]
fn declining_to_give_up_is_no_step_to_the_north() {
    let folder = tempfile::tempdir().unwrap();
    let said = say(
        &mut arcade(folder.path()),
        "duck\n3 3\ngive up\nn\ngive up\nhelp\nn\nlook\n",
    );
    assert!(
        said.contains("Le-roy is at 3, 3, with 10 steps left."),
        "{said}"
    );
}

#[test]
fn a_run_is_given_up_at_a_fork_only_after_a_yes() {
    let folder = tempfile::tempdir().unwrap();
    let arcade = &mut arcade(folder.path());
    let said = say(arcade, "expedition 3\ngive up\ngo\ngive up\nn\n");
    assert!(said.contains("You have not set out yet."));
    assert!(said.contains("Give up the whole run?") && !said.contains("Expedition: over"));
    assert!(say(arcade, "resume\ngive up\ny\n").contains("Expedition: over"));
}
