//! A result as one line of text, Markdown or HTML.

use itertools::Itertools;

use super::dialect::{Dialect, Rules};
use super::named_enum::Named;
use super::result::{DieModifier, DieResult, PartKind, RollPart, RollResult, is_kept};
use super::write::{arguments, spell_argument};

named_enum! {
    /// What a result is rendered as.
    Format { Text = "text", Markdown = "markdown", Html = "html" }
}

const DEGREES: [&str; 4] = ["critical failure", "failure", "success", "critical success"];

const DROPPED_MEMBER: &str = r#"<s class="dw-dropped" role="group" aria-label="dropped">"#;

/// A result on one line, with each term's dice after it. Labels and names are escaped.
///
/// ```
/// use dicewright_core::dice::{Bump, Format, Formula, Options, Script, render};
///
/// let (formula, arena) = (Formula::new("4d6kh3+1", &Options::default())?, Bump::new());
/// let result = formula.roll(&mut Script::new(&[3.0, 6.0, 2.0, 5.0]), &arena)?;
/// assert_eq!(render(&result, Format::Text), "4d6kh3[3, 6, ~2~, 5] + 1 = 15");
/// # Ok::<(), Box<dicewright_core::Diagnostic>>(())
/// ```
pub fn render(result: &RollResult<'_>, format: Format) -> String {
    let mut line = Line { text: String::new(), format, rules: result.dialect.unwrap_or(Dialect::Standard).rules() };
    line.within(["", "", "<span class=\"dw-roll\">"], ["", "", "</span>"], &mut |line| {
        line.part(result.parts, true);
        line.notation(" = ");
        line.within(["", "**", "<strong class=\"dw-total\">"], ["", "**", "</strong>"], &mut |line| {
            line.number(result.total)
        });
        if let Some(degree) = result.degree.and_then(|degree| DEGREES.get(usize::from(degree))) {
            line.notation(&format!(" ({degree})"));
        }
    });
    line.text
}

