//! How each primitive is written. To add one, add an entry here and an arm in `select`.

use crate::catalog::kind::Kind::{self, Class, Deity, Domain, Equipment, Language, Race, Skill, Spell, WeaponProf};
use crate::catalog::names::{join_sorted, same};
use crate::catalog::text::split_outside;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Primitive {
    All,
    Type,
    Fact,
    Pattern,
    Key,
    /// An option of `STRING`, which is no object.
    Literal,
    /// `ABILITY=` and `FEAT=`: what the character picked in an ability.
    Picked,
    Spellcaster,
    Class,
    Align,
    OfDeity,
    LangBonus,
    RaceType,
    RaceSubtype,
    BaseSize,
    UseUntrained,
    ClassList,
    DomainList,
    SpellType,
    AllSpells,
    School,
    Subschool,
    Descriptor,
    Spellbook,
    Prohibited,
    DeityWeapon,
    /// A weapon proficiency's `TYPE=`, which follows `CHANGEPROF`.
    ChangedType,
    Wield,
}

#[derive(Clone, Copy, Debug)]
pub struct PrimitiveForm {
    pub primitive: Primitive,
    name: &'static str,
    /// The kind that it is registered for; none means all.
    kind: Option<Kind>,
    /// What may follow `=`.
    pub value: Piece,
    /// What may stand in brackets.
    pub argument: Piece,
}

/// Gives the canonical spelling of a text, or says what was expected instead.
type Read = fn(&str) -> Result<String, &'static str>;

/// A piece of an operand.
#[derive(Clone, Copy, Debug)]
pub enum Piece {
    Absent,
    Optional(Read),
    Required(Read),
}

const TEXT: Piece = Piece::Required(|text| Ok(text.into()));

const RESTRICTIONS: Piece = Piece::Optional(|text| {
    let restriction = |piece: &str| match piece.split_once('=') {
        Some(("LEVELMIN" | "LEVELMAX", formula)) if !formula.is_empty() => Ok(piece.into()),
        Some(("KNOWN", "YES" | "NO")) => Ok(piece.into()),
        _ => Err("`LEVELMIN=`, `LEVELMAX=` and `KNOWN=YES` or `NO`, joined by `;`"),
    };
    Ok(join_sorted(split_outside(text, ';').map(restriction).collect::<Result<_, _>>()?, ";"))
});

impl PrimitiveForm {
    const fn of(kind: Kind, name: &'static str, primitive: Primitive) -> Self {
        PrimitiveForm { kind: Some(kind), ..PrimitiveForm::general(name, primitive) }
    }

    const fn general(name: &'static str, primitive: Primitive) -> Self {
        PrimitiveForm { primitive, name, kind: None, value: Piece::Absent, argument: Piece::Absent }
    }

    const fn value(self, value: Piece) -> Self {
        PrimitiveForm { value, ..self }
    }

    const fn argument(self, argument: Piece) -> Self {
        PrimitiveForm { argument, ..self }
    }

    // These are known by their form, not by a name, and are tried last.
    pub const ALL: Self = Self::general("ALL", Primitive::All);
    pub const FACT: Self = Self::general("", Primitive::Fact).value(TEXT);
    pub const PATTERN: Self = Self::general("", Primitive::Pattern);
    pub const KEY: Self = Self::general("", Primitive::Key);
    pub const TYPE: Self = Self::general("TYPE", Primitive::Type).value(Piece::Required(|text| {
        match text.split('.').any(str::is_empty) {
            true => Err("types with one dot between each two"),
            false => Ok(join_sorted(text.split('.').map(String::from).collect(), ".")),
        }
    }));
}

