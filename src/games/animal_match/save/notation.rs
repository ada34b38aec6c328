//! Deals and moves as text, for links and saves. These words are stored, and never shown.

use crate::engine::link::{BROKEN, Link, Refusal};
use crate::games::animal_match::rules::{Cell, Gravity, Journey, Mode, Position, Size, Step};

const SIZES: [&str; 4] = ["pocket", "classic", "expert", "huge"];
const GRAVITIES: [&str; 7] = ["none", "down", "up", "left", "right", "outward", "inward"];

/// A board and a mode. Each has its own game and records.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Variant {
    pub size: Size,
    pub is_journey: bool,
}

impl Variant {
    pub fn all() -> impl Iterator<Item = Self> {
        Size::ALL
            .into_iter()
            .flat_map(|size| [false, true].map(|is_journey| Self { size, is_journey }))
    }

    pub fn of(position: &Position) -> Self {
        Self { size: position.size, is_journey: position.journey().is_some() }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|variant| variant.name() == name)
    }

    /// `pocket.relaxed`
    pub fn name(self) -> String {
        format!(
            "{}.{}",
            SIZES[self.size as usize],
            if self.is_journey { "journey" } else { "relaxed" }
        )
    }
}

/// `seed=7&board=classic&gravity=down`. A Journey has `mode=journey`, and a gravity for each level.
pub fn parameters(size: Size, mode: Mode, seed: u64) -> String {
    let name = |gravity: Gravity| GRAVITIES[gravity as usize];
    let start = format!("seed={seed}&board={}", SIZES[size as usize]);
    match mode {
        Mode::Relaxed(gravity) => format!("{start}&gravity={}", name(gravity)),
        Mode::Journey(Journey { gravities: Gravity::ALL, .. }) => format!("{start}&mode=journey"),
        Mode::Journey(journey) => {
            format!("{start}&mode=journey&gravity={}", journey.gravities.map(name).join("-"))
        }
    }
}

/// The opposite of [`parameters`].
pub fn read_parameters(link: &Link) -> Result<(Size, Mode, u64), Refusal> {
    let place = |names: &[&str], name| names.iter().position(|&known| known == name).ok_or(BROKEN);
    let gravity = |name| Ok::<_, Refusal>(Gravity::ALL[place(&GRAVITIES, name)?]);
    let size = Size::ALL[place(&SIZES, link.get("board").ok_or(BROKEN)?)?];
    let mode = match (link.get("mode"), link.get("gravity")) {
        (None | Some("relaxed"), name) => Mode::Relaxed(gravity(name.unwrap_or("none"))?),
        (Some("journey"), None) => Mode::Journey(Journey::start(Gravity::ALL)),
        (Some("journey"), Some(names)) => {
            let gravities: Vec<Gravity> =
                names.split('-').map(gravity).collect::<Result<_, _>>()?;
            Mode::Journey(Journey::start(gravities.try_into().or(Err(BROKEN))?))
        }
        (Some(_), _) => return Err(BROKEN),
    };
    Ok((size, mode, link.number("seed")?.ok_or(BROKEN)?))
}

/// Words such as `a1-c10`, `hint` and `next`. A letter is a column and a number is a row.
pub fn write_step(step: Step) -> String {
    let name =
        |cell: Cell| format!("{}{}", char::from(b'a' + cell.column as u8), cell.row as u32 + 1);
    match step {
        Step::Join([first, second]) => format!("{}-{}", name(first), name(second)),
        Step::SpendHint => "hint".to_owned(),
        Step::NextLevel => "next".to_owned(),
    }
}

pub fn read_step(word: &str) -> Option<Step> {
    let cell = |name: &str| {
        let row = name.get(1..)?.parse::<u64>().ok()?.checked_sub(1)?;
        let column = name.as_bytes()[0].checked_sub(b'a')?;
        Some(Cell::new(column.try_into().ok()?, row.try_into().ok()?))
    };
    match word.split_once('-') {
        Some((first, second)) => Some(Step::Join([cell(first)?, cell(second)?])),
        None if word == "hint" => Some(Step::SpendHint),
        None => (word == "next").then_some(Step::NextLevel),
    }
}
