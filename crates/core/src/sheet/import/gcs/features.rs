//! A `.gcs` file's modifiers, and its features, which become bonuses.

use super::file::{Criterion, Feature, Modifier};
use super::reader::{Owner, Reader, filled};
use super::units::{leading_number, pounds};
use crate::Result;
use crate::sheet::import::draft::Row;

/// The kind of bonus that a feature is, if the ruleset has one.
fn kind_of(feature: &Feature) -> Option<&'static str> {
    Some(match &*feature.r#type {
        "attribute_bonus" if feature.attribute == "st" && feature.limitation == "throwing_only" => return None,
        "attribute_bonus" => "attribute",
        "cost_reduction" => "cost_reduction",
        "dr_bonus" => "dr",
        "reaction_bonus" => "reaction",
        "conditional_modifier" => "conditional",
        "contained_weight_reduction" => "contained_weight",
        "trait_bonus" => "trait",
        "skill_bonus" if matches!(&*feature.selection_type, "this_weapon" | "weapons_with_name") => "weapon_skill",
        "skill_bonus" => "skill",
        "skill_point_bonus" => "skill_points",
        "spell_bonus" => "spell",
        "spell_point_bonus" => "spell_points",
        "weapon_bonus" => "damage",
        "weapon_parry_bonus" => "parry",
        "weapon_block_bonus" => "block",
        "weapon_min_st_bonus" => "minimum_st",
        "weapon_effective_st_bonus" => "effective_st",
        "weapon_dr_divisor_bonus" => "armor_divisor",
        _ => return None,
    })
}

