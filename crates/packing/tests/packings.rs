//! Every algorithm against checks that share no code with it.

use allot_lab::testing::{run, seeded};
use allot_packing::{Algorithm, Packed, PackingLab, Report};
use proptest::prelude::*;
use serde_json::{Value, json};

type Jobs = [(u64, u64)];

fn pack(jobs: &Jobs, mut fields: Value) -> Report {
    fields["jobs"] =
        jobs.iter().map(|(time, processors)| json!({ "time": time, "processors": processors })).collect();
    run::<PackingLab>(fields).unwrap()
}

fn squares(count: u64) -> Vec<(u64, u64)> {
    (1..=count).rev().map(|side| (side, side)).collect()
}

fn assert_is_a_packing(jobs: &Jobs, result: &Packed) {
    assert_eq!(result.placements.len(), jobs.len());
    let edges = |(place, (time, processors)): (&allot_packing::Placement, &(u64, u64))| {
        [place.x as u64, place.y, place.x as u64 + time, place.y + processors]
    };
    let boxes: Vec<[u64; 4]> = result.placements.iter().zip(jobs).map(edges).collect();
    for (index, a) in boxes.iter().enumerate() {
        for b in &boxes[..index] {
            assert!(a[2] <= b[0] || b[2] <= a[0] || a[3] <= b[1] || b[3] <= a[1], "{} overlaps", result.name);
        }
    }
    let reach = |side: usize| boxes.iter().map(|edges| edges[side]).max().unwrap();
    assert_eq!((reach(2) as f64, reach(3)), (result.length, result.height), "{}", result.name);
}

/// Tries every job in every cell, with a bit for each processor.
fn fits(jobs: &Jobs, columns: &mut [u64], height: u64) -> bool {
    let Some((&(time, processors), rest)) = jobs.split_first() else { return true };
    let starts = 0..(columns.len() + 1).saturating_sub(time as usize);
    starts.flat_map(|x| (0..(height + 1).saturating_sub(processors)).map(move |y| (x, y))).any(|(x, y)| {
        let (span, bits) = (x..x + time as usize, ((1 << processors) - 1) << y);
        if columns[span.clone()].iter().any(|column| column & bits != 0) {
            return false;
        }
        columns[span.clone()].iter_mut().for_each(|column| *column ^= bits);
        let found = fits(rest, columns, height);
        columns[span].iter_mut().for_each(|column| *column ^= bits);
        found
    })
}

/// The least `cost` of any box that the jobs fit in.
fn brute_force(jobs: &Jobs, limit: u64, cost: impl Fn(u64, u64) -> u64) -> u64 {
    let mut jobs = jobs.to_vec();
    jobs.sort_by_key(|(time, processors)| std::cmp::Reverse(time * processors));
    let area: u64 = jobs.iter().map(|(time, processors)| time * processors).sum();
    let mut boxes: Vec<_> =
        (1..=40).flat_map(|length| (1..=limit).map(move |height| (length, height))).collect();
    boxes.retain(|&(length, height)| {
        length * height >= area && jobs.iter().all(|job| job.0 <= length && job.1 <= height)
    });
    boxes.sort_by_key(|&(length, height)| cost(length, height));
    let (length, height) = boxes
        .into_iter()
        .find(|&(length, height)| fits(&jobs, &mut vec![0; length as usize], height))
        .unwrap();
    cost(length, height)
}

/// The columns' length, by the textbook's plain scan of every column.
fn shelves(jobs: &Jobs, limit: u64, choose: fn(&[u64], u64) -> Option<usize>) -> f64 {
    let mut jobs = jobs.to_vec();
    jobs.sort_by(|a, b| b.cmp(a));
    let (mut rooms, mut length) = (Vec::new(), 0);
    for (time, processors) in jobs {
        match choose(&rooms, processors) {
            Some(column) => rooms[column] -= processors,
            None => {
                rooms.push(limit - processors);
                length += time;
            }
        }
    }
    length as f64
}

