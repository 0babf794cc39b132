//! What goes in and out as files.

use allot_cluster::ClusterLab;
use allot_lab::{File, Lab, Result};
use serde_json::{Value, json};

use crate::{ask, list, with};

pub fn import(bytes: &[u8]) -> Result<(Value, String)> {
    ClusterLab::import(&File { name: "", bytes }, None)
        .map(|read| (json!(read.scenario), read.notes.join(" ")))
}

fn task_end(stage: u32, reason: &str, launch: u32, finish: u32) -> Value {
    json!({
        "Event": "SparkListenerTaskEnd", "Stage ID": stage, "Task End Reason": { "Reason": reason, "Stack Trace": ["secret"] },
        "Task Info": { "Launch Time": launch, "Finish Time": finish, "Host": "secret" },
        "Task Metrics": { "Peak Execution Memory": 1 << 29 },
    })
}

pub fn spark_log() -> String {
    let stage =
        |id, parents: &[u32]| json!({ "Stage ID": id, "Stage Name": "secret", "Parent IDs": parents });
    let job = |id, time, stages| json!({ "Event": "SparkListenerJobStart", "Job ID": id, "Submission Time": time, "Stage Infos": stages, "Properties": { "path": "secret" } });
    let added = |id| json!({ "Event": "SparkListenerExecutorAdded", "Executor ID": id, "Executor Info": { "Host": "secret", "Total Cores": 4 } });
    let events = [
        json!({ "Event": "SparkListenerEnvironmentUpdate", "Spark Properties": { "password": "secret" } }),
        added("secret-1"),
        json!({ "Event": "SparkListenerExecutorRemoved", "Executor ID": "secret-1" }),
        added("secret-2"),
        json!({ "Event": "SparkListenerBlockManagerAdded", "Block Manager ID": { "Executor ID": "secret-1" }, "Maximum Memory": 3_u64 << 30 }),
        json!({ "Event": "com.example.Custom", "Stage ID": "not a number" }),
        job(0, 1000, vec![stage(0, &[])]),
        task_end(0, "Success", 1200, 1700),
        task_end(0, "ExceptionFailure", 1000, 1100),
        task_end(0, "Success", 1100, 4100),
        job(1, 6000, vec![stage(0, &[]), stage(4, &[0, 2]), stage(2, &[]), stage(5, &[4])]),
        task_end(2, "Success", 6000, 7000),
        task_end(4, "Success", 7000, 9000),
    ];
    events.map(|event| format!("{event}\n")).concat()
}

#[test]
fn a_spark_log_gives_ids_times_and_sizes_only() {
    let (scenario, notes) = import(spark_log().as_bytes()).unwrap();
    let task = |duration| json!({ "duration": duration, "cores": 1, "memory": 0.5 });
    assert_eq!(
        scenario["executors"],
        json!([{ "name": "", "cores": 4, "memory": 3.0, "speed": 1.0, "hoards": true }])
    );
    assert_eq!(scenario["jobs"][0]["stages"], json!([{ "parents": [], "tasks": [task(3.0), task(0.5)] }]));
    assert_eq!(scenario["jobs"][1]["submit"], 5.0);
    assert_eq!(
        scenario["jobs"][1]["stages"],
        json!([{ "parents": [], "tasks": [task(1.0)] }, { "parents": [0], "tasks": [task(2.0)] }])
    );
    assert_eq!(
        notes,
        "1 attempt failed or was killed, and is left out. 1 stage finished no task, and is left out."
    );
    assert!(!scenario.to_string().contains("secret"));
    assert_eq!(
        import(format!("\u{feff}{}", spark_log().replace('\n', "\r\n\r\n")).as_bytes()).unwrap().0,
        scenario
    );
}

#[test]
fn an_old_log_gets_the_papers_executors_and_stages_in_order() {
    let job = json!({ "Event": "SparkListenerJobStart", "Job ID": 7, "Stage IDs": [1, 0] });
    let (scenario, notes) = import(
        format!("{job}\n{}\n{}", task_end(0, "Success", 5, 9), task_end(1, "Success", 9, 9)).as_bytes(),
    )
    .unwrap();
    assert_eq!(
        (list(&scenario["executors"]).len(), &scenario["jobs"][0]["stages"][1]["parents"]),
        (2, &Value::Null)
    );
    assert!(notes.contains("the paper’s two are assumed") && notes.contains("they run in order"), "{notes}");
}

#[test]
fn a_log_may_stop_anywhere_but_not_break_in_the_middle() {
    let log = spark_log();
    for cut in 2..200 {
        let (_, notes) = import(&log.as_bytes()[..log.len() - cut]).unwrap();
        assert!(notes.starts_with("The log stops in the middle of line 13"), "{notes}");
    }
    for (broken, says) in [
        (log.replacen("\"Launch Time\":1200", "\"Launch Time\":", 1), "Line 8: this is not a Spark event"),
        (log.replacen("\"Launch Time\":1200,", "", 1), "Line 8: this event lacks a field"),
        (log.replacen("1700", "1", 1), "Line 8: this task finishes before"),
    ] {
        assert!(import(broken.as_bytes()).unwrap_err().message.starts_with(says), "{says}");
    }
}

#[test]
fn a_packed_log_is_told_its_codec() {
    let starts: [(&[u8], &str); 4] = [
        (b"\x28\xb5\x2f\xfd\0", "zstd -d"),
        (b"LZ4Block%", "lz4"),
        (b"\x82SNAPPY\0\0", "snappy"),
        (b"ZV\x01\0", "lzf"),
    ];
    for (bytes, codec) in starts {
        assert!(import(bytes).unwrap_err().message.contains(codec), "{codec}");
    }
}

#[test]
fn a_table_reads_alike_however_it_was_saved() {
    let (plain, _) =
        import("job,stage,duration,submit\nЗвіт,a,1.5,2\nB,a,4,\nЗвіт,b,2,\nЗвіт,a,3,".as_bytes()).unwrap();
    let stages = list(&plain["jobs"][0]["stages"]);
    assert_eq!([list(&stages[0]["tasks"]).len(), list(&stages[1]["tasks"]).len()], [2, 1]);
    let saved = "\u{feff}My tasks\r\n\r\nJOB;Stage;Duration (s);Submit\r\nЗвіт;a;1,5;2\r\nB;a;4;\r\nЗвіт;b;2;\r\nЗвіт;a;3;\r\n";
    assert_eq!(import(saved.as_bytes()).unwrap().0, plain);
}

#[test]
fn typed_names_stay_text_in_exports() {
    let fields = json!({
        "executors": [{ "name": "a\"} 1\n# EOF\\", "cores": 1, "memory": 1 }],
        "jobs": [{ "name": "=1+1", "stages": [{ "tasks": [{ "duration": 2, "memory": 1 }] }] }],
    });
    let metrics = ask(&fields, "openmetrics", json!({ "run": 0, "ends_at": 1000 })).unwrap();
    let sample = r#"allot_executor_task_memory_bytes{policy="FIFO",executor="a\"} 1\n# EOF\\",number="1"} 1073741824 999"#;
    assert!(metrics.as_str().unwrap().lines().any(|line| line == sample), "{metrics}");
    let csv = |job| {
        ask(&fields, "log_csv", with(&json!({ "run": 0, "limit": 9 }), json!({ "filter": { "job": job } })))
            .unwrap()
    };
    assert!(csv("1+").as_str().unwrap().contains("1,0,turn,\"'=1+1, stage 1"));
    assert_eq!(csv("other").as_str().unwrap().lines().count(), 1);
}
