//! Which files the selected campaigns load, and in what order.

use fixedbitset::FixedBitSet;

use super::campaign::{Campaign, Content, Filter, Listing};
use super::files::{Files, Path};
use crate::Diagnostic;
use crate::catalog::codes;
use crate::catalog::names::{NameMap, Names};
use crate::catalog::store::{FileId, Place};
use crate::catalog::text::{bracketed, integer, split_once, split_outside, trim};

/// A file to load. However often it is listed it loads once, with what any of its listings keeps.
pub struct Planned<'p> {
    pub content: Content,
    pub file: FileId,
    pub filters: Vec<Option<&'p Filter>>,
}

/// The selected campaigns and all that they include.
#[derive(Default)]
pub struct Plan {
    /// By the number of their file.
    campaigns: Vec<Option<Campaign>>,
    /// Each campaign before those that it includes.
    order: Vec<FileId>,
    /// Every item that holds in a `PRECAMPAIGN`, such as `INCLUDES=Core`.
    truths: Names,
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
        // A conditional include is judged by the campaigns that load whatever the conditions say.
        for with_conditional in [false, true] {
            plan.walk(files, &selected, with_conditional);
            plan.order.clone().into_iter().for_each(|file| plan.note(file, ["INCLUDES=", "INCLUDESBOOKTYPE="]));
        }
        for &(place, file) in &plan.circles {
            let message = format!("`{}` includes itself, by way of this line", files.sources.path(file));
            files.complain(Diagnostic::error(codes::INCLUDE_CYCLE, message), Some(place));
        }
        plan
    }

    pub fn campaigns(&self) -> impl Iterator<Item = &Campaign> {
        self.order.iter().map(|&file| self.campaign(file))
    }

    /// Reads the `.lst` files.
    pub fn read_files(&self, files: &mut Files) -> Vec<Planned<'_>> {
        let mut excluded = Names::default();
        self.campaigns().flat_map(|campaign| &campaign.excluded).for_each(|path| _ = excluded.insert(&path.full));
        let mut planned: Vec<Planned> = Vec::new();
        // For each file, its places in `planned`: one, unless it is listed as several kinds.
        let mut positions = NameMap::<Vec<usize>>::exact();
        for listing in self.campaigns().flat_map(|campaign| &campaign.listings) {
            let Listing { content, paths, .. } = listing;
            if *content == Content::Campaign
                || !self.allows(listing)
                || paths.iter().any(|path| excluded.contains(&path.full))
            {
                continue;
            }
            let Some((file, path)) = files.open(paths, *content, Some(listing.place)) else { continue };
            let (earlier, filter) = (positions.entry(&path.full), listing.filter.as_ref());
            match earlier.iter().find(|&&position| planned[position].content == *content) {
                Some(&position) => planned[position].filters.push(filter),
                None => {
                    earlier.push(planned.len());
                    planned.push(Planned { content: *content, file, filters: vec![filter] });
                }
            }
        }
        planned
    }

    fn campaign(&self, file: FileId) -> &Campaign {
        self.campaigns[usize::from(file)].as_ref().expect("only opened campaigns are referred to")
    }

    fn open(&mut self, files: &mut Files, paths: &[Path], listed_at: Option<Place>) -> Option<FileId> {
        let (file, path) = files.open(paths, Content::Campaign, listed_at)?;
        self.campaigns.resize_with(self.campaigns.len().max(usize::from(file) + 1), || None);
        self.campaigns[usize::from(file)].get_or_insert_with(|| Campaign::read(files, file, path));
        Some(file)
    }

    fn note(&mut self, file: FileId, [key_prefix, book_type_prefix]: [&str; 2]) {
        let Some(campaign) = &self.campaigns[usize::from(file)] else { return };
        self.truths.insert(&[key_prefix, &campaign.key].concat());
        for book_type in &campaign.book_types {
            self.truths.insert(&[book_type_prefix, book_type].concat());
        }
    }

    /// Follows `PCC:` lines depth first, with a stack of its own so that a long chain is safe.
    fn walk(&mut self, files: &mut Files, selected: &[FileId], with_conditional: bool) {
        self.order.clear();
        self.circles.clear();
        let (mut seen, mut open) = (FixedBitSet::new(), FixedBitSet::new());
        let mut stack: Vec<(FileId, usize)> = selected.iter().rev().map(|&file| (file, 0)).collect();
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
            let wanted = if with_conditional { self.allows(listing) } else { listing.conditions.is_empty() };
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

    fn allows(&self, listing: &Listing) -> bool {
        listing.conditions.iter().all(|(negated, value)| {
            let (count, items) = split_once(value, b',').unwrap_or_default();
            let (mut held, mut barred) = (0, false);
            for item in split_outside(items, b',').map(trim) {
                match bracketed(item) {
                    Some(item) => barred |= self.truths.contains(item),
                    None => held += i32::from(self.truths.contains(item)),
                }
            }
            let only_bars = split_outside(items, b',').all(|item| bracketed(trim(item)).is_some());
            *negated != (!barred && (only_bars || held >= integer(trim(count)).unwrap_or(1)))
        })
    }
}
