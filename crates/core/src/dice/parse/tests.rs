//! Case tables. A tree is written with each node's name before its children, and a fault as its code and its text.

use itertools::Itertools;

use crate::dice::dialect::Dialect::{self, *};
use crate::dice::named_enum::Named;
use crate::dice::options::{Options, Value};
use crate::dice::parse::parse;
use crate::dice::source::{Source, expand};
use crate::dice::tree::{Kind, NodeId, Sides, Suffix, Tree};

fn read(notation: &str, dialect: Dialect) -> String {
    let context = [("low", Value::Number(-2.0)), ("die", Value::Text("d8".into()))];
    let expanded = expand(notation, &Options { dialect, context: &context, ..Options::default() }, false).unwrap();
    match parse(&Source::new(notation, expanded.as_deref()), dialect) {
        Ok(tree) => show(&tree, tree.root()),
        Err(error) => format!("{} at `{}`", error.code, error.span.unwrap().slice(notation)),
    }
}

fn show(tree: &Tree, id: NodeId) -> String {
    let list = |ids: &[NodeId]| ids.iter().map(|&id| show(tree, id)).join(" ");
    let suffix = |suffix: &Suffix| {
        let amount = suffix.amount.map(|amount| show(tree, amount)).unwrap_or_default();
        let test = suffix.test.map(|test| test.operator.name().to_owned() + &show(tree, test.value));
        format!("{}{amount}{}", tree.rules.spelling(suffix.modifier).unwrap().0, test.unwrap_or_default())
    };
    let node = match &tree[id].kind {
        Kind::Number(value) => value.to_string(),
        Kind::Variable { name, .. } => format!("@{name}"),
        &Kind::Dice { count, sides: Sides::Numbered(sides) } => format!("(d {})", list(&[count, sides])),
        &Kind::Dice { count, sides: Sides::Listed(faces) } => format!("(d {} {:?})", list(&[count]), tree.faces(faces)),
        &Kind::Dice { count, sides } => format!("(d {} {sides:?})", list(&[count])),
        &Kind::Parentheses(inner) => format!("(parentheses {})", list(&[inner])),
        &Kind::InlineRoll(inner, _) => format!("(inline {})", list(&[inner])),
        &Kind::Negation(operand) => format!("(- {})", list(&[operand])),
        Kind::Chain(first, rest) => {
            let mut steps = rest.iter().map(|&(operator, operand)| format!("{} {}", operator.name(), list(&[operand])));
            format!("({} {})", list(&[*first]), steps.join(" "))
        }
        Kind::Call(function, arguments) => format!("({} {})", function.name, list(arguments)),
        Kind::Group(members) => format!("{{{}}}", list(members)),
        &Kind::Versus { roll, dc } => format!("(vs {})", list(&[roll, dc])),
        Kind::Modified { target, first, rest } => {
            format!("({} {})", std::iter::once(first).chain(rest).map(suffix).join(" "), list(&[*target]))
        }
    };
    tree[id].label.as_ref().map_or(node.clone(), |label| format!("{node}[{label}]"))
}

#[track_caller]
fn check(dialect: Dialect, cases: &[(&str, &str)]) {
    for &(notation, expected) in cases {
        assert_eq!(read(notation, dialect), expected, "{notation}");
    }
}

#[test]
fn precedence() {
    check(
        Standard,
        &[
            ("1+2-3+4", "(1 + 2 - 3 + 4)"),
            ("1+2*3%4", "(1 + (2 * 3 % 4))"),
            ("2^3**4", "(2 ** (3 ** 4))"),
            ("-2**2", "(- (2 ** 2))"),
            ("2^-1*3", "((2 ** (- 1)) * 3)"),
            ("-4d6kh3", "(- (kh3 (d 4 6)))"),
            ("+ +.5", "0.5"),
            ("1d20+7 vs 10+5", "(vs ((d 1 20) + 7) (10 + 5))"),
            ("5d6>=5*2", "((>=5 (d 5 6)) * 2)"),
            ("1d6!>=5+2", "((!>=5 (d 1 6)) + 2)"),
            ("1 − 2×3÷（4）", "(1 - (2 * 3 / (parentheses 4)))"),
        ],
    );
}

