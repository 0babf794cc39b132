//! Prints the schemas of requests and responses, for `scripts/build/types.mjs`.

use allot_engine::schema::{incoming, outgoing};
use allot_lessons::{Request, Response};

fn main() {
    println!(
        "{}",
        serde_json::json!({ "request": incoming::<Request>(), "response": outgoing::<Response>() })
    );
}
