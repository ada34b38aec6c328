//! How colours look to people, for tests of the palettes.

use super::Color;
use glam::{Mat3, Vec3};

/// The contrast that WCAG 2 asks of text at level AA.
pub const READABLE: f32 = 4.5;

/// The ratio that WCAG 2 defines, from 1 to 21.
pub fn contrast(one: Color, other: Color) -> f32 {
    const LUMINANCE: Vec3 = Vec3::new(0.2126, 0.7152, 0.0722);
    let [one, other] = [one, other].map(|color| linear(color).dot(LUMINANCE) + 0.05);
    one.max(other) / one.min(other)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vision {
    Normal,
    Protanopia,
    Deuteranopia,
    Tritanopia,
}

impl Vision {
    pub const ALL: [Self; 4] =
        [Self::Normal, Self::Protanopia, Self::Deuteranopia, Self::Tritanopia];

    /// How far apart two colours look, as a distance in OKLab: black to white is 1.
    pub fn difference(self, one: Color, other: Color) -> f32 {
        oklab(self.sees(one)).distance(oklab(self.sees(other)))
    }

    /// The model of Machado, Oliveira and Fernandes (2009), at full severity.
    fn sees(self, color: Color) -> Vec3 {
        let rows = match self {
            Self::Normal => return linear(color),
            Self::Protanopia => [
                [0.152286, 1.052583, -0.204868],
                [0.114503, 0.786281, 0.099216],
                [-0.003882, -0.048116, 1.051998],
            ],
            Self::Deuteranopia => [
                [0.367322, 0.860646, -0.227968],
                [0.280085, 0.672501, 0.047413],
                [-0.011820, 0.042940, 0.968881],
            ],
            Self::Tritanopia => [
                [1.255528, -0.076749, -0.178779],
                [-0.078411, 0.930809, 0.147602],
                [0.004733, 0.691367, 0.303900],
            ],
        };
        (matrix(rows) * linear(color)).clamp(Vec3::ZERO, Vec3::ONE)
    }
}

/// Red, green and blue as amounts of light.
fn linear(color: Color) -> Vec3 {
    Vec3::from([color.red, color.green, color.blue].map(|part| match part {
        ..=0.04045 => part / 12.92,
        _ => ((part + 0.055) / 1.055).powf(2.4),
    }))
}

fn oklab(light: Vec3) -> Vec3 {
    let to_cones = matrix([
        [0.412221, 0.536333, 0.051446],
        [0.211903, 0.680700, 0.107397],
        [0.088302, 0.281719, 0.629979],
    ]);
    let to_lab = matrix([
        [0.210454, 0.793618, -0.004072],
        [1.977998, -2.428592, 0.450594],
        [0.025904, 0.782772, -0.808676],
    ]);
    to_lab * (to_cones * light).powf(1.0 / 3.0)
}

fn matrix(rows: [[f32; 3]; 3]) -> Mat3 {
    Mat3::from_cols_array_2d(&rows).transpose()
}

#[test]
fn known_colours_measure_as_they_should() {
    let red = oklab(linear(Color::hex(0xff0000)));
    assert!(red.abs_diff_eq(Vec3::new(0.628, 0.225, 0.126), 0.001));
    assert!((contrast(Color::hex(0x767676), Color::WHITE) - 4.54).abs() < 0.01);
}

#[test]
fn deuteranopia_confuses_red_with_green() {
    let (red, green) = (Color::hex(0xd05040), Color::hex(0x609040));
    assert!(Vision::Normal.difference(red, green) > 0.2);
    assert!(Vision::Deuteranopia.difference(red, green) < 0.04);
}
