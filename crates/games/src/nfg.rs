//! Gambit's strategic-form files. In their lists the row player's strategy changes fastest.

use allot_exact::{DecimalMark, Exact};
use allot_lab::{Error, Result};

use crate::game::Game;
use crate::scenario::{MAX_STRATEGIES, Scenario};

/// Far more labels or outcomes than the largest game has.
const MAX_LISTED: usize = 10_000;

pub fn write(game: &Game, title: &str) -> String {
    let quoted = |text: &str| format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""));
    let list = |names: &[String]| {
        format!("{{ {} }}", names.iter().map(|name| quoted(name)).collect::<Vec<_>>().join(" "))
    };
    let [row, column] = &game.0;
    let players = list(&[row.name.clone(), column.name.clone()]);
    let mut text = format!(
        "NFG 1 R {} {players}\n{{ {} {} }}\n\n",
        quoted(title),
        list(&row.strategies),
        list(&column.strategies)
    );
    for c in 0..column.count() {
        let pairs =
            (0..row.count()).map(|r| game.payoffs([r, c])).map(|[first, second]| format!("{first} {second}"));
        text += &(pairs.collect::<Vec<_>>().join("  ") + "\n");
    }
    text
}

pub fn read(text: &str) -> Result<Scenario> {
    let mut reader = Reader { text, rest: text };
    if [reader.word(), reader.word()] != ["NFG", "1"] || !["R", "D"].contains(&reader.word()) {
        return Err(
            reader.error("a Gambit file starts with “NFG 1 R”. Save the game in strategic form, as .nfg.")
        );
    }
    reader.quoted()?;
    let players: [String; 2] = reader.labels()?.try_into().map_err(|players: Vec<_>| {
        reader.error(&format!("this game has {} players, and the lab solves games of two.", players.len()))
    })?;
    reader.expect('{')?;
    let (row_strategies, column_strategies) = (reader.strategies()?, reader.strategies()?);
    reader.expect('}')?;
    if reader.sees('"') {
        reader.quoted()?;
    }
    let outcomes = reader.sees('{').then(|| reader.outcomes()).transpose()?;
    let mut matrices = [0, 1].map(|_| vec![Vec::new(); row_strategies.len()]);
    for row in column_strategies.iter().flat_map(|_| 0..row_strategies.len()) {
        let payoffs = match &outcomes {
            None => reader.pair()?,
            Some(outcomes) => {
                let outcome = reader.word().parse().ok().and_then(|number: usize| outcomes.get(number));
                outcome
                    .ok_or_else(|| {
                        reader.error(&format!("an outcome’s number, 0 to {}, is needed.", outcomes.len() - 1))
                    })?
                    .clone()
            }
        };
        matrices.iter_mut().zip(payoffs).for_each(|(matrix, payoff)| matrix[row].push(payoff));
    }
    reader.skip_blanks();
    if !reader.rest.is_empty() {
        return Err(reader.error("there are more payoffs than the game has cells."));
    }
    let [row, column] = matrices;
    Ok(Scenario { players, row_strategies, column_strategies, ..Scenario::new(row, column) })
}

struct Reader<'a> {
    text: &'a str,
    rest: &'a str,
}

fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || letter == ','
}

impl<'a> Reader<'a> {
    fn error(&self, message: &str) -> Error {
        let passed = &self.text[..(self.text.len() - self.rest.len()).min(self.text.trim_end().len())];
        Error::on_line(passed.matches('\n').count() + 1, message)
    }

    fn skip_blanks(&mut self) {
        self.rest = self.rest.trim_start_matches(is_blank);
    }

    fn sees(&mut self, sign: char) -> bool {
        self.skip_blanks();
        self.rest.starts_with(sign)
    }

    fn expect(&mut self, sign: char) -> Result<()> {
        self.skip_blanks();
        self.rest =
            self.rest.strip_prefix(sign).ok_or_else(|| self.error(&format!("{sign} is needed here.")))?;
        Ok(())
    }

    fn word(&mut self) -> &'a str {
        self.skip_blanks();
        let end =
            self.rest.find(|letter| is_blank(letter) || "{}\"".contains(letter)).unwrap_or(self.rest.len());
        let word;
        (word, self.rest) = self.rest.split_at(end);
        word
    }

    fn quoted(&mut self) -> Result<String> {
        self.expect('"')?;
        let (mut letters, mut label) = (self.rest.chars(), String::new());
        loop {
            match letters.next() {
                Some('"') => break,
                Some('\\') => label.extend(letters.next()),
                Some(letter) => label.push(letter),
                None => return Err(self.error("this quotation mark is never closed.")),
            }
        }
        self.rest = letters.as_str();
        Ok(label)
    }

    fn braced<Item>(&mut self, item: impl Fn(&mut Self) -> Result<Item>) -> Result<Vec<Item>> {
        self.expect('{')?;
        let mut items = Vec::new();
        while !self.sees('}') {
            if items.len() == MAX_LISTED {
                return Err(self.error("this list is too long for any game that the lab solves."));
            }
            items.push(item(self)?);
        }
        self.expect('}').map(|()| items)
    }

    fn labels(&mut self) -> Result<Vec<String>> {
        self.braced(Self::quoted)
    }

    /// A list of labels, or only their number.
    fn strategies(&mut self) -> Result<Vec<String>> {
        let mut labels = Vec::new();
        let count = if self.sees('{') {
            labels = self.labels()?;
            labels.len()
        } else {
            self.word().parse().unwrap_or(0)
        };
        if !(1..=MAX_STRATEGIES).contains(&count) {
            return Err(self.error(&format!("each player needs 1 to {MAX_STRATEGIES} strategies.")));
        }
        labels.resize(count, String::new());
        Ok(labels)
    }

    fn pair(&mut self) -> Result<[Exact; 2]> {
        let mut number = || {
            allot_exact::read(self.word(), Some(DecimalMark::Point))
                .map_err(|error| self.error(&error.to_string()))
        };
        Ok([Exact(number()?), Exact(number()?)])
    }

    /// Numbered from 1, after the outcome 0 that pays nothing.
    fn outcomes(&mut self) -> Result<Vec<[Exact; 2]>> {
        let listed = self.braced(|reader| {
            reader.expect('{')?;
            reader.quoted()?;
            let payoffs = reader.pair()?;
            reader.expect('}').map(|()| payoffs)
        })?;
        Ok([Default::default()].into_iter().chain(listed).collect())
    }
}
