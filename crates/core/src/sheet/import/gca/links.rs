//! Links an export's attacks and defenses to their skills, so that they follow them.
//!
//! A link's modifier is whatever keeps the level that the file records.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::levels::Recorded;
use crate::Result;
use crate::formula::fold;
use crate::sheet::Sheet;
use crate::sheet::import::draft::Draft;

/// The longest name of a skill that is looked for in that of an attack, in words.
const MAX_WORDS: usize = 4;
/// How many skills of one name are considered.
const MAX_NAMESAKES: usize = 16;

/// Something that a link can point at.
#[derive(Clone, Copy)]
struct Source<'a> {
    kind: &'static str,
    id: &'a str,
    level: f64,
}

#[derive(Default)]
struct Sources<'a> {
    by_key: FxHashMap<&'a str, Source<'a>>,
    /// By the words of the whole name, and also by those before its bracket.
    by_name: FxHashMap<String, Vec<Source<'a>>>,
}

impl<'a> Sources<'a> {
    fn add(&mut self, row: &'a Recorded, kind: &'static str, level: Option<f64>) {
        let Some(level) = level.filter(|&level| level > 0.0) else { return };
        let source = Source { kind, id: &row.row.id, level };
        if !row.key.is_empty() {
            self.by_key.entry(&row.key).or_insert(source);
        }
        for name in [&*row.name, row.name.split('(').next().unwrap_or_default()]
            .map(|name| words(name).join(" "))
            .into_iter()
            .dedup()
        {
            self.by_name.entry(name).or_default().push(source);
        }
    }

    fn named(&self, name: &str) -> impl Iterator<Item = Source<'a>> + use<'_, 'a> {
        let name = words(name).join(" ");
        self.by_name.get(&name).filter(|_| !name.is_empty()).into_iter().flatten().take(MAX_NAMESAKES).copied()
    }

    /// Those whose name is among the words of a text, the longer names first.
    fn named_in(&self, text: &str) -> Vec<Source<'a>> {
        let words = words(text);
        let runs = (1..=MAX_WORDS).rev().flat_map(|length| words.windows(length));
        runs.filter_map(|run| self.by_name.get(&run.join(" ")))
            .flat_map(|sources| sources.iter().take(MAX_NAMESAKES))
            .copied()
            .collect()
    }
}

