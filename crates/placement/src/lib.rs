//! Virtual machines placed on hosts by a genetic search.
