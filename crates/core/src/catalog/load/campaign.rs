//! One `.pcc` file.

use super::files::{Content, Files, Path};
use super::filter::Filter;
use super::lines::Lines;
use crate::catalog::codes;
use crate::catalog::kind::Kind;
use crate::catalog::limits::MAX_DIAGNOSTICS;
use crate::catalog::rule::Prerequisite;
use crate::catalog::store::{FileId, Place, Record, Tag};
use crate::catalog::text::{integer, is_prerequisite, is_yes, negation, quote, split_outside, trim};
use crate::{Diagnostic, Result};

/// A line that lists a file.
pub struct Listing {
    pub content: Content,
    pub place: Place,
    pub paths: Vec<Path>,
    pub filter: Option<Filter>,
    /// Its `PRECAMPAIGN` and `PRERULE` suffixes.
    pub conditions: Vec<Prerequisite>,
}

/// The tags of a campaign that a catalog has no use for.
const UNUSED_TAGS: &str = "ALLOWDUPES COMPANIONLIST COMPANIONMOD COPYRIGHT COVER DATATABLE DESC DESCISPI DYNAMIC EQUIPMOD \
    FACT FACTSET FOLLOWERS GENRE GLOBALMODIFIER HELP HIDETYPE INFO INFOTEXT ISLICENSED ISMATURE ISOGL KIT LICENSE LOGO MAXDEVVER \
    MAXVER MINDEVVER MINVER NAMEISPI OPTION OUTPUTNAME PUBNAMELONG PUBNAMESHORT PUBNAMEWEB REQSKILL SETTING SORTKEY \
    SOURCEDATE SOURCELINK SOURCELONG SOURCEPAGE SOURCESHORT SOURCEWEB STATUS TYPE URL VARIABLE";

/// The tags of a campaign that bear on every character.
const CHARACTER_TAGS: &str = "AUTO BONUS CCSKILL CSKILL DEFINE DEFINESTAT QUALIFY SPELLLEVEL";

/// The other tags that are read below, for hints.
const OWN_TAGS: &str = "ABILITY ABILITYCATEGORY ALIGNMENT ARMORPROF BIOSET BOOKTYPE CAMPAIGN CLASS DATACONTROL DEITY DOMAIN \
    EQUIPMENT FEAT FORWARDREF GAMEMODE KEY LANGUAGE LSTEXCLUDE PCC RACE RANK SAVE SHIELDPROF SHOWINMENU SIZE SKILL SPELL STAT \
    TEMPLATE WEAPONPROF";

#[derive(Default)]
pub struct CampaignFile {
    pub key: String,
    pub name: String,
    pub game_modes: Vec<String>,
    pub in_menu: bool,
    /// Its `SOURCELONG` and `SOURCESHORT`.
    pub book: Vec<Tag>,
    /// Its own `PRECAMPAIGN` lines.
    pub needs: Vec<(Prerequisite, Place)>,
    /// Its name, and the tags that bear on every character.
    pub record: Record,
    pub book_types: Vec<String>,
    pub rank: i32,
    pub listings: Vec<Listing>,
    /// The files of `LSTEXCLUDE`.
    pub excluded: Vec<Path>,
    pub forward_references: Vec<(Kind, String)>,
}

impl CampaignFile {
    pub fn read(files: &mut Files, file: FileId, path: &Path) -> CampaignFile {
        let mut campaign = CampaignFile::default();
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
        let Some((tag, value)) = line.split_once(':').map(|(tag, value)| (trim(tag), trim(value))) else {
            return Err(Diagnostic::warning(codes::MALFORMED_LINE, format!("{} is not `TAG:value`", quote(line))));
        };
        match tag {
            "CAMPAIGN" => {
                (self.name, self.record.key) = (value.into(), files.sources.place(place.file, value));
                if self.key.is_empty() {
                    self.key = value.into();
                }
            }
            "GAMEMODE" => self.game_modes = value.split('|').map(|mode| trim(mode).into()).collect(),
            "SOURCELONG" | "SOURCESHORT" if self.book.len() < 2 => self.book.extend(Tag::new(line, place)),
            "SHOWINMENU" => self.in_menu = is_yes(value),
            "PRECAMPAIGN" | "!PRECAMPAIGN" => self.needs.push((Prerequisite::parse(line), place)),
            _ if CHARACTER_TAGS.split(' ').any(|own| own == tag) => self.record.tags.extend(Tag::new(line, place)),
            _ if is_prerequisite(line) || UNUSED_TAGS.split(' ').any(|own| own == tag) => {}
            "KEY" => self.key = value.into(),
            "BOOKTYPE" => self.book_types.extend(value.split('|').map(String::from)),
            "RANK" => self.rank = integer(value).unwrap_or(0),
            "LSTEXCLUDE" => {
                for written in value.split('|') {
                    self.excluded.extend(files.resolve(written, path)?);
                }
            }
            "FORWARDREF" => {
                let (word, keys) = value.split_once('|').unwrap_or_default();
                if let Some(kind) = word.split('=').next().and_then(Kind::from_tag) {
                    self.forward_references.extend(split_outside(keys, ',').map(|key| (kind, trim(key).into())));
                }
            }
            _ => {
                if let Some(content) = Content::of(tag) {
                    let (written, suffixes) = value.split_once('|').unwrap_or((value, ""));
                    let paths = files.resolve(written, path)?;
                    self.listings.push(Listing { content, place, paths, filter: None, conditions: Vec::new() });
                    return self.listings.last_mut().map_or(Ok(()), |listing| listing.read_suffixes(suffixes));
                }
                let capitals = tag.to_ascii_uppercase();
                let warning = Diagnostic::warning(
                    codes::MALFORMED_TAG,
                    format!("{} is no tag of a campaign, so its line is ignored", quote(tag)),
                );
                let mut known = [OWN_TAGS, CHARACTER_TAGS, UNUSED_TAGS].into_iter().flat_map(|tags| tags.split(' '));
                return Err(match known.clone().any(|own| own == capitals) {
                    true => warning.hint(format!("Write `{capitals}`.")),
                    false => files.report.hints.suggest(warning, &capitals, &mut known),
                });
            }
        }
        Ok(())
    }
}

impl Listing {
    fn read_suffixes(&mut self, suffixes: &str) -> Result<()> {
        let mut unknown = None;
        for suffix in split_outside(suffixes, '|').map(trim).filter(|suffix| !suffix.is_empty()) {
            let positive = negation(suffix).1;
            let enclosed = suffix.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
            match enclosed.unwrap_or(positive).split_once(':') {
                Some((name @ ("INCLUDE" | "EXCLUDE"), items)) => {
                    self.filter = Some(Filter::new(name == "INCLUDE", items))
                }
                Some(("PRECAMPAIGN" | "PRERULE", _)) => self.conditions.push(Prerequisite::parse(suffix)),
                _ => unknown = Some(suffix),
            }
        }
        unknown.map_or(Ok(()), |suffix| {
            let warning = Diagnostic::warning(codes::MALFORMED_TAG, format!("the suffix {} is ignored", quote(suffix)));
            Err(warning.hint("A file takes `(INCLUDE:…)`, `(EXCLUDE:…)`, `PRECAMPAIGN:…` and `PRERULE:…`."))
        })
    }
}
