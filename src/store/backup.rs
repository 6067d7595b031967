//! The backup file: every stored record, in JSON. See `docs/saves.md`.

use std::borrow::Cow;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use hifijson::SliceLexer;
use hifijson::str::Display as Quoted;
use hifijson::token::Lex;
use hifijson::value::{Value, parse_bounded};
use thiserror::Error;

use super::{Record, Records, Unreadable, page_number, record};
use crate::game::{Game, Money};
use crate::review::{Page, hex_digest};

/// What a backup says that it is.
const FORMAT: &str = "game-of-21 backup";
/// The version of the file around the records, which have versions of their own.
const VERSION: u32 = 1;
/// How deep a file of any version may nest.
const DEEPEST: usize = 32;

/// How a zip file and a gzip file start, when read as text.
const ARCHIVES: [&str; 2] = ["PK\u{3}\u{4}", "\u{1f}\u{fffd}"];

/// A backup that has been read and found whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup {
    /// Its records.
    pub records: Records,
    /// How many rounds it has.
    pub rounds: u32,
    /// Its bankroll, if it has a game.
    pub bankroll: Option<Money>,
}

/// Why a file cannot be restored.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum BackupError {
    /// It is over [`Backup::MAX_MEGABYTES`].
    #[error("That file is over {} MB, which is larger than any backup.", Backup::MAX_MEGABYTES)]
    TooLarge,
    /// The browser could not read it.
    #[error("That file could not be read.")]
    NotRead,
    /// It is some other file.
    #[error("That file is not a Game of 21 backup.")]
    Foreign,
    /// It is an archive.
    #[error("That file is zipped. Unzip it, and choose the .json file that is inside.")]
    Zipped,
    /// It has a backup among other text.
    #[error("That file has other text around the backup. Remove all that is outside its {{ and }}.")]
    Surrounded,
    /// It ends too soon.
    #[error("That backup is cut off: its end is missing.")]
    CutOff,
    /// It is not as it was written.
    #[error("That backup has been edited or damaged since it was made.")]
    Edited,
    /// It, or a record in it, cannot be opened by this release.
    #[error("That backup {0}.")]
    Unreadable(#[from] Unreadable),
}

/// A piece of the file.
type Json<'a> = Value<&'a str, Cow<'a, str>>;

/// A record as the file has it: its key, and its bytes in base 64.
type Encoded<'a> = [&'a str; 2];

/// The field of an object that has this name.
fn field<'a>(object: &'a Json<'a>, name: &str) -> Option<&'a Json<'a>> {
    let Value::Object(fields) = object else { return None };
    fields.iter().find(|field| field.0 == name).map(|field| &field.1)
}

/// A file's records, if they are as they were written.
fn records_of<'a>(file: &'a Json<'a>) -> Option<Vec<Encoded<'a>>> {
    let (Value::Array(records), Value::String(sha256)) = (field(file, "records")?, field(file, "sha256")?)
    else {
        return None;
    };
    let texts = |record: &'a Json<'a>| match record {
        Value::Array(pair) if let [Value::String(key), Value::String(text)] = &pair[..] => {
            Some([&**key, &**text])
        }
        _ => None,
    };
    records.iter().map(texts).collect::<Option<Vec<_>>>().filter(|records| digest(records) == *sha256)
}

/// The digest of some records.
fn digest(records: &[Encoded<'_>]) -> String {
    hex_digest(records.iter().flat_map(|&[key, text]| [key, " ", text, "\n"]).map(str::as_bytes))
}

impl Backup {
    /// The largest file that is read: about three million rounds.
    pub const MAX_MEGABYTES: u32 = 300;

    /// The file for these records.
    pub fn write(records: &Records) -> String {
        let texts: Vec<_> = records.iter().map(|(key, bytes)| (key, BASE64_STANDARD.encode(bytes))).collect();
        let encoded: Vec<Encoded<'_>> = texts.iter().map(|(key, text)| [*key, text]).collect();
        let lines: Vec<_> =
            encoded.iter().map(|[key, text]| format!("    [{}, \"{text}\"]", Quoted::new(key))).collect();
        format!(
            "{{\n  \"format\": \"{FORMAT}\",\n  \"version\": {VERSION},\n  \"records\": [\n{}\n  ],\n  \"sha256\": \"{}\"\n}}\n",
            lines.join(",\n"),
            digest(&encoded)
        )
    }

    /// Reads a file's text, and checks every record in it.
    pub fn read(text: &str) -> Result<Self, BackupError> {
        if ARCHIVES.iter().any(|start| text.starts_with(start)) {
            return Err(BackupError::Zipped);
        }
        // The format is looked for in the text, so that a file that is cut off is still recognised.
        let (before, after) = text.split_once(FORMAT).ok_or(BackupError::Foreign)?;
        let unparsed = || match (before.rsplit_once('{'), after.split_once('}')) {
            (None, _) => BackupError::Foreign,
            (_, None) => BackupError::CutOff,
            (Some((head, _)), Some((_, tail))) if head.trim().is_empty() && tail.trim().is_empty() => {
                BackupError::Edited
            }
            _ => BackupError::Surrounded,
        };
        let parse = |next, lexer: &mut _| parse_bounded(DEEPEST, next, lexer);
        let file =
            SliceLexer::new(text.as_bytes()).exactly_one(Lex::ws_peek, parse).map_err(|_| unparsed())?;
        match field(&file, "version") {
            Some(Value::Number((version, _))) if version.parse() == Ok(VERSION) => {}
            Some(Value::Number((version, _)))
                if version.parse().is_ok_and(|version: u32| version > VERSION) =>
            {
                return Err(Unreadable::Newer.into());
            }
            Some(_) => return Err(BackupError::Edited),
            None => return Err(unparsed()),
        }
        let mut backup = Self { records: Records::default(), rounds: 0, bankroll: None };
        for [key, text] in records_of(&file).ok_or(BackupError::Edited)? {
            let bytes = BASE64_STANDARD.decode(text).map_err(|_| BackupError::Edited)?;
            match key {
                Game::KEY => backup.bankroll = Some(Game::decode(&bytes)?.view().bankroll),
                key if page_number(key).is_some() => backup.rounds += Page::decode(&bytes)?.rounds(),
                key => record::check(key, &bytes)?,
            }
            backup.records.set(key.to_owned(), bytes);
        }
        Ok(backup)
    }
}
