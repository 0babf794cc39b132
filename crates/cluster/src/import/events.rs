//! The few fields of Spark's events that the model needs. Paths, hosts and settings are never read, so a
//! shared link cannot leak them.

use serde::Deserialize;

#[derive(Deserialize)]
pub struct Kind {
    #[serde(rename = "Event")]
    pub event: String,
}

/// Each kind of event fills in its own fields. Times are in milliseconds and sizes in bytes.
#[derive(Deserialize)]
pub struct Event {
    #[serde(rename = "Event")]
    pub kind: String,
    #[serde(rename = "Job ID")]
    pub job: Option<u64>,
    #[serde(rename = "Submission Time")]
    pub submitted: Option<f64>,
    #[serde(rename = "Stage Infos", default)]
    pub stages: Vec<StageInfo>,
    #[serde(rename = "Stage IDs", default)]
    pub stage_ids: Vec<u64>,
    #[serde(rename = "Stage ID")]
    pub stage: Option<i64>,
    #[serde(rename = "Task End Reason")]
    pub end: Option<EndReason>,
    #[serde(rename = "Task Info")]
    pub task: Option<TaskInfo>,
    #[serde(rename = "Task Metrics")]
    pub metrics: Option<TaskMetrics>,
    #[serde(rename = "Executor ID")]
    pub executor: Option<String>,
    #[serde(rename = "Executor Info")]
    pub executor_info: Option<ExecutorInfo>,
    #[serde(rename = "Block Manager ID")]
    pub block_manager: Option<BlockManager>,
    #[serde(rename = "Maximum Memory")]
    pub memory: Option<f64>,
}

#[derive(Deserialize)]
pub struct StageInfo {
    #[serde(rename = "Stage ID")]
    pub id: u64,
    #[serde(rename = "Parent IDs")]
    pub parents: Option<Vec<u64>>,
}

#[derive(Deserialize)]
pub struct EndReason {
    #[serde(rename = "Reason")]
    pub reason: String,
}

#[derive(Deserialize)]
pub struct TaskInfo {
    #[serde(rename = "Launch Time")]
    pub launch: f64,
    #[serde(rename = "Finish Time")]
    pub finish: f64,
}

#[derive(Deserialize)]
pub struct TaskMetrics {
    #[serde(rename = "Peak Execution Memory", default)]
    pub memory: f64,
}

#[derive(Deserialize)]
pub struct ExecutorInfo {
    #[serde(rename = "Total Cores")]
    pub cores: u32,
}

#[derive(Deserialize)]
pub struct BlockManager {
    #[serde(rename = "Executor ID")]
    pub executor: String,
}
