//! Links that carry a challenge or a level, as the part of an address after its `#`.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};
use tanchi_levels::{Decor, Level};
use tanchi_rules::{Game, Rules, limits};

use super::decor_format::StoredDecor;
use super::rules_format::is_default;
use super::{Fault, Occasion, StoredRules, from_json, to_json};

/// What a link opens.
#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    Challenge { rules: Rules, seed: u64, decor: Decor },
    Level(Level),
}

#[derive(Serialize, Deserialize)]
struct StoredChallenge {
    version: u32,
    rules: StoredRules,
    seed: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    decor: StoredDecor,
}

impl Link {
    /// What follows the `#`.
    pub fn encode(&self) -> String {
        let (kind, bytes) = match self {
            Self::Challenge { rules, seed, decor } => {
                let decor = StoredDecor::new(decor, rules, &Occasion::Challenge);
                let stored = StoredChallenge {
                    version: rules.edition(),
                    rules: rules.into(),
                    seed: *seed,
                    decor,
                };
                ("challenge", to_json(&stored))
            }
            Self::Level(level) => ("level", level.to_text().into_bytes()),
        };
        // zlib both shortens the link and adds a checksum, which catches one that was cut short.
        format!(
            "{kind}={}",
            URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 9))
        )
    }

    pub(crate) fn decode(fragment: &str) -> Result<Self, Fault> {
        let (kind, data) = fragment.trim().split_once('=').ok_or(Fault::Damaged)?;
        // A chat takes the full stop or the bracket after a link for a part of it.
        let is_base64 = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
        let data = data.split(|letter| !is_base64(letter)).next().unwrap_or(data);
        let packed = URL_SAFE_NO_PAD.decode(data).map_err(|_| Fault::Damaged)?;
        let bytes = miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(
            &packed,
            tanchi_levels::MAX_BYTES,
        )
        .map_err(|_| Fault::Damaged)?;
        match kind {
            "challenge" => {
                let StoredChallenge { rules, seed, decor, .. } =
                    from_json(&bytes, limits::EDITION)?;
                let rules = Rules::try_from(rules)?;
                Game::new(rules.clone(), seed).map_err(Fault::Rules)?;
                Ok(Self::Challenge {
                    decor: decor.decor(&rules, &Occasion::Challenge),
                    rules,
                    seed,
                })
            }
            "level" => Level::parse("link.level", &bytes).map(Self::Level).map_err(Fault::Level),
            _ => Err(Fault::Damaged),
        }
    }
}
