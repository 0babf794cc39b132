//! Jobs packed into time by processors.
