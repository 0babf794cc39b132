//! Trees of grid managers as networks of queues.
