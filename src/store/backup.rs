//! The backup file: every stored record, in JSON. See `docs/saves.md`.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Record, Records, Unreadable, page_number, record};
use crate::game::{Game, Money};
use crate::review::{Page, hex_digest};

/// What a backup says that it is.
const FORMAT: &str = "game-of-21 backup";
/// The version of the file around the records, which have versions of their own.
const VERSION: u32 = 1;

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

/// The part of the file that every version has.
#[derive(Deserialize)]
struct BackupHeader {
    /// The version of the file.
    version: u32,
}

/// The whole file, in this version.
#[derive(Serialize, Deserialize)]
struct BackupFile {
    /// [`FORMAT`]. It is looked for in the text instead, so that a file that is cut off is still recognised.
    #[serde(skip_deserializing)]
    format: &'static str,
    /// [`VERSION`].
    version: u32,
    /// Each record's key, and its bytes in base 64.
    records: Vec<(String, String)>,
    /// The digest of all those texts.
    sha256: String,
}

/// The digest of some records' keys and encoded bytes.
fn digest(records: &[(String, String)]) -> String {
    hex_digest(records.iter().flat_map(|(key, text)| [key, " ", text, "\n"]).map(str::as_bytes))
}

impl Backup {
    /// The largest file that is read: about three million rounds.
    pub const MAX_MEGABYTES: u32 = 300;

    /// The file for these records.
    pub fn write(records: &Records) -> String {
        let encoded: Vec<_> =
            records.iter().map(|(key, bytes)| (key.to_owned(), BASE64_STANDARD.encode(bytes))).collect();
        let file =
            BackupFile { format: FORMAT, version: VERSION, sha256: digest(&encoded), records: encoded };
        let Ok(json) = serde_json::to_string_pretty(&file) else {
            unreachable!("text and numbers always make JSON")
        };
        json + "\n"
    }

    /// Reads a file's text, and checks every record in it.
    pub fn read(text: &str) -> Result<Self, BackupError> {
        if ARCHIVES.iter().any(|start| text.starts_with(start)) {
            return Err(BackupError::Zipped);
        }
        let (before, after) = text.split_once(FORMAT).ok_or(BackupError::Foreign)?;
        let unparsed = |_| match (before.rsplit_once('{'), after.split_once('}')) {
            (None, _) => BackupError::Foreign,
            (_, None) => BackupError::CutOff,
            (Some((head, _)), Some((_, tail))) if head.trim().is_empty() && tail.trim().is_empty() => {
                BackupError::Edited
            }
            _ => BackupError::Surrounded,
        };
        match serde_json::from_str(text).map_err(unparsed)? {
            BackupHeader { version: VERSION } => {}
            BackupHeader { version } if version > VERSION => return Err(Unreadable::Newer.into()),
            BackupHeader { .. } => return Err(BackupError::Edited),
        }
        let file: BackupFile = serde_json::from_str(text).map_err(unparsed)?;
        if digest(&file.records) != file.sha256 {
            return Err(BackupError::Edited);
        }
        let mut backup = Self { records: Records::default(), rounds: 0, bankroll: None };
        for (key, text) in file.records {
            let bytes = BASE64_STANDARD.decode(text).map_err(|_| BackupError::Edited)?;
            match key.as_str() {
                Game::KEY => backup.bankroll = Some(Game::decode(&bytes)?.view().bankroll),
                key if page_number(key).is_some() => backup.rounds += Page::decode(&bytes)?.rounds(),
                key => record::check(key, &bytes)?,
            }
            backup.records.set(key, bytes);
        }
        Ok(backup)
    }
}
