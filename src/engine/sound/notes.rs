//! The pentatonic scale on C, in hertz. Any of these notes sound well together.

pub const D4: f32 = 293.7;
pub const E4: f32 = 329.6;
pub const G4: f32 = 392.0;
pub const A4: f32 = 440.0;
pub const C5: f32 = 523.3;
pub const D5: f32 = 587.3;
pub const E5: f32 = 659.3;
pub const G5: f32 = 784.0;
pub const A5: f32 = 880.0;
pub const C6: f32 = 1046.5;
pub const D6: f32 = 1174.7;
pub const E6: f32 = 1318.5;
pub const G6: f32 = 1568.0;
pub const A6: f32 = 1760.0;
pub const C7: f32 = 2093.0;
pub const D7: f32 = 2349.3;
pub const E7: f32 = 2637.0;
