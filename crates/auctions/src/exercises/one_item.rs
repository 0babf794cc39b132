use allot_exact::{Exact, Ratio, fraction};
use allot_lab::exercise::{Expects, Task};
use allot_lab::words::number;
use allot_lab::{Result, Table, Why};
use allot_sim::Random;
use rand::RngExt;
use rand::seq::SliceRandom;

use super::{bidders, briefly, plain, profitable_lie, unsuitable};
use crate::auction::{Auction, Goods};
use crate::bots;
use crate::executor::Formula;
use crate::explain::words::{amount, room};
use crate::explain::{self, executors};
use crate::scenario::{self, Bid, Bots, Executor, Rule, Scenario};

/// Four bids, at least 3 apart.
fn spread(random: &mut Random) -> [i64; 4] {
    let mut amount = random.random_range(5..30);
    [0; 4].map(|_| {
        amount += random.random_range(3..15);
        amount
    })
}

fn sale(random: &mut Random, rule: Rule, mut amounts: [i64; 4]) -> Scenario {
    amounts.shuffle(random);
    let bids = amounts.map(|amount| Bid { amount: amount.into(), ..Bid::default() });
    Scenario { rule, items: vec!["the GPU".into()], bidders: bidders(bids), ..Scenario::default() }
}

pub fn draw_sale(random: &mut Random) -> Scenario {
    let amounts = spread(random);
    let reserve = amounts[random.random_range(1..=2_u8) as usize] + random.random_range(1..=2);
    Scenario { reserve: Some(reserve.into()), ..sale(random, Rule::SecondPrice, amounts) }
}

pub fn draw_first_price(random: &mut Random) -> Scenario {
    let amounts = spread(random);
    sale(random, Rule::FirstPrice, amounts)
}

fn setting(auction: &Auction, rule: Rule, name: &str) -> Result<Why> {
    if auction.goods != Goods::One || auction.rule != rule {
        return Err(unsuitable(&format!("an auction of one item at the {name} price")));
    }
    let reserve = auction
        .reserve
        .as_ref()
        .map_or(String::new(), |reserve| format!(", with a reserve of {}", amount(reserve)));
    let rows =
        auction.bids.iter().zip(&auction.names).map(|(bid, name)| vec![name.clone(), amount(&bid.amount)]);
    Ok(Why::new(format!(
        "A {name}-price auction sells {}{reserve}. Equal bids go to the bidder listed first.",
        auction.items[0]
    ))
    .table(Table::new(["Bidder", "Bid"], rows)))
}

pub fn second_price(scenario: &Scenario) -> Result<Task> {
    let auction = plain(scenario)?;
    let prompt = setting(&auction, Rule::SecondPrice, "second")?.text("What does the winner pay?");
    let award = auction.award(&auction.stated()).ok_or_else(|| unsuitable("an auction with a winner"))?;
    let mut slips =
        vec![(award.bid.clone(), "That is the winner’s own bid, which would be a first price.".into())];
    slips.extend(
        auction
            .reserve
            .clone()
            .map(|reserve| (reserve, "That is the reserve, but a rival bids more than it.".into())),
    );
    let turned_away =
        (0..auction.bids.len()).filter(|&bid| !auction.meets_reserve(bid, &auction.bids[bid].amount));
    slips.extend(
        turned_away.map(|bid| {
            (auction.bids[bid].amount.clone(), "The seller takes nothing below the reserve.".into())
        }),
    );
    Ok(Task {
        prompt,
        expects: Expects::Number { value: auction.price(&award), within: 0.0, slips },
        hint: "Treat the reserve as one more bid, made by the seller.".into(),
        working: briefly(|effort| explain::outcome(scenario, &auction, award.winner, effort))?,
    })
}

pub fn shade(scenario: &Scenario) -> Result<Task> {
    let auction = plain(scenario)?;
    let setting = setting(&auction, Rule::FirstPrice, "first")?;
    profitable_lie(auction, setting, "A winner pays its own bid. How low can it go and still win?")
}

pub fn draw_bots(random: &mut Random) -> Scenario {
    let bots = Bots {
        bidders: random.random_range(2..=4),
        reserve: f64::from(random.random_range(1..=9_u8)) / 10.0,
        ..Bots::default()
    };
    Scenario { bots, bidders: bidders([Bid::default()]), ..Scenario::default() }
}

