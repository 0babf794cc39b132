//! The prisoner's dilemma played repeatedly, and reputation.

pub mod reputation;
