use allot_lab::Result;
use allot_tables::{Column, Sheet, write_csv};

fn jobs(text: &str) -> Result<Vec<(String, f64)>> {
    let sheet = Sheet::read(text)?;
    let records = sheet.records(&[Column::required(&["name"]), Column::required(&["runtime"])])?;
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
        ("name,runtime\nA,1,5", "Line 2: there are more cells than headings"),
        ("name,runtime\nA,", "Line 2: “runtime” is empty"),
        ("name,length\nA,1", "Line 1: there is no column “runtime”"),
        ("A,1\nB,2", "The table needs a header row"),
        ("\n\n", "The table is empty"),
    ] {
        let message = jobs(text).unwrap_err().message;
        assert!(message.starts_with(says), "{message}");
    }
}

#[test]
fn a_name_that_looks_like_a_formula_stays_text() {
    let row = ["=1+1", "-2.5", "@x", "a,b"].map(String::from).to_vec();
    assert_eq!(write_csv(&[row]), "\u{feff}'=1+1,-2.5,'@x,\"a,b\"\n");
}
