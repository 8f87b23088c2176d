//! The set laws of the CHOOSE language, against a plain scan of the objects.
#![cfg(feature = "catalog")]

mod model;

use std::collections::BTreeMap;

use dicewright_core::catalog::{Catalog, ChooseOptions, codes, parse_choose};
use model::{Atom, Truth, World, expression, primitives, text_of, world};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// How surely each language is offered, or `None` for a token that the language refuses as a likely mistake.
fn offered(catalog: &Catalog, world: &World, token: &str) -> Option<Vec<Truth>> {
    let character = world.character();
    let options = match catalog.choose(token, &character, ChooseOptions::default()) {
        Ok(choice) => choice.options,
        Err(error) if [codes::INVALID_COMBINATION, codes::DUPLICATE_OPERAND].contains(&error.code) => return None,
        Err(error) => panic!("{token}: {error}"),
    };
    let truth = |undecided: &[String]| if undecided.is_empty() { Truth::Yes } else { Truth::Maybe };
    let by_key: BTreeMap<_, _> = options.iter().map(|option| (&*option.key, truth(&option.undecided))).collect();
    assert_eq!(by_key.len(), options.len(), "{token} offers something twice");
    Some(world.0.iter().map(|language| by_key.get(&*language.key).copied().unwrap_or(Truth::No)).collect())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        max_global_rejects: 10_000,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_token_and_its_canonical_form_offer_what_a_scan_finds(world in world(), expression in expression()) {
        let (catalog, token) = (world.catalog(), format!("LANG|{}", text_of(&expression)));
        let found = offered(&catalog, &world, &token);
        prop_assume!(found.is_some());
        prop_assert_eq!(&found, &Some(world.scan(&expression)), "{}", token);

        let canonical = parse_choose(&token).unwrap().canonical;
        prop_assert_eq!(offered(&catalog, &world, &canonical), found, "{}", canonical);
        prop_assert_eq!(parse_choose(&canonical).unwrap().canonical, canonical);
    }

    #[test]
    fn the_order_of_operands_changes_nothing(expression in expression()) {
        let reversed: Vec<Vec<Atom>> = expression.iter().rev().map(|term| term.iter().rev().cloned().collect()).collect();
        let canonical = |expression| parse_choose(&format!("LANG|{}", text_of(expression))).ok().map(|token| token.canonical);
        prop_assert_eq!(canonical(&expression), canonical(&reversed));
    }

    #[test]
    fn a_qualifier_and_its_negation_split_their_brackets(world in world(), inner in primitives()) {
        let (catalog, inner) = (world.catalog(), text_of(&inner));
        let ask = |expression: String| offered(&catalog, &world, &format!("LANG|{expression}"));
        prop_assume!(ask(inner.clone()).is_some());
        prop_assert_eq!(ask(format!("PC[{inner}]|!PC[{inner}]")), ask(inner.clone()));
        prop_assert_eq!(ask(format!("ANY[{inner}]")), ask(inner.clone()));
        prop_assert_eq!(ask(format!("!PC[{inner}],PC")), Some(vec![Truth::No; world.0.len()]));
    }
}
