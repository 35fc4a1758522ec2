//! Text as people write it reads as the board that they meant, or gets its cause.

use super::*;

#[test]
fn a_file_as_people_save_it_reads_as_a_clean_one() {
    let signs = "huntcade hunt 1\ntitle: 7\n. o . ↙\n. . . o\no . . .\n. . o .\n";
    for clean in [
        QUEENS,
        DUCK,
        signs,
        "huntcade mines 1\ntwists: knight, apart\nS . . *\n. . . I\n",
    ] {
        let forms = [
            format!("\u{feff}{}", clean.replace('\n', "\r\n")),
            clean.replace('\n', "\r"),
            clean.replace('\n', " \t\n\n  "),
            clean.to_uppercase(),
            clean.replace("hunt 1", "Chests 1"),
            clean.to_lowercase().replace('↙', "sw"),
            clean.trim_end().replace(". .", ".."),
        ];
        for form in forms {
            assert_eq!(one(&form), one(clean), "{form:?}");
        }
    }
    for form in [
        "1 1 2 2\n1 1 2 2\n3 3 2 2\n3 3 4 4",
        "z,z,0,0\nZ, Z, 0, 0\nq,q,0,0\nqq77",
    ] {
        assert_eq!(one(form), one(QUEENS));
    }
    let numbered: String = (1..=11)
        .map(|row| format!("{row} ").repeat(11) + "\n")
        .collect();
    assert_eq!(
        one(&numbered).plots.unwrap()[crate::grid::Pos::new(10, 10)],
        'K'
    );
    assert_eq!(
        read(&format!("{QUEENS}\n\n{QUEENS}{DUCK}{DUCK}"))
            .unwrap()
            .len(),
        4
    );
}

#[test]
fn a_bad_file_gets_its_line_and_its_cause() {
    for (text, wanted) in [
        ("", "line 1: there is no board"),
        ("AAB\nAB\nCCC", "line 2: this row has 2 cells"),
        (
            "\nAAB\nABB\n\nAB\nAB",
            "line 2: a board of chests is square",
        ),
        ("* . .\n. . *", "lacks a start, S, and an ice cream"),
        (
            "Queens\nAABB\nAABB\nCCBB\nCCDD\nCCD",
            "line 6: this row has 3 cells",
        ),
        (
            "AAB\nAABB\nAABB\nCCBB\nCCDD",
            "line 1: this row has 3 cells",
        ),
        (
            "huntcade duck 1\nL . . B\n. . x .",
            "line 3: `x` is not a cell",
        ),
        (
            "huntcade duck 1\nL . . B\nzzzz\n. . . .",
            "line 3: `z` is not a cell",
        ),
        (
            "huntcade mines 1\nS . . I\n. 💣 💣 .",
            "line 3: `💣` is not a cell",
        ),
        (
            "huntcade duck 1\nL . . B\n. . . .  <- note the wall",
            "line 3: `<` is not a cell",
        ),
        (
            "huntcade duck 1\nL . . B\nstep: 4",
            "line 3: there is no setting",
        ),
        ("AAB\nABB", "line 1: a board of chests is square"),
        (
            ". . L\n. B .",
            "line 1: if this is a board of Le-roy's Duck, it needs the first line",
        ),
        (
            "huntcade duck 2\nLB",
            "line 1: version 2 is from a newer release",
        ),
        ("huntcade duk 1\nLB", "the nearest is `duck`"),
        (
            "huntcade duck 1\nsteps 6\nLB",
            "line 2: a setting needs a colon",
        ),
        ("huntcade duck 1\nTitle Tiny\nLB", "as in `title:`"),
        ("huntcade mines 1\nS x I", "one S or X, where you start"),
        (
            "huntcade duck 1\nstep: 4\nLB",
            "line 2: there is no setting `step`: the nearest is `steps`",
        ),
        (
            "huntcade duck 1\nsteps: 999\nLB",
            "line 2: steps must be a whole number from 1 to 60",
        ),
        ("huntcade duck 1\nL\x1bB", "line 2: `\\u{1b}` is not a cell"),
        (
            "huntcade duck 1\nLLB",
            "one L, where Le-roy starts, and this one has 2",
        ),
        (
            "huntcade mines 1\ntwists: night\nSI",
            "the nearest is `knight`",
        ),
        (
            "huntcade hunt 1\noo\noo\nplots:\nAAB\nABB\nCCC",
            "line 5: the plots are 3x3",
        ),
    ] {
        let fault = read(text).map_or_else(Some, |boards| boards[0].fault.clone());
        let fault = fault.expect(text).to_string();
        assert!(fault.contains(wanted), "{text:?}: {fault}");
    }
    assert_eq!(
        one("huntcade duck 1\ntitle: \x1b[2J\nLB").title.unwrap(),
        "\\u{1b}[2J"
    );
}

