//! The whole working behind one decision, and the same numbers as a scenario for the lab that studies them.

use allot_auctions::scheduling::{self as auctions, Candidate, Formula, Request};
use allot_coalitions::scheduling as coalitions;
use allot_lab::words::{counted, number, percent};
use allot_lab::{Error, Result, Table, Why};
use schemars::JsonSchema;
use serde::Serialize;

use super::Replay;
use crate::policies::{Round, Sale, Split, claim, hosts, resources, sort_by_key};
use crate::room::gib;
use crate::scenario::{Bid, Policy};
use crate::sim::{Cluster, Decision, LOOKAHEAD, Ready, Watcher, Worker};

#[derive(Serialize, JsonSchema)]
pub struct Explanation {
    pub why: Why,
    /// For an auction or a coalition.
    pub visit: Option<Visit>,
}

#[derive(Serialize, JsonSchema)]
pub struct Visit {
    pub lab: &'static str,
    pub title: String,
    /// That lab's own fields, as JSON.
    pub fields: String,
}

struct Witness<'a> {
    replay: &'a Replay<'a>,
    number: u32,
    found: Option<Explanation>,
}

pub fn explain(replay: &Replay, number: u32, tick: &mut dyn FnMut(f64)) -> Result<Explanation> {
    let mut witness = Witness { replay, number, found: None };
    replay.play(&mut witness, tick);
    witness.found.ok_or_else(|| Error::at("question.number", format!("This run has no decision {number}.")))
}

impl Watcher for Witness<'_> {
    fn decision(&mut self, cluster: &Cluster, decision: &Decision) {
        if cluster.decisions != self.number {
            return;
        }
        let (what, reason) = self.replay.summary(cluster, decision);
        let why = Why::new(format!("At {} s: {what} {reason}", number(cluster.now)));
        let scene = Scene { replay: self.replay, cluster };
        self.found = Some(match decision {
            Decision::Turn { ready, .. } => Explanation { why: scene.turn(why, ready), visit: None },
            Decision::Auction(sale) => scene.sale(why, sale),
            Decision::Vcg(round) => scene.round(why, round),
            Decision::Split(split) => scene.split(why, split),
            Decision::Values => scene.values(why),
            Decision::OutOfMemory(_) => Explanation { why: scene.caches(why), visit: None },
            Decision::Mode | Decision::Switch(_) => Explanation { why, visit: None },
        });
    }

    fn has_enough(&self) -> bool {
        self.found.is_some()
    }
}

struct Scene<'a> {
    replay: &'a Replay<'a>,
    cluster: &'a Cluster<'a>,
}

