//! Small checks, written at random.

use itertools::Itertools;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// `N` is a small number that the rolls so far give.
const NOTATIONS: &[&str] = &[
    "1d6",
    "2d4",
    "3d3",
    "4d2",
    "0d6",
    "5",
    "2d3 + 1d4 - 1",
    "1d4 - 2d2",
    "-(2d3)",
    "3d3kh2",
    "4d3dl1dh1",
    "3d4kl1 + 1d3",
    "2d4ro1",
    "-(4d3dh1) + 2",
    "{2d3 + 2d2}kl3",
    "3d3ro1dl1",
    "3d3min2",
    "3d4>=3",
    "3d4>=4f1 + 1",
    "2d3 * 2",
    "floor(2d4 / 2)",
    "{1d3, 1d4}kh1",
    "{1d3 + 2d2}kh2",
    "{2d3 + 1}>=3",
    "(1d2)d3",
    "2d(1d3)",
    "3dF",
    "2d3sd",
    "(@N)d3",
    "(@N)d3kh2 + @N",
    "2d4>=@N",
    "2d[runes]",
    "(@N)d[runes] + 1d4 - 1d[coin]",
];

const ATTACKS: &[&str] = &["1d20 + 2 vs 12", "2d20kl1 vs 10", "1d20 + 1d2 vs 10 + 1d2", "1d20ro1 + @N vs 15"];

/// `R` is a roll, and `X` a number.
const FIGURES: &[&str] = &[
    "R",
    "total(R)",
    "count(R)",
    "count(R, X)",
    "count(R, >= X)",
    "count(R, != X)",
    "count(R, sun)",
    "count(R, moon)",
    "sum(R)",
    "sum(R, < X)",
    "highest(R)",
    "lowest(R)",
    "highest(R, 2)",
    "lowest(R, 1 + abs(X) % 3)",
    "sets(R)",
    "sets(R, X)",
    "width(R)",
    "height(R)",
    "height(R, X)",
    "straight(R)",
];

const FORMULAS: &[&str] = &[
    "(X + X)",
    "(X - X)",
    "(X * X)",
    "floor(X / 2)",
    "max(X, X)",
    "abs(X >= X)",
    "abs(X and not X)",
    "(if X > 2 then X else X)",
];

pub struct Checks {
    random: ChaCha8Rng,
    /// For each roll so far, whether it has a natural and a degree.
    rolls: Vec<bool>,
}

impl Checks {
    pub fn new(seed: u64) -> Self {
        Checks { random: ChaCha8Rng::seed_from_u64(seed), rolls: Vec::new() }
    }

    pub fn write(&mut self) -> String {
        self.rolls.clear();
        let mut text =
            String::from("check 'generated' die runes { blank, sun, sun + sun, sun + moon } die coin { moon, sun }");
        for roll in 0..=self.below(3) {
            let is_attack = self.below(8) == 0;
            let notation = self.pick(if is_attack { ATTACKS } else { NOTATIONS }).replace('N', &format!("n{roll}"));
            text += &format!("\nlet n{roll} = floor(abs({})) % 3", self.number(1));
            text += &match self.below(4) {
                0 => format!("\nroll r{roll} = if {} > 2 then '{notation}' else nothing", self.number(1)),
                _ => format!("\nroll r{roll} = '{notation}'"),
            };
            self.rolls.push(is_attack);
        }
        let [first, second, key] = [2, 3, 2].map(|depth| self.number(depth));
        let outcome = format!("match {key} {{ < 1: 'low', 1 or 3: 'odd' & first % 2, else: 'high' }}");
        format!("{text}\nfirst = {first}\nsecond = {second}\noutcome = {outcome}")
    }

    fn number(&mut self, depth: usize) -> String {
        if depth == 0 || self.rolls.is_empty() {
            return (1 + self.below(3)).to_string();
        }
        let roll = self.below(self.rolls.len());
        let pattern = match self.below(3) {
            0 if depth > 1 => self.pick(FORMULAS),
            1 if self.rolls[roll] => self.pick(&["natural(R)", "degree(R)"]),
            _ => self.pick(FIGURES),
        };
        let expand = |letter| match letter {
            'R' => format!("r{roll}"),
            'X' => self.number(depth - 1),
            _ => letter.into(),
        };
        pattern.chars().map(expand).join("")
    }

    fn pick(&mut self, from: &[&'static str]) -> &'static str {
        from[self.below(from.len())]
    }

    fn below(&mut self, count: usize) -> usize {
        self.random.next_u32() as usize % count
    }
}
