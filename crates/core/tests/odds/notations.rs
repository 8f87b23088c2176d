//! Small notations, from a grammar for each dialect. Not all that it writes are valid.

use dicewright_core::dice::{Dialect, Dice, Faces, Generator};

/// Each capital letter that has a rule stands for one of its choices, which are parted by spaces.
type Grammar = &'static [(char, &'static str)];

const COMMON: Grammar = &[
    ('E', "T T T T T T TOT TON (TON)OT -T floor(T/2) abs(T-T) round(T/N) T/T T%N"),
    ('O', "+ + - *"),
    ('N', "1 2 2 3 3 4 0 (1d2) (1d3-1)"),
    ('D', "1d4 2d3 2d4 3d3 3d4 4d3 4d2 3d2 1d6 2d6 5d2 (1d3)d3 2d(1d2+1) (1d2-1)d4"),
    ('K', "khN klN dhN dlN kh1 kl1 kh2 dl1"),
    ('C', ">N <N =N =1 =3 >2 <2"),
    ('P', "D DM DM DM DMM DMM DMM DMMM DMMMM (DM)M (DMM)MM"),
];

const STANDARD: Grammar = &[
    (
        'T',
        "P P P P P PCH (P)CH (P)C 3dFM {P,P}K {P,P,P}KK {E,N}K {P,P}CH {P+P}K {P+P}KK {P+P}CH {P+P}KC {P*2-N}CH \
           ({P,P})K ({P,P}K)K {{P,P}K+P}K {PC}C {PC}s min(T,T) max(T,N,T) T**2 {P,P} (T)d2 2d[0,0,1,3]M 3d[-1,0.5,2]MM 3d[0.1,0.2,0.7] 2d[1,2,2]MC {1d3!+1d4!}K {1d3!+1d2!}KK 2d3adv",
    ),
    ('M', "K K K K ! ! !C !! !!C !p !pC !!p rC roC r1 ro1 minN maxN min2.5 s sd cs>N"),
    ('H', "_ _ f1 fC"),
    ('V', "A_vs_B A_vs_B A_vs_B (A_vs_B)+1 {A_vs_B,12}kh1 {1d20_vs_9,1d20_vs_15}kl1 {A_vs_B}cs>3 {A_vs_B}>3"),
    ('A', "W W W+N W+1d4 W*2 max(W,5) {W,W}K {W+3,W}K {W,1d6+9}K {W+1d6}K {W+1d4}C W+W W+(1d20)d1 {W,3}C"),
    ('W', "1d20 1d20Y 1d20Y 2d20Y 2d20Y 2d20YY 2d20YY (1d20Y)Y 3d20KK (1d2)d20Y"),
    ('Y', "K K kh1 kl1 ! !>18 !! !p r1 ro<4 min10 max15 sd cs>18 cs>15cf<4 cf=2 >10"),
    ('B', "10 15 21 2 (1d3*6)"),
];

const FOUNDRY: Grammar = &[
    (
        'T',
        "P P P P P P P 3dFK 3dFr1K 3dc 3dcc1 {P,P}K {P}K {P,P,P}KK {P,P}csC {P,P,N}cfCK {P,P}csCK DcfCdf DcsCKdf DcfCsfC DevenMdf (-2)d3MM \
           (1d3-2)d4M (3/2)d3M clamp(T,2,T) hypot(T,N) max(T) pow(T,2)",
    ),
    ('M', "K K K K x3 xC xoC x1=3 x2C xo1C r1 rC rr1 rrC r1=1 r2C rr2C minN maxN csC cs cfC dfC df sfC even odd msC"),
];

const ROLL20: Grammar = &[
    (
        'T',
        "P P P P P PCH 3dFM 2dFMM {P,P}K {P,P}CH {P,P,P}KC {P+P}K {P+P}CH {P+P}KC {P+N}CH {P+[[1d2]]}C {P}C \
           [[P]]d2 [[T]] Pmt Pmt3 Pmt2C 2d0 (3/2)d3M T**2",
    ),
    ('M', "K K K ! ! !C !! !!C !p rC r1 r1r2 roC ro1 s cs>N m"),
    ('H', "_ _ f1 fC"),
];

pub struct Notations {
    dice: Generator,
    grammar: Grammar,
}

impl Notations {
    pub fn new(dialect: Dialect, seed: &str) -> Self {
        let grammar = match dialect {
            Dialect::Standard => STANDARD,
            Dialect::Foundry => FOUNDRY,
            Dialect::Roll20 => ROLL20,
        };
        Notations { dice: Generator::from_seed(seed), grammar }
    }

    /// Writes out a pattern. An underscore is a space.
    pub fn write(&mut self, pattern: &str) -> String {
        let expand = |letter| match self.grammar.iter().chain(COMMON).find(|rule| rule.0 == letter) {
            None => letter.to_string().replace('_', " "),
            Some((_, choices)) => {
                let choices: Vec<_> = choices.split_whitespace().collect();
                let chosen = self.dice.draw(Faces { lowest: 0.0, count: choices.len() as f64 }).unwrap();
                self.write(choices[chosen as usize])
            }
        };
        pattern.chars().map(expand).collect()
    }
}
