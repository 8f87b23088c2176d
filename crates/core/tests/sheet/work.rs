//! An edit works out only what depends on it, and each value once.

use std::collections::BTreeMap;

use dicewright_core::sheet::{Sheet, Value};

use crate::open;

const GURPS: &str = include_str!("../../../../rulesets/gurps.rules");

fn evaluations(sheet: &mut Sheet, name: &str, value: Value) -> u64 {
    let before = sheet.evaluations();
    sheet.set(&[(name, value)]).unwrap();
    sheet.evaluations() - before
}

/// Skills on DX, each with a technique and a weapon linked to it.
fn fighter(skills: usize) -> Sheet {
    let row = |id: usize| {
        [
            (format!("repeating_skills_{id}_points"), Value::from(1.0)),
            (format!("repeating_melee_{id}_melee_skill_row_id"), Value::from(id as f64)),
            (format!("repeating_techniquesrevised_{id}_technique_skill_row_id"), Value::from(id as f64)),
        ]
    };
    open(GURPS, &(0..skills).flat_map(row).collect::<Vec<_>>())
}

#[test]
fn an_edit_that_changes_little_costs_the_same_on_a_large_sheet() {
    let (mut small, mut large) = (fighter(5), fighter(500));
    for (name, value) in [
        ("repeating_skills_3_points", "8"),
        ("repeating_melee_1_melee_skill_row_id", "2"),
        ("repeating_skills_new_name", "Bow"),
        ("intelligence_points", "60"),
        ("dexterity_points", "19"),
        ("hit_points", "1"),
    ] {
        let work = evaluations(&mut small, name, value.into());
        assert!(work > 0);
        assert_eq!(evaluations(&mut large, name, value.into()), work, "{name}");
    }
}

#[test]
fn a_value_reached_by_many_paths_is_worked_out_once() {
    let mut sheet = open(r#"ruleset "T" version "1" in v  d = a + b + c  c = a + b  b = a + 1  input a"#, &[]);
    assert_eq!(evaluations(&mut sheet, "a", 1.0.into()), 3);
    assert_eq!(sheet.get("d"), Some(&Value::from(6.0)));
}

#[test]
fn so_is_each_row_of_a_chain_whatever_order_the_rows_came_in() {
    const ROWS: u64 = 101;
    let ruleset = r#"ruleset "T" version "1" in v  input step  targets t { else: s.n }
        section s { input up  link parent = t("", up)  n = parent.value + step }"#;
    let scrambled = (0..ROWS).map(|index| index * 37 % ROWS);
    let rows = scrambled.map(|id| (format!("repeating_s_{id}_up"), Value::from(id as f64 - 1.0)));
    let mut sheet = open(ruleset, &rows.collect::<Vec<_>>());

    // Every row's `n`, and the link's value in all but the first.
    assert_eq!(evaluations(&mut sheet, "step", 1.0.into()), 2 * ROWS - 1);
    assert_eq!(sheet.get("repeating_s_100_n"), Some(&Value::from(101.0)));
}

/// Skills that default to the one before, each with a bonus from a trait of its own.
fn talented(skills: usize) -> Sheet {
    let row = |id: usize| {
        [
            (format!("repeating_skills_s{id}_name"), format!("Skill {id}")),
            (format!("repeating_skills_s{id}_points"), "1".to_owned()),
            (format!("repeating_defaults_d{id}_owner"), format!("s{id}")),
            (format!("repeating_defaults_d{id}_name"), format!("Skill {}", id ^ 1)),
            (format!("repeating_traits_t{id}_base_points"), "5".to_owned()),
            (format!("repeating_bonuses_b{id}_owner"), format!("t{id}")),
            (format!("repeating_bonuses_b{id}_kind"), "skill".to_owned()),
            (format!("repeating_bonuses_b{id}_target"), format!("skill {id}")),
            (format!("repeating_bonuses_b{id}_amount"), "1".to_owned()),
        ]
    };
    open(GURPS, &(0..skills).flat_map(row).map(|(name, value)| (name, Value::from(&*value))).collect::<Vec<_>>())
}

#[test]
fn an_edit_of_what_is_found_by_name_costs_the_same_on_a_large_sheet() {
    let (mut small, mut large) = (talented(6), talented(300));
    for (name, value) in [
        ("repeating_traits_t3_disabled", "1"),
        ("repeating_bonuses_b2_target", "Skill 4"),
        ("repeating_skills_s1_points", "20"),
        ("repeating_skills_s0_name", "Bow"),
    ] {
        let work = evaluations(&mut small, name, value.into());
        assert!(work > 3);
        assert_eq!(evaluations(&mut large, name, value.into()), work, "{name}");
    }
}

#[test]
fn a_call_past_its_budget_is_undone() {
    let ruleset = r#"ruleset "T" version "1" in v  input t  section guard { input a }
        section s { input a  n = if count(guard) then 0 else contains(t, a) }"#;
    let rows = (0..2000).map(|id| (format!("repeating_s_{id}_a"), Value::from(1.0)));
    let rest = [("t".to_owned(), Value::from(&*"x".repeat(100_000))), ("repeating_guard_G_a".to_owned(), 1.0.into())];
    let mut sheet = open(ruleset, &rows.chain(rest).collect::<Vec<_>>());
    let stored =
        |sheet: &Sheet| sheet.attributes().map(|(name, value)| (name, value.clone())).collect::<BTreeMap<_, _>>();
    let before = stored(&sheet);

    assert_eq!(sheet.remove_row("repeating_guard_g").err().map(|error| error.code), Some("SHEET_TOO_LARGE"));
    assert_eq!(stored(&sheet), before);
}
