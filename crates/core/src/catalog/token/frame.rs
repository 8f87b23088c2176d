//! The frame around a token's expression.
//!
//! ```text
//! token = [ "CHOOSE:" ] [ "NUMCHOICES=" formula "|" ] subtoken [ "|" category ] [ "|" list ] [ "|TITLE=" text ]
//! ```

use super::expression::Position;
use super::facts::Facts;
use super::primitives::Primitive;
use super::reader::Reader;
use super::subtoken::{Offer, SUBTOKENS};
use super::tree::{Atom, AtomType, ChooseToken, Meaning};
use super::{canonical, subtoken};
use crate::catalog::codes;
use crate::catalog::hints::Hints;
use crate::catalog::kind::{FEAT, Kind};
use crate::catalog::text::{integer, quote, range_in, split_first, trim};
use crate::{Diagnostic, Result, Span};

impl ChooseToken {
    pub(crate) fn parse(text: &str, facts: &Facts) -> Result<ChooseToken> {
        let mut token = Reader::new(text, facts)?.token()?;
        token.canonical = canonical::write(&token);
        Ok(token)
    }
}

impl<'t> Reader<'t> {
    fn token(mut self) -> Result<ChooseToken> {
        let whole = trim(self.text);
        if let Some(at) = whole.bytes().position(|byte| matches!(byte, b'\t' | b'\n' | b'\r')) {
            return Err(self.syntax_error(&whole[at..=at], "a token is one cell, with no tab or line break in it"));
        }
        let (num_choices, rest) = self.num_choices(whole.strip_prefix("CHOOSE:").unwrap_or(whole))?;
        let (name, arguments) = rest.split_once('|').map_or((rest, None), |(name, arguments)| (name, Some(arguments)));
        let (subtoken, offer) = subtoken::find(name).ok_or_else(|| self.unknown_subtoken(name))?;
        let mut token = ChooseToken {
            canonical: String::new(),
            subtoken,
            num_choices: num_choices.map(String::from),
            title: None,
            category: None,
            expression: Vec::new(),
            levels: Vec::new(),
            diagnostics: Vec::new(),
            offer,
            category_span: Span::default(),
        };
        let arguments = match offer {
            Offer::Nothing | Offer::Strings => arguments,
            _ => self.without_title(arguments, &mut token.title)?,
        };
        match (offer, arguments) {
            (Offer::Nothing | Offer::FreeText, None) => {}
            (Offer::Nothing, Some(extra)) => return Err(self.syntax_error(extra, "`NOCHOICE` takes no arguments")),
            (Offer::FreeText, Some(count)) if integer(count).is_some() => {
                self.old_spelling(&rest[..range_in(rest, count).end], subtoken);
            }
            (Offer::FreeText, Some(extra)) => return Err(self.syntax_error(extra, "`USERINPUT` takes only a `TITLE=`")),
            (Offer::Objects(Kind::School), None) => {
                self.old_spelling(name, "SCHOOLS|ALL");
                token.expression = vec![vec![self.primitive(Kind::School, "ALL", None, name)?]];
            }
            (_, None) => {
                return Err(self.syntax_error(name, &format!("`{subtoken}` needs `|` and what to choose from")));
            }
            (Offer::Strings, Some(options)) => token.expression = self.strings(options)?,
            (Offer::SpellLevels, Some(triples)) => self.spell_levels(triples, &mut token)?,
            (Offer::Objects(Kind::Ability) | Offer::AbilitySelections, Some(arguments)) => {
                self.abilities(name, arguments, &mut token)?;
            }
            (Offer::Objects(kind), Some(list)) => token.expression = self.top_expression(list, kind)?,
        }
        token.diagnostics = self.warnings;
        Ok(token)
    }

