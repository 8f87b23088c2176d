//! The campaigns of a data folder, and what each needs beside it.

use serde::{Deserialize, Serialize};

use super::campaign::CampaignFile;
use super::files::{Content, Files, Path, ReadFile, Roots};
use super::plan::campaigns_needed;
use crate::Result;
use crate::catalog::names::{NameMap, Names};
use crate::catalog::rule::Test;
use crate::catalog::store::Sources;
use crate::catalog::{codes, work};

/// A campaign of a data folder.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Campaign {
    /// Its `.pcc` file, from the data root.
    pub path: String,
    /// What characters and other campaigns call it.
    pub key: String,
    /// What to show.
    pub name: String,
    /// The game modes that it is for. A part of another campaign may have none.
    pub game_modes: Vec<String>,
    /// Such as `Core Rules` or `Supplement`.
    pub book_types: Vec<String>,
    /// Whether PCGen offers it in its short menu.
    pub in_menu: bool,
    /// What must be loaded with it, in words.
    pub needs: Vec<String>,
    /// Its own path and those of the campaigns that meet its needs: what to load.
    pub entry: Vec<String>,
}

/// Describes the campaigns at these paths, in the order of their names.
pub fn list_campaigns<'r>(
    paths: &[impl AsRef<str>],
    roots: &'r Roots,
    read: &'r mut ReadFile<'r>,
) -> Result<Vec<Campaign>> {
    let mut files = Files::new(read, None, roots, Sources::default());
    let mut found = Vec::new();
    for path in paths {
        let paths = files.resolve(path.as_ref(), &Path::default())?;
        if let Some((file, path)) = files.open(&paths, Content::Campaign, None) {
            found.push((path.full.clone(), CampaignFile::read(&mut files, file, path)));
        }
    }
    if let Some(limit) =
        files.report.diagnostics.iter().find(|problem| problem.code == codes::CATALOG_LIMIT && problem.file.is_some())
    {
        return Err(limit.clone().into());
    }
    found.sort_by(|(path, own), (other_path, other)| (&own.name, path).cmp(&(&other.name, other_path)));
    let mut providers = NameMap::<Vec<usize>>::default();
    for (position, (_, campaign)) in found.iter().enumerate() {
        providers.entry(&campaign.key).push(position);
        campaign
            .book_types
            .iter()
            .for_each(|book_type| providers.entry(&format!("BOOKTYPE={book_type}")).push(position));
    }
    let library = Library { found, providers };
    work::bounded(|| Ok((0..library.found.len()).map(|position| library.describe(position)).collect()))
}

struct Library {
    found: Vec<(String, CampaignFile)>,
    /// The campaigns that each key and each `BOOKTYPE=x` means.
    providers: NameMap<Vec<usize>>,
}

impl Library {
    fn describe(&self, position: usize) -> Campaign {
        let (path, campaign) = &self.found[position];
        Campaign {
            path: path.clone(),
            key: campaign.key.clone(),
            name: campaign.name.clone(),
            game_modes: campaign.game_modes.clone(),
            book_types: campaign.book_types.clone(),
            in_menu: campaign.in_menu,
            needs: campaign
                .needs
                .iter()
                .filter(|(need, _)| !need.negated)
                .map(|(need, _)| campaigns_needed(need))
                .collect(),
            entry: self.with_needs(position).into_iter().map(|position| self.found[position].0.clone()).collect(),
        }
    }

    /// A campaign, and for each of its needs and theirs the first campaigns of its game mode that meet it.
    fn with_needs(&self, first: usize) -> Vec<usize> {
        let modes: Names = self.found[first].1.game_modes.iter().map(String::as_str).collect();
        let suits = |&position: &usize| {
            let own = &self.found[position].1.game_modes;
            work::affords(1 + own.len()) && (own.is_empty() || own.iter().any(|mode| modes.contains(mode)))
        };
        let (mut chosen, mut next) = (vec![first], 0);
        while let Some(&position) = chosen.get(next).filter(|_| !work::is_spent()) {
            next += 1;
            for (need, _) in self.found[position].1.needs.iter().filter(|(need, _)| !need.negated) {
                let Test::List(list) = &need.test else { continue };
                let items = list.items.iter().filter(|item| !item.absent && work::affords(4));
                let met = items.filter_map(|item| {
                    let name =
                        item.name.strip_prefix("INCLUDES").map_or(&*item.name, |rest| rest.trim_start_matches('='));
                    self.providers.get(name)?.iter().copied().find(suits)
                });
                for provider in met.take(list.needed as usize) {
                    if work::affords(chosen.len() / 8 + self.found[provider].0.len() / 8) && !chosen.contains(&provider)
                    {
                        chosen.push(provider);
                    }
                }
            }
        }
        chosen
    }
}
