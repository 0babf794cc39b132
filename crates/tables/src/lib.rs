//! The one reader of tables, for files and pasted cells alike, and the one writer.
//!
//! ```
//! use allot_tables::{Column, Sheet};
//!
//! let sheet = Sheet::read("Jobs of March\n\nTime (s);CPUs\n1,5;8\n")?;
//! let columns = [Column::required(&["time"]), Column::required(&["processors", "cpus"])];
//! let records = sheet.records(&columns)?;
//! let job = records.iter().next().unwrap();
//! assert_eq!((job.cell("time")?.float()?, job.cell("processors")?.whole()?), (1.5, 8));
//! # Ok::<(), allot_lab::Error>(())
//! ```

mod cell;
mod column;
mod grid;
mod names;
mod notation;
mod records;
mod separator;
mod sheet;
mod totals;
mod units;
mod write;

pub use cell::Cell;
pub use column::Column;
pub use names::Names;
pub use notation::Notation;
pub use records::{Record, Records};
pub use sheet::{Row, Sheet};
pub use totals::{is_near, says_total};
pub use units::Unit;
pub use write::write_csv;
