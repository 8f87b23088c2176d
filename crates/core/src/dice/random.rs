//! Where faces come from.

use std::sync::LazyLock;

use rand_chacha::ChaCha12Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::codes::{INVALID_FACE, NO_ENTROPY};
use super::modifier::Selector;
use super::tree::NodeId;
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

    pub(crate) fn has(self, face: f64) -> bool {
        face.fract() == 0.0 && face >= self.lowest && face <= self.highest()
    }
}

/// A source of faces.
pub trait Dice {
    /// Rolls one die.
    fn draw(&mut self, faces: Faces) -> Result<f64>;

    /// Rolls one die for each place in `drawn`, just as that many calls of [`Dice::draw`] would.
    fn draw_all(&mut self, faces: Faces, drawn: &mut [f64]) -> Result<()> {
        for face in drawn {
            *face = self.draw(faces)?;
        }
        Ok(())
    }

    /// Rolls a die with listed faces, and gives the face.
    fn draw_listed(&mut self, listed: &[f64]) -> Result<f64> {
        Ok(listed[self.draw(Faces::of(listed.len() as f64))? as usize - 1])
    }

    /// Is told what the next draws are for. Only a replay cares.
    fn announce(&mut self, _cause: Cause) {}
}

/// What a draw is for. Draws are numbered from 0 in their order.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cause {
    /// The dice term, explosion or reroll.
    pub(crate) node: NodeId,
    /// The draw that exploded or is rerolled.
    pub(crate) parent: Option<u32>,
    /// Where its die goes among the `rolls` of that node's part.
    pub(crate) index: usize,
    /// The draw of the die that it is compounded onto in place of that, and that die's value so far.
    pub(crate) onto: Option<(u32, f64)>,
}

/// Fair dice from the ChaCha12 stream cipher. What a seed rolls is fixed for every platform and release.
#[derive(Clone)]
pub struct Generator {
    cipher: ChaCha12Rng,
    /// What is left of the cipher's last 64 bits. A die takes only as many as it needs.
    spare: u64,
    spare_bits: u32,
}

impl Generator {
    /// A generator keyed by the platform's source of randomness.
    pub fn from_entropy() -> Result<Self> {
        let mut key = [0; 32];
        let failure = |_| Diagnostic::error(NO_ENTROPY, "this platform has no source of randomness");
        getrandom::fill(&mut key).map_err(|error| failure(error).hint("Give `seed` or `rollDie`."))?;
        Ok(Self::new(key))
    }

    /// A generator keyed by a text of any length.
    pub fn from_seed(seed: &str) -> Self {
        // Most seeds are one chunk long, and this halves their cost.
        static FIRST_OUTPUT: LazyLock<Key> = LazyLock::new(|| first_output([0; 32]));

        // Each 24 bytes, with the text's length, are mixed into the cipher's own output to key it anew.
        let (mut key, length) = ([0; 32], (seed.len() as u64).to_le_bytes());
        for (index, chunk) in seed.as_bytes().chunks(key.len() - length.len()).enumerate() {
            key = if index == 0 { *FIRST_OUTPUT } else { first_output(key) };
            key.iter_mut().zip(length.iter().chain(chunk)).for_each(|(byte, mixed)| *byte ^= mixed);
        }
        Self::new(key)
    }

    fn new(key: Key) -> Self {
        Generator { cipher: ChaCha12Rng::from_seed(key), spare: 0, spare_bits: 0 }
    }
}

type Key = [u8; 32];

fn first_output(key: Key) -> Key {
    let mut output = [0; 32];
    ChaCha12Rng::from_seed(key).fill_bytes(&mut output);
    output
}

impl Dice for Generator {
    fn draw(&mut self, faces: Faces) -> Result<f64> {
        let mut face = [0.0];
        self.draw_all(faces, &mut face).map(|()| face[0])
    }

    fn draw_all(&mut self, faces: Faces, drawn: &mut [f64]) -> Result<()> {
        let (count, mut spare, mut spare_bits) = (faces.count as i64 as u64, self.spare, self.spare_bits);
        // A number of fewer than 64 random bits.
        let mut random = |bits: u32| {
            if spare_bits < bits {
                (spare, spare_bits) = (self.cipher.next_u64(), u64::BITS);
            }
            let taken = spare & ((1 << bits) - 1);
            (spare, spare_bits) = (spare >> bits, spare_bits - bits);
            taken
        };
        for face in drawn {
            *face = faces.lowest + below(count, &mut random) as i64 as f64;
        }
        (self.spare, self.spare_bits) = (spare, spare_bits);
        Ok(())
    }
}

