//! A `.gcs` file's profile, settings, attributes and hit locations.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::file::{Attribute, Definition, File, Location};
use super::reader::Reader;
use crate::Result;
use crate::formula::{Value, tidy};
use crate::sheet::import::json;

/// One of the attributes that the ruleset has.
struct Score {
    id: &'static str,
    /// The script that GCS gives it, without spaces.
    base: &'static str,
    /// What its `_points` and `_mod` start with.
    stem: &'static str,
    /// Where the sheet has its value.
    attribute: &'static str,
    /// The points for a level, and the least step that can be bought.
    price: (f64, f64),
}

const fn score(id: &'static str, base: &'static str, stem: &'static str, cost: f64) -> Score {
    Score { id, base, stem, attribute: stem, price: (cost, 1.0) }
}

const SCORES: [Score; 17] = [
    score("st", "10", "strength", 10.0),
    score("dx", "10", "dexterity", 20.0),
    score("iq", "10", "intelligence", 20.0),
    score("ht", "10", "health", 10.0),
    score("will", "$iq", "willpower", 5.0),
    score("per", "$iq", "perception", 5.0),
    score("vision", "$per", "vision", 2.0),
    score("hearing", "$per", "hearing", 2.0),
    score("taste_smell", "$per", "taste_smell", 2.0),
    score("touch", "$per", "touch", 2.0),
    score("striking_st", "$st", "striking_st", 5.0),
    score("lifting_st", "$st", "lift_st", 3.0),
    score("basic_move", "floor($basic_speed)", "basic_move", 5.0),
    Score { price: (20.0, 0.25), ..score("basic_speed", "($dx+$ht)/4", "basic_speed", 0.0) },
    Score { attribute: "fright_check", ..score("fright_check", "$will", "fear_check", 2.0) },
    Score { attribute: "hit_points_max", ..score("hp", "$st", "hit_points", 2.0) },
    Score { attribute: "fatigue_points_max", ..score("fp", "$ht", "fatigue_points", 3.0) },
];

/// What a skill's `base` is for one of GCS's attributes.
pub fn skill_base(id: &str) -> String {
    SCORES[..6]
        .iter()
        .find(|score| score.id == id)
        .map_or_else(|| format!("${id}"), |score| format!("@{{{}}}", score.stem))
}

