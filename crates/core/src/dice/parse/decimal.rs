//! Reads decimal numbers. `str::parse::<f64>` would add 12 kB to a compressed wasm file, most of it a
//! table for exponents that nobody types.

/// The value of ASCII digits with at most one point among them. It is the nearest float for up to
/// 38 digits of which up to 21 follow the point, and within a few units of the last place beyond that.
pub(super) fn decimal(text: &str) -> f64 {
    if text.len() <= 9 && text.bytes().all(|byte| byte != b'.') {
        return f64::from(text.bytes().fold(0, |value, digit| value * 10 + u32::from(digit - b'0')));
    }
    let (mut digits, mut exponent, mut past_point) = (0_u128, 0_i32, false);
    for byte in text.bytes() {
        if byte == b'.' {
            past_point = true;
        } else if digits < 10_u128.pow(37) {
            digits = digits * 10 + u128::from(byte - b'0');
            exponent -= i32::from(past_point);
        } else {
            exponent += i32::from(!past_point);
        }
    }
    // The quotient has bits to spare, and its lowest says whether anything is left, so it rounds right.
    let (places, shift) = ((-exponent).clamp(0, 21), digits.leading_zeros().min(127));
    let (scaled, divisor) = (digits << shift, 10_u128.pow(places as u32));
    let quotient = (scaled / divisor) | u128::from(scaled % divisor != 0);
    quotient as f64 / (1_u128 << shift) as f64 * 10_f64.powf(f64::from(exponent + places))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 5000, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn it_equals_the_standard_library(text in r"[0-9]{1,38}|[0-9]{0,17}\.[0-9]{1,21}") {
            prop_assert_eq!(decimal(&text), text.parse::<f64>().unwrap());
        }

        #[test]
        fn it_comes_close_on_longer_numbers(text in r"[1-9][0-9]{0,200}\.[0-9]{1,60}|0\.0{20,90}[1-9][0-9]{0,40}") {
            prop_assert!((decimal(&text) / text.parse::<f64>().unwrap() - 1.0).abs() < 1e-15);
        }
    }
}