pub fn link_attacks(rows: &[Recorded], draft: &mut Draft, sheet: &mut Sheet) -> Result<()> {
    let of = |section| rows.iter().filter(move |row| row.is_in(section));
    draft.update(sheet)?;
    let (mut skills, mut attacks) = (Sources::default(), Sources::default());
    of("skills").for_each(|row| skills.add(row, "Skill", row.derived(sheet, "level")));
    of("techniquesrevised").for_each(|row| skills.add(row, "Technique", row.derived(sheet, "level")));
    of("melee").for_each(|row| attacks.add(row, "Melee", row.level));
    // An attack's key starts with that of the skill, spell, trait or item that it comes from.
    let origins: FxHashMap<_, _> = ["item", "spells", "traits"]
        .into_iter()
        .flat_map(of)
        .map(|row| (&*row.key, (row, listed_skills(row, draft))))
        .collect();

    for attack in of("melee").chain(of("ranged")) {
        let Some(level) = attack.level else { continue };
        let origin = origins.get(origin_key(attack)).filter(|_| !attack.key.is_empty());
        let innate = skills.named("Innate Attack");
        let source = (skills.by_key.get(origin_key(attack)).copied())
            .or_else(|| {
                nearest(
                    origin.into_iter().flat_map(|(_, listed)| listed.split(',')).flat_map(|name| skills.named(name)),
                    level,
                )
            })
            .or_else(|| unarmed(attack, level, &skills, sheet))
            .or_else(|| match origin {
                Some((origin, _)) if origin.is_in("spells") => nearest(innate, level),
                Some((origin, _)) if origin.is_in("traits") => {
                    nearest(innate, level).filter(|skill| skill.level == level)
                }
                _ => None,
            })
            .or_else(|| nearest(skills.named_in(&attack.name), level));
        if let Some(source) = source {
            link(attack, source, draft);
            let modifier = format!("{}_skill_row_id_modifier", attack.row.section);
            draft.put_numbers(&attack.row, &[(&modifier, level - source.level)]);
        }
    }

    let mut linked = Vec::new();
    for defense in of("defense") {
        let Some(score) = defense.level else { continue };
        let kind = draft.get(&defense.row.attribute("type")).map(|kind| kind.text().into_owned());
        let source = match kind.as_deref() {
            Some("Parry" | "Unarmed Parry" | "Block") => (attacks.by_key.get(&*defense.key).copied())
                .or_else(|| skills.by_key.get(origin_key(defense)).copied())
                .or_else(|| attacks.named(&defense.name).next())
                .or_else(|| nearest(skills.named_in(&defense.name), 2.0 * (score - 3.0))),
            Some("Dodge") => [("CURRENT_DODGE", "current_dodge"), ("DODGE", "dodge")]
                .into_iter()
                .find_map(|(kind, name)| attribute(kind, name, sheet).filter(|dodge| dodge.level == score)),
            _ => None,
        };
        if let Some(source) = source {
            link(defense, source, draft);
            linked.push((defense, score));
        }
    }
    if !linked.is_empty() {
        draft.update(sheet)?;
        for (defense, score) in linked {
            let modifier = defense.derived(sheet, "skill").map_or(0.0, |derived| score - derived);
            draft.put_numbers(&defense.row, &[("defense_skill_row_id_modifier", modifier)]);
        }
    }
    Ok(())
}

fn link(from: &Recorded, to: Source, draft: &mut Draft) {
    let section = &from.row.section;
    draft.put_texts(
        &from.row,
        &[(&format!("{section}_row_type"), to.kind), (&format!("{section}_skill_row_id"), to.id)],
    );
}

/// A punch, a bite or a kick uses whichever unarmed skill gives its level, or else DX. A kick is at -2.
fn unarmed<'a>(attack: &Recorded, level: f64, skills: &Sources<'a>, sheet: &Sheet) -> Option<Source<'a>> {
    let (names, penalty) = match &**words(&attack.name).first()? {
        "punch" => (&["Karate", "Brawling", "Boxing"][..], 0.0),
        "bite" => (&["Brawling"][..], 0.0),
        "kick" => (&["Karate", "Brawling"][..], 2.0),
        _ => return None,
    };
    let mut candidates = names.iter().flat_map(|name| skills.named(name)).chain(attribute("DX", "dexterity", sheet));
    candidates.find(|source| source.level - penalty == level)
}

fn attribute(kind: &'static str, name: &str, sheet: &Sheet) -> Option<Source<'static>> {
    Some(Source { kind, id: "", level: sheet.get(name)?.numeral()? })
}

/// What follows "Skill:" in a weapon's notes, up to the next heading.
fn listed_skills(row: &Recorded, draft: &Draft) -> String {
    let notes = draft.get(&row.row.attribute("notes")).map(|notes| notes.text()).unwrap_or_default();
    let listed = notes.split_once("Skill:").map_or("", |(_, rest)| rest);
    let listed = listed.lines().next().and_then(|line| line.split(" Notes:").next()).unwrap_or_default();
    listed.chars().take(200).collect::<String>().replace("SK:", "")
}

fn origin_key(row: &Recorded) -> &str {
    row.key.split('_').next().unwrap_or_default()
}

fn nearest<'a>(sources: impl IntoIterator<Item = Source<'a>>, level: f64) -> Option<Source<'a>> {
    sources.into_iter().min_by(|one, other| (one.level - level).abs().total_cmp(&(other.level - level).abs()))
}

fn words(text: &str) -> Vec<String> {
    fold(text)
        .split(|character: char| !character.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}
