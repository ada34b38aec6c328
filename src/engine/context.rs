//! What the arcade lends a game.

use super::geometry::Rect;
use super::host::{Effect, Host};
use super::input::{Controls, Letters};
use super::library::{Library, SaveFormat};
use super::rng::Rng;
use super::sound::{Tone, synthesise};
use super::ui::Text;
use std::rc::Rc;

/// What a game may read and do while it changes.
pub struct Context {
    /// Seconds on the host's clock, as of this event or frame.
    pub now: f64,
    /// Where the game is drawn.
    pub area: Rect,
    /// A game may change `sound`, which is the arcade's one sound setting.
    pub preferences: Preferences,
    pub library: Library,
    pub controls: Controls,
    pub host: Rc<dyn Host>,
    pub(crate) effects: Vec<Effect>,
    /// A short message, and when it appeared.
    pub(crate) toast: Option<(Text, f64)>,
    seeds: Rng,
}

/// What the settings and the device come to.
#[derive(Clone, Copy, Debug)]
pub struct Preferences {
    /// Whether decoration must keep still. `Ui::progress` already obeys it.
    pub reduced_motion: bool,
    pub sound: bool,
    pub haptics: bool,
    pub text_scale: f32,
    /// Whether boards keep their classic sizes rather than filling the screen.
    pub original_size: bool,
    /// Whether moves that are swipes have buttons for everyone.
    pub move_buttons: bool,
    /// Whether the player is using a finger, so that help should name no keys.
    pub touch: bool,
    pub letters: Letters,
}

/// How strongly a phone marks a moment.
#[derive(Clone, Copy, Debug)]
pub enum Haptic {
    Tick,
    Bump,
    Flourish,
}

impl Context {
    pub(crate) fn new(
        host: Rc<dyn Host>,
        formats: &[&'static SaveFormat],
        preferences: Preferences,
    ) -> Self {
        let entropy = host.entropy();
        Self {
            now: host.now(),
            area: Rect::default(),
            preferences,
            library: Library::new(host.clone(), formats, !entropy),
            controls: Controls::default(),
            effects: Vec::new(),
            toast: None,
            seeds: Rng::new(entropy),
            host,
        }
    }

    /// A seed for a new game.
    pub fn fresh_seed(&mut self) -> u64 {
        self.seeds.draw().into()
    }

    /// Has a screen reader say this.
    pub fn announce(&mut self, text: impl Into<String>) {
        self.effects.push(Effect::Announce(text.into()));
    }

    /// Shows a line for a few seconds, and has it read out.
    pub fn notify(&mut self, text: impl Into<Text>) {
        let text = text.into();
        self.announce(text.as_ref());
        self.toast = Some((text, self.now));
    }

    /// Takes the line away early, once it is no longer true.
    pub fn withdraw(&mut self, text: &str) {
        self.toast.take_if(|(shown, _)| shown == text);
    }

    /// Plays these tones together, if sound is on.
    pub fn play(&mut self, tones: &[Tone]) {
        if self.preferences.sound {
            self.effects.push(Effect::Play(synthesise(tones)));
        }
    }

    pub fn vibrate(&mut self, haptic: Haptic) {
        if self.preferences.haptics {
            self.effects.push(Effect::Vibrate(match haptic {
                Haptic::Tick => &[8],
                Haptic::Bump => &[22],
                Haptic::Flourish => &[14, 60, 14, 60, 28],
            }));
        }
    }

    /// Puts a link on the clipboard, or says why there is none. It is the part after the `#`.
    pub fn share(&mut self, link: Result<String, &'static str>) {
        match link {
            Ok(link) => self.effects.push(Effect::CopyLink(link)),
            Err(refusal) => self.notify(refusal),
        }
    }
}