/// FIVE with other symbols for its plots, and other text between its cells and between its rows.
fn five(symbols: [&str; 5], between_cells: &str, between_rows: &str) -> String {
    let row = |row: &str| {
        Vec::from_iter(row.bytes().map(|it| symbols[usize::from(it - b'A')])).join(between_cells)
    };
    Vec::from_iter(FIVE.lines().map(row)).join(between_rows)
}

#[test]
fn a_square_reads_the_same_however_people_write_it() {
    let (letters, digits) = (["A", "B", "C", "D", "E"], ["1", "2", "3", "4", "5"]);
    let mut forms = vec![
        format!("[[{}]]", five(digits, ",", "],[")),
        format!(
            "const board = [\n  ['{}'],\n];",
            five(letters, "', '", "'],\n  ['")
        ),
        format!(
            "{{\n \"size\": 5,\n \"rows\": [\n  [\n{}\n  ]\n ]\n}}",
            five(digits, ",\n", "\n  ],\n  [\n")
        ),
        format!("[\"{}\"]", five(letters, "", "\", \"")),
        format!("[\n\"{}\"\n]", five(letters, "", "\",\n\"")),
        format!("| {} |", five(letters, " | ", " |\n|---|---|\n| ")),
        five(letters, ";", "\n"),
        five(letters, ",", ";"),
        format!("(({}))", five(digits, ", ", "), (")),
        format!("look ```{FIVE}``` ok\nhaha\nhaha"),
        format!("1: {}", five(letters, "", "\n2: ")),
        format!("[{}]", five(digits, ",", "], // a row\n[")),
        five(digits, "\u{fe0f}\u{20e3}", "\n"),
        five(letters, ".", "\n"),
        five(letters, "", "/"),
        five(["🟥", "🟦", "⬛\u{fe0f}", "🟨", "🟩"], "", "\n"),
        five(["red", "blue", "tan", "pink", "grey"], " ", "\n"),
        five(["b", "B", "c", "C", "e"], "", "\n"),
        five(["green", "white", "black", "brown", "azure"], " ", "\n"),
        FIVE.replace("EB", "E B ").replace("AA", " A A "),
    ];
    for words in [
        "Queens #412",
        "# 12 of 30",
        "5",
        "5 5",
        "5x5",
        "try this one!",
        "hello",
        "```",
    ] {
        for symbols in [letters, digits] {
            forms.push(format!("{words}\n{}\n{words}", five(symbols, "", "\n")));
        }
    }
    for form in forms {
        assert_eq!(read(&form).map(|boards| boards.len()), Ok(1), "{form}");
        assert_eq!(one(&form), one(FIVE), "{form}");
    }
    let named = one(&format!("title: می\u{200c}خواهم 👩\u{200d}🌾\n{FIVE}"));
    assert_eq!(named.title.unwrap(), "می\u{200c}خواهم 👩\u{200d}🌾");
}

