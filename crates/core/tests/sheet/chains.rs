//! Rows linked in any way at all, against a model that just walks the links.

use dicewright_core::sheet::Value;
use proptest::prelude::*;

use crate::{open, seeded};

const ROWS: usize = 7;
const RULESET: &str = r#"ruleset "T" version "1" in v  targets t { else: s.depth }
    section s { input up  link parent = t("", up)  depth = if parent.found then parent.value + 1 else 0 }"#;

/// For each row that is there, the row that it links to.
type Parents = [Option<usize>; ROWS];

fn depth(parents: &Parents, row: usize) -> Option<f64> {
    let parent = parents[row]?;
    let is_in_loop = std::iter::successors(Some(parent), |&row| parents[row]).take(ROWS).any(|above| above == row);
    Some(if is_in_loop { 0.0 } else { depth(parents, parent).map_or(0.0, |depth| depth + 1.0) })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn exactly_the_links_of_a_loop_dangle(
        edits in prop::collection::vec((prop::collection::vec((0..ROWS, 0..ROWS), 0..4), 0..3 * ROWS), 1..40),
    ) {
        let mut sheet = open(RULESET, &[]);
        let mut parents: Parents = [None; ROWS];
        for (links, removed) in edits {
            let values = links.iter().map(|&(row, up)| (format!("repeating_s_{row}_up"), Value::from(up as f64)));
            sheet.set(&values.collect::<Vec<_>>()).unwrap();
            links.iter().for_each(|&(row, up)| parents[row] = Some(up));
            if removed < ROWS {
                sheet.remove_row(&format!("repeating_s_{removed}")).unwrap();
                parents[removed] = None;
            }
            for row in 0..ROWS {
                prop_assert_eq!(sheet.get(&format!("repeating_s_{row}_depth")).map(Value::number), depth(&parents, row));
            }
        }
    }
}
