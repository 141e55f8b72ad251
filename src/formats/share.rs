//! Share codes: a level, and perhaps a flight, in one line of letters and digits.
//!
//! A code is `MT`, the version `1`, and then these bytes in base 62:
//!
//! | Bytes | What |
//! | --- | --- |
//! | 2 | how long the packed text is |
//! | 4 | its CRC-32 |
//! | the rest | the level's text, a NUL and the replay's text, packed with Deflate |

use super::encoding::decode;
use super::{Flight, LevelBundle, LevelError, LevelSource, level_source};
use crate::rules::ROWS;
use crate::text::{Language, mistakes::*};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

const PREFIX: &str = "MT";
const VERSION: char = '1';
/// In characters, white space and all.
pub const MAX_LENGTH: usize = 64 * 1024;
const MAX_UNPACKED_BYTES: usize = 256 * 1024;
const HEADER_BYTES: usize = 6;

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// Eleven digits hold eight bytes. Base 32 would take thirteen.
const GROUP_DIGITS: usize = 11;
const GROUP_BYTES: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub enum ShareError {
    NotACode,
    Newer,
    Cut,
    Altered,
    TooLarge,
    Level(LevelError),
}

/// The code for a level, without its comments, and for a flight in it.
pub fn encode(source: &LevelSource, flight: Option<&Flight>) -> Result<String, ShareError> {
    let mut text = source.without_comments().to_string();
    let level_fits = text.len() <= level_source::MAX_BYTES; // UTF-8 may be longer than the file was
    if let Some(flight) = flight {
        let mut flight = flight.clone();
        flight.level = None; // the level itself is right there
        text += &format!("\0{flight}");
    }
    let code = pack(text.as_bytes());
    let fits = level_fits && text.len() <= MAX_UNPACKED_BYTES && code.len() <= MAX_LENGTH;
    if fits { Ok(code) } else { Err(ShareError::TooLarge) }
}

pub(super) fn pack(text: &[u8]) -> String {
    let packed = compress_to_vec(text, 10);
    let length = (packed.len() as u16).to_be_bytes();
    let checksum = crc32fast::hash(&packed).to_be_bytes();
    let mut bytes = [&length[..], &checksum, &packed].concat();
    bytes.resize(bytes.len().next_multiple_of(GROUP_BYTES), 0);

    let mut code = format!("{PREFIX}{VERSION}");
    for &group in bytes.as_chunks().0 {
        let mut number = u64::from_be_bytes(group);
        for _ in 0..GROUP_DIGITS {
            code.push(DIGITS[(number % 62) as usize].into());
            number /= 62;
        }
    }
    code
}

/// Reads whatever was pasted: a code, a link that ends in one, or a level's own text.
pub fn read(pasted: &[u8]) -> Result<LevelBundle, ShareError> {
    if pasted.len() > MAX_LENGTH {
        return Err(ShareError::TooLarge);
    }
    let level_error = match LevelSource::parse(pasted) {
        Ok(source) => return bundle(source, None),
        Err(error) => error,
    };
    let text = decode(pasted).ok_or(ShareError::NotACode)?;
    let Some(code) = find_code(&text) else {
        let is_meant_as_level = text.lines().count() >= ROWS / 2;
        return Err(if is_meant_as_level {
            ShareError::Level(level_error)
        } else {
            ShareError::NotACode
        });
    };
    let unpacked = unpack(&code)?;
    let mut parts = unpacked.splitn(2, |&byte| byte == 0);
    let source = LevelSource::parse(parts.next().unwrap_or_default()).map_err(ShareError::Level)?;
    bundle(source, parts.next())
}

fn bundle(source: LevelSource, replay: Option<&[u8]>) -> Result<LevelBundle, ShareError> {
    let level = source.level().map_err(ShareError::Level)?;
    let flight = replay.map(|bytes| Flight::parse(bytes, &level));
    let mut flight = flight.transpose().map_err(|_| ShareError::Altered)?;
    if let Some(flight) = &mut flight {
        flight.level = Some(level.id());
    }
    Ok(LevelBundle { source, level, flight })
}

/// What follows the prefix, without the link, quotes and line breaks that a chat may add.
fn find_code(text: &str) -> Option<String> {
    let mut text = text.rsplit('#').next()?.to_owned();
    for escaped_space in ["%20", "%0A", "%0D"] {
        text = text.replace(escaped_space, "");
    }
    text.retain(|c| !c.is_whitespace() && !matches!(c, '\u{ad}' | '\u{200b}'));
    Some(text.trim_matches(|c: char| !c.is_ascii_alphanumeric()).strip_prefix(PREFIX)?.to_owned())
}

fn unpack(code: &str) -> Result<Vec<u8>, ShareError> {
    let digits = match code.strip_prefix(VERSION) {
        Some(digits) => digits.as_bytes(),
        None if code.starts_with(|c| ('2'..='9').contains(&c)) => return Err(ShareError::Newer),
        None => return Err(ShareError::NotACode),
    };
    let (groups, left_over) = digits.as_chunks::<GROUP_DIGITS>();
    let mut bytes = Vec::new();
    for group in groups {
        let number = group.iter().rev().try_fold(0_u64, |number, digit| {
            let value = DIGITS.iter().position(|known| known == digit)?;
            number.checked_mul(62)?.checked_add(value as u64)
        });
        bytes.extend(number.ok_or(ShareError::Altered)?.to_be_bytes());
    }

    let (&[a, b, ref checksum @ ..], rest) =
        bytes.split_first_chunk::<HEADER_BYTES>().ok_or(ShareError::Cut)?;
    let length = usize::from(u16::from_be_bytes([a, b]));
    let (packed, padding) = rest.split_at_checked(length).ok_or(ShareError::Cut)?;
    let ends_cleanly = left_over.is_empty()
        && padding.len() < GROUP_BYTES
        && padding.iter().all(|&byte| byte == 0);
    if !ends_cleanly || crc32fast::hash(packed).to_be_bytes() != *checksum {
        return Err(ShareError::Altered);
    }
    decompress_to_vec_with_limit(packed, MAX_UNPACKED_BYTES).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => ShareError::TooLarge,
        _ => ShareError::Altered,
    })
}

impl ShareError {
    pub fn explain(&self, language: Language) -> String {
        let phrase = match self {
            ShareError::NotACode => NOT_A_CODE,
            ShareError::Newer => CODE_NEWER,
            ShareError::Cut => CODE_CUT,
            ShareError::Altered => CODE_ALTERED,
            ShareError::TooLarge => CODE_TOO_LARGE,
            ShareError::Level(error) => {
                return language.fill(CODE_BAD_LEVEL, &[&error.message("", language)]);
            }
        };
        language.get(phrase).to_owned()
    }
}
