use serde_json::json;

use crate::{ask, import, one_cluster, run};

fn record(number: u32, runtime: i32, allocated: i32, requested: i32, estimate: i32) -> String {
    format!(
        "  {number} 10 -1 {runtime} {allocated} 1.5 -1 {requested} {estimate} -1 1 7 1 -1 -1 -1 -1 -1\r\n"
    )
}

#[test]
fn a_trace_is_read_and_what_is_left_out_is_counted() {
    let records = [
        record(1, 50, 2, 4, 60),
        record(2, 0, 2, 2, 9),
        record(3, 9, -1, -1, 9),
        record(4, 9, 99, -1, 9),
        record(5, 30, 3, -1, -1),
    ];
    let file =
        [b"; Acknowledge: Ren\xe9\r\n; MaxNodes: 4\r\n; MaxProcs: 8\r\n\r\n", records.concat().as_bytes()]
            .concat();
    let (scenario, notes) = import("", file).unwrap();
    assert_eq!(scenario["clusters"][0]["processors"], 8);
    let jobs = json!([
        { "submit": 10.0, "runtime": 50.0, "processors": 4, "estimate": 60.0, "user": 7 },
        { "submit": 10.0, "runtime": 30.0, "processors": 3, "number": 5, "user": 7 },
    ]);
    assert_eq!(scenario["jobs"], jobs);
    assert_eq!(notes.matches("1 record was").count(), 4, "{notes}");
}

#[test]
fn the_machine_is_max_procs_else_max_nodes_else_the_widest_job() {
    for (header, size) in [("; MaxProcs: -1\n; MaxNodes: 16\n", 16), ("", 3)] {
        let (scenario, _) = import("a.swf", header.to_owned() + &record(1, 5, 3, 3, 5)).unwrap();
        assert_eq!(scenario["clusters"][0]["processors"], size);
    }
}

#[test]
fn a_bad_line_is_named_by_its_number() {
    let good = record(1, 5, 3, 3, 5);
    for (text, says) in [
        (format!("; note\n{good}2 10 -1 5"), "Line 3: a record needs 18 fields"),
        (format!("{good}{}", good.replace("10", "ten")), "Line 2: field 2 is “ten”"),
        ("submit,runtime,processors\n0,5,1\n\n0,-5,1".into(), "Line 4: The run time must be"),
        ("submit,runtime,processors\n0,5,1.5".into(), "Line 2, column “processors”"),
        ("submit,processors\n0,5".into(), "Line 1: there is no column “runtime”"),
    ] {
        let message = import("", text).unwrap_err().message;
        assert!(message.starts_with(says), "{message}");
    }
}

#[test]
fn a_table_reads_alike_however_it_was_saved() {
    let jobs = json!([{ "submit": 0.5, "runtime": 10.0, "processors": 2, "name": "Рендер", "user": 1, "priority": -1 }]);
    for text in [
        "submit,runtime,processors,name,user,priority\n0.5,10,2,Рендер,ann,-1",
        "\u{feff};;;;;\r\nMy jobs;;;;;\r\nJob;CPUs;Run Time (s);SUBMIT;User;Priority\r\nРендер;2;10;0,5;1;-1\r\n;;;;;\r\n",
        "name\tsubmit\truntime\tprocessors\tuser\tpriority\nРендер\t0.5\t10\t2\t1\t-1",
    ] {
        assert_eq!(import("jobs.csv", text).expect(text).0["jobs"], jobs);
    }
}

#[test]
fn a_table_of_plans_is_ranked() {
    let (scenario, _) =
        import("", "Plan,Total time,Mean wait,Idle (%)\nOld,100,20,50\nNew,90,10,40").unwrap();
    assert_eq!(run(&scenario).unwrap()["ranking"][0]["plan"]["idle_share"], 0.4);
}

#[test]
fn a_saved_schedule_opens_as_the_same_pool_and_names_stay_text() {
    let mut pool = one_cluster(7, &[[0, 10, 7, 12], [1, 10, 5, 10], [2, 9, 2, 5]], &["fcfs"]);
    pool["jobs"][1]["name"] = json!("=1+1");
    let csv = ask(&pool, "csv", json!({ "policy": "fcfs" })).unwrap();
    let csv = csv.as_str().unwrap();
    assert!(csv.contains("2,'=1+1,,1,10,5,10,Cluster 1,10,20,9,completed"), "{csv}");
    assert_eq!(run(&import("", csv).unwrap().0).unwrap()["results"][0], run(&pool).unwrap()["results"][0]);
}
