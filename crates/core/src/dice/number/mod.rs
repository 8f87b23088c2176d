//! Floats from and to decimal text. The standard library's conversions would add 17 kB to a compressed
//! wasm file, most of it tables for numbers that nobody rolls. These are quick on whole numbers, and
//! take the rest through plain long arithmetic.

mod long;
mod read;
mod write;

pub(crate) use self::read::decimal;
pub(crate) use self::write::digits;

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn reading_equals_the_standard_librarys(
            text in r"[0-9]{1,40}|[0-9]{0,19}\.[0-9]{1,21}|[1-9]{1,40}0{0,330}|0\.0{0,340}[0-9]{1,40}"
        ) {
            prop_assert_eq!(decimal(&text), text.parse::<f64>().unwrap());
        }

        #[test]
        fn reading_comes_close_on_longer_numbers(text in r"[1-9][0-9]{0,200}\.[0-9]{1,60}") {
            prop_assert!((decimal(&text) / text.parse::<f64>().unwrap() - 1.0).abs() < 3e-16);
        }

        #[test]
        fn writing_equals_the_standard_librarys(bits: u64, whole: i64, numerator: i16, denominator: u8) {
            for value in [f64::from_bits(bits), whole as f64, f64::from(numerator) / f64::from(denominator)] {
                prop_assert_eq!(digits(value), value.to_string());
            }
        }
    }

    #[test]
    fn the_edges_of_floats_are_written_and_read_back() {
        let powers = (-1074..1024).map(|exponent| 2_f64.powf(exponent.into()));
        let neighbours = powers.flat_map(|power| [power.next_down(), power, power.next_up()]);
        for value in neighbours.chain([f64::MAX, 1e21, 1e22, 1e23, 0.1 + 0.2]) {
            assert_eq!(digits(value), value.to_string());
            assert_eq!(decimal(&digits(value)), value);
        }
    }

    #[test]
    fn what_is_no_ordinary_number_is_written_as_rust_writes_it() {
        for value in [-0.0, f64::NAN, f64::INFINITY, f64::NEG_INFINITY] {
            assert_eq!(digits(value), value.to_string());
        }
    }

    #[test]
    fn numbers_past_the_range_of_floats_are_infinite_or_zero() {
        assert_eq!(decimal(&"9".repeat(50_000)), f64::INFINITY);
        assert_eq!(decimal(&format!("0.{}{}", "0".repeat(40_000), "9".repeat(50))), 0.0);
    }
}
