//! How likely a Classic game is to be won by playing it plainly. That is worked out, not sampled.

use super::{Kind, Mode, Setup};
use crate::grid::Size;

impl Setup {
    /// From 0 to 1. Treasure Hunt has none, since it depends on how well the clues are used.
    pub fn odds(self) -> Option<f64> {
        let it = self.numbers;
        match self.kind() {
            _ if self.mode() != Mode::Classic => None,
            Kind::Duck => Some(share_in_reach(it.size, it.steps)),
            Kind::Hunt => None,
            Kind::Mines => Some(survival(it.size, it.mines)),
        }
    }
}

/// Following the scent is a shortest walk, so he finds any duck that is near enough to the middle.
fn share_in_reach(size: Size, steps: u32) -> f64 {
    let in_reach = size
        .cells()
        .filter(|pos| pos.distance(size.middle()) <= steps);
    in_reach.count() as f64 / size.area() as f64
}

/// The chance that a shortest walk from the corner meets no mine, over every place of the ice cream.
fn survival(size: Size, mines: u32) -> f64 {
    let within = |steps: i32| f64::from(size.width.min(steps + 1) * size.height.min(steps + 1));
    // Neither the start nor the ice cream can be mined.
    let mut untried = size.area() as f64 - 2.0;
    let (mut alive, mut total) = (1.0, 0.0);
    for steps in 1..size.width.max(size.height) {
        total += alive * (within(steps) - within(steps - 1));
        alive *= (untried - f64::from(mines)).max(0.0) / untried;
        untried -= 1.0;
    }
    total / (size.area() as f64 - 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::dice::Dice;
    use crate::games::{RulesVersion, Status};

    const BOARDS: u64 = 4_000;

    /// The share of boards that a bot wins. It starts where the tip says, if it has to choose.
    fn won_by(bot: &str, setup: Setup) -> f64 {
        let is_won = |&seed: &u64| {
            let mut dice = Dice::new(seed);
            let mut game = setup.deal(RulesVersion::V1, &mut dice).unwrap();
            while !game.view().is_over() {
                let to = match game.view().walker() {
                    None => game.tip().map(|tip| tip.next),
                    Some(_) => {
                        let bot = game.bots().into_iter().find(|it| it.name == bot).unwrap();
                        (bot.choose)(&mut dice)
                    }
                };
                game.play(to.unwrap()).unwrap();
            }
            game.view().status() == Status::Won
        };
        (0..BOARDS).filter(is_won).count() as f64 / BOARDS as f64
    }

    #[test]
    fn the_odds_are_within_two_points_of_what_a_bot_gets() {
        let cases = [
            (
                Kind::Mines,
                "shortest-walk",
                [
                    (10, 10, 10),
                    (20, 12, 36),
                    (30, 16, 96),
                    (2, 2, 2),
                    (5, 40, 4),
                ],
            ),
            (
                Kind::Duck,
                "scent-follower",
                [
                    (10, 10, 10),
                    (10, 10, 3),
                    (20, 12, 6),
                    (40, 25, 10),
                    (3, 30, 5),
                ],
            ),
        ];
        for (kind, bot, boards) in cases {
            for (width, height, number) in boards {
                let original = Setup::original(kind, Mode::Classic);
                let setup = original.with(Size::new(width, height), &[number]).unwrap();
                let (odds, won) = (setup.odds().unwrap(), won_by(bot, setup));
                assert!(
                    (odds - won).abs() < 0.02,
                    "{kind} {}: {odds} and {won}",
                    setup.summary()
                );
            }
        }
        let original = Setup::original(Kind::Mines, Mode::Classic).odds();
        assert_eq!(original.map(|odds| (100.0 * odds).round()), Some(58.0));
    }
}
