//! A lab's crate used directly, with no JSON and no browser: `cargo run -p allot-games --example direct`.

use allot_games::{GameLab, Scenario};
use allot_lab::{Lab, Progress};

fn main() -> allot_lab::Result<()> {
    let matrix = |lines: [[i64; 2]; 2]| lines.map(|line| line.map(Into::into).to_vec()).to_vec();
    let scenario = Scenario::new(matrix([[2, 0], [0, 1]]), matrix([[1, 0], [0, 2]]));
    let report = GameLab::run(&scenario, &mut Progress::ignored())?;

    println!("{}", report.headline.finding);
    for equilibrium in &report.equilibria {
        println!("Row goes up with chance {} and expects {}.", equilibrium.row[0], equilibrium.payoffs[0]);
    }
    Ok(())
}
