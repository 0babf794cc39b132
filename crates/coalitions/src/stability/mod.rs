//! Shares that no coalition can improve on: the core, the least core and the nucleolus.
//!
//! All three rest on a coalition's excess, v(S) − x(S): how much more it could get by walking out.
//! In this module every value is a gain, and a cost is a negative one.

mod basis;
mod gains;
mod least_excess;
mod nucleolus;
mod verdict;

pub use gains::{DOUBT, Gains, MAX_PLAYERS};
pub use least_excess::Round;
pub use nucleolus::{Nucleolus, least_core, nucleolus};
pub use verdict::{Verdict, allocation, examine};
