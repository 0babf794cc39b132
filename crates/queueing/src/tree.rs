//! A tree of managers as a scenario gives it.

use allot_lab::words::number;
use allot_lab::{Error, Result, Within, check};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub const MAX_MANAGERS: usize = 20_000;
pub const MAX_MODULES: u32 = 1_000_000;
pub const MAX_LEVELS: usize = 20;
const MAX_FAILURES: usize = 100;

/// A manager and all below it. An upper manager (M2) has `children`, a first-level one (M1) `modules`.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a manager: an object with `children` or `modules`")]
pub struct Tree {
    /// By default upper managers are lettered and first-level ones numbered.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The managers that an upper manager passes jobs to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub children: Option<Vec<Tree>>,
    /// The size of a first-level manager's cluster.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub modules: Option<u32>,
    /// In the decentralised mode, jobs enter at first-level managers in proportion to this. By default 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub demand: Option<f64>,
    /// In the decentralised mode, the second at which this manager fails.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fails_at: Option<f64>,
}

#[derive(Default)]
struct Size {
    managers: usize,
    modules: f64,
    failures: usize,
    demand: f64,
}

impl Tree {
    pub fn cluster(modules: u32) -> Self {
        Self { modules: Some(modules), ..Self::default() }
    }

    pub fn over(children: Vec<Self>) -> Self {
        Self { children: Some(children), ..Self::default() }
    }

    /// The fan-outs run from the root down. `modules` gives each cluster's size in turn.
    pub fn regular(fan_outs: &[u32], modules: &mut dyn FnMut() -> u32) -> Self {
        match fan_outs {
            [] => Self::cluster(modules()),
            [first, rest @ ..] => Self::over((0..*first).map(|_| Self::regular(rest, modules)).collect()),
        }
    }

    pub fn children(&self) -> &[Self] {
        self.children.as_deref().unwrap_or_default()
    }

    pub(crate) fn check(&self) -> Result<()> {
        let mut size = Size::default();
        self.check_from(0, &mut size)?;
        check::count("", "managers", size.managers, 1..=MAX_MANAGERS)?;
        check::count("", "failures", size.failures, 0..=MAX_FAILURES)?;
        if size.modules > MAX_MODULES.into() {
            let (found, most) = (number(size.modules), number(MAX_MODULES.into()));
            return Err(Error::new(format!("Too many modules: {found}, where the limit is {most}.")));
        }
        if size.demand == 0.0 {
            return Err(Error::new("No job can enter. Give at least one cluster a demand above 0."));
        }
        Ok(())
    }

    fn check_from(&self, depth: usize, size: &mut Size) -> Result<()> {
        size.managers += 1;
        if let Some(name) = self.name.as_deref().filter(|name| !name.trim().is_empty()) {
            check::names([name], |_| "name".into())?;
        }
        if let Some(time) = self.fails_at {
            check::between("fails_at", "The time of a failure", time, 0.0..=1e12)?;
            size.failures += 1;
        }
        match (&self.children, self.modules) {
            (None, None) => Err(Error::new("A manager needs either `children` or `modules`.")),
            (Some(_), Some(_)) => {
                Err(Error::at("modules", "A manager has children or modules, not both. Remove one."))
            }
            (None, Some(modules)) => {
                let demand = self.demand.unwrap_or(1.0);
                size.modules += f64::from(modules);
                size.demand += demand;
                check::between("modules", "The number of modules", modules, 1.0..=MAX_MODULES.into())?;
                check::between("demand", "The demand", demand, 0.0..=1e6)
            }
            (Some(children), None) if children.is_empty() => {
                Err(Error::at("children", "This manager has no children. Give it one, or remove it."))
            }
            (Some(_), None) if self.demand.is_some() => {
                Err(Error::at("demand", "Only a first-level manager has a demand. Remove it here."))
            }
            (Some(_), None) if depth >= MAX_LEVELS => Err(Error::at("children", too_deep())),
            (Some(children), None) => children.iter().enumerate().try_for_each(|(index, child)| {
                child.check_from(depth + 1, size).within(format_args!("children[{index}]"))
            }),
        }
    }
}

pub fn too_deep() -> String {
    format!("A tree may have at most {MAX_LEVELS} levels of upper managers.")
}
