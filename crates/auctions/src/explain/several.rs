//! Bundles and capacities, in words.

use allot_exact::{Exact, Ratio};
use allot_lab::words::counted;
use allot_lab::{Figure, Headline, Result, Table, Why};

use super::ranking;
use super::single::gain;
use super::words::{MOST_ROWS, amount, bids_table, bundle, pays, room, some};
use crate::auction::Auction;
use crate::market::Market;
use crate::report::{Report, Room};
use crate::sale::{Bill, Harm, Sale};
use crate::scenario::Rule;
use crate::search::Effort;
use crate::thresholds;

/// The most losing bids of one bidder that are each given their reason.
const MOST_REASONS: usize = 12;

pub fn headline(sale: &Sale, market: &Market, bills: &[Bill], report: &Report) -> Headline {
    let Sale { auction, winners, .. } = sale;
    let names: Vec<&str> = winners.iter().map(|&bid| auction.name_on(bid)).collect();
    let (welfare, revenue) = (amount(&report.welfare), amount(&report.revenue));
    let paid = match names.len() {
        _ if report.revenue.is_zero() => "nothing at all".into(),
        1 => revenue.clone(),
        _ => format!("{revenue} between them"),
    };
    let missed = report.best_welfare.as_ref().filter(|best| auction.sells() && **best > report.welfare);
    let but =
        missed.map_or(String::new(), |best| format!(" The best allocation would reach {}.", amount(best)));
    let finding = match names[..] {
        [] => "No bid can be accepted, so there is no winner.".into(),
        [name] => format!(
            "{name} wins {} with a bid of {welfare}, and {} {paid}.{but}",
            bundle(auction, winners[0]),
            pays(auction)
        ),
        _ => format!(
            "{} win with bids that total {welfare}, and {} {paid}.{but}",
            some(&names),
            if auction.sells() { "pay" } else { "are paid" }
        ),
    };
    let mut figures = vec![
        Figure::new(
            "Winning bids",
            welfare,
            if market.greedy { ranking::why(sale, market) } else { choice(sale) },
        ),
        Figure::new(if auction.sells() { "Revenue" } else { "Cost" }, revenue, payments(auction, bills)),
    ];
    figures.extend(report.best_welfare.as_ref().map(|best| {
        let why = "This is the total of the bids that VCG would choose, by searching all allocations. The greedy rule never looks back, so it can miss them.";
        Figure::new("Best allocation", amount(best), Why::new(why))
    }));
    figures.push(report.room.as_ref().map_or_else(|| unsold(sale), |left| stranded(auction, left)));
    Headline { finding, figures }
}

fn choice(Sale { auction, winners, .. }: &Sale) -> Why {
    let aim = match &auction.reserve {
        None => "have the largest total",
        Some(_) if auction.sells() => "exceed the reserve by the most in total",
        Some(_) => "save the buyer the most, against paying the reserve for every item",
    };
    Why::new(format!(
        "Of all sets of bids that fit together, with at most one from each bidder, these {aim}."
    ))
    .table(bids_table(auction, winners.iter().copied()))
    .text("If another set does equally well, the one with the earliest bid in which they differ is taken.")
}

fn payments(auction: &Auction, bills: &[Bill]) -> Why {
    if auction.rule == Rule::FirstPrice {
        return Why::new(format!(
            "Each winner {} its own bid, so each has a reason to shade it.",
            pays(auction)
        ));
    }
    let row = |(name, bill): (&String, &Bill)| {
        let Harm { with, without, .. } = bill.harm.as_ref()?;
        Some(vec![
            name.clone(),
            amount(without),
            amount(with),
            amount(&(without - with)),
            amount(&bill.payment),
        ])
    };
    let rows = auction.names.iter().zip(bills).filter_map(row).take(MOST_ROWS);
    Why::new(format!("A winner’s harm is the others’ total without it, less their total with it. {}", charge(auction)))
        .table(Table::new(["Winner", "Others without it", "Others with it", "Harm", "Payment"], rows))
        .text(if auction.rule == Rule::Greedy {
            "Both totals come from the greedy rule, and neither need be the best. So a payment can exceed the bid or fall below zero, and lying can pay."
        } else {
            "A winner’s own bid is in neither total, so it cannot move its price by lying."
        })
}

fn charge(auction: &Auction) -> &'static str {
    match auction.reserve {
        None => "That is what it pays.",
        Some(_) if auction.sells() => {
            "Totals count only what bids offer above the reserve, so it pays the reserve plus that harm."
        }
        Some(_) => {
            "Totals count what bids save against the reserve, so it is paid the reserve on its items less that harm."
        }
    }
}

