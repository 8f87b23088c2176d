//! Keeps the levels that an export records, where its points and bonuses don't explain them.

use rustc_hash::FxHashMap;

use crate::Result;
use crate::formula::{Value, fold};
use crate::sheet::Sheet;
use crate::sheet::import::draft::{Draft, Row, difference, shortened};

/// A row of the export, with the level that the exporter gave it.
pub struct Recorded {
    pub row: Row,
    pub level: Option<f64>,
    pub name: String,
    pub key: String,
}

impl Recorded {
    pub fn new(row: Row, level: Option<f64>, draft: &Draft) -> Self {
        let text =
            |field| draft.get(&row.attribute(field)).map(|value| shortened(value.text().trim())).unwrap_or_default();
        Recorded { name: text("name"), key: text("idkey"), level, row }
    }

    pub fn is_in(&self, section: &str) -> bool {
        &*self.row.section == section
    }

    /// What the ruleset works out for one of its fields.
    pub fn derived(&self, sheet: &Sheet, field: &str) -> Option<f64> {
        sheet.get(&self.row.attribute(field))?.numeral()
    }

    fn entered(&self, draft: &Draft, field: &str) -> Option<f64> {
        draft.get(&self.row.attribute(field))?.numeral()
    }

    /// Makes up in one of its fields what the ruleset's level lacks, and says so.
    fn make_up(&self, field: &str, derived: f64, recorded: f64, draft: &mut Draft) {
        draft.put(&self.row, field, self.entered(draft, field).unwrap_or(0.0) + recorded - derived);
        let warning = difference(&self.name, &self.row.attribute("level"), &recorded.into(), &derived.into());
        draft.warn(
            *warning
                .hint(format!("The file's level was kept, by adding {} to the row's `{field}`.", recorded - derived)),
        );
    }
}

pub fn match_skills(rows: &[Recorded], draft: &mut Draft, sheet: &Sheet) {
    for (section, field) in [("skills", "bonus"), ("spells", "spell_modifier")] {
        for skill in rows.iter().filter(|row| row.is_in(section)) {
            match (skill.derived(sheet, "level"), skill.level) {
                (Some(derived), Some(recorded)) if derived != recorded => {
                    skill.make_up(field, derived, recorded, draft)
                }
                _ => {}
            }
        }
    }
}

/// The exporter's base level already holds the technique's default. Without that, it is the level of its parent.
pub fn match_techniques(rows: &[Recorded], draft: &mut Draft, sheet: &mut Sheet) -> Result<()> {
    let techniques = || rows.iter().filter(|row| row.is_in("techniquesrevised"));
    if techniques().next().is_none() {
        return Ok(());
    }
    draft.update(sheet)?;
    let skills: FxHashMap<_, _> =
        rows.iter().filter(|row| row.is_in("skills")).map(|skill| (fold(&skill.name), skill)).collect();
    for technique in techniques() {
        let Some(base) = technique.entered(draft, "base_level") else { continue };
        let base = base - technique.entered(draft, "default").unwrap_or(0.0);
        draft.put(&technique.row, "base_level", base);
        let parent =
            draft.get(&technique.row.attribute("parent")).and_then(|name| skills.get(&*fold(name.text().trim())));
        if let Some(parent) = parent.filter(|parent| parent.derived(sheet, "level") == Some(base)) {
            draft.put(&technique.row, "technique_skill_row_id", &*parent.row.id);
        }
    }

    draft.update(sheet)?;
    let differing: Vec<_> = (techniques().filter_map(|row| Some((row, row.derived(sheet, "level")?, row.level?))))
        .filter(|(_, derived, recorded)| derived != recorded)
        .collect();
    // With its cap lifted, a technique's level moves with its modifier.
    differing.iter().for_each(|(technique, ..)| draft.put(&technique.row, "max_modifier", Value::blank()));
    draft.update(sheet)?;
    for (technique, derived, recorded) in differing {
        let capped_off = technique.derived(sheet, "level").map_or(0.0, |level| level - derived);
        let modifier = technique.entered(draft, "skill_modifier").unwrap_or(0.0);
        draft.put(&technique.row, "skill_modifier", modifier - capped_off);
        technique.make_up("skill_modifier", derived, recorded, draft);
    }
    Ok(())
}
