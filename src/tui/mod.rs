pub fn run(_: &mut crate::arcade::Arcade, _: crate::arcade::Start) -> Result<(), crate::error::Error> { Ok(()) }
