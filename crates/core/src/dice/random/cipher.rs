//! The ChaCha12 stream cipher, with a nonce of zero. It equals `rand_chacha`'s, whose portable code is
//! five times the size in wasm.

pub(super) type Key = [u8; 32];

/// "expand 32-byte k".
const CONSTANTS: [u32; 4] = [0x6170_7865, 0x3320_646e, 0x7962_2d32, 0x6b20_6574];

const WORDS: usize = 16;
const ROUNDS: usize = 12;

#[derive(Clone)]
pub(super) struct Cipher {
    /// The constants, the key, a counter of two words, and the nonce.
    input: [u32; WORDS],
    block: [u32; WORDS],
    used: usize,
}

impl Cipher {
    pub fn new(key: &Key) -> Self {
        let mut input = [0; WORDS];
        input[..4].copy_from_slice(&CONSTANTS);
        for (index, &byte) in key.iter().enumerate() {
            input[4 + index / 4] |= u32::from(byte) << (index % 4 * 8);
        }
        Cipher { input, block: [0; WORDS], used: WORDS }
    }

    /// The next 64 bits of the stream.
    pub fn next(&mut self) -> u64 {
        if self.used >= WORDS - 1 {
            self.next_block();
        }
        self.used += 2;
        u64::from(self.block[self.used - 2]) | u64::from(self.block[self.used - 1]) << 32
    }

    fn next_block(&mut self) {
        let mut block = self.input;
        for _ in 0..ROUNDS / 2 {
            mix(&mut block, 0, 4, 8, 12);
            mix(&mut block, 1, 5, 9, 13);
            mix(&mut block, 2, 6, 10, 14);
            mix(&mut block, 3, 7, 11, 15);
            mix(&mut block, 0, 5, 10, 15);
            mix(&mut block, 1, 6, 11, 12);
            mix(&mut block, 2, 7, 8, 13);
            mix(&mut block, 3, 4, 9, 14);
        }
        (self.block, self.used) = (block, 0);
        for index in 0..WORDS {
            self.block[index] = self.block[index].wrapping_add(self.input[index]);
        }
        self.input[12] = self.input[12].wrapping_add(1);
        self.input[13] += u32::from(self.input[12] == 0);
    }
}

/// A quarter round.
fn mix(block: &mut [u32; WORDS], a: usize, b: usize, c: usize, d: usize) {
    step(block, a, b, d, 16);
    step(block, c, d, b, 12);
    step(block, a, b, d, 8);
    step(block, c, d, b, 7);
}

fn step(block: &mut [u32; WORDS], sum: usize, added: usize, rotated: usize, bits: u32) {
    block[sum] = block[sum].wrapping_add(block[added]);
    block[rotated] = (block[rotated] ^ block[sum]).rotate_left(bits);
}

#[cfg(test)]
mod tests {
    use rand_chacha::ChaCha12Rng;
    use rand_chacha::rand_core::{Rng, SeedableRng};

    use super::*;

    #[test]
    fn it_equals_rand_chacha_also_where_the_counter_carries() {
        for key in [[0; 32], [255; 32], std::array::from_fn(|index| index as u8 * 7)] {
            for counter in [0, u32::MAX - 2] {
                let (mut own, mut theirs) = (Cipher::new(&key), ChaCha12Rng::from_seed(key));
                own.input[12] = counter;
                theirs.set_word_pos(u128::from(counter) * WORDS as u128);
                assert!((0..200).all(|_| own.next() == theirs.next_u64()));
            }
        }
    }
}
