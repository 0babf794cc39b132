//! Exercises that mark themselves. No answer is stored: each is worked out from the scenario drawn.

use allot_exact::{DecimalMark, Ratio, float, read};
use allot_sim::Random;

use crate::words::{counted, number};
use crate::{Error, Result, Why};

pub struct Exercise<Scenario> {
    /// Lessons and hand-in files refer to it by this name, so it never changes.
    pub name: &'static str,
    /// Draws one student's numbers.
    pub draw: fn(&mut Random) -> Scenario,
    /// Sets the task from the scenario alone, since that is all a hand-in file keeps of the drawing.
    /// The scenario may come from a file, so it is checked like any other.
    pub pose: fn(&Scenario) -> Result<Task>,
}

/// Draws again until the numbers suit.
pub fn until<Scenario>(
    random: &mut Random,
    draw: impl Fn(&mut Random) -> Scenario,
    suits: impl Fn(&Scenario) -> bool,
) -> Scenario {
    loop {
        let scenario = draw(random);
        if suits(&scenario) {
            return scenario;
        }
    }
}

/// For a scenario, from a lesson or a file, that an exercise cannot be set on.
pub fn unsuitable(needs: &str) -> Error {
    Error::new(format!("This exercise needs {needs}."))
}

pub struct Task {
    /// The question with all its data, so that it can be answered on paper.
    pub prompt: Why,
    pub expects: Expects,
    pub hint: String,
    pub working: Why,
}

/// `Err` holds the reason why an answer is wrong.
pub type Verdict = std::result::Result<(), String>;

pub enum Expects {
    Number {
        value: Ratio,
        /// How far off a decimal may be.
        within: f64,
        /// Likely wrong answers, each with the slip that leads to it.
        slips: Vec<(Ratio, String)>,
    },
    /// Options, each with its verdict. Several may be right.
    Choice(Vec<(String, Verdict)>),
    /// Something to build, where any valid answer passes.
    Construction {
        /// How to write it, and how close decimals must be.
        format: String,
        solution: String,
        /// A well-formed wrong answer, with which the tests show that `check` can fail.
        spoiled: String,
        check: Box<dyn Fn(&str) -> Verdict>,
    },
}

impl Expects {
    pub fn mark(&self, answer: &str) -> Verdict {
        let answer = answer.trim();
        match self {
            Self::Number { value, within, slips } => {
                let given = numbers(answer, 1)?.remove(0);
                let near = |a: &Ratio, b: &Ratio| float(&(a - b)).abs() <= *within;
                let as_thousands = read(answer, Some(DecimalMark::Point));
                if near(&given, value) || as_thousands.is_ok_and(|given| near(&given, value)) {
                    return Ok(());
                }
                let side = if given < *value { "small" } else { "large" };
                let slip = slips.iter().find(|(wrong, _)| near(&given, wrong));
                Err(slip.map_or_else(|| format!("{answer} is too {side}."), |(_, reason)| reason.clone()))
            }
            Self::Choice(options) => match options.iter().find(|(option, _)| option == answer) {
                Some((_, verdict)) => verdict.clone(),
                None => Err("Choose one of the options.".into()),
            },
            Self::Construction { check, .. } => check(answer),
        }
    }

    pub fn format(&self) -> String {
        match self {
            Self::Number { within, .. } if *within == 0.0 => "Give the exact number.".into(),
            Self::Number { within, .. } => format!("Give a number, right to within {}.", number(*within)),
            Self::Choice(_) => "Choose one.".into(),
            Self::Construction { format, .. } => format.clone(),
        }
    }

    pub fn solution(&self) -> String {
        match self {
            Self::Number { value, within, .. } if *within == 0.0 || *value.denominator() <= 60_u8.into() => {
                value.to_string()
            }
            Self::Number { value, within, .. } => {
                let decimals = (1..15).take_while(|&places| 0.1_f64.powi(places) > within / 10.0).count() + 1;
                format!("{:.decimals$}", float(value)).trim_end_matches('0').trim_end_matches('.').into()
            }
            Self::Choice(options) => {
                let right = options.iter().find(|(_, verdict)| verdict.is_ok());
                right.map(|(option, _)| option.clone()).unwrap_or_default()
            }
            Self::Construction { solution, .. } => solution.clone(),
        }
    }
}

/// Reads `count` numbers from an answer: `1/3; 2/3`, `(0.33, 0.67)`, `0,33 0,67` or `1,2,3`.
/// Labels and units, as in `p = 1/2 and t: 35 s`, are passed over.
pub fn numbers(answer: &str, count: usize) -> std::result::Result<Vec<Ratio>, String> {
    let answer = answer.split('/').map(str::trim).collect::<Vec<_>>().join("/").replace(" %", "%");
    let answer = answer.replace(':', "=").split('=').map(str::trim).collect::<Vec<_>>().join("= ");
    let words = |commas_part: bool| -> Vec<&str> {
        answer
            .split(|letter: char| {
                letter.is_whitespace() || "();[]".contains(letter) || commas_part && letter == ','
            })
            .map(|word| word.trim_matches(',').trim_end_matches(['.', ',']))
            .map(|word| {
                if word.ends_with('=') {
                    word.rsplit_once(',').map_or("", |(before, _)| before)
                } else {
                    word
                }
            })
            .filter(|word| !word.is_empty() && !is_unit(word))
            .collect()
    };
    let Some(words) = [words(false), words(true)].into_iter().find(|words| words.len() == count) else {
        return Err(format!("Give {}, not {}.", counted(count, "number", "numbers"), words(false).len()));
    };
    let one = |word: &str| read(word, None).or_else(|_| read(word, Some(DecimalMark::Comma)));
    words.into_iter().map(|word| one(word).map_err(|error| error.to_string())).collect()
}

fn is_unit(word: &str) -> bool {
    word.starts_with(char::is_alphabetic) && !word.contains(|letter: char| letter.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use allot_exact::fraction;

    use super::*;

    #[test]
    fn a_number_passes_however_it_is_written() {
        let slips = vec![(fraction(11, 6), "equal weights".into())];
        let expects = Expects::Number { value: fraction(8, 3), within: 0.005, slips };
        for answer in ["8/3", "16 / 6", "2.667", "2,667", " 2.67 "] {
            assert_eq!(expects.mark(answer), Ok(()), "{answer}");
        }
        assert_eq!(expects.mark("2.7"), Err("2.7 is too large.".into()));
        assert_eq!(expects.mark("1.833"), Err("equal weights".into()));
    }

    #[test]
    fn commas_part_numbers_only_when_the_count_needs_it() {
        for answer in ["0,5 1,5", "(0.5, 1.5)", "0.5,1.5", "1/2; 3/2", "p1 = 1/2 and q:3/2 s.", "A=0.5,B=1.5"]
        {
            assert_eq!(numbers(answer, 2), Ok(vec![fraction(1, 2), fraction(3, 2)]), "{answer}");
        }
        assert_eq!(numbers("1 2 3", 2), Err("Give 2 numbers, not 3.".into()));
    }
}
