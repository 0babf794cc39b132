//! The units that a heading may name, as in `Run time (ms)`.

/// The unit in which a lab wants a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Seconds,
    Megabytes,
    Gigabytes,
    /// From 0 to 1.
    Share,
}

/// Spellings of each unit, with its size in the smallest of them.
type Sizes = &'static [(&'static str, u64)];

const TIMES: Sizes = &[
    ("µs μs us microsecond мкс", 1),
    ("ms msec millisecond мс", 1000),
    ("s sec second с сек h:mm:ss hh:mm:ss", 1_000_000),
    ("min minute мин хв", 60_000_000),
    ("h hr hour ч", 3_600_000_000),
    ("d day", 86_400_000_000),
];
/// People write GB for GiB, so both count in 1,024s.
const MEMORIES: Sizes = &[
    ("b byte", 1),
    ("k kb kib kilobyte кб", 1 << 10),
    ("m mb mib megabyte мб", 1 << 20),
    ("g gb gib gigabyte гб", 1 << 30),
    ("t tb tib terabyte тб", 1 << 40),
];
const SHARES: Sizes = &[("% percent pct", 1), ("share fraction 0-1 0–1", 100)];

/// What a column's numbers are multiplied by. Dividing last keeps 9 ms at exactly 0.009 s.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scale {
    pub times: u64,
    pub over: u64,
}

impl Scale {
    pub const ONE: Self = Self { times: 1, over: 1 };
}

/// The seconds in `1:02:03.5` or `2-01:02:03`, as text. `10:30` could be hours or minutes, and is not read.
pub(crate) fn clock(text: &str) -> Option<String> {
    let (days, time) = text.split_once('-').unwrap_or(("0", text));
    let (time, decimals) = time.split_once(['.', ',']).unwrap_or((time, "0"));
    let mut parts = time.split(':').map(|part| part.parse::<u32>().ok().map(u64::from));
    let (hours, minutes, seconds) = (parts.next()??, parts.next()??, parts.next()??);
    let hours = 24 * u64::from(days.parse::<u32>().ok()?) + hours;
    let is_proper = minutes < 60 && seconds < 60 && parts.next().is_none();
    is_proper.then(|| format!("{}.{decimals}", 3600 * hours + 60 * minutes + seconds))
}

impl Unit {
    /// From the unit `written` to this one.
    pub(crate) fn scale(self, written: &str) -> Option<Scale> {
        let (sizes, over) = match self {
            Self::Seconds => (TIMES, 1_000_000),
            Self::Megabytes => (MEMORIES, 1 << 20),
            Self::Gigabytes => (MEMORIES, 1 << 30),
            Self::Share => (SHARES, 100),
        };
        let written = written.trim_matches(['(', ')', '[', ']', ' ', '.']).to_lowercase();
        let written = written.strip_prefix("in ").unwrap_or(&written);
        let spells =
            |word: &str| word == written || word.len() > 1 && written.strip_suffix('s') == Some(word);
        let &(_, times) = sizes.iter().find(|(words, _)| words.split(' ').any(spells))?;
        Some(match (times % over, over % times) {
            (0, _) => Scale { times: times / over, over: 1 },
            (_, 0) => Scale { times: 1, over: over / times },
            _ => Scale { times, over },
        })
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Seconds => "seconds",
            Self::Megabytes => "megabytes",
            Self::Gigabytes => "gigabytes",
            Self::Share => "shares of 1",
        }
    }

    pub(crate) fn choices(self) -> &'static str {
        match self {
            Self::Seconds => "ms, s, min, h or d",
            Self::Megabytes | Self::Gigabytes => "B, KB, MB, GB or TB",
            Self::Share => "%",
        }
    }
}
