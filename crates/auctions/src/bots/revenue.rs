//! Revenue and efficiency by rule and by reserve, with the same values for all.

use allot_lab::Why;
use allot_lab::words::number;
use allot_sim::{Estimate, Tally, stream};
use rand::RngExt;
use schemars::JsonSchema;
use serde::Serialize;

use super::Table;
use crate::award::{Direction, award};
use crate::scenario::{Bots, Rule};

/// The clocks need no rows of their own, since Dutch is played like a first price and English like a second.
const RULES: [Rule; 3] = [Rule::FirstPrice, Rule::SecondPrice, Rule::AllPay];
const RESERVES: u8 = 20;

#[derive(Serialize, JsonSchema)]
pub struct Study {
    pub finding: String,
    pub why: Why,
    pub rules: Vec<Series>,
}

#[derive(Serialize, JsonSchema)]
pub struct Series {
    pub rule: Rule,
    /// At the bots' own reserve.
    pub chosen: Point,
    /// At reserves from 0 to 1.
    pub sweep: Vec<Point>,
}

#[derive(Serialize, JsonSchema)]
pub struct Point {
    pub reserve: f64,
    pub revenue: Estimate,
    pub expected_revenue: f64,
    /// The share of auctions won by the bidder with the highest value.
    pub efficiency: Estimate,
    pub expected_efficiency: f64,
}

pub fn study(bots: &Bots, seed: u32, tell: &mut dyn FnMut(f64)) -> Study {
    let mut random = stream(seed, 0);
    let values: Vec<f64> = (0..bots.bidders * bots.auctions).map(|_| random.random()).collect();
    let auctions: Vec<(&[f64], Option<usize>)> = values
        .chunks(bots.bidders as usize)
        .map(|values| (values, award(Direction::Sell, values.iter().map(Some)).map(|keenest| keenest.winner)))
        .collect();
    let mut done = 0.0;
    let mut point = |rule, reserve| {
        tell(done);
        done += 1.0 / (RULES.len() as f64 * f64::from(RESERVES + 2));
        simulate(&Table::new(bots, rule, reserve), &auctions)
    };
    let rules = RULES.map(|rule| Series {
        rule,
        chosen: point(rule, bots.reserve),
        sweep: (0..=RESERVES).map(|step| point(rule, f64::from(step) / f64::from(RESERVES))).collect(),
    });
    let [first, second, all] = [0, 1, 2].map(|rule| number(rules[rule].chosen.expected_revenue));
    let finding = if bots.honest {
        format!(
            "Against honest bots, theory gives a first price {first}, a second price {second} and all-pay {all}. Only under the second are they wise to be honest."
        )
    } else if first == all {
        format!(
            "Theory gives all three rules the same mean revenue, {first}: the bots shade their bids by just what the rule would take."
        )
    } else {
        format!(
            "Theory gives both a first and a second price {first}. All-pay earns {all}, because the same reserve scares more bidders away."
        )
    };
    Study { finding, why: why(), rules: rules.into() }
}

fn simulate(table: &Table, auctions: &[(&[f64], Option<usize>)]) -> Point {
    let (mut revenue, mut efficiency, mut bids) = (Tally::default(), Tally::default(), Vec::new());
    for &(values, keenest) in auctions {
        bids.clear();
        bids.extend(values.iter().map(|&value| table.bid(value)));
        let sold = table.settle(&bids);
        revenue.add(if table.rule == Rule::AllPay {
            bids.iter().flatten().sum()
        } else {
            sold.map_or(0.0, |(_, price)| price)
        });
        efficiency.add(f64::from(sold.map(|(winner, _)| winner) == keenest));
    }
    Point {
        reserve: table.reserve,
        revenue: revenue.estimate(),
        expected_revenue: table.expected_revenue(),
        efficiency: efficiency.estimate(),
        expected_efficiency: table.expected_efficiency(),
    }
}

fn why() -> Why {
    Why::new("Each of n bots has a value v, uniform from 0 to 1, and faces a reserve r. Under a second price it bids v. In equilibrium under a first price, and under all-pay, it bids:")
        .formula(r"b_\text{first}(v) = \frac{n-1}{n}\,v + \frac{r^n}{n\,v^{n-1}} \qquad b_\text{all}(v) = \frac{n-1}{n}\,v^n + \frac{r}{n}")
        .text("A bot stays out below a cutoff c. That is r, except under all-pay, where a losing bid is wasted and c is the nth root of r. Rules with the same cutoff earn the same on average:")
        .formula(r"\text{revenue} = \frac{2n}{n+1}\left(1 - c^{n+1}\right) - \left(1 - c^n\right) \qquad \text{efficiency} = 1 - c^n")
        .text("With no reserve the revenue is (n − 1)/(n + 1). It is largest at c = 1/2, however many bid, at the cost of sometimes not selling. Every rule and reserve is simulated on the same values, and intervals are 95%.")
}
