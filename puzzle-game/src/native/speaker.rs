//! Sound on the desktop. Linux is spoken to through `PulseAudio`'s protocol, which `PipeWire`
//! serves too, so that building needs no system library.

use std::{error::Error, sync::Arc, thread};

use crate::app::platform::sound::SAMPLE_RATE;

/// Any more sounds at once are dropped, as all are while a sound server is stuck.
const VOICES: usize = 6;

/// Each sound holds a clone while it plays.
#[derive(Default)]
pub(super) struct Speaker(Arc<()>);

impl Speaker {
    pub(super) fn play(&self, samples: Vec<f32>) {
        if Arc::strong_count(&self.0) <= VOICES {
            let voice = Arc::clone(&self.0);
            thread::spawn(move || {
                // With nothing to play it on, the game is silent.
                let _ = play_to_end(samples);
                drop(voice);
            });
        }
    }
}

#[cfg(target_os = "linux")]
fn play_to_end(samples: Vec<f32>) -> Result<(), Box<dyn Error>> {
    use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};

    let parameters = PlaybackStreamParams {
        sample_spec: SampleSpec {
            format: SampleFormat::Float32Le,
            channels: 1,
            sample_rate: SAMPLE_RATE,
        },
        channel_map: ChannelMap::mono(),
        ..Default::default()
    };
    let bytes: Vec<u8> = samples.into_iter().flat_map(f32::to_le_bytes).collect();
    let client = pulseaudio::Client::from_env(c"puzzle-game")?;
    futures::executor::block_on(async {
        let source = futures::io::Cursor::new(bytes);
        let stream = client.create_playback_stream(parameters, source).await?;
        Ok(stream.play_all().await?)
    })
}

#[cfg(not(target_os = "linux"))]
fn play_to_end(samples: Vec<f32>) -> Result<(), Box<dyn Error>> {
    let parameters = tinyaudio::OutputDeviceParameters {
        sample_rate: SAMPLE_RATE as usize,
        channels_count: 2,
        channel_sample_count: 2048,
    };
    // The device's buffers must empty too.
    let seconds = samples.len() as f32 / SAMPLE_RATE as f32 + 0.25;
    let mut stereo = samples.into_iter().flat_map(|sample| [sample; 2]);
    let _device = tinyaudio::run_output_device(parameters, move |buffer| {
        buffer.fill_with(|| stereo.next().unwrap_or_default());
    })?;
    thread::sleep(std::time::Duration::from_secs_f32(seconds));
    Ok(())
}
