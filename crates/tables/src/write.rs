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
    const FORMULA: [char; 4] = ['=', '+', '-', '@'];

    let mut text = String::with_capacity(cell.len());
    if cell.trim_start().starts_with(FORMULA) && !cell.parse().is_ok_and(f64::is_finite) {
        text.push('\'');
    }
    // Where the comma is the decimal mark, a spreadsheet starts a cell after each semicolon, quoted or not.
    for (index, piece) in cell.split_inclusive([';', '\t', '\r', '\n']).enumerate() {
        text.extend((index > 0 && piece.trim_start_matches('"').starts_with(FORMULA)).then_some('\''));
        text += piece;
    }
    text
}
