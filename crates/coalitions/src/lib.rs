//! Fair shares of a joint gain or cost.
