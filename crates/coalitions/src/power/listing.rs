//! Shapley and Banzhaf values from one pass over every coalition, in whole numbers.

use allot_exact::{IBig, Ratio, UBig};

use super::Power;
use crate::coalition::{Coalition, Totals, choose, size, sums_by_member};
use crate::model::{Model, Rule, sum};
use crate::scenario::MAX_LISTED;
use crate::scheduling;

/// Gathering the terms of Shapley's formula by coalition leaves, for each player,
///
/// ```text
/// φᵢ = Σ v(S) / divisor(|S|) over the coalitions S that hold i, plus a constant,
/// ```
///
/// and the constant is whatever makes the values sum to v(N). These are the divisors for the sizes 0 to n.
pub fn shapley_divisors(n: usize) -> impl Iterator<Item = Option<usize>> + Clone {
    (0..=n).map(move |size| (0 < size && size < n).then(|| (n - 1) * choose(n - 2, size - 1)))
}

pub fn power(model: &Model, wants_banzhaf: bool) -> Power {
    let n = model.players();
    if n > MAX_LISTED {
        return Power::default();
    }
    let in_units = |unit: &Ratio| {
        Totals::<IBig>::new(
            &model.holdings.iter().map(|holding| (holding / unit).trunc()).collect::<Vec<_>>(),
        )
    };
    let solve = |unit: &Ratio, units: &dyn Fn(Coalition) -> IBig| {
        let units = Units::of(n, units);
        Power {
            shapley: Some(shapley(n, &model.whole(), unit, &units)),
            raw_banzhaf: wants_banzhaf.then(|| raw_banzhaf(n, unit, &units)),
        }
    };
    match &model.rule {
        Rule::Listed { values, denominator } if denominator.is_one() => {
            solve(&Ratio::ONE, &|s| values[s].numerator().clone())
        }
        Rule::Listed { values, denominator } => {
            let unit = Ratio::from_parts(IBig::ONE, denominator.clone());
            solve(&unit, &|s| values[s].numerator() * (denominator / values[s].denominator()))
        }
        Rule::Voting { quota } => {
            let (weights, quota) = (in_units(&Ratio::ONE), quota.trunc());
            solve(&Ratio::ONE, &|s| u8::from(weights.of(s) >= quota).into())
        }
        Rule::Bankruptcy { shortfall, unit } => {
            let (claims, shortfall) = (in_units(unit), (shortfall / unit).trunc());
            solve(unit, &|s| (claims.of(s) - &shortfall).max(IBig::ZERO))
        }
        Rule::Airport | Rule::Executors { .. } => Power::default(),
    }
}

/// Each coalition's value as a whole number of some unit.
enum Units<'a> {
    /// A million of these, each times a weight, still sum within 128 bits.
    Small(Vec<i64>),
    Large(&'a dyn Fn(Coalition) -> IBig),
}

impl<'a> Units<'a> {
    fn of(n: usize, units: &'a dyn Fn(Coalition) -> IBig) -> Self {
        let mut small = Vec::with_capacity(1 << n);
        small.extend((0..1 << n).map_while(|s| i64::try_from(units(s)).ok()));
        if small.len() == 1 << n { Self::Small(small) } else { Self::Large(units) }
    }

    /// `weights` has one for each size of coalition.
    fn sums_by_member(&self, n: usize, weights: &[usize]) -> (Vec<IBig>, IBig) {
        match self {
            Self::Large(units) => sums_by_member(n, |s| units(s) * weights[size(s)]),
            Self::Small(units) => {
                let (sums, all) = sums_by_member(n, |s| i128::from(units[s]) * weights[size(s)] as i128);
                (sums.into_iter().map(IBig::from).collect(), all.into())
            }
        }
    }
}

fn shapley(n: usize, whole: &Ratio, unit: &Ratio, units: &Units) -> Vec<Ratio> {
    // The least common multiple of the divisors, under which most sums fit a machine word.
    let common = shapley_divisors(n).flatten().fold(1, |common, divisor| {
        (1..=divisor).map(|times| common * times).find(|multiple| multiple % divisor == 0).unwrap_or(common)
    });
    let weights: Vec<usize> =
        shapley_divisors(n).map(|divisor| divisor.map_or(0, |by| common / by)).collect();
    let (sums, _) = units.sums_by_member(n, &weights);
    let leads: Vec<Ratio> =
        sums.into_iter().map(|sum| Ratio::from_parts(sum, common.into()) * unit).collect();
    let constant = (whole - sum(&leads)) / Ratio::from(n);
    leads.into_iter().map(|lead| lead + &constant).collect()
}

/// The coalitions with the player, less those without, over the 2ⁿ⁻¹ pairs that they form.
fn raw_banzhaf(n: usize, unit: &Ratio, units: &Units) -> Vec<Ratio> {
    let (sums, all) = units.sums_by_member(n, &[1; MAX_LISTED + 1]);
    sums.into_iter()
        .map(|with| Ratio::from_parts(&with - (&all - &with), UBig::ONE << (n - 1)) * unit)
        .collect()
}

pub fn banzhaf_of_executors(capacities: &[f64], work: f64, overhead: f64) -> Option<Vec<f64>> {
    let n = Some(capacities.len()).filter(|&n| n <= MAX_LISTED)?;
    let capacity = Totals::<f64>::new(capacities);
    let (sums, all) = sums_by_member(n, |s| scheduling::value(capacity.of(s), size(s), work, overhead));
    Some(sums.into_iter().map(|with| (with - (all - with)) / f64::from(1 << (n - 1))).collect())
}
