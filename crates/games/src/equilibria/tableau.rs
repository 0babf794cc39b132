//! One corner of a player's best-reply polytope { x ≥ 0 : the other's payoffs · x ≤ 1 }, as a simplex tableau.
//!
//! There is a variable for each label: the weight of an own strategy, or the slack of one of the other's.
//! Each row gives a basic variable in terms of the others, which are zero. The last row is the
//! objective −Σx, whose only optimum is the origin, and the last column is the right-hand side.

use std::cmp::Ordering;
use std::ops::Range;
use std::rc::Rc;

use allot_exact::{IBig, Ratio, UBig, common_unit, fraction};

use super::Labels;
use super::integers::Integers;
use crate::game::Mix;

#[derive(Clone)]
pub struct Tableau {
    entries: Rc<Integers>,
    basic: Vec<u8>,
    nonbasic: Vec<u8>,
    own: Range<usize>,
    slacks: Range<usize>,
}

impl Tableau {
    /// `payoffs` are the other player's, from their side.
    pub fn origin(payoffs: &[Vec<Ratio>], first_own: usize, first_slack: usize) -> Self {
        let (own, slacks) =
            (first_own..first_own + payoffs[0].len(), first_slack..first_slack + payoffs.len());
        // Shifting and scaling payoffs changes no best reply, and positive ones keep the polytope bounded.
        let finest = payoffs.iter().flatten().map(Ratio::denominator).max().map_or(UBig::ONE, UBig::clone);
        let floor = payoffs.iter().flatten().min().unwrap_or(&Ratio::ZERO) - fraction(1, finest);
        let constraints = payoffs.iter().flat_map(|line| {
            let terms: Vec<Ratio> = line.iter().map(|payoff| payoff - &floor).chain([Ratio::ONE]).collect();
            let unit = common_unit(&terms);
            terms.into_iter().map(move |term| (term / &unit).trunc())
        });
        let objective = own.clone().map(|_| IBig::ONE).chain([IBig::ZERO]);
        let labels = |range: &Range<usize>| range.clone().map(|label| label as u8).collect();
        let entries = Integers::new(own.len() + 1, constraints.chain(objective).collect());
        Self { entries, basic: labels(&slacks), nonbasic: labels(&own), own, slacks }
    }

    pub fn labels(&self) -> usize {
        self.basic.len() + self.nonbasic.len()
    }

    pub fn columns(&self) -> Range<usize> {
        0..self.nonbasic.len()
    }

    pub fn column_of(&self, label: usize) -> Option<usize> {
        self.nonbasic.iter().position(|&nonbasic| usize::from(nonbasic) == label)
    }

    pub fn label_of_row(&self, row: usize) -> usize {
        self.basic[row].into()
    }

    pub fn basis(&self) -> Labels {
        self.basic.iter().fold(0, |set, label| set | 1 << label)
    }

    /// The variables that are zero here. At a degenerate corner some basic ones are too.
    pub fn carried(&self) -> Labels {
        let zero = self
            .basic
            .iter()
            .enumerate()
            .filter(|&(row, _)| self.entries.sign(row, self.nonbasic.len()).is_eq());
        zero.map(|(_, label)| label).chain(&self.nonbasic).fold(0, |set, label| set | 1 << label)
    }

    /// Of the other player's strategies, the first among `labels`.
    pub fn first_best_reply(&self, labels: Labels) -> usize {
        (labels >> self.slacks.start).trailing_zeros() as usize
    }

    pub fn pivoted(&self, row: usize, column: usize) -> Self {
        let (mut basic, mut nonbasic) = (self.basic.clone(), self.nonbasic.clone());
        std::mem::swap(&mut basic[row], &mut nonbasic[column]);
        Self {
            entries: self.entries.pivoted(row, column),
            basic,
            nonbasic,
            own: self.own.clone(),
            slacks: self.slacks.clone(),
        }
    }

    /// The row whose variable first falls to zero as the variable of `column` grows.
    pub fn leaving(&self, column: usize) -> Option<usize> {
        let falling = (0..self.basic.len()).filter(|&row| self.entries.sign(row, column).is_gt());
        falling.min_by(|&a, &b| {
            self.entries
                .minor([a, b], [self.nonbasic.len(), column])
                .then_with(|| self.break_tie([a, b], column))
        })
    }

    /// The lexicographic rule: as if constraint k were loosened by εᵏ, so that no two ratios are ever equal.
    fn break_tie(&self, rows: [usize; 2], column: usize) -> Ordering {
        let by_slack = |slack| match self.column_of(slack) {
            Some(its_column) => self.entries.minor(rows, [its_column, column]),
            None => (self.label_of_row(rows[0]) == slack).cmp(&(self.label_of_row(rows[1]) == slack)),
        };
        self.slacks.clone().map(by_slack).find(|order| order.is_ne()).unwrap_or(Ordering::Equal)
    }

    pub fn neighbours(&self) -> impl Iterator<Item = Self> {
        self.columns().filter_map(|column| Some(self.pivoted(self.leaving(column)?, column)))
    }

    /// The neighbour along `column`, if the simplex method's first step from there, by Bland's rule, leads here.
    pub fn child(&self, column: usize) -> Option<Self> {
        let objective = self.basic.len();
        if self.entries.sign(objective, column).is_le() {
            return None;
        }
        let row = self.leaving(column)?;
        let mut earlier =
            self.columns().filter(|&other| other != column && self.nonbasic[other] < self.basic[row]);
        let would_improve = |other| self.entries.minor([objective, row], [other, column]).is_lt();
        (!earlier.any(would_improve)).then(|| self.pivoted(row, column))
    }

    /// Goes straight to a basis that was seen before, through tableaux that need not be corners.
    pub fn at_basis(&self, basis: Labels) -> Self {
        let wanted = |label: u8| basis >> label & 1 == 1;
        self.columns().filter(|&column| wanted(self.nonbasic[column])).fold(
            self.clone(),
            |tableau, column| {
                let spare =
                    |&row: &usize| !wanted(tableau.basic[row]) && tableau.entries.sign(row, column).is_ne();
                let row = (0..tableau.basic.len()).find(spare).expect("a basis has independent columns");
                tableau.pivoted(row, column)
            },
        )
    }

    /// The own weights, scaled to sum to 1.
    pub fn mix(&self) -> Mix {
        let weight = |label| {
            let row = self.basic.iter().position(|&basic| usize::from(basic) == label);
            row.map_or(IBig::ZERO, |row| self.entries.exact(row, self.nonbasic.len()))
        };
        let total: IBig = self.own.clone().map(weight).sum();
        self.own.clone().map(|label| fraction(weight(label), total.clone())).collect()
    }
}
