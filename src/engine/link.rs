//! Links such as `#2048?seed=7&size=5`.

/// The most characters in a link: room for 200,000 moves of 2048, broken into lines.
pub(crate) const LONGEST: usize = 120_000;

/// What follows the `#`, tidied of what mail and chat programs do to links.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link(String);

/// Why a link cannot be followed, in words for the player.
pub type Refusal = &'static str;

pub const BROKEN: Refusal = "That link is broken or incomplete.";
pub const TOO_LONG: Refusal = "That link is too long.";

impl Link {
    /// Takes a whole address or only its last part.
    pub fn parse(text: &str) -> Result<Self, Refusal> {
        if text.len() > LONGEST {
            return Err(TOO_LONG);
        }
        let mut tidy = unescaped(text);
        // A quoted mail starts each of its lines with `>`.
        tidy.retain(|character| character.is_ascii_graphic() && character != '>');
        tidy.make_ascii_lowercase();
        let fragment = tidy.rsplit('#').next().unwrap_or_default().replace("&amp;", "&");
        let is_padding =
            |end: char| !end.is_ascii_alphanumeric() && !matches!(end, '?' | '=' | '-');
        Ok(Self(fragment.trim_matches(is_padding).to_owned()))
    }

    /// A link that is tidy already, as those in saves are.
    pub fn of(route: &str, parameters: &str) -> Self {
        Self(format!("{route}?{parameters}"))
    }

    /// The game it names, which may be empty.
    pub fn route(&self) -> &str {
        self.0.split('?').next().unwrap_or_default()
    }

    /// The value of a parameter.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.split(['?', '&']).skip(1).find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
    }

    /// The value of a parameter that must be a whole number if it is there.
    pub fn number(&self, name: &str) -> Result<Option<u64>, Refusal> {
        self.get(name).map(|text| text.parse().map_err(|_| BROKEN)).transpose()
    }

    /// Whether it does more than name a game. The tags that some sites add to links do not count.
    pub(crate) fn has_parameters(&self) -> bool {
        let is_tag = |pair: &str| pair.starts_with("utm_") || pair.contains("clid=");
        self.0.split(['?', '&']).skip(1).any(|pair| !pair.is_empty() && !is_tag(pair))
    }
}

/// Turns each `%3F` into its byte. Links are ASCII, so other bytes need not make characters.
fn unescaped(text: &str) -> String {
    let mut parts = text.split('%');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let escape = part
            .split_at_checked(2)
            .and_then(|(digits, rest)| Some((u8::from_str_radix(digits, 16).ok()?, rest)));
        let (byte, rest) = escape.unwrap_or((b'%', part));
        plain.push(byte.into());
        plain += rest;
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_reads_the_same_however_it_travelled() {
        let clean = Link::parse("2048?seed=7&size=5");
        for text in [
            "https://example.org/quadcade/#2048?seed=7&size=5",
            "#2048?SEED=7&Size=5",
            " 2048?seed=7&si\r\nze=5\n",
            "2048?seed=7&amp;size=5).",
            "2048%3Fseed%3D7%26size%3D5%20",
        ] {
            assert_eq!(Link::parse(text), clean, "{text}");
        }
    }

    #[test]
    fn tracking_tags_are_not_parameters() {
        let has_parameters = |text| Link::parse(text).unwrap().has_parameters();
        assert!(!has_parameters("pong?utm_source=mail&fbclid=1"));
        assert!(has_parameters("pong?utm_source=mail&seed=1"));
    }

    #[test]
    fn parameters_are_found_by_their_whole_name() {
        let link = Link::parse("pong?seeds=1&seed=2&size=x").unwrap();
        assert_eq!(link.route(), "pong");
        assert_eq!(link.number("seed"), Ok(Some(2)));
        assert_eq!(link.number("size"), Err(BROKEN));
        assert_eq!(link.number("moves"), Ok(None));
    }
}