fn unsold(Sale { auction, winners, .. }: &Sale) -> Figure {
    let taken = winners.iter().fold(0, |all, &bid| all | auction.bids[bid].items);
    let left: Vec<&String> = auction
        .items
        .iter()
        .enumerate()
        .filter(|(item, _)| taken >> item & 1 == 0)
        .map(|(_, name)| name)
        .collect();
    let why = match left[..] {
        [] => "Every item is in a winning bundle.".into(),
        _ => format!(
            "No winning bundle has {}. A bundle is taken whole or not at all, and a bidder wins only one.",
            some(&left)
        ),
    };
    Figure::new("Items left over", format!("{} of {}", left.len(), auction.items.len()), Why::new(why))
}

fn stranded(auction: &Auction, Room { left, waiting, stranded, .. }: &Room) -> Figure {
    let left = left.map(|size: &Exact| size.0.clone());
    let why = match waiting.len() {
        0 => Why::new(format!("Every task that could run does, so the {} left over are merely idle.", room(&left))),
        _ if !stranded => Why::new("The winners use every core and all the memory."),
        count => Why::new(format!("{} are free while {}, since none of these fits in what is left:", room(&left), counted(count, "task waits", "tasks wait")))
            .table(bids_table(auction, waiting.iter().flat_map(|&bidder| auction.bids_of(bidder))))
            .text("The auction looks for the largest total of bids, and not for a full machine. Blyakherov and Petrova saw such fragmentation in 23% of their cases."),
    };
    Figure::new(
        "Stranded",
        if *stranded {
            room(&left).replace(" and", ",").replace(" GiB", "\u{a0}GiB")
        } else {
            "nothing".into()
        },
        why,
    )
}

pub fn outcome(sale: &Sale, bidder: usize, bill: &Bill, effort: &mut Effort) -> Result<Why> {
    let Sale { auction, winners, .. } = sale;
    let name = &auction.names[bidder];
    let Some(won) = bill.won else {
        let reason = |why: Why, bid| Ok(why.text(loss(sale, bid, effort)?));
        return auction
            .bids_of(bidder)
            .take(MOST_REASONS)
            .try_fold(Why::new(format!("{name} wins nothing, and no money changes hands.")), reason);
    };
    let mut why = Why::new(format!(
        "{name} wins {} with a bid of {}.",
        bundle(auction, won),
        amount(&auction.bids[won].amount)
    ));
    if let Some(Harm { with, without, instead }) = &bill.harm {
        let reach = match auction.reserve {
            None => "reach",
            Some(_) if auction.sells() => "exceed the reserve by",
            Some(_) => "undercut the reserve by",
        };
        let beside: Vec<usize> = winners.iter().copied().filter(|&bid| bid != won).collect();
        for (when, total, bids) in [("Without", without, instead), ("With", with, &beside)] {
            why = why.text(format!(
                "{when} {name}, the others {reach} {}{}",
                amount(total),
                if bids.is_empty() { "." } else { ":" }
            ));
            if !bids.is_empty() {
                why = why.table(bids_table(auction, bids.iter().copied()));
            }
        }
        why = why.text(format!(
            "Its harm to them is {} − {} = {}. {}",
            amount(without),
            amount(with),
            amount(&(without - with)),
            charge(auction)
        ));
    }
    Ok(why.text(gain(auction, bidder, bill)))
}

fn loss(Sale { auction, winners, .. }: &Sale, bid: usize, effort: &mut Effort) -> Result<String> {
    let (said, items) = (&auction.bids[bid].amount, auction.bids[bid].items);
    let clashes = |&&winner: &&usize| items == 0 || auction.bids[winner].items & items != 0;
    let rivals: Vec<&str> = winners.iter().filter(clashes).map(|&winner| auction.name_on(winner)).collect();
    let reason = if !auction.can_fit(bid) {
        "asks for more than the whole capacity".into()
    } else if !auction.meets_reserve(bid, said) {
        format!("misses the reserve of {}", amount(&auction.reserve_on(bid)))
    } else if auction.rule == Rule::Greedy {
        format!("no longer fits when its turn comes. What it needs goes to {}", some(&rivals))
    } else {
        let margin = thresholds::margins(auction, bid, &auction.stated(), effort)?.pop();
        let remedy = match &margin.map(|margin| auction.at_margin(bid, margin)) {
            Some(needed) if needed == said => "It ties with them, and loses by being listed later".into(),
            Some(needed) if *needed > Ratio::ZERO => {
                format!(
                    "It would win at anything {} {}",
                    if auction.sells() { "above" } else { "below" },
                    amount(needed)
                )
            }
            _ => "It would not win even for free".into(),
        };
        format!("cannot be taken beside {}. {remedy}", some(&rivals))
    };
    Ok(format!("Its bid of {} for {} {reason}.", amount(said), bundle(auction, bid)))
}
