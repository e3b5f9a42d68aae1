//! A few quiet sounds, each a handful of struck notes.

use std::f32::consts::TAU;

use eframe::egui::{Context, Id};

/// Samples a second, in one channel.
pub(crate) const SAMPLE_RATE: u32 = 44_100;

/// A note fades in and out over this many seconds, or it would click.
const EDGE: f32 = 0.004;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cue {
    Step,
    /// A piece is put down.
    Place,
    /// Pieces snap together.
    Join,
    Refusal,
    /// A fall, or a wrong answer.
    Fall,
    /// A room is finished.
    Solved,
}

struct Note {
    start: f32,
    seconds: f32,
    hertz: f32,
    loudness: f32,
}

impl Note {
    /// A bar of wood or stone, whose overtone dies first.
    fn at(&self, time: f32) -> f32 {
        let age = time - self.start;
        let edges = (age.min(self.seconds - age) / EDGE).clamp(0.0, 1.0);
        let fading = (-5.0 * age.max(0.0) / self.seconds).exp();
        let phase = TAU * self.hertz * age;
        self.loudness * edges * fading * (phase.sin() + 0.3 * fading * (phase * 2.76).sin())
    }
}

impl Cue {
    /// Sounds at the end of this frame, in place of any earlier cue of the frame.
    pub(crate) fn play(self, ctx: &Context) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, Some(self)));
    }

    pub(crate) fn take(ctx: &Context) -> Option<Self> {
        ctx.data_mut(|data| data.remove_temp::<Option<Self>>(Id::NULL))?
    }

    pub(crate) fn samples(self) -> Vec<f32> {
        let run = |pitches: &[f32], apart: f32, seconds: f32, loudness: f32| -> Vec<Note> {
            let note = |(index, &hertz)| Note {
                start: index as f32 * apart,
                seconds,
                hertz,
                loudness,
            };
            pitches.iter().enumerate().map(note).collect()
        };
        let notes = match self {
            Self::Step => run(&[196.0], 0.0, 0.06, 0.07),
            Self::Place => run(&[392.0], 0.0, 0.09, 0.10),
            Self::Join => run(&[587.3, 880.0], 0.045, 0.14, 0.10),
            Self::Refusal => run(&[220.0, 207.7], 0.08, 0.10, 0.09),
            Self::Fall => run(&[311.1, 233.1, 174.6, 116.5], 0.08, 0.35, 0.11),
            Self::Solved => run(&[392.0, 493.9, 587.3, 784.0], 0.11, 0.8, 0.09),
        };
        let seconds = notes.last().map_or(0.0, |last| last.start + last.seconds);
        (0..=(seconds * SAMPLE_RATE as f32).ceil() as u32)
            .map(|sample| sample as f32 / SAMPLE_RATE as f32)
            .map(|time| notes.iter().map(|note| note.at(time)).sum())
            .collect()
    }
}
