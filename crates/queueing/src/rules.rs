//! The design rules with a scenario's numbers filled in.

use allot_exact::{Ratio, float};
use allot_lab::words::{counted, number, percent, tex};
use allot_lab::{Table, Why};
use schemars::JsonSchema;
use serde::Serialize;

use crate::design::{Design, Obstacle, Rates};
use crate::explain::decimal;
use crate::scenario::Scenario;

#[derive(Clone, Serialize, JsonSchema)]
pub struct Rule {
    pub title: &'static str,
    /// TeX.
    pub formula: String,
    pub answer: String,
    pub why: Why,
}

pub fn rules(scenario: &Scenario, design: &Result<Design, Obstacle>) -> Vec<Rule> {
    let rates = Rates::of(scenario);
    let (modules, target) = (rates.modules(1), scenario.target_utilisation.to_float());
    let mut rules = match design {
        Err(_) if modules > crate::tree::MAX_MODULES => return Vec::new(),
        _ => vec![enough_modules(&rates, modules), cluster_size(&rates, modules)],
    };
    if rates.fewest_clusters() > 1 {
        rules.push(root(&rates));
    }
    if let Some(design) = design.as_ref().ok().filter(|design| design.fewest_levels > 0) {
        rules.extend([levels_by_rule(&rates, design), fewest_levels(&rates, design)]);
    }
    for rule in &mut rules {
        rule.why = std::mem::take(&mut rule.why).formula(&rule.formula);
        if target < 1.0 {
            let [v, c1, c] = [&rates.module, &rates.c1, &rates.c2].map(|rate| number(float(rate)));
            rule.why = std::mem::take(&mut rule.why).text(format!(
                "To keep loads at {} or less, the rule counts on only that share of each rate: v = {v}, C₁ = {c1} and C = {c}.",
                percent(target)
            ));
        }
    }
    rules
}

fn enough_modules(Rates { stream, module, .. }: &Rates, modules: u32) -> Rule {
    let [least, stream, module] = [&(stream / module), stream, module].map(decimal);
    Rule {
        title: "Rule 1: enough modules",
        formula: format!(r"N \ge \frac{{\lambda}}{{v}} = \frac{{{stream}}}{{{module}}} = {least}"),
        answer: format!("At least {}", counted(modules as usize, "module", "modules")),
        why: Why::new(
            "N modules finish N·v jobs a second between them, and that must keep up with the λ that arrive.",
        ),
    }
}

fn cluster_size(rates: &Rates, modules: u32) -> Rule {
    let (size, count) = (rates.cluster_size(modules), Ratio::from(modules));
    let most = tex(float(&(&rates.c1 * &count / &rates.stream)).sqrt());
    let [c1, count, stream] = [&rates.c1, &count, &rates.stream].map(decimal);
    Rule {
        title: "Rule 2: small enough clusters",
        formula: format!(r"m \le \sqrt{{C_1 N / \lambda}} = \sqrt{{{c1} \cdot {count} / {stream}}} = {most}"),
        answer: match size {
            0 => "A manager is slower than a module, so each cluster has one and more are needed".into(),
            _ if size == modules => "One cluster can hold them all, so no upper manager is needed".into(),
            _ => format!(
                "At most {} each, so {} clusters",
                number(size.into()),
                number(modules.div_ceil(size).into())
            ),
        },
        why: Why::new(
            "A cluster with m of the N modules draws λ·m/N jobs a second, while its manager slows down to C₁/m. \
             Size counts twice, hence the square root.",
        ),
    }
}

fn root(rates: &Rates) -> Rule {
    let [most, c2, stream] = [&(&rates.c2 / &rates.stream), &rates.c2, &rates.stream].map(decimal);
    Rule {
        title: "Rule 3: a root that keeps up",
        formula: format!(r"k \le \frac{{C}}{{\lambda}} = \frac{{{c2}}}{{{stream}}} = {most}"),
        answer: match rates.fan_out(1) {
            ..2 => "The root cannot feed even two children, so no tree exists".into(),
            u32::MAX => "The root can feed any number of children".into(),
            fan_out => format!("The root can feed {} children", number(fan_out.into())),
        },
        why: Why::new(
            "Every job passes through the root, which handles C/k a second when it has k children. No number of \
             levels below it can take that work away.",
        ),
    }
}

fn levels_by_rule(rates: &Rates, design: &Design) -> Rule {
    let (power, base) = (1_usize << (design.levels_by_rule - 1), &rates.c2 / &rates.stream);
    let needed = decimal(&rates.clusters_by_rule(design.cluster_size));
    let (bound, base) = (tex(libm::pow(float(&base), power as f64)), decimal(&base));
    Rule {
        title: "Rule 4: the paper’s levels",
        formula: format!(
            r"\frac{{\lambda m}}{{C_1}} = {needed} \le (C / \lambda)^{{2^{{i-1}}}} = {base}^{{{power}}} = {bound}"
        ),
        answer: levels(design.levels_by_rule),
        why: Why::new(
            "Each level sees a thinner stream than the one above, so its fan-out may be the square of that one’s. \
             The paper takes the least number of levels i at which the last fan-out alone covers the clusters.",
        ),
    }
}

fn fewest_levels(rates: &Rates, design: &Design) -> Rule {
    let needed = rates.fewest_clusters();
    let reaches = &rates.reaches(needed)[..design.fewest_levels];
    let widest = |&managers: &u32| f64::from(rates.fan_out(managers));
    let product: Vec<String> = reaches.iter().map(widest).map(tex).collect();
    let row = |(level, managers): (usize, &u32)| {
        let (count, stream) = (f64::from(*managers), float(&rates.stream));
        [level as f64 + 1.0, count, stream / count, widest(managers), count * widest(managers)]
            .map(number)
            .to_vec()
    };
    let mut why = Why::new(
        "A tree reaches the product of its fan-outs, not just the last one, and each fan-out is a whole number. \
         Rule 4 overlooks both. Give every level as many children as it can feed, until the clusters are covered.",
    )
    .table(Table::new(
        ["Level", "Managers", "Jobs a second for each", "Most children", "Branches reached"],
        reaches.iter().enumerate().map(row),
    ));
    if needed < design.clusters {
        why = why.text(format!(
            "Rule 2 allows no spare modules. With a few to spare, {needed} larger clusters can do the work of its {}.",
            design.clusters
        ));
    }
    let verdict = match design.levels_by_rule.cmp(&design.fewest_levels) {
        std::cmp::Ordering::Less => "so rule 4 asks for too few",
        std::cmp::Ordering::Equal => "as rule 4 says",
        std::cmp::Ordering::Greater => "so rule 4 asks for too many",
    };
    Rule {
        title: "The fewest levels that work",
        formula: format!(
            r"\text{{room for }} {} \ge {} \text{{ clusters}}",
            product.join(r" \cdot "),
            tex(needed.into())
        ),
        answer: format!("{}, {verdict}", levels(design.fewest_levels)),
        why,
    }
}

pub fn levels(count: usize) -> String {
    counted(count, "level", "levels")
}
