use allot_auctions::AuctionLab;
use allot_lab::{Lab, Progress, Result, testing};
use serde_json::{Value, json};

pub fn run(fields: &Value) -> Result<Value> {
    testing::run::<AuctionLab>(fields.clone()).map(|report| json!(report))
}

pub fn ask(fields: &Value, name: &str, details: Value) -> Result<Value> {
    let question =
        serde_json::from_value(json!({ name: details })).expect("the question has the lab's shape");
    let answer = AuctionLab::ask(
        &testing::scenario::<AuctionLab>(fields.clone()),
        question,
        &mut Progress::ignored(),
    )?;
    Ok(json!(answer)[name].take())
}
