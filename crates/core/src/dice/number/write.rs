use super::long::Long;

/// A number as `f64::to_string` writes it: the fewest digits that read back the same, and no exponent.
pub(crate) fn digits(value: f64) -> String {
    if value.is_nan() {
        return "NaN".into();
    }
    let mut text = String::from(if value.is_sign_negative() { "-" } else { "" });
    match value.abs() {
        f64::INFINITY => text.push_str("inf"),
        size if f64::from(size as u32) == size => push_whole(&mut text, size as u32),
        size => push_shortest(&mut text, size),
    }
    text
}

fn push_whole(text: &mut String, value: u32) {
    if value >= 10 {
        push_whole(text, value / 10);
    }
    text.push(char::from(b'0' + (value % 10) as u8));
}

/// After Steele and White, "How to Print Floating-Point Numbers Accurately" (PLDI 1990).
fn push_shortest(text: &mut String, value: f64) {
    let (biased, fraction) = ((value.to_bits() >> 52) as i32, value.to_bits() & ((1 << 52) - 1));
    let (mantissa, exponent) = (fraction | u64::from(biased > 0) << 52, biased.max(1) - 1077);
    // The value is `rest / unit`. What is within `below` and `above` of `rest` reads back as the same float.
    let narrow = fraction == 0 && biased > 1;
    let mut gaps = [Long::new(4 * mantissa), Long::new(if narrow { 1 } else { 2 }), Long::new(2)];
    let mut unit = Long::new(1);
    gaps.iter_mut().for_each(|long| long.scale(2, exponent));
    unit.scale(2, -exponent);

    let within = |distance: &Long, gap: &Long| if mantissa % 2 == 0 { distance <= gap } else { distance < gap };
    let reaches = |unit: &Long, rest: &Long, more: &Long| {
        let mut sum = *rest;
        sum.add(more, 1);
        within(unit, &sum)
    };
    let mut before_point = 0;
    while reaches(&unit, &gaps[0], &gaps[2]) {
        unit.scale(10, 1);
        before_point += 1;
    }
    let mut is_done = false;
    text.push_str(if before_point == 0 { "0" } else { "" });
    while !is_done || before_point > 0 {
        text.push_str(if before_point == 0 { "." } else { "" });
        before_point -= 1;
        let mut digit = 0;
        if !is_done {
            gaps.iter_mut().for_each(|long| long.scale(10, 1));
            let [rest, below, above] = &mut gaps;
            digit = rest.divide(&unit);
            let (may_round_down, may_round_up) = (within(rest, below), reaches(&unit, rest, above));
            is_done = may_round_down || may_round_up;
            rest.scale(2, is_done.into());
            digit += u8::from(may_round_up && (!may_round_down || *rest >= unit));
        }
        push_whole(text, digit.into());
    }
}
