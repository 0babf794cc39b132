use crate::{Error, Result};

/// A file or pasted text on its way into a lab. The engine has already undone any gzip.
#[derive(Clone, Copy, Debug)]
pub struct File<'a> {
    pub name: &'a str,
    pub bytes: &'a [u8],
}

impl<'a> File<'a> {
    pub fn text(&self) -> Result<&'a str> {
        match str::from_utf8(self.bytes) {
            Ok(text) if !text.contains('\0') => Ok(text.trim_start_matches('\u{feff}')),
            _ => Err(Error::new(
                "The file is not UTF-8 text: it may be a workbook, or text in another encoding. Save it again \
                 as UTF-8 (in a spreadsheet, as “CSV UTF-8”), or copy the cells and paste them.",
            )),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Import<Scenario> {
    pub scenario: Scenario,
    /// What was left out or assumed.
    pub notes: Vec<String>,
}
