use allot_sim::{Calendar, Estimate, stream};
use rand_distr::{Distribution, StandardNormal};

#[test]
fn intervals_cover_the_true_mean_95_times_in_100() {
    let sample = |number| Estimate::of(StandardNormal.sample_iter(stream(1, number)).take(5));
    let covering = (0..4000).filter(|&number| sample(number).covers(0.0)).count();
    assert!((3750..=3850).contains(&covering), "{covering} of 4000");
}

#[test]
fn simultaneous_events_keep_their_order() {
    let mut calendar = Calendar::default();
    for (time, event) in [(2.0, 'c'), (1.0, 'a'), (2.0, 'd'), (1.0, 'b')] {
        calendar.schedule(time, event);
    }
    assert_eq!(std::iter::from_fn(|| calendar.pop()).map(|(_, event)| event).collect::<String>(), "abcd");
}
