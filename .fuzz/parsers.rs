//! Fuzzes the parser that `PARSER` names: `code`, `paste`, `boards`, `game`, `run` or `ledgers`.

#![no_main]

use std::sync::LazyLock;

use huntcade::fuzzing;

static PARSER: LazyLock<fn(&str)> = LazyLock::new(|| match std::env::var("PARSER").as_deref() {
    Ok("code") => fuzzing::code,
    Ok("paste") => fuzzing::paste,
    Ok("boards") => fuzzing::boards,
    Ok("game") => fuzzing::game,
    Ok("run") => fuzzing::run,
    Ok("ledgers") => fuzzing::ledgers,
    _ => panic!("set PARSER to code, paste, boards, game, run or ledgers"),
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| PARSER(&String::from_utf8_lossy(bytes)));