impl Reader<'_> {
    pub fn add_modifiers(&mut self, modifiers: &[Modifier], owner: &Owner, is_of_item: bool) -> Result<()> {
        for modifier in modifiers {
            if !modifier.children.is_empty() || modifier.id.starts_with(['M', 'F']) {
                self.add_modifiers(&modifier.children, owner, is_of_item)?;
                continue;
            }
            let replacements =
                if modifier.replacements.is_empty() { owner.replacements } else { &modifier.replacements };
            let row = self.draft.add_row("modifiers")?;
            let texts = [
                ("idkey", &*modifier.id),
                ("name", &filled(&modifier.name, replacements)),
                ("notes", &filled(&modifier.local_notes, replacements)),
                ("owner", owner.id),
                ("cost", &cost_of(modifier)),
                ("affects", &modifier.affects),
            ];
            self.draft.put_texts(&row, &texts);
            self.draft.put(&row, "disabled", modifier.disabled);
            self.draft.put_numbers(&row, &[("levels", modifier.levels)]);
            self.draft.put_flags(&row, &[("uses_owner_level", modifier.use_level_from_trait)]);
            if is_of_item && !modifier.weight.is_empty() {
                self.put_weight(&row, modifier);
            }
            let as_owner = Owner { id: &row.id, replacements, ..*owner };
            modifier.features.iter().try_for_each(|feature| self.add_feature(feature, &as_owner, true))?;
        }
        Ok(())
    }

    fn put_weight(&mut self, row: &Row, modifier: &Modifier) {
        let added = pounds(&modifier.weight, self.weight_unit).map(|pounds| format!("{pounds:+}"));
        let stage = modifier.weight_type.trim_start_matches("to_").trim_end_matches("_weight");
        self.draft.put_texts(row, &[("weight", added.as_ref().unwrap_or(&modifier.weight)), ("weight_stage", stage)]);
        self.draft.put_flags(row, &[("weight_per_level", modifier.weight_is_per_level)]);
    }

    /// The owner `has_levels` if it is of a kind whose level a bonus can count.
    pub fn add_feature(&mut self, feature: &Feature, owner: &Owner, has_levels: bool) -> Result<()> {
        let Some(kind) = kind_of(feature) else {
            let what = format!("the feature `{}` of these", [&*feature.r#type, &feature.limitation].join(" ").trim());
            self.draft.leave_out(&what, owner.name);
            return Ok(());
        };
        // A weapon's feature says `leveled` for that. Its `per_level` is an older word for `per_die`.
        let is_of_weapon = feature.r#type.starts_with("weapon_");
        let per_level = if is_of_weapon { feature.leveled } else { feature.per_level };
        if per_level && !has_levels {
            self.draft.leave_out("a bonus for each level of these skills and spells", owner.name);
            return Ok(());
        }
        let row = self.draft.add_row("bonuses")?;
        self.draft.put_texts(&row, &[("owner", owner.id), ("kind", kind)]);
        self.draft.put(&row, "amount", feature.amount);
        let flags = [
            ("per_level", per_level),
            ("per_die", is_of_weapon && (feature.per_die || feature.per_level)),
            ("percent", feature.percent),
            ("disabled", feature.switchable && !owner.is_switched_on),
        ];
        self.draft.put_flags(&row, &flags);
        match kind {
            "attribute" => {
                let target = match (&*feature.attribute, &*feature.limitation) {
                    ("st", "striking_only") => "striking_st",
                    ("st", "lifting_only") => "lifting_st",
                    (attribute, _) => attribute,
                };
                self.draft.put(&row, "target", target);
            }
            "cost_reduction" => {
                self.draft.put(&row, "target", &*feature.attribute);
                self.draft.put(&row, "amount", feature.percentage);
            }
            "dr" => {
                let locations =
                    if feature.locations.is_empty() { &feature.location } else { &feature.locations.join(", ") };
                self.draft
                    .put_texts(&row, &[("target", locations), ("specialization", feature.specialization.parts().1)]);
            }
            "reaction" | "conditional" => {
                self.draft.put(&row, "target", &*filled(&feature.situation, owner.replacements))
            }
            "contained_weight" => {
                let is_percent = feature.reduction.trim().ends_with('%');
                let amount = if is_percent {
                    leading_number(&feature.reduction)
                } else {
                    pounds(&feature.reduction, self.weight_unit)
                };
                self.draft.put(&row, "amount", amount.unwrap_or(0.0));
                self.draft.put(&row, "percent", is_percent);
            }
            _ => self.put_tests(&row, feature, kind, owner),
        }
        Ok(())
    }

    /// How a bonus picks its traits, skills, spells or weapons.
    fn put_tests(&mut self, row: &Row, feature: &Feature, kind: &str, owner: &Owner) {
        let scope = match (kind, &*feature.selection_type, &*feature.r#match) {
            ("trait" | "skill" | "skill_points", ..) | ("spell" | "spell_points", _, "spell_name") => "",
            ("spell" | "spell_points", _, "college_name") => "college",
            ("spell" | "spell_points", _, "power_source_name") => "power_source",
            ("spell" | "spell_points", ..) => "all",
            (_, "this_weapon", _) => "this",
            (_, "weapons_with_name", _) => "weapon",
            _ => "skill",
        };
        self.draft.put_texts(row, &[("scope", scope)]);
        let mut put_test = |field: &str, criterion: &Criterion| {
            let (test, wanted) = criterion.parts();
            if test != "any" || field == "target" {
                self.draft
                    .put_texts(row, &[(&format!("{field}_test"), test), (field, &filled(wanted, owner.replacements))]);
            }
        };
        put_test("target", &feature.name);
        put_test("tags", &feature.tags);
        if matches!(scope, "this" | "weapon") {
            // Where no skill is meant, GCS keeps the test of a weapon's usage here.
            put_test("usage", &feature.specialization);
        } else {
            put_test("specialization", &feature.specialization);
            put_test("optional_specialization", &feature.optional_specialization);
            put_test("usage", &feature.usage);
            self.draft.put_texts(row, &[("relative_level_test", &feature.level.compare)]);
            self.draft.put_numbers(row, &[("relative_level", feature.level.qualifier)]);
        }
    }
}

fn cost_of(modifier: &Modifier) -> String {
    match (modifier.cost.as_f64(), &*modifier.cost_type) {
        _ if !modifier.cost_adj.is_empty() => modifier.cost_adj.clone(),
        (Some(cost), "points") => cost.to_string(),
        (Some(cost), "multiplier") => format!("x{cost}"),
        (Some(cost), _) => format!("{cost}%"),
        (None, _) => modifier.cost.as_str().unwrap_or_default().to_owned(),
    }
}
