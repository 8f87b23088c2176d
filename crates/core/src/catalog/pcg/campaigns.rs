//! Which campaigns a saved character needs.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use serde::Serialize;

use super::fields;
use super::fields::Fields;
use crate::Result;
use crate::catalog::load::Campaign;
use crate::catalog::names::{NameMap, same};
use crate::catalog::text::unescape;

/// The campaigns that a `.pcg` file was saved with.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CampaignsNeeded {
    /// Its game mode, such as `Pathfinder`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game_mode: Option<String>,
    /// The campaigns' keys.
    pub keys: Vec<String>,
    /// The paths of those that are among the campaigns given: what to load.
    pub entry: Vec<String>,
    /// The keys of those that are not.
    pub missing: Vec<String>,
}

/// Reads the head of a `.pcg` file, and finds its campaigns among those of a data folder.
pub fn campaigns_of(pcg: Vec<u8>, campaigns: &[Campaign]) -> Result<CampaignsNeeded> {
    let text = fields::text_of(pcg)?;
    let mut needed = CampaignsNeeded::default();
    for line in fields::numbered_lines(&text).filter_map(|(_, line)| Fields::parse(line).ok()) {
        match line.head() {
            (tag, mode) if same(tag, "GAMEMODE") => needed.game_mode = Some(unescape(mode)),
            (tag, _) if same(tag, "CAMPAIGN") => needed.keys.extend(line.all("CAMPAIGN").map(unescape)),
            _ => {}
        }
    }
    // Old files give a campaign's name. A key comes before a name, and the file's own game mode before any other.
    let is_of_mode = |campaign: &&Campaign| {
        campaign.game_modes.iter().any(|own| needed.game_mode.as_deref().is_some_and(|mode| same(own, mode)))
    };
    let in_order = || campaigns.iter().filter(is_of_mode).chain(campaigns);
    let mut paths = NameMap::<Option<&str>>::default();
    for (name, campaign) in in_order().map(|own| (&own.key, own)).chain(in_order().map(|own| (&own.name, own))) {
        paths.entry(name).get_or_insert(&campaign.path);
    }
    let found: IndexSet<&str, FxBuildHasher> = needed.keys.iter().filter_map(|key| *paths.get(key)?).collect();
    let missing = needed.keys.iter().filter(|key| paths.get(key).is_none()).cloned().collect();
    Ok(CampaignsNeeded { entry: found.into_iter().map(String::from).collect(), missing, ..needed })
}
