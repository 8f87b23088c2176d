//! Grammars as data, which chumsky parses.
//!
//! Every combination of chumsky's parsers is a type of its own, with code of its own. Here a parser
//! knows only the [`Roles`] of tokens and only lists the [`Phrase`]s that it finds, so all rules have
//! one type and all grammars share one copy of each combinator.

#![cfg_attr(
    not(all(feature = "dice", feature = "trigger")),
    allow(dead_code, reason = "each has rules that the other lacks")
)]

mod compile;

use chumsky::Parser;

/// The places in a grammar where a token can stand, one bit each. Every token needs at least one.
pub type Roles = u32;

/// The role of the place after the last token.
pub const END: Roles = 1 << 31;

/// A token's place in the list of tokens.
pub type TokenId = usize;

/// What a phrase is, in the terms of its grammar.
pub type PhraseKind = u8;

/// A piece of a grammar. Rules that are statics can refer to each other.
pub enum Rule {
    /// A token with one of these roles.
    Token(Roles),
    /// Each in turn.
    All(&'static [&'static Rule]),
    /// The first that matches.
    AnyOf(&'static [&'static Rule]),
    Maybe(&'static Rule),
    /// Once or more.
    Many(&'static Rule),
    /// Nothing, unless the rule would match here.
    Not(&'static Rule),
    /// The rule, where its first token has one of these roles.
    Only(Roles, &'static Rule),
    /// The rule, listed as a phrase.
    Phrase(PhraseKind, &'static Rule),
    /// A phrase of single tokens with these roles, where the token after them has one of the last roles.
    /// Other rules can say the same, but take many more steps.
    Shortcut(PhraseKind, &'static [Roles], Roles),
    /// The rule, or else a fault that says what was expected. No other rule is then tried in its place.
    Required(&'static str, &'static Rule),
    /// The rule one level further in, unless that is past this many. Every recursion must pass through one.
    Nested(usize, &'static Rule),
}

/// The tokens that a [`Rule::Phrase`] took.
#[derive(Clone, Copy)]
pub struct Phrase {
    pub kind: PhraseKind,
    pub start: TokenId,
    pub end: TokenId,
}

/// Why a parse stopped listing phrases.
#[derive(Clone, Copy)]
pub enum Fault {
    /// Something else should have stood at a token, which may be the one past the end.
    Expected(&'static str, TokenId),
    TooDeep(TokenId),
}

/// The tokens to parse, and what was found in them. Using one again spares its allocations.
#[derive(Default)]
pub struct Parse {
    /// One for each token.
    pub roles: Vec<Roles>,
    /// Each after those inside it, as far as the fault.
    pub phrases: Vec<Phrase>,
    pub fault: Option<Fault>,
    /// The first token that no rule took, not even one that then failed.
    pub furthest: TokenId,
    depth: usize,
}

/// A rule, ready to parse. Making one takes longer than most parses.
pub struct Grammar(compile::Parser);

impl Grammar {
    pub fn new(rule: &'static Rule) -> Self {
        Grammar(compile::compile(rule))
    }

    /// Parses the tokens of `parse`, and says whether the rule took them all, and the [`END`] after them.
    pub fn parse(&self, parse: &mut Parse) -> bool {
        parse.roles.push(END);
        parse.phrases.clear();
        (parse.fault, parse.furthest) = (None, 0);
        let is_whole = self.0.parse_with_state(&compile::PLACES[..parse.roles.len()], parse).has_output();
        parse.roles.pop();
        is_whole
    }
}

#[cfg(test)]
mod tests {
    use super::Rule::*;
    use super::*;

    const fn role(letter: u8) -> Roles {
        1 << (letter - b'a')
    }

    static A: Rule = Token(role(b'a'));
    static B: Rule = Token(role(b'b'));

    fn parse(rule: &'static Rule, letters: &str) -> (bool, Parse) {
        let mut parse = Parse { roles: letters.bytes().map(role).collect(), ..Parse::default() };
        (Grammar::new(rule).parse(&mut parse), parse)
    }

    fn phrases(parse: &Parse) -> Vec<(PhraseKind, TokenId, TokenId)> {
        parse.phrases.iter().map(|phrase| (phrase.kind, phrase.start, phrase.end)).collect()
    }

    #[test]
    fn an_alternative_that_fails_leaves_no_phrases() {
        static PAIR: Rule = Phrase(2, &All(&[&Phrase(1, &A), &B]));
        static WHOLE: Rule = All(&[&Many(&AnyOf(&[&PAIR, &Phrase(3, &A)])), &Token(END)]);
        let (is_whole, found) = parse(&WHOLE, "aab");
        assert!(is_whole);
        assert_eq!(phrases(&found), [(3, 0, 1), (1, 1, 2), (2, 1, 3)]);
        let (is_whole, found) = parse(&WHOLE, "abba");
        assert_eq!((is_whole, found.furthest), (false, 2));
    }

    #[test]
    fn lookahead_takes_nothing() {
        static WHOLE: Rule = All(&[&Maybe(&Phrase(1, &All(&[&A, &Not(&B)]))), &Many(&Token(!END)), &Token(END)]);
        assert_eq!(phrases(&parse(&WHOLE, "aa").1), [(1, 0, 1)]);
        assert_eq!(phrases(&parse(&WHOLE, "ab").1), []);
    }

    #[test]
    fn a_shortcut_takes_its_tokens_only_before_the_right_one() {
        static PAIR: Rule = Shortcut(1, &[role(b'a'), role(b'b')], role(b'a') | END);
        static WHOLE: Rule = All(&[&Many(&AnyOf(&[&PAIR, &A, &B])), &Token(END)]);
        assert_eq!(phrases(&parse(&WHOLE, "ababbaab").1), [(1, 0, 2), (1, 6, 8)]);
    }

    #[test]
    fn the_first_fault_is_kept_and_ends_the_phrases() {
        static PAIRS: Rule = Phrase(1, &All(&[&A, &Maybe(&Nested(2, &PAIRS)), &Required("b", &B)]));
        let found = parse(&PAIRS, "aaab").1;
        assert!(matches!(found.fault, Some(Fault::Expected("b", 4))));
        assert_eq!(phrases(&found), [(1, 2, 4)]);
        assert!(matches!(parse(&PAIRS, "aaaabbbb").1.fault, Some(Fault::TooDeep(3))));
    }
}
