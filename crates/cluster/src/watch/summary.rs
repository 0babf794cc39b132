//! A decision in two short lines: what was done, and why.

use allot_lab::words::{counted, listed, number, percent};

use super::Replay;
use crate::policies::{Round, Sale, Split};
use crate::room::gib;
use crate::scenario::{Bid, Policy, Splitting, Switch};
use crate::sim::{Cluster, Decision, Ready};

/// The most items that one line lists.
const MOST_LISTED: usize = 6;

fn some_of(items: impl ExactSizeIterator<Item = String>) -> String {
    let rest = items.len().saturating_sub(MOST_LISTED);
    listed(items.take(MOST_LISTED).chain((rest > 0).then(|| format!("{rest} more"))))
}

impl Replay<'_> {
    pub(super) fn summary(&self, cluster: &Cluster, decision: &Decision) -> (String, String) {
        let goes = |ready, executor| format!("{} goes to {}.", self.task(ready), self.executor(executor));
        match decision {
            Decision::Turn { ready, executor } => (goes(ready, *executor), turn(cluster, ready, *executor)),
            Decision::Auction(sale) => (goes(&sale.ready, sale.winner), sold(sale)),
            Decision::Vcg(round) => self.round(cluster, round),
            Decision::Split(split) => self.split(cluster, split),
            Decision::Values => self.values(cluster),
            Decision::Mode => mode(cluster),
            Decision::Switch(switch) => (switched(switch), "The scenario asks for it.".into()),
            Decision::OutOfMemory(attempt) => (
                format!(
                    "{} runs out of memory on {}.",
                    self.task(&attempt.piece.of),
                    self.executor(attempt.executor)
                ),
                format!(
                    "Caches left it {} of the {} GiB that it needs.",
                    number(gib(attempt.granted)),
                    number(gib(attempt.piece.need.memory))
                ),
            ),
        }
    }

    fn round(&self, cluster: &Cluster, round: &Round) -> (String, String) {
        let winners = || {
            round.rivals.iter().zip(&round.payments).filter_map(|(ready, paid)| Some((ready.job, (*paid)?)))
        };
        let bids = round.rivals.iter().map(|ready| number(cluster.workload.jobs[ready.job].priority));
        (
            format!(
                "The room on {} goes to {}.",
                self.executor(round.executor),
                listed(winners().map(|(job, _)| self.job(job)))
            ),
            format!(
                "Tasks bid {}. Winning costs {}.",
                listed(bids),
                listed(winners().map(|(_, paid)| number(paid)))
            ),
        )
    }

    fn split(&self, cluster: &Cluster, split: &Split) -> (String, String) {
        let part = |(&executor, &work)| format!("{} ({} s)", self.executor(executor), number(work));
        let time = split.team.time(split.ready.duration, cluster.rules.tuning.split_cost);
        (
            format!(
                "{} is split over {}.",
                self.task(&split.ready),
                some_of(split.team.members.iter().zip(&split.parts).map(part))
            ),
            format!(
                "Shared, it should take {} s, against {} s whole.",
                number(time),
                number(split.whole_time)
            ),
        )
    }

    fn values(&self, cluster: &Cluster) -> (String, String) {
        let game = &cluster.coalitions;
        let shares = game
            .shares
            .iter()
            .enumerate()
            .map(|(index, &share)| format!("{} {}", self.executor(index), percent(share)));
        (
            format!("The executors form {}.", counted(game.members.len(), "coalition", "coalitions")),
            format!(
                "Shapley shares after {}: {}.",
                counted(cluster.meter.tasks_done(), "task", "tasks"),
                some_of(shares)
            ),
        )
    }
}

fn turn(cluster: &Cluster, ready: &Ready, executor: usize) -> String {
    let passed = cluster.line.heads().take_while(|head| head.job != ready.job).count();
    let among = if passed > 0 { " of those whose next task fits" } else { "" };
    match cluster.acting() {
        Policy::Fair => {
            format!("Its job has the fewest running tasks{among}: {}.", cluster.line.holding(ready.job).tasks)
        }
        Policy::Drf => format!(
            "Its job has the least dominant share{among}: {}.",
            percent(cluster.line.dominant_share(ready.job))
        ),
        Policy::Shapley => format!(
            "Its job is first in line{among}. The executor’s Shapley share is {}.",
            percent(cluster.coalitions.shares[executor])
        ),
        _ => format!("Its job came first{among}."),
    }
}

fn sold(sale: &Sale) -> String {
    let (bid, payment) = (number(sale.bid), number(sale.payment));
    match sale.tied {
        1 if sale.payment == sale.bid => format!("It is the only bidder, and is paid its own bid of {bid}."),
        1 => format!("It bids the least, {bid}, and is paid the second lowest bid, {payment}."),
        tied => format!("{tied} executors all bid {bid}, so the tie rule decides."),
    }
}

fn mode(cluster: &Cluster) -> (String, String) {
    let (seen, tuning) = (&cluster.hybrid, &cluster.rules.tuning);
    (
        format!("The hybrid turns to the {} policy.", seen.choice().label()),
        format!(
            "It sees skew {} and load {}. Coalitions need a skew of at least {} and a load of at most {}.",
            number(seen.skew),
            percent(seen.load),
            number(tuning.hybrid_skew),
            percent(tuning.hybrid_load)
        ),
    )
}

fn switched(switch: &Switch) -> String {
    let flag =
        |name: &str, on: Option<bool>| on.map(|on| format!("{name} {}", if on { "on" } else { "off" }));
    let changes = [
        switch.policy.map(|policy| format!("the {} policy", policy.label())),
        flag("hoarding", switch.hoarding),
        flag("reputation", switch.reputation),
        flag("quotas", switch.quotas),
        switch.splitting.map(|splitting| match splitting {
            Splitting::Never => "no splitting".into(),
            Splitting::Shapley => "splitting under Shapley only".into(),
            Splitting::Always => "splitting under every policy".into(),
        }),
        switch.bid.map(|bid| if bid == Bid::Paper { "the paper’s bid" } else { "the load-aware bid" }.into()),
        switch.tuning.map(|_| "new parameters".into()),
    ];
    match listed(changes.into_iter().flatten()) {
        none if none.is_empty() => "A switch changes nothing.".into(),
        changes => format!("From now on: {changes}."),
    }
}
