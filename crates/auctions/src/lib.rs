//! Price rules, and when honest bidding pays.
