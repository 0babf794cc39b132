//! Prints the schemas of the labs in this build, for `scripts/build/types.mjs`.

fn main() -> serde_json::Result<()> {
    serde_json::to_writer(std::io::stdout().lock(), &allot_engine::schema::of_labs())
}
