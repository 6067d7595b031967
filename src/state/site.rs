//! What the browser does for the site: keeping it for offline use, and installing it.

use strum::EnumString;

/// Whether the site works without a connection.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Offline {
    /// This browser or this host does not allow it.
    #[default]
    Unavailable,
    /// Its files are being fetched.
    Preparing,
    /// They are all here.
    Ready,
    /// One could not be fetched, and will be tried again.
    Failed,
}

impl Offline {
    /// What it means for the player.
    pub fn in_words(self) -> &'static str {
        match self {
            Self::Unavailable => "Playing here needs a connection.",
            Self::Preparing => "Preparing for offline play…",
            Self::Ready => "Ready to play offline.",
            Self::Failed => {
                "Not ready for offline play: a file could not be fetched. It will be tried again."
            }
        }
    }
}

/// How the game can be installed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Install {
    /// Through the browser's own menu, if at all. The installed app may start empty.
    #[default]
    ByHand,
    /// At one tap. Browsers that offer this share their storage with the app.
    OnOffer,
    /// This is the installed app.
    Done,
}
