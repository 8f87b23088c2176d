//! Operands that PCGen once spelled another way.

use crate::catalog::kind::Kind;
use crate::catalog::text::value_of;

/// An operand's text before its brackets, and in them.
pub type Spelling<'t> = (String, Option<&'t str>);

/// What to write for an old operand. Inside a qualifier, the new spelling must have no brackets or qualifiers.
pub fn modernise<'t>(kind: Kind, head: &'t str, argument: Option<&'t str>, inside: bool) -> Option<Vec<Spelling<'t>>> {
    let one = |name: &str, value: &str| Some(vec![([name, value].concat(), argument)]);
    if let Some(key) = head.strip_prefix("FEAT=").filter(|key| !inside && !key.is_empty() && argument.is_none()) {
        return Some(vec![("ABILITY=FEAT".into(), Some(key))]);
    }
    match kind {
        Kind::Spell => {
            let restricts =
                |argument: &str| ["LEVELMIN=", "LEVELMAX=", "KNOWN="].iter().any(|name| argument.starts_with(name));
            if head == "ANY" && argument.is_none_or(restricts) {
                return one("ALL", "");
            }
            let list = |old, new| one(new, value_of(head, old)?);
            list("CLASS", "CLASSLIST=").or_else(|| list("DOMAIN", "DOMAINLIST="))
        }
        Kind::Domain if head == "QUALIFY" && argument.is_none() && !inside => {
            Some(vec![("QUALIFIED".into(), None), ("!PC".into(), None)])
        }
        _ => None,
    }
}

pub fn write((head, argument): &Spelling) -> String {
    argument.map_or_else(|| head.clone(), |argument| [head, "[", argument, "]"].concat())
}
