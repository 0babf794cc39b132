//! Numbers and lists inside sentences.

use allot_exact::{Ratio, float};

/// Four significant digits, or every whole digit: 0.6459, 12.5, 28,481.
pub fn number(value: f64) -> String {
    let size = value.abs();
    if size != 0.0 && !(1e-6..1e15).contains(&size) {
        return format!("{value:.3e}").replace(".000e", "e");
    }
    let limits = [1e3, 1e2, 1e1, 1.0, 1e-1, 1e-2, 1e-3, 1e-4, 1e-5];
    let decimals = limits.iter().take_while(|&&limit| size < limit).count();
    let text = format!("{size:.decimals$}");
    let (whole, decimals) = text.split_once('.').unwrap_or((&text, ""));
    let mut written = String::from(if value < 0.0 { "−" } else { "" });
    for (index, digit) in whole.char_indices() {
        if index > 0 && (whole.len() - index) % 3 == 0 {
            written.push(',');
        }
        written.push(digit);
    }
    match decimals.trim_end_matches('0') {
        "" => written,
        decimals => format!("{written}.{decimals}"),
    }
}

/// [`number`] for a formula, where a bare comma would get a space after it.
pub fn tex(value: f64) -> String {
    number(value).replace(',', "{,}")
}

/// A, B, ..., Z, AA, as a spreadsheet names its columns, from 0.
pub fn letter(index: usize) -> String {
    let last = char::from(b'A' + (index % 26) as u8);
    if index < 26 { last.into() } else { format!("{}{last}", letter(index / 26 - 1)) }
}

/// The fraction itself, or its decimal where the fraction is too long to take in.
pub fn fraction(ratio: &Ratio) -> String {
    match ratio.to_string() {
        long if long.len() > 15 => format!("≈ {}", number(float(ratio))),
        short => short.replace('-', "−"),
    }
}

/// A share from 0 to 1 as a percentage with at most one decimal.
pub fn percent(share: f64) -> String {
    number((share * 1000.0).round() / 10.0) + "%"
}

/// A length of time in the unit that suits it: "45 s", "3.5 h".
pub fn duration(seconds: f64) -> String {
    let units = [(86_400.0, "d"), (3600.0, "h"), (60.0, "min")];
    let (size, unit) = units.into_iter().find(|(size, _)| seconds.abs() >= 3.0 * size).unwrap_or((1.0, "s"));
    format!("{} {unit}", number(seconds / size))
}

/// "183 ± 15", or the mean alone where chance played no part. Two digits say all there is to say of a doubt.
pub fn interval(mean: f64, high: f64, write: &dyn Fn(f64) -> String) -> String {
    let reach = format!("{:.1e}", high - mean).parse().unwrap_or(high - mean);
    if reach == 0.0 { write(mean) } else { format!("{} ± {}", write(mean), write(reach)) }
}

/// "1 job", "3 jobs".
pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{} {}", number(count as f64), if count == 1 { one } else { many })
}

/// "A, B and C".
pub fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_keep_four_digits() {
        let written = [0.0, 0.645_91, -12.5, 999.96, 28_481.4, 2e20].map(super::number);
        assert_eq!(written, ["0", "0.6459", "−12.5", "1,000", "28,481", "2e20"]);
    }
}