    fn num_choices(&self, text: &'t str) -> Result<(Option<&'t str>, &'t str)> {
        let Some(after) = text.strip_prefix("NUMCHOICES=") else { return Ok((None, text)) };
        match split_first(after, '|') {
            (formula, Some(rest)) if !formula.is_empty() => Ok((Some(formula), rest)),
            (formula, _) => {
                let written = &text[..range_in(text, formula).end];
                Err(self.syntax_error(written, "`NUMCHOICES=` needs a formula, then `|` and a subtoken"))
            }
        }
    }

    fn without_title(&self, arguments: Option<&'t str>, title: &mut Option<String>) -> Result<Option<&'t str>> {
        let Some(arguments) = arguments else { return Ok(None) };
        let (before, last) =
            arguments.rsplit_once('|').map_or((None, arguments), |(before, last)| (Some(before), last));
        let Some(mut text) = last.strip_prefix("TITLE=").map(trim) else { return Ok(Some(arguments)) };
        while let Some(quoted) = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            text = trim(quoted);
        }
        if text.is_empty() {
            return Err(self.syntax_error(last, "the title is empty"));
        }
        *title = Some(text.into());
        Ok(before)
    }

    fn abilities(&mut self, name: &'t str, arguments: &'t str, token: &mut ChooseToken) -> Result<()> {
        let (category, list) = if name.as_bytes()[0].eq_ignore_ascii_case(&b'F') {
            self.old_spelling(name, &format!("{}|{FEAT}", token.subtoken));
            token.category_span = self.span(name);
            (FEAT, arguments)
        } else {
            let parts = arguments.split_once('|').filter(|(category, _)| !category.is_empty());
            let missing =
                || self.syntax_error(arguments, "abilities need a category, then `|` and what to choose from");
            let (category, list) = parts.ok_or_else(missing)?;
            token.category_span = self.span(category);
            (category, list)
        };
        token.category = Some(category.into());
        token.expression = self.top_expression(list, Kind::Ability)?;
        Ok(())
    }

    fn strings(&self, options: &'t str) -> Result<Vec<Vec<Atom>>> {
        let option = |text: &str| {
            if let Some(at) = text.bytes().position(|byte| matches!(byte, b',' | b'[')) {
                return Err(self.syntax_error(&text[at..=at], "an option of `STRING` can't hold `,` or `[`"));
            }
            match text {
                "" => Err(self.syntax_error(text, "an option is empty")),
                _ if text.starts_with("FEAT=") => self.primitive(Kind::Ability, text, None, text),
                _ => Ok(self.plain_atom(AtomType::Literal, Meaning::Primitive(Primitive::Literal), text, text)),
            }
        };
        options.split('|').map(|text| Ok(vec![option(text)?])).collect()
    }

    fn spell_levels(&mut self, triples: &'t str, token: &mut ChooseToken) -> Result<()> {
        for triple in self.list(triples, codes::CHOOSE_SYNTAX)?.chunks(3) {
            let [_, min, max] = triple else {
                return Err(
                    self.syntax_error(triple[0][0].whole, "classes need a lowest and a highest level after them")
                );
            };
            if let Some(extra) = min.get(1).or(max.get(1)) {
                return Err(self.syntax_error(extra.whole, "a level is one formula"));
            }
            token.expression.extend(self.expression(&triple[..1], Kind::Class, Position::Top)?);
            token.levels.push([min[0].whole.into(), max[0].whole.into()]);
        }
        Ok(())
    }

    fn unknown_subtoken(&self, name: &str) -> Box<Diagnostic> {
        let message =
            if name.is_empty() { "the subtoken is missing".into() } else { format!("{} is no subtoken", quote(name)) };
        let error = self.error(codes::UNKNOWN_SUBTOKEN, name, &message);
        let error = error.hint("A token says first what to choose, as in `CHOOSE:SKILL|TYPE=Craft`.");
        Hints::new().suggest(error, name, &mut SUBTOKENS.iter().flat_map(|(spellings, _)| spellings.iter().copied()))
    }
}
