//! "Did you mean" hints.

/// Longer names are not typed by hand, and comparing them would take quadratic time.
const MAX_NAME_BYTES: usize = 128;

/// The candidate that `name` is most likely a mistyping of, ignoring ASCII case: at most one edit
/// away for each four characters, and never more than three.
///
/// ```
/// use dicewright_core::near_miss;
///
/// assert_eq!(near_miss("flor", ["ceil", "floor"]), Some("floor"));
/// assert_eq!(near_miss("banana", ["ceil", "floor"]), None);
/// ```
pub fn near_miss<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    if name.len() > MAX_NAME_BYTES {
        return None;
    }
    let name = name.to_ascii_lowercase();
    let allowed = (name.len() / 4).clamp(1, 3);
    candidates
        .into_iter()
        .filter(|candidate| candidate.len().abs_diff(name.len()) <= allowed)
        .map(|candidate| (strsim::osa_distance(&name, &candidate.to_ascii_lowercase()), candidate))
        .filter(|&(distance, _)| distance <= allowed)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, candidate)| candidate)
}
