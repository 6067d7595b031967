//! Hashes, in the forms that names and browsers need.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use sha2::{Digest, Sha256};

/// Sixteen hexadecimal digits that change whenever the bytes do.
pub fn short(bytes: &[u8]) -> String {
    let start = Sha256::digest(bytes).first_chunk().copied().expect("SHA-256 has 32 bytes");
    format!("{:016x}", u64::from_be_bytes(start))
}

/// The hash as an `integrity` attribute or a security policy gives it.
pub fn integrity(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}