#[test]
fn a_board_reads_the_same_from_a_chat_a_spreadsheet_or_the_screen() {
    let woods = "huntcade duck 1\nsteps: 5\nL . . B\n. . . .\n. # . .";
    let sheet = "huntcade duck 1,,,,,\nsteps: 5,,,,,\n,,,,,\nL,,,B,,\n,,,,,\n,#,,,,\n,,,,,";
    for (form, clean) in [
        (
            format!("Ann: try this one!\n```text\n{woods}\n```\nBo: got it"),
            woods,
        ),
        (
            format!("huntcade is fun\n{woods}\nwhat do you think?"),
            woods,
        ),
        (format!("try this! ```{woods}```\n\nlol"), woods),
        (format!("[10:32] Ann: {woods}"), woods),
        (woods.replace("\n.", "\n-------\n."), woods),
        (woods.replace("\n.", "\n\t.").replace(" .", "\t\t."), woods),
        (
            "huntcade duck 1\nsteps: 5\n|L| | |B|\n| | | | |\n| |#| | |".into(),
            woods,
        ),
        (sheet.into(), woods),
        (sheet.replace(',', ";"), woods),
        (sheet.replace(',', "\t"), woods),
        (
            "huntcade mines 1,,,,\n\"twists: knight, apart\",,,,\nX,,*,^,".into(),
            "huntcade mines 1\ntwists: knight apart\nS.*I",
        ),
        ("huntcade mines 1\nX . ▼".into(), "huntcade mines 1\nS.I"),
        (
            "huntcade hunt 1\no ↙\u{fe0f}\n. o".into(),
            "huntcade hunt 1\no SW\n. o",
        ),
    ] {
        assert_eq!(read(&form).map(|boards| boards.len()), Ok(1), "{form}");
        assert_eq!(one(&form), one(clean), "{form}");
    }
}

#[test]
fn a_mistyped_board_keeps_its_place_among_the_others() {
    let text = format!("AABB\nAAB\nCCBB\nCCDD\n\n{DUCK}\n{FIVE}\n\nhuntcade duck 1\nL ? B\n{DUCK}");
    let boards = read(&text).unwrap();
    let found = boards.iter().map(|it| {
        (
            it.line,
            it.last_line,
            it.check().map_err(|it| it.trouble).err(),
        )
    });
    let mistyped = Some(Trouble::Mistyped);
    assert_eq!(
        Vec::from_iter(found),
        [
            (1, 4, mistyped),
            (6, 9, None),
            (11, 15, None),
            (17, 18, mistyped),
            (19, 22, None)
        ]
    );
    for text in [
        format!(
            "huntcade duck 1\nL . . . B\n\ntitle: Next\nBBBBB\n{}",
            &FIVE[6..]
        ),
        format!("huntcade duck\nLB\n\n{FIVE}"),
        format!("{FIVE}\n---\n{FIVE}"),
    ] {
        let boards = read(&text).unwrap();
        assert!(boards.len() == 2 && boards[1].plots.is_some(), "{text}");
    }
    let boards = read(&format!("title: A\n{DUCK}\ntitle: B\n{DUCK}\nauthor: C")).unwrap();
    let names = [&boards[0].title, &boards[1].title, &boards[1].author];
    assert_eq!(names.map(Option::as_deref), ["A", "B", "C"].map(Some));
    let boards = read(&format!(
        "{DUCK}\ntitle: A\nsteps: 9\n\n{DUCK}\ntitle: B\n\n{DUCK}"
    ))
    .unwrap();
    let titles = Vec::from_iter(boards.iter().map(|it| it.title.as_deref()));
    assert_eq!(titles, [Some("A"), Some("B"), None]);
    for misplaced in [
        format!("steps: 1\ntitle: A\n{DUCK}"),
        format!("{DUCK}steps 1"),
        format!("step: 1\n{DUCK}"),
        "twist: knight\nhuntcade mines 1\nS . I".into(),
    ] {
        assert!(read(&misplaced).is_err(), "{misplaced}");
    }
    let too_many = read(&"AB\nAB\n\n".repeat(10_001)).unwrap_err();
    assert!(too_many.to_string().contains("the limit is 10,000 boards"));
}

