//! What a JPEG's markers tell of it, which its decoder does not.

const FIRST_RESTART: u8 = 0xd0;
const START_OF_SCAN: u8 = 0xda;
const END_OF_IMAGE: u8 = 0xd9;
const COEFFICIENTS: usize = 64;

#[derive(Default)]
pub(super) struct Markers {
    frame: Option<Frame>,
    scans: usize,
    /// Coefficients, over all components, whose last bit some scan holds.
    finished: usize,
    /// In the last scan.
    restarts: usize,
    has_end: bool,
}

#[derive(Clone, Copy)]
struct Frame {
    marker: u8,
    bits: u8,
    has_height: bool,
    components: usize,
    has_odd_sampling: bool,
}

impl Markers {
    /// Segments are skipped whole, since a thumbnail inside one has markers of its own.
    pub(super) fn read(file: &[u8]) -> Self {
        let (mut markers, mut rest) = (Self::default(), file);
        loop {
            rest = match rest {
                [0xff, END_OF_IMAGE, ..] => {
                    return Self {
                        has_end: true,
                        ..markers
                    };
                }
                [0xff, marker @ (0xc0..=0xcf | 0xda..=0xfe), high, low, ..] => {
                    let end = 2 + usize::from(u16::from_be_bytes([*high, *low]));
                    markers.note(*marker, rest.get(4..end).unwrap_or_default());
                    rest.get(end..).unwrap_or_default()
                }
                [0xff, FIRST_RESTART..=0xd7, tail @ ..] => {
                    markers.restarts += 1;
                    tail
                }
                [_, tail @ ..] => tail,
                [] => return markers,
            };
        }
    }

    fn note(&mut self, marker: u8, segment: &[u8]) {
        match (marker, segment) {
            // Tables, which share a range with the frames.
            (0xc4 | 0xc8 | 0xcc, _) => {}
            (0xc0..=0xcf, &[bits, high, low, _, _, components, ref each @ ..]) => {
                let is_odd = |&[_, factors, _]: &[u8; 3]| factors >> 4 == 3 || factors & 15 == 3;
                self.frame = Some(Frame {
                    marker,
                    bits,
                    has_height: [high, low] != [0, 0],
                    components: components.into(),
                    has_odd_sampling: each.as_chunks().0.iter().any(is_odd),
                });
            }
            (START_OF_SCAN, &[components, .., first, last, bit_positions]) => {
                self.scans += 1;
                self.restarts = 0;
                if bit_positions & 15 == 0 {
                    self.finished += usize::from(components) * (first..=last).len();
                }
            }
            _ => {}
        }
    }

    pub(super) fn has_end(&self) -> bool {
        self.has_end
    }

    /// Whether the last scan that the picture needs has at least begun.
    pub(super) fn has_every_scan(&self) -> bool {
        (self.frame).is_some_and(|frame| self.finished >= frame.components * COEFFICIENTS)
    }

    /// The marker that would have to come first, were the file cut between two restart intervals.
    pub(super) fn next_restart(&self) -> [u8; 2] {
        [0xff, FIRST_RESTART + (self.restarts % 8) as u8]
    }

    /// The bytes a pixel that the decoder needs to gather several scans.
    pub(super) fn scratch(&self) -> usize {
        let frame = self.frame.filter(|_| self.scans > 1);
        frame.map_or(0, |frame| frame.components.min(4) * size_of::<i16>())
    }

    /// What the standard allows in this file, and few decoders read.
    pub(super) fn rare_variant(&self) -> Option<&'static str> {
        let frame = self.frame?;
        Some(match frame.marker {
            0xc9.. => "arithmetic coding",
            0xc5.. => "hierarchical coding",
            0xc3 => "lossless coding",
            _ if frame.bits == 12 => "12-bit samples",
            _ if !frame.has_height => "its height at the end",
            _ if matches!(frame.components, 2 | 5..) => "an unusual number of channels",
            _ if frame.has_odd_sampling => "colour sampled in threes",
            _ => return None,
        })
    }
}
