//! From a scenario to an auction, or to the reason why it is not one.

use allot_exact::{Exact, Ratio};
use allot_lab::check::{between, count, names};
use allot_lab::words::listed;
use allot_lab::{Error, Result, Within};

use crate::auction::{Auction, Entry, Goods};
use crate::award::Direction;
use crate::executor::Resources;
use crate::scenario::{Bid, Rule, Scenario, Task};
use crate::search::Items;

pub const MAX_ITEMS: usize = Items::BITS as usize;
const MAX_BIDDERS: usize = 1000;
pub const MAX_BIDS: usize = 2000;
const MAX_AMOUNT: f64 = 1e18;
/// Bidders times auctions in a simulation.
const MAX_VALUES: u32 = 5_000_000;

impl Scenario {
    pub(crate) fn auction(&self) -> Result<Auction> {
        between("budget", "The budget", self.budget, 1.0..=20_000.0)?;
        self.check_bots().within("bots")?;
        let mut auction = Auction {
            rule: self.rule,
            direction: if self.task.is_some() { Direction::Buy } else { self.direction },
            reserve: self
                .reserve
                .as_ref()
                .map(|reserve| size("reserve", "The reserve", reserve))
                .transpose()?,
            goods: self.goods()?,
            items: self.items.clone(),
            names: Vec::new(),
            bids: Vec::new(),
        };
        if auction.goods == Goods::One && self.items.is_empty() {
            auction.items.push(if self.task.is_some() { "the task" } else { "the item" }.into());
        }
        check_rule(&auction)?;
        match &self.task {
            Some(task) => self.enter_executors(task, &mut auction)?,
            None => self.enter_bidders(&mut auction)?,
        }
        Ok(auction)
    }

    fn check_bots(&self) -> Result<()> {
        between("bidders", "The number of bidders", self.bots.bidders, 2.0..=100.0)?;
        let most = (MAX_VALUES / self.bots.bidders).min(1_000_000);
        between(
            "auctions",
            "With this many bidders, the number of auctions",
            self.bots.auctions,
            2.0..=most.into(),
        )?;
        between("reserve", "The bots’ reserve", self.bots.reserve, 0.0..=1.0)
    }

    fn goods(&self) -> Result<Goods> {
        count("items", "items", self.items.len(), 0..=MAX_ITEMS)?;
        names(self.items.iter().map(String::as_str), |item| format!("items[{item}]"))?;
        let clash = |path: &str, other: &str| {
            Err(Error::at(path, format!("An auction has either `{path}` or {other}. Remove one of them.")))
        };
        match (&self.capacity, &self.task) {
            (Some(_), Some(_)) => clash("capacity", "a `task`"),
            (_, Some(_)) if self.items.len() > 1 => clash("items", "a `task`"),
            (_, Some(_)) if !self.bidders.is_empty() => clash("bidders", "a `task` with `executors`"),
            (_, None) if !self.executors.is_empty() => {
                Err(Error::at("task", "Give the task that the executors bid for."))
            }
            (Some(_), _) if !self.items.is_empty() => clash("items", "a `capacity`"),
            (Some(capacity), _) => {
                resources(&capacity.cpu, &capacity.memory).within("capacity").map(Goods::Capacity)
            }
            _ if self.items.len() > 1 => Ok(Goods::Bundles),
            _ => Ok(Goods::One),
        }
    }

    fn enter_bidders(&self, auction: &mut Auction) -> Result<()> {
        count("bidders", "bidders", self.bidders.len(), 1..=MAX_BIDDERS)?;
        count("bidders", "bids", self.bidders.iter().map(|bidder| bidder.bids.len()).sum(), 0..=MAX_BIDS)?;
        names(self.bidders.iter().map(|bidder| bidder.name.as_str()), |at| format!("bidders[{at}].name"))?;
        for (index, bidder) in self.bidders.iter().enumerate() {
            auction.names.push(bidder.name.clone());
            for (place, bid) in bidder.bids.iter().enumerate() {
                let entry =
                    entry(auction, index, bid).within(format_args!("bidders[{index}].bids[{place}]"))?;
                auction.bids.push(entry);
            }
        }
        Ok(())
    }

