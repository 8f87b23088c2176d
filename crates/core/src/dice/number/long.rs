//! Whole numbers that are long enough for any float and any 40 digits of one.

/// Its 32-bit places, the highest first, so that they compare as the numbers do.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Long([u32; PLACES]);

const PLACES: usize = 40;

impl Long {
    pub fn new(value: u64) -> Self {
        let mut places = [0; PLACES];
        (places[PLACES - 2], places[PLACES - 1]) = ((value >> 32) as u32, value as u32);
        Long(places)
    }

    /// Adds `other` so many times, or takes it away. The sum must not be negative.
    pub fn add(&mut self, other: &Long, times: i32) {
        let mut carry = 0;
        for place in (0..PLACES).rev() {
            carry += i64::from(self.0[place]) + i64::from(other.0[place]) * i64::from(times);
            self.0[place] = carry as u32;
            carry >>= 32;
        }
    }

    /// Multiplies by a power of 2 or of 10, unless the exponent is negative.
    pub fn scale(&mut self, base: i32, mut exponent: i32) {
        while exponent > 0 {
            let step = exponent.min(9);
            self.add(&{ *self }, base.pow(step as u32) - 1);
            exponent -= step;
        }
    }

    /// Takes `divisor` away as often as it fits, and says how often that was.
    pub fn divide(&mut self, divisor: &Long) -> u8 {
        let mut quotient = 0;
        while *self >= *divisor {
            self.add(divisor, -1);
            quotient += 1;
        }
        quotient
    }
}
