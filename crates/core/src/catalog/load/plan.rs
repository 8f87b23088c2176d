//! Which files the selected campaigns load, and in what order.

use std::cmp::Reverse;

use fixedbitset::FixedBitSet;
use itertools::Itertools;

use super::campaign::{CampaignFile, Listing};
use super::files::{Content, Files, Path};
use super::filter::Kept;
use crate::Diagnostic;
use crate::catalog::codes;
use crate::catalog::names::{NameMap, Names};
use crate::catalog::rule::{Item, Prerequisite, Subject, Test};
use crate::catalog::store::{FileId, Place, Tag};
use crate::catalog::text::quote;

/// A file to load. However often it is listed it loads once, with what any of its listings keeps.
pub struct Planned {
    pub content: Content,
    pub file: FileId,
    pub kept: Kept,
    /// The tags that name the book of the first campaign to list it.
    pub book: Vec<Tag>,
}

/// The selected campaigns and all that they include.
#[derive(Default)]
pub struct Plan {
    /// By the number of their file.
    campaigns: Vec<Option<CampaignFile>>,
    /// The campaigns that were asked for, highest rank first.
    selected: Vec<FileId>,
    /// Each campaign before those that it includes.
    order: Vec<FileId>,
    /// Every item that holds in a `PRECAMPAIGN`, such as `INCLUDES=Core`.
    pub truths: Names,
    /// The lines that close a circle of includes.
    circles: Vec<(Place, FileId)>,
}

impl Plan {
    pub fn new(files: &mut Files, entries: &[impl AsRef<str>]) -> Plan {
        let mut plan = Plan::default();
        let mut selected: Vec<FileId> = Vec::new();
        for entry in entries {
            let paths = files.resolve(entry.as_ref(), &Path::default());
            let paths = paths.map_err(|problem| files.complain(problem, None)).unwrap_or_default();
            if let Some(file) = plan.open(files, &paths, None).filter(|file| !selected.contains(file)) {
                let rank = plan.campaign(file).rank;
                selected.insert(selected.partition_point(|&other| plan.campaign(other).rank >= rank), file);
            }
        }
        selected.iter().for_each(|&file| plan.note(file, ["", "BOOKTYPE="]));
        Plan { selected, ..plan }
    }

    /// The game modes that the selected campaigns name, those that most of them name first.
    pub fn game_modes(&self) -> Vec<String> {
        let mut counts = NameMap::<usize>::default();
        self.selected
            .iter()
            .flat_map(|&file| &self.campaign(file).game_modes)
            .for_each(|mode| *counts.entry(mode) += 1);
        counts.iter().sorted_by_key(|(_, count)| Reverse(**count)).map(|(mode, _)| mode.into()).collect()
    }

    pub fn follow_includes(&mut self, files: &mut Files, rules_on: &Names) {
        // A conditional include is judged by the campaigns that load whatever the conditions say.
        for rules_on in [None, Some(rules_on)] {
            self.walk(files, rules_on);
            self.order.clone().into_iter().for_each(|file| self.note(file, ["INCLUDES=", "INCLUDESBOOKTYPE="]));
        }
        for &(place, file) in &self.circles {
            let message = format!("`{}` includes itself, by way of this line", files.sources.path(file));
            files.complain(Diagnostic::error(codes::INCLUDE_CYCLE, message), Some(place));
        }
        for campaign in self.selected.iter().map(|&file| self.campaign(file)) {
            for (need, place) in campaign.needs.iter().filter(|(need, _)| !need.negated && !holds(need, &self.truths)) {
                let message =
                    format!("{} needs {}, which is not loaded", quote(&campaign.name), campaigns_needed(need));
                files.complain(
                    Diagnostic::warning(codes::MISSING_CAMPAIGN, message).hint("Load them together."),
                    Some(*place),
                );
            }
        }
    }

    pub fn campaigns(&self) -> impl Iterator<Item = &CampaignFile> {
        self.order.iter().map(|&file| self.campaign(file))
    }

    /// Reads the `.lst` files.
    pub fn read_files(&self, files: &mut Files, rules_on: &Names) -> Vec<Planned> {
        let mut excluded = Names::default();
        self.campaigns().flat_map(|campaign| &campaign.excluded).for_each(|path| _ = excluded.insert(&path.full));
        let mut planned: Vec<Planned> = Vec::new();
        // For each file, its positions in `planned`: one, unless it is listed as several kinds.
        let mut positions = NameMap::<Vec<usize>>::exact();
        for (campaign, listing) in
            self.campaigns().flat_map(|campaign| campaign.listings.iter().map(move |own| (campaign, own)))
        {
            let Listing { content, paths, .. } = listing;
            if *content == Content::Campaign
                || !self.allows(listing, rules_on)
                || paths.iter().any(|path| excluded.contains(&path.full))
            {
                continue;
            }
            let Some((file, path)) = files.open(paths, *content, Some(listing.place)) else { continue };
            let earlier = positions.entry(&path.full);
            let position =
                earlier.iter().copied().find(|&position| planned[position].content == *content).unwrap_or_else(|| {
                    earlier.push(planned.len());
                    planned.push(Planned {
                        content: *content,
                        file,
                        kept: Kept::nothing(),
                        book: campaign.book.clone(),
                    });
                    planned.len() - 1
                });
            planned[position].kept.add(listing.filter.as_ref());
        }
        planned
    }

