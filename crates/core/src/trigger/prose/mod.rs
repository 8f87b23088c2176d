//! Reads a trigger's words into the same tree as a tag. No stage but `lexicon` knows any language.
//!
//! 1. `plain` undoes markup, case and accents, and `lexer` cuts the result into pieces.
//! 2. `lexicon` gives each word or idiom a meaning, in the language that knows the most of them.
//! 3. `context` settles the words that depend on their neighbours, and drops notes on use.
//! 4. `quantity` parses numbers, ranges and comparisons.
//! 5. `lead` passes over what comes before the condition: a name, an attack line, an effect.
//! 6. `clause` decides what each word is about, where the condition ends, and whether there is one.
//! 7. `combine` works out how far each "or", "if" and "otherwise" reaches.
//!
//! Where `typo` suspects a word, the text is also read with that word mended.

mod clause;
mod combine;
mod context;
mod lead;
mod lexer;
mod lexicon;
mod part;
mod quantity;
mod token;
mod typo;

use self::lexicon::Lexicon;
use self::token::Token;
use super::language::Meaning;
use super::plain::Plain;
use super::tag::Flag;
use super::{Locale, Tag};

/// How much of a text is read, markup included. What follows a row's label is its effect anyway.
const MAX_PROSE_BYTES: usize = 8192;

/// How many words, numbers and marks are read.
const MAX_PROSE_WORDS: usize = 128;

#[derive(Default)]
pub struct Prose {
    /// Best first; none if the text is no condition on this roll.
    pub readings: Vec<Tag>,
    /// The stretches of the text that became `??`.
    pub unread: Vec<String>,
}

pub fn read(whole: &str, locale: Locale) -> Prose {
    let end = (0..=MAX_PROSE_BYTES).rfind(|&end| whole.is_char_boundary(end)).unwrap_or(0);
    let text = &whole[..end];
    let plain = Plain::new(text);
    let mut pieces: Vec<_> = lexer::pieces(&plain).take(MAX_PROSE_WORDS + 1).collect();
    let is_cut = pieces.len() > MAX_PROSE_WORDS || text.len() < whole.len();
    pieces.truncate(MAX_PROSE_WORDS);

    let (lexicon, tokens) = Lexicon::best_for(&pieces, locale);
    let Some((index, meant)) = typo::suspect(text, &tokens, lexicon) else { return interpret(text, tokens, is_cut) };
    let read_with = |meaning| {
        let mut tokens = tokens.clone();
        tokens[index].meaning = meaning;
        interpret(text, tokens, is_cut)
    };
    let (as_written, mended) = (read_with(tokens[index].meaning), read_with(meant));
    let unmended = read_with(Meaning::Unknown).readings;
    let is_condition = !as_written.readings.is_empty() || !unmended.is_empty() || typo::is_plain(&tokens, index);
    let is_mended = is_condition
        && mended.readings != as_written.readings
        && mended.readings.first().is_some_and(|reading| !reading.is_unsure());
    if !is_mended {
        return as_written;
    }

    let cautious = typo::cautious(unmended.first(), &mended.readings[0]);
    Prose {
        readings: [vec![cautious], mended.readings].concat(),
        unread: vec![text[tokens[index].bytes.clone()].into()],
    }
}

fn interpret(text: &str, tokens: Vec<Token>, is_cut: bool) -> Prose {
    let tokens = quantity::parse(&context::settle(tokens));
    let Some(condition) = clause::read(text, &tokens, lead::length(text, &tokens)) else { return Prose::default() };
    // A condition that runs past the limit may go on with anything.
    let readings =
        if is_cut && !condition.has_ended { vec![Flag::Unknown.into()] } else { combine::readings(&condition.items) };
    let unread = condition.unread.into_iter().filter(|_| readings[0].is_unsure()).filter_map(|bytes| text.get(bytes));
    Prose { unread: unread.map(String::from).collect(), readings }
}
