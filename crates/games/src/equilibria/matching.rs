//! The pairs of corners that between them carry every label.

use super::Labels;
use super::corners::Corner;

/// Each list is sorted by labels. Stops at about `most` pairs.
pub fn complementary(corners: &[Vec<Corner>; 2], strategies: [usize; 2], most: usize) -> Vec<[Corner; 2]> {
    let all: Labels = (1 << (strategies[0] + strategies[1])) - 1;
    let [(simple_rows, degenerate_rows), (simple_columns, degenerate_columns)] = [0, 1].map(|side| {
        corners[side]
            .iter()
            .partition::<Vec<Corner>, _>(|corner| corner.labels.count_ones() as usize == strategies[side])
    });
    // With no label to spare, a corner has only one possible partner.
    let partner =
        |row: &Corner| simple_columns.binary_search_by_key(&(all ^ row.labels), |column| column.labels).ok();
    let mut pairs =
        simple_rows.iter().filter_map(|row| Some([*row, simple_columns[partner(row)?]])).collect();
    covering(&degenerate_rows, &corners[1], all, most, &mut pairs);
    covering(&simple_rows, &degenerate_columns, all, most, &mut pairs);
    pairs
}

/// Splits both lists on their highest open label, and skips the quarter where neither has it.
fn covering(rows: &[Corner], columns: &[Corner], open: Labels, most: usize, pairs: &mut Vec<[Corner; 2]>) {
    if pairs.len() >= most || rows.is_empty() || columns.is_empty() {
        return;
    }
    if open == 0 || rows.len().min(columns.len()) <= 4 {
        let every = rows.iter().flat_map(|&row| columns.iter().map(move |&column| [row, column]));
        return pairs.extend(every.filter(|[row, column]| open & !(row.labels | column.labels) == 0));
    }
    let label = 1 << open.ilog2();
    let [(rows_without, rows_with), (columns_without, columns_with)] =
        [rows, columns].map(|list| list.split_at(list.partition_point(|corner| corner.labels & label == 0)));
    for (rows, columns) in
        [(rows_with, columns_with), (rows_with, columns_without), (rows_without, columns_with)]
    {
        covering(rows, columns, open ^ label, most, pairs);
    }
}
