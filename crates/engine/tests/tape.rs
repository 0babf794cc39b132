//! Reading through a tape, against serde_json's own reading.

use allot_engine::{Unwatched, json, run};
use allot_lab::testing::seeded;
use proptest::prelude::*;
use serde_json::Value;

fn values() -> impl Strategy<Value = Value> {
    let plain = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        (0..53_u32, any::<i64>()).prop_map(|(bits, whole)| (whole >> (63 - bits)).into()),
        any::<i32>().prop_map(|whole| (f64::from(whole) + 0.1).into()),
        ".{0,4}".prop_map(Value::from),
    ];
    plain.prop_recursive(4, 60, 6, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..6).prop_map(Value::from),
            prop::collection::vec((".{0,3}", inner), 0..6).prop_map(Value::from_iter),
        ]
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_json_is_read_and_written_unchanged(value in values()) {
        let read: Value = json::read(&value.to_string()).unwrap();
        prop_assert_eq!(&read, &value);
        prop_assert_eq!(json::write(&read), value.to_string());
    }
}

#[test]
fn a_list_may_stand_for_a_record() {
    let solve = |jobs| run(&format!(r#"{{"format": 1, "lab": "packing", "jobs": {jobs}}}"#), &mut Unwatched);
    assert_eq!(solve("[[3, 2]]").unwrap(), solve(r#"[{"processors": 2, "time": 3}]"#).unwrap());
    assert_eq!(solve("[[3]]").unwrap_err().path, "jobs[0].processors");
    assert_eq!(solve("[[3, 2, 1, 1, 1]]").unwrap_err().message, "Found a list, expected an object.");
}
