use allot_games::{Answer, GameLab, Question};
use allot_lab::testing::{exercises_mark_themselves, run, scenario};
use allot_lab::{File, Lab, Progress, Result};
use serde_json::{Value, json};

fn symmetric([reward, sucker, temptation, punishment]: [i32; 4], fine: &str) -> Value {
    json!({ "row": [[reward, sucker], [temptation, punishment]], "column": [[reward, temptation], [sucker, punishment]], "fine": fine })
}

fn import(text: &str) -> Result<Value> {
    GameLab::import(&File { name: "", bytes: text.as_bytes() }, None).map(|import| json!(import.scenario))
}

fn ask(fields: Value, question: Question) -> Answer {
    GameLab::ask(&scenario::<GameLab>(fields), question, &mut Progress::ignored()).unwrap()
}

#[test]
fn the_executors_hold_until_the_fine_passes_one() {
    let under = |fine| json!(run::<GameLab>(symmetric([3, 1, 4, 2], fine)).unwrap());
    assert_eq!(
        under("0")["equilibria"],
        json!([{ "row": ["0", "1"], "column": ["0", "1"], "payoffs": ["2", "2"], "welfare": "4" }])
    );
    assert_eq!(under("0")["price_of_anarchy"], "3/2");
    assert_eq!(under("1.01")["equilibria"][0]["row"], json!(["1", "0"]));
    let Answer::Fines(sweep) = ask(symmetric([3, 1, 4, 2], "5"), Question::Fines {}) else { panic!() };
    assert_eq!(sweep.threshold.to_string(), "1");
}

#[test]
fn symmetric_games_are_named_whichever_strategy_comes_first() {
    for (payoffs, name) in [
        ([3, 1, 4, 2], "Prisoner’s dilemma"),
        ([4, 0, 3, 2], "Stag hunt"),
        ([3, 2, 4, 1], "Chicken"),
        ([4, 3, 2, 1], "Harmony"),
    ] {
        let mut swapped = payoffs;
        swapped.reverse();
        for payoffs in [payoffs, swapped] {
            assert_eq!(run::<GameLab>(symmetric(payoffs, "0")).unwrap().family.unwrap().name, name);
        }
    }
}

#[test]
fn a_continuum_is_given_as_a_range() {
    let report = run::<GameLab>(json!({ "row": [[-3, 3], [-3, 5]], "column": [[2, 7], [4, 2]] })).unwrap();
    assert_eq!(
        report.continua[0].description,
        "Row plays R1 with any chance from 0 to 2/7, and otherwise R2; Column plays C1."
    );
}

#[test]
fn a_mix_can_dominate_where_no_single_strategy_does() {
    let report =
        run::<GameLab>(json!({ "row": [[3, 0], [0, 3], [1, 1]], "column": [[0, 1], [1, 0], [0, 0]] }))
            .unwrap();
    let steps: Vec<_> = report.strict_dominance.iter().map(|step| (step.player, step.strategy)).collect();
    assert_eq!(steps, [(0, 2)]);
}

#[test]
fn the_frontier_skips_a_cell_that_a_coin_toss_beats() {
    let report = run::<GameLab>(symmetric([2, 0, 5, 1], "0")).unwrap();
    assert!(report.cells[0][0].pareto_optimal && !report.cells[1][1].pareto_optimal);
    assert_eq!(report.region.frontier, [[5.0, 0.0], [0.0, 5.0]]);
}

#[test]
fn a_game_comes_back_whole_from_nfg() {
    let game = json!({
        "row": [["1/3", "2", "-5"]], "column": [["0", "7/2", "1"]], "players": ["\"Іра\"", "B\\"],
        "row_strategies": ["only"], "column_strategies": ["a b", "{c}", "d,"], "fine": "0", "budget": 200_000,
    });
    let Answer::Nfg(text) = ask(game.clone(), Question::Nfg { title: "t".into() }) else { panic!() };
    assert_eq!(import(&text), Ok(game));
}

#[test]
fn every_way_of_writing_a_game_reads_alike() {
    for text in [
        "NFG 1 D \"\" { \"\" \"\" } { 2 2 } 3 3 4.5 1 0 0 2 2",
        "NFG 1 R \"\" { \"\" \"\" } { { \"\" \"\" } { \"\" \"\" } } \"note\" { { \"\" 3, 3 } { \"\" 9/2, 1 } { \"\" 2, 2 } } 1 2 0 3",
        "\tC\tD\nC\t3, 3\t0, 0\nD\t4.5, 1\t2, 2",
        "My game\n\n,C,D\nC,\"(3,3)\",\"0,0\"\nD,4.5 1,2;2",
        "3;0\r\n4,5;2\r\n\r\n3;0\r\n1;2",
        "Row\n\t1\t2\n1\t3\t0\n2\t4.5\t2\nColumn\n\t1\t2\n1\t3\t0\n2\t1\t2",
    ] {
        let read = import(text).expect(text);
        assert_eq!(
            json!([read["row"], read["column"]]),
            json!([[["3", "0"], ["9/2", "2"]], [["3", "0"], ["1", "2"]]]),
            "{text}"
        );
    }
}

#[test]
fn bad_input_is_named_by_its_place() {
    assert_eq!(
        run::<GameLab>(json!({ "row": [[1, 2], [3]], "column": [[1, 2], [3, 4]] })).err().unwrap().path,
        "row[1]"
    );
    for (text, says) in [
        ("NFG 1 R \"\"\n{ \"a\" \"b\" \"c\" } { 1 1 1 } 0 0 0", "Line 2: this game has 3 players"),
        ("NFG 1 R \"\" { \"a\" \"b\" } { 1 2 }\n1 1\n1/0 1", "Line 3: “1/0” divides by zero"),
        ("NFG 1 R \"\" { \"a\" \"b\" } { 1 2 }\n1 1\n", "Line 2: A number is needed"),
        ("1, 1\t2, 2\n3, 3\t4, 4\n5, 5", "Line 3: this row has 1 cell of"),
        ("1\t2\n3\t4", "Line 1, column 1: “1” is not a pair"),
    ] {
        let message = import(text).unwrap_err().message;
        assert!(message.starts_with(says), "{message}");
    }
}

#[test]
fn exercises() {
    exercises_mark_themselves::<GameLab>();
}