/// A fair number below `count`, from a source of so many random bits. A draw that would favour
/// some faces is thrown away.
fn below(count: u64, mut random: impl FnMut(u32) -> u64) -> u64 {
    let needed = u64::BITS - count.leading_zeros();
    // With five bits more, that is at most one draw in 32. Past 29 bits the product would overflow.
    let (bits, scales) = if needed <= 29 { (needed + 5, true) } else { (needed, false) };
    loop {
        let drawn = random(bits);
        if scales {
            // Lemire's method.
            let (offset, remainder) = ((drawn * count) >> bits, (drawn * count) & ((1 << bits) - 1));
            if remainder >= count || remainder >= (1 << bits) % count {
                return offset;
            }
        } else if drawn < count {
            return drawn;
        }
    }
}

/// Dice that always show the same end of their faces.
pub(super) struct Loaded(pub Selector);

impl Dice for Loaded {
    fn draw(&mut self, faces: Faces) -> Result<f64> {
        Ok(if self.0 == Selector::Highest { faces.highest() } else { faces.lowest })
    }

    fn draw_listed(&mut self, listed: &[f64]) -> Result<f64> {
        let further = if self.0 == Selector::Highest { f64::max } else { f64::min };
        Ok(listed.iter().copied().fold(f64::NAN, further))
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
        let (given, rolled) = (self.faces.len(), self.used);
        let message = format!("`faces` has {given} faces, but only {rolled} were rolled");
        Err(Diagnostic::error(INVALID_FACE, message).param("given", given).param("rolled", rolled))
    }

    fn next(&mut self) -> Result<f64> {
        let Some(&face) = self.faces.get(self.used) else {
            let given = self.used;
            return Err(Diagnostic::error(INVALID_FACE, format!("`faces` ran out after {given}")).param("given", given));
        };
        self.used += 1;
        Ok(face + 0.0)
    }
}

impl Dice for Script<'_> {
    fn draw(&mut self, faces: Faces) -> Result<f64> {
        on_the_die("`faces`", self.next()?, faces)
    }

    fn draw_listed(&mut self, listed: &[f64]) -> Result<f64> {
        among_the_listed("`faces`", self.next()?, listed)
    }
}

/// The host's own dice: a function from a number of sides to a face, counted from 1.
/// A Fate die is its d3 less 2, a coin its d2 less 1, and of listed faces it picks the one at that position.
pub struct HostDice<F>(pub F);

impl<F: FnMut(f64) -> Result<f64>> Dice for HostDice<F> {
    fn draw(&mut self, faces: Faces) -> Result<f64> {
        Ok(on_the_die("`rollDie`", self.0(faces.count)?, Faces::of(faces.count))? - 1.0 + faces.lowest)
    }
}

/// The face that `source` gave, if the die has it.
pub(super) fn on_the_die(source: &str, face: f64, faces: Faces) -> Result<f64> {
    if faces.has(face) {
        return Ok(face);
    }
    let (lowest, highest) = (faces.lowest, faces.highest());
    let message = format!("{source} gave {face} for a die that runs from {lowest} to {highest}");
    Err(Diagnostic::error(INVALID_FACE, message).param("face", face).param("lowest", lowest).param("highest", highest))
}

/// The same for a die with listed faces.
pub(super) fn among_the_listed(source: &str, face: f64, listed: &[f64]) -> Result<f64> {
    if listed.contains(&face) {
        return Ok(face);
    }
    let message = format!("{source} gave {face} for a die that does not list that face");
    Err(Diagnostic::error(INVALID_FACE, message).param("face", face))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_face_comes_from_as_many_draws_as_every_other() {
        for count in [1, 2, 3, 6, 7, 20, 100, 1000] {
            let mut hits = vec![0; count as usize];
            let draws = 1 << (69 - u64::leading_zeros(count));
            for first in 0..draws {
                // The highest draw is never thrown away, so it ends the loop after one that is.
                let (mut offered, mut taken) = ([first, draws - 1].into_iter(), 0);
                let face = below(count, |_| offered.next().inspect(|_| taken += 1).unwrap());
                hits[face as usize] += u64::from(taken == 1);
            }
            assert_eq!(hits, vec![draws / count; count as usize], "d{count}");
        }
    }
}
