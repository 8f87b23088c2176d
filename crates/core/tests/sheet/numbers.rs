//! Reading numbers from text, and summing them.

use dicewright_core::sheet::Value;
use proptest::prelude::*;

use crate::{open, seeded};

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_decimal_reads_as_the_standard_library_reads_it(text in r"[-+]?[0-9]{1,40}(\.[0-9]{0,40})?") {
        prop_assert_eq!(Value::from(&*text).number(), text.parse::<f64>().unwrap());
    }

    #[test]
    fn a_term_that_came_and_went_leaves_no_trace(term in prop::num::f64::ANY) {
        let rows = [("repeating_s_a_n".to_owned(), 0.1.into()), ("repeating_s_b_n".to_owned(), 0.2.into())];
        let mut sheet = open(r#"ruleset "T" version "1" in v  section s { input n }  total = sum(s, n)"#, &rows);
        sheet.set(&[("repeating_s_c_n", Value::from(term))]).unwrap();
        sheet.remove_row("repeating_s_c").unwrap();
        prop_assert_eq!(sheet.get("total"), Some(&Value::from(0.3)));
    }
}