    fn campaign(&self, file: FileId) -> &CampaignFile {
        self.campaigns[usize::from(file)].as_ref().expect("only opened campaigns are referred to")
    }

    fn open(&mut self, files: &mut Files, paths: &[Path], listed_at: Option<Place>) -> Option<FileId> {
        let (file, path) = files.open(paths, Content::Campaign, listed_at)?;
        self.campaigns.resize_with(self.campaigns.len().max(usize::from(file) + 1), || None);
        self.campaigns[usize::from(file)].get_or_insert_with(|| CampaignFile::read(files, file, path));
        Some(file)
    }

    fn note(&mut self, file: FileId, [key_prefix, book_type_prefix]: [&str; 2]) {
        let Some(campaign) = &self.campaigns[usize::from(file)] else { return };
        self.truths.insert(&format!("{key_prefix}{}", campaign.key));
        self.truths.insert(&format!("NAME={}", campaign.name));
        for book_type in &campaign.book_types {
            self.truths.insert(&format!("{book_type_prefix}{book_type}"));
        }
    }

    /// Follows `PCC:` lines depth first, with a stack of its own so that a long chain is safe. Without the
    /// rules that are on, it follows only the lines that have no conditions.
    fn walk(&mut self, files: &mut Files, rules_on: Option<&Names>) {
        self.order.clear();
        self.circles.clear();
        let (mut seen, mut open) = (FixedBitSet::new(), FixedBitSet::new());
        let mut stack: Vec<(FileId, usize)> = self.selected.iter().rev().map(|&file| (file, 0)).collect();
        while let Some((file, line)) = stack.pop() {
            if line == 0 {
                if seen.contains(file.into()) {
                    continue;
                }
                seen.grow_and_insert(file.into());
                open.grow_and_insert(file.into());
                self.order.push(file);
            }
            let Some(listing) = self.campaign(file).listings.get(line) else {
                open.remove(file.into());
                continue;
            };
            stack.push((file, line + 1));
            let wanted = rules_on.map_or(listing.conditions.is_empty(), |rules_on| self.allows(listing, rules_on));
            if listing.content == Content::Campaign && wanted {
                let (paths, place) = (listing.paths.clone(), listing.place);
                match self.open(files, &paths, Some(place)) {
                    Some(included) if !open.contains(included.into()) => stack.push((included, 0)),
                    Some(included)
                        if self.circles.last().is_none_or(|last| (last.0.file, last.1) != (file, included)) =>
                    {
                        self.circles.push((place, included));
                    }
                    _ => {}
                }
            }
        }
    }

    fn allows(&self, listing: &Listing, rules_on: &Names) -> bool {
        listing.conditions.iter().all(|condition| match &condition.test {
            Test::List(list) if list.subject == Subject::Rule => holds(condition, rules_on),
            _ => holds(condition, &self.truths),
        })
    }
}

/// Whether a `PRECAMPAIGN` or `PRERULE` holds, where these items are the true ones.
fn holds(condition: &Prerequisite, truths: &Names) -> bool {
    let Test::List(list) = &condition.test else { return condition.negated };
    let (bars, wanted): (Vec<&Item>, Vec<&Item>) = list.items.iter().partition(|item| item.absent);
    let held = |items: &[&Item]| items.iter().filter(|item| truths.contains(&item.name)).count();
    condition.negated != (held(&bars) == 0 && (wanted.is_empty() || held(&wanted) >= list.needed as usize))
}

/// What a `PRECAMPAIGN` asks for, in words.
pub fn campaigns_needed(need: &Prerequisite) -> String {
    let Test::List(list) = &need.test else { return quote(&need.text) };
    let mut names = list.items.iter().filter(|item| !item.absent).map(|item| match item.name.split_once('=') {
        Some(("BOOKTYPE" | "INCLUDESBOOKTYPE", book_type)) => format!("a book of the type {book_type}"),
        Some((_, key)) => key.into(),
        None => item.name.to_string(),
    });
    match list.needed as usize {
        0 | 1 => names.join(" or "),
        needed if needed >= list.items.len() => names.join(" and "),
        needed => format!("{needed} of {}", names.join(", ")),
    }
}
