//! From a `.pcg` file to choices.

use serde::Serialize;

use super::fields;
use super::fields::{Fields, Read};
use crate::catalog::build::Seed;
use crate::catalog::choices::{Choices, ChosenAbility, ChosenLevel};
use crate::catalog::hints::Hints;
use crate::catalog::holdings::{ByKey, HeldSelection, entry};
use crate::catalog::kind::{FEAT, Kind};
use crate::catalog::limits::{MAX_DIAGNOSTICS, MAX_LEVELS};
use crate::catalog::names::Names;
use crate::catalog::rule::Nature;
use crate::catalog::store::{Object, Store};
use crate::catalog::text::{number, quote, range_in, split_outside, trim, unescape};
use crate::catalog::{codes, work};
use crate::{Diagnostic, Result, Severity, Utf16Index};

/// What a `.pcg` file holds.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SavedCharacter {
    /// What the player picked.
    pub choices: Choices,
    /// The lines that can't be read, and the names that the catalog lacks, each with its line.
    pub diagnostics: Vec<Diagnostic>,
}

/// The lines that say nothing that a build needs.
const UNUSED_LINES: &str = "AGESET ALLOWDEBT AUTORESIZEGEAR AUTOSORTGEAR AUTOSORTSKILLS AUTOSPELLS BIRTHDAY BIRTHPLACE \
    CALCEQUIPSET CATCHPHRASE CHANNEL CHARACTERASSET CHARACTERBIO CHARACTERCOMP CHARACTERDESC CHARACTERDMNOTES CHARACTERMAGIC \
    CHRONICLEENTRY CITY EQUIPSET EQSETBONUS EXPERIENCE EXPERIENCETABLE EYECOLOR FAVOREDCLASS FEATPOOL GAMEMODE HAIRCOLOR HAIRSTYLE \
    HANDED HEIGHT IGNORECOST INTERESTS KIT LOADCOMPANIONS LOCATION MONEY NOTE OUTPUTSHEETHTML OUTPUTSHEETPDF PCGVERSION \
    PERSONALITYTRAIT1 PERSONALITYTRAIT2 PHOBIAS PLAYERNAME POOLPOINTS POOLPOINTSAVAIL PORTRAIT PORTRAITTHUMBNAILRECT PREVIEWSHEET \
    PREVIEWVAR PURCHASEPOINTS ROLLMETHOD SKILLFILTER SKILLSOUTPUTORDER SKINCOLOR SPEECHPATTERN SPELLBOOK SPELLLIST SUPPRESSBIOFIELDS \
    TABLABEL TABNAME UNLIMITEDPOOLCHECKED USEHIGHERKNOWN USEHIGHERPREPPED USETEMPMODS VERSION WEIGHT";

/// The ability in which PCGen keeps bonus languages.
const BONUS_LANGUAGES: &str = "*LANGBONUS";

pub fn read_character(store: &Store, pcg: Vec<u8>) -> Result<SavedCharacter> {
    let text = fields::text_of(pcg)?;
    let units = Utf16Index::new(&text);
    let mut reader = SavedReader::new(store);
    let mut diagnostics = Vec::new();
    for (number, line) in fields::numbered_lines(&text).take_while(|(_, line)| work::affords(8 + line.len())) {
        if let Err(why) = reader.read_line(line) {
            reader
                .problems
                .push(*Diagnostic::error(codes::MALFORMED_LINE, format!("{} is left out: {why}", quote(line))));
        }
        for problem in reader.problems.drain(..).take(MAX_DIAGNOSTICS.saturating_sub(diagnostics.len())) {
            diagnostics.push(Diagnostic {
                line: Some(number),
                span: Some(units.span(range_in(&text, line))),
                ..problem
            });
        }
    }
    if reader.choices.race.is_none() {
        let error = Diagnostic::error(
            codes::MALFORMED_LINE,
            "the file has no `RACE` line, so it is cut short or is no PCGen character",
        );
        diagnostics.push(Diagnostic {
            line: Some(fields::numbered_lines(&text).last().map_or(1, |(number, _)| number)),
            ..*error
        });
    }
    Ok(SavedCharacter { choices: reader.finish()?, diagnostics })
}

