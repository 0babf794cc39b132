//! Exercises on the core.

use allot_exact::{Ratio, float, fraction};
use allot_lab::exercise::{Expects, Task, numbers};
use allot_lab::words::{listed, number};
use allot_lab::{Result, Why};

use super::{WITHIN, table_of_values, tabled, unsuitable};
use crate::coalition::{Coalition, by_size, everyone, members};
use crate::model::{Model, sum};
use crate::scenario::{Goal, Scenario};
use crate::solve::Core;
use crate::stability::{Gains, examine, least_core};

fn core_of(model: &Model) -> Result<Core> {
    let gains = Gains::of(model)?;
    Ok(Core { least: least_core(&gains), gains, shapley: None })
}

fn equal_shares(model: &Model) -> Vec<Ratio> {
    vec![model.whole() / Ratio::from(model.players()); model.players()]
}

/// How one coalition does on these shares and on its own.
fn compare(model: &Model, coalition: Coalition, shares: &[Ratio]) -> String {
    let held = model.written(&sum(members(coalition).map(|player| &shares[player])));
    let alone = model.written(&model.value(members(coalition)));
    format!(
        "{} would {} {held} here, and {alone} by walking out.",
        model.label(coalition),
        model.say("get", "pay")
    )
}

pub fn walk_out(scenario: &Scenario) -> Result<Task> {
    let model = tabled(scenario)?;
    let (gains, shares) = (Gains::of(&model)?, equal_shares(&model));
    let verdict = examine(&model, &gains, &shares);
    if verdict.in_core {
        return Err(unsuitable("a game in which equal shares are not stable"));
    }
    let gained = model.all_signed(&shares);
    let option = |coalition| {
        let leaves = gains.excess(coalition, &gained) > Ratio::ZERO;
        (
            model.label(coalition),
            if leaves { Ok(()) } else { Err(compare(&model, coalition, &shares) + " That is no better.") },
        )
    };
    let proper = by_size(model.players()).filter(|&coalition| coalition != everyone(model.players()));
    Ok(Task {
        prompt: table_of_values(&model).text(format!(
            "Someone proposes equal shares of {} each. Name a coalition that would do better by walking out.",
            shares[0]
        )),
        expects: Expects::Choice(proper.map(option).collect()),
        hint:
            "For each coalition, add up its members’ shares and compare the sum with its line in the table."
                .into(),
        working: verdict.why,
    })
}

/// For drawing: a core with room to spare, which equal shares miss.
pub fn is_roomy(scenario: &Scenario) -> Result<()> {
    walk_out(scenario)?;
    let least = core_of(&scenario.model()?)?.least;
    least.filter(|least| least.level <= fraction(-1, 3)).map(|_| ()).ok_or_else(|| unsuitable("a wide core"))
}

pub fn core_allocation(scenario: &Scenario) -> Result<Task> {
    let model = tabled(scenario)?;
    let (n, core) = (model.players(), core_of(&model)?);
    let Some(least) = core.least.as_ref().filter(|_| !core.is_empty()) else {
        return Err(unsuitable("a game whose core is not empty"));
    };
    let solution = model.all_signed(&least.shares);
    let written = |shares: &[Ratio]| shares.iter().map(Ratio::to_string).collect::<Vec<_>>().join("; ");
    let mut working = Why::new(format!("One answer is {}.", written(&solution)));
    working.steps.extend(examine(&model, &core.gains, &solution).why.steps);

    let scenario = scenario.clone();
    let check = move |answer: &str| {
        let (model, shares) = (scenario.model().map_err(|error| error.message)?, numbers(answer, n)?);
        let gained = model.all_signed(&shares);
        // Each rounded share may be out by a little, and so a coalition by a little for each member.
        let excess =
            |coalition| float(&core.gains.excess(coalition, &gained)) / members(coalition).count() as f64;
        if excess(everyone(n)).abs() > WITHIN {
            return Err(format!(
                "Those shares add up to {}, not {}.",
                number(float(&sum(&shares))),
                model.whole()
            ));
        }
        by_size(n)
            .find(|&coalition| excess(coalition) > WITHIN)
            .map_or(Ok(()), |coalition| Err(compare(&model, coalition, &shares)))
    };
    Ok(Task {
        prompt: table_of_values(&model).text(format!("Divide the {} so that no coalition would do better by walking out.", model.whole())),
        expects: Expects::Construction {
            format: format!("Give the shares of {}, parted by semicolons, as fractions or to two decimals.", listed(&model.names)),
            solution: written(&solution),
            spoiled: written(&equal_shares(&model)),
            check: Box::new(check),
        },
        hint: "A player’s share lies between what they have alone and what they add to all the others. Find those bounds first.".into(),
        working,
    })
}

pub fn empty_core(scenario: &Scenario) -> Result<Task> {
    let model = tabled(scenario)?;
    if model.players() != 3 || model.goal != Goal::Gain || !core_of(&model)?.is_empty() {
        return Err(unsuitable("gains for three players with an empty core"));
    }
    // These are the minimal balanced families of three players.
    let v = model.table();
    let pairs = sum([0b011, 0b101, 0b110].map(|pair| &v[pair]));
    let partitions = [sum([1, 2, 4].map(|single| &v[single])), &v[1] + &v[6], &v[2] + &v[5], &v[4] + &v[3]];
    let (half, apart) = (&pairs / Ratio::from(2), partitions.into_iter().max().unwrap_or_default());
    let value = (&half).max(&apart).clone();
    let working = Why::new(format!(
        "Each pair must get its value. Adding those three demands counts every player twice, so the whole must be at least {pairs} / 2 = {half}."
    ))
    .text(format!("It must also match the best that the players can do in separate groups, which is {apart}."))
    .text(format!("With three players nothing else can go wrong, so {value} is enough."));
    let slips = vec![
        (pairs, "Adding the three pairs counts every player twice.".into()),
        (apart, "That satisfies any one pair, but not all three pairs at once.".into()),
    ];
    Ok(Task {
        prompt: table_of_values(&model).text("This game’s core is empty. What is the least value of all three together for which it would not be?"),
        expects: Expects::Number { value, within: WITHIN, slips },
        hint: "Write down what each of the three pairs demands, and add the three inequalities.".into(),
        working,
    })
}
