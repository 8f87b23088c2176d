//! Takes the rarely used functions of the C math library from JavaScript's `Math`.
//!
//! The linker prefers these to the compiler's own, which would add 8 kB after brotli. Only Foundry's
//! dialect can call them, and Foundry defines them as those of `Math`. `pow` is not among them,
//! because engines differ in its last digit and a seed must give the same total everywhere.

#![allow(unsafe_code, reason = "only to give each function its C name")]

use wasm_bindgen::JsValue;

macro_rules! from_math {
    ($($name:ident($($arg:ident),+)),+) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name($($arg: f64),+) -> f64 {
            js_sys::Math::$name($($arg),+)
        }
    )+};
}

from_math! {
    sin(x), cos(x), tan(x), asin(x), acos(x), atan(x), atan2(y, x), sinh(x), cosh(x), tanh(x),
    exp(x), expm1(x), log(x), log1p(x), log2(x), log10(x), cbrt(x), hypot(x, y)
}

/// Rust's `%` on floats. It is exact, so every engine agrees with the compiler's own.
#[unsafe(no_mangle)]
extern "C" fn fmod(x: f64, y: f64) -> f64 {
    let (dividend, divisor) = (x.abs() as u32, y.abs() as u32);
    if f64::from(dividend) == x.abs() && f64::from(divisor) == y.abs() && divisor > 0 {
        return f64::from(dividend % divisor).copysign(x);
    }
    (JsValue::from(x) % JsValue::from(y)).as_f64().unwrap_or(f64::NAN)
}
