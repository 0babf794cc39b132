//! Every configuration, one after another, like the digits of an odometer.

use allot_lab::words::number;
use allot_lab::{Error, Result};

use super::{Member, Tell};
use crate::fitness::Judge;
use crate::limits::{MAX_WORK, evaluation_cost};
use crate::room::Room;

const MAX_CONFIGURATIONS: f64 = 5e6;

/// The common logarithm of `size`, which stays finite however large the room.
fn digits(room: &Room) -> f64 {
    factors(room).map(libm::log10).sum()
}

/// p alike processes go on n hosts in C(n + p − 1, p) ways, and the jobs multiply.
fn factors(room: &Room) -> impl Iterator<Item = f64> {
    let hosts = room.hosts();
    room.spans.iter().flat_map(move |span| (1..=span.len()).map(move |k| (hosts - 1 + k) as f64 / k as f64))
}

pub fn size(room: &Room) -> f64 {
    factors(room).product::<f64>().round()
}

pub fn size_in_words(room: &Room) -> String {
    match digits(room) {
        ..12.0 => number(size(room)),
        digits => {
            let power = format!("{:.0}", digits.floor());
            let raised =
                power.bytes().filter_map(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(usize::from(digit - b'0')));
            format!("{:.1} × 10{}", libm::exp10(digits.fract()), raised.collect::<String>())
        }
    }
}

pub fn check_size(room: &Room) -> Result<()> {
    let limit = MAX_CONFIGURATIONS.min((MAX_WORK / evaluation_cost(room.scenario)).floor());
    if size(room) <= limit {
        return Ok(());
    }
    let message = format!(
        "An exhaustive search would try {} configurations, and the limit is {}. Leave it out, or use fewer hosts and processes.",
        size_in_words(room),
        number(limit)
    );
    Err(Error::at("methods", message))
}

pub fn search(room: &Room, tell: Tell) -> Member {
    let (mut judge, mut genes, size) = (Judge::new(room), vec![0; room.processes()], size(room));
    let mut best = Member::fallback(&mut judge);
    for tried in 0_u32.. {
        if let Some(score) = judge.score(&genes).filter(|&score| score > best.score) {
            best = Member { genes: genes.clone(), score };
        }
        if !turn(room, &mut genes) {
            break;
        }
        if tried % 2048 == 0 {
            tell(f64::from(tried) / size);
        }
    }
    best
}

/// On to the next tidy chromosome, if there is one.
fn turn(room: &Room, genes: &mut [usize]) -> bool {
    let Some(gene) = genes.iter().rposition(|&host| host + 1 < room.hosts()) else { return false };
    let (end_of_job, host) = (room.span_around(gene).end, genes[gene] + 1);
    genes[gene..end_of_job].fill(host);
    genes[end_of_job..].fill(0);
    true
}
