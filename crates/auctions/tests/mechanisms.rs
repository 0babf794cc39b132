//! The searches and the lie finder against brute force.

mod common;

use allot_auctions::scheduling::{self, Request, Resources};
use allot_exact::{float, read};
use allot_lab::testing::seeded;
use common::{ask, run};
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::{Value, json};

#[derive(Clone, Copy, Debug)]
struct Bid {
    items: u8,
    need: [i64; 2],
    amount: i64,
}

#[derive(Clone, Debug)]
struct Market {
    capacity: Option<[i64; 2]>,
    reserve: i64,
    buys: bool,
    bidders: Vec<Vec<Bid>>,
}

/// Small amounts make many ties.
fn markets(bidders: usize, amounts: i64) -> impl Strategy<Value = Market> {
    let bid =
        (1..=255_u8, 1..=255_u8, 1..6_i64, 0..6_i64, 0..amounts).prop_map(|(a, b, cpu, memory, amount)| {
            Bid { items: if a & b == 0 { 1 << (a % 8) } else { a & b }, need: [cpu, memory], amount }
        });
    (0..3, [0..12_i64, 0..12_i64], 0..4_i64, vec(vec(bid, 0..=3), 1..=bidders)).prop_map(
        |(kind, capacity, reserve, bidders)| Market {
            capacity: (kind == 0).then_some(capacity),
            reserve: if kind == 1 { reserve + 3 } else { (reserve - 1).max(0) },
            buys: kind == 1,
            bidders,
        },
    )
}

impl Market {
    fn scenario(&self, rule: &str) -> Value {
        let names = |items: u8| {
            (0..8).filter(|item| items >> item & 1 == 1).map(|item| item.to_string()).collect::<Vec<_>>()
        };
        let bid = |bid: &Bid| match self.capacity {
            Some(_) => {
                json!({ "cpu": format!("{}/3", bid.need[0]), "memory": bid.need[1], "amount": bid.amount })
            }
            None => json!({ "items": names(bid.items), "amount": bid.amount }),
        };
        let bidder = |(at, bids): (usize, &Vec<Bid>)| json!({ "name": at.to_string(), "bids": bids.iter().map(bid).collect::<Value>() });
        json!({
            "rule": rule,
            "direction": if self.buys { "buy" } else { "sell" },
            "reserve": self.reserve,
            "items": names(if self.capacity.is_some() { 0 } else { 255 }),
            "capacity": self.capacity.map(|[cpu, memory]| json!({ "cpu": format!("{cpu}/3"), "memory": memory })),
            "bidders": self.bidders.iter().enumerate().map(bidder).collect::<Value>(),
        })
    }

    fn sign(&self) -> i64 {
        if self.buys { -1 } else { 1 }
    }

    fn margin(&self, bid: &Bid) -> i64 {
        let count = if self.capacity.is_some() { 1 } else { bid.items.count_ones().into() };
        self.sign() * (bid.amount - self.reserve * count)
    }

    /// Tries every choice of bids from `bidder` on, earlier bids first.
    fn best(
        &self,
        bidder: usize,
        absent: Option<usize>,
        taken: u8,
        room: [i64; 2],
    ) -> (i64, Vec<Option<usize>>) {
        let Some(bids) = self.bidders.get(bidder) else { return (0, Vec::new()) };
        let mut best = (-1, Vec::new());
        for choice in (0..bids.len()).filter(|_| absent != Some(bidder)).map(Some).chain([None]) {
            let bid = choice.map_or(Bid { items: 0, need: [0, 0], amount: 0 }, |at| bids[at]);
            let (left, margin) =
                ([room[0] - bid.need[0], room[1] - bid.need[1]], choice.map_or(0, |_| self.margin(&bid)));
            let fits =
                if self.capacity.is_some() { left[0] >= 0 && left[1] >= 0 } else { taken & bid.items == 0 };
            if fits && margin >= 0 {
                let (total, rest) = self.best(bidder + 1, absent, taken | bid.items, left);
                if total + margin > best.0 {
                    best = (total + margin, [vec![choice], rest].concat());
                }
            }
        }
        best
    }
}

fn number(value: &Value) -> f64 {
    float(&read(value.as_str().unwrap(), None).unwrap())
}

