//! Longer looks at the model and the searches, each worked out when a view asks for it.

pub mod accuracy;
pub mod breeding;
pub mod evolution;
pub mod seeds;
pub mod sweep;