struct SavedReader<'c> {
    store: &'c Store,
    hints: Hints,
    choices: Choices,
    /// Every language that the character speaks, picked or not.
    spoken: Vec<String>,
    /// The warnings about the line being read.
    problems: Vec<Diagnostic>,
}

impl<'c> SavedReader<'c> {
    fn new(store: &'c Store) -> Self {
        SavedReader {
            store,
            hints: Hints::new(),
            choices: Choices::default(),
            spoken: Vec::new(),
            problems: Vec::new(),
        }
    }

    fn read_line(&mut self, text: &str) -> Read<()> {
        let (tag, rest) = text.split_once(':').ok_or("it is not `TAG:value`")?;
        let tag = trim(tag).to_ascii_uppercase();
        if UNUSED_LINES.split(' ').any(|own| own == tag) {
            return Ok(());
        }
        if tag == "CHARACTERNAME" {
            self.choices.name = Some(unescape(trim(rest))).filter(|name| !name.is_empty());
            return Ok(());
        }
        let line = Fields::parse(text)?;
        let value = unescape(line.head().1);
        let given = Some(value.clone()).filter(|value| !value.is_empty());
        match &*tag {
            "CAMPAIGN" => line.all("CAMPAIGN").for_each(|key| self.require_campaign(&unescape(key))),
            "CHARACTERTYPE" => self.choices.character_type = given,
            "GENDER" => self.choices.gender = given,
            "AGE" => self.choices.age = line.number("AGE")?,
            "REGION" => self.choices.region = given.filter(|region| region != "None"),
            "ALIGN" => self.choices.alignment = given.map(|key| self.key(Kind::Alignment, &key)),
            "DEITY" => self.choices.deity = given.map(|key| self.key(Kind::Deity, &key)),
            "RACE" => self.choices.race = Some(self.chooser(Kind::Race, &line.required_text("RACE")?, &line)),
            "STAT" => {
                let (score, stat) = (line.required_number("SCORE")?, self.key(Kind::Stat, &value));
                self.choices.base_stats.insert(stat, score);
            }
            "CLASS" => self.read_class(&line)?,
            "CLASSABILITIESLEVEL" => self.read_level(&line, &value)?,
            "SKILL" => self.read_skill(&line, &value)?,
            "ABILITY" => self.read_ability(&line, &value, &line.required_text("KEY")?, line.text("TYPE").as_deref()),
            "FEAT" => self.read_ability(&line, FEAT, &value, None),
            "VFEAT" => self.read_ability(&line, FEAT, &value, Some("VIRTUAL")),
            "USERPOOL" => {
                let slots = line.required_number("POOLPOINTS")?;
                self.choices.user_pool_bonus.extend((slots != 0.0).then_some((value, slots)));
            }
            "TEMPLATESAPPLIED" => {
                let template =
                    if trim(rest).starts_with('[') { Fields::parse(line.head().1)? } else { Fields::parse(text)? };
                let key = self.chooser(Kind::Template, &template.text("NAME").unwrap_or(value), &template);
                self.choices.templates.push(key);
                self.read_additions(&template)?;
            }
            "DOMAIN" => {
                let key = self.chooser(Kind::Domain, &value, &line);
                self.choices.domains.push(key);
            }
            "LANGUAGE" => self.spoken.extend(line.all("LANGUAGE").map(unescape)),
            "WEAPONPROF" if line.text("SOURCE").is_some() => {
                self.choices.weapon_profs.extend(Fields::parse(line.head().1)?.all("WEAPON").map(unescape));
            }
            "WEAPONPROF" => {}
            "SPELLNAME" => match line.required_text("BOOK")? {
                book if book == "Known Spells" => {
                    entry(&mut self.choices.spells_known, &line.required_text("CLASS")?).push(value)
                }
                book => entry(&mut self.choices.prepared_spells, &book).push(value),
            },
            "EQUIPNAME" => self.choices.equipment.push(value),
            "FOLLOWER" => self.choices.companions.push(value),
            "MASTER" => self.choices.master = given,
            "TEMPBONUS" => self.warn(codes::NOT_APPLIED, "a temporary bonus is not applied".into()),
            _ => self.warn(
                codes::MALFORMED_TAG,
                format!("{} is no tag of a character, so its line is ignored", quote(&tag)),
            ),
        }
        self.read_additions(&line)
    }

