use allot_exact::Ratio;
use allot_lab::exercise::{Expects, Task};
use allot_lab::words::listed;
use allot_lab::{Result, Why};
use allot_sim::Random;
use rand::RngExt;

use super::{NAMES, bidders, briefly, plain, profitable_lie, unsuitable};
use crate::auction::{Auction, Goods};
use crate::executor::Resources;
use crate::explain;
use crate::explain::words::{amount, bids_table, room};
use crate::sale::Sale;
use crate::scenario::{Bid, Rule, Scenario};

const ITEMS: [&str; 3] = ["CPU", "GPU", "Disk"];

/// Draws until the exercise can be set.
fn until(
    random: &mut Random,
    draw: impl Fn(&mut Random) -> Scenario,
    pose: fn(&Scenario) -> Result<Task>,
) -> Scenario {
    allot_lab::exercise::until(random, draw, |scenario| pose(scenario).is_ok())
}

fn bundles(random: &mut Random, rule: Rule, count: usize) -> Scenario {
    let bid = |_| {
        let wanted = random.random_range(1..8_u8);
        let items: Vec<String> =
            (0..3).filter(|item| wanted >> item & 1 == 1).map(|item| ITEMS[item].into()).collect();
        Bid { amount: (items.len() as i64 * random.random_range(3..=12)).into(), items, ..Bid::default() }
    };
    Scenario {
        rule,
        items: ITEMS.map(String::from).into(),
        bidders: bidders((0..count).map(bid)),
        ..Scenario::default()
    }
}

pub fn draw_vcg(random: &mut Random) -> Scenario {
    until(random, |random| bundles(random, Rule::Vcg, 5), payment)
}

pub fn draw_greedy(random: &mut Random) -> Scenario {
    until(random, |random| bundles(random, Rule::Greedy, 4), beat_greedy)
}

pub fn draw_capacity(random: &mut Random) -> Scenario {
    let draw = |random: &mut Random| {
        let bids = NAMES[..5].iter().map(|_| {
            let (cpu, memory): (i64, i64) = (random.random_range(1..=5), 2 * random.random_range(1..=5));
            let amount = (2 * cpu + memory + random.random_range(0..8)).into();
            Bid { cpu: Some(cpu.into()), memory: Some(memory.into()), amount, ..Bid::default() }
        });
        let capacity = Some(Resources { cpu: 8.into(), memory: 16.into() });
        Scenario { rule: Rule::Vcg, capacity, bidders: bidders(bids), ..Scenario::default() }
    };
    until(random, draw, allocation)
}

fn with_rule(scenario: &Scenario, rule: Rule) -> Result<Auction> {
    let auction = plain(scenario)?;
    if auction.rule != rule || auction.reserve.is_some() || auction.goods == Goods::One {
        let rule = if rule == Rule::Vcg { "VCG" } else { "the greedy rule" };
        return Err(unsuitable(&format!("an auction of several goods under {rule}, with no reserve")));
    }
    Ok(auction)
}

fn setting(auction: &Auction) -> Why {
    let goods = match &auction.goods {
        Goods::Capacity(capacity) => format!("A machine with {} is for sale.", room(capacity)),
        _ => format!("{} are for sale, one of each.", listed(&auction.items)),
    };
    Why::new(goods + " Each bidder wants all that it names, or nothing.")
        .table(bids_table(auction, 0..auction.bids.len()))
}

