//! The model's arithmetic, written out for one job or one host.

use allot_lab::words::tex;
use allot_lab::words::{counted, number, percent};
use allot_lab::{Table, Why};

use crate::fitness::Judge;
use crate::forecast::{Resource, Scarcity};
use crate::keys::Key;
use crate::layout::Layout;
use crate::performance::{GIB, Message};
use crate::room::Room;
use crate::scenario::{Basis, Machine, Pattern};

fn ms(seconds: f64) -> String {
    number(seconds * 1000.0)
}

pub fn job(room: &Room, machines: &[Machine], job: usize) -> Why {
    if let Some(left_out) = room.left_out.iter().find(|left_out| left_out.job == job) {
        return Why::new("This job cannot fit.").text(&left_out.reason);
    }
    let (scenario, judge) = (room.scenario, Judge::of(room, machines));
    if !judge.census.runs(scenario, job) {
        return Why::new("This job cannot run, because one of its hosts is short of memory.")
            .text(scenario.overflow(machines).unwrap_or_default());
    }
    step(&judge, job).text(prediction(&judge, job))
}

fn step(judge: &Judge, job: usize) -> Why {
    let scenario = judge.room.scenario;
    let (spec, pace) = (&scenario.jobs[job], judge.performance.paces[job]);
    let (groups, message) = (judge.census.groups_of(job), Message::of(spec, &scenario.model));
    let efforts = &judge.performance.efforts[judge.census.spans[job].clone()];
    let hosts = groups.iter().zip(efforts).map(|(group, effort)| {
        let factors = [effort.turns, effort.switching, effort.paging].map(number);
        let start = [format!("Host {}", group.host + 1), group.processes.to_string(), ms(effort.busy)];
        start.into_iter().chain(factors).chain([ms(effort.time())]).collect()
    });
    let columns = ["", "Processes", "Busy (ms)", "× taking turns", "× switching", "× paging", "Time (ms)"];
    let why = Why::new(format!(
        "In each step every process computes, and all wait for the slowest: {} ms. A process is busy for longer where more cores share the memory bus.",
        ms(pace.computing)
    ))
    .table(Table::new(columns, hosts));

    let roads = [
        ("Between hosts", groups.iter().map(|group| group.sent).sum::<usize>(), message.sent),
        ("Between machines on a host", groups.iter().map(|group| group.switched).sum(), message.switched),
        ("Inside a machine", groups.iter().map(|group| group.copied).sum(), message.copied),
    ];
    let roads = Table::new(
        ["", "Messages", "Each (ms)"],
        roads.map(|(road, count, time)| vec![road.into(), count.to_string(), ms(time)]),
    );
    let (size, time) = (number(message.gigabytes * 1000.0), ms(pace.messaging));
    let why = match spec.messages {
        Pattern::Ring => why.text(format!("Then a message of {size} MB goes round the ring, hop after hop: {time} ms.")).table(roads),
        Pattern::AllToAll => why
            .text(format!("Then every process sends {size} MB to every other. The hosts send at once, and the busiest takes {time} ms."))
            .table(roads),
        Pattern::None => why.text("It sends no messages."),
    };
    let crowding = match pace.crowding > 1.0 + 1e-9 {
        true => format!(
            "The jobs together ask {} times what one of its hosts can give, in cores or on the network, so the step stretches to",
            number(pace.crowding)
        ),
        false => "No other job holds it back, so a step takes".into(),
    };
    let (step, work) = (pace.step(), spec.intensity * spec.memory * GIB);
    why.text(format!("{crowding} {} ms. φ is a process’s mean busy time over that, and the throughput is the step’s work over it.", ms(step)))
        .formula(format!(r"\varphi = \frac{{{}}}{{{}}} = {}", tex(pace.reading.phi * step * 1000.0), tex(step * 1000.0), tex(pace.reading.phi)))
        .formula(format!(r"\frac{{{}\text{{ Gflop}}}}{{{}\text{{ s}}}} = {}\text{{ Gflop/s}}", tex(work), tex(step), tex(pace.reading.throughput)))
}

