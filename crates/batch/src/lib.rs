//! Queue policies for a pool of parallel jobs.