fn pools(most: usize, side: u64) -> impl Strategy<Value = Vec<(u64, u64)>> {
    prop::collection::vec((1..=side, 1..=side), 1..=most)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_packing_overlaps_or_passes_the_limit(
        jobs in pools(40, 12),
        stretch in prop::sample::select(vec![1, 1, 799_999]),
        limit in prop::option::of(12..40_u64),
        level in prop::option::of(1..60_u32),
        objective in prop::sample::select(vec!["measure", "area"]),
    ) {
        let jobs: Vec<_> = jobs.iter().zip(0..).map(|(job, odd)| (job.0 * stretch + odd % stretch, job.1)).collect();
        let fields =
            json!({ "algorithms": Algorithm::ALL, "processors": limit, "level": level, "objective": objective, "effort": 0.001 });
        let report = pack(&jobs, fields);
        for result in &report.results {
            assert_is_a_packing(&jobs, result);
            prop_assert!(result.height <= limit.unwrap_or(u64::MAX));
            prop_assert!(result.lower_bound <= result.value && result.gap >= 0.0);
            prop_assert!(!result.records.is_empty() || report.results[8].value <= result.value);
        }
    }

    #[test]
    fn the_fits_agree_with_a_plain_scan(jobs in pools(80, 20), limit in 20..50_u64) {
        let report = pack(&jobs, json!({ "algorithms": ["nfdh", "ffdh", "bfdh"], "processors": limit }));
        let plain = [
            shelves(&jobs, limit, |rooms, need| rooms.len().checked_sub(1).filter(|&last| rooms[last] >= need)),
            shelves(&jobs, limit, |rooms, need| rooms.iter().position(|&room| room >= need)),
            shelves(&jobs, limit, |rooms, need| (0..rooms.len()).filter(|&at| rooms[at] >= need).min_by_key(|&at| rooms[at])),
        ];
        prop_assert_eq!(report.results.iter().map(|result| result.length).collect::<Vec<_>>(), plain);
    }

    #[test]
    fn exact_agrees_with_brute_force(jobs in pools(6, 5), limit in 5..9_u64) {
        let exact = |mut fields: Value| {
            (fields["algorithms"], fields["effort"]) = (json!(["exact"]), json!(0.01));
            let result = pack(&jobs, fields).results.remove(0);
            assert_is_a_packing(&jobs, &result);
            assert!(result.proven_optimal);
            (result.length as u64, result.height)
        };
        let measure = |length: u64, height: u64| length * height + length.abs_diff(height).pow(2);
        let (length, height) = exact(json!({}));
        prop_assert_eq!(measure(length, height), brute_force(&jobs, 30, measure));
        let (length, height) = exact(json!({ "objective": "area" }));
        prop_assert_eq!(length * height, brute_force(&jobs, 30, |length, height| length * height));
        prop_assert_eq!(exact(json!({ "processors": limit })).0, brute_force(&jobs, limit, |length, _| length));
    }

    /// Five-piece pinwheels have no straight cut across them, which defeats the quick algorithms.
    #[test]
    fn exact_puts_a_cut_up_rectangle_back_together(cuts in prop::array::uniform12(1..9_u64), stretch in 1..100_000_u64) {
        let pinwheel = |[a, b, c, d, e, f]: [u64; 6]| [(a + b, d), (c, d + e), (b + c, f), (a, e + f), (b, e)];
        let [a, b, c, d, e, f, g, h, i, ..] = cuts;
        let pieces = [pinwheel([a, b, c, d, e, f]), pinwheel([g, h, i, f, d, e])].concat();
        let jobs: Vec<_> = pieces.into_iter().map(|(time, processors)| (time * stretch, processors)).collect();
        let result = &pack(&jobs, json!({ "algorithms": ["exact"], "processors": d + e + f, "effort": 0.1 })).results[0];
        assert_is_a_packing(&jobs, result);
        prop_assert_eq!(result.length as u64, (a + b + c + g + h + i) * stretch);
    }
}

#[test]
fn exact_proves_the_published_areas() {
    for count in 1..=17 {
        let report =
            pack(&squares(count), json!({ "algorithms": ["exact"], "objective": "area", "effort": 0.1 }));
        assert_is_a_packing(&squares(count), &report.results[0]);
        assert!(report.results[0].proven_optimal, "{count}");
        assert_eq!(Some(report.results[0].value as u32), report.published_area);
    }
}

#[test]
fn exact_admits_when_its_budget_ends() {
    let result = &pack(&squares(30), json!({ "algorithms": ["exact"], "effort": 0.01 })).results[0];
    assert_is_a_packing(&squares(30), result);
    assert!(!result.proven_optimal && result.measure < 0.6);
}

#[test]
fn a_short_search_beats_the_paper_by_far() {
    for count in (18..=32).chain([60, 150]) {
        let report = pack(&squares(count), json!({ "algorithms": ["search"], "effort": 0.05 }));
        assert!(report.results[0].measure <= 0.53, "{count}: {}", report.results[0].measure);
    }
}

#[test]
fn the_level_algorithms_part_ways_on_32_squares() {
    let sides: Vec<_> =
        pack(&squares(32), json!({})).results.iter().map(|result| (result.length, result.height)).collect();
    assert_eq!(sides, [(136.0, 100), (109.0, 130), (120.0, 115)]);
}