pub fn payment(scenario: &Scenario) -> Result<Task> {
    let auction = with_rule(scenario, Rule::Vcg)?;
    let profile = auction.stated();
    let bills = briefly(|effort| Sale::new(&auction, &profile, effort)?.bills(effort))?;
    let telling = bills.iter().enumerate().find_map(|(bidder, bill)| {
        let harm = bill.harm.as_ref().filter(|harm| !harm.with.is_zero())?;
        (Ratio::ZERO < bill.payment && bill.payment < profile[bidder]).then_some((bidder, harm))
    });
    let (bidder, harm) =
        telling.ok_or_else(|| unsuitable("an auction with two winners, one of whom pays part of its bid"))?;
    let name = &auction.names[bidder];
    let slips = vec![
        (
            profile[bidder].clone(),
            format!("That is {name}’s own bid, which plays no part in its VCG payment."),
        ),
        (
            harm.without.clone(),
            format!(
                "That is the others’ best total without {name}. They still get something with {name} there."
            ),
        ),
    ];
    Ok(Task {
        prompt: setting(&auction)
            .text(format!("Under VCG, {name} is one of the winners. What does {name} pay?")),
        expects: Expects::Number { value: bills[bidder].payment.clone(), within: 0.0, slips },
        hint: format!(
            "Find the best allocation twice, with {name} and without, and compare what the others get."
        ),
        working: briefly(|effort| explain::outcome(scenario, &auction, bidder, effort))?,
    })
}

pub fn beat_greedy(scenario: &Scenario) -> Result<Task> {
    let auction = with_rule(scenario, Rule::Greedy)?;
    if auction.goods != Goods::Bundles {
        return Err(unsuitable("an auction of named items"));
    }
    let setting = setting(&auction).text(
        "The seller ranks the bids by amount per item, equal ones in the order listed, and takes each whose items are still free. \
         A winner pays the others’ total when that rule is run without it, less their total with it.",
    );
    profitable_lie(
        auction,
        setting,
        "Work out the honest gain first. A bid matters only through its place in the ranking, so try each place.",
    )
}

pub fn allocation(scenario: &Scenario) -> Result<Task> {
    let auction = with_rule(scenario, Rule::Vcg)?;
    let winners = briefly(|effort| Ok(Sale::new(&auction, &auction.stated(), effort)?.winners))?;
    let is_one_word = |name: &String| name.chars().all(char::is_alphanumeric);
    let capacity = match &auction.goods {
        Goods::Capacity(capacity)
            if (2..auction.bids.len()).contains(&winners.len()) && auction.names.iter().all(is_one_word) =>
        {
            capacity.clone()
        }
        _ => {
            return Err(unsuitable("an auction of a capacity, with one-word names, two winners and a loser"));
        }
    };
    let most = auction.total(&winners);
    let prompt = setting(&auction)
        .text("Choose winners that fit in the machine together, with the largest total of bids.");
    let working =
        Why::new(format!("These fit, and no other set that fits totals more than their {}.", amount(&most)))
            .table(bids_table(&auction, winners.iter().copied()));
    let (solution, spoiled) =
        (listed(winners.iter().map(|&bid| auction.name_on(bid))), auction.names.join(", "));
    let check = move |answer: &str| {
        let mut chosen = Vec::new();
        for word in
            answer.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !matches!(*word, "" | "and"))
        {
            let bid = auction.names.iter().position(|name| name.to_lowercase() == word.to_lowercase());
            chosen.push(bid.ok_or_else(|| format!("Nobody is called “{word}”."))?);
        }
        let chosen: Vec<usize> = (0..auction.bids.len()).filter(|bid| chosen.contains(bid)).collect();
        let left =
            chosen.iter().fold(capacity.clone(), |room, &bid| room.less(auction.bids[bid].need.clone()));
        if !left.holds(&Resources::default()) {
            return Err(format!(
                "Together they need {}, which is more than the machine has.",
                room(&capacity.clone().less(left))
            ));
        }
        let total = auction.total(&chosen);
        if total < most {
            Err(format!("They fit and total {}, but another set totals more.", amount(&total)))
        } else {
            Ok(())
        }
    };
    Ok(Task {
        prompt,
        expects: Expects::Construction {
            format: "Name the winners, parted by commas.".into(),
            solution,
            spoiled,
            check: Box::new(check),
        },
        hint: "The highest bid need not be among them. List the sets to which nobody more can be added."
            .into(),
        working,
    })
}
