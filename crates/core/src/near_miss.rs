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
    nearest(name, &mut candidates.into_iter())
}

fn nearest<'a>(name: &str, candidates: &mut dyn Iterator<Item = &'a str>) -> Option<&'a str> {
    if name.len() > MAX_NAME_BYTES {
        return None;
    }
    let name = name.to_ascii_lowercase();
    let (mut nearest, mut too_far) = (None, (name.len() / 4).clamp(1, 3) + 1);
    let allowed = too_far - 1;
    for candidate in candidates {
        if candidate.len().abs_diff(name.len()) <= allowed {
            let distance = strsim::osa_distance(&name, &candidate.to_ascii_lowercase());
            if distance < too_far {
                (nearest, too_far) = (Some(candidate), distance);
            }
        }
    }
    nearest
}
