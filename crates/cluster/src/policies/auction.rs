//! Two auctions. When there is not room for every ready task, the tasks bid their priorities for the
//! room, under VCG. Executors then bid for each task that may go, and the lowest bid is paid the second lowest.

use allot_auctions::scheduling::{Request, Resources, load_aware_bid, lowest_bid, paper_bid, vcg};

use super::{first_best, first_fit, hosts, splitting};
use crate::room::{Room, gib};
use crate::scenario::Bid;
use crate::sim::{Cluster, Decision, Ready, Watcher, Worker};

/// The most tasks in one VCG round, whose work can double with each.
const MOST_RIVALS: usize = 6;

/// Executors have bid for a task.
pub struct Sale {
    pub ready: Ready,
    pub winner: usize,
    pub bid: f64,
    pub payment: f64,
    /// How many made the winning bid.
    pub tied: usize,
}

/// Tasks have bid for an executor's free room.
pub struct Round {
    pub executor: usize,
    pub rivals: Vec<Ready>,
    /// Each winner's payment.
    pub payments: Vec<Option<f64>>,
}

pub fn resources(room: Room) -> Resources<f64> {
    Resources { cpu: room.cores.into(), memory: gib(room.memory) }
}

impl Cluster<'_> {
    /// An executor knows what the caches have really left it, though the scheduler does not.
    pub fn on_offer(&self, worker: &Worker) -> Room {
        Room { cores: worker.free.cores, memory: self.commons.really_free(worker) }
    }

    /// Its backlog as the load-aware bid takes it, in seconds at speed 1.
    pub fn work_ahead(&self, worker: &Worker) -> f64 {
        // To the microsecond, so that the dust in a running sum breaks no tie.
        (worker.backlog(self.now) * worker.speed * 1e6).round() / 1e6
    }

    pub fn bid(&self, worker: &Worker, ready: &Ready) -> Option<f64> {
        if !worker.can_start(ready.need) {
            return None;
        }
        let (free, need) = (resources(self.on_offer(worker)), resources(ready.need));
        match self.rules.bid {
            Bid::Paper => paper_bid(free, need, self.rules.tuning.alpha),
            Bid::LoadAware => {
                load_aware_bid(free, need, ready.duration, self.work_ahead(worker), worker.speed)
            }
        }
    }

    fn will_bid(&self, worker: &Worker, need: Room) -> bool {
        worker.can_start(need) && (need.memory == 0 || self.commons.really_free(worker) > 0)
    }
}

pub fn hold(cluster: &mut Cluster, watcher: &mut dyn Watcher) -> bool {
    let roomiest = |need| {
        let bidders = hosts(cluster, need).filter(|(_, worker)| cluster.will_bid(worker, need));
        first_best(bidders.map(|(index, worker)| (index, (worker.free.cores, worker.free.memory))))
    };
    let Some((first, executor)) = first_fit(cluster, roomiest) else { return false };
    let Some(round) = contest(cluster, executor) else { return sell(cluster, first, watcher) };
    cluster.record(&Decision::Vcg(&round), watcher);
    let mut sold = false;
    for (&ready, _) in round.rivals.iter().zip(&round.payments).filter(|(_, payment)| payment.is_some()) {
        sold |= sell(cluster, cluster.line.head(ready.job), watcher);
    }
    sold
}

/// Holds a VCG round for this executor's room, if tasks of several jobs would fit there and they need more than
/// the whole cluster has free. Each job enters as many tasks as the room could hold.
fn contest(cluster: &Cluster, executor: usize) -> Option<Round> {
    let lot = &cluster.workers[executor];
    let mut rivals: Vec<Ready> = Vec::with_capacity(MOST_RIVALS);
    for head in cluster.line.heads().filter(|ready| cluster.will_bid(lot, ready.need)) {
        rivals
            .extend(cluster.line.like(head).take(lot.free.times(head.need).min(MOST_RIVALS - rivals.len())));
        if rivals.len() == MOST_RIVALS {
            break;
        }
    }
    if rivals.iter().all(|ready| ready.job == rivals[0].job) {
        return None;
    }
    let wanted = total(rivals.iter().map(|ready| ready.need));
    if total(hosts(cluster, Room { cores: 1, memory: 0 }).map(|(_, worker)| worker.free)).holds(&wanted) {
        return None;
    }
    let request =
        |ready: &Ready| Request { need: total([ready.need]), bid: cluster.workload.jobs[ready.job].priority };
    let payments = vcg(total([lot.free]), &rivals.iter().map(request).collect::<Vec<_>>());
    Some(Round { executor, rivals, payments })
}

/// In whole units of memory rather than GiB, so that sums are exact.
fn total(rooms: impl IntoIterator<Item = Room>) -> Resources<f64> {
    rooms.into_iter().fold(Resources::default(), |sum, room| Resources {
        cpu: sum.cpu + f64::from(room.cores),
        memory: sum.memory + f64::from(room.memory),
    })
}

/// Equal bids go to the higher priority, then to the executor listed first.
fn break_tie(cluster: &Cluster, ready: &Ready, bid: f64) -> usize {
    let tied = hosts(cluster, ready.need).filter(|(_, worker)| cluster.bid(worker, ready) == Some(bid));
    first_best(tied.map(|(index, worker)| (index, cluster.priority(worker)))).unwrap_or(0)
}

fn sell(cluster: &mut Cluster, ready: Ready, watcher: &mut dyn Watcher) -> bool {
    let Some(award) = lowest_bid(cluster.workers.iter().map(|worker| cluster.bid(worker, &ready))) else {
        return false;
    };
    let winner = if award.tied > 1 { break_tie(cluster, &ready, award.bid) } else { award.winner };
    if !splitting::try_split(cluster, ready, winner, watcher) {
        let sale = Sale { ready, winner, bid: award.bid, payment: award.second_price(), tied: award.tied };
        cluster.record(&Decision::Auction(&sale), watcher);
        cluster.workers[winner].payments += sale.payment;
        cluster.place(ready, winner, watcher);
    }
    true
}
