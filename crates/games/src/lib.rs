//! Two-player games, played once and repeatedly.
