//! Jobs that enter at the clusters, event by event.
//!
//! A job climbs until some manager has a child with room, and then only descends, so it cannot circle.
//! Simultaneous events: a failure or healing first, then work that ends, then an arrival.

use std::collections::VecDeque;
use std::iter::successors;

use allot_lab::Result;
use allot_sim::{Calendar, stream};
use rand::RngExt;

use super::modules::Modules;
use super::{CHOICES, HANDLING, Observer, RUNS, Visit, check_backlog};
use crate::grid::{Grid, Manager, ROOT};
use crate::healing::{Change, Links, incidents};
use crate::times::Source;

#[derive(Clone, Copy)]
struct Ticket {
    job: u32,
    entered: f64,
    run_time: f64,
    from: usize,
    came: f64,
    descending: bool,
}

/// One manager's affairs.
#[derive(Default)]
struct Desk {
    /// The first of these is being handled, if `started` is set.
    queue: VecDeque<Ticket>,
    started: Option<f64>,
    /// Handled, and waiting for a child to have room.
    held: VecDeque<Ticket>,
    silent: bool,
    /// Counts failures, so that work which a failure cut short is not taken for done.
    life: u32,
    in_cluster: i64,
    subtree: Subtree,
}

#[derive(Clone, Copy, Default)]
struct Subtree {
    jobs: i64,
    modules: i64,
    /// The jobs at which it counts as busy.
    places: i64,
}

enum Event {
    Incident { manager: usize, change: Change },
    Handled { manager: usize, life: u32 },
    Finished { manager: usize },
}

struct Network<'a, Watcher> {
    grid: &'a Grid<'a>,
    observer: &'a mut Watcher,
    links: Links,
    desks: Vec<Desk>,
    clusters: Vec<Modules>,
    calendar: Calendar<Event>,
    handling: Source,
    c1: f64,
    c2: f64,
    now: f64,
}

pub fn run(
    grid: &Grid,
    arrivals: impl Iterator<Item = (u32, f64)>,
    observer: &mut impl Observer,
) -> Result<()> {
    let scenario = grid.scenario;
    let mut network = Network::new(grid, observer);
    let (mut runs, mut doors) = (scenario.run_times.source(scenario, RUNS), stream(scenario.seed, CHOICES));
    let mean_run = 1.0 / scenario.module_rate.to_float();
    let mut total = 0.0;
    let add_demand = |manager: &Manager| {
        total += manager.demand;
        total
    };
    let demands: Vec<f64> = grid.managers.iter().map(add_demand).collect();

    for (job, entered) in arrivals {
        network.run_until(entered);
        network.now = entered;
        let drawn = doors.random::<f64>() * total;
        let door = demands.partition_point(|&sum| sum <= drawn).min(demands.len() - 1);
        let manager = network.links.acting_for(door);
        network.up_from(manager, |subtree| subtree.jobs += 1);
        check_backlog(network.desks[network.links.acting_for(ROOT)].subtree.jobs as usize)?;
        let run_time = mean_run * runs.draw();
        network
            .join(manager, Ticket { job, entered, run_time, from: door, came: entered, descending: false });
    }
    network.run_until(f64::INFINITY);
    Ok(())
}

impl<'a, Watcher: Observer> Network<'a, Watcher> {
    fn new(grid: &'a Grid, observer: &'a mut Watcher) -> Self {
        let scenario = grid.scenario;
        let desk = |manager: &Manager| {
            let modules = i64::from(manager.modules);
            let places = modules + i64::from(manager.clusters) * i64::from(scenario.allowed_queue);
            Desk { subtree: Subtree { jobs: 0, modules, places }, ..Desk::default() }
        };
        let mut calendar = Calendar::default();
        for incident in incidents(grid) {
            calendar.schedule(
                incident.time,
                Event::Incident { manager: incident.manager, change: incident.change },
            );
        }
        Self {
            grid,
            observer,
            links: Links::of(grid),
            desks: grid.managers.iter().map(desk).collect(),
            clusters: grid.queues[grid.managers.len()..]
                .iter()
                .map(|queue| Modules::new(queue.servers))
                .collect(),
            calendar,
            handling: scenario.handling_times.source(scenario, HANDLING),
            c1: scenario.c1.to_float(),
            c2: scenario.c2.to_float(),
            now: 0.0,
        }
    }

    fn run_until(&mut self, end: f64) {
        while self.calendar.next_time().is_some_and(|time| time <= end) {
            let Some((time, event)) = self.calendar.pop() else { break };
            self.now = time;
            match event {
                Event::Incident { manager, change } => self.suffer(manager, change),
                Event::Handled { manager, life } if life == self.desks[manager].life => self.pass_on(manager),
                Event::Handled { .. } => {}
                Event::Finished { manager } => {
                    self.desks[manager].in_cluster -= 1;
                    self.up_from(manager, |subtree| subtree.jobs -= 1);
                    self.release_up_from(manager);
                }
            }
        }
    }

    fn join(&mut self, manager: usize, ticket: Ticket) {
        self.desks[manager].queue.push_back(Ticket { came: self.now, ..ticket });
        self.take_next(manager);
    }

