//! Colours as CSS writes them, and how they are laid on.

#[cfg(test)]
pub mod vision;

/// An sRGB colour and its opacity, each from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Color {
    pub red: f32,
    pub green: f32,
    pub blue: f32,
    pub alpha: f32,
}

impl Color {
    pub const BLACK: Self = Self::hex(0x000000);
    pub const WHITE: Self = Self::hex(0xffffff);

    /// An opaque colour from `0xrrggbb`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self {
            red: red as f32 / 255.0,
            green: green as f32 / 255.0,
            blue: blue as f32 / 255.0,
            alpha: 1.0,
        }
    }

    /// Red, green, blue and opacity, each from 0 to 255.
    pub fn bytes(self) -> [u8; 4] {
        [self.red, self.green, self.blue, self.alpha].map(|part| (part * 255.0 + 0.5) as u8)
    }

    /// The same colour with its opacity multiplied by `opacity`.
    pub const fn faded(self, opacity: f32) -> Self {
        Self { alpha: self.alpha * opacity, ..self }
    }

    /// The colour `amount` of the way to `other`, as opaque as this one.
    pub fn toward(self, other: Self, amount: f32) -> Self {
        let mix = |from: f32, to: f32| from + (to - from) * amount;
        Self {
            red: mix(self.red, other.red),
            green: mix(self.green, other.green),
            blue: mix(self.blue, other.blue),
            alpha: self.alpha,
        }
    }
}

/// How a shape meets what is behind it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finish {
    Solid,
    /// Only a band of this width, inside the edge.
    Outline(f32),
    /// Blurred by this radius, as a CSS `box-shadow` is.
    Shadow(f32),
    /// Blurred by this radius and added to what is behind, as light is.
    Light(f32),
}