static NAMED: &[PrimitiveForm] = &[
    PrimitiveForm::of(Class, "SPELLCASTER", Primitive::Spellcaster),
    PrimitiveForm::of(Class, "CLASS", Primitive::Class).value(TEXT),
    PrimitiveForm::of(Deity, "ALIGN", Primitive::Align).value(TEXT),
    PrimitiveForm::of(Domain, "DEITY", Primitive::OfDeity),
    PrimitiveForm::of(Language, "LANGBONUS", Primitive::LangBonus),
    PrimitiveForm::of(Race, "RACETYPE", Primitive::RaceType).value(TEXT),
    PrimitiveForm::of(Race, "RACESUBTYPE", Primitive::RaceSubtype).value(TEXT),
    PrimitiveForm::of(Race, "BASESIZE", Primitive::BaseSize).value(TEXT),
    PrimitiveForm::of(Skill, "USEUNTRAINED", Primitive::UseUntrained),
    PrimitiveForm::of(Spell, "CLASSLIST", Primitive::ClassList).value(TEXT).argument(RESTRICTIONS),
    PrimitiveForm::of(Spell, "DOMAINLIST", Primitive::DomainList).value(TEXT).argument(RESTRICTIONS),
    PrimitiveForm::of(Spell, "SPELLTYPE", Primitive::SpellType).value(TEXT).argument(RESTRICTIONS),
    PrimitiveForm::of(Spell, "ALL", Primitive::AllSpells).argument(RESTRICTIONS),
    PrimitiveForm::of(Spell, "SCHOOL", Primitive::School).value(TEXT),
    PrimitiveForm::of(Spell, "SUBSCHOOL", Primitive::Subschool).value(TEXT),
    PrimitiveForm::of(Spell, "DESCRIPTOR", Primitive::Descriptor).value(TEXT),
    PrimitiveForm::of(Spell, "SPELLBOOK", Primitive::Spellbook).value(TEXT),
    PrimitiveForm::of(Spell, "PROHIBITED", Primitive::Prohibited).value(Piece::Required(|text| match text {
        "YES" | "NO" => Ok(text.into()),
        _ => Err("`YES` or `NO`"),
    })),
    PrimitiveForm::of(WeaponProf, "DEITYWEAPON", Primitive::DeityWeapon),
    PrimitiveForm::of(WeaponProf, "TYPE", Primitive::ChangedType).value(Piece::Required(|text| {
        if text.contains('.') { Err("one type here (`TYPE.a.b` takes several)") } else { Ok(text.into()) }
    })),
    PrimitiveForm::of(Equipment, "WIELD", Primitive::Wield).value(Piece::Required(|text| match Wield::named(text) {
        Some(wield) => Ok(Wield::LADDER[wield as usize].1[0].into()),
        None => Err("`Light`, `1 Handed` or `2 Handed`"),
    })),
    PrimitiveForm::general("ABILITY", Primitive::Picked).value(TEXT).argument(TEXT),
    PrimitiveForm::general("FEAT", Primitive::Picked).value(TEXT),
];

/// A way to hold a weapon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wield {
    Light,
    OneHand,
    TwoHands,
}

impl Wield {
    /// Lightest first, each in its two spellings.
    pub const LADDER: [(Wield, [&str; 2]); 3] = [
        (Wield::Light, ["Light", "Light"]),
        (Wield::OneHand, ["1 Handed", "OneHanded"]),
        (Wield::TwoHands, ["2 Handed", "TwoHanded"]),
    ];

    pub fn named(text: &str) -> Option<Wield> {
        Wield::LADDER.iter().find(|(_, spellings)| spellings.iter().any(|own| same(own, text))).map(|step| step.0)
    }
}

fn registered(kind: Kind) -> impl Iterator<Item = PrimitiveForm> {
    NAMED.iter().copied().filter(move |form| form.kind.is_none_or(|own| own == kind))
}

pub fn find(kind: Kind, name: &str) -> Option<PrimitiveForm> {
    registered(kind).find(|form| form.name == name)
}

pub fn names(kind: Kind) -> impl Iterator<Item = &'static str> {
    registered(kind).map(|form| form.name).chain(["TYPE"])
}
