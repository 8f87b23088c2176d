//! Groupings, the smaller syntax by which `MODIFYOTHER` names objects: `ALL`, `KEY=x`, `GROUP=x`, `Fact=x`, and
//! `outer[inner]` for the parts of what `outer` names.

use std::collections::BTreeMap;

use serde::Serialize;

use super::codes;
use super::kind::Kind;
use super::text::{integer, quote, trim};
use crate::Result;
use crate::catalog::store::{Object, Pool};
use crate::catalog::token::{Facts, List, Operand, Reader};

/// An object that a grouping names, or one part of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct GroupMember<'c> {
    /// The object's key.
    pub key: &'c str,
    /// The object's name.
    pub name: &'c str,
    /// The object's kind.
    pub kind: Kind,
    /// For `outer[inner]`: the number of a class's level, or of an item's head.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub part: Option<u32>,
}

/// One level of a grouping.
#[derive(Clone, Copy)]
enum Test<'t> {
    All,
    Key(&'t str),
    Group(&'t str),
    Fact(&'t str, &'t str),
}

/// Refuses a grouping that is wrong whatever kind it is applied to.
pub(super) fn check(text: &str, facts: &Facts) -> Result<()> {
    parse(text, facts, None).map(drop)
}

pub(super) fn members<'c>(pool: Pool<'c>, text: &str) -> Result<Vec<GroupMember<'c>>> {
    let tests = parse(text, &pool.store.facts, Some(pool.kind()))?;
    let passes = |object: &Object| match tests[0] {
        Test::All => true,
        Test::Key(key) => object.key() == key,
        Test::Group(group) => object.lists("GROUP", |own| own == group),
        Test::Fact(name, value) => object.fact(name).contains(&value),
    };
    let mut members = Vec::new();
    for object in pool.objects().filter(passes) {
        let member = |part| GroupMember { key: object.key(), name: object.name(), kind: object.kind(), part };
        match tests[1..] {
            [] => members.push(member(None)),
            [inner] => members
                .extend(parts(object).iter().filter(|part| part.passes(inner)).map(|part| member(Some(part.number)))),
            // A part has no parts.
            _ => {}
        }
    }
    Ok(members)
}

/// The tests of a grouping, outermost first.
fn parse<'t>(text: &'t str, facts: &'t Facts, kind: Option<Kind>) -> Result<Vec<Test<'t>>> {
    let reader = Reader::new(text, facts)?;
    let refuse = |at, message: &str| Err(reader.error(codes::INVALID_GROUPING, at, message));
    let whole: List = reader.list(trim(text), codes::INVALID_GROUPING)?;
    let (mut list, mut tests) = (&whole, Vec::new());
    while let Some(Operand { head, inner, .. }) = list.first().and_then(|term| term.first()) {
        if let Some(extra) = list.iter().flatten().nth(1) {
            return refuse(extra.whole, "a grouping has no `|` or `,`");
        }
        let is_fact =
            |name| Kind::all().any(|any| kind.is_none_or(|kind| kind == any) && facts.find(any, name).is_some());
        tests.push(match head.split_once('=') {
            None if *head == "ALL" => Test::All,
            None => Test::Key(head),
            Some((_, "")) => return refuse(head, "the value is empty"),
            Some(("ALL", _)) => return refuse(head, "`ALL` takes no value"),
            Some(("KEY", key)) => Test::Key(key),
            Some(("GROUP", group)) => Test::Group(group),
            Some((name, value)) if is_fact(name) => Test::Fact(name, value),
            Some((name, _)) => {
                return refuse(name, &format!("{} is not `KEY`, `GROUP` or a selectable fact", quote(name)));
            }
        });
        list = inner;
    }
    Ok(tests)
}

struct Part<'c> {
    number: u32,
    groups: Vec<&'c str>,
}

impl Part<'_> {
    fn passes(&self, test: Test) -> bool {
        match test {
            Test::All => true,
            Test::Key(key) => integer(key) == Some(self.number as i32),
            Test::Group(group) => self.groups.contains(&group),
            Test::Fact(..) => false,
        }
    }
}

/// A class's levels, or an item's heads: a double weapon has two.
fn parts(object: Object<'_>) -> Vec<Part<'_>> {
    if object.kind() != Kind::Equipment {
        let mut groups = BTreeMap::<u32, Vec<&str>>::new();
        object.levels().for_each(|(number, level)| groups.entry(number).or_default().extend(level.list("GROUP", '|')));
        return groups.into_iter().map(|(number, groups)| Part { number, groups }).collect();
    }
    let head = |number: u32| {
        let written = object.values("PART").filter_map(|value| value.split_once('|'));
        let tags: Vec<&str> =
            written.filter(|(own, _)| integer(own) == Some(number as i32)).map(|(_, tag)| tag).collect();
        let is_double =
            || ["ALTDAMAGE", "ALTTYPE", "ALTCRITMULT", "ALTCRITRANGE"].iter().any(|tag| object.value(tag).is_some());
        let groups =
            tags.iter().filter_map(|tag| tag.strip_prefix("GROUP:")).flat_map(|groups| groups.split('|')).collect();
        (number == 1 || !tags.is_empty() || is_double()).then_some(Part { number, groups })
    };
    [1, 2].into_iter().filter_map(head).collect()
}
