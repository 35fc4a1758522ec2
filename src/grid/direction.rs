//! The eight points of the compass.

/// A way to step. South is down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Direction {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
}

impl Direction {
    /// Clockwise from north. Dealers break ties in this order, so it is part of every board.
    pub const ALL: [Self; 8] = [
        Self::North,
        Self::NorthEast,
        Self::East,
        Self::SouthEast,
        Self::South,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
    ];

    /// The `delta` of each of `ALL`.
    pub const DELTAS: [(i32, i32); 8] = [
        (-1, 0),
        (-1, 1),
        (0, 1),
        (1, 1),
        (1, 0),
        (1, -1),
        (0, -1),
        (-1, -1),
    ];

    /// Those of the four that share a side.
    pub const SIDES: [(i32, i32); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

    /// Rows and columns moved.
    pub fn delta(self) -> (i32, i32) {
        Self::DELTAS[self as usize]
    }

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 4) % 8]
    }

    /// The angle to `other`, in eighths of a turn.
    pub fn angle(self, other: Self) -> u8 {
        let turn = (self as u8).abs_diff(other as u8);
        turn.min(8 - turn)
    }

    pub fn letters(self) -> &'static str {
        ["N", "NE", "E", "SE", "S", "SW", "W", "NW"][self as usize]
    }

    /// Such as `north-east`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Reads `ne`, `North East` or `north-east`.
    pub fn parse(text: &str) -> Option<Self> {
        let bare = |text: &str| text.replace([' ', '-', '_'], "").to_lowercase();
        let typed = bare(text);
        Self::ALL
            .into_iter()
            .find(|way| typed == bare(way.letters()) || typed == bare(way.name()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::pos::Pos;

    #[test]
    fn a_bearing_goes_by_signs_and_not_by_angle() {
        let from = Pos::new(5, 5);
        assert_eq!(
            Direction::between(from, Pos::new(4, 90)),
            Some(Direction::NorthEast)
        );
        assert_eq!(
            Direction::between(from, Pos::new(9, 5)),
            Some(Direction::South)
        );
        assert_eq!(Direction::between(from, from), None);
    }

    #[test]
    fn directions_are_read_as_people_type_them() {
        for typed in ["SW", "sw", "southwest", "South West", "south-west"] {
            assert_eq!(
                Direction::parse(typed),
                Some(Direction::SouthWest),
                "{typed}"
            );
        }
        assert_eq!(Direction::parse("ws"), None);
    }
}
