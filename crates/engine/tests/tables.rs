//! Each lab reads an untidy table as it reads the tidy one.

use allot_engine::import;

fn assert_alike(lab: &str, tidy: &str, untidy: &str) {
    let scenario = |text: &str| import(lab, text.as_bytes(), "", None).map(|opened| opened.scenario);
    assert_eq!(scenario(untidy), Ok(scenario(tidy).unwrap()), "{untidy}");
}

#[test]
fn units_are_converted() {
    assert_alike("auction", "cpu,memory,backlog\n4,1.5,120", "cpu,Memory (MB),Backlog (min)\n4,1536,2");
    assert_alike(
        "batch",
        "submit,runtime,processors,memory,input\n3600,0.009,1,0.5,2048",
        "submit [h],runtime_ms,processors,Memory (MiB),Input (GB)\n1,9,1,512,2",
    );
    assert_alike(
        "batch",
        "plan,total time,mean wait,idle\nA,60,6,0.5\nB,120,3,0.4",
        "plan,total time (min),mean wait (s),idle\nA,1,6,50%\nB,2,3,40",
    );
    assert_alike("cluster", "duration,memory\n1.5,0.25", "Duration (ms),memory_mb\n1500,256");
    assert_alike(
        "managers",
        "manager,parent,modules,fails at\nA,,\nB,A,4,90\nC,A,4",
        "manager,parent,modules,fails at (min)\nA,-,-,-\nB,A,4,1.5\nC,A,4,-",
    );
    assert_alike("placement", "cores,memory\n8,16", "cores,RAM (MB)\n8,16384");
    assert_alike("placement", "key,phi\nK1,0.01", "key,CPU load (%)\nK1,1");
}

#[test]
fn a_row_of_totals_is_no_player_and_no_job() {
    for (lab, table, total) in [
        ("auction", "name,bid\nAda,3\nBen,4\n", "Total,7"),
        ("batch", "name,submit,runtime,processors\nA,0,3,1\nB,0,4,1\n", "Total,0,7,2"),
        ("cluster", "job,duration\nA,3\nB,4\n", "Разом,7"),
        ("coalitions", "party,seats\nRed,3\nBlue,4\n", ",7"),
        ("coalitions", "A,1\nB,2\nA+B,4\n", "Total,7"),
        ("packing", "1,2\n3,4\n", "Total,6"),
        ("game", "\tL\tR\nU\t3; 1\t0; 0\nD\t1; 0\t1; 3\n", "Total\t4; 1\t1; 3"),
    ] {
        assert_alike(lab, table, &format!("{table}{total}"));
    }
}

#[test]
fn a_decimal_comma_does_not_part_a_lone_column() {
    assert_alike("coalitions", "0\n1.5\n2.5\n7.5", "0\n1,5\n2,5\n7,5");
    assert_alike("auction", "bid\n1250.5\n2000", "bid\n1 250,5\n2 000");
    assert_alike("packing", "time,processors\n100,200\n300,400", "time processors\n100 200\n300 400");
}

#[test]
fn a_matrix_may_come_from_markdown() {
    assert_alike(
        "game",
        ",L,R\nU,3; 1,0; 0\nD,0; 0,1; 3",
        "| | L | R |\n|-|-|-|\n| U | 3, 1 | 0, 0 |\n| D | 0, 0 | 1, 3 |",
    );
}

#[test]
fn a_matrix_is_found_among_titles_names_and_totals() {
    for untidy in [
        "Seed,42\nMade by Ada\n\n,L,R\nU,3; 1,0; 0\nD,0; 0,1; 3",
        "\t\tBen\n\t\tL\tR\nAda\tU\t3, 1\t0, 0\n\tD\t0, 0\t1, 3",
        "   L       R\nU  (3, 1)  (0, 0)\nD  (0, 0)  (1, 3)",
        "L R\nU 3,1 0,0\n\nD 0,0 1,3",
        ",L,R,Sum\nU,3,0,3\n\nD,0,1,1\nSum,3,1,4\n\n,L,R,Sum\nU,1,0,1\nD,0,3,3\nSum,1,3,4",
    ] {
        assert_alike("game", ";L;R\nU;3, 1;0, 0\nD;0, 0;1, 3", untidy);
    }
    assert_alike("game", ",1,2\n1,3 1,0 0", "A\\B,1,2\n1,3,0\n\nA\\B,1,2\n1,1,0");
    assert_alike("game", "3; 1\t0; 0\n0; 0\t1; 3", "3,1 0,0\n0,0 1,3");
    assert_alike("game", "1250; 1.5\t0; 0", "1.250; 1,5\t0; 0");
}