pub fn reserve(scenario: &Scenario) -> Result<Task> {
    scenario.auction()?;
    let revenue = |reserve| bots::Table::new(&scenario.bots, Rule::SecondPrice, reserve).expected_revenue();
    let exact = |value| Exact::from_float(value).unwrap_or_default().0;
    let (n, r) = (scenario.bots.bidders, scenario.bots.reserve);
    let (here, best) = (revenue(r), revenue(0.5));
    let formula = r"R(r) = \frac{2n}{n+1}\left(1 - r^{n+1}\right) - \left(1 - r^n\right)";
    let prompt = Why::new(format!("In a second-price auction, n = {n} bidders have values that are uniform from 0 to 1. With a reserve r, the mean revenue is:"))
        .formula(formula)
        .text(format!("The seller uses r = {r}. By how much would its mean revenue rise with the best reserve?"));
    let slips = vec![
        (exact(best), "That is the revenue at the best reserve. Take away what the seller earns now.".into()),
        (exact(here), "That is what the seller earns now.".into()),
    ];
    let working =
        Why::new("The slope of R is zero at r = 1/2, positive before it and negative after, whatever n is.")
            .formula(r"R'(r) = n\,r^{n-1}(1 - 2r)")
            .formula(format!(r"R(0.5) - R({r}) = {best:.4} - {here:.4} = {:.4}", best - here))
            .text(format!("So the seller would gain {} an auction.", number(best - here)));
    let hint = "Find where the slope of R is zero, and then work out R twice.".into();
    Ok(Task {
        prompt,
        expects: Expects::Number { value: exact(best - here), within: 0.0005, slips },
        hint,
        working,
    })
}

pub fn draw_task(random: &mut Random) -> Scenario {
    let (cpu, memory): (i64, i64) = (random.random_range(2..=4), 2 * random.random_range(2..=4));
    let mut free = [
        [cpu + random.random_range(1..=4), memory + random.random_range(1..=8)],
        [random.random_range(1..cpu), memory + random.random_range(0..=8)],
        [cpu + random.random_range(0..=4), random.random_range(1..memory)],
        [0, memory + random.random_range(0..=8)],
    ];
    free.shuffle(random);
    let executor = |(index, [cpu, memory]): (usize, [i64; 2])| Executor {
        name: format!("E{}", index + 1),
        cpu: cpu.into(),
        memory: memory.into(),
        backlog: 0.into(),
        speed: 1.into(),
    };
    let alpha = fraction(random.random_range(1..=4), 2).into();
    Scenario {
        task: Some(scenario::Task {
            cpu: cpu.into(),
            memory: memory.into(),
            work: 1.into(),
            alpha,
            formula: Formula::Paper,
        }),
        executors: free.into_iter().enumerate().map(executor).collect(),
        ..Scenario::default()
    }
}

pub fn executor_bid(scenario: &Scenario) -> Result<Task> {
    let auction = scenario.auction()?;
    let suits = |task: &&scenario::Task| {
        task.formula == Formula::Paper && auction.rule == Rule::SecondPrice && auction.reserve.is_none()
    };
    let needs = || {
        unsuitable(
            "an auction in which two or more executors make the paper’s bid, under a second price with no reserve",
        )
    };
    let task = scenario.task.as_ref().filter(suits).ok_or_else(needs)?;
    let award = auction.award(&auction.stated()).ok_or_else(needs)?;
    let (second, price): (usize, Ratio) = award.runner_up.clone().ok_or_else(needs)?;
    let rows = scenario
        .executors
        .iter()
        .map(|executor| vec![executor.name.clone(), amount(&executor.cpu), amount(&executor.memory)]);
    let prompt = Why::new(format!(
        "A task needs R = {}. With α = {}, an executor that has F free bids:",
        room(&task.need()),
        amount(&task.alpha)
    ))
    .formula(executors::PAPER_BID)
    .table(Table::new(["Executor", "Free cores", "Free GiB"], rows))
    .text("The lowest bid wins, and is paid the second lowest. How much is that?");
    let mut working = executors::bid(task, &scenario.executors[second]);
    working.steps.extend(briefly(|effort| explain::outcome(scenario, &auction, award.winner, effort))?.steps);
    let slips = vec![(award.bid, "That is the winner’s own bid. It is paid the next one up.".into())];
    let hint = "An executor with no free core has no finite bid. Spare room beyond the task’s need counts for nothing.".into();
    Ok(Task { prompt, expects: Expects::Number { value: price, within: 0.005, slips }, hint, working })
}
