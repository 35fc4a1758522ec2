//! A walk through every screen, for the tests that must see them all.

use super::*;

/// Calls `look` on each screen, with its name.
pub fn tour(config: &str, mut look: impl FnMut(&str, &mut Player)) {
    let (mut arcade, _folder) = arcade(config);
    let player = &mut Player::at_menu(&mut arcade);
    look("menu", player);
    look("about", player.press("?"));
    look("rules", player.press("\n\n").sees("How to play"));
    look("duck-classic", player.press("\n\n←…"));
    look("hunt-classic", player.press("⎋→\n\n\n←\n…"));
    look("mines-classic", player.press("⎋→\n\nn…"));
    look(
        "mines-lost",
        player
            .press(&"→↓←↓".repeat(5))
            .press(&"↑→".repeat(9))
            .press("…")
            .sees("You lost"),
    );
    look("mines-hard", player.press("⎋↓←←\n\nt\nt…"));

    player.press("⎋⎋").click("Daily round").press("\n");
    look("duck-tip", player.press("t\nt…"));
    look("duck-won", player.win().press("…"));
    look("hunt-fair", player.press("\n\nt\n…"));
    look("hunt-won", player.win().press("…"));
    look("replay", player.press("v→→…"));
    look("mines-won", player.press("⎋p").win().press("…"));
    look("round", player.press("p").sees("Streak: 1 day"));
    look("share", player.press("c"));
    look("quest", player.press("⎋⎋").click("Quest"));
    look("lesson-duck", player.press("↓↓\n"));
    look("pencil", player.press("↑↑ →"));
    look("gamble", player.press("\n…").sees("You lost"));
    look("lesson-hoard", player.press("⎋→↓↓↓\n"));
    look("hoard", player.press(&"t\n".repeat(8)).press("t…"));
    look("hoard-lost", player.press("g…g…").sees("You lost"));
    look("lesson-mines", player.press("⎋←↑\n"));
    player.win().press("…");
    look("fork", player.press("⎋⎋").click("Expedition"));
    look("stage", player.press("→\n"));
    look("stage-lost", player.press("g…g…"));
    player.press("\n…\n").solve().press("…\n…\n").solve();
    look("camp", player.press("…\n→").sees("A life: $"));
    look(
        "run-over",
        player
            .press("←\n…\ng…g…\n…\ng…g…\n→")
            .sees("Over at stage 5"),
    );
    look("menu-later", player.press("⎋"));
    look("records", player.click("Records").sees("normal"));
    look("calendar", player.press("⎋").click("Calendar").press("←"));
    look("recent", player.press("⎋").click("Recent games"));
    look(
        "code",
        player.press("⎋").click("Enter a code").press("duck-easy\n"),
    );
    look("settings", player.press("⎋").click("Settings").press("↓1"));
}
