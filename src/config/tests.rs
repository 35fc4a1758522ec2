//! Files as people write them, and changes written back.

use std::fs;

use proptest::prelude::*;

use super::*;
use crate::games::settings::Nudge;
use crate::games::{Kind, Mode, Setup};
use crate::testing::seeded;

fn config(text: &str) -> Config {
    parse(text, "c.toml").unwrap().config
}

fn error(text: &str) -> String {
    parse(text, "c.toml").unwrap_err().to_string()
}

fn mines(text: &str) -> u32 {
    config(text)
        .setup(Kind::Mines, Mode::Classic)
        .unwrap()
        .numbers
        .mines
}

#[test]
fn the_shipped_file_lists_every_key_at_its_default() {
    assert_eq!(config(write::TEMPLATE), Config::default());
    let lines = write::TEMPLATE
        .lines()
        .filter(|line| !line.starts_with('#') && line.contains(" = "));
    assert_eq!(lines.count(), Field::all().len() - 1);
    let parsed = parse(write::TEMPLATE, "c.toml").unwrap();
    assert!(!parsed.sets(Field::Theme) && !parsed.sets(Field::Ascii));
    assert!(
        write::TEMPLATE.contains("\n# theme = \"default\"")
            && write::TEMPLATE.contains("\n# ascii = false")
    );
    let (_, defaults) = write::TEMPLATE.split_once("# The defaults:").unwrap();
    for &action in Action::ALL {
        let names = Keymap::default()
            .keys(action)
            .iter()
            .map(|it| format!("{:?}", it.config_name()))
            .collect::<Vec<_>>();
        let value = if names.len() == 1 {
            names.concat()
        } else {
            format!("[{}]", names.join(", "))
        };
        assert!(
            defaults.contains(&format!(" {action} = {value}")),
            "{action}"
        );
    }
}

#[test]
fn the_wasd_example_works_once_uncommented() {
    let text = ["north", "west", "south", "east"]
        .iter()
        .fold(write::TEMPLATE.to_owned(), |text, name| {
            text.replace(&format!("\n# {name} ="), &format!("\n{name} ="))
        });
    assert_eq!(
        config(&text).keys.action(Key::Char('a')),
        Some(Action::West)
    );
}

#[test]
fn the_defaults_are_the_original_games() {
    for (&kind, &mode) in Kind::ALL
        .iter()
        .flat_map(|k| Mode::NAMED.iter().map(move |m| (k, m)))
    {
        assert_eq!(
            Config::default().setup(kind, mode),
            Ok(Setup::original(kind, mode))
        );
    }
}

#[test]
fn the_mine_count_is_exact() {
    for percent in 0..=90 {
        assert_eq!(mines(&format!("mines.density = 0.{percent:02}")), percent);
    }
    assert_eq!(
        mines("[mines]\nwidth = 30\nheight = 16\ndensity = 0.20625"),
        99
    );
}

#[test]
fn a_file_as_typed_reads_like_a_clean_one() {
    let clean =
        config("[mines]\nwidth = 12\ndensity = 0.15\n[display]\ntheme = 'mono'\nascii = true");
    let typed = [
        "[MINES]\r\nWidth = \"12\"\r\nDensity = \"15%\"\r\n[Display]\r\nTHEME = 'Mono'\r\nascii = \
         'TRUE'\r\n",
        "[mines]\nwidth=12.0\ndensity = 15% # more\n[display]\ntheme = mono\nascii = True",
        "mines = { width = ' 12', density = '0,15' }\ndisplay.theme = 'MONO'\ndisplay.ascii = true",
    ];
    typed
        .iter()
        .for_each(|text| assert_eq!(config(text), clean, "{text}"));
}

