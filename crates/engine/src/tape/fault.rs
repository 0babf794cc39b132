//! Serde's complaints in a student's words. Each gathers its path on the way out.

use std::fmt::{self, Display};

use allot_lab::Error;

const PLAINER: [(&str, &str); 16] = [
    ("invalid type: ", "Found "),
    ("invalid value: ", "Found "),
    ("invalid length", "Found a list of length"),
    ("floating point ", ""),
    ("integer `", "`"),
    ("Found unit value", "Found null"),
    ("Found unit variant", "Found a name alone"),
    ("Found sequence", "Found a list"),
    ("Found map", "Found an object"),
    ("expected a sequence", "expected a list"),
    ("expected f64", "expected a number"),
    ("expected i32", "expected a whole number"),
    ("expected u32", "expected a whole number from 0 to 4 billion"),
    ("expected usize", "expected a whole number from 0 to 4 billion"),
    ("unknown variant", "Unknown choice"),
    ("unknown field", "Unknown field"),
];

/// Boxed, so that a result is hardly larger than its value.
#[derive(Debug)]
pub struct Fault(pub Box<Error>);

impl Fault {
    fn at(path: &str, message: &dyn Display) -> Self {
        let plain =
            PLAINER.iter().fold(message.to_string(), |text, (jargon, plain)| text.replace(jargon, plain));
        let plain = match plain.split_once(", expected struct ") {
            Some((found, _)) => format!("{found}, expected an object."),
            None => format!("{}.", plain.trim_end_matches('.')),
        };
        Self(Box::new(Error::at(path, plain)))
    }

    #[cold]
    pub fn in_field(self, name: &str) -> Self {
        Self(Box::new(self.0.within(&name)))
    }

    #[cold]
    pub fn in_item(self, index: usize) -> Self {
        self.in_field(&format!("[{index}]"))
    }
}

impl serde::de::Error for Fault {
    #[cold]
    fn custom<T: Display>(message: T) -> Self {
        Self::at("", &message)
    }

    #[cold]
    fn missing_field(field: &'static str) -> Self {
        Self::at(field, &format_args!("The field `{field}` is missing. Add it."))
    }

    #[cold]
    fn duplicate_field(field: &'static str) -> Self {
        Self::at(field, &format_args!("The field `{field}` is given twice. Keep one."))
    }

    #[cold]
    fn unknown_field(field: &str, expected: &'static [&'static str]) -> Self {
        Self::at(field, &serde::de::value::Error::unknown_field(field, expected))
    }
}

impl Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl std::error::Error for Fault {}
