//! Where faces come from.

use rand_chacha::ChaCha12Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::Selector;
use super::codes::{INVALID_FACE, NO_ENTROPY};
use crate::{Diagnostic, Result};

/// The faces of one die: `count` whole numbers from `lowest` up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Faces {
    /// 1, or -1 for a Fate die and 0 for a coin.
    pub lowest: f64,
    /// How many there are.
    pub count: f64,
}

impl Faces {
    pub(crate) const FATE: Faces = Faces { lowest: -1.0, count: 3.0 };
    pub(crate) const COIN: Faces = Faces { lowest: 0.0, count: 2.0 };

    /// The faces of a die with a result's `sides`, where 0 is a Fate die.
    pub(crate) fn of(sides: f64) -> Faces {
        if sides == 0.0 { Faces::FATE } else { Faces { lowest: 1.0, count: sides } }
    }

    /// The highest face.
    pub fn highest(self) -> f64 {
        self.lowest - 1.0 + self.count
    }

    fn has(self, face: f64) -> bool {
        face.fract() == 0.0 && face >= self.lowest && face <= self.highest()
    }
}

/// A source of faces.
pub trait Dice {
    /// Rolls one die.
    fn draw(&mut self, faces: Faces) -> Result<f64>;
}

/// Fair dice from the ChaCha12 stream cipher. What a seed rolls is fixed for every platform and release.
#[derive(Clone)]
pub struct Generator(ChaCha12Rng);

impl Generator {
    /// A generator keyed by the platform's source of randomness.
    pub fn from_entropy() -> Result<Self> {
        let mut key = [0; 32];
        let failure = |_| Diagnostic::error(NO_ENTROPY, "this platform has no source of randomness");
        getrandom::fill(&mut key).map_err(|error| failure(error).hint("Give `seed` or `rollDie`."))?;
        Ok(Generator(ChaCha12Rng::from_seed(key)))
    }

    /// A generator keyed by a text of any length.
    pub fn from_seed(seed: &str) -> Self {
        // Each 24 bytes, with the text's length, are mixed into the cipher's own output to key it anew.
        let mut generator = ChaCha12Rng::from_seed([0; 32]);
        for chunk in seed.as_bytes().chunks(24) {
            let mut key = [0; 32];
            generator.fill_bytes(&mut key);
            let input = (seed.len() as u64).to_le_bytes().into_iter().chain(chunk.iter().copied());
            key.iter_mut().zip(input).for_each(|(byte, input)| *byte ^= input);
            generator = ChaCha12Rng::from_seed(key);
        }
        Generator(generator)
    }
}

impl Dice for Generator {
    fn draw(&mut self, faces: Faces) -> Result<f64> {
        let offset = if faces.count <= f64::from(u32::MAX) {
            f64::from(below(faces.count as u32, || self.0.next_u32()))
        } else {
            let count = faces.count as u64;
            let mask = count.next_power_of_two() - 1;
            std::iter::repeat_with(|| self.0.next_u64() & mask).find(|&offset| offset < count).unwrap_or(0) as f64
        };
        Ok(faces.lowest + offset)
    }
}

/// A fair number below `count`, by Lemire's method: the words that would favour some faces are drawn again.
#[inline]
fn below(count: u32, mut word: impl FnMut() -> u32) -> u32 {
    loop {
        let product = u64::from(word()) * u64::from(count);
        if product as u32 >= count || product as u32 >= count.wrapping_neg() % count {
            return (product >> 32) as u32;
        }
    }
}

/// Dice that always show the same end of their faces.
pub(super) struct Loaded(pub Selector);

impl Dice for Loaded {
    fn draw(&mut self, faces: Faces) -> Result<f64> {
        Ok(if self.0 == Selector::Highest { faces.highest() } else { faces.lowest })
    }
}

/// Faces given in the order of their draws.
#[derive(Clone, Debug)]
pub struct Script<'a> {
    faces: &'a [f64],
    used: usize,
}

impl<'a> Script<'a> {
    /// A script of which nothing is used yet.
    pub fn new(faces: &'a [f64]) -> Self {
        Script { faces, used: 0 }
    }

    /// Fails if any face is left over.
    pub fn finish(self) -> Result<()> {
        if self.used == self.faces.len() {
            return Ok(());
        }
        let message = format!("`faces` has {} faces, but only {} were rolled", self.faces.len(), self.used);
        Err(Diagnostic::error(INVALID_FACE, message))
    }
}

impl Dice for Script<'_> {
    fn draw(&mut self, faces: Faces) -> Result<f64> {
        let Some(&face) = self.faces.get(self.used) else {
            return Err(Diagnostic::error(INVALID_FACE, format!("`faces` ran out after {}", self.used)));
        };
        self.used += 1;
        if faces.has(face) { Ok(face + 0.0) } else { Err(off_the_die("`faces`", face, faces)) }
    }
}

/// The host's own dice: a function from a number of sides to a face, counted from 1.
/// A Fate die is its d3 less 2, and a coin its d2 less 1.
pub struct HostDice<F>(pub F);

impl<F: FnMut(f64) -> Result<f64>> Dice for HostDice<F> {
    fn draw(&mut self, faces: Faces) -> Result<f64> {
        let (asked, face) = (Faces::of(faces.count), self.0(faces.count)?);
        if asked.has(face) { Ok(face - 1.0 + faces.lowest) } else { Err(off_the_die("`rollDie`", face, asked)) }
    }
}

#[cold]
fn off_the_die(source: &str, face: f64, faces: Faces) -> Box<Diagnostic> {
    let (lowest, highest) = (faces.lowest, faces.highest());
    Diagnostic::error(INVALID_FACE, format!("{source} gave {face} for a die that runs from {lowest} to {highest}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_that_would_favour_a_face_is_drawn_again() {
        // 2^32 leaves 4 over when divided by 6, and the word 0 is one of those four.
        let mut words = [0, u32::MAX].into_iter();
        assert_eq!(below(6, || words.next().unwrap()), 5);
    }
}