/// What to write in each [`Format`].
type Markup = [&'static str; 3];

struct Line {
    text: String,
    format: Format,
    rules: &'static Rules,
}

impl Line {
    /// The dice of a term are shown once, after its last modifier.
    fn part<'a>(&mut self, part: &'a RollPart<'a>, with_dice: bool) {
        match part.kind {
            PartKind::Literal { value } => self.number(value),
            PartKind::Variable { name, value } => {
                self.words(&(self.rules.reference)(name));
                self.notation(&format!("[{value}]"));
            }
            PartKind::Grouped { inner } => self.list("(", &[inner], None, ")", with_dice),
            PartKind::UnaryOp { operand, .. } => self.list("-", &[operand], None, "", with_dice),
            PartKind::BinaryOp { .. } => {
                let (first, operations) = part.operations();
                self.part(first, with_dice);
                for operation in operations {
                    self.notation(&format!(" {} ", operation.operator.name()));
                    self.part(operation.right, with_dice);
                }
            }
            PartKind::FunctionCall { name, args } => {
                self.words(name);
                self.list("(", args, None, ")", with_dice);
            }
            PartKind::Group { parts, kept_indices } => self.list("{", parts, kept_indices, "}", with_dice),
            PartKind::Versus { roll, dc, .. } => {
                self.part(roll, with_dice);
                self.list(" vs ", &[dc], None, "", with_dice);
            }
            _ => self.term(part, with_dice),
        }
        if let Some(label) = part.label {
            self.notation(" ");
            self.within(["[", "\\[", "<span class=\"dw-label\">["], ["]", "\\]", "]</span>"], &mut |line| {
                line.words(label)
            });
        }
    }

    fn term<'a>(&mut self, part: &'a RollPart<'a>, with_dice: bool) {
        let on_dice = part.layers().any(|layer| layer.term_dice().is_some());
        match part.target() {
            Some(target) => self.part(target, with_dice && !on_dice),
            None => self.notation(&term_head(part).unwrap_or_default()),
        }
        for argument in arguments(part) {
            self.notation(&spell_argument(self.rules, argument).unwrap_or_default());
        }
        if with_dice && on_dice {
            self.notation("[");
            for (index, die) in part.dice().into_iter().enumerate() {
                self.notation(if index > 0 { ", " } else { "" });
                self.die(die);
            }
            self.notation("]");
        }
    }

    fn list<'a>(&mut self, open: &str, parts: &[&'a RollPart<'a>], kept: Option<&[u32]>, close: &str, with_dice: bool) {
        self.notation(open);
        for (index, part) in parts.iter().enumerate() {
            self.notation(if index > 0 { ", " } else { "" });
            if !is_kept(kept, index) {
                // Its dice are struck out already, and marks can't nest in text or Markdown.
                self.within(["", "", DROPPED_MEMBER], ["", "", "</s>"], &mut |line| line.part(part, with_dice));
            } else {
                self.part(part, with_dice);
            }
        }
        self.notation(close);
    }

    fn die(&mut self, die: &DieResult) {
        if self.format == Format::Html {
            self.text += &opening_tag(die);
        }
        let (open, close) = match () {
            _ if die.is(DieModifier::Dropped) => (["~", "~~", "<s>"], ["~", "~~", "</s></span>"]),
            _ if die.is(DieModifier::Success) => (["", "**", "<b>"], ["*", "**", "</b></span>"]),
            _ if die.is(DieModifier::Failure) => (["", "_", "<i>"], ["_", "_", "</i></span>"]),
            _ => ([""; 3], ["", "", "</span>"]),
        };
        self.within(open, close, &mut |line| line.number(die.result.get()));
    }

    fn within(&mut self, open: Markup, close: Markup, content: &mut dyn FnMut(&mut Self)) {
        self.text += open[self.format as usize];
        content(self);
        self.text += close[self.format as usize];
    }

    fn number(&mut self, value: f64) {
        self.text += &value.to_string();
    }

    /// The renderer's own text, in which only an operator could be taken for markup.
    fn notation(&mut self, text: &str) {
        for character in text.chars() {
            match (self.format, character) {
                (Format::Markdown, '*') => self.text += "\\*",
                (Format::Html, '<') => self.text += "&lt;",
                (Format::Html, '>') => self.text += "&gt;",
                _ => self.text.push(character),
            }
        }
    }

    /// A user's text, which stays text and stays on the line.
    fn words(&mut self, text: &str) {
        for character in text.chars() {
            match (self.format, character) {
                (_, '\0'..='\x1f' | '\x7f'..='\u{9f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}') => {
                    self.text.push(' ')
                }
                (Format::Text, _) => self.text.push(character),
                (_, '<') => self.text += "&lt;",
                (_, '>') => self.text += "&gt;",
                (_, '&') => self.text += "&amp;",
                (Format::Html, '"') => self.text += "&quot;",
                (Format::Html, '\'') => self.text += "&#39;",
                (Format::Markdown, _) if character.is_ascii_punctuation() => self.text.extend(['\\', character]),
                _ => self.text.push(character),
            }
        }
    }
}

/// `2d6`, `2d[0,1]`, `4dF` or `3dc`, if the part is a dice term without modifiers.
fn term_head(part: &RollPart<'_>) -> Option<String> {
    let (count, die) = match part.kind {
        PartKind::Dice { count, sides, .. } => (count, sides.to_string()),
        PartKind::ListedDice { count, faces, .. } => (count, format!("[{}]", faces.iter().join(","))),
        PartKind::FateDice { count, .. } => (count, "F".into()),
        PartKind::Coin { count, .. } => (count, "c".into()),
        _ => return None,
    };
    Some(if count < 0.0 { format!("({count})d{die}") } else { format!("{count}d{die}") })
}

/// A die's `<span>`. Screen readers pass over classes and strike-through, so a label repeats its marks.
fn opening_tag(die: &DieResult) -> String {
    let flags = [(die.critical.get(), "critical"), (die.fumble.get(), "fumble")];
    let flags = flags.into_iter().filter_map(|(is_on, name)| is_on.then_some(name));
    let names: Vec<_> = die.modifiers.get().iter().map(Named::name).chain(flags).collect();
    let classes = names.iter().format_with("", |name, write| write(&format_args!(" dw-{name}")));
    let marks = names.iter().filter(|&&name| !matches!(name, "kept" | "dc")).join(", ");
    let label =
        if marks.is_empty() { marks } else { format!(r#" role="img" aria-label="{}, {marks}""#, die.result.get()) };
    format!(r#"<span class="dw-die{classes}" data-sides="{}"{label}>"#, die.sides)
}