    fn take_next(&mut self, manager: usize) {
        let desk = &mut self.desks[manager];
        if desk.silent || desk.started.is_some() || desk.queue.is_empty() {
            return;
        }
        let mean = match self.grid.managers[manager].cluster {
            Some(_) => desk.subtree.modules as f64 / self.c1,
            None => self.links.children[manager].len() as f64 / self.c2,
        };
        desk.started = Some(self.now);
        self.calendar
            .schedule(self.now + mean * self.handling.draw(), Event::Handled { manager, life: desk.life });
    }

    /// Decides where the job that a manager has just handled goes.
    fn pass_on(&mut self, manager: usize) {
        let desk = &mut self.desks[manager];
        let (Some(started), Some(ticket)) = (desk.started.take(), desk.queue.pop_front()) else { return };
        let Ticket { job, from, came, .. } = ticket;
        self.observer.visit(Visit { job, queue: manager, from, came, started, left: self.now, served: true });
        let ticket = Ticket { from: manager, came: self.now, ..ticket };
        self.release(manager);

        let (desk, cluster) = (&self.desks[manager], self.grid.managers[manager].cluster);
        let way_up = self.links.parent[manager].filter(|_| !ticket.descending);
        let is_busy = || match cluster {
            Some(_) => desk.in_cluster >= desk.subtree.places,
            None => self.roomiest_child(manager).is_none(),
        };
        match (way_up.filter(|_| is_busy()), cluster) {
            (Some(parent), _) => {
                self.desks[manager].subtree.jobs -= 1;
                self.join(parent, ticket);
            }
            (None, Some(cluster)) => self.run_job(manager, cluster, ticket),
            (None, None) => {
                self.desks[manager].held.push_back(ticket);
                self.release(manager);
            }
        }
        self.take_next(manager);
    }

    fn run_job(&mut self, manager: usize, queue: usize, Ticket { job, entered, run_time, .. }: Ticket) {
        let started = self.clusters[queue - self.desks.len()].start(self.now, run_time);
        let left = started + run_time;
        self.observer.visit(Visit { job, queue, from: manager, came: self.now, started, left, served: true });
        self.observer.finish(job, entered, left);
        self.desks[manager].in_cluster += 1;
        self.calendar.schedule(left, Event::Finished { manager });
    }

    /// Of the children that are not busy, the first with the fewest jobs for each module.
    fn roomiest_child(&self, manager: usize) -> Option<usize> {
        let children = self.links.children[manager].iter().map(|&child| (child, self.desks[child].subtree));
        children
            .filter(|(_, subtree)| subtree.jobs < subtree.places)
            .min_by(|(_, one), (_, other)| (one.jobs * other.modules).cmp(&(other.jobs * one.modules)))
            .map(|(child, _)| child)
    }

    /// Sends held jobs down for as long as some child has room.
    fn release(&mut self, manager: usize) {
        while let Some(&ticket) = self.desks[manager].held.front().filter(|_| !self.desks[manager].silent) {
            let Some(child) = self.roomiest_child(manager) else { break };
            self.desks[manager].held.pop_front();
            self.note_wait(manager, ticket);
            self.desks[child].subtree.jobs += 1;
            self.join(child, Ticket { descending: true, ..ticket });
        }
    }

    fn release_up_from(&mut self, manager: usize) {
        self.release(manager);
        if let Some(parent) = self.links.parent[manager] {
            self.release_up_from(parent);
        }
    }

    fn note_wait(&mut self, queue: usize, Ticket { job, from, came, .. }: Ticket) {
        self.observer.visit(Visit {
            job,
            queue,
            from,
            came,
            started: self.now,
            left: self.now,
            served: false,
        });
    }

    fn up_from(&mut self, manager: usize, change: impl Fn(&mut Subtree)) {
        for above in successors(Some(manager), |&below| self.links.parent[below]) {
            change(&mut self.desks[above].subtree);
        }
    }

    fn suffer(&mut self, manager: usize, change: Change) {
        let desk = &mut self.desks[manager];
        (desk.silent, desk.started, desk.life) = (change != Change::Restarts, None, desk.life + 1);
        match change {
            Change::Fails => {}
            Change::Restarts => {
                self.take_next(manager);
                self.release(manager);
            }
            Change::ReplacedBy(heir) => self.hand_over(manager, heir),
        }
    }

    /// Whoever sends a job keeps a copy, so the heir gets every job that the failed manager had.
    fn hand_over(&mut self, manager: usize, heir: usize) {
        let Desk { subtree: lost, in_cluster, .. } = self.desks[manager];
        if self.grid.managers[manager].cluster.is_some() {
            self.up_from(heir, |subtree| {
                subtree.jobs -= in_cluster;
                subtree.modules -= lost.modules;
                subtree.places -= lost.places;
            });
        } else if self.links.parent[manager].is_none() {
            self.desks[heir].subtree = lost;
        }
        self.links.replace(manager, heir);
        let desk = &mut self.desks[manager];
        for ticket in std::mem::take(&mut desk.held).into_iter().chain(std::mem::take(&mut desk.queue)) {
            self.note_wait(manager, ticket);
            self.join(heir, Ticket { from: manager, descending: false, ..ticket });
        }
        self.release_up_from(heir);
    }
}