#[test]
fn slurms_accounting_gives_jobs_without_their_steps() {
    let tidy = "id,user,submit,runtime,processors,estimate\n101,ann,0,3723,4,7200\n102,bob,90000,86400,8,";
    let rows = [
        ["JobID", "User", "Submit", "Elapsed", "NCPUS", "Timelimit"],
        ["101", "ann", "2028-02-28T23:30:00", "01:02:03", "4", "02:00:00"],
        ["101.batch", "", "2028-02-28T23:30:01", "01:02:03", "4", ""],
        ["102", "bob", "2028-03-01T00:30:00", "1-00:00:00", "8", "UNLIMITED"],
    ];
    assert_alike("batch", tidy, &rows.map(|row| row.join("|")).join("\n"));
    let mut aligned = rows.map(|row| row.map(|cell| format!("{cell:>19} ")).concat()).to_vec();
    aligned.insert(1, format!("{} ", "-".repeat(19)).repeat(6));
    assert_alike("batch", tidy, &aligned.join("\n"));
}

#[test]
fn a_table_that_opens_with_a_brace_is_not_json() {
    assert_alike("coalitions", "A;1\nB;2\nA+B;4", "{A};1\n{B};2\n{A, B};4");
}

#[test]
fn money_may_keep_its_sign() {
    assert_alike("auction", "bid\n3.5\n1200", "name\tbid\nBidder 1\t3,50 €\nBidder 2\t1.200 €");
    assert_alike("auction", "bid\n3.5", "name,bid\n,$\nBidder 1,3.5");
}

#[test]
fn a_quota_among_the_parties_is_no_party() {
    let opened = import("coalitions", b"party,seats\nRed,3\nBlue,4\nQuota,6", "", None).unwrap();
    assert!(opened.scenario.contains(r#""quota":"6","weights":["3","4"]"#), "{}", opened.scenario);
}

#[test]
fn an_accent_is_the_same_letter_whether_it_is_one_character_or_two() {
    for (lab, table) in [
        ("auction", "name,items,bid\nАндрій,café,3\nAGAIN,tea,4\nBo,again,2"),
        ("cluster", "job,duration\ncafé,3\nАндрій,4\nagain,5\nAGAIN,6"),
    ] {
        let opened = |name: &str, thing: &str| {
            let text = table.replace("AGAIN", name).replace("again", thing);
            import(lab, text.as_bytes(), "", None).unwrap().scenario
        };
        assert_eq!(opened("Андріи\u{306}", "cafe\u{301}"), opened("Андрій", "café"));
    }
}

#[test]
fn what_could_be_read_in_two_ways_is_refused() {
    for (lab, text, says) in [
        ("auction", "items,bid\ngpu,3\nｇｐｕ,4", "Line 3, column “items”: “ｇｐｕ” is nearly"),
        ("batch", "submit,runtime,cpus\n46296.39583,9,1\n46297.5,9,1", "The submit times look like days"),
        (
            "batch",
            "submit,runtime,cpus\n01/10/2026 09:30,9,1",
            "Line 2, column “submit”: write “01/10/2026 09:30” as a date",
        ),
        ("auction", "items,bid\ngpu,3\nGPU,4", "Line 3, column “items”: “GPU” is nearly “gpu” of line 2"),
        ("cluster", "job,duration\nA,3\n,4", "Line 3: “job” is empty"),
        ("cluster", "job,stage,duration\nA,map,3\nA,,4", "Line 3: only some of this job’s rows"),
        ("cluster", "job,duration,submit\nA,3,0\nA,4,9", "Line 3, column “submit”: an earlier row"),
        ("cluster", "job,duration\nA,3\nB,-4", "Line 3: The duration must be"),
        ("coalitions", "coalition;value\n1;1.250\n2;2\n1,2;4", "Line 2, column “value”: “1.250” could be"),
        ("coalitions", "Partei;Sitze\nRot;3\nBlau;2", "The table needs the columns"),
        ("packing", "Prozessoren;Zeit\n1;2", "The table needs a header row"),
        ("game", ",L,R\nU,3,0\nD,0,1\n\n,U,D\nL,1,0\nR,0,3", "Line 5: the second table has “L” where"),
        ("game", ",L,R\nU,3 1,0 0\n,0 0,1 3\nD,0 0,1 3", "Line 3: this row has no name"),
        ("game", ",L,R\nU,3 1,0 0\nM,a b,c d\nD,0 0,1 3", "Line 3: this row needs a name and payoffs"),
        ("game", ",L\nNone,3 1\nSome,2 2\nTotal,0 9", "The row “Total” is not the sum"),
        ("game", "3,1\n4,2", "Line 1, column 1: “3” is not a pair"),
        ("game", "3,1\t0,0\n\n0,0\t1,3", "Line 3: these could be pairs"),
    ] {
        let message = import(lab, text.as_bytes(), "", None).expect_err(text).message;
        assert!(message.starts_with(says), "{message}");
    }
}

#[test]
fn a_semicolon_inside_a_cell_does_not_part_it() {
    assert_alike("game", "\tL\tR\nU\t3; 1\t0; 0\nD\t0; 0\t1; 3", ",L,R\nU,3; 1,0; 0\n\nD,0; 0,1; 3");
    assert_alike("auction", "items,bid\nA+B,3\nB+C,4", "items,bid\nA;B,3\nB;C,4");
}

#[test]
fn a_no_break_space_does_not_make_a_second_name() {
    assert_alike("cluster", "job,duration\nA B,1\nA B,2", "job,duration\nA\u{a0}B,1\nA B,2");
}
