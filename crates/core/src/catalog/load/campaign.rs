//! One `.pcc` file.

use super::files::{Files, Path};
use super::lines::Lines;
use crate::catalog::limits::MAX_DIAGNOSTICS;
use crate::catalog::names::{Names, lowercase};
use crate::catalog::store::{FileId, Place};
use crate::catalog::text::{integer, negation, quote, split, split_once, split_outside, trim};
use crate::catalog::{Kind, codes};
use crate::{Diagnostic, Result};

/// What a listed file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Campaign,
    Categories,
    Facts,
    Feats,
    Objects(Kind),
}

impl Content {
    fn of(tag: &str) -> Option<Content> {
        match tag {
            "PCC" => Some(Content::Campaign),
            "ABILITYCATEGORY" => Some(Content::Categories),
            "DATACONTROL" => Some(Content::Facts),
            "FEAT" => Some(Content::Feats),
            _ => Kind::from_tag(tag).map(Content::Objects),
        }
    }
}

/// A line that lists a file.
pub struct Listing {
    pub content: Content,
    pub place: Place,
    pub paths: Vec<Path>,
    pub filter: Option<Filter>,
    /// Its `PRECAMPAIGN` suffixes: whether each is negated, and its value.
    pub conditions: Vec<(bool, String)>,
}

/// An `(INCLUDE:…)` or `(EXCLUDE:…)` suffix.
pub struct Filter {
    pub includes: bool,
    /// Each key; with its category before it, if one is written.
    keys: Names,
}

impl Filter {
    fn new(includes: bool, items: &str) -> Filter {
        let mut keys = Names::exact();
        for item in split(items, b'|') {
            match item.strip_prefix("CATEGORY=").and_then(|rest| split_once(rest, b',')) {
                Some((category, list)) => {
                    split_outside(list, b',').for_each(|key| _ = keys.insert(&in_category(category, trim(key))))
                }
                None => _ = keys.insert(trim(item)),
            }
        }
        Filter { includes, keys }
    }

    pub fn keeps(&self, key: &str, category: Option<&str>) -> bool {
        self.includes
            == (self.keys.contains(key)
                || category.is_some_and(|category| self.keys.contains(&in_category(category, key))))
    }
}

fn in_category(category: &str, key: &str) -> String {
    [&lowercase(category), "|", key].concat()
}

#[derive(Default)]
pub struct Campaign {
    pub key: String,
    pub book_types: Vec<String>,
    pub rank: i32,
    pub listings: Vec<Listing>,
    /// The files of `LSTEXCLUDE`.
    pub excluded: Vec<Path>,
    pub forward_references: Vec<(Kind, String)>,
}

impl Campaign {
    pub fn read(files: &mut Files, file: FileId, path: &Path) -> Campaign {
        let mut campaign = Campaign::default();
        let mut problems = Vec::new();
        let mut lines = Lines::new(files.sources.file(file));
        while let Some(line) = lines.next_line() {
            let place = files.sources.place(file, line);
            if let Err(problem) = campaign.read_line(files, line, place, path)
                && problems.len() <= MAX_DIAGNOSTICS
            {
                problems.push((problem, place));
            }
        }
        problems.into_iter().for_each(|(problem, place)| files.complain(problem, Some(place)));
        campaign
    }

    fn read_line(&mut self, files: &Files, line: &str, place: Place, path: &Path) -> Result<()> {
        let Some((tag, value)) = split_once(line, b':').map(|(tag, value)| (trim(tag), trim(value))) else {
            return Err(Diagnostic::warning(codes::MALFORMED_LINE, format!("{} is not `TAG:value`", quote(line))));
        };
        match tag {
            "CAMPAIGN" if self.key.is_empty() => self.key = value.into(),
            "KEY" => self.key = value.into(),
            "BOOKTYPE" => self.book_types.extend(split(value, b'|').map(String::from)),
            "RANK" => self.rank = integer(value).unwrap_or(0),
            "LSTEXCLUDE" => {
                for written in split(value, b'|') {
                    self.excluded.extend(files.resolve(written, path)?);
                }
            }
            "FORWARDREF" => {
                let (word, keys) = split_once(value, b'|').unwrap_or_default();
                if let Some(kind) = split(word, b'=').next().and_then(Kind::from_tag) {
                    self.forward_references.extend(split_outside(keys, b',').map(|key| (kind, trim(key).into())));
                }
            }
            _ => {
                if let Some(content) = Content::of(tag) {
                    let (written, suffixes) = split_once(value, b'|').unwrap_or((value, ""));
                    let paths = files.resolve(written, path)?;
                    self.listings.push(Listing { content, place, paths, filter: None, conditions: Vec::new() });
                    return self.listings.last_mut().map_or(Ok(()), |listing| listing.read_suffixes(suffixes));
                }
                let capitals = tag.to_ascii_uppercase();
                if Content::of(&capitals).is_some() {
                    let warning = Diagnostic::warning(
                        codes::MALFORMED_TAG,
                        format!("`{tag}` is not a tag, so its file is not loaded"),
                    );
                    return Err(warning.hint(format!("Write `{capitals}`.")));
                }
            }
        }
        Ok(())
    }
}

impl Listing {
    fn read_suffixes(&mut self, suffixes: &str) -> Result<()> {
        let mut unknown = None;
        for suffix in split_outside(suffixes, b'|').map(trim).filter(|suffix| !suffix.is_empty()) {
            let (negated, positive) = negation(suffix);
            let enclosed = suffix.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
            match split_once(enclosed.unwrap_or(positive), b':') {
                Some((name @ ("INCLUDE" | "EXCLUDE"), items)) => {
                    self.filter = Some(Filter::new(name == "INCLUDE", items))
                }
                Some(("PRECAMPAIGN", value)) => self.conditions.push((negated, value.into())),
                _ => unknown = Some(suffix),
            }
        }
        unknown.map_or(Ok(()), |suffix| {
            let warning = Diagnostic::warning(codes::MALFORMED_TAG, format!("the suffix {} is ignored", quote(suffix)));
            Err(warning.hint("A file takes `(INCLUDE:…)`, `(EXCLUDE:…)` and `PRECAMPAIGN:…`."))
        })
    }
}
