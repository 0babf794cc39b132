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
        ("coalitions", "party,seats\nRed,3\nBlue,4\n", "Total,7"),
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
fn a_semicolon_inside_a_cell_does_not_part_it() {
    assert_alike("game", "\tL\tR\nU\t3; 1\t0; 0\nD\t0; 0\t1; 3", ",L,R\nU,3; 1,0; 0\n\nD,0; 0,1; 3");
    assert_alike("auction", "items,bid\nA+B,3\nB+C,4", "items,bid\nA;B,3\nB;C,4");
}

#[test]
fn a_no_break_space_does_not_make_a_second_name() {
    assert_alike("cluster", "job,duration\nA B,1\nA B,2", "job,duration\nA\u{a0}B,1\nA B,2");
}
