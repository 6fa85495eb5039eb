//! Turns a picture into a board.
//!
//! The picture's few main tones are found first, and each gets a star colour of its own. Taking the
//! nearest star colour for each pixel would paint a brown dog on an orange rug all orange.

use crate::board::{Board, Colour, MAX_COLOURS, MAX_SIDE};

/// The stars of the night theme, from colour 1.
const STARS: [[u8; 3]; MAX_COLOURS as usize] = [
    [0xf0, 0x28, 0x49],
    [0x3f, 0xd8, 0x69],
    [0x2b, 0x9b, 0xff],
    [0xff, 0xdd, 0x2e],
    [0x7a, 0x26, 0xd8],
    [0xff, 0x8a, 0x1f],
    [0xe6, 0xf1, 0xfa],
];
/// With more colours than a classic board, a photograph leaves few groups.
const MOST_TONES: usize = 5;
/// Tones that are nearer than this are shades of one.
const LEAST_CONTRAST: f32 = 0.13;
const REFINEMENTS: usize = 8;
/// How many pixels are tried as the start of a new tone.
const SEEDS: usize = 64;

/// A colour in Oklab, where distance is how different two colours look.
#[derive(Clone, Copy, Debug)]
struct Tone([f32; 3]);

impl Tone {
    /// What is see-through lies on white, as on paper.
    fn of([red, green, blue, alpha]: [u8; 4]) -> Self {
        let opacity = f32::from(alpha) / 255.0;
        // A gamma of 2 is near enough to sRGB's for seven colours.
        let [r, g, b] = [red, green, blue]
            .map(|channel| f32::from(channel) / 255.0 * opacity + 1.0 - opacity)
            .map(|channel| channel * channel);
        let l = (0.4122 * r + 0.5363 * g + 0.0514 * b).cbrt();
        let m = (0.2119 * r + 0.6807 * g + 0.1074 * b).cbrt();
        let s = (0.0883 * r + 0.2817 * g + 0.6300 * b).cbrt();
        Self([
            0.2105 * l + 0.7936 * m - 0.0041 * s,
            1.9780 * l - 2.4286 * m + 0.4506 * s,
            0.0259 * l + 0.7828 * m - 0.8087 * s,
        ])
    }

    /// The square of the distance. Lightness counts for less, so that a shadow is no new colour.
    fn gap(self, other: Self) -> f32 {
        let [light, a, b] = [0, 1, 2].map(|axis| self.0[axis] - other.0[axis]);
        0.4 * light * light + a * a + b * b
    }

    fn mean(tones: impl Iterator<Item = Self>) -> Option<Self> {
        let (sum, count) = tones.fold(([0.0; 3], 0.0), |(sum, count), tone| {
            ([0, 1, 2].map(|axis| sum[axis] + tone.0[axis]), count + 1.0)
        });
        (count > 0.0).then(|| Self(sum.map(|total: f32| total / count)))
    }

    /// The index of the nearest of `tones`.
    fn nearest(self, tones: &[Self]) -> usize {
        let by_gap = |a: &usize, b: &usize| self.gap(tones[*a]).total_cmp(&self.gap(tones[*b]));
        (0..tones.len()).min_by(by_gap).unwrap_or(0)
    }
}

/// A picture, reduced to its main tones.
pub struct Picture {
    width: usize,
    height: usize,
    /// Row by row from the top, the star colour of each pixel.
    pixels: Vec<Colour>,
}

impl Picture {
    /// Takes four bytes a pixel, row by row from the top. `None` if they make no picture so wide.
    pub fn new(rgba: &[u8], width: usize) -> Option<Self> {
        let (pixels, odd) = rgba.as_chunks();
        if pixels.is_empty() || !odd.is_empty() || pixels.len().checked_rem(width)? != 0 {
            return None;
        }
        let pixels: Vec<_> = pixels.iter().copied().map(Tone::of).collect();
        let tones = main_tones(&pixels);
        let (_, colours) = match_stars(&tones, 0);
        let pixels: Vec<_> = pixels.iter().map(|pixel| colours[pixel.nearest(&tones)]).collect();
        Some(Self { width, height: pixels.len() / width, pixels })
    }