impl Scene<'_> {
    fn visit(&self, lab: &'static str, subject: &str, scenario: &impl Serialize) -> Option<Visit> {
        let title = format!("{subject} at {} s", number(self.cluster.now));
        Some(Visit { lab, title, fields: serde_json::to_string(scenario).ok()? })
    }

    fn turn(&self, why: Why, ready: &Ready) -> Why {
        let Self { replay, cluster } = self;
        let job = |head: Ready| {
            vec![
                replay.job(head.job),
                number(cluster.workload.jobs[head.job].submit),
                cluster.line.holding(head.job).tasks.to_string(),
                percent(cluster.line.dominant_share(head.job)),
                if hosts(cluster, head.need).next().is_some() { "yes" } else { "no" }.into(),
            ]
        };
        let jobs = ["Job", "Arrived (s)", "Running tasks", "Dominant share", "Next task fits"];
        let by_value = cluster.acting() == Policy::Shapley;
        let (column, rule) = match by_value {
            true => {
                ("Share over load", "the highest Shapley share over the load that the task would give it")
            }
            false => ("Free cores", "the most free cores"),
        };
        let executors = hosts(cluster, ready.need).map(|(index, worker)| {
            let claim = if by_value { claim(cluster, index) } else { worker.free.cores.into() };
            vec![replay.executor(index), number(cluster.priority(worker)), number(claim)]
        });
        why.text(format!(
            "This is the line, up to its first {LOOKAHEAD} jobs. Ties go to the job that came first."
        ))
        .table(Table::new(jobs, cluster.line.heads().map(job)))
        .text(format!(
            "Of the executors with room, the one with the highest priority gets the task, then the \
                 one with {rule}, then the one listed first."
        ))
        .table(Table::new(["Executor", "Priority", column], executors))
    }

    fn sale(&self, why: Why, sale: &Sale) -> Explanation {
        let Self { replay, cluster } = self;
        let mut bidders: Vec<usize> = hosts(cluster, sale.ready.need).map(|(index, _)| index).collect();
        sort_by_key(&mut bidders, &|index| -cluster.priority(&cluster.workers[index]));
        let candidate = |&index: &usize| {
            let worker = &cluster.workers[index];
            let (free, backlog) = (resources(cluster.on_offer(worker)), cluster.work_ahead(worker));
            Candidate { name: replay.executor(index), free, backlog, speed: worker.speed }
        };
        let line = |index: &usize| {
            let (Candidate { name, free, backlog, .. }, worker) =
                (candidate(index), &cluster.workers[*index]);
            let bid = cluster.bid(worker, &sale.ready).map_or("abstains".into(), number);
            vec![
                name,
                number(free.cpu),
                number(free.memory),
                number(backlog),
                bid,
                number(cluster.priority(worker)),
            ]
        };
        let (formula, tex) = match cluster.rules.bid {
            Bid::Paper => (
                Formula::Paper,
                r"b = \frac{1}{\min(F_{cpu}, R_{cpu})} + \frac{\alpha}{\min(F_{mem}, R_{mem})}",
            ),
            Bid::LoadAware => (Formula::LoadAware, r"b = \frac{\text{backlog} + \text{work}}{\text{speed}}"),
        };
        let (need, work) = (resources(sale.ready.need), sale.ready.duration);
        let columns = ["Executor", "Free cores", "Free GiB", "Backlog (s)", "Bid", "Priority"];
        let why = why
            .text(format!(
                "The task needs {} and {} GiB, for {} s. Each executor with room for it bids:",
                counted(sale.ready.need.cores as usize, "core", "cores"),
                number(need.memory),
                number(work)
            ))
            .formula(tex)
            .table(Table::new(columns, bidders.iter().map(line)))
            .text(
                "Equal bids go to the higher priority. The payment is added to the winner’s priority, so \
                 whoever wins one tie tends to win the next.",
            );
        let scenario = auctions::task_scenario(
            need,
            work,
            cluster.rules.tuning.alpha,
            formula,
            bidders.iter().map(candidate),
        );
        Explanation { why, visit: self.visit(auctions::LAB, "Executors bid for a task", &scenario) }
    }

    fn round(&self, why: Why, round: &Round) -> Explanation {
        let Self { replay, cluster } = self;
        let room = resources(cluster.workers[round.executor].free);
        let request = |ready: &Ready| Request {
            need: resources(ready.need),
            bid: cluster.workload.jobs[ready.job].priority,
        };
        let line = |(ready, payment): (&Ready, &Option<f64>)| {
            let Request { need, bid } = request(ready);
            vec![
                replay.task(ready),
                number(need.cpu),
                number(need.memory),
                number(bid),
                payment.map_or("loses".into(), number),
            ]
        };
        let why = why
            .text(format!(
                "There is not room for all. This executor has {} and {} GiB free, \
                 and they go to the tasks with the largest total bid that fit.",
                counted(room.cpu as usize, "core", "cores"),
                number(room.memory)
            ))
            .table(Table::new(
                ["Task", "Cores", "GiB", "Bid", "Price"],
                round.rivals.iter().zip(&round.payments).map(line),
            ))
            .text(
                "A winner’s price is the harm that it does: the best total that the others could have \
                 had without it, less what they get with it.",
            );
        // Several tasks may come from one job, but bidders need names of their own.
        let bidder = |(place, ready): (usize, &Ready)| {
            (format!("{}. {}", place + 1, replay.job(ready.job)).chars().take(60).collect(), request(ready))
        };
        let scenario = auctions::vcg_scenario(room, round.rivals.iter().enumerate().map(bidder));
        Explanation { why, visit: self.visit(auctions::LAB, "Tasks bid for room", &scenario) }
    }

    fn split(&self, why: Why, split: &Split) -> Explanation {
        let Self { replay, cluster } = self;
        let (team, work, cost) = (&split.team, split.ready.duration, cluster.rules.tuning.split_cost);
        let names: Vec<String> = team.members.iter().map(|&index| replay.executor(index)).collect();
        let line =
            |place: usize| vec![names[place].clone(), number(team.speeds[place]), number(split.parts[place])];
        let why = why
            .text(format!(
                "Its {} s are {} times its stage’s mean, which makes it heavy. Each member takes a part \
                 in proportion to its speed w:",
                number(work),
                number(work / cluster.workload.stages[split.ready.stage].mean_duration)
            ))
            .formula(r"d_i = D \cdot \frac{w_i}{\sum w}, \qquad T(S) = \frac{D}{\sum w} + c \cdot (|S| - 1)")
            .table(Table::new(["Executor", "Speed", "Part (s)"], (0..names.len()).map(line)))
            .text(format!(
                "With a cost c of {} s, T(S) is {} s, and the last member should have room in about {} \
                 s. Otherwise {} would have run it whole.",
                number(cost),
                number(team.time(work, cost) - team.wait),
                number(team.wait),
                replay.executor(split.instead)
            ));
        let scenario = coalitions::scenario(names, &team.speeds, work, cost);
        Explanation { why, visit: self.visit("coalitions", "Executors share a heavy partition", &scenario) }
    }

    fn values(&self, why: Why) -> Explanation {
        let (game, names) = (&self.cluster.coalitions, self.replay.scenario.executor_names());
        let line = |index: usize| {
            let coalition = game.members.iter().position(|members| members.contains(&index));
            let coalition = coalition.map_or("none".into(), |place| (place + 1).to_string());
            vec![names[index].clone(), number(game.speeds[index]), percent(game.shares[index]), coalition]
        };
        let why = why
            .text(format!(
                "So far a stage’s largest partition has averaged D = {} s. A coalition is worth the pace \
                 at which it would finish one, at the speeds seen so far and a cost c of {} s a further \
                 member:",
                number(game.work),
                number(game.overhead)
            ))
            .formula(r"v(S) = \frac{1}{D / \sum w + c \cdot (|S| - 1)}")
            .table(Table::new(
                ["Executor", "Speed seen", "Shapley share", "Coalition"],
                (0..names.len()).map(line),
            ))
            .text(
                "The executors are dealt, most valuable first, each to the coalition with the least \
                 value so far. One whose share is not positive costs more than it brings, and joins \
                 none.",
            );
        let scenario = coalitions::scenario(names, &game.speeds, game.work, game.overhead);
        Explanation { why, visit: self.visit("coalitions", "The executors’ game", &scenario) }
    }

    fn caches(&self, why: Why) -> Why {
        let Self { replay, cluster } = self;
        let line = |(index, worker): (usize, &Worker)| {
            let crowded = cluster.commons.cached_on(worker);
            vec![
                replay.executor(index),
                number(gib(worker.hoard)),
                number(gib(crowded)),
                number(gib(worker.size.memory)),
            ]
        };
        let columns = ["Executor", "Its own cache (GiB)", "Filled by all caches (GiB)", "Memory (GiB)"];
        why.text(format!(
            "The scheduler promises memory without knowing of the caches, which lie all over the \
             cluster. A task that gets less than {} of its need dies half-way. It now starts again, and \
             spills to disk.",
            percent(cluster.rules.tuning.least_memory)
        ))
        .table(Table::new(columns, cluster.workers.iter().enumerate().map(line)))
    }
}