#[test]
fn dice() {
    check(
        Standard,
        &[
            ("D20", "(d 1 20)"),
            ("2d%", "(d 2 100)"),
            ("4dF", "(d 4 Fate)"),
            ("(1d4)d@size", "(d (parentheses (d 1 4)) @size)"),
            ("max(1,2)dd6", "(d (max 1 2) (d 1 6))"),
            ("2d[0, 0,+1,-.5][luck]", "(d 2 [0.0, 0.0, 1.0, -0.5])[luck]"),
            ("d [1]!", "(! (d 1 [1.0]))"),
            ("2d+1", "((d 2 6) + 1)"),
            ("6d×3", "((d 6 6) * 3)"),
            ("6dx3", "((d 6 6) * 3)"),
            ("2d/2", "((d 2 6) / 2)"),
        ],
    );
}

#[test]
fn modifiers() {
    check(
        Standard,
        &[
            ("4d6d1", "(dl1 (d 4 6))"),
            ("4d6khs", "(s (kh1 (d 4 6)))"),
            ("4d6sdl1", "(dl1 (s (d 4 6)))"),
            ("4d6kh3kl1", "(kh3 kl1 (d 4 6))"),
            ("4d6kh1d2", "(kh(d 1 2) (d 4 6))"),
            ("4dFr=-1kh2", "(kh2 (r=(- 1) (d 4 Fate)))"),
            ("1d3!!-1", "((!! (d 1 3)) - 1)"),
            ("1d20cf<3cs>18", "(cs>18 cf<3 (d 1 20))"),
            ("7d10>=6f1", "(>=6 f=1 (d 7 10))"),
            ("2d6[fire]min2[magic]", "(min2 (d 2 6))[fire magic]"),
            ("2d6max(5)", "(max(parentheses 5) (d 2 6))"),
        ],
    );
}

#[test]
fn other_rollers_spellings() {
    check(
        Standard,
        &[
            ("2d6!!p", "(!!p (d 2 6))"),
            ("4d6mi2ma5", "(max5 (min2 (d 4 6)))"),
            ("4d6e6rr<2", "(r<2 (!=6 (d 4 6)))"),
            ("4d6pl1ph1", "(dl1 dh1 (d 4 6))"),
            ("4d6!pl1", "(dl1 (! (d 4 6)))"),
            ("d20 dis", "(kl1 (d 2 20))"),
            ("1d20+5 # attack [1\n+2", "((d 1 20) + 5 + 2)"),
            ("5 # damage", "5"),
        ],
    );
}

#[test]
fn foundry() {
    check(
        Foundry,
        &[
            ("1@die + @low", "((d 1 8) + @low)"),
            ("1 @low", "(1 - 2)"),
            ("4dfdl", "(dl1 (d 4 Fate))"),
            ("3dcc1", "(c=1 (d 3 Coin))"),
            ("2d6x5", "(x=5 (d 2 6))"),
            ("2d6x2=6", "(x2=6 (d 2 6))"),
            ("3d6ms>9kh2", "(ms>9 (kh2 (d 3 6)))"),
            ("4d10cs>=8df1x>=9", "(cs>=8 df=1 (x>=9 (d 4 10)))"),
            ("4d10cf1kh3r2", "(cf=1 (r=2 (kh3 (d 4 10))))"),
            ("1d20adv2", "(kh1 (d 3 20))"),
            ("1d20advmin10r1=1", "(min10 (kh1 (r1=1 (d 2 20))))"),
            ("2d6disr1", "(parentheses (kl1 {(r=1 (d 2 6)) (r=1 (d 2 6))}))"),
            ("2d6csadv", "(cs=6 (parentheses (kh1 {(d 2 6) (d 2 6)})))"),
        ],
    );
}