#[test]
fn an_error_names_the_file_line_key_and_way_out() {
    let cases = [
        (
            "[mines]\ndensity = 15",
            "line 2: mines.density is `15`; write 0.15 or \"15%\"",
        ),
        ("[mines]\ndensity = nan", "allowed: 0 to 0.9"),
        (
            "[duck]\n\nwidht = 3",
            "line 3: [duck] has no key `widht`: the nearest is `width`",
        ),
        (
            "[duck]\nheight = 1000000",
            "line 2: duck.height is `1000000`; allowed: a whole number from 2 to 100",
        ),
        ("[hunt]\npurse = 1.000", "hunt.purse is `1.000`"),
        (
            "[hunt]\npurse = 1\nPurse = 2",
            "line 3: hunt.purse is set on line 2 too",
        ),
        (
            "[mine]",
            "line 1: there is no table `mine`: the nearest is `mines`",
        ),
        ("density = 0.1", "belongs under a table, such as [mines]"),
        (
            "[mines]\nwidth = 2\nheight = 2\ndensity = 0.9",
            "line 4: mines.density is 0.90; allowed: at most 2 mines",
        ),
        ("[mines]\nwidth 3", "line 2: `width 3` is not valid TOML"),
        (
            "[display]\ntheme = 'colourblind'",
            "the nearest is `colorblind`",
        ),
        (
            "[keys]\nnroth = 'w'",
            "no action `nroth`: the nearest is `north`",
        ),
        (
            "[keys]\ntip = 'entr'",
            "keys.tip: there is no key `entr`: the nearest is `enter`",
        ),
        (
            "[keys]\ntip = 'F'",
            "line 2: keys.tip and keys.flag both use `f`",
        ),
        ("[keys]\ntip = 'Ctrl+C'", "Ctrl-C always quits"),
        ("[future]\n", "no table"),
        ("[mines]\rwidth = 3\r", "lines end in CR alone"),
        ("[mines]\nwidth\u{a0}= 3", "no-break space"),
        ("[mines]\nwidth =\u{a0}3", "no-break space"),
        ("[display]\ntheme = “mono”", "`“`, U+201C"),
        (
            "new = 1\nversion = 2",
            "line 2: this version is from a newer release",
        ),
    ];
    for (text, expected) in cases {
        assert!(
            error(text).starts_with("c.toml, line ") && error(text).contains(expected),
            "{}",
            error(text)
        );
    }
}

#[test]
fn an_empty_list_leaves_an_action_with_no_key() {
    let unbound = config("keys.tip = []");
    assert_eq!(unbound.keys.action(Key::Char('t')), None);
    assert_eq!(config(&unbound.to_toml()), unbound);
}

#[test]
fn custom_has_narrower_limits() {
    let parsed = parse("[duck]\nwidth = 31\n[mines]\ndensity = 0.351", "c.toml").unwrap();
    let refusal =
        |kind| parsed.limit_error(kind, &parsed.config.setup(kind, Mode::Custom).unwrap_err());
    assert_eq!(
        refusal(Kind::Duck).to_string(),
        "c.toml, line 2: duck.width is 31; allowed: 6 to 30 in custom mode"
    );
    assert!(
        refusal(Kind::Mines)
            .to_string()
            .contains("line 4: mines.density")
    );
}

#[test]
fn what_is_shown_reads_back_the_same() {
    let odd = config(
        "mines.density = '12.5%'\n[keys]\ntip = ['Ж', '\"', '#', 'F5']\nflag = 5\nquit = ['q', \
         'ctrl-c']",
    );
    assert_eq!(odd.keys.action(Key::typed('Ж')), Some(Action::Tip));
    assert_eq!(config(&odd.to_toml()), odd);
}

