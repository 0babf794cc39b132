//! A table of bids, a row for each, or a table of executors.

use allot_exact::Exact;
use allot_lab::words::counted;
use allot_lab::{Error, Import, Result, check};
use allot_tables::{Column, Names, Record, Records, Sheet, Unit};

use crate::award::Direction;
use crate::check::{MAX_BIDS, MAX_ITEMS};
use crate::executor::{Formula, Resources};
use crate::explain::words::{room, some};
use crate::scenario::{Bid, Bidder, Executor, Rule, Scenario, Task};

const BID: &[&str] = &["bid", "amount", "offer", "price", "your bid"];
const COLUMNS: [Column; 8] = [
    Column::optional(&["name", "bidder", "student", "executor", "task", "your name"]).of_text(),
    Column::optional(BID),
    Column::optional(&["value", "true value", "cost", "true cost", "your value"]),
    Column::optional(&["items", "item", "bundle"]).of_text(),
    Column::optional(&["cpu", "cores", "cpus", "free cpu"]),
    Column::optional(&["memory", "mem", "ram", "free memory"]).in_unit(Unit::Gigabytes),
    Column::optional(&["backlog"]).in_unit(Unit::Seconds),
    Column::optional(&["speed"]),
];

pub fn read(text: &str, current: Scenario) -> Result<Import<Scenario>> {
    let sheet = Sheet::read(text)?;
    let mut columns = COLUMNS;
    let lists_executors = sheet
        .records(&columns)
        .is_ok_and(|table| !table.has("bid") && table.has("cpu") && table.has("memory"));
    if !lists_executors {
        columns[1] = Column::required(BID);
    }
    let records = sheet.records(&columns)?;
    check::count("", "rows", records.iter().len(), 1..=MAX_BIDS)?;
    let Scenario { rule, direction, reserve, bots, seed, budget, .. } = current.clone();
    let direction = if current.task.is_some() { Direction::Sell } else { direction };
    let scenario = Scenario { rule, direction, reserve, bots, seed, budget, ..Scenario::default() };
    let mut import = Import { scenario, notes: records.notes() };
    if lists_executors {
        executors(&records, current.task, &mut import)?;
    } else {
        bidders(&records, &mut import)?;
        goods(&records, current, &mut import);
    }
    import.scenario.auction().map_err(|error| Error::new(error.to_string()))?;
    Ok(import)
}

fn quantity(record: &Record, column: &str) -> Result<Option<Exact>> {
    let Some(cell) = record.optional(column) else { return Ok(None) };
    let value = cell.exact()?;
    if value < Exact::default() { Err(cell.error("This cannot be negative.")) } else { Ok(Some(value)) }
}

fn name(record: &Record, noun: &str, index: usize) -> String {
    record.optional("name").map_or_else(|| format!("{noun} {}", index + 1), |cell| cell.text.into())
}

fn executors(
    records: &Records,
    task: Option<Task>,
    Import { scenario, notes }: &mut Import<Scenario>,
) -> Result<()> {
    for (index, record) in records.iter().enumerate() {
        let or =
            |column, default: i64| quantity(&record, column).map(|value| value.unwrap_or(default.into()));
        let name = name(&record, "Executor", index);
        let needed = |column| record.cell(column).and_then(|_| or(column, 0));
        scenario.executors.push(Executor {
            name,
            cpu: needed("cpu")?,
            memory: needed("memory")?,
            backlog: or("backlog", 0)?,
            speed: or("speed", 1)?,
        });
    }
    if task.is_none() {
        notes.push("With no column of bids, the rows were read as executors. They bid for a task of 1 core and 1 GiB under a second price.".into());
        (scenario.rule, scenario.reserve) = (Rule::SecondPrice, None);
    }
    scenario.direction = Direction::Buy;
    scenario.task = task.or(Some(Task {
        cpu: 1.into(),
        memory: 1.into(),
        work: 1.into(),
        alpha: 1.into(),
        formula: Formula::Paper,
    }));
    Ok(())
}

fn bidders(records: &Records, Import { scenario, notes }: &mut Import<Scenario>) -> Result<()> {
    let (mut silent, mut bidder_names, mut item_names) = (Vec::new(), Names::default(), Names::default());
    for (index, record) in records.iter().enumerate() {
        let name = name(&record, "Bidder", index);
        let Some(amount) = quantity(&record, "bid")? else {
            silent.push(name);
            continue;
        };
        let name = record.optional("name").map_or(Ok(&name[..]), |name| bidder_names.spelling(name))?;
        let bundle = record.optional("items").into_iter();
        let bundle = bundle
            .flat_map(|cell| cell.text.split(['+', ',', ';', '|', '&']).map(move |item| cell.part(item)));
        let mut items = Vec::new();
        for item in bundle.filter(|item| !item.text.is_empty()) {
            let place = item_names.place(item)?;
            if place == scenario.items.len() {
                scenario.items.push(item.text.into());
            }
            items.push(scenario.items[place].clone());
            check::count("", "items", items.len().max(scenario.items.len()), 0..=MAX_ITEMS)?;
        }
        let [cpu, memory, value] = ["cpu", "memory", "value"].map(|column| quantity(&record, column));
        let bid = Bid { items, cpu: cpu?, memory: memory?, amount, value: value? };
        match scenario.bidders.iter_mut().find(|bidder| bidder.name == name) {
            Some(bidder) => bidder.bids.push(bid),
            None => scenario.bidders.push(Bidder { name: name.into(), bids: vec![bid] }),
        }
    }
    if !silent.is_empty() {
        notes.push(format!(
            "{} had no bid and stayed out: {}.",
            counted(silent.len(), "row", "rows"),
            some(&silent)
        ));
    }
    let repeated: Vec<&String> =
        scenario.bidders.iter().filter(|bidder| bidder.bids.len() > 1).map(|bidder| &bidder.name).collect();
    if !repeated.is_empty() {
        notes.push(format!(
            "Rows with the same name are one bidder’s alternatives, of which at most one wins: {}.",
            some(&repeated)
        ));
    }
    Ok(())
}

/// Keeps what it can of the current auction, and says what it had to change.
fn goods(records: &Records, current: Scenario, Import { scenario, notes }: &mut Import<Scenario>) {
    if records.has("cpu") || records.has("memory") {
        let assumed = || {
            let bids = || scenario.bidders.iter().flat_map(|bidder| &bidder.bids);
            let most = |size: fn(&Bid) -> &Option<Exact>| {
                bids().filter_map(|bid| size(bid).clone()).max().unwrap_or_default().0
            };
            let capacity = Resources { cpu: most(|bid| &bid.cpu), memory: most(|bid| &bid.memory) }
                .map(|size| size + size);
            notes.push(format!(
                "The table gives no capacity, so twice the largest needs was assumed: {}.",
                room(&capacity)
            ));
            capacity.map(|size| Exact(size.clone()))
        };
        scenario.capacity = Some(current.capacity.unwrap_or_else(assumed));
    } else if scenario.items.is_empty() && current.items.len() == 1 {
        scenario.items = current.items;
    }
    let several = scenario.capacity.is_some() || scenario.items.len() > 1;
    if several && !matches!(scenario.rule, Rule::Vcg | Rule::Greedy | Rule::FirstPrice) {
        scenario.rule = Rule::Vcg;
        notes.push("The bids are for several goods, so the rule is now VCG.".into());
    }
    if several
        && scenario.direction == Direction::Buy
        && (scenario.capacity.is_some() || scenario.reserve.is_none())
    {
        scenario.direction = Direction::Sell;
        notes.push("The goods are now sold, and not bought.".into());
    }
}