    fn read_class(&mut self, line: &Fields) -> Read<()> {
        let level = line.required_number("LEVEL")?;
        if level < 0.0 || level.fract() != 0.0 || level > MAX_LEVELS as f64 {
            return Err(format!("`LEVEL` must be a whole number from 0 to {MAX_LEVELS}"));
        }
        let class = self.key(Kind::Class, &line.required_text("CLASS")?);
        self.choices
            .subclasses
            .extend(line.text("SUBCLASS").filter(|key| key != "None").map(|key| (class.clone(), key)));
        if let Some(schools) = line.text("PROHIBITED").filter(|schools| schools != "None") {
            self.choices.prohibited_schools.insert(class.clone(), schools.split(',').map(String::from).collect());
        }
        self.choices.classes.insert(class, level);
        Ok(())
    }

    fn read_level(&mut self, line: &Fields, level: &str) -> Read<()> {
        let (class, _) = level.rsplit_once('=').ok_or("its class has no `=` and level")?;
        let mut increases = Vec::new();
        for increase in line.all("PRESTAT").chain(line.all("POSTSTAT")) {
            let (stat, points) = increase.split_once('=').ok_or("an increase of a score has no `=`")?;
            increases.extend(std::iter::repeat_n(unescape(stat), points.parse::<u8>().unwrap_or(0).into()));
            work::spend(increase.len() * increases.len());
        }
        if let Some(substitute) = line.text("SUBSTITUTIONLEVEL") {
            self.warn(codes::NOT_APPLIED, format!("the substitution level of {} is not applied", quote(&substitute)));
        }
        let class = self.store.pool(Kind::Class).find(class).map_or(class, Object::key).into();
        self.choices.levels.push(ChosenLevel {
            class,
            hp_roll: line.number("HITPOINTS")?,
            skill_points: line.number("SKILLSGAINED")?,
            increases,
        });
        Ok(())
    }

    fn read_skill(&mut self, line: &Fields, key: &str) -> Read<()> {
        let mut by_class = ByKey::<f64>::default();
        for bought in line.nested("CLASSBOUGHT")? {
            *by_class.entry(bought.required_text("CLASS")?).or_default() += bought.required_number("RANKS")?;
        }
        let ranks: f64 = by_class.values().sum();
        if ranks > 0.0 {
            let key = self.chooser(Kind::Skill, key, line);
            self.choices.skills.insert(key.clone(), ranks);
            self.choices.ranks_by_class.insert(key, by_class);
        }
        Ok(())
    }

    fn read_ability(&mut self, line: &Fields, pool: &str, key: &str, nature: Option<&str>) {
        let nature = nature.and_then(|nature| nature.parse().ok()).unwrap_or_default();
        let picks = line.all("APPLIEDTO").flat_map(|picks| split_outside(picks, ',')).map(unescape);
        if nature == Nature::Automatic {
            return;
        }
        if pool == BONUS_LANGUAGES {
            return self.choices.languages.extend(picks.filter(|pick| !pick.is_empty()));
        }
        let parent = line.text("CATEGORY").unwrap_or_else(|| pool.into());
        let found = match self.store.parent_category(&parent) {
            Some(abilities) => {
                abilities.find(key).map(Object::key).ok_or_else(|| abilities.unknown_key(key, &self.hints))
            }
            None => Err(self.store.unknown_category(&parent, &self.hints)),
        };
        let key = self.found_or_kept(found, key);
        let (category, parent_category) = (Some(pool.into()), Some(parent));
        self.choices.abilities.push(ChosenAbility {
            key,
            category,
            choices: picks.collect(),
            parent_category,
            nature: Some(nature),
        });
    }

