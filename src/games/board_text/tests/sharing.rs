//! A board goes to a share code and back, and a damaged code is refused.

use super::*;

#[test]
fn a_board_goes_to_a_share_code_and_back_through_a_chat() {
    for (kind, level) in levels() {
        let mut board = one(&sample(kind, level).unwrap().to_string());
        let bare = board.share_code().unwrap();
        assert!(bare.len() < 40 + board.size().area(), "{bare}");
        board.name("title", "Été: a walk");
        board.name("author", "李");
        let code = board.share_code().unwrap();
        let lines = Vec::from_iter(code.as_bytes().chunks(17).map(String::from_utf8_lossy));
        for sent in [
            code.to_uppercase(),
            format!("try it: {}\nand tell me", lines.join("\r\n> ")),
        ] {
            let found = read(&sent).unwrap();
            assert_eq!(found[0].to_string(), board.to_string());
        }
    }
}

#[test]
fn a_share_code_with_one_character_wrong_or_missing_is_refused() {
    let code = one(&format!("title: Five\n{FIVE}")).share_code().unwrap();
    for at in 0..code.len() {
        let others = ('0'..='9')
            .chain('a'..='z')
            .map(String::from)
            .chain([String::new()]);
        for other in others.filter(|it| *it != code[at..=at]) {
            let sent = format!("{}{other}{}", &code[..at], &code[at + 1..]);
            assert!(read(&sent).is_err(), "{sent}");
        }
    }
}