    fn enter_executors(&self, task: &Task, auction: &mut Auction) -> Result<()> {
        resources(&task.cpu, &task.memory).within("task")?;
        size("task.work", "The work", &task.work)?;
        size("task.alpha", "The weight of memory", &task.alpha)?;
        count("executors", "executors", self.executors.len(), 1..=MAX_BIDDERS)?;
        names(self.executors.iter().map(|executor| executor.name.as_str()), |at| {
            format!("executors[{at}].name")
        })?;
        for (bidder, executor) in self.executors.iter().enumerate() {
            let place = format!("executors[{bidder}]");
            resources(&executor.cpu, &executor.memory).within(&place)?;
            size("backlog", "The backlog", &executor.backlog).within(&place)?;
            between("speed", "The speed", executor.speed.to_float(), 1e-6..=1e6).within(&place)?;
            auction.names.push(executor.name.clone());
            if let Some(amount) = executor.bid(task, task.formula) {
                auction.bids.push(Entry {
                    bidder,
                    value: amount.clone(),
                    amount,
                    items: 1,
                    need: Resources::default(),
                });
            }
        }
        Ok(())
    }
}

fn check_rule(auction: &Auction) -> Result<()> {
    let (path, message) = match (&auction.goods, auction.rule) {
        (
            Goods::Bundles | Goods::Capacity(_),
            Rule::SecondPrice | Rule::AllPay | Rule::English | Rule::Dutch,
        ) => ("rule", "This rule is for one item. Choose vcg, greedy or first-price."),
        _ if auction.sells() => return Ok(()),
        (_, Rule::AllPay) => ("rule", "An all-pay auction only sells. Choose another rule."),
        (Goods::Capacity(_), _) => ("direction", "A capacity can only be sold."),
        (Goods::Bundles, _) if auction.reserve.is_none() => (
            "reserve",
            "A buyer of several items needs a reserve, the most that it pays for each. Otherwise buying nothing is cheapest.",
        ),
        _ => return Ok(()),
    };
    Err(Error::at(path, message))
}

fn entry(auction: &Auction, bidder: usize, bid: &Bid) -> Result<Entry> {
    let amount = size("amount", "A bid", &bid.amount)?;
    let value = size("value", "A value", bid.value.as_ref().unwrap_or(&bid.amount))?;
    let need = resources(&bid.cpu.clone().unwrap_or_default(), &bid.memory.clone().unwrap_or_default())?;
    let asks_for_room = need != Resources::default();
    let mut items = Items::from(auction.goods == Goods::One);
    for name in &bid.items {
        let item = auction.items.iter().position(|item| item == name).ok_or_else(|| {
            let known =
                if auction.items.is_empty() { "CPU and memory".into() } else { listed(&auction.items) };
            Error::at("items", format!("There is no item “{name}”. The auction is for {known}."))
        })?;
        items |= 1 << item;
    }
    match auction.goods {
        Goods::Capacity(_) if !asks_for_room => {
            Err(Error::at("cpu", "A bid must ask for some CPU or memory."))
        }
        Goods::One | Goods::Bundles if asks_for_room => {
            Err(Error::at("cpu", "A bid for CPU or memory needs an auction with a `capacity`."))
        }
        Goods::Bundles if items == 0 => Err(Error::at("items", "A bid must ask for at least one item.")),
        _ => Ok(Entry { bidder, amount, value, items, need }),
    }
}

fn resources(cpu: &Exact, memory: &Exact) -> Result<Resources<Ratio>> {
    Ok(Resources { cpu: size("cpu", "The CPU", cpu)?, memory: size("memory", "The memory", memory)? })
}

fn size(path: &str, what: &str, value: &Exact) -> Result<Ratio> {
    between(path, what, value.to_float(), 0.0..=MAX_AMOUNT)?;
    Ok(value.0.clone())
}