#[cfg(unix)]
#[test]
fn a_change_keeps_comments_order_case_line_ends_and_a_symlink() {
    let folder = tempfile::tempdir().unwrap();
    let (real, link) = (
        folder.path().join("real.toml"),
        folder.path().join("link.toml"),
    );
    fs::write(
        &real,
        "# mine\r\n[Mines]\r\nheight = 5\r\nWidth  = 8   # wide\r\n",
    )
    .unwrap();
    std::os::unix::fs::symlink(&real, &link).unwrap();
    let mut file = ConfigFile::load(Locator::user_file(link.clone())).unwrap();
    file.change(Field::find("mines", "width").unwrap(), "9".into())
        .unwrap();
    file.change(Field::Theme, "mono".into()).unwrap();
    file.save_changes().unwrap();
    let expected = "# mine\r\n[Mines]\r\nheight = 5\r\nWidth  = 9   # \
                    wide\r\n\r\n[display]\r\ntheme = \"mono\"\r\n";
    assert_eq!(fs::read_to_string(&real).unwrap(), expected);
    assert!(link.is_symlink());
}

#[test]
fn a_change_to_a_file_in_utf16_is_saved_and_no_letter_is_spoilt() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("config.toml");
    let utf16 = "\u{feff}# café\n[display]\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes);
    let (utf16, latin) = (Vec::from_iter(utf16), b"# caf\xe9\n[display]\n".to_vec());
    let changed = "# café\n[display]\ntheme = \"mono\"\n".into();
    for (bytes, wanted) in [(utf16, changed), (latin.clone(), latin)] {
        fs::write(&path, &bytes).unwrap();
        let mut file = ConfigFile::load(Locator::user_file(path.clone())).unwrap();
        file.change(Field::Theme, "mono".into()).unwrap();
        assert_eq!(file.save_changes().is_ok(), bytes != wanted);
        assert_eq!(fs::read(&path).unwrap(), wanted);
    }
}

#[test]
fn a_change_that_cannot_be_written_holds_for_the_run() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("config.toml");
    fs::write(&path, "[hunt]\n").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    let mut file = ConfigFile::load(Locator::user_file(path.clone())).unwrap();
    let purse = Field::find("hunt", "purse").unwrap();
    file.change(purse, file.settings().nudged(purse, Nudge::Down))
        .unwrap();
    assert!(file.save_changes().unwrap_err().contains("read-only"));
    file.reload().unwrap();
    assert_eq!(file.settings().get(purse), "950");
    assert_eq!(fs::read_to_string(&path).unwrap(), "[hunt]\n");
}

#[test]
fn a_change_is_saved_although_another_line_has_been_mistyped_meanwhile() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("config.toml");
    let mut file = ConfigFile::load(Locator::user_file(path.clone())).unwrap();
    fs::write(&path, "[mines]\nwidht = 12\n").unwrap();
    let purse = Field::find("hunt", "purse").unwrap();
    file.change(purse, "950".into()).unwrap();
    assert!(file.save_changes().is_ok() && file.is_chosen(purse));
    assert!(fs::read_to_string(&path).unwrap().contains("purse = 950"));
    fs::write(&path, "[hunt]\npurse = 700\n").unwrap();
    file.reload().unwrap();
    assert_eq!(file.settings().get(purse), "700");
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_text_is_a_config_or_a_printable_error(
        text in r#"(?s).*|\[(mines|keys|display)\]\n(width|density|tip|theme|"\\u001b") ?= ?["']?(\\u001b|.){0,6}["']?"#
    ) {
        if let Err(error) = parse(&text, "c.toml") {
            prop_assert!(!error.to_string().contains(char::is_control));
        }
    }
}

#[test]
fn a_change_goes_to_whichever_spelling_of_its_table_has_the_key() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("config.toml");
    let text = "[Display]\nmouse = false\n[display]\ntheme = \"default\"\n";
    fs::write(&path, text).unwrap();
    let mut file = ConfigFile::load(Locator::user_file(path.clone())).unwrap();
    file.change(Field::Theme, "mono".into()).unwrap();
    file.save_changes().unwrap();
    assert_eq!(
        fs::read_to_string(&path).unwrap(),
        text.replace("default", "mono")
    );
}
