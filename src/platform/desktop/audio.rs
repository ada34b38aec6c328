//! Plays sounds through miniaudio, on a thread of its own so that no frame waits for a device.

use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use std::sync::LazyLock;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

/// An open device keeps a core awake, so it is closed after this much silence.
const LINGER: Duration = Duration::from_secs(15);
const _: () = assert!(crate::engine::sound::SAMPLE_RATE == 44_100, "`open` asks for this rate");

/// Adds mono samples to whatever is playing. With no device, nothing happens.
pub fn play(samples: Vec<f32>) {
    static SPEAKER: LazyLock<Sender<Vec<f32>>> = LazyLock::new(|| {
        let (sender, sounds) = mpsc::channel();
        std::thread::spawn(move || serve(&sounds));
        sender
    });
    drop(SPEAKER.send(samples));
}

/// Each spell of sound opens the device afresh, which also finds one that was plugged in since.
fn serve(sounds: &Receiver<Vec<f32>>) {
    #[cfg(target_os = "linux")]
    let _alsa = hush_alsa();
    while let Ok(first) = sounds.recv() {
        let (to_mixer, incoming) = mpsc::channel();
        let _device = open(Mixer { incoming, playing: Vec::new() });
        let rest = std::iter::from_fn(|| sounds.recv_timeout(LINGER).ok());
        for sound in std::iter::once(first).chain(rest) {
            drop(to_mixer.send(sound));
        }
    }
}

fn open(mut mixer: Mixer) -> MaResult<Device<f32>> {
    // Left to choose, miniaudio tries JACK, which prints, and then plays to a pretend device.
    let backends = [Backend::Wasapi, Backend::CoreAudio, Backend::PulseAudio, Backend::Alsa];
    let context = ContextBuilder::new().preferred_backends(backends).build()?;
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(1)
        .sample_rate(SampleRate::Sr44100)
        .with_callback(move |_, output| mixer.fill(output))?;
    device.device_start()?;
    Ok(device)
}

/// ALSA prints a page of complaints when there is no sound card. It stays quiet for as long as
/// the result is kept.
#[cfg(target_os = "linux")]
fn hush_alsa() -> Result<libloading::Library, libloading::Error> {
    extern "C" fn ignore() {}
    // SAFETY: this is the library that miniaudio loads. The function takes one C function, which
    // may leave its arguments unread because in C the caller clears them up.
    unsafe {
        let alsa = libloading::Library::new("libasound.so.2")?;
        alsa.get::<unsafe extern "C" fn(extern "C" fn()) -> i32>(b"snd_lib_error_set_handler")?(
            ignore,
        );
        Ok(alsa)
    }
}

struct Mixer {
    incoming: Receiver<Vec<f32>>,
    playing: Vec<std::vec::IntoIter<f32>>,
}

impl Mixer {
    fn fill(&mut self, output: &mut [f32]) {
        self.playing.extend(self.incoming.try_iter().map(Vec::into_iter));
        for sample in output {
            *sample = self.playing.iter_mut().filter_map(Iterator::next).sum();
        }
        self.playing.retain(|sound| sound.len() > 0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sounds_overlap_and_end_in_silence() {
        let (sender, incoming) = mpsc::channel();
        let mut mixer = Mixer { incoming, playing: Vec::new() };
        let mut output = [9.0; 3];
        sender.send(vec![0.25; 4]).unwrap();
        mixer.fill(&mut output);
        assert_eq!(output, [0.25; 3]);
        sender.send(vec![0.5; 2]).unwrap();
        mixer.fill(&mut output);
        assert_eq!((output, mixer.playing.len()), ([0.75, 0.5, 0.0], 0));
    }
}
