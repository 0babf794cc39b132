use allot_lab::Result;
use allot_tables::{Column, Sheet, Unit, write_csv};

const COLUMNS: [Column; 2] =
    [Column::required(&["name"]), Column::required(&["runtime"]).in_unit(Unit::Seconds)];

fn jobs(text: &str) -> Result<Vec<(String, f64)>> {
    let sheet = Sheet::read(text)?;
    let records = sheet.records(&COLUMNS)?;
    records.iter().map(|job| Ok((job.cell("name")?.text.into(), job.cell("runtime")?.float()?))).collect()
}

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    for text in [
        "name,runtime\nІра,1.5\nB,1250\n",
        "name;runtime\r\nІра;1,5\r\nB;1.250\r\n",
        "sep=;\nNAME;Run Time (s);\n\n;;\n Іра ;1,5;\nB;1 250;",
        "Jobs, March\nfrom the log\n\nname\truntime\nІра\t1.5\nB\t1,250\n",
        "runtime,name\r\"1,5\",Іра\rruntime,name\r1250,B",
        "name   runtime\nІра  1.5\nB    1250",
        "name,Run time (ms)\nІра,1500\nB,1250000",
        "name,runtime_ms\nІра,1500\nB,1250000",
        "name;Runtime, min\nІра;0,025\nB;125/6",
        "name,runtime\n-,[ms]\nІра,1500\nB,1250000",
        "name,runtime\nІра,1.5\nSubtotal,1.5\nB,1250\nTOTAL:,1251.5",
        "runtime, name\n1.5, \"Іра\"\n1250, \"B\"",
        "name,runtime,remark\nІра,1.5,\"two\n\"\"lines\"\", quoted\"\nB,1250",
        "name      run time\nІра       1,5\nB         1 250",
        "name state  runtime\n---- ----- --------\nІра             1.5\nB    a b       1250",
        "name,runtime\nІра,0:00:01.5\nB,0-00:20:50",
        "name;runtime (h)\nІра;1500 ms\nB;1250s",
        "\u{feff}name,runtime\nІра\u{200b}\u{1},1.5\n\u{feff}name,runtime\nB,1250",
        "name,runtime\nІра,1.5\nB,1250\n,1251.5",
        "name;runtime\nGesamt;1251,5\nІра;1,5\nB;1250",
        "name;runtime\nІра;1,5\nB;1250\nAll jobs;1251,5",
        "```\n| name | runtime |\n|:--|--:|\n| Іра | 1.5 |\n| B | 1250 |\n```",
    ] {
        assert_eq!(jobs(text), Ok(vec![("Іра".into(), 1.5), ("B".into(), 1250.0)]), "{text}");
    }
}

#[test]
fn a_fault_is_named_with_its_place() {
    for (text, says) in [
        ("name,runtime\r\n\r\nA,1\r\n\r\nB,soon", "Line 5, column “runtime”: “soon” is not a number"),
        ("name;runtime\nA;1,250", "Line 2, column “runtime”: “1,250” could be a decimal"),
        ("name;runtime\nA;1.250", "Line 2, column “runtime”: “1.250” could be a decimal"),
        ("name;runtime;date\nA;1.250;01.10", "Line 2, column “runtime”: “1.250” could be a decimal"),
        ("name,runtime\nA,$1\nB,2 €", "Line 3, column “runtime”: “2 €” is not a number"),
        ("name,runtime\nA,10:30", "Line 2, column “runtime”: write “10:30” in seconds, or as hours"),
        ("name runtime wait\nA 1 2\nB         3", "Line 3: there are fewer cells than headings"),
        ("name,runtime\nA,1\nSum,40\nB,2", "Line 3: this row is labelled as a total, but"),
        ("name,runtime\nA,1\nB,3\nAverage,2", "Line 4: this row is the average"),
        ("name,runtime\n1,3\n2,4\n3,5\n6,12", "Line 5: this row is the sum"),
        ("Имя;Время\nA;1", "The table needs a header row that names “name” and “runtime”. Line 1 has “Имя”"),
        ("name,runtime\nA,1,5", "Line 2: there are more cells than headings"),
        ("name,runtime\nA,", "Line 2: “runtime” is empty"),
        ("name,length\nA,1", "Line 1: there is no column “runtime”"),
        ("A,1\nB,2", "The table needs a header row"),
        ("name,runtime (weeks)\nA,1", "Line 1, column 2: the unit in “runtime (weeks)” is not known"),
        ("runtime,name\n1,A\n2,\"B\n3,C\n", "Line 3: a quotation mark opens a cell"),
        ("runtime,name\n1,\"A\n2,\"B\n3,C\n", "Line 2: a quotation mark opens a cell"),
        ("name,runtime (d)\nA,1e308", "Line 2, column “runtime (d)”: A number may have at most"),
        (&"a,".repeat(1001), "Too many columns"),
        (&"a".repeat(2 << 20), "Line 1: this row is over 1 MB long"),
        (&"1\n".repeat(2_500_001), "Too many rows"),
        ("\n\n", "The table is empty"),
    ] {
        let message = jobs(text).unwrap_err().message;
        assert!(message.starts_with(says), "{message}");
    }
}

#[test]
fn a_row_that_only_happens_to_be_a_sum_is_kept() {
    for last in ["C,3", "3D,3", "Total recall,4", "Mean,9"] {
        assert_eq!(jobs(&format!("name,runtime\nA,1\nB,2\n{last}")).map(|jobs| jobs.len()), Ok(3), "{last}");
    }
}

#[test]
fn what_was_converted_or_left_out_is_noted() {
    let sheet = Sheet::read("name,runtime (h),owner\nA,1,me\nTotal,1").unwrap();
    assert_eq!(
        sheet.records(&COLUMNS).unwrap().notes(),
        [
            "The column “runtime (h)” was converted to seconds.",
            "The column “owner” was not used.",
            "1 row of totals was left out, from line 3. If that is a name, change it."
        ]
    );
}

#[test]
fn a_percentage_is_divided_by_100_once() {
    for text in ["idle\n0,01\n0,005", "Idle (%)\n1\n0.5", "idle %\n1%\n0.5", "idle\n1%\n0.005"] {
        let sheet = Sheet::read(text).unwrap();
        let records = sheet.records(&[Column::required(&["idle"]).in_unit(Unit::Share)]).unwrap();
        assert_eq!(records.shares("idle", &mut Vec::new()), Ok(vec![0.01, 0.005]), "{text}");
    }
}

#[test]
fn a_name_that_looks_like_a_formula_stays_text() {
    let row = ["=1+1", "-2.5", "@x", "a,b", "-inf", "a;=1"].map(String::from).to_vec();
    assert_eq!(write_csv(&[row]), "\u{feff}'=1+1,-2.5,'@x,\"a,b\",'-inf,a;'=1\n");
}
