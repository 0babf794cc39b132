//! Game-theoretic scheduling on a Spark-like cluster.
