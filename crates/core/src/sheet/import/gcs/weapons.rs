//! A `.gcs` file's weapons, and the defaults that they and skills have.

use rustc_hash::FxHashMap;

use super::file::{Fallback, Weapon};
use super::reader::{Owner, Reader, filled};
use super::units::{is_dice, leading_number, notation};
use crate::Result;
use crate::sheet::import::draft::Row;

impl Reader<'_> {
    pub fn add_weapon(&mut self, weapon: &Weapon, owner: &Owner, is_leveled: bool) -> Result<()> {
        let is_melee = !weapon.id.starts_with('W');
        let row = self.draft.add_row(if is_melee { "melee" } else { "ranged" })?;
        let usage = filled(&weapon.usage, owner.replacements);
        let title = if usage.is_empty() { owner.name.to_owned() } else { format!("{} ({usage})", owner.name) };
        let texts = [
            ("idkey", &*weapon.id),
            ("name", owner.name),
            ("owner", owner.id),
            ("usage", &usage),
            ("notes", &weapon.usage_notes),
        ];
        self.draft.put_texts(&row, &texts);
        self.draft.put_numbers(&row, &[("minimum_st", leading_number(&weapon.strength).unwrap_or(0.0))]);
        if is_melee {
            self.draft.put_texts(
                &row,
                &[("reach", &weapon.reach), ("parry_modifier", &weapon.parry), ("block_modifier", &weapon.block)],
            );
        } else {
            let texts = [
                ("acc", &*weapon.accuracy),
                ("range", &weapon.range),
                ("rof", &weapon.rate_of_fire),
                ("shots", &weapon.shots),
                ("bulk", &weapon.bulk),
                ("recoil", &weapon.recoil),
            ];
            self.draft.put_texts(&row, &texts);
        }
        self.put_damage(&row, weapon, &title, is_leveled);
        for fallback in &weapon.defaults {
            self.add_default(&row, fallback, fallback.modifier, &title, owner.replacements)?;
        }

        self.expect(&title, row.attribute("skill"), weapon.calc["level"].as_f64());
        let damage = weapon.calc["damage"].as_str().and_then(notation);
        self.expect(&format!("The damage of {title}"), row.attribute("damage_roll"), damage.as_deref());
        for defense in ["parry", "block"] {
            // GCS writes 0 for a defense that has no skill behind it.
            let score = weapon.calc[defense].as_str().and_then(leading_number).filter(|&score| score != 0.0);
            self.expect(&format!("The {defense} of {title}"), row.attribute(defense), score);
        }
        Ok(())
    }

    fn put_damage(&mut self, row: &Row, weapon: &Weapon, title: &str, is_leveled: bool) {
        let damage = &weapon.damage;
        // Before its first revision, the format gave a leveled owner's damage for each level as its base.
        let (base, per_level) = if weapon.sv == 0.0 && is_leveled && damage.base_leveled.is_empty() {
            ("", &*damage.base)
        } else {
            (&*damage.base, &*damage.base_leveled)
        };
        if !is_dice(base) || !is_dice(per_level) {
            self.draft.leave_out("the damage of these weapons, which is a script", title);
        }
        let basis = damage.st.trim_end_matches("_leveled");
        let fragmentation = format!("{} {}", damage.fragmentation, damage.fragmentation_type);
        let texts = [
            ("type", &*damage.r#type),
            ("damage_st", if basis == "none" { "" } else { basis }),
            ("damage_base", base),
            ("damage_per_level", per_level),
            ("fragmentation", fragmentation.trim()),
        ];
        self.draft.put_texts(row, &texts);
        self.draft.put_flags(row, &[("damage_st_per_level", damage.leveled || basis != damage.st)]);
        let numbers = [
            ("damage_st_multiplier", damage.st_mul),
            ("damage_per_die", damage.modifier_per_die),
            ("armor_divisor", damage.armor_divisor),
        ];
        self.draft.put_numbers(row, &numbers);
    }

    pub fn add_default(
        &mut self,
        of: &Row,
        fallback: &Fallback,
        modifier: f64,
        title: &str,
        replacements: &FxHashMap<String, String>,
    ) -> Result<()> {
        let [(name_test, name), (specialization_test, specialization)] =
            [fallback.name.parts(), fallback.specialization.parts()];
        if [name_test, specialization_test].iter().any(|test| !matches!(*test, "is" | "any")) {
            self.draft.leave_out("a default of these that picks its skill by part of a name", title);
            return Ok(());
        }
        if !matches!(&*fallback.when_tl.compare, "" | "any") {
            self.draft.leave_out("the tech level that a default of these is limited to", title);
        }
        let row = self.draft.add_row("defaults")?;
        let texts = [
            ("owner", &*of.id),
            ("type", &fallback.r#type.trim().to_lowercase()),
            ("name", &filled(name, replacements)),
            ("specialization", &filled(specialization, replacements)),
        ];
        self.draft.put_texts(&row, &texts);
        self.draft.put_numbers(&row, &[("modifier", modifier)]);
        Ok(())
    }
}