#[test]
fn roll20() {
    check(
        Roll20,
        &[
            ("3d6>3", "(>=3 (d 3 6))"),
            ("4d6kh3!r", "(kh3 (! (r=1 (d 4 6))))"),
            ("2d6r1r2", "(r=1 r=2 (d 2 6))"),
            ("3d6mt2>4", "(mt2>=4 (d 3 6))"),
            ("[Attack] [[1d4]]d6 &{tracker}", "(d (inline (d 1 4)) 6)"),
            ("@{low}**2", "(- (2 ** 2))"),
        ],
    );
}

#[test]
fn faults() {
    check(
        Standard,
        &[
            ("", "UNEXPECTED_END at ``"),
            ("2d", "UNEXPECTED_END at ``"),
            ("d+1", "UNEXPECTED_TOKEN at `+`"),
            ("1+*2", "UNEXPECTED_TOKEN at `*`"),
            ("(1d6 3)", "UNEXPECTED_TOKEN at `3`"),
            ("(1,2)", "UNEXPECTED_TOKEN at `(1,2)`"),
            ("1d[]", "UNEXPECTED_TOKEN at `]`"),
            ("1d[1,2", "UNEXPECTED_END at ``"),
            ("1d6[🔥] + fire", "UNEXPECTED_CHARACTER at `fire`"),
            ("6#4d6", "UNEXPECTED_CHARACTER at `#`"),
            ("flor(1)", "UNKNOWN_FUNCTION at `flor`"),
            ("pow(2)", "INVALID_FUNCTION_ARITY at `pow(2)`"),
            ("4d6f1", "INVALID_MODIFIER at `f1`"),
            ("1d20+5adv", "INVALID_MODIFIER at `adv`"),
            ("1d20+1d4 adv", "INVALID_MODIFIER at `adv`"),
            ("4d6rr1rr2", "INVALID_MODIFIER at `rr2`"),
            ("4d6kh3pl1", "INVALID_MODIFIER at `pl1`"),
            ("1d20 vs 1 vs 2", "NESTED_VERSUS at `1d20 vs 1 vs 2`"),
        ],
    );
    check(
        Foundry,
        &[
            ("2d+1", "UNEXPECTED_TOKEN at `+`"),
            ("2**3", "UNEXPECTED_CHARACTER at `**`"),
            ("4d6 kh3", "INVALID_MODIFIER at `kh3`"),
            ("4d6xkh3", "INVALID_MODIFIER at `kh3`"),
            ("1d20advdis", "INVALID_MODIFIER at `dis`"),
            ("(1d4)d6adv", "INVALID_MODIFIER at `adv`"),
            ("(@low)d6adv", "INVALID_MODIFIER at `adv`"),
        ],
    );
    check(Roll20, &[("{1d6,5}kh1", "INVALID_GROUP at `{1d6,5}`")]);
}

#[test]
fn a_comparison_after_a_sum_of_dice_is_refused() {
    for notation in ["1d20+1d4>=15", "1d20+-1d4>=15", "1d20--1d4>=15", "(1d20+2)+3+1d4>=15"] {
        for dialect in [Standard, Roll20] {
            assert_eq!(read(notation, dialect), format!("INVALID_MODIFIER at `{notation}`"));
        }
    }
    check(
        Standard,
        &[
            ("1d8+(3d6>4)", "((d 1 8) + (parentheses (>4 (d 3 6))))"),
            ("1d8*3d6>4", "((d 1 8) * (>4 (d 3 6)))"),
            ("1d8+2*3d6>4", "((d 1 8) + (2 * (>4 (d 3 6))))"),
            ("1d8+-3d6>4", "INVALID_MODIFIER at `1d8+-3d6>4`"),
        ],
    );
}

/// A grammar that tried these brackets twice would take 2^100 steps.
#[test]
fn a_fault_deep_in_brackets_is_found_without_backtracking() {
    for opening in ["1d(", "{", "1d6kh(", "1d6r<(", "1d6max("] {
        assert_eq!(read(&(opening.repeat(100) + "*"), Standard), "UNEXPECTED_TOKEN at `*`");
    }
}
