//! Prints the schemas of this build, for `scripts/build/types.mjs`.

use allot_engine::schema::{incoming, of_labs, outgoing};

fn main() {
    let shared = serde_json::json!({
        "Chart": incoming::<allot_charts::Chart>(),
        "Headline": outgoing::<allot_lab::Headline>(),
    });
    println!("{}", serde_json::json!({ "labs": of_labs(), "shared": shared }));
}