#[test]
fn a_mistyped_row_or_board_is_never_passed_over() {
    let woods = "huntcade duck 1\nL . . B\n. . . .";
    for row in [
        ". . : .",
        "x x x x",
        "- - - -",
        ". o o",
        ". M M .",
        "\n. x x x",
        "---\n. .",
        ". . . B // todo: move",
        "\n. . . B // far",
        "\n..x..B",
        "XX.X",
        ". x . <- new row",
        "~ ~ ~ ~ fog: thick",
        "L:..",
        "5: . . . .",
        "\n# # x",
    ] {
        let fault = read(&format!("{woods}\n{row}")).unwrap_err();
        assert!(fault.to_string().contains("cell"), "{row}: {fault}");
    }
    let code = one(FIVE).share_code().unwrap();
    for mistyped in [
        "Hello\nEBBBB\nEEBB\nEEABA\nDAAAA\nDACCA",
        "EBBBB\nEEBBB\nwhat?\nEEABA\nDAAAA\nDACCA",
        "huntcade dukc\nL . . B",
        "A A B B\n\nA A B B\n\nC C D\n\nC C D D",
        "huntcade mines 1\nS . I\nnote: for Ann\ntwists: knight",
        "huntcade duck 1\nL . B\nsteps = 1",
        "huntcade duck 1\nL . B\nstep: 2 moves",
        "huntcade duck 1\nL..B\n\n...\n\n.##.",
        &format!("{}*{}", &code[..12], &code[12..]),
        "huntcad duck 1\nL..B\n....",
        &code[..code.len() - 3],
    ] {
        for good in [FIVE, woods, &code] {
            let boards = read(&format!("{good}\n\n{mistyped}\n\n{good}")).unwrap();
            let are_read = Vec::from_iter(boards.iter().map(|it| it.fault.is_none()));
            assert_eq!(are_read, [true, false, true], "{good}\n\n{mistyped}");
        }
    }
}

#[test]
fn words_beside_a_board_make_no_board_and_hide_none() {
    let code = one(FIVE).share_code().unwrap();
    for board in [FIVE, DUCK.trim(), "huntcade mines 1\nS . . I", &code] {
        for words in [
            "👍",
            "k",
            "Fun.",
            "\n@Bob",
            "Have fun.",
            "Today\nHello",
            "haha haha haha haha",
            "ok\nok",
            "hey\nyes\nnew",
            "Ann: hi\nAnn: new one\nAnn: enjoy",
            "- Level 1\n- Level 2\n- Level 3",
            "see board-1-easy and tell me",
            "board-1-easy",
            "see board-1-easy, congratulations",
            "congratulations on board-1-easy",
            "see keyboard-1-configuration",
            "Twist: this one is easy",
            "Steph: nice one",
            "\nSteph: nice one",
            "\n...",
        ] {
            let text = format!("{words}\n{board}\n{words}");
            assert_eq!(read(&text).map(|it| it.len()), Ok(1), "{text}");
            assert_eq!(one(&text), one(board), "{text}");
        }
    }
    let json = format!("[[{}]]", five(["1", "2", "3", "4", "5"], ",", "],["));
    let boards = read(&format!("[{json},{json}]")).unwrap();
    assert_eq!(boards, [one(FIVE), one(FIVE)]);
}

#[test]
fn a_squares_names_are_not_given_to_the_board_below_it() {
    let boards = read(&format!("title: Garden\nauthor: Me\n{FIVE}\n\n{DUCK}")).unwrap();
    let is_named = |board: &TextBoard| (board.title.is_some(), board.author.is_some());
    assert!(
        boards
            .iter()
            .map(is_named)
            .eq([(true, true), (false, false)])
    );
}

#[test]
fn a_markdown_rule_between_boards_is_no_row() {
    for (board, rule) in [
        ("huntcade mines 1\nS . I\n. . .\n", "***"),
        ("huntcade mines 1\nS..I\n....\n", "***"),
        ("huntcade duck 1\nL . . B\n", "###"),
        ("huntcade duck 1\nL . B\n", "- - -"),
        ("huntcade mines 1\nS . . I\n", "* * *"),
        ("huntcade mines 1\nS . . I\n", "****"),
        ("huntcade mines 1\nS . I\n", "> ***\nHere is another"),
    ] {
        let boards = read(&format!("{board}\n{rule}\n\n{board}")).unwrap();
        let texts = Vec::from_iter(boards.iter().map(ToString::to_string));
        assert_eq!(texts, vec![read(board).unwrap()[0].to_string(); 2]);
    }
    let rows = "huntcade mines 1\nS.I\n...\n***\n";
    assert_eq!(one(&rows.replace('\n', "\n\n")), one(rows));
    assert_eq!(one(rows).size().height, 3);
    assert_eq!(
        one("huntcade mines 1\nS . I\n\n***\n\n...\n").size().height,
        3
    );
    for short_row in ["L..B\n\n###\n\n.H..", "L..B\n\n.H..\n\n###"] {
        let fault = read(&format!("huntcade duck 1\n{short_row}")).unwrap_err();
        assert!(
            fault.to_string().contains("this row has 3 cells"),
            "{fault}"
        );
    }
}