impl Reader<'_> {
    pub fn character(&mut self, file: &File) -> Result<()> {
        let settings = &file.settings;
        self.draft.set("rules", "gcs");
        for (key, value) in file.profile.iter().sorted_by_key(|&(key, _)| key) {
            let name = match &**key {
                "name" => "character_name",
                "player_name" => "playername",
                "tech_level" => "tl",
                "SM" => "size",
                "title" | "organization" | "religion" | "age" | "birthday" | "eyes" | "hair" | "skin"
                | "handedness" | "gender" | "height" | "weight" => key,
                _ => {
                    self.draft.leave_out("these parts of the profile", key);
                    continue;
                }
            };
            self.draft.set(name, json::scalar(value, &format!("profile.{key}"))?);
        }
        file.total_points.into_iter().for_each(|points| self.draft.set("total_points", points));
        if !file.points_record.is_empty() {
            self.draft.leave_out("the record of when points were earned", "");
        }
        if !settings.damage_progression.is_empty() {
            self.draft.set("damage_progression", &*settings.damage_progression);
        }
        let options = [
            ("multiplicative_modifiers", settings.use_multiplicative_modifiers),
            ("extra_dice_from_adds", settings.use_modifying_dice_plus_adds),
            ("half_attribute_defaults", settings.use_half_stat_defaults),
            ("never_reeling", has_no_effects("hp", &settings.attributes)),
            ("never_tired", has_no_effects("fp", &settings.attributes)),
        ];
        options.iter().filter(|(_, is_on)| *is_on).for_each(|(name, _)| self.draft.set(name, true));

        let definitions: FxHashMap<_, _> =
            settings.attributes.iter().map(|definition| (&*definition.id, definition)).collect();
        for attribute in file.attributes.iter().unique_by(|attribute| &attribute.attr_id) {
            let definition = definitions.get(&*attribute.attr_id).copied();
            match (SCORES.iter().find(|score| score.id == attribute.attr_id), definition) {
                (Some(score), _) => self.score(score, attribute, definition),
                (None, Some(definition)) if !definition.r#type.ends_with("separator") => {
                    self.added_attribute(attribute, definition)?
                }
                (None, _) => {}
            }
        }
        self.locations(&settings.body_type.locations, "")
    }

    /// A score is bought at its list price, as far as it comes in whole steps.
    fn score(&mut self, score: &Score, attribute: &Attribute, definition: Option<&Definition>) {
        let (cost, step) = score.price;
        let bought = (attribute.adj / step).trunc() * step;
        self.draft.set(&format!("{}_points", score.stem), bought * cost + 0.0);
        let rest = if step < 1.0 { tidy(attribute.adj - bought) } else { attribute.adj.floor() - bought };
        self.draft.set(&format!("{}_mod", score.stem), rest + 0.0);
        match score.id {
            "hp" if attribute.damage != 0.0 => self.draft.set("injury", attribute.damage),
            "fp" if attribute.damage != 0.0 => self.draft.set("fatigue", attribute.damage),
            _ => {}
        }
        if let Some(definition) = definition {
            if definition.base.replace(' ', "").replace("Math.", "") != score.base {
                self.draft.leave_out("the campaign's own formula for these attributes", &definition.name);
            }
            if definition.cost_per_point != cost {
                self.draft.leave_out("the campaign's own price for these attributes", &definition.name);
            }
        }
        let label = definition.map_or(score.id, |definition| &definition.name);
        self.expect(label, score.attribute.to_owned(), attribute.calc["value"].as_f64());
    }

    /// One that a campaign adds is imported if its base is a number or another attribute.
    fn added_attribute(&mut self, attribute: &Attribute, definition: &Definition) -> Result<()> {
        let base = definition.base.trim();
        let is_name = |name: &&str| name.chars().all(|character| character.is_alphanumeric() || character == '_');
        let Some(base) = base.strip_prefix('$').filter(is_name).or(Value::from(base).numeral().map(|_| base)) else {
            self.draft.leave_out("these attributes, whose base is a script", &definition.name);
            return Ok(());
        };
        let row = self.draft.add_row("attributes")?;
        self.draft.put_texts(&row, &[("name", &definition.name), ("short_name", &definition.id), ("base", base)]);
        let numbers =
            [("adjustment", attribute.adj), ("cost_per_level", definition.cost_per_point), ("spent", attribute.damage)];
        self.draft.put_numbers(&row, &numbers);
        self.expect(&definition.name, row.attribute("value"), attribute.calc["value"].as_f64());
        Ok(())
    }

    fn locations(&mut self, locations: &[Location], part_of: &str) -> Result<()> {
        for location in locations {
            let row = self.draft.add_row("locations")?;
            self.draft
                .put_texts(&row, &[("name", &location.table_name), ("location", &location.id), ("part_of", part_of)]);
            self.draft.put_numbers(&row, &[("hit_penalty", location.hit_penalty), ("natural_dr", location.dr_bonus)]);
            self.expect(
                &format!("The DR of {}", location.table_name),
                row.attribute("dr"),
                location.calc["dr"]["all"].as_f64(),
            );
            self.locations(&location.sub_table.locations, &row.id)?;
        }
        Ok(())
    }
}

/// Whether a campaign has done away with what running low on a pool does.
fn has_no_effects(pool: &str, definitions: &[Definition]) -> bool {
    let mut thresholds =
        definitions.iter().filter(|definition| definition.id == pool).flat_map(|pool| &pool.thresholds);
    !definitions.is_empty() && thresholds.all(|threshold| threshold.ops.is_empty())
}
