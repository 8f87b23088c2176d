//! The `trigger` module as a Rust dependency. The tag language and the prose are tested through the
//! package, in `tests/trigger`.
#![cfg(feature = "trigger")]

use dicewright_core::trigger::{
    Locale, Tag, Trigger, TriggerOutcome, TriggerSource, TriggerState, codes, set_tag, strip_tags,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

fn read(text: &str) -> Trigger {
    Trigger::read(text, Locale::default())
}

#[test]
fn one_reading_serves_many_states() {
    let trigger = read("Natural 16+; if you fight with a shield, also any natural even roll");
    let firing = |shield| {
        let state = |natural| TriggerState { natural: Some(natural), shield, ..TriggerState::default() };
        (1..=20).filter(|&natural| trigger.outcome(&state(natural)) == TriggerOutcome::Full).count()
    };
    assert_eq!(trigger.source(), TriggerSource::Prose);
    assert_eq!([firing(Some(true)), firing(Some(false)), firing(None)], [12, 5, 5]);
}

#[test]
fn states_and_matches_have_the_shape_that_javascript_sees() {
    let state = json!({ "escalationDie": 3, "hit": null, "targetFlags": { "Dazed": true } });
    let state: TriggerState = serde_json::from_value(state).unwrap();
    assert_eq!(
        json!(read("{ED3+ >dazed hit}").matches(&state)),
        json!({ "outcome": "partial", "source": "tag", "tag": "ed3+ >dazed hit", "unknown": ["hit"], "diagnostics": [] })
    );
}

#[test]
fn the_latest_value_of_a_flag_counts() {
    let mut state = TriggerState::default();
    state.flags.set("raging", true);
    state.flags.set("RAGING", false);
    assert_eq!(Tag::parse("raging").unwrap().outcome(&state), TriggerOutcome::None);
}

#[test]
fn the_codes_are_pinned() {
    assert_eq!(
        codes::ALL,
        ["MALFORMED_TAG", "TAG_TOO_LONG", "SUSPICIOUS_FLAG", "NEVER_HOLDS", "TAG_DISAGREES", "TAG_SHOWN_AS_LABEL"]
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(13), cases: 2000, ..ProptestConfig::default() })]

    /// Unlike the wasm, this build checks for overflow.
    #[test]
    fn whatever_is_read_can_be_set_as_a_tag(
        text in "(natural|ed|hit|or|not|to|per|once|if|above|dazed|é|[0-9]{1,4}|&#x?[0-9]{1,8};|[-+,;:(){}<=]| | ){0,24}"
    ) {
        if let Some(tag) = read(&text).tag() {
            let tagged = set_tag(&text, tag);
            prop_assert_eq!(read(&tagged).tag().map(Tag::to_string), Some(tag.to_string()));
            prop_assert_eq!(strip_tags(&tagged).trim_end().to_owned(), strip_tags(&text).trim_end().to_owned());
        }
    }
}