/// The true gain of the first bidder when it reports `amounts`.
fn gain_from(scenario: &Value, amounts: impl IntoIterator<Item = Value>) -> f64 {
    let mut scenario = scenario.clone();
    for (bid, amount) in scenario["bidders"][0]["bids"].as_array_mut().unwrap().iter_mut().zip(amounts) {
        bid["value"] = std::mem::replace(&mut bid["amount"], amount);
    }
    number(&run(&scenario).unwrap()["outcome"][0]["gain"])
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn vcg_matches_brute_force_ties_included(market in prop_oneof![markets(12, 8), markets(12, 1000)]) {
        let report = run(&market.scenario("vcg")).unwrap();
        let solve = |absent| market.best(0, absent, 0, market.capacity.unwrap_or_default());
        let (total, choices) = solve(None);
        for (bidder, choice) in choices.into_iter().enumerate() {
            let outcome = &report["outcome"][bidder];
            prop_assert_eq!(&outcome["won"], &json!(choice));
            // A VCG winner gains exactly what it adds to the total.
            let payment = choice.map_or(0, |at| market.bidders[bidder][at].amount - market.sign() * (total - solve(Some(bidder)).0));
            prop_assert_eq!(&outcome["payment"], &json!(payment.to_string()));
        }
    }

    #[test]
    fn no_lie_pays_under_vcg(market in markets(5, 20), lie in [0..30_i64, 0..30_i64, 0..30_i64]) {
        let scenario = market.scenario("vcg");
        let found = ask(&scenario, "lie", json!({ "bidder": 0 })).unwrap();
        prop_assert!(found["amounts"].is_null());
        prop_assert!(gain_from(&scenario, lie.map(Value::from)) <= number(&found["honest_gain"]));
    }

    #[test]
    fn the_best_lie_is_real_and_beats_any_other(market in markets(5, 20), greedy: bool, lies in vec([0..60_i64, 0..60_i64, 0..60_i64], 8)) {
        let scenario = market.scenario(if greedy { "greedy" } else { "first-price" });
        let found = ask(&scenario, "lie", json!({ "bidder": 0 })).unwrap();
        let best = number(&found["best_gain"]);
        if let Some(amounts) = found["amounts"].as_array() {
            prop_assert_eq!(gain_from(&scenario, amounts.clone()), best);
        }
        for lie in lies {
            prop_assert!(gain_from(&scenario, lie.map(|halves| json!(halves as f64 / 2.0))) <= best);
        }
    }

    #[test]
    fn the_gain_curve_matches_reruns(market in markets(5, 20), rule in prop::sample::select(&["vcg", "greedy", "first-price"]), share in 1..101_u8) {
        let scenario = market.scenario(rule);
        let Ok(curve) = ask(&scenario, "gains", json!({ "bidder": 0, "bid": 0 })) else {
            prop_assert!(market.bidders[0].is_empty());
            return Ok(());
        };
        for stretch in curve["stretches"].as_array().unwrap() {
            let at = |name: &str| stretch[name][0].as_f64().unwrap() * f64::from(share) / 101.0 + stretch[name][1].as_f64().unwrap() * f64::from(101 - share) / 101.0;
            prop_assert!((gain_from(&scenario, [json!(at("amounts"))]) - at("gains")).abs() < 1e-9);
        }
    }

    #[test]
    fn the_scheduler_and_the_lab_agree(tasks in vec((1..9_u8, 0..9_u8, 0..40_u8), 1..=18), cpu in 0..20_u8, memory in 0..20_u8) {
        let size = |cpu: u8, memory: u8| Resources { cpu: cpu.into(), memory: f64::from(memory) / 4.0 };
        let requests: Vec<_> = tasks.iter().map(|&(cpu, memory, bid)| Request { need: size(cpu, memory), bid: f64::from(bid) / 8.0 }).collect();
        let named = requests.iter().enumerate().map(|(at, &request)| (at.to_string(), request));
        let report = run(&json!(scheduling::vcg_scenario(size(cpu, memory), named))).unwrap();
        for (at, payment) in scheduling::vcg(size(cpu, memory), &requests).into_iter().enumerate() {
            let outcome = &report["outcome"][at];
            prop_assert_eq!(payment, outcome["won"].as_u64().map(|_| number(&outcome["payment"])));
        }
    }
}

#[test]
fn totals_that_floats_cannot_tell_apart_are_still_exact() {
    let big = |last: u8| format!("100000000000000000.00000{last}");
    let bidder = |name, last| json!({ "name": name, "bids": [{ "items": ["a"], "amount": big(last) }] });
    let small = json!({ "name": "s", "bids": [{ "items": ["b"], "amount": 1 }] });
    let report = run(&json!({ "rule": "vcg", "items": ["a", "b"], "bidders": [bidder("x", 1), bidder("y", 3), bidder("z", 2), small] })).unwrap();
    assert_eq!(report["outcome"][1]["payment"], read(&big(2), None).unwrap().to_string());
}

#[test]
fn many_equal_tasks_are_not_tried_in_every_order() {
    let bidders: Value = (0..100)
        .map(|at| json!({ "name": at.to_string(), "bids": [{ "cpu": 2, "memory": 3, "amount": 5 }] }))
        .collect();
    let mut scenario =
        json!({ "rule": "vcg", "capacity": { "cpu": 61, "memory": 500 }, "bidders": bidders, "budget": 30 });
    let report = run(&scenario).unwrap();
    assert_eq!((&report["welfare"], &report["revenue"]), (&json!("150"), &json!("150")));
    assert_eq!(report["room"]["left"], json!({ "cpu": "1", "memory": "410" }));
    scenario["budget"] = json!(1);
    assert_eq!(run(&scenario).unwrap_err().path, "budget");
}
