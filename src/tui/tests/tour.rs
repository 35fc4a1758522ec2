//! A walk through every screen, for the tests that must see them all.

use super::*;
use crate::modes::Destination;

type Look<'a> = &'a mut dyn FnMut(&str, &mut Player);

/// Calls `look` on each screen, with its name.
pub fn tour(config: &str, look: impl FnMut(&str, &mut Player)) {
    tour_on(Capabilities::default(), config, look);
}

pub fn tour_on(terminal: Capabilities, config: &str, mut look: impl FnMut(&str, &mut Player)) {
    let (mut arcade, _folder) = arcade(config);
    let player = &mut Player::on(terminal, &mut arcade, Destination::Menu);
    look("menu", player);
    look("about", player.click("? help"));
    for part in [
        games_from_the_menu,
        daily_round,
        lessons,
        expedition,
        masters_and_rush,
        records_and_settings,
    ] {
        part(player.go_to_the_menu(), &mut look);
    }
}

fn games_from_the_menu(player: &mut Player, look: Look) {
    look(
        "game-page",
        player.click("Le-roy's Duck").sees("How to play"),
    );
    look(
        "duck-classic",
        player.enter().wake().enter().press("←").pause(),
    );
    player.choose(Kind::Hunt, "Classic");
    look("hunt-classic", player.enter().press("←").enter().pause());
    player.choose(Kind::Mines, "Classic");
    look("mines-classic", player.follow_a_tip().pause());
    let zigzag = "→↓←↓".repeat(5) + &"↑→".repeat(9);
    look("mines-lost", player.press(&zigzag).pause().sees("You lost"));

    player.go_to_the_menu().click("Mine Walker").press("→↓→→\n");
    look("mines-hard", player.follow_a_tip().ask_for_a_tip().pause());
    player
        .go_to_the_menu()
        .click("Treasure Hunt")
        .press("→↓→\n");
    look("hunt-no-guess", player.follow_a_tip().pause());
    look("hunt-won", player.win().pause());
    look("replay", player.click("v replay").press("→→").pause());
}

fn daily_round(player: &mut Player, look: Look) {
    look("lesson-offer", player.click("Daily").sees("new to you"));
    look("daily", player.skip_the_lessons().sees("Daily 1 of 3"));
    look("duck-tip", player.ask_for_a_tip().pause());
    look("duck-won", player.win().pause());
    look("mines-won", player.go_on().win().go_on().win().pause());
    look("round", player.go_on().sees("1 day"));
    look("share", player.click("c share"));
}

fn lessons(player: &mut Player, look: Look) {
    look("quest", player.open_the_map());
    look("lesson-duck", player.learn(Kind::Duck, 3));
    look("plan", player.press("↑↑ →"));
    look("guess", player.go_on().sees("You lost"));
    look("lesson-chests", player.learn(Kind::Hunt, 6));
    for _ in 0..8 {
        player.follow_a_tip();
    }
    look("hint", player.click("t tip").pause());
    look("chests", player.click("t more").pause());
    look("chests-lost", player.give_up());
    for (name, kind, level) in [
        ("fog", Kind::Duck, 7),
        ("fetch", Kind::Duck, 8),
        ("plots", Kind::Hunt, 7),
        ("signs", Kind::Hunt, 9),
        ("knight", Kind::Mines, 7),
        ("apart", Kind::Mines, 8),
    ] {
        look(name, player.learn(kind, level));
    }
    look("lesson-mines", player.learn(Kind::Mines, 3));
    player.win();
    for _ in 0..4 {
        player.go_on().wait(30_000).solve();
    }
}

fn expedition(player: &mut Player, look: Look) {
    look("fork", player.click("Expedition").sees("Path"));
    look("stage", player.click("Dare,"));
    look("stage-lost", player.give_up());
    player.go_on().go_on().solve().go_on().go_on().solve();
    look("camp", player.go_on().sees("Life"));
    player
        .click("Go on")
        .go_on()
        .give_up()
        .go_on()
        .go_on()
        .give_up();
    look("run-over", player.go_on().sees("board 5"));

    player
        .go_to_the_menu()
        .click("rank 1")
        .click("rank 2")
        .click("Expedition");
    look("outset", player.skip_the_lessons().sees("rank 3"));
    look("planned-fork", player.go_on());
    look(
        "best-plan",
        player.go_on().give_up().go_on().sees("best possible"),
    );
}

fn masters_and_rush(player: &mut Player, look: Look) {
    look(
        "masters",
        player.open_the_map().click("Masters").sees("Master 1"),
    );
    look(
        "rush-count",
        player.go_to_the_menu().click("Rush").sees("Get ready"),
    );
    look("rush", player.pass(3_000).pass(9_000));
    look("rush-flash", player.press("g").sees("-10 seconds"));
    look("rush-paused", player.pass(450).go_back().sees("Paused"));
    look(
        "rush-over",
        player
            .go_on()
            .pass(0)
            .pass(200_000)
            .pass(1_200)
            .sees("The rush is over"),
    );
}

fn records_and_settings(player: &mut Player, look: Look) {
    look("menu-later", player);
    look(
        "records",
        player.click("Records").click("Mines").sees("Best time"),
    );
    look("calendar", player.click("Daily"));
    look("runs", player.click("Expedition"));
    look("recent", player.click("Recent"));
    player.go_to_the_menu().click("Open a code or file");
    look("code", player.press("duck-easy").enter());
    player.go_to_the_menu().click("Settings");
    look("settings", player.press("↓"));
}
