//! Superadditivity and convexity, each with a counterexample where it fails.

use allot_lab::Why;
use schemars::JsonSchema;
use serde::Serialize;

use crate::coalition::{Coalition, everyone, members};
use crate::model::Model;
use crate::stability::{DOUBT, Gains};

#[derive(Serialize, JsonSchema)]
pub struct Property {
    pub name: &'static str,
    pub holds: bool,
    /// Two coalitions S and T that break the rule in `why`, as lists of players.
    pub counterexample: Option<[Vec<usize>; 2]>,
    pub finding: String,
    pub why: Why,
}

type Pair = [Coalition; 2];

pub fn of(model: &Model, gains: &Gains, tell: &mut dyn FnMut(f64)) -> [Property; 2] {
    let against_convexity = against_convexity(gains);
    // A convex game is superadditive, which spares the longer search.
    let against_superadditivity = against_convexity.and_then(|_| against_superadditivity(gains, tell));
    [superadditivity(model, against_superadditivity), convexity(model, against_convexity)]
}

/// Whether v(S ∪ T) + v(S ∩ T) < v(S) + v(T).
fn breaks(gains: &Gains, [s, t]: Pair) -> bool {
    let [union, common, left, right] = [s | t, s & t, s, t].map(|coalition| gains.rough[coalition]);
    let (margin, size) =
        (union + common - left - right, union.abs() + common.abs() + left.abs() + right.abs());
    let v = &gains.exact;
    margin < DOUBT * size && &v[s | t] + &v[s & t] < &v[s] + &v[t]
}

/// It is enough to try pairs that differ by one player each.
fn against_convexity(gains: &Gains) -> Option<Pair> {
    let all = everyone(gains.players);
    let pairs = |common: Coalition| {
        let with = move |player: usize| common | 1 << player;
        members(all ^ common)
            .flat_map(move |j| members(!common & everyone(j)).map(move |i| [with(i), with(j)]))
    };
    (0..=all).flat_map(pairs).find(|&pair| breaks(gains, pair))
}

fn against_superadditivity(gains: &Gains, tell: &mut dyn FnMut(f64)) -> Option<Pair> {
    (1..gains.exact.len()).find_map(|union: Coalition| {
        if union.is_multiple_of(64) {
            tell(union as f64 / gains.exact.len() as f64);
        }
        // S runs over the parts without the last member, so each way to break up the union comes once.
        let rest = union ^ 1 << union.ilog2();
        let parts = std::iter::successors(Some(rest), |part| Some(part.checked_sub(1)? & rest));
        parts.take_while(|&s| s != 0).map(|s| [s, union ^ s]).find(|&pair| breaks(gains, pair))
    })
}

fn property(name: &'static str, against: Option<Pair>, finding: String, why: Why) -> Property {
    let counterexample = against.map(|pair| pair.map(|coalition| members(coalition).collect()));
    Property { name, holds: against.is_none(), counterexample, why: why.text(&finding), finding }
}

fn superadditivity(model: &Model, against: Option<Pair>) -> Property {
    let value = |coalition| model.value(members(coalition));
    let finding = match against {
        None => "No two separate coalitions lose by merging.".into(),
        Some([s, t]) => format!(
            "Apart, {} has {} and {} has {}. Merged, they have {}, which is {}.",
            model.label(s),
            model.written(&value(s)),
            model.label(t),
            model.written(&value(t)),
            model.written(&value(s | t)),
            model.say("less than the sum", "more than the sum"),
        ),
    };
    let why = Why::new("Merging must never hurt. For any two coalitions S and T with no member in common:")
        .formula(format!(r"v(S \cup T) {} v(S) + v(T)", model.say(r"\ge", r"\le")));
    property(model.say("Superadditive", "Subadditive"), against, finding, why)
}

fn convexity(model: &Model, against: Option<Pair>) -> Property {
    let value = |coalition| model.value(members(coalition));
    let finding = match against {
        None => format!(
            "A player never adds {} to a larger coalition, so the Shapley value is in the core.",
            model.say("less", "more cost")
        ),
        Some([s, t]) => format!(
            "{} adds {} {}, but {} on joining {}.",
            model.label(s & !t),
            model.written(&(value(s) - value(s & t))),
            if s & t == 0 { "alone".into() } else { format!("on joining {}", model.label(s & t)) },
            model.written(&(value(s | t) - value(t))),
            model.label(t),
        ),
    };
    let why = Why::new(
        "The larger the coalition, the more it must pay to join it. For any two coalitions S and T:",
    )
    .formula(format!(r"v(S \cup T) - v(T) {} v(S) - v(S \cap T)", model.say(r"\ge", r"\le")));
    property(model.say("Convex", "Concave"), against, finding, why)
}
