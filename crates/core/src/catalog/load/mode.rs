//! Reads a game mode from PCGen's system folder.

use super::files::Files;
use super::lines::Lines;
use crate::Diagnostic;
use crate::catalog::codes;
use crate::catalog::rule::{Formula, Prerequisite};
use crate::catalog::store::{ArmorClassTerm, FileId, GameMode};
use crate::catalog::text::{is_yes, number, quote, split_conditions};

/// The ability categories that every game mode has.
const CATEGORIES: &str = "\
ABILITYCATEGORY:FEAT\tPLURAL:Feats
ABILITYCATEGORY:Internal\tVISIBLE:NO\tEDITABLE:NO
ABILITYCATEGORY:Natural Attack\tVISIBLE:NO\tEDITABLE:NO";

/// What stands in for a game mode where there is no system folder, written as one is.
const ORDINARY_D20: &str = "\
BONUSSTACKS:Dodge.Circumstance
BONUSFEATLEVELSTARTINTERVAL:3|3
BONUSSTATLEVELSTARTINTERVAL:4|4
SKILLMULTIPLIER:4
MAXNONEPICLEVEL:19
CLASSTYPE:Monster\tISMONSTER:YES
ACTYPE:Total\tADD:TOTAL
ACTYPE:Flatfooted\tADD:TOTAL\tREMOVE:Dodge\tREMOVE:Ability|PRESTAT:1,DEX=10
ACTYPE:Touch\tADD:TOTAL\tREMOVE:Armor|Shield|NaturalArmor|ArmorEnhancement|ShieldEnhancement|NaturalArmorEnhancement
LEVEL:LEVEL\tCSKILLMAX:LEVEL+3\tCCSKILLMAX:(LEVEL+3)/2
NAME:Hit points\tVAR:DAMAGE_HP\tDEFAULT:Yes
NAME:Spells of an opposed alignment\tVAR:PROHIBITSPELLS\tDEFAULT:Yes";

/// The first of the modes that the system folder has, and the files in which it declares ability categories.
pub fn read(files: &mut Files, names: &[String]) -> (GameMode, Vec<FileId>) {
    let mut mode = GameMode { skill_costs: [1.0, 2.0, 0.0], ..GameMode::default() };
    let mut category_files = vec![files.sources.add(String::new(), CATEGORIES.into())];
    let found = names.iter().find_map(|name| Some((name, files.open_system(name, "miscinfo.lst")?)));
    let Some((name, general)) = found else {
        if files.has_system() {
            let message = match names.first() {
                Some(name) => format!("the system folder has no {}", quote(&format!("gameModes/{name}/miscinfo.lst"))),
                None => "no campaign names a `GAMEMODE`".into(),
            };
            files.complain(
                Diagnostic::warning(codes::MISSING_FILE, message).hint("Ordinary d20 rules are assumed."),
                None,
            );
        }
        read_lines(ORDINARY_D20, &mut mode);
        (1..=9).for_each(|level| *mode.bonus_spells.entry(&level.to_string()) = [f64::from(10 + 2 * level), 8.0]);
        return (mode, category_files);
    };
    mode.name = Some(name.clone());
    category_files.push(general);
    let others = ["rules.lst", "level.lst", "statsandchecks.lst"].map(|file| files.open_system(name, file));
    for file in others.into_iter().flatten().chain([general]) {
        read_lines(files.sources.file(file), &mut mode);
    }
    if let Some(file) = files.open_system(name, "codeControl.lst") {
        mode.controls = files.sources.file(file).lines().filter_map(|line| Some(line.split_once(':')?.0)).collect();
    }
    (mode, category_files)
}

fn read_lines(text: &str, mode: &mut GameMode) {
    let mut lines = Lines::new(text);
    while let Some((head, cells)) = lines.next_cells() {
        let Some((tag, value)) = head.split_once(':') else { continue };
        let cell = |name: &str| cells.iter().find_map(|cell| cell.strip_prefix(name)?.strip_prefix(':'));
        let numbers = || value.split('|').filter_map(number).collect::<Vec<_>>();
        match tag {
            "BONUSSTACKS" => mode.stacking_types = value.split('.').collect(),
            "BONUSFEATLEVELSTARTINTERVAL" => mode.feat_levels = numbers().try_into().unwrap_or_default(),
            "BONUSSTATLEVELSTARTINTERVAL" => mode.stat_levels = numbers().try_into().unwrap_or_default(),
            "SKILLMULTIPLIER" => mode.skill_multipliers = numbers(),
            "SKILLCOST_CLASS" => mode.skill_costs[0] = number(value).unwrap_or(1.0),
            "SKILLCOST_CROSSCLASS" => mode.skill_costs[1] = number(value).unwrap_or(2.0),
            "SKILLCOST_EXCLUSIVE" => mode.skill_costs[2] = number(value).unwrap_or(0.0),
            "RANKMODFORMULA" => mode.rank_bonus = Some(value.into()),
            "MAXNONEPICLEVEL" => mode.last_non_epic_level = number(value).map(|level| level + 1.0),
            "CLASSTYPE" if cell("ISMONSTER").is_some_and(is_yes) => _ = mode.monster_types.insert(value),
            "ACTYPE" => mode.armor_classes.entry(value).extend(cells.iter().filter_map(|cell| armor_class_term(cell))),
            "NAME" if cell("DEFAULT").is_some_and(is_yes) => {
                mode.rules_on.insert(cell("VAR").or(cell("PARM")).unwrap_or(value));
            }
            "BONUSSPELLLEVEL" => {
                if let [Some(score), Some(step)] = ["BASESTATSCORE", "STATRANGE"].map(|name| number(cell(name)?)) {
                    *mode.bonus_spells.entry(value) = [score, step];
                }
            }
            // The first table of experience is the default one.
            "LEVEL" => {
                if let [Some(class), Some(other)] = ["CSKILLMAX", "CCSKILLMAX"].map(cell) {
                    mode.max_ranks.entry(value).get_or_insert_with(|| [class, other].map(Formula::parse));
                }
            }
            _ => {}
        }
    }
}

fn armor_class_term(cell: &str) -> Option<ArmorClassTerm> {
    let (name, value) = cell.split_once(':').filter(|(name, _)| matches!(*name, "ADD" | "REMOVE"))?;
    let (types, conditions) = split_conditions(value);
    let types = types.split('|').map(String::from).collect();
    Some(ArmorClassTerm { adds: name == "ADD", types, conditions: Prerequisite::parse_all(conditions) })
}
