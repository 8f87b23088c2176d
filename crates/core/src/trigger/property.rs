//! Rows that are properties of an item, and so need no text.

/// The tag of a property row, by its field name in the 13th Age system, or `None` if that row is no
/// trigger. With a `crit_range`, the `crit` row names its naturals instead of asking the state.
///
/// ```
/// use dicewright_core::trigger::property_tag;
///
/// assert_eq!(property_tag("hitOdd", None).as_deref(), Some("odd hit"));
/// assert_eq!(property_tag("crit", Some(18)).as_deref(), Some("18+"));
/// assert_eq!(property_tag("effect", None), None);
/// ```
pub fn property_tag(property: &str, crit_range: Option<i32>) -> Option<String> {
    let tag = match (property, crit_range) {
        ("crit", Some(lowest)) => return Some(format!("{}+", lowest.clamp(1, 21))),
        ("hit" | "miss" | "crit" | "fumble", _) => property,
        ("hitEven", _) => "even hit",
        ("hitOdd", _) => "odd hit",
        ("missEven", _) => "even miss",
        ("missOdd", _) => "odd miss",
        _ => return None,
    };
    Some(tag.into())
}