pub fn key(room: &Room, index: usize, key: Key) -> Why {
    match &room.keys[index].0[key as usize] {
        Err(reason) => Why::new(reason),
        Ok(gauge) if gauge.is_own => Why::new(format!(
            "φ = {} is your own measurement, and the prediction uses it. The charts below still show the model.",
            percent(gauge.reading.phi)
        )),
        Ok(gauge) => step(&Judge::of(room, &gauge.machines), index),
    }
}

fn prediction(judge: &Judge, job: usize) -> String {
    let scenario = judge.room.scenario;
    let gauged =
        judge.forecasts[job].and_then(|forecast| Some((forecast, judge.room.keys[job].get(forecast.key)?)));
    let Some((forecast, gauge)) = gauged else {
        return "None of its key configurations is possible, so the full model stands in for the prediction."
            .into();
    };
    let (now, then) = (Scarcity::of(scenario, &judge.census, job), gauge.scarcity);
    let (resource, here, there) = match forecast.scarcest {
        Resource::Cores => {
            ("cores", format!("{} of its processes to a core", number(now.sharing)), number(then.sharing))
        }
        Resource::Network => ("the network", counted(now.hosts, "host", "hosts"), then.hosts.to_string()),
        Resource::Memory => {
            ("memory", format!("{} of a host’s in use", percent(now.fullness)), percent(then.fullness))
        }
    };
    format!(
        "The prediction knows none of this. It takes the scarcest resource to be {resource}: {here}, against {there} in {:?}, where φ was {}. \
         {} gives {} alone, and {} once the hosts’ cores are shared with the other jobs.",
        gauge.key,
        percent(gauge.reading.phi),
        if scenario.basis == Basis::Keys { "Taken as it is, that" } else { "Scaled to this measure, that" },
        percent(forecast.reading.phi),
        percent(judge.predictions[job].phi)
    )
}

pub fn host(room: &Room, machines: &[Machine], host: usize) -> Why {
    let (scenario, layout) = (room.scenario, Layout::new(room, machines.to_vec()));
    let (spec, used, model) = (scenario.hosts[host], &layout.hosts[host], &scenario.model);
    let guests = machines.iter().zip(&layout.nodes).filter(|(machine, _)| machine.host == host);
    let rows = guests.map(|(machine, node)| {
        let load = node.load * machine.processors as f64;
        vec![node.label.clone(), machine.processors.to_string(), number(load), number(node.memory)]
    });
    let own = vec!["The host itself".into(), "0".into(), "0".into(), number(model.host_reserve)];
    let total = vec!["In all".into(), used.processes.to_string(), number(used.load), number(used.memory)];
    let fullness = used.memory / spec.memory;
    let memory = if used.processes > 0 && !scenario.holds(host, used.memory) {
        "That is impossible, so none of the jobs here can run.".into()
    } else {
        let verb = if fullness > model.comfortable { "Since that is over" } else { "If that went over" };
        format!("{verb} {}, paging slows every process here.", percent(model.comfortable))
    };
    let demand = Judge::of(room, machines).performance.demands[host];
    Why::new(format!("It carries {} on {}.", counted(used.processes, "process", "processes"), counted(spec.cores, "core", "cores")))
        .table(Table::new(["Machine", "Processors", "Load (cores)", "Memory (GiB)"], rows.chain([own, total])))
        .text(format!(
            "Each machine’s memory includes {} GiB of its own. In all, {} of the host’s {} GiB is in use. {memory}",
            number(model.machine_reserve),
            percent(fullness),
            number(spec.memory)
        ))
        .text(format!(
            "At their own pace the jobs would ask for {} of its cores and {} of its network link. Past 100% they slow down in proportion. It sends {} Gbit/s.",
            percent(demand.cores),
            percent(demand.link),
            number(used.traffic)
        ))
}
