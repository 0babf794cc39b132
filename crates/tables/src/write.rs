use csv::WriterBuilder;

/// CSV that a spreadsheet opens as it was meant: UTF-8 with a byte-order mark, and no cell run as a formula.
pub fn write_csv(rows: &[Vec<String>]) -> String {
    let mut writer = WriterBuilder::new().flexible(true).from_writer(Vec::from("\u{feff}"));
    for row in rows {
        writer.write_record(row.iter().map(|cell| as_text(cell))).expect("writing to memory cannot fail");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

fn as_text(cell: &str) -> String {
    let starts_a_formula =
        cell.trim_start().starts_with(['=', '+', '-', '@']) && cell.parse::<f64>().is_err();
    if starts_a_formula { format!("'{cell}") } else { cell.into() }
}
