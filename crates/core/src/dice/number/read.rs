use super::long::Long;

/// Later digits are taken for zeros.
const MAX_DIGITS: usize = 40;

/// Whole numbers of so many digits, and the powers of ten among them, are exact as floats.
const EXACT_DIGITS: usize = 15;

/// The value of ASCII digits with at most one point among them. It is the nearest float for up to
/// 40 significant digits.
pub(crate) fn decimal(text: &str) -> f64 {
    if text.len() > EXACT_DIGITS {
        return long_decimal(text);
    }
    let (mut digits, mut unit, mut step) = (0.0, 1.0, 1.0);
    for &byte in text.as_bytes() {
        if byte == b'.' {
            step = 10.0;
        } else {
            (digits, unit) = (digits * 10.0 + f64::from(byte - b'0'), unit * step);
        }
    }
    digits / unit
}

#[cold]
fn long_decimal(text: &str) -> f64 {
    let (mut numerator, mut denominator) = (Long::new(0), Long::new(1));
    let (mut significant, mut exponent, mut past_point) = (0, 0, false);
    for &byte in text.as_bytes() {
        if byte == b'.' {
            past_point = true;
        } else if significant < MAX_DIGITS {
            significant += usize::from(significant > 0 || byte != b'0');
            numerator.scale(10, 1);
            numerator.add(&denominator, i32::from(byte - b'0'));
            exponent -= i32::from(past_point);
        } else {
            exponent += i32::from(!past_point);
        }
    }
    // Past these, every number is infinite or zero.
    numerator.scale(10, exponent.min(310));
    denominator.scale(10, (-exponent).min(370));
    nearest(&mut numerator, &mut denominator)
}

/// The float that is nearest to a fraction, by long division in binary.
fn nearest(numerator: &mut Long, denominator: &mut Long) -> f64 {
    const LOWEST_EXPONENT: i64 = -1022;
    let mut exponent = 0;
    while numerator >= denominator {
        denominator.scale(2, 1);
        exponent += 1;
    }
    while numerator < denominator && exponent > LOWEST_EXPONENT {
        numerator.scale(2, 1);
        exponent -= 1;
    }
    let mut mantissa = 0;
    for _ in 0..f64::MANTISSA_DIGITS {
        mantissa = mantissa * 2 + i64::from(numerator.divide(denominator));
        numerator.scale(2, 1);
    }
    // A tie goes to the even neighbour. The leading bit, and any carry out of it, add to the exponent.
    mantissa += i64::from(if mantissa % 2 == 0 { numerator > denominator } else { numerator >= denominator });
    if exponent > 1023 {
        f64::INFINITY
    } else {
        f64::from_bits((((exponent - LOWEST_EXPONENT) << 52) + mantissa) as u64)
    }
}