    /// A full board in the picture's proportions, with `side` cells on its longer side.
    pub fn board(&self, side: usize) -> Board {
        let longer = self.width.max(self.height);
        let cells = |pixels: usize| ((pixels * side + longer / 2) / longer).clamp(2, MAX_SIDE);
        let (columns, rows) = (cells(self.width), cells(self.height));
        let span = |cell: usize, cells: usize, pixels: usize| {
            let start = cell * pixels / cells;
            start..((cell + 1) * pixels / cells).max(start + 1)
        };
        let commonest = |index: usize| {
            let mut votes = [0; MAX_COLOURS as usize + 1];
            for y in span(rows - 1 - index % rows, rows, self.height) {
                for x in span(index / rows, columns, self.width) {
                    votes[usize::from(self.pixels[y * self.width + x])] += 1;
                }
            }
            (1..=MAX_COLOURS).max_by_key(|&colour| votes[usize::from(colour)]).unwrap_or(1)
        };
        Board::new(columns, rows, (0..columns * rows).map(commonest).collect())
            .expect("it is full, and within the limits")
    }
}

/// K-means, which adds one tone after another for as long as they all stay distinct.
fn main_tones(pixels: &[Tone]) -> Vec<Tone> {
    let mut tones = refine(pixels, &pixels[..1]);
    while tones.len() < MOST_TONES {
        let gaps: Vec<_> = pixels.iter().map(|it| it.gap(tones[it.nearest(&tones)])).collect();
        let gain = |seed: Tone| -> f32 {
            pixels.iter().zip(&gaps).map(|(pixel, gap)| (gap - pixel.gap(seed)).max(0.0)).sum()
        };
        // An odd step, so that the seeds of a square picture are not all from one column.
        let seeds = pixels.iter().step_by((pixels.len() / SEEDS) | 1).map(|&it| (gain(it), it));
        let Some((_, seed)) = seeds.max_by(|a, b| a.0.total_cmp(&b.0)) else { break };
        let more = refine(pixels, &[&tones[..], &[seed]].concat());
        let is_distinct = |(index, tone): (usize, &Tone)| {
            more[..index].iter().all(|other| other.gap(*tone) >= LEAST_CONTRAST * LEAST_CONTRAST)
        };
        if more.len() <= tones.len() || !more.iter().enumerate().all(is_distinct) {
            break;
        }
        tones = more;
    }
    tones
}

/// Moves each tone to the middle of the pixels that are nearest to it, and drops those without any.
fn refine(pixels: &[Tone], tones: &[Tone]) -> Vec<Tone> {
    (0..REFINEMENTS).fold(tones.to_vec(), |tones, _| {
        let nearest: Vec<_> = pixels.iter().map(|pixel| pixel.nearest(&tones)).collect();
        let middle = |tone: usize| {
            let own = pixels.iter().zip(&nearest).filter(|(_, it)| **it == tone);
            Tone::mean(own.map(|(pixel, _)| *pixel))
        };
        (0..tones.len()).filter_map(middle).collect()
    })
}

/// A different colour for each tone, with the least total gap. `taken` has a bit for each colour.
fn match_stars(tones: &[Tone], taken: u8) -> (f32, Vec<Colour>) {
    let Some((last, others)) = tones.split_last() else { return (0.0, Vec::new()) };
    let free = (1..=MAX_COLOURS).filter(|colour| taken >> colour & 1 == 0);
    let matches = free.map(|colour| {
        let [red, green, blue] = STARS[usize::from(colour - 1)];
        let (gap, mut colours) = match_stars(others, taken | 1 << colour);
        colours.push(colour);
        (gap + last.gap(Tone::of([red, green, blue, u8::MAX])), colours)
    });
    matches.min_by(|a, b| a.0.total_cmp(&b.0)).expect("there are more colours than tones")
}
