//! The number that ends every code, and its check digit.

use std::fmt;

use crate::games::dice::fnv1a;

/// No `i`, `l`, `o`, `u` or `z`, which are easily misread. 31 is prime, as the check needs.
pub(super) const DIGITS: &[u8; 31] = b"0123456789abcdefghjkmnpqrstvwxy";
const BASE: u64 = DIGITS.len() as u64;
const PLACES: u32 = 7;
const SERIALS: u64 = BASE.pow(PLACES);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Serial(u64);

impl Serial {
    /// Its characters in a code, with the check digit.
    pub const LENGTH: usize = PLACES as usize + 1;

    pub fn seeded(seed: &str) -> Self {
        Self::of_hash(fnv1a(seed))
    }

    pub fn of_hash(hash: u64) -> Self {
        Self(hash % SERIALS)
    }

    pub fn number(self) -> u64 {
        self.0
    }

    pub fn random() -> Self {
        Self(rand::random::<u64>() % SERIALS)
    }

    /// A whole code: `head`, a dash, this number, and a check digit over them all.
    pub fn spell_after(self, head: &str) -> String {
        let mut code = format!("{head}-{self}");
        code.push(letter(BASE - checksum(code.bytes().chain(*b"0"))));
        code
    }

    /// The number at the end of a lower-case code, if the check digit matches.
    pub fn read(code: &str) -> Option<Self> {
        let (head, tail) = code.rsplit_once('-')?;
        let tail = tail.bytes().map(|byte| match byte {
            b'o' => b'0',
            b'i' | b'l' => b'1',
            other => other,
        });
        let mut digits = tail.clone().take(Self::LENGTH);
        let number = digits.try_fold(0, |number, byte| Some(number * BASE + digit(byte)?))?;
        (checksum(head.bytes().chain(*b"-").chain(tail)) == 0).then_some(Self(number / BASE))
    }
}

/// The seven digits, without the check digit.
impl fmt::Display for Serial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..PLACES)
            .rev()
            .try_for_each(|place| letter(self.0 / BASE.pow(place)).fmt(f))
    }
}

fn letter(value: u64) -> char {
    char::from(DIGITS[(value % BASE) as usize])
}

fn digit(byte: u8) -> Option<u64> {
    DIGITS.binary_search(&byte).ok().map(|value| value as u64)
}

/// A polynomial modulo a prime, which any one wrong digit or swap of two neighbours changes.
fn checksum(bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.fold(0, |sum, byte| {
        (sum * 3 + digit(byte).unwrap_or(byte.into())) % BASE
    })
}
