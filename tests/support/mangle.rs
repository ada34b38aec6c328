//! Damage of the kinds that text meets, for fuzzing what reads it.

use quadcade::engine::rng::Rng;

const PIECES: [&str; 24] = [
    "0",
    "1",
    "2",
    "9",
    "f",
    "-",
    "-1",
    "&",
    "?",
    "=",
    "#",
    "%",
    "é",
    "\u{0}",
    "\"",
    "[",
    "}",
    ",",
    "null",
    "true",
    "1e99",
    "4294967295",
    "9223372036854775808",
    "18446744073709551615",
];

/// `text` with one to three cuts, swaps, repeats or insertions.
pub fn mangle(text: &str, rng: &mut Rng) -> String {
    // Whole numbers and words are single parts, so that most results get past the syntax.
    let characters: Vec<char> = text.chars().collect();
    let words = characters.chunk_by(|one, next| one.is_alphanumeric() && next.is_alphanumeric());
    let mut parts: Vec<String> = words.map(String::from_iter).collect();
    for _ in 0..=rng.below(3) {
        let (place, other) = (rng.below(parts.len()), rng.below(parts.len()));
        let piece = PIECES[rng.below(PIECES.len())];
        let is_number = |part: &&mut String| part.starts_with(|first: char| first.is_ascii_digit());
        match rng.below(10) {
            0 => parts.truncate(place + 1),
            1 => parts.swap(place, other),
            2 => parts[place] = parts[place].repeat(other % 3),
            3 => parts[place] += piece,
            4 => _ = parts[place].pop(),
            _ => parts[place..]
                .iter_mut()
                .find(is_number)
                .into_iter()
                .for_each(|part| *part = piece.to_owned()),
        }
    }
    parts.concat()
}