    /// The picks of `ADD` tags. Abilities and templates that were added have lines of their own.
    fn read_additions(&mut self, line: &Fields) -> Read<()> {
        // `ADD:SPELLCASTER` is saved as the bonus that it gave.
        let saves = line.nested("SAVES")?;
        for saved in saves.iter().chain([line]).flat_map(|fields| fields.all("SAVE")).map(unescape) {
            if let ["BONUS", "PCLEVEL", class, levels] = saved.split('|').collect::<Vec<_>>()[..] {
                let class = self.key(Kind::Class, class);
                *entry(&mut self.choices.spellcaster_levels, &class) += number(levels).unwrap_or(1.0);
            }
        }
        for addition in line.nested("ADD")? {
            let picks = addition.all("CHOICE").map(unescape);
            match addition.head().0 {
                "CLASSSKILLS" => self.choices.class_skills.extend(picks),
                "LANGUAGE" => self.choices.languages.extend(picks),
                _ => {}
            }
        }
        Ok(())
    }

    /// The key of an object, whose picks on this line are noted.
    fn chooser(&mut self, kind: Kind, key: &str, line: &Fields) -> String {
        let key = self.key(kind, key);
        let choices: Vec<String> = line.all("APPLIEDTO").chain(line.all("ASSOCIATEDDATA")).map(unescape).collect();
        if !choices.is_empty() {
            self.choices.selections.push(HeldSelection { kind, key: key.clone(), choices });
        }
        key
    }

    fn key(&mut self, kind: Kind, key: &str) -> String {
        let pool = self.store.pool(kind);
        let found = pool.find(key).map(Object::key).ok_or_else(|| pool.unknown_key(key, &self.hints));
        self.found_or_kept(found, key)
    }

    /// A key as the catalog spells it. One that it lacks is kept, with a warning.
    fn found_or_kept(&mut self, found: Result<&str>, written: &str) -> String {
        let key = found.unwrap_or_else(|unknown| {
            self.problems.push(Diagnostic { severity: Severity::Warning, ..*unknown });
            written
        });
        key.into()
    }

    fn require_campaign(&mut self, key: &str) {
        if !["INCLUDES", "NAME"].iter().any(|by| self.store.campaign_truths.contains(&format!("{by}={key}"))) {
            self.warn(
                codes::MISSING_CAMPAIGN,
                format!("the character was saved with {}, which is not loaded", quote(key)),
            );
        }
    }

    fn warn(&mut self, code: &'static str, message: String) {
        self.problems.push(*Diagnostic::warning(code, message));
    }

    /// The file lists every template, domain and language. Those that the data grants were not picked, and go.
    fn finish(self) -> Result<Choices> {
        let SavedReader { store, mut choices, spoken, .. } = self;
        let seed = Seed::new(store, &choices)?;
        let snapshot = seed.settle(store)?;
        let is_granted = |kind, key: &str| {
            store.pool(kind).find(key).and_then(|object| snapshot.holding(object)).is_some_and(|held| held.is_granted)
        };
        choices.templates.retain(|key| !is_granted(Kind::Template, key));
        choices.domains.retain(|key| !is_granted(Kind::Domain, key));
        choices.languages.extend(spoken.into_iter().filter(|key| !is_granted(Kind::Language, key)));
        let mut seen = Names::default();
        choices.languages.retain(|key| seen.insert(key));
        Ok(choices)
    }
}
